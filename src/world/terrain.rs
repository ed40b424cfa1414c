//! A map and its collision, as the entities on it have changed them.

use super::entity::TileChange;
use super::{Level, Pose};
use crate::collision::Ground;
use crate::geometry::CellBox;
use crate::map::{Content, Map};
use std::collections::BTreeSet;
use std::rc::Rc;

#[derive(PartialEq)]
pub enum MapChange {
    Tiles(CellBox),
    Scenery,
}

/// How many cells from its object a tile's collision is looked for.
const PROP_REACH: i32 = 32;

#[derive(Clone)]
pub struct Terrain {
    /// Shared with the level until something changes.
    pub map: Rc<Map>,
    pub ground: Ground,
    /// The entities whose tile changes are applied, or whose tile objects are shown.
    present: BTreeSet<usize>,
}

impl Terrain {
    pub fn new(level: &Level) -> Self {
        let present = (0..level.entities.len()).filter(|index| level.own_tile(*index).is_some()).collect();
        Self { map: level.map.clone(), ground: level.ground().clone(), present }
    }

    /// Tells what has to be drawn again.
    pub fn follow(&mut self, level: &Level, poses: &[Option<Pose>], spots: &[Option<usize>]) -> Vec<MapChange> {
        let edits: Vec<_> =
            (0..poses.len()).filter(|index| poses[*index].is_some() && level.edits_map(*index)).collect();
        let redrawn = self.show_only(level, &edits);
        for (key, ((entity, pose), spot)) in (0..).zip(level.entities.iter().zip(poses).zip(spots)) {
            let footing = pose.and_then(|pose| pose.footing).zip(*spot).map(|(it, spot)| (entity.patch_at(spot), it));
            self.ground.set_override(key, footing.as_ref().map(|(patch, change)| (patch, *change)));
        }
        redrawn
    }

    /// Makes the edits of these entities to the map, and undoes all others.
    pub(super) fn show_only(&mut self, level: &Level, edits: &[usize]) -> Vec<MapChange> {
        let before = std::mem::replace(&mut self.present, edits.iter().copied().collect());
        let (active, mut redrawn) = (self.changes(level), Vec::new());
        for index in before.symmetric_difference(&self.present).copied().collect::<Vec<_>>() {
            if let Some(change) = level.entities[index].behaviour.tile_change() {
                self.redo_tiles(level, change, &active);
                redrawn.push(MapChange::Tiles(change.bounds));
            }
            if let Some(place) = level.own_tile(index) {
                self.show_object(place, self.present.contains(&index));
                redrawn.extend((!redrawn.contains(&MapChange::Scenery)).then_some(MapChange::Scenery));
            }
        }
        redrawn
    }

    pub(super) fn changes<'a>(&self, level: &'a Level) -> Vec<&'a TileChange> {
        self.present.iter().filter_map(|index| level.entities[*index].behaviour.tile_change()).collect()
    }

    fn redo_tiles(&mut self, level: &Level, change: &TileChange, active: &[&TileChange]) {
        let map = Rc::make_mut(&mut self.map);
        for (layer, cell) in change.places() {
            if let Some(tiles) = map.layers[layer].tiles_mut() {
                tiles.set(cell, TileChange::tile_after(active, &level.map, layer, cell));
            }
        }
        self.ground.refresh(map, change.bounds);
    }

    fn show_object(&mut self, (layer, index): (usize, usize), visible: bool) {
        let object = &self.map.layers[layer].objects()[index];
        let cell = self.map.projection.world_to_cell(object.position);
        let map = Rc::make_mut(&mut self.map);
        if let Content::Objects(objects) = &mut map.layers[layer].content {
            objects[index].visible = visible;
        }
        self.ground.refresh(map, CellBox::new(cell, cell).inflate(PROP_REACH, PROP_REACH));
    }
}
