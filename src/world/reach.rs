//! What is within the player's reach. Play, `replay` and `check` all go by this.

use super::Entity;
use crate::collision::Floor;
use crate::geometry::{WorldBox, WorldPoint, WorldVector, distance_to_box};

/// How far the player's centre may be from the edge of what is used.
pub const REACH: f64 = 1.1;

/// And from the back of what is pushed.
const PUSHING_REACH: f64 = 0.6;

/// In levels: how far up or down an arm goes.
const ARM_HEIGHT: f64 = 1.6;

const LANTERN_HALF_SIZE: f64 = 0.35;

/// Something to reach for.
#[derive(Clone, Copy, Debug)]
pub struct Handle {
    pub bounds: WorldBox,
    /// Its index among its map's entities.
    entity: Option<u32>,
    is_pushed: bool,
}

impl Handle {
    pub fn at(index: usize, entity: &Entity, spot: usize) -> Self {
        Self { bounds: entity.bounds_at(spot), entity: Some(index as u32), is_pushed: entity.is_pushed() }
    }

    /// Of a character that may have left its place.
    pub fn moved(index: usize, entity: &Entity, position: WorldPoint) -> Self {
        Self { bounds: entity.bounds.translate(position - entity.position), ..Self::at(index, entity, 0) }
    }

    /// Of a place for a load.
    pub fn area(bounds: WorldBox) -> Self {
        Self { bounds, entity: None, is_pushed: false }
    }

    /// The way that a thing goes when it is pushed from this far behind its middle.
    pub fn way_of_push(offset: WorldVector) -> WorldVector {
        let [x, y] = offset.to_array();
        if x.abs() > y.abs() { WorldVector::new(x.signum(), 0.0) } else { WorldVector::new(0.0, y.signum()) }
    }

    pub fn is_pushed(&self) -> bool {
        self.is_pushed
    }

    /// Of the lantern on open ground.
    pub fn lantern(position: WorldPoint) -> Self {
        Self::area(WorldBox::new(position, position).inflate(LANTERN_HALF_SIZE, LANTERN_HALF_SIZE))
    }

    pub fn distance_to(&self, point: WorldPoint) -> f64 {
        distance_to_box(self.bounds, point)
    }

    /// A thing is pushed from squarely behind it.
    pub fn is_near(&self, place: WorldPoint) -> bool {
        let offset = (place - self.bounds.center()).abs();
        let is_behind = offset.x.min(offset.y) < 0.5 && (0.5..=0.5 + PUSHING_REACH).contains(&offset.x.max(offset.y));
        if self.is_pushed { is_behind } else { self.distance_to(place) <= REACH }
    }

    /// What an arm reaches for: the middle of a thing, or half a cell inside an area.
    pub fn aim_from(&self, place: WorldPoint) -> WorldPoint {
        let slack = (self.bounds.size() / 2.0).to_vector().map(|half| (half - 0.5).max(0.0));
        place.clamp(self.bounds.center() - slack, self.bounds.center() + slack)
    }

    pub fn is_reached_from(&self, place: WorldPoint, floor: &impl Floor) -> bool {
        let aim = self.aim_from(place);
        self.is_near(place)
            && floor.has_open_line(place, aim, self.entity)
            && (floor.height_of(place) - floor.height_of(aim)).abs() < ARM_HEIGHT
    }
}
