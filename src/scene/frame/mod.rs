//! One frame as data: the commands that a backend carries out.

pub mod background_texture;
pub mod texture;

use crate::colour::Colour;
use crate::geometry::{PixelBox, PixelSize, ScreenBox, ScreenPoint, corners};
use euclid::{point2, size2, vec2};
pub use lanternwake_raster::{Blend, Mix, Sampling};
use std::ops::Range;
use texture::{TexelBox, Texture};

/// A textured parallelogram.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad {
    /// Where the source's top left, top right and bottom left corners land.
    pub corners: [ScreenPoint; 3],
    pub source: TexelBox,
    /// Premultiplied, and multiplies the texture. With an alpha of zero, the quad only adds light.
    pub tint: [u8; 4],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Paint {
    pub texture: Texture,
    pub blend: Blend,
    pub sampling: Sampling,
}

/// A coarse picture, to be stretched smoothly over an area.
#[derive(Clone, Debug)]
pub struct Wash {
    pub texture: Texture,
    pub source: TexelBox,
    pub area: ScreenBox,
}

#[derive(Clone, Debug)]
pub enum FrameCommand {
    /// What follows goes to this texture, or to the screen, unclipped.
    Target(Option<Texture>),
    /// What follows touches only these pixels.
    Clip(PixelBox),
    Draw(Paint, Range<usize>),
}

/// It must cover the whole screen. Reused from frame to frame.
#[derive(Debug)]
pub struct Frame {
    size: PixelSize,
    commands: Vec<FrameCommand>,
    quads: Vec<Quad>,
    /// For each quad, which of its page's sprites it shows. On another kind of texture it means nothing.
    slots: Vec<u32>,
    white: Texture,
    /// Stands in for the screen.
    redirected: Option<Texture>,
}

impl FrameCommand {
    /// The one that it draws from or to.
    pub fn texture(&self) -> Option<&Texture> {
        match self {
            Self::Target(target) => target.as_ref(),
            Self::Clip(_) => None,
            Self::Draw(paint, _) => Some(&paint.texture),
        }
    }
}

impl Quad {
    pub fn upright(area: ScreenBox, source: TexelBox, tint: Colour) -> Self {
        let [top_left, top_right, _, bottom_left] = corners(area);
        Self { corners: [top_left, top_right, bottom_left], source, tint: tint.premultiplied() }
    }

    /// Its three corners, and then the bottom right.
    pub fn four_corners(&self) -> [ScreenPoint; 4] {
        let [origin, right, down] = self.corners;
        [origin, right, down, right + (down - origin)]
    }

    pub fn bounds(&self) -> ScreenBox {
        ScreenBox::from_points(self.four_corners())
    }
}

impl Frame {
    pub fn new(size: PixelSize) -> Self {
        let white = Texture::from_premultiplied(size2(1, 1), vec![255; 4]);
        Self { size, commands: Vec::new(), quads: Vec::new(), slots: Vec::new(), white, redirected: None }
    }

    /// Forgets the last frame, and starts one for a screen of this size.
    pub fn restart(&mut self, size: PixelSize) {
        self.size = size;
        self.commands.clear();
        self.quads.clear();
        self.slots.clear();
    }

    pub fn size(&self) -> PixelSize {
        self.size
    }

    pub fn commands(&self) -> &[FrameCommand] {
        &self.commands
    }

    pub fn quads(&self) -> &[Quad] {
        &self.quads
    }

    pub fn slots(&self) -> &[u32] {
        &self.slots
    }

    pub fn draw_calls(&self) -> usize {
        self.commands.iter().filter(|command| matches!(command, FrameCommand::Draw(..))).count()
    }

    /// About how many pixels drawing it writes, on the screen and in targets, if no sprite had a transparent margin.
    pub fn pixels_written(&self) -> f32 {
        let (mut clip, mut written) = (self.bounds(), 0.0);
        for command in &self.commands {
            match command {
                FrameCommand::Target(target) => {
                    clip = ScreenBox::from_size(target.as_ref().map_or(self.size, Texture::size).to_f32())
                }
                FrameCommand::Clip(area) => clip = area.to_f32(),
                FrameCommand::Draw(_, range) => {
                    for quad in &self.quads[range.clone()] {
                        let ([origin, right, down], around) = (quad.corners, quad.bounds());
                        let inside = around.intersection(&clip).map_or(0.0, |inside| inside.area() / around.area());
                        written += (right - origin).cross(down - origin).abs() * inside;
                    }
                }
            }
        }
        written
    }

    /// Sends what follows to a texture, or back to the screen.
    pub fn target(&mut self, texture: Option<&Texture>) {
        self.commands.push(FrameCommand::Target(texture.or(self.redirected.as_ref()).cloned()));
    }

    /// From now on, what is meant for the screen goes to this texture of the screen's size, or to the screen again.
    pub fn redirect(&mut self, texture: Option<&Texture>) {
        self.redirected = texture.cloned();
        self.target(None);
    }

    pub fn clip(&mut self, area: PixelBox) {
        self.commands.push(FrameCommand::Clip(area));
    }

    pub fn unclip(&mut self) {
        self.clip(PixelBox::from_size(self.size));
    }

    pub fn wash(&mut self, Wash { texture, source, area }: &Wash, blend: Blend) {
        self.quad(texture, blend, Sampling::Linear, Quad::upright(*area, *source, Colour::WHITE));
    }

    /// Adds a quad. Quads in a row with the same paint share a draw call.
    #[inline]
    pub fn quad(&mut self, texture: &Texture, blend: Blend, sampling: Sampling, quad: Quad) {
        let index = self.quads.len();
        self.slots.push(0);
        self.quads.push(quad);
        match self.commands.last_mut() {
            Some(FrameCommand::Draw(paint, range))
                if paint.texture == *texture && paint.blend == blend && paint.sampling == sampling =>
            {
                range.end = index + 1;
            }
            _ => self
                .commands
                .push(FrameCommand::Draw(Paint { texture: texture.clone(), blend, sampling }, index..index + 1)),
        }
    }

    /// Adds a quad whose source lies in one sprite of an atlas page.
    #[inline]
    pub fn sprite(&mut self, page: &Texture, slot: u32, blend: Blend, sampling: Sampling, quad: Quad) {
        self.quad(page, blend, sampling, quad);
        *self.slots.last_mut().expect("it has just been added") = slot;
    }

    /// Draws a part of a texture over an area, smoothly scaled.
    pub fn image(&mut self, texture: &Texture, source: TexelBox, area: ScreenBox, tint: Colour) {
        self.quad(texture, Blend::Over, Sampling::Linear, Quad::upright(area, source, tint));
    }

    pub fn fill(&mut self, area: ScreenBox, colour: Colour) {
        let [top_left, top_right, _, bottom_left] = corners(area);
        self.parallelogram([top_left, top_right, bottom_left], colour);
    }

    /// Sets an area to a colour, whatever was there.
    pub fn clear(&mut self, area: PixelBox, colour: Colour) {
        let white = self.white.clone();
        self.quad(&white, Blend::Opaque, Sampling::Nearest, Quad::upright(area.to_f32(), white.whole(), colour));
    }

    /// Fills the shape spanned by a corner and its two neighbours.
    pub fn parallelogram(&mut self, corners: [ScreenPoint; 3], colour: Colour) {
        let white = self.white.clone();
        self.quad(
            &white,
            Blend::Over,
            Sampling::Nearest,
            Quad { corners, source: white.whole(), tint: colour.premultiplied() },
        );
    }

    pub fn line(&mut self, from: ScreenPoint, to: ScreenPoint, width: f32, colour: Colour) {
        let Some(along) = (to - from).try_normalize() else { return };
        let side = vec2(-along.y, along.x) * width / 2.0;
        self.parallelogram([from - side, to - side, from + side], colour);
    }

    pub fn outline(&mut self, points: &[ScreenPoint], width: f32, colour: Colour) {
        for (from, to) in points.iter().zip(points.iter().cycle().skip(1)) {
            self.line(*from, *to, width, colour);
        }
    }

    /// The whole screen.
    pub fn bounds(&self) -> ScreenBox {
        ScreenBox::from_origin_and_size(point2(0.0, 0.0), self.size.to_f32())
    }
}
