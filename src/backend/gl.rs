//! The backend for a GPU. It draws through macroquad's own GL context, past its batcher,
//! which allocates for every draw call and keeps that memory for good.

use super::Backend;
use super::context::{context, read_window};
use super::gpu_textures::GpuTextures;
use super::shaders::{Pipelines, Uniforms, Vertex};
use crate::geometry::{PixelBox, PixelSize, corners};
use crate::scene::{Blend, Frame, FrameCommand, Paint, Sampling, Texture};
use anyhow::Context;
use image::RgbaImage;
use macroquad::miniquad::{
    BufferId, BufferSource, BufferType, BufferUsage, FilterMode, PassAction, TextureId, UniformsSource, gl,
};
use std::ops::Range;

const INITIAL_QUADS: usize = 4096;

pub struct GlBackend {
    pipelines: Pipelines,
    geometry: Geometry,
    vertices: Vec<Vertex>,
    textures: GpuTextures,
    /// A copy of what a quad is about to be mixed with: a shader cannot read its own target.
    under: TextureId,
    screen: PixelSize,
}

struct Geometry {
    vertices: BufferId,
    indices: BufferId,
    quads: usize,
}

/// What is being drawn to.
#[derive(Clone, Copy)]
struct DrawTarget {
    size: PixelSize,
    /// GL counts rows from the bottom. Targets are drawn upside down, so that they read like any texture.
    is_window: bool,
}

impl DrawTarget {
    /// An area as GL counts it.
    fn native(self, area: PixelBox) -> [i32; 4] {
        let y = if self.is_window { self.size.height - area.max.y } else { area.min.y };
        [area.min.x, y, area.width().max(0), area.height().max(0)]
    }

    fn to_clip(self) -> [f32; 4] {
        let (size, up) = (self.size.to_f32(), if self.is_window { -1.0 } else { 1.0 });
        [2.0 / size.width, up * 2.0 / size.height, -1.0, -up]
    }
}

impl Geometry {
    fn new(quads: usize) -> Self {
        let indices: Vec<u32> = (0..quads as u32).flat_map(|quad| [0, 1, 2, 2, 1, 3].map(|i| quad * 4 + i)).collect();
        let room = BufferSource::empty::<Vertex>(quads * 4);
        Self {
            vertices: context().new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, room),
            indices: context().new_buffer(
                BufferType::IndexBuffer,
                BufferUsage::Immutable,
                BufferSource::slice(&indices),
            ),
            quads,
        }
    }
}

impl GlBackend {
    /// Call it inside the future given to `open_window`.
    pub fn new() -> anyhow::Result<Self> {
        Ok(Self {
            pipelines: Pipelines::new(context()).context("this OpenGL driver cannot compile the game's shaders")?,
            geometry: Geometry::new(INITIAL_QUADS),
            vertices: Vec::with_capacity(INITIAL_QUADS * 4),
            textures: GpuTextures::default(),
            under: context().new_texture_from_rgba8(1, 1, &[0; 4]),
            screen: PixelSize::zero(),
        })
    }

    fn upload(&mut self, frame: &Frame) {
        self.vertices.clear();
        for command in frame.commands() {
            let Some(held) = command.texture().map(|texture| self.textures.update(texture)) else { continue };
            let FrameCommand::Draw(paint, range) = command else { continue };
            let size = paint.texture.size().to_f32();
            for (quad, slot) in frame.quads()[range.clone()].iter().zip(&frame.slots()[range.clone()]) {
                held.send_sprite(&paint.texture, *slot as usize);
                let [top_left, top_right, bottom_right, bottom_left] = corners(quad.source);
                let corners = quad.four_corners().into_iter().zip([top_left, top_right, bottom_left, bottom_right]);
                self.vertices.extend(corners.map(|(at, texel)| Vertex {
                    position: at.to_array(),
                    uv: [texel.x / size.width, texel.y / size.height],
                    tint: quad.tint,
                }));
            }
        }
        if frame.quads().len() > self.geometry.quads {
            context().delete_buffer(self.geometry.vertices);
            context().delete_buffer(self.geometry.indices);
            self.geometry = Geometry::new(frame.quads().len().next_power_of_two());
        }
        context().buffer_update(self.geometry.vertices, BufferSource::slice(&self.vertices));
    }

    fn begin(&mut self, target: Option<&Texture>) -> DrawTarget {
        context().begin_pass(target.map(|texture| self.textures.get(texture).pass), PassAction::Nothing);
        DrawTarget { size: target.map_or(self.screen, Texture::size), is_window: target.is_none() }
    }

    fn draw_quads(&mut self, frame: &Frame, surface: DrawTarget, paint: &Paint, quads: Range<usize>) {
        let filter = if paint.sampling == Sampling::Nearest { FilterMode::Nearest } else { FilterMode::Linear };
        let images = [self.textures.get(&paint.texture).filtered(filter), self.under];
        let is_tinted = frame.quads()[quads.clone()].iter().any(|quad| quad.tint != [255; 4]);
        context().apply_pipeline(self.pipelines.get(paint.sampling == Sampling::Seamless, is_tinted, paint.blend));
        context().apply_bindings_from_slice(&[self.geometry.vertices], self.geometry.indices, &images);
        let (to_clip, texture_size) = (surface.to_clip(), paint.texture.size().to_f32().to_array());
        let draw = |quads: Range<usize>, under_area, mix_number| {
            context().apply_uniforms(UniformsSource::table(&Uniforms {
                to_clip,
                under_area,
                texture_size,
                mix_number,
            }));
            context().draw(quads.start as i32 * 6, quads.len() as i32 * 6, 1);
        };
        let mix_number = match paint.blend {
            Blend::Mix(mix) => f32::from(mix as u8),
            Blend::Light => 0.0,
            _ => return draw(quads, [0.0; 4], 0.0),
        };
        // One at a time, since each may lie over the last.
        for index in quads {
            let whole = PixelBox::from_size(surface.size).to_f32();
            let Some(area) = frame.quads()[index].bounds().round_out().intersection(&whole) else { continue };
            let area @ [x, y, width, height] = surface.native(area.to_i32());
            // SAFETY: this replaces the pixels of `under`, which is bound second, and whose size miniquad never uses.
            unsafe {
                gl::glActiveTexture(gl::GL_TEXTURE0 + 1);
                gl::glCopyTexImage2D(gl::GL_TEXTURE_2D, 0, gl::GL_RGBA, x, y, width, height, 0);
            }
            draw(index..index + 1, area.map(|number| number as f32), mix_number);
        }
    }
}

impl Backend for GlBackend {
    fn draw(&mut self, frame: &Frame) {
        self.screen = frame.size();
        self.textures.free_the_dead();
        self.upload(frame);
        let mut surface = self.begin(None);
        for command in frame.commands() {
            match command {
                FrameCommand::Target(texture) => surface = self.begin(texture.as_ref()),
                FrameCommand::Clip(area) => {
                    let [x, y, width, height] = surface.native(*area);
                    context().apply_scissor_rect(x, y, width, height);
                }
                FrameCommand::Draw(paint, quads) => self.draw_quads(frame, surface, paint, quads.clone()),
            }
        }
        context().end_render_pass();
    }

    fn picture(&mut self) -> RgbaImage {
        read_window(self.screen)
    }

    fn read(&mut self, texture: &Texture) -> Vec<u8> {
        let mut bytes = vec![0; texture.size().area() as usize * 4];
        context().texture_read_pixels(self.textures.update(texture).id, &mut bytes);
        bytes
    }

    fn texture_count(&self) -> usize {
        self.textures.count()
    }
}
