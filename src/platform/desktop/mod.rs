//! What differs between systems, and where the window library gets a system wrong. Each has one file.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(target_family = "wasm")]
mod web;
#[cfg(windows)]
mod windows;

#[cfg(target_os = "linux")]
pub use linux::attach;
#[cfg(target_os = "macos")]
pub use macos::attach;
#[cfg(unix)]
pub use std::thread::sleep;
#[cfg(target_family = "wasm")]
pub use web::{attach, sleep};
#[cfg(windows)]
pub use windows::{attach, sleep};

use super::wheel::WheelUnits;
use super::{DeviceEvent, KeyboardLayout};
use crate::geometry::PixelSize;
use macroquad::miniquad::window;

pub trait Desktop {
    fn wheel_units(&self) -> WheelUnits;

    /// Mends the events that the window library has reported since the last frame.
    fn correct(&mut self, _events: &mut Vec<DeviceEvent>) {}

    /// `Some` at first, and whenever it may have changed.
    fn new_layout(&mut self) -> Option<KeyboardLayout> {
        None
    }

    /// Gives a window that has just opened this size in logical pixels, where the library has taken it for physical ones.
    fn set_logical_size(&mut self, _size: PixelSize) {}

    fn set_fullscreen(&mut self, fullscreen: bool) {
        window::set_fullscreen(fullscreen);
    }

    /// A page shows its stick and buttons for touch only in play.
    fn set_playing(&mut self, _is_playing: bool) {}

    /// Tells the screen saver that somebody is there. No system counts a gamepad as that.
    fn report_activity(&mut self);
}

/// A logical size in physical pixels, or as much of it as leaves room for a frame on the screen.
#[cfg(not(target_os = "macos"))]
fn scaled_to_fit(size: PixelSize, scale: f32, screen: PixelSize) -> PixelSize {
    let room = screen.to_f32().to_vector().component_div(size.to_f32().to_vector()) * 0.9;
    (size.to_f32() * scale.min(room.x).min(room.y).max(1.0)).round().to_i32()
}

#[cfg(all(test, not(target_os = "macos")))]
mod tests {
    use super::*;

    #[test]
    fn a_window_grows_with_the_desktops_scale_as_far_as_the_screen_allows() {
        let size =
            |scale, screen: (i32, i32)| scaled_to_fit(PixelSize::new(1280, 720), scale, screen.into()).to_tuple();
        assert_eq!(
            [size(2.0, (3840, 2160)), size(2.0, (1920, 1080)), size(1.0, (1024, 768))],
            [(2560, 1440), (1728, 972), (1280, 720)]
        );
    }
}
