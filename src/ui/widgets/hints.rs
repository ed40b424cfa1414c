//! Key caps, and the line of them that says what the buttons do.

use super::Ui;
use crate::colour::Colour;
use crate::platform::{Button, Device, Key, Pad};
use crate::ui::input::{InputAction, Intent};
use crate::ui::paint::theme::{CREAM, GOLD, MUTED, NIGHT, PLATE, SMALL, Style};
use crate::ui::paint::{Rect, UiPoint};

const CAP: Style = SMALL.sized(13.5).coloured(NIGHT).centred();
const CAP_HEIGHT: f32 = 22.0;
const HINT: Style = SMALL.coloured(CREAM);
const HINT_GAP: f32 = 22.0;

/// An intent, and what it does on this screen.
pub type Hint<'a> = (Intent, &'a str);

impl Ui {
    pub fn cap_width(&self, button: Button) -> f32 {
        match button.device() {
            Device::Mouse => 17.0,
            _ => (self.canvas.width_of(Self::spoken(self.layout.name(button)), CAP) + 11.0).max(CAP_HEIGHT),
        }
    }

    /// Draws a button as the player's device shows it, in the middle of an area.
    pub fn cap(&mut self, button: Button, area: Rect) {
        let cap = Rect::around(area.centre(), self.cap_width(button), CAP_HEIGHT);
        let radius = if button.device() == Device::Keyboard { 5.0 } else { CAP_HEIGHT };
        if button.device() == Device::Mouse {
            let side = if button == Button::LeftClick { 2.5 } else { 9.0 };
            self.canvas.rounded(cap, radius, CREAM);
            self.canvas.rounded(Rect::new(cap.x + side, cap.y + 3.0, 5.5, 8.5), 2.5, Colour::hex(0xc4571f));
            self.canvas.rounded(Rect::new(cap.x + 11.5 - side, cap.y + 3.0, 5.5, 8.5), 2.5, NIGHT.faded(0.2));
        } else {
            self.canvas.rounded(cap.moved(0.0, 2.0), radius, MUTED.faded(0.7));
            self.canvas.rounded(cap, radius, CREAM);
            self.canvas.label(Self::spoken(self.layout.name(button)), cap, CAP);
        }
    }

    pub fn hint_width(&self, button: Option<Button>, text: &str, style: Style) -> f32 {
        button.map_or(0.0, |button| self.cap_width(button) + 7.0) + self.canvas.width_of(text, style)
    }

    /// A cap and the words for what it does, from the left of an area.
    pub fn hint(&mut self, button: Option<Button>, text: &str, mut area: Rect, style: Style) {
        if let Some(button) = button {
            self.cap(button, area.cut_left(self.cap_width(button)));
            area.cut_left(7.0);
        }
        self.canvas.label(text, area, style);
    }

    pub fn button_for_intent(&self, intent: Intent) -> Option<Button> {
        match (intent, self.controls.device()) {
            (Intent::Confirm, Device::Gamepad) => Some(Button::Pad(Pad::South)),
            (Intent::Confirm, Device::Mouse) => Some(Button::LeftClick),
            (Intent::Confirm, Device::Keyboard) => {
                // A menu's own keys keep their meaning there, even when they are bound to Use.
                let is_arrow =
                    |button: &Button| matches!(button, Button::Key(Key::Up | Key::Down | Key::Left | Key::Right));
                self.button_for(InputAction::Use).filter(|button| !is_arrow(button)).or(Some(Button::Key(Key::Enter)))
            }
            (Intent::Back, Device::Gamepad) => Some(Button::Pad(Pad::East)),
            (Intent::Back, Device::Mouse) => Some(Button::RightClick),
            (Intent::Back, Device::Keyboard) => Some(Button::Key(Key::Escape)),
            (Intent::NextTab, Device::Gamepad) => Some(Button::Pad(Pad::RightShoulder)),
            (Intent::NextTab, Device::Keyboard) => Some(Button::Key(Key::Tab)),
            _ => None,
        }
    }

    /// Shows hints along the foot of the window. A click on one stands for its button, so call this before the
    /// widgets that answer.
    pub fn hints(&mut self, hints: &[Hint]) {
        let width =
            |ui: &Self, (intent, text): Hint| ui.hint_width(ui.button_for_intent(intent), text, HINT) + HINT_GAP;
        let (whole, wanted) = (self.canvas.whole(), hints.iter().map(|hint| width(self, *hint)).sum::<f32>());
        let total = wanted.min(whole.width - 16.0);
        let mut line = Rect::around(UiPoint::new(whole.centre().x, whole.bottom() - 25.0), total, 34.0);
        self.canvas.rounded(line.inset(-4.0, 0.0), 17.0, PLATE);
        for &(intent, text) in hints {
            let area = line.cut_left(width(self, (intent, text)) * (total / wanted));
            let style = if self.hovers(area) { HINT.coloured(GOLD) } else { HINT };
            self.hint(self.button_for_intent(intent), text, area.inset(HINT_GAP / 2.0 - 0.1, 0.0), style);
            if self.clicked(area) {
                self.input.intent = Some(intent);
            }
        }
    }
}
