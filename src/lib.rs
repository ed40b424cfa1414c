//! Lanternwake, an isometric exploration game. The library is the program: its one entry point is [`run`].

#[cfg(test)]
mod allocations;
mod app;
mod backend;
mod bench;
mod check;
mod cli;
mod colour;
mod files;
mod game;
mod geometry;
mod map;
mod memory;
mod replay;
mod scene;
mod starter;
mod store;
// It makes sounds and takes gamepad events whether or not the build has the devices.
#[cfg_attr(not(all(feature = "audio", feature = "gamepad")), allow(dead_code, unused_imports))]
mod ui;

pub use cli::run;
