//! A sparse plane of bits, one for each quarter of a cell's side.

use crate::geometry::{WorldBox, WorldPoint, points_in, whole_below};
use euclid::{Box2D, Point2D, point2, vec2};
use rustc_hash::FxHashMap;

/// The fine grid. A point names a quarter, and also the node at that quarter's least corner.
#[derive(Debug)]
pub enum FineSpace {}
pub type Fine = Point2D<i32, FineSpace>;
pub type FineBox = Box2D<i32, FineSpace>;

/// Quarters along one side of a cell.
pub const QUARTERS: i32 = 4;
pub const BLOCK_SIDE: i32 = 64;
/// Keeps sums and differences of coordinates inside an `i32`.
pub const FARTHEST: f64 = (1 << 29) as f64;

/// A word for each row, with the least x in the lowest bit.
pub type BitBlock = [u64; BLOCK_SIDE as usize];
pub const EMPTY: BitBlock = [0; BLOCK_SIDE as usize];

/// Blocks are keyed by their least corner, and a missing one is all clear.
#[derive(Clone, Debug, Default)]
pub struct Bits(pub FxHashMap<Fine, Box<BitBlock>>);

impl Bits {
    #[inline]
    pub fn block(&self, corner: Fine) -> Option<&BitBlock> {
        self.0.get(&corner).map(|block| &**block)
    }

    pub fn get(&self, point: Fine) -> bool {
        let (corner, column, row) = locate(point);
        self.block(corner).is_some_and(|block| block[row] >> column & 1 == 1)
    }

    pub fn set(&mut self, point: Fine, value: bool) {
        self.fill(FineBox::new(point, point + vec2(1, 1)), value);
    }

    pub fn fill(&mut self, area: FineBox, value: bool) {
        for corner in blocks_in(area) {
            if value {
                fill_block(self.0.entry(corner).or_insert_with(|| Box::new(EMPTY)), corner, area, true);
            } else if let Some(block) = self.0.get_mut(&corner) {
                fill_block(block, corner, area, false);
            }
        }
    }
}

/// Sets or clears the part of `area` that falls in the block at `corner`.
#[inline]
pub fn fill_block(block: &mut BitBlock, corner: Fine, area: FineBox, value: bool) {
    let Some(part) = area.intersection(&block_box(corner)) else { return };
    let mask = (u64::MAX >> (BLOCK_SIDE - part.width())) << (part.min.x - corner.x);
    for row in &mut block[(part.min.y - corner.y) as usize..(part.max.y - corner.y) as usize] {
        *row = if value { *row | mask } else { *row & !mask };
    }
}

/// The corner of the block that holds a point, and the point's column and row in it.
#[inline]
pub fn locate(point: Fine) -> (Fine, u32, usize) {
    let (column, row) = (point.x & (BLOCK_SIDE - 1), point.y & (BLOCK_SIDE - 1));
    (point2(point.x - column, point.y - row), column as u32, row as usize)
}

#[inline]
pub fn block_box(corner: Fine) -> FineBox {
    FineBox::new(corner, corner + vec2(BLOCK_SIDE, BLOCK_SIDE))
}

/// The corners of the blocks that an area touches.
#[inline]
pub fn blocks_in(area: FineBox) -> impl Iterator<Item = Fine> {
    let index = |point: Fine| point.map(|value| value.div_euclid(BLOCK_SIDE));
    let blocks = FineBox::new(index(area.min), index(area.max - vec2(1, 1)) + vec2(1, 1));
    points_in(if area.is_empty() { FineBox::zero() } else { blocks }).map(|block| block * BLOCK_SIDE)
}

/// The positions of a word's set bits, from the lowest.
#[inline]
pub fn set_bits(mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros());
        word &= word.wrapping_sub(1);
        lowest
    })
}

#[inline]
pub fn quarter_at(point: WorldPoint) -> Fine {
    let index = |value: f64| whole_below((value * f64::from(QUARTERS)).clamp(-FARTHEST, FARTHEST));
    point2(index(point.x), index(point.y))
}

#[inline]
pub fn nearest_node(point: WorldPoint) -> Fine {
    quarter_at(point + vec2(0.125, 0.125))
}

#[inline]
pub fn node_to_world(node: Fine) -> WorldPoint {
    point2(f64::from(node.x), f64::from(node.y)) / f64::from(QUARTERS)
}

/// The quarters that overlap an area by more than an edge.
#[inline]
pub fn quarters_under(area: WorldBox) -> FineBox {
    FineBox::new(quarter_at(area.min), -quarter_at(-area.max))
}
