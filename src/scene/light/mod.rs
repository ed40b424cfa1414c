//! Light and fog, as two coarse pictures over the map and its figures, so that they never repaint a buffer.

mod ambience;
mod fog;
mod grid;
mod lit_figures;
mod patches;
mod sheet;
mod sources;
mod stance;
mod survey;

pub use sources::{LightId, LightPool, SPILL, Sources};
pub use stance::{face_at, is_house};
pub use survey::{ROOF_RISE, Scenery};

use crate::colour::Colour;
use crate::geometry::{PixelBox, PixelSize, PlaneBox, PlanePoint, Projection, ScreenBox, ScreenPoint, points_in};
use crate::play::Snapshot;
use crate::scene::figures::{FigureSprites, FrameContext};
use crate::scene::{Shot, Wash};
use ambience::Ambience;
use euclid::default::Box2D;
use euclid::{point2, size2};
use grid::{PatchId, SampleGrid};
use lanternwake_light::{FogLayer, Glow, Grade, Marks, SIDE};
use lit_figures::LitFigures;
use patches::Patches;
use sheet::Sheet;

/// The ripples on water repeat after this many seconds.
const RIPPLE_CYCLE: f64 = 8.0;

#[derive(Default)]
pub struct Lighting {
    pub ambience: Ambience,
    pub sources: Sources,
    patches: Patches,
    lit_figures: LitFigures,
    light: Sheet,
    fog: Sheet,
    /// The pixels that the fog can change. It is clear everywhere else.
    foggy: PixelBox,
    /// That of the last frame, at the player's brightness.
    grade: Option<Grade>,
    /// For the patch that is being worked on.
    scratch: Box<(Glow, Marks)>,
}

/// What light falls on in one frame.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub scenery: Scenery<'a>,
    pub figures: &'a FigureSprites,
    pub snapshot: &'a Snapshot,
    pub context: &'a FrameContext<'a>,
}

/// The samples that the sheets hold: whole patches across, and only the rows in view.
struct Extent {
    patches: Box2D<i32>,
    rows: std::ops::Range<i32>,
}

impl Lighting {
    /// Call it when the map's picture has changed in an area of the plane, or everywhere.
    pub fn invalidate(&mut self, area: Option<PlaneBox>) {
        self.patches.invalidate(area);
    }

    /// Works out the light of the sources on a screen. Call it after they have advanced.
    pub fn shine(&mut self, subject: Subject, shot: &Shot, screen: PixelSize) {
        let (Subject { scenery, figures, snapshot, context }, grade) = (subject, self.ambience.grade(shot.brightness));
        self.grade = (self.ambience.is_lit() || shot.brightness != 1.0).then_some(grade);
        [&mut self.light, &mut self.fog].into_iter().for_each(Sheet::put_away);
        if !self.ambience.is_lit() {
            // The lights go on changing meanwhile, and the patches' sums would miss that.
            self.patches.invalidate(None);
            return self.grade.into_iter().for_each(|grade| self.shine_evenly(grade, screen));
        }
        let grid = SampleGrid::suiting(context.projection, context.detail, screen);
        // The fog's texels are two samples wide, and the screen must lie between the middles of its outermost.
        let seen = context.view.plane_box(PixelBox::from_size(screen)).inflate(grid.spacing * 1.5, grid.spacing * 1.5);
        let patches = self.patches.cover(scenery, grid, seen);
        self.sources.cast_shadows(scenery.shade, self.patches.ground());
        self.patches.relight(&self.sources, &mut self.scratch.0);
        self.lit_figures.gather(figures, &self.sources, context.projection, self.ambience.darkness());

        let pairs = (seen / (2.0 * grid.spacing)).round_out();
        let extent = Extent { patches, rows: 2 * pairs.min.y as i32..2 * pairs.max.y as i32 };
        let [left, right] = [patches.min.x, patches.max.x].map(|patch| patch * SIDE as i32);
        let on_screen = |x: i32, y: i32| context.view.to_screen(point2(x, y).to_f64() * grid.spacing);
        let area = ScreenBox::new(on_screen(left, extent.rows.start), on_screen(right, extent.rows.end));
        let size = size2(right - left, extent.rows.len() as i32);
        self.light.begin(size, area);
        let ground = context
            .projection
            .plane_box_to_world(seen)
            .inflate(context.relief.highest + 2.0, context.relief.highest + 2.0);
        let is_foggy = snapshot.fogs.iter().any(|bank| bank.fog.bounds.intersects(&ground));
        let fog = is_foggy.then(|| fog::colour(&snapshot.fogs, ground.center()));
        fog.iter().for_each(|_| self.fog.begin(size / 2, area));
        self.foggy = PixelBox::zero();
        points_in(patches).for_each(|id| self.shine_on(id, &extent, subject, grade, fog));
        self.light.finish();
        self.foggy = self.foggy.intersection(&PixelBox::from_size(screen)).unwrap_or_default();
        if self.foggy.is_empty() { self.fog.put_away() } else { self.fog.finish() }
    }

    fn shine_on(&mut self, id: PatchId, extent: &Extent, subject: Subject, grade: Grade, fog: Option<[f32; 3]>) {
        let (Subject { scenery, figures, snapshot, context }, (glow, marks)) = (subject, &mut *self.scratch);
        let (grid, corner) = (self.patches.grid.patch(id), id * SIDE as i32);
        let Some(patch) = self.patches.get_mut(id) else { return };
        let surface = &patch.surface;
        let [first, last] = [extent.rows.start, extent.rows.end].map(|row| (row - corner.y).clamp(0, SIDE as i32));
        let (x, y) = ((id.x - extent.patches.min.x) as usize * SIDE, (corner.y + first - extent.rows.start) as usize);
        glow.begin(first as usize..last as usize, patch.kept());
        for light in self.sources.all().filter(|light| !light.is_kept && light.strength > 0.0) {
            glow.add(surface, &light.source, &light.shadows, None);
        }
        self.lit_figures.cast_shadows(&self.sources, surface, glow);
        marks.clone_from(&surface.marks);
        let flat =
            figures.on_ground.iter().filter(|(it, _)| surface.marks.has_water && it.bounds.intersects(&grid.area));
        flat.filter_map(|(sprite, _)| grid.picture(context.art, sprite)).for_each(|picture| marks.float(&picture));
        self.lit_figures.light(&scenery.layers.art, grid, (surface, marks), glow);
        if let Some(colour) = fog {
            let places = (&patch.lattice, &mut patch.fog_depths);
            let lattice = &fog::lattice(&snapshot.fogs, places, context.projection, context.wind_seconds);
            // Fog is lit by the whole sky. With the ground's warm light it would look like dust.
            let [red, green, blue] = grade.ambient;
            let cool = blue.max(green).max(red);
            let grade = Grade {
                ambient: [red.midpoint(cool), green.midpoint(cool), cool].map(f32::sqrt).map(|it| it * cool.powf(0.25)),
                ..grade
            };
            let layer = FogLayer { lattice, colour, grade };
            layer.write(surface, glow, self.fog.rows_from(x / 2, y / 2));
            if !layer.is_clear() {
                // Smoothing spreads it by a texel at most.
                let spread = grid.area.inflate(2.0 * grid.spacing, 2.0 * grid.spacing);
                self.foggy = self.foggy.union(&context.view.pixel_box(spread));
            }
        }
        let seconds = (context.wind_seconds % RIPPLE_CYCLE) as f32;
        grade.write(glow, marks, corner.to_array(), seconds, self.light.rows_from(x, y));
    }

    fn shine_evenly(&mut self, grade: Grade, screen: PixelSize) {
        let [r, g, b] = grade.ambient.map(|channel| (channel * 127.5).round() as u8);
        self.light.begin(
            size2(3, 3),
            ScreenBox::from_size(screen.to_f32()).inflate(screen.width as f32, screen.height as f32),
        );
        self.light.rows_from(0, 0).texels.fill([r, g, b, 255]);
        self.light.finish();
    }

    /// What multiplies the picture, unless the map is shown as it was drawn.
    pub fn light(&self) -> Option<Wash> {
        self.light.wash()
    }

    /// With the pixels that it can change.
    pub fn fog(&self) -> Option<(Wash, PixelBox)> {
        Some((self.fog.wash()?, self.foggy))
    }

    /// How much of what is drawn at a point is open water, from 0 to 1.
    pub fn water_at(&self, point: PlanePoint) -> f32 {
        let sample = (point / self.patches.grid.spacing).floor().try_cast::<i32>().unwrap_or_default();
        let [x, y] = sample.to_array().map(|along| along.rem_euclid(SIDE as i32) as usize);
        let patch = self.patches.get(sample.map(|along| along.div_euclid(SIDE as i32)).cast_unit());
        patch.map_or(0.0, |patch| patch.surface.marks.water_at(x, y))
    }

    /// A colour where no light falls.
    pub fn in_shade(&self, colour: Colour) -> Colour {
        self.grade.map_or(colour, |grade| graded(colour, grade.ambient, 1.0 - grade.greyness))
    }

    /// A colour under the last light, at a point of the screen.
    pub fn lit(&self, colour: Colour, point: ScreenPoint) -> Colour {
        let light = self.light.at(point).map(|texel| texel.map(|channel| f32::from(channel) / 255.0));
        light.map_or(colour, |[r, g, b, kept]| graded(colour, [2.0 * r, 2.0 * g, 2.0 * b], kept))
    }
}

/// As `Blend::Light` would leave it.
fn graded(colour: Colour, factors: [f32; 3], kept: f32) -> Colour {
    let own = [colour.r, colour.g, colour.b].map(f32::from);
    let grey = (own[0] + 2.0 * own[1] + own[2]) / 4.0;
    let [r, g, b] = [0, 1, 2].map(|channel| ((grey + (own[channel] - grey) * kept) * factors[channel]).round() as u8);
    Colour { r, g, b, ..colour }
}

/// How far a circle on the ground reaches across and down the plane, for each cell of its radius.
pub fn reach_of_a_cell(projection: &Projection) -> crate::geometry::PlaneVector {
    projection.tile_size().to_vector() * if projection.is_diamond() { std::f64::consts::FRAC_1_SQRT_2 } else { 1.0 }
}
