//! Turns a game into a save, and back.

use super::completion::Completion;
use super::cues::Checkpoint;
use super::save::{SavedLantern, SavedPlace, find_thing, shift_of};
use super::seen::SeenMaps;
use super::world_edits::MapRecord;
use super::{Event, Game, SaveState, Summary};
use crate::geometry::WorldPoint;
use crate::language::text;
use crate::rules::{self, Deed, Place, Stop};
use crate::world::{Flag, How, Level, World};
use std::rc::Rc;

impl Game {
    /// In the midst of a conversation or another script, this is the game as it was just before.
    pub fn save(&self) -> SaveState {
        let Checkpoint { progress, arriving } = self.checkpoint();
        let (Place { map, position }, stops) = (&progress.player.on_own_map(&self.world), progress.stops());
        let own_counts = progress.iter().filter(|(flag, _)| !flag.is_internal() && *flag != Flag::LANTERN);
        let Completion { found, total } = Completion::of(&self.world, &progress);
        let place = self.world.level(map).map(|level| level.title.to_string()).unwrap_or_default();
        let mut seen = self.seen_maps.clone();
        seen.note(&self.visit.level, &self.visit.seen);
        let boat =
            self.voyage.as_ref().filter(|_| !self.is_busy()).map(|voyage| &self.visit.level.entities[voyage.boat]);
        let afloat = boat.map(|it| {
            (format!("{}#{}", it.map, it.object), (self.position() - shift_of(&self.world, &it.map)).to_array())
        });
        let record = |level: Rc<Level>| (level.id.to_string(), MapRecord::of(&level, &progress));
        SaveState {
            format: SaveState::newest_format(),
            arriving,
            afloat,
            maps: self.world.levels().into_iter().map(record).collect(),
            summary: Summary { place, found, total, finished: progress.is_set(Flag::ENDED) },
            ticks: self.ticks,
            map: map.to_string(),
            position: position.to_array(),
            facing: self.facing(),
            lantern: SavedLantern::of(&progress.lantern, &self.world),
            counts: own_counts.map(|(flag, count)| (flag.to_string(), count)).collect(),
            places: SavedPlace::of_all(&self.world, &progress),
            stops: stops.iter().map(Into::into).collect(),
            last_stop: self.last_stop.as_ref().filter(|stop| stops.contains(stop)).map(Into::into),
            seen: seen.0.into_iter().map(|(map, runs)| (map.to_string(), runs)).collect(),
        }
    }

    /// What the save names may have gone from the world since: the player is then at the last lamp or the start, and
    /// the lantern in hand.
    pub fn load(world: Rc<World>, save: &SaveState) -> Self {
        let mut save = save.clone();
        let mut edits = save.fit_to(&world);
        edits.changed_maps.extend(save.migrate(&world));
        let last_stop: Option<Stop> = save.last_stop.as_ref().map(Into::into);
        let played = world.level(&save.map).ok().map(|map| world.played_as(&map));
        let saved_place =
            played.map(|(level, shift)| Place::on(&level, level.confine(WorldPoint::from(save.position) + shift)));
        let is_displaced = saved_place.is_none();
        let place = saved_place.or_else(|| last_stop.as_ref()?.place(&world)).unwrap_or_else(|| Place::start(&world));
        let level = world.level(&place.map).unwrap_or_else(|_| world.start_level().clone());
        let mut progress = save.progress(&world, place);
        edits.changed_maps.iter().for_each(|level| rules::refresh_map(&world.played_as(level).0, &mut progress));
        let seen = SeenMaps(save.seen.iter().map(|(map, runs)| (map.as_str().into(), runs.clone())).collect());
        let ticks = save.ticks.min(u64::MAX / 2);
        let mut game = Self { last_stop, ticks, ..Self::begin(world, progress, level, seen) };
        if let Some((name, place)) = &save.afloat
            && let Some((level, boat)) = find_thing(&game.world, name).filter(|(level, _)| level.id == game.level().id)
        {
            game.board(boat, WorldPoint::from(*place) + shift_of(&game.world, &level.entities[boat].map));
        }
        game.face(save.facing);
        let arriving = save.arriving || is_displaced || (save.format == 1 && game.has_unrun_arrival());
        game.opening = Some(Deed::Begin { arriving });
        for map in edits.lost_maps {
            // Its flags stay, and count again if it comes back under that name.
            game.seen_maps.0.remove(&*map);
            game.events.push(Event::Notice(text!("The map \"{map}\" is no longer in this world.", map = map)));
        }
        game
    }

    /// Format 1 does not say whether it was saved in the midst of an arrival, but a trigger that has never run does.
    fn has_unrun_arrival(&self) -> bool {
        self.visit.level.entities.iter().enumerate().any(|(index, entity)| {
            let offer = self.visit.settled.offer(index);
            offer.is_some_and(|it| it.how == How::Arrive && it.lack.is_none()) && !self.progress.is_set(entity.flag)
        })
    }

    /// Goes on in a world that has been read again, with the same place and flags.
    pub fn swap_world(&mut self, world: Rc<World>) {
        *self = Self { origin: self.origin, ..Self::load(world, &self.save()) };
    }
}
