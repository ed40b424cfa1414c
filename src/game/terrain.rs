//! A map and its collision, as the entities on it have changed them.

use super::entity::TileChange;
use super::ground::Ground;
use super::{Event, Level, Settled};
use crate::geometry::CellBox;
use crate::map::{Content, Map};
use std::rc::Rc;

/// How many cells from its object a tile's collision is looked for.
const PROP_REACH: i32 = 32;

#[derive(Clone)]
pub struct Terrain {
    /// Shared with the level until something changes.
    pub map: Rc<Map>,
    pub ground: Ground,
    /// For each entity, whether its tile change is applied.
    applied: Vec<bool>,
}

impl Terrain {
    pub fn new(level: &Level) -> Self {
        Self { map: level.map.clone(), ground: level.ground().clone(), applied: vec![false; level.entities.len()] }
    }

    /// Tells what has to be drawn again.
    pub fn follow(&mut self, level: &Level, settled: &Settled) -> Vec<Event> {
        let entities = || level.entities.iter().zip(&settled.poses);
        let active = entities().filter_map(|(entity, pose)| pose.and(entity.behaviour.tile_change()));
        let (active, mut events): (Vec<_>, _) = (active.collect(), Vec::new());
        for (index, (entity, pose)) in entities().enumerate() {
            let present = pose.is_some();
            if let Some(change) = entity.behaviour.tile_change().filter(|_| self.applied[index] != present) {
                self.applied[index] = present;
                self.redo_tiles(level, change, &active);
                events.push(Event::TilesChanged(change.bounds));
            }
            if level.own_tile(index).is_some_and(|place| self.show_object(place, present)) {
                events.extend((!events.contains(&Event::SceneryChanged)).then_some(Event::SceneryChanged));
            }
        }
        settled.cover(level, &mut self.ground);
        events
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

    /// Tells whether that was a change.
    fn show_object(&mut self, (layer, index): (usize, usize), visible: bool) -> bool {
        let object = &self.map.layers[layer].objects()[index];
        if object.visible == visible {
            return false;
        }
        let cell = self.map.projection.world_to_cell(object.position);
        let map = Rc::make_mut(&mut self.map);
        if let Content::Objects(objects) = &mut map.layers[layer].content {
            objects[index].visible = visible;
        }
        self.ground.refresh(map, CellBox::new(cell, cell).inflate(PROP_REACH, PROP_REACH));
        true
    }
}
