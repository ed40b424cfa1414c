//! The few widgets that every screen is made of. Each draws itself and answers the input in one call.

mod hints;
mod list;
mod marks;
mod pages;
mod parts;
mod toasts;

pub use list::{List, ListRow};
pub use pages::{Pages, Passage};
pub use toasts::{Toast, Toasts};

use super::input::{Controls, FrameInput, InputAction, Intent};
use super::paint::{Canvas, Rect, UiPoint};
use super::settings::Settings;
use crate::geometry::PixelSize;
use crate::language::{phrase, tr};
use crate::platform::{Button, Device};
use crate::platform::{KeyboardLayout, Sounds};

/// What a widget draws on, listens to and sounds through.
#[derive(Default)]
pub struct Ui {
    pub canvas: Canvas,
    pub controls: Controls,
    pub layout: KeyboardLayout,
    pub input: FrameInput,
    pub settings: Settings,
    pub sounds: Sounds,
    /// The time since the last frame.
    pub seconds: f32,
    /// Something on the screen is still moving, so frames must keep coming.
    pub is_moving: bool,
}

impl Ui {
    pub fn start_frame(&mut self, size: PixelSize, seconds: f32) {
        self.canvas.restart(size, self.settings.magnification());
        self.input = self.controls.advance(seconds, &self.settings.bindings);
        self.sounds.forget_effects();
        self.seconds = seconds;
        self.is_moving = self.input.anything;
    }

    /// Whether this was asked for. The press is then used up.
    pub fn wants(&mut self, intent: Intent) -> bool {
        self.use_press_if(self.input.intent == Some(intent))
    }

    pub fn pressed(&mut self, action: InputAction) -> bool {
        self.use_press_if(self.input.action == Some(action))
    }

    pub fn clicked(&mut self, area: Rect) -> bool {
        self.use_press_if(self.input.button == Some(Button::LeftClick) && self.hovers(area))
    }

    /// Whether the player asks for the next piece of text: by confirming, or by a click anywhere.
    pub fn goes_on(&mut self) -> bool {
        self.wants(Intent::Confirm) || self.clicked(self.canvas.whole())
    }

    pub fn use_press_if(&mut self, condition: bool) -> bool {
        if condition {
            self.input = FrameInput { button: None, action: None, intent: None, ..self.input };
        }
        condition
    }

    /// Where the pointer is, while the mouse is the device in use.
    pub fn pointer(&self) -> Option<UiPoint> {
        let point = self.controls.pointer().filter(|_| self.controls.device() == Device::Mouse)?;
        Some(self.canvas.spot(point))
    }

    pub fn hovers(&self, area: Rect) -> bool {
        self.pointer().is_some_and(|pointer| area.contains(pointer))
    }

    pub fn button_for(&self, action: InputAction) -> Option<Button> {
        self.settings.bindings.shown(action, self.controls.device())
    }

    /// Most keys have the same name in every language, or the one that the layout gives them.
    pub fn spoken(name: &str) -> &str {
        const WORDS: [&str; 7] = [
            phrase("Space"),
            phrase("Enter"),
            phrase("Esc"),
            phrase("Shift"),
            phrase("R Shift"),
            phrase("Click"),
            phrase("Right click"),
        ];
        if WORDS.contains(&name) { tr(name) } else { name }
    }

    pub fn button_name(&self, action: InputAction) -> &str {
        self.button_for(action).map_or("?", |button| Self::spoken(self.layout.name(button)))
    }

    /// Puts the buttons now bound in place of `{key:use}` and its like.
    pub fn with_keys(&self, text: &str) -> String {
        let cap = |action| self.button_name(action);
        let named = [
            ("{key:use}", cap(InputAction::Use)),
            ("{key:hop}", cap(InputAction::Hop)),
            ("{key:lantern}", cap(InputAction::Lantern)),
            ("{key:run}", cap(InputAction::Run)),
            ("{key:journal}", cap(InputAction::Journal)),
            ("{key:map}", cap(InputAction::Map)),
        ];
        let walk = match self.controls.device() {
            Device::Keyboard => InputAction::WALKING.map(cap).join(" "),
            Device::Mouse => tr("the mouse").to_owned(),
            Device::Gamepad => tr("the stick").to_owned(),
        };
        named.into_iter().fold(text.replace("{key:walk}", &walk), |text, (name, cap)| text.replace(name, cap))
    }

    /// Moves a value towards another, quickly at first. With reduced motion it jumps.
    pub fn ease(&mut self, value: &mut f32, target: f32, seconds: f32) {
        *value += (target - *value) * (1.0 - (-3.0 * self.seconds / seconds).exp());
        if self.settings.reduced_motion || (target - *value).abs() < 0.01 {
            *value = target;
        }
        self.is_moving |= *value != target;
    }

    /// Draws something at a share of the present opacity.
    pub fn faded<T>(&mut self, opacity: f32, draw: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.canvas.opacity;
        self.canvas.opacity *= opacity.clamp(0.0, 1.0);
        let result = draw(self);
        self.canvas.opacity = before;
        result
    }
}
