//! Roughly which cells hold a wall. The game's collision is finer, and is built later from the finished map.

use crate::geometry::{Cell, CellBox, WorldBox, corners, outline_contains, points_in};
use crate::map::{Grid, Map, Role, Shape};
use std::cell::OnceCell;

/// Cells times corners, over all shapes. Past it the rest are left out, which only coarsens a guess.
const MOST_WORK: usize = 20_000_000;
/// In cells: a shape that reaches less far into a cell leaves it free.
const GRAZE: f64 = 0.2;

#[derive(Default)]
pub struct BlockedCells {
    under_shapes: OnceCell<Grid<bool>>,
}

impl BlockedCells {
    pub fn contains(&self, map: &Map, cell: Cell) -> bool {
        let by_tile = map.layers.iter().any(|layer| {
            layer.tiles().and_then(|tiles| tiles.get(cell)).is_some_and(|tile| {
                layer.role == Role::Collision || layer.visible && layer.blocks(&map.palette[tile.id()])
            })
        });
        by_tile || self.under_shapes.get_or_init(|| under_shapes(map)).get(cell)
    }
}

fn under_shapes(map: &Map) -> Grid<bool> {
    let (projection, mut blocked, mut work) = (&map.projection, Grid::default(), 0);
    for layer in &map.layers {
        for object in layer.objects() {
            let is_wall = layer.role == Role::Collision && object.class.is_empty()
                || map.interpretation.blocking_objects.contains(&object.id);
            let (true, Shape::Area(outline)) = (is_wall, &object.shape) else { continue };
            let bounds = WorldBox::from_points(outline);
            let near = CellBox::from_points(
                corners(bounds).map(|corner| projection.world_to_cell(corner).clamp(map.cells.min, map.cells.max)),
            );
            let near = near.inflate(1, 1);
            work += near.to_f64().area() as usize * outline.len();
            for cell in points_in(near).take_while(|_| work <= MOST_WORK) {
                let centre = projection.cell_to_world(cell);
                let core = WorldBox::new(centre, centre).inflate(0.5 - GRAZE, 0.5 - GRAZE);
                if core.intersection(&bounds).is_some_and(|shared| outline_contains(outline, shared.center())) {
                    blocked.set(cell, true);
                }
            }
        }
    }
    blocked
}
