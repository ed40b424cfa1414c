//! The four spaces, as distinct types, and the projections between them.

mod direction;
mod projection;
mod stagger;
mod underpass;

pub use direction::Direction;
pub use projection::{Orientation, Projection, RenderOrder};
pub use stagger::Stagger;
pub use underpass::{TO_UNDERPASS, in_plan, is_in_underpass, on_sheet_of};

use euclid::{Angle, Box2D, Point2D, Rotation2D, Size2D, Vector2D};

/// A map's columns and rows, as Tiled numbers them.
#[derive(Debug)]
pub enum CellSpace {}
pub type Cell = Point2D<i32, CellSpace>;
/// Includes `min` and excludes `max`.
pub type CellBox = Box2D<i32, CellSpace>;

/// The flat ground that the rules work on. One unit is one cell wide.
#[derive(Debug)]
pub enum WorldSpace {}
pub type WorldPoint = Point2D<f64, WorldSpace>;
pub type WorldVector = Vector2D<f64, WorldSpace>;
pub type WorldBox = Box2D<f64, WorldSpace>;

/// The projected map, in the pixels of its tiles.
#[derive(Debug)]
pub enum PlaneSpace {}
pub type PlanePoint = Point2D<f64, PlaneSpace>;
pub type PlaneVector = Vector2D<f64, PlaneSpace>;
pub type PlaneSize = Size2D<f64, PlaneSpace>;
pub type PlaneBox = Box2D<f64, PlaneSpace>;

/// Physical pixels of the window or of another target, from its top left.
#[derive(Debug)]
pub enum ScreenSpace {}
pub type ScreenPoint = Point2D<f32, ScreenSpace>;
pub type ScreenVector = Vector2D<f32, ScreenSpace>;
pub type ScreenBox = Box2D<f32, ScreenSpace>;
pub type PixelSize = Size2D<i32, ScreenSpace>;
pub type PixelBox = Box2D<i32, ScreenSpace>;

/// Every point of a box of whole numbers, row by row.
pub fn points_in<Space>(area: Box2D<i32, Space>) -> impl Iterator<Item = Point2D<i32, Space>> + Clone {
    area.y_range().flat_map(move |y| area.x_range().map(move |x| Point2D::new(x, y)))
}

/// Rounds down, as far as an `i32` goes. `floor` is a call into the C library on x86-64, which searches feel.
#[inline]
pub fn whole_below(value: f64) -> i32 {
    let towards_zero = value as i32;
    towards_zero.saturating_sub((f64::from(towards_zero) > value).into())
}

/// The corners of a box, clockwise from `min`.
pub fn corners<T: Copy, Space>(area: Box2D<T, Space>) -> [Point2D<T, Space>; 4] {
    [area.min, Point2D::new(area.max.x, area.min.y), area.max, Point2D::new(area.min.x, area.max.y)]
}

/// Clockwise on the screen.
pub fn turned(point: PlanePoint, pivot: PlanePoint, degrees: f64) -> PlanePoint {
    pivot + Rotation2D::new(Angle::degrees(degrees)).transform_vector(point - pivot)
}

/// Zero inside it.
pub fn distance_to_box(area: WorldBox, point: WorldPoint) -> f64 {
    point.distance_to(point.clamp(area.min, area.max))
}

/// Whether a point lies inside a closed outline, by the even-odd rule.
pub fn outline_contains(outline: &[WorldPoint], point: WorldPoint) -> bool {
    let edges = outline.iter().zip(outline.iter().cycle().skip(1));
    let crossings = edges.filter(|(a, b)| {
        (a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
    });
    crossings.count() % 2 == 1
}

#[cfg(test)]
mod tests {
    #[test]
    fn whole_below_rounds_down_and_saturates() {
        for value in [0.0, -0.0, 0.25, -0.25, 3.0, -3.0, -2.999, 1e12, -1e12, f64::NAN] {
            assert_eq!(super::whole_below(value), value.floor() as i32, "{value}");
        }
    }
}
