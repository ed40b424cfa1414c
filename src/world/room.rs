//! The floor of a small map, which the camera frames.

use super::{Level, Trait};
use crate::geometry::{PlaneBox, WorldPoint};

/// A map with more cells than this is no room, and is not searched.
const MOST_CELLS: f64 = 64.0 * 64.0;

impl Level {
    /// The box around all the ground that can be walked to from a place, with every gate open. A map with
    /// crossings is no room: the camera would swing as the player left the box.
    pub fn room_around(&self, place: WorldPoint) -> Option<PlaneBox> {
        let projection = &self.map.projection;
        let has_crossings = self.entities.iter().any(|entity| {
            (entity.class.is(Trait::Crossing) && entity.behaviour.tile_change().is_none())
                || entity.mobility.as_ref().is_some_and(|mobility| mobility.bridges())
        });
        let is_small = self.map.cells.to_f64().area() <= MOST_CELLS && self.map.relief.is_flat();
        let regions = (is_small && !has_crossings).then(|| self.ground().regions())?;
        let floor =
            regions.places_in(regions.at(place)?, projection.plane_box_to_world(projection.canvas(self.map.cells)));
        Some(PlaneBox::from_points(floor.map(|place| projection.world_to_plane(place))))
    }
}
