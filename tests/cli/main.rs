//! Tests that drive the executable.

mod desktop;
mod play;
