//! The small map in the corner. It holds a fixed patch of ground around the player, so it costs the same on any map.
//!
//! It shows one thing: where there is room to walk. That is pale, and the rest is a dark shade of its ground.

use crate::colour::Colour;
use crate::geometry::in_plan;
use crate::geometry::{PixelBox, ScreenPoint, WorldPoint, points_in};
use crate::play::{Game, Mark};
use crate::scene::{Blend, Quad, Sampling, Stage, Texture};
use crate::ui::ground_samples::{CLIFF, GroundSamples, GroundSquares};
use crate::ui::paint::Rect;
use crate::ui::paint::theme::{BRASS, NIGHT, SLATE};
use crate::ui::widgets::Ui;
use crate::world::MarkKind;
use euclid::{point2, size2, vec2};

const SIDE: i32 = 56;
/// The patch moves in steps of this many squares.
const STEP: i32 = 8;
/// Texels to a square's side, in which the steps of the grid are rounded off.
const DETAIL: i32 = 7;
const TEXELS: i32 = (SIDE - 1) * DETAIL;
/// A goal this many cells away is pinned unasked: it gives a bearing, and no puzzle away.
const FAR: f64 = 28.0;
const UNSEEN: Colour = Colour::hex(0x182036);
const OPEN: Colour = Colour::hex(0xe9d9ae);
/// The brightest channel of ground that is blocked.
const BLOCKED_LEVEL: f32 = 122.0;

pub struct Minimap {
    texture: Texture,
    samples: GroundSamples,
    /// For each square: its colour if it is blocked, whether it is open, and whether it is a cliff's edge.
    shades: Vec<[f32; 5]>,
    /// The whole patch, seen or not.
    ground: Vec<[u8; 4]>,
    /// For each square, whether it has been seen.
    seen: Vec<[f32; 1]>,
    pixels: Vec<[u8; 4]>,
    /// The revisions of the ground and of what has been seen that the texture shows.
    surveyed: Option<u64>,
    painted: Option<u32>,
    /// The player has asked the way since the goal last changed.
    pub shows_pins: bool,
    unseen: Colour,
}

impl Default for Minimap {
    fn default() -> Self {
        Self {
            texture: Texture::new(size2(TEXELS, TEXELS)),
            samples: GroundSamples::default(),
            shades: Vec::new(),
            ground: vec![[0; 4]; (TEXELS * TEXELS) as usize],
            seen: Vec::new(),
            pixels: Vec::new(),
            surveyed: None,
            painted: None,
            shows_pins: false,
            unseen: UNSEEN,
        }
    }
}

impl Minimap {
    pub fn notice_change(&mut self) {
        self.surveyed = None;
    }

    fn refresh(&mut self, game: &Game, stage: &Stage) {
        let centre = (in_plan(game.position()) / f64::from(STEP)).round().to_i32() * STEP;
        let squares = GroundSquares::new(centre, centre).inflate(SIDE / 2, SIDE / 2);
        if self.surveyed.replace(game.ground().revision()) != self.surveyed || squares != self.samples.squares {
            self.samples.take(squares, game.map(), game.ground(), |tile| stage.tile_colour(tile));
            self.paint_ground();
            self.painted = None;
        }
        let seen = game.seen(game.level());
        if self.painted.replace(seen.revision()) == self.painted {
            return;
        }
        let is_seen = |square| seen.contains(game.map().projection.world_to_cell(GroundSamples::middle(square)));
        self.seen.clear();
        self.seen.extend(points_in(squares).map(|square| [f32::from(is_seen(square))]));
        self.pixels.clone_from(&self.ground);
        enlarge(&self.seen, |texels, [seen]| {
            for pixel in self.pixels[texels].iter_mut().take_while(|_| seen < 1.0) {
                *pixel = blend(self.unseen, [pixel[0], pixel[1], pixel[2]].map(f32::from), seen);
            }
        });
        self.texture.write(PixelBox::from_size(self.texture.size()), self.pixels.as_flattened());
    }

    fn paint_ground(&mut self) {
        self.shades.clear();
        self.shades.extend(self.samples.samples.iter().map(|sample| {
            let Colour { r, g, b, a } = if sample.ground.a > 0 { sample.ground } else { self.unseen };
            let level = if sample.ground.a > 0 { BLOCKED_LEVEL / f32::from(r.max(g).max(b).max(a / 4)) } else { 1.0 };
            [f32::from(r) * level, f32::from(g) * level, f32::from(b) * level, f32::from(sample.is_open), sample.cliff]
        }));
        enlarge(&self.shades, |texels, [r, g, b, open, cliff]| {
            let [red, green, blue, a] = blend(OPEN, [CLIFF.r, CLIFF.g, CLIFF.b].map(f32::from), cliff);
            let blocked = (0.5 + (0.5 - open) * DETAIL as f32).clamp(0.0, 1.0);
            self.ground[texels].fill(blend(Colour { r: red, g: green, b: blue, a }, [r, g, b], blocked));
        });
    }

    pub fn show(&mut self, ui: &mut Ui, game: &Game, stage: &Stage, area: Rect) {
        self.unseen = Some(ui.canvas.colour(SLATE)).filter(|own| *own != SLATE).unwrap_or(UNSEEN);
        self.refresh(game, stage);
        let (projection, inside) = (&game.map().projection, area.inset(3.0, 3.0));
        let tile = projection.tile_size();
        let cell = if projection.is_diamond() { 10.5 } else { 5.0 };
        let units = (cell / tile.width).max(cell / 2.0 / tile.height);
        let place = |point: WorldPoint| {
            let offset = projection.world_to_plane(point) - projection.world_to_plane(game.position());
            inside.centre() + (offset * units).to_f32().cast_unit()
        };
        let (min, max) = (
            GroundSamples::middle(self.samples.squares.min),
            GroundSamples::middle(self.samples.squares.max - vec2(1, 1)),
        );
        let corners: [ScreenPoint; 3] =
            [min, point2(max.x, min.y), point2(min.x, max.y)].map(|corner| ui.canvas.point(place(corner)));
        let opacity = ui.canvas.opacity;
        let quad = Quad { corners, source: self.texture.whole(), tint: Colour::WHITE.faded(opacity).premultiplied() };
        let window = ui.canvas.pixels(inside).to_i32();
        ui.canvas.frame.clip(window);
        ui.canvas.frame.quad(
            &self.texture,
            if opacity < 1.0 { Blend::Over } else { Blend::Opaque },
            Sampling::Linear,
            quad,
        );
        ui.canvas.frame.unclip();
        ui.canvas.ring(area, 11.0, 5.0, NIGHT);
        ui.canvas.ring(area.inset(1.0, 1.0), 10.0, 1.6, BRASS);

        let (centre, room) = (inside.centre(), inside.inset(7.0, 7.0));
        let is_far_goal = |mark: &Mark| {
            mark.kind == MarkKind::Goal && in_plan(mark.position).distance_to(in_plan(game.position())) > FAR
        };
        for mark in game.marks_here().filter(|mark| self.shows_pins || !mark.kind.is_pin() || is_far_goal(mark)) {
            let way = place(mark.position) - centre;
            let beyond = (way.x.abs() / room.width).max(way.y.abs() / room.height) * 2.0;
            // These stay at the edge when they are beyond it, to show the way.
            if beyond <= 1.0 || matches!(mark.kind, MarkKind::Goal | MarkKind::Lantern) {
                let spot = centre + way / beyond.max(1.0);
                let headroom = if mark.kind.is_pin() { 15.0 } else { 0.0 };
                ui.mark(mark.kind, point2(spot.x, spot.y.max(room.y + headroom)), 16.0);
            }
        }
        ui.player_mark(centre, 13.0, game.facing().angle() as f32);
    }
}

/// Visits each run of like texels, with the values of the four squares around it, blended.
fn enlarge<const N: usize>(squares: &[[f32; N]], mut visit: impl FnMut(std::ops::Range<usize>, [f32; N])) {
    let mix = |from: [f32; N], to: [f32; N], step: i32| -> [f32; N] {
        std::array::from_fn(|part| from[part] + (to[part] - from[part]) * ((step as f32 + 0.5) / DETAIL as f32))
    };
    for y in 0..TEXELS {
        let column = |x: i32| {
            let above = (y / DETAIL * SIDE + x) as usize;
            mix(squares[above], squares[above + SIDE as usize], y % DETAIL)
        };
        for x in 0..SIDE - 1 {
            let (left, right, first) = (column(x), column(x + 1), (y * TEXELS + x * DETAIL) as usize);
            if left == right {
                visit(first..first + DETAIL as usize, left);
            } else {
                (0..DETAIL).zip(first..).for_each(|(step, texel)| visit(texel..texel + 1, mix(left, right, step)));
            }
        }
    }
}

#[inline]
fn blend(from: Colour, [r, g, b]: [f32; 3], share: f32) -> [u8; 4] {
    let mix = |from: u8, to: f32| (f32::from(from) + (to - f32::from(from)) * share) as u8;
    [mix(from.r, r), mix(from.g, g), mix(from.b, b), 255]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::ground_samples::GroundSample;

    #[test]
    fn a_wood_of_many_colours_has_one_shade_and_the_path_through_it_another() {
        let mut minimap = Minimap::default();
        let sample = |square: i32| GroundSample {
            colour: Colour::hex(0x12345 * square as u32 % 0xffffff),
            ground: Colour::hex(0xf48040),
            is_open: square % SIDE < 3,
            cliff: 0.0,
        };
        minimap.samples.samples = (0..SIDE * SIDE).map(sample).collect();
        minimap.paint_ground();
        for row in minimap.ground.chunks(TEXELS as usize) {
            assert!(row[..2 * DETAIL as usize].iter().all(|texel| *texel == OPEN.premultiplied()));
            let edge = row.iter().filter(|texel| ![OPEN.premultiplied(), [122, 64, 32, 255]].contains(texel));
            assert!(edge.count() <= 1, "the edge is sharp");
            assert!(row[3 * DETAIL as usize..].iter().all(|texel| *texel == [122, 64, 32, 255]));
        }
    }
}
