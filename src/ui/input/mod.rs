//! From buttons to meanings.

mod bindings;
mod controls;
mod device;

pub use bindings::{Action, Bindings};
pub use controls::{Controls, Happened, Intent};
pub use device::{Button, Device, DeviceEvent, Key, Pad};
