//! Draws frames: on GL where there is a GPU, and otherwise on the CPU.

mod context;
mod cpu;
mod gl;
mod gpu_textures;
mod presenter;
mod shaders;
mod window_backend;

pub use context::{driver, finish_drawing};
pub use cpu::CpuBackend;
pub use gl::GlBackend;
pub use window_backend::{BackendChoice, WindowBackend};

use crate::geometry::PixelSize;
use crate::scene::{Frame, Texture};
use image::RgbaImage;

pub trait Backend {
    fn draw(&mut self, frame: &Frame);

    /// The screen as the last frame left it, opaque.
    fn picture(&mut self) -> RgbaImage;

    /// A texture's premultiplied pixels, from the top row down.
    fn read(&mut self, texture: &Texture) -> Vec<u8>;

    /// How many textures it holds, render targets included.
    fn texture_count(&self) -> usize;
}

/// The most that any channel of any pixel differs between two pictures of one size.
pub fn largest_difference(first: &RgbaImage, second: &RgbaImage) -> u8 {
    first.iter().zip(second.iter()).map(|(a, b)| a.abs_diff(*b)).max().unwrap_or(0)
}

fn opaque_picture(size: PixelSize, mut bytes: Vec<u8>) -> RgbaImage {
    bytes.as_chunks_mut::<4>().0.iter_mut().for_each(|pixel| pixel[3] = 255);
    RgbaImage::from_raw(size.width as u32, size.height as u32, bytes).expect("a backend reads four bytes a pixel")
}
