//! Using things.

use super::carrying::SET_DOWN;
use super::{Command, Game, LANTERN_FIGURE};
use crate::geometry::{Direction, WorldBox, WorldPoint, distance_to_box};
use crate::language::{phrase, verb};
use crate::rules::Deed;
use crate::world::{Entity, Handle, How, Offer, Trait};

/// How far outside its cell or area a click still counts as on a thing that is not drawn.
const CLICK_MARGIN: f64 = 0.25;
/// How far from the ground that a piece of scenery stands on a thing may lie, and still be part of it.
const SCENERY_MARGIN: f64 = 0.6;
/// And how far to the side of it, on the screen, a click on that scenery may be.
const SCENERY_WIDTH: f64 = 1.5;
/// What is squarely behind the player counts as twice this many cells farther away.
const TURNING_COST: f64 = 0.45;
/// And what would refuse, as this many.
const REFUSAL_COST: f64 = 0.3;
/// And a pastime, as this many.
const PASTIME_COST: f64 = 1.2;
/// What has news, or was in reach a moment ago, counts as this many nearer.
const NEWS_GAIN: f64 = 0.5;
const HABIT_GAIN: f64 = 0.1;

/// What `Use` would do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prompt<'a> {
    pub figure: u32,
    pub position: WorldPoint,
    pub verb: &'a str,
    /// May be empty.
    pub label: &'a str,
    /// The way that it would be pushed.
    pub way: Option<Direction>,
    pub refused: bool,
    pub has_news: bool,
    /// The lantern's own button does the same.
    pub moves_lantern: bool,
}

fn cheapest(costs: impl Iterator<Item = (f64, u32)>) -> Option<u32> {
    costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, figure)| figure)
}

impl Game {
    pub fn prompt(&self) -> Option<Prompt<'_>> {
        let Some(voyage) = &self.voyage else { return self.prompt_for(self.in_reach?) };
        let (_, position) = self.landing_in_reach()?;
        Some(Prompt { position, verb: verb("Go ashore"), label: "", ..self.prompt_for(voyage.boat as u32)? })
    }

    /// What using a figure would do, whether or not it is in reach.
    pub fn prompt_for(&self, figure: u32) -> Option<Prompt<'_>> {
        let figure = self.stand_in_for(figure);
        let (offer, entity) = (self.usable(figure)?, self.visit.level.entities.get(figure as usize));
        let prompt = Prompt {
            figure,
            position: self.figure_position(figure)?,
            verb: entity.and_then(|entity| entity.verb.as_deref()).unwrap_or(offer.verb),
            label: entity.map_or(phrase("Lantern"), |entity| entity.behaviour.noun().unwrap_or(&entity.label)),
            way: None,
            refused: offer.lack.is_some(),
            // One who is picked up or stroked has nothing to tell.
            has_news: entity.is_some_and(|it| it.verb.is_none() && self.visit.things[figure as usize].has_news),
            moves_lantern: entity.is_none() || self.holder_in_reach() == Some(figure),
        };
        let prompt = self.worded_for_toy(self.worded_for_carrying(prompt));
        Some(if self.is_pushable(figure) && self.is_in_reach(figure) {
            self.worded_for_push(prompt, self.walker.position)
        } else {
            prompt
        })
    }

    /// What a command that the pointer offers would do.
    pub fn prompt_of(&self, command: Command) -> Option<Prompt<'_>> {
        match command {
            Command::UseFigure(figure) if self.voyage.as_ref().is_some_and(|it| it.boat == figure as usize) => None,
            Command::UseFigure(figure) => self.prompt_for(figure),
            Command::PushFrom(figure, place) => Some(self.worded_for_push(self.prompt_for(figure)?, place)),
            Command::SetDownAt(point) => self.prompt_to_set_down(point),
            _ => None,
        }
    }

    pub fn is_usable(&self, figure: u32) -> bool {
        self.usable(self.stand_in_for(figure)).is_some()
    }

    /// What a click on this point of the ground would use, among things that have no figure to click on.
    pub fn undrawn_usable_at(&self, point: WorldPoint) -> Option<u32> {
        let margin = |entity: &Entity| {
            let is_area = entity.look.is_none() || entity.class.is(Trait::ClickedByArea);
            if is_area { Some(CLICK_MARGIN) } else { entity.class.is(Trait::ClickedByCell).then_some(0.0) }
        };
        if let Some(load) = self.load_at(point) {
            return Some(load);
        }
        let hit = self.nearby().filter(|(_, it)| margin(it).is_some_and(|margin| it.distance_to(point) <= margin));
        let usable = hit.filter(|(figure, _)| self.usable(*figure).is_some());
        cheapest(usable.map(|(figure, entity)| (entity.distance_to(point), figure)))
    }

    /// What a click would use on the picture of scenery that stands on `footing`, where the pointer hides the ground at
    /// `point`. It is also the way into a doorway.
    pub fn usable_on_scenery(&self, footing: WorldBox, point: WorldPoint) -> Option<u32> {
        // What is drawn is a thing of its own, except that a sign or an exit may be a mere glint, and a door a mat.
        let parts = self.nearby().filter(|(_, entity)| entity.look.is_none() || entity.class.is(Trait::PartOfScenery));
        let offers = parts.filter(|(figure, entity)| {
            distance_to_box(footing, entity.position) <= SCENERY_MARGIN
                && (self.usable(*figure).is_some() || self.is_way_out(*figure as usize))
        });
        let sideways = |entity: &Entity| self.map().projection.ground_to_screen(entity.position - point)[0].abs();
        // A house is not all door.
        cheapest(offers.map(|(figure, entity)| (sideways(entity), figure)).filter(|(gap, _)| *gap <= SCENERY_WIDTH))
    }

    /// Where a click on a cliff's face leads, if a cave's mouth is at its `foot`.
    pub fn way_into_cliff(&self, foot: WorldPoint) -> Option<WorldPoint> {
        let mut ways = self.nearby().filter(|(figure, _)| self.is_way_out(*figure as usize));
        ways.find(|(_, way)| way.distance_to(foot) <= SCENERY_MARGIN).map(|(_, way)| way.bounds.center())
    }

    fn nearby(&self) -> impl Iterator<Item = (u32, &Entity)> {
        self.visit.lively.iter().map(|index| (*index as u32, &self.visit.level.entities[*index]))
    }

    /// Whether stepping into an entity would take the player elsewhere.
    pub(super) fn is_way_out(&self, index: usize) -> bool {
        self.visit.settled.offer(index).is_some_and(|offer| self.visit.level.entities[index].is_way_out(&offer))
    }

    pub fn figure_position(&self, figure: u32) -> Option<WorldPoint> {
        match figure {
            super::HERO_FIGURE => Some(self.walker.position),
            LANTERN_FIGURE => self.lantern_here(),
            _ if self.carried_load() == Some(figure as usize) => {
                self.spot_ahead().map(|(load, spot)| self.visit.level.entities[load].position_at(spot))
            }
            _ => self.visit.things.get(figure as usize).filter(|it| it.state.is_some()).map(|it| it.body.position),
        }
    }

    pub(super) fn usable(&self, figure: u32) -> Option<Offer> {
        if figure == LANTERN_FIGURE {
            return self.lantern_here().map(|_| Offer { how: How::Use, verb: verb("Take up"), lack: None });
        }
        if self.carried_load() == Some(figure as usize) {
            return self.spot_ahead().map(|_| Offer { how: How::Use, verb: SET_DOWN, lack: None });
        }
        self.visit.settled.offer(figure as usize).filter(|offer| matches!(offer.how, How::Use | How::Touch))
    }

    /// `None` for a figure that is not there.
    pub fn handle(&self, figure: u32) -> Option<Handle> {
        let position = self.figure_position(figure)?;
        let index = if figure == LANTERN_FIGURE { self.holder_of_lantern() } else { Some(figure as usize) };
        let Some(index) = index else { return Some(Handle::lantern(position)) };
        let entity = self.visit.level.entities.get(index)?;
        Some(match self.visit.settled.spots[index] {
            None => Handle::area(entity.bounds_at(self.spot_ahead()?.1)),
            Some(spot) if entity.mobility.is_some() => Handle::at(index, entity, spot),
            Some(_) => Handle::moved(index, entity, position),
        })
    }

    pub fn is_in_reach(&self, figure: u32) -> bool {
        self.handle(figure).is_some_and(|handle| handle.is_reached_from(self.walker.position, self.ground()))
    }

    /// The cheapest of these figures in reach, where distance and turning round both cost.
    pub(super) fn handiest(&self, figures: impl Iterator<Item = u32>) -> Option<u32> {
        let costs = figures.filter_map(|figure| {
            let handle = self.handle(figure).filter(|it| it.is_reached_from(self.walker.position, self.ground()))?;
            let gap = handle.distance_to(self.walker.position);
            let way = (handle.bounds.center() - self.walker.position).try_normalize().unwrap_or(self.walker.heading);
            let refuses = self.usable(figure).is_some_and(|offer| offer.lack.is_some());
            let is_idle = self.visit.level.entities.get(figure as usize).is_some_and(|it| it.class.is(Trait::Pastime));
            let reluctance = REFUSAL_COST * f64::from(refuses) + PASTIME_COST * f64::from(is_idle);
            let has_news = self.visit.things.get(figure as usize).is_some_and(|thing| thing.has_news);
            let interest = NEWS_GAIN * f64::from(has_news) + HABIT_GAIN * f64::from(self.in_reach == Some(figure));
            Some((gap + TURNING_COST * (1.0 - way.dot(self.walker.heading)) + reluctance - interest, figure))
        });
        cheapest(costs)
    }

    pub(super) fn best_in_reach(&self) -> Option<u32> {
        let figures = self.visit.lively.iter().map(|index| *index as u32).chain([LANTERN_FIGURE]);
        self.handiest(figures.filter(|figure| self.usable(*figure).is_some()))
            .filter(|_| !self.is_busy() && self.is_on_foot())
    }

    pub(super) fn use_figure(&mut self, figure: u32) {
        let Some(place) = self.usable(figure).and(self.figure_position(figure)) else { return };
        (self.walk_order, self.seat) = (None, None);
        self.walker.reach_for(place);
        if figure == LANTERN_FIGURE {
            self.sound("lantern_up");
            self.carry_out(Deed::TakeLantern);
        } else if self.carried_load() == Some(figure as usize) {
            self.carry_out(Deed::SetDown(place));
        } else {
            self.carry_out(Deed::Use(figure as usize));
        }
    }
}
