//! What happens without being asked for: things that are stepped on or passed, and those that move by themselves.

use super::Game;
use crate::game::entity::{Layout, Surroundings};
use crate::game::{How, Offer};

/// How near the player's centre must come to take a pickup in passing.
const TOUCH_DISTANCE: f64 = 0.6;

impl Game {
    /// The offer of an entity that the player is in touch with.
    pub(super) fn contact(&self, index: usize) -> Option<Offer> {
        let (entity, hero) = (&self.visit.level.entities[index], self.walker.position);
        self.visit.settled.offer(index).filter(|offer| match offer.how {
            How::Enter => entity.contains(hero),
            How::Touch => entity.position.distance_to(hero) <= TOUCH_DISTANCE && self.is_in_reach(index as u32),
            How::Near => self.is_in_reach(index as u32),
            How::Use | How::Arrive => false,
        })
    }

    /// Takes up the offers that the player has just come into touch with.
    pub(super) fn feel_the_ground(&mut self) {
        if self.transit.is_leaving() {
            return;
        }
        self.settle();
        if self.visit.is_new {
            for index in 0..self.visit.things.len() {
                let offer = self.visit.settled.offer(index).filter(|offer| offer.how == How::Arrive);
                offer.into_iter().for_each(|offer| self.take_offer(index, offer));
            }
            self.visit.is_new = false;
        }
        for place in 0..self.visit.lively.len() {
            let index = self.visit.lively[place];
            let offer = self.contact(index);
            let contact = offer.map(|offer| offer.lack.is_some());
            if std::mem::replace(&mut self.visit.things[index].contact, contact) != contact {
                self.unsettled = true;
                offer.into_iter().for_each(|offer| self.take_offer(index, offer));
            }
        }
    }

    /// Moves the islanders and the moths.
    pub(super) fn animate(&mut self, calm: bool) {
        let is_spared = calm || self.is_busy() || self.walker.is_spared();
        let around = Surroundings {
            ground: &self.visit.terrain.ground,
            projection: &self.visit.level.map.projection,
            hero: self.walker.position,
            lantern_is_exposed: self.progress.carries_lantern() && !is_spared,
            lantern: self.progress.lantern_on(&self.visit.level.id),
            lamps: &self.visit.settled.lamps,
        };
        let mut snuffed = false;
        for &index in &self.visit.lively {
            let (entity, body) = (&self.visit.level.entities[index], &mut self.visit.things[index].body);
            if let Some(pose) =
                self.visit.settled.poses[index].as_ref().filter(|_| entity.class.layout == Layout::Character)
            {
                (body.previous, body.age) = (body.position, body.age.wrapping_add(1));
                snuffed |= entity.behaviour.animate(entity, pose, body, &around);
            }
        }
        if snuffed {
            self.snuff();
        }
    }
}
