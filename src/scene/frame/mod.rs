//! One frame as data: the commands that a backend carries out.

pub mod texture;

use crate::colour::Colour;
use crate::geometry::{PixelBox, PixelSize, ScreenBox, ScreenPoint, corners};
use euclid::default::Point2D;
use euclid::{point2, size2, vec2};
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

/// A parallelogram, as a corner and its two neighbours, that holds all the drawn pixels of a quad.
#[derive(Clone, Copy, Debug)]
pub struct Outline {
    pub corners: [ScreenPoint; 3],
    pub texels: [Point2D<f32>; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blend {
    /// Replaces what is there.
    Opaque,
    Over,
    /// Multiplies what is there by twice the texture, so that mid grey changes nothing.
    Light,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sampling {
    Nearest,
    Linear,
    /// Smooth colour with the nearest texel's alpha, so that scaled tiles still meet without a seam.
    Seamless,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Paint {
    pub texture: Texture,
    pub blend: Blend,
    pub sampling: Sampling,
}

/// A coarse picture of the light, stretched smoothly over an area. Mid grey changes nothing.
#[derive(Clone, Debug)]
pub struct LightMap {
    pub texture: Texture,
    pub area: ScreenBox,
}

#[derive(Clone, Debug)]
pub enum FrameCommand {
    /// What follows goes to this texture, or to the screen, unclipped.
    Target(Option<Texture>),
    /// What follows touches only these pixels.
    Clip(PixelBox),
    /// What follows is opaque, and is multiplied by this light as it is drawn, which saves a pass.
    Lit(Option<LightMap>),
    Draw(Paint, Range<usize>),
}

/// Reused from frame to frame.
#[derive(Debug)]
pub struct Frame {
    size: PixelSize,
    commands: Vec<FrameCommand>,
    quads: Vec<Quad>,
    /// One for each quad. A backend may fill either: the picture is the same.
    outlines: Vec<Outline>,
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
            Self::Lit(light) => light.as_ref().map(|light| &light.texture),
            Self::Draw(paint, _) => Some(&paint.texture),
        }
    }
}

impl Quad {
    pub fn upright(area: ScreenBox, source: TexelBox, tint: Colour) -> Self {
        let [top_left, top_right, _, bottom_left] = corners(area);
        Self { corners: [top_left, top_right, bottom_left], source, tint: tint.premultiplied() }
    }
}

impl Frame {
    pub fn new(size: PixelSize) -> Self {
        let white = Texture::from_premultiplied(size2(1, 1), vec![255; 4]);
        Self { size, commands: Vec::new(), quads: Vec::new(), outlines: Vec::new(), white, redirected: None }
    }

    /// Forgets the last frame, and starts one for a screen of this size.
    pub fn restart(&mut self, size: PixelSize) {
        self.size = size;
        self.commands.clear();
        self.quads.clear();
        self.outlines.clear();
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

    pub fn outlines(&self) -> &[Outline] {
        &self.outlines
    }

    pub fn draw_calls(&self) -> usize {
        self.commands.iter().filter(|command| matches!(command, FrameCommand::Draw(..))).count()
    }

    /// About how many pixels drawing it writes, on the screen and in targets: the cost of a frame on software GL.
    pub fn pixels_written(&self) -> f32 {
        let (mut clip, mut written) = (self.bounds(), 0.0);
        for command in &self.commands {
            match command {
                FrameCommand::Target(target) => {
                    clip = ScreenBox::from_size(target.as_ref().map_or(self.size, Texture::size).to_f32())
                }
                FrameCommand::Clip(area) => clip = area.to_f32(),
                FrameCommand::Lit(_) => {}
                FrameCommand::Draw(_, range) => {
                    for outline in &self.outlines[range.clone()] {
                        let [origin, right, down] = outline.corners;
                        let around = ScreenBox::from_points([origin, right, down, right + (down - origin)]);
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

    /// Lights the opaque quads that follow, until it is called with nothing.
    pub fn lit(&mut self, light: Option<&LightMap>) {
        self.commands.push(FrameCommand::Lit(light.cloned()));
    }

    /// Lights what has been drawn.
    pub fn light(&mut self, LightMap { texture, area }: &LightMap) {
        self.quad(texture, Blend::Light, Sampling::Linear, Quad::upright(*area, texture.whole(), Colour::WHITE));
    }

    /// Adds a quad. Quads in a row with the same paint share a draw call.
    #[inline]
    pub fn quad(&mut self, texture: &Texture, blend: Blend, sampling: Sampling, quad: Quad) {
        let index = self.quads.len();
        let TexelBox { min, max } = quad.source;
        self.outlines
            .push(Outline { corners: quad.corners, texels: [min, point2(max.x, min.y), point2(min.x, max.y)] });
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

    /// Tells that the last quad is transparent outside an outline, and its texture too.
    pub fn trim(&mut self, outline: Outline) {
        if let Some(last) = self.outlines.last_mut() {
            *last = outline;
        }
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
