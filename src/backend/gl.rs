//! The backend for play. It draws through macroquad's own GL context, past its batcher,
//! which allocates for every draw call and keeps that memory for good.

use super::copier::Copier;
use super::gpu_textures::GpuTextures;
use super::shaders::{Pipelines, ShaderKind, Uniforms, Vertex};
use super::{Backend, opaque_picture};
use crate::colour::Colour;
use crate::geometry::{PixelBox, PixelSize};
use crate::scene::{Blend, Frame, FrameCommand, LightMap, Paint, Quad, Sampling, Texture};
use anyhow::Context;
use euclid::Point2D;
use image::RgbaImage;
use macroquad::miniquad::{
    BufferId, BufferSource, BufferType, BufferUsage, FilterMode, PassAction, RenderingBackend, UniformsSource, gl,
};
use std::ffi::CStr;

const INITIAL_QUADS: usize = 4096;

pub struct GlBackend {
    pipelines: Pipelines,
    geometry: Geometry,
    vertices: Vec<Vertex>,
    textures: GpuTextures,
    screen: PixelSize,
}

struct Geometry {
    vertices: BufferId,
    indices: BufferId,
    quads: usize,
}

pub(super) fn context() -> &'static mut dyn RenderingBackend {
    // SAFETY: a backend exists only inside the window's loop, on its one thread, and no caller keeps
    // this reference across another call into macroquad.
    unsafe { macroquad::window::get_internal_gl() }.quad_context
}

fn driver() -> String {
    const GL_RENDERER: u32 = 0x1f01;
    // SAFETY: with a current context, GL answers with a static C string.
    unsafe { CStr::from_ptr(gl::glGetString(GL_RENDERER).cast()) }.to_string_lossy().into_owned()
}

fn four_corners<Space>([first, second, third]: [Point2D<f32, Space>; 3]) -> [Point2D<f32, Space>; 4] {
    [first, second, third, second + (third - first)]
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
            textures: GpuTextures::new(Copier::for_driver(&driver())),
            screen: PixelSize::zero(),
        })
    }

    /// Waits until everything asked for has been drawn.
    pub fn finish(&self) {
        // SAFETY: the window's GL context is current for as long as a backend exists.
        unsafe { gl::glFinish() }
    }

    /// The name that the GL driver gives itself.
    pub fn driver(&self) -> String {
        driver()
    }

    fn upload(&mut self, frame: &Frame) {
        self.vertices.clear();
        for command in frame.commands() {
            if let Some(texture) = command.texture() {
                self.textures.update(texture);
            }
            let FrameCommand::Draw(paint, range) = command else { continue };
            let size = paint.texture.size().to_f32();
            for (quad, outline) in frame.quads()[range.clone()].iter().zip(&frame.outlines()[range.clone()]) {
                let corners = four_corners(outline.corners).into_iter().zip(four_corners(outline.texels));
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

    fn begin(&mut self, target: Option<&Texture>) {
        context().begin_pass(target.map(|texture| self.textures.get(texture).pass), PassAction::Nothing);
    }

    /// Shows a whole target on the screen without drawing it, if that is possible and faster.
    fn copy(&mut self, paint: &Paint, quads: &[Quad]) -> Option<()> {
        let (source, [quad]) = (self.textures.get(&paint.texture).source?, quads) else { return None };
        let area = PixelBox::from_origin_and_size(quad.corners[0].try_cast()?, paint.texture.size());
        (paint.blend == Blend::Opaque && *quad == Quad::upright(area.to_f32(), paint.texture.whole(), Colour::WHITE))
            .then(|| source.copy_to_window(area, self.screen))
    }

    fn bind(&mut self, paint: &Paint, quads: &[Quad], light: Option<&LightMap>, to_clip: [f32; 4]) {
        let filter = if paint.sampling == Sampling::Nearest { FilterMode::Nearest } else { FilterMode::Linear };
        let image = self.textures.get(&paint.texture).filtered(filter);
        let images =
            [image, light.map_or(image, |light| self.textures.get(&light.texture).filtered(FilterMode::Linear))];
        let program = match paint.sampling {
            _ if light.is_some() => ShaderKind::Lit,
            Sampling::Seamless => ShaderKind::Seamless,
            _ if quads.iter().any(|quad| quad.tint != [255; 4]) => ShaderKind::Tinted,
            _ => ShaderKind::Copy,
        };
        let to_light = light.map_or([0.0; 4], |LightMap { area, .. }| {
            [1.0 / area.width(), 1.0 / area.height(), -area.min.x / area.width(), -area.min.y / area.height()]
        });
        let gl = context();
        gl.apply_pipeline(self.pipelines.get(program, paint.blend));
        gl.apply_bindings_from_slice(&[self.geometry.vertices], self.geometry.indices, &images);
        let texture_size = paint.texture.size().to_f32().to_array();
        gl.apply_uniforms(UniformsSource::table(&Uniforms { to_clip, to_light, texture_size }));
    }
}

impl Backend for GlBackend {
    fn draw(&mut self, frame: &Frame) {
        self.screen = frame.size();
        self.textures.free_the_dead();
        self.upload(frame);
        let (mut target, mut light) = (None, None);
        self.begin(target);
        for command in frame.commands() {
            // GL counts rows from the bottom. Targets are drawn upside down, so that they read like any texture.
            match command {
                FrameCommand::Target(texture) => {
                    target = texture.as_ref();
                    self.begin(target);
                }
                FrameCommand::Clip(area) => {
                    let y = if target.is_some() { area.min.y } else { self.screen.height - area.max.y };
                    context().apply_scissor_rect(area.min.x, y, area.width().max(0), area.height().max(0));
                }
                FrameCommand::Lit(map) => light = map.as_ref(),
                FrameCommand::Draw(paint, range) => {
                    let quads = &frame.quads()[range.clone()];
                    if target.is_none() && light.is_none() && self.copy(paint, quads).is_some() {
                        continue;
                    }
                    let size = target.map_or(self.screen, Texture::size).to_f32();
                    let up = if target.is_some() { 1.0 } else { -1.0 };
                    let to_clip = [2.0 / size.width, up * 2.0 / size.height, -1.0, -up];
                    self.bind(paint, quads, light, to_clip);
                    context().draw(range.start as i32 * 6, range.len() as i32 * 6, 1);
                }
            }
        }
        context().end_render_pass();
    }

    fn picture(&mut self) -> RgbaImage {
        let mut bytes = vec![0u8; self.screen.area() as usize * 4];
        let PixelSize { width, height, .. } = self.screen;
        // SAFETY: the buffer holds exactly the rectangle that is read.
        unsafe { gl::glReadPixels(0, 0, width, height, gl::GL_RGBA, gl::GL_UNSIGNED_BYTE, bytes.as_mut_ptr().cast()) };
        image::imageops::flip_vertical(&opaque_picture(self.screen, bytes))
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
