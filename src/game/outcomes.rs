//! What an entity's script leads to, worked out without ticks, for a search of the states that a world can be in.

use super::script::{Cue, Script};
use super::{Level, Name, Progress, World};
use crate::geometry::WorldPoint;
use rustc_hash::FxHashSet;
use std::rc::Rc;

/// A dialogue that goes on changing counts is followed through this many questions.
const MOST_QUESTIONS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Act {
    /// Takes up the offer of the entity with this index, which the caller has found to be allowed.
    Use(usize),
    /// Runs the effects of a sensor that is due.
    React(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// As the script left it: no map has been settled since.
    pub progress: Progress,
    pub travel: Option<(Name, WorldPoint)>,
    /// What the player answered on the way.
    pub choices: Vec<String>,
}

#[derive(Clone)]
struct Branch {
    outcome: Outcome,
    script: Script,
    level: Rc<Level>,
}

/// One outcome for each way through the dialogue that the act starts.
pub fn outcomes(world: &World, level: &Rc<Level>, mut progress: Progress, act: Act) -> Vec<Outcome> {
    let mut script = Script::default();
    match act {
        Act::Use(entity) => level.act(entity, &mut progress, &mut script),
        Act::React(sensor) => level.react(sensor, &mut progress, &mut script),
    }
    let first =
        Branch { outcome: Outcome { progress, travel: None, choices: Vec::new() }, script, level: level.clone() };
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
    /// Runs to the end, or to the next choices.
    fn run(&mut self, world: &World) -> Option<Vec<String>> {
        loop {
            match self.script.next_cue(&world.data, &mut self.outcome.progress)? {
                Cue::Line(line) if !line.choices.is_empty() => return Some(line.choices),
                Cue::Go(destination) | Cue::Ride(destination) => {
                    if let Ok((level, position)) = world.resolve(&self.level, &destination) {
                        self.outcome.travel = Some((level.id.clone(), position));
                        self.level = level;
                    }
                }
                _ => {}
            }
        }
    }
}
