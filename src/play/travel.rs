//! Going elsewhere other than on foot: by an exit, a ride, recall or fast travel, or after a moth's touch.

use super::visit::Visit;
use super::walker::Walker;
use super::{Event, Game};
use crate::collision::{Path, PathGoal};
use crate::geometry::{Direction, WorldPoint, in_plan};
use crate::rules::{Deed, Manner, Place, Progress, Stop};
use crate::world::entity::Whereabouts;
use crate::world::{Burst, Level, Trait};
use std::rc::Rc;

const FADE_TICKS: u32 = 15;
/// The fade after a moth's touch is slower, so that the player sees what happened.
const SNUFF_TICKS: u32 = 45;
/// How long a ride takes for each cell.
const RIDE_TICKS: f64 = 10.0;
/// In levels: a ride to ground that is this much higher or lower is a throw, which arches this far over the straight way.
const THROW: (f64, f64) = (1.0, 4.0);

/// A player who lands this near to a spawn faces its way.
const SPAWN_SLACK: f64 = 0.75;

#[derive(Clone, Default)]
pub struct Transit {
    journey: Option<Journey>,
    /// Ticks left of the fade out, or else of the fade in.
    left: u32,
    is_snuffed: bool,
}

#[derive(Clone)]
struct Journey {
    manner: Manner,
    from: WorldPoint,
    arrival: Progress,
    ticks: u32,
    path: Path,
}

impl Journey {
    /// The share of a ride that is behind the player, eased at both ends.
    fn ridden(&self, ticks_left: u32) -> f64 {
        let share = 1.0 - f64::from(ticks_left) / f64::from(self.ticks);
        share * share * (3.0 - 2.0 * share)
    }
}

impl Transit {
    pub fn is_leaving(&self) -> bool {
        self.journey.is_some()
    }

    /// Whether a scene has the player run, if it has them on foot.
    pub fn runs(&self) -> Option<bool> {
        if let Manner::OnFoot { runs } = self.journey.as_ref()?.manner { Some(runs) } else { None }
    }

    pub fn is_snuffed(&self) -> bool {
        self.is_snuffed
    }
}

impl Game {
    /// From 0, clear, to 1, black.
    pub fn fade(&self) -> f32 {
        match &self.transit.journey {
            Some(journey) if !journey.manner.fades() => 0.0,
            Some(journey) => 1.0 - self.transit.left as f32 / journey.ticks as f32,
            None => self.transit.left as f32 / FADE_TICKS as f32,
        }
    }

    /// The player's height, while a ride throws them to another level. A cart keeps to its rails.
    pub(super) fn thrown_height(&self) -> Option<f64> {
        let ride = self.transit.journey.as_ref().filter(|it| it.manner == Manner::Ride && !self.is_riding())?;
        let (relief, share) = (&self.map().relief, ride.ridden(self.transit.left));
        let [from, to] = [ride.from, ride.arrival.player.position].map(|place| relief.height(place));
        let height = from + (to - from) * share + THROW.1 * 4.0 * share * (1.0 - share);
        ((to - from).abs() >= THROW.0).then(|| height.max(relief.height(self.walker.position)))
    }

    pub(super) fn set_out(&mut self, manner: Manner, arrival: Progress) {
        let from = self.walker.position;
        let goal = PathGoal::point(arrival.player.position).exhaustive();
        let path = if let Manner::OnFoot { .. } = manner { self.ground().path(from, &goal) } else { Path::default() };
        let ticks = match manner {
            Manner::OnFoot { runs } => (path.length_from(from) / self.stride(runs)) as u32 + 2,
            Manner::Ride => (in_plan(from).distance_to(in_plan(arrival.player.position)) * RIDE_TICKS) as u32 + 1,
            _ if self.transit.is_snuffed => SNUFF_TICKS,
            _ => FADE_TICKS,
        };
        self.walk_order = None;
        self.events.extend(manner.fades().then_some(Event::FadeBegun));
        (self.transit.left, self.transit.journey) = (ticks, Some(Journey { manner, from, arrival, ticks, path }));
    }

    /// To the lamp, or without one to where play began.
    fn go_home(&mut self) {
        let start = Place::start(&self.world);
        let start = Place { position: self.origin.unwrap_or(start.position), ..start };
        self.carry_out(Deed::Return(self.last_stop.as_ref().and_then(|stop| stop.place(&self.world)).unwrap_or(start)));
    }

    pub(super) fn return_to_lamp(&mut self, stop: Option<Stop>, sound: &str) {
        self.events.push(Event::Burst(Burst::Sparks, self.walker.position));
        self.sound(sound);
        self.last_stop = stop;
        self.go_home();
    }

    pub(super) fn fast_travel(&mut self, index: usize) {
        let stop = self.live_stops().nth(index);
        if stop.is_some() {
            self.return_to_lamp(stop, "travel");
        }
    }

    pub(super) fn snuff(&mut self) {
        self.events.extend([Event::Snuffed, Event::Burst(Burst::Smoke, self.walker.position)]);
        self.sound("snuff");
        self.transit.is_snuffed = true;
        self.go_home();
    }

    /// Runs the fade or the ride, and arrives at its end.
    pub(super) fn cross_over(&mut self) {
        let is_skipped =
            self.playback.is_skipping && self.transit.journey.as_ref().is_some_and(|it| !it.manner.fades());
        self.transit.left = if is_skipped { 0 } else { self.transit.left.saturating_sub(1) };
        let left = self.transit.left;
        if let Some(ride @ Journey { manner: Manner::Ride, from, arrival, .. }) = &self.transit.journey {
            let to = arrival.player.position;
            self.walker.turn(to - *from);
            self.walker.position = in_plan(*from).lerp(in_plan(to), ride.ridden(left));
        }
        if let Some(Journey { manner: Manner::OnFoot { runs }, path, .. }) = &mut self.transit.journey {
            let next = path.advance_freely(
                self.walker.position,
                self.world.data.hero.speeds[usize::from(*runs)] / f64::from(crate::world::TICKS_PER_SECOND),
            );
            self.walker.turn(next - self.walker.position);
            self.walker.move_to(next);
        }
        let Some(Journey { manner, arrival, .. }) = self.transit.journey.take_if(|_| left == 0) else { return };
        self.transit.left = if manner.fades() { FADE_TICKS } else { 0 };
        self.playback.focus = None;
        if std::mem::take(&mut self.transit.is_snuffed) {
            self.sound("wake");
        }
        match self.world.level(&arrival.player.map).ok().filter(|level| level.id != self.visit.level.id) {
            Some(level) => self.change_map(level, &arrival),
            None if matches!(manner, Manner::OnFoot { .. }) => {}
            None => self.events.push(Event::Teleported),
        }
        if manner == Manner::Return {
            let things = self.visit.things.iter_mut().zip(&self.visit.level.entities);
            things
                .for_each(|(thing, entity)| (thing.body, thing.part) = (Whereabouts::new(entity), Default::default()));
        }
        self.stand_in(arrival);
    }

    fn change_map(&mut self, level: Rc<Level>, arrival: &Progress) {
        self.seen_maps.note(&self.visit.level, &self.visit.seen);
        let seen = self.seen_maps.of_level(&level);
        self.visit = Visit::new(level, &seen, arrival);
        self.events.push(Event::MapEntered);
        (self.playback.awaited, self.playback.speaker) = (None, None);
        self.playback.wants_save = true;
    }

    /// Puts the player where a state of the rules has them, on this map.
    pub(super) fn stand_in(&mut self, progress: Progress) {
        let (level, heading, position) = (self.visit.level.clone(), self.walker.heading, progress.player.position);
        (self.walker, self.voyage, self.seat) = (Walker::new(position), None, None);
        self.walker.heading = heading;
        self.show_state(progress);
        self.visit.room = level.room_around(position);
        let spawns = level.entities.iter().filter(|entity| entity.class.is(Trait::Start));
        let near = spawns.filter(|spawn| spawn.position.distance_to(position) < SPAWN_SLACK);
        near.filter_map(|spawn| spawn.behaviour.facing()).take(1).for_each(|facing| self.face(facing));
        self.keep_up_with_player();
    }

    pub(super) fn face(&mut self, facing: Direction) {
        let (sine, cosine) = facing.angle().sin_cos();
        self.walker.turn(self.map().projection.screen_to_ground([cosine, sine]));
    }
}
