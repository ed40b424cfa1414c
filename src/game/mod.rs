//! The rules, at a fixed 60 ticks a second: an input record goes in, events come out.

pub mod ground;
mod tableau;

pub use tableau::{Beam, Burst, Figure, Light, Tableau};

pub const TICKS_PER_SECOND: u32 = 60;
