//! The list of preferences.

use super::controls::ControlsScreen;
use super::{Backdrop, PANEL_CHROME, Screen, ScreenContext, Transition};
use crate::ui::input::Intent;
use crate::ui::paint::theme::{BODY, BRASS, SMALL};
use crate::ui::settings::{BRIGHTNESS_RANGE, RunMode, TextSize, VOLUME_RANGE};
use crate::ui::widgets::{List, Ui};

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
    Controls,
}

const ENTRIES: [(SettingsEntry, &str, &str); 12] = [
    (SettingsEntry::Music, "Music", "How loud the music is."),
    (SettingsEntry::Effects, "Effects", "Footsteps, weather and everything else."),
    (SettingsEntry::TextSize, "Text size", "Menus and prompts grow with their text."),
    (SettingsEntry::Brightness, "Brightness", "Raise it if dark places are hard to make out."),
    (SettingsEntry::Fullscreen, "Full screen", "F11 does the same at any time."),
    (SettingsEntry::Minimap, "Minimap", "The small map in the corner."),
    (SettingsEntry::ReducedMotion, "Reduced motion", "Less drifting and sliding, and text appears at once."),
    (SettingsEntry::Calm, "Calm mode", "Moths do no harm."),
    (SettingsEntry::Voices, "Voices", "Soft blips as people speak."),
    (SettingsEntry::Run, "Running", "With Always, holding the button walks."),
    (SettingsEntry::Walking, "Walking keys follow", "Whether Up goes up the screen, or along the paths."),
    (SettingsEntry::Controls, "Keys and buttons", "Choose what each key and gamepad button does."),
];

#[derive(Default)]
pub struct SettingsScreen {
    list: List,
}

impl Screen for SettingsScreen {
    fn show(&mut self, ui: &mut Ui, _: &mut ScreenContext) -> Transition {
        ui.hints(&[(Intent::Back, "Back")]);
        let mut inside = ui.panel(ui.stage_area(600.0, PANEL_CHROME + NOTE + ROW * ENTRIES.len() as f32));
        ui.heading("Settings", &mut inside);
        let mut note = inside.cut_bottom(NOTE).inset(16.0, 0.0);
        ui.canvas.fill(note.cut_top(9.0).cut_bottom(1.0), BRASS.faded(0.35));
        let (mut settings, mut next) = (ui.settings.clone(), Transition::back(ui, false));
        for row in self.list.rows(ui, inside, ENTRIES.len(), ROW) {
            let (entry, text, _) = ENTRIES[row.index];
            match entry {
                SettingsEntry::Music => ui.slider(row, text, &mut settings.music_volume, VOLUME_RANGE),
                SettingsEntry::Effects => ui.slider(row, text, &mut settings.effects_volume, VOLUME_RANGE),
                SettingsEntry::TextSize => ui.choice(row, text, &mut settings.text_size, &TextSize::NAMED),
                SettingsEntry::Brightness => ui.slider(row, text, &mut settings.brightness, BRIGHTNESS_RANGE),
                SettingsEntry::Fullscreen => ui.toggle(row, text, &mut settings.fullscreen),
                SettingsEntry::Minimap => ui.toggle(row, text, &mut settings.minimap),
                SettingsEntry::ReducedMotion => ui.toggle(row, text, &mut settings.reduced_motion),
                SettingsEntry::Voices => ui.toggle(row, text, &mut settings.voices),
                SettingsEntry::Calm => ui.toggle(row, text, &mut settings.calm),
                SettingsEntry::Run => ui.choice(row, text, &mut settings.run, &RunMode::NAMED),
                SettingsEntry::Walking => {
                    ui.choice(row, text, &mut settings.keys_follow_grid, &[(false, "The screen"), (true, "The grid")]);
                }
                SettingsEntry::Controls => {
                    ui.canvas.label("Change…", row.area, BODY.flush_right());
                    if ui.button(row, text, BODY) {
                        next = Transition::open(ControlsScreen::default());
                    }
                }
            }
        }
        ui.canvas.label(ENTRIES[self.list.focus].2, note, SMALL.centred());
        ui.settings = settings;
        next
    }

    /// The game is shown undimmed while its brightness is being judged.
    fn backdrop(&self) -> Backdrop {
        Backdrop {
            picture: None,
            brightness: if ENTRIES[self.list.focus].0 == SettingsEntry::Brightness { 1.0 } else { 0.5 },
        }
    }
}
