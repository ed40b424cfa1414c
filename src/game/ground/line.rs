//! Whether an arm can reach along a line.

use super::bits::{Fine, QUARTERS, quarter_at};
use super::{CollisionOverride, Ground};
use crate::geometry::WorldPoint;
use euclid::vec2;

impl Ground {
    /// Whether nothing stands between a place and a thing. Blocked ground that goes on right up to the thing is what
    /// the thing stands on or in, and is not in the way; nor is the thing's own change, which has the key `own`.
    pub fn has_open_line(&self, from: WorldPoint, to: WorldPoint, own: Option<u32>) -> bool {
        let own =
            own.and_then(|key| self.overrides.get(&key)).filter(|(_, change)| *change == CollisionOverride::Blocks);
        // A thing on the border of two quarters belongs to the nearer.
        let to = to + (from - to).with_max_length(0.01);
        let mut is_barred = false;
        for quarter in quarters_along(from, to) {
            if own.is_some_and(|(patch, _)| patch.extent.contains(quarter)) {
                return !is_barred || !self.fixed.open.get(quarter_at(to));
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
fn quarters_along(from: WorldPoint, to: WorldPoint) -> impl Iterator<Item = Fine> {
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
