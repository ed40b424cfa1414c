//! Entities, by the areas in which they matter.

use super::{Entity, Level, Square, square_of};
use crate::geometry::{WorldBox, WorldPoint, points_in};
use euclid::{Box2D, vec2};
use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{AABB, RTree};
use rustc_hash::FxHashMap;

/// How many buckets an area may lie in, on average.
const MOST_BUCKETS: f64 = 32.0;

pub struct AreaIndex {
    tree: RTree<GeomWithData<Rectangle<[f64; 2]>, usize>>,
    /// The rules ask about points millions of times in a search, and one look-up is quicker than the tree.
    buckets: FxHashMap<Square, Vec<(WorldBox, usize)>>,
    /// In cells.
    bucket_side: f64,
}

impl AreaIndex {
    pub fn of(level: &Level, area: impl Fn(&Entity) -> Option<WorldBox>) -> Self {
        let areas = level.entities.iter().enumerate().filter_map(|(index, entity)| Some((index, area(entity)?)));
        let item = |(index, area): (usize, WorldBox)| {
            GeomWithData::new(Rectangle::from_corners(area.min.to_array(), area.max.to_array()), index)
        };
        let tree = RTree::bulk_load(areas.map(item).collect());
        let areas =
            || tree.iter().map(|it| (WorldBox::new(it.geom().lower().into(), it.geom().upper().into()), it.data));
        let count =
            |side: f64| areas().map(|(it, _)| (it.width() / side + 1.0) * (it.height() / side + 1.0)).sum::<f64>();
        let mut sides = (0..30).map(|power| f64::from(1 << power));
        let bucket_side = sides.find(|side| count(*side) <= MOST_BUCKETS * tree.size() as f64).unwrap_or(f64::MAX);
        let mut buckets = FxHashMap::<Square, Vec<_>>::default();
        for item @ (area, _) in areas() {
            let [first, last] = [area.min, area.max].map(|corner| square_of(corner / bucket_side));
            let squares = points_in(Box2D::new(first, last.min(Square::splat(i32::MAX - 1)) + vec2(1, 1)));
            squares.for_each(|square| buckets.entry(square).or_default().push(item));
        }
        buckets.values_mut().for_each(Vec::shrink_to_fit);
        Self { tree, buckets, bucket_side }
    }

    pub fn at(&self, point: WorldPoint) -> impl Iterator<Item = usize> {
        let near = self.buckets.get(&square_of(point / self.bucket_side)).map_or(&[][..], Vec::as_slice);
        near.iter().filter(move |(area, _)| area.contains_inclusive(point)).map(|(_, index)| *index)
    }

    pub fn touching(&self, area: WorldBox) -> impl Iterator<Item = usize> {
        let area = AABB::from_corners(area.min.to_array(), area.max.to_array());
        self.tree.locate_in_envelope_intersecting(area).map(|item| item.data)
    }

    /// Around all of the areas.
    pub fn extent(&self) -> WorldBox {
        let all = self.tree.root().envelope();
        WorldBox::new(all.lower().into(), all.upper().into())
    }
}
