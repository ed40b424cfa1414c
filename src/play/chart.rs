//! What the map screen shows: the ground that has been seen, and the lamps and exits on it.

use super::{Game, Seen};
use crate::geometry::WorldPoint;
use crate::language::phrase;
use crate::rules::{Place, Settled, Stop};
use crate::world::{Entity, Level, MarkKind, Name, Terrain};
use std::borrow::Cow;
use std::rc::Rc;

/// How many cells round a place the effect `chart` shows.
const FAR_SIGHT: i32 = 20;

/// A lamp that can be travelled to.
#[derive(Clone, Debug, PartialEq)]
pub struct StopNote {
    pub map: Name,
    /// The id of the level that its map is played as, in which `position` is.
    pub level: Name,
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
    pub label: Name,
    /// The character whom it marks, who may walk about.
    pub(super) character: Option<usize>,
}

impl MarkKind {
    /// A pin shows even on ground that has not been seen.
    pub fn is_pin(self) -> bool {
        matches!(self, Self::Goal | Self::Quest)
    }
}

impl Mark {
    fn shows(&self, level: &Level, seen: &Seen) -> bool {
        self.kind.is_pin() || seen.contains(level.map.projection.world_to_cell(self.position))
    }
}

impl Game {
    pub fn has_visited(&self, level: &Rc<Level>) -> bool {
        level.maps().any(|(map, _)| self.seen_maps.0.contains_key(&map.id))
    }

    pub fn seen(&self, level: &Rc<Level>) -> Cow<'_, Seen> {
        if self.visit.level.id == level.id {
            return Cow::Borrowed(&self.visit.seen);
        }
        Cow::Owned(Seen::new(level.map.cells, &self.seen_maps.of_level(level)))
    }

    pub(super) fn chart(&mut self, place: WorldPoint) {
        self.seen_maps.enter(&self.visit.level.own_map_at(place).id);
        self.visit.seen.look_around(self.visit.level.map.projection.world_to_cell(place), FAR_SIGHT);
    }

    /// The tiles and the ground of another map, as they now stand.
    pub fn terrain_of(&self, level: &Level) -> Terrain {
        let mut terrain = Terrain::new(level);
        let settled = Settled::without_player(level, &self.progress);
        terrain.follow(level, &settled.poses, &settled.spots);
        terrain
    }

    /// The stops whose lamps the world still has.
    pub(super) fn live_stops(&self) -> impl Iterator<Item = Stop> {
        self.progress.stops().into_iter().filter(|stop| stop.place(&self.world).is_some())
    }

    pub fn stops(&self) -> Vec<StopNote> {
        let note = |stop: Stop| {
            let level = self.world.level(&stop.map).ok()?;
            let lamp = level.entities.iter().find(|entity| entity.object == stop.object)?;
            let Place { map: played, position } = Place::on_map(&self.world, &level, lamp.position);
            Some(StopNote {
                level: played,
                map: stop.map.clone(),
                area: level.area.clone(),
                object: stop.object,
                label: lamp.label.clone(),
                position,
                is_last: self.last_stop.as_ref() == Some(&stop),
            })
        };
        self.live_stops().filter_map(note).collect()
    }

    /// What is worth showing on the part of a map that has been seen.
    pub fn marks(&self, level: &Rc<Level>) -> Vec<Mark> {
        let mut marks = self.all_marks(level, &Settled::without_player(level, &self.progress));
        let seen = self.seen(level);
        marks.retain(|mark| mark.shows(level, &seen));
        marks
    }

    /// As `marks` for the player's map, and cheap enough for every frame.
    pub fn marks_here(&self) -> impl Iterator<Item = Mark> {
        let position = |mark: &Mark| mark.character.map_or(mark.position, |it| self.visit.things[it].body.position);
        let shown = self.visit.marks.iter().filter(|mark| mark.shows(&self.visit.level, &self.visit.seen));
        shown.map(move |mark| Mark { position: position(mark), ..mark.clone() })
    }

    /// What matters most comes last, and so is drawn on top.
    pub(super) fn all_marks(&self, level: &Rc<Level>, settled: &Settled) -> Vec<Mark> {
        let marks = level.entities.iter().zip(&settled.poses).enumerate().filter_map(|(index, (entity, pose))| {
            let (kind, label) = self.kind_of_mark(level, entity, matches!(pose.as_ref()?.state, "lit" | "open"))?;
            Some(Mark { kind, position: entity.position, label, character: entity.is_character().then_some(index) })
        });
        let lantern =
            |position| Mark { kind: MarkKind::Lantern, position, label: phrase("Lantern").into(), character: None };
        let pins = self.pin_marks(level).into_iter().rev();
        marks.chain(self.progress.lantern_on(&level.id).map(lantern)).chain(pins).collect()
    }

    fn kind_of_mark(&self, level: &Level, entity: &Entity, lit: bool) -> Option<(MarkKind, Name)> {
        if let Some(map) = self.map_beyond(level, entity) {
            let loaded = self.world.loaded_level(&map);
            let is_door = loaded.as_ref().is_some_and(|beyond| beyond.area == level.area);
            let kind = if is_door { MarkKind::Door } else { MarkKind::Exit };
            return Some((kind, loaded.map_or_else(|| entity.label.clone(), |level| level.title.clone())));
        }
        let has_news = entity.behaviour.news_dialogue().is_some_and(|it| self.world.data.has_news(it, &self.progress));
        entity.behaviour.mark(lit).or(has_news.then_some(MarkKind::News)).map(|kind| (kind, entity.label.clone()))
    }

    /// The other map that an entity leads to, unless it is a secret that has yet to be found.
    pub(super) fn map_beyond(&self, level: &Level, entity: &Entity) -> Option<Name> {
        let is_secret = entity.behaviour.is_find() && !self.progress.is_set(entity.flag);
        let mut maps = entity.destinations().map(|destination| {
            self.world
                .level_beyond(entity, destination)
                .map_or_else(|| self.world.map_of(level, destination), |it| it.id.clone())
        });
        maps.find(|map| *map != level.id).filter(|_| !is_secret && entity.behaviour.mark(false).is_none())
    }
}
