//! Dialogue: for each id, a list of speeches, of which the first that fits is spoken.

use crate::world::vocabulary::{Condition, Effect, Effects, Mention, parse_name};
use crate::world::{Counts, Flag};
use serde::{Deserialize, Deserializer, de};

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Speech {
    pub when: Condition,
    #[serde(deserialize_with = "flag")]
    pub once: Option<Flag>,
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
    pub once: Option<Flag>,
    #[serde(default)]
    pub say: Vec<String>,
    #[serde(default, rename = "do")]
    pub effects: Effects,
    pub next: Option<String>,
}

fn flag<'de, D: Deserializer<'de>>(source: D) -> Result<Option<Flag>, D::Error> {
    parse_name(&String::deserialize(source)?).map(|name| Some((&name).into())).map_err(de::Error::custom)
}

fn fits(when: &Condition, once: Option<Flag>, counts: &Counts) -> bool {
    when.holds(counts) && !once.is_some_and(|flag| counts.is_set(flag))
}

fn would_change(effect: &Effect, counts: &Counts) -> bool {
    match effect {
        Effect::Set(name, count) => counts.count(*name) != *count,
        Effect::Give(..) | Effect::Take(..) => true,
        Effect::If(condition, effect) => condition.holds(counts) && would_change(effect, counts),
        _ => false,
    }
}

impl Speech {
    pub fn fits(&self, counts: &Counts) -> bool {
        fits(&self.when, self.once, counts)
    }

    pub fn is_news(&self, counts: &Counts) -> bool {
        let changes_something = || self.effects.0.iter().any(|effect| would_change(effect, counts));
        self.news.unwrap_or_else(|| self.once.is_some() || changes_something())
    }

    pub fn mention(&self, mentions: &mut Vec<Mention>) {
        let choices = self.choices.iter().map(|choice| (&choice.when, &choice.once, &choice.effects, &choice.next));
        for (when, once, effects, next) in choices.chain([(&self.when, &self.once, &self.effects, &self.next)]) {
            when.mention(mentions);
            effects.mention(mentions);
            mentions.extend(
                once.iter().flat_map(|flag| [Mention::Reads(flag.name().into()), Mention::Writes(flag.name().into())]),
            );
            mentions.extend(next.as_deref().map(|next| Mention::Dialogue(next.into())));
        }
    }
}

impl Choice {
    pub fn fits(&self, counts: &Counts) -> bool {
        fits(&self.when, self.once, counts)
    }
}
