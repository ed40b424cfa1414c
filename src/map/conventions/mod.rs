//! Works out what the author of a map meant for walls, order, start and doors, from the marks that other engines use.
//!
//! It runs after a reader, and leaves the map in the game's own terms. What the map states always wins.

mod arrivals;
mod artwork;
mod blocked_cells;
mod doors;
mod floor;
mod height;
mod labels;
mod neighbours;
mod order;
mod start;
mod table;
#[cfg(test)]
mod tests;
mod walls;
mod words;

use super::{Map, Topic, levels};
use artwork::Artwork;
use blocked_cells::BlockedCells;
use neighbours::{Neighbours, ReadMap};

/// `read` opens another map as it is drawn, to find the place that a door leads to.
pub fn interpret(map: &mut Map, read: ReadMap) {
    let level_height = levels::stated_level_height(map);
    let has_levels = level_height.filter(|pixels| *pixels > 0.0).map(|it| levels::raise_as_stated(map, it)).is_some();
    if has_levels || is_made_for_this_game(map) {
        walls::record_stated(map);
        order::record_stated(map);
        return start::record_stated(map);
    }
    if map.interpretation.is_flare {
        walls::record_stated(map);
        order::record_stated(map);
        start::record_stated(map);
    } else {
        let mut artwork = Artwork::default();
        let stacking = level_height.is_none().then(|| height::find(map, &mut artwork)).flatten();
        let doors = doors::convert(map, &mut Neighbours::new(&map.file, read));
        let marker = start::mark(map);
        walls::mark(map, &mut artwork, marker.map(|marker| marker.position));
        let blocked = BlockedCells::default();
        floor::mark(map, marker.map(|marker| marker.position));
        doors::bring_into_reach(map, &doors, &blocked);
        order::arrange(map, &mut artwork, &blocked, marker.and_then(|marker| marker.player_layer));
        stacking.into_iter().for_each(|stacking| stacking.raise(map));
    }
    map.interpretation.lacks_walls = !walls::has_any(map);
    if map.interpretation.on(Topic::Start).next().is_none() {
        start::gather_hints(map);
    }
}

/// A map of a world that uses the game's own terms has said all that it means.
fn is_made_for_this_game(map: &Map) -> bool {
    let speaks = |layer: &super::Layer| {
        matches!(&*layer.name, "collision" | "object") || layer.properties.text("role").is_some()
    };
    !map.interpretation.is_flare && map.layers.iter().any(speaks) && map.file.sibling("world.toml").is_file()
}
