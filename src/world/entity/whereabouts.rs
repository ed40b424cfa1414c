//! Where an entity is from tick to tick. None of this is progress, and none of it is saved.

use super::{Burst, Entity, LampLight, Trait};
use crate::collision::{Ground, Shade};
use crate::geometry::{Direction, Projection, WorldPoint, WorldVector};
use crate::map::Relief;
use crate::world::{Name, TICKS_PER_SECOND};
use euclid::Angle;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// A walker gives up on a step of which it can take less than this share.
pub const LEAST_HEADWAY: f64 = 0.8;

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
    /// How far it has got along its route, or which of its moods it is in.
    pub leg: usize,
    /// The state of its look, while it is not just standing or walking.
    pub action: Option<&'static str>,
    /// In levels, one tick ago and now, while it is off the ground.
    pub height: Option<[f64; 2]>,
    pub is_hidden: bool,
    /// The player has clicked on it, and is on the way.
    pub is_hailed: bool,
    /// What it has done in this tick that can be seen or heard.
    pub burst: Option<Burst>,
    pub sound: Option<Name>,
    pub random: Pcg32,
}

/// What a moving entity can perceive.
pub struct Surroundings<'a> {
    pub ground: &'a Ground,
    pub shade: &'a Shade,
    pub projection: &'a Projection,
    pub relief: &'a Relief,
    pub hero: WorldPoint,
    /// The player's step in this tick.
    pub hero_step: WorldVector,
    /// The player carries it, and nothing protects them.
    pub lantern_is_exposed: bool,
    pub holds_lantern: bool,
    /// Where it stands, if it has been set down.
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
            leg: 0,
            action: None,
            height: None,
            is_hidden: false,
            is_hailed: false,
            burst: None,
            sound: None,
            random: Pcg32::seed_from_u64(
                u64::from(entity.object) ^ if entity.class.is(Trait::Wild) { entity.position.x.to_bits() } else { 0 },
            ),
        }
    }

    pub fn rise_to(&mut self, height: Option<f64>) {
        self.height = height.map(|now| [self.height.map_or(now, |[_, before]| before), now]);
    }

    /// Takes a tick's step straight towards a place, at some cells a second. Tells whether it could.
    pub fn step_towards(&mut self, place: WorldPoint, speed: f64, around: &Surroundings) -> bool {
        let step = (place - self.position).with_max_length(speed / f64::from(TICKS_PER_SECOND));
        let next = around.ground.sweep(self.position, step);
        let has_stepped = next.distance_to(self.position) > LEAST_HEADWAY * speed / f64::from(TICKS_PER_SECOND);
        if has_stepped {
            self.move_to(next, around.projection);
        }
        has_stepped
    }

    /// Strolls about a place, with pauses.
    pub fn wander(&mut self, home: WorldPoint, (range, speed): (f64, f64), around: &Surroundings) {
        if self.pause > 0 {
            self.pause -= 1;
        } else if !self.step_towards(self.aim, speed, around) {
            self.aim = self.somewhere_around(home, range);
            self.pause = self.random.random_range(TICKS_PER_SECOND..5 * TICKS_PER_SECOND);
        }
    }

    pub fn somewhere_around(&mut self, place: WorldPoint, range: f64) -> WorldPoint {
        let angle = Angle::radians(self.random.random_range(0.0..std::f64::consts::TAU));
        place + WorldVector::from_angle_and_length(angle, range * self.random.random_range(0.3..1.0))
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
