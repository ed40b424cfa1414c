//! A world's own look and language, put on the interface.

use super::Program;
use crate::files::FileError;
use crate::language::{self, name_of_language, tr};
use crate::ui::paint::Typesetter;
use crate::ui::widgets::Toast;
use crate::world::World;

/// What the language was chosen by.
#[derive(Default)]
pub struct LanguageWishes {
    /// The system's, with the most wanted first.
    of_system: Vec<String>,
    setting: Option<String>,
    /// A script expects the words that the world is written in.
    pub is_scripted: bool,
}

impl Program {
    pub fn follow_system_languages(&mut self, languages: Vec<String>) {
        self.wishes.of_system = languages;
        self.choose_language();
    }

    /// On an error nothing has changed.
    pub(super) fn present(&mut self, world: &World) -> Result<(), FileError> {
        let (languages, fonts) = (world.languages(), &world.data.fonts);
        Typesetter::new(&world.folder, fonts, &languages.own)?.install();
        self.wishes.setting.clone_from(&self.ui.settings.language);
        let wanted = self.wishes.setting.iter().chain(&self.wishes.of_system).filter(|_| !self.wishes.is_scripted);
        let code = languages.choose(wanted, |code| Typesetter::can_show(&name_of_language(code)));
        if code != languages.own {
            Typesetter::new(&world.folder, fonts, &code)?.install();
        }
        self.ui.canvas.dress_for(world);
        match languages.load(&code) {
            Ok(catalogue) => language::speak(catalogue),
            Err(error) => self.notices.push(Toast::alarm(tr("The translation was not read"), error)),
        }
        Ok(())
    }

    pub(super) fn follow_language_setting(&mut self) {
        if self.wishes.setting != self.ui.settings.language {
            self.choose_language();
        }
    }

    fn choose_language(&mut self) {
        if let Err(error) = self.present(&self.world.clone()) {
            self.wishes.setting.clone_from(&self.ui.settings.language);
            self.notices.push(Toast::alarm(tr("The translation was not read"), error));
        }
    }
}
