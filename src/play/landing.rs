//! Coming down: on to what was nearly reached, off what cannot be stood on, and out of the water.

use super::leaping::Air;
use super::{Event, Game};
use crate::collision::{Airspace, Mover, PathGoal, node_to_world, quarter_at};
use crate::geometry::{WorldPoint, in_plan, points_in};
use crate::language::tr;
use crate::map::STEP;
use crate::world::{Burst, Entity};
use euclid::Box2D;

/// In cells: how far the player wades, after a short flight and after the longest.
const WADING: [f64; 2] = [4.0, 14.0];
/// Between those, it is this share of the flight.
const WADED_SHARE: f64 = 0.3;
/// A fall of this many levels raises dust.
const HARD_LANDING: f64 = 0.5;
/// In cells: how wide a miss is made good, and how far a flight must have come, so that nobody is put back on their ledge.
const NEAR_MISS: f64 = 1.75;
const UNDER_WAY: f64 = 3.0;
/// Ground that is this many levels higher than what is below is worth making for.
const PERCH: f64 = 1.2;
/// In cells: ground that is narrower than this is a rock, and nobody would thank a swim for leaving them on it.
const WIDE_LAND: f64 = 4.0;

/// The land that a glide has passed over. The player could have dropped on to it, so swimming there solves nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Crossed {
    cells: f64,
    last: Option<WorldPoint>,
}

impl Crossed {
    pub fn follow(&mut self, place: WorldPoint, is_firm: bool, step: f64) {
        self.cells = if is_firm { self.cells + step } else { 0.0 };
        self.last = (self.cells >= WIDE_LAND).then_some(place).or(self.last);
    }
}

impl Game {
    /// The places with room to stand that something at this height could come down on, within some cells of the player.
    fn firm_ground(&self, height: f64, within: f64) -> impl Iterator<Item = WorldPoint> {
        let (relief, from) = (&self.map().relief, in_plan(self.walker.position));
        let reach = (within * 4.0).ceil() as i32;
        let nodes = points_in(Box2D::new(quarter_at(from), quarter_at(from)).inflate(reach, reach)).map(node_to_world);
        let near = nodes.filter(move |it| it.distance_to(from) <= within);
        near.map(move |it| relief.place_below(it, height)).filter(|place| self.ground().fits(*place))
    }

    /// High or dry ground that a glider who has stopped steering is about to miss.
    pub(super) fn near_miss(&self, air: Air) -> Option<WorldPoint> {
        let (relief, here) = (&self.map().relief, self.walker.position);
        if !air.has_glided || air.is_lifted || in_plan(here).distance_to(air.left_at) < UNDER_WAY {
            return None;
        }
        let (below, is_firm) = (relief.height(here), self.ground().fits(here));
        let costs = self.firm_ground(air.height, NEAR_MISS).filter_map(|place| {
            let height = relief.height(place);
            let is_perch = height > below + PERCH;
            let is_better = height <= air.height && (is_perch || (!is_firm && height > below - STEP));
            is_better.then(|| (in_plan(place).distance_to(in_plan(here)) + NEAR_MISS * f64::from(!is_perch), place))
        });
        costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, place)| place)
    }

    /// The firm ground to slip to. One who has nearly made a ledge is helped up it.
    pub(super) fn refuge(&self, height: f64, within: f64) -> Option<WorldPoint> {
        let (relief, from) = (&self.map().relief, in_plan(self.walker.position));
        let cost = |place: &WorldPoint| {
            in_plan(*place).distance_to(from) + 0.4 * (height - relief.height(*place)).clamp(0.0, 1.0)
        };
        let mut firm: Vec<_> = self.firm_ground(height, within).collect();
        firm.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
        let sky = self.visit.level.sky(self.ground());
        let is_in_reach =
            |to: WorldPoint| Mover(&Airspace { sky: &sky, height }).sweep(from, to - from).distance_to(to) < 0.01;
        firm.into_iter().find(|place| is_in_reach(in_plan(*place)))
    }

    /// A shore to wade to. It must be one that the player could walk to from a lamp of theirs, so that wading solves nothing.
    fn known_shore(&self, air: Air) -> Option<WorldPoint> {
        let is_free = self.progress.carries_lantern() && self.carried_load().is_none();
        let flown = in_plan(self.walker.position).distance_to(air.left_at);
        let shore =
            self.refuge(self.height(), (flown * WADED_SHARE).clamp(WADING[0], WADING[1])).filter(|_| is_free)?;
        let stops =
            self.live_stops().filter_map(|stop| stop.place(&self.world)).filter(|it| it.map == self.visit.level.id);
        let lamp = stops.map(|it| it.position).min_by(|a, b| a.distance_to(shore).total_cmp(&b.distance_to(shore)))?;
        let walk = self
            .ground()
            .path(self.ground().nearest_free(lamp)?, &PathGoal::point(shore).avoiding(&self.areas_to_avoid(shore)));
        walk.arrives.then_some(shore)
    }

    /// A fall never hurts: the player wades out, or else is back on the last land.
    pub(super) fn rescue(&mut self, air: Air, is_in_water: bool) {
        let fallen_at = self.walker.position;
        if is_in_water {
            self.events.push(Event::Burst(Burst::Splash, fallen_at));
            self.sound("splash");
        }
        let is_near = |it: &&Entity| in_plan(it.position).distance_to(in_plan(fallen_at)) < it.behaviour.catches();
        let catcher = || self.visit.level.entities.iter().filter(is_near).find(|it| it.when.holds(&self.progress));
        let ashore = is_in_water.then(|| catcher().map(|it| it.position).or_else(|| self.known_shore(air))).flatten();
        let (set_out, gap) = (self.progress.player.position, |it| in_plan(it).distance_to(in_plan(fallen_at)));
        let crossed = air.crossed.last.filter(|it| is_in_water && self.ground().fits(*it) && gap(*it) < gap(set_out));
        let place = ashore.or(crossed).unwrap_or(set_out);
        if is_in_water && ashore.is_none() && gap(place) > WADING[0] {
            self.events.push(Event::Notice(tr("Short of the shore. You swim back to the last land.").into()));
        }
        self.walker.leap_to(place, &mut self.events);
        self.walker.step_clear(&self.visit.terrain.ground, &mut self.events);
        self.walk_order = None;
    }

    pub(super) fn touch_down(&mut self, fall: f64) {
        self.events.push(Event::Footstep(self.walker.position));
        if fall > HARD_LANDING {
            self.events.push(Event::Burst(Burst::Dust, self.walker.position));
            self.walker.squash();
            self.sound("land");
        }
    }
}
