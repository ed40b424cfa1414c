//! The areas as towns on a road map.

use super::ornaments::{MARK, SLIP, graticule, legend, road, tag};
use crate::game::{AreaNote, Game, Name};
use crate::ui::paint::theme::{FADED_INK, GOLD, INK, RED_INK, SMALL};
use crate::ui::paint::{Area, Spot};
use crate::ui::widgets::Ui;
use euclid::vec2;

const TOWN: f32 = 52.0;

pub struct Overview {
    /// One that has not been visited is known only if a visited one leads to it, or a pin is on it.
    known: Vec<AreaNote>,
}

fn leads_to(from: &AreaNote, to: &AreaNote) -> bool {
    from.visited && from.joins.contains(&to.id)
}

impl Overview {
    /// `None` unless two areas or more have a place on it.
    pub fn new(game: &Game) -> Option<Self> {
        let mut areas = game.areas();
        areas.retain(|area| area.at.is_some());
        let is_known = |it: &&AreaNote| it.visited || !it.pins.is_empty() || areas.iter().any(|by| leads_to(by, it));
        (areas.len() > 1).then(|| Self { known: areas.iter().filter(is_known).cloned().collect() })
    }

    /// Gives the area that was clicked.
    pub fn show(&self, ui: &mut Ui, game: &Game, mut area: Area) -> Option<&Name> {
        legend(ui, &mut area, true, self.known.iter().flat_map(|note| note.pins.iter().copied()));
        graticule(ui, area);
        let inside = area.inset(70.0, 48.0);
        let place = |note: &AreaNote| {
            let [x, y] = note.at.unwrap_or_default().map(|share| share.clamp(0.0, 1.0));
            Spot::new(inside.x + x * inside.width, inside.y + y * inside.height)
        };
        for (a, b) in self.known.iter().flat_map(|a| self.known.iter().map(move |b| (a, b))) {
            if leads_to(a, b) && (a.id < b.id || !leads_to(b, a)) {
                road(ui, place(a), place(b));
            }
        }
        let (mut taken, mut clicked) = (Vec::new(), None);
        for note in &self.known {
            let town = Area::around(place(note), TOWN, TOWN);
            ui.canvas.rounded(town, TOWN, if note.visited { GOLD } else { SLIP });
            ui.canvas.ring(town, TOWN, 2.0, if note.visited && ui.hovers(town) { RED_INK } else { FADED_INK });
            let text = if note.visited { note.share.percentage() } else { "?".to_owned() };
            ui.canvas.label(&text, town.inset(4.0, 0.0), SMALL.coloured(INK).centred());
            if note.id == game.level().area {
                ui.player_mark(place(note) + vec2(-TOWN / 2.0, 0.0), MARK * 0.85, 0.0);
            }
            for (pin, offset) in note.pins.iter().zip([vec2(0.0, -0.42), vec2(0.46, -0.14)]) {
                ui.mark(*pin, place(note) + offset * TOWN, MARK);
            }
            taken.push(town);
            clicked = clicked.or(ui.clicked(town).then_some(&note.id));
        }
        for note in self.known.iter().filter(|note| note.visited || !note.pins.is_empty()) {
            tag(ui, &note.name, place(note), TOWN / 2.0 + 15.0, area, &mut taken);
        }
        clicked
    }
}
