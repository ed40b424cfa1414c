//! What outlasts any one map's stage.

use crate::scene::{LookLibrary, Renderer, StageLoader};
use crate::world::World;

pub struct StageFactory {
    pub loader: StageLoader,
    pub zoom: f64,
    pub dpi: f32,
}

impl StageFactory {
    pub fn new(world: &World, renderer: Renderer, zoom: f64) -> anyhow::Result<Self> {
        Ok(Self { loader: StageLoader::new(LookLibrary::of_world(world)?, renderer), zoom, dpi: 1.0 })
    }

    /// The same, with every picture read anew.
    pub fn renewed(&self, world: &World) -> anyhow::Result<Self> {
        Ok(Self { loader: self.loader.renewed(LookLibrary::of_world(world)?), ..*self })
    }
}
