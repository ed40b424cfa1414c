//! The hop, the fall and the glide, tick by tick.

use super::landing::Crossed;
use super::puffs::Puffing;
use super::swoop::Swoop;
use super::{Event, Game, Input};
use crate::collision::flight::{GRAVITY, HOP_HEIGHT, HOP_SPEED, WITHIN_TOUCH, glide_speed};
use crate::collision::{Airspace, Glide, Mover};
use crate::geometry::{WorldPoint, WorldVector, in_plan};
use crate::language::{phrase, tr};
use crate::map::STEP;
use crate::world::Entity;
use crate::world::entity::Updraught;
use crate::world::{Burst, TICKS_PER_SECOND};
use euclid::{Angle, Rotation2D};

pub const TICK: f64 = 1.0 / TICKS_PER_SECOND as f64;
/// For how many ticks a press counts before landing, and after stepping off a ledge.
const EARLY_PRESS: u32 = 8;
const LATE_PRESS: u32 = 12;
/// In levels a second: stepping off a ledge, falling at most, and rising in an updraught.
const STEP_OFF_SPEED: f64 = 3.0;
const FASTEST_FALL: f64 = 16.0;
const UPDRAUGHT_SPEED: f64 = 4.5;
/// The share of their speed that a glider keeps while an updraught lifts them, so that crossing one rides it to the top.
const HELD_BY_UPDRAUGHT: f64 = 0.3;
/// In cells: from this far outside an updraught, a hop that is held and not steered is drawn in.
const INDRAUGHT: f64 = 1.5;
/// For how many ticks the player can go on across the top of what cannot be stood on.
const PERCH_TICKS: u32 = 20;
/// How far firm ground is looked for from there, and from water, and how fast the player slips to it. In cells.
const SCRAMBLE: [f64; 2] = [2.5, 0.6];
const SLIP_SPEED: f64 = 5.0;
/// A slip goes on until it falls this many levels a second, or steering would put the player back on top for ever.
const SLIPPED_OFF: f64 = 6.0;
/// In cells: a glider is turned back just short of thick fog.
const FOG_AHEAD: f64 = 0.5;
/// In degrees: the turns that are tried, to slide along its edge.
const ALONG_THE_FOG: [f64; 8] = [25.0, -25.0, 50.0, -50.0, 75.0, -75.0, 92.0, -92.0];
/// The least share of their speed that they keep, so that one who meets a bank head on goes round it and does not hang.
const SLIDING_ON: f64 = 0.6;
/// A glide is a long one from this many levels up, and until this many ticks after it.
const SOARING: (f64, u64) = (4.0, 8 * TICKS_PER_SECOND as u64);
/// In seconds: how long thick fog takes to loom, and to sink back.
const LOOMING: [f64; 2] = [0.7, 3.0];
/// A swoop leaves glints behind it, once in this many ticks.
const TRAIL_TICKS: u64 = 5;

#[derive(Clone, Copy, Debug, Default)]
pub struct Air {
    pub height: f64,
    /// In levels a second, upwards.
    pub rise: f64,
    pub is_gliding: bool,
    pub left_from: f64,
    pub left_at: WorldPoint,
    pub swoop: Swoop,
    pub puffing: Puffing,
    pub crossed: Crossed,
    /// The cells that were covered in the last tick.
    pub last_step: f64,
    highest: f64,
    /// Ticks in which a hop can still be made.
    may_hop: u32,
    pub perched: u32,
    pub is_lifted: bool,
    /// One flight never both glides and touches thick fog.
    pub has_glided: bool,
    pub is_fogbound: bool,
    was_told_of_fog: bool,
    /// The glide is open with no button held, for as long as it is steered.
    sails: bool,
}

/// What is remembered of the button and the ledge.
#[derive(Clone, Copy, Default)]
pub struct HopTiming {
    pub was_held: bool,
    wanted: u32,
    was_told_of_roof: bool,
    pub at_ledge: u32,
    /// The tick until which the player counts as on a long glide.
    soars_until: u64,
    /// See `FogBank::looming`.
    pub looming: f64,
}

impl Air {
    fn leaving(place: WorldPoint, height: f64, rise: f64) -> Self {
        Self { height, rise, left_from: height, left_at: in_plan(place), highest: height, ..Self::default() }
    }

    pub fn stepping_off(place: WorldPoint, height: f64, sails: bool) -> Self {
        Self { may_hop: LATE_PRESS, sails, ..Self::leaving(place, height, STEP_OFF_SPEED) }
    }
}

impl Game {
    pub fn is_in_the_air(&self) -> bool {
        self.walker.air.is_some()
    }

    pub fn is_gliding(&self) -> bool {
        self.walker.air.is_some_and(|air| air.is_gliding)
    }

    /// Of the player's feet, in levels.
    pub fn height(&self) -> f64 {
        match self.walker.air {
            Some(air) => air.height,
            None if self.voyage.is_some() => self.map().relief.ground_height(self.walker.position),
            None => self.thrown_height().unwrap_or_else(|| self.map().relief.height(self.walker.position)),
        }
    }

    fn has_lantern_under_open_sky(&self) -> bool {
        self.progress.carries_lantern() && !self.visit.level.is_roofed
    }

    pub(super) fn glide(&self) -> Option<Glide> {
        self.world.data.glide(|item| self.progress.peek(item)).filter(|_| self.has_lantern_under_open_sky())
    }

    /// The cells that a glide would now cover for each level.
    pub fn glide_length(&self) -> Option<f64> {
        self.world.data.glide_length(|item| self.progress.peek(item)).filter(|_| self.has_lantern_under_open_sky())
    }

    pub fn is_soaring(&self) -> bool {
        self.ticks < self.hop.soars_until
    }

    /// The one that a glider here would be in.
    pub fn updraught(&self) -> Option<Updraught> {
        self.updraught_within(0.0)
    }

    /// The middle of an updraught that was hopped for from just too far. One who has flown here may mean to land.
    pub(super) fn indraught(&self, air: Air) -> Option<WorldPoint> {
        let near = self.updraught_within(INDRAUGHT).filter(|it| air.is_gliding && air.height <= it.top);
        let is_first_hop = |it: &Updraught| {
            air.highest < air.left_from + HOP_HEIGHT + STEP
                && it.centre.distance_to(air.left_at) <= it.radius + INDRAUGHT
        };
        near.filter(is_first_hop).map(|it| it.centre)
    }

    fn updraught_within(&self, margin: f64) -> Option<Updraught> {
        let level = &self.visit.level;
        let present = level.wiring().updraughts.iter().filter(|index| self.visit.settled.poses[**index].is_some());
        let around = present.filter_map(|index| level.entities[*index].behaviour.updraught());
        let inside = around.filter(|it| it.centre.distance_to(in_plan(self.walker.position)) <= it.radius + margin);
        inside.max_by(|a, b| a.top.total_cmp(&b.top))
    }

    pub(super) fn is_in_thick_fog(&self, point: WorldPoint) -> bool {
        self.thick_fog_near(point, 0.0).is_some()
    }

    /// What the fog that the player stands in keeps them from.
    pub fn fog_warning(&self) -> Option<&'static str> {
        let fog = self.thick_fog_near(self.walker.position, 0.0)?.behaviour.fog()?;
        let warning = if fog.is_heavy {
            phrase("Heavy fog weighs on you: no leaping")
        } else {
            phrase("Thick fog cools the lantern: no gliding")
        };
        self.glide_length().map(|_| warning)
    }

    fn thick_fog_near(&self, point: WorldPoint, margin: f64) -> Option<&Entity> {
        let level = &self.visit.level;
        let present = level.wiring().thick_fogs.iter().filter(|index| self.visit.settled.poses[**index].is_some());
        present
            .map(|index| &level.entities[*index])
            .find(|it| it.behaviour.fog().is_some_and(|fog| fog.holds(point, margin)))
    }

    /// Whether the rules should hear of where the player is.
    pub(super) fn is_in_touch(&self) -> bool {
        let place = self.walker.position;
        let is_low =
            |air: Air| air.height - self.map().relief.height(place) < WITHIN_TOUCH && self.ground().fits(place);
        self.voyage.is_none() && self.walker.air.is_none_or(is_low)
    }

    /// A button that is held from before a scene has not been pressed.
    pub(super) fn note_hop_button(&mut self, is_held: bool) {
        let is_pressed = is_held && !self.hop.was_held && !self.is_busy() && self.world.data.has_hop();
        self.hop.was_held = is_held;
        let is_barred = self.voyage.is_some() || self.walker.air.is_some_and(|air| air.has_glided || is_held);
        let change = TICK / if is_barred { LOOMING[0] } else { -LOOMING[1] };
        self.hop.looming = (self.hop.looming + change).clamp(0.0, 1.0);
        self.hop.wanted = if is_pressed { EARLY_PRESS } else { self.hop.wanted.saturating_sub(1) };
    }

    pub(super) fn takes_hop(&mut self) -> bool {
        std::mem::take(&mut self.hop.wanted) > 0
    }

    pub(super) fn hop_if_wanted(&mut self) {
        match self.walker.air.filter(|air| air.may_hop == 0) {
            None if self.takes_hop() => self.take_off(),
            Some(air) if self.hop.wanted > 0 && self.can_puff(air) && self.takes_hop() => self.puff(air),
            _ => {}
        }
    }

    pub(super) fn take_off(&mut self) {
        self.events.extend(self.walker.air.is_none().then_some(Event::Burst(Burst::Dust, self.walker.position)));
        let left_from = self.walker.air.map_or(self.height(), |air| air.left_from);
        self.walker.air = Some(Air { left_from, ..Air::leaving(self.walker.position, self.height(), HOP_SPEED) });
        self.sound("hop");
    }

    /// One tick in the air, with this step along the ground.
    pub(super) fn fly(&mut self, mut air: Air, step: WorldVector, input: &Input) {
        let is_steered = input.push != [0.0; 2];
        air.sails &= is_steered && !input.hop;
        let is_held = input.hop || air.sails || air.puffing.is_on();
        self.feel_the_air(&mut air, is_held);
        let step = if air.is_lifted && air.rise > UPDRAUGHT_SPEED / 2.0 { step * HELD_BY_UPDRAUGHT } else { step };
        let level = self.visit.level.clone();
        let (sky, relief, from) = (level.sky(self.ground()), &level.map.relief, in_plan(self.walker.position));
        let is_slipping = air.perched > if is_steered { PERCH_TICKS } else { 0 };
        let is_wet = |point: WorldPoint, height: f64| {
            sky.cover.is_water(level.map.projection.world_to_cell(point))
                && height <= relief.ground_height(point) + 0.01
        };
        let mut is_turned = false;
        let to = if is_slipping || (air.perched > 0 && is_wet(from, air.height)) {
            let is_in_water = is_wet(from, air.height);
            let Some(refuge) = self.refuge(air.height, SCRAMBLE[usize::from(is_in_water)]) else {
                return self.rescue(air, is_in_water);
            };
            Mover(&Airspace { sky: &sky, height: air.height })
                .sweep(from, (in_plan(refuge) - from).with_max_length(SLIP_SPEED * TICK))
        } else {
            let airspace = Airspace { sky: &sky, height: air.height };
            let to = Mover(&airspace).walk(from, step);
            is_turned = air.has_glided && self.is_in_thick_fog(to) && !self.is_in_thick_fog(from);
            let turns = ALONG_THE_FOG.into_iter().map(Angle::degrees);
            let steps =
                turns.map(|turn| Rotation2D::new(turn).transform_vector(step) * turn.radians.cos().max(SLIDING_ON));
            let mut ways = steps.map(|step| Mover(&airspace).walk(from, step));
            if is_turned { ways.find(|to| !self.is_in_thick_fog(*to)).unwrap_or(from) } else { to }
        };
        let place = relief.place_below(to, air.height);
        let is_firm = self.ground().fits(place);
        let floor = if is_firm { relief.height(place) } else { sky.support(to, air.height) };
        let (wanted, ceiling) = (air.height + air.rise * TICK, sky.ceiling(to, air.height).unwrap_or(f64::INFINITY));
        let is_down = wanted <= floor && air.rise <= 0.0;
        air.height = wanted.min(ceiling).max(floor);
        air.rise = if is_down || wanted > ceiling { air.rise.min(0.0) * f64::from(!is_down) } else { air.rise };
        (air.highest, air.may_hop) = (air.highest.max(air.height), air.may_hop.saturating_sub(1));
        if wanted > ceiling {
            air.puffing.stop();
        }
        air.last_step = in_plan(to).distance_to(from);
        air.crossed.follow(place, is_firm && air.has_glided, air.last_step);
        let cost = self.glide_length().map_or(0.0, |length| air.last_step / length);
        air.swoop.follow(air.height, cost, TICK);
        air.perched += u32::from(is_down);
        air.perched *= u32::from(air.height < floor + STEP || (is_slipping && air.rise > -SLIPPED_OFF));
        if air.is_gliding && (self.is_soaring() || air.height - floor >= SOARING.0) {
            self.hop.soars_until = self.ticks + SOARING.1;
        }
        self.walker.move_to(place);
        if is_turned {
            self.tell_of_fog(&mut air);
        }
        self.walker.air = Some(air).filter(|_| !(is_down && is_firm));
        if self.walker.air.is_none() {
            self.touch_down(air.highest - floor);
        }
    }

    fn tell_of_fog(&mut self, air: &mut Air) {
        if std::mem::replace(&mut air.was_told_of_fog, true) {
            return;
        }
        let own = self.thick_fog_near(self.walker.position, FOG_AHEAD).and_then(|fog| fog.refusal.as_deref());
        let words = own.map_or(tr("The fog is too thick to glide in."), tr).into();
        self.events.push(Event::Notice(words));
        let ahead = self.walker.position + self.walker.heading * 2.0 * FOG_AHEAD;
        let beside = WorldVector::new(-self.walker.heading.y, self.walker.heading.x);
        let puff = |side: f64| Event::BurstAloft(Burst::Cloud, ahead + beside * side, air.height);
        self.events.extend([-1.5, 0.0, 1.5].map(puff));
    }

    /// Opens or closes the glide, and lets gravity and updraughts act.
    fn feel_the_air(&mut self, air: &mut Air, is_held: bool) {
        air.is_fogbound |= self.is_in_thick_fog(self.walker.position);
        let is_at_top = (-GRAVITY * TICK..=0.0).contains(&air.rise) && air.perched == 0 && !air.has_glided;
        if air.is_fogbound && (air.is_gliding || (is_held && is_at_top && self.glide_length().is_some())) {
            self.tell_of_fog(air);
        }
        let can_glide_outside = || self.world.data.glide_length(|item| self.progress.peek(item)).is_some();
        let is_tried_inside = is_held && is_at_top && self.visit.level.is_roofed && self.progress.carries_lantern();
        if is_tried_inside && can_glide_outside() && !std::mem::replace(&mut self.hop.was_told_of_roof, true) {
            self.events.push(Event::Notice(tr("The lantern needs open sky to glide.").into()));
        }
        let may_glide = is_held && !air.is_fogbound && air.perched == 0 && (air.is_gliding || air.rise <= 0.0);
        let length = self.glide_length().filter(|_| may_glide);
        let is_opening = length.is_some() && !air.is_gliding;
        if is_opening {
            self.sound(if air.swoop.begin(air.height, -air.rise, air.has_glided) { "updraught" } else { "glide" });
        }
        if length.is_some() && air.swoop.is_on() && self.ticks.is_multiple_of(TRAIL_TICKS) {
            self.events.push(Event::BurstAloft(Burst::Glints, self.walker.position, air.height));
        }
        air.has_glided |= length.is_some();
        let puffed = air.puffing.rise(air.height).filter(|_| length.is_some());
        let updraught = length.filter(|_| puffed.is_none()).and_then(|_| self.updraught());
        let updraught = updraught.filter(|it| air.height <= it.top + STEP);
        if updraught.is_some() {
            air.puffing = Puffing::default();
        } else if puffed.is_none() {
            air.puffing.stop();
        }
        if updraught.is_some() && !air.is_lifted {
            self.sound("updraught");
        }
        (air.is_gliding, air.is_lifted) = (length.is_some(), updraught.is_some());
        let fastest = length.map_or(FASTEST_FALL, |length| glide_speed(length) / length);
        air.rise = match updraught {
            Some(Updraught { top, .. }) => {
                (air.rise + GRAVITY * TICK).min(((top - air.height) * 6.0).min(UPDRAUGHT_SPEED))
            }
            None if let Some(rise) = puffed => rise,
            // A glide takes a moment to catch a fall.
            None if air.is_gliding && air.swoop.is_on() => {
                (air.rise + 3.0 * GRAVITY * TICK).min(air.swoop.rise(air.height, fastest))
            }
            None if air.rise < -fastest => (air.rise + 3.0 * GRAVITY * TICK).min(-fastest),
            None => (air.rise - GRAVITY * TICK).max(-fastest),
        };
    }
}
