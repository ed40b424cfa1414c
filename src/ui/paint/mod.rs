//! Drawing the interface: text, shapes and pictures, in layout units.

mod atlas;
#[cfg(test)]
mod audit;
mod canvas;
mod fonts;
mod images;
mod rect;
mod skin;
mod text;
pub mod theme;
mod typesetter;

pub use canvas::{Canvas, PARCHMENT};
pub use images::{find as find_picture, own_file as own_picture};
pub use rect::{Rect, UiPoint};
pub use typesetter::Typesetter;

use atlas::{AtlasKey, UiAtlas};
use fonts::{Face, SizedFace};
use images::UiImages;
use skin::Skin;
use typesetter::GlyphKey;

/// Rises smoothly from 0 to 1 as `progress` does.
pub fn smooth(progress: f32) -> f32 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}
