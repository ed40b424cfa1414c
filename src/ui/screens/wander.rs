//! Choosing a random island by its seed.

use super::{PANEL_CHROME, ROW, Screen, ScreenContext, Transition, choose_or_back};
use crate::language::{phrase, tr};
use crate::platform::{Button, Key};
use crate::ui::input::Intent;
use crate::ui::paint::Rect;
use crate::ui::paint::theme::{BRASS, CREAM, GOLD, MENU, NIGHT, SMALL};
use crate::ui::widgets::{List, ListRow, Ui};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

const DIGITS: u32 = 6;
const SEEDS: u32 = 10_u32.pow(DIGITS);
const ABOUT: &str =
    phrase("Each number is an island, with lamps to light and embers to find. Each keeps a save of its own.");

pub struct WanderScreen {
    seed: u32,
    /// The digit that Confirm turns, counted from the right.
    cursor: u32,
    is_typing: bool,
    list: List,
}

impl WanderScreen {
    /// It opens on the island that was played last.
    pub fn new(ui: &Ui) -> Self {
        let seed = ui.settings.wander_seed.map_or_else(|| roll(ui, 0), |seed| seed % SEEDS);
        Self { seed, cursor: DIGITS - 1, is_typing: false, list: List::at(2) }
    }

    /// Digits come in from the right, as on a calculator.
    fn listen_for_digits(&mut self, ui: &mut Ui) {
        let Some(Button::Key(key)) = ui.input.button else { return };
        self.seed = match key.digit() {
            Some(digit) if self.is_typing => (self.seed * 10 + digit) % SEEDS,
            Some(digit) => digit,
            None if key == Key::Backspace => self.seed / 10,
            None => return,
        };
        (self.is_typing, self.list.focus) = (ui.use_press_if(true), 2);
        ui.sounds.play("ui_move");
    }

    fn show_seed(&mut self, ui: &mut Ui, row: ListRow) {
        if row.has_focus {
            let step = u32::from(ui.wants(Intent::Left)) + u32::from(ui.wants(Intent::Right)) * (DIGITS - 1);
            self.cursor = (self.cursor + step) % DIGITS;
        }
        let mut boxes = row.area.middle(DIGITS as f32 * 40.0, row.area.height);
        let boxes: Vec<Rect> = (0..DIGITS).map(|_| boxes.cut_right(40.0)).collect();
        self.cursor = (0..).zip(&boxes).find(|(_, area)| ui.hovers(**area)).map_or(self.cursor, |(place, _)| place);
        if row.chosen {
            let unit = 10_u32.pow(self.cursor);
            self.seed = if self.seed / unit % 10 == 9 { self.seed - 9 * unit } else { self.seed + unit };
            ui.sounds.play("ui_move");
        }
        for (place, area) in (0..).zip(boxes) {
            let (area, is_picked) = (area.inset(3.0, 7.0), row.has_focus && place == self.cursor);
            ui.canvas.rounded(area, 6.0, NIGHT);
            ui.canvas.ring(area, 6.0, if is_picked { 2.5 } else { 1.0 }, if is_picked { GOLD } else { BRASS });
            let digit = self.seed / 10_u32.pow(place) % 10;
            ui.canvas.label(&digit.to_string(), area, MENU.coloured(if is_picked { GOLD } else { CREAM }).centred());
        }
    }
}

/// No two frames last exactly as long, which is chance enough to pick an island by.
fn roll(ui: &Ui, last: u32) -> u32 {
    Pcg32::seed_from_u64(u64::from(ui.seconds.to_bits()) << 32 | u64::from(last)).random_range(0..SEEDS)
}

impl Screen for WanderScreen {
    fn show(&mut self, ui: &mut Ui, _: &mut ScreenContext) -> Transition {
        const TALL_ROW: f32 = ROW + 10.0;
        ui.hints(&choose_or_back());
        self.listen_for_digits(ui);
        let about = ui.canvas.height_of(tr(ABOUT), 408.0, SMALL) + 14.0;
        let mut inside = ui.panel(ui.stage_area(480.0, PANEL_CHROME + about + 40.0 + 3.0 * TALL_ROW));
        ui.heading(tr("Wander"), &mut inside);
        ui.canvas.paragraph(tr(ABOUT), &mut inside.cut_top(about).inset(6.0, 0.0), SMALL.centred());
        ui.canvas.caption(tr("Type a number, or choose a digit to turn it."), inside.cut_bottom(34.0), SMALL.centred());
        for row in self.list.rows(ui, inside.inset(50.0, 0.0), 3, TALL_ROW) {
            match row.index {
                0 => self.show_seed(ui, row),
                1 if ui.button(row, tr("Another island"), MENU.centred()) => {
                    (self.seed, self.is_typing) = (roll(ui, self.seed), false)
                }
                2 if ui.button(row, tr("Set out"), MENU.centred()) => {
                    ui.settings.wander_seed = Some(self.seed);
                    return Transition::Wander(self.seed);
                }
                _ => {}
            }
        }
        Transition::back(ui, false)
    }
}
