//! All the values that a few counts can have together, whatever the others do. Two lamps whose reward comes with the
//! last of them are never both lit without it, and three wheels that turn one another reach only some of their settings.

use super::case_split::Reads;
use super::consequences::{EffectBlock, Write};
use super::model::Model;
use super::overestimate::{Overestimate, Possible};
use crate::rules::Progress;
use crate::world::{Condition, Flag, How, Span};
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashSet};
use std::collections::BTreeSet;

const MOST_FLAGS: usize = 12;
const MOST_SETTINGS: usize = 1024;
/// How often the counts that go with those taken so far are taken too.
const WIDENINGS: usize = 3;

/// A value for each flag.
type Setting = Vec<i32>;

pub struct CountProjection {
    flags: Vec<Flag>,
    settings: IndexSet<Setting, FxBuildHasher>,
}

/// Runs effects on some counts alone. A test of any other count may come out either way.
struct Runner<'a> {
    model: &'a Model<'a>,
    possible: &'a Possible,
    flags: &'a [Flag],
    /// The blocks that a deed may start with. One that is set off by touch has its object's flag.
    roots: Vec<(usize, Option<Flag>)>,
    /// Those that write one of the flags, or lead to one that does.
    writing: FxHashSet<usize>,
    running: Vec<usize>,
}

impl CountProjection {
    /// On ever more of the counts that are written with one, or tested on the way to its being written.
    pub fn around(model: &Model, sweep: &Overestimate, possible: &Possible, start: &Progress, seed: Flag) -> Vec<Self> {
        let varies = |flag: &Flag| possible.span(*flag).low < possible.span(*flag).high;
        let can_follow = |flag: &Flag| model.is_written_by_effects_alone(*flag) && varies(flag);
        let (mut flags, mut projections) = (Vec::from_iter(Some(seed).filter(can_follow)), Vec::new());
        for _ in 0..WIDENINGS {
            let writing = Runner::new(model, possible, &flags).writing;
            let blocks = || writing.iter().map(|block| &model.consequences.blocks[*block]);
            let with = |more: &mut dyn Iterator<Item = Flag>| -> Vec<Flag> {
                more.filter(can_follow).chain(flags.iter().copied()).collect::<BTreeSet<_>>().into_iter().collect()
            };
            let written = || blocks().flat_map(|block| &block.writes).map(|(flag, _)| *flag);
            let tested = blocks().flat_map(|block| &block.guards).flat_map(|(test, _)| test.flags());
            let wider = [with(&mut written().chain(tested)), with(&mut written())];
            let Some(wider) = wider.into_iter().find(|it| (flags.len() + 1..=MOST_FLAGS).contains(&it.len())) else {
                break;
            };
            flags = wider;
            projections.extend(Self::on(model, sweep, possible, start, &flags));
        }
        projections
    }

    fn on(model: &Model, sweep: &Overestimate, possible: &Possible, start: &Progress, flags: &[Flag]) -> Option<Self> {
        let is_sensed = |flag: Flag| sweep.writers(possible, flag).any(|node| node >= model.consequences.blocks.len());
        let latches: Vec<usize> = (0..flags.len()).filter(|place| is_sensed(flags[*place])).collect();
        let mut runner = Runner::new(model, possible, flags);
        let mut settings: IndexSet<Setting, _> =
            [flags.iter().map(|it| start.peek(*it)).collect()].into_iter().collect();
        let (mut next, mut roots) = (0, runner.roots.len());
        while let Some(setting) = settings.get_index(next).cloned() {
            for (root, touched) in runner.roots.clone() {
                // A touch may come in the middle of another's effects, where the counts are not yet as they end up.
                let is_tested = |test: &Condition| touched.is_none_or(|own| test.flags() == [own]);
                let mut tests = model.consequences.blocks[root].guards.iter().filter(|(test, _)| is_tested(test));
                if tests.all(|(test, wanted)| runner.may_be(test, *wanted, &setting)) {
                    settings.extend(runner.run(root, &setting));
                }
            }
            for &place in &latches {
                let mut latched = setting.clone();
                latched[place] = latched[place].max(1);
                settings.insert(latched);
            }
            (settings.len() <= MOST_SETTINGS).then_some(())?;
            (next, roots) = (if runner.roots.len() > roots { 0 } else { next + 1 }, runner.roots.len());
        }
        Some(Self { flags: flags.to_vec(), settings })
    }

    /// As few of the state's counts as show that it never comes about.
    pub fn rules_out(&self, state: &Progress) -> Option<Reads> {
        let values: Setting = self.flags.iter().map(|flag| state.peek(*flag)).collect();
        (!self.settings.contains(&values)).then_some(())?;
        let mut kept: Vec<usize> = (0..values.len()).collect();
        for place in 0..values.len() {
            let fits = |setting: &Setting| kept.iter().all(|it| *it == place || setting[*it] == values[*it]);
            if !self.settings.iter().any(fits) {
                kept.retain(|it| *it != place);
            }
        }
        Some(kept.into_iter().map(|place| (self.flags[place], Span::just(values[place]))).collect())
    }
}

impl<'a> Runner<'a> {
    fn new(model: &'a Model<'a>, possible: &'a Possible, flags: &'a [Flag]) -> Self {
        let writers: BTreeSet<_> = flags.iter().filter_map(|flag| model.writers.get(flag)).flatten().collect();
        let mut roots = Vec::new();
        for &id @ (map, index) in writers {
            let (entity, conduct) = (model.entity(id), &model.maps[map].roles[index].conduct);
            let mut offers = conduct.poses.iter().filter_map(|case| case.result?.offer);
            let touched = offers.any(|offer| offer.how != How::Use && offer.how != How::Near).then_some(entity.flag);
            roots.extend(conduct.uses.iter().map(|(_, block)| (*block, touched)));
            roots.extend(conduct.reaction.map(|block| (block, None)));
        }
        let mut blocks = model.consequences.reachable(roots.iter().map(|(root, _)| *root));
        blocks.retain(|block| possible.has(*block));
        let mut writing = FxHashSet::default();
        loop {
            let known = writing.len();
            for &number in blocks.iter().rev() {
                let EffectBlock { writes, children, .. } = &model.consequences.blocks[number];
                if writes.iter().any(|(it, _)| flags.contains(it)) || children.iter().any(|it| writing.contains(it)) {
                    writing.insert(number);
                }
            }
            if writing.len() == known {
                roots.retain(|(root, _)| writing.contains(root));
                return Self { model, possible, flags, roots, writing, running: Vec::new() };
            }
        }
    }

    fn may_be(&self, test: &Condition, wanted: bool, setting: &Setting) -> bool {
        let own = |flag: Flag| self.flags.iter().position(|it| *it == flag).map(|place| Span::just(setting[place]));
        test.may_be(wanted, &|flag| own(flag).unwrap_or_else(|| self.possible.span(flag)))
    }

    fn run(&mut self, number: usize, before: &Setting) -> BTreeSet<Setting> {
        let (model, mut settings) = (self.model, BTreeSet::from([before.clone()]));
        if !self.writing.contains(&number) {
            return settings;
        }
        // A conversation that comes round again is taken as one that can begin at any time.
        if self.running.contains(&number) {
            self.roots.extend((!self.roots.contains(&(number, None))).then_some((number, None)));
            return settings;
        }
        self.running.push(number);
        let (block, mut written, mut is_optional) = (&model.consequences.blocks[number], 0, false);
        let mut forked = BTreeSet::new();
        for (&child, &writes) in block.children.iter().zip(&block.writes_before_child) {
            settings = self.written(settings, &block.writes[std::mem::replace(&mut written, writes)..writes]);
            let EffectBlock { guards, answer, .. } = &model.consequences.blocks[child];
            is_optional |= answer.is_some();
            let mut after = BTreeSet::new();
            for setting in &settings {
                if self.possible.has(child) && guards.iter().all(|(test, wanted)| self.may_be(test, *wanted, setting)) {
                    if block.forks { &mut forked } else { &mut after }.extend(self.run(child, setting));
                }
                if block.forks || is_optional || guards.iter().any(|(test, it)| self.may_be(test, !it, setting)) {
                    after.insert(setting.clone());
                }
            }
            settings = after;
        }
        self.running.pop();
        if block.forks { forked } else { self.written(settings, &block.writes[written..]) }
    }

    fn written(&self, settings: BTreeSet<Setting>, writes: &[(Flag, Write)]) -> BTreeSet<Setting> {
        let apply = |mut setting: Setting| {
            for (flag, write) in writes {
                let Some(place) = self.flags.iter().position(|it| it == flag) else { continue };
                setting[place] = match *write {
                    Write::To(count) => count,
                    Write::Add(amount) => setting[place].saturating_add(amount),
                    Write::Take(amount) => setting[place].saturating_sub(amount).max(0),
                };
                self.possible.span(*flag).contains(setting[place]).then_some(())?;
            }
            Some(setting)
        };
        settings.into_iter().filter_map(apply).collect()
    }
}
