//! Leaping for a place or a thing that was clicked twice.

use super::no_way::NO_WAY;
use super::walk_order::WalkOrder;
use super::{Event, Game, Input};
use crate::geometry::{WorldPoint, in_plan};
use crate::language::{phrase, tr};
use crate::world::{Burst, TICKS_PER_SECOND};

const NO_WAY_ON_FOOT: &str = phrase("There is no way to it on foot. Click twice to leap for it.");
const TOO_FAR: &str = phrase("It is too far to leap from here.");
/// For how many ticks a leap is tried out.
const LONGEST_LEAP: u32 = 20 * TICKS_PER_SECOND;
/// In cells: a leap that gets this much nearer is worth making on the way.
const HEADWAY: f64 = 2.5;

#[derive(Clone, Copy, PartialEq)]
enum Prospect {
    /// The rest of the way can be walked.
    Arrives,
    GetsNearer,
    GetsNowhere,
    FallsIn,
}

impl Game {
    pub(super) fn leap_to(&mut self, point: WorldPoint) {
        self.last_click = None;
        self.walk_to(point);
        self.begin_leap();
    }

    pub(super) fn leap_for(&mut self, figure: u32) {
        self.go_and_use(figure);
        if !self.is_busy() && (self.is_in_the_air() || self.walk_order.as_ref().is_some_and(|it| !it.path.arrives)) {
            self.begin_leap();
        }
    }

    /// A leap for dry land that would end in the water waits for the brink.
    fn begin_leap(&mut self) {
        let Some(order) = self.walk_order.clone().filter(|_| self.world.data.has_hop()) else { return };
        self.retract_refusal();
        let is_for_land = order.figure.is_some() || self.ground().fits(order.target);
        if self.is_on_foot() && is_for_land && !order.path.arrives && self.prospect(&order) == Prospect::FallsIn {
            self.walk_order.iter_mut().for_each(|order| order.leaps = true);
        } else {
            self.fly_the_order();
        }
    }

    fn fly_the_order(&mut self) {
        let Some(order) = &mut self.walk_order else { return };
        (order.glides, order.leaps, order.pilot) = (true, true, None);
        if self.is_on_foot() {
            self.take_off();
        }
    }

    /// How a leap from here would end.
    fn prospect(&self, order: &WalkOrder) -> Prospect {
        let mut trial = Self { walk_order: Some(order.clone()), reported: 0, ..self.clone() };
        let is_splash = |event: &Event| matches!(event, Event::Burst(Burst::Splash, _));
        let left = |game: &Self| in_plan(game.walker.position).distance_to(in_plan(order.target));
        let mut has_splashed = false;
        trial.events.clear();
        trial.fly_the_order();
        for _ in 0..LONGEST_LEAP {
            has_splashed |= trial.tick(&Input::default()).iter().any(is_splash);
            if !trial.is_on_foot() {
                continue;
            }
            return match trial.plan(order.target, order.figure, 0) {
                Some(rest) if rest.path.arrives => Prospect::Arrives,
                _ if has_splashed => Prospect::FallsIn,
                _ if left(&trial) + HEADWAY <= left(self) => Prospect::GetsNearer,
                _ => Prospect::GetsNowhere,
            };
        }
        Prospect::GetsNowhere
    }

    /// At the end of a path that does not arrive.
    pub(super) fn stop_short(&mut self, order: WalkOrder) {
        let prospect = self.world.data.has_hop().then(|| self.prospect(&order));
        let reason = match (prospect, order.leaps) {
            (Some(Prospect::Arrives | Prospect::GetsNearer), true) => {
                self.walk_order = Some(order);
                return self.fly_the_order();
            }
            (Some(Prospect::Arrives), false) => tr(NO_WAY_ON_FOOT).into(),
            (Some(Prospect::FallsIn), true) => self.why_no_way(order.target, TOO_FAR),
            _ => self.why_no_way(order.target, NO_WAY),
        };
        self.refuse_click(reason);
    }
}
