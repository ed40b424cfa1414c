//! The small map in the corner. It holds a fixed patch of ground around the player, so it costs the same on any map.

use super::{Squares, Survey};
use crate::colour::Colour;
use crate::game::{Game, Mark, MarkKind};
use crate::geometry::{PixelBox, ScreenPoint, WorldPoint, points_in};
use crate::scene::{Blend, Quad, Sampling, Stage, Texture};
use crate::ui::paint::Area;
use crate::ui::paint::theme::{BRASS, CREAM, GOLD, NIGHT, SLATE};
use crate::ui::widgets::Ui;
use euclid::{point2, size2, vec2};

const SIDE: i32 = 64;
/// The patch moves in steps of this many squares.
const STEP: i32 = 8;
/// Texels to a square's side. With only one, smooth scaling would blur the squares away.
const DETAIL: usize = 3;
const UNSEEN: Colour = Colour::hex(0x182036);

pub struct Minimap {
    texture: Texture,
    survey: Survey,
    pixels: Vec<u8>,
    /// The revisions of the ground and of what has been seen that the texture shows.
    surveyed: Option<u64>,
    painted: Option<u32>,
}

impl Default for Minimap {
    fn default() -> Self {
        let texture = Texture::new(size2(SIDE, SIDE) * DETAIL as i32);
        Self { texture, survey: Survey::default(), pixels: Vec::new(), surveyed: None, painted: None }
    }
}

impl Minimap {
    pub fn notice_change(&mut self) {
        self.surveyed = None;
    }

    fn refresh(&mut self, game: &Game, stage: &Stage) {
        let centre = (game.position() / f64::from(STEP)).round().to_i32() * STEP;
        let squares = Squares::new(centre, centre).inflate(SIDE / 2, SIDE / 2);
        if self.surveyed.replace(game.ground().revision()) != self.surveyed || squares != self.survey.squares {
            self.survey.take(squares, game.map(), game.ground(), |tile| stage.tile_colour(tile));
            self.painted = None;
        }
        let Some(seen) = game.seen(&game.level().id) else { return };
        if self.painted.replace(seen.revision()) == self.painted {
            return;
        }
        self.pixels.clear();
        for (square, sample) in points_in(squares).zip(&self.survey.samples) {
            let is_seen = seen.contains(game.map().projection.world_to_cell(Survey::middle(square)));
            let colour = match (is_seen, sample.colour.a > 0, sample.is_open) {
                (false, ..) | (true, false, false) => UNSEEN,
                (true, false, true) => SLATE,
                (true, true, true) => lightened(sample.colour),
                (true, true, false) => sample.colour.tinted(Colour::hex(0xa0a4b8)),
            };
            self.pixels.extend_from_slice([colour.premultiplied(); DETAIL].as_flattened());
            if square.x + 1 == squares.max.x {
                let row = self.pixels.len() - SIDE as usize * DETAIL * 4..self.pixels.len();
                (1..DETAIL).for_each(|_| self.pixels.extend_from_within(row.clone()));
            }
        }
        self.texture.write(PixelBox::from_size(self.texture.size()), &self.pixels);
    }

    pub fn show(&mut self, ui: &mut Ui, game: &Game, stage: &Stage, area: Area) {
        self.refresh(game, stage);
        let (projection, inside) = (&game.map().projection, area.inset(3.0, 3.0));
        let tile = projection.tile_size();
        let cell = if projection.is_diamond() { 9.5 } else { 5.0 };
        let units = (cell / tile.width).max(cell / 2.0 / tile.height);
        let place = |point: WorldPoint| {
            let offset = projection.world_to_plane(point) - projection.world_to_plane(game.position());
            inside.centre() + (offset * units).to_f32().cast_unit()
        };
        let Squares { min, max } = self.survey.squares;
        let corners: [ScreenPoint; 3] =
            [min, point2(max.x, min.y), point2(min.x, max.y)].map(|corner| ui.canvas.point(place(corner.to_f64())));
        let window = ui.canvas.pixels(inside).to_i32();
        ui.canvas.frame.clip(window);
        ui.canvas.frame.clear(window, UNSEEN);
        let quad = Quad { corners, source: self.texture.whole(), tint: [255; 4] };
        ui.canvas.frame.quad(&self.texture, Blend::Opaque, Sampling::Linear, quad);
        ui.canvas.frame.unclip();

        for mark in game.marks_here().filter(|mark| inside.inset(5.0, 5.0).contains(place(mark.position))) {
            let icon = Area::around(place(mark.position), 18.0, 18.0);
            ui.mark(mark, icon);
        }
        let angle = game.facing().angle() as f32;
        let ahead = inside.centre() + vec2(angle.cos(), angle.sin() * 0.75) * 7.5;
        for (centre, side, colour) in
            [(ahead, 6.0, NIGHT), (inside.centre(), 11.0, NIGHT), (ahead, 3.5, CREAM), (inside.centre(), 7.5, CREAM)]
        {
            ui.canvas.rounded(Area::around(centre, side, side), side, colour);
        }
        ui.canvas.ring(area, 11.0, 5.0, NIGHT);
        ui.canvas.ring(area.inset(1.0, 1.0), 10.0, 1.6, if ui.hovers(area) { GOLD } else { BRASS });
    }
}

impl Ui {
    /// The sign for a mark on a map. Lit and dark lamps differ in shape as well as in colour.
    pub fn mark(&mut self, mark: &Mark, area: Area) {
        let dot = |share: f32| area.middle(area.width * share, area.height * share);
        let icon = match mark.kind {
            MarkKind::Lamp if area.width > 20.0 => {
                if !mark.lit {
                    self.canvas.icon("lamp", area, SLATE);
                    return;
                }
                self.canvas.rounded(area, area.width, GOLD);
                self.canvas.ring(area, area.width, 1.2, BRASS);
                "lamp"
            }
            // The icon is too fine for the minimap.
            MarkKind::Lamp => {
                self.canvas.rounded(dot(0.52), area.width, NIGHT);
                if mark.lit {
                    self.canvas.glow(dot(1.3), area.width, GOLD.faded(0.6));
                    self.canvas.rounded(dot(0.38), area.width, GOLD);
                } else {
                    self.canvas.ring(dot(0.42), area.width, 1.2, CREAM);
                }
                return;
            }
            MarkKind::Beacon => "beacon",
            MarkKind::Exit => "exit",
            MarkKind::News => "quest",
            MarkKind::Lantern => "lantern",
        };
        if mark.kind == MarkKind::Beacon && mark.lit {
            self.canvas.glow(dot(1.8), area.width, GOLD.faded(0.8));
        }
        self.canvas.icon(icon, area, Colour::WHITE);
    }
}

fn lightened(colour: Colour) -> Colour {
    let lift = |channel: u8| 40 + (u16::from(channel) * 215 / 255) as u8;
    Colour { r: lift(colour.r), g: lift(colour.g), b: lift(colour.b), a: 255 }
}
