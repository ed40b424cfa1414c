//! Conversions between cells, the flat world and the projected plane.

use super::{
    Cell, CellBox, Direction, PlaneBox, PlanePoint, PlaneSize, PlaneVector, Stagger, WorldBox, WorldPoint, WorldVector,
    corners, in_plan, points_in, whole_below,
};
use euclid::{point2, size2, vec2};
use std::f64::consts::FRAC_1_SQRT_2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Orientation {
    Isometric,
    Orthogonal(RenderOrder),
    Staggered(Stagger),
    Hexagonal(Stagger),
}

/// Which way an orthogonal map's rows and columns are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RenderOrder {
    pub leftwards: bool,
    pub upwards: bool,
}

/// How a map's cells lie on the ground and on the plane. Except on hexagonal maps, each cell is
/// one unit square of the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projection {
    orientation: Orientation,
    tile: PlaneSize,
    /// Where the world's origin lies on the plane.
    origin: PlaneVector,
    /// On an oblique map, how far right each row lies of the one before, and how far down each column.
    skew: PlaneVector,
}

impl Projection {
    pub fn new(orientation: Orientation, tile_width: u32, tile_height: u32) -> Self {
        let mut tile = size2(tile_width, tile_height).to_f64();
        let mut origin = PlaneVector::zero();
        if let Orientation::Staggered(_) | Orientation::Hexagonal(_) = orientation {
            // Tiled rounds these down to even sizes.
            tile = ((tile / 2.0).floor() * 2.0).max(size2(2.0, 2.0));
        }
        if let Orientation::Staggered(stagger) = orientation {
            origin = stagger.top_left(tile, Cell::zero()).to_vector() + vec2(tile.width / 2.0, 0.0);
        }
        Self { orientation, tile, origin, skew: PlaneVector::zero() }
    }

    /// Makes an orthogonal grid oblique, unless that would flatten its cells into a line.
    pub fn skewed(self, skew: PlaneVector) -> Option<Self> {
        (self.tile.area() != skew.x * skew.y).then_some(Self { skew, ..self })
    }

    /// How far the skew moves a point on the plane.
    #[inline]
    pub fn shear(&self, point: WorldPoint) -> PlaneVector {
        vec2(point.y * self.skew.x, point.x * self.skew.y)
    }

    #[inline]
    fn is_oblique(&self) -> bool {
        self.skew != PlaneVector::zero()
    }

    /// From the centre of a cell to the corner that a tile hangs from.
    pub fn tile_anchor(&self) -> PlaneVector {
        vec2(-self.tile.width, self.tile.height) / 2.0 + self.shear(point2(-0.5, 0.5))
    }

    pub fn orientation(&self) -> Orientation {
        self.orientation
    }

    pub fn tile_size(&self) -> PlaneSize {
        self.tile
    }

    /// Whether the cells of both can lie on one grid.
    pub fn has_cells_like(&self, other: &Self) -> bool {
        let shape = |it: &Self| {
            let stagger = match it.orientation {
                Orientation::Staggered(stagger) | Orientation::Hexagonal(stagger) => {
                    Some((stagger.columns, stagger.side))
                }
                Orientation::Isometric | Orientation::Orthogonal(_) => None,
            };
            (it.is_diamond(), stagger, it.tile, it.skew)
        };
        shape(self) == shape(other)
    }

    /// Whether the world's axes run diagonally on the screen.
    pub fn is_diamond(&self) -> bool {
        matches!(self.orientation, Orientation::Isometric | Orientation::Staggered(_))
    }

    #[inline]
    pub fn world_to_plane(&self, point: WorldPoint) -> PlanePoint {
        let point = in_plan(point);
        let (x, y) =
            if self.is_diamond() { ((point.x - point.y) / 2.0, (point.x + point.y) / 2.0) } else { point.to_tuple() };
        point2(x * self.tile.width, y * self.tile.height) + self.origin + self.shear(point)
    }

    #[inline]
    pub fn plane_to_world(&self, point: PlanePoint) -> WorldPoint {
        if self.is_oblique() {
            let area = self.tile.area() - self.skew.x * self.skew.y;
            let x = point.x * self.tile.height - point.y * self.skew.x;
            return point2(x, point.y * self.tile.width - point.x * self.skew.y) / area;
        }
        let (x, y) = ((point.x - self.origin.x) / self.tile.width, (point.y - self.origin.y) / self.tile.height);
        if self.is_diamond() { point2(y + x, y - x) } else { point2(x, y) }
    }

    #[inline]
    pub fn world_to_cell(&self, point: WorldPoint) -> Cell {
        let plan = in_plan(point);
        match self.orientation {
            Orientation::Isometric | Orientation::Orthogonal(_) => point2(whole_below(plan.x), whole_below(plan.y)),
            Orientation::Staggered(stagger) => {
                stagger.cell_at(self.tile, self.world_to_plane(plan.floor() + vec2(0.5, 0.5)))
            }
            Orientation::Hexagonal(stagger) => stagger.cell_at(self.tile, self.world_to_plane(point)),
        }
    }

    /// The centre of a cell.
    #[inline]
    pub fn cell_to_world(&self, cell: Cell) -> WorldPoint {
        match self.orientation {
            Orientation::Isometric | Orientation::Orthogonal(_) => cell.to_f64().cast_unit() + vec2(0.5, 0.5),
            _ => self.plane_to_world(self.cell_to_plane(cell).center()),
        }
    }

    /// The box around a cell. A tile hangs from its bottom left corner.
    #[inline]
    pub fn cell_to_plane(&self, cell: Cell) -> PlaneBox {
        let top_left = match self.orientation {
            Orientation::Isometric => self.world_to_plane(cell.to_f64().cast_unit()) - vec2(self.tile.width / 2.0, 0.0),
            Orientation::Orthogonal(_) => self.world_to_plane(cell.to_f64().cast_unit()) + vec2(self.skew.x, 0.0),
            Orientation::Staggered(stagger) | Orientation::Hexagonal(stagger) => stagger.top_left(self.tile, cell),
        };
        PlaneBox::from_origin_and_size(top_left, self.tile)
    }

    /// A cell's six corners, clockwise. Cells with four repeat two of them.
    pub fn cell_outline(&self, cell: Cell) -> [PlanePoint; 6] {
        if self.is_oblique() {
            let square = WorldBox::from_origin_and_size(cell.to_f64().cast_unit(), size2(1.0, 1.0));
            let [a, b, c, d] = corners(square).map(|corner| self.world_to_plane(corner));
            return [a, b, c, c, d, a];
        }
        let (centre, half) = (self.cell_to_plane(cell).center(), self.tile / 2.0);
        let (columns, side) = match self.orientation {
            Orientation::Orthogonal(_) => (false, half.height),
            Orientation::Hexagonal(stagger) => (stagger.columns, f64::from(stagger.side) / 2.0),
            Orientation::Isometric | Orientation::Staggered(_) => (false, 0.0),
        };
        let [a, b, c] = if columns {
            [vec2(-side, -half.height), vec2(side, -half.height), vec2(half.width, 0.0)]
        } else {
            [vec2(0.0, -half.height), vec2(half.width, -side), vec2(half.width, side)]
        };
        [a, b, c, -a, -b, -c].map(|offset| centre + offset)
    }

    /// The rectangle on which Tiled draws these cells.
    pub fn canvas(&self, cells: CellBox) -> PlaneBox {
        match self.orientation {
            Orientation::Staggered(stagger) | Orientation::Hexagonal(stagger) => stagger.canvas(self.tile, cells),
            _ => self.world_box_to_plane(cells.to_f64().cast_unit()),
        }
    }

    pub fn world_box_to_plane(&self, area: WorldBox) -> PlaneBox {
        PlaneBox::from_points(corners(area).map(|corner| self.world_to_plane(corner)))
    }

    pub fn plane_box_to_world(&self, area: PlaneBox) -> WorldBox {
        WorldBox::from_points(corners(area).map(|corner| self.plane_to_world(corner)))
    }

    /// Turns a push on the keys or a stick (y down) into a vector of the same length on the ground.
    /// On a diamond grid the diagonals follow the grid's lines.
    pub fn screen_to_ground(&self, [x, y]: [f64; 2]) -> WorldVector {
        if self.is_diamond() { vec2(y + x, y - x) * FRAC_1_SQRT_2 } else { vec2(x, y) }
    }

    /// The inverse of `screen_to_ground`.
    pub fn ground_to_screen(&self, heading: WorldVector) -> [f64; 2] {
        let WorldVector { x, y, .. } = heading;
        if self.is_diamond() { [(x - y) * FRAC_1_SQRT_2, (x + y) * FRAC_1_SQRT_2] } else { [x, y] }
    }

    pub fn facing(&self, heading: WorldVector) -> Direction {
        let [x, y] = self.ground_to_screen(heading);
        Direction::nearest(y.atan2(x))
    }

    /// A key that ascends in the order that Tiled draws cells in.
    #[inline]
    pub fn drawing_order(&self, cell: Cell) -> [f64; 2] {
        let mut centre = self.cell_to_plane(cell).center();
        if self.is_oblique() {
            centre -= self.shear(cell.to_f64().cast_unit());
        }
        let order = if let Orientation::Orthogonal(order) = self.orientation { order } else { RenderOrder::default() };
        [if order.upwards { -centre.y } else { centre.y }, if order.leftwards { -centre.x } else { centre.x }]
    }

    /// Visits, in drawing order, every cell of `within` whose box touches `area`, and a few around them.
    pub fn visit_cells(&self, area: PlaneBox, within: CellBox, mut visit: impl FnMut(Cell)) {
        let steps = |pixels: f64, step: f64| (pixels / step).floor().clamp(-1e9, 1e9) as i32;
        match self.orientation {
            Orientation::Isometric => {
                let half = self.tile / 2.0;
                let first_row = (steps(area.min.y, half.height) - 1).max(within.min.x + within.min.y);
                let last_row = steps(area.max.y, half.height).min(within.max.x + within.max.y);
                let (left, right) = (steps(area.min.x, half.width), steps(area.max.x, half.width) + 1);
                // A screen row is x + y, and a screen column is x - y.
                for row in first_row..=last_row {
                    let first = (row + left + 1).div_euclid(2).max(within.min.x).max(row - within.max.y + 1);
                    let last = (row + right).div_euclid(2).min(within.max.x - 1).min(row - within.min.y);
                    (first..=last).for_each(|x| visit(point2(x, row - x)));
                }
            }
            Orientation::Orthogonal(order) => {
                // On an oblique map a cell's box is not the cell, and may touch the area though the cell does not.
                let slack = self.skew.abs() + if self.is_oblique() { self.tile.to_vector() } else { vec2(0.0, 0.0) };
                let world = self.plane_box_to_world(area.inflate(slack.x, slack.y));
                let cell = |point: WorldPoint| point2(steps(point.x, 1.0), steps(point.y, 1.0));
                let cells = CellBox::new(cell(world.min), cell(world.max) + vec2(1, 1)).intersection_unchecked(&within);
                for Cell { x, y, .. } in points_in(cells) {
                    let x = if order.leftwards { cells.min.x + cells.max.x - 1 - x } else { x };
                    let y = if order.upwards { cells.min.y + cells.max.y - 1 - y } else { y };
                    visit(point2(x, y));
                }
            }
            Orientation::Staggered(stagger) | Orientation::Hexagonal(stagger) => {
                stagger.visit(self.tile, area, within, visit);
            }
        }
    }

    /// One projection of every kind, for tests that must hold on all of them.
    #[cfg(test)]
    pub fn of_every_kind() -> Vec<Self> {
        let mut kinds = vec![Self::new(Orientation::Isometric, 64, 32)];
        for (first, second) in [(false, false), (false, true), (true, false), (true, true)] {
            let stagger = Stagger { columns: first, even: second, side: 0 };
            kinds.extend([
                Self::new(Orientation::Orthogonal(RenderOrder { leftwards: first, upwards: second }), 32, 24),
                Self::new(Orientation::Staggered(stagger), 64, 32),
                Self::new(Orientation::Hexagonal(Stagger { side: 16, ..stagger }), 32, 32),
            ]);
        }
        kinds
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg32;

    fn with_oblique_ones() -> impl Iterator<Item = Projection> {
        let square = Projection::new(Orientation::Orthogonal(RenderOrder::default()), 32, 24);
        let oblique = [vec2(16.0, 0.0), vec2(-16.0, 8.0), vec2(0.0, -30.0)].map(|skew| square.skewed(skew).unwrap());
        Projection::of_every_kind().into_iter().chain(oblique)
    }

    #[test]
    fn an_oblique_tile_hangs_from_the_sheared_bottom_left_corner_of_its_cell() {
        let square = Projection::new(Orientation::Orthogonal(RenderOrder::default()), 32, 32);
        let oblique = square.skewed(vec2(16.0, 8.0)).unwrap();
        let (cell, corner) = (point2(2, 1), point2(96.0, 80.0));
        assert_eq!(oblique.cell_to_plane(cell), PlaneBox::new(corner - vec2(0.0, 32.0), corner + vec2(32.0, 0.0)));
        assert_eq!(oblique.world_to_plane(oblique.cell_to_world(cell)) + oblique.tile_anchor(), corner);
        assert_eq!(oblique.canvas(CellBox::from_size(size2(4, 4))), PlaneBox::from_size(size2(192.0, 160.0)));
        assert_eq!(square.skewed(vec2(64.0, 16.0)), None);
    }

    #[test]
    fn any_point_inside_a_cell_leads_back_to_it() {
        let mut random = Pcg32::seed_from_u64(1);
        for projection in with_oblique_ones() {
            for _ in 0..2000 {
                let cell = point2(random.random_range(-5000..5000), random.random_range(-5000..5000));
                let centre = projection.world_to_plane(projection.cell_to_world(cell));
                let corner = projection.cell_outline(cell)[random.random_range(0..6)];
                let point = centre.lerp(corner, random.random_range(0.0..0.85));
                assert_eq!(projection.world_to_cell(projection.plane_to_world(point)), cell, "{projection:?}");
            }
        }
    }

    #[test]
    fn visiting_misses_no_cell_and_keeps_the_drawing_order() {
        let mut random = Pcg32::seed_from_u64(2);
        let within = CellBox::new(point2(-9, -7), point2(8, 11));
        for projection in with_oblique_ones() {
            for _ in 0..100 {
                let [x, y, width, height] = [(); 4].map(|()| random.random_range(0.1..400.0));
                let area = PlaneBox::from_origin_and_size(point2(x - 300.0, y - 300.0), size2(width, height));
                let touches = |cell: &Cell| projection.cell_to_plane(*cell).intersects(&area);
                let mut expected: Vec<Cell> = points_in(within).filter(touches).collect();
                expected
                    .sort_by(|a, b| projection.drawing_order(*a).partial_cmp(&projection.drawing_order(*b)).unwrap());
                let mut visited = Vec::new();
                projection.visit_cells(area, within, |cell| visited.push(cell));
                visited.retain(touches);
                assert_eq!(visited, expected, "{projection:?}");
            }
        }
    }

    #[test]
    fn up_is_up_on_the_screen_and_no_direction_is_faster() {
        for projection in Projection::of_every_kind() {
            let up = projection.world_to_plane(projection.screen_to_ground([0.0, -1.0]).to_point())
                - projection.world_to_plane(WorldPoint::zero());
            assert!(up.x.abs() < 1e-9 && up.y < 0.0);
            for direction in Direction::ALL {
                let heading = projection.screen_to_ground([direction.angle().cos(), direction.angle().sin()]);
                assert!((heading.length() - 1.0).abs() < 1e-9);
                assert_eq!(projection.facing(heading), direction);
            }
        }
    }

    #[test]
    fn a_point_too_far_out_for_a_cell_number_gets_a_far_cell() {
        for projection in Projection::of_every_kind() {
            let [before, beyond] = [-1e12, 1e12].map(|y| projection.world_to_cell(point2(0.0, y)));
            assert!(before.y < -100_000_000 && beyond.y > 100_000_000, "{projection:?}");
        }
    }
}
