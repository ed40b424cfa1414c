//! Puts the layers of the picture together, for the screen, a patch of it, a buffer or a canvas.

use super::Frame;
use super::cast::Cast;
use super::depth::{self, Entry, Standing};
use super::foreground::Foreground;
use super::scenery::{Query, Scenery};
use super::sprite::View;
use super::veil::{Cover, Veil};
use crate::colour::Colour;
use crate::geometry::{PixelBox, PlaneBox};
use crate::map::{Map, Role};

#[derive(Clone, Copy)]
pub struct Painter<'a> {
    pub scenery: &'a Scenery,
    pub map: &'a Map,
    pub backdrop: Colour,
}

/// The parts of the picture that change as the player moves.
#[derive(Clone, Copy)]
pub struct Live<'a> {
    pub cast: &'a Cast,
    pub foreground: &'a Foreground,
    pub veil: &'a Veil,
    pub milliseconds: u64,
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

    /// Everything above the ground that touches an area.
    pub fn above_ground(&self, frame: &mut Frame, view: &View, area: PlaneBox, live: &Live) {
        let (art, Live { cast, foreground, veil, milliseconds }) = (&self.scenery.art, *live);
        for sprite in cast.on_ground.iter().filter(|sprite| sprite.bounds.intersects(&area)) {
            view.draw(frame, art, sprite);
        }
        for entry in foreground.entries() {
            let (sprite, cover) = match *entry {
                Entry::Still(index) => {
                    (&foreground.stills[index].sprite, Some(Cover::Still(foreground.stills[index].id)))
                }
                Entry::Figure(index) => (&cast.standing[index].sprite, cast.standing[index].figure.map(Cover::Figure)),
            };
            if sprite.bounds.intersects(&area) {
                view.draw(frame, art, &cover.map_or(*sprite, |cover| veil.apply(cover, sprite)));
            }
        }
        self.scenery.visit(self.map, Role::Overhead, &mut Query::new(area, milliseconds), |still| {
            view.draw(frame, art, &veil.apply(Cover::Still(still.id), &still.sprite));
        });
        if let Some(ghost) = veil.ghost() {
            view.draw(frame, art, &ghost);
        }
    }

    /// Draws some pixels of the screen from nothing.
    pub fn patch(&self, frame: &mut Frame, view: &View, pixels: PixelBox, live: &Live) {
        let area = view.plane_box(pixels.inflate(1, 1));
        self.ground(frame, view, pixels, &mut Query::new(area, live.milliseconds));
        self.above_ground(frame, view, area, live);
    }

    /// Replaces `patches` with the parts of the screen in which the live picture differs from the map alone.
    pub fn find_patches(&self, view: &View, screen: PixelBox, live: &Live, patches: &mut Vec<PixelBox>) {
        patches.clear();
        let mut add = |area: PlaneBox| {
            let Some(mut patch) = view.pixel_box(area).intersection(&screen) else { return };
            // Patches may overlap, since each is drawn from nothing; joining them only saves work.
            while let Some(index) =
                patches.iter().position(|other| other.union(&patch).area() <= other.area() + patch.area())
            {
                patch = patch.union(&patches.swap_remove(index));
            }
            patches.push(patch);
        };
        live.cast.on_ground.iter().for_each(|sprite| add(sprite.bounds));
        live.cast.standing.iter().for_each(|member| add(member.sprite.bounds));
        if !live.veil.is_empty() {
            let is_faded = |id| live.veil.opacity(Cover::Still(id)) < 1.0;
            live.foreground.stills.iter().filter(|still| is_faded(still.id)).for_each(|still| add(still.sprite.bounds));
            self.scenery.visit(
                self.map,
                Role::Overhead,
                &mut Query::new(view.plane_box(screen), live.milliseconds),
                |still| {
                    if is_faded(still.id) {
                        add(still.sprite.bounds);
                    }
                },
            );
        }
        if patches.iter().map(PixelBox::area).sum::<i32>() >= screen.area() {
            patches.clear();
            patches.push(screen);
        }
    }
}
