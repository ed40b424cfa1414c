//! Places Tiled's objects in the world.

use super::palette::{PaletteBuilder, Usage, fit};
use super::properties;
use crate::files::FileError;
use crate::geometry::{Orientation, PlaneBox, PlanePoint, PlaneSize, PlaneVector, Projection, WorldBox};
use crate::map::{Flips, Object, ObjectTile, Shape, Tile, TileRef};
use euclid::{Angle, Rotation2D, point2, size2, vec2};
use std::f64::consts::TAU;
use tiled::{ObjectAlignment, ObjectShape};

const ROUND_CORNERS: u32 = 32;

/// Copies an object, whose layer lies at `offset`. An object whose tile does not exist is left without one.
pub fn copy(
    source: &tiled::Object,
    id: u32,
    offset: PlaneVector,
    usage: Usage,
    palette: &mut PaletteBuilder,
) -> Result<Object, FileError> {
    let projection = palette.projection;
    let in_world = |point: PlanePoint| projection.plane_to_world(point + offset);
    let pivot = on_plane(&projection, source.x.into(), source.y.into());
    let mut object = Object {
        id,
        name: source.name.clone(),
        class: source.user_type.clone(),
        visible: source.visible,
        position: in_world(pivot),
        shape: Shape::Point,
        tile: None,
        properties: properties(&source.properties),
    };
    if let Some(placed) = source.get_tile() {
        let tileset = placed.get_tileset();
        let usage = Usage { drawn: usage.drawn && source.visible, ..usage };
        let Some(tile) = palette.tile(tileset, placed.id(), usage)? else { return Ok(object) };
        if object.class.is_empty() {
            object.class = placed.get_tile().map(|data| data.user_type.clone()).unwrap_or_default();
        }
        let flips = u32::from(placed.flip_h) << 31 | u32::from(placed.flip_v) << 30 | u32::from(placed.flip_d) << 29;
        let drawing = ObjectTile {
            tile: TileRef::new(tile, Flips::from_gid(flips)),
            area: tile_area(source, tileset, &palette.palette[tile], &projection).translate(pivot.to_vector()),
            rotation: source.rotation.into(),
            pivot,
            opacity: source.opacity.clamp(0.0, 1.0),
        };
        object.position = in_world(foot(&drawing, &palette.palette[tile], &projection));
        object.tile = Some(drawing);
    } else if let Some((points, closed)) = outline(source, |x, y| on_plane(&projection, x, y)) {
        let points: Vec<_> = points.into_iter().map(in_world).collect();
        object.position = if closed { WorldBox::from_points(&points).center() } else { points[0] };
        object.shape = if closed { Shape::Area(points) } else { Shape::Line(points) };
    }
    Ok(object)
}

/// On an isometric map, both of an object's coordinates count tile heights along the grid.
fn on_plane(projection: &Projection, x: f64, y: f64) -> PlanePoint {
    match projection.orientation() {
        Orientation::Isometric => projection.world_to_plane(point2(x, y) / projection.tile_size().height),
        _ => point2(x, y),
    }
}

/// Where the image lies from the object's position.
fn tile_area(source: &tiled::Object, tileset: &tiled::Tileset, tile: &Tile, projection: &Projection) -> PlaneBox {
    use ObjectAlignment::*;
    let natural: PlaneSize = tile.image.map_or(tile.size, |(_, area)| area.size().to_f64().cast_unit());
    let (width, height) =
        if let ObjectShape::Rect { width, height } = source.shape { (width, height) } else { (0.0, 0.0) };
    let side = |own: f32, natural: f64| if own == 0.0 { natural } else { own.into() };
    let room = size2(side(width, natural.width), side(height, natural.height));
    let anchor: PlaneVector = match tileset.object_alignment {
        TopLeft => vec2(0.0, 0.0),
        Top => vec2(0.5, 0.0),
        TopRight => vec2(1.0, 0.0),
        Left => vec2(0.0, 0.5),
        Center => vec2(0.5, 0.5),
        Right => vec2(1.0, 0.5),
        Bottom => vec2(0.5, 1.0),
        Unspecified if projection.orientation() == Orientation::Isometric => vec2(0.5, 1.0),
        BottomLeft | Unspecified => vec2(0.0, 1.0),
        BottomRight => vec2(1.0, 1.0),
    };
    let (size, shift) = fit(tileset, natural, room);
    PlaneBox::from_origin_and_size((shift - anchor.component_mul(room.to_vector())).to_point(), size)
}

/// The point of the ground on which a tile object stands.
fn foot(drawing: &ObjectTile, tile: &Tile, projection: &Projection) -> PlanePoint {
    let (cell, area) = (projection.tile_size(), drawing.area);
    // What is measured from the tile's own cell must stay with the image. Anything else stands under its middle.
    let has_cell = tile.footprint.is_some() || tile.shadow.is_some() || !tile.shapes.is_empty();
    let across = if has_cell && tile.properties.text("look").is_none() {
        (cell.width / 2.0 - tile.offset.x) / tile.size.width
    } else {
        0.5
    };
    let across = if drawing.tile.flips().horizontal() { 1.0 - across } else { across };
    let up = ((cell.height / 2.0 + tile.offset.y) / tile.size.height).min(1.0);
    let foot = point2(area.min.x + across * area.width(), area.max.y - up * area.height());
    turned(foot, drawing.pivot, drawing.rotation)
}

fn turned(point: PlanePoint, pivot: PlanePoint, degrees: f64) -> PlanePoint {
    pivot + Rotation2D::new(Angle::degrees(degrees)).transform_vector(point - pivot)
}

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
