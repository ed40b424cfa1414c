//! Grids on which every second row or column is shifted: staggered and hexagonal maps.

use super::{Cell, CellBox, PlaneBox, PlanePoint, PlaneSize, PlaneVector, whole_below};
use euclid::{point2, size2, vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stagger {
    /// Columns are shifted down, where otherwise rows are shifted right.
    pub columns: bool,
    /// The even ones are shifted, where otherwise the odd ones are.
    pub even: bool,
    /// The length in pixels of a hexagon's straight side; zero for diamonds.
    pub side: u32,
}

impl Stagger {
    fn is_shifted(self, index: i32) -> bool {
        (index & 1 == 1) != self.even
    }

    /// The distance from one column to the next, and from one row to the next.
    fn pitch(self, tile: PlaneSize) -> PlaneVector {
        let packed = |length: f64| (((length - f64::from(self.side)) / 2.0).trunc() + f64::from(self.side)).max(1.0);
        if self.columns { vec2(packed(tile.width), tile.height) } else { vec2(tile.width, packed(tile.height)) }
    }

    fn shift(self, tile: PlaneSize) -> PlaneVector {
        if self.columns { vec2(0.0, tile.height / 2.0) } else { vec2(tile.width / 2.0, 0.0) }
    }

    pub(super) fn top_left(self, tile: PlaneSize, cell: Cell) -> PlanePoint {
        let pitch = self.pitch(tile);
        let unshifted = point2(f64::from(cell.x) * pitch.x, f64::from(cell.y) * pitch.y);
        if self.is_shifted(if self.columns { cell.x } else { cell.y }) {
            unshifted + self.shift(tile)
        } else {
            unshifted
        }
    }

    /// The cell whose centre is nearest to a point.
    pub(super) fn cell_at(self, tile: PlaneSize, point: PlanePoint) -> Cell {
        let pitch = self.pitch(tile);
        let near: Cell = point2(point.x / pitch.x, point.y / pitch.y).map(|steps| whole_below(steps.clamp(-1e9, 1e9)));
        let distance = |cell: &Cell| (self.top_left(tile, *cell) + tile / 2.0 - point).square_length();
        [vec2(0, 0), vec2(-1, 0), vec2(0, -1), vec2(-1, -1)]
            .map(|step| near + step)
            .into_iter()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .unwrap_or(near)
    }

    /// Visits, in drawing order, the cells of `within` whose boxes may touch `area`.
    pub(super) fn visit(self, tile: PlaneSize, area: PlaneBox, within: CellBox, mut visit: impl FnMut(Cell)) {
        let pitch = self.pitch(tile);
        let index = |point: PlanePoint| point2((point.x / pitch.x).floor() as i32, (point.y / pitch.y).floor() as i32);
        let cells = CellBox::new(index(area.min - tile - self.shift(tile)), index(area.max + pitch));
        let cells = cells.intersection_unchecked(&within);
        for y in cells.y_range() {
            // Shifted columns stand half a cell lower, so they follow the others of their row.
            for lower in [false, true] {
                let half_row = cells.x_range().filter(|&x| (self.columns && self.is_shifted(x)) == lower);
                half_row.for_each(|x| visit(point2(x, y)));
            }
        }
    }

    pub(super) fn canvas(self, tile: PlaneSize, cells: CellBox) -> PlaneBox {
        let (pitch, shift) = (self.pitch(tile), self.shift(tile));
        let mut origin = point2(f64::from(cells.min.x) * pitch.x, f64::from(cells.min.y) * pitch.y);
        let mut size: PlaneSize = size2(f64::from(cells.width()) * pitch.x, f64::from(cells.height()) * pitch.y);
        let (first, count) = if self.columns { (cells.min.x, cells.width()) } else { (cells.min.y, cells.height()) };
        if self.columns {
            size.width += pitch.x - f64::from(self.side);
        } else {
            size.height += pitch.y - f64::from(self.side);
        }
        if count > 1 {
            size += shift.to_size();
            if first & 1 == 1 {
                origin -= shift;
            }
        }
        PlaneBox::from_origin_and_size(origin, size)
    }
}
