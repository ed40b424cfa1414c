//! Finds the levels of an isometric map whose layers of floors or blocks are offset upwards.

use super::artwork::{Artwork, census, total};
use crate::map::{Content, Grid, Layer, Map, Role, TileId, Topic, levels};
use rustc_hash::FxHashMap;

/// A smaller offset, in a cell's heights, only nudges a layer into place.
const LOWEST_LEVEL: f64 = 0.2;

/// What was found of a map's levels, to be built once its layers have their roles.
pub struct Stacking {
    level_height: f64,
    /// How many pixels above its cell the top of each floor or block is drawn.
    tops: FxHashMap<TileId, f64>,
    floor_lift: f64,
}

/// Numbers the raised layers, and parts what stands in them from their floors.
pub fn find(map: &mut Map, artwork: &mut Artwork) -> Option<Stacking> {
    let cell_height = map.projection.tile_size().height;
    let is_raised = |layer: &Layer| -layer.offset.y >= LOWEST_LEVEL * cell_height;
    let tiled = || map.layers.iter().filter(|it| it.is_underfoot()).filter_map(|it| Some((it, it.tiles()?)));
    tiled().find(|(layer, _)| map.projection.is_diamond() && is_raised(layer))?;
    let (mut tops, mut rises, mut floor_lift) = (FxHashMap::default(), Vec::new(), None);
    for (layer, tiles) in tiled() {
        let mut counts = census(&map.palette, tiles);
        let placed = total(&counts);
        counts.retain(|(tile, _)| {
            artwork.top(&map.palette, &map.projection, *tile).map(|top| tops.insert(*tile, top)).is_some()
        });
        if !is_raised(layer) {
            floor_lift = floor_lift.or(counts.iter().max_by_key(|(_, count)| *count).map(|(tile, _)| tops[tile]));
        } else if 2 * total(&counts) > placed && layer.offset.x.abs() <= 1.0 {
            rises.push(-layer.offset.y);
        }
    }
    let (level_height, floor_lift) = (rises.iter().copied().reduce(f64::min)?, floor_lift?);
    rises.iter().all(|rise| (rise - (rise / level_height).round() * level_height).abs() <= 2.0).then_some(())?;
    levels::number_layers(map, level_height);
    for mut layer in std::mem::take(&mut map.layers) {
        let mut standing = Grid::default();
        if let (1.., None, Content::Tiles(tiles)) = (layer.level, layer.stated_role, &mut layer.content) {
            let props = tiles.iter().filter(|(_, tile)| tile.is_some_and(|it| !tops.contains_key(&it.id())));
            props.for_each(|(cell, tile)| standing.set(cell, tile));
            standing.iter().for_each(|(cell, _)| tiles.set(cell, None));
            (layer.role, layer.stated_role) = (Role::Background, Some(Role::Background));
        }
        let (role, content) = (Role::Foreground, Content::Tiles(standing));
        let has_props = matches!(&content, Content::Tiles(tiles) if tiles.chunks().len() > 0);
        let props = has_props.then(|| Layer { role, stated_role: Some(role), content, ..layer.clone() });
        map.layers.extend([layer].into_iter().chain(props));
    }
    Some(Stacking { level_height, tops, floor_lift })
}

impl Stacking {
    pub fn raise(self, map: &mut Map) {
        let Self { level_height, tops, floor_lift } = self;
        // Grass that fringes a block's top makes it a few pixels taller, and no step.
        let rise = |tile| tops.get(&tile).map_or(0.0, |top| (2.0 * (top - floor_lift) / level_height).round() / 2.0);
        levels::raise_ground(map, level_height, floor_lift, &|tile| rise(tile) as f32);
        let what = format!("{} levels of {level_height} pixels", map.relief.highest.ceil());
        map.interpretation.record(Topic::Height, what, "layers of floors are offset upwards");
    }
}
