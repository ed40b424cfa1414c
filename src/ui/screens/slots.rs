//! The three saves, and starting or resuming a game in one.

use super::{CHOOSE_OR_BACK, Message, Next, PANEL_CHROME, Question, Screen, Story};
use crate::game::{Game, SaveState, TICKS_PER_SECOND};
use crate::store::{Loaded, SLOTS};
use crate::ui::context::Context;
use crate::ui::paint::theme::{ALARM, BRASS, CREAM, GOLD, MENU, MUTED, SMALL};
use crate::ui::widgets::{List, Row, Ui};
use std::time::SystemTime;

const CARD: f32 = 78.0;

pub struct Slot {
    number: usize,
    pub modified: Option<SystemTime>,
    content: Result<Option<Loaded<SaveState>>, String>,
}

impl Slot {
    pub fn read_all(context: &Context) -> Vec<Self> {
        let read = |number| {
            let file = context.store.slot(&context.world.data.id, number);
            Self { number, modified: file.modified(), content: file.load().map_err(|error| error.to_string()) }
        };
        (1..=SLOTS).map(read).collect()
    }

    pub fn is_used(&self) -> bool {
        !matches!(self.content, Ok(None))
    }

    fn save(&self) -> Option<&SaveState> {
        Some(&self.content.as_ref().ok()?.as_ref()?.value)
    }

    pub fn summary(&self) -> String {
        let describe = |save: &SaveState| format!("{}  ·  {}", save.summary.place, play_time(save.ticks));
        self.save().map_or_else(|| "A save that cannot be read".to_owned(), describe)
    }

    pub fn resume(&self, context: &mut Context) -> Next {
        let fail = |cause: String| Next::open(Message::new("This game cannot be loaded", cause));
        let loaded = match &self.content {
            Ok(Some(loaded)) => loaded,
            Ok(None) => return Next::Stay,
            Err(cause) => return fail(cause.clone()),
        };
        let begun = context.resume(context.world.clone(), loaded, self.number);
        begun.map_or_else(|error| fail(format!("{error:#}")), |()| Next::Play)
    }

    fn show(&self, ui: &mut Ui, row: Row) {
        let (mut area, colour) = (row.area, if row.has_focus { GOLD } else { CREAM });
        let badge = area.cut_left(42.0).middle(42.0, 42.0);
        ui.canvas.ring(badge, 21.0, 1.5, if self.is_used() { GOLD } else { BRASS.faded(0.6) });
        ui.canvas.label(&self.number.to_string(), badge, MENU.coloured(colour).centred());
        area.cut_left(16.0);
        let Some(SaveState { summary, ticks, .. }) = self.save() else {
            let (text, usual) = if self.is_used() { ("Cannot be read", ALARM) } else { ("Empty", MUTED) };
            return ui.canvas.label(text, area, MENU.coloured(if row.has_focus { GOLD } else { usual }));
        };
        let mut lines = area.middle(area.width, 54.0);
        ui.canvas.label(&summary.place, lines.cut_top(30.0), MENU.coloured(colour));
        if summary.total > 0 {
            ui.canvas.label(
                &format!("{} of {}", summary.found, summary.total),
                lines.cut_right(88.0),
                SMALL.flush_right(),
            );
            ui.meter(lines.cut_right(100.0).middle(100.0, 6.0), summary.found as f32 / summary.total as f32, GOLD);
        }
        let finished = if summary.finished { "  ·  Finished" } else { "" };
        ui.canvas.label(&format!("{}{finished}", play_time(*ticks)), lines, SMALL);
    }
}

pub fn play_time(ticks: u64) -> String {
    match ticks / u64::from(TICKS_PER_SECOND) / 60 {
        0 => "Just begun".to_owned(),
        minutes @ ..60 => format!("{minutes} min"),
        minutes => format!("{} h {:02} min", minutes / 60, minutes % 60),
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    NewGame,
    Load,
}

pub struct Slots {
    purpose: Purpose,
    slots: Vec<Slot>,
    list: List,
}

impl Slots {
    pub fn new(purpose: Purpose, context: &Context) -> Self {
        let slots = Slot::read_all(context);
        let likeliest = slots.iter().position(|slot| slot.is_used() == (purpose == Purpose::Load));
        Self { purpose, slots, list: List::at(likeliest.unwrap_or(0)) }
    }
}

impl Screen for Slots {
    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Next {
        ui.hints(CHOOSE_OR_BACK);
        let mut inside = ui.panel(ui.stage_area(560.0, PANEL_CHROME + 8.0 + CARD * SLOTS as f32));
        ui.heading(if self.purpose == Purpose::Load { "Load game" } else { "New game" }, &mut inside);
        let mut next = Next::back(ui, false);
        for row in self.list.rows(ui, inside, SLOTS, CARD) {
            let slot = &self.slots[row.index];
            slot.show(ui, row);
            if row.chosen {
                let (number, is_nothing) = (slot.number, self.purpose == Purpose::Load && !slot.is_used());
                ui.sounds.play(if is_nothing { "ui_refuse" } else { "ui_confirm" });
                next = match self.purpose {
                    Purpose::Load => slot.resume(context),
                    Purpose::NewGame if slot.is_used() => Next::open(Question::new(
                        "Start over?",
                        format!("Slot {number} holds a game, which will be lost:\n{}", slot.summary()),
                        ["Keep it", "Start over"],
                        move |context| open_story(context, number),
                    )),
                    Purpose::NewGame => open_story(context, number),
                };
            }
        }
        next
    }
}

fn open_story(context: &mut Context, slot: usize) -> Next {
    Next::replace(Story::opening(&context.world, move |context| {
        if let Err(error) = context.begin(Game::new(context.world.clone()), Some(slot)) {
            return Next::replace(Message::new("The game cannot start", format!("{error:#}")));
        }
        context.save_and_tell();
        Next::Play
    }))
}
