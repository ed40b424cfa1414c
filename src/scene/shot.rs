//! The moment and the settings that a frame is drawn with.

use crate::geometry::WorldPoint;

/// How one frame is taken.
#[derive(Clone, Copy, Debug)]
pub struct Shot {
    /// The clock that animations run by. It stands still while the game is paused.
    pub seconds: f64,
    /// How far the moment lies from the tick before (0) to the last one (1).
    pub between_ticks: f64,
    pub brightness: f32,
    pub reduced_motion: bool,
    /// The middle of the cell under the pointer, and whether it can be walked on.
    pub highlight: Option<(WorldPoint, bool)>,
}

impl Default for Shot {
    fn default() -> Self {
        Self { seconds: 0.0, between_ticks: 1.0, brightness: 1.0, reduced_motion: false, highlight: None }
    }
}
