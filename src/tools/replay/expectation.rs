//! What `expect` and `wait until` can ask.

use super::route::{Approach, Route};
use super::target::{StepTarget, describe};
use super::tokens::Tokens;
use crate::play::{Event, Game};
use crate::world::{Condition, Flag, LANTERN, Mention, Name, STATES, suggestion};
use std::collections::BTreeSet;

/// How far from a target still counts as at it, and the default for `near`.
const AT: f64 = 0.5;
const NEAR: f64 = 1.5;
const ABSENT: &str = "absent";

#[derive(Clone, Debug)]
pub enum Expectation {
    Condition(Condition),
    Not(Box<Expectation>),
    Map(String),
    Near(Option<StepTarget>, StepTarget, f64),
    State(StepTarget, &'static str),
    Message(String),
    Prompt(String),
    Sound(String),
    Reachable(StepTarget),
    EverythingFound,
}

/// What the player has been told and has heard since last acting.
#[derive(Clone, Debug, Default)]
pub struct EventLog {
    messages: Vec<String>,
    sounds: BTreeSet<Name>,
}

impl EventLog {
    pub fn listen(&mut self, game: &Game, events: &[Event]) {
        let line = game.line().into_iter().flat_map(|line| [&line.text].into_iter().chain(&line.choices));
        line.for_each(|text| self.note(text));
        for event in events {
            match event {
                Event::Remark(text) => self.note(text),
                Event::Notice(text) | Event::QuestStarted(text) | Event::QuestDone(text) => self.note(text),
                Event::Gained { item, .. } => self.note(&game.world().data.item_name(item)),
                Event::Sound { name, .. } => drop(self.sounds.insert(name.clone())),
                _ => {}
            }
        }
    }

    fn note(&mut self, text: &str) {
        if !self.messages.iter().any(|known| known == text) {
            self.messages.push(text.to_owned());
        }
    }
}

impl Expectation {
    pub fn parse(tokens: Tokens) -> Result<Self, String> {
        let mut rest = tokens;
        let negated = rest.skip("not");
        let keyword = rest.take("something to check")?;
        // A flag may be called `map` or `state`, so whatever reads as a condition is one.
        let condition = tokens.rest().parse().map(Self::Condition);
        if condition.is_ok() && !(keyword == "ending" && rest.is_empty()) {
            return condition;
        }
        let target = StepTarget::parse;
        let expectation = match keyword {
            "ending" => Self::Condition(Condition::is_set(Flag::ENDED)),
            "everything" if rest.skip("found") => Self::EverythingFound,
            "map" => Self::Map(rest.take("the map")?.to_owned()),
            "at" => Self::Near(None, target(&mut rest)?, AT),
            "near" => {
                let (one, other) = (target(&mut rest)?, target(&mut rest)?);
                Self::Near(Some(one), other, if rest.is_empty() { NEAR } else { rest.number("the distance", 1e6)? })
            }
            "state" => Self::State(target(&mut rest)?, known_state(rest.take("the state")?)?),
            "message" => Self::Message(rest.take("the text")?.to_owned()),
            "prompt" => Self::Prompt(rest.take("the text")?.to_owned()),
            "heard" => Self::Sound(rest.take("the sound")?.to_owned()),
            "reachable" => Self::Reachable(target(&mut rest)?),
            "unreachable" => Self::Not(Box::new(Self::Reachable(target(&mut rest)?))),
            _ => return condition,
        };
        rest.finish(if negated { Self::Not(Box::new(expectation)) } else { expectation })
    }

    /// Whether it holds, and how things stand. Naming what does not exist is an error, even after `not`.
    pub fn judge(&self, game: &Game, heard: &EventLog) -> Result<(bool, String), String> {
        Ok(match self {
            Self::Condition(condition) => (condition.holds(game.progress()), counts_read(game, condition)?),
            Self::Not(inner) => inner.judge(game, heard).map(|(holds, facts)| (!holds, facts))?,
            Self::Map(name) => {
                let level = game.world().level(name).map_err(|error| error.to_string())?;
                (level.id == game.own_map().id, format!("the map is {}", game.own_map().id))
            }
            Self::Near(one, other, most) => {
                let one = one.as_ref().map_or(Ok(game.position()), |one| one.find(game).map(|found| found.position))?;
                let distance = other.find(game)?.distance_to(one);
                (distance <= *most, format!("{} is {distance:.2} cells from it", describe(game, one)))
            }
            Self::State(target, wanted) => {
                let (id, _) = target.find(game)?.entity.ok_or("only an object with a class has a state")?;
                let state = game.state_of(id as usize).unwrap_or(ABSENT);
                (state == *wanted, format!("its state is {state}"))
            }
            Self::Message(part) => (
                heard.messages.iter().any(|text| text.contains(part)),
                format!("the messages were {:?}", heard.messages),
            ),
            Self::Prompt(part) => match game.prompt().map(|prompt| format!("{} {}", prompt.verb, prompt.label)) {
                Some(prompt) => (prompt.contains(part), format!("the prompt is {:?}", prompt.trim())),
                None => (false, "there is no prompt".to_owned()),
            },
            Self::Sound(name) => {
                let was_heard = heard.sounds.contains(name.as_str());
                if !was_heard && !game.world().folder.sound_file("effects", name).is_file() {
                    return Err(format!("there is no sound \"{name}\""));
                }
                (was_heard, format!("the sounds were {:?}", heard.sounds))
            }
            Self::EverythingFound => {
                let share = game.journal().share;
                (share.found == share.total, format!("{} of {} are found", share.found, share.total))
            }
            Self::Reachable(target) => {
                let target = target.find(game)?;
                let usable = target.entity.is_some_and(|(id, _)| game.is_usable(id));
                match Route::plan(game, &target, if usable { Approach::WithinReach } else { Approach::Onto }) {
                    Ok(_) => (true, format!("there is a way to it from {}", describe(game, game.position()))),
                    Err(reason) => (false, reason),
                }
            }
        })
    }
}

fn known_state(word: &str) -> Result<&'static str, String> {
    let known = || STATES.into_iter().chain([ABSENT]);
    known()
        .find(|state| *state == word)
        .ok_or_else(|| format!("\"{word}\" is not a state{}", suggestion(word, known())))
}

/// The counts that a condition depends on. A name that the world never uses is a slip, and would pass unnoticed.
fn counts_read(game: &Game, condition: &Condition) -> Result<String, String> {
    let (world, mut mentions) = (game.world(), Vec::new());
    condition.mention(&mut mentions);
    let levels = world.levels();
    let entities = || levels.iter().flat_map(|level| &level.entities);
    let known = || {
        let mentions = entities()
            .flat_map(|entity| entity.mentions.iter())
            .chain(world.data.mentions.iter().map(|entry| &entry.2));
        let flags = entities().map(|entity| entity.flag.name());
        mentions.filter_map(Mention::count).map(|name| &**name).chain(flags).chain([LANTERN, Flag::ENDED.name()])
    };
    let counts = mentions.iter().filter_map(Mention::count).map(|name| match game.progress().count(name) {
        0 if !known().any(|known| known == &**name) => {
            Err(format!("nothing in this world uses \"{name}\"{}", suggestion(name, known())))
        }
        count => Ok(format!("{name} is {count}")),
    });
    Ok(counts.collect::<Result<Vec<_>, _>>()?.join(", "))
}
