//! Makes an island from a seed. What it is made of is data, in `assets/wander/recipe.toml`.

mod catalogue;
mod dressing;
mod field;
mod hills;
mod land;
#[cfg(test)]
mod random_hills;
mod recipe;
mod routes;
mod shore;
#[cfg(test)]
mod tests;

pub use field::Noise;
#[cfg(test)]
pub use random_hills::RandomHills;

use super::limits;
use super::write::{Draft, DraftObject};
use crate::files::FileError;
use crate::geometry::Cell;
use catalogue::Catalogue;
use euclid::vec2;
use hills::Hills;
use land::Land;
use rand::SeedableRng;
use rand_pcg::Pcg32;
use recipe::Recipe;
use routes::{Routes, SitePurpose};
use shore::Shore;
use std::ops::RangeInclusive;

/// The cells that an island may have along each side.
pub const SIDES: RangeInclusive<i32> = 32..=2048;

const HIGHEST_LEVEL: u64 = 7;

/// `progress` hears the name of each stage as it begins. The size must lie within `SIDES`.
pub fn generate(seed: u64, width: i32, height: i32, progress: &mut dyn FnMut(&str)) -> Result<Draft, FileError> {
    let recipe = Recipe::built_in()?;
    let catalogue = Catalogue::open(&recipe.tilesets)?;
    let mut random = Pcg32::seed_from_u64(seed);
    progress("raising the land");
    let land = Land::raise(width, height, &mut random);
    progress("laying the paths");
    let mut routes = Routes::lay(&land, &mut random);
    let shore = Shore::furnish(&land, routes.sites[0].cell, &mut routes.kept_clear);
    // Each level takes all the layers again, and a file may hold only so many cells.
    let layers_allowed = limits::CELLS / (width * height) as u64;
    let levels_allowed = (layers_allowed / (recipe.layers.len() as u64 + 3)).saturating_sub(1);
    let hills = Hills::raise(&land, &routes, levels_allowed.min(HIGHEST_LEVEL) as u8, &mut random);
    progress("planting");
    let layers = dressing::dress(&recipe, &catalogue, &land, &routes, &hills, &mut random)?;
    Ok(Draft {
        width,
        height,
        background_colour: recipe.background_colour.clone(),
        properties: recipe.properties.clone().into_iter().collect(),
        tilesets: catalogue.tilesets,
        layers,
        objects: objects(&recipe, &routes, &hills, &shore),
    })
}

fn objects(recipe: &Recipe, routes: &Routes, hills: &Hills, shore: &Shore) -> Vec<DraftObject> {
    let lamps = routes.sites.iter().filter(|site| site.purpose == SitePurpose::Lamp).count().to_string();
    let object = |class: &'static str, name: String, cell: Cell| {
        let properties = recipe.objects.get(class).into_iter().flatten();
        let properties = properties.map(|(name, value)| (name.clone(), value.replace("{lamps}", &lamps))).collect();
        DraftObject { class, name, cell, level: hills.level(cell), properties }
    };
    let placed = routes.sites.iter().enumerate().map(|(index, site)| match site.purpose {
        SitePurpose::Landing => object("spawn", "start".to_owned(), site.cell),
        SitePurpose::Lamp => object("lamp", format!("lamp_{index}"), site.cell),
        SitePurpose::Ember => object("pickup", format!("ember_{index}"), site.cell),
        SitePurpose::Beacon => object("beacon", "beacon".to_owned(), site.cell),
    });
    let over_the_summit = ("updraught", hills.summit + vec2(1, -1));
    let others =
        shore.things.iter().chain([&over_the_summit]).zip(routes.sites.len()..).map(|(&(class, cell), index)| {
            let name = if class == "boat" {
                class.to_owned()
            } else {
                format!("{}_{index}", class.replace("pickup", "ember"))
            };
            object(class, name, cell)
        });
    placed.chain(others).collect()
}
