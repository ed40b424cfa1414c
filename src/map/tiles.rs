//! The tiles that a map uses, gathered from all its tilesets.

use super::{ImageSource, Properties};
use crate::geometry::{PlaneSize, PlaneVector, WorldPoint};
use std::collections::BTreeSet;
use std::num::NonZeroU32;
use std::ops::Index;

/// Holds the tiles that are placed on any layer or that declare a `look`, with their animation frames
/// and shadows. The rest of a tileset costs nothing.
#[derive(Clone, Debug, Default)]
pub struct Palette {
    pub images: Vec<ImageSource>,
    pub tiles: Vec<Tile>,
}

/// An index into `Palette::tiles`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct TileId(pub u32);

pub type ImageBox = euclid::default::Box2D<i32>;

#[derive(Clone, Debug, Default)]
pub struct Tile {
    /// An index into `Palette::images`, and the tile's part of that image. A mere marker has none.
    pub image: Option<(usize, ImageBox)>,
    /// The size at which a tile layer draws it.
    pub size: PlaneSize,
    /// From the bottom left of a cell's box to the bottom left of the image.
    pub offset: PlaneVector,
    /// Its translucent pixels are mixed with white, as Tiled does to them on a tinted layer.
    pub lightened: bool,
    /// Its part is larger than its image, and is filled with copies of that.
    pub wraps: bool,
    pub animation: Vec<AnimationFrame>,
    /// The cells that it covers along the world's x and y, ending at its own.
    pub footprint: Option<[u32; 2]>,
    /// Whether its footprint, or else its cell, blocks.
    pub solid: bool,
    /// Its tileset says that it can be walked on, even in a layer whose other tiles block.
    pub passable: bool,
    /// It is the picture of a text object.
    pub is_text: bool,
    /// Outlines from Tiled's collision editor, around the centre of the tile's cell as the origin.
    pub shapes: Vec<Vec<WorldPoint>>,
    /// The class and the properties of each shape.
    pub shape_labels: Vec<(String, Properties)>,
    /// Painted on the ground wherever this tile stands.
    pub shadow: Option<TileId>,
    pub class: String,
    pub properties: Properties,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AnimationFrame {
    pub tile: TileId,
    pub milliseconds: u32,
}

/// A tile as placed in a cell or an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TileRef(NonZeroU32);

/// The four high bits of a tile number in Tiled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flips(u32);

impl Tile {
    /// Whether it is a part of a bridge, with the ground going on under it.
    pub fn is_deck(&self) -> bool {
        self.properties.truth("deck") == Some(true)
    }

    /// It stands up from the ground, even where it is drawn with the background.
    pub fn is_solid_prop(&self) -> bool {
        self.solid && self.footprint.is_some()
    }

    pub fn is_water(&self) -> bool {
        self.properties.text("ground") == Some("water")
    }
}

impl Flips {
    pub const MASK: u32 = 0xf000_0000;

    pub fn from_gid(gid: u32) -> Self {
        Self(gid & Self::MASK)
    }

    pub fn horizontal(self) -> bool {
        self.0 & 1 << 31 != 0
    }

    pub fn vertical(self) -> bool {
        self.0 & 1 << 30 != 0
    }

    /// On a hexagonal map this means a turn of 60 degrees.
    pub fn diagonal(self) -> bool {
        self.0 & 1 << 29 != 0
    }

    pub fn turned_120(self) -> bool {
        self.0 & 1 << 28 != 0
    }
}

impl TileRef {
    pub fn new(tile: TileId, flips: Flips) -> Self {
        Self(NonZeroU32::MIN.saturating_add(tile.0) | flips.0)
    }

    #[inline]
    pub fn id(self) -> TileId {
        TileId((self.0.get() & !Flips::MASK) - 1)
    }

    #[inline]
    pub fn flips(self) -> Flips {
        Flips::from_gid(self.0.get())
    }
}

impl From<TileId> for TileRef {
    fn from(tile: TileId) -> Self {
        Self::new(tile, Flips::default())
    }
}

impl Palette {
    pub fn add(&mut self, tile: Tile) -> TileId {
        self.tiles.push(tile);
        TileId(self.tiles.len() as u32 - 1)
    }

    /// These tiles and all that drawing them takes, in ascending order.
    pub fn with_frames_and_shadows(&self, tiles: impl Iterator<Item = TileId>) -> Vec<TileId> {
        let (mut found, mut waiting) = (BTreeSet::new(), tiles.collect::<Vec<_>>());
        while let Some(id) = waiting.pop() {
            if found.insert(id) {
                waiting.extend(self[id].animation.iter().map(|frame| frame.tile).chain(self[id].shadow));
            }
        }
        found.into_iter().collect()
    }

    pub fn iter(&self) -> impl Iterator<Item = (TileId, &Tile)> {
        (0..).map(TileId).zip(&self.tiles)
    }
}

impl Index<TileId> for Palette {
    type Output = Tile;

    #[inline]
    fn index(&self, tile: TileId) -> &Tile {
        &self.tiles[tile.0 as usize]
    }
}
