//! Records what a run of the rules depended on, so that one run can stand for all that would go the same way.

use super::Flag;
use rustc_hash::FxHashMap;

/// The whole numbers from `low` to `high`. The ends of `i32` stand for no bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    pub low: i32,
    pub high: i32,
}

impl Span {
    pub const ALL: Self = Self { low: i32::MIN, high: i32::MAX };

    pub fn just(value: i32) -> Self {
        Self { low: value, high: value }
    }

    pub fn at_least(low: i32) -> Self {
        Self { low, ..Self::ALL }
    }

    pub fn at_most(high: i32) -> Self {
        Self { high, ..Self::ALL }
    }

    pub fn is_empty(self) -> bool {
        self.low > self.high
    }

    pub fn contains(self, value: i32) -> bool {
        (self.low..=self.high).contains(&value)
    }

    pub fn within(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    pub fn shifted(self, by: i32) -> Self {
        let shift = |end: i32| if end == i32::MIN || end == i32::MAX { end } else { end.saturating_add(by) };
        Self { low: shift(self.low), high: shift(self.high) }
    }

    /// Its value that is nearest to this one.
    pub fn nearest(self, value: i32) -> i32 {
        value.max(self.low).min(self.high)
    }
}

/// What has become of a count since the trace began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Change {
    To(i32),
    By(i32),
}

#[derive(Clone, Debug, Default)]
pub struct Trace {
    /// In the order of first reading: the values at the start for which every test would have come out the same.
    pub reads: Vec<(Flag, Span)>,
    pub changes: FxHashMap<Flag, Change>,
    /// For each time that the player has left a map, the trace until then.
    pub departures: Vec<Trace>,
    places_in_reads: FxHashMap<Flag, usize>,
}

impl Trace {
    /// The count was found to lie in this span.
    pub fn read(&mut self, flag: Flag, span: Span) {
        let at_start = match self.changes.get(&flag) {
            Some(Change::To(_)) => return,
            Some(Change::By(amount)) => span.shifted(amount.saturating_neg()),
            None => span,
        };
        self.read_at_start(flag, at_start);
    }

    pub fn read_at_start(&mut self, flag: Flag, at_start: Span) {
        let place = *self.places_in_reads.entry(flag).or_insert(self.reads.len());
        match self.reads.get_mut(place) {
            Some((_, known)) => *known = known.within(at_start),
            None => self.reads.push((flag, at_start)),
        }
    }

    /// Whether it has set a count to at least this.
    pub fn has_set(&self, flag: Flag, least: i32) -> bool {
        matches!(self.changes.get(&flag), Some(Change::To(count)) if *count >= least)
    }

    pub(super) fn mark_departure(&mut self) {
        self.departures.push(Self { reads: self.reads.clone(), changes: self.changes.clone(), ..Self::default() });
    }

    pub(super) fn change(&mut self, flag: Flag, change: Change) {
        let so_far = self.changes.entry(flag).or_insert(Change::By(0));
        *so_far = match (*so_far, change) {
            (_, Change::To(_)) => change,
            (Change::To(value), Change::By(amount)) => Change::To(value.saturating_add(amount)),
            (Change::By(sum), Change::By(amount)) => Change::By(sum.saturating_add(amount)),
        };
    }
}
