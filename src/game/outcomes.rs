//! What an act leads to, worked out without ticks, for a search of the states that a world can be in.

use super::script::{Cue, Script};
use super::{Hero, How, Lantern, Level, Name, Progress, World};
use crate::geometry::WorldPoint;
use rustc_hash::FxHashSet;
use std::rc::Rc;

/// A dialogue that goes on changing counts is followed through this many questions.
const MOST_QUESTIONS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    /// Whatever the entity with this index offers.
    Use(usize),
    SetLantern(WorldPoint),
    TakeLantern,
    /// Only fetches the lantern. Where the player then is, is for the caller to say.
    Recall,
    Arrive,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// Settled, with the player standing on nothing.
    pub progress: Progress,
    pub travel: Option<(Name, WorldPoint)>,
    pub ended: bool,
    /// What the player answered on the way.
    pub choices: Vec<String>,
}

#[derive(Clone)]
struct Branch {
    outcome: Outcome,
    script: Script,
    level: Rc<Level>,
    hero: Hero,
}

/// One outcome for each way through the dialogue that the act starts. A refused act has none.
pub fn outcomes(world: &World, level: &Rc<Level>, progress: &Progress, act: Act) -> Vec<Outcome> {
    let outcome = Outcome { progress: progress.clone(), travel: None, ended: false, choices: Vec::new() };
    let mut first = Branch { outcome, script: Script::default(), level: level.clone(), hero: Hero::Away };
    if !first.begin(world, act) {
        return Vec::new();
    }
    let (mut branches, mut asked, mut outcomes) = (vec![first], FxHashSet::default(), Vec::<Outcome>::new());
    while let Some(mut branch) = branches.pop() {
        let Some(choices) = branch.run(world) else {
            let same =
                |other: &Outcome| other.progress == branch.outcome.progress && other.travel == branch.outcome.travel;
            if !outcomes.iter().any(same) {
                outcomes.push(branch.outcome);
            }
            continue;
        };
        let state = (branch.script.question().cloned(), branch.outcome.progress.clone());
        if asked.len() < MOST_QUESTIONS && asked.insert(state) {
            for (index, choice) in choices.into_iter().enumerate().rev() {
                let mut chosen = branch.clone();
                chosen.script.choose(index, &world.data, &mut chosen.outcome.progress);
                chosen.outcome.choices.push(choice);
                branches.push(chosen);
            }
        }
    }
    outcomes
}

impl Branch {
    /// Tells whether the act is possible.
    fn begin(&mut self, world: &World, act: Act) -> bool {
        let (level, progress) = (&self.level, &mut self.outcome.progress);
        match act {
            Act::Use(entity) => {
                let offer = level.settle(progress, Hero::Away).offer(entity);
                let Some(offer) = offer.filter(|offer| offer.lack.is_none()) else { return false };
                if offer.how == How::Enter {
                    self.hero = Hero::At(level.entities[entity].position);
                }
                level.act(entity, progress, &mut self.script);
            }
            Act::SetLantern(place) if progress.carries_lantern() => progress.lantern = Lantern::down(&level.id, place),
            Act::TakeLantern if progress.lantern_on(&level.id).is_some() => progress.lantern = Lantern::Carried,
            Act::SetLantern(_) | Act::TakeLantern => return false,
            Act::Recall => world.fetch_lantern(progress),
            Act::Arrive => {
                let settled = level.settle(progress, Hero::Away);
                let is_due = |entity: &usize| {
                    settled.offer(*entity).is_some_and(|it| it.how == How::Arrive && it.lack.is_none())
                };
                (0..level.entities.len())
                    .filter(is_due)
                    .for_each(|entity| level.act(entity, progress, &mut self.script));
            }
        }
        true
    }

    /// Runs to the end, or to the next choices.
    fn run(&mut self, world: &World) -> Option<Vec<String>> {
        let progress = &mut self.outcome.progress;
        loop {
            match self.script.next_cue(&world.data, progress) {
                Some(Cue::Line(line)) if !line.choices.is_empty() => return Some(line.choices),
                Some(Cue::End) => self.outcome.ended = true,
                Some(Cue::Go(destination)) => {
                    if let Ok((level, position)) = world.resolve(&self.level, &destination) {
                        self.level.settle(progress, Hero::Away);
                        self.outcome.travel = Some((level.id.clone(), position));
                        (self.level, self.hero) = (level, Hero::Away);
                    }
                }
                Some(_) => {}
                None => {
                    self.level.settle(progress, self.hero);
                    match self.level.due_reaction(progress) {
                        Some(sensor) => self.level.react(sensor, progress, &mut self.script),
                        None if self.hero == Hero::Away => return None,
                        None => self.hero = Hero::Away,
                    }
                }
            }
        }
    }
}
