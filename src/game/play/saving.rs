//! Turns a game into a save, and back.

use super::Game;
use super::cues::Checkpoint;
use super::share::Share;
use crate::game::{ENDED, Lantern, Name, SaveState, Summary, World};
use std::collections::BTreeMap;
use std::rc::Rc;

impl Game {
    /// In the midst of a conversation or another script, this is the game as it was just before.
    pub fn save(&self) -> SaveState {
        let Checkpoint { progress, map, position } = self.checkpoint();
        let Share { found, total } = Share::of(&self.world, &progress, None);
        let place = self.world.level(&map).map(|level| level.title.to_string()).unwrap_or_default();
        let elsewhere = self.seen_elsewhere.iter().map(|(map, runs)| (map.to_string(), runs.clone()));
        SaveState {
            summary: Summary { place, found, total, finished: progress.is_set(ENDED) },
            ticks: self.ticks,
            map: map.to_string(),
            position: position.to_array(),
            facing: self.facing(),
            lantern: (&progress.lantern).into(),
            counts: progress.counts.iter().map(|(name, count)| (name.to_string(), *count)).collect(),
            stops: progress.stops.iter().map(Into::into).collect(),
            last_stop: self.last_stop.as_ref().filter(|stop| progress.stops.contains(stop)).map(Into::into),
            seen: elsewhere.chain([(self.visit.level.id.to_string(), self.visit.seen.runs())]).collect(),
        }
    }

    /// What the save names may have gone from the world since: the player is then at the last lamp or the start, and
    /// the lantern in hand.
    pub fn load(world: Rc<World>, save: &SaveState) -> Self {
        let mut progress = save.progress();
        if progress.lantern.place().is_some_and(|(map, _)| world.level(map).is_err()) {
            progress.lantern = Lantern::Carried;
        }
        let last_stop = save.last_stop.as_ref().map(Into::into);
        let saved_place = world.level(&save.map).ok().map(|level| (level.clone(), level.confine(save.position.into())));
        let (level, position) = saved_place
            .or_else(|| world.place_of_stop(last_stop.as_ref()?))
            .unwrap_or_else(|| (world.start_level().clone(), world.start_level().start()));
        let mut seen_elsewhere: BTreeMap<Name, _> =
            save.seen.iter().map(|(map, runs)| (map.as_str().into(), runs.clone())).collect();
        let seen = seen_elsewhere.remove(&level.id).unwrap_or_default();
        let ticks = save.ticks.min(u64::MAX / 2);
        let mut game = Self { last_stop, seen_elsewhere, ticks, ..Self::begin(world, progress, level, position, seen) };
        game.face(save.facing);
        game
    }

    /// Goes on in a world that has been read again, with the same place and flags.
    pub fn swap_world(&mut self, world: Rc<World>) {
        *self = Self { origin: self.origin, ..Self::load(world, &self.save()) };
    }
}
