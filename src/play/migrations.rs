//! Applies a world's migrations to a save.

use super::save::{SaveState, SavedLantern, SavedPlace};
use crate::geometry::Cell;
use crate::world::data::{NewPlace, Obsolete, SavedMove};
use crate::world::{Counts, Level, World};
use std::rc::Rc;

impl SaveState {
    /// Gives the maps on which things have been moved. A migration forgets what sets it off, so it moves them only once.
    pub(super) fn migrate(&mut self, world: &World) -> Vec<Rc<Level>> {
        let mut counts = Counts::default();
        self.counts.iter().for_each(|(name, count)| counts.set(name.as_str(), *count));
        let mut changed_maps = Vec::new();
        for (.., migration) in &world.data.migrations {
            let is_due = migration.forgotten_counts().any(|name| counts.count(name) != 0);
            let moves = migration.moves.iter().filter(|it| is_due && it.when.holds(&counts));
            for (level, object, place) in moves.filter_map(|it| it.resolve(world, &counts).ok()) {
                // A load does not leave its map.
                if place != SavedPlace::Carried || *level.id == *self.map {
                    self.places.insert(format!("{}#{object}", level.id), place);
                    changed_maps.push(level);
                }
            }
            for (flag, _) in migration.sets.iter().filter(|(_, when)| is_due && when.holds(&counts)) {
                self.counts.insert(flag.clone(), 1);
            }
            let redrawn = migration.redrawn.iter().filter(|_| is_due).filter_map(|map| world.level(map).ok());
            redrawn.for_each(|level| self.start_over_on(&level));
            migration.forget.iter().for_each(|obsolete| self.forget(obsolete, world));
        }
        changed_maps
    }

    fn start_over_on(&mut self, level: &Level) {
        if *self.map == *level.id {
            self.position = level.start().to_array();
        }
        if matches!(&self.lantern, SavedLantern::Down { map, .. } if **map == *level.id) {
            self.lantern = SavedLantern::Carried;
        }
        self.seen.get_mut(&*level.id).into_iter().for_each(Vec::clear);
    }

    fn forget(&mut self, obsolete: &Obsolete, world: &World) {
        match obsolete {
            Obsolete::Count(name) => drop(self.counts.remove(&**name)),
            Obsolete::DeletedObjects(map) => {
                let Ok(level) = world.level(map) else { return };
                let owner = |flag: &str| flag.strip_prefix(&**map)?.strip_prefix('#')?.split('.').next()?.parse().ok();
                let exists = |id: u32| level.map.objects().any(|object| object.id == id);
                self.counts.retain(|flag, _| owner(flag).is_none_or(exists));
            }
        }
    }
}

impl SavedMove {
    /// What is wrong with it, whatever a save holds.
    pub fn fault(&self, world: &World) -> Option<String> {
        self.resolve(world, &Counts::default()).err()
    }

    /// The map, the object's id and its place.
    fn resolve(&self, world: &World, counts: &Counts) -> Result<(Rc<Level>, u32, SavedPlace), String> {
        let Self { map, object, .. } = self;
        let level = world.level(map).map_err(|_| format!("there is no map {map:?}"))?;
        let thing = level.find(object).map(|index| &level.entities[index]);
        let (thing, mobility) = thing
            .and_then(|thing| Some((thing, thing.mobility.as_ref()?)))
            .ok_or_else(|| format!("nothing on {map} that moves is named {object:?}"))?;
        let place = match &self.to {
            NewPlace::Carried if thing.is_load() => SavedPlace::Carried,
            NewPlace::Carried => return Err(format!("{object:?} cannot be carried")),
            NewPlace::Cell(sums) => {
                let cell = Cell::from(sums.each_ref().map(|sum| sum.value(counts)));
                SavedPlace::At(level.map.projection.cell_to_world(cell).to_array())
            }
            NewPlace::Named(name) => {
                let place = level.place_of(name).ok_or_else(|| format!("no object on {map} is named {name:?}"))?;
                mobility.spot_at(place, false).ok_or_else(|| format!("{object:?} cannot be at {name:?}"))?;
                SavedPlace::At(place.to_array())
            }
        };
        Ok((level.clone(), thing.object, place))
    }
}
