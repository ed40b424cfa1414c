//! The collision grid as a body in the air meets it: whatever is lower than its feet is open.

use super::bits::{Fine, FineBox, quarter_at, quarters_under};
use super::cliffs::{is_rim, middle_of};
use super::collision_grid::body_at;
use super::{Cover, Floor};
use crate::geometry::{WorldPoint, in_plan, points_in};
use crate::map::{Column, HEADROOM, Map, STEP};

/// How far a hop under a bridge rises before it meets the deck.
const DUCKING: f64 = 0.25;

/// All that decides where something can go in the air. Its quarters are those of the map, on the first sheet.
pub struct Sky<'a, F> {
    pub floor: &'a F,
    pub map: &'a Map,
    pub cover: &'a Cover,
}

/// A floor for the mover, at one height.
pub struct Airspace<'a, F> {
    pub sky: &'a Sky<'a, F>,
    pub height: f64,
}

impl<F: Floor> Sky<'_, F> {
    /// The top of what is in a quarter, for a body at some height. Something that may block counts only if the body is
    /// low enough to meet it, so that a search reads no more than matters.
    fn top(&self, quarter: Fine, height: f64) -> f64 {
        let (relief, middle) = (&self.map.relief, middle_of(quarter));
        let cell = self.map.projection.world_to_cell(middle);
        let (column, cover) = (relief.column(cell), self.cover.clearance(cell));
        let below = if column.deck.is_some() { relief.place_below(middle, height) } else { middle };
        let ground = relief.height_in(column, below);
        match ceiling_of(column, height) {
            _ if !self.map.cells.contains(cell) => f64::INFINITY,
            Some(ceiling) if height > ceiling => ceiling + HEADROOM - DUCKING,
            _ if height > ground + cover || cover == 0.0 || height + STEP < ground => ground,
            _ if self.floor.is_open(quarter_at(below)) || is_rim(relief, quarter_at(below)) => ground,
            _ => ground + cover,
        }
    }

    /// How high a body that is under a bridge can rise.
    pub fn ceiling(&self, point: WorldPoint, height: f64) -> Option<f64> {
        ceiling_of(self.map.relief.column_at(point), height)
    }

    fn tops(&self, point: WorldPoint, height: f64) -> impl Iterator<Item = f64> {
        points_in(quarters_under(body_at(in_plan(point)))).map(move |quarter| self.top(quarter, height))
    }

    /// How high a body must be to pass a point, when it can be as high as this.
    pub fn clearance(&self, point: WorldPoint, height: f64) -> f64 {
        self.tops(point, height).fold(0.0, f64::max)
    }

    /// The height of what a falling body comes down on.
    pub fn support(&self, point: WorldPoint, height: f64) -> f64 {
        self.tops(point, height).filter(|top| *top <= height + STEP).fold(0.0, f64::max)
    }
}

impl<F: Floor> Floor for Airspace<'_, F> {
    fn is_open(&self, quarter: Fine) -> bool {
        self.sky.top(quarter, self.height) <= self.height + STEP
    }

    fn is_open_as_drawn(&self, quarter: Fine) -> bool {
        self.is_open(quarter)
    }

    fn blocked_by(&self, _: u32) -> Option<FineBox> {
        None
    }
}

fn ceiling_of(column: Column, height: f64) -> Option<f64> {
    column.deck.map(f64::from).filter(|deck| height + STEP < *deck).map(|deck| deck - HEADROOM + DUCKING)
}
