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
mod ui;

pub use cli::run;
