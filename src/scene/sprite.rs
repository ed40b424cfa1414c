//! A drawing placed on the plane, and the one routine that turns it into quads.

use super::art::{Art, DrawingId};
use super::{Blend, Frame, Outline, Quad, Sampling};
use crate::colour::Colour;
use crate::geometry::{Orientation, PixelBox, PlaneBox, PlanePoint, PlaneSpace, PlaneVector, Projection, ScreenPoint};
use crate::map::{Flips, ObjectTile};
use euclid::{Angle, Transform2D, UnknownUnit, point2, vec2};

/// From the texels of a tile's image to the plane.
pub type Placement = Transform2D<f64, UnknownUnit, PlaneSpace>;

/// Every edge is shifted by this much of a pixel. With zooms in sixteenths, no pixel's centre then falls on
/// the border of two texels, where rounding would differ from tile to tile and open a seam.
const TIE_BREAK: f64 = 1.0 / 32.0;
/// At full size the least that GL can tell apart is enough, and keeps scaled objects where Tiled has them.
const FINE_TIE_BREAK: f64 = 1.0 / 256.0;
/// More than the error of arithmetic, and less than anyone means.
const HAIR: f64 = 1e-6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub drawing: DrawingId,
    pub placement: Placement,
    /// The drawn pixels' box. An upright sprite is cropped to it.
    pub bounds: PlaneBox,
    pub tint: Colour,
    /// It adds light and hides nothing.
    pub glows: bool,
    /// It is not part of the tiling, so its edges may be smoothed.
    pub loose: bool,
}

impl Sprite {
    #[inline]
    pub fn new(art: &Art, drawing: DrawingId, placement: Placement, tint: Colour) -> Self {
        let bounds = placement.outer_transformed_box(&art[drawing].image.silhouette.bounds.to_f64());
        Self { drawing, placement, bounds, tint, glows: false, loose: false }
    }

    /// Whether it has an opaque pixel at a point.
    pub fn hides(&self, art: &Art, point: PlanePoint) -> bool {
        let texel = || Some(self.placement.inverse()?.transform_point(point).floor().to_i32());
        self.bounds.contains(point) && texel().is_some_and(|texel| art[self.drawing].image.silhouette.hides(texel))
    }
}

/// Places a tile of a tile layer as Tiled does: hung from the bottom left of its cell's box.
#[inline]
pub fn place_tile(art: &Art, drawing: DrawingId, flips: Flips, projection: &Projection, cell: PlaneBox) -> Placement {
    let drawing = &art[drawing];
    let bottom_left = point2(cell.min.x, cell.max.y) + drawing.offset;
    let area = PlaneBox::from_origin_and_size(bottom_left - vec2(0.0, drawing.size.height), drawing.size);
    fill(drawing.image_size.to_vector(), area, flips, projection)
}

pub fn place_object(art: &Art, drawing: DrawingId, object: &ObjectTile, projection: &Projection) -> Placement {
    // Half-way between two pixels, Tiled rounds a mirrored image the other way.
    let flips = object.tile.flips();
    let mirrored: PlaneVector = vec2(f64::from(flips.horizontal()), f64::from(flips.vertical()));
    fill(art[drawing].image_size.to_vector(), object.area.translate(mirrored * -2.0 * HAIR), flips, projection)
        .then_translate(-object.pivot.to_vector())
        .then_rotate(Angle::degrees(object.rotation))
        .then_translate(object.pivot.to_vector())
}

/// Stretches an image over an area, flipped or turned.
#[inline]
fn fill(image: PlaneVector, area: PlaneBox, flips: Flips, projection: &Projection) -> Placement {
    let scale = area.size().to_vector().component_div(image.max(vec2(1.0, 1.0)));
    if flips == Flips::default() {
        return Placement::new(scale.x, 0.0, 0.0, scale.y, area.min.x, area.min.y);
    }
    let sign = |flipped| if flipped { -1.0 } else { 1.0 };
    let centred = Placement::translation(-image.x / 2.0, -image.y / 2.0).then_scale(scale.x, scale.y);
    let (mirror_x, mirror_y) = (sign(flips.horizontal()), sign(flips.vertical()));
    let mut centre = area.center().to_vector();
    let turned = if let Orientation::Hexagonal(_) = projection.orientation() {
        let degrees = 60.0 * f64::from(u8::from(flips.diagonal()) + 2 * u8::from(flips.turned_120()));
        centred.then_scale(mirror_x, mirror_y).then_rotate(Angle::degrees(degrees))
    } else if flips.diagonal() {
        // The swapped sides keep their bottom left corner.
        centre += PlaneVector::splat((area.height() - area.width()) / 2.0);
        centred.then(&Transform2D::new(0.0, 1.0, 1.0, 0.0, 0.0, 0.0)).then_scale(mirror_x, mirror_y)
    } else {
        centred.then_scale(mirror_x, mirror_y)
    };
    turned.then_translate(centre)
}

/// Which part of the plane a target shows, and how large.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// The target's top left corner on the plane, times `scale`. Always whole numbers.
    pub origin: PlaneVector,
    pub scale: f64,
    /// Scaled tiles are smoothed; pixel art is not.
    pub smooth: bool,
}

impl View {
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

    pub fn draw(&self, frame: &mut Frame, art: &Art, sprite: &Sprite) {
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
        for piece in &art[sprite.drawing].image.pieces {
            let mut area = piece.area.to_f64();
            if upright {
                let [a, b] = [sprite.bounds.min.x, sprite.bounds.max.x].map(|x| (x - placement.m31) / placement.m11);
                (area.min.x, area.max.x) = (area.min.x.max(a.min(b)), area.max.x.min(a.max(b)));
            }
            if area.is_empty() {
                continue;
            }
            let on_screen = |texel| self.to_screen(placement.transform_point(texel) + shift);
            let corners = [area.min, point2(area.max.x, area.min.y), point2(area.min.x, area.max.y)].map(on_screen);
            let to_page = piece.source.min - piece.area.min.to_f32();
            let source = area.to_f32().translate(to_page);
            frame.quad(&piece.page, Blend::Over, sampling, Quad { corners, source, tint });
            // GL rounds the corners of a stretched tile, and other corners would round another way.
            let is_plain = upright && placement.m11.abs() == 1.0 && placement.m22.abs() == 1.0;
            if let Some(diamond) = piece.diamond.filter(|_| is_plain && area == piece.area.to_f64()) {
                let texels = diamond.corners();
                frame.trim(Outline { corners: texels.map(on_screen), texels: texels.map(|at| at.to_f32() + to_page) });
            }
        }
    }
}
