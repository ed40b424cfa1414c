//! Panels, headings, tabs, and what goes into the rows of a list.

use super::{ListRow, Ui};
use crate::colour::Colour;
use crate::language::tr;
use crate::platform::Device;
use crate::ui::input::Intent;
use crate::ui::paint::theme::*;
use crate::ui::paint::{PARCHMENT, Rect};
use crate::world::data::TitleLayout;

/// The width of the control at the right of a row.
const CONTROL: f32 = 210.0;

impl Ui {
    /// The middle of the window above the hints, at most this large.
    pub fn stage_area(&self, width: f32, height: f32) -> Rect {
        let mut room = self.canvas.whole();
        room.cut_bottom(38.0);
        room.inset(12.0, 10.0).middle(width, height)
    }

    /// Darkens a side or the middle of a picture, and gives the part that words can then stand on.
    pub fn scrim(&mut self, layout: TitleLayout, strength: f32) -> Rect {
        const FADE: f32 = 240.0;
        let whole = self.canvas.whole();
        let (width, outwards) = ((whole.width * 0.38).max(380.0), f32::from(layout as u8) - 1.0);
        let side = Rect { x: (whole.width - width) * (outwards + 1.0) / 2.0, width, ..whole };
        // It belongs to the picture, so it does not fade in with the screen.
        let opacity = std::mem::replace(&mut self.canvas.opacity, 1.0);
        self.canvas.band(side.inset(-FADE, 0.0).moved(50.0 * outwards, 0.0), FADE, NIGHT.faded(strength));
        self.canvas.opacity = opacity;
        side
    }

    /// Gives the part that is clear of the ornaments.
    pub fn panel(&mut self, area: Rect) -> Rect {
        self.canvas.framed("panel.png", area, 36.0);
        area.inset(30.0, 22.0)
    }

    pub fn parchment(&mut self, area: Rect) -> Rect {
        self.canvas.framed(PARCHMENT, area, 40.0);
        area.inset(34.0, 22.0)
    }

    /// Cuts a title and its rule off the top of an area.
    pub fn heading(&mut self, text: &str, area: &mut Rect) {
        self.canvas.label(text, area.cut_top(42.0), HEADING.centred());
        self.rule(area.cut_top(20.0).middle(260.0, 20.0).moved(0.0, -3.0), BRASS);
    }

    /// A line that fades out on both sides of a small bead.
    pub fn rule(&mut self, area: Rect, colour: Colour) {
        let centre = area.centre();
        self.canvas.band(Rect::around(centre, area.width, 1.2), area.width * 0.45, colour);
        self.canvas.rounded(Rect::around(centre, 6.0, 6.0), 3.0, colour);
    }

    pub fn meter(&mut self, area: Rect, share: f32, colour: Colour) {
        self.canvas.rounded(area, area.height, colour.faded(0.22));
        if share > 0.0 {
            let width = (area.width * share.min(1.0)).max(area.height);
            self.canvas.rounded(Rect { width, ..area }, area.height, colour);
        }
    }

    /// A row that does something. Says whether it was chosen.
    pub fn button(&mut self, row: ListRow, text: &str, style: Style) -> bool {
        self.canvas.caption(text, row.area, if row.has_focus { style.coloured(GOLD) } else { style });
        if row.chosen {
            self.sounds.play("ui_confirm");
        }
        row.chosen
    }

    /// Labels a row, and gives the place of its control and the step that left or right asks for.
    fn setting(&mut self, row: ListRow, text: &str) -> (Rect, i32) {
        let mut area = row.area;
        let control = area.cut_right(CONTROL);
        self.canvas.caption(text, area, if row.has_focus { BODY.coloured(GOLD) } else { BODY });
        let step =
            if row.has_focus { i32::from(self.wants(Intent::Right)) - i32::from(self.wants(Intent::Left)) } else { 0 };
        (control, step)
    }

    pub fn toggle(&mut self, row: ListRow, text: &str, value: &mut bool) {
        let (mut control, step) = self.setting(row, text);
        if row.chosen || step != 0 {
            *value = !*value;
            self.sounds.play("ui_confirm");
        }
        let mut track = control.cut_right(44.0).middle(44.0, 22.0);
        self.canvas.rounded(track, 11.0, if *value { GOLD } else { SLATE });
        let knob = if *value { track.cut_right(22.0) } else { track.cut_left(22.0) };
        self.canvas.rounded(knob.inset(3.0, 3.0), 8.0, if *value { NAVY } else { MUTED });
        self.canvas.label(if *value { tr("On") } else { tr("Off") }, control.inset(12.0, 0.0), BODY.flush_right());
    }

    /// One of a few named values.
    pub fn choice<T: Copy + PartialEq>(&mut self, row: ListRow, text: &str, value: &mut T, options: &[(T, &str)]) {
        let (mut control, mut step) = self.setting(row, text);
        let (left, right) = (control.cut_left(24.0), control.cut_right(24.0));
        if row.chosen {
            step = if self.hovers(left.inset(-12.0, 0.0)) { -1 } else { 1 };
        }
        let index = options.iter().position(|(option, _)| option == value).unwrap_or(0) as i32;
        let (option, name) = options[(index + step).rem_euclid(options.len() as i32) as usize];
        if step != 0 {
            *value = option;
            self.sounds.play("ui_move");
        }
        let arrow = BODY.sized(13.0).coloured(if row.has_focus { GOLD } else { BRASS });
        self.canvas.label("◀", left, arrow);
        self.canvas.caption(name, control, BODY.centred());
        self.canvas.label("▶", right, arrow.flush_right());
    }

    /// A percentage between two others, in steps of five.
    pub fn slider(&mut self, row: ListRow, text: &str, value: &mut u8, [least, most]: [u8; 2]) {
        let (mut control, step) = self.setting(row, text);
        let (number, track) = (control.cut_right(58.0), control.inset(8.0, 0.0).middle(CONTROL, 6.0));
        let (least, most) = (f32::from(least), f32::from(most));
        let mut wanted = f32::from(*value) + 5.0 * step as f32;
        if let Some(pointer) = self.pointer().filter(|pointer| row.dragged && pointer.x > control.x - 24.0) {
            wanted = ((least + (pointer.x - track.x) / track.width * (most - least)) / 5.0).round() * 5.0;
        }
        let wanted = wanted.clamp(least, most);
        if std::mem::replace(value, wanted as u8) != *value {
            self.sounds.play("ui_move");
        }
        let share = (wanted - least) / (most - least);
        self.meter(track, share, GOLD);
        let knob = Rect::around(track.centre(), 16.0, 16.0).moved((share - 0.5) * track.width, 0.0);
        self.canvas.rounded(knob, 8.0, CREAM);
        self.canvas.label(&format!("{value}%"), number, BODY.flush_right());
    }

    /// A row of tabs on parchment. Says whether another was picked.
    pub fn tabs(&mut self, mut area: Rect, names: &[&str], picked: &mut usize) -> bool {
        let before = *picked;
        let forwards = self.wants(Intent::NextTab) || self.wants(Intent::Right);
        let backwards = self.wants(Intent::PreviousTab) || self.wants(Intent::Left);
        *picked = (*picked + usize::from(forwards) + usize::from(backwards) * (names.len() - 1)) % names.len();
        self.canvas.fill(Rect { y: area.bottom() - 1.5, height: 1.2, ..area }, FADED_INK.faded(0.4));
        let ends = [area.cut_left(26.0), area.cut_right(26.0)];
        if self.controls.device() != Device::Mouse {
            self.canvas.label("◀", ends[0], SMALL.coloured(FADED_INK).centred());
            self.canvas.label("▶", ends[1], SMALL.coloured(FADED_INK).centred());
        }
        let width = area.width / names.len() as f32;
        for (index, name) in names.iter().enumerate() {
            let mut tab = area.cut_left(width);
            if self.clicked(tab) {
                *picked = index;
            }
            let colour = if index == *picked || self.hovers(tab) { RED_INK } else { FADED_INK };
            self.canvas.label(name, tab.inset(6.0, 0.0), MENU.coloured(colour).centred());
            if index == *picked {
                self.canvas.rounded(tab.cut_bottom(3.5).inset(10.0, 0.0), 2.0, RED_INK);
            }
        }
        if *picked != before {
            self.sounds.play("ui_move");
        }
        *picked != before
    }
}
