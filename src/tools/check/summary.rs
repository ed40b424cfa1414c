//! Figures about a map, among them how far the player can be from anything of interest.

use super::report::MapSummary;
use super::search::{MapFindings, Sighting};
use crate::collision::flight::HOP_HEIGHT;
use crate::geometry::{WorldPoint, WorldSpace, points_in};
use crate::map::Grid;
use crate::world::data::Data;
use crate::world::{Level, REACH, Trait};
use euclid::{Point2D, vec2};
use std::collections::BTreeMap;
use std::rc::Rc;

/// Places half a cell apart. Bodies at two neighbours touch, so if both fit there is a way between them.
type HalfCell = Point2D<i32, WorldSpace>;
/// The lengths of a step along an axis and of a diagonal one.
const STRAIGHT: u32 = 5;
const DIAGONAL: u32 = 7;
/// In the grid of distances, which holds each plus one so that zero means not yet looked at.
const BLOCKED: u32 = u32::MAX;
const UNREACHED: u32 = u32::MAX - 1;

/// One for each of a level's maps. In a seamless world the longest walk is that of the map on which it starts.
pub fn summarise(level: &Rc<Level>, found: Option<&MapFindings>, data: &Data) -> impl Iterator<Item = MapSummary> {
    let loneliest = found
        .and_then(|found| loneliest_place(level, found, data.has_hop()))
        .map(|(place, cells)| (level.locate(place), cells / data.hero.speeds[0]));
    level.maps().map(move |(map, _)| {
        summarise_map(
            map,
            loneliest.filter(|((own, _), _)| own.id == map.id).map(|((_, place), seconds)| (place, seconds)),
        )
    })
}

fn summarise_map(level: &Level, loneliest: Option<(WorldPoint, f64)>) -> MapSummary {
    let mut objects = BTreeMap::new();
    for object in level.map.objects().filter(|object| !object.class.is_empty()) {
        *objects.entry(object.class.clone()).or_default() += 1;
    }
    let size = level.map.cells.size();
    MapSummary {
        name: level.id.to_string(),
        file: level.map.file.to_string(),
        cells: size.to_u64().area(),
        size: size.to_array(),
        objects,
        start: level.map.projection.world_to_cell(level.start()).to_array(),
        decisions: level.map.interpretation.decisions.clone(),
        longest_walk_seconds: loneliest.map(|(_, seconds)| (seconds * 10.0).round() / 10.0),
        longest_walk_from: loneliest.map(|(place, _)| level.map.projection.world_to_cell(place).to_array()),
    }
}

/// The place that is farthest, on foot and over ledges, from all that can be used, and how many cells that is.
fn loneliest_place(level: &Level, found: &MapFindings, has_hop: bool) -> Option<(WorldPoint, f64)> {
    let mut distances = Grid::<u32, WorldSpace>::default();
    // Steps are short, so a ring of buckets can stand in for a heap.
    let mut buckets: [Vec<HalfCell>; DIAGONAL as usize + 1] = Default::default();
    let mut offer = |buckets: &mut [Vec<HalfCell>], place: HalfCell, distance: u32| {
        let known = match distances.get(place) {
            0 if found.can_stand_at(place.to_f64() / 2.0) => UNREACHED,
            0 => {
                distances.set(place, BLOCKED);
                BLOCKED
            }
            known => known,
        };
        if known != BLOCKED && distance + 1 < known {
            distances.set(place, distance + 1);
            buckets[distance as usize % buckets.len()].push(place);
        }
        known
    };
    let entities = level.entities.iter().zip(&found.sightings);
    for (entity, _) in entities.filter(|(it, seen)| **seen == Sighting::Allowed && !it.class.is(Trait::Unseen)) {
        for place in
            points_in((level.confine_area(entity.bounds).inflate(REACH + 0.5, REACH + 0.5) * 2.0).round().to_i32())
        {
            if entity.distance_to(place.to_f64() / 2.0) <= REACH {
                offer(&mut buckets, place, 0);
            }
        }
    }
    let (mut farthest, mut distance) = (None, 0);
    while buckets.iter().any(|bucket| !bucket.is_empty()) {
        for place in std::mem::take(&mut buckets[distance as usize % buckets.len()]) {
            if offer(&mut buckets, place, distance) <= distance {
                continue;
            }
            farthest = Some((place.to_f64() / 2.0, f64::from(distance) / f64::from(2 * STRAIGHT)));
            let sides = [vec2(1, 0), vec2(0, 1), vec2(-1, 0), vec2(0, -1)];
            let open = sides.map(|side| offer(&mut buckets, place + side, distance + STRAIGHT) != BLOCKED);
            let height = |place: HalfCell| level.map.relief.height(place.to_f64() / 2.0);
            for (side, _) in sides.into_iter().zip(open).filter(|(_, is_open)| has_hop && !is_open) {
                let rise = height(place) - height(place + side * 2);
                if rise != 0.0 && rise < HOP_HEIGHT {
                    offer(&mut buckets, place + side * 2, distance + DIAGONAL);
                }
            }
            for (one, other) in
                [(0, 1), (1, 2), (2, 3), (3, 0)].into_iter().filter(|(one, other)| open[*one] && open[*other])
            {
                offer(&mut buckets, place + sides[one] + sides[other], distance + DIAGONAL);
            }
        }
        distance += 1;
    }
    farthest
}
