//! What outlasts any one map's stage.

use crate::game::{Level, Name, World};
use crate::map::Map;
use crate::scene::{LookLibrary, Renderer, Stage};

pub struct StageFactory {
    library: LookLibrary,
    renderer: Renderer,
    pub zoom: f64,
    pub dpi: f32,
}

impl StageFactory {
    pub fn new(world: &World, renderer: Renderer, zoom: f64) -> anyhow::Result<Self> {
        Ok(Self { library: LookLibrary::of_world(world)?, renderer, zoom, dpi: 1.0 })
    }

    /// The same, with every look read anew.
    pub fn renewed(&self, world: &World) -> anyhow::Result<Self> {
        Ok(Self { dpi: self.dpi, ..Self::new(world, self.renderer, self.zoom)? })
    }

    /// For a level whose map now stands as `map`. The art is that of the map as drawn, since erased tiles may return.
    pub fn stage(&mut self, level: &Level, map: &Map, looks: &[Name]) -> anyhow::Result<Stage> {
        let mut stage = Stage::new(&level.map, looks, &mut self.library, self.renderer)?;
        let changes = level.entities.iter().filter_map(|entity| entity.behaviour.tile_change());
        changes.for_each(|change| stage.repaint(map, change.bounds));
        Ok(stage)
    }
}
