//! Going elsewhere other than on foot: by an exit, a ride, recall or fast travel, or after a moth's touch.

use super::Game;
use super::visit::Visit;
use super::walker::Walker;
use crate::game::entity::Body;
use crate::game::{Burst, Destination, Event, Hero, Level, Stop};
use crate::geometry::{Direction, WorldPoint};
use std::rc::Rc;

const FADE_TICKS: u32 = 15;
/// The fade after a moth's touch is slower, so that the player sees what happened.
const SNUFF_TICKS: u32 = 45;
/// How long a ride takes for each cell.
const RIDE_TICKS: f64 = 10.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    Fade,
    /// In plain sight, straight over whatever is in the way.
    Ride,
}

#[derive(Clone, Default)]
pub struct Transit {
    journey: Option<Journey>,
    /// Ticks left of the fade out, or else of the fade in.
    left: u32,
}

#[derive(Clone)]
struct Journey {
    level: Rc<Level>,
    position: WorldPoint,
    ticks: u32,
    fetches_lantern: bool,
    is_snuffed: bool,
    /// Where it began, if it is a ride.
    ride_from: Option<WorldPoint>,
}

impl Transit {
    pub fn is_leaving(&self) -> bool {
        self.journey.is_some()
    }

    pub fn is_riding(&self) -> bool {
        self.journey.as_ref().is_some_and(|journey| journey.ride_from.is_some())
    }

    pub fn is_snuffed(&self) -> bool {
        self.journey.as_ref().is_some_and(|journey| journey.is_snuffed)
    }
}

impl Game {
    /// From 0, clear, to 1, black.
    pub fn fade(&self) -> f32 {
        match &self.transit.journey {
            Some(_) if self.transit.is_riding() => 0.0,
            Some(journey) => 1.0 - self.transit.left as f32 / journey.ticks as f32,
            None => self.transit.left as f32 / FADE_TICKS as f32,
        }
    }

    fn set_out(&mut self, journey: Journey) {
        self.errand = None;
        self.transit = Transit { left: journey.ticks, journey: Some(journey) };
    }

    pub(super) fn go(&mut self, destination: &Destination, manner: Manner) {
        match self.world.resolve(&self.visit.level, destination) {
            Ok((level, position)) => {
                let ride_from = (manner == Manner::Ride).then_some(self.walker.position);
                let ticks = ride_from.map_or(FADE_TICKS, |from| (from.distance_to(position) * RIDE_TICKS) as u32 + 1);
                self.set_out(Journey { level, position, ticks, fetches_lantern: false, is_snuffed: false, ride_from });
            }
            Err(cause) => self.events.push(Event::Notice(format!("This way leads nowhere. {cause}"))),
        }
    }

    /// To the lamp, or without one to where play began.
    fn journey_home(&self, stop: Option<&Stop>) -> Journey {
        let start = self.world.start_level();
        let at_start = || (start.clone(), self.origin.unwrap_or_else(|| start.start()));
        let (level, position) = stop.and_then(|stop| self.world.place_of_stop(stop)).unwrap_or_else(at_start);
        Journey { level, position, ticks: FADE_TICKS, fetches_lantern: true, is_snuffed: false, ride_from: None }
    }

    pub(super) fn return_to_lamp(&mut self, stop: Option<Stop>, sound: &str) {
        self.events.push(Event::Burst(Burst::Sparks, self.walker.position));
        self.sound(sound);
        self.set_out(self.journey_home(stop.as_ref()));
        self.last_stop = stop;
    }

    pub(super) fn fast_travel(&mut self, index: usize) {
        let stop = self.live_stops().nth(index).cloned();
        if stop.is_some() {
            self.return_to_lamp(stop, "travel");
        }
    }

    pub(super) fn snuff(&mut self) {
        self.events.extend([Event::Snuffed, Event::Burst(Burst::Smoke, self.walker.position)]);
        self.sound("snuff");
        self.set_out(Journey { ticks: SNUFF_TICKS, is_snuffed: true, ..self.journey_home(self.last_stop.as_ref()) });
    }

    /// Runs the fade or the ride, and arrives at its end.
    pub(super) fn cross_over(&mut self) {
        self.transit.left = self.transit.left.saturating_sub(1);
        let left = self.transit.left;
        if let Some(Journey { ride_from: Some(from), position, ticks, .. }) = self.transit.journey {
            let share = 1.0 - f64::from(left) / f64::from(ticks);
            self.walker.turn(position - from);
            self.walker.position = from.lerp(position, share * share * (3.0 - 2.0 * share));
        }
        let Some(journey) = self.transit.journey.take_if(|_| left == 0) else { return };
        self.transit.left = if journey.ride_from.is_some() { 0 } else { FADE_TICKS };
        self.playback.focus = None;
        if journey.fetches_lantern {
            self.world.fetch_lantern(&mut self.progress);
        }
        if journey.is_snuffed {
            self.sound("wake");
        }
        if journey.level.id == self.visit.level.id {
            self.events.push(Event::Teleported);
            if journey.fetches_lantern {
                let things = self.visit.things.iter_mut().zip(&self.visit.level.entities);
                things.for_each(|(thing, entity)| thing.body = Body::new(entity));
            }
        } else {
            self.change_map(journey.level, journey.position);
        }
        self.stand_at(journey.position);
    }

    fn change_map(&mut self, level: Rc<Level>, position: WorldPoint) {
        self.visit.level.settle(&mut self.progress, Hero::Away);
        self.seen_elsewhere.insert(self.visit.level.id.clone(), self.visit.seen.runs());
        let seen = self.seen_elsewhere.remove(&level.id).unwrap_or_default();
        self.visit = Visit::new(level, &seen, &mut self.progress, position);
        self.events.push(Event::MapEntered);
        self.playback.wants_save = true;
    }

    /// Puts the player on the free ground nearest to a point of this map.
    pub(super) fn stand_at(&mut self, position: WorldPoint) {
        let (level, heading) = (self.visit.level.clone(), self.walker.heading);
        self.visit.adopt(level.settle(&mut self.progress, Hero::At(position)), &mut self.events);
        self.walker = Walker::new(self.ground().nearest_free(position).unwrap_or(position));
        self.walker.heading = heading;
        self.visit.room = level.room_around(self.walker.position);
        let spawns = level.entities.iter().filter(|entity| entity.position == position);
        spawns.filter_map(|spawn| spawn.behaviour.facing()).take(1).for_each(|facing| self.face(facing));
        self.unsettled = true;
        self.settle();
        self.visit.follow(self.walker.position, None);
        // An exit that the player arrives in must be left before it works, or two exits would play catch.
        for index in 0..level.entities.len() {
            let contact = self.contact(index).filter(|_| self.is_way_out(index));
            self.visit.things[index].contact = contact.map(|offer| offer.lack.is_some());
        }
    }

    pub(super) fn face(&mut self, facing: Direction) {
        let (sine, cosine) = facing.angle().sin_cos();
        self.walker.turn(self.map().projection.screen_to_ground([cosine, sine]));
    }
}
