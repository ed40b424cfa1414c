//! The gains of the first play that the ending may depend on, in order.

use super::harvest::{Gain, results};
use super::index::{Index, Slot};
use super::model::Model;
use super::state::{State, TRAVELLING};
use super::steps::Step;
use super::survey::Node;
use super::view::Deed;
use crate::game::{Act, Handle};
use rustc_hash::FxHashSet;

pub struct Entry {
    pub gain: Gain,
    /// The state that its stage began in, and how many steps led there.
    pub stage: State,
    pub steps_before: usize,
}

#[derive(Default)]
pub struct Record {
    entries: Vec<Entry>,
    /// For each fork that the first play took: how many entries came before it, and its change of stock.
    forks: Vec<(usize, Gain)>,
    /// States that may be cut off from where gains were made, and how many entries came before each.
    pub far_sides: Vec<(usize, State)>,
}

impl Record {
    pub fn add(&mut self, gain: Gain, stage: &State, steps_before: usize) {
        self.entries.push(Entry { gain, stage: stage.clone(), steps_before });
    }

    pub fn add_fork(&mut self, fork: Gain) {
        self.forks.push((self.entries.len(), fork));
    }

    pub fn add_far_side(&mut self, state: &State) {
        self.far_sides.push((self.entries.len(), state.clone()));
    }

    /// Those of the first `count` gains whose objects the player gets to from none of these nodes.
    pub fn left_behind(&self, model: &mut Model, count: usize, reached: &[Node]) -> Vec<&Entry> {
        let (index, mut seen) = (model.index, FxHashSet::default());
        let states = reached.iter().map(|node| &node.state).filter(|state| state.map != TRAVELLING);
        let mut grounds: Vec<_> = states.map(|it| (it.map, it.region, model.view(it).footing.clone())).collect();
        grounds.retain(|(_, region, footing)| seen.insert((footing.print, *region)));
        let is_reached = |(map, entity): (usize, usize)| {
            let handle = Handle::of(entity, &index.maps[map].level.entities[entity]);
            let mut there = grounds.iter().filter(|(own, ..)| *own == map);
            there.any(|(_, region, footing)| footing.places_reaching(*region, handle).is_some())
        };
        self.entries[..count].iter().filter(|entry| !entry.gain.step.subject(index).is_none_or(is_reached)).collect()
    }

    /// The map of the first gain that a state lacks.
    pub fn next_map(&self, index: &Index, state: &State) -> Option<usize> {
        self.entries.iter().find(|entry| lacks(index, state, &entry.gain)).map(|entry| entry.gain.step.map)
    }

    /// Makes the gains that a state lacks, in their order and from where they were made, up to one that is not open.
    pub fn repeat(
        &self,
        model: &mut Model,
        state: &State,
        is_disturbed: impl Fn(usize) -> bool,
        is_open: impl Fn(&Step) -> bool,
    ) -> Vec<Gain> {
        let mut made: Vec<Gain> = Vec::new();
        // What came after a fork holds only for a play that has taken it too, which shows only if it changed the stock.
        let is_taken =
            |fork: &Gain| fork.before.stock.print != fork.after.stock.print && !lacks(model.index, state, fork);
        let shared =
            self.forks.iter().find(|(_, fork)| !is_taken(fork)).map_or(self.entries.len(), |(before, _)| *before);
        for Entry { gain, .. } in &self.entries[..shared] {
            let now = made.last().map_or(state, |last| &last.after);
            // What is shut on one map, and matters to no other, holds nothing up.
            let is_local = |slot: Slot| model.index.counts[slot].settles.iter().all(|map| *map == gain.step.map);
            let is_aside = || is_disturbed(gain.step.map) && gain.before.stock_changes(&gain.after).all(is_local);
            if !lacks(model.index, now, gain) || is_aside() {
                continue;
            }
            let Some(before) = (is_open(&gain.step) && !is_disturbed(gain.step.map))
                .then(|| model.restock(&gain.before, now))
                .flatten()
            else {
                break;
            };
            let mut results = results(model, &before, gain.step.deed).into_iter();
            let Some(next) = results.find(|next| !lacks(model.index, &next.state, gain)) else { break };
            made.push(Gain { step: gain.step.clone(), before, after: next.state });
        }
        made
    }

    /// The gifts that would not have been given if everything else had come first.
    pub fn missable(&self, model: &mut Model) -> Vec<&Entry> {
        let index = model.index;
        let is_missable = |Entry { gain, .. }: &&Entry| {
            let Deed::Use(entity) = gain.step.deed else { return false };
            let (own, mut late): (Vec<Slot>, _) =
                (gain.before.stock_changes(&gain.after).collect(), gain.before.clone());
            let others = self.entries.iter().map(|entry| &entry.gain);
            for other in others.filter(|other| (other.step.map, other.step.deed) != (gain.step.map, gain.step.deed)) {
                for slot in other.before.stock_changes(&other.after).filter(|slot| !own.contains(slot)) {
                    late.set(index, slot, late.count(slot).max(other.after.count(slot)));
                }
            }
            let [early, late] = [&gain.before, &late].map(|state| {
                let effects = model.effects(state, Act::Use(entity));
                let given = effects.iter().flat_map(|effect| &effect.changes).map(|(slot, _)| *slot);
                if model.would_allow(state, entity) { given.collect() } else { Vec::new() }
            });
            let matters =
                |slot: &&Slot| own.contains(slot) && index.counts[**slot].is_shared && index.counts[**slot].is_needed;
            early.iter().filter(matters).any(|slot| !late.contains(slot))
        };
        self.entries.iter().filter(is_missable).collect()
    }
}

/// Items that can be used up tell nothing either way.
fn lacks(index: &Index, state: &State, gain: &Gain) -> bool {
    let mut changes = gain.before.stock_changes(&gain.after);
    changes.any(|slot| {
        index.counts[slot].takers.is_empty()
            && state.count(slot) < gain.after.count(slot).min(gain.before.count(slot) + 1)
    })
}
