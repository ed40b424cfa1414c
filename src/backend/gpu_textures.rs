//! The textures that GL holds.

use super::copier::{Copier, Source};
use super::gl::context;
use crate::scene::{Texture, TextureWatch};
use macroquad::miniquad::{
    FilterMode, MipmapFilterMode, PassAction, RawId, RenderPass, TextureAccess, TextureId, TextureParams, TextureSource,
};
use rustc_hash::FxHashMap;

pub struct GpuTextures {
    textures: FxHashMap<u64, GpuTexture>,
    copier: Option<Copier>,
}

pub struct GpuTexture {
    watch: TextureWatch,
    pub id: TextureId,
    filter: FilterMode,
    pub pass: RenderPass,
    /// Only a small target has one, and only where copying it is faster than drawing it.
    pub source: Option<Source>,
}

impl GpuTextures {
    pub fn new(copier: Option<Copier>) -> Self {
        Self { textures: FxHashMap::default(), copier }
    }

    pub fn count(&self) -> usize {
        self.textures.len()
    }

    /// Makes the texture if it is new, and gives it what has been written to it. Call it outside a pass.
    pub fn update(&mut self, texture: &Texture) -> &mut GpuTexture {
        let copier = self.copier.as_ref().filter(|_| !texture.has_writes());
        let held = self.textures.entry(texture.id()).or_insert_with(|| GpuTexture::blank(texture, copier));
        texture.drain_writes(|area, bytes| {
            context().texture_update_part(held.id, area.min.x, area.min.y, area.width(), area.height(), bytes);
        });
        held
    }

    /// One that has been through `update`.
    pub fn get(&mut self, texture: &Texture) -> &mut GpuTexture {
        self.textures.get_mut(&texture.id()).expect("every texture of a frame is updated before it is drawn")
    }

    pub fn free_the_dead(&mut self) {
        // A pass takes its texture with it.
        let dead = self.textures.extract_if(|_, held| !held.watch.is_alive());
        dead.for_each(|(_, held)| context().delete_render_pass(held.pass));
    }
}

impl GpuTexture {
    fn blank(texture: &Texture, copier: Option<&Copier>) -> Self {
        let (gl, size) = (context(), texture.size());
        let parameters = TextureParams { width: size.width as u32, height: size.height as u32, ..Default::default() };
        let id = gl.new_texture(TextureAccess::RenderTarget, TextureSource::Empty, parameters);
        let pass = gl.new_render_pass(id, None);
        gl.begin_pass(Some(pass), PassAction::Nothing);
        // SAFETY: the copier changes the texture's format alone, which miniquad never asks GL about.
        let source = copier.and_then(|copier| match unsafe { gl.texture_raw_id(id) } {
            RawId::OpenGl(name) => copier.adopt(name, size),
            #[cfg(target_vendor = "apple")]
            RawId::Metal(_) => None,
        });
        gl.clear(Some((0.0, 0.0, 0.0, 0.0)), None, None);
        gl.end_render_pass();
        Self { watch: texture.watch(), id, filter: parameters.min_filter, pass, source }
    }

    pub fn filtered(&mut self, filter: FilterMode) -> TextureId {
        if std::mem::replace(&mut self.filter, filter) != filter {
            context().texture_set_filter(self.id, filter, MipmapFilterMode::None);
        }
        self.id
    }
}
