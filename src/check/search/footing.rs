//! One shape that a map's ground can take, and the places on it that are worth standing at.

use super::spots::Spots;
use super::state::Print;
use crate::game::ground::{Ground, Region, Regions};
use crate::game::{Entity, Handle, Level, REACH};
use crate::geometry::{WorldBox, WorldPoint, WorldSpace, points_in};
use euclid::{Point2D, vec2};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

pub type Places = Rc<[WorldPoint]>;

type ByRegion<T> = RefCell<FxHashMap<Region, Rc<[T]>>>;

pub struct Footing {
    pub print: Print,
    pub ground: Ground,
    pub regions: Regions,
    lantern_spots: ByRegion<(usize, WorldPoint)>,
    landmarks: ByRegion<u64>,
}

/// The points of a lattice with this many to a cell's side that lie in an area.
pub fn lattice(area: WorldBox, fineness: f64) -> impl Iterator<Item = Point2D<i32, WorldSpace>> {
    let (min, max) = ((area.min * fineness).ceil(), (area.max * fineness).floor());
    let whole = |point: WorldPoint| point.map(|value| value.clamp(-1e9, 1e9) as i32);
    points_in(euclid::Box2D::new(whole(min), whole(max) + vec2(1, 1)))
}

/// The nearest of some places on each side of a point, since what is done there may cut the region in two.
/// `counts` may be slow, and is asked only of a place that would be the nearest so far.
fn nearest_on_each_side(
    places: impl Iterator<Item = WorldPoint>,
    centre: WorldPoint,
    counts: impl Fn(WorldPoint) -> bool,
) -> Option<Places> {
    let mut nearest = [None::<WorldPoint>; 4];
    for place in places {
        let way = place - centre;
        let best = &mut nearest[usize::from(way.x > way.y) + 2 * usize::from(way.x > -way.y)];
        if best.is_none_or(|best| way.square_length() < (best - centre).square_length()) && counts(place) {
            *best = Some(place);
        }
    }
    nearest.iter().any(Option::is_some).then(|| nearest.into_iter().flatten().collect())
}

impl Footing {
    pub fn new(print: Print, ground: Ground) -> Self {
        Self {
            print,
            regions: ground.regions(),
            ground,
            lantern_spots: RefCell::default(),
            landmarks: RefCell::default(),
        }
    }

    /// The nearest places in a region from which the player can reach something.
    pub fn places_reaching(&self, region: Region, handle: Handle) -> Option<Places> {
        let near = self.regions.places_in(region, handle.bounds.inflate(REACH, REACH));
        nearest_on_each_side(near, handle.bounds.center(), |place| handle.is_reached_from(place, &self.ground))
    }

    pub fn places_inside(&self, region: Region, entity: &Entity) -> Option<Places> {
        nearest_on_each_side(self.regions.places_in(region, entity.bounds), entity.position, |place| {
            entity.contains(place)
        })
    }

    pub fn best_spots(&self, region: Region, spots: &Spots) -> Rc<[(usize, WorldPoint)]> {
        self.lantern_spots
            .borrow_mut()
            .entry(region)
            .or_insert_with(|| spots.best_in(&self.regions, region).into())
            .clone()
    }

    /// A bit for each of the map's landmarks, set for those in a region.
    pub fn landmarks_in(&self, region: Region, landmarks: &[WorldPoint]) -> Rc<[u64]> {
        let word = |places: &[WorldPoint]| {
            places.iter().fold(0, |word, place| word << 1 | u64::from(self.regions.at(*place) == Some(region)))
        };
        self.landmarks.borrow_mut().entry(region).or_insert_with(|| landmarks.chunks(64).map(word).collect()).clone()
    }
}

/// Tells whether any of them were new, or the first.
pub fn add_landmarks(known: &mut Vec<u64>, landmarks: &[u64]) -> bool {
    let mut new = u64::from(known.is_empty());
    known.resize(landmarks.len(), 0);
    for (known, now) in known.iter_mut().zip(landmarks) {
        new |= now & !*known;
        *known |= now;
    }
    new != 0
}

/// Places in and around every entity. What a region holds of them tells how far the player has got.
pub fn landmarks(level: &Level) -> Vec<WorldPoint> {
    let around = level
        .entities
        .iter()
        .flat_map(|entity| lattice(entity.bounds.translate(vec2(-0.5, -0.5)).inflate(0.5, 0.5), 1.0));
    let squares: BTreeSet<(i32, i32)> = around.map(|square| square.to_tuple()).collect();
    squares.into_iter().map(|(x, y)| WorldPoint::new(x.into(), y.into()) + vec2(0.5, 0.5)).collect()
}
