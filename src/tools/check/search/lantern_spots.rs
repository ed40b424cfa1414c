//! The places on open ground at which setting the lantern down comes to different things.

use super::zones::{Zones, nodes_in};
use crate::collision::node_to_world;
use crate::geometry::{TO_UNDERPASS, WorldBox, WorldPoint, WorldVector, in_plan, points_in};
use crate::world::{AreaIndex, Handle, LanternSpot, Level, REACH, Square, square_around};
use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::cell::RefCell;
use std::rc::Rc;

/// The side, in cells, of the squares whose places are worked out together.
const CHUNK: f64 = 8.0;

pub struct LanternPlace {
    pub zone: usize,
    pub place: WorldPoint,
    /// The entities that would feel the lantern, in order.
    pub felt_by: Vec<usize>,
    /// The plates and stands that it could go on instead.
    holders: Vec<usize>,
    /// 0 if it is on steady ground, and no other in its zone lights more and spoils less; 1 if only the latter; else 2.
    pub rank: u8,
}

/// Which places are told apart.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Grain {
    /// Those that different things feel.
    Felt,
    /// Also those from which it is fetched differently.
    Fetched,
    /// The same where nothing feels it, for a world in which empty hands are of use.
    Everywhere,
}

pub struct LanternSpots {
    areas: AreaIndex,
    chunks: RefCell<FxHashMap<(Square, Grain), Places>>,
}

type Places = Rc<[LanternPlace]>;

impl LanternSpots {
    pub fn of(level: &Level) -> Self {
        let areas = AreaIndex::of(level, |entity| Some(entity.lantern_area()?.inflate(REACH + 0.5, REACH + 0.5)));
        Self { areas, chunks: RefCell::default() }
    }

    /// Those in an area that make a difference, a chunk at a time.
    pub fn within(&self, level: &Level, zones: &Zones, area: WorldBox, grain: Grain) -> Vec<Places> {
        let open = WorldBox::new(level.confine(in_plan(area.min)), level.confine(in_plan(area.max)));
        let sheets = [open, open.translate(TO_UNDERPASS)].into_iter();
        let parts = sheets.filter_map(|sheet| sheet.intersection(&self.areas.extent()));
        let marked = (grain == Grain::Everywhere).then(|| zones.marked_nodes()).into_iter().flatten();
        let areas = parts.chain(marked.map(|node| square_around(node_to_world(node), 2.0 * REACH)));
        let chunks: IndexSet<Square, FxBuildHasher> =
            areas.flat_map(|area| points_in((area / CHUNK).round_out().to_i32())).collect();
        let mut known = self.chunks.borrow_mut();
        let spots =
            |chunk| known.entry((chunk, grain)).or_insert_with(|| self.find(level, zones, chunk, grain)).clone();
        chunks.into_iter().map(spots).filter(|spots| !spots.is_empty()).collect()
    }

    /// The entities that may mind a lantern here.
    pub fn minding(&self, place: WorldPoint) -> impl Iterator<Item = usize> {
        self.areas.at(place)
    }

    fn find(&self, level: &Level, zones: &Zones, chunk: Square, grain: Grain) -> Places {
        let corner = chunk.to_f64() * CHUNK;
        let area = WorldBox::new(corner, corner + WorldVector::splat(CHUNK - 0.25));
        let mut near: Vec<usize> = self.areas.touching(area).collect();
        near.sort_unstable();
        let mut kinds = IndexMap::<_, _, FxBuildHasher>::default();
        let nodes = nodes_in(area).filter(|_| !near.is_empty() || grain == Grain::Everywhere);
        for (node, zone) in nodes.filter_map(|it| Some((it, zones.at_node(it)?))) {
            let place = node_to_world(node);
            let entities = near.iter().map(|index| (*index, &level.entities[*index]));
            let felt_by = entities.clone().filter(|(_, it)| level.feels_lantern(it, place)).map(|(index, _)| index);
            let holders = entities
                .filter(|(_, it)| it.wants_lantern() == Some(LanternSpot::On) && it.distance_to(place) <= REACH);
            let holders: Vec<usize> = holders.map(|(index, _)| index).collect();
            // Beside a wall, some places are near a plate and still out of its reach.
            let side = (!holders.is_empty()).then_some(node.map(|it| it >> 1));
            let felt_by: Vec<usize> = felt_by.collect();
            let is_fine = grain == Grain::Everywhere || (grain == Grain::Fetched && !felt_by.is_empty());
            // On ground that can close, even where the player is then put depends on the very place.
            let is_apart = is_fine && !zones.signature(zone).surfaces.is_empty();
            let fetching = (is_fine && !is_apart).then(|| zones.approaches(level, &Handle::lantern(place)));
            kinds.entry((zone, felt_by, holders, (side, fetching, is_apart.then_some(node)))).or_insert(place);
        }
        let spots = kinds.into_iter().map(|((zone, felt_by, holders, _), place)| LanternPlace {
            zone,
            place,
            felt_by,
            holders,
            rank: 0,
        });
        let mut spots: Vec<LanternPlace> = spots.collect();
        spots.sort_by_key(|spot| spot.zone);
        for own in spots.chunk_by_mut(|a, b| a.zone == b.zone) {
            for number in 0..own.len() {
                let is_bettered =
                    !own[number].holders.is_empty() || own.iter().any(|other| other.betters(&own[number], level));
                let is_unsteady = !zones.signature(own[number].zone).surfaces.is_empty();
                own[number].rank = if is_bettered { 2 } else { is_unsteady.into() };
            }
        }
        spots.into()
    }
}

impl LanternPlace {
    fn betters(&self, other: &Self, level: &Level) -> bool {
        let wants_dark = |index: &usize| matches!(level.entities[*index].wants_lantern(), Some(LanternSpot::Beyond(_)));
        let has = |spot: &Self, index: &usize| spot.felt_by.binary_search(index).is_ok();
        self.holders.is_empty()
            && self.felt_by != other.felt_by
            && other.felt_by.iter().all(|index| wants_dark(index) || has(self, index))
            && self.felt_by.iter().all(|index| !wants_dark(index) || has(other, index))
    }
}
