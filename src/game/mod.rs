//! The rules, at a fixed 60 ticks a second: an input record goes in, events come out.

mod beams;
mod data;
mod entity;
mod event;
pub mod ground;
mod input;
mod level;
mod outcomes;
mod play;
mod progress;
mod reach;
mod room;
mod save;
mod script;
mod seen;
mod settle;
mod tableau;
mod terrain;
#[cfg(test)]
mod tests;
mod vocabulary;
mod wander;
mod world;
mod world_edits;
mod world_folder;

pub use entity::{CLASSES, Class, Entity, How, LanternSpot, Offer, Property, PropertyKind, STATES};
pub use event::Event;
pub use input::{Command, Input};
pub use level::{Level, MAP_PROPERTIES, describe_object};
pub use outcomes::{Act, outcomes};
pub use play::{
    AreaNote, Game, HERO_FIGURE, Journal, LANTERN_FIGURE, Mark, MarkKind, Share, StopNote, Task, WALK_SPEED,
};
pub use progress::{ENDED, LANTERN, Lantern, Progress, Stop};
pub use reach::{Handle, REACH};
pub use save::{SaveState, Summary};
pub use script::Line;
pub use seen::Seen;
pub use settle::{Hero, Settled};
pub use tableau::{Beam, Burst, Figure, Light, Tableau};
pub use terrain::Terrain;
pub use vocabulary::{Condition, Destination, Mention, Target, suggestion};
pub use world::World;

pub const TICKS_PER_SECOND: u32 = 60;

/// A name or a text that is cheap to share.
pub type Name = std::rc::Rc<str>;
