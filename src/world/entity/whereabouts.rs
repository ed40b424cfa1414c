//! Where an entity is from tick to tick. None of this is progress, and none of it is saved.

use super::{Entity, LampLight};
use crate::collision::{Ground, Shade};
use crate::geometry::{Direction, Projection, WorldPoint};
use rand::SeedableRng;
use rand_pcg::Pcg32;

#[derive(Clone, Debug)]
pub struct Whereabouts {
    pub position: WorldPoint,
    pub previous: WorldPoint,
    pub facing: Direction,
    pub travelled: f64,
    /// Ticks that it has been animated for.
    pub age: u32,
    /// Where it is going.
    pub aim: WorldPoint,
    /// Ticks left of a pause.
    pub pause: u32,
    pub random: Pcg32,
}

/// What a moving entity can perceive.
pub struct Surroundings<'a> {
    pub ground: &'a Ground,
    pub shade: &'a Shade,
    pub projection: &'a Projection,
    pub hero: WorldPoint,
    /// The player carries it, and nothing protects them.
    pub lantern_is_exposed: bool,
    pub lantern: Option<WorldPoint>,
    pub lamps: &'a [LampLight],
}

impl Whereabouts {
    pub fn new(entity: &Entity) -> Self {
        Self {
            position: entity.position,
            previous: entity.position,
            facing: entity.behaviour.facing().unwrap_or_default(),
            travelled: 0.0,
            age: 0,
            aim: entity.position,
            pause: 0,
            random: Pcg32::seed_from_u64(entity.object.into()),
        }
    }

    pub fn move_to(&mut self, position: WorldPoint, projection: &Projection) {
        let step = position - self.position;
        if step.square_length() > 1e-6 {
            self.facing = projection.facing(step);
        }
        self.travelled += step.length();
        self.position = position;
    }
}
