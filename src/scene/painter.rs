//! Puts the layers of the picture together, for the screen, a buffer or a canvas.

use crate::colour::Colour;
use crate::geometry::{PixelBox, PlaneBox};
use crate::map::{Map, Role};
use crate::scene::Frame;
use crate::scene::depth_sort::{self, StandingTile};
use crate::scene::skyline::Skyline;
use crate::scene::sprite::Sprite;
use crate::scene::tiles::{TileLayers, TileQuery};
use crate::scene::viewport::Viewport;

#[derive(Clone, Copy)]
pub struct Painter<'a> {
    pub layers: &'a TileLayers,
    pub map: &'a Map,
    pub backdrop: Colour,
}

impl Painter<'_> {
    /// The backdrop, the background layers and the shadows on them.
    pub fn ground(&self, frame: &mut Frame, view: &Viewport, pixels: PixelBox, query: &mut TileQuery) {
        frame.clear(pixels, self.backdrop);
        let (art, parts) = (&self.layers.art, self.layers.painted);
        self.layers.visit_ground(self.map, parts, query, |still, _| view.draw(frame, art, &still.sprite));
    }

    /// The whole map, with nobody on it. `scratch` is only there to be reused.
    pub fn map_alone(
        &self,
        frame: &mut Frame,
        view: &Viewport,
        pixels: PixelBox,
        query: &mut TileQuery,
        scratch: &mut Vec<StandingTile>,
    ) {
        self.ground(frame, view, pixels, query);
        depth_sort::collect(self.layers, self.map, query, scratch);
        let mut skyline = Skyline::default();
        for still in scratch {
            skyline.cut(self.map, &still.body, still.sprite).for_each(|part| view.draw(frame, &self.layers.art, &part));
        }
        self.layers.visit(self.map, Role::Overhead, query, |still| view.draw(frame, &self.layers.art, &still.sprite));
    }

    /// Those of a list that touch an area.
    pub fn sprites(&self, frame: &mut Frame, view: &Viewport, area: PlaneBox, list: &[Sprite]) {
        for sprite in list.iter().filter(|sprite| sprite.bounds.intersects(&area)) {
            view.draw(frame, &self.layers.art, sprite);
        }
    }
}
