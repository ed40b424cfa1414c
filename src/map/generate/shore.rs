//! What there is at the water's edge: the boat, bells to call it with, and updraughts that lead out to the islets.

use super::field::{CellField, around};
use super::land::Land;
use crate::geometry::{Cell, CellSpace, points_in};
use euclid::{Vector2D, vec2};
use pathfinding::prelude::bfs_reach;

const SIDES: [Vector2D<i32, CellSpace>; 4] = [vec2(1, 0), vec2(0, 1), vec2(-1, 0), vec2(0, -1)];

pub struct Shore {
    /// Each with its class.
    pub things: Vec<(&'static str, Cell)>,
}

impl Shore {
    pub fn furnish(land: &Land, landing: Cell, kept_clear: &mut CellField<bool>) -> Self {
        let is_wet = CellField::from_fn(land.width, land.height, |cell| land.is_wet(cell));
        let wet_beside =
            |cell: &Cell| SIDES.map(|side| *cell + side).into_iter().filter(|it| is_wet.get(*it) == Some(true));
        let is_dry = |cell: Cell| is_wet.get(cell) == Some(false);
        // A cell of the open sea, and the way from it to two of dry land.
        let beaches = bfs_reach(Cell::zero(), wet_beside).flat_map(|cell| SIDES.map(|side| (cell, side)));
        let beaches: Vec<_> =
            beaches.filter(|(cell, side)| is_dry(*cell + *side) && is_dry(*cell + *side * 2)).collect();
        let nearest = |to: Cell, is_meant: &dyn Fn(Cell) -> bool| {
            beaches
                .iter()
                .copied()
                .filter(|(cell, _)| is_meant(*cell))
                .min_by_key(|(cell, _)| (*cell - to).square_length())
        };
        let is_on_mainland = |cell: Cell| points_in(around(cell, 5)).any(|it| land.mainland.get(it) == Some(true));
        let mut things = Vec::new();
        if let Some((water, inwards)) = nearest(landing, &|_| true) {
            things.extend([("boat", water), ("bell", water + inwards * 2)]);
            let way = (0..=32).map(|part| water.to_f32().lerp(landing.to_f32(), part as f32 / 32.0).round().to_i32());
            way.for_each(|cell| kept_clear.fill(around(cell, 1), true));
        }
        for &islet in &land.islets {
            let bell = nearest(islet + vec2(2, 1), &|_| true).map(|(water, inwards)| water + inwards * 2);
            things.extend([("pickup", islet - vec2(1, 1))].into_iter().chain(bell.map(|cell| ("bell", cell))));
            let facing = nearest(islet, &|cell| (cell - islet).square_length() < 400 && is_on_mainland(cell));
            things.extend(facing.map(|(water, inwards)| ("updraught", water + inwards * 2)));
        }
        things.iter().for_each(|(_, cell)| kept_clear.fill(around(*cell, 1), true));
        Self { things }
    }
}
