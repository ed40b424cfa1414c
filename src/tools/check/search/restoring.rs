//! Keeps the settings of mirrors and switches from multiplying the cases.
//!
//! A player who can turn one to how the route left it, and then travel to the same lamp again, is in a case with one
//! fewer wrong. So a case needs only that short way, and not a way to the goal for each setting of the others.

use super::case_split::{Leg, Origin, Reads, Supposition, scope_of};
use super::explorer::{Quarry, Scope, Trail};
use super::guarantee::Guarantee;
use super::model::{EntityId, Model, extend_areas};
use super::moves::Move;
use super::walking::OpenGround;
use crate::rules::{Deed, Progress};
use crate::world::{Flag, How, Span, Trace};
use std::cell::RefCell;
use std::rc::Rc;

/// In states.
const BUDGET: usize = 400;
/// How many cells around a switch are searched.
const MARGIN: f64 = 6.0;

/// One of some settings put right, and none put wrong.
struct Restoration<'a> {
    model: &'a Model<'a>,
    wrong: &'a [Flag],
    right: &'a Progress,
}

impl Guarantee<'_> {
    /// What a way to put one of a case's settings right depends on.
    pub fn restore(&self, leg: &Leg, state: &Progress, case: &Supposition, origin: &Origin) -> Option<Reads> {
        let (model, right) = (self.model, &leg.witness.last()?.progress);
        origin.known.iter().find(|(flag, span)| flag.stop_owner().is_some() && span.low > 0)?;
        let is_wrong = |flag: &Flag| state.peek(*flag) != right.peek(*flag) && model.is_setting(*flag);
        let wrong: Vec<Flag> = case.keys().copied().filter(is_wrong).collect();
        let level = &model.maps[model.map_number(&state.player.map).filter(|_| !wrong.is_empty())?].level;
        // The sensors follow the case, but a latch that they would trip is a case of its own.
        let (staged, mut start) = (self.stage(state, case, &[]), state.clone());
        level.momentary_flags.iter().for_each(|flag| start.counts.assume(*flag, staged.peek(*flag)));
        let mut scope = Scope { budget: BUDGET, ..scope_of(model, leg, state, case, 0) };
        for &id in wrong.iter().flat_map(|flag| &model.writers[flag]) {
            extend_areas(&mut scope.areas, id.0, model.entity(id).roam().inflate(MARGIN, MARGIN));
        }
        let mut search = Restoration { model, wrong: &wrong, right };
        let path = model.explore(&self.stage(&start, &Supposition::new(), &[]), &scope, &mut search)?;
        let (last, lead_in) = path.split_last()?;
        let (trace, mut sensed) = (Rc::new(RefCell::new(Trace::default())), Vec::new());
        loop {
            let mut traced = start.clone();
            traced.counts.report_to(Some(trace.clone()));
            traced.count(Flag::LANTERN);
            let first = self.stage(&traced, &Supposition::new(), &sensed);
            let before = lead_in.iter().try_fold(first, |now, outcome| model.repeat(&now, &outcome.step))?;
            // Where the beams go after the last turn does not matter.
            let turned = model.turned_by(&model.approach(&before, &last.step)?, &last.step)?;
            trace.borrow_mut().read(turned, Span::just(before.peek(turned)));
            let (reads, known) = (trace.take().reads, sensed.len());
            sensed.extend(reads.iter().map(|(flag, _)| *flag).filter(|flag| level.momentary_flags.contains(flag)));
            if sensed.len() == known {
                return Some(reads);
            }
        }
    }
}

impl Quarry for Restoration<'_> {
    fn is_forbidden(&self, _: &Progress) -> bool {
        false
    }

    fn is_worth_using(&self, _: EntityId, _: &Progress) -> bool {
        false
    }

    fn finish(&mut self, trail: &Trail, state: usize) -> Option<Vec<Move>> {
        let (outcome, parent) = &trail.0[state];
        let turned = self.model.turned_by(trail.progress(*parent), &outcome.step)?;
        let mut changed = outcome.progress.differences(trail.progress(0));
        changed.retain(|flag| self.model.is_setting(*flag));
        let is_right = changed.iter().all(|flag| outcome.progress.peek(*flag) == self.right.peek(*flag));
        (is_right && changed.contains(&turned) && self.wrong.contains(&turned)).then(Vec::new)
    }

    fn wanted_zone(&mut self, _: &Progress, _: usize, _: &OpenGround) -> Option<usize> {
        None
    }
}

impl Model<'_> {
    /// Whether a count goes to and fro, and only when the player uses something.
    fn is_setting(&self, flag: Flag) -> bool {
        let is_only_used = |&(map, index): &EntityId| {
            let mut offers = self.maps[map].roles[index].conduct.poses.iter().filter_map(|case| case.result?.offer);
            offers.all(|offer| offer.how == How::Use)
        };
        self.is_loose(flag)
            && self.is_written_by_effects_alone(flag)
            && self.writers.get(&flag).is_some_and(|writers| writers.iter().all(is_only_used))
    }

    /// The setting that a move turns, if it changes nothing else that can change back.
    fn turned_by(&self, before: &Progress, step: &Move) -> Option<Flag> {
        let (map, &Deed::Use(index)) = (self.map_number(&before.player.map)?, &step.deed) else { return None };
        let (role, flag, blocks) =
            (&self.maps[map].roles[index], self.entity((map, index)).flag, &self.consequences.blocks);
        let loose = |block: usize| blocks[block].writes.iter().map(|(it, _)| *it).filter(|it| self.is_loose(*it));
        let is_plain = |root: usize| {
            let below = self.consequences.reachable(blocks[root].children.iter().copied());
            loose(root).eq([flag]) && below.into_iter().flat_map(loose).next().is_none()
        };
        (!role.footprint.travels && !role.footprint.asks && role.conduct.blocks().all(is_plain)).then_some(flag)
    }
}
