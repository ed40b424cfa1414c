//! How thick the fog is at the points of a patch's lattice.

use super::survey::LatticePlaces;
use crate::geometry::{Projection, WorldBox, WorldPoint};
use crate::play::FogBank;
use crate::world::entity::Fog;
use lanternwake_light::{FogPoint, LATTICE, billow, smooth};
use std::cell::LazyCell;
use std::rc::Rc;

/// In cells: how far to each side of its outline fog thins out, and the depth of the edge that rolls back.
const SOFT_EDGE: f32 = 2.0;
const ROLLING_EDGE: f64 = 4.0;
/// A billow's width and depth, in cells, and how many of them drift by in a second.
const BILLOW: [f64; 2] = [5.0, 2.6];
const DRIFT: f64 = 0.035;
/// The least and the most of its density that fog keeps between billows. Only dense, thick fog is even: a veil
/// would dull all that is under it.
const THINNEST: [f32; 2] = [0.08, 0.8];
/// Fog that stops a glider stands in a wall along its edge, whatever its density: so many cells wide, so dense before
/// and after it looms, and so many levels above the rest.
const WALL_WIDTH: f32 = 4.0;
const WALL_DENSITY: [f32; 2] = [0.33, 0.95];
const WALL_HEIGHT: f32 = 6.0;
/// In cells: beyond this, fog is alike at any depth.
const DEEPEST: f64 = WALL_WIDTH as f64;
const POINTS: usize = LATTICE * LATTICE;

pub type Lattice = [[FogPoint; LATTICE]; LATTICE];

/// How deep in each fog the points of one patch lie. That never changes, and takes long to find.
#[derive(Default)]
pub struct Depths(Vec<(Rc<Fog>, [f32; POINTS])>);

impl Depths {
    pub fn forget(&mut self) {
        self.0.clear();
    }

    fn of(&mut self, fog: &Rc<Fog>, places: &[WorldPoint]) -> &[f32; POINTS] {
        let index = self.0.iter().position(|(known, _)| Rc::ptr_eq(known, fog)).unwrap_or_else(|| {
            self.0.push((fog.clone(), std::array::from_fn(|point| fog.depth_at(places[point], DEEPEST) as f32)));
            self.0.len() - 1
        });
        &self.0[index].1
    }
}

pub fn lattice(
    banks: &[FogBank],
    (places, depths): (&LatticePlaces, &mut Depths),
    projection: &Projection,
    seconds: f64,
) -> Lattice {
    let (mut lattice, places) = (Lattice::default(), places.as_flattened());
    let around = WorldBox::from_points(places).inflate(SOFT_EDGE.into(), SOFT_EDGE.into());
    let clouds: LazyCell<[f32; POINTS], _> = LazyCell::new(|| {
        std::array::from_fn(|point| {
            let [across, down] = projection.ground_to_screen(places[point].to_vector());
            smooth(billow(across / BILLOW[0], down / BILLOW[1], seconds * DRIFT) * 2.0 - 0.55)
        })
    });
    for bank in banks.iter().filter(|bank| bank.fog.bounds.intersects(&around)) {
        let points = lattice.as_flattened_mut().iter_mut().zip(depths.of(&bank.fog, places)).enumerate();
        for (index, (point, depth)) in points.filter(|(_, (_, depth))| **depth > -SOFT_EDGE) {
            let own = point_in(bank, places[index], *depth, clouds[index]);
            *point = FogPoint { density: point.density + own.density, top: point.top.max(own.top) };
        }
    }
    lattice
}

fn point_in(
    FogBank { fog, presence, looming, rolled_back }: &FogBank,
    place: WorldPoint,
    depth: f32,
    cloud: f32,
) -> FogPoint {
    let (full, presence) = (fog.density as f32, *presence as f32);
    let thinnest = (2.5 * (full - 0.42) * f32::from(fog.is_thick)).clamp(THINNEST[0], THINNEST[1]);
    let from_crest = (depth + cloud - 0.35 * WALL_WIDTH).abs() / (0.5 * WALL_WIDTH);
    let wall = smooth(1.35 * (1.0 - from_crest)) * f32::from(fog.is_thick);
    // Heavy fog lies on puzzles, which a wall would hide from one who walks there.
    let at_rest = if fog.is_heavy { 0.0 } else { WALL_DENSITY[0] };
    let dense = at_rest + (WALL_DENSITY[1] - at_rest) * *looming as f32;
    let body = full * (thinnest + (1.0 - thinnest) * cloud);
    let mut density = presence * body.max(wall * dense * (0.7 + 0.3 * cloud));
    if let Some(cells) = rolled_back {
        // It heaps up as it is pushed back, in a ragged front.
        let ahead = ((place.distance_to(fog.origin) - cells) / ROLLING_EDGE) as f32 + cloud;
        let heap = (cells / ROLLING_EDGE).min(1.0) as f32 * smooth(1.5 - (ahead - 1.0).abs());
        density = (density + 0.7 * full * heap) * smooth(ahead + (1.0 - *cells as f32).max(0.0));
    }
    let density = density * smooth(0.5 + depth / (2.0 * SOFT_EDGE)).max(wall);
    FogPoint { density, top: fog.top as f32 + WALL_HEIGHT * wall }
}

/// All the fog in a view has one colour, most like that of the bank that is nearest.
pub fn colour(banks: &[FogBank], middle: WorldPoint) -> [f32; 3] {
    let weight = |bank: &FogBank| {
        (bank.presence + 0.001) as f32 / (9.0 - bank.fog.depth_at(middle, 64.0).min(0.0)).powi(3) as f32
    };
    let total: f32 = banks.iter().map(weight).sum();
    [0, 1, 2].map(|channel| banks.iter().map(|bank| bank.fog.colour.shares()[channel] * weight(bank) / total).sum())
}
