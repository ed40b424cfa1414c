//! Reads a map's height from its layers: each that is offset upwards is a level, as Tiled shows it.

use super::{Column, Content, Grid, Layer, Map, Relief, Role, Shape, Tile, TileId, TileRef, Topic, limits};
use euclid::vec2;
use std::sync::Arc;

/// How far above its layer a tile's top lies, in levels.
pub type TileRise<'a> = &'a dyn Fn(TileId) -> f32;

/// The map's `level_height`. A value that cannot be read gives a warning, and no levels.
pub fn stated_level_height(map: &mut Map) -> Option<f64> {
    let height = map.properties.parse::<u16>("level_height").unwrap_or_else(|cause| {
        map.warnings.push(map.file.error(cause));
        Some(0)
    });
    height.map(f64::from)
}

/// Gives each layer its level, and puts its objects on the cells that they are drawn over.
pub fn number_layers(map: &mut Map, level_height: f64) {
    let projection = map.projection;
    for layer in map.layers.iter_mut().filter(|layer| !layer.has_parallax()) {
        let (level, most) = ((-layer.offset.y / level_height).round(), limits::LEVELS);
        if level > most.into() {
            let cause =
                format_args!("layer {:?} is on level {level}, and is played as {most}, the highest", layer.name);
            map.warnings.push(map.file.error(cause));
        }
        layer.level = level.clamp(0.0, most.into()) as u8;
        layer.lift = f64::from(layer.level) * level_height;
        let drop =
            projection.plane_to_world(vec2(0.0, layer.lift).to_point()) - projection.plane_to_world([0.0; 2].into());
        let Content::Objects(objects) = &mut layer.content else { continue };
        for object in objects {
            object.position += drop;
            if let Shape::Area(points) | Shape::Line(points) = &mut object.shape {
                points.iter_mut().for_each(|point| *point += drop);
            }
        }
    }
}

/// Works the relief out from the background's tiles. A bridge stands over what is under it, so it joins the foreground.
pub fn raise_ground(map: &mut Map, level_height: f64, floor_lift: f64, rise: TileRise) {
    let mut relief = Relief { level_height, floor_lift, ..Relief::flat(map.projection) };
    let shapes: Vec<_> = map.palette.tiles.iter().map(TileShape::of).collect();
    let faults = shapes.iter().filter_map(|shape| shape.as_ref().err());
    map.warnings.extend(faults.map(|cause| map.file.error(format_args!("a tile's {cause}"))));
    let shape = |tile: TileRef| shapes[tile.id().0 as usize].clone().unwrap_or(TileShape::Level);
    let mut decks = Vec::new();
    let mut raised: Vec<&mut Layer> = map.layers.iter_mut().filter(|it| it.level > 0 && it.is_underfoot()).collect();
    raised.sort_by_key(|layer| layer.level);
    for layer in raised {
        let (level, is_ground) = (f32::from(layer.level), layer.role == Role::Background);
        let Some(tiles) = layer.tiles_mut() else { continue };
        let mut spans = Grid::default();
        for (cell, tile) in tiles.iter().filter_map(|(cell, tile)| Some((cell, tile?))) {
            let column = relief.column(cell);
            let is_on_slope = column.slope != [0.0; 2] && column.ground > level - 1.0;
            match shape(tile) {
                TileShape::Deck => {
                    relief.set(cell, Column { deck: Some(level), ..column });
                    spans.set(cell, Some(tile).filter(|_| is_ground));
                }
                _ if !is_ground => {}
                TileShape::Slope { below, slope } => {
                    relief.set(cell, Column { ground: level - below, slope, deck: None })
                }
                TileShape::Level if is_on_slope || column.deck == Some(level) => {}
                TileShape::Level => {
                    let ground = (level + rise(tile.id())).max(column.ground);
                    relief.set(cell, Column { ground, ..Column::default() });
                }
            }
        }
        spans.iter().for_each(|(cell, _)| tiles.set(cell, None));
        if spans.chunks().len() > 0 {
            decks.push(Layer { role: Role::Foreground, content: Content::Tiles(spans), ..layer.clone() });
        }
    }
    map.layers.extend(decks);
    map.relief = Arc::new(relief);
}

/// For a map that says how high a level is.
pub fn raise_as_stated(map: &mut Map, level_height: f64) {
    number_layers(map, level_height);
    // Each level has its ground under its own foreground, and neither is overhead to the level below.
    for index in 0..map.layers.len() {
        let (below, layer) = (&map.layers[..index], &map.layers[index]);
        let stands = |it: &Layer| it.stated_role == Some(Role::Foreground) || !it.objects().is_empty();
        let is_above = below.iter().any(|it| it.level == layer.level && it.stated_role == Some(Role::Foreground));
        let role = match () {
            () if stands(layer) => Role::Foreground,
            () if is_above => Role::Overhead,
            () => Role::Background,
        };
        map.layers[index].role = layer.stated_role.unwrap_or(role);
    }
    raise_ground(map, level_height, 0.0, &|_| 0.0);
    let what = format!("{} levels of {level_height} pixels", map.relief.highest.ceil());
    map.interpretation.record(Topic::Height, what, "its `level_height`");
}

#[derive(Clone)]
enum TileShape {
    Level,
    /// With how far its middle is below its layer.
    Slope {
        below: f32,
        slope: [f32; 2],
    },
    Deck,
}

impl TileShape {
    fn of(tile: &Tile) -> Result<Self, String> {
        let way: [f32; 2] = match tile.properties.text("slope").map(str::trim) {
            None => return Ok(if tile.is_deck() { Self::Deck } else { Self::Level }),
            Some("+x") => [1.0, 0.0],
            Some("-x") => [-1.0, 0.0],
            Some("+y") => [0.0, 1.0],
            Some("-y") => [0.0, -1.0],
            Some(other) => return Err(format!("property slope = \"{other}\": expected +x, -x, +y or -y")),
        };
        let end = |name: &str, default: f32| match tile.properties.parse(name)?.unwrap_or(default) {
            depth @ 0.0..=1.0 => Ok(depth),
            depth => Err(format!("property {name} = \"{depth}\": expected a number from 0 to 1")),
        };
        let (low, high) = (end("slope_low", 1.0)?, end("slope_high", 0.0)?);
        Ok(Self::Slope { below: low.midpoint(high), slope: way.map(|part| part * (low - high)) })
    }
}
