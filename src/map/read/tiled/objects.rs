//! Places Tiled's objects in the world.

use super::documents::Notes;
use super::lettering::Lettering;
use super::outlines::outline;
use super::palette::{PaletteBuilder, TileUsage, fit};
use super::values::properties;
use crate::files::FileError;
use crate::geometry::{Orientation, PlaneBox, PlanePoint, PlaneSize, PlaneVector, Projection, WorldBox, turned};
use crate::map::{Flips, Object, ObjectTile, Shape, Tile, TileRef};
use euclid::{point2, size2, vec2};
use tiled::{ObjectAlignment, ObjectShape};

/// Copies an object, whose layer lies at `offset`. An object whose tile does not exist is left without one.
pub fn copy(
    source: &tiled::Object,
    id: u32,
    offset: PlaneVector,
    usage: TileUsage,
    palette: &mut PaletteBuilder,
) -> Result<Object, FileError> {
    let projection = palette.projection;
    let in_world = |point: PlanePoint| projection.plane_to_world(point + offset);
    let pivot = on_plane(&projection, source.x.into(), source.y.into());
    let mut object = Object {
        id,
        part: 0,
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
        let usage = TileUsage { drawn: usage.drawn && source.visible, ..usage };
        let Some(tile) = palette.tile(tileset, placed.id(), usage)? else { return Ok(object) };
        // A template brings its own tileset, which the map does not list.
        if palette.palette[tile].properties.text("look").is_some() {
            palette.add_looks(tileset)?;
        }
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

/// The picture of a text object, which like Tiled's is never projected. Any other object has none.
pub fn letter(
    source: &tiled::Object,
    notes: &Notes,
    palette: &mut PaletteBuilder,
) -> Result<Option<ObjectTile>, String> {
    let Some(text) = Lettering::of(&source.shape, &notes.texts) else { return Ok(None) };
    let (tile, pivot) = (palette.text(text)?, on_plane(&palette.projection, source.x.into(), source.y.into()));
    let area = PlaneBox::from_origin_and_size(pivot, palette.palette[tile].size);
    let opacity = source.opacity.clamp(0.0, 1.0);
    Ok(Some(ObjectTile { tile: tile.into(), area, rotation: source.rotation.into(), pivot, opacity }))
}

/// On an isometric map, both of an object's coordinates count tile heights along the grid.
fn on_plane(projection: &Projection, x: f64, y: f64) -> PlanePoint {
    let tile = projection.tile_size();
    match projection.orientation() {
        Orientation::Isometric => projection.world_to_plane(point2(x, y) / tile.height),
        _ => point2(x, y) + projection.shear(point2(x / tile.width, y / tile.height)),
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
