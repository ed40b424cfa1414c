//! What the machine provides: a window, the devices, the speakers and a place for saves. It knows nothing of screens.

#[cfg(feature = "audio")]
#[cfg_attr(target_family = "wasm", path = "web/audio.rs")]
mod audio;
#[cfg(all(feature = "audio", not(target_family = "wasm")))]
mod audio_output;
mod desktop;
mod device;
#[cfg(feature = "gamepad")]
#[cfg_attr(target_family = "wasm", path = "web/gamepad.rs")]
mod gamepad;
pub mod host;
mod keyboard_layout;
mod pacer;
mod sounds;
pub mod storage;
mod wheel;
mod window;
mod window_input;

#[cfg(feature = "audio")]
pub use audio::Audio;
pub use device::{Button, Device, DeviceEvent, Key, Pad, STICK_DEAD_ZONE};
#[cfg(feature = "gamepad")]
pub use gamepad::Gamepads;
pub use keyboard_layout::KeyboardLayout;
pub use pacer::{Pace, Pacer};
pub use sounds::{SoundPlacement, Sounds};
pub use window::{USUAL_SIZE, Window, WindowOptions, open_window};
