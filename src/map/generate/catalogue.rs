//! The tiles that a recipe can choose from: by name, and by terrain.

use super::recipe::Recipe;
use crate::files::FileError;
use crate::map::export::{built_in_tileset, open_tileset};
use crate::map::write::DraftTileset;
use std::collections::BTreeMap;
use tiled::PropertyValue;

#[derive(Clone, Copy)]
pub struct TileChoice {
    pub gid: u32,
    pub footprint: [i32; 2],
    pub weight: f32,
}

/// The tiles for each set of covered corners, one bit a corner, clockwise from the top.
pub type WangTable = [Vec<TileChoice>; 16];

pub struct Catalogue {
    pub tilesets: Vec<DraftTileset>,
    /// Under names without their variants' numbers.
    named: BTreeMap<String, Vec<TileChoice>>,
    terrains: BTreeMap<String, WangTable>,
}

impl Catalogue {
    pub fn open(names: &[String]) -> Result<Self, FileError> {
        let mut catalogue = Self { tilesets: Vec::new(), named: BTreeMap::new(), terrains: BTreeMap::new() };
        let mut first_gid = 1;
        for name in names {
            let tileset = open_tileset(&built_in_tileset(name))?;
            let mut choices = BTreeMap::new();
            for (id, tile) in tileset.tiles().collect::<BTreeMap<_, _>>() {
                let text = |name: &str| match tile.properties.get(name) {
                    Some(PropertyValue::StringValue(text)) => Some(text.as_str()),
                    _ => None,
                };
                let sides = text("footprint").and_then(|text| text.split_once('x')).unwrap_or_default();
                let footprint = [sides.0, sides.1].map(|side| side.parse().unwrap_or(1));
                let choice = TileChoice { gid: first_gid + id, footprint, weight: tile.probability };
                choices.insert(id, choice);
                if let Some(name) = text("name") {
                    let plain = name.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == '_');
                    catalogue.named.entry(plain.to_owned()).or_default().push(choice);
                }
            }
            for set in &tileset.wang_sets {
                let table = catalogue.terrains.entry(set.name.clone()).or_default();
                for (choice, tile) in choices.iter().filter_map(|(id, choice)| Some((choice, set.wang_tiles.get(id)?)))
                {
                    let covered = (0..4).filter(|corner| tile.wang_id.0[(corner * 2 + 7) % 8] != 0);
                    table[covered.map(|corner| 1 << corner).sum::<usize>()].push(*choice);
                }
            }
            catalogue.tilesets.push(DraftTileset { first_gid, name: name.clone() });
            first_gid += choices.last_key_value().map_or(0, |(id, _)| id + 1).max(tileset.tilecount);
        }
        Ok(catalogue)
    }

    /// The variants of each of these names.
    pub fn tiles(&self, names: &[String]) -> Result<Vec<&[TileChoice]>, FileError> {
        let find = |name: &String| {
            self.named.get(name).ok_or_else(|| Recipe::file().error(format_args!("no tile is named {name}")))
        };
        names.iter().map(|name| find(name).map(Vec::as_slice)).collect()
    }

    /// The tile whose name ends in this number, where they count from 0.
    pub fn variant(&self, name: &str, number: usize) -> Result<u32, FileError> {
        let found = self.named.get(name).and_then(|variants| variants.get(number));
        found.map(|it| it.gid).ok_or_else(|| Recipe::file().error(format_args!("no tile is named {name}_{number}")))
    }

    pub fn terrain(&self, name: &str) -> Result<&WangTable, FileError> {
        self.terrains.get(name).ok_or_else(|| Recipe::file().error(format_args!("no terrain is named {name}")))
    }

    /// The tile that the collision layer is painted with: the first of the last tileset.
    pub fn blocker(&self) -> u32 {
        self.tilesets.last().map_or(1, |tileset| tileset.first_gid)
    }
}
