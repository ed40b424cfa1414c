//! What is drawn over the world in play.

mod bubbles;
mod counters;
mod debug;
mod dialogue;
mod minimap;
mod overlay;
mod prompts;
mod puffs;

pub use debug::DebugView;
pub use dialogue::Dialogue;
pub use overlay::Hud;
pub use prompts::Gesture;
