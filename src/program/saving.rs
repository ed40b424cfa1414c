//! Which save a game is loaded from and written to. A slot is read only once it has been claimed, so what is played is
//! always the newest save, and no other window can write it meanwhile.

use super::Program;
use crate::language::{text, tr};
use crate::platform::storage::{Loaded, SLOTS, StorageError, StoredFile};
use crate::play::{Game, SaveState};
use crate::ui::screens::{ConfirmDialog, SlotContent, SlotSummary, StoryScreen, Transition};
use crate::ui::widgets::Toast;
use crate::world::World;
use std::rc::Rc;

/// Each random island has saves of its own, and uses only this one.
const WANDER_SLOT: usize = 1;

impl Program {
    pub(super) fn list_slots(&mut self) {
        let folder = self.storage.find_saves(&self.world).unwrap_or_else(|error| {
            self.notices.push(Toast::alarm(tr("The saves were not read"), error));
            None
        });
        let summary = |number| summarise(number, folder.as_ref().map(|folder| folder.slot(number)).as_ref());
        self.slots = (1..=SLOTS).map(summary).collect();
    }

    pub(super) fn load_game(&mut self, number: usize) -> anyhow::Result<Transition> {
        let save = self.claim(&self.world.clone(), number)?.load()?;
        self.resume(
            self.world.clone(),
            save.ok_or_else(|| anyhow::anyhow!(text!("Slot {number} is empty.", number = number)))?,
        )
    }

    pub(super) fn prepare_new_game(&mut self, number: usize) -> anyhow::Result<Transition> {
        let slot = summarise(number, Some(self.claim(&self.world.clone(), number)?));
        let open_story = |world: &World| Transition::replace(StoryScreen::opening(world));
        let warning =
            text!("Slot {number} holds a game, which will be lost:\n{game}", number = number, game = slot.describe());
        Ok(match slot.is_used() {
            true => Transition::open(ConfirmDialog::new(
                tr("Start over?"),
                warning,
                [tr("Keep it"), tr("Start over")],
                open_story,
            )),
            false => open_story(&self.world),
        })
    }

    pub(super) fn begin_new_game(&mut self) -> anyhow::Result<Transition> {
        self.begin(Game::new(self.world.clone()))?;
        self.save_and_tell();
        Ok(Transition::Play)
    }

    pub(super) fn wander(&mut self, seed: u32) -> anyhow::Result<Transition> {
        let island = World::wander(seed.into())?;
        match self.claim(&island, WANDER_SLOT)?.load()? {
            Some(save) => self.resume(island, save),
            None => self.begin(Game::new(island)).map(|()| Transition::Play),
        }
    }

    fn claim(&mut self, world: &Rc<World>, number: usize) -> Result<&StoredFile<SaveState>, StorageError> {
        self.slot = None;
        Ok(&self.slot.insert(self.storage.claim_slot(world, number)?).file)
    }

    fn resume(&mut self, world: Rc<World>, save: Loaded<SaveState>) -> anyhow::Result<Transition> {
        if let Some(notice) = &save.notice {
            self.notices.push(Toast::alarm(tr("An earlier save was loaded"), notice));
        }
        self.begin(Game::load(world, &save.value)).map(|()| Transition::Play)
    }

    /// Says whether there was anything to save.
    pub(super) fn save(&self) -> Result<bool, StorageError> {
        let (Some(session), Some(slot)) = (&self.session, &self.slot) else { return Ok(false) };
        slot.save(&session.game.save()).map(|()| true)
    }

    /// Saves, and tells the player how it went.
    pub(super) fn save_and_tell(&mut self) {
        match self.save() {
            Ok(saved) => self.session.iter_mut().filter(|_| saved).for_each(|session| session.hud.show_saved()),
            Err(error) => self.notices.push(Toast::alarm(tr("The game was not saved"), error)),
        }
    }
}

fn summarise(number: usize, file: Option<&StoredFile<SaveState>>) -> SlotSummary {
    let content = match file.map_or(Ok(None), StoredFile::load) {
        Ok(Some(Loaded { value, .. })) => SlotContent::Saved { summary: value.summary, ticks: value.ticks },
        Ok(None) => SlotContent::Empty,
        Err(_) => SlotContent::Unreadable,
    };
    SlotSummary { number, modified: file.and_then(StoredFile::modified), content }
}
