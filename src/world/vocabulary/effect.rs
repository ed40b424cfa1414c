//! Effects, such as `set gate_open; give key; say It turns.`

use super::{Condition, Mention, Staging, parse_name, suggestion};
use crate::world::{Burst, Flag, Name, TICKS_PER_SECOND};
use serde::Deserialize;
use std::str::FromStr;

pub const EFFECT_WORDS: [&str; 31] = [
    "set",
    "clear",
    "toggle",
    "add",
    "give",
    "take",
    "say",
    "note",
    "talk",
    "look",
    "zoom",
    "wave",
    "sweep",
    "chart",
    "sound",
    "wait",
    "go",
    "ride",
    "reset",
    "end",
    "if",
    "walk",
    "run",
    "face",
    "act",
    "feel",
    "remark",
    "carry",
    "hand",
    "burst",
    "meanwhile",
];

const LONGEST_WAIT_SECONDS: f64 = 60.0;
const WIDEST_ZOOM: f64 = 0.5;
const CLOSEST_ZOOM: f64 = 2.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Set(Flag, i32),
    Toggle(Flag),
    Add(Flag, i32),
    Give(Flag, i32),
    Take(Flag, i32),
    Say(Name),
    Note(Name),
    Talk(Name),
    Look(Name),
    Moment(Moment),
    Stage(Staging),
    /// With the place that it comes from.
    Sound(Name, Option<Name>),
    /// In ticks.
    Wait(u32),
    Go(Destination),
    /// Always on the same map.
    Ride(Destination),
    /// The same on foot, running or not.
    Stroll(Destination, bool),
    /// Puts a thing that has been moved back where it began.
    Reset(Name),
    End,
    If(Condition, Box<Effect>),
}

/// What makes an event of a deed, and changes nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Moment {
    /// The camera draws back until things are this share of their size.
    Zoom(f64),
    /// What has just changed is seen to, outwards from an object.
    Wave(Name),
    /// A beam goes round from an object.
    Sweep(Name),
    /// The ground round an object is put on the map.
    Chart(Name),
    Burst(Burst, Name),
}

/// A place on this map or another.
#[derive(Clone, Debug, PartialEq)]
pub struct Destination {
    pub map: Option<Name>,
    /// An object's name, or a cell as `X,Y`.
    pub place: Option<Name>,
}

/// Where a goal is: written as a destination is, but always with its map's id.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Target {
    pub map: Name,
    pub place: Option<Name>,
}

impl TryFrom<String> for Target {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl FromStr for Target {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut reader = Reader { rest: text };
        match reader.destination()? {
            Destination { map: Some(map), place } if reader.rest.trim().is_empty() => Ok(Self { map, place }),
            _ => Err(format!("expected MAP or MAP at PLACE, found \"{text}\"")),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Effects(pub Vec<Effect>);

impl Effect {
    pub fn changed_flag(&self) -> Option<Flag> {
        match self {
            Self::Set(flag, _)
            | Self::Toggle(flag)
            | Self::Add(flag, _)
            | Self::Give(flag, _)
            | Self::Take(flag, _) => Some(*flag),
            _ => None,
        }
    }

    pub fn mention(&self, mentions: &mut Vec<Mention>) {
        match self {
            Self::Set(name, ..=0) | Self::Add(name, ..=0) => mentions.push(Mention::Undoes(name.name().into())),
            Self::Set(name, 1) | Self::Add(name, _) => mentions.push(Mention::Writes(name.name().into())),
            Self::Toggle(name) | Self::Set(name, _) => {
                mentions.extend([Mention::Writes(name.name().into()), Mention::Undoes(name.name().into())])
            }
            Self::Give(item, _) => {
                mentions.extend([Mention::Item(item.name().into()), Mention::Writes(item.name().into())])
            }
            Self::Take(item, _) => {
                mentions.extend([Mention::Item(item.name().into()), Mention::Takes(item.name().into())])
            }
            Self::Talk(dialogue) => mentions.push(Mention::Dialogue(dialogue.clone())),
            Self::Look(object) | Self::Moment(Moment::Wave(object) | Moment::Sweep(object) | Moment::Chart(object)) => {
                mentions.push(Mention::Object(object.clone()))
            }
            Self::Reset(object) => mentions.push(Mention::Moved(object.clone())),
            Self::Sound(sound, place) => {
                mentions.extend([Mention::Sound(sound.clone())].into_iter().chain(place.clone().map(Mention::Spot)))
            }
            Self::Moment(Moment::Burst(_, place)) => mentions.push(Mention::Spot(place.clone())),
            Self::Stage(staging) => staging.mention(mentions),
            Self::Go(destination) | Self::Ride(destination) | Self::Stroll(destination, _) => {
                mentions.push(Mention::Destination(destination.clone()))
            }
            Self::End => mentions.push(Mention::Writes(Flag::ENDED.name().into())),
            Self::If(condition, effect) => {
                condition.mention(mentions);
                effect.mention(mentions);
            }
            Self::Say(_) | Self::Note(_) | Self::Wait(_) | Self::Moment(Moment::Zoom(_)) => {}
        }
    }
}

impl Effects {
    pub fn mention(&self, mentions: &mut Vec<Mention>) {
        self.0.iter().for_each(|effect| effect.mention(mentions));
    }
}

impl FromStr for Effects {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (mut reader, mut effects) = (Reader { rest: text }, Vec::new());
        loop {
            reader.rest = reader.rest.trim_start_matches(|next: char| next == ';' || next.is_whitespace());
            if reader.rest.is_empty() {
                return Ok(Self(effects));
            }
            effects.push(reader.effect()?);
            let surplus = reader.line();
            if !surplus.is_empty() {
                return Err(format!("expected \";\" before \"{surplus}\""));
            }
        }
    }
}

impl TryFrom<String> for Effects {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

pub(super) struct Reader<'a> {
    rest: &'a str,
}

impl<'a> Reader<'a> {
    fn effect(&mut self) -> Result<Effect, String> {
        if !self.skip("if") {
            return self.plain_effect();
        }
        let mut words = Vec::new();
        while !self.skip("then") {
            match self.until(char::is_whitespace) {
                "" => return Err("\"if\" needs \"then\" and an effect".to_owned()),
                word => words.push(word),
            }
        }
        Ok(Effect::If(words.join(" ").parse()?, Box::new(self.plain_effect()?)))
    }

    pub(super) fn plain_effect(&mut self) -> Result<Effect, String> {
        Ok(match self.word() {
            "set" => {
                let name = self.name()?;
                self.rest = self.rest.trim_start_matches([' ', '\t', '=']);
                Effect::Set(name, self.amount()?)
            }
            "clear" => Effect::Set(self.name()?, 0),
            "toggle" => Effect::Toggle(self.name()?),
            "add" => Effect::Add(self.name()?, self.amount()?),
            "give" => Effect::Give(self.name()?, self.positive_amount()?),
            "take" => Effect::Take(self.name()?, self.positive_amount()?),
            "say" => Effect::Say(self.text(Self::line)?),
            "note" => Effect::Note(self.text(Self::line)?),
            "talk" => Effect::Talk(self.text(Self::line)?),
            "look" => Effect::Look(self.text(Self::line)?),
            "zoom" => {
                let share = self.word().parse().ok().filter(|share| (WIDEST_ZOOM..=CLOSEST_ZOOM).contains(share));
                Effect::Moment(Moment::Zoom(
                    share.ok_or_else(|| format!("\"zoom\" takes {WIDEST_ZOOM} to {CLOSEST_ZOOM}"))?,
                ))
            }
            "wave" => Effect::Moment(Moment::Wave(self.text(Self::line)?)),
            "sweep" => Effect::Moment(Moment::Sweep(self.text(Self::line)?)),
            "chart" => Effect::Moment(Moment::Chart(self.text(Self::line)?)),
            "sound" => {
                Effect::Sound(parse_name(self.word())?, self.skip("at").then(|| self.text(Self::line)).transpose()?)
            }
            "wait" => Effect::Wait(self.ticks()?),
            "go" => Effect::Go(self.destination()?),
            "ride" if self.skip("to") => Effect::Ride(Destination { map: None, place: Some(self.text(Self::line)?) }),
            "ride" => return Err("\"ride\" needs \"to\" and a place".to_owned()),
            "reset" => Effect::Reset(self.text(Self::line)?),
            "end" => Effect::End,
            "" => return Err("an effect is missing".to_owned()),
            "if" => return Err("one \"if\" is enough: join conditions with \"and\"".to_owned()),
            word => self
                .staging(word)?
                .ok_or_else(|| format!("\"{word}\" is not an effect{}", suggestion(word, EFFECT_WORDS)))?,
        })
    }

    fn until(&mut self, stop: impl Fn(char) -> bool) -> &'a str {
        let text = self.rest.trim_start_matches([' ', '\t']);
        let end = text.find(|next| next == ';' || next == '\n' || stop(next)).unwrap_or(text.len());
        self.rest = &text[end..];
        text[..end].trim_end()
    }

    pub(super) fn word(&mut self) -> &'a str {
        self.until(|next| next.is_whitespace() || next == '=')
    }

    pub(super) fn line(&mut self) -> &'a str {
        self.until(|_| false)
    }

    pub(super) fn skip(&mut self, word: &str) -> bool {
        let mut ahead = Self { rest: self.rest };
        let found = ahead.word() == word;
        if found {
            *self = ahead;
        }
        found
    }

    pub(super) fn is_at_end(&self) -> bool {
        Self { rest: self.rest }.word().is_empty()
    }

    fn name(&mut self) -> Result<Flag, String> {
        parse_name(self.word()).map(|name| (&name).into())
    }

    fn amount(&mut self) -> Result<i32, String> {
        match self.word() {
            "" => Ok(1),
            word => word.parse().map_err(|_| format!("expected a whole number, found \"{word}\"")),
        }
    }

    fn positive_amount(&mut self) -> Result<i32, String> {
        Some(self.amount()?).filter(|amount| *amount > 0).ok_or_else(|| "the amount must be 1 or more".to_owned())
    }

    pub(super) fn ticks(&mut self) -> Result<u32, String> {
        let seconds = self.word().parse().ok().filter(|seconds| (0.0..=LONGEST_WAIT_SECONDS).contains(seconds));
        let seconds: f64 = seconds.ok_or_else(|| format!("expected 0 to {LONGEST_WAIT_SECONDS} seconds"))?;
        Ok((seconds * f64::from(TICKS_PER_SECOND)).round() as u32)
    }

    /// Text in quotes, or else what `bare` reads.
    pub(super) fn text(&mut self, bare: fn(&mut Self) -> &'a str) -> Result<Name, String> {
        let Some(quoted) = self.rest.trim_start_matches([' ', '\t']).strip_prefix('"') else {
            let text = bare(self);
            return if text.is_empty() { Err("a name or a text is missing".to_owned()) } else { Ok(text.into()) };
        };
        let (mut characters, mut text) = (quoted.chars(), String::new());
        while let Some(character) = characters.next() {
            match character {
                '"' => {
                    self.rest = characters.as_str();
                    return Ok(text.into());
                }
                '\\' => text.extend(characters.next().map(|escaped| if escaped == 'n' { '\n' } else { escaped })),
                _ => text.push(character),
            }
        }
        Err("a quote is not closed".to_owned())
    }

    fn destination(&mut self) -> Result<Destination, String> {
        let map = if self.skip("at") { None } else { Some(self.text(Self::word)?) };
        let place = if map.is_none() || self.skip("at") { Some(self.text(Self::line)?) } else { None };
        Ok(Destination { map, place })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Vec<Effect> {
        text.parse::<Effects>().unwrap().0
    }

    #[test]
    fn effects_are_separated_by_semicolons_or_lines() {
        let expected = [
            Effect::Set("a".into(), 1),
            Effect::Set("b".into(), -3),
            Effect::Give("key".into(), 2),
            Effect::Say("It's \"open\", at last.".into()),
            Effect::Note("one; \"two\"\n".into()),
            Effect::If("a >= 1".parse().unwrap(), Box::new(Effect::Wait(30))),
        ];
        let text = "set a; set b=-3\r\ngive key 2;; say It's \"open\", at last.\n note \"one; \\\"two\\\"\\n\" ; \
                    if a >= 1 then wait 0.5";
        assert_eq!(parse(text), expected);
    }

    #[test]
    fn a_destination_is_a_map_a_place_or_both() {
        let go = |map: Option<&str>, place: Option<&str>| {
            Effect::Go(Destination { map: map.map(Name::from), place: place.map(Name::from) })
        };
        let expected = [go(Some("cove"), None), go(None, Some("old pier")), go(Some("a b.txt"), Some("3, 4"))];
        assert_eq!(parse("go cove; go at old pier; go \"a b.txt\" at 3, 4"), expected);
    }

    #[test]
    fn a_faulty_effect_says_what_is_wrong() {
        let fault = |text: &str| text.parse::<Effects>().unwrap_err();
        assert_eq!(fault("gvie key"), "\"gvie\" is not an effect; did you mean \"give\"?");
        assert_eq!(fault("give key two"), "expected a whole number, found \"two\"");
        assert_eq!(fault("clear a give b"), "expected \";\" before \"give b\"");
        assert_eq!(fault("say \"oh"), "a quote is not closed");
        assert_eq!(fault("if a; end"), "\"if\" needs \"then\" and an effect");
        assert_eq!(fault("ride pier"), "\"ride\" needs \"to\" and a place");
        assert_eq!(fault("wait NaN"), "expected 0 to 60 seconds");
        assert_eq!(fault("walk pip home"), "\"walk\" needs \"to\" and a name");
        assert!(fault("feel pip lov").ends_with("found \"lov\"; did you mean \"love\"?"));
        assert_eq!(fault("meanwhile set a"), "\"meanwhile\" goes before what a figure other than the player does");
        assert_eq!(fault(&"meanwhile ".repeat(99_999)), "one \"meanwhile\" is enough");
        assert_eq!(fault("zoom 3"), "\"zoom\" takes 0.5 to 2");
        assert_eq!(fault("=1"), "an effect is missing");
    }
}
