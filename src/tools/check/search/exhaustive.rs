//! Makes every move in every state. It decides everything about a world that is small enough.

use super::explorer::Trail;
use super::lantern_spots::Grain;
use super::model::Model;
use super::moves::{Move, MoveFilter, Outcome, standing};
use super::walking::{OpenGround, ZoneWalker};
use super::zones::SIDES;
use crate::collision::node_to_world;
use crate::rules::{Deed, Progress};
use crate::world::{Flag, LANTERN, Mention};
use euclid::Vector2D;
use rustc_hash::{FxHashMap, FxHashSet};

pub struct StateGraph {
    pub trail: Trail,
    /// For each state, those that lead to it.
    sources: Vec<Vec<usize>>,
    /// The states that were not looked round from: past the budget, or with a count that has gone astray. Or not fully.
    open: Vec<usize>,
}

impl StateGraph {
    pub fn of(model: &Model, start: &Progress, budget: usize) -> Self {
        let mut graph = Self { trail: Trail::from(start), sources: vec![Vec::new()], open: Vec::new() };
        let (mut numbers, mut surveyed, mut astray) =
            (FxHashMap::default(), FxHashMap::default(), FxHashSet::default());
        let (homes, unseen, mut spots) = (model.homes(), model.unmet_objects(), FxHashMap::default());
        let (mut state, limit) = (0, model.states.get() + 24 * budget);
        let grain = if model.has_use_for_empty_hands() { Grain::Everywhere } else { Grain::Fetched };
        while state < graph.sources.len() {
            let (from, progress) = (state, graph.trail.progress(state).clone());
            state += 1;
            let Some((map, zone)) = model.locate(&progress).filter(|_| progress.answers() == 0) else {
                // The rest of a larger game is not searched, and anything may happen there.
                graph.open.extend(model.map_number(&progress.player.map).is_none().then_some(from));
                continue;
            };
            if astray.contains(&from) || graph.sources.len() > budget || model.states.get() > limit {
                graph.open.push(from);
                continue;
            }
            // A sketch leaves leaps out, so more may come of the state than is seen.
            graph.open.extend(model.maps[map].is_sketched().then_some(from));
            let mut walker = ZoneWalker::new(&model.maps[map], &progress);
            let region = walker.region(zone, None, None);
            let first = *surveyed.entry(model.key(&progress, map, region.identity())).or_insert(from);
            if first != from {
                graph.sources[first].push(from);
                continue;
            }
            region.zones.keys().for_each(|zone| model.note_zone(&walker, map, *zone));
            model.note_presence(&progress, &unseen);
            let spots = spots.entry(map).or_insert_with(|| model.spots_around(map, None, grain));
            let filter = MoveFilter {
                uses: &|_| true,
                spots,
                takes_spot: &|_| true,
                unfelt_spots: usize::MAX,
                area: None,
                returns_to: &homes,
                is_thorough: true,
            };
            let (moves, left_out) = (model.moves(&walker, &progress, &region, &filter), model.answers_left_out.get());
            for mut outcome in moves.iter().flat_map(|it| model.outcomes_from_all_sides(&progress, map, &region, it)) {
                let is_astray = model.simplify(&progress, &mut outcome.progress);
                let (map, zone) = model.locate(&outcome.progress).unwrap_or((usize::MAX, 0));
                let key = (model.key(&outcome.progress, map, zone), outcome.progress.answers());
                let next = *numbers.entry(key).or_insert_with(|| {
                    graph.sources.push(Vec::new());
                    graph.trail.add(outcome, from)
                });
                graph.sources[next].push(from);
                astray.extend(is_astray.then_some(next));
            }
            graph.open.extend((model.answers_left_out.get() > left_out).then_some(from));
        }
        graph
    }

    pub fn is_complete(&self) -> bool {
        self.open.is_empty()
    }

    fn endings(&self) -> impl Iterator<Item = usize> {
        (0..self.sources.len()).filter(|state| self.trail.progress(*state).peek(Flag::ENDED) > 0)
    }

    pub fn route_to_ending(&self) -> Option<Vec<Outcome>> {
        self.endings().next().map(|state| self.trail.path_to(state))
    }

    /// A shortest route to each state from which the ending cannot be reached, though it may be from the one before.
    pub fn dead_ends(&self) -> impl Iterator<Item = Vec<Outcome>> {
        let is_alive = leading_to(&self.sources, self.endings().chain(self.open.iter().copied()));
        let firsts = (1..is_alive.len()).filter(move |state| !is_alive[*state] && is_alive[self.trail.0[*state].1]);
        firsts.map(|state| self.trail.path_to(state))
    }
}

impl Model<'_> {
    fn has_use_for_empty_hands(&self) -> bool {
        let of_data = self.world.data.mentions.iter().map(|(.., mention)| mention);
        let mut mentions = self.entities().flat_map(|id| self.entity(id).mentions.iter()).chain(of_data);
        self.minds_empty_hands.contains(&true) || mentions.any(|it| *it == Mention::Reads(LANTERN.into()))
    }

    /// Where a player is put whose ground closes depends on the very place, so such a move is made from each.
    fn outcomes_from_all_sides(&self, before: &Progress, map: usize, region: &OpenGround, step: &Move) -> Vec<Outcome> {
        let (own, mut outcomes) = (&self.maps[map], self.outcomes(before, step));
        let Some((_, first)) = step.stand.filter(|_| step.leap.is_none()) else { return outcomes };
        if outcomes.iter().all(|it| it.progress.player.position == first) {
            return outcomes;
        }
        let is_here = |zone: &usize| region.zones.contains_key(zone);
        for node in own.zones.at(first).into_iter().flat_map(|zone| own.zones.unsteady_nodes(zone)) {
            let place = node_to_world(node);
            let other = match step.deed {
                Deed::Walk(_) => {
                    let mut beside = SIDES.iter().filter_map(|side| own.zones.at_node(node + Vector2D::from(*side)));
                    beside.find(is_here).map(|from| Move::new(Some((from, place)), Deed::Walk(place)))
                }
                _ => step.stand.map(|(zone, _)| Move::new(Some((zone, place)), step.deed.clone())),
            };
            let other = other.filter(|it| place != first && self.is_allowed(own, &standing(before, it), &it.deed));
            outcomes.extend(other.iter().flat_map(|other| self.outcomes(before, other)));
        }
        outcomes
    }
}

/// For each state, whether it is one of the `goals` or leads to one.
pub fn leading_to(sources: &[Vec<usize>], goals: impl Iterator<Item = usize>) -> Vec<bool> {
    let (mut leads, mut waiting) = (vec![false; sources.len()], goals.collect::<Vec<_>>());
    while let Some(state) = waiting.pop() {
        if !std::mem::replace(&mut leads[state], true) {
            waiting.extend(&sources[state]);
        }
    }
    leads
}
