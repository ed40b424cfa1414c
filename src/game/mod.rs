//! The rules, at a fixed 60 ticks a second: an input record goes in, events come out.

mod beam_lines;
mod counts;
mod data;
mod effect_runner;
mod entity;
mod event;
pub mod ground;
mod input;
mod level;
mod migrations;
mod play;
mod reach;
mod room;
pub mod rules;
mod save;
mod seen;
mod tableau;
mod terrain;
#[cfg(test)]
mod tests;
mod tile_edits;
mod vocabulary;
mod walls;
mod wander;
mod wiring;
mod world;
mod world_edits;
mod world_folder;

pub use beam_lines::BeamCrossing;
pub use counts::{Change, Counts, Flag, Span, Trace};
pub use data::Obsolete;
pub use effect_runner::{EffectRunner, Handling, Line, Presentation, Question, Request};
pub use entity::{
    Action, CARRIED, CLASSES, Case, Class, Entity, How, LampLight, LanternSpot, Mobility, Motion, Offer, Optics,
    Perception, Pose, Property, PropertyKind, Query, STATES, Situation, Stimulus, Trait, deciding_flags, square_around,
};
pub use event::Event;
pub use input::{Command, Input};
pub use level::{Level, MAP_PROPERTIES, describe_object, is_start};
pub use play::{
    AreaNote, Game, HERO_FIGURE, Journal, LANTERN_FIGURE, Mark, MarkKind, Share, StopNote, Task, WALK_SPEED,
    cells_per_tick,
};
pub use reach::{Handle, REACH};
pub use rules::{Lantern, Progress, Settled, Stop};
pub use save::{SaveState, Summary};
pub use seen::Seen;
pub use tableau::{Beam, Burst, Figure, Light, Tableau};
pub use terrain::Terrain;
pub use tile_edits::SquareGround;
pub use vocabulary::{Condition, Destination, Effect, Mention, Target, suggestion};
pub use walls::{Heading, Square, centre_of, square_of};
pub use wiring::{AreaIndex, Wiring};
pub use world::World;

/// The name that counts 1 while the lantern is in hand.
pub const LANTERN: &str = "lantern";

pub const TICKS_PER_SECOND: u32 = 60;

/// A name or a text that is cheap to share.
pub type Name = std::rc::Rc<str>;
