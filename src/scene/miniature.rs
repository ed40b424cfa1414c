//! What stands on a map, drawn small for the map screen. Its pictures are shrunk as they are loaded, so those of a whole
//! seamless world can be held at once.

use crate::files::FileError;
use crate::geometry::{PixelSize, PlaneBox, WorldPoint};
use crate::map::Map;
use crate::scene::art::loading::LoadingArt;
use crate::scene::depth_sort;
use crate::scene::sprite::Sprite;
use crate::scene::tiles::{TileLayers, TileQuery};
use crate::scene::viewport::Viewport;
use crate::scene::{Frame, Texture};

/// A picture that was any smaller would lose its thin parts.
const MOST_SHRUNK: i32 = 16;

pub struct Miniature {
    /// Clear until it has been drawn.
    pub picture: Texture,
    area: PlaneBox,
    coming: Option<LoadingArt>,
}

impl Miniature {
    /// `load` is told how many times smaller the pictures are to be.
    pub(super) fn new(
        area: PlaneBox,
        size: PixelSize,
        load: impl FnOnce(i32) -> Result<LoadingArt, FileError>,
    ) -> Result<Self, FileError> {
        let shrunk = (area.width() / f64::from(size.width)).log2().round().exp2() as i32;
        Ok(Self { picture: Texture::new(size), area, coming: Some(load(shrunk.clamp(1, MOST_SHRUNK))?) })
    }

    pub fn is_drawn(&self) -> bool {
        self.coming.is_none()
    }

    pub fn is_ready_to_draw(&self) -> bool {
        self.coming.as_ref().is_some_and(LoadingArt::is_finished)
    }

    /// Draws what stands where `is_known`, once.
    pub fn draw(
        &mut self,
        frame: &mut Frame,
        map: &Map,
        is_known: impl Fn(WorldPoint) -> bool,
    ) -> Result<(), FileError> {
        let Some(mut coming) = self.coming.take() else { return Ok(()) };
        let layers = TileLayers::new(map, coming.so_far(true)?);
        let scale = f64::from(self.picture.size().width) / self.area.width();
        let view = Viewport { origin: (self.area.min * scale).round().to_vector(), scale, smooth: true };
        let mut stills = Vec::new();
        depth_sort::collect(&layers, map, &mut TileQuery::new(self.area, 0), &mut stills);
        frame.target(Some(&self.picture));
        for still in stills.iter().filter(|still| is_known(still.body.ground.center())) {
            // The sheet is a plan, where nothing is raised.
            let lift = map.relief.lift(map.relief.height(still.body.ground.center())) - map.relief.lift(0.0);
            let view = Viewport { origin: view.origin + (lift * scale).round(), ..view };
            view.draw(frame, &layers.art, &Sprite { loose: true, ..still.sprite });
        }
        frame.target(None);
        Ok(())
    }
}
