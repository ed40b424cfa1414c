//! Using things and touching them.

use super::{Game, LANTERN_FIGURE};
use crate::game::entity::{Layout, Surroundings};
use crate::game::{Event, How, Offer, REACH};
use crate::geometry::{WorldBox, WorldPoint};

/// How near the player's centre must come to take a pickup in passing.
const TOUCH_DISTANCE: f64 = 0.6;
/// How far outside its cell or area a click still counts as on a thing that is not drawn.
const CLICK_MARGIN: f64 = 0.25;
const LANTERN_HALF_SIZE: f64 = 0.35;
/// What is squarely behind the player counts as twice this many cells farther away.
const TURNING_COST: f64 = 0.45;
/// And what would refuse, as this many.
const REFUSAL_COST: f64 = 0.3;

/// What `Use` would do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prompt<'a> {
    pub figure: u32,
    pub position: WorldPoint,
    pub verb: &'a str,
    /// May be empty.
    pub label: &'a str,
    pub refused: bool,
}

pub fn distance(bounds: WorldBox, point: WorldPoint) -> f64 {
    point.distance_to(point.clamp(bounds.min, bounds.max))
}

impl Game {
    pub fn prompt(&self) -> Option<Prompt<'_>> {
        let figure = self.in_reach?;
        let (offer, entity) = (self.usable(figure)?, self.visit.level.entities.get(figure as usize));
        Some(Prompt {
            figure,
            position: self.figure_position(figure)?,
            verb: entity.and_then(|entity| entity.verb.as_deref()).unwrap_or(offer.verb),
            label: entity.map_or("Lantern", |entity| &entity.label),
            refused: offer.lack.is_some(),
        })
    }

    pub fn is_usable(&self, figure: u32) -> bool {
        self.usable(self.stand_in_for(figure)).is_some()
    }

    /// What a click on this point of the ground would use, among things that have no figure to click on.
    pub fn undrawn_usable_at(&self, point: WorldPoint) -> Option<u32> {
        let entities = self.visit.lively.iter().map(|index| (*index as u32, &self.visit.level.entities[*index]));
        let undrawn = entities.filter(|(figure, entity)| entity.look.is_none() && self.usable(*figure).is_some());
        let near = undrawn.map(|(figure, entity)| (entity.distance_to(point), figure));
        near.filter(|(gap, _)| *gap <= CLICK_MARGIN).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, figure)| figure)
    }

    pub fn figure_position(&self, figure: u32) -> Option<WorldPoint> {
        match figure {
            super::HERO_FIGURE => Some(self.walker.position),
            LANTERN_FIGURE => self.lantern_here(),
            _ => self.visit.things.get(figure as usize).filter(|it| it.state.is_some()).map(|it| it.body.position),
        }
    }

    pub(super) fn usable(&self, figure: u32) -> Option<Offer> {
        if figure == LANTERN_FIGURE {
            return self.lantern_here().map(|_| Offer { how: How::Use, verb: "Take up", lack: None });
        }
        self.visit.settled.offer(figure as usize).filter(|offer| matches!(offer.how, How::Use | How::Touch))
    }

    pub(super) fn figure_bounds(&self, figure: u32) -> Option<WorldBox> {
        if figure != LANTERN_FIGURE {
            return self.visit.things.get(figure as usize)?.state.map(|_| self.visit.bounds(figure as usize));
        }
        let lantern = self.lantern_here()?;
        let own = WorldBox::new(lantern, lantern).inflate(LANTERN_HALF_SIZE, LANTERN_HALF_SIZE);
        Some(self.holder_of_lantern().map_or(own, |holder| self.visit.bounds(holder)))
    }

    pub(super) fn is_in_reach(&self, figure: u32) -> bool {
        self.figure_bounds(figure).is_some_and(|bounds| distance(bounds, self.walker.position) <= REACH)
    }

    /// The cheapest of these figures in reach, where distance and turning round both cost.
    pub(super) fn handiest(&self, figures: impl Iterator<Item = u32>) -> Option<u32> {
        let costs = figures.filter_map(|figure| {
            let bounds = self.figure_bounds(figure)?;
            let gap = Some(distance(bounds, self.walker.position)).filter(|gap| *gap <= REACH)?;
            let way = (bounds.center() - self.walker.position).try_normalize().unwrap_or(self.walker.heading);
            let refuses = self.usable(figure).is_some_and(|offer| offer.lack.is_some());
            Some((
                gap + TURNING_COST * (1.0 - way.dot(self.walker.heading)) + REFUSAL_COST * f64::from(refuses),
                figure,
            ))
        });
        costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, figure)| figure)
    }

    pub(super) fn best_in_reach(&self) -> Option<u32> {
        let figures = self.visit.lively.iter().map(|index| *index as u32).chain([LANTERN_FIGURE]);
        self.handiest(figures.filter(|figure| self.usable(*figure).is_some())).filter(|_| !self.is_busy())
    }

    pub(super) fn use_figure(&mut self, figure: u32) {
        let Some((offer, place)) = self.usable(figure).zip(self.figure_position(figure)) else { return };
        self.errand = None;
        self.walker.reach_for(place);
        if figure == LANTERN_FIGURE {
            self.take_lantern_up(place);
        } else {
            self.take_offer(figure as usize, offer);
        }
    }

    fn take_offer(&mut self, index: usize, offer: Offer) {
        let level = self.visit.level.clone();
        let entity = &level.entities[index];
        match offer.lack {
            None => {
                self.begin_script();
                level.act(index, &mut self.progress, &mut self.playback.script);
            }
            // A trigger that the player cannot see has nothing to refuse, unless its author gave it words.
            Some(_) if offer.how != How::Use && entity.refusal.is_none() && entity.destination.is_none() => {}
            Some(lack) => {
                self.events.push(Event::Notice(entity.explain(lack, &self.progress, &self.world.data)));
                self.sound("locked");
            }
        }
    }

    /// The offer of an entity that the player is in touch with.
    pub(super) fn contact(&self, index: usize) -> Option<Offer> {
        let (entity, hero) = (&self.visit.level.entities[index], self.walker.position);
        self.visit.settled.offer(index).filter(|offer| match offer.how {
            How::Enter => entity.contains(hero),
            How::Touch => entity.position.distance_to(hero) <= TOUCH_DISTANCE,
            How::Near => entity.distance_to(hero) <= REACH,
            How::Use | How::Arrive => false,
        })
    }

    /// Takes up the offers that the player has just come into touch with.
    pub(super) fn feel_the_ground(&mut self) {
        if self.transit.is_leaving() {
            return;
        }
        self.settle();
        if std::mem::take(&mut self.visit.is_new) {
            for index in 0..self.visit.things.len() {
                let offer = self.visit.settled.offer(index).filter(|offer| offer.how == How::Arrive);
                offer.into_iter().for_each(|offer| self.take_offer(index, offer));
            }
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
