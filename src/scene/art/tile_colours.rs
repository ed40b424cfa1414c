//! The mean colours of tiles, for the map screen. Their pictures may be too many to hold at once.

use super::cutout::parts_of;
use super::image_loader::ImageLoader;
use crate::colour::Colour;
use crate::files::FileError;
use crate::map::{Palette, TileId};
use crate::platform::host::Job;
use rustc_hash::FxHashMap;

type Colours = FxHashMap<TileId, Colour>;

pub struct TileColours {
    job: Option<Job<Result<Colours, FileError>>>,
    colours: Colours,
}

impl TileColours {
    pub fn start(images: ImageLoader, palette: &Palette, tiles: Vec<TileId>) -> Self {
        let first_frame = |tile: &TileId| palette[*tile].animation.first().map_or(*tile, |frame| frame.tile);
        let parts = parts_of(palette, &tiles.iter().map(first_frame).collect::<Vec<_>>());
        let job = Job::start(async move { Ok(tiles.into_iter().zip(images.colours(&parts).await?).collect()) });
        Self { job: Some(job), colours: Colours::default() }
    }

    /// Whether they have come, which they have if the caller `waits`.
    pub fn are_ready(&mut self, waits: bool) -> Result<bool, FileError> {
        if let Some(job) = self.job.take_if(|job| waits || job.is_finished()) {
            self.colours = job.wait()?;
        }
        Ok(self.job.is_none())
    }

    pub fn of(&self, tile: TileId) -> Colour {
        self.colours.get(&tile).copied().unwrap_or(Colour::CLEAR)
    }
}
