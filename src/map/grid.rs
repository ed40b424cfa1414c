//! A sparse, unbounded grid, whose memory follows the cells in use.

use euclid::{Box2D, Point2D, point2, vec2};
use rustc_hash::FxHashMap;
use std::marker::PhantomData;
use std::sync::Arc;

use crate::geometry::{CellSpace, points_in};

pub const CHUNK_SIDE: i32 = 16;
const CHUNK_AREA: usize = (CHUNK_SIDE * CHUNK_SIDE) as usize;

/// Every cell holds `T::default()` until it is set.
#[derive(Debug)]
pub struct Grid<T, Space = CellSpace> {
    chunks: FxHashMap<(i32, i32), Chunk<T>>,
    space: PhantomData<fn() -> Space>,
}

#[derive(Clone, Debug)]
enum Chunk<T> {
    Plain(Box<[T; CHUNK_AREA]>),
    /// For each cell, which of the values it holds. Copies of a grid share it.
    Packed(Arc<([u8; CHUNK_AREA], Box<[T]>)>),
}

impl<T: Copy + Default + PartialEq> Chunk<T> {
    fn empty() -> Self {
        Self::Plain(Box::new([T::default(); CHUNK_AREA]))
    }

    #[inline]
    fn get(&self, index: usize) -> T {
        match self {
            Self::Plain(values) => values[index],
            Self::Packed(packed) => packed.1[usize::from(packed.0[index])],
        }
    }

    fn values(&self) -> impl Iterator<Item = T> {
        (0..CHUNK_AREA).map(|index| self.get(index))
    }

    #[inline]
    fn values_mut(&mut self) -> &mut [T; CHUNK_AREA] {
        match self {
            Self::Plain(values) => values,
            Self::Packed(_) => {
                *self = Self::Plain(Box::new(std::array::from_fn(|index| self.get(index))));
                self.values_mut()
            }
        }
    }

    fn pack(&mut self) {
        let Self::Plain(values) = self else { return };
        let mut distinct = Vec::new();
        let places = values.map(|value| {
            distinct.iter().position(|known| *known == value).unwrap_or_else(|| {
                distinct.push(value);
                distinct.len() - 1
            }) as u8
        });
        *self = Self::Packed(Arc::new((places, distinct.into())));
    }
}

impl<T: Copy + Default + PartialEq, Space> Grid<T, Space> {
    #[inline]
    pub fn get(&self, cell: Point2D<i32, Space>) -> T {
        let (chunk, index) = locate(cell);
        self.chunks.get(&chunk).map_or_else(T::default, |values| values.get(index))
    }

    #[inline]
    pub fn set(&mut self, cell: Point2D<i32, Space>, value: T) {
        let (chunk, index) = locate(cell);
        if let Some(values) = self.chunks.get_mut(&chunk) {
            values.values_mut()[index] = value;
        } else if value != T::default() {
            self.chunks.entry(chunk).or_insert_with(Chunk::empty).values_mut()[index] = value;
        }
    }

    /// Sets a run of cells along x, with one look-up for each chunk.
    pub fn set_row(&mut self, mut start: Point2D<i32, Space>, mut values: &[T]) {
        while !values.is_empty() {
            let (chunk, index) = locate(start);
            let run;
            (run, values) = values.split_at(values.len().min((CHUNK_SIDE - start.x.rem_euclid(CHUNK_SIDE)) as usize));
            if run.iter().any(|value| *value != T::default()) || self.chunks.contains_key(&chunk) {
                let stored = self.chunks.entry(chunk).or_insert_with(Chunk::empty).values_mut();
                stored[index..index + run.len()].copy_from_slice(run);
            }
            start.x += run.len() as i32;
        }
    }

    /// Stores an area in about a byte a cell, until it is next written to.
    pub fn pack(&mut self, area: Box2D<i32, Space>) {
        for chunk in chunks_in(area) {
            self.chunks.get_mut(&chunk).into_iter().for_each(Chunk::pack);
        }
    }

    pub fn pack_all(&mut self) {
        self.chunks.values_mut().for_each(Chunk::pack);
    }

    /// The squares that hold storage, in no particular order.
    pub fn chunks(&self) -> impl ExactSizeIterator<Item = Box2D<i32, Space>> {
        self.chunks.keys().map(|&chunk| chunk_box(chunk))
    }

    /// Every stored value, empty ones among them, in no particular order.
    pub fn values(&self) -> impl Iterator<Item = T> {
        self.chunks.values().flat_map(Chunk::values)
    }

    /// The box around its chunks.
    pub fn bounds(&self) -> Option<Box2D<i32, Space>> {
        self.chunks().reduce(|all, chunk| all.union(&chunk))
    }

    /// The cells that hold something, in no particular order.
    pub fn iter(&self) -> impl Iterator<Item = (Point2D<i32, Space>, T)> {
        let cells = self.chunks.iter().flat_map(|(&chunk, values)| points_in(chunk_box(chunk)).zip(values.values()));
        cells.filter(|(_, value)| *value != T::default())
    }

    /// If not, an area is empty.
    pub fn may_hold(&self, area: Box2D<i32, Space>) -> bool {
        chunks_in(area).any(|chunk| self.chunks.contains_key(&chunk))
    }

    /// Visits the cells of an area that hold something, in no particular order.
    pub fn visit(&self, area: Box2D<i32, Space>, mut visit: impl FnMut(Point2D<i32, Space>, T)) {
        for chunk in chunks_in(area) {
            let Some(values) = self.chunks.get(&chunk) else { continue };
            let part = chunk_box(chunk).intersection_unchecked(&area);
            for y in part.y_range() {
                for cell in part.x_range().map(|x| point2(x, y)) {
                    let value = values.get(locate(cell).1);
                    if value != T::default() {
                        visit(cell, value);
                    }
                }
            }
        }
    }
}

#[inline]
fn locate<Space>(cell: Point2D<i32, Space>) -> ((i32, i32), usize) {
    let index = cell.y.rem_euclid(CHUNK_SIDE) * CHUNK_SIDE + cell.x.rem_euclid(CHUNK_SIDE);
    ((cell.x.div_euclid(CHUNK_SIDE), cell.y.div_euclid(CHUNK_SIDE)), index as usize)
}

fn chunks_in<Space>(area: Box2D<i32, Space>) -> impl Iterator<Item = (i32, i32)> {
    let (first, last) = (locate(area.min).0, locate(area.max).0);
    (first.1..=last.1).flat_map(move |y| (first.0..=last.0).map(move |x| (x, y)))
}

fn chunk_box<Space>((x, y): (i32, i32)) -> Box2D<i32, Space> {
    let min = point2(x, y) * CHUNK_SIDE;
    Box2D::new(min, min + vec2(CHUNK_SIDE, CHUNK_SIDE))
}

// Deriving these would ask the same of `Space`, which has no values.
impl<T, Space> Default for Grid<T, Space> {
    fn default() -> Self {
        Self { chunks: FxHashMap::default(), space: PhantomData }
    }
}

impl<T: Clone, Space> Clone for Grid<T, Space> {
    fn clone(&self) -> Self {
        Self { chunks: self.chunks.clone(), space: PhantomData }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn far_apart_cells_of_either_sign_cost_a_chunk_each() {
        let mut grid = Grid::<u8>::default();
        grid.set(point2(-1, -17), 1);
        grid.set(point2(1_000_000, 5), 2);
        grid.set(point2(500, 500), 0);
        let mut cells: Vec<_> = grid.iter().map(|(cell, value)| (cell.x, cell.y, value)).collect();
        cells.sort();
        assert_eq!(cells, [(-1, -17, 1), (1_000_000, 5, 2)]);
        assert_eq!((grid.get(point2(-1, -17)), grid.get(point2(15, 15)), grid.chunks().len()), (1, 0, 2));
    }

    #[test]
    fn a_packed_grid_reads_and_is_written_as_a_plain_one() {
        let (mut grid, area) = (Grid::<i32>::default(), Box2D::new(point2(-20, -3), point2(30, 40)));
        let value = |cell: Point2D<i32, CellSpace>| if cell.x < 0 { cell.y % 3 } else { cell.x * 100 + cell.y };
        points_in(area).for_each(|cell| grid.set(cell, value(cell)));
        grid.pack(area);
        assert!(grid.chunks.values().all(|chunk| matches!(chunk, Chunk::Packed(_))));
        grid.set(point2(2, 2), -7);
        assert!(points_in(area).all(|cell| grid.get(cell) == if cell == point2(2, 2) { -7 } else { value(cell) }));
    }
}
