//! What the window library reports of the keyboard, the mouse and the focus, as device events.

use super::host::Instant;
use super::wheel::{Wheel, WheelUnits};
use super::{Button, DeviceEvent, Key};
use euclid::point2;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

const CLICKS: [(MouseButton, Button); 2] =
    [(MouseButton::Left, Button::LeftClick), (MouseButton::Right, Button::RightClick)];

pub struct WindowInput {
    subscriber: usize,
    pub events: Vec<DeviceEvent>,
    wheel: Wheel,
    wheel_units: WheelUnits,
}

impl WindowInput {
    pub fn new(wheel_units: WheelUnits) -> Self {
        Self { subscriber: register_input_subscriber(), events: Vec::new(), wheel: Wheel::default(), wheel_units }
    }

    /// Adds what has happened to `events`.
    pub fn gather(&mut self) {
        repeat_all_miniquad_input(self, self.subscriber);
    }

    fn click(&mut self, native: MouseButton, x: f32, y: f32, event: fn(Button) -> DeviceEvent) {
        if let Some((_, button)) = CLICKS.into_iter().find(|(known, _)| *known == native) {
            self.events.extend([DeviceEvent::Pointer(point2(x, y)), event(button)]);
        }
    }
}

/// Keys go by the names that the window library gives them.
fn key(code: KeyCode) -> Option<Button> {
    use std::io::Write;
    // A held key repeats, and walking must not allocate.
    let mut name = std::io::Cursor::new([0; 24]);
    write!(name, "{code:?}").ok()?;
    Key::named(str::from_utf8(&name.get_ref()[..name.position() as usize]).ok()?).map(Button::Key)
}

impl EventHandler for WindowInput {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, _: KeyMods, _: bool) {
        self.events.extend(key(code).map(DeviceEvent::Pressed));
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.events.extend(key(code).map(DeviceEvent::Released));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.events.push(DeviceEvent::Pointer(point2(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.click(button, x, y, DeviceEvent::Pressed);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.click(button, x, y, DeviceEvent::Released);
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.events.push(DeviceEvent::Wheel(self.wheel.turn(y, self.wheel_units, Instant::now())));
    }

    /// The library reports a loss of focus as this too.
    fn window_minimized_event(&mut self) {
        self.events.push(DeviceEvent::Focus(false));
    }

    fn window_restored_event(&mut self) {
        self.events.push(DeviceEvent::Focus(true));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_library_and_the_settings_name_keys_alike() {
        let codes =
            [KeyCode::W, KeyCode::Key7, KeyCode::LeftShift, KeyCode::KpSubtract, KeyCode::F11, KeyCode::Unknown];
        let keys = [Some(Key::W), Some(Key::Key7), Some(Key::LeftShift), Some(Key::KpSubtract), Some(Key::F11), None];
        assert_eq!(codes.map(key), keys.map(|key| key.map(Button::Key)));
    }
}
