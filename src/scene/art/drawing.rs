//! One tile or one frame of a look, ready to be drawn.

use super::fixture::Fixture;
use super::image_loader::PartList;
use crate::geometry::{PlaneSize, PlaneVector, WorldBox};
use crate::map::{Tile, TileId};
use euclid::point2;

/// In pixels.
const MOST_SWAY: f64 = 8.0;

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
    pub is_solid_prop: bool,
    pub footprint: Option<[u32; 2]>,
    /// What it stands on, around the centre of its cell.
    pub ground: WorldBox,
    pub shadow: Option<DrawingId>,
    pub fixture: Fixture,
    /// If it names its kind of ground.
    pub is_water: Option<bool>,
    /// How many pixels its top leans in a gust.
    pub sways: f64,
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
            image_size: tile.image.map_or(tile.size, |(_, part)| part.size().to_f64().cast_unit()),
            size: tile.size,
            offset: tile.offset,
            frames: frames.collect(),
            plays_once: tile.properties.parse("once")?.unwrap_or(false),
            stride: tile.properties.parse("stride")?.filter(|stride| *stride > 0.0),
            flat: tile.properties.parse("flat")?.unwrap_or(false),
            is_deck: tile.is_deck(),
            is_solid_prop: tile.is_solid_prop(),
            footprint: tile.footprint,
            ground,
            shadow: tile.shadow.map(&renumber),
            fixture: Fixture::read(&tile.properties)?,
            is_water: tile.properties.text("ground").map(|_| tile.is_water()),
            sways: tile
                .properties
                .parse("sways")?
                .filter(|pixels| *pixels > 0.0)
                .map_or(0.0, |it: f64| it.min(MOST_SWAY)),
        })
    }

    /// For a picture that is kept this many times smaller. It is drawn as large as ever.
    pub fn shrunken(self, by: i32) -> Self {
        Self { image_size: self.image_size / f64::from(by), ..self }
    }

    pub fn cycle(&self) -> u64 {
        self.frames.last().map_or(0, |(_, end)| *end)
    }
}
