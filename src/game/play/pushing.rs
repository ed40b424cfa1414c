//! Things that move, as they are played: leaning on them, seeing them slide, and setting them down.

use super::Game;
use super::visit::{Thing, Visit};
use crate::game::ground::HALF_BODY;
use crate::game::rules::Deed;
use crate::game::{Handle, Motion, TICKS_PER_SECOND};
use crate::geometry::{WorldPoint, WorldVector};

/// How long the player walks into a thing before it moves, so that brushing past it does nothing.
const LEANING_TICKS: u32 = 9;
/// The cosine of the angle within which a walk counts as into a thing. One key on an isometric map is not.
const HEAD_ON: f64 = 0.8;
/// A slide takes this long, and this much more for each cell.
const SLIDE_SECONDS: [f64; 2] = [0.15, 0.11];

/// A thing on its way.
#[derive(Clone)]
pub struct Slide {
    pub entity: usize,
    from: WorldPoint,
    to: WorldPoint,
    ticks: u32,
    elapsed: u32,
}

impl Slide {
    /// It starts fast and slows. Tells whether it is over.
    pub fn advance(&mut self, things: &mut [Thing]) -> bool {
        let body = &mut things[self.entity].body;
        self.elapsed += 1;
        let left = 1.0 - f64::from(self.elapsed) / f64::from(self.ticks);
        (body.previous, body.position) = (body.position, self.to.lerp(self.from, left * left));
        self.elapsed == self.ticks
    }
}

impl Visit {
    /// Gives the ticks that it takes.
    pub fn slide(&mut self, entity: usize, to: WorldPoint) -> u32 {
        let from = self.things[entity].body.position;
        let seconds = SLIDE_SECONDS[0] + SLIDE_SECONDS[1] * from.distance_to(to);
        let ticks = (seconds * f64::from(TICKS_PER_SECOND)) as u32;
        self.sliding = Some(Slide { entity, from, to, ticks, elapsed: 0 });
        ticks
    }
}

impl Game {
    /// Tells whether the player, steering this way, is held up by something that can be pushed.
    pub(super) fn lean(&mut self, way: WorldVector) -> bool {
        let player = self.walker.position;
        let is_leant_on = |figure: &u32| {
            self.handle(*figure).filter(Handle::is_pushed).is_some_and(|handle| {
                handle.distance_to(player) < HALF_BODY + 0.02
                    && Handle::way_of_push(handle.bounds.center() - player).dot(way.normalize()) > HEAD_ON
                    && self.usable(*figure).is_some_and(|offer| offer.lack.is_none())
                    && self.is_in_reach(*figure)
            })
        };
        let thing = self.visit.level.wiring().movers.iter().map(|index| *index as u32).find(is_leant_on);
        self.leaning = thing.map_or(0, |_| self.leaning + 1);
        // One that will not budge is tried once, and not at every tick.
        thing.filter(|_| self.leaning == LEANING_TICKS).into_iter().for_each(|thing| self.use_figure(thing));
        if self.visit.sliding.is_some() {
            self.leaning = 0;
        }
        thing.is_some()
    }

    pub(super) fn carried_load(&self) -> Option<usize> {
        self.visit.level.wiring().movers.iter().copied().find(|index| self.visit.settled.spots[*index].is_none())
    }

    /// The spot of the carried load that lies just ahead. One that needs a slot has only its own first place, since
    /// the slots make their own offers.
    pub(super) fn spot_ahead(&self) -> Option<(usize, usize)> {
        let load = self.carried_load()?;
        let mobility = self.visit.level.entities[load].mobility.as_ref()?;
        let spot = mobility.spot_at(self.walker.position + Handle::way_of_push(self.walker.heading), false)?;
        (spot == 0 || matches!(mobility.motion, Motion::Carried { anywhere: true, .. })).then_some((load, spot))
    }

    pub(super) fn set_load_down(&mut self, point: WorldPoint) {
        let mobility = self.carried_load().and_then(|load| self.visit.level.entities[load].mobility.as_ref());
        let spot = mobility.and_then(|mobility| Some(&mobility.spots[mobility.spot_at(point, false)?]));
        if spot.is_some_and(|spot| Handle::area(spot.bounds).is_reached_from(self.walker.position, self.ground())) {
            self.walker.reach_for(point);
            self.carry_out(Deed::SetDown(point));
        }
    }
}
