//! The main goals and the side quests. They hold no state: each is read off the flags.

use crate::world::{Condition, Counts, Mention, Target};
use serde::{Deserialize, Deserializer, de};
use std::fmt::Display;
use std::str::FromStr;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Goal {
    #[serde(default)]
    pub order: i32,
    #[serde(default)]
    pub when: Condition,
    pub done: Option<Condition>,
    pub text: String,
    #[serde(default, rename = "hint", deserialize_with = "one_or_more")]
    pub hints: Vec<String>,
    #[serde(default, rename = "where", deserialize_with = "one_or_more")]
    pub targets: Vec<Target>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quest {
    pub title: String,
    pub area: Option<String>,
    #[serde(default)]
    pub when: Condition,
    pub done: Condition,
    /// It is in the journal for its hints, but is not announced or pinned.
    #[serde(default)]
    pub quiet: bool,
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
    #[serde(default, rename = "hint", deserialize_with = "one_or_more")]
    pub hints: Vec<String>,
    #[serde(default, rename = "where", deserialize_with = "one_or_more")]
    pub targets: Vec<Target>,
}

fn one_or_more<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(source: D) -> Result<Vec<T>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected a text, or a list of texts")]
    enum Texts {
        One(String),
        More(Vec<String>),
    }
    let texts = match Texts::deserialize(source)? {
        Texts::One(text) => vec![text],
        Texts::More(texts) => texts,
    };
    texts.iter().map(|text| text.parse().map_err(de::Error::custom)).collect()
}

impl Goal {
    pub fn is_open(&self, counts: &Counts) -> bool {
        self.when.holds(counts) && !self.done.as_ref().is_some_and(|done| done.holds(counts))
    }

    pub fn mention(&self, mentions: &mut Vec<Mention>) {
        self.done.iter().chain([&self.when]).for_each(|condition| condition.mention(mentions));
        mentions.extend(self.targets.iter().cloned().map(Mention::Target));
    }
}

impl Quest {
    /// Whether it is done, once the player knows of it.
    pub fn status(&self, counts: &Counts) -> Option<bool> {
        let done = self.done.holds(counts);
        (done || self.when.holds(counts)).then_some(done)
    }

    pub fn step(&self, counts: &Counts) -> Option<&QuestStep> {
        self.steps.iter().rfind(|step| step.when.holds(counts))
    }

    pub fn mention(&self, mentions: &mut Vec<Mention>) {
        let steps = self.steps.iter().map(|step| &step.when);
        steps.chain([&self.when, &self.done]).for_each(|condition| condition.mention(mentions));
        mentions.extend(self.steps.iter().flat_map(|step| &step.targets).cloned().map(Mention::Target));
    }
}
