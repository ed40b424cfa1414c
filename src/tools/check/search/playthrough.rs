//! Plays the world greedily, nearest gain first. Whatever it gets to is proved reachable, by the route that it took.

use super::explorer::{Quarry, Scope, Trail, has_gain};
use super::leaps::{Leap, Planning};
use super::model::{EntityId, Model};
use super::moves::{Move, Outcome};
use super::overestimate::{Gain, Overestimate};
use super::sightings::Aim;
use super::walking::{OpenGround, ZoneWalker};
use crate::collision::node_to_world;
use crate::geometry::{WorldBox, WorldPoint};
use crate::rules::{Deed, Lantern, MapState, Progress};
use crate::world::entity::Trait;
use crate::world::{Flag, Square, square_around, square_of};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::{BTreeSet, VecDeque};

/// A player who has left the lantern goes back for it before going farther than this many cells.
const LEASH: f64 = 20.0;

/// How hard a puzzle is tried.
#[derive(Clone, Copy)]
struct Effort {
    /// In cells, around the player. `None` for the whole world.
    radius: Option<f64>,
    /// Other puzzles are left alone, and all of this one is in reach however large it is.
    is_alone: bool,
    rank: u8,
    budget: usize,
}

/// Those that are spent on each puzzle as it is passed, and those that are kept until nothing else is left.
const QUICK: [Effort; 2] = [
    Effort { radius: Some(10.0), is_alone: true, rank: 0, budget: 600 },
    Effort { radius: Some(10.0), is_alone: false, rank: 0, budget: 100 },
];
const LONG: [Effort; 6] = [
    Effort { radius: Some(12.0), is_alone: true, rank: 0, budget: 15_000 },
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
type Encounter = (usize, usize, usize);
/// The puzzle if it was tried alone, the place if that mattered, the effort, and whether the lantern was in hand.
type Try = (Option<usize>, Option<(usize, Square)>, usize, bool);

/// A try that came to nothing, and would again while these counts are the same.
struct Failure {
    counts: Vec<(Flag, i32)>,
    zones: FxHashSet<(usize, usize)>,
}

pub struct Playthrough<'a> {
    model: &'a Model<'a>,
    sweep: &'a Overestimate<'a>,
    start: Progress,
    pub route: Vec<Outcome>,
    pub forbidden: Vec<Gain>,
    /// Once this is met, it is over.
    pub stops_at: Option<Aim>,
    /// The first route to the ending that was seen, even if that was forbidden.
    pub ending: Option<Vec<Outcome>>,
    trodden: FxHashSet<(usize, usize)>,
    failures: FxHashMap<Try, Vec<Failure>>,
    /// How often each try has come up since it last came to anything.
    fruitless: FxHashMap<Try, u32>,
    /// Long tries that keep failing are left until the others have been made.
    is_hopeful: bool,
}

/// A sweep of all that can be walked and travelled to, which visits each zone once with the lantern and once without.
struct Stroll {
    planning: Planning,
    trail: Trail,
    /// States and zones: those to visit next, and those that are too far from the lantern to hurry to.
    queues: [VecDeque<(usize, usize)>; 2],
    visited: FxHashSet<(usize, usize, bool)>,
    /// Voyages and long glides, from states. They depend on much, so a route that does without is easier to prove.
    last_resorts: VecDeque<(usize, Move)>,
    /// The bells that have been rung, with the lantern and without.
    rung: FxHashSet<(usize, usize, bool)>,
    puzzles: Vec<Encounter>,
}

/// Anything new, as a search of a puzzle looks for it.
struct News<'p, 'a> {
    play: &'p mut Playthrough<'a>,
    lead_in: &'p [Outcome],
    zones: FxHashSet<(usize, usize)>,
}

impl<'a> Playthrough<'a> {
    pub fn new(model: &'a Model<'a>, sweep: &'a Overestimate<'a>, start: &Progress, route: Vec<Outcome>) -> Self {
        let (trodden, failures) = (FxHashSet::default(), FxHashMap::default());
        Self {
            model,
            sweep,
            start: start.clone(),
            route,
            forbidden: Vec::new(),
            stops_at: None,
            ending: None,
            trodden,
            failures,
            fruitless: FxHashMap::default(),
            is_hopeful: false,
        }
    }

    pub fn now(&self) -> &Progress {
        self.route.last().map_or(&self.start, |last| &last.progress)
    }

    /// Makes every gain that comes easily, and then tries hard while any of the `aims` is unmet and may be possible.
    pub fn play(&mut self, aims: &dyn Fn(&Self) -> Vec<Aim>) {
        let mut gains_since_forgetting = 0;
        while !self.is_over() {
            let mut stroll = Stroll::from(self.now(), Planning::Rough);
            let mut path = self.stroll(&mut stroll);
            if path.is_none() {
                let possible = self.sweep.sweep(self.now(), &self.forbidden);
                let mut aims = aims(self);
                aims.retain(|aim| aim.is_possible(self.model, self.sweep, &possible));
                if aims.is_empty() {
                    return;
                }
                let [mut nearest, mut near] = self.encounters_near(&stroll, &aims);
                self.is_hopeful = true;
                path = self.try_harder(&stroll.trail, &nearest, 0..2);
                // A way to the ending is easier to prove without the long glides, so they wait.
                if path.is_none() && self.ending.is_none() {
                    path = self.try_harder(&stroll.trail, &near, 0..2);
                }
                self.is_hopeful = false;
                if path.is_none() && self.model.maps.iter().any(|map| map.has_leaps) {
                    self.sketch_glides(&stroll);
                    stroll = Stroll::from(self.now(), Planning::Exact);
                    path = self.stroll(&mut stroll);
                    [nearest, near] = self.encounters_near(&stroll, &aims);
                }
                // The ending alone says little about which puzzle stands in its way.
                let any = &stroll.puzzles[..if aims == [Aim::Ending] { stroll.puzzles.len() } else { 0 }];
                let mut tries =
                    [(&nearest[..], 0..2), (&near, 0..2), (any, 0..2), (&nearest, 2..5), (&near, 2..4)].into_iter();
                path = path.or_else(|| tries.find_map(|(them, efforts)| self.try_harder(&stroll.trail, them, efforts)));
                // Ground that lies beyond a puzzle may be worth another visit, now that more has been gained.
                if path.is_none() && std::mem::take(&mut gains_since_forgetting) > 0 {
                    self.trodden.clear();
                    self.failures.retain(|(.., effort, _), _| *effort >= QUICK.len());
                    continue;
                }
                path = path
                    .or_else(|| self.try_harder(&stroll.trail, &near, 4..5))
                    .or_else(|| self.try_harder(&stroll.trail, &stroll.puzzles, 0..2))
                    .or_else(|| self.try_harder(&stroll.trail, stroll.puzzles.get(..1)?, 5..6));
            }
            let Some(mut path) = path else { return };
            gains_since_forgetting += path.last().map_or(0, |last| self.model.gains(self.now(), &last.progress).len());
            path.last_mut().into_iter().for_each(|last| last.progress.counts.compact());
            self.route.extend(path);
        }
    }

    /// On each sketched map, from wherever a stroll has carried the lantern.
    fn sketch_glides(&self, stroll: &Stroll) {
        for (map, own) in self.model.maps.iter().enumerate().filter(|(_, own)| own.is_sketched()) {
            let is_start = |zone| stroll.visited.contains(&(map, zone, true));
            own.sketch_glides(&ZoneWalker::new(own, self.now()), &self.model.world.data, &is_start);
        }
    }

    fn is_over(&self) -> bool {
        let has_done_all = || self.ending.is_some() && self.model.seen.unmet.borrow().is_empty();
        self.stops_at.as_ref().map_or_else(has_done_all, |aim| !self.model.is_unmet(aim))
    }

    fn stroll(&mut self, stroll: &mut Stroll) -> Option<Vec<Outcome>> {
        let (model, root) = (self.model, self.now().clone());
        stroll.visit(model, 0, None, &root);
        let mut homes = None;
        loop {
            while let Some((state, zone)) = stroll.queues[0].pop_front() {
                if let Some(path) = self.look_round(stroll, state, zone, &root) {
                    return Some(path);
                }
            }
            let homes = homes.get_or_insert_with(|| model.homes_by_distance(&root).into_iter());
            let is_unvisited = |place: &crate::rules::Place| {
                let map = model.map_number(&place.map);
                let zone = map.and_then(|map| model.maps[map].zone_near(place.position));
                map.zip(zone)
                    .is_none_or(|(map, zone)| !stroll.visited.contains(&(map, zone, root.lantern != Lantern::Unfound)))
            };
            if let Some(home) = homes.find(is_unvisited) {
                if let Some(path) = self.attempt(stroll, 0, &Move::new(None, Deed::Return(home)), &root) {
                    return Some(path);
                }
            } else if let Some(far) = stroll.queues[1].pop_front() {
                stroll.queues[0].push_back(far);
            } else {
                let (state, step) = stroll.last_resorts.pop_front()?;
                let is_new = |place: WorldPoint| {
                    let from = stroll.trail.progress(state);
                    let map = model.map_number(&from.player.map).unwrap_or_default();
                    model.maps[map]
                        .zones
                        .at(place)
                        .is_none_or(|zone| !stroll.visited.contains(&(map, zone, from.carries_lantern())))
                };
                let is_needed =
                    !matches!(step.deed, Deed::Walk(place) | Deed::Land { ashore: place, .. } if !is_new(place));
                if let Some(path) = is_needed.then(|| self.attempt(stroll, state, &step, &root)).flatten() {
                    return Some(path);
                }
            }
        }
    }

    fn look_round(&mut self, stroll: &mut Stroll, state: usize, zone: usize, root: &Progress) -> Option<Vec<Outcome>> {
        let (model, progress) = (self.model, stroll.trail.progress(state).clone());
        let map = model.map_number(&progress.player.map)?;
        let (own, mut moves) = (&model.maps[map], Vec::new());
        let mut walker = ZoneWalker::new(own, &progress);
        model.note_zone(&walker, map, zone);
        self.trodden.insert((map, zone));
        let is_here = |other: usize| other == zone;
        let is_unvisited = |zone: usize, _| !stroll.visited.contains(&(map, zone, progress.carries_lantern()));
        let vehicles = own.level.wiring().movers.iter().filter(|index| own.roles[**index].footprint.travels);
        for &index in own.near[zone].iter().chain(vehicles).filter(|index| model.may_lead_on((map, **index), &progress))
        {
            own.uses(&walker.state, index, &is_here, &is_unvisited, &mut moves);
        }
        if let Some(lantern) = progress.lantern_on(&own.level.id) {
            own.lantern_fetches(&walker.state, lantern, &is_here, &mut moves);
        }
        for &(other, node) in &own.zones.zones[zone].neighbours {
            let place = node_to_world(node);
            if stroll.visited.contains(&(map, other, progress.carries_lantern())) || !walker.is_passable(other) {
                continue;
            }
            if walker.is_quiet(zone, other) {
                stroll.visit(model, state, Some((other, place)), root);
            } else {
                moves.push(Move::new(Some((zone, place)), Deed::Walk(place)));
            }
        }
        let mut is_new = FxHashSet::default();
        let is_wanted = |leap: &Leap| {
            !stroll.visited.contains(&(map, leap.zone, progress.carries_lantern())) && is_new.insert(leap.zone)
        };
        let leaps = walker.wanted_leaps((zone, &model.world.data), stroll.planning, is_wanted);
        moves.extend(leaps.into_iter().map(|it| Move::leaping(zone, it)));
        let is_last_resort = |it: &mut Move| {
            matches!(it.deed, Deed::Land { .. })
                || it.leap.as_ref().is_some_and(|leap| leap.glides && leap.needs.is_some())
        };
        stroll.last_resorts.extend(moves.extract_if(.., is_last_resort).map(|step| (state, step)));
        let mut moves = moves.iter();
        if let Some(path) = moves.find_map(|step| self.attempt(stroll, state, step, root)) {
            return Some(self.with_further_gains(path, &progress, moves));
        }
        let is_bell = |index: &usize| own.level.entities[*index].class.is(Trait::CallsBoats);
        for &bell in own.near[zone].iter().filter(|it| is_bell(it)) {
            self.call_boat(stroll, state, (map, zone), bell);
        }
        // A boat is no puzzle, and all the shore is too much to search.
        let is_part =
            |index: &&usize| own.puzzles[**index].is_some() && !is_bell(index) && !own.shores.contains_key(index);
        let mut met: Vec<usize> = own.near[zone].iter().filter(is_part).copied().collect();
        met.dedup_by_key(|index| own.puzzles[*index]);
        met.into_iter().find_map(|index| {
            stroll.puzzles.push((state, zone, index));
            (0..QUICK.len()).find_map(|effort| self.try_puzzle(&stroll.trail, (state, zone, index), effort))
        })
    }

    /// Has the zone looked round once more, with the boat there.
    fn call_boat(&self, stroll: &mut Stroll, state: usize, (map, zone): (usize, usize), bell: usize) {
        let (progress, own, mut moves) = (stroll.trail.progress(state).clone(), &self.model.maps[map], Vec::new());
        own.uses(&MapState::new(&own.level, &progress), bell, &|it| it == zone, &|_, _| false, &mut moves);
        if let Some(step) = moves.first().filter(|_| stroll.rung.insert((map, bell, progress.carries_lantern()))) {
            for outcome in self.model.onward(&progress, step).into_iter().filter(|it| !self.is_forbidden(&it.progress))
            {
                let called = self.model.locate(&outcome.progress).is_some_and(|it| it == (map, zone));
                stroll.queues[1].extend(called.then(|| (stroll.trail.add(outcome, state), zone)));
            }
        }
    }

    /// Gives the path to the move's outcome if that is a gain, and otherwise strolls on from it.
    fn attempt(&mut self, stroll: &mut Stroll, state: usize, step: &Move, root: &Progress) -> Option<Vec<Outcome>> {
        for outcome in self.model.onward(stroll.trail.progress(state), step) {
            let next = stroll.trail.add(outcome, state);
            let progress = stroll.trail.progress(next);
            self.note_ending(&[], &stroll.trail, next);
            if self.is_forbidden(progress) {
                continue;
            }
            if !self.model.gains(root, progress).is_empty() {
                return Some(stroll.trail.path_to(next));
            }
            stroll.visit(self.model, next, None, root);
        }
        None
    }

    /// Makes the gains that lie beside the one just made, so that a field of them is not looked over once for each.
    fn with_further_gains<'m>(
        &mut self,
        mut path: Vec<Outcome>,
        before: &Progress,
        moves: impl Iterator<Item = &'m Move>,
    ) -> Vec<Outcome> {
        for step in moves {
            let Some(now) = path.last().map(|it| &it.progress).filter(|it| it.player.map == before.player.map) else {
                break;
            };
            let outcomes = self.model.approach(now, step).map(|_| self.model.onward(now, step));
            let mut endings = outcomes.iter().flatten().filter(|it| it.progress.peek(Flag::ENDED) > 0);
            if let Some(ending) = endings.next().cloned().filter(|_| self.ending.is_none()) {
                self.ending = Some([&self.route, &path, &[ending][..]].concat());
            }
            let is_gain = |it: &Outcome| {
                !self.is_forbidden(&it.progress)
                    && it.progress.peek(Flag::ENDED) == now.peek(Flag::ENDED)
                    && !self.model.gains(now, &it.progress).is_empty()
            };
            let gain = outcomes.into_iter().flatten().find(is_gain);
            path.extend(gain);
        }
        path
    }

    fn is_forbidden(&self, progress: &Progress) -> bool {
        self.forbidden.iter().any(|gain| has_gain(progress, *gain))
    }

    fn note_ending(&mut self, lead_in: &[Outcome], trail: &Trail, state: usize) {
        if self.ending.is_none() && trail.progress(state).peek(Flag::ENDED) > 0 {
            self.ending = Some([&self.route, lead_in, &trail.path_to(state)].concat());
        }
    }

    /// For each entity that the aims hang on: the puzzles that it reads, and if it is out of reach, those that lie
    /// nearest. The nearest to each aim come apart from the rest.
    fn encounters_near(&self, stroll: &Stroll, aims: &[Aim]) -> [Vec<Encounter>; 2] {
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

    fn try_harder(
        &mut self,
        trail: &Trail,
        encounters: &[Encounter],
        efforts: std::ops::Range<usize>,
    ) -> Option<Vec<Outcome>> {
        let model = self.model;
        let unmet = model.seen.unmet.borrow().len();
        for effort in efforts {
            for &encounter in encounters {
                let path = self.try_puzzle(trail, encounter, QUICK.len() + effort);
                // Meeting an aim on the way is no gain, but it may leave nothing to try for.
                if let Some(path) = path.or_else(|| (model.seen.unmet.borrow().len() < unmet).then(Vec::new)) {
                    return Some(path);
                }
            }
        }
        None
    }

    fn try_puzzle(&mut self, trail: &Trail, (state, zone, index): Encounter, effort: usize) -> Option<Vec<Outcome>> {
        let (model, progress) = (self.model, trail.progress(state));
        let map = model.map_number(&progress.player.map)?;
        let puzzle = model.maps[map].puzzles[index]?;
        let Effort { is_alone, radius, .. } = *QUICK.iter().chain(&LONG).nth(effort)?;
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
        if self.is_hopeful && *fruitless >= 2 {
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

impl Stroll {
    fn from(start: &Progress, planning: Planning) -> Self {
        Self {
            planning,
            trail: Trail::from(start),
            queues: Default::default(),
            visited: FxHashSet::default(),
            rung: FxHashSet::default(),
            last_resorts: VecDeque::new(),
            puzzles: Vec::new(),
        }
    }

    /// Queues a zone: by default the one that the player is in.
    fn visit(&mut self, model: &Model, state: usize, zone: Option<(usize, WorldPoint)>, root: &Progress) {
        let progress = self.trail.progress(state);
        let Some((map, own)) = model.locate(progress) else { return };
        let (zone, place) = zone.unwrap_or((own, progress.player.position));
        let is_far = progress.player.map != root.player.map || place.distance_to(root.player.position) > LEASH;
        if self.visited.insert((map, zone, progress.carries_lantern())) {
            self.queues[usize::from(is_far && progress.lantern.place().is_some())].push_back((state, zone));
        }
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
    pub fn gains(&self, before: &Progress, after: &Progress) -> Vec<Gain> {
        let mut flags = after.differences(before);
        flags.retain(|flag| {
            *flag != Flag::LANTERN && self.flags.is_lasting(*flag) && after.peek(*flag) > before.peek(*flag)
        });
        let is_found = before.lantern == Lantern::Unfound && after.lantern != Lantern::Unfound;
        let lantern = (is_found && self.flags.is_lasting(Flag::LANTERN)).then_some((Flag::LANTERN, 1));
        flags.into_iter().map(|flag| (flag, after.peek(flag))).chain(lantern).collect()
    }

    /// Whether using an entity may lead elsewhere, or to a gain that has yet to be made.
    pub fn may_lead_on(&self, (map, index): EntityId, progress: &Progress) -> bool {
        let role = &self.maps[map].roles[index];
        let is_open = |flag: &Flag| match self.flags.of_flag(*flag) {
            _ if *flag == Flag::LANTERN => !progress.carries_lantern(),
            kind => {
                self.flags.is_lasting(*flag)
                    && self.flags.relevant.contains(flag)
                    && (kind.is_wide || progress.peek(*flag) < 1)
            }
        };
        role.matters.get() && (role.footprint.travels || role.footprint.writes.iter().any(is_open))
    }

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
