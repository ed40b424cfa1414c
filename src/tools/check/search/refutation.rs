//! Shows that a supposed case never comes about. Each proof gives the counts that it rests on.

use super::case_split::{Leg, Origin, Reads, Supposition};
use super::guarantee::Guarantee;
use super::overestimate::{Gain, Possible};
use super::projection::CountProjection;
use crate::rules::Progress;
use crate::world::{Flag, Span, Trace};
use std::cell::RefCell;
use std::rc::Rc;

impl Guarantee<'_> {
    /// The reads that show a state not to be one in which a player can be left standing.
    pub fn refute_cheaply(
        &mut self,
        leg: &Leg,
        state: &Progress,
        case: &Supposition,
        possible: &Possible,
    ) -> Option<Reads> {
        let own = &self.model.maps[self.model.map_number(&state.player.map)?];
        let (trace, mut traced) = (Rc::new(RefCell::new(Trace::default())), state.clone());
        traced.counts.report_to(Some(trace.clone()));
        for index in case.keys().flat_map(|flag| own.level.wiring().reacting_to(*flag)) {
            let is_due = own.level.entities[index].is_due(&traced);
            let reads = trace.take().reads;
            if is_due && reads.iter().all(|(flag, _)| !own.level.momentary_flags.contains(flag)) {
                return Some(reads);
            }
        }
        self.refute_by_ledger(leg, state, case, possible).or_else(|| self.refute_by_projection(state, case))
    }

    fn refute_by_ledger(
        &mut self,
        leg: &Leg,
        state: &Progress,
        case: &Supposition,
        possible: &Possible,
    ) -> Option<Reads> {
        let (sweep, model) = (self.sweep, self.model);
        case.keys().filter(|flag| model.flags.of_flag(**flag).is_counter).find_map(|&counter| {
            let is_set = |flag: Flag| state.peek(flag) > 0;
            let least = sweep.least(possible, counter, is_set).filter(|least| state.peek(counter) < *least)?;
            let mut reads = vec![(counter, Span::at_most(least - 1))];
            sweep.least(possible, counter, |flag| {
                reads.extend(
                    (is_set(flag) && !self.may_assume((flag, 1), leg.begin)).then_some((flag, Span::at_least(1))),
                );
                is_set(flag)
            });
            Some(reads)
        })
    }

    /// Sweeps for what is possible without the gains that a case lacks, and without these others.
    pub fn refute(
        &mut self,
        leg: &Leg,
        state: &Progress,
        case: &Supposition,
        origin: &Origin,
        unmade: &[Gain],
    ) -> Option<Reads> {
        let all = self.possible(&[]);
        let lacked =
            case.iter().filter(|(flag, span)| self.model.flags.is_lasting(**flag) && span.high < all.span(**flag).high);
        let forbidden: Vec<Gain> =
            lacked.map(|(flag, span)| (*flag, span.high + 1)).chain(unmade.iter().copied()).collect();
        let possible = self.possible(&forbidden);
        let outside = |flag: Flag| match (state.peek(flag), possible.span(flag)) {
            (count, span) if count > span.high => Some(vec![(flag, Span::at_least(span.high + 1))]),
            (count, span) if count < span.low => Some(vec![(flag, Span::at_most(span.low - 1))]),
            _ => None,
        };
        let map = self.model.map_number(&origin.place.map)?;
        let is_nowhere = !origin.is_home
            && self.model.maps[map]
                .zone_near(origin.place.position)
                .is_some_and(|it| !possible.has(self.sweep.zone(map, it)));
        let reads = is_nowhere.then(Vec::new).or_else(|| case.keys().find_map(|flag| outside(*flag)));
        let reads = reads.or_else(|| self.refute_by_ledger(leg, state, case, &possible));
        let reads = reads.or_else(|| {
            state
                .iter()
                .filter(|(flag, _)| self.model.flags.relevant.contains(flag))
                .find_map(|(flag, _)| outside(flag))
        })?;
        Some(unmade.iter().map(|(flag, least)| (*flag, Span::at_most(least - 1))).chain(reads).collect())
    }

    /// Finds a few counts that never have, together, the values that they have in the state.
    fn refute_by_projection(&mut self, state: &Progress, case: &Supposition) -> Option<Reads> {
        let (model, sweep, start, possible) = (self.model, self.sweep, self.start, self.possible(&[]));
        case.keys().find_map(|&flag| {
            let around = || CountProjection::around(model, sweep, &possible, start, flag);
            self.projections.entry(flag).or_insert_with(around).iter().find_map(|it| it.rules_out(state))
        })
    }
}
