//! The list of preferences.

use super::controls::ControlsScreen;
use super::{Backdrop, PANEL_CHROME, Screen, ScreenContext, Transition};
use crate::language::{name_of_language, phrase, tr};
use crate::ui::input::Intent;
use crate::ui::paint::Typesetter;
use crate::ui::paint::theme::{BODY, BRASS, SMALL};
use crate::ui::settings::{BRIGHTNESS_RANGE, RunMode, TextSize, VOLUME_RANGE};
use crate::ui::widgets::{List, ListRow, Ui};
use crate::world::{Trait, World};

const ROW: f32 = 38.0;
const NOTE: f32 = 46.0;

#[derive(Clone, Copy, PartialEq)]
enum SettingsEntry {
    Music,
    Effects,
    TextSize,
    Brightness,
    Fullscreen,
    Minimap,
    Voices,
    ReducedMotion,
    Calm,
    Run,
    Walking,
    Language,
    Controls,
}

const ENTRIES: [(SettingsEntry, &str, &str); 13] = [
    (SettingsEntry::Music, phrase("Music"), phrase("How loud the music is.")),
    (SettingsEntry::Effects, phrase("Effects"), phrase("Footsteps, weather and everything else.")),
    (SettingsEntry::TextSize, phrase("Text size"), phrase("Menus and prompts grow with their text.")),
    (SettingsEntry::Brightness, phrase("Brightness"), phrase("Raise it if dark places are hard to make out.")),
    (SettingsEntry::Fullscreen, phrase("Full screen"), phrase("F11 does the same at any time.")),
    (SettingsEntry::Minimap, phrase("Minimap"), phrase("The small map in the corner.")),
    (
        SettingsEntry::ReducedMotion,
        phrase("Reduced motion"),
        phrase("Less drifting and sliding, and text appears at once."),
    ),
    (SettingsEntry::Calm, phrase("Calm mode"), phrase("Moths do no harm.")),
    (SettingsEntry::Voices, phrase("Voices"), phrase("Soft blips as people speak.")),
    (SettingsEntry::Run, phrase("Running"), phrase("With Always, holding the button walks.")),
    (
        SettingsEntry::Walking,
        phrase("Walking keys follow"),
        phrase("Whether Up goes up the screen, or along the paths."),
    ),
    (SettingsEntry::Language, phrase("Language"), phrase("What has no translation stays as it was written.")),
    (SettingsEntry::Controls, phrase("Keys and buttons"), phrase("Choose what each key and gamepad button does.")),
];

pub struct SettingsScreen {
    list: List,
    entries: Vec<(SettingsEntry, &'static str, &'static str)>,
    /// Each code, with the language's own name.
    languages: Vec<(String, String)>,
}

impl SettingsScreen {
    pub fn new(world: &World) -> Self {
        let has_moths = world.has_lantern()
            && world.levels().iter().flat_map(|it| &it.entities).any(|it| it.class.is(Trait::Harmful));
        let languages = world.languages().offered().into_iter().map(|code| (name_of_language(&code), code));
        Self {
            list: List::default(),
            entries: ENTRIES.into_iter().filter(|(entry, ..)| *entry != SettingsEntry::Calm || has_moths).collect(),
            languages: languages
                .filter(|(name, _)| Typesetter::can_show(name))
                .map(|(name, code)| (code, name))
                .collect(),
        }
    }
}

fn translated<T, const COUNT: usize>(options: [(T, &str); COUNT]) -> [(T, &str); COUNT] {
    options.map(|(value, name)| (value, tr(name)))
}

impl Screen for SettingsScreen {
    fn show(&mut self, ui: &mut Ui, context: &mut ScreenContext) -> Transition {
        ui.hints(&[(Intent::Back, tr("Back"))]);
        let mut inside = ui.panel(ui.stage_area(600.0, PANEL_CHROME + NOTE + ROW * self.entries.len() as f32));
        ui.heading(tr("Settings"), &mut inside);
        let mut note = inside.cut_bottom(NOTE).inset(16.0, 0.0);
        ui.canvas.fill(note.cut_top(9.0).cut_bottom(1.0), BRASS.faded(0.35));
        let (mut settings, mut next) = (ui.settings.clone(), Transition::back(ui, false));
        for row in self.list.rows(ui, inside, self.entries.len(), ROW) {
            let (entry, text) = (self.entries[row.index].0, tr(self.entries[row.index].1));
            match entry {
                SettingsEntry::Music => ui.slider(row, text, &mut settings.music_volume, VOLUME_RANGE),
                SettingsEntry::Effects => ui.slider(row, text, &mut settings.effects_volume, VOLUME_RANGE),
                SettingsEntry::TextSize => ui.choice(row, text, &mut settings.text_size, &translated(TextSize::NAMED)),
                SettingsEntry::Brightness => ui.slider(row, text, &mut settings.brightness, BRIGHTNESS_RANGE),
                SettingsEntry::Fullscreen => ui.toggle(row, text, &mut settings.fullscreen),
                SettingsEntry::Minimap => ui.toggle(row, text, &mut settings.minimap),
                SettingsEntry::ReducedMotion => ui.toggle(row, text, &mut settings.reduced_motion),
                SettingsEntry::Voices => ui.toggle(row, text, &mut settings.voices),
                SettingsEntry::Calm => ui.toggle(row, text, &mut settings.calm),
                SettingsEntry::Run => ui.choice(row, text, &mut settings.run, &translated(RunMode::NAMED)),
                SettingsEntry::Walking => {
                    ui.choice(
                        row,
                        text,
                        &mut settings.keys_follow_grid,
                        &[(false, tr("The screen")), (true, tr("The grid"))],
                    );
                }
                SettingsEntry::Language => {
                    let named = self.languages.iter().map(|(code, name)| (Some(code), name.as_str()));
                    let options: Vec<_> = [(None, tr("As the system"))].into_iter().chain(named).collect();
                    let mut chosen = settings.language.as_ref();
                    ui.choice(row, text, &mut chosen, &options);
                    settings.language = chosen.cloned();
                }
                SettingsEntry::Controls => {
                    let mut area = row.area;
                    ui.canvas.label(tr("Change…"), area.cut_right(150.0), BODY.flush_right());
                    if ui.button(ListRow { area, ..row }, text, BODY) {
                        next = Transition::open(ControlsScreen::new(context.world));
                    }
                }
            }
        }
        ui.canvas.caption(tr(self.entries[self.list.focus].2), note, SMALL.centred());
        ui.settings = settings;
        next
    }

    /// The game is shown undimmed while its brightness is being judged.
    fn backdrop(&self) -> Backdrop {
        Backdrop {
            picture: None,
            brightness: if self.entries[self.list.focus].0 == SettingsEntry::Brightness { 1.0 } else { 0.5 },
        }
    }
}
