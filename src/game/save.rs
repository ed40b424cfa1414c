//! A game as it is saved. `world_edits` fits one to a world that has changed since.

use super::seen::SeenRun;
use super::world_edits::MapRecord;
use super::{Lantern, Progress, Stop};
use crate::geometry::Direction;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SaveState {
    /// The format that it was read from. `Game::load` makes up for what an earlier one lacks.
    #[serde(skip, default = "SaveState::newest_format")]
    pub format: u32,
    pub summary: Summary,
    /// The time played.
    pub ticks: u64,
    pub(super) map: String,
    pub(super) position: [f64; 2],
    pub(super) facing: Direction,
    pub(super) lantern: SavedLantern,
    pub(super) counts: BTreeMap<String, i32>,
    pub(super) stops: Vec<SavedStop>,
    pub(super) last_stop: Option<SavedStop>,
    pub(super) seen: BTreeMap<String, Vec<SeenRun>>,
    /// The triggers that wait for an arrival have yet to run. Since format 2.
    #[serde(default)]
    pub(super) arriving: bool,
    /// Every map of the world. Since format 2.
    #[serde(default)]
    pub(super) maps: BTreeMap<String, MapRecord>,
}

/// What a list of slots shows, without opening the world.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub place: String,
    pub found: u32,
    pub total: u32,
    pub finished: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum SavedLantern {
    Unfound,
    Carried,
    Down { map: String, position: [f64; 2] },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SavedStop {
    pub(super) map: String,
    pub(super) object: u32,
}

impl SaveState {
    pub const fn newest_format() -> u32 {
        2
    }

    pub(super) fn progress(&self) -> Progress {
        let counts = self.counts.iter().filter(|(_, count)| **count != 0);
        Progress {
            counts: counts.map(|(name, count)| (name.as_str().into(), *count)).collect(),
            stops: self.stops.iter().map(Stop::from).collect(),
            lantern: match &self.lantern {
                SavedLantern::Unfound => Lantern::Unfound,
                SavedLantern::Carried => Lantern::Carried,
                SavedLantern::Down { map, position } => Lantern::down(&map.as_str().into(), (*position).into()),
            },
        }
    }
}

impl From<&Lantern> for SavedLantern {
    fn from(lantern: &Lantern) -> Self {
        match lantern.place() {
            Some((map, position)) => Self::Down { map: map.to_string(), position: position.to_array() },
            None if *lantern == Lantern::Carried => Self::Carried,
            None => Self::Unfound,
        }
    }
}

impl From<&Stop> for SavedStop {
    fn from(stop: &Stop) -> Self {
        Self { map: stop.map.to_string(), object: stop.object }
    }
}

impl From<&SavedStop> for Stop {
    fn from(stop: &SavedStop) -> Self {
        Self { map: stop.map.as_str().into(), object: stop.object }
    }
}
