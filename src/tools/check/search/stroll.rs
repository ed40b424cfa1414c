//! How a playthrough gets about: all that can be walked and travelled to, up to the first gain.

use super::explorer::Trail;
use super::leaps::{Leap, Planning};
use super::model::Model;
use super::moves::{Move, Outcome};
use super::playthrough::Playthrough;
use super::puzzle_tries::{Encounter, QUICK};
use super::walking::ZoneWalker;
use crate::collision::node_to_world;
use crate::geometry::WorldPoint;
use crate::rules::{Deed, Lantern, MapState, Progress};
use crate::world::Flag;
use crate::world::entity::Trait;
use rustc_hash::FxHashSet;
use std::collections::VecDeque;

/// A player who has left the lantern goes back for it before going farther than this many cells.
const LEASH: f64 = 20.0;

/// A sweep of all that can be walked and travelled to, which visits each zone once with the lantern and once without.
pub(super) struct Stroll {
    planning: Planning,
    /// Those that are put off, if they are to be.
    pub(super) voyages: Option<VecDeque<(usize, Move)>>,
    pub(super) trail: Trail,
    /// States and zones: those to visit next, and those that are too far from the lantern to hurry to.
    queues: [VecDeque<(usize, usize)>; 2],
    pub(super) visited: FxHashSet<(usize, usize, bool)>,
    /// Voyages and long glides, from states. They depend on much, so a route that does without is easier to prove.
    pub(super) last_resorts: VecDeque<(usize, Move)>,
    /// The bells that have been rung, with the lantern and without.
    rung: FxHashSet<(usize, usize, bool)>,
    pub(super) puzzles: Vec<Encounter>,
}

impl Playthrough<'_> {
    /// On each sketched map, from wherever a stroll has carried the lantern.
    pub(super) fn sketch_glides(&self, stroll: &Stroll, may_puff: bool) {
        for (map, own) in self.model.maps.iter().enumerate().filter(|(_, own)| own.is_sketched()) {
            let is_start = |zone| stroll.visited.contains(&(map, zone, true));
            let walker = ZoneWalker::new(own, self.now());
            if let Some(best) = self.model.world.data.glide(|item| walker.state.counts.peek(item)) {
                own.sketch_glides(&walker, if may_puff { best } else { best.without_puffs() }, &is_start);
            }
        }
    }

    pub(super) fn stroll(&mut self, stroll: &mut Stroll) -> Option<Vec<Outcome>> {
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
                if let Some(voyages) = stroll.voyages.as_mut().filter(|_| matches!(step.deed, Deed::Land { .. })) {
                    voyages.push_back((state, step));
                    continue;
                }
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
                || it.leap.as_ref().is_some_and(|leap| leap.kind.glides() && leap.needs.is_some())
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
            (0..QUICK.len()).find_map(|effort| self.try_puzzle(&stroll.trail, (state, zone, index), effort, u32::MAX))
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
}

impl Stroll {
    pub(super) fn from(start: &Progress, planning: Planning) -> Self {
        Self {
            planning,
            voyages: None,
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
