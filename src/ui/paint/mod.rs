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
