//! Paths: straightened, and walked by the mover.

use super::bits::{QUARTERS, nearest_node, node_to_world, quarters_under};
use super::mover::quantised;
use super::{Crossing, Floor, Ground, PathGoal, path_search};
use crate::geometry::{WorldBox, WorldPoint, in_plan, points_in};
use euclid::point2;

/// The room kept on either side of a slanting stretch, since the mover takes it one axis at a time.
const MARGIN: f64 = 1.0 / 16.0;
/// How many nodes ahead a short cut is looked for after the first one that is out of sight.
const LOOK_PAST: usize = 12;
/// The most nodes that one stretch replaces, which keeps straightening a long path cheap.
const LONGEST_STRETCH: usize = 160;

/// Straight stretches that the mover can walk. The default is a finished path.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path {
    /// The next one is last.
    pub(super) waypoints: Vec<WorldPoint>,
    /// If not, the goal is out of reach, and the path ends as near to it as the search got.
    pub arrives: bool,
    /// If the way goes on other than on foot: how, and where it ends in all.
    pub then: Option<(Crossing, WorldPoint)>,
}

impl Path {
    pub fn is_finished(&self) -> bool {
        self.waypoints.is_empty()
    }

    pub fn end(&self) -> Option<WorldPoint> {
        self.then.map(|(_, end)| end).or(self.waypoints.first().copied())
    }

    pub fn length_from(&self, from: WorldPoint) -> f64 {
        let stretches = self.waypoints.iter().zip(self.waypoints.iter().skip(1).chain([&from]));
        stretches.map(|(to, from)| to.distance_to(*from)).sum()
    }

    /// The same, with a first stretch to the place that it was found from.
    pub fn starting_at(mut self, start: WorldPoint) -> Self {
        self.waypoints.push(start);
        self
    }

    /// As `advance`, for a figure that nothing stops once it has set out.
    pub fn advance_freely(&mut self, from: WorldPoint, mut distance: f64) -> WorldPoint {
        let mut at = from;
        while let Some(next) = self.waypoints.pop_if(|next| in_plan(*next).distance_to(in_plan(at)) <= distance) {
            (distance, at) = (distance - in_plan(next).distance_to(in_plan(at)), next);
        }
        self.waypoints.last().map_or(at, |next| at + (in_plan(*next) - in_plan(at)).with_length(distance))
    }

    /// Moves a body `distance` along the path. A path that has since been barred is given up.
    pub fn advance(&mut self, ground: &Ground, from: WorldPoint, mut distance: f64) -> WorldPoint {
        let mut at = from;
        while let Some(&next) = self.waypoints.last() {
            let way = next - at;
            let step = way.with_max_length(distance);
            let (expected, reached) = (at + step, ground.sweep(at, step));
            at = reached;
            if (reached - expected).length() > 0.001 {
                *self = Self::default();
            } else if way.length() <= distance {
                distance -= way.length();
                self.waypoints.pop();
                continue;
            }
            break;
        }
        at
    }
}

impl Ground {
    pub fn path(&self, from: WorldPoint, goal: &PathGoal) -> Path {
        if goal.is_met_at(from) {
            return Path { arrives: true, ..Path::default() };
        }
        let (nodes, arrives) = path_search::nodes_to(self, nearest_node(from), goal);
        let mut points: Vec<WorldPoint> = [from].into_iter().chain(nodes.into_iter().map(node_to_world)).collect();
        if arrives && points.last().is_some_and(|end| !goal.is_met_at(*end)) {
            points.push(quantised(goal.target));
        }
        let mut waypoints = Vec::new();
        let mut here = 0;
        while here + 1 < points.len() {
            let mut farthest = here + 1;
            for ahead in here + 2..points.len().min(here + LONGEST_STRETCH) {
                if self.is_clear(points[here], points[ahead], goal.avoided) {
                    farthest = ahead;
                } else if ahead > farthest + LOOK_PAST {
                    break;
                }
            }
            waypoints.push(points[farthest]);
            here = farthest;
        }
        waypoints.reverse();
        Path { waypoints, arrives, then: None }
    }

    /// Whether a body can go straight from one place to another, with its centre outside the avoided areas.
    fn is_clear(&self, from: WorldPoint, to: WorldPoint, avoided: &[WorldBox]) -> bool {
        let bounds = WorldBox::from_points([from, to]);
        let way = to - from;
        // What the centre can touch between two values of x. It never leaves the box around the two ends.
        let strip = |left: f64, right: f64| {
            let height = |x: f64| from.y + (x - from.x) * way.y / way.x;
            let ends = [point2(left, height(left - MARGIN)), point2(right, height(right + MARGIN))];
            let touched = if way.x == 0.0 { bounds } else { WorldBox::from_points(ends).inflate(0.0, MARGIN) };
            touched.intersection_unchecked(&bounds)
        };
        let enters = |area: &WorldBox| {
            let (left, right) = (area.min.x.max(bounds.min.x), area.max.x.min(bounds.max.x));
            left <= right && strip(left, right).inflate(0.01, 0.01).intersects(area)
        };
        let columns = quarters_under(bounds);
        let fits = |column: i32| {
            let left = f64::from(column) / f64::from(QUARTERS);
            let touched = strip(left, left + 1.0 / f64::from(QUARTERS));
            let quarters = quarters_under(touched).inflate(1, 1);
            points_in(quarters).all(|quarter| self.is_open(quarter))
        };
        !avoided.iter().any(enters) && (columns.min.x..columns.max.x.max(columns.min.x + 1)).all(fits)
    }
}
