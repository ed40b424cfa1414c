//! The coast and the woods. Values belong to the corners of cells, as terrain transitions need.

use super::field::{CellField, Noise};
use crate::geometry::{Cell, points_in};
use euclid::vec2;
use rand::RngExt;
use rand_pcg::Pcg32;

/// Sea this many cells wide keeps the map's border out of sight.
const SEA_MARGIN: f32 = 10.0;
/// How many cells bays may cut into the coast.
const DEEPEST_BAY: f32 = 18.0;
/// Paths and sites keep this far from water, in thirds of a cell.
const FIRM_GROUND: u8 = 9;

pub struct Land {
    pub width: i32,
    pub height: i32,
    /// Thirds of a cell to the nearest water, and to the nearest land.
    pub inland: CellField<u8>,
    pub offshore: CellField<u8>,
    /// The largest stretch of firm ground, on which everything of interest lies.
    pub mainland: CellField<bool>,
    pub forest: Noise,
    pub dunes: Noise,
}

impl Land {
    pub fn raise(width: i32, height: i32, random: &mut Pcg32) -> Self {
        let shortest = width.min(height) as f32;
        let mut noise = |size: f32| Noise { seed: random.random(), size };
        let (bays, lakes) = (noise((shortest / 4.0).min(17.0)), noise(21.0));
        let (margin, bay_depth) = (SEA_MARGIN.min(shortest / 9.0), DEEPEST_BAY.min(shortest / 4.5));
        let rounding = (shortest / 2.0).min(36.0);
        let is_land = CellField::from_fn(width + 1, height + 1, |corner| {
            // The distance to the edge of the map, with its corners rounded off.
            let past = |at: i32, side: i32| (rounding - at.min(side - at) as f32).max(0.0);
            let (x, y) = (past(corner.x, width), past(corner.y, height));
            let from_edge = rounding - (x * x + y * y).sqrt();
            let bay = (bays.at(corner) * 1.6 - 0.45).clamp(0.0, 1.0) * bay_depth;
            from_edge > margin + bay.min(rounding - margin - 6.0) && (shortest < 80.0 || lakes.at(corner) < 0.78)
        });
        let inland = is_land.distances_to(false);
        let mainland = largest_stretch(&inland);
        Self {
            width,
            height,
            offshore: is_land.distances_to(true),
            inland,
            mainland,
            forest: noise(9.0),
            dunes: noise(8.0),
        }
    }

    /// A cell's corners, clockwise from the top.
    pub fn corners(cell: Cell) -> [Cell; 4] {
        [vec2(0, 0), vec2(1, 0), vec2(1, 1), vec2(0, 1)].map(|step| cell + step)
    }

    pub fn is_wet(&self, cell: Cell) -> bool {
        Self::corners(cell).into_iter().filter(|corner| self.inland[*corner] == 0).count() >= 2
    }
}

fn largest_stretch(inland: &CellField<u8>) -> CellField<bool> {
    let mut stretch_of = inland.filled(0u32);
    let (mut stretches, mut largest, mut waiting) = (0, (0, 0), Vec::new());
    for start in points_in(inland.area) {
        if inland[start] < FIRM_GROUND || stretch_of[start] != 0 {
            continue;
        }
        stretches += 1;
        stretch_of[start] = stretches;
        waiting.push(start);
        let mut size = 0;
        while let Some(cell) = waiting.pop() {
            size += 1;
            // Firm ground is never at the map's edge, so these all exist.
            for next in [vec2(1, 0), vec2(-1, 0), vec2(0, 1), vec2(0, -1)].map(|step| cell + step) {
                if inland[next] >= FIRM_GROUND && stretch_of[next] == 0 {
                    stretch_of[next] = stretches;
                    waiting.push(next);
                }
            }
        }
        largest = largest.max((size, stretches));
    }
    CellField { area: inland.area, values: stretch_of.values.iter().map(|stretch| *stretch == largest.1).collect() }
}
