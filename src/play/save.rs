//! A game as it is saved. `world_edits` fits one to a world that has changed since.

use super::seen::SeenRun;
use super::world_edits::MapRecord;
use crate::geometry::{Direction, WorldPoint, WorldVector};
use crate::rules::{Lantern, Place, Progress, Stop};
use crate::world::{CARRIED, Counts, Flag, Level, World};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;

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
    /// The things that have been moved, each under `MAP#ID`. Since format 2.
    #[serde(default)]
    pub(super) places: BTreeMap<String, SavedPlace>,
    /// The boat that the player is in, as `MAP#ID`, and where it is. `position` is where they got in. Since format 2.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) afloat: Option<(String, [f64; 2])>,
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
#[serde(rename_all = "snake_case")]
pub(super) enum SavedPlace {
    Carried,
    At([f64; 2]),
    Sunk([f64; 2]),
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

    /// What the world no longer has is left out: the lantern is then in hand, and a thing where it began.
    pub(super) fn progress(&self, world: &World, player: Place) -> Progress {
        let mut progress = Progress::new(world, player);
        self.counts.iter().for_each(|(name, count)| progress.counts.set(name.as_str(), *count));
        for stop in self.stops.iter().map(Stop::from) {
            progress.counts.set(stop.flag(), 1);
            if stop.place(world).is_some() {
                progress.counts.set(Flag::ANY_STOP, 1);
            }
        }
        let places = self.places.iter().filter_map(|(thing, place)| place.count(world, thing));
        places.for_each(|(flag, count)| progress.counts.set(flag, count));
        progress.put_lantern(match &self.lantern {
            SavedLantern::Unfound => Lantern::Unfound,
            SavedLantern::Down { map, position } if let Ok(map) = world.level(map) => {
                let Place { map, position } = Place::on_map(world, &map, (*position).into());
                Lantern::down(&map, position)
            }
            _ => Lantern::Carried,
        });
        progress
    }
}

impl SavedPlace {
    /// Of each thing that is not where it began.
    pub(super) fn of_all(world: &World, counts: &Counts) -> BTreeMap<String, Self> {
        let mut places = BTreeMap::new();
        for level in world.played_levels() {
            let things = level.entities.iter().filter_map(|it| Some((it, it.mobility.as_ref()?)));
            for (thing, mobility) in things.filter(|(_, mobility)| counts.peek(mobility.flag) != 0) {
                let shift = shift_of(world, &thing.map);
                let place = match thing.spot(counts).map(|spot| &mobility.spots[spot]) {
                    None => Self::Carried,
                    Some(spot) if spot.is_sunk => Self::Sunk((spot.position - shift).to_array()),
                    Some(spot) => Self::At((spot.position - shift).to_array()),
                };
                places.insert(format!("{}#{}", thing.map, thing.object), place);
            }
        }
        places
    }

    fn count(&self, world: &World, thing: &str) -> Option<(Flag, i32)> {
        let (level, index) = find_thing(world, thing)?;
        let thing = &level.entities[index];
        let shift = shift_of(world, &thing.map);
        let mobility = thing.mobility.as_ref()?;
        let count = match self {
            Self::Carried => thing.is_load().then_some(CARRIED)?,
            Self::At(place) => mobility.spot_at(WorldPoint::from(*place) + shift, false)? as i32,
            Self::Sunk(place) => mobility.spot_at(WorldPoint::from(*place) + shift, true)? as i32,
        };
        Some((mobility.flag, count))
    }
}

/// From a map's own world to that of the level that it is played as.
pub(super) fn shift_of(world: &World, map: &str) -> WorldVector {
    world.level(map).map(|map| world.played_as(&map).1).unwrap_or_default()
}

/// The level and the entity that `MAP#ID` means.
pub(super) fn find_thing(world: &World, name: &str) -> Option<(Rc<Level>, usize)> {
    let (map, object) = name.rsplit_once('#')?;
    let (map, object) = (world.level(map).ok()?, object.parse::<u32>().ok()?);
    let (level, _) = world.played_as(&map);
    let index = level.entities.iter().position(|entity| entity.object == object && entity.map == map.id)?;
    Some((level, index))
}

impl SavedLantern {
    pub(super) fn of(lantern: &Lantern, world: &World) -> Self {
        match lantern.place().map(|place| place.on_own_map(world)) {
            Some(Place { map, position }) => Self::Down { map: map.to_string(), position: position.to_array() },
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
