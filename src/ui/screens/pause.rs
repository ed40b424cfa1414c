//! The menu over a stopped game.

use super::settings::SettingsScreen;
use super::slots::play_time;
use super::{CHOOSE_OR_BACK, Chart, JournalScreen, Next, PANEL_CHROME, Question, ROW, Screen};
use crate::ui::context::Context;
use crate::ui::input::{Action, Button};
use crate::ui::paint::theme::{MENU, SMALL};
use crate::ui::widgets::{List, Ui};

#[derive(Clone, Copy)]
enum Entry {
    Resume,
    Journal,
    Map,
    Settings,
    Title,
    Quit,
}

#[derive(Default)]
pub struct Pause {
    list: List,
}

impl Screen for Pause {
    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Next {
        let Some(game) = context.session.as_ref().map(|session| &session.game) else { return Next::Close };
        let is_saved = context.slot.is_some();
        let mut entries = vec![
            (Entry::Resume, "Resume"),
            (Entry::Journal, "Journal"),
            (Entry::Map, "Map"),
            (Entry::Settings, "Settings"),
        ];
        entries.extend(
            context.has_title.then_some((Entry::Title, if is_saved { "Save and go to title" } else { "Go to title" })),
        );
        entries.push((Entry::Quit, if is_saved { "Save and quit" } else { "Quit" }));

        ui.hints(CHOOSE_OR_BACK);
        let mut inside = ui.panel(ui.stage_area(380.0, PANEL_CHROME + 64.0 + ROW * entries.len() as f32));
        ui.heading("Paused", &mut inside);
        let place = format!("{}  ·  {}", game.level().title, play_time(game.ticks()));
        let [nearer, farther] = [Action::ZoomIn, Action::ZoomOut].map(|it| ui.button_for(it).map_or("?", Button::cap));
        let zoom = format!("Zoom in play with {nearer} and {farther}");
        ui.canvas.label(&zoom, inside.cut_bottom(28.0).inset(10.0, 0.0), SMALL.centred());
        ui.canvas.label(&place, inside.cut_bottom(26.0).inset(10.0, 0.0), SMALL.centred());
        let rows = self.list.rows(ui, inside.inset(14.0, 0.0), entries.len(), ROW);
        let chosen = rows.filter(|row| ui.button(*row, entries[row.index].1, MENU.centred())).last();
        match chosen.map(|row| entries[row.index].0) {
            None => Next::back(ui, false),
            Some(Entry::Resume) => Next::Close,
            Some(Entry::Journal) => Next::open(JournalScreen::new(game)),
            Some(Entry::Map) => Next::open(Chart::new(game)),
            Some(Entry::Settings) => Next::open(SettingsScreen::default()),
            Some(Entry::Title) => save_and(ui, context, || Next::Title),
            Some(Entry::Quit) => save_and(ui, context, || Next::Quit),
        }
    }
}

fn save_and(ui: &mut Ui, context: &Context, leave: fn() -> Next) -> Next {
    match context.save() {
        Ok(saved) => {
            if saved {
                ui.sounds.play("saved");
            }
            leave()
        }
        Err(error) => Next::open(Question::leave_unsaved(&error, leave)),
    }
}
