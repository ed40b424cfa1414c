//! Tests that drive the executable.

mod desktop;
mod making;
mod maps;
mod play;
