//! Gamepads, as device events. Any number of them steer the one player.

use super::{Button, DeviceEvent, Pad};
use gilrs::ev::filter::{Filter, Jitter, axis_dpad_to_button};
use gilrs::{Axis, Button as Native, EventType, Gilrs, GilrsBuilder};

pub struct Gamepads(Gilrs);

impl Gamepads {
    /// A system that offers no gamepads is played without them.
    pub fn open() -> Option<Self> {
        // The usual filters include a dead zone, which would come on top of the game's own.
        GilrsBuilder::new().with_default_filters(false).set_update_state(false).build().ok().map(Self)
    }

    pub fn poll(&mut self, mut handle: impl FnMut(DeviceEvent)) {
        let pads = &mut self.0;
        while let Some(filtered) =
            pads.next_event().filter_ev(&axis_dpad_to_button, pads).filter_ev(&Jitter::new(), pads)
        {
            pads.update(&filtered);
            let gilrs::Event { id, event, .. } = filtered;
            let event = match event {
                EventType::ButtonPressed(native, _) => button(native).map(DeviceEvent::Pressed),
                EventType::ButtonReleased(native, _) => button(native).map(DeviceEvent::Released),
                EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
                    let pad = pads.gamepad(id);
                    Some(DeviceEvent::Stick([pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY)]))
                }
                EventType::Disconnected => Some(DeviceEvent::PadUnplugged),
                _ => None,
            };
            event.into_iter().for_each(&mut handle);
        }
    }
}

fn button(native: Native) -> Option<Button> {
    Some(Button::Pad(match native {
        Native::South => Pad::South,
        Native::East => Pad::East,
        Native::West => Pad::West,
        Native::North => Pad::North,
        Native::DPadUp => Pad::Up,
        Native::DPadDown => Pad::Down,
        Native::DPadLeft => Pad::Left,
        Native::DPadRight => Pad::Right,
        Native::LeftTrigger => Pad::LeftShoulder,
        Native::RightTrigger => Pad::RightShoulder,
        Native::LeftTrigger2 => Pad::LeftTrigger,
        Native::RightTrigger2 => Pad::RightTrigger,
        Native::LeftThumb => Pad::LeftStick,
        Native::RightThumb => Pad::RightStick,
        Native::Select => Pad::Select,
        Native::Start => Pad::Start,
        _ => return None,
    }))
}
