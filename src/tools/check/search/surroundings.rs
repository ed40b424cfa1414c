//! What lies near a place, a puzzle or a move.

use super::explorer::{Scope, StateKey};
use super::model::{EntityId, MapModel, Model, extend_areas};
use super::moves::Move;
use super::sightings::Aim;
use super::walking::ZoneWalker;
use crate::collision::Floor;
use crate::geometry::{WorldBox, WorldPoint};
use crate::rules::{Deed, Place, Progress};
use crate::world::Flag;
use rustc_hash::FxHashSet;
use std::collections::VecDeque;

/// How many cells around its parts a puzzle is taken to reach.
const PUZZLE_MARGIN: f64 = 8.0;

/// How many links back from an aim its causes are looked for.
const DEEPEST_HINGE: usize = 3;

impl MapModel {
    /// The zone in which a player who is sent to a place lands, as far as the ground that never changes tells.
    pub fn zone_near(&self, place: WorldPoint) -> Option<usize> {
        self.zones.at(place).or_else(|| self.zones.at(self.zones.ground().room_within(place, 12)?))
    }
}

impl Model<'_> {
    pub fn key_of(&self, progress: &Progress) -> Option<StateKey> {
        self.locate(progress).map(|(map, zone)| self.key(progress, map, zone))
    }

    /// Every place that recall or fast travel can lead to. The start has no flag, and is open until a lamp is.
    pub fn homes(&self) -> Vec<(Option<Flag>, Place)> {
        self.homes_in(&[])
    }

    /// Those in some areas, or with none, all.
    pub fn homes_in(&self, areas: &[(usize, WorldBox)]) -> Vec<(Option<Flag>, Place)> {
        let on = |map: usize| {
            &self.stops[self.stops.partition_point(|it| it.0.0 < map)..self.stops.partition_point(|it| it.0.0 <= map)]
        };
        let inside =
            areas.iter().flat_map(|(map, area)| on(*map).iter().filter(|(.., place)| area.contains(place.position)));
        let stops = inside.chain(self.stops.iter().take(if areas.is_empty() { usize::MAX } else { 0 }));
        let start = Place::start(self.world);
        let has_start = areas.is_empty()
            || areas.iter().any(|(map, area)| self.maps[*map].level.id == start.map && area.contains(start.position));
        stops.map(|(_, flag, place)| (Some(*flag), place.clone())).chain(has_start.then_some((None, start))).collect()
    }

    /// Those that are open, the nearest first.
    pub fn homes_by_distance(&self, progress: &Progress) -> Vec<Place> {
        let open = self.homes().into_iter().filter(|(stop, _)| Self::may_return(progress, *stop));
        let mut homes: Vec<Place> = open.map(|(_, place)| place).collect();
        homes.sort_by_key(|it| {
            (it.map != progress.player.map, it.position.distance_to(progress.player.position) as u32)
        });
        homes
    }

    pub fn cover_puzzle(&self, puzzle: usize, areas: &mut Vec<(usize, WorldBox)>) {
        for &part in &self.puzzles[puzzle] {
            extend_areas(areas, part.0, self.entity(part).roam().inflate(PUZZLE_MARGIN, PUZZLE_MARGIN));
        }
    }

    /// The entities that some aims hang on: their own objects, the ways to their maps, and whatever may set the
    /// lasting flags that those wait for.
    pub fn hinges(&self, aims: &[Aim], now: &Progress) -> Vec<EntityId> {
        let (mut hinges, mut awaited, mut unentered) = (Vec::new(), Vec::new(), FxHashSet::default());
        for aim in aims {
            match aim {
                Aim::Object(id) => hinges.push(*id),
                Aim::Map(map) => _ = unentered.insert(self.maps[*map].level.id.clone()),
                Aim::Quest(id) => awaited.extend(self.world.data.quests[id].done.flags()),
                Aim::Ending => awaited.push(Flag::ENDED),
            }
        }
        let role = |(map, index): EntityId| &self.maps[map].roles[index];
        let objects: Vec<EntityId> =
            self.entities().filter(|id| role(*id).first == id.1 && role(*id).matters.get()).collect();
        let leads_on = |id: &&EntityId| {
            let blocks = role(**id).footprint.travels.then(|| self.consequences.reachable(role(**id).conduct.blocks()));
            blocks
                .into_iter()
                .flatten()
                .flat_map(|it| &self.consequences.blocks[it].travels)
                .any(|it| unentered.contains(&it.map))
        };
        hinges.extend(objects.iter().filter(leads_on));
        let (mut seen, mut followed) = (FxHashSet::default(), 0);
        for _ in 0..DEEPEST_HINGE {
            awaited.extend(
                hinges[followed..].iter().flat_map(|id| role(*id).inputs.iter().chain(&role(*id).footprint.reads)),
            );
            followed = hinges.len();
            let flags: FxHashSet<Flag> = awaited
                .drain(..)
                .filter(|it| {
                    !(self.is_loose(*it) && self.flags.of_flag(*it).falls) && now.peek(*it) == 0 && seen.insert(*it)
                })
                .collect();
            hinges.extend(objects.iter().filter(|id| !role(**id).footprint.writes.is_disjoint(&flags)));
        }
        hinges.sort_unstable();
        hinges.dedup();
        hinges
    }

    /// The puzzles that a move works.
    pub fn puzzles_of(&self, before: &Progress, step: &Move) -> Vec<usize> {
        let Some(own) = self.map_number(&before.player.map).map(|map| &self.maps[map]) else { return Vec::new() };
        let parts: Vec<usize> = match step.deed {
            Deed::Use(index) | Deed::Land { boat: index, .. } => vec![index],
            Deed::Walk(place) => own.level.wiring().touchable_at(place).collect(),
            Deed::SetLantern(place) => own.lantern_spots.minding(place).collect(),
            _ => Vec::new(),
        };
        parts.into_iter().filter_map(|index| own.puzzles[index]).collect()
    }

    /// The counts that make a difference to what is in a scope.
    pub fn flags_read_in(&self, scope: &Scope) -> FxHashSet<Flag> {
        if scope.areas.is_empty() {
            return self.flags.relevant.clone();
        }
        let mut flags = FxHashSet::default();
        for (own, area) in scope.areas.iter().map(|(map, area)| (&self.maps[*map], area)) {
            for index in own.everything.touching(*area) {
                let role = &own.roles[index];
                let is_part = own.puzzles[index].is_some() && scope.has_puzzle(own.puzzles[index]);
                if scope.puzzles.is_some() && !is_part && !own.level.entities[index].abilities.shapes_ground {
                    continue;
                }
                let is_read = role.matters.get() && (scope.puzzles.is_none() || !role.footprint.asks);
                let reads = role.footprint.reads.iter().filter(|_| is_read);
                flags.extend(
                    role.inputs
                        .iter()
                        .chain(reads)
                        .copied()
                        .chain(own.level.entities[index].mobility.as_ref().map(|it| it.flag)),
                );
            }
        }
        flags.retain(|flag| self.flags.relevant.contains(flag));
        flags
    }

    /// How many zones lie between the player and another, on ground that is open, whatever goes off on the way.
    pub fn hops(&self, progress: &Progress, goal: usize) -> Option<usize> {
        let (map, start) = self.locate(progress)?;
        let mut walker = ZoneWalker::new(&self.maps[map], progress);
        let beside = |zone: &usize| -> Vec<usize> {
            let neighbours = self.maps[map].zones.zones[*zone].neighbours.iter().map(|(other, _)| *other);
            neighbours.filter(|other| walker.is_passable(*other)).collect()
        };
        pathfinding::prelude::bfs(&start, beside, |zone| *zone == goal).map(|path| path.len())
    }

    /// Every zone of the world, each as far as can be after one that it leads to.
    pub fn zones_outwards(&self, from: &Place) -> Vec<(usize, usize)> {
        let landing = |place: &Place| {
            self.map_number(&place.map).and_then(|map| Some((map, self.maps[map].zone_near(place.position)?)))
        };
        let all =
            self.maps.iter().enumerate().flat_map(|(map, own)| (0..own.zones.zones.len()).map(move |zone| (map, zone)));
        let (mut order, mut seen) = (Vec::new(), FxHashSet::default());
        for first in landing(from).into_iter().chain(all) {
            let mut waiting = VecDeque::from([first]);
            while let Some((map, zone)) = waiting.pop_front() {
                if seen.insert((map, zone)) {
                    order.push((map, zone));
                    let own = &self.maps[map];
                    waiting.extend(own.zones.zones[zone].neighbours.iter().map(|(other, _)| (map, *other)));
                    let roles =
                        own.near[zone].iter().map(|index| &own.roles[*index]).filter(|role| role.footprint.travels);
                    let blocks = roles.flat_map(|role| self.consequences.reachable(role.conduct.blocks()));
                    waiting
                        .extend(blocks.flat_map(|block| &self.consequences.blocks[block].travels).filter_map(landing));
                }
            }
        }
        order
    }
}
