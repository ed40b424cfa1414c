//! Fills in the snapshot's light and fog.

use super::visit::Thing;
use super::{Daylight, FogBank, Game, Light, LightKind, Snapshot};
use crate::colour::Colour;
use crate::geometry::WorldPoint;
use crate::world::entity::{Fog, Sensor};
use crate::world::{Entity, LanternSpot, Pose, TICKS_PER_SECOND};
use std::rc::Rc;

const LANTERN_COLOUR: Colour = Colour::hex(0xffd9a0);
/// In cells: as far as stones mind it, unless they say otherwise.
const LANTERN_RADIUS: f64 = 3.5;
/// Round that lies a faint glow, out to a moth's sight before any item widens it.
const GLOW: f64 = 1.0;
const WIDEST_GLOW: f64 = 12.5;
/// What the lantern reaches beyond its radius has a small pool of its own.
const FAR_POOL: f64 = 0.7;
/// When that is twice its radius away, a long light shows the shadows between. A wider light would cast none.
const LONG_LIGHT: (f64, Colour) = (16.5, Colour { a: 170, ..LANTERN_COLOUR });
/// Without the lantern the player still makes out what is underfoot.
const NIGHT_SIGHT: (f64, Colour) = (2.0, Colour { a: 80, ..Colour::hex(0xa8b8e8) });
/// In cells a second: a wave, and fog that rolls back, once it has got going.
pub const WAVE_SPEED: f64 = 7.0;
const ROLLING_SPEED: f64 = 7.0;
/// In seconds.
const GATHERING: f64 = 3.0;
const SWEEPING: f64 = 10.0;
/// What the lantern would reach is shown to a player who has stood for this many ticks.
const PAUSE: u32 = 12;

fn seconds(ticks: u64) -> f64 {
    ticks as f64 / f64::from(TICKS_PER_SECOND)
}

impl Game {
    pub(super) fn show_light(&self, snapshot: &mut Snapshot) {
        let visit = &self.visit;
        let share = visit.own_map.daylight;
        snapshot.ambient = visit.mood.ambient;
        snapshot.daylight = self.world.data.hours.get(visit.hour).map(|hour| Daylight {
            light: Colour { a: 255, ..hour.light }.faded(share as f32),
            sky: hour.sky.faded(share as f32),
            sun: 1.0 + (hour.sun.0 - 1.0) * share,
            windows: 1.0 + (hour.windows.0 - 1.0) * share,
        });
        snapshot.shade = Some(visit.level.shade().clone());
        snapshot.wave = visit.wave.map(|(place, since)| (place, seconds(self.ticks - since) * WAVE_SPEED));
        let sweep = visit.sweep.map(|(place, since)| (place, seconds(self.ticks - since)));
        let sweep = sweep.map(|(place, age)| (place, age.min(SWEEPING - age).min(1.0)));
        snapshot.sweeps.extend(sweep.filter(|(_, strength)| *strength > 0.0));
        for &index in &visit.lively {
            let (entity, thing) = (&visit.level.entities[index], &visit.things[index]);
            snapshot.fogs.extend(entity.behaviour.fog().and_then(|fog| bank_of(fog, thing, self.hop.looming)));
            show_own_light(entity, thing, visit.settled.poses[index], snapshot);
        }
        self.show_lantern_light(snapshot);
    }

    fn show_lantern_light(&self, snapshot: &mut Snapshot) {
        let widened = self.gain(|item| item.widens);
        let (walker, glow) = (&self.walker, (GLOW + widened).clamp(GLOW, WIDEST_GLOW));
        let lantern_at = |place, kind| Light { glow, ..Light::still(place, LANTERN_RADIUS, LANTERN_COLOUR, kind) };
        let own = if self.holds_a_light() {
            lantern_at(walker.position, LightKind::InHand)
        } else {
            Light::still(walker.position, NIGHT_SIGHT.0, NIGHT_SIGHT.1, LightKind::NightSight)
        };
        snapshot.lights.push(Light { previous: walker.previous, height: Some(self.height()), ..own });
        if let Some([previous, place]) = self.borrowed_lantern() {
            snapshot.lights.push(Light { previous, ..lantern_at(place, LightKind::InHand) });
        } else if let Some(lantern) = self.lantern_here() {
            snapshot.lights.push(lantern_at(lantern, LightKind::Lamp));
            let mut farthest = 0.0_f64;
            for place in self.reached_from(lantern).filter(|place| place.distance_to(lantern) > LANTERN_RADIUS) {
                snapshot.lights.push(Light::still(place, FAR_POOL, LANTERN_COLOUR, LightKind::Steady));
                farthest = farthest.max(place.distance_to(lantern));
            }
            if farthest > 2.0 * LANTERN_RADIUS {
                snapshot.lights.push(Light::still(lantern, LONG_LIGHT.0, LONG_LIGHT.1, LightKind::Steady));
            }
        } else if self.holds_a_light() && self.is_on_foot() && !self.is_busy() {
            let has_paused = walker.action == "idle" && walker.ticks_in_action >= PAUSE;
            snapshot
                .foreseen
                .extend(has_paused.then(|| self.reached_from(self.place_for_lantern().0)).into_iter().flatten());
        }
    }

    pub(super) fn holds_a_light(&self) -> bool {
        self.progress.carries_lantern() && !self.transit.is_snuffed() && self.borrowed_lantern().is_none()
    }

    /// Where the things are that would mind a lantern on the ground here.
    fn reached_from(&self, lantern: WorldPoint) -> impl Iterator<Item = WorldPoint> {
        let (level, visit) = (&self.visit.level, &self.visit);
        let is_reached = move |index: &&usize| {
            let entity = &level.entities[**index];
            let is_spent = |pose: Pose| pose.state == "gone" && entity.behaviour.sensor() == Some(Sensor::Latching);
            entity.wants_lantern().is_some_and(|spot| spot != LanternSpot::On)
                && visit.settled.poses[**index].is_some_and(|pose| !is_spent(pose))
                && level.feels_lantern(entity, lantern)
        };
        visit.lively.iter().filter(is_reached).map(|index| visit.things[*index].body.position)
    }
}

fn show_own_light(entity: &Entity, thing: &Thing, pose: Option<Pose>, snapshot: &mut Snapshot) {
    let Some((state, _)) = thing.shown(pose.as_ref()) else { return };
    if let Some(glow) = entity.behaviour.glow() {
        let kind = if glow.is_window { LightKind::Window } else { LightKind::Steady };
        snapshot.lights.push(Light::still(entity.position, glow.radius, glow.colour, kind));
        snapshot.sweeps.extend(glow.sweeps.then_some((entity.position, 1.0)));
    }
    let radius = pose.filter(|pose| pose.state == state && entity.look.is_none()).and_then(|pose| pose.lamp_radius);
    snapshot
        .lights
        .extend(radius.map(|radius| Light::still(entity.position, radius, Light::LAMP_COLOUR, LightKind::Lamp)));
}

fn bank_of(fog: &Rc<Fog>, thing: &Thing, looming: f64) -> Option<FogBank> {
    let age = seconds(thing.ticks_in_state().into());
    // It starts slowly, so that it is seen to begin.
    let rolled_back = thing.state.is_none().then_some(ROLLING_SPEED * age * age / (age + 1.5));
    let presence = if thing.state.is_some() { (age / GATHERING).min(1.0) } else { 1.0 };
    let is_there = rolled_back.is_none_or(|cells| thing.has_changed() && cells < 1.5 * fog.farthest());
    is_there.then(|| FogBank { fog: fog.clone(), presence, looming, rolled_back })
}
