//! Finding free ground to put a body on.

use super::bits::{Fine, FineBox, block_box, node_to_world, quarter_at, set_bits};
use super::mover::quantised;
use super::{Floor, Ground, Region, Regions};
use crate::geometry::{Cell, WorldPoint, WorldVector, distance_to_box, points_in};
use crate::map::{Grid, Layer, Map, Role, StartHint};
use euclid::vec2;
use std::cmp::Reverse;

/// A start with open ground all round is preferred, unless it lies this many cells farther from the middle.
const ELBOW_ROOM_WORTH: f64 = 6.0;
/// A door or a character with no free ground this near says nothing of where the player belongs.
const HINT_REACH: f64 = 2.0;
/// In cells.
const SMALLEST_HABITAT: u32 = 64;

/// How many of a map's hints lie in a region.
#[derive(Clone, Copy, Default)]
struct Votes {
    doors: u32,
    inhabitants: u32,
}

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

    /// Where to begin on a map that does not say: in the region that most exits and arrivals are in, and failing
    /// those, in the middle of the region with the most cells that show a tile.
    pub fn default_start(&self, map: &Map) -> Option<WorldPoint> {
        let regions = self.regions();
        let mut votes = vec![Votes::default(); regions.count()];
        let mut arrivals = Vec::new();
        for &(hint, area) in &map.interpretation.start_hints {
            let Some(place) = self.nearest_free(area.center()) else { break };
            let Some(region) = regions.at(place).filter(|_| distance_to_box(area, place) <= HINT_REACH) else {
                continue;
            };
            let Votes { doors, inhabitants } = &mut votes[region.0 as usize];
            *if hint == StartHint::Inhabitant { inhabitants } else { doors } += 1;
            arrivals.extend((hint == StartHint::Arrival).then_some((region, place)));
        }
        let mut shown = Grid::<bool>::default();
        let drawn = map.layers.iter().filter(|layer| layer.visible && layer.role != Role::Collision);
        drawn.filter_map(Layer::tiles).flat_map(Grid::iter).for_each(|(cell, _)| shown.set(cell, true));
        let middle = map.projection.cell_to_world(map.cells.center());
        let every_cell = || points_in(map.cells).take_while(|_| !map.infinite);
        let found = (self.middle_of_best_region(map, &regions, &votes, || shown.iter().map(|(cell, _)| cell)))
            .or_else(|| self.middle_of_best_region(map, &regions, &votes, every_cell));
        let Some((region, start)) = found else { return self.nearest_free(middle) };
        let arrival = arrivals.into_iter().find(|&(own, place)| own == region && !is_on_exit(map, place));
        self.nearest_free(arrival.map_or(start, |(_, place)| place))
    }

    fn middle_of_best_region<Cells>(
        &self,
        map: &Map,
        regions: &Regions,
        votes: &[Votes],
        cells: impl Fn() -> Cells,
    ) -> Option<(Region, WorldPoint)>
    where
        Cells: Iterator<Item = Cell>,
    {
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
        let rank = |&(Region(region), (count, sum)): &(Region, (u32, WorldVector))| {
            let Votes { doors, inhabitants } = if count > 0 { votes[region as usize] } else { Votes::default() };
            // A monster or a shopkeeper may well be shut in a pen.
            let inhabitants = if count >= SMALLEST_HABITAT { inhabitants } else { 0 };
            (doors, inhabitants, count, Reverse((sum.y as i64, sum.x as i64)))
        };
        let (region, (count, sum)) = (0..).map(Region).zip(tallies).max_by_key(rank)?;
        let middle = sum / f64::from(count.max(1));
        let mut best = (f64::INFINITY, 0.0, 0.0);
        for place in places() {
            let distance = (place - origin - middle).length();
            if distance > best.0 || regions.at(place) != Some(region) {
                continue;
            }
            let around = [vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0), vec2(0.0, -1.0)];
            let cramped = around.into_iter().any(|step| !self.fits(place + step)) || is_on_exit(map, place);
            let candidate = (distance + if cramped { ELBOW_ROOM_WORTH } else { 0.0 }, place.y, place.x);
            if candidate < best {
                best = candidate;
            }
        }
        best.0.is_finite().then(|| (region, WorldPoint::new(best.2, best.1)))
    }
}

fn is_on_exit(map: &Map, place: WorldPoint) -> bool {
    map.interpretation.start_hints.iter().any(|(hint, area)| *hint == StartHint::Exit && area.contains(place))
}
