//! Short messages that come and go in a corner.

use super::Ui;
use crate::colour::Colour;
use crate::ui::paint::theme::{ALARM, BODY, BRASS, GOLD, NIGHT, SMALL};
use crate::ui::paint::{Rect, smooth};
use std::collections::VecDeque;

const MOST_SHOWN: usize = 2;
/// While others wait, those that are shown go this many times as soon.
const HURRY: f32 = 1.6;
const FADE_SECONDS: f32 = 0.25;
const ICON: f32 = 40.0;
const PADDING: f32 = 13.0;

#[derive(Debug, Default, PartialEq)]
pub struct Toast {
    pub icon: String,
    pub heading: String,
    pub text: String,
    is_alarm: bool,
}

impl Toast {
    pub fn new(icon: &str, heading: &str, text: &str) -> Self {
        Self { icon: icon.to_owned(), heading: heading.to_owned(), text: text.to_owned(), is_alarm: false }
    }

    pub fn alarm(heading: &str, cause: impl std::fmt::Display) -> Self {
        Self { is_alarm: true, ..Self::new("", heading, &format!("{cause:#}")) }
    }

    /// Time enough for a slow reader.
    fn seconds(&self) -> f32 {
        let reading = 3.0 + 0.06 * (self.heading.len() + self.text.len()) as f32;
        if self.is_alarm { reading + 5.0 } else { reading }
    }

    /// Draws it in the top left of `room`, and gives the area that it covers. One that may wait is not drawn unless it fits.
    pub fn show(&self, ui: &mut Ui, room: Rect, may_wait: bool) -> Option<Rect> {
        let accent = if self.is_alarm { ALARM } else { GOLD };
        let parts = [(&self.heading, SMALL.coloured(accent)), (&self.text, BODY)];
        let icon = if ui.canvas.images.icon(&self.icon).is_some() { ICON + 9.0 } else { 0.0 };
        let widest = parts.iter().map(|(text, style)| ui.canvas.width_of(text, *style)).fold(0.0, f32::max);
        let width = (widest + 1.0).min(room.width - icon - 2.0 * PADDING);
        let height: f32 = parts.iter().map(|(text, style)| ui.canvas.height_of(text, width, *style)).sum();
        let plate = Rect::new(room.x, room.y, width + icon + 2.0 * PADDING, height.max(icon - 9.0) + 16.0);
        if may_wait && plate.height > room.height {
            return None;
        }
        ui.canvas.rounded(plate, 10.0, NIGHT.faded(0.94));
        ui.canvas.ring(plate, 10.0, 1.2, if self.is_alarm { ALARM } else { BRASS.faded(0.7) });
        let mut inside = plate.inset(PADDING, 0.0);
        ui.canvas.icon(&self.icon, inside.cut_left(icon).moved(-6.0, 0.0).middle(ICON, ICON), Colour::WHITE);
        let mut words = Rect::around(inside.centre(), width, height);
        parts.into_iter().for_each(|(text, style)| ui.canvas.paragraph(text, &mut words, style));
        Some(plate)
    }
}

/// Those that do not fit wait their turn.
#[derive(Default)]
pub struct Toasts {
    /// Each with the seconds for which it has been seen.
    queue: VecDeque<(Toast, f32)>,
}

impl Toasts {
    /// A message that is already there moves to the end, since it is the latest word, and stays longer.
    pub fn push(&mut self, toast: Toast) {
        let same = self.queue.iter().position(|(other, _)| *other == toast).and_then(|index| self.queue.remove(index));
        self.queue.push_back((toast, same.map_or(0.0, |(_, age)| age.min(FADE_SECONDS))));
    }

    /// Drops those with this heading, which what is about to be said would make untrue.
    pub fn withdraw(&mut self, heading: &str) {
        self.queue.retain(|(toast, _)| toast.heading != heading);
    }

    pub fn retract(&mut self, text: &str) {
        self.queue.retain(|(toast, _)| toast.text != text);
    }

    /// Draws them down from the top of `room`, and cuts off what they use. Gives the width of the widest.
    pub fn show(&mut self, ui: &mut Ui, room: &mut Rect) -> f32 {
        let (mut widest, pace) = (0.0, if self.queue.len() > MOST_SHOWN { HURRY } else { 1.0 });
        for (index, (toast, age)) in self.queue.iter_mut().take(MOST_SHOWN).enumerate() {
            let presence = smooth(age.min(toast.seconds() - *age) / FADE_SECONDS);
            let motion = if ui.settings.reduced_motion { 1.0 } else { presence };
            let place = room.moved((motion - 1.0) * 12.0, 0.0);
            let Some(plate) = ui.faded(presence, |ui| toast.show(ui, place, index > 0)) else { break };
            room.cut_top((plate.height + 8.0) * motion);
            widest = plate.width.max(widest);
            *age += ui.seconds * if toast.is_alarm { 1.0 } else { pace };
            ui.is_moving = true;
        }
        self.queue.retain(|(toast, age)| *age < toast.seconds());
        widest
    }
}
