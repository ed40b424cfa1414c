//! The lamps that can be travelled to, beside a page of the map. On a sheet of several areas, each area heads its own.

use super::ornaments::area_name;
use super::page::Choice;
use crate::language::{text, tr};
use crate::play::{AreaNote, StopNote};
use crate::ui::paint::Rect;
use crate::ui::paint::theme::{BODY, FADED_INK, INK, RED_INK, SMALL, STORY};
use crate::ui::widgets::{List, Ui};

const ROW: f32 = 28.0;
const INDENT: f32 = 10.0;

enum Row {
    /// It leads to that area's own page.
    Heading(AreaNote),
    /// With its index among all the game's stops.
    Lamp(usize, StopNote),
}

pub struct LampList {
    rows: Vec<Row>,
    list: List,
}

impl LampList {
    /// The focus begins on the lamp that was lit or visited last.
    pub fn new(mut stops: Vec<(usize, StopNote)>, areas: &[AreaNote]) -> Self {
        let area_of = |stop: &StopNote| areas.iter().position(|area| area.id == stop.area);
        stops.sort_by_key(|(_, stop)| area_of(stop));
        let (mut rows, mut headed) = (Vec::new(), None);
        for (index, stop) in stops {
            let area = area_of(&stop);
            rows.extend(area.filter(|_| area != headed).map(|area| Row::Heading(areas[area].clone())));
            headed = area;
            rows.push(Row::Lamp(index, stop));
        }
        let mut list = List::on_parchment();
        list.focus = rows.iter().position(|row| matches!(row, Row::Lamp(_, stop) if stop.is_last)).unwrap_or(0);
        Self { rows, list }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Each with its row, and its index among all the game's stops.
    pub fn lamps(&self) -> impl Iterator<Item = (usize, usize, &StopNote)> {
        self.rows.iter().enumerate().filter_map(|(row, entry)| match entry {
            Row::Lamp(index, stop) => Some((row, *index, stop)),
            Row::Heading(_) => None,
        })
    }

    pub fn focus_on(&mut self, row: usize) {
        self.list.focus = row;
    }

    pub fn in_focus(&self) -> Option<&StopNote> {
        self.lamps().find(|(row, ..)| *row == self.list.focus).map(|(.., stop)| stop)
    }

    pub fn show(&mut self, ui: &mut Ui, mut side: Rect) -> Option<Choice> {
        if !self.is_empty() {
            ui.canvas.fill(side.cut_left(14.0).middle(1.2, side.height - 12.0), FADED_INK.faded(0.3));
            ui.canvas.caption(tr("Travel to a lamp"), side.cut_top(30.0), SMALL.coloured(FADED_INK).centred());
        }
        let has_headings = self.lamps().count() < self.rows.len();
        let mut chosen = None;
        for row in self.list.rows(ui, side, self.rows.len(), ROW) {
            let mut area = row.area.inset(-6.0, 0.0);
            match &self.rows[row.index] {
                Row::Heading(note) => {
                    ui.canvas.caption(&area_name(note), area, STORY.sized(15.5).coloured(RED_INK));
                    chosen = chosen.or(row.chosen.then(|| Choice::Area(note.id.clone())));
                }
                Row::Lamp(index, StopNote { label, .. }) => {
                    let style = BODY.sized(15.0).coloured(if row.has_focus { RED_INK } else { INK });
                    let before = self.rows[..row.index].iter().filter(|it| matches!(it, Row::Lamp(..))).count();
                    let numbered = text!("Lamp {number}", number = before + 1);
                    area.cut_left(if has_headings { INDENT } else { 0.0 });
                    ui.canvas.caption(if label.is_empty() { &numbered } else { tr(label) }, area, style);
                    chosen = chosen.or(row.chosen.then_some(Choice::Stop(*index)));
                }
            }
        }
        chosen
    }
}
