//! Draws textured quads on the CPU, by the same rules as GL: a pixel is drawn when its centre is inside.
//!
//! This is a crate of its own so that every profile builds it fully optimised. Each loop is written once, over vectors
//! of any width, and compiled for each instruction set. That is why so much is `inline(always)`: a function gets an
//! instruction set only by being inlined into the `dispatch!` that chose it.

mod bitmap;
mod blend;
mod draw;
mod lanes;
mod mix;
mod rasterizer;
mod repeats;
mod slanted;
mod span_image;
#[cfg(test)]
mod tests;
mod texels;
mod upright;

pub use bitmap::{Band, Bitmap};
pub use blend::Blend;
pub use draw::{Draw, Sampling};
pub use mix::Mix;
pub use rasterizer::{Pass, Rasterizer};
pub use span_image::{ColourTable, SpanImage};
pub use texels::Texels;
