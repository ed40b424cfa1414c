//! Paints the remembered part of a map in ink and watercolour.

use crate::colour::Colour;
use crate::files::FileError;
use crate::geometry::{Cell, CellBox, PixelSize, PlaneBox, PlanePoint, Projection, WorldPoint, WorldSpace, points_in};
use crate::map::generate::Noise;
use crate::play::{Game, Seen};
use crate::scene::{BackgroundTexture, Miniature};
use crate::ui::ground_samples::{GroundSample, GroundSamples, GroundSquares};
use crate::ui::paint::Rect;
use crate::ui::paint::theme::INK;
use crate::ui::widgets::Ui;
use crate::world::Level;
use euclid::{Vector2D, size2, vec2};
use image::{Rgba, RgbaImage};
use std::rc::Rc;
use std::sync::LazyLock;

/// A larger sheet is painted at this width and stretched, which watercolour bears well.
const WIDEST: f32 = 1100.0;
/// A little remembered ground is not enlarged beyond this many cells across the sheet.
const FEWEST_CELLS: f64 = 16.0;
/// In pixels for a cell: a sheet with this many has room for every mark, and art that is drawn with fewer is only speckle.
const CLOSE_CELL: f64 = 8.0;
const SMALLEST_DRAWN_CELL: f64 = 1.25;
const PAPER: [f32; 3] = [244.0, 230.0, 194.0];

/// Red, green, blue, how much is seen, and how much can be walked on.
type PaintSample = [f32; 5];
/// In squares, from the middle of the first that was sampled.
type SampleOffset = Vector2D<f32, WorldSpace>;

/// The part of a map's plane that a sheet shows, and the pixels that it is painted in.
#[derive(Clone, Copy)]
pub struct SheetFrame {
    projection: Projection,
    pub shown: PlaneBox,
    pub size: PixelSize,
}

impl SheetFrame {
    pub fn around(points: impl Iterator<Item = WorldPoint>, projection: Projection, size: PixelSize) -> Self {
        let size = (size.to_f32() * (WIDEST / size.width as f32).min(1.0)).to_i32().max(size2(2, 2));
        let known = PlaneBox::from_points(points.map(|point| projection.world_to_plane(point)));
        let (tile, aspect) = (projection.tile_size(), f64::from(size.width) / f64::from(size.height));
        let known = known.inflate(tile.width * 2.0, tile.height * 3.0);
        // A pin stands above its place.
        let known = PlaneBox::new(known.min - vec2(0.0, known.height() * 0.06), known.max);
        let width = known.width().max(known.height() * aspect).max(FEWEST_CELLS * tile.width);
        let shown = PlaneBox::new(known.center(), known.center()).inflate(width / 2.0, width / aspect / 2.0);
        Self { projection, shown, size }
    }

    /// The plane's pixels in one of the sheet's.
    fn pitch(&self) -> f64 {
        self.shown.width() / f64::from(self.size.width)
    }

    pub fn is_close(&self) -> bool {
        self.projection.tile_size().width / self.pitch() >= CLOSE_CELL
    }

    pub fn has_room_for_scenery(&self) -> bool {
        self.projection.tile_size().width / self.pitch() >= SMALLEST_DRAWN_CELL
    }

    /// Where a point lies on the sheet, from 0 to 1 each way.
    pub fn share(&self, point: WorldPoint) -> [f32; 2] {
        let offset: PlanePoint = self.projection.world_to_plane(point) - self.shown.min.to_vector();
        [(offset.x / self.shown.width()) as f32, (offset.y / self.shown.height()) as f32]
    }
}

pub struct Parchment {
    wash: BackgroundTexture,
    /// Lies over the wash.
    scenery: Option<(Rc<Level>, Miniature)>,
    pub frame: SheetFrame,
}

impl Parchment {
    /// With `scenery`, what stands on the ground is left out of the wash, to be drawn over it.
    pub fn paint(
        samples: &GroundSamples,
        frame: SheetFrame,
        seen: &Seen,
        scenery: Option<(Rc<Level>, Miniature)>,
    ) -> Self {
        let with_scenery = scenery.is_some();
        let (SheetFrame { projection, shown, size }, pitch) = (frame, frame.pitch());
        let is_seen = |square| seen.contains(projection.world_to_cell(GroundSamples::middle(square)));
        let is_known = |square, sample: &GroundSample| is_seen(square) && (sample.colour.a > 0 || sample.is_open);
        let washes = points_in(samples.squares).zip(&samples.samples).map(|(square, sample)| {
            let Colour { r, g, b, a } = if with_scenery && sample.ground.a > 0 { sample.ground } else { sample.colour };
            let [r, g, b] = if a == 0 { PAPER } else { pigment([r, g, b].map(f32::from), sample.is_open) };
            [r, g, b, f32::from(is_known(square, sample)), f32::from(sample.is_open)]
        });
        let mut field = PaintField {
            squares: samples.squares,
            washes: washes.collect(),
            ink: if frame.is_close() { 0.7 } else { 0.3 },
        };
        let corner = samples.squares.min.to_f64() + vec2(0.5, 0.5);
        let ground = |x: f64, y: f64| (projection.plane_to_world(shown.min + vec2(x, y) * pitch) - corner).to_f32();
        let (origin, steps) = (ground(0.0, 0.0), [ground(1.0, 0.0), ground(0.0, 1.0)].map(|to| to - ground(0.0, 0.0)));
        let wash = BackgroundTexture::start(move || {
            field.soften();
            Some(RgbaImage::from_fn(size.width as u32, size.height as u32, |x, y| {
                let flaw = PaperNoise::at(x, y);
                let here = origin + steps[0] * (x as f32 + flaw.waver[0]) + steps[1] * (y as f32 + flaw.waver[1]);
                field.pixel(here, steps, flaw)
            }))
        });
        Self { wash, scenery, frame }
    }

    /// The wash does not wait for the scenery, whose pictures may take a while.
    pub fn show(&mut self, ui: &mut Ui, game: &Game, area: Rect) -> Result<(), FileError> {
        let Some(wash) = self.wash.get(!ui.canvas.images.in_background) else {
            ui.is_moving = true;
            return Ok(());
        };
        ui.canvas.picture(wash, area);
        let Some((level, scenery)) = &mut self.scenery else { return Ok(()) };
        if scenery.is_ready_to_draw() {
            let (seen, terrain) = (game.seen(level), (level.id != game.level().id).then(|| game.terrain_of(level)));
            let is_seen = |point| seen.contains(level.map.projection.world_to_cell(point));
            scenery.draw(&mut ui.canvas.frame, terrain.as_ref().map_or(game.map(), |it| &it.map), is_seen)?;
        }
        ui.is_moving |= !scenery.is_drawn();
        ui.canvas.picture(&scenery.picture, area);
        Ok(())
    }
}

/// Thins a colour with the paper's. Ground that can be walked on is left palest.
fn pigment(colour: [f32; 3], is_open: bool) -> [f32; 3] {
    let (brightest, strength) = (colour.into_iter().fold(1.0, f32::max), if is_open { 0.42 } else { 0.9 });
    // Dark places would otherwise all come out as the same mud.
    let lift = (170.0 / brightest).clamp(1.0, if is_open { 3.0 } else { 1.5 });
    std::array::from_fn(|channel| PAPER[channel] + (colour[channel] * lift - PAPER[channel]) * strength)
}

struct PaintField {
    squares: GroundSquares,
    washes: Vec<PaintSample>,
    /// The strength of the outlines.
    ink: f32,
}

impl PaintField {
    #[inline]
    fn get(&self, x: i32, y: i32) -> PaintSample {
        let size = self.squares.size();
        let is_inside = (0..size.width).contains(&x) && (0..size.height).contains(&y);
        if is_inside { self.washes[(y * size.width + x) as usize] } else { [PAPER[0], PAPER[1], PAPER[2], 0.0, 0.0] }
    }

    /// Rounds off the steps of the grid: much for the edge of memory, a little for the outlines.
    fn soften(&mut self) {
        let squares = self.squares.translate(-self.squares.min.to_vector());
        for (step, spread) in [((1, 0), 0.17), ((0, 1), 0.17), ((1, 0), 0.0), ((0, 1), 0.0)] {
            let softened = points_in(squares).map(|at| {
                let [before, own, after] = [-1, 0, 1].map(|side| self.get(at.x + side * step.0, at.y + side * step.1));
                let weights = [spread / 4.0, spread / 4.0, spread / 4.0, 0.3, spread];
                std::array::from_fn(|part| own[part] + (before[part] + after[part] - 2.0 * own[part]) * weights[part])
            });
            self.washes = softened.collect();
        }
    }

    /// Takes a place among the washes, and the steps from there to the next pixel on the right and below.
    fn pixel(
        &self,
        here: SampleOffset,
        steps: [SampleOffset; 2],
        PaperNoise { blot, grain, .. }: PaperNoise,
    ) -> Rgba<u8> {
        // Casting rounds down only what is positive, and all beyond the margin is blank anyway.
        let (x, y) = ((here.x + 2.0) as i32 - 2, (here.y + 2.0) as i32 - 2);
        let (a, b, c, d) = (self.get(x, y), self.get(x + 1, y), self.get(x, y + 1), self.get(x + 1, y + 1));
        if a[3] + b[3] + c[3] + d[3] < 0.25 {
            return Rgba([0; 4]);
        }
        let (across, down) = (here.x - x as f32, here.y - y as f32);
        let part = |part: usize| mix(mix(a[part], b[part], across), mix(c[part], d[part], across), down);
        let (seen, open) = (part(3), part(4));
        let rise = SampleOffset::new(mix(b[4] - a[4], d[4] - c[4], down), mix(c[4] - a[4], d[4] - b[4], across));
        let slope = SampleOffset::new(rise.dot(steps[0]), rise.dot(steps[1])).length().max(1e-4);
        let ink = (1.25 - (open - 0.5).abs() / slope).clamp(0.0, 1.0) * self.ink;
        let wet = ((seen - 0.42 + blot * 0.12 + grain * 0.04) / 0.2).clamp(0.0, 1.0);
        // Pigment gathers where a wash dries: at its rim, and along the shores inside it.
        let gathered = (1.0 - wet) * 0.12 + open * (0.5 - open).max(0.0);
        let shade = 1.0 + grain * 0.025 + blot * 0.035 - gathered;
        let inked = |channel: usize, dark: u8| mix(part(channel) * shade, dark.into(), ink) as u8;
        Rgba([inked(0, INK.r), inked(1, INK.g), inked(2, INK.b), (wet * 255.0) as u8])
    }
}

/// How brush and paper stray at one pixel.
#[derive(Clone, Copy)]
struct PaperNoise {
    /// In pixels.
    waver: [f32; 2],
    blot: f32,
    grain: f32,
}

const FLAWS_SIDE: u32 = 256;

static FLAWS: LazyLock<Vec<PaperNoise>> = LazyLock::new(|| {
    let flaw = |at: Cell| {
        let noise = |seed, size| (Noise { seed, size }.at(at) - 0.5) * 2.6;
        PaperNoise { waver: [noise(1, 24.0) * 2.0, noise(2, 24.0) * 2.0], blot: noise(3, 40.0), grain: noise(4, 2.5) }
    };
    points_in(CellBox::from_size(size2(FLAWS_SIDE, FLAWS_SIDE).to_i32())).map(flaw).collect()
});

impl PaperNoise {
    /// One patch serves the whole sheet. It is mirrored at its edges, so that it has no seams.
    fn at(x: u32, y: u32) -> Self {
        let folded = |along: u32| (along % (2 * FLAWS_SIDE)).min(2 * FLAWS_SIDE - 1 - along % (2 * FLAWS_SIDE));
        FLAWS[(folded(y) * FLAWS_SIDE + folded(x)) as usize]
    }
}

#[inline]
fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}
