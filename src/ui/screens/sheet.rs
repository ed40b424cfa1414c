//! Paints the remembered part of a map in ink and watercolour.

use crate::game::Seen;
use crate::geometry::{PixelSize, PlaneBox, PlanePoint, Projection, WorldPoint, points_in};
use crate::scene::Texture;
use crate::ui::paint::theme::INK;
use crate::ui::play::Survey;
use euclid::{point2, size2, vec2};
use image::{Rgba, RgbaImage};

/// A larger sheet is painted at this width and stretched, which watercolour bears well.
const WIDEST: f32 = 1100.0;
/// A little remembered ground is not enlarged beyond this many cells across the sheet.
const FEWEST_CELLS: f64 = 16.0;
const PAPER: [f32; 3] = [244.0, 230.0, 194.0];

/// Red, green, blue, how much is seen, and how much can be walked on.
type Wash = [f32; 5];

pub struct Sheet {
    pub texture: Texture,
    projection: Projection,
    shown: PlaneBox,
}

impl Sheet {
    pub fn paint(survey: &Survey, projection: Projection, seen: &Seen, size: PixelSize) -> Self {
        let size = (size.to_f32() * (WIDEST / size.width as f32).min(1.0)).to_i32().max(size2(2, 2));
        let is_seen = |square| seen.contains(projection.world_to_cell(Survey::middle(square)));
        let washes = points_in(survey.squares).zip(&survey.samples).map(|(square, sample)| {
            let colour = [sample.colour.r, sample.colour.g, sample.colour.b].map(f32::from);
            let [r, g, b] = if sample.colour.a == 0 { PAPER } else { pigment(colour, sample.is_open) };
            [r, g, b, f32::from(is_seen(square) && (sample.colour.a > 0 || sample.is_open)), f32::from(sample.is_open)]
        });
        let mut field = Field { survey, washes: washes.collect() };
        let known = points_in(survey.squares).zip(&field.washes).filter(|(_, wash)| wash[3] > 0.0);
        let known = PlaneBox::from_points(known.map(|(square, _)| projection.world_to_plane(Survey::middle(square))));
        field.soften();

        let (tile, aspect) = (projection.tile_size(), f64::from(size.width) / f64::from(size.height));
        let known = known.inflate(tile.width * 2.0, tile.height * 3.0);
        let width = known.width().max(known.height() * aspect).max(FEWEST_CELLS * tile.width);
        let shown = PlaneBox::new(known.center(), known.center()).inflate(width / 2.0, width / aspect / 2.0);
        let pitch = width / f64::from(size.width);
        let ground = |x: u32, y: u32| projection.plane_to_world(shown.min + vec2(x, y).to_f64() * pitch);
        let image = RgbaImage::from_fn(size.width as u32, size.height as u32, |x, y| {
            field.pixel([ground(x, y), ground(x + 1, y), ground(x, y + 1)], noise(x as f32 * 0.6, y as f32 * 0.6))
        });
        Self { texture: Texture::from_image(image), projection, shown }
    }

    /// Where a point lies on the sheet, from 0 to 1 each way.
    pub fn share(&self, point: WorldPoint) -> [f32; 2] {
        let offset: PlanePoint = self.projection.world_to_plane(point) - self.shown.min.to_vector();
        [(offset.x / self.shown.width()) as f32, (offset.y / self.shown.height()) as f32]
    }
}

/// Thins a colour with the paper's. Ground that can be walked on is left palest.
fn pigment(colour: [f32; 3], is_open: bool) -> [f32; 3] {
    let (brightest, strength) = (colour.into_iter().fold(1.0, f32::max), if is_open { 0.42 } else { 0.72 });
    // Dark places would otherwise all come out as the same mud.
    let lift = (170.0 / brightest).clamp(1.0, if is_open { 3.0 } else { 1.5 });
    std::array::from_fn(|channel| PAPER[channel] + (colour[channel] * lift - PAPER[channel]) * strength)
}

struct Field<'a> {
    survey: &'a Survey,
    washes: Vec<Wash>,
}

impl Field<'_> {
    fn get(&self, x: i32, y: i32) -> Wash {
        let size = self.survey.squares.size();
        let is_inside = (0..size.width).contains(&x) && (0..size.height).contains(&y);
        if is_inside { self.washes[(y * size.width + x) as usize] } else { [PAPER[0], PAPER[1], PAPER[2], 0.0, 0.0] }
    }

    /// Rounds off the steps of the grid: much for the edge of memory, a little for the outlines.
    fn soften(&mut self) {
        let squares = self.survey.squares.translate(-self.survey.squares.min.to_vector());
        for (step, spread) in [((1, 0), 0.12), ((0, 1), 0.12), ((1, 0), 0.0), ((0, 1), 0.0)] {
            let softened = points_in(squares).map(|at| {
                let [before, own, after] = [-1, 0, 1].map(|side| self.get(at.x + side * step.0, at.y + side * step.1));
                let weights = [spread, spread, spread, 0.3, spread];
                std::array::from_fn(|part| own[part] + (before[part] + after[part] - 2.0 * own[part]) * weights[part])
            });
            self.washes = softened.collect();
        }
    }

    fn at(&self, point: WorldPoint) -> Wash {
        let point = (point - self.survey.squares.min.to_f64().to_vector() - vec2(0.5, 0.5)).to_f32();
        let corner = point.floor();
        let (x, y, across) = (corner.x as i32, corner.y as i32, point - corner);
        let mix = |a: Wash, b: Wash, share: f32| std::array::from_fn(|part| a[part] + (b[part] - a[part]) * share);
        let [top, bottom] = [y, y + 1].map(|y| mix(self.get(x, y), self.get(x + 1, y), across.x));
        mix(top, bottom, across.y)
    }

    /// Takes the ground under a pixel, under its right neighbour and under the one below.
    fn pixel(&self, [here, right, below]: [WorldPoint; 3], grain: f32) -> Rgba<u8> {
        if self.at(here)[3] < 0.05 {
            return Rgba([0; 4]);
        }
        let (x, y) = here.to_f32().to_tuple();
        let waver = point2(noise(x * 0.9, y * 0.9), noise(y * 0.9 + 31.0, x * 0.9)).to_f64().to_vector() * 0.22;
        let [r, g, b, seen, open] = self.at(here + waver);
        let slope = (self.at(right + waver)[4] - open).hypot(self.at(below + waver)[4] - open).max(1e-4);
        let ink = (1.25 - (open - 0.5).abs() / slope).clamp(0.0, 1.0) * 0.7;
        let blot = noise(x * 0.35, y * 0.35);
        let wet = ((seen - 0.42 + blot * 0.12 + grain * 0.04) / 0.2).clamp(0.0, 1.0);
        // Pigment gathers where a wash dries: at its rim, and along the shores inside it.
        let shade = 1.0 + grain * 0.025 + blot * 0.035
            - (1.0 - wet) * 0.12
            - open.min(0.5) * (1.0 - open * 2.0).max(-0.0) * 0.5;
        let inked = |wash: f32, dark: u8| (wash * shade + (f32::from(dark) - wash * shade) * ink) as u8;
        Rgba([inked(r, INK.r), inked(g, INK.g), inked(b, INK.b), (wet * 255.0) as u8])
    }
}

/// Smooth, and between -1 and 1.
fn noise(x: f32, y: f32) -> f32 {
    let lattice = |x: f32, y: f32| {
        let mixed = (x as i32).wrapping_mul(0x2c1b_3c6d) ^ (y as i32).wrapping_mul(0x297a_2d39);
        (mixed ^ (mixed >> 15)).wrapping_mul(0x5bd1_e995) as f32 / i32::MAX as f32
    };
    let (left, top) = (x.floor(), y.floor());
    let mix = |a: f32, b: f32, share: f32| a + (b - a) * crate::ui::widgets::smooth(share);
    let [above, under] = [top, top + 1.0].map(|y| mix(lattice(left, y), lattice(left + 1.0, y), x - left));
    mix(above, under, y - top)
}
