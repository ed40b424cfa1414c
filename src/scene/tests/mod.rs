//! The scene's tests, which draw small maps made in `sketchpad` and look at the pixels.

mod haze;
mod hills;
mod layers;
mod light;
mod order;
mod renderers;
mod sketchpad;
mod tiling;
