//! Finds out whether maps can be drawn, without keeping their pictures.

use super::decoded::DecodedImage;
use super::looks::LookLibrary;
use super::tile_drawings::TileDrawings;
use super::{MapArt, WantedTiles};
use crate::files::FileError;
use crate::map::{ImageSource, Map};
use rustc_hash::FxHashSet;
use std::rc::Rc;
use std::sync::Arc;

/// The images that some maps draw from.
#[derive(Default)]
pub struct ArtAudit(FxHashSet<Arc<ImageSource>>);

impl ArtAudit {
    /// Gives what is wrong with the map's tiles, and would be left out.
    pub fn add(&mut self, map: &Map, library: &LookLibrary, looks: &[Rc<str>]) -> Result<Vec<FileError>, FileError> {
        let (art, lists) = MapArt::blank(map, TileDrawings::of(map)?.into(), WantedTiles::of(map), library, looks)?;
        self.0.extend(lists.into_iter().flatten().flatten().map(|part| part.image));
        Ok(art.tiles.warnings.clone())
    }

    /// Decodes each image.
    pub fn faults(self) -> Vec<FileError> {
        self.0.iter().filter_map(|image| DecodedImage::read(image, Vec::new()).err()).collect()
    }
}
