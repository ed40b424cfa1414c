//! What happens without being asked for: things that are stepped on or passed, and those that move by themselves.

use super::walk_order::WalkOrder;
use super::{Event, Game};
use crate::rules::Deed;
use crate::world::entity::{Layout, Surroundings};

impl Game {
    /// Tells the rules where the player has walked to.
    pub(super) fn feel_the_ground(&mut self) {
        let place = self.walker.position;
        let has_moved = !self.is_busy() && self.is_in_touch() && place != self.progress.player.position;
        if has_moved && !self.progress.walk_quietly(&self.visit.level, place) {
            self.carry_out(Deed::Walk(place));
        }
    }

    /// Moves the islanders and the moths.
    pub(super) fn animate(&mut self, calm: bool) {
        let is_spared = calm || self.is_busy() || self.walker.is_spared() || !self.is_on_foot();
        let around = Surroundings {
            shade: self.visit.level.shade(),
            ground: &self.visit.terrain.ground,
            projection: &self.visit.level.map.projection,
            relief: &self.visit.level.map.relief,
            hero: self.walker.position,
            hero_step: self.walker.position - self.walker.previous,
            holds_lantern: self.progress.carries_lantern(),
            lantern_is_exposed: self.progress.carries_lantern() && !is_spared,
            lantern: self.progress.lantern_on(&self.visit.level.id),
            lamps: &self.visit.settled.lamps,
        };
        let ridden =
            self.visit.sliding.as_ref().filter(|slide| slide.has_rider).map(|slide| (slide.entity, slide.way()));
        self.visit.sliding.take_if(|slide| slide.advance(&mut self.visit.things));
        if let Some((cart, way)) = ridden {
            self.walker.position = self.visit.things[cart].body.position;
            self.walker.turn(way);
        }
        let (mut snuffed, sought) = (false, self.walk_order.as_ref().and_then(WalkOrder::figure));
        for &index in &self.visit.lively {
            let (entity, thing) = (&self.visit.level.entities[index], &mut self.visit.things[index]);
            if entity.class.layout != Layout::Character || !thing.is_on_stage() {
                continue;
            }
            (thing.body.previous, thing.body.age) = (thing.body.position, thing.body.age.wrapping_add(1));
            thing.part.act.take_if(|(_, until)| *until <= self.ticks);
            let is_busy = thing.run_errand(around.projection) || thing.part.is_directed;
            if let Some(pose) = self.visit.settled.poses[index].as_ref().filter(|_| !is_busy) {
                thing.body.is_hailed = sought == Some(index as u32);
                snuffed |= entity.behaviour.animate(entity, pose, &mut thing.body, &around);
            }
            let at = thing.body.position;
            self.events.extend(thing.body.burst.take().map(|burst| Event::Burst(burst, at)));
            self.events.extend(thing.body.sound.take().map(|name| Event::Sound { name, at: Some(at) }));
        }
        if snuffed {
            self.snuff();
        }
    }
}
