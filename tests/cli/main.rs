//! Tests that drive the executable.

mod check;
mod common;
mod conventions;
mod desktop;
mod folders;
mod imports;
mod making;
mod maps;
mod play;
mod replay;
mod usage;
