//! The scene's tests, which draw small maps made in `workshop` and look at the pixels.

mod haze;
mod order;
mod renderers;
mod tiling;
mod workshop;
