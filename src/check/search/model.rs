//! Makes moves. Every effect on a count comes from the rules, and is remembered by the counts that it involves.

use super::index::{Counted, Index, Slot};
use super::state::{Print, State, TRAVELLING, count_in, mix};
use super::view::{Deed, MapViews, Move, Sighting, View};
use crate::game::ground::Region;
use crate::game::{Act, Handle, Hero, How, LANTERN, Lantern, outcomes};
use crate::geometry::WorldPoint;
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// Maps that send the player on as soon as they arrive are followed this many times.
const MOST_BOUNCES: u32 = 16;

/// A map, and a point on it.
type Place = (usize, WorldPoint);

/// One way that an entity's script can run.
pub struct Effect {
    pub changes: Vec<(Slot, i32)>,
    /// The lantern is no longer on the ground.
    lifts_lantern: bool,
    pub travel: Option<Place>,
    choices: Rc<[String]>,
}

/// A state after a move, with the answers given on the way.
pub struct Next {
    pub state: State,
    pub choices: Option<Rc<[String]>>,
}

pub struct Model<'a> {
    pub index: &'a Index,
    pub maps: Vec<MapViews>,
    /// For each slot, whether it has ever been above zero.
    ever_set: Vec<bool>,
    /// The slot that tells whether the lantern has been found.
    pub found: Slot,
    /// Where each stop puts the player.
    stops: Vec<(Slot, usize, WorldPoint)>,
    effects: FxHashMap<Print, Rc<[Effect]>>,
}

impl<'a> Model<'a> {
    pub fn new(index: &'a Index) -> Self {
        let found = index.slot(LANTERN).unwrap_or_default();
        let stops = index.counts.iter().enumerate().filter_map(|(slot, count)| {
            let Counted::Stop(stop) = &count.of else { return None };
            Some((slot, index.map_named(&stop.map)?, index.world.place_of_stop(stop)?.1))
        });
        Self {
            index,
            maps: (0..index.maps.len()).map(|map| MapViews::new(index, map, found)).collect(),
            ever_set: vec![false; index.counts.len()],
            found,
            stops: stops.collect(),
            effects: FxHashMap::default(),
        }
    }

    /// The states in which a new game can begin.
    pub fn beginnings(&mut self) -> Vec<Next> {
        let mut state = State::blank(self.index);
        state.set(self.index, self.found, self.index.world.first_progress().count(LANTERN));
        self.apply(&state, &Move { deed: Deed::Arrive(None), places: [].into() })
    }

    /// For each entity of a map. One whose flag is known to have been set counts as allowed.
    pub fn sightings(&self, map: usize) -> impl Iterator<Item = Sighting> {
        let seen = self.index.maps[map].level.entities.iter().zip(&self.maps[map].sightings);
        seen.map(|(entity, seen)| match self.index.slot(&entity.flag) {
            Some(slot) if self.ever_set[slot] => Sighting::Allowed,
            _ => *seen,
        })
    }

    pub fn view(&mut self, state: &State) -> Rc<View> {
        self.maps[state.map].view(self.index, state)
    }

    /// Whether an entity could be used in a state that may be imaginary, and so is not taken note of.
    pub fn would_allow(&self, state: &State, entity: usize) -> bool {
        let map = &self.index.maps[state.map];
        let mut progress = state.progress(self.index, map.inputs.iter().copied(), self.found);
        map.level.settle(&mut progress, Hero::Away).offer(entity).is_some_and(|offer| offer.lack.is_none())
    }

    pub fn moves(&mut self, state: &State) -> Rc<[Move]> {
        if state.map != TRAVELLING {
            let view = self.view(state);
            return self.maps[state.map].moves(self.index, &view, state);
        }
        let mut stops: Vec<_> =
            self.stops.iter().filter(|stop| state.count(stop.0) > 0).map(|stop| Some(stop.0)).collect();
        stops.extend(stops.is_empty().then_some(None));
        let anywhere: Rc<[WorldPoint]> = [].into();
        stops.into_iter().map(|stop| Move { deed: Deed::Arrive(stop), places: anywhere.clone() }).collect()
    }

    pub fn apply(&mut self, from: &State, made: &Move) -> Vec<Next> {
        let (mut state, mut reached) = (from.clone(), Vec::new());
        state.position = made.places.first().copied().unwrap_or(from.position);
        match made.deed {
            Deed::Use(entity) => self.act(&state, Act::Use(entity), &mut |model, next, travel| match travel {
                Some(place) => model.travel(next, place, 0, &mut reached),
                None => model.calm(next, 0, &mut reached),
            }),
            Deed::Recall => return vec![Next { state: self.recall(state), choices: None }],
            Deed::Arrive(stop) => {
                let world = &self.index.world;
                let start = || (self.index.map_named(&world.start).unwrap_or_default(), world.start_level().start());
                let place = self.stops.iter().find(|it| Some(it.0) == stop).map_or_else(start, |it| (it.1, it.2));
                self.travel(Next { state, choices: None }, place, 0, &mut reached);
            }
            deed => {
                match deed {
                    Deed::StepOn(plate) => state.plate = Some(plate),
                    Deed::SetLantern(place) => state.lantern = Some((state.map, place)),
                    Deed::TakeLantern => state.lantern = None,
                    _ => state.plate = None,
                }
                self.calm(Next { state, choices: None }, 0, &mut reached);
            }
        }
        let first = made.places.first().copied();
        let mut located = Vec::new();
        for next in reached {
            let stayed = next.state.map == from.map && Some(next.state.position) == first;
            self.locate(next, if stayed { &made.places } else { &[] }, made.deed, &mut located);
        }
        located
    }

    /// The same state with another's stock, once everything has come to rest.
    pub fn restock(&mut self, state: &State, other: &State) -> Option<State> {
        let (mut state, mut reached, mut located) = (state.clone(), Vec::new(), Vec::new());
        state.stock = other.stock.clone();
        if state.map == TRAVELLING {
            return Some(state);
        }
        self.calm(Next { state, choices: None }, 0, &mut reached);
        self.locate(reached.into_iter().next()?, &[], Deed::StepOff, &mut located);
        located.pop().map(|next| next.state)
    }

    /// Finds the player's region, for each of the places where the player may have stood.
    fn locate(&mut self, mut next: Next, places: &[WorldPoint], deed: Deed, located: &mut Vec<Next>) {
        let (footing, first) = (self.view(&next.state).footing.clone(), located.len());
        for &position in places.iter().chain(places.is_empty().then_some(&next.state.position)) {
            let is_new = |region: &Region| located[first..].iter().all(|known| known.state.region != *region);
            if let Some(region) = footing.regions.at(position).filter(is_new) {
                let mut state = next.state.clone();
                (state.position, state.region) = (position, region);
                located.push(Next { state, choices: next.choices.clone() });
            }
        }
        // One who sinks the stone underfoot with the lantern is only put back on the way that they came.
        if located.len() == first && !matches!(deed, Deed::SetLantern(_) | Deed::TakeLantern) {
            let free = footing.ground.nearest_free(next.state.position);
            if let Some((position, region)) = free.and_then(|free| Some((free, footing.regions.at(free)?))) {
                (next.state.position, next.state.region) = (position, region);
                located.push(next);
            }
        }
    }

    /// The ways that an entity's script can run in this state.
    pub fn effects(&mut self, state: &State, act: Act) -> Rc<[Effect]> {
        let (Act::Use(entity) | Act::React(entity)) = act;
        let (index, own) = (self.index, &self.index.maps[state.map]);
        let slots = own.involved[entity].as_deref().unwrap_or_default();
        let what = mix(state.map as u64, 2 * entity as u64 + u64::from(act == Act::Use(entity)));
        let lantern = 2 * state.count(self.found) as u64 + u64::from(state.lantern.is_some());
        let run = || {
            let before = state.progress(index, slots.iter().copied(), self.found);
            let effects = outcomes(&index.world, &own.level, before, act).into_iter().filter_map(|outcome| {
                let counts = slots.iter().map(|&slot| (slot, count_in(&outcome.progress, &index.counts[slot].of)));
                // A way off the maps that are being checked is not followed.
                let travel = outcome.travel.map(|(map, place)| index.map_named(&map).map(|map| (map, place)));
                Some(Effect {
                    changes: counts.filter(|(slot, count)| state.count(*slot) != *count).collect(),
                    lifts_lantern: state.lantern.is_some() && !matches!(outcome.progress.lantern, Lantern::Down { .. }),
                    travel: travel.map_or(Some(None), |travel| travel.map(Some))?,
                    choices: outcome.choices.into(),
                })
            });
            effects.filter(|it| !it.changes.is_empty() || it.lifts_lantern || it.travel.is_some()).collect()
        };
        self.effects.entry(mix(mix(what, lantern), state.print_of(slots))).or_insert_with(run).clone()
    }

    /// Uses an entity that asks nothing and leads nowhere, and leaves the map to be settled later.
    pub fn use_unsettled(&mut self, state: &mut State, entity: usize) {
        let own = &self.index.maps[state.map].level.entities[entity];
        let reacts = self.index.slot(&own.reacted_flag).is_some_and(|slot| state.count(slot) == 0);
        for act in [Some(Act::Use(entity)), reacts.then_some(Act::React(entity))].into_iter().flatten() {
            self.effects(state, act).iter().take(1).for_each(|effect| self.change(state, &effect.changes));
        }
    }

    fn act(&mut self, from: &State, act: Act, then: &mut dyn FnMut(&mut Self, Next, Option<Place>)) {
        for effect in self.effects(from, act).iter() {
            let mut state = from.clone();
            self.change(&mut state, &effect.changes);
            state.lantern.take_if(|_| effect.lifts_lantern);
            let choices = (!effect.choices.is_empty()).then(|| effect.choices.clone());
            then(self, Next { state, choices }, effect.travel);
        }
    }

    fn change(&mut self, state: &mut State, changes: &[(Slot, i32)]) {
        for &(slot, count) in changes {
            state.set(self.index, slot, count);
            self.ever_set[slot] |= count > 0;
        }
    }

    fn settle(&mut self, state: &mut State, map: usize) -> Rc<View> {
        let view = self.maps[map].view(self.index, state);
        self.change(state, &view.sensed);
        view
    }

    /// Settles the player's map, and runs the effects of the sensors that this trips.
    fn calm(&mut self, mut next: Next, bounces: u32, reached: &mut Vec<Next>) {
        let map = next.state.map;
        let Some(sensor) = self.settle(&mut next.state, map).reaction else { return reached.push(next) };
        self.act(&next.state, Act::React(sensor), &mut |model, after, travel| {
            let after = Next { choices: after.choices.or(next.choices.clone()), ..after };
            match travel {
                Some(place) => model.travel(after, place, bounces, reached),
                None => model.calm(after, bounces, reached),
            }
        });
    }

    fn travel(&mut self, mut next: Next, (map, position): Place, bounces: u32, reached: &mut Vec<Next>) {
        let left = next.state.map;
        next.state.plate = None;
        if left != TRAVELLING {
            self.settle(&mut next.state, left);
        }
        (next.state.map, next.state.position) = (map, position);
        let view = self.settle(&mut next.state, map);
        let due = view.offers.iter().filter(|(_, offer)| offer.how == How::Arrive && offer.lack.is_none());
        let mut arrived = vec![next];
        for &(entity, _) in due.filter(|_| map != left && bounces < MOST_BOUNCES) {
            self.maps[map].sightings[entity] = Sighting::Allowed;
            for next in std::mem::take(&mut arrived) {
                let act = Act::Use(entity);
                if self.index.maps[map].involved[entity].is_none() || self.effects(&next.state, act).is_empty() {
                    arrived.push(next);
                    continue;
                }
                self.act(&next.state, act, &mut |model, after, travel| match travel {
                    Some(place) => model.travel(after, place, bounces + 1, reached),
                    None => arrived.push(after),
                });
            }
        }
        arrived.into_iter().for_each(|next| self.calm(next, bounces + 1, reached));
    }

    fn recall(&mut self, mut state: State) -> State {
        let maps = [Some(state.map), state.lantern.take().map(|(map, _)| map)];
        maps.into_iter().flatten().for_each(|map| drop(self.settle(&mut state, map)));
        (state.map, state.region) = (TRAVELLING, Region(0));
        state
    }

    /// Whether a change of stock cuts the player off from something that was within reach.
    pub fn closes_ground(&mut self, before: &State, after: &State) -> bool {
        if before.map == TRAVELLING {
            return false;
        }
        let mut changed = before.clone();
        changed.stock = after.stock.clone();
        let (old, new) = (self.view(before), self.view(&changed));
        let Some(region) = new.footing.regions.at(before.position) else { return true };
        let entities = &self.index.maps[before.map].level.entities;
        let is_lost = |(entity, _): &(usize, _)| {
            let handle = Handle::of(*entity, &entities[*entity]);
            old.footing.places_reaching(before.region, handle).is_some()
                && new.footing.places_reaching(region, handle).is_none()
        };
        !Rc::ptr_eq(&old.footing, &new.footing) && new.offers.iter().any(is_lost)
    }
}
