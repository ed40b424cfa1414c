//! What to draw, as lists of quads that any backend can show.

mod art;
mod atlas;
mod atmosphere;
mod buffers;
mod camera;
mod canvas;
mod cast;
mod changes;
mod cutout;
mod debug;
mod depth;
mod diamond;
mod draw_list;
mod fixture;
mod foreground;
mod frame;
mod haze;
mod highlight;
mod light;
mod painter;
mod particles;
mod renderer;
mod scenery;
mod sheet;
mod sprite;
mod stage;
#[cfg(test)]
mod tests;
mod texture;
mod veil;
mod wardrobe;

pub use canvas::Canvas;
pub use frame::{Blend, Command, Frame, LightMap, Outline, Paint, Quad, Sampling};
pub use renderer::Renderer;
pub use scenery::footstep_ground;
pub use stage::{Shot, Stage, Statistics};
pub use texture::{TexelBox, Texture, TextureWatch, premultiply};
pub use wardrobe::Wardrobe;
