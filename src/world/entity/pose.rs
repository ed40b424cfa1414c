//! How an entity stands in a given situation: all that the rest of the rules need to know of it.

use super::Entity;
use crate::collision::{CollisionOverride, Shade};
use crate::geometry::WorldPoint;
use crate::world::{Burst, Condition, Flag, Heading};

/// All that an entity can ask of the world. A class keeps no state and asks nothing else, so its every case is known.
pub trait Perception {
    fn holds(&self, condition: &Condition) -> bool;
    fn is_at_least(&self, flag: Flag, least: i32) -> bool;
    fn feels(&self, stimulus: Stimulus) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stimulus {
    /// A beam reaches its cell.
    Beam,
    /// It is in a lit lamp's light.
    Lamp,
    /// The lantern stands where its `lantern_spot` says.
    Lantern,
    /// The player is on it.
    Player,
    /// A thing that has been moved there is on it.
    Thing,
}

/// What a pose may depend on.
#[derive(Clone, Copy)]
pub struct Situation<'a>(pub &'a dyn Perception);

/// What an entity does to a beam.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Optics {
    #[default]
    Clear,
    Opaque,
    Source(Heading),
    Mirror {
        upright: bool,
        splits: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LampLight {
    pub position: WorldPoint,
    pub radius: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    pub state: &'static str,
    /// Shown in place of `state` while the lantern is carried this near.
    pub near_lantern: Option<(f64, &'static str)>,
    /// Shown for a second on the way to `state`.
    pub passing: Option<&'static str>,
    /// Heard and seen as the state begins.
    pub sound: Option<&'static str>,
    pub burst: Option<Burst>,
    pub footing: Option<CollisionOverride>,
    pub optics: Optics,
    pub offer: Option<Offer>,
    /// How far it casts steady light.
    pub lamp_radius: Option<f64>,
    /// Its look shows the lantern.
    pub shows_lantern: bool,
}

/// What the player can do with an entity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub how: How,
    pub verb: &'static str,
    /// Why it would be refused.
    pub lack: Option<Lack>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum How {
    /// By choice, from within reach.
    Use,
    /// As `Use`, and also by walking over it.
    Touch,
    /// By coming within reach.
    Near,
    /// By stepping into it.
    Enter,
    /// By coming to its map.
    Arrive,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    Needs,
    Key,
    Lantern,
}

impl LampLight {
    pub fn falls_on(&self, point: WorldPoint, shade: &Shade) -> bool {
        self.position.distance_to(point) <= self.radius && shade.lets_through(self.position, point)
    }
}

impl Situation<'_> {
    pub fn holds(&self, condition: &Condition) -> bool {
        self.0.holds(condition)
    }

    pub fn feels(&self, stimulus: Stimulus) -> bool {
        self.0.feels(stimulus)
    }

    pub fn is_set(&self, entity: &Entity) -> bool {
        self.0.is_at_least(entity.flag, 1)
    }

    pub fn carries_lantern(&self) -> bool {
        self.0.is_at_least(Flag::LANTERN, 1)
    }

    pub fn allows(&self, entity: &Entity) -> bool {
        self.holds(&entity.needs)
    }

    pub fn lack(&self, entity: &Entity) -> Option<Lack> {
        let lacks_key = || entity.key.is_some_and(|key| !self.0.is_at_least(key, 1));
        if self.allows(entity) { lacks_key().then_some(Lack::Key) } else { Some(Lack::Needs) }
    }

    /// As `lack`, for what takes the lantern in hand.
    pub fn lack_with_lantern(&self, entity: &Entity) -> Option<Lack> {
        self.lack(entity).or_else(|| (!self.carries_lantern()).then_some(Lack::Lantern))
    }
}

/// Every state of every class.
pub const STATES: [&str; 15] = [
    "idle", "open", "closed", "on", "off", "lit", "dark", "empty", "whole", "gone", "raised", "sunk", "upright",
    "across", "drawn",
];

impl Pose {
    pub fn new(state: &'static str) -> Self {
        debug_assert!(STATES.contains(&state), "{state} is not among the states");
        Self { state, ..Self::default() }
    }

    pub fn either(first: bool, state: &'static str, otherwise: &'static str) -> Self {
        Self::new(if first { state } else { otherwise })
    }

    pub fn solid_if(self, solid: bool) -> Self {
        Self { footing: solid.then_some(CollisionOverride::Blocks), ..self }
    }

    pub fn solid(self) -> Self {
        self.solid_if(true)
    }

    /// Solid to beams too.
    pub fn barrier(self) -> Self {
        Self { optics: Optics::Opaque, ..self.solid() }
    }

    pub fn offering(self, how: How, verb: &'static str, lack: Option<Lack>) -> Self {
        Self { offer: Some(Offer { how, verb, lack }), ..self }
    }

    pub fn sounding(self, sound: &'static str) -> Self {
        Self { sound: Some(sound), ..self }
    }

    pub fn bursting(self, burst: Burst) -> Self {
        Self { burst: Some(burst), ..self }
    }
}
