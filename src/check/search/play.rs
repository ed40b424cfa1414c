//! Plays the world from stage to stage: once in full, and again from each fork until the ending is found.

use super::harvest::{Fork, Gain, forks, harvest};
use super::index::Index;
use super::model::Model;
use super::record::{Entry, Record};
use super::state::{Print, State, mix};
use super::steps::Step;
use super::survey::{Lead, Survey, deed_print};
use super::surveyor::{ATTEMPTS, Hunch, Surveyor};
use crate::game::{ENDED, Name};
use rustc_hash::FxHashSet;
use std::collections::{BTreeSet, VecDeque};

#[derive(Clone)]
struct Play {
    state: State,
    steps: Vec<Step>,
    /// A deed that is put off for as long as anything else can be done.
    put_off: Option<Print>,
    /// The first play goes on after the ending, and the others follow it where they can.
    is_first: bool,
    /// The maps on which it has parted from the first play.
    disturbed: BTreeSet<usize>,
    /// The maps of its last gains.
    latest: Vec<usize>,
}

/// Harmless gains, and the stage that they lead to.
type Advance = (Vec<Gain>, Survey);

pub struct Search<'a> {
    pub surveyor: Surveyor<'a>,
    pub ending_reached: bool,
    pub dead_ends: Vec<Vec<Step>>,
    pub quests_done: BTreeSet<Name>,
    plays: VecDeque<Play>,
    record: Record,
    forks_seen: FxHashSet<Print>,
    /// The states of the stages that some play has gone on from.
    visited: FxHashSet<Print>,
    /// Deeds that looked harmless, and from which there was no way back.
    one_way: FxHashSet<Print>,
    is_leaving_behind: bool,
}

impl Play {
    fn new(state: State, is_first: bool) -> Self {
        Self { state, steps: Vec::new(), put_off: None, is_first, disturbed: BTreeSet::new(), latest: Vec::new() }
    }

    /// Starts where the first play, whose steps these are, was about to make a gain.
    fn putting_off(Entry { gain, stage, steps_before }: &Entry, steps: &[Step]) -> Self {
        Self {
            steps: steps[..*steps_before].to_vec(),
            put_off: Some(deed_print(gain.step.map, gain.step.deed)),
            disturbed: [gain.step.map].into(),
            ..Self::new(stage.clone(), false)
        }
    }

    /// Whether the play is over on getting to this state, since an earlier one has gone on from there.
    fn joins(&self, visited: &FxHashSet<Print>, state: Print) -> bool {
        !self.is_first && self.put_off.is_none() && visited.contains(&state)
    }

    fn take(mut self, index: &Index, fork: Fork) -> Self {
        let slots = (0..index.counts.len()).filter(|slot| self.state.count(*slot) != fork.state.count(*slot));
        self.disturbed.extend(slots.flat_map(|slot| &index.counts[slot].settles));
        self.disturbed.extend(fork.steps.last().map(|step| step.map).into_iter().chain([fork.state.map]));
        self.steps.extend(fork.steps);
        Self { state: fork.state, ..self }
    }
}

impl<'a> Search<'a> {
    pub fn run(index: &'a Index, limit: usize) -> Self {
        let mut model = Model::new(index);
        let beginnings = model.beginnings().into_iter().enumerate();
        let mut search = Self {
            plays: beginnings.map(|(number, next)| Play::new(next.state, number == 0)).collect(),
            surveyor: Surveyor::new(model, limit),
            ending_reached: false,
            dead_ends: Vec::new(),
            quests_done: BTreeSet::new(),
            record: Record::default(),
            forks_seen: FxHashSet::default(),
            visited: FxHashSet::default(),
            one_way: FxHashSet::default(),
            is_leaving_behind: false,
        };
        let mut first_steps = Vec::new();
        while let Some(play) = search.plays.pop_front().filter(|_| search.surveyor.budget > 0) {
            if let Some(steps) = search.play(play) {
                search.put_off_what_can_be_missed(&steps);
                first_steps = steps;
            }
        }
        search.leave_gains_behind(&first_steps);
        search
    }

    /// Gives the steps of the first play.
    fn play(&mut self, mut play: Play) -> Option<Vec<Step>> {
        let index = self.surveyor.model.index;
        let mut survey = self.first_look(&play.state, &play);
        while self.surveyor.budget > 0 {
            let has_ended = self.note_achievements(&play.state);
            if survey.has_met || (has_ended && !play.is_first) {
                break;
            }
            let (advance, mut forks) = self.ways_on(&play, &mut survey, has_ended);
            if advance.is_none() && forks.is_empty() && play.put_off.take().is_some() {
                // Whatever was done in its stead may be what spoilt it.
                play.steps.last_mut().into_iter().for_each(|step| step.is_risky = true);
                continue;
            }
            if survey.has_met || (play.put_off.is_none() && self.visited.contains(&play.state.print())) {
                break;
            }
            self.visited.extend(survey.home().filter(|_| play.put_off.is_none()));
            let onward = (advance.is_none() && !forks.is_empty()).then(|| forks.remove(0));
            onward.iter().for_each(|fork| _ = self.note_fork(&play, fork));
            forks.retain(|fork| self.note_fork(&play, fork));
            for fork in forks {
                self.plays.push_back(Play { put_off: None, is_first: false, ..play.clone() }.take(index, fork));
            }
            if let Some((gains, next)) = advance {
                play.latest = gains.iter().map(|gain| gain.step.map).collect();
                let (stage, length) =
                    (std::mem::replace(&mut play.state, next.nodes[0].state.clone()), play.steps.len());
                for gain in gains.into_iter().filter(|gain| gain.is_needed(index)) {
                    play.steps.push(gain.step.clone());
                    if play.is_first {
                        self.record.add(gain, &stage, length);
                    }
                }
                survey = next;
            } else if let Some(fork) = onward {
                if let Some(step) = fork.steps.last().filter(|_| play.is_first) {
                    self.record.add_fork(Gain {
                        step: step.clone(),
                        before: play.state.clone(),
                        after: fork.state.clone(),
                    });
                }
                play = play.take(index, fork);
                survey = self.first_look(&play.state, &play);
            } else {
                self.dead_ends.extend((!has_ended && self.surveyor.budget > 0).then(|| play.steps.clone()));
                break;
            }
        }
        if play.is_first {
            self.record.add_far_side(&play.state);
        }
        play.is_first.then_some(play.steps)
    }

    /// Tells whether a fork is new. One that cuts off places is new again to each play that leaves something there.
    fn note_fork(&mut self, play: &Play, fork: &Fork) -> bool {
        let left = play.put_off.filter(|_| fork.cuts_off && self.is_leaving_behind);
        let is_new = self.forks_seen.insert(left.map_or(fork.print, |deed| mix(fork.print, deed)));
        if is_new && play.is_first && fork.cuts_off {
            self.record.add_far_side(&fork.state);
        }
        is_new
    }

    fn first_look(&mut self, state: &State, play: &Play) -> Survey {
        self.surveyor.first_look(state, |print| play.joins(&self.visited, print))
    }

    /// Looks for gains with ever more care. Nothing is given up on before the puzzles have been tried together.
    fn ways_on(&mut self, play: &Play, survey: &mut Survey, has_ended: bool) -> (Option<Advance>, Vec<Fork>) {
        let mut likely = play.latest.clone();
        likely.retain(|map| *map < self.surveyor.model.maps.len() && self.surveyor.has_unwon(*map));
        likely.extend(self.record.next_map(self.surveyor.model.index, &play.state).filter(|_| !play.is_first));
        let (mut attempts, mut found) = (ATTEMPTS.into_iter(), Vec::<Fork>::new());
        while !survey.has_met {
            if let Some(advance) = self.follow_first_play(play, survey) {
                return (Some(advance), found);
            }
            let advance = self.advance(play, survey);
            let harvested = advance.as_ref().map_or(&play.state, |(_, next)| &next.nodes[0].state);
            let is_one_way = |lead: &Lead| self.one_way.contains(&deed_print(lead.map, lead.deed));
            found.extend(forks(&mut self.surveyor.model, survey, harvested, is_one_way));
            found.retain(|fork| fork.steps.last().map(|step| deed_print(step.map, step.deed)) != play.put_off);
            if advance.is_some() {
                return (advance, found);
            }
            let hunch = Hunch {
                likely: &likely,
                seeks_ending: !has_ended,
                may_wait: !found.is_empty() || play.put_off.is_some(),
            };
            let joins = |print| play.joins(&self.visited, print);
            match attempts.find_map(|attempt| self.surveyor.look_closer(&play.state, attempt, &hunch, joins)) {
                Some(closer) => *survey = closer,
                None => return (None, found),
            }
        }
        (None, Vec::new())
    }

    /// Makes the first play's next gains without solving their puzzles again, on maps that are entered as they were.
    fn follow_first_play(&mut self, play: &Play, survey: &Survey) -> Option<Advance> {
        let entered: BTreeSet<usize> =
            survey.nodes.iter().filter(|_| !play.is_first).map(|node| node.state.map).collect();
        let is_open =
            |step: &Step| entered.contains(&step.map) && play.put_off != Some(deed_print(step.map, step.deed));
        let gains =
            self.record.repeat(&mut self.surveyor.model, &play.state, |map| play.disturbed.contains(&map), is_open);
        let state = self.surveyor.model.restock(&play.state, &gains.last()?.after)?;
        Some((gains, self.first_look(&state, play)))
    }

    /// Collects harmless gains, and surveys the next stage. A gain was harmless only if there is a way back from it.
    fn advance(&mut self, play: &Play, survey: &Survey) -> Option<Advance> {
        let mut most = survey.leads.len();
        while self.surveyor.budget > 0 {
            let is_allowed = |lead: &Lead| {
                let print = deed_print(lead.map, lead.deed);
                !self.one_way.contains(&print) && play.put_off != Some(print)
            };
            let gains = harvest(&mut self.surveyor.model, survey, most, is_allowed);
            let last = &gains.last()?.after;
            let state = self.surveyor.model.restock(&play.state, last).unwrap_or_else(|| last.clone());
            let next = self.first_look(&state, play);
            let Surveyor { model, budget, .. } = &mut self.surveyor;
            let stranded = gains.iter().filter(|_| !next.has_met).filter(|gain| {
                let after = model.restock(&gain.after, &state).filter(|it| it.stock.print == state.stock.print);
                after.is_some_and(|after| !next.way_back(model, &after, budget).has_met)
            });
            let stranded: Vec<Print> = stranded.map(|gain| deed_print(gain.step.map, gain.step.deed)).collect();
            if stranded.is_empty() {
                return Some((gains, next));
            } else if stranded.len() == gains.len() && most > 1 {
                // One of them has cut off the place where the stage began.
                most /= 2;
            } else {
                self.one_way.extend(stranded);
                most = survey.leads.len();
            }
        }
        None
    }

    /// Tells whether the ending has been reached.
    fn note_achievements(&mut self, state: &State) -> bool {
        let Model { index, found, .. } = self.surveyor.model;
        let progress = state.progress(index, 0..index.counts.len(), found);
        let done = index.world.data.quests.iter().filter(|(_, quest)| quest.done.holds(&progress));
        self.quests_done.extend(done.map(|(id, _)| id.clone()));
        self.ending_reached |= progress.is_set(ENDED);
        progress.is_set(ENDED)
    }

    /// Collecting at once hides the gifts that later progress would withdraw, so each of those is left until last.
    fn put_off_what_can_be_missed(&mut self, steps: &[Step]) {
        let missable = self.record.missable(&mut self.surveyor.model).into_iter();
        let plays = missable.map(|entry| Play::putting_off(entry, steps));
        self.plays.extend(plays.filter(|play| play.put_off.is_some_and(|deed| self.forks_seen.insert(deed))));
    }

    /// Does the same with gains whose places are cut off later.
    fn leave_gains_behind(&mut self, steps: &[Step]) {
        self.is_leaving_behind = true;
        while let Some((count, state)) = self.record.far_sides.pop().filter(|_| self.surveyor.budget > 0) {
            let reached = self.surveyor.look_everywhere(&state);
            let left = self.record.left_behind(&mut self.surveyor.model, count, &reached).into_iter();
            let plays = left.map(|entry| Play::putting_off(entry, steps));
            self.plays.extend(plays.filter(|play| play.put_off.is_some_and(|deed| self.forks_seen.insert(!deed))));
            while let Some(play) = self.plays.pop_front().filter(|_| self.surveyor.budget > 0) {
                self.play(play);
            }
        }
    }
}
