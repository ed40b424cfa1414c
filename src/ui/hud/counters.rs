//! The counts of the items that ask to be on the screen, the lantern's puffs, a race's stopwatch, and a warning of fog.

use super::puffs::{PIP, show_pips};
use crate::colour::Colour;
use crate::language::tr;
use crate::play::Game;
use crate::ui::paint::Rect;
use crate::ui::paint::theme::{BODY, BRASS, PLATE, SMALL};
use crate::ui::widgets::Ui;
use std::fmt::Write;

const HEIGHT: f32 = 32.0;
const STOPWATCH_WIDTH: f32 = 88.0;
/// It would hide a part of the puzzle that the fog lies on.
const WARNING_SECONDS: f32 = 4.0;

#[derive(Default)]
pub struct Counters {
    /// It is kept only to be reused.
    text: String,
    /// The seconds since the player came into thick fog, or last hopped in it.
    warned_for: f32,
}

impl Counters {
    /// Down the right side of `room`. An item shows once the player has one. Gives how far down they go.
    pub fn show(&mut self, ui: &mut Ui, game: &Game, mut room: Rect) -> f32 {
        for (id, item) in game.world().data.items.iter().filter(|(_, item)| item.counter) {
            let count = game.progress().count(id);
            if count <= 0 {
                continue;
            }
            self.text.clear();
            _ = write!(self.text, "{count}");
            let icon = item.look.as_deref().unwrap_or(id);
            let label = if ui.canvas.images.icon(icon).is_some() {
                26.0
            } else {
                ui.canvas.width_of(tr(&item.name), BODY) + 6.0
            };
            let plate = next_plate(ui, &mut room, ui.canvas.width_of(&self.text, BODY) + label + 22.0);
            let mut inside = plate.inset(9.0, 0.0);
            let place = inside.cut_left(label);
            if !ui.canvas.icon(icon, place.middle(26.0, 26.0).moved(-3.0, 0.0), Colour::WHITE) {
                ui.canvas.label(tr(&item.name), place, BODY);
            }
            ui.canvas.label(&self.text, inside, BODY);
        }
        let (puffs, share) = game.world().data.puffs(|item| game.progress().peek(item));
        if puffs > 0 {
            let count = puffs + u8::from(share > 0.001);
            let plate = next_plate(ui, &mut room, f32::from(count) * PIP + 20.0);
            show_pips(ui, plate.inset(10.0, 0.0), count, (puffs, share as f32));
        }
        if let Some(seconds) = game.stopwatch() {
            self.text.clear();
            _ = write!(self.text, "{seconds:.1} s");
            let plate = next_plate(ui, &mut room, STOPWATCH_WIDTH);
            ui.canvas.label(&self.text, plate.inset(14.0, 0.0), BODY);
        }
        let warning = game.fog_warning().map(tr);
        self.warned_for = if warning.is_none() || game.is_in_the_air() { 0.0 } else { self.warned_for + ui.seconds };
        if let Some(warning) = warning.filter(|_| self.warned_for < WARNING_SECONDS) {
            ui.is_moving = true;
            let plate = next_plate(ui, &mut room, ui.canvas.width_of(warning, SMALL) + 26.0);
            ui.canvas.label(warning, plate, SMALL.centred());
        }
        room.y
    }
}

fn next_plate(ui: &mut Ui, room: &mut Rect, width: f32) -> Rect {
    room.cut_top(6.0);
    let plate = Rect { x: room.right() - width, width, ..room.cut_top(HEIGHT) };
    ui.canvas.rounded(plate, HEIGHT / 2.0, PLATE);
    ui.canvas.ring(plate, HEIGHT / 2.0, 1.2, BRASS.faded(0.7));
    plate
}
