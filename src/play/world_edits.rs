//! Fits a save to a world that has been edited since it was written.
//!
//! A save keeps state under maps' file names and objects' ids, and a maker changes both. So it also records what each
//! stood for, and is matched against the world by that.

use super::save::{SaveState, SavedLantern, SavedStop};
use crate::rules::Progress;
use crate::world::{Entity, Flag, Level, World};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// How many objects of a map are recorded only so that the map can be known again.
const LANDMARKS: usize = 6;

/// A map as it was when the game was saved.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct MapRecord {
    /// In cells.
    size: [i32; 2],
    /// By id: those that the save holds state for, and a few more.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    objects: BTreeMap<u32, ObjectRecord>,
    /// The flags that are set only because a plate or another sensor holds them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    held: Vec<String>,
}

/// Its class, its name and the cell that it stands in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct ObjectRecord(String, String, [i32; 2]);

/// What fitting a save has found.
#[derive(Default)]
pub(super) struct WorldEdits {
    /// Maps that the player had been on, and that the world no longer has.
    pub lost_maps: Vec<String>,
    /// Maps whose sensors may no longer hold what they did.
    pub changed_maps: Vec<Rc<Level>>,
}

impl ObjectRecord {
    fn of(entity: &Entity) -> Self {
        Self(entity.class.name.to_owned(), entity.name.to_string(), entity.position.floor().to_i32().to_array())
    }

    /// Whether it is the same object, going by anything but the id.
    fn resembles(&self, other: &Self) -> bool {
        self.0 == other.0 && ((!self.1.is_empty() && self.1 == other.1) || self.2 == other.2)
    }
}

/// One entity for each object.
fn objects_of(level: &Level) -> impl Iterator<Item = &Entity> {
    level.entities.chunk_by(|a, b| a.object == b.object).map(|cells| &cells[0])
}

impl MapRecord {
    pub(super) fn of(level: &Level, progress: &Progress) -> Self {
        let has_state = |entity: &Entity| {
            progress.count(entity.flag) != 0
                || progress.is_set(entity.reacted_flag)
                || (entity.behaviour.is_stop() && progress.is_set(Flag::stop(&level.id, entity.object)))
                || entity.mobility.is_some()
        };
        let objects = objects_of(level).enumerate().filter(|(index, it)| *index < LANDMARKS || has_state(it));
        Self {
            size: level.map.cells.size().to_array(),
            objects: objects.map(|(_, entity)| (entity.object, ObjectRecord::of(entity))).collect(),
            held: level
                .momentary_flags
                .iter()
                .filter(|flag| progress.is_set(**flag))
                .map(ToString::to_string)
                .collect(),
        }
    }

    /// How like this record a map is, if it is like enough to be the same map. More is liker.
    fn likeness(&self, level: &Level) -> Option<(usize, bool)> {
        let present: Vec<_> = objects_of(level).map(ObjectRecord::of).collect();
        let same = self.objects.values().filter(|was| present.iter().any(|is| was.resembles(is))).count();
        let is_same_size = level.map.cells.size().to_array() == self.size;
        // Where just half of the objects are there, or none was recorded, the size decides.
        (2 * same + usize::from(is_same_size) > self.objects.len()).then_some((same, is_same_size))
    }

    /// The id that each recorded object has now, or `None` where its id has gone to something else.
    fn renumbering(&self, level: &Level) -> BTreeMap<u32, Option<u32>> {
        let mut unclaimed: BTreeMap<_, _> = objects_of(level).map(|it| (it.object, ObjectRecord::of(it))).collect();
        let in_use: BTreeSet<u32> = unclaimed.keys().copied().collect();
        // The surest evidence goes first: the id and more, then a name or a place, and last the id and the class alone.
        let tests: [fn(bool, &ObjectRecord, &ObjectRecord) -> bool; 4] = [
            |same_id, was, is| same_id && was.resembles(is),
            |_, was, is| was == is,
            |_, was, is| was.0 == is.0 && !was.1.is_empty() && was.1 == is.1,
            |same_id, was, is| same_id && was.0 == is.0,
        ];
        let mut ids = BTreeMap::new();
        for (round, is_same) in tests.into_iter().enumerate() {
            for (&id, was) in &self.objects {
                if ids.contains_key(&id) {
                    continue;
                }
                let range = if round == 0 { id..=id } else { 0..=u32::MAX };
                let mut fitting = unclaimed.range(range).filter(|(other, is)| is_same(**other == id, was, is));
                if let (Some((&found, _)), None) = (fitting.next(), fitting.next()) {
                    unclaimed.remove(&found);
                    ids.insert(id, Some(found));
                }
            }
        }
        for id in self.objects.keys().filter(|id| in_use.contains(id)) {
            ids.entry(*id).or_insert(None);
        }
        ids
    }

    fn is_true_of(&self, level: &Level) -> bool {
        let unchanged = objects_of(level).filter(|it| self.objects.get(&it.object) == Some(&ObjectRecord::of(it)));
        unchanged.count() == self.objects.len()
            && self.held.iter().all(|flag| level.momentary_flags.contains(&flag.as_str().into()))
    }
}

/// Where the things that a save names are now.
#[derive(Default)]
struct Renaming {
    maps: BTreeMap<String, String>,
    /// By the map's name in the save.
    objects: BTreeMap<String, BTreeMap<u32, Option<u32>>>,
}

impl Renaming {
    fn map(&self, map: &str) -> String {
        self.maps.get(map).map_or(map, String::as_str).to_owned()
    }

    fn object(&self, map: &str, id: u32) -> Option<u32> {
        self.objects.get(map).and_then(|ids| ids.get(&id).copied()).unwrap_or(Some(id))
    }

    fn stop(&self, stop: &SavedStop) -> Option<SavedStop> {
        Some(SavedStop { map: self.map(&stop.map), object: self.object(&stop.map, stop.object)? })
    }

    /// An object's own flags are `MAP#ID` and `MAP#ID.done`.
    fn flag(&self, flag: &str) -> Option<String> {
        let Some((map, rest)) = flag.rsplit_once('#') else { return Some(flag.to_owned()) };
        let (id, suffix) = rest.split_at(rest.find('.').unwrap_or(rest.len()));
        let Ok(id) = id.parse() else { return Some(flag.to_owned()) };
        Some(format!("{}#{}{suffix}", self.map(map), self.object(map, id)?))
    }
}

impl SaveState {
    pub fn has_visited(&self, map: &str) -> bool {
        self.seen.contains_key(map)
    }

    /// Brings the names of maps and the ids of objects up to date, and lets go of what deleted sensors held.
    pub(super) fn fit_to(&mut self, world: &World) -> WorldEdits {
        let (mut edits, mut renaming) = (WorldEdits::default(), Renaming::default());
        for (map, level) in self.find_maps(world) {
            let record = &self.maps[&map];
            if !record.held.is_empty() && !record.is_true_of(&level) {
                edits.changed_maps.push(level.clone());
            }
            renaming.objects.insert(map.clone(), record.renumbering(&level));
            renaming.maps.insert(map, level.id.to_string());
        }
        // What is left of a map whose name has gone to another must not count for that one.
        for map in self.maps.keys().filter(|map| world.level(map).is_ok()) {
            renaming.maps.entry(map.clone()).or_insert_with(|| format!("{map} (replaced)"));
        }
        let levels = world.levels();
        let is_sensed = |flag: &str| levels.iter().any(|level| level.momentary_flags.contains(&flag.into()));
        for flag in self.maps.values().flat_map(|record| &record.held) {
            if !renaming.flag(flag).is_some_and(|flag| is_sensed(&flag)) {
                self.counts.remove(flag);
            }
        }
        self.rename(&renaming);
        edits.lost_maps = self.seen.keys().filter(|map| world.level(map).is_err()).cloned().collect();
        edits
    }

    /// The map that each recorded one now is. One that still fits its name keeps it, unless another fits that better.
    fn find_maps(&self, world: &World) -> BTreeMap<String, Rc<Level>> {
        let namesakes: BTreeMap<_, _> =
            self.maps.keys().filter_map(|map| Some((map, world.level(map).ok()?))).collect();
        if self.maps.iter().all(|(map, record)| namesakes.get(map).is_some_and(|level| record.is_true_of(level))) {
            return namesakes.into_iter().map(|(map, level)| (map.clone(), level)).collect();
        }
        let mut pairs = Vec::new();
        for (map, record) in &self.maps {
            let at_home = namesakes.get(map).and_then(|level| record.likeness(level));
            for level in world.levels() {
                let is_namesake = *level.id == **map;
                // A size alone is too little to take a name that is in use, or to leave one.
                let is_new_name = !namesakes.contains_key(map) && !self.maps.contains_key(&*level.id);
                let likeness = record.likeness(&level).filter(|(same, _)| *same > 0 || is_namesake || is_new_name);
                let is_first_choice = is_namesake || at_home.is_none();
                pairs.extend(likeness.map(|(same, size)| ((is_first_choice, same, is_namesake, size), map, level)));
            }
        }
        pairs.sort_by_key(|(rank, ..)| std::cmp::Reverse(*rank));
        let (mut found, mut taken) = (BTreeMap::new(), BTreeSet::new());
        for (map, level) in pairs.into_iter().map(|(_, map, level)| (map, level)).chain(namesakes) {
            if !found.contains_key(map) && taken.insert(level.id.clone()) {
                found.insert(map.clone(), level);
            }
        }
        found
    }

    fn rename(&mut self, renaming: &Renaming) {
        self.map = renaming.map(&self.map);
        if let SavedLantern::Down { map, .. } = &mut self.lantern {
            *map = renaming.map(map);
        }
        self.counts = self.counts.iter().filter_map(|(flag, count)| Some((renaming.flag(flag)?, *count))).collect();
        let places = std::mem::take(&mut self.places).into_iter();
        self.places = places.filter_map(|(thing, place)| Some((renaming.flag(&thing)?, place))).collect();
        self.stops = self.stops.iter().filter_map(|stop| renaming.stop(stop)).collect();
        self.last_stop = self.last_stop.as_ref().and_then(|stop| renaming.stop(stop));
        self.seen = std::mem::take(&mut self.seen).into_iter().map(|(map, seen)| (renaming.map(&map), seen)).collect();
    }
}
