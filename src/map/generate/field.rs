//! Dense grids of values, and the noise that fills them.

use crate::geometry::{Cell, CellBox, points_in};
use euclid::{size2, vec2};
use std::ops::{Index, IndexMut};

#[derive(Clone)]
pub struct CellField<T> {
    pub area: CellBox,
    pub values: Vec<T>,
}

impl<T: Copy> CellField<T> {
    pub fn from_fn(width: i32, height: i32, value: impl FnMut(Cell) -> T) -> Self {
        let area = CellBox::from_size(size2(width, height));
        Self { area, values: points_in(area).map(value).collect() }
    }

    pub fn filled<U: Copy>(&self, value: U) -> CellField<U> {
        CellField { area: self.area, values: vec![value; self.values.len()] }
    }

    pub fn get(&self, cell: Cell) -> Option<T> {
        self.area.contains(cell).then(|| self[cell])
    }

    pub fn fill(&mut self, area: CellBox, value: T) {
        points_in(area.intersection_unchecked(&self.area)).for_each(|cell| self[cell] = value);
    }
}

impl CellField<bool> {
    /// How far each point is from the nearest one that holds `goal`, in thirds of a cell, up to 255.
    pub fn distances_to(&self, goal: bool) -> CellField<u8> {
        let values = self.values.iter().map(|value| if *value == goal { 0 } else { u8::MAX }).collect();
        let mut distances = CellField { area: self.area, values };
        let last = self.area.max - vec2(1, 1);
        // One sweep down the rows and one back up, each looking only where it has been.
        for sign in [1, -1] {
            for cell in points_in(self.area).map(|cell| if sign == 1 { cell } else { last - cell.to_vector() }) {
                for (x, y, cost) in [(1, 0, 3), (0, 1, 3), (1, 1, 4), (-1, 1, 4)] {
                    if let Some(before) = distances.get(cell - vec2(x, y) * sign) {
                        distances[cell] = distances[cell].min(before.saturating_add(cost));
                    }
                }
            }
        }
        distances
    }
}

impl<T> Index<Cell> for CellField<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.values[(cell.y * self.area.max.x + cell.x) as usize]
    }
}

impl<T> IndexMut<Cell> for CellField<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[(cell.y * self.area.max.x + cell.x) as usize]
    }
}

/// The cells within `reach` of one, along both axes.
pub fn around(cell: Cell, reach: i32) -> CellBox {
    CellBox::new(cell, cell + vec2(1, 1)).inflate(reach, reach)
}

/// Smooth hills and hollows from 0 to 1. It uses no library maths, so a seed gives the same island on every platform.
#[derive(Clone, Copy)]
pub struct Noise {
    pub seed: u32,
    /// Cells from one hill to the next hollow.
    pub size: f32,
}

impl Noise {
    #[inline]
    pub fn at(self, cell: Cell) -> f32 {
        let (x, y) = (cell.x as f32 / self.size, cell.y as f32 / self.size);
        // The finer octave is turned, which hides the lattice.
        0.68 * self.octave(x, y) + 0.32 * self.octave(1.9 * x + 1.3 * y + 40.5, 1.9 * y - 1.3 * x + 9000.5)
    }

    #[inline]
    fn octave(self, x: f32, y: f32) -> f32 {
        let (column, row) = (x as u32, y as u32);
        let corner = |right: u32, down: u32| {
            let mixed = (column + right).wrapping_mul(0x9e37_79b1) ^ (row + down).wrapping_mul(0x85eb_ca77) ^ self.seed;
            let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d);
            ((mixed ^ mixed >> 13).wrapping_mul(0x297a_2d39) >> 8) as f32 / (1 << 24) as f32
        };
        let blend = |a: f32, b: f32, share: f32| a + (b - a) * share * share * (3.0 - 2.0 * share);
        let across = |down| blend(corner(0, down), corner(1, down), x - column as f32);
        blend(across(0), across(1), y - row as f32)
    }
}
