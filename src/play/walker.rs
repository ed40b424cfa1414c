//! The player's body.

use super::Event;
use super::leaping::Air;
use crate::collision::Ground;
use crate::geometry::in_plan;
use crate::geometry::{WorldPoint, WorldVector};
use crate::rules::NUDGE;
use crate::world::{Burst, TICKS_PER_SECOND};

const USE_TICKS: u32 = 20;
const SQUASH_TICKS: u32 = 8;
/// Cells between footsteps, walking and running.
const STEP_LENGTHS: [f64; 2] = [0.9, 1.25];
/// How long moths leave the player alone, counted from the first step after arriving.
const GRACE_TICKS: u32 = 2 * TICKS_PER_SECOND;
const TRAIL_LENGTH: usize = 128;
const TRAIL_SPACING: f64 = 0.4;

#[derive(Clone)]
pub struct Walker {
    pub position: WorldPoint,
    pub previous: WorldPoint,
    /// Of length one.
    pub heading: WorldVector,
    /// The step that its weight carries into the next tick.
    pub pace: WorldVector,
    pub air: Option<Air>,
    /// One tick ago.
    pub previous_height: Option<f64>,
    pub travelled: f64,
    pub action: &'static str,
    pub ticks_in_action: u32,
    /// Cells moved in this tick.
    stride: f64,
    to_next_step: f64,
    using: u32,
    squashed: u32,
    grace: u32,
    /// Places stood at since arriving, the latest first.
    trail: [WorldPoint; TRAIL_LENGTH],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Vehicle {
    Boat,
    Cart,
    /// A ride that throws the player.
    Wind,
}

impl Walker {
    pub fn new(position: WorldPoint) -> Self {
        Self {
            position,
            previous: position,
            heading: WorldVector::one().normalize(),
            travelled: 0.0,
            action: "idle",
            ticks_in_action: 0,
            stride: 0.0,
            to_next_step: 0.0,
            using: 0,
            squashed: 0,
            pace: WorldVector::zero(),
            air: None,
            previous_height: None,
            grace: GRACE_TICKS,
            trail: [position; TRAIL_LENGTH],
        }
    }

    pub fn turn(&mut self, way: WorldVector) {
        self.heading = way.try_normalize().unwrap_or(self.heading);
    }

    pub fn move_to(&mut self, position: WorldPoint) {
        self.stride = in_plan(position).distance_to(in_plan(self.position));
        // A player who only sets foot on a bank and turns round has still come from that bank.
        let so_far = self.position - self.trail[0];
        if self.stride > 0.0 && so_far != WorldVector::zero() && so_far.dot(position - self.position) <= 0.0 {
            self.remember(self.position);
        }
        self.position = position;
        if position.distance_to(self.trail[0]) >= TRAIL_SPACING {
            self.remember(position);
        }
    }

    fn remember(&mut self, place: WorldPoint) {
        self.trail.rotate_right(1);
        self.trail[0] = place;
    }

    /// The gesture holds nothing up: any step cuts it short.
    pub fn reach_for(&mut self, place: WorldPoint) {
        self.turn(place - self.position);
        (self.using, self.ticks_in_action) = (USE_TICKS, 0);
    }

    pub fn squash(&mut self) {
        self.squashed = SQUASH_TICKS;
    }

    pub fn is_spared(&self) -> bool {
        self.grace > 0
    }

    /// `walk` is the cells in a tick of walking.
    pub fn finish_tick(&mut self, walk: f64, run: bool, seat: Option<Vehicle>, events: &mut Vec<Event>) {
        let is_seated = seat.is_some();
        let stride = std::mem::take(&mut self.stride);
        let is_moving = stride > walk / 20.0;
        let is_running = run && stride > walk;
        self.travelled += stride;
        self.to_next_step -= stride;
        if is_moving && self.to_next_step <= 0.0 && self.air.is_none() && !is_seated {
            self.to_next_step = STEP_LENGTHS[usize::from(is_running)];
            events.push(Event::Footstep(self.position));
        }
        if is_moving || self.grace < GRACE_TICKS {
            self.grace = self.grace.saturating_sub(1);
        }
        self.using = if is_moving && self.using < USE_TICKS { 0 } else { self.using.saturating_sub(1) };
        self.squashed = self.squashed.saturating_sub(1);
        let action = match self.air {
            Some(air) if air.is_gliding => "glide",
            Some(air) if air.rise > -2.0 => "hop",
            Some(_) => "fall",
            None if seat == Some(Vehicle::Boat) && is_moving => "row",
            None if seat == Some(Vehicle::Boat) => "drift",
            None if seat == Some(Vehicle::Wind) => "fall",
            None if is_seated => "sit",
            None if self.squashed > 0 => "land",
            None if self.using > 0 => "use",
            None if is_running => "run",
            None if is_moving => "walk",
            None => "idle",
        };
        self.ticks_in_action = if action == self.action { self.ticks_in_action.saturating_add(1) } else { 0 };
        self.action = action;
    }

    /// Gets off ground that has become blocked, and tells whether that was needed. It goes back the way it came,
    /// since the nearest free ground may lie beyond the very gate that has closed.
    pub fn step_clear(&mut self, ground: &Ground, events: &mut Vec<Event>) -> bool {
        if ground.fits(self.position) || self.air.is_some() {
            // There is no going back over ground that has since closed.
            let kept = self.trail.iter().position(|place| !ground.fits(*place)).unwrap_or(TRAIL_LENGTH);
            let oldest = kept.checked_sub(1).map_or(self.position, |last| self.trail[last]);
            self.trail[kept..].fill(oldest);
            return false;
        }
        let nearest = ground.nearest_free(self.position);
        let nudged = nearest.filter(|free| free.distance_to(self.position) <= NUDGE);
        let retraced = || self.trail.iter().copied().find(|place| ground.fits(*place));
        let Some(free) = nudged.or_else(retraced).or(nearest) else { return false };
        match nudged {
            Some(_) => (self.position, self.previous) = (free, free),
            None => self.leap_to(free, events),
        }
        true
    }

    pub fn leap_to(&mut self, place: WorldPoint, events: &mut Vec<Event>) {
        events.extend([Event::Burst(Burst::Ripple, self.position), Event::Burst(Burst::Dust, place)]);
        (self.position, self.previous) = (place, place);
        (self.pace, self.air, self.previous_height) = (WorldVector::zero(), None, None);
    }
}
