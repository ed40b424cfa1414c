//! The screens that stand in front of the game. Only the top of their stack is shown.

mod chart;
mod controls;
mod finds;
mod journal;
mod pause;
mod question;
mod settings;
mod slots;
mod story;
mod title;
mod wander;

pub use chart::Chart;
pub use finds::{FoundItem, FoundPage};
pub use journal::JournalScreen;
pub use pause::Pause;
pub use question::{Message, Question};
pub use story::Story;
pub use title::Title;
pub use wander::Wander;

use super::context::Context;
use super::input::Intent;
use super::widgets::Ui;

pub trait Screen {
    /// Draws the screen and answers this frame's input.
    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Next;

    fn backdrop(&self) -> Backdrop {
        Backdrop { picture: None, brightness: 0.5 }
    }
}

pub struct Backdrop {
    /// Without one, the game in progress shows, or else the title's picture.
    pub picture: Option<&'static str>,
    pub brightness: f32,
}

pub enum Next {
    Stay,
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Close,
    /// Closes every screen.
    Play,
    /// Drops the game in progress.
    Title,
    Quit,
}

impl Next {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    pub fn replace(screen: impl Screen + 'static) -> Self {
        Self::Replace(Box::new(screen))
    }

    /// Closes the screen if the player asks to go back, or if `also` holds.
    fn back(ui: &mut Ui, also: bool) -> Self {
        if ui.wants(Intent::Back) || also {
            ui.sounds.play("ui_back");
            return Self::Close;
        }
        Self::Stay
    }
}

const CHOOSE_OR_BACK: &[(Intent, &str)] = &[(Intent::Confirm, "Choose"), (Intent::Back, "Back")];
/// The height that a panel spends on its margins and its heading.
const PANEL_CHROME: f32 = 106.0;
const ROW: f32 = 40.0;
