//! From the plane to a target's pixels, and the one routine that turns a sprite into quads.

use crate::geometry::{PixelBox, PixelSize, PlaneBox, PlanePoint, PlaneVector, ScreenPoint};
use crate::scene::art::MapArt;
use crate::scene::sprite::{HAIR, Sprite};
use crate::scene::{Frame, Quad, Sampling};
use euclid::{point2, vec2};

/// Every edge is shifted by this much of a pixel. With zooms in sixteenths, no pixel's centre then falls on
/// the border of two texels, where rounding would differ from tile to tile and open a seam.
const TIE_BREAK: f64 = 1.0 / 32.0;
/// The parts of a pixel that GL tells apart.
const GL_SUBPIXELS: f32 = 256.0;
/// At full size the least that GL can tell apart is enough, and keeps scaled objects where Tiled has them.
const FINE_TIE_BREAK: f64 = 1.0 / GL_SUBPIXELS as f64;

/// Which part of the plane a target shows, and how large.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// The target's top left corner on the plane, times `scale`. Always whole numbers.
    pub origin: PlaneVector,
    pub scale: f64,
    /// Scaled tiles are smoothed; pixel art is not.
    pub smooth: bool,
}

impl Viewport {
    #[inline]
    pub fn to_screen(self, point: PlanePoint) -> ScreenPoint {
        let pixel = point * self.scale - self.origin;
        point2(pixel.x as f32, pixel.y as f32)
    }

    pub fn to_plane(self, point: ScreenPoint) -> PlanePoint {
        (point.to_f64().cast_unit() + self.origin) / self.scale
    }

    pub fn plane_box(&self, pixels: PixelBox) -> PlaneBox {
        pixels.to_f64().cast_unit().translate(self.origin).scale(1.0 / self.scale, 1.0 / self.scale)
    }

    /// One that can be stretched to this one. It begins a little sooner, since stretching reads a texel beyond each edge.
    pub fn at_scale(self, scale: f64) -> Self {
        let spare = PlaneVector::splat(if scale == self.scale { 0.0 } else { 1.0 });
        Self { origin: (self.origin * (scale / self.scale)).floor() - spare, scale, ..self }
    }

    /// How many pixels of such a view it takes to cover a target of this one.
    pub fn size_in(&self, other: &Self, size: PixelSize) -> PixelSize {
        let end = (self.origin + size.to_vector().to_f64().cast_unit()) * (other.scale / self.scale) - other.origin;
        if other == self { size } else { (end.ceil() + vec2(1.0, 1.0)).to_i32().to_size().cast_unit() }
    }

    /// The pixels that drawing an area can touch.
    pub fn pixel_box(&self, area: PlaneBox) -> PixelBox {
        let pixels = area.scale(self.scale, self.scale).translate(-self.origin).inflate(1.0, 1.0).round_out();
        PixelBox::new(
            point2(pixels.min.x as i32, pixels.min.y as i32),
            point2(pixels.max.x as i32, pixels.max.y as i32),
        )
    }

    /// The nearest point that lies on a whole pixel.
    pub fn snapped(&self, point: PlanePoint) -> PlanePoint {
        (point * self.scale + vec2(0.5, 0.5)).floor() / self.scale
    }

    pub fn draw(&self, frame: &mut Frame, art: &MapArt, sprite: &Sprite) {
        let placement = &sprite.placement;
        let upright = placement.m12 == 0.0 && placement.m21 == 0.0;
        let one_to_one = upright && placement.m11.abs() * self.scale == 1.0 && placement.m22.abs() * self.scale == 1.0;
        let sampling = match (one_to_one, sprite.loose) {
            (false, true) => Sampling::Linear,
            (false, false) if self.smooth && self.scale != 1.0 => Sampling::Seamless,
            _ => Sampling::Nearest,
        };
        let mut tint = sprite.tint.premultiplied();
        if sprite.glows {
            tint[3] = 0;
        }
        // A sprite at an angle has no edges along the pixels, and so no ties to break.
        let is_square = upright || placement.m11.abs() < 1e-9 || placement.m12.abs() < 1e-9;
        let shift = if one_to_one {
            let corner = point2(placement.m31, placement.m32);
            self.snapped(corner + PlaneVector::splat(HAIR)) - corner
        } else {
            let tie_break = if self.scale == 1.0 { FINE_TIE_BREAK } else { TIE_BREAK / self.scale };
            PlaneVector::splat(if is_square { tie_break } else { 0.0 })
        };
        for piece in &art.image(sprite.drawing).pieces {
            let mut area = piece.area.to_f64();
            if upright {
                let [a, b] = [sprite.bounds.min.x, sprite.bounds.max.x].map(|x| (x - placement.m31) / placement.m11);
                (area.min.x, area.max.x) = (area.min.x.max(a.min(b)), area.max.x.min(a.max(b)));
                let [a, b] = [sprite.bounds.min.y, sprite.bounds.max.y].map(|y| (y - placement.m32) / placement.m22);
                // Only a hill cuts it this way, and by more than the error of arithmetic.
                area.min.y = if a.min(b) > area.min.y + HAIR { a.min(b) } else { area.min.y };
                area.max.y = if a.max(b) < area.max.y - HAIR { a.max(b) } else { area.max.y };
            }
            if area.is_empty() {
                continue;
            }
            let on_screen = |texel| {
                let point = self.to_screen(placement.transform_point(texel) + shift);
                // GL would round it, and on a much shrunken particle that shows. So both backends are given it rounded.
                // An odd number of parts is never a pixel's centre, which each would give to a different side.
                let odd = |along: f32| ((along * GL_SUBPIXELS / 2.0).floor() * 2.0 + 1.0) / GL_SUBPIXELS;
                if sprite.loose { point.map(odd) } else { point }
            };
            let corners = [area.min, point2(area.max.x, area.min.y), point2(area.min.x, area.max.y)].map(on_screen);
            let source = area.to_f32().translate((piece.corner - piece.area.min).to_f32());
            frame.sprite(&piece.page, piece.slot, sprite.blend, sampling, Quad { corners, source, tint });
        }
    }
}
