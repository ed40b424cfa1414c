//! The window's keyboard, mouse and focus, as device events.

use super::{Button, DeviceEvent, Key};
use euclid::point2;
use macroquad::input::is_mouse_button_down;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

/// What the window reports for one notch of the wheel.
const NOTCH: f32 = if cfg!(windows) {
    120.0
} else if cfg!(target_os = "macos") {
    10.0
} else {
    1.0
};
const CLICKS: [(MouseButton, Button); 2] =
    [(MouseButton::Left, Button::LeftClick), (MouseButton::Right, Button::RightClick)];

pub struct WindowInput {
    subscriber: usize,
    events: Vec<DeviceEvent>,
    /// The part of a notch that a smooth wheel has turned so far.
    wheel: f32,
    was_down: [bool; 2],
    has_had_focus: bool,
}

impl WindowInput {
    pub fn new() -> Self {
        Self {
            subscriber: register_input_subscriber(),
            events: Vec::new(),
            wheel: 0.0,
            was_down: [false; 2],
            has_had_focus: false,
        }
    }

    pub fn poll(&mut self, handle: impl FnMut(DeviceEvent)) {
        repeat_all_miniquad_input(self, self.subscriber);
        // A button that is let go outside the window sends no event.
        for ((native, button), was_down) in CLICKS.into_iter().zip(&mut self.was_down) {
            if std::mem::replace(was_down, is_mouse_button_down(native)) && !*was_down {
                self.events.push(DeviceEvent::Released(button));
            }
        }
        self.events.drain(..).for_each(handle);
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
        self.wheel += y / NOTCH;
        self.events.push(DeviceEvent::Wheel(self.wheel as i32));
        self.wheel = self.wheel.fract();
    }

    /// The library reports a loss of focus as this too.
    fn window_minimized_event(&mut self) {
        self.events.push(DeviceEvent::Focus(false));
    }

    fn window_restored_event(&mut self) {
        // With no window manager, X11 reports a loss just before a window under the pointer first gets the focus.
        if !std::mem::replace(&mut self.has_had_focus, true) {
            self.events.pop_if(|last| matches!(last, DeviceEvent::Focus(false)));
        }
        self.events.push(DeviceEvent::Focus(true));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn getting_the_focus_for_the_first_time_is_no_loss_of_it() {
        let mut input =
            WindowInput { subscriber: 0, events: Vec::new(), wheel: 0.0, was_down: [false; 2], has_had_focus: false };
        for _ in 0..2 {
            input.window_minimized_event();
            input.window_restored_event();
        }
        assert_eq!(input.events, [true, false, true].map(DeviceEvent::Focus));
    }

    #[test]
    fn the_library_and_the_settings_name_keys_alike() {
        let codes =
            [KeyCode::W, KeyCode::Key7, KeyCode::LeftShift, KeyCode::KpSubtract, KeyCode::F11, KeyCode::Unknown];
        let keys = [Some(Key::W), Some(Key::Key7), Some(Key::LeftShift), Some(Key::KpSubtract), Some(Key::F11), None];
        assert_eq!(codes.map(key), keys.map(|key| key.map(Button::Key)));
    }
}
