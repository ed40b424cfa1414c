//! The textures that GL holds.

use super::context::context;
use crate::geometry::PixelBox;
use crate::scene::{Texture, TextureWatch};
use macroquad::miniquad::{
    FilterMode, MipmapFilterMode, PassAction, RenderPass, TextureAccess, TextureId, TextureParams, TextureSource,
};
use rustc_hash::FxHashMap;

#[derive(Default)]
pub struct GpuTextures(FxHashMap<u64, GpuTexture>);

pub struct GpuTexture {
    watch: TextureWatch,
    pub id: TextureId,
    filter: FilterMode,
    pub pass: RenderPass,
    /// For each sprite of an atlas page, whether GL has it.
    is_sent: Vec<bool>,
}

impl GpuTextures {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Makes the texture if it is new, and gives it what has been written to it. Call it outside a pass.
    pub fn update(&mut self, texture: &Texture) -> &mut GpuTexture {
        let held = self.0.entry(texture.id()).or_insert_with(|| GpuTexture::blank(texture));
        texture.drain_writes(|area, bytes| held.write(area, bytes));
        held
    }

    /// One that has been through `update`.
    pub fn get(&mut self, texture: &Texture) -> &mut GpuTexture {
        self.0.get_mut(&texture.id()).expect("every texture of a frame is updated before it is drawn")
    }

    pub fn free_the_dead(&mut self) {
        // A pass takes its texture with it.
        let dead = self.0.extract_if(|_, held| !held.watch.is_alive());
        dead.for_each(|(_, held)| context().delete_render_pass(held.pass));
    }
}

impl GpuTexture {
    fn blank(texture: &Texture) -> Self {
        let (gl, size) = (context(), texture.size());
        let parameters = TextureParams { width: size.width as u32, height: size.height as u32, ..Default::default() };
        let id = gl.new_texture(TextureAccess::RenderTarget, TextureSource::Empty, parameters);
        let pass = gl.new_render_pass(id, None);
        // Each sprite of a page brings its own gutter, and nothing else of it is read.
        if !texture.is_page() {
            gl.begin_pass(Some(pass), PassAction::clear_color(0.0, 0.0, 0.0, 0.0));
            gl.end_render_pass();
        }
        let is_sent = vec![false; texture.sprites().len()];
        Self { watch: texture.watch(), id, filter: parameters.min_filter, pass, is_sent }
    }

    fn write(&self, area: PixelBox, bytes: &[u8]) {
        context().texture_update_part(self.id, area.min.x, area.min.y, area.width(), area.height(), bytes);
    }

    /// A sprite is sent when it is first drawn, so that entering a map costs only what is in view.
    pub fn send_sprite(&mut self, page: &Texture, slot: usize) {
        if self.is_sent.get_mut(slot).is_some_and(|is_sent| !std::mem::replace(is_sent, true)) {
            let (area, bytes) = page.sprites()[slot].with_gutter();
            self.write(area, &bytes);
        }
    }

    pub fn filtered(&mut self, filter: FilterMode) -> TextureId {
        if std::mem::replace(&mut self.filter, filter) != filter {
            context().texture_set_filter(self.id, filter, MipmapFilterMode::None);
        }
        self.id
    }
}
