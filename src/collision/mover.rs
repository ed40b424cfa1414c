//! The one mover. It counts in whole grains, 4096 to a cell, so that it behaves the same everywhere on a map.

use super::bits::{FARTHEST, Fine};
use super::{Floor, Ground};
use crate::geometry::{WorldPoint, WorldVector};
use euclid::point2;
use std::f64::consts::SQRT_2;

/// A position or a step, along x and y, in grains.
type Grains = [i64; 2];

const GRAINS_PER_CELL: i64 = 4096;
const QUARTER: i64 = GRAINS_PER_CELL / 4;
/// Longer steps are taken in parts, so that they follow a straight line.
const LONGEST_STEP: f64 = 0.1;
/// How far a body is nudged sideways to get round a corner: as far as it overlaps the opening at all.
const NUDGE: i64 = 2 * QUARTER;
/// The tallest stair of a jagged edge that is treated as a slope.
const STAIR: i64 = 4 * QUARTER;
/// The sine of the angle within which a push counts as straight at a wall: half of that between two keys.
const HEAD_ON: f64 = 0.38;

/// Moves bodies over a floor.
pub struct Mover<'a, F>(pub &'a F);

impl Ground {
    pub fn sweep(&self, from: WorldPoint, step: WorldVector) -> WorldPoint {
        Mover(self).sweep(from, step)
    }

    pub fn walk(&self, from: WorldPoint, step: WorldVector) -> WorldPoint {
        Mover(self).walk(from, step)
    }
}

impl<F: Floor> Mover<'_, F> {
    /// Moves a body as far as it can go along each axis, and stops it flush against what is in the way.
    pub fn sweep(&self, from: WorldPoint, step: WorldVector) -> WorldPoint {
        in_parts(from, step, |at, step| self.straight(at, step))
    }

    /// Moves a body that someone is steering: it also slides along walls and jagged edges, and finds its way round
    /// corners. It never goes farther than the step's length.
    pub fn walk(&self, from: WorldPoint, step: WorldVector) -> WorldPoint {
        in_parts(from, step, |at, step| {
            if let Some(to) = self.along_stairs(at, step).and_then(|glide| self.unhindered(at, glide)) {
                return to;
            }
            let straight = self.straight(at, step);
            let pressed = [0, 1].map(|axis| step[axis] != 0 && !self.can_leave(at, axis, step[axis]));
            match pressed {
                [true, false] if straight[0] == at[0] => self.slide(at, step, 0),
                [false, true] if straight[1] == at[1] => self.slide(at, step, 1),
                _ => straight,
            }
        })
    }

    /// Takes the axes in whichever order gets farther.
    fn straight(&self, from: Grains, step: Grains) -> Grains {
        let taking = |first: usize| self.along(self.along(from, first, step[first]), 1 - first, step[1 - first]);
        let x_first = taking(0);
        if x_first == sum(from, step) {
            return x_first;
        }
        let y_first = taking(1);
        let progress = |to: Grains| (to[0] - from[0]) * step[0] + (to[1] - from[1]) * step[1];
        if progress(y_first) > progress(x_first) { y_first } else { x_first }
    }

    fn unhindered(&self, from: Grains, step: Grains) -> Option<Grains> {
        Some(sum(from, step)).filter(|to| *to == self.straight(from, step))
    }

    /// Sweeps along one axis, looking at each line of quarters that the body's leading edge enters.
    fn along(&self, mut at: Grains, axis: usize, distance: i64) -> Grains {
        let sign = distance.signum();
        let across = at[1 - axis].div_euclid(QUARTER) - 1..=(at[1 - axis] + QUARTER - 1).div_euclid(QUARTER);
        // Mirroring the axis makes every sweep one towards greater numbers.
        let end = (at[axis] + distance) * sign;
        let mut line = (at[axis] * sign + QUARTER - 1).div_euclid(QUARTER);
        while line * QUARTER < end {
            let ahead = if sign > 0 { line + 1 } else { -line - 2 };
            let quarter = |side: i64| if axis == 0 { fine([ahead, side]) } else { fine([side, ahead]) };
            if !across.clone().all(|side| self.0.is_open(quarter(side))) {
                at[axis] = line * QUARTER * sign;
                return at;
            }
            line += 1;
        }
        at[axis] += distance;
        at
    }

    fn can_leave(&self, at: Grains, axis: usize, towards: i64) -> bool {
        self.along(at, axis, towards.signum()) != at
    }

    /// Turns a push against a wall across `axis` into a move along that wall.
    fn slide(&self, at: Grains, step: Grains, axis: usize) -> Grains {
        let (speed, lean) = (length(step), step[1 - axis]);
        let head_on = (lean.abs() as f64) < speed * HEAD_ON;
        let sides = [1, -1].into_iter().filter(|side| head_on || *side == lean.signum());
        let openings = sides.filter_map(|side| self.opening(at, axis, step[axis], side));
        let Some(opening) = openings.min_by_key(|offset| (offset.abs(), offset.signum() != lean.signum())) else {
            // From 45 degrees on, a wall costs no speed.
            return self.along(at, 1 - axis, (lean as f64 * SQRT_2).clamp(-speed, speed) as i64);
        };
        let sideways = opening.clamp(-speed as i64, speed as i64);
        let onwards = (speed * speed - (sideways * sideways) as f64).max(0.0).sqrt() as i64;
        self.along(self.along(at, 1 - axis, sideways), axis, onwards * step[axis].signum())
    }

    /// The offset to the place on one side from which the body could go on, if that is near enough to nudge it to.
    fn opening(&self, at: Grains, axis: usize, towards: i64, side: i64) -> Option<i64> {
        let other = 1 - axis;
        let room = |side: i64| (self.along(at, other, side * STAIR)[other] - at[other]).abs();
        // In the crook of a stair there is only one way on, so the nudge may span the whole stair.
        let farthest = room(side).min(NUDGE.max(STAIR - room(-side)));
        let first = QUARTER - (at[other] * side).rem_euclid(QUARTER);
        (first..=farthest).step_by(QUARTER as usize).map(|distance| distance * side).find(|offset| {
            let mut beside = at;
            beside[other] += offset;
            self.can_leave(beside, axis, towards)
        })
    }

    /// Where a step would carry the body between the tips of a diagonal staircase, gives a step along the tips
    /// instead, so that the body does not zigzag.
    fn along_stairs(&self, at: Grains, step: Grains) -> Option<Grains> {
        let speed = length(step);
        [[1, 1], [1, -1], [-1, 1], [-1, -1]].into_iter().find_map(|inward: Grains| {
            let depth = dot(at, inward);
            let tips = (depth + QUARTER - 1).div_euclid(QUARTER);
            let lean = dot(step, [inward[0], -inward[1]]);
            if depth + dot(step, inward) <= tips * QUARTER || (lean.abs() as f64) < speed * SQRT_2 * HEAD_ON {
                return None;
            }
            let onward = [inward[0] * lean.signum(), -inward[1] * lean.signum()];
            // The last node on the line of tips that the body has drawn level with.
            let on_line = [tips * inward[0], 0];
            let passed = (dot(at, onward) - dot(on_line, onward) * QUARTER).div_euclid(2 * QUARTER);
            let node = sum(on_line, onward.map(|part| part * passed));
            let gap = self.nodes_to_tip(node, onward.map(|part| -part), inward)?
                + self.nodes_to_tip(sum(node, onward), onward, inward)?;
            let ahead = step.map(|part| (part as f64 / speed * (STAIR + QUARTER) as f64) as i64);
            let pace = (lean.abs() as f64).min(speed) / SQRT_2;
            (gap < STAIR / QUARTER && self.is_barred(at, ahead)).then(|| onward.map(|part| part * pace as i64))
        })
    }

    /// Counts free nodes along a diagonal up to the first that touches a corner on the inward side.
    fn nodes_to_tip(&self, from: Grains, along: Grains, inward: Grains) -> Option<i64> {
        let nodes = (0..STAIR / QUARTER).map(|count| (count, sum(from, along.map(|part| part * count))));
        let mut free = nodes.take_while(|(_, node)| self.0.fits_at_node(fine(*node)));
        free.find(|(_, node)| !self.0.fits_at_node(fine(sum(*node, inward)))).map(|(count, _)| count)
    }

    fn is_barred(&self, from: Grains, way: Grains) -> bool {
        const PARTS: i64 = 10;
        let part = way.map(|length| length / PARTS);
        (0..PARTS).try_fold(from, |at, _| self.unhindered(at, part)).is_none()
    }
}

/// The nearest position that the mover can hold.
pub(super) fn quantised(point: WorldPoint) -> WorldPoint {
    to_world(to_grains(point))
}

fn in_parts(from: WorldPoint, step: WorldVector, take: impl Fn(Grains, Grains) -> Grains) -> WorldPoint {
    let mut at = to_grains(from);
    let whole = step.to_array().map(|part| (part * GRAINS_PER_CELL as f64).round());
    let parts = (step.length() / LONGEST_STEP).ceil();
    let taken = |count: u32| whole.map(|length| (length * f64::from(count) / parts) as i64);
    for count in 0..if parts.is_finite() { parts as u32 } else { 0 } {
        let part = sum(taken(count + 1), taken(count).map(|length| -length));
        let next = take(at, part);
        if next == at {
            break;
        }
        at = next;
    }
    to_world(at)
}

fn to_grains(point: WorldPoint) -> Grains {
    let limit = FARTHEST * QUARTER as f64;
    point.to_array().map(|value| (value * GRAINS_PER_CELL as f64 + 0.5).floor().clamp(-limit, limit) as i64)
}

fn to_world(at: Grains) -> WorldPoint {
    at.map(|value| value as f64 / GRAINS_PER_CELL as f64).into()
}

fn fine([x, y]: [i64; 2]) -> Fine {
    point2(x as i32, y as i32)
}

fn sum(a: Grains, b: Grains) -> Grains {
    [a[0] + b[0], a[1] + b[1]]
}

fn dot(a: Grains, b: Grains) -> i64 {
    a[0] * b[0] + a[1] * b[1]
}

fn length(step: Grains) -> f64 {
    (dot(step, step) as f64).sqrt()
}
