//! Makes every move in every state. It decides everything about a world that is small enough.

use super::explorer::Trail;
use super::model::Model;
use super::moves::{MoveFilter, Outcome};
use super::walking::ZoneWalker;
use crate::rules::Progress;
use crate::world::Flag;
use rustc_hash::{FxHashMap, FxHashSet};

pub struct StateGraph {
    pub trail: Trail,
    /// For each state, those that lead to it.
    sources: Vec<Vec<usize>>,
    /// The states that were not looked round from: past the budget, or with a count that has gone astray.
    open: Vec<usize>,
}

impl StateGraph {
    pub fn of(model: &Model, start: &Progress, budget: usize) -> Self {
        let mut graph = Self { trail: Trail::from(start), sources: vec![Vec::new()], open: Vec::new() };
        let (mut numbers, mut surveyed, mut astray) =
            (FxHashMap::default(), FxHashMap::default(), FxHashSet::default());
        let (homes, unseen, mut spots) = (model.homes(), model.unmet_objects(), FxHashMap::default());
        let (mut state, limit) = (0, model.states.get() + 24 * budget);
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
            let mut walker = ZoneWalker::new(&model.maps[map], &progress);
            let region = walker.region(zone, None, None);
            let first = *surveyed.entry(model.key(&progress, map, region.identity())).or_insert(from);
            if first != from {
                graph.sources[first].push(from);
                continue;
            }
            region.zones.keys().for_each(|zone| model.note_zone(&walker, map, *zone));
            model.note_presence(&progress, &unseen);
            let spots = spots.entry(map).or_insert_with(|| model.spots_around(map, None));
            let filter = MoveFilter {
                uses: &|_| true,
                spots,
                takes_spot: &|_| true,
                unfelt_spots: usize::MAX,
                returns_to: &homes,
                is_thorough: true,
            };
            for mut outcome in
                model.moves(&walker, &progress, &region, &filter).iter().flat_map(|it| model.outcomes(&progress, it))
            {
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
