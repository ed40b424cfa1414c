//! What figures say and feel, over their heads.

use crate::play::{Game, HERO_FIGURE};
use crate::scene::Stage;
use crate::ui::paint::theme::{BODY, INK, PAPER, RED_INK};
use crate::ui::paint::{Rect, UiPoint, smooth};
use crate::ui::widgets::Ui;
use euclid::vec2;

const WIDEST: f32 = 260.0;
/// The room that a line is given to finish its last word.
const WORD: f32 = 44.0;
const FADE_SECONDS: f32 = 0.2;
const LANDING_WIDTH: f32 = 160.0;

/// A figure is taken to be this share of its height wide.
const GIRTH: f32 = 0.6;

/// What the player covers of the window.
fn player_box(ui: &Ui, game: &Game, stage: &Stage) -> Option<Rect> {
    let top = ui.canvas.spot(stage.figure_top(HERO_FIGURE)?);
    let height = (ui.canvas.spot(stage.camera.world_to_screen(game.position())).y - top.y).max(0.0);
    Some(Rect::around(top + vec2(0.0, height / 2.0), GIRTH * height, height)).filter(|_| !game.is_in_the_air())
}

/// A glider, and the ground that they are about to land on.
fn flight_box(ui: &Ui, game: &Game, stage: &Stage) -> Option<Rect> {
    let top = ui.canvas.spot(stage.figure_top(HERO_FIGURE).filter(|_| game.is_gliding())?);
    let height = ui.canvas.spot(stage.camera.world_to_screen(game.position())).y - top.y + LANDING_WIDTH / 4.0;
    Some(Rect::around(top + vec2(0.0, height / 2.0), LANDING_WIDTH, height))
}

/// They keep out of what is `taken`, and off the player and their landing. Adds the room that they take to that.
pub fn show_bubbles(ui: &mut Ui, game: &Game, stage: &Stage, taken: &mut Vec<Rect>) {
    taken.extend(player_box(ui, game, stage).or_else(|| flight_box(ui, game, stage)));
    // The latest has its own place, so that a remark rises above its reply and the two read downwards.
    for (bubble, seconds) in game.bubbles().rev() {
        let Some(top) = stage.figure_top(bubble.figure).map(|top| ui.canvas.spot(top)) else { continue };
        let is_sign = bubble.is_a_feeling();
        let style = if is_sign { BODY.sized(21.0).coloured(RED_INK) } else { BODY.sized(15.5).coloured(INK) }.centred();
        let length = ui.canvas.width_of(&bubble.text, style) + 1.0;
        // Lines of like length leave no word by itself, and cover less.
        let width = (length / (length / WIDEST).ceil() + WORD).min(length).min(WIDEST);
        let height = ui.canvas.height_of(&bubble.text, width, style);
        let plate =
            Rect::around(UiPoint::new(top.x, top.y - 22.0 - height / 2.0), width.max(14.0) + 22.0, height + 10.0);
        let plate = nearest_room(plate, ui.canvas.whole().inset(6.0, 6.0), taken);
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

/// Where it is wanted, or else beside something that is in the way. Going down costs more, since the speaker is there.
fn nearest_room(wanted: Rect, window: Rect, taken: &[Rect]) -> Rect {
    const GAP: f32 = 4.0;
    let wanted = wanted.kept_within(window);
    let across = taken.iter().flat_map(|it| [it.x - wanted.width - GAP, it.right() + GAP]).chain([wanted.x]);
    let down = taken.iter().flat_map(|it| [it.y - wanted.height - GAP, it.bottom() + GAP]).chain([wanted.y]);
    let places = across.flat_map(|x| down.clone().map(move |y| Rect { x, y, ..wanted }.kept_within(window)));
    let cost = |it: &Rect| (it.x - wanted.x).abs() + (it.y - wanted.y).abs() + 2.0 * (it.y - wanted.y).max(0.0);
    let free = places.filter(|place| !taken.iter().any(|other| other.overlaps(*place)));
    free.min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or(wanted)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bubble_keeps_its_place_or_goes_just_clear_of_what_is_in_the_way() {
        let (window, corner) = (Rect::new(0.0, 0.0, 800.0, 600.0), Rect::new(620.0, 0.0, 180.0, 170.0));
        let place = |x, y| nearest_room(Rect::new(x, y, 200.0, 40.0), window, &[corner]);
        assert_eq!([place(100.0, 30.0), place(500.0, 30.0)].map(|it| (it.x, it.y)), [(100.0, 30.0), (416.0, 30.0)]);
        assert_eq!((place(590.0, 160.0).x, place(590.0, 160.0).y), (590.0, 174.0));
    }
}
