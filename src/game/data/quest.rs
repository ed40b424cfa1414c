//! The main goals and the side quests. They hold no state: each is read off the flags.

use crate::game::{Condition, Mention, Progress};
use serde::Deserialize;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Goal {
    #[serde(default)]
    pub order: i32,
    #[serde(default)]
    pub when: Condition,
    pub done: Option<Condition>,
    pub text: String,
    pub hint: Option<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quest {
    pub title: String,
    pub area: Option<String>,
    #[serde(default)]
    pub when: Condition,
    pub done: Condition,
    #[serde(default)]
    pub ending: String,
    #[serde(default)]
    pub steps: Vec<QuestStep>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuestStep {
    #[serde(default)]
    pub when: Condition,
    pub text: String,
    pub hint: Option<String>,
}

impl Goal {
    pub fn is_open(&self, progress: &Progress) -> bool {
        self.when.holds(progress) && !self.done.as_ref().is_some_and(|done| done.holds(progress))
    }

    pub fn mention(&self, mentions: &mut Vec<Mention>) {
        self.done.iter().chain([&self.when]).for_each(|condition| condition.mention(mentions));
    }
}

impl Quest {
    /// Whether it is done, once the player knows of it.
    pub fn status(&self, progress: &Progress) -> Option<bool> {
        let done = self.done.holds(progress);
        (done || self.when.holds(progress)).then_some(done)
    }

    pub fn mention(&self, mentions: &mut Vec<Mention>) {
        let steps = self.steps.iter().map(|step| &step.when);
        steps.chain([&self.when, &self.done]).for_each(|condition| condition.mention(mentions));
    }
}
