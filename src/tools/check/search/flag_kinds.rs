//! Which counts matter to the rules, and how each can change.

use super::consequences::{Consequences, Write};
use crate::world::{Condition, Flag, Span};
use rustc_hash::{FxHashMap, FxHashSet};

/// How far past the largest number that it is compared with a count that goes both ways is followed.
const MARGIN: i32 = 2;

#[derive(Clone, Copy, Default)]
pub struct FlagKind {
    pub is_written: bool,
    /// Something sets it to a value.
    pub is_assigned: bool,
    /// A sensor holds it.
    pub is_momentary: bool,
    /// Something can lower it.
    pub falls: bool,
    /// Something adds to it or takes from it.
    pub is_counter: bool,
    /// Something may do that again and again.
    pub is_unbounded: bool,
    /// It can be other than 0 or 1.
    pub is_wide: bool,
    /// Past this, either way, no comparison or effect can tell one value from the next.
    pub horizon: i32,
    is_in_a_sum: bool,
    subtracts: bool,
}

#[derive(Default)]
pub struct FlagKinds {
    kinds: FxHashMap<Flag, FlagKind>,
    pub relevant: FxHashSet<Flag>,
}

impl FlagKinds {
    /// `momentary` are the flags that sensors hold.
    pub fn of<'a>(
        consequences: &Consequences,
        momentary: impl Iterator<Item = Flag>,
        conditions: impl Iterator<Item = &'a Condition>,
    ) -> Self {
        let mut kinds = Self::default();
        kinds
            .kinds
            .extend(momentary.map(|it| (it, FlagKind { is_momentary: true, falls: true, ..FlagKind::default() })));
        for block in &consequences.blocks {
            block.guards.iter().for_each(|(condition, _)| kinds.note_comparisons(condition));
            for &(flag, write) in &block.writes {
                let kind = kinds.kinds.entry(flag).or_default();
                let (Write::To(size) | Write::Add(size) | Write::Take(size)) = write;
                kind.horizon = kind.horizon.max(size.saturating_abs());
                kind.is_written = true;
                kind.is_assigned |= matches!(write, Write::To(_));
                kind.is_wide |= !matches!(write, Write::To(0 | 1));
                kind.is_counter |= !matches!(write, Write::To(_));
                kind.subtracts |= matches!(write, Write::Take(_) | Write::Add(..0));
            }
        }
        for (number, block) in consequences.blocks.iter().enumerate() {
            for &(flag, write) in &block.writes {
                let kind = kinds.kinds.entry(flag).or_default();
                kind.falls |= match write {
                    Write::To(1) if !kind.is_wide || flag == Flag::LANTERN => false,
                    _ if flag == Flag::LANTERN => true,
                    Write::To(count) => !consequences.is_barred(number, flag, Span::at_least(count.saturating_add(1))),
                    _ => kind.subtracts,
                };
            }
        }
        for (number, block) in consequences.blocks.iter().enumerate() {
            if kinds.run_once_by(consequences, number).is_none() {
                let added = block.writes.iter().filter(|(_, write)| matches!(write, Write::Add(_)));
                added.for_each(|(flag, _)| kinds.kinds.entry(*flag).or_default().is_unbounded = true);
            }
        }
        conditions.for_each(|condition| kinds.note_comparisons(condition));
        kinds
    }

    fn note_comparisons(&mut self, condition: &Condition) {
        for (terms, least) in condition.comparisons() {
            for (flag, _) in terms {
                let kind = self.kinds.entry(*flag).or_default();
                kind.horizon = kind.horizon.max(least.abs().min(1 << 20) as i32);
                kind.is_in_a_sum |= terms.len() > 1;
            }
        }
    }

    pub fn of_flag(&self, flag: Flag) -> FlagKind {
        self.kinds.get(&flag).copied().unwrap_or_default()
    }

    /// Whether having reached a value is a gain that nothing takes away.
    pub fn is_lasting(&self, flag: Flag) -> bool {
        let kind = self.of_flag(flag);
        !kind.falls && !kind.is_counter
    }

    /// The lasting flag that a block sets, and that then keeps it from being run again.
    pub fn run_once_by(&self, consequences: &Consequences, block: usize) -> Option<Flag> {
        let set = consequences.blocks[block].writes.iter().filter(|(_, write)| *write == Write::To(1));
        set.map(|(flag, _)| *flag).find(|flag| {
            *flag != Flag::LANTERN && self.is_lasting(*flag) && consequences.is_barred(block, *flag, Span::at_least(1))
        })
    }

    /// The value that stands for this one in a search. A count that only grows is the same once past its horizon.
    pub fn standing_in(&self, flag: Flag, count: i32) -> i32 {
        let kind = self.of_flag(flag);
        if kind.subtracts || kind.is_in_a_sum {
            count
        } else {
            count.min(if kind.is_unbounded { kind.horizon.max(1) } else { i32::MAX })
        }
    }

    /// Whether a count has gone so far that a search would never end if it went on following it.
    pub fn is_astray(&self, flag: Flag, count: i32) -> bool {
        let kind = self.of_flag(flag);
        kind.is_unbounded && count.saturating_abs() > kind.horizon.saturating_mul(2).saturating_add(MARGIN)
    }
}
