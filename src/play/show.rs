//! Fills the snapshot.

use super::pushing::Slide;
use super::visit::Thing;
use super::{Figure, Framing, Game, HERO_FIGURE, LANTERN_FIGURE, Landing, Snapshot};
use crate::collision::HALF_BODY;
use crate::collision::flight::HOP_HEIGHT;

use crate::geometry::{Direction, WorldVector, in_plan, points_in};
use crate::world::entity::{Layout, Toy};
use crate::world::level::LANTERN_LOOK;
use crate::world::{Entity, How, Motion, Name};
use euclid::{Box2D, size2};

/// In cells: just enough for what the player carries to be drawn over them.
const HELD_IN_FRONT: f64 = 0.05;
/// And how far up the screen a load is drawn that has no look for being carried.
const HELD_ALOFT: f64 = 1.6;
/// In levels.
const CART_SEAT: f64 = 0.5;
/// The camera looks at where the player will be this many ticks on.
const LEAD_TICKS: f64 = 22.0;
/// Slower than this share of a walk, the player is coming to a stop.
const STILL_WALKING: f64 = 0.5;
/// So that the shadow stays in view, it looks this share of the way down to it, and this many levels at most.
const LOOK_DOWN: [f64; 2] = [0.45, 3.0];
/// In cells.
const ABOVE_WORDS: f64 = 0.6;
/// High in a glide, things lose this share of their size.
const GLIDE_VIEW: f64 = 0.25;
/// The figures that flutter round an entity have its id plus multiples of this.
pub const COMPANION_IDS: u32 = 1 << 24;

thread_local! {
    static LANTERN: Name = LANTERN_LOOK.into();
}

impl Game {
    pub fn show(&self, snapshot: &mut Snapshot) {
        snapshot.clear();
        self.show_light(snapshot);
        snapshot.weather.clone_from(&self.visit.mood.weather);
        snapshot.focus = self.playback.focus;
        snapshot.room = self.visit.room;
        snapshot.framing = self.framing();
        snapshot.landing = self.landing();
        snapshot.haze = self.visit.level.haze;
        // A beam would stay behind while the cart that it shines from rolls.
        let rolling = self.visit.sliding.as_ref().map(|slide| &self.visit.level.entities[slide.entity]);
        if rolling.is_none_or(|thing| thing.abilities.beam().is_none()) {
            snapshot.beams.extend(&self.visit.settled.beams);
        }
        self.visit.lively.iter().for_each(|index| self.show_entity(*index, snapshot));
        self.show_props(snapshot);
        self.show_toy(snapshot);
        self.show_hero_and_lantern(snapshot);
        for (usual, changed) in self.changed_looks() {
            snapshot
                .figures
                .iter_mut()
                .filter(|it| *it.look == **usual)
                .for_each(|it| it.look = changed.as_str().into());
        }
    }

    fn show_entity(&self, index: usize, snapshot: &mut Snapshot) {
        let (entity, thing) = (&self.visit.level.entities[index], &self.visit.things[index]);
        let pose = self.visit.settled.poses[index].as_ref();
        let Some((state, ticks_in_state)) = thing.shown(pose) else { return };
        let Some(look) = entity.look.clone() else { return };
        snapshot.updraughts.extend(pose.and(entity.behaviour.updraught()).map(|it| (it.centre, it.top)));
        let figure = Figure {
            half_size: WorldVector::splat(entity.class.half_size),
            ticks_in_state,
            lamp_radius: pose.filter(|pose| pose.state == state).and_then(|pose| pose.lamp_radius),
            round_shadow: pose.and_then(|pose| pose.offer).is_some_and(|offer| offer.how == How::Touch),
            ..Figure::still(index as u32, look, state, entity.position)
        };
        if entity.class.layout == Layout::Character {
            // The mark would lie under the prompt, or hang over one who is telling the news.
            let has_news = thing.has_news && self.in_reach != Some(figure.id) && !self.playback.is_running();
            let has_news = has_news && self.visit.bubbles.iter().all(|bubble| bubble.figure != figure.id);
            let is_talking = self.playback.speaker == Some(index)
                && self.line().is_some_and(|it| it.speaker.as_ref() == Some(&entity.label));
            self.show_character(entity, thing, is_talking, Figure { has_news, ..figure }, snapshot);
        } else if let Some(Toy::Race(course)) = entity.behaviour.toy().filter(|toy| toy.has_rival()) {
            self.show_rival(index, course, figure, snapshot);
        } else if let Some(water) = entity.water() {
            let is_rowed = self.voyage.as_ref().is_some_and(|voyage| voyage.boat == index);
            let ([previous, position], body) = (self.shown_places(), &thing.body);
            let (position, previous, facing) = if is_rowed {
                (position, previous, self.facing())
            } else {
                let (place, facing) = self.moored(water, body.position, body.facing);
                (place, place, facing)
            };
            let height = Some([self.map().relief.ground_height(position); 2]);
            snapshot.figures.push(Figure { position, previous, facing: Some(facing), height, ..figure });
        } else if let Some(spot) = self.visit.settled.spots[index].filter(|_| entity.mobility.is_some()) {
            show_moved(entity, spot, thing, Figure { facing: self.lie_of_track(index, spot), ..figure }, snapshot);
        } else if entity.behaviour.is_carried() || entity.mobility.is_some() {
            let figure = Figure { look: entity.behaviour.carried_look().cloned().unwrap_or(figure.look), ..figure };
            let is_overhead = entity.is_load() && entity.behaviour.carried_look().is_none();
            let held =
                self.map().projection.screen_to_ground([0.0, if is_overhead { -HELD_ALOFT } else { HELD_IN_FRONT }]);
            let (position, previous) = (self.walker.position + held, self.walker.previous + held);
            let (height, half_size) = (self.hero_heights(), WorldVector::splat(HALF_BODY));
            snapshot.figures.push(Figure { position, previous, height, half_size, ..figure });
        } else {
            snapshot.figures.push(figure);
        }
    }

    fn hero_heights(&self) -> Option<[f64; 2]> {
        let seat = if self.is_riding() { CART_SEAT } else { 0.0 };
        Some([self.walker.previous_height.unwrap_or(self.height()), self.height()].map(|height| height + seat))
    }

    fn landing(&self) -> Option<Landing> {
        let (air, place) = (self.walker.air?, self.walker.position);
        let height = self.map().relief.height(place);
        let (places, is_firm) = ([self.walker.previous, place], self.ground().fits(place));
        (air.is_gliding || air.height - height > HOP_HEIGHT + 0.1).then_some(Landing {
            places,
            height,
            drop: air.height - height,
            is_firm,
        })
    }

    /// The camera keeps still through a hop, looks ahead of a player with weight, and shows more from high in a glide.
    fn framing(&self) -> Framing {
        let walker = &self.walker;
        let Some(air) = walker.air else {
            let pace =
                if self.voyage.is_some() { self.walker.position - self.walker.previous } else { self.walker.pace };
            // A conversation has both its sides in the middle, and a little above it, clear of the words.
            let between = |speaker| {
                (in_plan(speaker) - in_plan(walker.position)) / 2.0
                    + self.map().projection.screen_to_ground([0.0, ABOVE_WORDS])
            };
            let is_moving = walker.position != walker.previous;
            let is_slowing = pace != WorldVector::zero() && pace.length() < self.stride(false) * STILL_WALKING;
            let lead = self.speaker_position().map(between).or((is_moving && !is_slowing).then_some(pace * LEAD_TICKS));
            return Framing { lead, drop: 0.0, draws_back: self.playback.draws_back };
        };
        let clearance = air.height - self.map().relief.height(walker.position);
        Framing {
            drop: (air.height - air.left_from).clamp(0.0, HOP_HEIGHT).max((clearance * LOOK_DOWN[0]).min(LOOK_DOWN[1])),
            lead: Some(walker.pace * LEAD_TICKS),
            draws_back: if air.is_gliding && clearance > HOP_HEIGHT + 0.5 {
                GLIDE_VIEW
            } else {
                self.playback.draws_back
            },
        }
    }

    /// The way that a cart's rails run, down the screen or to its right.
    fn lie_of_track(&self, index: usize, spot: usize) -> Option<Direction> {
        let entity = &self.visit.level.entities[index];
        let Motion::OnTrack { links } = &entity.mobility.as_ref()?.motion else { return None };
        let rolling = self.visit.sliding.as_ref().filter(|slide| slide.entity == index).map(Slide::way);
        let way = rolling.or_else(|| Some(entity.position_at(*links[spot].first()?) - entity.position_at(spot)))?;
        Some(Direction::ALL[self.map().projection.facing(way) as usize % 4])
    }

    fn show_hero_and_lantern(&self, snapshot: &mut Snapshot) {
        let ([lit_look, unlit_look], lantern_look) = (self.world.data.hero.looks.clone(), LANTERN.with(Clone::clone));
        let walker = &self.walker;
        let is_lit = self.holds_a_light();
        if let Some(lantern) = self.lantern_here().filter(|_| self.borrowed_lantern().is_none()) {
            let mut poses = self.visit.lively.iter().filter_map(|index| self.visit.settled.poses[*index]);
            if !poses.any(|pose| pose.shows_lantern) {
                let figure = Figure::still(LANTERN_FIGURE, lantern_look, "lit", lantern);
                snapshot.figures.push(Figure { half_size: WorldVector::splat(0.15), round_shadow: true, ..figure });
            }
        }
        let acted = self.own_part.act.filter(|(_, until)| self.ticks < *until).map(|(state, _)| state);
        let look = if is_lit { lit_look } else { unlit_look };
        let [previous, position] = self.shown_places();
        let standing = Figure {
            facing: Some(self.facing()),
            previous,
            half_size: WorldVector::splat(HALF_BODY),
            ticks_in_state: walker.ticks_in_action,
            travelled: walker.travelled,
            height: self.hero_heights(),
            round_shadow: self.voyage.is_none(),
            ..Figure::still(HERO_FIGURE, look, acted.unwrap_or(walker.action), position)
        };
        let hero = match self.seat {
            Some(seat) => Figure {
                state: "sit",
                position: seat.place,
                previous: seat.place,
                height: Some([seat.height; 2]),
                ..standing
            },
            None => standing,
        };
        self.show_held(self.own_part.carries.clone().flatten(), &hero, snapshot);
        snapshot.hero = Some(snapshot.figures.len());
        snapshot.figures.push(hero);
    }
}

/// A long thing is drawn on each of its cells.
fn show_moved(entity: &Entity, spot: usize, thing: &Thing, still: Figure, snapshot: &mut Snapshot) {
    let cells = entity.bounds_at(spot).size().round().to_i32().max(size2(1, 1));
    let look = entity.look_at(spot).unwrap_or(still.look);
    for (part, cell) in (0..).zip(points_in(Box2D::from_size(cells))) {
        let offset = cell.to_f64().to_vector() - (cells.to_f64().to_vector() - WorldVector::one()) / 2.0;
        let (position, previous) = (thing.body.position + offset, thing.body.previous + offset);
        snapshot.figures.push(Figure {
            id: still.id + part * COMPANION_IDS,
            look: look.clone(),
            position,
            previous,
            ..still
        });
    }
}

impl Game {
    /// Each look that an item in hand changes, with what it changes it to.
    pub fn changed_looks(&self) -> impl Iterator<Item = (&String, &String)> {
        let held =
            self.world.data.items.iter().filter(|(id, it)| !it.changes.is_empty() && self.progress.count(*id) > 0);
        held.flat_map(|(_, item)| &item.changes)
    }
}
