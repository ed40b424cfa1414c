//! The samples that light is worked out at. They are fixed to the plane, or it would shimmer as the view moves.

use crate::geometry::{PixelSize, PlaneBox, PlanePoint, Projection, WorldPoint};
use crate::scene::art::MapArt;
use crate::scene::art::cutout::SILHOUETTE_STEP;
use crate::scene::sprite::Sprite;
use euclid::default::{Box2D, Point2D, Transform2D};
use euclid::{size2, vec2};
use lanternwake_light::{Picture, Place, SIDE};

/// At their closest, samples are this many to a tile's width, and this many pixels apart.
const SAMPLES_IN_A_TILE: f64 = 32.0;
const CLOSEST: f64 = 2.9;
/// On a screen of any size.
const MOST_SAMPLES: f64 = 136_000.0;

/// A square of samples, by its column and row.
pub type PatchId = Point2D<i32>;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SampleGrid {
    /// In pixels of the plane.
    pub spacing: f64,
}

/// The samples of one patch.
#[derive(Clone, Copy)]
pub struct PatchGrid {
    pub area: PlaneBox,
    pub spacing: f64,
}

pub fn place(point: WorldPoint) -> Place {
    point.to_f32().cast_unit()
}

impl SampleGrid {
    /// The spacing only ever doubles, so that most changes of zoom keep the patches.
    pub fn suiting(projection: &Projection, scale: f64, screen: PixelSize) -> Self {
        let finest = projection.tile_size().width / SAMPLES_IN_A_TILE;
        let closest = (screen.to_f64().area() / MOST_SAMPLES).sqrt().max(CLOSEST) / scale;
        Self { spacing: finest * (closest / finest).log2().ceil().max(0.0).exp2() }
    }

    pub fn patches_in(self, area: PlaneBox) -> Box2D<i32> {
        (area / (self.spacing * SIDE as f64)).round_out().try_cast().unwrap_or_default().cast_unit()
    }

    pub fn patch(self, id: PatchId) -> PatchGrid {
        let side = self.spacing * SIDE as f64;
        let area = PlaneBox::from_origin_and_size(id.to_f64().cast_unit() * side, size2(side, side));
        PatchGrid { area, spacing: self.spacing }
    }
}

impl PatchGrid {
    #[inline]
    pub fn point(&self, column: f64, row: f64) -> PlanePoint {
        self.area.min + vec2(column + 0.5, row + 0.5) * self.spacing
    }

    #[inline]
    pub fn row_at(&self, y: f64) -> f32 {
        ((y - self.area.min.y) / self.spacing - 0.5) as f32
    }

    pub fn picture<'a>(&self, art: &'a MapArt, sprite: &Sprite) -> Option<Picture<'a>> {
        let silhouette = &art.image(sprite.drawing).cutout.silhouette;
        let to_plane = Transform2D::scale(self.spacing, self.spacing)
            .then_translate(self.point(0.0, 0.0).to_vector().cast_unit())
            .with_destination();
        let to_texels = (to_plane.then(&sprite.placement.inverse()?))
            .then_translate(-silhouette.bounds.min.to_vector().to_f64())
            .then_scale(1.0 / f64::from(SILHOUETTE_STEP), 1.0 / f64::from(SILHOUETTE_STEP));
        let samples = (sprite.bounds.translate(-self.area.min.to_vector()) / self.spacing).round().try_cast()?;
        Some(Picture {
            texels: &silhouette.texels,
            columns: silhouette.columns() as usize,
            to_texels: to_texels.cast(),
            samples: samples.cast_unit(),
        })
    }
}
