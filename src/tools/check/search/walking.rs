//! Where the player can walk, as things stand, without setting anything off.

use super::model::MapModel;
use crate::collision::node_to_world;
use crate::geometry::{WorldBox, WorldPoint, in_plan};
use crate::rules::{MapState, Progress};
use crate::world::How;
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

/// Room for this many spares most regions from growing.
const USUAL_ZONES: usize = 112;

/// A map in one state, with what has been asked of it.
pub struct ZoneWalker<'a> {
    pub map: &'a MapModel,
    pub state: MapState<'a>,
    open: FxHashMap<usize, bool>,
    offering: FxHashMap<usize, bool>,
}

/// Zones that can be walked between freely.
pub struct OpenGround {
    /// In the order of their distance, each with the zone that it is entered from.
    pub zones: IndexMap<usize, usize, FxBuildHasher>,
    /// Steps that set something off, or let go of it: the zone that is left, and the place that is stepped to.
    pub borders: Vec<(usize, WorldPoint)>,
}

impl<'a> ZoneWalker<'a> {
    pub fn new(map: &'a MapModel, progress: &'a Progress) -> Self {
        Self {
            map,
            state: MapState::new(&map.level, progress),
            open: FxHashMap::default(),
            offering: FxHashMap::default(),
        }
    }

    pub fn is_passable(&mut self, zone: usize) -> bool {
        self.map.zones.signature(zone).surfaces.iter().all(|surface| self.is_open(*surface))
    }

    pub fn is_open(&mut self, surface: usize) -> bool {
        *self.open.entry(surface).or_insert_with(|| self.map.zones.is_open(surface, &self.state))
    }

    /// Whether a step from one zone to the next leaves the player in touch with the same things.
    pub fn is_quiet(&mut self, from: usize, to: usize) -> bool {
        self.sets_nothing_off(Some(from), to) && self.sets_nothing_off(Some(to), from)
    }

    /// With no `from`, the player comes out of the air.
    pub fn sets_nothing_off(&mut self, from: Option<usize>, to: usize) -> bool {
        let zones = &self.map.zones;
        let (here, there) = (from.map_or(&[][..], |it| &zones.signature(it).contacts), &zones.signature(to).contacts);
        there.iter().filter(|it| !here.contains(it)).all(|(entity, _)| {
            let is_offered = || self.state.offer(*entity).is_some_and(|offer| offer.how != How::Use);
            !*self.offering.entry(*entity).or_insert_with(is_offered)
        })
    }

    /// Asks about all the ground that the player could get to, and about what could be used there.
    pub fn survey(&mut self, start: usize) {
        let map = self.map;
        let beside = |zone: &usize| -> Vec<usize> {
            map.near[*zone].iter().for_each(|index| _ = self.state.offer(*index));
            map.zones.zones[*zone]
                .neighbours
                .iter()
                .map(|(other, _)| *other)
                .filter(|it| self.is_passable(*it))
                .collect()
        };
        pathfinding::prelude::bfs_reach(start, beside).for_each(drop);
    }

    /// Stops at the edge of `area`, or once `goal` has been found.
    pub fn region(&mut self, start: usize, area: Option<WorldBox>, goal: Option<usize>) -> OpenGround {
        let zones = IndexMap::with_capacity_and_hasher(USUAL_ZONES, FxBuildHasher);
        let mut region = OpenGround { zones, borders: Vec::new() };
        region.zones.insert(start, start);
        let mut next = 0;
        while let Some((&zone, _)) =
            region.zones.get_index(next).filter(|_| goal.is_none_or(|it| !region.zones.contains_key(&it)))
        {
            for &(other, node) in &self.map.zones.zones[zone].neighbours {
                let place = node_to_world(node);
                if area.is_some_and(|area| !area.contains(place) && !area.contains(in_plan(place)))
                    || region.zones.contains_key(&other)
                    || !self.is_passable(other)
                {
                    continue;
                }
                if self.is_quiet(zone, other) {
                    region.zones.insert(other, zone);
                } else {
                    region.borders.push((zone, place));
                }
            }
            next += 1;
        }
        region
    }
}

impl OpenGround {
    /// The same from whichever of its zones it was found.
    pub fn identity(&self) -> usize {
        self.zones.keys().copied().min().unwrap_or_default()
    }

    /// From the first zone to this one.
    pub fn path_to(&self, zone: usize) -> Option<Vec<usize>> {
        self.zones.get(&zone)?;
        let mut path: Vec<usize> =
            std::iter::successors(Some(zone), |it| Some(self.zones[it]).filter(|from| from != it)).collect();
        path.reverse();
        Some(path)
    }
}
