//! The small map in the corner. It holds a fixed patch of ground around the player, so it costs the same on any map.

use super::{Squares, Survey};
use crate::colour::Colour;
use crate::game::{Game, MarkKind};
use crate::geometry::{PixelBox, ScreenPoint, WorldPoint, points_in};
use crate::scene::{Blend, Quad, Sampling, Stage, Texture};
use crate::ui::paint::Area;
use crate::ui::paint::theme::{BRASS, NIGHT, SLATE};
use crate::ui::widgets::Ui;
use euclid::{point2, size2};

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
        let seen = game.seen(game.level());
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

        ui.canvas.ring(area, 11.0, 5.0, NIGHT);
        ui.canvas.ring(area.inset(1.0, 1.0), 10.0, 1.6, BRASS);
        // The goal stays at the edge when it is beyond it, to show the way.
        let (centre, room) = (inside.centre(), inside.inset(7.0, 7.0));
        for mark in game.marks_here() {
            let way = place(mark.position) - centre;
            let beyond = (way.x.abs() / room.width).max(way.y.abs() / room.height) * 2.0;
            if beyond <= 1.0 || mark.kind == MarkKind::Goal {
                ui.mark(mark.kind, centre + way / beyond.max(1.0), 16.0);
            }
        }
        ui.player_mark(centre, 13.0, game.facing().angle() as f32);
    }
}

fn lightened(colour: Colour) -> Colour {
    let lift = |channel: u8| 40 + (u16::from(channel) * 215 / 255) as u8;
    Colour { r: lift(colour.r), g: lift(colour.g), b: lift(colour.b), a: 255 }
}
