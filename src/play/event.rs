//! What the rules tell those who show them.

use crate::geometry::{CellBox, WorldPoint};
use crate::world::{Burst, Name};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The map is a new one. The first tick of a game says so too.
    MapEntered,
    /// The player is on another map of the same seamless world.
    BorderCrossed,
    /// The picture begins to fade, for a change of place.
    FadeBegun,
    /// The player is suddenly elsewhere on the same map.
    Teleported,
    TilesChanged(CellBox),
    /// Tile objects of the map have appeared or vanished.
    SceneryChanged,
    Sound {
        name: Name,
        at: Option<WorldPoint>,
    },
    Footstep(WorldPoint),
    Burst(Burst, WorldPoint),
    /// The same, at a height in levels.
    BurstAloft(Burst, WorldPoint, f64),
    Gained {
        item: Name,
        count: i32,
        total: i32,
    },
    PageFound(Name),
    /// A message that does not stop play.
    Notice(String),
    /// Such a message no longer holds.
    Retracted(String),
    /// A bubble has come up over someone.
    Remark(Name),
    QuestStarted(String),
    QuestDone(String),
    GoalChanged,
    Snuffed,
    /// This is a moment to save at.
    Autosave,
    Ended,
}
