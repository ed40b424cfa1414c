//! Layers, and the part that each plays in the frame.

use super::{Grid, Object, Properties, Tile, TileId, TileRef};
use crate::colour::Colour;
use crate::geometry::PlaneVector;

/// A layer, with the visibility, opacity, tint and offset of its groups folded in.
#[derive(Clone, Debug)]
pub struct Layer {
    pub name: String,
    /// The names of the groups around it, outermost first.
    pub groups: Vec<String>,
    pub role: Role,
    /// The role that the map gives it by a `role` property or by one of the game's own names.
    pub stated_role: Option<Role>,
    pub blocking: Blocking,
    pub visible: bool,
    /// Multiplies every pixel; its alpha is the layer's opacity.
    pub tint: Colour,
    pub offset: PlaneVector,
    /// The level of height that it is on, and how many pixels of its offset are due to that.
    pub level: u8,
    pub lift: f64,
    /// How Tiled's rounding shifts the cells whose x + y is even, and those where it is odd. At most a pixel.
    pub nudges: [PlaneVector; 2],
    /// How fast it scrolls with the view along x and y. At 1 it keeps to the map, and at 0 to the window.
    pub parallax: [f64; 2],
    pub blend: BlendMode,
    /// Its own, over those of its groups.
    pub properties: Properties,
    /// In a joined map, the parts that it holds a layer of.
    pub parts: Vec<usize>,
    pub content: Content,
}

/// Which of a layer's tiles block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocking {
    /// Those that are solid or have shapes.
    ByTile,
    /// Those too whose tileset says nothing.
    All,
    /// Only those with shapes, or with the game's own `solid`.
    StatedOnly,
    Never,
}

/// How a layer's pixels combine with what is under them. The formulas are those of SVG's compositing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum BlendMode {
    #[default]
    Normal,
    Add,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColourDodge,
    ColourBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
}

impl BlendMode {
    /// Each with its name in Tiled's files.
    pub const ALL: [(Self, &str); 13] = [
        (Self::Normal, "normal"),
        (Self::Add, "add"),
        (Self::Multiply, "multiply"),
        (Self::Screen, "screen"),
        (Self::Overlay, "overlay"),
        (Self::Darken, "darken"),
        (Self::Lighten, "lighten"),
        (Self::ColourDodge, "color-dodge"),
        (Self::ColourBurn, "color-burn"),
        (Self::HardLight, "hard-light"),
        (Self::SoftLight, "soft-light"),
        (Self::Difference, "difference"),
        (Self::Exclusion, "exclusion"),
    ];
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
            stated_role: None,
            blocking: Blocking::ByTile,
            parallax: [1.0, 1.0],
            blend: BlendMode::Normal,
            properties: Properties::default(),
            visible: true,
            tint: Colour::WHITE,
            offset: PlaneVector::zero(),
            level: 0,
            lift: 0.0,
            nudges: Default::default(),
            parts: Vec::new(),
            content,
        }
    }

    /// How far it is shifted along the ground.
    pub fn ground_offset(&self) -> PlaneVector {
        self.offset + PlaneVector::new(0.0, self.lift)
    }

    pub fn is_drawn(&self) -> bool {
        self.visible && self.role != Role::Collision
    }

    /// Whether the two could be one layer. Pictures never can.
    pub fn is_drawn_like(&self, other: &Self) -> bool {
        let style = |it: &Self| (it.role, it.blocking, it.visible, it.tint, it.offset, it.level, it.parallax, it.blend);
        let kinds = (&self.content, &other.content);
        style(self) == style(other)
            && matches!(kinds, (Content::Tiles(_), Content::Tiles(_)) | (Content::Objects(_), Content::Objects(_)))
    }

    /// Whether its tiles show that there is ground where they are.
    pub fn is_underfoot(&self) -> bool {
        self.is_drawn() && !self.has_parallax()
    }

    pub fn has_parallax(&self) -> bool {
        self.parallax != [1.0, 1.0]
    }

    /// Whether a tile on it blocks the whole of its cell or its footprint, besides what its shapes do.
    pub fn is_solid(&self, tile: &Tile) -> bool {
        match self.blocking {
            Blocking::ByTile => tile.solid,
            Blocking::All => tile.solid || !tile.passable && !tile.is_text && tile.shapes.is_empty(),
            Blocking::StatedOnly => tile.properties.truth("solid") == Some(true),
            Blocking::Never => false,
        }
    }

    /// Whether a tile on it blocks anything.
    pub fn blocks(&self, tile: &Tile) -> bool {
        self.is_solid(tile) || self.blocking != Blocking::Never && !tile.shapes.is_empty()
    }

    pub fn tiles(&self) -> Option<&Grid<Option<TileRef>>> {
        if let Content::Tiles(tiles) = &self.content { Some(tiles) } else { None }
    }

    /// Visits the tiles that it holds, each perhaps many times.
    pub(super) fn visit_placed(&self, mut visit: impl FnMut(TileId)) {
        match &self.content {
            Content::Tiles(tiles) => tiles.values().flatten().for_each(|tile| visit(tile.id())),
            Content::Objects(objects) => {
                objects.iter().filter_map(|object| object.tile.as_ref()).for_each(|placed| visit(placed.tile.id()));
            }
            Content::Image { tile, .. } => visit(*tile),
        }
    }

    pub fn tiles_mut(&mut self) -> Option<&mut Grid<Option<TileRef>>> {
        if let Content::Tiles(tiles) = &mut self.content { Some(tiles) } else { None }
    }

    pub fn objects(&self) -> &[Object] {
        if let Content::Objects(objects) = &self.content { objects } else { &[] }
    }
}
