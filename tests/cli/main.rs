//! Tests that drive the executable.

mod backends;
mod check;
mod common;
mod conventions;
mod desktop;
#[cfg(target_os = "linux")]
mod desktop_manners;
mod folders;
mod imports;
mod making;
mod maps;
mod play;
mod replay;
mod seamless;
mod sharing;
mod translating;
mod usage;
