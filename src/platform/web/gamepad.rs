//! The browser's gamepads, and the page's stick and buttons for touch, as device events.

use super::Pad::*;
use super::host::page;
use super::{Button, DeviceEvent, Pad};

/// In the order of the browsers' standard layout.
#[rustfmt::skip]
const BUTTONS: [Pad; 16] = [
    South, East, West, North, LeftShoulder, RightShoulder, LeftTrigger, RightTrigger,
    Select, Start, LeftStick, RightStick, Up, Down, Left, Right,
];

#[derive(Default)]
pub struct Gamepads {
    buttons: u32,
    stick: [f32; 2],
    count: usize,
}

impl Gamepads {
    pub fn open() -> Option<Self> {
        Some(Self::default())
    }

    pub fn poll(&mut self, mut handle: impl FnMut(DeviceEvent)) {
        let now =
            Self { buttons: page::pad_buttons(), stick: [0, 1].map(|it| page::pad_axis(it)), count: page::pad_count() };
        for (bit, button) in
            BUTTONS.into_iter().enumerate().filter(|(bit, _)| (now.buttons ^ self.buttons) >> bit & 1 == 1)
        {
            let event = if now.buttons >> bit & 1 == 1 { DeviceEvent::Pressed } else { DeviceEvent::Released };
            handle(event(Button::Pad(button)));
        }
        if now.stick != self.stick {
            handle(DeviceEvent::Stick(now.stick));
        }
        if now.count < self.count {
            handle(DeviceEvent::PadUnplugged);
        }
        *self = now;
    }
}
