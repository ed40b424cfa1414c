//! Finding free ground to put a body on.

use super::bits::{Fine, FineBox, block_box, node_to_world, quarter_at, set_bits};
use super::mover::quantised;
use super::{Ground, Region};
use crate::geometry::{Cell, WorldPoint, WorldVector, points_in};
use crate::map::{Grid, Layer, Map, Role};
use euclid::vec2;
use std::cmp::Reverse;

/// A start with open ground all round is preferred, unless it lies this many cells farther from the middle.
const ELBOW_ROOM_WORTH: f64 = 6.0;

impl Ground {
    /// The place nearest to a point where a body fits: the point itself, if it does. `None` if there is no such place.
    pub fn nearest_free(&self, point: WorldPoint) -> Option<WorldPoint> {
        let point = quantised(point);
        if self.fits(point) {
            return Some(point);
        }
        let rank = |node: Fine| ((node_to_world(node) - point).square_length(), node.y, node.x);
        let close = FineBox::new(quarter_at(point), quarter_at(point) + vec2(2, 2)).inflate(2, 2);
        let closest =
            points_in(close).filter(|node| self.fits_at_node(*node)).map(rank).reduce(|a, b| if b < a { b } else { a });
        // Every node outside that box is at least three quarters of a cell away.
        if let Some((_, y, x)) = closest.filter(|(square, ..)| *square < 0.75 * 0.75) {
            return Some(node_to_world(Fine::new(x, y)));
        }
        let least_distance = |corner: Fine| {
            let nearest = point.clamp(node_to_world(corner), node_to_world(block_box(corner).max));
            (nearest - point).square_length()
        };
        let mut blocks: Vec<(f64, Fine)> =
            self.block_corners().map(|corner| (least_distance(corner), corner)).collect();
        blocks.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut best = (f64::INFINITY, 0, 0);
        for (least, corner) in blocks {
            if least > best.0 {
                break;
            }
            for (row, nodes) in (0..).zip(self.fitting_nodes(corner)) {
                for node in set_bits(nodes).map(|column| corner + vec2(column as i32, row)) {
                    let candidate = rank(node);
                    if candidate < best {
                        best = candidate;
                    }
                }
            }
        }
        best.0.is_finite().then(|| node_to_world(Fine::new(best.2, best.1)))
    }

    /// Where to begin on a map that does not say: the middle of the region with the most cells that show a tile.
    pub fn default_start(&self, map: &Map) -> Option<WorldPoint> {
        let mut shown = Grid::<bool>::default();
        let drawn = map.layers.iter().filter(|layer| layer.visible && layer.role != Role::Collision);
        drawn.filter_map(Layer::tiles).flat_map(Grid::iter).for_each(|(cell, _)| shown.set(cell, true));
        let middle = map.projection.cell_to_world(map.cells.center());
        self.middle_of_largest_region(map, || shown.iter().map(|(cell, _)| cell))
            .or_else(|| self.middle_of_largest_region(map, || points_in(map.cells).take_while(|_| !map.infinite)))
            .map_or_else(|| self.nearest_free(middle), |start| self.nearest_free(start))
    }

    fn middle_of_largest_region<Cells>(&self, map: &Map, cells: impl Fn() -> Cells) -> Option<WorldPoint>
    where
        Cells: Iterator<Item = Cell>,
    {
        let regions = self.regions();
        let places = || cells().map(|cell| map.projection.cell_to_world(cell));
        let origin = map.projection.cell_to_world(map.cells.min);
        let mut tallies = vec![(0_u32, WorldVector::zero()); regions.count()];
        for place in places() {
            if let Some(Region(region)) = regions.at(place) {
                let (count, sum) = &mut tallies[region as usize];
                *count += 1;
                *sum += place - origin;
            }
        }
        let rank = |(count, sum): (u32, WorldVector)| (count, Reverse((sum.y as i64, sum.x as i64)));
        let (region, (count, sum)) = (0..).map(Region).zip(tallies).max_by_key(|(_, tally)| rank(*tally))?;
        let middle = sum / f64::from(count.max(1));
        let mut best = (f64::INFINITY, 0.0, 0.0);
        for place in places() {
            let distance = (place - origin - middle).length();
            if distance > best.0 || regions.at(place) != Some(region) {
                continue;
            }
            let around = [vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0), vec2(0.0, -1.0)];
            let cramped = around.into_iter().any(|step| !self.fits(place + step));
            let candidate = (distance + if cramped { ELBOW_ROOM_WORTH } else { 0.0 }, place.y, place.x);
            if candidate < best {
                best = candidate;
            }
        }
        best.0.is_finite().then(|| WorldPoint::new(best.2, best.1))
    }
}
