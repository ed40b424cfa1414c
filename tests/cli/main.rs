//! Tests that drive the executable.

mod desktop;
mod maps;
mod play;
