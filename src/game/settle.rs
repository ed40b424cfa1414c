//! Works out how everything on a map stands, from the flags, the lantern and the player's place.

use super::beams::Beams;
use super::entity::{Action, LampLight, Pose, Sensor, Situation};
use super::ground::{CollisionOverride, Ground};
use super::script::{Script, Voice};
use super::{Level, Name, Offer, Progress};
use crate::geometry::WorldPoint;
use std::collections::BTreeSet;

/// A circuit that never comes to rest, such as a crystal that shuts off its own beam, is left as it is after this
/// many passes.
const MOST_PASSES: u32 = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hero {
    Away,
    At(WorldPoint),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settled {
    /// One for each entity: `None` if it is absent.
    pub poses: Vec<Option<Pose>>,
    pub lamps: Vec<LampLight>,
    pub beams: Beams,
}

impl Settled {
    pub fn offer(&self, entity: usize) -> Option<Offer> {
        self.poses.get(entity)?.as_ref()?.offer
    }

    /// Blocks and opens the ground under the entities.
    pub fn cover(&self, level: &Level, ground: &mut Ground) {
        for (key, (entity, pose)) in (0..).zip(level.entities.iter().zip(&self.poses)) {
            ground.set_override(key, pose.and_then(|pose| pose.footing).map(|cover| (&entity.patch, cover)));
        }
    }

    /// Equal for any two settlings of this level in which the ground is the same. Their tiles are the same if it
    /// is equal but for the two low bits of each byte.
    pub fn footing_key(&self, level: &Level) -> Vec<u8> {
        let codes = level.entities.iter().zip(&self.poses).enumerate().map(|(index, (entity, pose))| {
            let shapes_map = entity.behaviour.tile_change().is_some() || level.own_tile(index).is_some();
            let footing = pose
                .and_then(|pose| pose.footing)
                .map_or(0, |cover| if cover == CollisionOverride::Opens { 1 } else { 2 });
            footing + 4 * u8::from(shapes_map && pose.is_some())
        });
        codes.collect()
    }
}

impl Level {
    /// Also brings the flags of this map's sensors up to date.
    pub fn settle(&self, progress: &mut Progress, hero: Hero) -> Settled {
        let hero = if let Hero::At(position) = hero { Some(position) } else { None };
        loop {
            let settled = self.come_to_rest(progress, hero);
            // Latches wait until the rest is still, or a passing state would trip them.
            let mut tripped = self.sensed_flags(Sensor::Latching, &settled);
            tripped.retain(|flag| !progress.is_set(flag));
            if tripped.is_empty() {
                return settled;
            }
            tripped.iter().for_each(|flag| progress.set(flag, 1));
        }
    }

    /// The flags of sensors that do not latch are worked out from nothing, so the result never depends on what
    /// happened before.
    fn come_to_rest(&self, progress: &mut Progress, hero: Option<WorldPoint>) -> Settled {
        let (mut settled, mut held) = (Settled::default(), BTreeSet::new());
        self.momentary_flags.iter().for_each(|flag| progress.set(flag, 0));
        for _ in 0..MOST_PASSES {
            let next = self.pose_all(progress, hero, &settled);
            let now_held = self.sensed_flags(Sensor::Momentary, &next);
            if now_held == held && next.lamps == settled.lamps && next.beams == settled.beams {
                return next;
            }
            held.symmetric_difference(&now_held).for_each(|flag| progress.set(flag, now_held.contains(flag).into()));
            (settled, held) = (next, now_held);
        }
        settled
    }

    fn sensed_flags(&self, kind: Sensor, settled: &Settled) -> BTreeSet<&Name> {
        let sensing = self.entities.iter().zip(&settled.poses).filter(|(_, pose)| pose.is_some_and(|it| it.senses));
        let flags = sensing.map(|(sensor, _)| &sensor.flag);
        flags.filter(|flag| Sensor::latching_if(!self.momentary_flags.contains(*flag)) == kind).collect()
    }

    /// Poses every entity in the light of the pass before, and finds the light that they then give.
    fn pose_all(&self, progress: &Progress, hero: Option<WorldPoint>, before: &Settled) -> Settled {
        let lantern = progress.lantern_on(&self.id);
        let poses: Vec<_> = (self.entities.iter())
            .map(|entity| {
                let struck = before.beams.reach(entity.position);
                let situation = Situation { progress, lantern, hero, lamps: &before.lamps, struck };
                entity.when.holds(progress).then(|| entity.behaviour.pose(entity, &situation))?
            })
            .collect();
        let lamps = self.entities.iter().zip(&poses).filter_map(|(entity, pose)| {
            Some(LampLight { position: entity.position, radius: pose.as_ref()?.lamp_radius? })
        });
        Settled { lamps: lamps.collect(), beams: Beams::trace(self, &poses), poses }
    }

    /// The first sensor whose flag is set and whose effects have yet to run.
    pub fn due_reaction(&self, progress: &Progress) -> Option<usize> {
        self.entities.iter().position(|entity| {
            !entity.effects.0.is_empty()
                && entity.behaviour.sensor().is_some()
                && progress.is_set(&entity.flag)
                && !progress.is_set(&entity.reacted_flag)
                && entity.when.holds(progress)
        })
    }

    pub fn react(&self, sensor: usize, progress: &mut Progress, script: &mut Script) {
        let sensor = &self.entities[sensor];
        progress.set(&sensor.reacted_flag, 1);
        script.speak_as(Voice::default());
        script.extend(&sensor.effects.0);
    }

    /// Does what an entity offers.
    pub fn act(&self, entity: usize, progress: &mut Progress, script: &mut Script) {
        self.entities[entity].act(&mut Action { map: &self.id, progress, script });
    }
}
