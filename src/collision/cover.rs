//! What blocked ground is covered by: water, which is crossed in the air or afloat, or something of some height.

use super::cliffs::{is_rim, middle_of};
use super::patch::visit_cell;
use super::static_collision::StaticCollision;
use super::{Floor, Ground, quarter_at};
use crate::geometry::{Cell, points_in};
use crate::map::{Grid, Map, Role, Tile};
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
pub struct Cover(Grid<Covering>);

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
        for (layer, tiles) in tiles(Role::Foreground) {
            let height = |tile: &Tile| {
                let drawn = (tile.size.height - map.projection.tile_size().height) / map.relief.level_height;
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
        Self(cover)
    }

    /// How many levels above the ground whatever blocks in a cell reaches.
    pub fn height(&self, cell: Cell) -> f64 {
        f64::from(match self.0.get(cell) {
            Covering::Wall => WALL,
            Covering::Water => 0.0,
            Covering::Standing(height) => height,
        })
    }

    pub fn is_water(&self, cell: Cell) -> bool {
        self.0.get(cell) == Covering::Water
    }

    /// The ground of a boat: the water that cannot be walked on, under bridges too.
    pub fn navigable(&self, map: &Map, land: &Ground) -> Ground {
        let (mut water, relief) = (StaticCollision::default(), &map.relief);
        for (cell, _) in self.0.iter().filter(|(_, covering)| *covering == Covering::Water) {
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
