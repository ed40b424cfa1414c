//! Layers, and the part that each plays in the frame.

use super::{Grid, Object, TileId, TileRef};
use crate::colour::Colour;
use crate::geometry::PlaneVector;

/// A layer, with the visibility, opacity, tint and offset of its groups folded in.
#[derive(Clone, Debug)]
pub struct Layer {
    pub name: String,
    /// The names of the groups around it, outermost first.
    pub groups: Vec<String>,
    pub role: Role,
    pub visible: bool,
    /// Multiplies every pixel; its alpha is the layer's opacity.
    pub tint: Colour,
    pub offset: PlaneVector,
    /// How Tiled's rounding shifts the cells whose x + y is even, and those where it is odd. At most a pixel.
    pub nudges: [PlaneVector; 2],
    pub content: Content,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Drawn under everything that stands.
    Background,
    /// Sorted by depth together with the actors.
    Foreground,
    /// Drawn over everything that stands.
    Overhead,
    /// Never drawn; any tile in it blocks.
    Collision,
}

#[derive(Clone, Debug)]
pub enum Content {
    Tiles(Grid<Option<TileRef>>),
    /// In the order that Tiled draws them.
    Objects(Vec<Object>),
    /// A picture whose top left corner is at the layer's offset from the map's origin.
    Image {
        tile: TileId,
        repeat_x: bool,
        repeat_y: bool,
    },
}

impl Layer {
    pub fn new(name: &str, role: Role, content: Content) -> Self {
        Self {
            name: name.to_owned(),
            groups: Vec::new(),
            role,
            visible: true,
            tint: Colour::WHITE,
            offset: PlaneVector::zero(),
            nudges: Default::default(),
            content,
        }
    }

    pub fn is_drawn(&self) -> bool {
        self.visible && self.role != Role::Collision
    }

    pub fn tiles(&self) -> Option<&Grid<Option<TileRef>>> {
        if let Content::Tiles(tiles) = &self.content { Some(tiles) } else { None }
    }

    pub fn tiles_mut(&mut self) -> Option<&mut Grid<Option<TileRef>>> {
        if let Content::Tiles(tiles) = &mut self.content { Some(tiles) } else { None }
    }

    pub fn objects(&self) -> &[Object] {
        if let Content::Objects(objects) = &self.content { objects } else { &[] }
    }
}
