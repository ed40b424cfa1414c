//! What the machine provides: a window, the devices, the speakers and a place for saves. It knows nothing of screens.

#[cfg(feature = "audio")]
mod audio;
mod device;
#[cfg(feature = "gamepad")]
mod gamepad;
mod pacer;
mod sounds;
pub mod storage;
mod window;
mod window_input;

#[cfg(feature = "audio")]
pub use audio::Audio;
pub use device::{Button, Device, DeviceEvent, Key, Pad};
#[cfg(feature = "gamepad")]
pub use gamepad::Gamepads;
pub use pacer::{Pace, Pacer};
pub use sounds::{SoundPlacement, Sounds};
pub use window::{Window, WindowOptions, open_window};
