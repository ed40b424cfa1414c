//! The screens that stand in front of the game. Only the top of their stack is shown.

mod controls;
mod dialogs;
mod finds;
mod journal;
mod map;
mod pause;
mod settings;
mod slots;
mod story;
mod title;
mod wander;

pub use dialogs::{ConfirmDialog, MessageDialog};
pub use finds::{FoundItem, FoundPage};
pub use journal::JournalScreen;
pub use map::MapScreen;
pub use pause::PauseScreen;
pub use slots::{SlotContent, SlotSummary};
pub use story::StoryScreen;
pub use title::TitleScreen;
pub use wander::WanderScreen;

use super::StageFactory;
use super::input::Intent;
use super::widgets::{Toasts, Ui};
use crate::language::tr;
use crate::play::Game;
use crate::world::World;

pub trait Screen {
    /// Draws the screen and answers this frame's input.
    fn show(&mut self, ui: &mut Ui, context: &mut ScreenContext) -> Transition;

    fn backdrop(&self) -> Backdrop {
        Backdrop { picture: None, brightness: 0.5 }
    }
}

/// What a screen may look at.
pub struct ScreenContext<'a> {
    pub world: &'a World,
    /// The one in progress.
    pub game: Option<&'a Game>,
    pub stages: &'a mut StageFactory,
    /// Kept up to date while no game is in progress.
    pub slots: &'a [SlotSummary],
    /// The game in progress has a slot.
    pub is_saved: bool,
    pub has_title: bool,
    /// The program's own messages, which show over every screen.
    pub notices: &'a mut Toasts,
}

pub struct Backdrop {
    /// Without one, the game in progress shows, or else the title's picture.
    pub picture: Option<&'static str>,
    pub brightness: f32,
}

/// What a screen asks of the program.
pub enum Transition {
    Stay,
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Close,
    /// Closes every screen.
    Play,
    /// Goes on from the save in this slot.
    Load(usize),
    /// Takes this slot for a new game, and asks first if it holds one.
    NewGame(usize),
    /// Starts the game in the slot that was taken.
    BeginGame,
    /// Plays the random island with this seed.
    Wander(u32),
    /// Goes to a lamp, by its index in `Game::stops`.
    Travel(usize),
    /// Returns the things that have been moved on this map to where they began.
    PutBack,
    SaveAndLeave(LeaveTo),
    /// Drops the game in progress.
    Leave(LeaveTo),
}

#[derive(Clone, Copy)]
pub enum LeaveTo {
    Title,
    Desktop,
}

impl Transition {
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

fn choose_or_back() -> [(Intent, &'static str); 2] {
    [(Intent::Confirm, tr("Choose")), (Intent::Back, tr("Back"))]
}

/// The height that a panel spends on its margins and its heading.
const PANEL_CHROME: f32 = 106.0;
const ROW: f32 = 40.0;
