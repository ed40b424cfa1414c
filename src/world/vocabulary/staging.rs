//! The effects that make figures act. They change nothing that is saved, so a scene ends alike however it is watched.

use super::effect::Reader;
use super::{Destination, Effect, Mention, Moment, parse_name, suggestion};
use crate::world::{Burst, Flag, Name};

/// Stands for the player, as a figure and as a place.
pub const PLAYER: &str = "player";

/// Each with what is shown over the figure.
const FEELINGS: [(&str, &str); 6] =
    [("love", "♥"), ("surprise", "!"), ("doubt", "?"), ("song", "♪"), ("sleep", "z Z"), ("silence", "…")];
const BURSTS: [(&str, Burst); 8] = [
    ("sparks", Burst::Sparks),
    ("embers", Burst::Embers),
    ("dust", Burst::Dust),
    ("glints", Burst::Glints),
    ("ripple", Burst::Ripple),
    ("splash", Burst::Splash),
    ("smoke", Burst::Smoke),
    ("cloud", Burst::Cloud),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Staging {
    pub who: Name,
    pub gesture: Gesture,
    /// If not, the next effect begins at once.
    pub waits: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Gesture {
    Go {
        to: Name,
        runs: bool,
    },
    Face(Name),
    /// A state of its look, for this many ticks, or else until the scene is over.
    Act(&'static str, Option<u32>),
    /// A bubble.
    Remark(Name),
    Carry(Option<Name>),
    Hand {
        look: Name,
        to: Name,
    },
}

pub fn love() -> Name {
    FEELINGS[0].1.into()
}

/// The name of a look's state, which figures hold for as long as the program runs.
pub fn state_name(text: &str) -> Result<&'static str, String> {
    parse_name(text).map(|name| Flag::from(&name).name())
}

fn one_of<T: Copy>(word: &str, choices: &[(&'static str, T)]) -> Result<T, String> {
    let names = || choices.iter().map(|(name, _)| *name);
    let found = choices.iter().find(|(name, _)| *name == word).map(|(_, value)| *value);
    found.ok_or_else(|| {
        format!("expected {}, found \"{word}\"{}", Vec::from_iter(names()).join(", "), suggestion(word, names()))
    })
}

impl Staging {
    pub(super) fn mention(&self, mentions: &mut Vec<Mention>) {
        mentions.push(Mention::Figure(self.who.clone()));
        match &self.gesture {
            Gesture::Go { to, .. } => {
                mentions.extend([Mention::Spot(to.clone()), Mention::Errand(self.who.clone(), to.clone())])
            }
            Gesture::Face(place) => mentions.push(Mention::Spot(place.clone())),
            Gesture::Carry(look) => mentions.extend(look.clone().map(Mention::Look)),
            Gesture::Hand { look, to } => mentions.extend([Mention::Look(look.clone()), Mention::Figure(to.clone())]),
            Gesture::Act(..) | Gesture::Remark(_) => {}
        }
    }
}

impl Reader<'_> {
    /// The rest of an effect that begins with this word, if that is one of these.
    pub(super) fn staging(&mut self, verb: &str) -> Result<Option<Effect>, String> {
        match verb {
            "walk" | "run" | "face" | "act" | "feel" | "remark" | "carry" | "hand" => self.gesture(verb).map(Some),
            "burst" => {
                let burst = one_of(self.word(), &BURSTS)?;
                Ok(Some(Effect::Moment(Moment::Burst(burst, self.after("at", verb)?))))
            }
            "meanwhile" if self.skip("meanwhile") => Err("one \"meanwhile\" is enough".to_owned()),
            "meanwhile" => match self.plain_effect()? {
                Effect::Stage(staging) => Ok(Some(Effect::Stage(Staging { waits: false, ..staging }))),
                _ => Err("\"meanwhile\" goes before what a figure other than the player does".to_owned()),
            },
            _ => Ok(None),
        }
    }

    fn gesture(&mut self, verb: &str) -> Result<Effect, String> {
        let who = self.text(Self::word)?;
        let gesture = match verb {
            "face" => Gesture::Face(self.after("to", verb)?),
            "act" => Gesture::Act(state_name(self.word())?, (!self.is_at_end()).then(|| self.ticks()).transpose()?),
            "feel" => Gesture::Remark(one_of(self.word(), &FEELINGS)?.into()),
            "remark" => Gesture::Remark(self.text(Self::line)?),
            "carry" => Gesture::Carry(Some(self.text(Self::word)?).filter(|look| &**look != "none")),
            "hand" => Gesture::Hand { look: self.text(Self::word)?, to: self.after("to", verb)? },
            _ if &*who == PLAYER => {
                let place = Some(self.after("to", verb)?);
                return Ok(Effect::Stroll(Destination { map: None, place }, verb == "run"));
            }
            _ => Gesture::Go { to: self.after("to", verb)?, runs: verb == "run" },
        };
        Ok(Effect::Stage(Staging { who, gesture, waits: true }))
    }

    fn after(&mut self, word: &str, verb: &str) -> Result<Name, String> {
        if self.skip(word) { self.text(Self::line) } else { Err(format!("\"{verb}\" needs \"{word}\" and a name")) }
    }
}
