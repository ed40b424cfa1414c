//! Which puzzles a playthrough searches, and how hard.

use super::explorer::{Quarry, Scope, Trail};
use super::model::{EntityId, Model};
use super::moves::{Move, Outcome};
use super::playthrough::Playthrough;
use super::sightings::Aim;
use super::stroll::Stroll;
use super::walking::OpenGround;
use crate::geometry::{WorldBox, WorldPoint};
use crate::rules::{Deed, Progress};
use crate::world::{Flag, Square, square_around, square_of};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeSet;
use std::ops::Range;

/// How hard a puzzle is tried.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// In cells, around the player. `None` for the whole world.
    radius: Option<f64>,
    /// Other puzzles are left alone, and all of this one is in reach however large it is.
    is_alone: bool,
    rank: u8,
    budget: usize,
}

/// Those that are spent on each puzzle as it is passed, and those that are kept until nothing else is left.
pub(super) const QUICK: [Effort; 2] = [
    Effort { radius: Some(10.0), is_alone: true, rank: 0, budget: 600 },
    Effort { radius: Some(10.0), is_alone: false, rank: 0, budget: 100 },
];
const LONG: [Effort; 6] = [
    Effort { radius: Some(12.0), is_alone: true, rank: 0, budget: 5000 },
    Effort { radius: Some(12.0), is_alone: true, rank: 1, budget: 5000 },
    Effort { radius: Some(12.0), is_alone: true, rank: 2, budget: 30_000 },
    Effort { radius: Some(20.0), is_alone: false, rank: 1, budget: 10_000 },
    Effort { radius: Some(32.0), is_alone: false, rank: 2, budget: 40_000 },
    Effort { radius: None, is_alone: false, rank: 1, budget: 100_000 },
];
/// How many of the puzzles near something that is wanted are tried hard.
const NEAREST_PUZZLES: usize = 3;
/// Tries that begin in the same square of this many cells count as the same.
const SAME_PLACE: f64 = 8.0;

/// Where a puzzle was met: the state, the zone and the entity.
pub(super) type Encounter = (usize, usize, usize);
/// The puzzle if it was tried alone, the place if that mattered, the effort, and whether the lantern was in hand.
pub(super) type Try = (Option<usize>, Option<(usize, Square)>, usize, bool);

/// A try that came to nothing, and would again while these counts are the same.
pub(super) struct Failure {
    counts: Vec<(Flag, i32)>,
    zones: FxHashSet<(usize, usize)>,
}

/// Anything new, as a search of a puzzle looks for it.
struct News<'p, 'a> {
    play: &'p mut Playthrough<'a>,
    lead_in: &'p [Outcome],
    zones: FxHashSet<(usize, usize)>,
}

impl Playthrough<'_> {
    /// For each entity that the aims hang on: the puzzles that it reads, and if it is out of reach, those that lie
    /// nearest. The nearest to each aim come apart from the rest.
    pub(super) fn encounters_near(&self, stroll: &Stroll, aims: &[Aim]) -> [Vec<Encounter>; 2] {
        let (model, mut by_map) = (self.model, FxHashMap::<usize, Vec<Encounter>>::default());
        for &encounter @ (state, ..) in &stroll.puzzles {
            let map = model.map_number(&stroll.trail.progress(state).player.map).unwrap_or_default();
            by_map.entry(map).or_default().push(encounter);
        }
        let (mut near, own): ([Vec<_>; 2], BTreeSet<&Aim>) = (Default::default(), aims.iter().collect());
        for wanted @ (map, index) in model.hinges(aims, self.now()) {
            let read =
                model.maps[map].roles[index].inputs.iter().filter_map(|flag| model.puzzle_of_flag.get(flag).copied());
            let read: Vec<usize> = read.chain(model.maps[map].puzzles[index]).collect();
            let maps = read.iter().flat_map(|puzzle| &model.puzzles[*puzzle]).map(|(map, _)| *map).chain([map]);
            let is_visited = |zone: usize| stroll.visited.contains(&(map, zone, true));
            let is_reached = model.maps[map].stands(index, 0).iter().any(|stand| is_visited(stand.zone));
            let is_aim = own.contains(&Aim::Object(wanted));
            let mut ranked = Vec::new();
            for other in maps.collect::<BTreeSet<_>>() {
                for &encounter @ (state, _, part) in by_map.get(&other).into_iter().flatten() {
                    let puzzle = model.maps[other].puzzles[part].unwrap_or_default();
                    let distance = model.entity(wanted).distance_to(model.entity((other, part)).position) as u32;
                    let is_laden = !stroll.trail.progress(state).carries_lantern();
                    if (other == map && (is_aim || !is_reached)) || read.contains(&puzzle) {
                        ranked.push((
                            (is_laden, if read.contains(&puzzle) { distance / 4 } else { distance }),
                            puzzle,
                            encounter,
                        ));
                    }
                }
            }
            ranked.sort_unstable();
            let mut puzzles = FxHashSet::default();
            let ranked = ranked.into_iter().filter(|(_, puzzle, _)| puzzles.insert(*puzzle)).take(NEAREST_PUZZLES);
            ranked.enumerate().for_each(|(rank, it)| near[usize::from(rank > 0 || !is_aim)].push(it));
        }
        near.map(|mut near| {
            near.sort_unstable();
            near.into_iter().map(|(.., encounter)| encounter).collect()
        })
    }

    /// Long tries that keep failing are left until the others have been made.
    pub(super) fn try_hopefully(&mut self, trail: &Trail, encounters: &[Encounter]) -> Option<Vec<Outcome>> {
        self.try_each(trail, encounters, 0..2, 2)
    }

    pub(super) fn try_harder(
        &mut self,
        trail: &Trail,
        encounters: &[Encounter],
        efforts: Range<usize>,
    ) -> Option<Vec<Outcome>> {
        self.try_each(trail, encounters, efforts, u32::MAX)
    }

    fn try_each(
        &mut self,
        trail: &Trail,
        encounters: &[Encounter],
        efforts: Range<usize>,
        patience: u32,
    ) -> Option<Vec<Outcome>> {
        let model = self.model;
        let unmet = model.seen.unmet.borrow().len();
        for effort in efforts {
            for &encounter in encounters {
                let path = self.try_puzzle(trail, encounter, QUICK.len() + effort, patience);
                // Meeting an aim on the way is no gain, but it may leave nothing to try for.
                if let Some(path) = path.or_else(|| (model.seen.unmet.borrow().len() < unmet).then(Vec::new)) {
                    return Some(path);
                }
            }
        }
        None
    }

    /// It is not tried if it has come to nothing as often as `patience` allows.
    pub(super) fn try_puzzle(
        &mut self,
        trail: &Trail,
        (state, zone, index): Encounter,
        effort: usize,
        patience: u32,
    ) -> Option<Vec<Outcome>> {
        let (model, progress) = (self.model, trail.progress(state));
        let map = model.map_number(&progress.player.map)?;
        let puzzle = model.maps[map].puzzles[index]?;
        let Effort { is_alone, radius, .. } = *QUICK.iter().chain(&LONG).nth(effort)?;
        // Whatever is quick to do with the lantern left somewhere is found from where it was still in hand.
        if effort < QUICK.len() && progress.lantern.place().is_some() {
            return None;
        }
        let is_whole = radius.is_none() || (is_alone && effort >= QUICK.len());
        let square = square_of(model.entity((map, index)).position / SAME_PLACE);
        let key =
            (is_alone.then_some(puzzle), (!is_whole).then_some((map, square)), effort, progress.carries_lantern());
        let stands = |it: &Failure| {
            it.zones.contains(&(map, zone)) && it.counts.iter().all(|(flag, count)| progress.peek(*flag) == *count)
        };
        if self.failures.get(&key).is_some_and(|failures| failures.iter().any(stands)) {
            return None;
        }
        // A quick try that keeps failing is made ever more seldom. The long ones are still to come.
        let fruitless = self.fruitless.entry(key).or_default();
        if *fruitless >= patience {
            return None;
        }
        *fruitless += 1;
        if effort < QUICK.len() && !(fruitless.is_power_of_two() && fruitless.ilog2().is_multiple_of(2)) {
            return None;
        }
        let place = model.maps[map].stands(index, 0).iter().find(|stand| stand.zone == zone).map(|stand| stand.place);
        let walk =
            place.map_or_else(|| model.walk_into(map, zone), |place| Move::new(Some((zone, place)), Deed::Walk(place)));
        let scope = model.scope_of(puzzle, (map, walk.stand?.1), effort);
        let mut lead_in = trail.path_to(state);
        lead_in.extend(model.onward(progress, &walk).into_iter().next());
        let entry = &lead_in.last()?.progress;
        let mut news = News { play: self, lead_in: &lead_in, zones: [(map, zone)].into_iter().collect() };
        let (found, zones) = (model.explore(entry, &scope, &mut news), news.zones);
        if found.is_some() {
            self.fruitless.remove(&key);
        } else {
            let counts = model.flags_read_in(&scope).into_iter().map(|flag| (flag, progress.peek(flag))).collect();
            let failures = self.failures.entry(key).or_default();
            failures.retain(|old| !old.zones.contains(&(map, zone)));
            failures.push(Failure { counts, zones });
        }
        Some([lead_in, found?].concat())
    }
}

impl Quarry for News<'_, '_> {
    fn is_forbidden(&self, progress: &Progress) -> bool {
        self.play.is_forbidden(progress)
    }

    fn is_worth_using(&self, entity: EntityId, progress: &Progress) -> bool {
        self.play.model.may_lead_on(entity, progress)
    }

    fn finish(&mut self, trail: &Trail, state: usize) -> Option<Vec<Move>> {
        self.play.note_ending(self.lead_in, trail, state);
        (!self.play.model.gains(trail.progress(0), trail.progress(state)).is_empty()).then(Vec::new)
    }

    /// Firm ground that is new.
    fn wanted_zone(&mut self, progress: &Progress, map: usize, region: &OpenGround) -> Option<usize> {
        let (model, entry) = (self.play.model, &self.lead_in.last()?.progress);
        if progress == entry {
            self.zones.extend(region.zones.keys().map(|zone| (map, *zone)));
            return None;
        }
        let is_firm = |zone: usize| *model.maps[map].zones.signature(zone) == Default::default();
        let is_new = |zone: usize| !self.play.trodden.contains(&(map, zone)) && !self.zones.contains(&(map, zone));
        region.zones.keys().copied().find(|zone| is_firm(*zone) && is_new(*zone))
    }
}

impl Model<'_> {
    fn scope_of(&self, puzzle: usize, (map, place): (usize, WorldPoint), effort: usize) -> Scope {
        let Effort { radius, is_alone, rank, budget } = *QUICK.iter().chain(&LONG).nth(effort).unwrap_or(&QUICK[0]);
        let mut areas: Vec<(usize, WorldBox)> = radius.map(|it| (map, square_around(place, it))).into_iter().collect();
        if is_alone && effort >= QUICK.len() {
            self.cover_puzzle(puzzle, &mut areas);
        }
        // What is pushed is tried with every place for the lantern from the first, so a short try would only be repeated.
        let is_pushed = |id: &EntityId| self.entity(*id).is_pushed();
        let budget = if effort == QUICK.len() + 1 && self.puzzles[puzzle].iter().any(is_pushed) {
            LONG[2].budget
        } else {
            budget
        };
        Scope { areas, puzzles: is_alone.then(|| vec![puzzle]), stays: effort == QUICK.len(), rank, budget }
    }
}
