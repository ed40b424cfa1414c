//! How thick the fog is at the points of a patch's lattice.

use super::survey::LatticePlaces;
use crate::geometry::{Projection, WorldBox, WorldPoint};
use crate::play::FogBank;
use lanternwake_light::{FogPoint, LATTICE, billow, smooth};

/// In cells: how far to each side of its outline fog thins out, and the depth of the edge that rolls back.
const SOFT_EDGE: f64 = 2.0;
const ROLLING_EDGE: f64 = 4.0;
/// A billow's width and depth, in cells, and how many of them drift by in a second.
const BILLOW: [f64; 2] = [5.0, 2.6];
const DRIFT: f64 = 0.035;
/// The least and the most of its density that fog keeps between billows. Only dense, thick fog is a wall: an even veil
/// would dull all that is under it.
const THINNEST: [f32; 2] = [0.08, 0.8];

pub type Lattice = [[FogPoint; LATTICE]; LATTICE];

pub fn lattice(banks: &[FogBank], places: &LatticePlaces, projection: &Projection, seconds: f64) -> Lattice {
    let mut lattice = Lattice::default();
    let around = WorldBox::from_points(places.as_flattened());
    for FogBank { fog, presence, rolled_back } in banks {
        let half = around.size().to_vector().length() / 2.0;
        let inside = fog.depth_at(around.center(), half + SOFT_EDGE);
        let depth_at = |place| if inside >= half + SOFT_EDGE { SOFT_EDGE } else { fog.depth_at(place, SOFT_EDGE) };
        let points = lattice.as_flattened_mut().iter_mut().zip(places.as_flattened());
        for (point, &place) in points.filter(|_| inside > -half - SOFT_EDGE) {
            let [across, down] = projection.ground_to_screen(crate::geometry::in_plan(place).to_vector());
            let cloud = smooth(billow(across / BILLOW[0], down / BILLOW[1], seconds * DRIFT) * 2.0 - 0.55);
            let thinnest =
                (2.5 * (fog.density as f32 - 0.42) * f32::from(fog.is_thick)).clamp(THINNEST[0], THINNEST[1]);
            let mut density = (fog.density * presence) as f32 * (thinnest + (1.0 - thinnest) * cloud);
            if let Some(cells) = rolled_back {
                // It heaps up as it is pushed back, in a ragged front.
                let ahead = ((place.distance_to(fog.origin) - cells) / ROLLING_EDGE) as f32 + cloud;
                let heap = (cells / ROLLING_EDGE).min(1.0) as f32 * smooth(1.5 - (ahead - 1.0).abs());
                density = (density + 0.7 * fog.density as f32 * heap) * smooth(ahead + (1.0 - *cells as f32).max(0.0));
            }
            point.density += density * smooth((0.5 + depth_at(place) / (2.0 * SOFT_EDGE)) as f32);
            point.top = point.top.max(fog.top as f32);
        }
    }
    lattice
}

/// All the fog in a view has one colour, most like that of the bank that is nearest.
pub fn colour(banks: &[FogBank], middle: WorldPoint) -> [f32; 3] {
    let weight = |bank: &FogBank| {
        (bank.presence + 0.001) as f32 / (9.0 - bank.fog.depth_at(middle, 64.0).min(0.0)).powi(3) as f32
    };
    let total: f32 = banks.iter().map(weight).sum();
    [0, 1, 2].map(|channel| banks.iter().map(|bank| bank.fog.colour.shares()[channel] * weight(bank) / total).sum())
}
