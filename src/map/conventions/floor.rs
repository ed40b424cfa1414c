//! Decides whether a cell with no tile is ground.

use crate::colour::Colour;
use crate::geometry::{Cell, WorldPoint};
use crate::map::{Blocking, Content, Layer, Map, Role, Topic};
use euclid::vec2;

/// A background whose channels are all darker than this is the dark around a room, and no lawn.
const DARK: u8 = 48;
/// How many cells of each layer are looked at, to tell a floor from tufts and stones.
const SAMPLE: usize = 4096;

pub fn mark(map: &mut Map, start: Option<WorldPoint>) {
    let area = map.cells.to_f64().area() as usize;
    let is_full = |layer: &Layer| layer.tiles().is_some_and(|tiles| tiles.values().flatten().count() >= area);
    if map.infinite || map.layers.iter().filter(|layer| layer.is_underfoot()).any(is_full) {
        return;
    }
    match other_ground(map, start) {
        Some(why) => map.interpretation.record(Topic::Ground, "every cell", why),
        None => {
            map.interpretation.ground_needs_tiles = true;
            map.interpretation.record(Topic::Ground, "the cells with a tile", "nothing is drawn under the others");
        }
    }
}

/// Why the ground is taken to be something other than the tiles.
fn other_ground(map: &Map, start: Option<WorldPoint>) -> Option<&'static str> {
    let drawn = || map.layers.iter().filter(|layer| layer.is_drawn());
    let is_picture = |layer: &Layer| match layer.content {
        Content::Image { tile, .. } => map.palette[tile].image.is_some() && !layer.has_parallax(),
        _ => false,
    };
    let is_bright = |Colour { r, g, b, a }| a > 0 && r.max(g).max(b) >= DARK;
    if drawn().take_while(|layer| layer.tiles().is_none_or(|tiles| tiles.chunks().len() == 0)).any(is_picture) {
        Some("an image lies under the tiles")
    } else if map.background_colour.is_some_and(is_bright) {
        Some("the map has a background colour")
    } else if !has_floor(map) {
        Some("the tiles make no floor")
    } else if start.is_some_and(|start| !has_tile(map, map.projection.world_to_cell(start))) {
        Some("the start has no tile under it")
    } else {
        None
    }
}

pub fn has_tile(map: &Map, cell: Cell) -> bool {
    map.layers.iter().filter(|layer| layer.is_underfoot()).filter_map(Layer::tiles).any(|it| it.get(cell).is_some())
}

/// Whether most of the tiles that can be walked on join up with others.
fn has_floor(map: &Map) -> bool {
    let (projection, mut joined, mut alone) = (&map.projection, 0, 0);
    let is_floor =
        |layer: &&Layer| layer.is_underfoot() && layer.role != Role::Collision && layer.blocking != Blocking::All;
    for (layer, tiles) in map.layers.iter().filter(is_floor).filter_map(|layer| Some((layer, layer.tiles()?))) {
        let placed = tiles.iter().filter_map(|(cell, tile)| Some((cell, &map.palette[tile?.id()])));
        for (cell, tile) in placed.filter(|(_, tile)| !layer.is_solid(tile)).take(SAMPLE) {
            let sides = [vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0), vec2(0.0, -1.0)];
            let step = (tile.size.width / projection.tile_size().width).round().max(1.0);
            let beside = sides.map(|side| projection.world_to_cell(projection.cell_to_world(cell) + side * step));
            *if beside.into_iter().any(|cell| has_tile(map, cell)) { &mut joined } else { &mut alone } += 1;
        }
    }
    joined > 3 * alone
}
