//! Lanternwake, an isometric exploration game. The library is the program: its one entry point is [`run`].

// The lean player has none of the makers' commands, and the linker drops what only they use.
#![cfg_attr(feature = "lean", allow(dead_code, unused_imports))]

#[cfg(test)]
mod allocations;
mod backend;
mod cli;
mod collision;
mod colour;
mod files;
#[cfg(any(fuzzing, test))]
pub mod fuzzing;
mod geometry;
mod language;
mod map;
mod memory;
// It names sounds and gamepad events whether or not the build has the devices.
#[cfg_attr(not(all(feature = "audio", feature = "gamepad")), allow(dead_code))]
mod platform;
mod play;
mod program;
mod rules;
mod scene;
mod terminal;
mod tools;
mod ui;
mod world;

pub use cli::run;
