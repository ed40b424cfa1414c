//! What figures say and feel, over their heads.

use crate::play::Game;
use crate::scene::Stage;
use crate::ui::paint::theme::{BODY, INK, PAPER, RED_INK};
use crate::ui::paint::{Rect, UiPoint, smooth};
use crate::ui::widgets::Ui;
use euclid::vec2;

const WIDEST: f32 = 260.0;
const FADE_SECONDS: f32 = 0.2;

/// They keep to the right of the `messages`. Adds the room that they take to `taken`.
pub fn show_bubbles(ui: &mut Ui, game: &Game, stage: &Stage, messages: Rect, taken: &mut Vec<Rect>) {
    for (bubble, seconds) in game.bubbles() {
        let Some(top) = stage.figure_top(bubble.figure).map(|top| ui.canvas.spot(top)) else { continue };
        let is_sign = bubble.is_a_feeling();
        let style = if is_sign { BODY.sized(21.0).coloured(RED_INK) } else { BODY.sized(15.5).coloured(INK) }.centred();
        let width = (ui.canvas.width_of(&bubble.text, style) + 1.0).min(WIDEST);
        let height = ui.canvas.height_of(&bubble.text, width, style);
        let plate =
            Rect::around(UiPoint::new(top.x, top.y - 22.0 - height / 2.0), width.max(14.0) + 22.0, height + 10.0);
        let mut plate = plate.kept_within(ui.canvas.whole().inset(6.0, 6.0));
        if messages.overlaps(plate) {
            plate = Rect { x: messages.x + messages.width + 6.0, ..plate }.kept_within(ui.canvas.whole());
        }
        if let Some(other) = taken.iter().find(|other| other.overlaps(plate)) {
            plate.y = (other.y - plate.height - 4.0).max(0.0);
        }
        // At the top of the window there is only room below.
        while let Some(other) = taken.iter().find(|other| other.overlaps(plate)) {
            plate.y = other.bottom() + 4.0;
        }
        taken.push(plate);
        ui.faded(smooth(seconds / FADE_SECONDS), |ui| {
            let tail = [(14.0, 11.0), (4.0, 6.0)].map(|(rise, side)| Rect::around(top - vec2(0.0, rise), side, side));
            // It would blot out the words of a bubble that is in between.
            for dot in tail.into_iter().filter(|dot| !taken.iter().any(|other| other.overlaps(*dot))) {
                ui.canvas.rounded(dot, dot.width / 2.0, PAPER);
            }
            ui.canvas.rounded(plate, 13.0, PAPER);
            ui.canvas.ring(plate, 13.0, 1.0, INK.faded(0.35));
            ui.canvas.paragraph(&bubble.text, &mut plate.middle(width, height), style);
        });
    }
}
