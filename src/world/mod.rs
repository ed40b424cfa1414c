//! A world's content, loaded and validated: maps, classes, dialogue and quests.

mod area_index;
mod beam_lines;
mod content;
mod counts;
pub mod data;
pub mod effect_runner;
pub mod entity;
mod folder;
pub mod level;
mod look_areas;
mod reach;
mod room;
mod seamless;
mod terrain;
mod texts;
mod tile_edits;
pub mod vocabulary;
mod walls;
mod wander;
mod waterway;
mod wiring;

pub use area_index::AreaIndex;
pub use beam_lines::BeamCrossing;
pub use content::World;
pub use counts::{Change, Counts, Flag, Span, Trace};
pub use data::Obsolete;
pub use effect_runner::{EffectRunner, Handling, Line, Pastime, Presentation, Question, Request};
pub use entity::{
    Action, Burst, CARRIED, CLASSES, Case, Class, Entity, How, LampLight, LanternSpot, MarkKind, Mobility, Motion,
    Offer, Optics, Perception, Pose, Property, PropertyKind, Query, STATES, Situation, Stimulus, Trait, Updraught,
    deciding_flags, square_around,
};
pub use folder::WorldFolder;
pub use level::{LANTERN_LOOK, Level, MAP_PROPERTIES, describe_object, is_start};
pub use reach::{Handle, REACH};
pub use terrain::{MapChange, Terrain};
pub use tile_edits::SquareGround;
pub use vocabulary::{Condition, Destination, Effect, Mention, Moment, Target, suggestion};
pub use walls::{Heading, Square, centre_of, square_of};
pub use waterway::Waterway;
pub use wiring::Wiring;

/// The name that counts 1 while the lantern is in hand.
pub const LANTERN: &str = "lantern";

pub const TICKS_PER_SECOND: u32 = 60;

/// A name or a text that is cheap to share.
pub type Name = std::rc::Rc<str>;
