//! A map as plain data, whatever file it came from.

mod conventions;
pub mod export;
pub mod generate;
mod grid;
mod image;
mod interpretation;
mod join;
mod layer;
mod levels;
mod limits;
mod object;
mod properties;
mod read;
mod relief;
#[cfg(test)]
pub mod sketch;
mod tiles;
mod write;

pub use grid::{CHUNK_SIDE, Grid};
pub use image::ImageSource;
pub use interpretation::{Decision, Interpretation, StartHint, Topic};
pub use join::{District, Joiner, MapPart};
pub use layer::{BlendMode, Blocking, Content, Layer, Role};
pub use object::{Object, ObjectTile, Shape};
pub use properties::{Properties, Value};
pub use read::{MapReader, read_map, read_map_as_drawn, read_map_text, read_tileset, read_world_file};
pub use relief::{Column, HEADROOM, Relief, STEP};
pub use tiles::{AnimationFrame, Flips, ImageBox, Palette, Tile, TileId, TileRef};

use crate::colour::Colour;
use crate::files::{FileError, Location};
use crate::geometry::{CellBox, PlanePoint, PlaneVector, Projection};
use std::sync::Arc;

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
    /// Copies of the map share it.
    pub palette: Arc<Palette>,
    /// From the bottom up, with groups dissolved into their members.
    pub layers: Vec<Layer>,
    /// If it was joined from the maps of a Tiled world, those.
    pub parts: Vec<MapPart>,
    pub relief: Arc<Relief>,
    pub properties: Properties,
    pub interpretation: Interpretation,
    /// What the file holds that will not be drawn or played as its author meant.
    pub warnings: Vec<FileError>,
}

impl Map {
    pub fn palette_mut(&mut self) -> &mut Palette {
        Arc::make_mut(&mut self.palette)
    }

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
            palette: Arc::default(),
            layers: Vec::new(),
            parts: Vec::new(),
            relief: Arc::new(Relief::flat(projection)),
            properties: Properties::default(),
            interpretation: Interpretation::default(),
            warnings: Vec::new(),
        }
    }

    /// How far parallax moves a layer while the view is centred on a point.
    pub fn parallax_shift(&self, layer: &Layer, view_centre: PlanePoint) -> PlaneVector {
        (view_centre - self.parallax_origin).component_mul(layer.parallax.map(|factor| 1.0 - factor).into())
    }

    /// All that drawing some layers takes, hidden or not, in ascending order.
    pub fn tiles_in(&self, has_role: impl Fn(Role) -> bool) -> Vec<TileId> {
        let mut placed = vec![false; self.palette.tiles.len()];
        for layer in self.layers.iter().filter(|layer| has_role(layer.role)) {
            layer.visit_placed(|tile| placed[tile.0 as usize] = true);
        }
        self.palette.with_frames_and_shadows(self.palette.iter().map(|(id, _)| id).filter(|id| placed[id.0 as usize]))
    }

    /// Whether an object blocks although it has a class, or lies outside a collision layer.
    pub fn is_marked_as_wall(&self, object: &Object) -> bool {
        let own = self.parts.get(object.part).map(|part| &part.blocking_objects);
        own.unwrap_or(&self.interpretation.blocking_objects).contains(&object.id)
    }

    pub fn has_stated_levels(&self) -> bool {
        self.properties.text("level_height").is_some_and(|pixels| pixels != "0")
    }

    /// Whether its ground ends where its tiles do, anywhere.
    pub fn is_ground_drawn(&self) -> bool {
        self.infinite || self.interpretation.ground_needs_tiles || self.parts.iter().any(|part| !part.is_floored)
    }

    pub fn objects(&self) -> impl Iterator<Item = &Object> {
        self.layers.iter().flat_map(Layer::objects)
    }

    /// Gives these objects ids, and a layer of their own.
    fn add_objects(&mut self, name: &str, mut objects: Vec<Object>) {
        let last_id = self.objects().map(|object| object.id).max().unwrap_or(0);
        (1..).zip(&mut objects).for_each(|(number, object)| object.id = last_id.wrapping_add(number));
        self.layers.push(Layer::new(name, Role::Background, Content::Objects(objects)));
    }
}
