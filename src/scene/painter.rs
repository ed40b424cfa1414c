//! Puts the layers of the picture together, for the screen, a buffer or a canvas.

use super::Frame;
use super::depth::{self, Standing};
use super::scenery::{Query, Scenery};
use super::sprite::{Sprite, View};
use crate::colour::Colour;
use crate::geometry::{PixelBox, PlaneBox};
use crate::map::{Map, Role};

#[derive(Clone, Copy)]
pub struct Painter<'a> {
    pub scenery: &'a Scenery,
    pub map: &'a Map,
    pub backdrop: Colour,
}

impl Painter<'_> {
    /// The backdrop, the background layers and the shadows on them.
    pub fn ground(&self, frame: &mut Frame, view: &View, pixels: PixelBox, query: &mut Query) {
        frame.clear(pixels, self.backdrop);
        self.scenery.visit_ground(self.map, query, |still| view.draw(frame, &self.scenery.art, &still.sprite));
    }

    /// The whole map, with nobody on it. `scratch` is only there to be reused.
    pub fn map_alone(
        &self,
        frame: &mut Frame,
        view: &View,
        pixels: PixelBox,
        query: &mut Query,
        scratch: &mut Vec<Standing>,
    ) {
        self.ground(frame, view, pixels, query);
        depth::collect(self.scenery, self.map, query, scratch);
        scratch.iter().for_each(|still| view.draw(frame, &self.scenery.art, &still.sprite));
        self.scenery.visit(self.map, Role::Overhead, query, |still| view.draw(frame, &self.scenery.art, &still.sprite));
    }

    /// Those of a list that touch an area.
    pub fn sprites(&self, frame: &mut Frame, view: &View, area: PlaneBox, list: &[Sprite]) {
        for sprite in list.iter().filter(|sprite| sprite.bounds.intersects(&area)) {
            view.draw(frame, &self.scenery.art, sprite);
        }
    }
}
