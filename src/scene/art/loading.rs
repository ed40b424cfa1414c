//! A map's art, whose pictures may still be on their way.

use super::image_loader::{ImageJob, ImageLoader, PartList};
use super::looks::LookLibrary;
use super::tile_drawings::TileDrawings;
use super::{MapArt, WantedTiles};
use crate::files::FileError;
use crate::map::Map;
use std::rc::Rc;

pub struct LoadingArt {
    pub art: Rc<MapArt>,
    looks: Vec<Rc<str>>,
    /// What has yet to be sent for.
    lists: Option<Vec<PartList>>,
    job: Option<ImageJob>,
}

impl LoadingArt {
    /// No picture is loaded until it is told to `start`.
    pub fn new(
        map: &Map,
        drawings: Rc<TileDrawings>,
        tiles: WantedTiles,
        library: &LookLibrary,
        looks: &[Rc<str>],
    ) -> Result<Self, FileError> {
        let (art, lists) = MapArt::blank(map, drawings, tiles, library, looks)?;
        Ok(Self { art: Rc::new(art), looks: looks.to_vec(), lists: Some(lists), job: None })
    }

    pub fn miniature(map: &Map, drawings: &TileDrawings, tiles: &WantedTiles, shrunk: i32) -> Self {
        let (art, lists) = MapArt::blank_miniature(map, drawings, &tiles.standing(&map.palette), shrunk);
        Self { art: Rc::new(art), looks: Vec::new(), lists: Some(lists), job: None }
    }

    /// It does nothing a second time.
    pub fn start(&mut self, images: &ImageLoader, in_background: bool) -> Result<(), FileError> {
        match self.lists.take() {
            Some(lists) if in_background => self.job = Some(images.start(lists)),
            Some(lists) => Rc::make_mut(&mut self.art).fill(images.load(&lists)?),
            None => {}
        }
        Ok(())
    }

    pub fn was_asked_for(&self, looks: &[Rc<str>]) -> bool {
        looks.iter().all(|look| self.looks.contains(look))
    }

    pub fn is_finished(&self) -> bool {
        self.lists.is_none() && self.job.as_ref().is_none_or(ImageJob::is_finished)
    }

    /// The art, which is blank if its pictures have not come and it `waits` for none.
    pub fn so_far(&mut self, waits: bool) -> Result<Rc<MapArt>, FileError> {
        if let Some(job) = self.job.take_if(|job| waits || job.is_finished()) {
            Rc::make_mut(&mut self.art).fill(job.wait()?);
        }
        Ok(self.art.clone())
    }
}
