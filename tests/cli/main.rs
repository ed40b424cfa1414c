//! Tests that drive the executable.

mod check;
mod desktop;
mod making;
mod maps;
mod play;
mod replay;
