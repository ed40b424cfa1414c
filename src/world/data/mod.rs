//! What a world's TOML files hold.

mod appearance;
mod dialogue;
mod hour;
mod migration;
mod quest;
mod read;

pub use appearance::{Colours, Fonts, Hero, Interface, TitleLayout, View};
pub use dialogue::{Choice, Speech};
pub use hour::Hour;
pub use migration::{Migration, NewPlace, Obsolete, SavedMove};
pub use quest::{Goal, Quest};

use super::{Condition, Counts, Flag, LANTERN, Mention, Name, Target};
use crate::collision::flight::{Glide, MOST_PUFFS, SHORTEST_GLIDE};
use crate::files::Location;
use crate::language::tr;
use serde::Deserialize;
use std::collections::BTreeMap;

/// In cells for each level.
const LONGEST_GLIDE: f64 = 16.0;
/// So that three items of 0.33 make a puff.
const PUFF_ROUNDING: f64 = 0.02;

#[derive(Debug, Default)]
pub struct Data {
    /// Names the folder of the world's saves.
    pub id: String,
    pub title: String,
    pub version: String,
    /// The one that it is written in.
    pub language: Option<String>,
    pub hero: Hero,
    pub view: View,
    pub fonts: Fonts,
    pub interface: Interface,
    pub start: Option<String>,
    pub starts_without_lantern: bool,
    pub moves: Vec<ExtraMove>,
    pub opening: Vec<String>,
    pub ending: Vec<String>,
    pub credits: Vec<String>,
    /// Values for properties that an object leaves out, by class and property.
    pub defaults: BTreeMap<(String, String), String>,
    /// Of those whose conditions hold, the last is the one.
    pub hours: Vec<Hour>,
    /// Of those that fit, the last plays in place of the map's music.
    pub tunes: Vec<Tune>,
    pub followers: BTreeMap<Name, Follower>,
    pub title_scene: Option<TitleScene>,
    pub areas: BTreeMap<Name, Area>,
    pub items: BTreeMap<Name, Item>,
    pub pages: BTreeMap<Name, Page>,
    /// In the order in which they are pursued.
    pub goals: Vec<Goal>,
    pub quests: BTreeMap<Name, Quest>,
    pub dialogue: BTreeMap<Name, Vec<Speech>>,
    /// Each with its file and line.
    pub migrations: Vec<(Location, u32, Migration)>,
    /// What the files refer to, with the line of the table that does.
    pub mentions: Vec<(Location, Option<u32>, Mention)>,
    /// The file that defines each setting and id.
    origins: BTreeMap<String, Location>,
}

/// A way to get about, other than walking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ExtraMove {
    Hop,
    Glide,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Area {
    pub name: String,
    /// Its place on the chart of the world, from 0 to 1 along the screen's axes.
    pub at: Option<[f32; 2]>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub name: String,
    #[serde(default)]
    pub about: String,
    pub look: Option<String>,
    pub sound: Option<String>,
    /// The cells that each adds to the lantern's glow.
    #[serde(default)]
    pub widens: f64,
    /// The cells that each adds to a glide, for every level that it sinks.
    #[serde(default)]
    pub glides: f64,
    /// The puffs, or the share of one, that each gives the lantern.
    #[serde(default)]
    pub puffs: f64,
    /// The cells a second that each adds to a run.
    #[serde(default)]
    pub runs: f64,
    /// The cells a second that each adds to a boat.
    #[serde(default)]
    pub rows: f64,
    /// While the player has it, each of these looks is drawn as the other.
    #[serde(default)]
    pub changes: BTreeMap<String, String>,
    /// Finding the first one stops play, to show it large with its `about`.
    #[serde(default)]
    pub card: bool,
    /// How many the player has is always on the screen.
    #[serde(default)]
    pub counter: bool,
}

impl Item {
    pub fn helps_flight(&self) -> bool {
        self.glides > 0.0 || self.puffs > 0.0
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tune {
    pub name: String,
    #[serde(default)]
    pub when: Condition,
    #[serde(rename = "while")]
    pub during: Option<Going>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Going {
    Rowing,
    Gliding,
}

/// Someone who goes everywhere with the player.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Follower {
    pub look: Option<String>,
    pub when: Condition,
}

/// The place that lives behind the title.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TitleScene {
    #[serde(rename = "where")]
    pub place: Target,
    /// The flags that are set there.
    #[serde(default)]
    pub set: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Page {
    #[serde(default)]
    pub number: u32,
    pub title: String,
    pub text: String,
}

impl Data {
    /// A glide begins with a hop.
    pub fn has_hop(&self) -> bool {
        !self.moves.is_empty()
    }

    /// The cells that a glide covers for each level, with this many of each item. `None` in a world without it.
    pub fn glide_length(&self, count: impl Fn(Flag) -> i32) -> Option<f64> {
        let length = || (SHORTEST_GLIDE + self.gain_from_items(|item| item.glides, count)).min(LONGEST_GLIDE);
        self.moves.contains(&ExtraMove::Glide).then(length)
    }

    /// The whole puffs, and the share of the next that has been found.
    pub fn puffs(&self, count: impl Fn(Flag) -> i32) -> (u8, f64) {
        let puffs = (self.gain_from_items(|item| item.puffs, count) + PUFF_ROUNDING).min(MOST_PUFFS.into());
        (puffs as u8, (puffs.fract() - PUFF_ROUNDING).max(0.0))
    }

    pub fn glide(&self, count: impl Fn(Flag) -> i32) -> Option<Glide> {
        self.glide_length(&count).map(|length| Glide { length, puffs: self.puffs(&count).0 })
    }

    /// What this many of each item add to one figure.
    pub fn gain_from_items(&self, gain: impl Fn(&Item) -> f64, count: impl Fn(Flag) -> i32) -> f64 {
        let items = self.items.iter().filter(|(_, item)| gain(item) > 0.0);
        items.map(|(id, item)| gain(item) * f64::from(count(id.into()).max(0))).sum()
    }

    /// Holds during the hour of this name.
    pub fn hour_condition(&self, name: &str) -> Result<Condition, String> {
        let hint = || super::suggestion(name, self.hours.iter().map(|hour| &*hour.name));
        let index = self.hours.iter().position(|hour| hour.name == name);
        let index = index.ok_or_else(|| format!("there is no hour \"{name}\"{}", hint()))?;
        let later = self.hours[index + 1..].iter().map(|hour| Condition::Not(hour.when.clone().into()));
        Ok(Condition::All(later.chain((index > 0).then(|| self.hours[index].when.clone())).collect()))
    }

    /// Whether a file gives the id, and not just the folder's name.
    pub fn declares_id(&self) -> bool {
        self.origins.contains_key("\"id\"")
    }

    /// The file that defines a setting, such as `"title"`, or an id, such as `dialogue "ada"`.
    pub fn file_of(&self, what: &str) -> Option<&Location> {
        self.origins.get(what)
    }

    /// What the player calls an item, whether or not a file describes it.
    pub fn item_name(&self, id: &str) -> String {
        tr(&self.written_item_name(id)).to_owned()
    }

    /// The same, before it is translated.
    pub fn written_item_name(&self, id: &str) -> String {
        self.items.get(id).map_or_else(|| title_from_id(id), |item| item.name.clone())
    }

    /// The one that is pursued now.
    pub fn goal(&self, counts: &Counts) -> Option<&Goal> {
        self.goals.iter().find(|goal| goal.is_open(counts))
    }

    pub fn has_news(&self, dialogue: &str, counts: &Counts) -> bool {
        let speech = self.dialogue.get(dialogue).and_then(|speeches| speeches.iter().find(|it| it.fits(counts)));
        speech.is_some_and(|speech| speech.is_news(counts))
    }

    pub fn item_look(&self, id: &str) -> Name {
        match self.items.get(id) {
            Some(item) => item.look.as_deref().unwrap_or(id).into(),
            None if self.pages.contains_key(id) => "page".into(),
            None if id == LANTERN => LANTERN.into(),
            None => "pickup".into(),
        }
    }
}

/// Turns `brass_key` into `Brass key`.
pub fn title_from_id(id: &str) -> String {
    let mut characters = id.chars().map(|character| if character == '_' { ' ' } else { character });
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}
