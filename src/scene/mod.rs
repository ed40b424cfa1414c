//! What to draw, as lists of quads that any backend can show.

mod art;
mod camera;
mod depth_sort;
mod detail;
mod effects;
mod figures;
mod foreground;
mod frame;
mod light;
mod map_picture;
mod miniature;
mod painter;
mod renderer;
mod shot;
mod sight;
mod skyline;
mod sprite;
mod stage;
mod stage_loader;
#[cfg(test)]
mod tests;
mod tiles;
mod viewport;
mod walking_buffers;
mod wind;

pub use art::audit::ArtAudit;
pub use art::looks::LookLibrary;
pub use art::tile_colours::TileColours;
pub use frame::background_texture::BackgroundTexture;
pub use frame::texture::{TexelBox, Texture, TextureWatch, premultiply};
pub use frame::{Blend, Frame, FrameCommand, Mix, Paint, Quad, Sampling, Wash};
pub use map_picture::MapPicture;
pub use miniature::Miniature;
pub use renderer::Renderer;
pub use shot::Shot;
pub use stage::{Stage, Statistics};
pub use stage_loader::StageLoader;
pub use tiles::footstep_ground;
