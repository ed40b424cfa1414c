//! The recipe's file, as types.

use crate::files::{FileError, Location};
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub tilesets: Vec<String>,
    pub background_colour: String,
    pub sights: Vec<String>,
    pub homes: Vec<String>,
    pub hiding_places: Vec<String>,
    pub properties: BTreeMap<String, String>,
    /// Properties by class.
    pub objects: BTreeMap<String, BTreeMap<String, String>>,
    pub layers: Vec<LayerRecipe>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LayerRecipe {
    pub name: String,
    pub terrain: Option<TerrainRecipe>,
    #[serde(default)]
    pub scatter: Vec<Scatter>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TerrainRecipe {
    /// The name of a Wang set.
    pub name: String,
    pub zone: Biome,
    #[serde(default)]
    pub opaque: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scatter {
    pub tiles: Vec<String>,
    pub zone: Biome,
    /// The chance of a tile in each square of `spacing` cells.
    pub share: f64,
    pub spacing: Option<i32>,
    /// Keeps it to patches that cover about this share of the zone.
    pub patches: Option<f32>,
    /// It stays where it hides no path.
    #[serde(default)]
    pub tall: bool,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum Biome {
    Everywhere,
    Woods,
    Lawn,
    Verge,
    Paths,
    Beach,
    Water,
    Shallows,
    Sea,
    Deep,
}

impl Recipe {
    pub fn file() -> Location {
        Location::built_in("assets/wander/recipe.toml")
    }

    pub fn built_in() -> Result<Self, FileError> {
        toml::from_str(&Self::file().read_text()?).map_err(|error| Self::file().error(error))
    }
}
