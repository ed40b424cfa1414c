//! Does what the screens ask for.

use super::Program;
use super::living_title::LivingTitle;
use super::session::Session;
use crate::language::tr;
use crate::platform::storage::StorageError;
use crate::play::{Command, Game};
use crate::ui::screens::{ConfirmDialog, LeaveTo, MessageDialog, TitleScreen, Transition};
use anyhow::Context;

impl Program {
    pub(super) fn go(&mut self, transition: Transition) {
        match transition {
            Transition::Stay => return,
            Transition::Open(screen) => self.screens.push(screen),
            Transition::Replace(screen) => {
                self.screens.pop();
                self.screens.push(screen);
            }
            Transition::Close => {
                self.screens.pop();
                // A slot that was taken for a game that never began is free again.
                self.slot.take_if(|_| self.session.is_none());
            }
            Transition::Play => self.screens.clear(),
            Transition::Load(slot) => self.attempt(tr("This game cannot be loaded"), |it| it.load_game(slot)),
            Transition::NewGame(slot) => self.attempt(tr("The game cannot start"), |it| it.prepare_new_game(slot)),
            Transition::BeginGame => {
                self.screens.pop();
                self.attempt(tr("The game cannot start"), Self::begin_new_game);
            }
            Transition::Wander(seed) => self.attempt(tr("This island cannot be played"), |it| it.wander(seed)),
            Transition::Travel(stop) => self.resume_with(Command::Travel(stop)),
            Transition::PutBack => self.resume_with(Command::PutBack),
            Transition::SaveAndLeave(to) => match self.save() {
                Ok(saved) => {
                    if saved {
                        self.ui.sounds.play("saved");
                    }
                    self.go(Transition::Leave(to));
                }
                Err(error) => self.go(ask_to_leave_unsaved(&error, to)),
            },
            Transition::Leave(LeaveTo::Title) => self.show_title(),
            Transition::Leave(LeaveTo::Desktop) => self.outcome = Some(Ok(())),
        }
        if self.is_playing() {
            self.ui.canvas.images.forget_backdrops();
            self.was_asked_to_close = false;
        }
        (self.screen_age, self.still_for, self.ui.is_moving) = (0.0, 0.0, true);
    }

    fn resume_with(&mut self, command: Command) {
        self.session.iter_mut().for_each(|session| session.command(command));
        self.screens.clear();
    }

    /// A failure is shown under this heading.
    fn attempt(&mut self, heading: &'static str, act: impl FnOnce(&mut Self) -> anyhow::Result<Transition>) {
        let next = act(self).unwrap_or_else(|error| {
            self.slot = None;
            Transition::open(MessageDialog::new(heading, format!("{error:#}")))
        });
        self.go(next);
    }

    pub(super) fn show_title(&mut self) {
        (self.session, self.slot, self.living_title) = (None, None, LivingTitle::of(&self.world));
        self.screens = vec![Box::new(TitleScreen::new(&self.world))];
        self.list_slots();
    }

    pub(super) fn begin(&mut self, game: Game) -> anyhow::Result<()> {
        self.session = Some(Session::new(game, &mut self.stages)?);
        self.living_title = None;
        Ok(())
    }

    /// The window is being closed. If saving fails the player is asked, and a second request overrules that.
    pub fn close(&mut self) {
        match self.save() {
            Err(error) if !std::mem::replace(&mut self.was_asked_to_close, true) => {
                self.go(ask_to_leave_unsaved(&error, LeaveTo::Desktop));
            }
            saved => {
                self.slot = None;
                self.outcome = Some(saved.map(drop).context("the game was not saved"));
            }
        }
    }
}

fn ask_to_leave_unsaved(error: &StorageError, to: LeaveTo) -> Transition {
    let answers = [tr("Stay"), tr("Leave without saving")];
    Transition::open(ConfirmDialog::new(tr("The game was not saved"), error.to_string(), answers, move |_| {
        Transition::Leave(to)
    }))
}
