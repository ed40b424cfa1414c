//! Makes an island from a seed. What it is made of is data, in `assets/wander/recipe.toml`.

mod catalogue;
mod dressing;
mod field;
mod land;
mod recipe;
mod routes;
#[cfg(test)]
mod tests;

pub use field::Noise;

use super::write::{Draft, DraftObject};
use crate::files::FileError;
use crate::geometry::Cell;
use catalogue::Catalogue;
use land::Land;
use rand::SeedableRng;
use rand_pcg::Pcg32;
use recipe::Recipe;
use routes::{Routes, SitePurpose};
use std::ops::RangeInclusive;

/// The cells that an island may have along each side.
pub const SIDES: RangeInclusive<i32> = 32..=2048;

/// `progress` hears the name of each stage as it begins. The size must lie within `SIDES`.
pub fn generate(seed: u64, width: i32, height: i32, progress: &mut dyn FnMut(&str)) -> Result<Draft, FileError> {
    let recipe = Recipe::built_in()?;
    let catalogue = Catalogue::open(&recipe.tilesets)?;
    let mut random = Pcg32::seed_from_u64(seed);
    progress("raising the land");
    let land = Land::raise(width, height, &mut random);
    progress("laying the paths");
    let routes = Routes::lay(&land, &mut random);
    progress("planting");
    let layers = dressing::dress(&recipe, &catalogue, &land, &routes, &mut random)?;
    Ok(Draft {
        width,
        height,
        background_colour: recipe.background_colour.clone(),
        properties: recipe.properties.clone().into_iter().collect(),
        tilesets: catalogue.tilesets,
        layers,
        objects: objects(&recipe, &routes),
    })
}

fn objects(recipe: &Recipe, routes: &Routes) -> Vec<DraftObject> {
    let lamps = routes.sites.iter().filter(|site| site.purpose == SitePurpose::Lamp).count().to_string();
    let object = |class: &'static str, name: String, cell: Cell| {
        let properties = recipe.objects.get(class).into_iter().flatten();
        let properties = properties.map(|(name, value)| (name.clone(), value.replace("{lamps}", &lamps))).collect();
        DraftObject { class, name, cell, properties }
    };
    let placed = routes.sites.iter().enumerate().map(|(index, site)| match site.purpose {
        SitePurpose::Landing => object("spawn", "start".to_owned(), site.cell),
        SitePurpose::Lamp => object("lamp", format!("lamp_{index}"), site.cell),
        SitePurpose::Ember => object("pickup", format!("ember_{index}"), site.cell),
        SitePurpose::Beacon => object("beacon", "beacon".to_owned(), site.cell),
    });
    placed.collect()
}
