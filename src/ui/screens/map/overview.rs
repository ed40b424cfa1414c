//! The areas side by side, each as a small painting, with the roads between them.

use super::ornaments::{MARK, TAG, area_name, graticule, legend, road, tag};
use super::page::{Choice, MapPage};
use super::parchment::Parchment;
use crate::geometry::PixelSize;
use crate::play::{AreaNote, Game};
use crate::ui::StageFactory;
use crate::ui::paint::theme::{FADED_INK, GOLD, INK, PAPER, SMALL};
use crate::ui::paint::{Rect, UiPoint};
use crate::ui::widgets::Ui;
use euclid::vec2;

/// The disc that stands for an area that has not been visited.
const RUMOUR: f32 = 44.0;

pub struct Overview {
    /// One that has not been visited is known only if a visited one leads to it, or a pin is on it.
    known: Vec<AreaNote>,
    /// For each of those in turn, as far as they have been painted at this size.
    paintings: Vec<Option<Parchment>>,
    size: PixelSize,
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
        (areas.len() > 1).then(|| Self {
            known: areas.iter().filter(is_known).cloned().collect(),
            paintings: Vec::new(),
            size: PixelSize::zero(),
        })
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        game: &Game,
        stages: &mut StageFactory,
        pages: &mut [MapPage],
        mut area: Rect,
    ) -> anyhow::Result<Option<Choice>> {
        legend(ui, &mut area, true, self.known.iter().flat_map(|note| note.pins.iter().copied()));
        graticule(ui, area);
        let (width, height) = (area.width * 0.34, area.height * 0.36);
        let size = ui.canvas.pixels(Rect { width, height, ..area }).size().to_i32();
        if std::mem::replace(&mut self.size, size) != size {
            self.paintings.clear();
        }
        // One in a frame, since each goes through its whole map.
        if let Some(note) = self.known.get(self.paintings.len()) {
            match MapPage::of_area(pages, &note.id) {
                Some(page) => self.paintings.extend(pages[page].paint(ui, game, stages, size)?.map(Some)),
                None => self.paintings.push(None),
            }
            ui.is_moving = true;
        }

        let inside = area.inset(width * 0.3, height * 0.3);
        let frame = |note: &AreaNote| {
            let [x, y] = note.at.unwrap_or_default().map(|share| share.clamp(0.0, 1.0));
            Rect::around(UiPoint::new(inside.x + x * inside.width, inside.y + y * inside.height), width, height)
                .kept_within(area)
        };
        for (a, b) in self.known.iter().flat_map(|a| self.known.iter().map(move |b| (a, b))) {
            if leads_to(a, b) && (a.id < b.id || !leads_to(b, a)) {
                road(ui, frame(a).centre(), frame(b).centre());
            }
        }
        let mut clicked = None;
        for (note, painting) in self.known.iter().zip(&mut self.paintings) {
            let heart = frame(note).inset(width * 0.2, height * 0.2);
            match painting {
                Some(painting) => {
                    if ui.hovers(heart) {
                        ui.canvas.glow(frame(note), height, GOLD.faded(0.7));
                    }
                    painting.show(ui, game, frame(note))?;
                    clicked = clicked.or(ui.clicked(heart).then(|| Choice::Area(note.id.clone())));
                }
                None => show_rumour(ui, Rect::around(heart.centre(), RUMOUR, RUMOUR)),
            }
        }
        let mut taken = Vec::new();
        for note in &self.known {
            show_marks(ui, note, note.id == game.own_map().area, frame(note).centre(), area, &mut taken);
        }
        Ok(clicked)
    }
}

fn show_rumour(ui: &mut Ui, disc: Rect) {
    ui.canvas.rounded(disc, RUMOUR, PAPER);
    ui.canvas.ring(disc, RUMOUR, 1.5, FADED_INK);
    ui.canvas.label("?", disc, SMALL.coloured(INK).centred());
}

fn show_marks(ui: &mut Ui, note: &AreaNote, is_here: bool, centre: UiPoint, within: Rect, taken: &mut Vec<Rect>) {
    if is_here {
        ui.player_mark(centre, MARK, 0.0);
    }
    for (pin, offset) in note.pins.iter().zip([vec2(0.0, -14.0), vec2(26.0, -4.0)]) {
        ui.mark(*pin, centre + offset, MARK);
    }
    if note.visited || !note.pins.is_empty() {
        tag(ui, &area_name(note), TAG, Rect::around(centre, RUMOUR, RUMOUR), within, taken);
    }
}
