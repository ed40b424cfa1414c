//! The places on open ground at which the lantern is worth setting down.

use super::footing::lattice;
use crate::game::ground::{Region, Regions};
use crate::game::{Entity, LANTERN, LanternSpot, Level, Mention, REACH};
use crate::geometry::{WorldBox, WorldPoint};
use std::collections::{BTreeMap, BTreeSet};

/// Half cells on one stretch of the map as drawn, from all of which the lantern lights the same things.
pub struct Spot {
    positions: Vec<WorldPoint>,
    /// The entities in its light that want light.
    pub lit: BTreeSet<usize>,
    /// The spots on the same stretch that light all of those, and spoil no other darkness.
    betters: Vec<usize>,
}

pub struct Spots(pub Vec<Spot>);

impl Spots {
    pub fn of(level: &Level) -> Self {
        let lit_from = lit_from_each_half_cell(level);
        let shores = (!lit_from.is_empty()).then(|| level.ground().regions());
        // Within reach of a plate or a stand, the lantern goes on to it.
        let holders: Vec<&Entity> =
            level.entities.iter().filter(|it| it.wants_lantern() == Some(LanternSpot::On)).collect();
        let mut alike = BTreeMap::<_, Vec<WorldPoint>>::new();
        for ((x, y), [lit, spoiled]) in lit_from {
            let position = WorldPoint::new(x.into(), y.into()) / 2.0;
            if holders.iter().all(|holder| holder.distance_to(position) > REACH) {
                let shore = shores.as_ref().and_then(|shores| shores.at(position));
                // Water may come and go in many separate places, so there only neighbours stand in for one another.
                let patch = shore.is_none().then_some((x.div_euclid(8), y.div_euclid(8)));
                alike.entry(((shore, patch), lit, spoiled)).or_default().push(position);
            }
        }
        let kinds: Vec<_> = alike.keys().collect();
        let spots = alike.iter().enumerate().map(|(own, ((stretch, lit, spoiled), positions))| {
            let same_stretch =
                kinds.partition_point(|it| it.0 < *stretch)..kinds.partition_point(|it| it.0 <= *stretch);
            let is_better =
                |other: &usize| *other != own && kinds[*other].1.is_superset(lit) && kinds[*other].2.is_subset(spoiled);
            Spot { positions: positions.clone(), lit: lit.clone(), betters: same_stretch.filter(is_better).collect() }
        });
        Self(spots.collect())
    }

    /// The spots in a region that no other there betters, each with a place.
    pub fn best_in(&self, regions: &Regions, region: Region) -> Vec<(usize, WorldPoint)> {
        let place = |spot: &Spot| spot.positions.iter().copied().find(|place| regions.at(*place) == Some(region));
        let places: Vec<Option<WorldPoint>> = self.0.iter().map(place).collect();
        let present = places.iter().enumerate().filter_map(|(spot, place)| Some((spot, (*place)?)));
        present.filter(|(spot, _)| self.0[*spot].betters.iter().all(|better| places[*better].is_none())).collect()
    }
}

/// For each half cell near something that minds where the lantern is: what it would light, and what it would spoil.
fn lit_from_each_half_cell(level: &Level) -> BTreeMap<(i32, i32), [BTreeSet<usize>; 2]> {
    let mut half_cells = BTreeMap::<_, [BTreeSet<usize>; 2]>::new();
    for (index, entity) in level.entities.iter().enumerate() {
        let (range, kind) = match entity.wants_lantern() {
            Some(LanternSpot::Within(range)) => (range, 0),
            Some(LanternSpot::Beyond(range)) => (range, 1),
            _ if entity.mentions.contains(&Mention::Reads(LANTERN.into())) => (-1.0, 0),
            _ => continue,
        };
        // The rim beyond the range is where the lantern is out of the way.
        let margin = range.clamp(1.0, 64.0) + 1.0;
        for node in lattice(WorldBox::new(entity.position, entity.position).inflate(margin, margin), 2.0) {
            let sets = half_cells.entry(node.to_tuple()).or_default();
            sets[kind].extend((entity.position.distance_to(node.to_f64() / 2.0) <= range).then_some(index));
        }
    }
    half_cells
}
