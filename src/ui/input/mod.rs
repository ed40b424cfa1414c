//! From buttons to meanings.

mod bindings;
mod controls;

pub use bindings::{Bindings, InputAction};
pub use controls::{Controls, FrameInput, Intent};
