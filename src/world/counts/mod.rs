//! Flags, items and pages: names that hold a whole number, 0 at first.

mod flag;
mod trace;

pub use flag::Flag;
pub use trace::{Change, Span, Trace};

use std::cell::RefCell;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

/// How many counts may differ from the shared ones before a copy is worth its cost.
const MOST_OVERRIDES: usize = 96;

/// Cloning costs only as much as has changed since `compact`, so a search can keep millions.
#[derive(Clone, Default)]
pub struct Counts {
    shared: Rc<Vec<i32>>,
    /// Sorted, and never equal to the shared value.
    overrides: Vec<(Flag, i32)>,
    fingerprint: u64,
    /// What has been assigned since `take_written`, changed or not.
    written: Vec<Flag>,
    trace: Option<Rc<RefCell<Trace>>>,
}

/// SplitMix64's finaliser. A sum of these tells states apart.
fn scramble(flag: Flag, count: i32) -> u64 {
    let mut bits = ((flag.index() as u64) << 32 | u64::from(count as u32)).wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

impl Counts {
    /// For showing. A rule asks `count` or `is_set`, which a trace hears of.
    #[inline]
    pub fn peek(&self, flag: Flag) -> i32 {
        match self.overrides.binary_search_by_key(&flag, |(own, _)| *own) {
            Ok(place) => self.overrides[place].1,
            Err(_) => self.shared_count(flag),
        }
    }

    #[inline]
    fn shared_count(&self, flag: Flag) -> i32 {
        self.shared.get(flag.index()).copied().unwrap_or(0)
    }

    pub fn count(&self, flag: impl Into<Flag>) -> i32 {
        let flag = flag.into();
        let count = self.peek(flag);
        self.rely_on(flag, Span::just(count));
        count
    }

    #[inline]
    pub fn is_at_least(&self, flag: Flag, least: i32) -> bool {
        let holds = self.peek(flag) >= least;
        self.rely_on(flag, if holds { Span::at_least(least) } else { Span::at_most(least - 1) });
        holds
    }

    #[inline]
    pub fn is_set(&self, flag: impl Into<Flag>) -> bool {
        self.is_at_least(flag.into(), 1)
    }

    /// Whether a sum of counts, each times a factor, reaches a number.
    pub fn sum_is_at_least(&self, terms: &[(Flag, i32)], least: i64) -> bool {
        let sum: i64 = terms.iter().map(|(flag, factor)| i64::from(self.peek(*flag)) * i64::from(*factor)).sum();
        let holds = sum >= least;
        if self.trace.is_some() {
            // The answer stands while each count moves only the way that suits it. A lone one also has the slack.
            let slack = if terms.len() > 1 { 0 } else { (sum - least + i64::from(!holds)).abs().min(1 << 30) as i32 };
            for &(flag, factor) in terms {
                let count = self.peek(flag);
                let [low, high] = [count.saturating_sub(slack), count.saturating_add(slack)];
                self.rely_on(flag, if (factor > 0) == holds { Span::at_least(low) } else { Span::at_most(high) });
            }
        }
        holds
    }

    pub fn carries_lantern(&self) -> bool {
        self.is_set(Flag::LANTERN)
    }

    /// Tells the trace that the outcome is the same wherever in this span the count lies.
    #[inline]
    pub fn rely_on(&self, flag: Flag, span: Span) {
        if let Some(trace) = &self.trace {
            trace.borrow_mut().read(flag, span);
        }
    }

    pub fn set(&mut self, flag: impl Into<Flag>, count: i32) {
        let flag = flag.into();
        let count = if flag == Flag::LANTERN { count.clamp(0, 1) } else { count };
        self.trace.iter().for_each(|trace| trace.borrow_mut().change(flag, Change::To(count)));
        self.written.push(flag);
        self.assume(flag, count);
    }

    pub fn add(&mut self, flag: Flag, amount: i32) {
        match flag {
            Flag::LANTERN if amount > 0 => self.set(flag, 1),
            Flag::LANTERN => self.set(flag, self.count(flag).saturating_add(amount)),
            _ => {
                self.trace.iter().for_each(|trace| trace.borrow_mut().change(flag, Change::By(amount)));
                self.written.push(flag);
                self.assume(flag, self.peek(flag).saturating_add(amount));
            }
        }
    }

    /// Subtracts, down to 0.
    pub fn take(&mut self, flag: Flag, amount: i32) {
        if self.is_at_least(flag, amount) { self.add(flag, -amount) } else { self.set(flag, 0) }
    }

    pub fn toggle(&mut self, flag: Flag) {
        self.set(flag, (!self.is_set(flag)).into());
    }

    /// Changes a count from outside the rules: nothing follows from it, and no trace hears of it.
    pub fn assume(&mut self, flag: Flag, count: i32) {
        let change = scramble(flag, count).wrapping_sub(scramble(flag, self.peek(flag)));
        self.fingerprint = self.fingerprint.wrapping_add(change);
        match (self.overrides.binary_search_by_key(&flag, |(own, _)| *own), count == self.shared_count(flag)) {
            (Ok(place), true) => drop(self.overrides.remove(place)),
            (Ok(place), false) => self.overrides[place].1 = count,
            (Err(place), false) => self.overrides.insert(place, (flag, count)),
            (Err(_), true) => {}
        }
        if self.overrides.len() > MOST_OVERRIDES {
            self.compact();
        }
    }

    /// Makes the next clones cheap, if they have grown dear.
    pub fn compact(&mut self) {
        if self.overrides.len() > MOST_OVERRIDES / 8 {
            let shared = Rc::make_mut(&mut self.shared);
            for (flag, count) in self.overrides.drain(..) {
                shared.resize(shared.len().max(flag.index() + 1), 0);
                shared[flag.index()] = count;
            }
        }
    }

    /// Has the rules look again at all that reads a count, as if it had been assigned.
    pub fn disturb(&mut self, flag: Flag) {
        self.written.push(flag);
    }

    /// Tells the trace that the player is about to enter another map.
    pub fn mark_departure(&self) {
        self.trace.iter().for_each(|trace| trace.borrow_mut().mark_departure());
    }

    pub fn take_written(&mut self) -> Vec<Flag> {
        std::mem::take(&mut self.written)
    }

    /// From now on these counts and their clones report to a trace, or to none.
    pub fn report_to(&mut self, trace: Option<Rc<RefCell<Trace>>>) {
        self.trace = trace;
    }

    /// Equal for equal counts, and otherwise by a chance of one in 2^64.
    pub fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    /// The counts that differ from another's, in order.
    pub fn differences(&self, other: &Self) -> Vec<Flag> {
        let mut flags: Vec<Flag> = self.overrides.iter().chain(&other.overrides).map(|(flag, _)| *flag).collect();
        if !Rc::ptr_eq(&self.shared, &other.shared) {
            let all = (0..self.shared.len().max(other.shared.len())).map(Flag::from_index);
            flags.extend(all.filter(|flag| self.shared_count(*flag) != other.shared_count(*flag)));
        }
        flags.retain(|flag| self.peek(*flag) != other.peek(*flag));
        flags.sort();
        flags.dedup();
        flags
    }

    /// All that are not 0.
    pub fn iter(&self) -> impl Iterator<Item = (Flag, i32)> {
        self.differences(&Self::default()).into_iter().map(|flag| (flag, self.peek(flag)))
    }
}

impl PartialEq for Counts {
    fn eq(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint && self.differences(other).is_empty()
    }
}

impl Eq for Counts {}

impl Hash for Counts {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.fingerprint.hash(state);
    }
}

impl fmt::Debug for Counts {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_map().entries(self.iter()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_are_equal_however_they_came_about() {
        let flags: Vec<Flag> = (0..300).map(|number| format!("n{number}").as_str().into()).collect();
        let (mut forwards, mut backwards) = (Counts::default(), Counts::default());
        flags.iter().for_each(|flag| forwards.set(*flag, 2));
        let early = forwards.clone();
        flags.iter().rev().chain(&flags).for_each(|flag| backwards.add(*flag, 1));
        assert_eq!(forwards, backwards);
        forwards.take(flags[7], 5);
        assert_eq!((forwards.differences(&backwards), early.count(flags[7])), (vec![flags[7]], 2));
    }

    #[test]
    fn a_trace_gives_the_values_at_the_start_for_which_the_run_is_the_same() {
        let (key, seen, trace) = (Flag::from("key"), Flag::from("seen"), Rc::new(RefCell::default()));
        let mut counts = Counts::default();
        counts.assume(key, 5);
        counts.report_to(Some(Rc::clone(&trace)));
        counts.take(key, 2);
        counts.set(seen, 1);
        assert!(counts.is_set(key) && counts.is_set(seen) && !counts.is_at_least(key, 9));
        let trace: Trace = trace.take();
        assert_eq!(trace.reads, [(key, Span { low: 3, high: 10 })]);
        assert_eq!((trace.changes[&key], trace.changes[&seen]), (Change::By(-2), Change::To(1)));
    }
}
