//! Acts out what a scene asks of figures. None of it is progress: when the scene is over, all go back to their places.

use super::errands::Errand;
use super::props::Prop;
use super::{Game, HERO_FIGURE};
use crate::geometry::WorldPoint;
use crate::world::LANTERN;
use crate::world::vocabulary::{Gesture, PLAYER, Staging};
use crate::world::{Name, Trait};

/// In cells: how near to another figure one goes who is sent to it.
const COMPANY: f64 = 0.9;

/// What a character is doing that its class does not decide.
#[derive(Clone, Default)]
pub struct Part {
    pub errand: Option<Errand>,
    /// A state of its look, and the tick until which it is held.
    pub act: Option<(&'static str, u64)>,
    /// What it holds, if a scene has said: something or nothing.
    pub carries: Option<Option<Name>>,
    /// A scene has it in hand.
    pub is_directed: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Actor {
    Player,
    Character(usize),
}

impl Game {
    /// One who is there comes before one who has just gone, and the nearer before the farther.
    pub(super) fn actor(&self, name: &str) -> Option<Actor> {
        let (entities, things) = (&self.visit.level.entities, &self.visit.things);
        let named =
            (0..entities.len()).filter(|index| entities[*index].is_character() && entities[*index].answers_to(name));
        let rank = |index: &usize| {
            let thing = &things[*index];
            let distance = thing.body.position.distance_to(self.walker.position) as u32;
            (thing.state.is_none(), thing.part.errand.is_none() && !thing.has_just_changed(), distance)
        };
        named.min_by_key(rank).map(Actor::Character).or((name == PLAYER).then_some(Actor::Player))
    }

    pub(super) fn position_of(&self, actor: Actor) -> WorldPoint {
        match actor {
            Actor::Player => self.walker.position,
            Actor::Character(index) => self.visit.things[index].body.position,
        }
    }

    /// Of a figure that is there, or else of an object, or of the lantern.
    pub fn spot(&self, name: &str) -> Option<WorldPoint> {
        let is_there = |actor: &Actor| !matches!(actor, Actor::Character(it) if !self.visit.things[*it].is_on_stage());
        let figure = self.actor(name).filter(is_there).map(|actor| self.position_of(actor));
        let lantern = || (name == LANTERN).then(|| self.lantern_here().unwrap_or(self.walker.position));
        figure.or_else(|| self.visit.level.place_near(name, self.walker.position)).or_else(lantern)
    }

    fn part_of(&mut self, actor: Actor) -> &mut Part {
        match actor {
            Actor::Player => &mut self.own_part,
            Actor::Character(index) => &mut self.visit.things[index].part,
        }
    }

    fn turn(&mut self, actor: Actor, place: WorldPoint) {
        let way = place - self.position_of(actor);
        match actor {
            Actor::Player => self.walker.turn(way),
            Actor::Character(index) => self.visit.things[index].body.facing = self.map().projection.facing(way),
        }
    }

    pub(super) fn stage(&mut self, Staging { who, gesture, waits }: Staging) {
        let Some(actor) = self.actor(&who) else { return };
        let (from, now) = (self.position_of(actor), self.ticks);
        self.part_of(actor).is_directed |= !matches!(gesture, Gesture::Remark(_));
        let ticks = match gesture {
            Gesture::Go { to, runs } => {
                let (Actor::Character(index), Some(place)) = (actor, self.spot(&to)) else { return };
                let is_figure = self.actor(&to).is_some_and(|other| other != actor && self.position_of(other) == place);
                self.visit.send(index, place + (from - place).with_max_length(COMPANY * f64::from(is_figure)), runs);
                self.playback.awaited = waits.then_some(index);
                0
            }
            Gesture::Face(place) => self.spot(&place).map(|place| self.turn(actor, place)).map_or(0, |()| 0),
            Gesture::Act(state, ticks) => {
                self.part_of(actor).act = Some((state, ticks.map_or(u64::MAX, |ticks| now + u64::from(ticks))));
                ticks.unwrap_or_default()
            }
            Gesture::Remark(text) => {
                self.remark(actor, text);
                0
            }
            Gesture::Carry(look) => {
                self.part_of(actor).carries = Some(look);
                0
            }
            Gesture::Hand { look, to } => {
                let Some(other) = self.actor(&to) else { return };
                let to = self.position_of(other);
                [(actor, to), (other, from)].into_iter().for_each(|(who, place)| self.turn(who, place));
                (self.part_of(actor).carries, self.part_of(other).is_directed) = (Some(None), true);
                self.visit.props.push(Prop::handed(look, [from, to], now));
                Prop::HANDING_TICKS
            }
        };
        self.playback.wait = if waits { ticks } else { 0 };
    }

    /// Lets go of everyone that a scene had in hand. One who is still on an errand finishes it first.
    pub(super) fn dismiss_cast(&mut self) {
        self.own_part = Part::default();
        self.visit.has_cast = true;
    }

    /// Sends those who have finished their parts back to their places.
    pub(super) fn send_cast_home(&mut self) {
        if self.playback.is_running() || !std::mem::take(&mut self.visit.has_cast) {
            return;
        }
        for index in 0..self.visit.things.len() {
            let (entity, thing) = (&self.visit.level.entities[index], &mut self.visit.things[index]);
            let is_acting = thing.part.act.is_some_and(|(_, until)| (self.ticks..u64::MAX).contains(&until));
            if thing.part.is_directed && (thing.part.errand.is_some() || is_acting) {
                self.visit.has_cast = true;
            } else if std::mem::take(&mut thing.part.is_directed) {
                (thing.part.act, thing.part.carries) = (None, None);
                let home = entity.behaviour.route().get(thing.body.leg).copied().unwrap_or(entity.position);
                if thing.state.is_some()
                    && !entity.class.is(Trait::Follows)
                    && thing.body.position.distance_to(home) > COMPANY
                {
                    self.visit.send(index, home, false);
                }
            }
        }
    }

    pub(super) fn figure_of(actor: Actor) -> u32 {
        if let Actor::Character(index) = actor { index as u32 } else { HERO_FIGURE }
    }
}
