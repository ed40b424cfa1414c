//! Plays the world greedily, nearest gain first. Whatever it gets to is proved reachable, by the route that it took.

use super::explorer::{Trail, has_gain};
use super::leaps::Planning;
use super::model::{EntityId, Model};
use super::moves::Outcome;
use super::overestimate::{Gain, Overestimate};
use super::puzzle_tries::{Failure, QUICK, Try};
use super::sightings::Aim;
use super::stroll::Stroll;
use crate::rules::{Lantern, Progress};
use crate::world::Flag;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::VecDeque;

pub struct Playthrough<'a> {
    pub(super) model: &'a Model<'a>,
    sweep: &'a Overestimate<'a>,
    start: Progress,
    pub route: Vec<Outcome>,
    pub forbidden: Vec<Gain>,
    /// Once this is met, it is over.
    pub stops_at: Option<Aim>,
    /// The first route to the ending that was seen, even if that was forbidden.
    pub ending: Option<Vec<Outcome>>,
    pub(super) trodden: FxHashSet<(usize, usize)>,
    pub(super) failures: FxHashMap<Try, Vec<Failure>>,
    /// How often each try has come up since it last came to anything.
    pub(super) fruitless: FxHashMap<Try, u32>,
}

impl<'a> Playthrough<'a> {
    pub fn new(model: &'a Model<'a>, sweep: &'a Overestimate<'a>, start: &Progress, route: Vec<Outcome>) -> Self {
        let (trodden, failures) = (FxHashSet::default(), FxHashMap::default());
        Self {
            model,
            sweep,
            start: start.clone(),
            route,
            forbidden: Vec::new(),
            stops_at: None,
            ending: None,
            trodden,
            failures,
            fruitless: FxHashMap::default(),
        }
    }

    pub fn now(&self) -> &Progress {
        self.route.last().map_or(&self.start, |last| &last.progress)
    }

    /// Makes every gain that comes easily, and then tries hard while any of the `aims` is unmet and may be possible.
    pub fn play(&mut self, aims: &dyn Fn(&Self) -> Vec<Aim>) {
        let mut gains_since_forgetting = 0;
        // Puffs clear most walls, and a route that skips puzzles by them is the hardest to prove.
        let mut may_puff = false;
        while !self.is_over() {
            let mut stroll = Stroll::from(self.now(), Planning::Rough);
            // A way to the ending is easier to prove without voyages and long glides, so they wait.
            stroll.voyages = self.ending.is_none().then(VecDeque::new);
            let mut path = self.stroll(&mut stroll);
            if path.is_none() {
                let possible = self.sweep.sweep(self.now(), &self.forbidden);
                let mut aims = aims(self);
                aims.retain(|aim| aim.is_possible(self.model, self.sweep, &possible));
                if aims.is_empty() {
                    return;
                }
                let [mut nearest, mut near] = self.encounters_near(&stroll, &aims);
                path = self.try_hopefully(&stroll.trail, &nearest);
                if path.is_none() && self.ending.is_none() {
                    path = self.try_hopefully(&stroll.trail, &near);
                }
                if let Some(voyages) = stroll.voyages.take().filter(|it| path.is_none() && !it.is_empty()) {
                    stroll.last_resorts = voyages;
                    path = self.stroll(&mut stroll);
                    [nearest, near] = self.encounters_near(&stroll, &aims);
                }
                if path.is_none() && self.model.maps.iter().any(|map| map.has_leaps) {
                    self.sketch_glides(&stroll, may_puff);
                    stroll = Stroll::from(self.now(), Planning::Exact);
                    path = self.stroll(&mut stroll);
                    [nearest, near] = self.encounters_near(&stroll, &aims);
                }
                // The ending alone says little about which puzzle stands in its way.
                let any = &stroll.puzzles[..if aims == [Aim::Ending] { stroll.puzzles.len() } else { 0 }];
                let mut tries =
                    [(&nearest[..], 0..2), (&near, 0..2), (any, 0..2), (&nearest, 2..5), (&near, 2..4)].into_iter();
                path = path.or_else(|| tries.find_map(|(them, efforts)| self.try_harder(&stroll.trail, them, efforts)));
                // Ground that lies beyond a puzzle may be worth another visit, now that more has been gained.
                if path.is_none() && std::mem::take(&mut gains_since_forgetting) > 0 {
                    self.trodden.clear();
                    self.failures.retain(|(.., effort, _), _| *effort >= QUICK.len());
                    continue;
                }
                path = path
                    .or_else(|| self.try_harder(&stroll.trail, &near, 4..5))
                    .or_else(|| self.try_harder(&stroll.trail, &stroll.puzzles, 0..2))
                    .or_else(|| self.try_harder(&stroll.trail, stroll.puzzles.get(..1)?, 5..6));
                let has_puffs = || self.model.world.data.puffs(|item| self.now().peek(item)).0 > 0;
                if path.is_none() && has_puffs() && !std::mem::replace(&mut may_puff, true) {
                    continue;
                }
            }
            let Some(mut path) = path else { return };
            gains_since_forgetting += path.last().map_or(0, |last| self.model.gains(self.now(), &last.progress).len());
            path.last_mut().into_iter().for_each(|last| last.progress.counts.compact());
            self.route.extend(path);
        }
    }

    fn is_over(&self) -> bool {
        let has_done_all = || self.ending.is_some() && self.model.seen.unmet.borrow().is_empty();
        self.stops_at.as_ref().map_or_else(has_done_all, |aim| !self.model.is_unmet(aim))
    }

    pub(super) fn is_forbidden(&self, progress: &Progress) -> bool {
        self.forbidden.iter().any(|gain| has_gain(progress, *gain))
    }

    pub(super) fn note_ending(&mut self, lead_in: &[Outcome], trail: &Trail, state: usize) {
        if self.ending.is_none() && trail.progress(state).peek(Flag::ENDED) > 0 {
            self.ending = Some([&self.route, lead_in, &trail.path_to(state)].concat());
        }
    }
}

impl Model<'_> {
    pub fn gains(&self, before: &Progress, after: &Progress) -> Vec<Gain> {
        let mut flags = after.differences(before);
        flags.retain(|flag| {
            *flag != Flag::LANTERN && self.flags.is_lasting(*flag) && after.peek(*flag) > before.peek(*flag)
        });
        let is_found = before.lantern == Lantern::Unfound && after.lantern != Lantern::Unfound;
        let lantern = (is_found && self.flags.is_lasting(Flag::LANTERN)).then_some((Flag::LANTERN, 1));
        flags.into_iter().map(|flag| (flag, after.peek(flag))).chain(lantern).collect()
    }

    /// Whether using an entity may lead elsewhere, or to a gain that has yet to be made.
    pub fn may_lead_on(&self, (map, index): EntityId, progress: &Progress) -> bool {
        let role = &self.maps[map].roles[index];
        let is_open = |flag: &Flag| match self.flags.of_flag(*flag) {
            _ if *flag == Flag::LANTERN => !progress.carries_lantern(),
            kind => {
                self.flags.is_lasting(*flag)
                    && self.flags.relevant.contains(flag)
                    && (kind.is_wide || progress.peek(*flag) < 1)
            }
        };
        role.matters.get() && (role.footprint.travels || role.footprint.writes.iter().any(is_open))
    }
}
