//! Turns a game into a save, and back.

use super::completion::Completion;
use super::cues::Checkpoint;
use super::save::SavedPlace;
use super::world_edits::MapRecord;
use super::{Event, Game, SaveState, Summary};
use crate::rules::{self, Deed, Place, Stop};
use crate::world::{Flag, How, Level, Name, World};
use std::collections::BTreeMap;
use std::rc::Rc;

impl Game {
    /// In the midst of a conversation or another script, this is the game as it was just before.
    pub fn save(&self) -> SaveState {
        let Checkpoint { progress, arriving } = self.checkpoint();
        let (Place { map, position }, stops) = (&progress.player, progress.stops());
        let own_counts = progress.iter().filter(|(flag, _)| !flag.is_internal() && *flag != Flag::LANTERN);
        let Completion { found, total } = Completion::of(&self.world, &progress, None);
        let place = self.world.level(map).map(|level| level.title.to_string()).unwrap_or_default();
        let elsewhere = self.seen_elsewhere.iter().map(|(map, runs)| (map.to_string(), runs.clone()));
        let record = |level: Rc<Level>| (level.id.to_string(), MapRecord::of(&level, &progress));
        SaveState {
            format: SaveState::newest_format(),
            arriving,
            maps: self.world.levels().into_iter().map(record).collect(),
            summary: Summary { place, found, total, finished: progress.is_set(Flag::ENDED) },
            ticks: self.ticks,
            map: map.to_string(),
            position: position.to_array(),
            facing: self.facing(),
            lantern: (&progress.lantern).into(),
            counts: own_counts.map(|(flag, count)| (flag.to_string(), count)).collect(),
            places: SavedPlace::of_all(&self.world, &progress),
            stops: stops.iter().map(Into::into).collect(),
            last_stop: self.last_stop.as_ref().filter(|stop| stops.contains(stop)).map(Into::into),
            seen: elsewhere.chain([(self.visit.level.id.to_string(), self.visit.seen.runs())]).collect(),
        }
    }

    /// What the save names may have gone from the world since: the player is then at the last lamp or the start, and
    /// the lantern in hand.
    pub fn load(world: Rc<World>, save: &SaveState) -> Self {
        let mut save = save.clone();
        let mut edits = save.fit_to(&world);
        edits.changed_maps.extend(save.migrate(&world));
        let last_stop: Option<Stop> = save.last_stop.as_ref().map(Into::into);
        let saved_place =
            world.level(&save.map).ok().map(|level| Place::on(&level, level.confine(save.position.into())));
        let is_displaced = saved_place.is_none();
        let place = saved_place.or_else(|| last_stop.as_ref()?.place(&world)).unwrap_or_else(|| Place::start(&world));
        let level = world.level(&place.map).unwrap_or_else(|_| world.start_level().clone());
        let mut progress = save.progress(&world, place);
        edits.changed_maps.iter().for_each(|level| rules::refresh_map(level, &mut progress));
        let mut seen_elsewhere: BTreeMap<Name, _> =
            save.seen.iter().map(|(map, runs)| (map.as_str().into(), runs.clone())).collect();
        let seen = seen_elsewhere.remove(&level.id).unwrap_or_default();
        let ticks = save.ticks.min(u64::MAX / 2);
        let mut game = Self { last_stop, seen_elsewhere, ticks, ..Self::begin(world, progress, level, seen) };
        game.face(save.facing);
        let arriving = save.arriving || is_displaced || (save.format == 1 && game.has_unrun_arrival());
        game.opening = Some(Deed::Begin { arriving });
        for map in edits.lost_maps {
            // Its flags stay, and count again if it comes back under that name.
            game.seen_elsewhere.remove(&*map);
            game.events.push(Event::Notice(format!("The map \"{map}\" is no longer in this world.")));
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
