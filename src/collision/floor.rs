//! What can be asked of any ground, whether it is kept as a grid or worked out quarter by quarter.

use super::bits::{Fine, FineBox, QUARTERS, node_to_world, quarter_at, quarters_under};
use super::collision_grid::body_at;
use super::mover::quantised;
use crate::geometry::{WorldPoint, points_in};
use euclid::vec2;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub trait Floor {
    fn is_open(&self, quarter: Fine) -> bool;

    /// With no entity on it.
    fn is_open_as_drawn(&self, quarter: Fine) -> bool;

    /// Around what an entity blocks, if it does.
    fn blocked_by(&self, entity: u32) -> Option<FineBox>;

    /// In levels.
    fn height_of(&self, _: WorldPoint) -> f64 {
        0.0
    }

    /// Whether a body here overlaps nothing.
    fn has_room_at(&self, position: WorldPoint) -> bool {
        let quarters = quarters_under(body_at(position));
        !quarters.is_empty() && points_in(quarters).all(|quarter| self.is_open(quarter))
    }

    #[inline]
    fn fits_at_node(&self, node: Fine) -> bool {
        [vec2(0, 0), vec2(1, 0), vec2(0, 1), vec2(1, 1)].into_iter().all(|back| self.is_open(node - back))
    }

    /// The nearest place with room, up to this many quarters from a point: the point itself, if it has room.
    fn room_within(&self, point: WorldPoint, quarters: i32) -> Option<WorldPoint> {
        let point = quantised(point);
        if self.has_room_at(point) {
            return Some(point);
        }
        let around = FineBox::new(quarter_at(point), quarter_at(point) + vec2(1, 1)).inflate(quarters, quarters);
        let squares = points_in(around).map(|node| ((node_to_world(node) - point).square_length(), node));
        let near = squares.filter(|(square, _)| square.sqrt() < f64::from(quarters) / f64::from(QUARTERS));
        // Few are ever asked for, so they are not sorted. A square's bits are in the order of its size.
        let mut places: BinaryHeap<_> =
            near.map(|(square, node)| Reverse((square.to_bits(), node.y, node.x))).collect();
        let nearest_first = std::iter::from_fn(|| places.pop()).map(|Reverse((_, y, x))| node_to_world([x, y].into()));
        nearest_first.into_iter().find(|place| self.has_room_at(*place))
    }

    /// Whether nothing stands between a place and a thing. Blocked ground that goes on right up to the thing is what
    /// the thing stands on or in, and is not in the way; nor is the entity `own`.
    fn has_open_line(&self, from: WorldPoint, to: WorldPoint, own: Option<u32>) -> bool {
        let own = own.and_then(|entity| self.blocked_by(entity));
        let mut is_barred = false;
        let mut line = quarters_along(from, to);
        while let Some(quarter) = line.next() {
            if own.is_some_and(|own| own.contains(quarter)) {
                return !is_barred || !self.is_open_as_drawn(line.last().unwrap_or(quarter));
            }
            match self.is_open(quarter) {
                true if is_barred => return false,
                is_open => is_barred = !is_open,
            }
        }
        true
    }
}

/// Each shares a side with the one before, so the line cannot slip between two that meet at a corner.
pub fn quarters_along(from: WorldPoint, to: WorldPoint) -> impl Iterator<Item = Fine> {
    // A thing on the border of two quarters belongs to the nearer.
    let to = to + (from - to).with_max_length(0.01);
    let (end, start, way) = (quarter_at(to), from * f64::from(QUARTERS), to - from);
    std::iter::successors(Some(quarter_at(from)), move |&at| {
        let step = (end - at).map(i32::signum);
        let until_border = |at: i32, step: i32, start: f64, way: f64| {
            if step == 0 { f64::INFINITY } else { (f64::from(at + step.max(0)) - start) / way }
        };
        let x_first = until_border(at.x, step.x, start.x, way.x) < until_border(at.y, step.y, start.y, way.y);
        (at != end).then(|| at + if x_first || step.y == 0 { vec2(step.x, 0) } else { vec2(0, step.y) })
    })
}
