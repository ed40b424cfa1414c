//! What the screens share: the world, the game in progress and the files that keep it.

use super::play::{Session, Workshop};
use super::widgets::{Toast, Toasts};
use crate::game::{Game, SaveState, World};
use crate::store::{Loaded, Store, StoreError};
use std::rc::Rc;

pub struct Context {
    pub world: Rc<World>,
    pub store: Store,
    pub workshop: Workshop,
    pub session: Option<Session>,
    /// Where the session is saved. A map played by itself has no saves.
    pub slot: Option<usize>,
    pub has_title: bool,
    /// The program's own messages, which show over every screen.
    pub notices: Toasts,
}

impl Context {
    pub fn begin(&mut self, game: Game, slot: Option<usize>) -> anyhow::Result<()> {
        self.session = Some(Session::new(game, &mut self.workshop)?);
        self.slot = slot;
        Ok(())
    }

    pub fn resume(&mut self, world: Rc<World>, save: &Loaded<SaveState>, slot: usize) -> anyhow::Result<()> {
        if let Some(notice) = &save.notice {
            self.notices.push(Toast::alarm("An earlier save was loaded", notice));
        }
        self.begin(Game::load(world, &save.value), Some(slot))
    }

    /// Says whether there was anything to save.
    pub fn save(&self) -> Result<bool, StoreError> {
        let (Some(session), Some(slot)) = (&self.session, self.slot) else { return Ok(false) };
        // A random island is another world than the title's.
        self.store.slot(&session.game.world().data.id, slot).save(&session.game.save()).map(|()| true)
    }

    /// Saves, and tells the player how it went.
    pub fn save_and_tell(&mut self) -> bool {
        let saved = self.save().unwrap_or_else(|error| {
            self.notices.push(Toast::alarm("The game was not saved", error));
            false
        });
        if let Some(session) = self.session.as_mut().filter(|_| saved) {
            session.hud.show_saved();
        }
        saved
    }
}
