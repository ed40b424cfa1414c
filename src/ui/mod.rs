//! The whole program as a machine with no window: device events and elapsed time go in; a frame, sounds and
//! requests come out.

mod context;
mod input;
mod paint;
mod play;
mod program;
mod screens;
mod screenshot;
mod settings;
mod sound;
#[cfg(test)]
mod tests;
mod watch;
mod widgets;

pub use input::{Button, DeviceEvent, Key, Pad};
pub use play::Script;
pub use program::{Pace, Program, Setup, Start};
pub use sound::{Placing, Sounds};
