//! Turns device events into what the player means, and loses none of them however short.

use super::{Bindings, InputAction};
use crate::geometry::{ScreenPoint, ScreenVector};
use crate::platform::{Button, Device, DeviceEvent, Key, Pad, STICK_DEAD_ZONE};
use std::collections::VecDeque;

/// How far the stick must lean to move through a menu.
const STICK_MENU_LEAN: f32 = 0.6;
const FIRST_REPEAT_SECONDS: f32 = 0.4;
const REPEAT_SECONDS: f32 = 0.09;

/// What a press means in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    PreviousTab,
    NextTab,
}

/// What happened since the last frame. It holds one press or interruption at most: later ones wait for later frames,
/// so that each reaches the screen that the one before it opened.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameInput {
    pub button: Option<Button>,
    pub action: Option<InputAction>,
    pub intent: Option<Intent>,
    pub pointer_moved: bool,
    pub wheel: i32,
    /// The window lost the focus, or the gamepad in use was unplugged.
    pub interrupted: bool,
    pub focus_gained: bool,
    pub anything: bool,
}

#[derive(Default)]
pub struct Controls {
    queue: VecDeque<DeviceEvent>,
    held: Vec<Button>,
    /// Pressed since the rules last ticked. These count as held for one tick, even if already released.
    tapped: Vec<Button>,
    stick: ScreenVector,
    pointer: Option<ScreenPoint>,
    device: Device,
    unfocused: bool,
    /// The direction held in a menu, and the seconds until it repeats.
    repeating: Option<(Intent, f32)>,
}

impl Controls {
    pub fn push(&mut self, event: DeviceEvent) {
        self.queue.push_back(event);
    }

    pub fn has_events(&self) -> bool {
        !self.queue.is_empty()
    }

    pub fn advance(&mut self, seconds: f32, bindings: &Bindings) -> FrameInput {
        let mut input = FrameInput::default();
        while input.button.is_none()
            && input.intent.is_none()
            && !input.interrupted
            && let Some(event) = self.queue.pop_front()
        {
            input.anything = true;
            self.apply(event, bindings, &mut input);
        }
        self.repeat(seconds, bindings, &mut input);
        input
    }

    fn apply(&mut self, event: DeviceEvent, bindings: &Bindings, input: &mut FrameInput) {
        match event {
            // A gamepad reports to every window, and the system repeats a held key.
            DeviceEvent::Pressed(Button::Pad(_)) | DeviceEvent::Stick(_) if self.unfocused => {}
            DeviceEvent::Pressed(button) if self.held.contains(&button) => {}
            DeviceEvent::Pressed(button) => {
                self.held.push(button);
                if !self.tapped.contains(&button) {
                    self.tapped.push(button);
                }
                self.device = button.device();
                input.button = Some(button);
                input.action = bindings.action(button);
                input.intent = intent(button, bindings);
            }
            DeviceEvent::Released(button) => self.held.retain(|held| *held != button),
            DeviceEvent::Pointer(point) => {
                // The first report only says where the pointer happened to lie when the window opened.
                if self.pointer.replace(point).is_some_and(|before| before != point) {
                    self.device = Device::Mouse;
                    input.pointer_moved = true;
                }
            }
            DeviceEvent::Wheel(notches) => input.wheel += notches,
            DeviceEvent::Stick(lean) => {
                let before = self.stick_intent();
                self.stick = lean.into();
                if self.stick.length() > STICK_DEAD_ZONE {
                    self.device = Device::Gamepad;
                }
                input.intent = self.stick_intent().filter(|now| Some(*now) != before);
            }
            DeviceEvent::PadUnplugged => {
                self.held.retain(|held| held.device() != Device::Gamepad);
                self.stick = ScreenVector::zero();
                input.interrupted |= self.device == Device::Gamepad;
            }
            DeviceEvent::Focus(true) => (self.unfocused, input.focus_gained) = (false, true),
            DeviceEvent::Focus(false) => {
                // The releases will go to another window.
                self.held.clear();
                self.tapped.clear();
                self.stick = ScreenVector::zero();
                self.unfocused = true;
                input.interrupted = true;
            }
        }
    }

    fn repeat(&mut self, seconds: f32, bindings: &Bindings, input: &mut FrameInput) {
        if let Some(pressed) = input.intent {
            let is_direction = matches!(pressed, Intent::Up | Intent::Down | Intent::Left | Intent::Right);
            self.repeating = is_direction.then_some((pressed, FIRST_REPEAT_SECONDS));
        } else if input.button.is_some() {
            // A key that was held for walking must not run on in the screen that this one opens.
            self.repeating = None;
        } else if let Some((direction, wait)) = self.repeating {
            let is_held = self.stick_intent() == Some(direction)
                || self.held.iter().any(|button| intent(*button, bindings) == Some(direction));
            let is_due = is_held && wait <= seconds;
            self.repeating = is_held.then_some((direction, if is_due { REPEAT_SECONDS } else { wait - seconds }));
            input.intent = is_due.then_some(direction);
            input.anything = true;
        }
    }

    fn stick_intent(&self) -> Option<Intent> {
        let ScreenVector { x, y, .. } = self.stick;
        let direction = match (x.abs() > y.abs(), x > 0.0, y > 0.0) {
            (true, true, _) => Intent::Right,
            (true, false, _) => Intent::Left,
            (false, _, true) => Intent::Down,
            (false, _, false) => Intent::Up,
        };
        (self.stick.length() > STICK_MENU_LEAN).then_some(direction)
    }

    /// Whether the coming tick should see this action as held.
    pub fn is_active(&self, action: InputAction, bindings: &Bindings) -> bool {
        self.held.iter().chain(&self.tapped).any(|button| bindings.action(*button) == Some(action))
    }

    /// The push of the walking keys, with y down. Each axis is -1, 0 or 1.
    pub fn keys_push(&self, bindings: &Bindings) -> ScreenVector {
        let active = |action| f32::from(self.is_active(action, bindings));
        ScreenVector::new(
            active(InputAction::Right) - active(InputAction::Left),
            active(InputAction::Down) - active(InputAction::Up),
        )
    }

    /// The stick's lean, growing from nothing at the edge of its dead zone to a length of one.
    pub fn stick_push(&self) -> ScreenVector {
        let strength = ((self.stick.length() - STICK_DEAD_ZONE) / (0.9 - STICK_DEAD_ZONE)).clamp(0.0, 1.0);
        self.stick.try_normalize().unwrap_or_default() * strength
    }

    /// Called once a tick has seen the taps, or a menu has used them.
    pub fn forget_taps(&mut self) {
        self.tapped.clear();
    }

    pub fn stop_repeating(&mut self) {
        self.repeating = None;
    }

    pub fn is_held(&self, button: Button) -> bool {
        self.held.contains(&button)
    }

    pub fn pointer(&self) -> Option<ScreenPoint> {
        self.pointer
    }

    /// The device that was touched last.
    pub fn device(&self) -> Device {
        self.device
    }

    pub fn is_focused(&self) -> bool {
        !self.unfocused
    }
}

/// The usual menu buttons work whatever they are bound to in play.
fn intent(button: Button, bindings: &Bindings) -> Option<Intent> {
    use Button::{Key as K, Pad as P};
    Some(match (button, bindings.action(button)) {
        (K(Key::Up) | P(Pad::Up), _) => Intent::Up,
        (K(Key::Down) | P(Pad::Down), _) => Intent::Down,
        (K(Key::Left) | P(Pad::Left), _) => Intent::Left,
        (K(Key::Right) | P(Pad::Right), _) => Intent::Right,
        (K(Key::Enter | Key::KpEnter) | P(Pad::South), _) => Intent::Confirm,
        (K(Key::Escape) | P(Pad::East) | Button::RightClick, _) => Intent::Back,
        (P(Pad::LeftShoulder), _) => Intent::PreviousTab,
        (P(Pad::RightShoulder), _) => Intent::NextTab,
        (_, Some(InputAction::Up)) => Intent::Up,
        (_, Some(InputAction::Down)) => Intent::Down,
        (_, Some(InputAction::Left)) => Intent::Left,
        (_, Some(InputAction::Right)) => Intent::Right,
        (_, Some(InputAction::Use | InputAction::Hop)) => Intent::Confirm,
        (_, Some(InputAction::Pause)) => Intent::Back,
        (K(Key::PageUp), _) => Intent::PreviousTab,
        (K(Key::PageDown | Key::Tab), _) => Intent::NextTab,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use DeviceEvent::{Focus, Pressed, Released, Stick};

    const W: Button = Button::Key(Key::W);

    fn after(events: &[DeviceEvent], frames: usize) -> (Controls, Vec<Intent>) {
        let mut controls = Controls::default();
        events.iter().for_each(|event| controls.push(*event));
        let intents = (0..frames).filter_map(|_| controls.advance(1.0 / 60.0, &Bindings::default()).intent).collect();
        (controls, intents)
    }

    #[test]
    fn a_tap_between_two_ticks_counts_for_exactly_one() {
        let (mut controls, _) = after(&[Pressed(W), Released(W)], 5);
        assert_eq!(controls.keys_push(&Bindings::default()).to_array(), [0.0, -1.0]);
        controls.forget_taps();
        assert_eq!(controls.keys_push(&Bindings::default()).to_array(), [0.0, 0.0]);
    }

    #[test]
    fn presses_within_one_frame_all_arrive_in_order() {
        let enter = Button::Key(Key::Enter);
        let (_, intents) =
            after(&[Pressed(W), Released(W), Pressed(W), Released(W), Pressed(enter), Pressed(enter)], 9);
        assert_eq!(intents, [Intent::Up, Intent::Up, Intent::Confirm]);
    }

    #[test]
    fn losing_the_focus_releases_everything_and_silences_the_pad() {
        let events = [Pressed(W), Stick([1.0, 0.0]), Focus(false), Pressed(Button::Pad(Pad::Up)), Focus(true)];
        let (controls, _) = after(&events, 5);
        assert_eq!(controls.keys_push(&Bindings::default()) + controls.stick_push(), ScreenVector::zero());
    }

    #[test]
    fn another_key_ends_the_repeating() {
        assert_eq!(after(&[Pressed(W), Pressed(Button::Key(Key::M))], 60).1, [Intent::Up]);
    }

    #[test]
    fn a_held_direction_repeats_after_a_pause() {
        for held in [Pressed(W), Stick([0.1, -0.9])] {
            assert_eq!(after(&[held], 20).1, [Intent::Up]);
            assert_eq!(after(&[held], 34).1, [Intent::Up; 3]);
        }
    }
}
