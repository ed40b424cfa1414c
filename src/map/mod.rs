//! A map as plain data, whatever file it came from.

mod conventions;
pub mod export;
pub mod generate;
mod grid;
mod image;
mod interpretation;
mod layer;
mod limits;
mod object;
mod properties;
mod read;
#[cfg(test)]
pub mod sketch;
mod tiles;
mod write;

pub use grid::{CHUNK_SIDE, Grid};
pub use image::ImageSource;
pub use interpretation::{Decision, Interpretation, StartHint, Topic};
pub use layer::{BlendMode, Blocking, Content, Layer, Role};
pub use object::{Object, ObjectTile, Shape};
pub use properties::{Properties, Value};
pub use read::{read_map, read_map_as_drawn, read_map_text, read_tileset};
pub use tiles::{AnimationFrame, Flips, ImageBox, Palette, Tile, TileId, TileRef};

use crate::colour::Colour;
use crate::files::{FileError, Location};
use crate::geometry::{CellBox, PlanePoint, PlaneVector, Projection};

#[derive(Clone, Debug)]
pub struct Map {
    pub file: Location,
    /// The tilesets, templates and Flare definitions that were read for it. Its images are in the palette.
    pub sources: Vec<Location>,
    pub projection: Projection,
    /// The map's size; on an infinite map, the box around its chunks.
    pub cells: CellBox,
    /// On an infinite map, ground exists only where some layer has a tile.
    pub infinite: bool,
    /// Where Tiled's pixel 0,0 lies on the plane. Image layers start there.
    pub origin: PlaneVector,
    /// With the view centred here, every layer lies where it would without parallax.
    pub parallax_origin: PlanePoint,
    pub background_colour: Option<Colour>,
    pub palette: Palette,
    /// From the bottom up, with groups dissolved into their members.
    pub layers: Vec<Layer>,
    pub properties: Properties,
    pub interpretation: Interpretation,
    /// What the file holds that will not be drawn or played as its author meant.
    pub warnings: Vec<FileError>,
}

impl Map {
    /// A finite map with no layers yet.
    pub fn new(file: &Location, projection: Projection, cells: CellBox) -> Self {
        let origin = projection.canvas(cells).min;
        Self {
            file: file.clone(),
            sources: Vec::new(),
            projection,
            cells,
            infinite: false,
            origin: origin.to_vector(),
            parallax_origin: origin,
            background_colour: None,
            palette: Palette::default(),
            layers: Vec::new(),
            properties: Properties::default(),
            interpretation: Interpretation::default(),
            warnings: Vec::new(),
        }
    }

    /// How far parallax moves a layer while the view is centred on a point.
    pub fn parallax_shift(&self, layer: &Layer, view_centre: PlanePoint) -> PlaneVector {
        (view_centre - self.parallax_origin).component_mul(layer.parallax.map(|factor| 1.0 - factor).into())
    }

    pub fn objects(&self) -> impl Iterator<Item = &Object> {
        self.layers.iter().flat_map(Layer::objects)
    }
}
