//! A drawing placed on the plane.

use crate::colour::Colour;
use crate::geometry::{Orientation, PlaneBox, PlanePoint, PlaneSpace, PlaneVector, Projection};
use crate::map::{Flips, ObjectTile};
use crate::scene::Blend;
use crate::scene::art::{DrawingId, MapArt};
use euclid::{Angle, Transform2D, UnknownUnit, point2, vec2};

/// From the texels of a tile's image to the plane.
pub type Placement = Transform2D<f64, UnknownUnit, PlaneSpace>;

/// More than the error of arithmetic, and less than anyone means.
pub const HAIR: f64 = 1e-6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub drawing: DrawingId,
    pub placement: Placement,
    /// The drawn pixels' box. An upright sprite is cropped to it.
    pub bounds: PlaneBox,
    pub tint: Colour,
    pub blend: Blend,
    /// It adds light and hides nothing.
    pub glows: bool,
    /// It is not part of the tiling, so its edges may be smoothed.
    pub loose: bool,
}

impl Sprite {
    #[inline]
    pub fn new(art: &MapArt, drawing: DrawingId, placement: Placement, tint: Colour) -> Self {
        let bounds = placement.outer_transformed_box(&art.image(drawing).cutout.silhouette.bounds.to_f64());
        Self { drawing, placement, bounds, tint, blend: Blend::Over, glows: false, loose: false }
    }

    /// Whether it has an opaque pixel at a point.
    pub fn hides(&self, art: &MapArt, point: PlanePoint) -> bool {
        let texel = || Some(self.placement.inverse()?.transform_point(point).floor().to_i32());
        self.bounds.contains(point)
            && texel().is_some_and(|texel| art.image(self.drawing).cutout.silhouette.hides(texel))
    }
}

/// Places a tile of a tile layer as Tiled does: hung from the bottom left of its cell's box.
#[inline]
pub fn place_tile(
    art: &MapArt,
    drawing: DrawingId,
    flips: Flips,
    projection: &Projection,
    cell: PlaneBox,
) -> Placement {
    let drawing = &art[drawing];
    let bottom_left = point2(cell.min.x, cell.max.y) + drawing.offset;
    let area = PlaneBox::from_origin_and_size(bottom_left - vec2(0.0, drawing.size.height), drawing.size);
    fill(drawing.image_size.to_vector(), area, flips, projection)
}

pub fn place_object(art: &MapArt, drawing: DrawingId, object: &ObjectTile, projection: &Projection) -> Placement {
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
