//! The coast and the woods. Values belong to the corners of cells, as terrain transitions need.

use super::field::{CellField, Noise, around};
use crate::geometry::{Cell, points_in};
use euclid::vec2;
use rand::RngExt;
use rand_pcg::Pcg32;
use std::ops::RangeInclusive;

/// Sea this many cells wide keeps the map's border out of sight.
const SEA_MARGIN: f32 = 10.0;
/// How many cells bays may cut into the coast.
const DEEPEST_BAY: f32 = 18.0;
/// Paths and sites keep this far from water, in thirds of a cell.
const FIRM_GROUND: u8 = 9;

/// An islet's size and the least distance between two, in cells, and how far its middle is from land, in thirds of one.
const ISLET_RADIUS: i32 = 4;
const ISLET_SPACING: i32 = 34;
const ISLET_OFFING: RangeInclusive<u8> = 30..=36;

pub struct Land {
    pub width: i32,
    pub height: i32,
    /// Thirds of a cell to the nearest water, and to the nearest land.
    pub inland: CellField<u8>,
    pub offshore: CellField<u8>,
    /// The largest stretch of firm ground, on which everything of interest lies.
    pub mainland: CellField<bool>,
    pub islets: Vec<Cell>,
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
        let mut is_land = CellField::from_fn(width + 1, height + 1, |corner| {
            // The distance to the edge of the map, with its corners rounded off.
            let past = |at: i32, side: i32| (rounding - at.min(side - at) as f32).max(0.0);
            let (x, y) = (past(corner.x, width), past(corner.y, height));
            let from_edge = rounding - (x * x + y * y).sqrt();
            let bay = (bays.at(corner) * 1.6 - 0.45).clamp(0.0, 1.0) * bay_depth;
            from_edge > margin + bay.min(rounding - margin - 6.0) && (shortest < 80.0 || lakes.at(corner) < 0.78)
        });
        // They draw no number of their own: Wander's saves count on a seed's lamps and embers staying where they are.
        let islets = add_islets(&mut is_land, Noise { size: 2.5, ..lakes });
        let inland = is_land.distances_to(false);
        let mainland = largest_stretch(&inland);
        Self {
            width,
            height,
            offshore: is_land.distances_to(true),
            inland,
            mainland,
            islets,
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

/// Gives their middles. They lie in the widest water, where there is room for any.
fn add_islets(is_land: &mut CellField<bool>, shape: Noise) -> Vec<Cell> {
    let (offshore, mut islets) = (is_land.distances_to(true), Vec::<Cell>::new());
    let room = is_land.area.inflate(-ISLET_RADIUS - 3, -ISLET_RADIUS - 3);
    let is_at_sea = |cell: &Cell| {
        (0..cell.x).all(|x| !is_land[Cell::new(x, cell.y)])
            || (cell.x..room.max.x).all(|x| !is_land[Cell::new(x, cell.y)])
    };
    let mut places: Vec<Cell> =
        points_in(room).filter(|cell| ISLET_OFFING.contains(&offshore[*cell]) && is_at_sea(cell)).collect();
    places.sort_by_key(|cell| (shape.at(*cell) * 1024.0) as u32);
    for place in places {
        if islets.iter().all(|other| (*other - place).square_length() > ISLET_SPACING * ISLET_SPACING) {
            islets.push(place);
        }
    }
    for (islet, corner) in
        islets.iter().flat_map(|islet| points_in(around(*islet, ISLET_RADIUS)).map(|corner| (*islet, corner)))
    {
        is_land[corner] |= (corner - islet).to_f32().length() < ISLET_RADIUS as f32 - 1.3 * shape.at(corner);
    }
    islets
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
