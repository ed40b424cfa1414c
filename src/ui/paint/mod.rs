//! Drawing the interface: text, shapes and pictures, in layout units.

mod area;
mod art;
#[cfg(test)]
mod audit;
mod canvas;
mod fonts;
mod stamps;
mod text;
pub mod theme;

pub use area::{Area, Spot};
pub use art::find as find_picture;
pub use canvas::Canvas;

use art::Art;
use fonts::{Face, Type};
use stamps::{Motif, Stamps};

/// Rises smoothly from 0 to 1 as `progress` does.
pub fn smooth(progress: f32) -> f32 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}
