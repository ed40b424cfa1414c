//! What blocked ground is covered by: water, which is crossed in the air or afloat, or something of some height.

use super::cliffs::{is_rim, middle_of};
use super::patch::visit_cell;
use super::static_collision::StaticCollision;
use super::{Floor, Ground, quarter_at};
use crate::geometry::{Cell, points_in};
use crate::map::{Grid, Layer, Map, Role, Tile};
use euclid::{Box2D, size2};

/// In levels: the height of whatever blocks and does not say, which no hop clears.
const WALL: f32 = 2.5;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Covering {
    #[default]
    Wall,
    Water,
    Standing(f32),
}

/// For each cell of a map as drawn.
#[derive(Debug, Default)]
pub struct Cover {
    coverings: Grid<Covering>,
    /// Cells over which there is no room to hop, whatever covers them.
    cramped: Grid<bool>,
    is_roofed: bool,
}

impl Cover {
    pub fn of(map: &Map) -> Self {
        let mut cover = Grid::default();
        let tiles = |role: Role| {
            let layers = map.layers.iter().filter(move |layer| layer.visible && layer.role == role);
            layers.filter_map(|layer| Some((layer, layer.tiles()?)))
        };
        let kind = |tile: &Tile| tile.properties.text("ground").map(|_| tile.is_water());
        let is_water: Vec<Option<bool>> = map.palette.tiles.iter().map(kind).collect();
        for (cell, tile) in tiles(Role::Background).flat_map(|(_, tiles)| tiles.iter()) {
            if let Some(is_water) = tile.and_then(|tile| is_water[tile.id().0 as usize]) {
                cover.set(cell, if is_water { Covering::Water } else { Covering::Wall });
            }
        }
        // A collision tile has the last word on a shore, where a cell's picture is part land and part water.
        let marks = map.layers.iter().filter(|layer| layer.role == Role::Collision).filter_map(Layer::tiles);
        for (cell, tile) in marks.flat_map(Grid::iter) {
            if tile.is_some_and(|tile| is_water[tile.id().0 as usize] == Some(true)) {
                cover.set(cell, Covering::Water);
            }
        }
        for (layer, tiles) in tiles(Role::Foreground) {
            let height = |tile: &Tile| {
                // A picture is also as tall as the ground that it stands on is deep.
                let [width, depth] = tile.footprint.unwrap_or([1, 1]).map(f64::from);
                let rows = if map.projection.is_diamond() { width.midpoint(depth) } else { depth };
                let drawn = (tile.size.height - rows * map.projection.tile_size().height) / map.relief.level_height;
                let stated = tile.properties.parse("height").ok().flatten().filter(|height: &f32| *height >= 0.0);
                layer.blocks(tile).then(|| stated.unwrap_or(WALL.max(drawn as f32)))
            };
            let heights: Vec<Option<f32>> = map.palette.tiles.iter().map(height).collect();
            for (anchor, tile) in tiles.iter().filter_map(|(cell, tile)| Some((cell, tile?.id()))) {
                let Some(height) = heights[tile.0 as usize] else { continue };
                let [width, depth] = map.palette[tile].footprint.unwrap_or([1, 1]);
                for cell in
                    points_in(Box2D::from_size(size2(width, depth).to_i32())).map(|back| anchor - back.to_vector())
                {
                    let other = if let Covering::Standing(other) = cover.get(cell) { other } else { 0.0 };
                    cover.set(cell, Covering::Standing(height.max(other)));
                }
            }
        }
        Self { coverings: cover, ..Self::default() }
    }

    /// How many levels above the ground whatever blocks in a cell reaches.
    pub fn height(&self, cell: Cell) -> f64 {
        f64::from(match self.coverings.get(cell) {
            Covering::Wall => WALL,
            Covering::Water => 0.0,
            Covering::Standing(height) => height,
        })
    }

    /// With no room to hop over what blocks: anywhere if it `is_roofed`, and otherwise in these cells.
    pub fn cramped(mut self, is_roofed: bool, cells: impl Iterator<Item = Cell>) -> Self {
        cells.for_each(|cell| self.cramped.set(cell, true));
        Self { is_roofed, ..self }
    }

    /// How many levels above the ground a body must be to cross a cell that is blocked.
    pub fn clearance(&self, cell: Cell) -> f64 {
        self.height(cell).max(if self.is_roofed || self.cramped.get(cell) { WALL.into() } else { 0.0 })
    }

    pub fn is_water(&self, cell: Cell) -> bool {
        self.coverings.get(cell) == Covering::Water
    }

    /// The ground of a boat: the water that cannot be walked on, under bridges too.
    pub fn navigable(&self, map: &Map, land: &Ground) -> Ground {
        let (mut water, relief) = (StaticCollision::default(), &map.relief);
        for (cell, _) in self.coverings.iter().filter(|(_, covering)| *covering == Covering::Water) {
            visit_cell(&map.projection, cell, |quarters| {
                for quarter in points_in(quarters) {
                    let below =
                        quarter_at(relief.place_below(middle_of(quarter), relief.ground_height(middle_of(quarter))));
                    let is_bridged = relief.column(cell).deck.is_some() && below == quarter;
                    water.open.set(quarter, !(land.is_open(below) || is_bridged || is_rim(relief, below)));
                }
            });
        }
        Ground::over(water)
    }
}
