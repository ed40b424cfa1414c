//! The list of saves, for choosing one to load or to start a game in.

use super::{PANEL_CHROME, Screen, ScreenContext, Transition, choose_or_back};
use crate::language::{text, tr};
use crate::play::Summary;
use crate::ui::paint::theme::{ALARM, BRASS, CREAM, GOLD, MENU, MUTED, SMALL};
use crate::ui::widgets::{List, ListRow, Ui};
use crate::world::TICKS_PER_SECOND;
use std::time::SystemTime;

const CARD: f32 = 78.0;

pub struct SlotSummary {
    /// From 1.
    pub number: usize,
    pub modified: Option<SystemTime>,
    pub content: SlotContent,
}

pub enum SlotContent {
    Empty,
    Unreadable,
    Saved { summary: Summary, ticks: u64 },
}

impl SlotSummary {
    pub fn is_used(&self) -> bool {
        !matches!(self.content, SlotContent::Empty)
    }

    pub fn describe(&self) -> String {
        match &self.content {
            SlotContent::Saved { summary, ticks } => format!("{}  ·  {}", tr(&summary.place), play_time(*ticks)),
            _ => tr("A save that cannot be read").to_owned(),
        }
    }

    fn show(&self, ui: &mut Ui, row: ListRow) {
        let (mut area, colour) = (row.area, if row.has_focus { GOLD } else { CREAM });
        let badge = area.cut_left(42.0).middle(42.0, 42.0);
        ui.canvas.ring(badge, 21.0, 1.5, if self.is_used() { GOLD } else { BRASS.faded(0.6) });
        ui.canvas.label(&self.number.to_string(), badge, MENU.coloured(colour).centred());
        area.cut_left(16.0);
        let SlotContent::Saved { summary, ticks } = &self.content else {
            let (text, usual) = if self.is_used() { (tr("Cannot be read"), ALARM) } else { (tr("Empty"), MUTED) };
            return ui.canvas.label(text, area, MENU.coloured(if row.has_focus { GOLD } else { usual }));
        };
        let mut lines = area.middle(area.width, 54.0);
        ui.canvas.label(tr(&summary.place), lines.cut_top(30.0), MENU.coloured(colour));
        if summary.total > 0 {
            ui.canvas.label(
                &text!("{found} of {total}", found = summary.found, total = summary.total),
                lines.cut_right(88.0),
                SMALL.flush_right(),
            );
            ui.meter(lines.cut_right(100.0).middle(100.0, 6.0), summary.found as f32 / summary.total as f32, GOLD);
        }
        let finished = if summary.finished { format!("  ·  {}", tr("Finished")) } else { String::new() };
        ui.canvas.label(&format!("{}{finished}", play_time(*ticks)), lines, SMALL);
    }
}

pub fn play_time(ticks: u64) -> String {
    match ticks / u64::from(TICKS_PER_SECOND) / 60 {
        0 => tr("Just begun").to_owned(),
        minutes @ ..60 => text!("{minutes} min", minutes = minutes),
        minutes => text!("{hours} h {minutes} min", hours = minutes / 60, minutes = format!("{:02}", minutes % 60)),
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum SlotPurpose {
    NewGame,
    Load,
}

pub struct SlotsScreen {
    purpose: SlotPurpose,
    list: List,
}

impl SlotsScreen {
    pub fn new(purpose: SlotPurpose, slots: &[SlotSummary]) -> Self {
        let likeliest = slots.iter().position(|slot| slot.is_used() == (purpose == SlotPurpose::Load));
        Self { purpose, list: List::at(likeliest.unwrap_or(0)) }
    }
}

impl Screen for SlotsScreen {
    fn show(&mut self, ui: &mut Ui, context: &mut ScreenContext) -> Transition {
        ui.hints(&choose_or_back());
        let mut inside = ui.panel(ui.stage_area(560.0, PANEL_CHROME + 8.0 + CARD * context.slots.len() as f32));
        ui.heading(if self.purpose == SlotPurpose::Load { tr("Load game") } else { tr("New game") }, &mut inside);
        let mut next = Transition::back(ui, false);
        for row in self.list.rows(ui, inside, context.slots.len(), CARD) {
            let slot = &context.slots[row.index];
            slot.show(ui, row);
            if row.chosen {
                let (number, is_nothing) = (slot.number, self.purpose == SlotPurpose::Load && !slot.is_used());
                ui.sounds.play(if is_nothing { "ui_refuse" } else { "ui_confirm" });
                next = match self.purpose {
                    SlotPurpose::Load if is_nothing => Transition::Stay,
                    SlotPurpose::Load => Transition::Load(number),
                    SlotPurpose::NewGame => Transition::NewGame(number),
                };
            }
        }
        next
    }
}
