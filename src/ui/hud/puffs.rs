//! The lantern's puffs, as a row of stars.

use crate::play::{Game, HERO_FIGURE};
use crate::scene::Stage;
use crate::ui::paint::theme::{GOLD, MUTED, PLATE};
use crate::ui::paint::{Rect, UiPoint};
use crate::ui::widgets::Ui;

pub const STAR: f32 = 18.0;
const SPENT: f32 = 0.5;

/// The first of `count` are bright. The one after those has grown by a share.
pub fn show_stars(ui: &mut Ui, mut row: Rect, count: u8, (bright, share): (u8, f32)) {
    for index in 0..count {
        let place = row.cut_left(STAR);
        ui.canvas.star(place.middle(STAR, STAR), if index < bright { GOLD } else { MUTED.faded(SPENT) });
        if index == bright && share > 0.0 {
            ui.meter(place.middle(STAR - 4.0, 3.0).moved(0.0, STAR / 2.0 + 2.0), share, GOLD);
        }
    }
}

/// Those that are left, over a player who has used one in this flight or is gliding.
pub fn show_over_player(ui: &mut Ui, game: &Game, stage: &Stage, opacity: &mut f32) {
    let (all, left) = (game.puffs(), game.puffs_left());
    ui.ease(opacity, f32::from(all > 0 && (game.is_gliding() || left < all)), 0.2);
    let Some(top) = stage.figure_top(HERO_FIGURE).filter(|_| *opacity > 0.0 && all > 0) else { return };
    let top = ui.canvas.spot(top);
    let row = Rect::around(UiPoint::new(top.x, top.y - STAR), f32::from(all) * STAR, STAR);
    ui.faded(*opacity, |ui| {
        ui.canvas.rounded(row.inset(-4.0, -2.0), STAR / 2.0 + 2.0, PLATE.faded(0.7));
        show_stars(ui, row, all, (left, 0.0));
    });
}
