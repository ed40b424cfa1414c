//! One tile or one frame of a look, ready to be drawn.

use super::atlas::PackedImage;
use super::fixture::Fixture;
use super::image_loader::PartList;
use crate::geometry::{PlaneSize, PlaneVector, WorldBox};
use crate::map::{Tile, TileId};
use euclid::point2;

/// An index into `MapArt`. A map's tiles keep their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DrawingId(pub u32);

impl From<TileId> for DrawingId {
    fn from(tile: TileId) -> Self {
        Self(tile.0)
    }
}

/// Drawings that share an atlas.
#[derive(Default)]
pub struct Batch {
    pub ids: Vec<DrawingId>,
    pub parts: PartList,
}

/// A tile, with its properties read once.
#[derive(Clone, Debug)]
pub struct Drawing {
    pub image: PackedImage,
    /// The size of its image, in texels.
    pub image_size: PlaneSize,
    pub size: PlaneSize,
    pub offset: PlaneVector,
    /// Each frame, with the millisecond of the cycle at which it ends.
    pub frames: Vec<(DrawingId, u64)>,
    /// The animation holds its last frame.
    pub plays_once: bool,
    /// The cells covered in one cycle of a gait.
    pub stride: Option<f64>,
    pub flat: bool,
    pub is_deck: bool,
    pub footprint: Option<[u32; 2]>,
    /// What it stands on, around the centre of its cell.
    pub ground: WorldBox,
    pub shadow: Option<DrawingId>,
    pub fixture: Fixture,
}

impl Drawing {
    /// `renumber` gives the place in `MapArt` of a tile from the same palette.
    pub fn new(tile: &Tile, renumber: impl Fn(TileId) -> DrawingId) -> Result<Self, String> {
        let mut end = 0;
        let frames = tile.animation.iter().map(|frame| {
            end += u64::from(frame.milliseconds);
            (renumber(frame.tile), end)
        });
        let [width, depth] = tile.footprint.unwrap_or([1, 1]).map(f64::from);
        let ground = if tile.shapes.is_empty() || tile.footprint.is_none() {
            WorldBox::new(point2(0.5 - width, 0.5 - depth), point2(0.5, 0.5))
        } else {
            WorldBox::from_points(tile.shapes.iter().flatten())
        };
        Ok(Self {
            image: PackedImage::default(),
            image_size: tile.image.map_or(tile.size, |(_, part)| part.size().to_f64().cast_unit()),
            size: tile.size,
            offset: tile.offset,
            frames: frames.collect(),
            plays_once: tile.properties.parse("once")?.unwrap_or(false),
            stride: tile.properties.parse("stride")?.filter(|stride| *stride > 0.0),
            flat: tile.properties.parse("flat")?.unwrap_or(false),
            is_deck: tile.is_deck(),
            footprint: tile.footprint,
            ground,
            shadow: tile.shadow.map(&renumber),
            fixture: Fixture::read(&tile.properties)?,
        })
    }

    pub fn cycle(&self) -> u64 {
        self.frames.last().map_or(0, |(_, end)| *end)
    }
}
