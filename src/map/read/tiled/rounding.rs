//! Where Tiled puts the tiles of an isometric layer when half a tile is not a whole number of pixels.

use crate::geometry::{CellBox, PlaneSize, PlaneVector};
use euclid::vec2;
use tiled::Tileset;

/// How far Tiled draws the cells with an even and with an odd x + y from their exact places.
///
/// It goes down the screen in rows, from the top left of all that the layer could cover, and steps sideways by a
/// half tile that is rounded down. So the result depends on the corner where it starts.
pub fn nudges<'a>(
    tile: PlaneSize,
    origin: PlaneVector,
    chunks: CellBox,
    tilesets: impl Iterator<Item = &'a Tileset>,
) -> [PlaneVector; 2] {
    let (half, whole_half) = (tile / 2.0, (tile / 2.0).floor());
    let (mut longest_side, mut shift) = (0, PlaneVector::zero());
    for tileset in tilesets {
        longest_side = longest_side.max(tileset.tile_width).max(tileset.tile_height);
        shift = shift.max(vec2(tileset.offset_x, tileset.offset_y).to_f64());
    }
    let chunks = chunks.to_f64();
    let overhang = (shift.x + f64::from(longest_side) - tile.width).max(0.0);
    let left = ((chunks.min.x - chunks.max.y) * half.width).trunc() - overhang;
    let top = ((chunks.min.x + chunks.min.y) * half.height).trunc() - shift.y;

    // The cell at that corner, as a screen column (x - y) and row (x + y), and the pen at its bottom left.
    let (x, y) = ((top / tile.height + left / tile.width).floor(), (top / tile.height - left / tile.width).floor());
    let (mut column, mut row) = (x - y, x + y);
    let mut pen: PlaneVector = vec2(column * half.width - whole_half.width, row * half.height + tile.height);
    let mut sideways = if left - pen.x < whole_half.width { -1.0 } else { 1.0 };
    if pen.y - top > whole_half.height {
        (column, row) = (column + sideways, row - 1.0);
        pen += vec2(sideways * whole_half.width, -whole_half.height);
        sideways = -sideways;
    }
    let mut nudges = [PlaneVector::zero(); 2];
    for _ in 0..2 {
        let drawn = vec2((pen.x - origin.x).trunc() + origin.x, pen.y);
        nudges[row.rem_euclid(2.0) as usize] = drawn - vec2((column - 1.0) * half.width, (row + 2.0) * half.height);
        (column, row) = (column + sideways, row + 1.0);
        pen += vec2(sideways * whole_half.width, half.height);
    }
    nudges
}
