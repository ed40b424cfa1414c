//! Dialogue: for each id, a list of speeches, of which the first that fits is spoken.

use crate::game::vocabulary::{Condition, Effect, Effects, Mention, parse_name};
use crate::game::{Name, Progress};
use serde::{Deserialize, Deserializer, de};

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Speech {
    pub when: Condition,
    #[serde(deserialize_with = "flag")]
    pub once: Option<Name>,
    pub news: Option<bool>,
    pub speaker: Option<String>,
    pub portrait: Option<String>,
    pub say: Vec<String>,
    #[serde(rename = "do")]
    pub effects: Effects,
    pub choices: Vec<Choice>,
    pub next: Option<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub text: String,
    #[serde(default)]
    pub when: Condition,
    #[serde(default, deserialize_with = "flag")]
    pub once: Option<Name>,
    #[serde(default)]
    pub say: Vec<String>,
    #[serde(default, rename = "do")]
    pub effects: Effects,
    pub next: Option<String>,
}

fn flag<'de, D: Deserializer<'de>>(source: D) -> Result<Option<Name>, D::Error> {
    parse_name(&String::deserialize(source)?).map(Some).map_err(de::Error::custom)
}

fn fits(when: &Condition, once: Option<&Name>, progress: &Progress) -> bool {
    when.holds(progress) && !once.is_some_and(|flag| progress.is_set(flag))
}

fn would_change(effect: &Effect, progress: &Progress) -> bool {
    match effect {
        Effect::Set(name, count) => progress.count(name) != *count,
        Effect::Give(..) | Effect::Take(..) => true,
        Effect::If(condition, effect) => condition.holds(progress) && would_change(effect, progress),
        _ => false,
    }
}

impl Speech {
    pub fn fits(&self, progress: &Progress) -> bool {
        fits(&self.when, self.once.as_ref(), progress)
    }

    pub fn is_news(&self, progress: &Progress) -> bool {
        let changes_something = || self.effects.0.iter().any(|effect| would_change(effect, progress));
        self.news.unwrap_or_else(|| self.once.is_some() || changes_something())
    }

    pub fn mention(&self, mentions: &mut Vec<Mention>) {
        let choices = self.choices.iter().map(|choice| (&choice.when, &choice.once, &choice.effects, &choice.next));
        for (when, once, effects, next) in choices.chain([(&self.when, &self.once, &self.effects, &self.next)]) {
            when.mention(mentions);
            effects.mention(mentions);
            mentions.extend(once.iter().flat_map(|flag| [Mention::Reads(flag.clone()), Mention::Writes(flag.clone())]));
            mentions.extend(next.as_deref().map(|next| Mention::Dialogue(next.into())));
        }
    }
}

impl Choice {
    pub fn fits(&self, progress: &Progress) -> bool {
        fits(&self.when, self.once.as_ref(), progress)
    }
}
