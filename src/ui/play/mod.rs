//! A game in progress: its clock, its controls, and what is drawn over the world.

mod debug;
mod dialogue;
mod hud;
mod minimap;
mod prompts;
mod reactions;
mod session;
mod steering;
mod survey;
mod workshop;

pub use session::{Script, Session};
pub use survey::{Sample, Squares, Survey};
pub use workshop::Workshop;
