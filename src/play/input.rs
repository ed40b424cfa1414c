//! The record through which the player does everything.

use crate::geometry::WorldPoint;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    /// The push on the keys or a stick, along the screen's axes with y down. Its length is at most 1.
    pub push: [f64; 2],
    pub run: bool,
    /// The button is down that hops, and held, glides.
    pub hop: bool,
    /// It is followed straight, as a path is, with no help round corners or along jagged edges.
    pub is_exact: bool,
    /// Moths do no harm.
    pub calm: bool,
    pub command: Option<Command>,
}

/// Something asked for at one tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Uses what is in reach, or goes on to the next line.
    Use,
    /// Sets the lantern down, or takes it up.
    Lantern,
    /// Sets the lantern down as near to this point as the player's arm goes.
    LanternAt(WorldPoint),
    /// Walks to a plate or a stand, and sets the lantern on it.
    LanternOn(u32),
    /// Walks within reach of this point, and sets the carried load down there.
    SetDownAt(WorldPoint),
    /// Returns the things that have been moved on this map to where they began.
    PutBack,
    /// Returns the player and the lantern to the last lamp.
    Recall,
    /// The same, after a walk to a lamp nearby that has been lit from afar, if the lantern is not in hand.
    CallLantern,
    WalkTo(WorldPoint),
    /// Hops, glides as far as it takes, and drops on to this place.
    LeapTo(WorldPoint),
    /// Uses a figure, leaping to it if there is no way on foot.
    LeapFor(u32),
    /// Walks to a figure and uses it.
    UseFigure(u32),
    /// Walks to this place behind a figure, and pushes it.
    PushFrom(u32, WorldPoint),
    Choose(usize),
    /// Goes on at once to the next question, or to the end of the scene.
    Skip,
    /// Goes to a lamp, by its index in `Game::stops`.
    Travel(usize),
}

impl From<Command> for Input {
    fn from(command: Command) -> Self {
        Self { command: Some(command), ..Self::default() }
    }
}
