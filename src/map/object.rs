//! The members of object layers.

use super::{Properties, TileRef};
use crate::geometry::{PlaneBox, PlanePoint, WorldBox, WorldPoint, corners};

#[derive(Clone, Debug)]
pub struct Object {
    /// Tiled's id, which survives edits to the map. Objects from files without ids are numbered in order.
    pub id: u32,
    /// On a joined map, the part that it is from. Its id is its own on that.
    pub part: usize,
    pub name: String,
    /// Its own class, or else its template's, or else its tile's.
    pub class: String,
    pub visible: bool,
    /// Where it stands, its layer's offset included: a point itself, the middle of an area, the start of a line,
    /// or, for a tile object, the centre of the cell that it would fill as a layer tile.
    pub position: WorldPoint,
    pub shape: Shape,
    pub tile: Option<ObjectTile>,
    /// Its own, over its template's.
    pub properties: Properties,
}

/// An object's extent in the world, after its rotation and its layer's offset.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A point, a tile object, or a rectangle without a size.
    Point,
    /// The outline of a rectangle, an ellipse or a polygon.
    Area(Vec<WorldPoint>),
    Line(Vec<WorldPoint>),
}

/// How a tile object is drawn, before its layer's offset.
#[derive(Clone, Debug)]
pub struct ObjectTile {
    pub tile: TileRef,
    /// The box that the image fills before rotation, with alignment, scale and tile offset applied.
    pub area: PlaneBox,
    /// Degrees clockwise around `pivot`.
    pub rotation: f64,
    pub pivot: PlanePoint,
    pub opacity: f32,
}

impl Object {
    /// The box around its shape. A tile object has the cell that it stands on.
    pub fn bounds(&self) -> WorldBox {
        match &self.shape {
            Shape::Area(points) | Shape::Line(points) => WorldBox::from_points(points),
            Shape::Point => {
                let half = if self.tile.is_some() { 0.5 } else { 0.0 };
                WorldBox::new(self.position, self.position).inflate(half, half)
            }
        }
    }

    /// An object without an id yet. An area without a size makes a point.
    pub fn new(class: &str, area: WorldBox) -> Self {
        Self {
            id: 0,
            part: 0,
            name: String::new(),
            class: class.to_owned(),
            visible: true,
            position: area.center(),
            shape: if area.is_empty() { Shape::Point } else { Shape::Area(corners(area).to_vec()) },
            tile: None,
            properties: Properties::default(),
        }
    }

    /// One of no class.
    pub fn point(id: u32, name: &str, position: WorldPoint) -> Self {
        Self { id, name: name.to_owned(), position, ..Self::new("", WorldBox::zero()) }
    }
}
