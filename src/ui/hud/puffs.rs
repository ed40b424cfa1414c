//! The lantern's puffs, as a row of pips.

use crate::play::{Game, HERO_FIGURE};
use crate::scene::Stage;
use crate::ui::paint::theme::{GOLD, MUTED, PLATE};
use crate::ui::paint::{Rect, UiPoint};
use crate::ui::widgets::Ui;

/// The room that each takes, and its own width.
pub const PIP: f32 = 18.0;
const DISC: f32 = 13.0;

/// The first of `count` are full. The one after those is filled by a share.
pub fn show_pips(ui: &mut Ui, mut row: Rect, count: u8, (full, share): (u8, f32)) {
    for index in 0..count {
        let place = row.cut_left(PIP);
        let filled = DISC * if index == full { share } else { f32::from(index < full) };
        let colour = if index < full { GOLD } else { MUTED.faded(0.6) };
        ui.canvas.ring(place.middle(DISC, DISC), DISC / 2.0, 1.2, colour);
        if filled >= 1.0 {
            ui.canvas.rounded(place.middle(filled, filled), filled / 2.0, colour);
        }
    }
}

/// Those that are left, over a player who has used one in this flight or is gliding.
pub fn show_over_player(ui: &mut Ui, game: &Game, stage: &Stage, opacity: &mut f32) {
    let (all, left) = (game.puffs(), game.puffs_left());
    ui.ease(opacity, f32::from(all > 0 && (game.is_gliding() || left < all)), 0.2);
    let Some(top) = stage.figure_top(HERO_FIGURE).filter(|_| *opacity > 0.0 && all > 0) else { return };
    let top = ui.canvas.spot(top);
    let row = Rect::around(UiPoint::new(top.x, top.y - PIP), f32::from(all) * PIP, PIP);
    ui.faded(*opacity, |ui| {
        ui.canvas.rounded(row.inset(-4.0, -2.0), PIP / 2.0 + 2.0, PLATE.faded(0.7));
        show_pips(ui, row, all, (left, 0.0));
    });
}
