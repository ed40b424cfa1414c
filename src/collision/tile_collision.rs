//! Where a tile's collision lies once the tile is flipped, scaled or turned.

use crate::geometry::{
    Orientation, PlaneBox, PlanePoint, PlaneVector, Projection, WorldBox, WorldPoint, corners, turned,
};
use crate::map::{Flips, Layer, Map, Object, ObjectTile, Tile};
use euclid::{point2, size2, vec2};

type Polygon = Vec<WorldPoint>;

/// What a tile in a layer blocks, around the centre of its cell.
pub fn tile_outlines(projection: &Projection, layer: &Layer, tile: &Tile, flips: Flips) -> Vec<Polygon> {
    let mut outlines = shapes_and_footprint(layer, tile);
    if flips != Flips::default() {
        let image = image_box(projection, tile);
        let origin = projection.world_to_plane(WorldPoint::zero()).to_vector();
        let hexagonal = matches!(projection.orientation(), Orientation::Hexagonal(_));
        for point in outlines.iter_mut().flatten() {
            let share = share_of_image(projection, tile, *point);
            let placed = if hexagonal {
                let degrees = 60.0 * f64::from(flips.diagonal()) + 120.0 * f64::from(flips.turned_120());
                turned(within(image, mirrored(share, flips)), image.center(), degrees)
            } else if flips.diagonal() {
                // The image lies on its side, and still hangs from the same corner.
                let top_left = point2(image.min.x, image.max.y - image.width());
                let sideways = PlaneBox::from_origin_and_size(top_left, size2(image.height(), image.width()));
                within(sideways, mirrored(share.yx(), flips))
            } else {
                within(image, mirrored(share, flips))
            };
            *point = tidy(projection.plane_to_world(placed + origin));
        }
    }
    outlines.extend(fills_one_cell(layer, tile).then(|| footprint([1, 1])));
    outlines
}

/// What a tile object blocks, in the world.
pub fn object_outlines(map: &Map, layer: &Layer, object: &Object, drawn: &ObjectTile) -> Vec<Polygon> {
    let tile = &map.palette[drawn.tile.id()];
    let mut outlines = shapes_and_footprint(layer, tile);
    for point in outlines.iter_mut().flatten() {
        let share = mirrored(share_of_image(&map.projection, tile, *point), drawn.tile.flips());
        let placed = turned(within(drawn.area, share), drawn.pivot, drawn.rotation);
        *point = tidy(map.projection.plane_to_world(placed + layer.ground_offset()));
    }
    if tile.properties.truth("solid").is_none()
        && tile.footprint.is_none()
        && layer.is_solid(tile)
        && tile.shapes.is_empty()
    {
        // Other games block by a picture's box, which may be of any size.
        return vec![object_base(map, layer, object, drawn)];
    }
    let own_cell = || footprint([1, 1]).iter().map(|corner| *corner + object.position.to_vector()).collect();
    outlines.extend(fills_one_cell(layer, tile).then(own_cell));
    outlines
}

/// The ground under a tile object that has no shapes: as wide as its picture, and a cell deep at most.
pub fn object_base(map: &Map, layer: &Layer, object: &Object, drawn: &ObjectTile) -> Polygon {
    if map.projection.is_diamond() {
        let half = (drawn.area.width() / map.projection.tile_size().width).min(1.0) / 2.0;
        return corners(WorldBox::new(object.position, object.position).inflate(half, half)).to_vec();
    }
    let mut base = drawn.area;
    base.min.y = base.min.y.max(base.max.y - map.projection.tile_size().height);
    let in_world = |corner| {
        tidy(map.projection.plane_to_world(turned(corner, drawn.pivot, drawn.rotation) + layer.ground_offset()))
    };
    corners(base).map(in_world).to_vec()
}

/// A solid tile of one cell blocks that cell whichever way its picture faces.
fn fills_one_cell(layer: &Layer, tile: &Tile) -> bool {
    layer.is_solid(tile) && tile.footprint.is_none_or(|cells| cells == [1, 1])
}

fn shapes_and_footprint(layer: &Layer, tile: &Tile) -> Vec<Polygon> {
    let wide = tile.footprint.filter(|_| layer.is_solid(tile) && !fills_one_cell(layer, tile));
    tile.shapes.iter().filter(|_| layer.blocks(tile)).cloned().chain(wide.map(footprint)).collect()
}

pub fn footprint([along_x, along_y]: [u32; 2]) -> Polygon {
    corners(WorldBox::new(point2(0.5 - f64::from(along_x), 0.5 - f64::from(along_y)), point2(0.5, 0.5))).to_vec()
}

/// The tile's unflipped image, around the centre of its cell.
fn image_box(projection: &Projection, tile: &Tile) -> PlaneBox {
    let cell = projection.tile_size();
    let size = if tile.size.is_empty() { cell } else { tile.size };
    PlaneBox::from_origin_and_size(point2(0.0, -size.height) + projection.tile_anchor() + tile.offset, size)
}

/// Where a point of a shape lies in the tile's image, from 0 to 1 on each axis.
fn share_of_image(projection: &Projection, tile: &Tile, point: WorldPoint) -> PlaneVector {
    let image = image_box(projection, tile);
    let from_centre = projection.world_to_plane(point) - projection.world_to_plane(WorldPoint::zero());
    (from_centre.to_point() - image.min).component_div(image.size().to_vector())
}

fn mirrored(share: PlaneVector, flips: Flips) -> PlaneVector {
    vec2(
        if flips.horizontal() { 1.0 - share.x } else { share.x },
        if flips.vertical() { 1.0 - share.y } else { share.y },
    )
}

fn within(area: PlaneBox, share: PlaneVector) -> PlanePoint {
    area.min + share.component_mul(area.size().to_vector())
}

/// Drops rounding error, which could otherwise put an edge on either side of a quarter's centre.
fn tidy(point: WorldPoint) -> WorldPoint {
    (point * 65536.0).round() / 65536.0
}
