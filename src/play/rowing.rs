//! The boat, from getting in to stepping ashore.

use super::{Command, Event, Game};
use crate::collision::{Ground, Path, PathGoal};
use crate::geometry::{Direction, WorldPoint, WorldVector};
use crate::language::{phrase, tr};
use crate::rules::{Deed, MapState};
use crate::world::{Burst, TICKS_PER_SECOND, Waterway};
use euclid::{Angle, Rotation2D};
use std::rc::Rc;

const TICKS: f64 = TICKS_PER_SECOND as f64;
/// In cells a second, and with items at most.
const ROWING_SPEED: f64 = 4.4;
const FASTEST: f64 = 10.0;
/// The share of the way to the wanted pace that the boat makes in a tick: under oars, and drifting.
const RESPONSE: [f64; 2] = [0.035, 0.02];
/// In radians a second.
const TURNING: f64 = 4.5;
/// The cells between strokes, and between the rings of the wake.
const STROKE: f64 = 3.0;
const WAKE: f64 = 0.55;
/// How near to the shore's middle the boat must be to land there, in cells.
const LANDING_REACH: f64 = 1.5;
/// For how many ticks it is rowed into the shore before the player gets out.
const BEACHING_TICKS: u32 = 14;
/// From a boat's middle to its bow, in cells, and the share of that by which it backs out of a corner.
const HALF_LENGTH: f64 = 0.9;
const BACKED_OFF: f64 = 0.45;
/// A hull is wider than the body that collides. It is shown this many cells off a straight shore, and eases there at this rate.
const FENDED_OFF: [f64; 2] = [0.45, 0.12];
const TOO_THICK: &str = phrase("The fog is too thick to row in.");

#[derive(Clone)]
pub struct Voyage {
    pub boat: usize,
    way: Rc<Waterway>,
    /// Each spot that it can get to, with each place ashore there.
    landings: Vec<(usize, WorldPoint)>,
    /// In cells a tick.
    pace: WorldVector,
    /// After a click: the way, and the place that was meant.
    course: Option<(Path, WorldPoint)>,
    /// From where it is to where it is shown: one tick ago, and now.
    fended: [WorldVector; 2],
    aground: u32,
    has_met_fog: bool,
}

impl Game {
    /// What the boat that the player is in can be rowed over.
    pub fn water(&self) -> Option<&Ground> {
        Some(&self.voyage.as_ref()?.way.water)
    }

    /// Where the player and their boat are shown: one tick ago, and now.
    pub(super) fn shown_places(&self) -> [WorldPoint; 2] {
        let [before, now] = self.voyage.as_ref().map_or([WorldVector::zero(); 2], |voyage| voyage.fended);
        [self.walker.previous + before, self.walker.position + now]
    }

    pub(super) fn has_course(&self) -> bool {
        self.voyage.as_ref().is_some_and(|voyage| voyage.course.is_some())
    }

    /// Begins in the nearest boat, if the place that the game starts at says so.
    pub(super) fn row_in(&mut self) {
        let (level, start) = (self.visit.level.clone(), self.walker.position);
        let mut here = level.entities.iter().filter(|entity| entity.position == start);
        let gap = |boat: &usize| level.entities[*boat].position.distance_to(start);
        let boat = level.wiring().boats.iter().copied().min_by(|a, b| gap(a).total_cmp(&gap(b)));
        if let Some((boat, offing)) = boat.zip(here.find_map(|entity| entity.behaviour.offing())) {
            self.board(boat, offing);
            self.walker.turn(start - offing);
        }
    }

    pub(super) fn board(&mut self, boat: usize, place: WorldPoint) {
        let state = MapState::new(&self.visit.level, &self.progress);
        let Some(way) = state.waterway(boat).filter(|way| way.joins(place, place)) else {
            return self.events.push(Event::Notice(tr(TOO_THICK).into()));
        };
        let (landings, Some(place)) = (state.landings(boat).collect(), way.water.nearest_free(place)) else { return };
        self.walker.turn(place - self.walker.position);
        self.walker.leap_to(place, &mut Vec::new());
        self.voyage = Some(Voyage {
            boat,
            way,
            landings,
            pace: WorldVector::zero(),
            course: None,
            fended: [WorldVector::zero(); 2],
            aground: 0,
            has_met_fog: false,
        });
        self.walk_order = None;
        self.events.push(Event::Burst(Burst::Ripple, place));
    }

    /// The boat's spot and the place ashore, among those that can now be stood on, that cost least.
    fn best_landing(&self, cost: impl Fn(WorldPoint) -> Option<f64>) -> Option<(usize, WorldPoint)> {
        let landings = self.voyage.as_ref()?.landings.iter().copied();
        let costs = landings.filter_map(|landing @ (_, ashore)| Some((cost(ashore)?, landing)));
        costs.filter(|(_, (_, ashore))| self.ground().fits(*ashore)).min_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
    }

    pub(super) fn landing_in_reach(&self) -> Option<(usize, WorldPoint)> {
        let (here, heading) = (self.walker.position, self.walker.heading);
        self.best_landing(|it| {
            Some(it.distance_to(here))
                .filter(|gap| *gap <= LANDING_REACH)
                .map(|gap| gap - (it - here).dot(heading) / 4.0)
        })
    }

    pub(super) fn obey_afloat(&mut self, command: Command) {
        match command {
            Command::Use => self.landing_in_reach().into_iter().for_each(|landing| self.go_ashore(landing)),
            Command::WalkTo(point) | Command::LeapTo(point) if point.is_finite() => self.set_course(point),
            Command::UseFigure(figure) | Command::LeapFor(figure) => {
                self.figure_position(figure).into_iter().for_each(|it| self.set_course(it))
            }
            _ => {}
        }
    }

    /// To a point of the water, or to the landing that is nearest to one of the land.
    fn set_course(&mut self, target: WorldPoint) {
        let Some((water, voyage)) = self.water().zip(self.voyage.as_ref()) else { return };
        if voyage.course.as_ref().is_some_and(|(_, meant)| *meant == target) {
            return;
        }
        let landing = self.best_landing(|ashore| Some(ashore.distance_to(target))).filter(|_| !water.fits(target));
        let end = landing.map_or(target, |(spot, _)| self.visit.level.entities[voyage.boat].position_at(spot));
        let path = water.path(self.walker.position, &PathGoal::point(end).exhaustive());
        self.voyage.iter_mut().zip([path]).for_each(|(voyage, path)| voyage.course = Some((path, target)));
    }

    pub(super) fn row(&mut self, push: WorldVector) {
        let gained = self.gain(|item| item.rows);
        let Some(voyage) = &mut self.voyage else { return };
        let way = voyage.way.clone();
        let water = &way.water;
        let (from, is_pushed) = (self.walker.position, push != WorldVector::zero());
        voyage.course.take_if(|_| is_pushed);
        let speed = (ROWING_SPEED + gained).min(FASTEST);
        let wanted = if voyage.course.is_some() { self.walker.heading } else { push } * (speed / TICKS);
        voyage.pace = voyage.pace.lerp(wanted, RESPONSE[usize::from(wanted == WorldVector::zero())]);
        let to = match &mut voyage.course {
            Some((path, _)) => path.advance(water, from, voyage.pace.length().max(0.5 * ROWING_SPEED / TICKS)),
            None => water.walk(from, voyage.pace),
        };
        let is_held_back = (to - from - voyage.pace).length() > 0.8 * voyage.pace.length();
        voyage.aground = if is_pushed && is_held_back { voyage.aground + 1 } else { 0 };
        let (is_beached, arrived) =
            (voyage.aground >= BEACHING_TICKS, voyage.course.take_if(|(path, _)| path.is_finished()));
        voyage.pace *= f64::from(arrived.is_none());
        voyage.fended = [voyage.fended[1], voyage.fended[1].lerp(off_the_shore(water, to), FENDED_OFF[1])];
        let has_struck = voyage.aground == 1;
        if has_struck && self.is_in_thick_fog(to + push.with_length(0.6)) {
            self.turn_from_fog(push);
        }
        self.move_boat(to, if is_pushed { push } else { to - from });
        let landing = match arrived.filter(|(_, target)| !water.fits(*target)) {
            Some((_, target)) => self
                .best_landing(|it| (it.distance_to(to) <= LANDING_REACH).then(|| it.distance_to(target)))
                .zip(Some(Some(target))),
            None => (is_beached || self.takes_hop()).then(|| self.landing_in_reach()).flatten().zip(Some(None)),
        };
        if let Some((landing, onward)) = landing {
            self.go_ashore(landing);
            onward.into_iter().for_each(|target| self.walk_to(target));
        }
    }

    fn turn_from_fog(&mut self, push: WorldVector) {
        if let Some(voyage) = &mut self.voyage {
            voyage.pace = -push.with_length(0.6 * ROWING_SPEED / TICKS);
            self.events.extend(
                (!std::mem::replace(&mut voyage.has_met_fog, true)).then(|| Event::Notice(tr(TOO_THICK).into())),
            );
        }
    }

    fn move_boat(&mut self, to: WorldPoint, way: WorldVector) {
        let (walker, most) = (&mut self.walker, TURNING / TICKS);
        let turn =
            if way.square_length() > 1e-6 { walker.heading.angle_to(way).radians.clamp(-most, most) } else { 0.0 };
        walker.turn(Rotation2D::new(Angle::radians(turn)).transform_vector(walker.heading));
        let (before, after) = (walker.travelled, walker.travelled + to.distance_to(walker.position));
        let passes = |length: f64| (before / length).floor() != (after / length).floor();
        walker.move_to(to);
        self.events.extend(passes(WAKE).then_some(Event::Burst(Burst::Ripple, to - walker.heading * 0.6)));
        if passes(STROKE) {
            self.sound(if passes(2.0 * STROKE) { "oar_1" } else { "oar_2" });
        }
    }

    /// Where an empty boat is shown, and how it lies. It is longer than its cell, so it swings clear of the shore.
    pub(super) fn moored(&self, water: &Ground, place: WorldPoint, came: Direction) -> (WorldPoint, Direction) {
        let along = |way: Direction| self.map().projection.screen_to_ground([way.angle().cos(), way.angle().sin()]);
        let lie = |way: Direction| {
            let half = along(way).with_length(HALF_LENGTH);
            let [bow, stern] = [half, -half].map(|end| f64::from(water.is_blocked(place + end)));
            (place + half * (stern - bow) * BACKED_OFF, bow + stern)
        };
        // Of two ways that are as good, it keeps nearer to the one that it came in by.
        let cost = |way: &Direction| 4.0 * lie(*way).1 - (way.angle() - came.angle()).cos();
        let way = Direction::ALL.into_iter().min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or(came);
        (lie(way).0, way)
    }

    fn go_ashore(&mut self, (spot, ashore): (usize, WorldPoint)) {
        let Some(Voyage { boat, .. }) = self.voyage.take() else { return };
        self.visit.things[boat].body.facing = self.facing();
        self.sound("beach");
        self.walker.leap_to(ashore, &mut self.events);
        self.walker.squash();
        self.carry_out(Deed::Land { boat, spot, ashore });
    }
}

fn off_the_shore(water: &Ground, place: WorldPoint) -> WorldVector {
    let ways = (0..12).map(|hour| WorldVector::from_angle_and_length(Angle::degrees(f64::from(hour) * 30.0), 1.0));
    let shore: WorldVector = ways.filter(|way| water.is_blocked(place + *way * HALF_LENGTH)).sum();
    (-shore / 3.5).with_max_length(1.0) * FENDED_OFF[0]
}
