//! The menu over a stopped game.

use super::settings::SettingsScreen;
use super::slots::play_time;
use super::{JournalScreen, LeaveTo, MapScreen, PANEL_CHROME, ROW, Screen, ScreenContext, Transition, choose_or_back};
use crate::language::{text, tr};
use crate::platform::host::CAN_QUIT;
use crate::ui::input::InputAction;
use crate::ui::paint::theme::{MENU, SMALL};
use crate::ui::widgets::{List, Ui};

#[derive(Clone, Copy)]
enum PauseEntry {
    Resume,
    Journal,
    Map,
    PutBack,
    Settings,
    Title,
    Quit,
}

#[derive(Default)]
pub struct PauseScreen {
    list: List,
}

impl Screen for PauseScreen {
    fn show(&mut self, ui: &mut Ui, context: &mut ScreenContext) -> Transition {
        let Some(game) = context.game else { return Transition::Close };
        let is_saved = context.is_saved;
        let mut entries = vec![
            (PauseEntry::Resume, tr("Resume")),
            (PauseEntry::Journal, tr("Journal")),
            (PauseEntry::Map, tr("Map")),
        ];
        entries
            .extend((game.can_put_back() && !game.is_busy()).then_some((PauseEntry::PutBack, tr("Put things back"))));
        entries.push((PauseEntry::Settings, tr("Settings")));
        entries.extend(
            context
                .has_title
                .then_some((PauseEntry::Title, if is_saved { tr("Save and go to title") } else { tr("Go to title") })),
        );
        entries.extend(CAN_QUIT.then_some((PauseEntry::Quit, if is_saved { tr("Save and quit") } else { tr("Quit") })));

        ui.hints(&choose_or_back());
        let width = entries.iter().map(|(_, text)| ui.canvas.width_of(text, MENU) + 140.0).fold(380.0, f32::max);
        let mut inside = ui.panel(ui.stage_area(width, PANEL_CHROME + 64.0 + ROW * entries.len() as f32));
        ui.heading(tr("Paused"), &mut inside);
        let place = format!("{}  ·  {}", tr(&game.own_map().title), play_time(game.ticks()));
        let [nearer, farther] = [InputAction::ZoomIn, InputAction::ZoomOut].map(|it| ui.button_name(it));
        let zoom = text!("Zoom in play with {nearer} and {farther}", nearer = nearer, farther = farther);
        ui.canvas.caption(&zoom, inside.cut_bottom(28.0).inset(10.0, 0.0), SMALL.centred());
        ui.canvas.label(&place, inside.cut_bottom(26.0).inset(10.0, 0.0), SMALL.centred());
        let rows = self.list.rows(ui, inside.inset(14.0, 0.0), entries.len(), ROW);
        let chosen = rows.filter(|row| ui.button(*row, entries[row.index].1, MENU.centred())).last();
        match chosen.map(|row| entries[row.index].0) {
            None => Transition::back(ui, false),
            Some(PauseEntry::Resume) => Transition::Close,
            Some(PauseEntry::Journal) => Transition::open(JournalScreen::new(game)),
            Some(PauseEntry::Map) => Transition::open(MapScreen::new(game)),
            Some(PauseEntry::PutBack) => Transition::PutBack,
            Some(PauseEntry::Settings) => Transition::open(SettingsScreen::new(context.world)),
            Some(PauseEntry::Title) => Transition::SaveAndLeave(LeaveTo::Title),
            Some(PauseEntry::Quit) => Transition::SaveAndLeave(LeaveTo::Desktop),
        }
    }
}
