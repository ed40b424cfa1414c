//! The signs on the map and the minimap. Each differs from the others in shape, and not by colour alone.

use super::Ui;
use crate::colour::Colour;
use crate::ui::paint::theme::{BODY, CREAM, GOLD, INK, NIGHT, PAPER, SLATE};
use crate::ui::paint::{Rect, UiPoint};
use crate::world::MarkKind;

const PIN: Colour = Colour::hex(0xdb3a26);
const MOONLIGHT: Colour = Colour::hex(0xcfd8ff);
const PLAYER: Colour = Colour::hex(0x2f6fd6);
/// Below this size the icon of a lamp is too fine to make out.
const SMALLEST_LAMP_ICON: f32 = 20.0;

impl Ui {
    /// Gives the room that the sign takes. A pin stands above its spot, and the others lie on it.
    pub fn mark(&mut self, kind: MarkKind, spot: UiPoint, size: f32) -> Rect {
        let area = Rect::around(spot, size, size);
        let disc = |share: f32| area.inset(size * (1.0 - share) / 2.0, size * (1.0 - share) / 2.0);
        match kind {
            MarkKind::Goal | MarkKind::Quest => return self.pin(kind, spot, size),
            MarkKind::Lamp { lit } if size < SMALLEST_LAMP_ICON => {
                self.canvas.rounded(disc(0.62), size, NIGHT);
                match lit {
                    true => self.canvas.rounded(disc(0.46), size, GOLD),
                    false => self.canvas.ring(disc(0.5), size, 1.2, CREAM),
                }
            }
            MarkKind::Lamp { lit } => self.light("lamp", area, lit),
            MarkKind::Beacon { lit } => self.light(if lit { "beacon" } else { "dark_beacon" }, disc(1.25), lit),
            MarkKind::Ring => {
                self.canvas.ring(disc(0.86), size, size * 0.3, NIGHT);
                self.canvas.ring(disc(0.72), size, size * 0.15, MOONLIGHT);
            }
            MarkKind::News => {
                self.canvas.rounded(disc(0.85), size, INK);
                self.canvas.rounded(disc(0.72), size, PAPER);
                self.canvas.label("!", area, BODY.sized(size * 0.62).coloured(INK).centred());
            }
            MarkKind::Exit => drop(self.canvas.icon("exit", disc(0.9), Colour::WHITE)),
            MarkKind::Door => {
                let door = Rect::around(spot, size * 0.46, size * 0.62);
                self.canvas.rounded(door.inset(-1.5, -1.5), size / 5.0, PAPER);
                self.canvas.rounded(door, size / 6.0, INK);
                self.canvas.rounded(door.middle(size / 8.0, size / 8.0).moved(size / 10.0, 0.0), size, GOLD);
            }
            MarkKind::Lantern => {
                self.canvas.rounded(area, size, NIGHT);
                self.canvas.icon("lantern", disc(0.9), Colour::WHITE);
            }
        }
        area
    }

    /// A lit one is in its own colours on a medal, and a dark one is a shadow on a square.
    fn light(&mut self, icon: &str, area: Rect, lit: bool) {
        let radius = if lit { area.width } else { area.width / 5.0 };
        self.canvas.rounded(area, radius, INK);
        self.canvas.rounded(area.inset(1.2, 1.2), radius - 1.2, if lit { GOLD } else { PAPER });
        self.canvas.icon(icon, area.inset(2.0, 2.0), if lit { Colour::WHITE } else { SLATE });
    }

    fn pin(&mut self, kind: MarkKind, spot: UiPoint, size: f32) -> Rect {
        let head = Rect::around(spot, size * 0.9, size * 0.9).moved(0.0, -size * 0.85);
        let needle = Rect::around(spot, size * 0.13, size * 0.6).moved(0.0, -size * 0.3);
        self.canvas.rounded(needle.inset(-1.0, -1.0), size, PAPER);
        self.canvas.rounded(head.inset(-1.5, -1.5), size, PAPER);
        self.canvas.rounded(needle, size, INK);
        if kind == MarkKind::Goal {
            self.canvas.rounded(head, size, INK);
            self.canvas.rounded(head.inset(1.2, 1.2), size, PIN);
            self.canvas.rounded(head.middle(size * 0.3, size * 0.3), size, PAPER);
        } else {
            self.canvas.icon("quest", head, Colour::WHITE);
        }
        Rect { height: spot.y - head.y, ..head }
    }

    /// The player, as a dot with a smaller one in the direction faced.
    pub fn player_mark(&mut self, spot: UiPoint, size: f32, angle: f32) -> Rect {
        let ahead = spot + euclid::vec2(angle.cos(), angle.sin() * 0.8) * size * 0.5;
        for (centre, share, colour) in [
            (ahead, 0.52, NIGHT),
            (spot, 0.95, NIGHT),
            (ahead, 0.36, Colour::WHITE),
            (spot, 0.8, Colour::WHITE),
            (spot, 0.54, PLAYER),
        ] {
            self.canvas.rounded(Rect::around(centre, size * share, size * share), size, colour);
        }
        Rect::around(spot, size, size)
    }
}
