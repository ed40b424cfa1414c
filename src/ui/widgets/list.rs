//! A column of rows with one in focus. It scrolls by whole rows, so that none is ever cut.

use super::Ui;
use crate::colour::Colour;
use crate::platform::Button;
use crate::ui::input::Intent;
use crate::ui::paint::Rect;
use crate::ui::paint::theme::{BRASS, FOCUS, GOLD, RED_INK};

const SCROLL_BAR: f32 = 18.0;

#[derive(Default)]
pub struct List {
    pub focus: usize,
    first: usize,
    /// Where the highlight has glided to, in rows.
    glide: Option<f32>,
    /// The row on which the mouse button went down, while it stays down.
    dragged: Option<usize>,
    on_parchment: bool,
}

#[derive(Clone, Copy)]
pub struct ListRow {
    pub index: usize,
    /// Inside the highlight's margins.
    pub area: Rect,
    pub has_focus: bool,
    /// Confirmed or clicked in this frame.
    pub chosen: bool,
    pub dragged: bool,
}

impl List {
    pub fn at(focus: usize) -> Self {
        Self { focus, ..Self::default() }
    }

    pub fn on_parchment() -> Self {
        Self { on_parchment: true, ..Self::default() }
    }

    /// Moves the focus, draws the highlight and gives the visible rows to be filled in.
    pub fn rows(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        count: usize,
        height: f32,
    ) -> impl Iterator<Item = ListRow> + use<> {
        let visible = ((area.height / height + 0.01) as usize).max(1).min(count);
        area.height = visible as f32 * height;
        let (before, mut chosen) = (self.focus, false);
        if count > 0 {
            self.follow_keys(ui, count, visible);
            if visible < count {
                self.scroll(ui, area.cut_right(SCROLL_BAR), count, visible);
            }
            chosen = self.follow_mouse(ui, area, height, visible) || ui.wants(Intent::Confirm);
            self.highlight(ui, area, height);
        }
        if self.focus != before && !chosen {
            ui.sounds.play("ui_move");
        }
        let Self { focus, first, dragged, .. } = *self;
        (first..count.min(first + visible)).map(move |index| ListRow {
            index,
            area: area.cut_top(height).inset(16.0, 0.0),
            has_focus: index == focus,
            chosen: chosen && index == focus,
            dragged: dragged == Some(index),
        })
    }

    fn follow_keys(&mut self, ui: &mut Ui, count: usize, visible: usize) {
        let step = usize::from(ui.wants(Intent::Down)) + usize::from(ui.wants(Intent::Up)) * (count - 1);
        self.focus = (self.focus.min(count - 1) + step) % count;
        self.first = self.first.clamp((self.focus + 1).saturating_sub(visible), self.focus).min(count - visible);
    }

    fn scroll(&mut self, ui: &mut Ui, bar: Rect, count: usize, visible: usize) {
        let mut first = self.first as f32 - std::mem::take(&mut ui.input.wheel) as f32;
        let is_held = ui.controls.is_held(Button::LeftClick) && ui.hovers(bar) && self.dragged.is_none();
        if let Some(pointer) = ui.pointer().filter(|_| is_held) {
            first = ((pointer.y - bar.y) / bar.height * count as f32 - visible as f32 / 2.0).round();
        }
        self.first = (first as usize).min(count - visible);
        self.focus = self.focus.clamp(self.first, self.first + visible - 1);
        let track = bar.middle(5.0, bar.height).moved(3.0, 0.0);
        let share = |rows: usize| track.height * rows as f32 / count as f32;
        ui.canvas.rounded(track, 3.0, self.accent().faded(0.2));
        let thumb = Rect { y: track.y + share(self.first), height: share(visible), ..track };
        ui.canvas.rounded(thumb, 3.0, if self.on_parchment { RED_INK.faded(0.7) } else { BRASS });
    }

    fn follow_mouse(&mut self, ui: &mut Ui, area: Rect, height: f32, visible: usize) -> bool {
        self.dragged = self.dragged.filter(|_| ui.controls.is_held(Button::LeftClick));
        let Some(pointer) = ui.pointer().filter(|pointer| area.contains(*pointer)) else { return false };
        let under = self.first + (((pointer.y - area.y) / height) as usize).min(visible - 1);
        let clicked = ui.clicked(area);
        if clicked {
            self.dragged = Some(under);
        }
        if clicked || ui.input.pointer_moved {
            self.focus = self.dragged.unwrap_or(under);
        }
        clicked
    }

    fn highlight(&mut self, ui: &mut Ui, area: Rect, height: f32) {
        let row = (self.focus - self.first) as f32;
        let glide = self.glide.get_or_insert(row);
        ui.ease(glide, row, 0.09);
        let band = Rect { y: area.y + *glide * height, height, ..area }.inset(0.0, 2.0);
        ui.canvas.rounded(band, 8.0, if self.on_parchment { RED_INK.faded(0.12) } else { FOCUS });
        ui.canvas.ring(band, 8.0, 1.4, self.accent().faded(0.8));
    }

    fn accent(&self) -> Colour {
        if self.on_parchment { RED_INK } else { GOLD }
    }
}
