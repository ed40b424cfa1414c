//! Paths that also hop, drop off ledges and go under bridges.

use super::bits::{Fine, nearest_node, node_to_world};
use super::cliffs::twin_of;
use super::leaps::DIRECTIONS;
use super::path_search::best_first;
use super::{Flight, Floor, Ground, Path, PathGoal, Sky};
use crate::geometry::{WorldPoint, in_plan, is_in_underpass};
use euclid::{Vector2D, vec2};

/// The cost of a cell.
const CELL: f64 = 100.0;
/// A hop is made only if it saves this many cells of walking.
const HOP_COST: f64 = 3.0;
/// A walk that is no longer than this many times the straight way, and this many cells, is simply taken.
const SHORT_ENOUGH: [f64; 2] = [1.3, HOP_COST];

/// What joins one stretch of walking to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Crossing {
    Hop(WorldPoint),
    /// To the same spot on the other sheet.
    Underpass(WorldPoint),
}

pub struct Wayfinder<'a> {
    pub ground: &'a Ground,
    pub map: &'a crate::map::Map,
    /// For a player who can hop.
    pub sky: Option<Sky<'a, Ground>>,
}

impl Wayfinder<'_> {
    /// A way with crossings leads to the first of them, and is planned anew from there.
    pub fn path(&self, from: WorldPoint, goal: &PathGoal) -> Path {
        let walk = if is_in_underpass(from) == is_in_underpass(goal.target) {
            self.ground.path(from, goal)
        } else {
            Path::default()
        };
        let straight = in_plan(from).distance_to(in_plan(goal.target));
        let length = if walk.arrives { walk.length_from(from) } else { f64::INFINITY };
        if (self.sky.is_none() && self.map.relief.is_flat()) || length <= straight * SHORT_ENOUGH[0] + SHORT_ENOUGH[1] {
            return walk;
        }
        self.path_with_crossings(from, goal, length).unwrap_or(walk)
    }

    /// It goes by half cells.
    fn path_with_crossings(&self, from: WorldPoint, goal: &PathGoal, to_beat: f64) -> Option<Path> {
        let corner = (from * 2.0).floor() / 2.0;
        let around = [[0.0, 0.0], [0.5, 0.0], [0.0, 0.5], [0.5, 0.5]].map(|step| corner + Vector2D::from(step));
        let start = around.into_iter().find(|it| self.ground.sweep(from, *it - from).distance_to(*it) < 0.01)?;
        let left = |node: Fine| in_plan(node_to_world(node)).distance_to(in_plan(goal.target));
        let is_beside_target = |place: WorldPoint| {
            place.distance_to(goal.target) < 0.4 && self.ground.fits(goal.target) && goal.allows(goal.target)
        };
        let is_met = |place: WorldPoint| goal.is_met_at(place) || is_beside_target(place);
        let (nodes, arrives) = best_first(
            nearest_node(start),
            goal.limit.saturating_mul(3),
            |node| ((left(node) - goal.reach).max(0.0) * CELL * 1.05) as u64,
            |node| if is_met(node_to_world(node)) { 0.0 } else { left(node) + 1.0 },
            |node, step| self.steps_from(node, goal, step),
        );
        let places: Vec<WorldPoint> = nodes.into_iter().map(node_to_world).collect();
        let length: f64 = places.array_windows().map(|[a, b]| in_plan(*a).distance_to(in_plan(*b))).sum();
        let &[before, after] = places.array_windows().find(|[a, b]| a.distance_to(*b) > 0.75).filter(|_| arrives)?;
        let (brink, crossing) = if in_plan(before) == in_plan(after) {
            (before, Crossing::Underpass(after))
        } else {
            let way = (after - before).normalize().round().to_i32().cast_unit();
            let (brink, landing) = self.hop(nearest_node(before), way)?;
            (node_to_world(brink), Crossing::Hop(node_to_world(landing)))
        };
        let end = places.last().map(|&end| if goal.is_met_at(end) { end } else { goal.target })?;
        let path =
            self.ground.path(from, &PathGoal { limit: goal.limit, ..PathGoal::point(brink).avoiding(goal.avoided) });
        (path.arrives && length + HOP_COST < to_beat).then_some(Path { then: Some((crossing, end)), ..path })
    }

    fn steps_from(&self, node: Fine, goal: &PathGoal, step: &mut dyn FnMut(Fine, u64)) {
        let is_free = |node: Fine| {
            self.ground.fits_at_node(node) && !goal.avoided.iter().any(|area| area.contains(node_to_world(node)))
        };
        let mut step = |next: Fine, cells: f64| step(next, (cells * CELL) as u64);
        twin_of(&self.map.relief, node_to_world(node))
            .map(nearest_node)
            .filter(|it| is_free(*it))
            .into_iter()
            .for_each(|it| step(it, 0.1));
        for [x, y] in DIRECTIONS {
            let (way, is_straight) = (vec2(x, y), x * y == 0);
            if [way, vec2(x, 0), vec2(0, y)].into_iter().all(|part| is_free(node + part * 2)) {
                step(node + way * 2, f64::from(x).hypot(y.into()) / 2.0);
            } else if let Some((_, landing)) = self.hop(node, way).filter(|_| is_straight) {
                let onward = landing + way * ((landing.x + landing.y) & 1);
                is_free(onward).then(|| step(onward, (onward - node).to_f64().length() / 4.0 + HOP_COST));
            }
        }
    }

    /// Where a hop along an axis leaves from, and the first place beyond what is in the way.
    fn hop(&self, node: Fine, way: Vector2D<i32, super::bits::FineSpace>) -> Option<(Fine, Fine)> {
        let (sky, relief) = (self.sky.as_ref().filter(|_| way.x * way.y == 0)?, &self.map.relief);
        let brink = if self.ground.fits_at_node(node + way) { node + way } else { node };
        let place =
            Some(node_to_world(brink)).filter(|it| !is_in_underpass(*it) && !self.ground.fits_at_node(brink + way))?;
        let (mut at, mut flight) = (brink, Flight::from(relief.height(place), None));
        loop {
            at += way;
            flight = sky.fly_to(at, flight, 0.25)?;
            if self.ground.fits_at_node(at) && relief.height(node_to_world(at)) < flight.height() {
                return Some((brink, at));
            }
        }
    }
}
