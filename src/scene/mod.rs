//! What to draw, as lists of quads that any backend can show.

mod frame;
mod texture;

pub use frame::{Blend, Command, Frame, Paint, Quad, Sampling};
pub use texture::{TexelBox, Texture, TextureWatch};
