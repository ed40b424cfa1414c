//! Lanternwake, an isometric exploration game. The library is the program: its one entry point is [`run`].

#[cfg(test)]
mod allocations;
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
// It names sounds and gamepad events whether or not the build has the devices.
#[cfg_attr(not(all(feature = "audio", feature = "gamepad")), allow(dead_code))]
mod platform;
mod program;
mod replay;
mod scene;
mod starter;
mod terminal;
mod ui;

pub use cli::run;
