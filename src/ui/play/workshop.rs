//! What outlasts any one map's stage.

use crate::files::Location;
use crate::game::{Name, World};
use crate::map::{Map, read_tileset};
use crate::scene::{Renderer, Stage, Wardrobe};

pub struct Workshop {
    wardrobe: Wardrobe,
    renderer: Renderer,
    pub zoom: f64,
    pub dpi: f32,
}

impl Workshop {
    pub fn new(world: &World, renderer: Renderer, zoom: f64) -> anyhow::Result<Self> {
        let mut wardrobe = Wardrobe::built_in()?;
        for file in own_looks(world) {
            wardrobe.add(read_tileset(&file)?);
        }
        Ok(Self { wardrobe, renderer, zoom, dpi: 1.0 })
    }

    /// The same, with every look read anew.
    pub fn renewed(&self, world: &World) -> anyhow::Result<Self> {
        Ok(Self { dpi: self.dpi, ..Self::new(world, self.renderer, self.zoom)? })
    }

    pub fn stage(&mut self, map: &Map, looks: &[Name]) -> anyhow::Result<Stage> {
        Stage::new(map, looks, &mut self.wardrobe, self.renderer)
    }
}

/// The tilesets in a world's `looks` folder.
fn own_looks(world: &World) -> impl Iterator<Item = Location> {
    let files = if world.is_lone() { Vec::new() } else { world.folder.join("looks").files().unwrap_or_default() };
    files.into_iter().filter(|file| file.has_extension("tsx"))
}
