//! The squares of the world, and which of them are walls: blocked ground on which something stands.

use super::Level;
use super::entity::TileChange;
use crate::geometry::{WorldPoint, WorldSpace, WorldVector, points_in, whole_below};
use crate::map::{Grid, Map, Role, TileRef};
use euclid::{Box2D, Point2D, Vector2D, size2};

/// Larger footprints stop beams only in the part nearest their anchor.
const LARGEST_FOOTPRINT: u32 = 32;

/// One step along an axis of the world.
pub type Heading = Vector2D<i32, WorldSpace>;
/// A unit square of the world.
pub type Square = Point2D<i32, WorldSpace>;

#[inline]
pub fn square_of(point: WorldPoint) -> Square {
    Square::new(whole_below(point.x), whole_below(point.y))
}

pub fn centre_of(square: Square) -> WorldPoint {
    square.to_f64() + WorldVector::splat(0.5)
}

impl Level {
    /// Water blocks too, but nothing stands on it. All beyond the map is wall.
    pub fn is_wall(&self, changes: &[&TileChange], square: Square) -> bool {
        let map = &*self.map;
        let cell = map.projection.world_to_cell(centre_of(square));
        let tiles = |role: Role| {
            let layers = map.layers.iter().enumerate();
            let shown =
                layers.filter(move |(_, layer)| layer.role == role && (layer.visible || role == Role::Collision));
            shown.filter_map(move |(index, layer)| Some((layer, TileChange::tile_after(changes, map, index, cell)?)))
        };
        let is_solid = |tile: TileRef| map.palette[tile.id()].solid || !map.palette[tile.id()].shapes.is_empty();
        let props = tiles(Role::Foreground).map(|(layer, tile)| layer.blocks(&map.palette[tile.id()]));
        let mut standing = props.chain(self.footprints().get(cell).map(is_solid));
        !map.cells.contains(cell) || standing.any(|blocks| blocks || tiles(Role::Collision).next().is_some())
    }
}

/// For each cell under a prop of several cells, that prop.
pub fn footprints(map: &Map) -> Grid<Option<TileRef>> {
    let mut covered = Grid::default();
    let layers = map.layers.iter().filter(|layer| layer.visible && layer.role == Role::Foreground);
    for (anchor, tile) in layers.filter_map(|layer| layer.tiles()).flat_map(Grid::iter) {
        let footprint = tile.and_then(|tile| map.palette[tile.id()].footprint).filter(|sides| *sides != [1, 1]);
        let [width, depth] = footprint.unwrap_or_default().map(|side| side.min(LARGEST_FOOTPRINT) as i32);
        for back in points_in(Box2D::from_size(size2(width, depth))) {
            covered.set(anchor - back.to_vector(), tile);
        }
    }
    covered
}
