//! How a map stands in a state, as the rules settle it, and what the player can then do. Both are worked out once.

use super::footing::{Footing, Places, add_landmarks, landmarks};
use super::index::{Index, Slot};
use super::spots::Spots;
use super::state::{Print, State, count_in, mix};
use crate::game::ground::{Ground, Region};
use crate::game::{Entity, Handle, Hero, How, LanternSpot, Mention, Offer, Terrain};
use crate::geometry::WorldPoint;
use rustc_hash::FxHashMap;
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

pub struct View {
    pub footing: Rc<Footing>,
    /// The mirrors that beams strike, as they are turned. The view holds however the others are.
    pub struck: Vec<(Slot, i32)>,
    /// What settling makes of the sensors' flags.
    pub sensed: Vec<(Slot, i32)>,
    /// A sensor whose effects are due.
    pub reaction: Option<usize>,
    pub offers: Vec<(usize, Offer)>,
    /// For each of the map's puzzles, whether it matters just where the lantern stands.
    pub lantern_bears: Vec<bool>,
    holders: Vec<usize>,
    moves: RefCell<FxHashMap<Region, Rc<[Move]>>>,
}

#[derive(Clone)]
pub struct Move {
    pub deed: Deed,
    /// Where the player may stand to make it. If none are given, it is anywhere.
    pub places: Places,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Deed {
    Use(usize),
    StepOn(usize),
    StepOff,
    SetLantern(WorldPoint),
    TakeLantern,
    Recall,
    /// The end of a recall or of fast travel: at the stop in this slot, or without one at the start.
    Arrive(Option<Slot>),
}

/// The most that was seen of an entity.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sighting {
    #[default]
    Never,
    OutOfReach,
    Refused,
    Allowed,
}

impl Sighting {
    /// What is wrong if no more than this is seen of an entity. Finds must be won, and other things only reached.
    pub fn shortfall(self, entity: &Entity) -> Option<&'static str> {
        let is_used_by_hand =
            ["exit", "pad", "door", "sign", "islander", "switch", "trigger"].contains(&entity.class.name);
        match (self, entity.behaviour.is_find()) {
            (Self::OutOfReach, is_find) if is_find || is_used_by_hand => Some("the player cannot get to it"),
            (Self::Refused, true) => Some("the player can get to it, but never with what it needs"),
            (Self::Refused, _) if entity.key.is_some() => Some("the player can get to it, but never with its key"),
            (Self::Never, true) => Some("it never appears while the player is on its map"),
            _ => None,
        }
    }
}

/// All that has been worked out about one map.
pub struct MapViews {
    map: usize,
    terrain: Terrain,
    /// The inputs that are neither stock, nor mirrors, nor set afresh by settling.
    loose_inputs: Vec<Slot>,
    /// The sensors' flags, and whether each is set afresh.
    sensors: Vec<(Slot, bool)>,
    found: Slot,
    views: FxHashMap<Print, Vec<Rc<View>>>,
    footings: FxHashMap<Vec<u8>, Rc<Footing>>,
    /// A ground for each set of tile changes, which are slow to apply.
    grounds: FxHashMap<Vec<u8>, Ground>,
    spots: OnceCell<Spots>,
    pub landmarks: Vec<WorldPoint>,
    /// One for each entity.
    pub sightings: Vec<Sighting>,
    /// The ground that the player has stood on, wherever it brought a new landmark.
    pub trodden: Vec<(Region, Rc<Footing>)>,
    landmarks_trodden: Vec<u64>,
}

impl MapViews {
    pub fn new(index: &Index, map: usize, found: Slot) -> Self {
        let own = &index.maps[map];
        let sensors = own.level.entities.iter().filter(|entity| entity.behaviour.sensor().is_some());
        let sensors: Vec<(Slot, bool)> = sensors
            .filter_map(|it| Some((index.slot(&it.flag)?, it.mentions.contains(&Mention::Undoes(it.flag.clone())))))
            .collect();
        let is_input = |slot: &Slot| own.inputs.contains(slot) && !sensors.contains(&(*slot, true));
        Self {
            map,
            terrain: Terrain::new(&own.level),
            loose_inputs: own.context.iter().copied().filter(is_input).collect(),
            sensors,
            found,
            views: FxHashMap::default(),
            footings: FxHashMap::default(),
            grounds: FxHashMap::default(),
            spots: OnceCell::new(),
            landmarks: landmarks(&own.level),
            sightings: vec![Sighting::Never; own.level.entities.len()],
            trodden: Vec::new(),
            landmarks_trodden: Vec::new(),
        }
    }

    pub fn view(&mut self, index: &Index, state: &State) -> Rc<View> {
        let plate = state.plate.filter(|_| state.map == self.map);
        let counts = state.stock.map_prints[self.map] ^ state.print_of(&self.loose_inputs);
        let lantern = mix(state.lantern_print(self.map), state.count(self.found) as u64);
        let key = mix(mix(counts, lantern), plate.map_or(0, |plate| plate as u64 + 1));
        let holds = |view: &&Rc<View>| view.struck.iter().all(|(slot, count)| state.count(*slot) == *count);
        if let Some(view) = self.views.get(&key).and_then(|views| views.iter().find(holds)) {
            return view.clone();
        }
        let view = Rc::new(self.settle(index, state, plate));
        self.views.entry(key).or_default().push(view.clone());
        view
    }

    fn settle(&mut self, index: &Index, state: &State, plate: Option<usize>) -> View {
        let own = &index.maps[self.map];
        let level = &own.level;
        let mut progress = state.progress(index, own.inputs.iter().copied(), self.found);
        let settled = level.settle(&mut progress, plate.map_or(Hero::Away, |it| Hero::At(level.entities[it].position)));
        let number = mix(self.map as u64, self.footings.len() as u64);
        let footing = self.footings.entry(settled.footing_key(level)).or_insert_with_key(|key| {
            let ground = self.grounds.entry(key.iter().map(|code| code >> 2).collect()).or_insert_with(|| {
                self.terrain.follow(level, &settled);
                self.terrain.ground.clone()
            });
            settled.cover(level, ground);
            Rc::new(Footing::new(number, ground.clone()))
        });
        let entities = || level.entities.iter().enumerate().filter(|(entity, _)| settled.poses[*entity].is_some());
        let struck = entities().filter(|(_, it)| it.class.name == "mirror" && settled.beams.reach(it.position));
        let sensed = self.sensors.iter().filter_map(|&(slot, afresh)| {
            let count = count_in(&progress, &index.counts[slot].of);
            (afresh || count != state.count(slot)).then_some((slot, count))
        });
        let offers: Vec<_> = entities().filter_map(|(entity, _)| Some((entity, settled.offer(entity)?))).collect();
        offers
            .iter()
            .for_each(|(entity, _)| self.sightings[*entity] = self.sightings[*entity].max(Sighting::OutOfReach));
        let is_mirror = |slot: &Slot| own.mirrors.contains(slot);
        let lantern = progress.lantern_on(&level.id);
        let bears = own.puzzles.iter().map(|puzzle| lantern.is_some_and(|place| puzzle.is_near(place)));
        View {
            footing: footing.clone(),
            struck: (struck.filter_map(|(_, it)| index.slot(&it.flag)).filter(is_mirror))
                .map(|slot| (slot, state.count(slot)))
                .collect(),
            sensed: sensed.collect(),
            reaction: level.due_reaction(&progress),
            holders: entities().filter(|(_, it)| it.wants_lantern() == Some(LanternSpot::On)).map(|it| it.0).collect(),
            offers,
            lantern_bears: bears.collect(),
            moves: RefCell::default(),
        }
    }

    /// What the player can do in a state of this view.
    pub fn moves(&mut self, index: &Index, view: &View, state: &State) -> Rc<[Move]> {
        let list = || {
            let landmarks = view.footing.landmarks_in(state.region, &self.landmarks);
            if add_landmarks(&mut self.landmarks_trodden, &landmarks) {
                self.trodden.push((state.region, view.footing.clone()));
            }
            let mut moves = self.uses(index, view, state);
            moves.extend(self.lantern_moves(index, view, state));
            moves.push(Move {
                deed: if state.plate.is_some() { Deed::StepOff } else { Deed::Recall },
                places: [].into(),
            });
            moves.into()
        };
        view.moves.borrow_mut().entry(state.region).or_insert_with(list).clone()
    }

    fn uses(&mut self, index: &Index, view: &View, state: &State) -> Vec<Move> {
        let (own, mut moves) = (&index.maps[self.map], Vec::new());
        for &(number, offer) in &view.offers {
            let entity = &own.level.entities[number];
            let sighting = if offer.lack.is_some() { Sighting::Refused } else { Sighting::Allowed };
            let is_idle = offer.lack.is_some() || own.involved[number].is_none();
            if is_idle && self.sightings[number] >= sighting {
                continue;
            }
            let places = match offer.how {
                How::Arrive => None,
                How::Enter if state.plate.is_some() => entity.contains(state.position).then(|| [state.position].into()),
                How::Enter => view.footing.places_inside(state.region, entity),
                How::Use | How::Touch | How::Near => self.within_reach(index, view, state, Handle::of(number, entity)),
            };
            let Some(places) = places else { continue };
            self.sightings[number] = self.sightings[number].max(sighting);
            if is_idle {
                continue;
            }
            match (offer.how, entity.behaviour.sensor()) {
                (How::Enter, Some(_)) if state.plate.is_some() => {}
                (How::Enter, Some(_)) => moves.push(Move { deed: Deed::StepOn(number), places }),
                // Using a stand is one way to set the lantern on it.
                _ if view.holders.contains(&number) => {}
                _ => moves.push(Move { deed: Deed::Use(number), places }),
            }
        }
        moves
    }

    fn lantern_moves(&self, index: &Index, view: &View, state: &State) -> Vec<Move> {
        let level = &index.maps[self.map].level;
        let mut holders =
            view.holders.iter().map(|&it| (level.entities[it].position, Handle::of(it, &level.entities[it])));
        let at =
            |handle: Handle, deed: Deed| Some(Move { deed, places: self.within_reach(index, view, state, handle)? });
        match state.lantern {
            Some((map, place)) if map == self.map => {
                let holder = holders.find(|(position, _)| *position == place);
                at(holder.map_or(Handle::lantern(place), |(_, handle)| handle), Deed::TakeLantern).into_iter().collect()
            }
            None if state.count(self.found) > 0 => {
                let on_holders = holders.filter_map(|(position, handle)| at(handle, Deed::SetLantern(position)));
                let spots = self.spots.get_or_init(|| Spots::of(level));
                let best = view.footing.best_spots(state.region, spots);
                let is_burnt = |entity: &usize| {
                    index
                        .slot(&level.entities[*entity].flag)
                        .is_some_and(|slot| slot >= index.loose && state.count(slot) > 0)
                };
                let is_useful = |spot: usize| spots.0[spot].lit.is_empty() || !spots.0[spot].lit.iter().all(is_burnt);
                let useful = best.iter().filter(|(spot, _)| is_useful(*spot));
                let on_ground =
                    useful.map(|&(_, place)| Move { deed: Deed::SetLantern(place), places: [place].into() });
                on_holders.chain(on_ground.filter(|_| state.plate.is_none())).collect()
            }
            _ => Vec::new(),
        }
    }

    fn within_reach(&self, index: &Index, view: &View, state: &State, handle: Handle) -> Option<Places> {
        let Some(plate) = state.plate else {
            return view.footing.places_reaching(state.region, handle);
        };
        let plate = index.maps[self.map].level.entities[plate].bounds.inflate(-0.01, -0.01);
        let nearest = handle.bounds.center().clamp(plate.min, plate.max);
        handle.is_reached_from(nearest, &view.footing.ground).then(|| [state.position].into())
    }
}
