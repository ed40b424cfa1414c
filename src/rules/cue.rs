//! What a deed gives the player to see and hear, in order.

use super::Progress;
use crate::geometry::WorldPoint;
use crate::world::{Name, Presentation};

#[derive(Clone, Debug)]
pub enum Cue {
    /// How things stand from here on. One comes before each cue that takes time.
    State(Progress),
    Present(Presentation),
    /// The player goes elsewhere other than on foot, and things stand like this on getting there.
    Travel(Manner, Progress),
    /// An entity is seen to move here.
    Slide(usize, WorldPoint),
    /// The same, with the player in it.
    Carry(usize, WorldPoint),
    /// The player gets into a boat. The rules hear no more until `Deed::Land`.
    Board(usize),
    /// This entity of this map set itself off again and again, so the rest was left out.
    Endless(Name, usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Manner {
    Fade,
    /// In plain sight, straight over whatever is in the way.
    Ride,
    /// In plain sight, along a path.
    OnFoot {
        runs: bool,
    },
    /// By recall or fast travel, which also fetches the lantern.
    Return,
}

impl Manner {
    pub fn fades(self) -> bool {
        matches!(self, Self::Fade | Self::Return)
    }
}
