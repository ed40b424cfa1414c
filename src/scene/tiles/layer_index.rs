//! Which layers can draw in each square of the plane. A joined world with hills has hundreds of layers, of which any one
//! place uses a few, and a frame makes many small queries.

use crate::geometry::{PlaneBox, PlaneSpace, points_in};
use euclid::{Box2D, Point2D, size2};
use rustc_hash::FxHashMap;
use std::cell::RefCell;

/// In pixels of the plane.
const SIDE: f64 = 256.0;
/// With no more layers than this, or more squares in an area than this, it is as quick to ask every layer.
const FEW_LAYERS: usize = 24;
const MOST_SQUARES_ASKED: f64 = 256.0;
/// Several views' worth. Then it starts anew, so that its memory does not follow the size of the world.
const MOST_SQUARES_KEPT: usize = 1500;
const WORDS: usize = 16;

/// It may hold more than was put in: layers that are far apart in their map share a bit.
#[derive(Clone, Copy, Default)]
pub struct LayerSet([u64; WORDS]);

/// A square is worked out when it is first asked for.
#[derive(Default)]
pub struct LayerIndex(RefCell<FxHashMap<Point2D<i32, PlaneSpace>, LayerSet>>);

impl LayerSet {
    pub const ALL: Self = Self([u64::MAX; WORDS]);

    #[inline]
    pub fn contains(&self, layer: usize) -> bool {
        self.0[layer / 64 % WORDS] >> (layer % 64) & 1 == 1
    }

    fn of(layers: impl Iterator<Item = usize>) -> Self {
        let mut set = Self::default();
        layers.for_each(|layer| set.0[layer / 64 % WORDS] |= 1 << (layer % 64));
        set
    }
}

fn area_of(square: Point2D<i32, PlaneSpace>) -> PlaneBox {
    PlaneBox::from_origin_and_size(square.to_f64() * SIDE, size2(SIDE, SIDE))
}

impl LayerIndex {
    /// Of so many layers, at least those that `may_draw` in some part of an area.
    pub fn near(&self, layers: usize, area: PlaneBox, may_draw: impl Fn(usize, PlaneBox) -> bool) -> LayerSet {
        let squares = (area.inflate(1.0, 1.0) / SIDE).round_out();
        let pays = layers > FEW_LAYERS && squares.area() <= MOST_SQUARES_ASKED;
        let Some(squares): Option<Box2D<i32, _>> = squares.try_cast().filter(|_| pays) else { return LayerSet::ALL };
        let (mut known, mut near) = (self.0.borrow_mut(), LayerSet::default());
        if known.len() > MOST_SQUARES_KEPT {
            known.clear();
        }
        for square in points_in(squares) {
            let find = || LayerSet::of((0..layers).filter(|layer| may_draw(*layer, area_of(square))));
            near.0.iter_mut().zip(known.entry(square).or_insert_with(find).0).for_each(|(all, own)| *all |= own);
        }
        near
    }

    pub fn keep_within(&mut self, area: PlaneBox) {
        self.0.get_mut().retain(|square, _| area.contains_box(&area_of(*square)));
    }

    /// Forgets what a changed area of the plane touches, or everything.
    pub fn invalidate(&mut self, area: Option<PlaneBox>) {
        let is_clear_of = |square, area: PlaneBox| !area_of(square).intersects(&area.inflate(1.0, 1.0));
        self.0.get_mut().retain(|square, _| area.is_some_and(|area| is_clear_of(*square, area)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use euclid::point2;
    use std::cell::Cell;

    #[test]
    fn the_layers_are_asked_once_for_a_square_and_few_squares_are_kept() {
        let (index, asked) = (LayerIndex::default(), Cell::new(0));
        let near = |column: i32| {
            let near = index.near(100, area_of(point2(column, 0)).inflate(-9.0, -9.0), |layer, square| {
                asked.set(asked.get() + 1);
                square.min.x == layer as f64 * SIDE
            });
            (0..100).filter(|layer| near.contains(*layer)).collect::<Vec<_>>()
        };
        assert_eq!(([near(3), near(70), near(3)], asked.get()), ([vec![3], vec![70], vec![3]], 200));
        assert!((100..4000).all(|column| near(column).is_empty()));
        assert!(index.0.borrow().len() <= MOST_SQUARES_KEPT + 1);
    }
}
