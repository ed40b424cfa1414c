//! What is within the player's reach. Play, `replay` and `check` all go by this.

use super::Entity;
use super::ground::Ground;
use crate::geometry::{WorldBox, WorldPoint, distance_to_box};

/// How far the player's centre may be from the edge of what is used.
pub const REACH: f64 = 1.1;

const LANTERN_HALF_SIZE: f64 = 0.35;

/// Something to reach for.
#[derive(Clone, Copy, Debug)]
pub struct Handle {
    pub bounds: WorldBox,
    /// Its index among its map's entities.
    entity: Option<u32>,
}

impl Handle {
    pub fn of(index: usize, entity: &Entity) -> Self {
        Self::moved(index, entity, entity.position)
    }

    /// Of an entity that may have left its place.
    pub fn moved(index: usize, entity: &Entity, position: WorldPoint) -> Self {
        Self { bounds: entity.bounds.translate(position - entity.position), entity: Some(index as u32) }
    }

    /// Of the lantern on open ground.
    pub fn lantern(position: WorldPoint) -> Self {
        Self { bounds: WorldBox::new(position, position).inflate(LANTERN_HALF_SIZE, LANTERN_HALF_SIZE), entity: None }
    }

    pub fn distance_to(&self, point: WorldPoint) -> f64 {
        distance_to_box(self.bounds, point)
    }

    /// The line goes to the middle of a thing, or to half a cell inside an area.
    pub fn is_reached_from(&self, place: WorldPoint, ground: &Ground) -> bool {
        let slack = (self.bounds.size() / 2.0).to_vector().map(|half| (half - 0.5).max(0.0));
        let core = place.clamp(self.bounds.center() - slack, self.bounds.center() + slack);
        self.distance_to(place) <= REACH && ground.has_open_line(place, core, self.entity)
    }
}
