//! Maps drawn as text, for tests.

use super::{Column, Content, Grid, Layer, Map, Role, Tile};
use crate::files::Location;
use crate::geometry::{Cell, CellBox, Orientation, Projection};
use euclid::size2;
use std::sync::Arc;

impl Map {
    pub fn empty(projection: Projection, cells: CellBox) -> Self {
        Self::new(&Location::Disk("sketch.tmx".into()), projection, cells)
    }

    pub fn raise(&mut self, cell: Cell, column: Column) {
        Arc::make_mut(&mut self.relief).set(cell, column);
    }

    /// An isometric map with a floor under every character but a space, and a wall at each `#`.
    pub fn sketch(rows: &[&str]) -> Self {
        let cells = CellBox::from_size(size2(rows[0].len() as i32, rows.len() as i32));
        let mut map = Self::empty(Projection::new(Orientation::Isometric, 64, 32), cells);
        let marker = Some(map.palette_mut().add(Tile::default()).into());
        let (mut floor, mut walls) = (Grid::default(), Grid::default());
        for (y, row) in (0..).zip(rows) {
            for (x, mark) in (0..).zip(row.chars()) {
                floor.set(Cell::new(x, y), marker.filter(|_| mark != ' '));
                walls.set(Cell::new(x, y), marker.filter(|_| mark == '#'));
            }
        }
        map.layers.push(Layer::new("background", Role::Background, Content::Tiles(floor)));
        map.layers.push(Layer::new("collision", Role::Collision, Content::Tiles(walls)));
        map
    }
}
