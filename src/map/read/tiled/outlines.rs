//! The outlines of Tiled's shapes.

use crate::geometry::{PlanePoint, turned};
use std::f64::consts::TAU;
use tiled::ObjectShape;

const ROUND_CORNERS: u32 = 32;

/// An object's outline and whether it is closed. Tiled turns a shape after projecting it.
pub fn outline(
    object: &tiled::ObjectData,
    project: impl Fn(f64, f64) -> PlanePoint,
) -> Option<(Vec<PlanePoint>, bool)> {
    let widened = |points: &[(f32, f32)]| points.iter().map(|&(x, y)| (x.into(), y.into())).collect();
    let (points, closed): (Vec<(f64, f64)>, bool) = match object.shape {
        ObjectShape::Polygon { ref points } => (widened(points), true),
        ObjectShape::Polyline { ref points } => (widened(points), false),
        ObjectShape::Rect { width, height } | ObjectShape::Text { width, height, .. } => {
            (widened(&[(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)]), true)
        }
        ObjectShape::Ellipse { width, height } => (rounded(width, height, width / 2.0, height / 2.0), true),
        ObjectShape::Capsule { width, height } => {
            let radius = width.min(height) / 2.0;
            (rounded(width, height, radius, radius), true)
        }
        ObjectShape::Point(..) => return None,
    };
    if points.iter().all(|&point| point == (0.0, 0.0)) {
        return None;
    }
    let (x, y) = (f64::from(object.x), f64::from(object.y));
    let place = |(dx, dy)| turned(project(x + dx, y + dy), project(x, y), object.rotation.into());
    Some((points.into_iter().map(place).collect(), closed))
}

/// A box whose corners are quarters of an ellipse.
fn rounded(width: f32, height: f32, radius_x: f32, radius_y: f32) -> Vec<(f64, f64)> {
    let along = |length: f32, radius: f32, reach: f64| {
        let (half, radius) = (f64::from(length) / 2.0, f64::from(radius));
        half + reach.signum() * (half - radius) + reach * radius
    };
    let angles = (0..ROUND_CORNERS).map(|step| (f64::from(step) + 0.5) / f64::from(ROUND_CORNERS) * TAU);
    angles.map(|angle| (along(width, radius_x, angle.cos()), along(height, radius_y, angle.sin()))).collect()
}
