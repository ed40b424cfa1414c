//! What is read from a map's tiles, once, however often their pictures are loaded.

use super::{Drawing, DrawingId};
use crate::files::FileError;
use crate::map::{Map, Tile};
use rustc_hash::FxHashSet;
use std::collections::BTreeSet;

#[derive(Debug)]
pub struct TileDrawings {
    /// By the tiles' ids.
    pub all: Vec<Drawing>,
    /// The looks that the map's own tiles give.
    pub looks: FxHashSet<String>,
    /// What was wrong with them, and left out: other games use these names of properties too.
    pub warnings: Vec<FileError>,
}

impl TileDrawings {
    pub fn of(map: &Map) -> Result<Self, FileError> {
        let (mut all, mut warnings) = (Vec::with_capacity(map.palette.tiles.len()), Vec::new());
        for (_, tile) in map.palette.iter() {
            let drawing = Drawing::new(tile, DrawingId::from).or_else(|_| {
                let warn = |cause| warnings.push(map.file.error(format_args!("a tile's {cause}")));
                Drawing::new(&without_bad_properties(tile, warn), DrawingId::from)
            });
            all.push(drawing.map_err(|cause| map.file.error(cause))?);
        }
        let mut told = BTreeSet::new();
        warnings.retain(|warning| told.insert(warning.to_string()));
        let looks = map.palette.iter().filter_map(|(_, tile)| tile.properties.text("look"));
        Ok(Self { all, looks: looks.map(str::to_owned).collect(), warnings })
    }
}

/// A bad value costs no other: a bridge with a misspelt `light` is still a bridge.
fn without_bad_properties(tile: &Tile, mut warn: impl FnMut(String)) -> Tile {
    let mut tile = tile.clone();
    tile.properties.edit().retain(|name, value| {
        let alone = Tile { properties: [(name.clone(), value.clone())].into_iter().collect(), ..Tile::default() };
        Drawing::new(&alone, DrawingId::from).map_err(&mut warn).is_ok()
    });
    tile
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{CellBox, Projection};
    use euclid::size2;

    #[test]
    fn a_bad_property_of_a_tile_is_told_once_and_costs_no_other() {
        let mut map = Map::empty(Projection::of_every_kind()[0], CellBox::from_size(size2(1, 1)));
        let mut tile = Tile::default();
        for (name, value) in [("deck", "true"), ("light", "#ffcc88"), ("emits", "smog"), ("sways", "much")] {
            tile.properties.set(name, value);
        }
        let [id, _] = [tile.clone(), tile].map(|tile| map.palette_mut().add(tile));
        let art = TileDrawings::of(&map).unwrap();
        assert!(art.all[id.0 as usize].is_deck && art.all[id.0 as usize].fixture.light.is_some());
        let told: Vec<_> = art.warnings.iter().map(FileError::to_string).collect();
        assert!(told.len() == 2 && told[0].contains("smog") && told[1].contains("much"), "{told:?}");
    }
}
