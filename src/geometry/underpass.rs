//! The ground under bridges is a second sheet of the flat world, far along x from the first.
//!
//! So one point still names one place. What is on a bridge and what is under it never collide, touch or reach one
//! another, and nothing that works on the flat world needs to know why. Projections take both sheets to the same cell.

use super::{WorldPoint, WorldVector};

/// In cells. No map reaches half as far.
pub const TO_UNDERPASS: WorldVector = WorldVector::new((1 << 25) as f64, 0.0);

#[inline]
pub fn is_in_underpass(point: WorldPoint) -> bool {
    (0.5 * TO_UNDERPASS.x..1.5 * TO_UNDERPASS.x).contains(&point.x)
}

/// The point as it lies on the map, whichever sheet it is on.
#[inline]
pub fn in_plan(point: WorldPoint) -> WorldPoint {
    if is_in_underpass(point) { point - TO_UNDERPASS } else { point }
}

/// A point of the map, on the same sheet as another.
#[inline]
pub fn on_sheet_of(other: WorldPoint, point: WorldPoint) -> WorldPoint {
    in_plan(point) + (other - in_plan(other))
}
