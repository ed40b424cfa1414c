//! Everywhere that a hop or a glide can get to, steered as well as it can be.

use super::bits::{Fine, QUARTERS, node_to_world};
use super::flight::{HOP_HEIGHT, WITHIN_TOUCH};
use super::{Flight, Floor, Sky};
use crate::geometry::WorldPoint;
use euclid::vec2;
use rustc_hash::FxHashMap;
use std::collections::BinaryHeap;
use std::f64::consts::SQRT_2;

pub const DIRECTIONS: [[i32; 2]; 8] = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];

/// What a search of the air asks and tells.
pub trait Lookout {
    /// The top of an updraught that would lift a glider here from this height. `course` leads to the point before.
    fn updraught(&mut self, point: WorldPoint, height: f64, course: &dyn Fn() -> Vec<WorldPoint>) -> Option<f64>;

    /// The flight could drop on to this place, by the way that `course` gives. Tells whether it can also go on.
    fn pass_over(&mut self, place: WorldPoint, is_within_touch: bool, course: &dyn Fn() -> Vec<WorldPoint>) -> bool;
}

impl<F: Floor> Sky<'_, F> {
    /// A flight on its getting to a node, from this many cells away.
    pub fn fly_to(&self, node: Fine, flight: Flight, cells: f64) -> Option<Flight> {
        let flight = flight.onward(cells);
        flight.clearing(self.clearance(node_to_world(node), flight.height()))
    }

    /// From nodes, each with its flight. A glide is followed by half cells, since it goes far, and must start on one.
    pub fn search(&self, take_offs: impl Iterator<Item = (Fine, Flight)>, glides: bool, lookout: &mut impl Lookout) {
        let (relief, stride) = (&self.map.relief, if glides { 2 } else { 1 });
        let rank = |flight: Flight| (flight.promise() * 4096.0) as i64;
        // Each holds a node, the flight there, and the entry before it.
        let start = |(node, flight)| (node, flight, None);
        let mut trail: Vec<(Fine, Flight, Option<usize>)> = take_offs.map(start).collect();
        let mut best: FxHashMap<Fine, i64> = trail.iter().map(|(node, flight, _)| (*node, rank(*flight))).collect();
        let mut queue: BinaryHeap<_> = trail.iter().map(|(_, flight, _)| rank(*flight)).zip(0..).collect();
        while let Some((promise, entry)) = queue.pop() {
            let (node, flight, before) = trail[entry];
            let below = relief.place_below(node_to_world(node), flight.height());
            let lowest = flight.height() - if flight.is_rising() { HOP_HEIGHT } else { 0.0 };
            let is_within_touch = lowest - relief.height(below) < WITHIN_TOUCH;
            let course = || course_to(entry, &trail);
            if best[&node] > promise || (before.is_some() && !lookout.pass_over(below, is_within_touch, &course)) {
                continue;
            }
            for [x, y] in DIRECTIONS {
                let (next, is_slanting) = (node + vec2(x, y) * stride, x * y != 0);
                let cells = f64::from(stride) / f64::from(QUARTERS) * if is_slanting { SQRT_2 } else { 1.0 };
                let known = best.get(&next).copied();
                let is_bettered = |flight: Flight| known.is_some_and(|known| known >= rank(flight));
                let is_open = |side| self.fly_to(node + side * stride, flight, cells).is_some();
                if is_bettered(flight.onward(cells)) || (is_slanting && !(is_open(vec2(x, 0)) && is_open(vec2(0, y)))) {
                    continue;
                }
                let Some(flight) = self.fly_to(next, flight, cells) else { continue };
                let course = || course_to(entry, &trail);
                let top = glides.then(|| lookout.updraught(node_to_world(next), flight.height(), &course)).flatten();
                let flight = top.map_or(flight, |top| flight.lifted_to(top));
                if !is_bettered(flight) {
                    best.insert(next, rank(flight));
                    queue.push((rank(flight), trail.len()));
                    trail.push((next, flight, Some(entry)));
                }
            }
        }
    }
}

/// The ends and the turns of the way to an entry.
pub fn course_to(entry: usize, trail: &[(Fine, Flight, Option<usize>)]) -> Vec<WorldPoint> {
    let mut nodes: Vec<Fine> = std::iter::successors(Some(entry), |it| trail[*it].2).map(|it| trail[it].0).collect();
    nodes.reverse();
    let turns = nodes.array_windows().filter(|[a, b, c]| *b - *a != *c - *b).map(|[_, turn, _]| turn);
    nodes.first().into_iter().chain(turns).chain(nodes.last()).map(|node| node_to_world(*node)).collect()
}
