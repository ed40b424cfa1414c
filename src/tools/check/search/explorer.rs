//! Searches a part of the world, move by move, for a state that is wanted.

use super::lantern_spots::{Grain, LanternPlace};
use super::model::{EntityId, Model};
use super::moves::{Move, MoveFilter, Outcome};
use super::overestimate::Gain;
use super::walking::{OpenGround, ZoneWalker};
use crate::geometry::WorldBox;
use crate::rules::{Deed, Lantern, Progress};
use crate::world::Flag;
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::RefCell;
use std::collections::VecDeque;

/// Tells states apart, given the zone or the region that the player is in.
pub type StateKey = (u64, Option<(usize, [i64; 2])>, usize, usize);

/// The part of the world to search.
pub struct Scope {
    /// The maps, each with the area to stay in. With none, the whole world.
    pub areas: Vec<(usize, WorldBox)>,
    /// The puzzles whose parts are worked. `None` for all.
    pub puzzles: Option<Vec<usize>>,
    /// Neither recall nor a boat is used. Each would multiply the states of a puzzle that needs neither.
    pub stays: bool,
    /// Of the places for the lantern.
    pub rank: u8,
    /// How many states it may make.
    pub budget: usize,
}

/// What a search is for.
pub trait Quarry {
    fn is_forbidden(&self, progress: &Progress) -> bool;

    /// Whether an entity that is no part of a puzzle is worth using.
    fn is_worth_using(&self, entity: EntityId, progress: &Progress) -> bool;

    /// The moves that are left to make from a new state, if it will do.
    fn finish(&mut self, trail: &Trail, state: usize) -> Option<Vec<Move>>;

    /// A zone of this region that is wanted.
    fn wanted_zone(&mut self, progress: &Progress, map: usize, region: &OpenGround) -> Option<usize>;
}

/// States, each with the one that it was reached from. The first is where the search began.
pub struct Trail(pub Vec<(Outcome, usize)>);

impl Trail {
    pub fn from(start: &Progress) -> Self {
        Self(vec![(Outcome { step: Move::new(None, Deed::Walk(start.player.position)), progress: start.clone() }, 0)])
    }

    pub fn progress(&self, state: usize) -> &Progress {
        &self.0[state].0.progress
    }

    pub fn add(&mut self, outcome: Outcome, parent: usize) -> usize {
        self.0.push((outcome, parent));
        self.0.len() - 1
    }

    pub fn path_to(&self, state: usize) -> Vec<Outcome> {
        let states = std::iter::successors(Some(state), |state| Some(self.0[*state].1)).take_while(|state| *state != 0);
        let mut path: Vec<Outcome> = states.map(|state| self.0[state].0.clone()).collect();
        path.reverse();
        path
    }
}

pub fn has_gain(progress: &Progress, (flag, least): Gain) -> bool {
    if flag == Flag::LANTERN { progress.lantern != Lantern::Unfound } else { progress.peek(flag) >= least }
}

impl Scope {
    fn area_on(&self, map: usize) -> Option<Option<WorldBox>> {
        let own = self.areas.iter().find(|(own, _)| *own == map).map(|(_, area)| Some(*area));
        if self.areas.is_empty() { Some(None) } else { own }
    }

    pub fn has_puzzle(&self, puzzle: Option<usize>) -> bool {
        self.puzzles.as_ref().is_none_or(|own| puzzle.is_some_and(|puzzle| own.contains(&puzzle)))
    }
}

impl Model<'_> {
    pub fn key(&self, progress: &Progress, map: usize, zone: usize) -> StateKey {
        let lantern = match &progress.lantern {
            Lantern::Down(place) => {
                Some((self.map_number(&place.map).unwrap_or(usize::MAX), (place.position * 64.0).to_i64().to_array()))
            }
            _ => None,
        };
        (progress.fingerprint(), lantern, map, zone)
    }

    /// The outcomes of a move that a search can go on from, with what cannot matter left out.
    pub fn onward(&self, before: &Progress, step: &Move) -> Vec<Outcome> {
        let mut outcomes = self.outcomes(before, step);
        outcomes.retain_mut(|it| !self.simplify(before, &mut it.progress) && it.progress.answers() == 0);
        outcomes
    }

    /// The moves to what is wanted. States that bring something new about are looked round from first, which follows
    /// a beam from mirror to mirror before it tries their settings.
    pub fn explore(&self, start: &Progress, scope: &Scope, quarry: &mut dyn Quarry) -> Option<Vec<Outcome>> {
        let (mut trail, mut queues) = (Trail::from(start), [VecDeque::from([0]), VecDeque::new()]);
        let (mut made, mut surveyed, mut novelties) =
            (FxHashSet::default(), FxHashSet::default(), FxHashSet::default());
        let (mut spots, limit) = (FxHashMap::default(), self.states.get() + scope.budget);
        let minds_hands =
            scope.puzzles.as_ref().is_none_or(|puzzles| puzzles.iter().any(|it| self.minds_empty_hands[*it]));
        let mut homes = self.homes_in(&scope.areas);
        homes.retain(|(stop, _)| Self::may_return(start, *stop) && !scope.stays);
        while let Some(state) = queues.iter_mut().find_map(VecDeque::pop_front).filter(|_| self.states.get() < limit) {
            let progress = trail.progress(state).clone();
            let Some((map, zone)) = self.locate(&progress) else { continue };
            let (own, area) = (&self.maps[map], scope.area_on(map).flatten());
            let mut walker = ZoneWalker::new(own, &progress);
            let region = walker.region(zone, area, None);
            let mut key = self.key(&progress, map, region.identity());
            let is_pushed =
                |index: &usize| own.level.entities[*index].is_pushed() && scope.has_puzzle(own.puzzles[*index]);
            let pushes = scope.puzzles.is_some() && own.level.wiring().movers.iter().any(is_pushed);
            // A quick search tells places for the lantern apart only by the firm ground that they open.
            if let Some(lantern) = progress
                .lantern_on(&own.level.id)
                .filter(|_| scope.rank < 2 && !pushes && walker.state.holder_of_lantern().is_none())
            {
                let firm = region.zones.keys().filter(|zone| own.zones.signature(**zone).surfaces.is_empty());
                let (least, sum) =
                    firm.fold((usize::MAX, 0), |(least, sum), zone| (least.min(*zone), sum + (zone * zone + 1) as i64));
                let lies_in = own.zones.at(lantern).map_or(-1, |zone| zone as i64);
                key = (key.0, Some((usize::MAX, [lies_in, sum])), map, if least == usize::MAX { key.3 } else { least });
            }
            if !surveyed.insert(key) {
                continue;
            }
            region.zones.keys().for_each(|zone| self.note_zone(&walker, map, *zone));
            if let Some(zone) = quarry.wanted_zone(&progress, map, &region) {
                let walk = self.walk_into(map, zone);
                let outcome = self.onward(&progress, &walk).into_iter().next()?;
                let last = trail.add(outcome, state);
                return Some(trail.path_to(last));
            }
            let uses = |index: usize| {
                area.is_none_or(|area| area.intersects(&own.level.entities[index].roam()))
                    && !(scope.stays && own.roles[index].footprint.travels)
                    && (!own.shores.contains_key(&index) || scope.has_puzzle(own.puzzles[index]))
                    && ((own.puzzles[index].is_some() && scope.has_puzzle(own.puzzles[index]))
                        || quarry.is_worth_using((map, index), &progress))
            };
            // What is pushed minds only what the lantern lights, and not where it lies.
            let lit = RefCell::new(FxHashSet::default());
            let takes_spot = |spot: &LanternPlace| {
                spot.rank <= scope.rank + 2 * u8::from(pushes && scope.rank > 0)
                    && area.is_none_or(|area| area.contains(spot.place))
                    && spot.felt_by.iter().any(|it| {
                        scope.has_puzzle(own.puzzles[*it])
                            || (scope.rank > 0 && !pushes && own.level.entities[*it].abilities.shapes_ground)
                    })
                    && (!pushes || lit.borrow_mut().insert(spot.felt_by.clone()))
            };
            let spots = spots.entry(map).or_insert_with(|| self.spots_around(map, area, Grain::Felt));
            let filter = MoveFilter {
                uses: &uses,
                spots,
                takes_spot: &takes_spot,
                unfelt_spots: usize::from(minds_hands || scope.rank > 0) * (1 + usize::from(scope.rank)),
                area,
                returns_to: &homes,
                is_thorough: false,
            };
            let is_new_ground =
                region.zones.keys().fold(false, |is_new, zone| novelties.insert(Novelty::Zone(map, *zone)) | is_new);
            for outcome in
                self.moves(&walker, &progress, &region, &filter).iter().flat_map(|it| self.onward(&progress, it))
            {
                let Some((map, zone)) = self.locate(&outcome.progress) else { continue };
                let key = self.key(&outcome.progress, map, zone);
                if !made.insert(key) {
                    continue;
                }
                let is_forbidden = quarry.is_forbidden(&outcome.progress);
                let next = trail.add(outcome, state);
                if let Some(rest) = quarry.finish(&trail, next).filter(|_| !is_forbidden) {
                    return self.follow(trail.path_to(next), &rest);
                }
                if !is_forbidden && scope.area_on(map).is_some() {
                    let is_new = self
                        .novelties(&progress, trail.progress(next), key)
                        .fold(is_new_ground, |is_new, it| novelties.insert(it) | is_new);
                    queues[usize::from(!is_new)].push_back(next);
                }
            }
        }
        None
    }

    pub fn walk_into(&self, map: usize, zone: usize) -> Move {
        let place = crate::collision::node_to_world(self.maps[map].zones.zones[zone].node);
        Move::new(Some((zone, place)), Deed::Walk(place))
    }

    fn follow(&self, mut path: Vec<Outcome>, rest: &[Move]) -> Option<Vec<Outcome>> {
        for step in rest {
            let progress = self.repeat(&path.last()?.progress, step)?;
            path.push(Outcome { step: step.clone(), progress });
        }
        Some(path)
    }

    fn novelties(
        &self,
        before: &Progress,
        after: &Progress,
        (_, lantern, map, _): StateKey,
    ) -> impl Iterator<Item = Novelty> {
        let changed = after.differences(before);
        let (level, wiring) = (&self.maps[map].level, self.maps[map].level.wiring());
        let state = crate::rules::MapState::new(level, after);
        let moved = after.lantern_on(&level.id).into_iter().flat_map(|place| wiring.sensing_lantern(place));
        let circuits = changed
            .iter()
            .flat_map(|flag| wiring.circuits_reading(*flag))
            .chain(moved.filter_map(|it| wiring.circuit_of(it)));
        let shining = circuits.filter(|circuit| !wiring.circuits[*circuit].sources.is_empty());
        let ends = shining
            .flat_map(|circuit| state.beams(circuit).stretches.clone())
            .map(|it| Novelty::Beam(map, [it.from, it.to].map(|it| it.to_i32().to_array())));
        let mut found: Vec<Novelty> = ends.collect();
        found.extend(changed.iter().map(|flag| Novelty::Count(*flag, after.peek(*flag))));
        found.push(Novelty::Lantern(lantern));
        found.into_iter()
    }
}

#[derive(PartialEq, Eq, Hash)]
enum Novelty {
    Zone(usize, usize),
    Count(Flag, i32),
    Beam(usize, [[i32; 2]; 2]),
    Lantern(Option<(usize, [i64; 2])>),
}
