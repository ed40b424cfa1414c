//! What the benchmark is asked to measure.

use crate::backend::BackendChoice;
use crate::files::Location;
use crate::geometry::{Cell, PixelSize};
use crate::play::Game;
use crate::tools::replay::ScriptPlayer;

pub struct Plan {
    pub map: Location,
    pub at: Option<Cell>,
    /// It is played in place of the laps.
    pub script: Option<(Game, ScriptPlayer)>,
    pub size: PixelSize,
    pub zoom: f64,
    pub frames: usize,
    pub actors: u32,
    pub modes: Vec<Mode>,
    pub tour: bool,
    pub backend: BackendChoice,
}

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    Baked,
    Buffered,
    Direct,
    WholeMap,
    /// Every tile of the map, without culling
    EveryTile,
    /// The default renderer with --actors walking about
    Crowd,
    /// One opaque quad over the whole window
    Floor,
    /// The default renderer, with the zoom a step further in every frame
    Zooming,
    /// The default renderer, in a conversation with the nearest character
    Dialogue,
    /// The map screen, opened anew in each turn
    MapScreen,
    /// The journal, likewise
    Journal,
    /// The pause menu, likewise
    Pause,
}

impl Mode {
    /// Those that are measured unless others are named.
    pub const USUAL: [Self; 7] =
        [Self::Baked, Self::Buffered, Self::Direct, Self::WholeMap, Self::EveryTile, Self::Crowd, Self::Floor];

    /// Whether it shows the plain laps, and so must give the picture that `direct` does.
    pub fn is_a_renderer(self) -> bool {
        matches!(self, Self::Baked | Self::Buffered | Self::Direct | Self::WholeMap | Self::EveryTile)
    }
}
