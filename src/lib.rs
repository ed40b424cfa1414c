//! Lanternwake, an isometric exploration game. The library is the program: its one entry point is [`run`].

mod backend;
mod cli;
mod colour;
mod files;
mod game;
mod geometry;
mod map;
mod scene;
mod store;

pub use cli::run;
