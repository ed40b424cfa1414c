//! What the map screen shows: the ground that has been seen, and the lamps and exits on it.

use super::Game;
use crate::game::{Entity, Hero, Level, Name, Seen, Settled, Stop};
use crate::geometry::WorldPoint;
use std::borrow::Cow;

/// A lamp that can be travelled to.
#[derive(Clone, Debug, PartialEq)]
pub struct StopNote {
    pub map: Name,
    pub area: Name,
    pub object: u32,
    pub label: Name,
    pub position: WorldPoint,
    /// It is the one that recall returns to.
    pub is_last: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub kind: MarkKind,
    pub position: WorldPoint,
    pub lit: bool,
    pub label: Name,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkKind {
    Lamp,
    Beacon,
    Exit,
    News,
    Lantern,
}

impl Game {
    /// `None` for a map that the player has not been to.
    pub fn seen(&self, map: &str) -> Option<Cow<'_, Seen>> {
        if *self.visit.level.id == *map {
            return Some(Cow::Borrowed(&self.visit.seen));
        }
        let runs = self.seen_elsewhere.get(map)?;
        Some(Cow::Owned(Seen::new(self.world.level(map).ok()?.map.cells, runs)))
    }

    /// The stops whose lamps the world still has.
    pub(super) fn live_stops(&self) -> impl Iterator<Item = &Stop> {
        self.progress.stops.iter().filter(|stop| self.world.place_of_stop(stop).is_some())
    }

    pub fn stops(&self) -> Vec<StopNote> {
        let note = |stop: &Stop| {
            let level = self.world.level(&stop.map).ok()?;
            let lamp = level.entities.iter().find(|entity| entity.object == stop.object)?;
            Some(StopNote {
                map: stop.map.clone(),
                area: level.area.clone(),
                object: stop.object,
                label: lamp.label.clone(),
                position: lamp.position,
                is_last: self.last_stop.as_ref() == Some(stop),
            })
        };
        self.live_stops().filter_map(note).collect()
    }

    /// What is worth showing on the part of a map that has been seen.
    pub fn marks(&self, map: &str) -> Vec<Mark> {
        let Some((seen, level)) = self.seen(map).zip(self.world.level(map).ok()) else { return Vec::new() };
        let mut marks = self.all_marks(&level, &level.settle(&mut self.progress.clone(), Hero::Away));
        marks.retain(|mark| seen.contains(level.map.projection.world_to_cell(mark.position)));
        marks
    }

    /// As `marks` for the player's map, and cheap enough for every frame.
    pub fn marks_here(&self) -> impl Iterator<Item = &Mark> {
        let is_seen = |mark: &&Mark| self.visit.seen.contains(self.map().projection.world_to_cell(mark.position));
        self.visit.marks.iter().filter(is_seen)
    }

    pub(super) fn all_marks(&self, level: &Level, settled: &Settled) -> Vec<Mark> {
        let marks = level.entities.iter().zip(&settled.poses).filter_map(|(entity, pose)| {
            let lit = pose.as_ref()?.state == "lit";
            let (kind, label) = self.kind_of_mark(level, entity)?;
            Some(Mark { kind, position: entity.position, lit, label })
        });
        let lantern = |position| Mark { kind: MarkKind::Lantern, position, lit: true, label: "Lantern".into() };
        marks.chain(self.progress.lantern_on(&level.id).map(lantern)).collect()
    }

    fn kind_of_mark(&self, level: &Level, entity: &Entity) -> Option<(MarkKind, Name)> {
        if let Some(map) = self.map_beyond(level, entity) {
            let loaded = self.world.levels().into_iter().find(|level| level.id == map);
            return Some((MarkKind::Exit, loaded.map_or_else(|| entity.label.clone(), |level| level.title.clone())));
        }
        let has_news = entity.behaviour.news_dialogue().is_some_and(|it| self.world.data.has_news(it, &self.progress));
        entity.behaviour.mark().or(has_news.then_some(MarkKind::News)).map(|kind| (kind, entity.label.clone()))
    }

    /// The other map that an entity leads to, unless it is a secret that has yet to be found.
    pub(super) fn map_beyond(&self, level: &Level, entity: &Entity) -> Option<Name> {
        let is_secret = entity.behaviour.is_find() && !self.progress.is_set(&entity.flag);
        let mut maps = entity.destinations().map(|destination| self.world.map_of(level, destination));
        maps.find(|map| *map != level.id).filter(|_| !is_secret && entity.behaviour.mark().is_none())
    }
}
