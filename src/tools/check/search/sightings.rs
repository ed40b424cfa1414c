//! What the searches have really seen: the maps entered, the ground trodden, and how far each object was got.

use super::model::{EntityId, Model};
use super::overestimate::{Overestimate, Possible};
use super::walking::ZoneWalker;
use crate::geometry::WorldPoint;
use crate::rules::{Progress, is_near_enough};
use crate::world::{Entity, Flag, Handle, Name, Trait};
use rustc_hash::FxHashMap;
use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::rc::Rc;

/// The most that was seen of an object.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sighting {
    #[default]
    Never,
    OutOfReach,
    Refused,
    Allowed,
}

impl Sighting {
    /// Finds must be won and locks opened. Other things need only be reached.
    pub fn wanted(entity: &Entity) -> Self {
        match () {
            () if entity.behaviour.is_find() || entity.key.is_some() => Self::Allowed,
            () if entity.class.is(Trait::Visited) && entity.abilities.offers => Self::Refused,
            () => Self::Never,
        }
    }
}

/// Something that a sound world lets the player do.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aim {
    Ending,
    Map(usize),
    /// By its first entity.
    Object(EntityId),
    Quest(Name),
}

#[derive(Default)]
pub struct Sightings {
    pub unmet: RefCell<BTreeSet<Aim>>,
    /// For each map and each of its zones.
    pub trodden: RefCell<Vec<Vec<bool>>>,
    /// The entities that have been seen to go off without end.
    pub endless: RefCell<BTreeSet<EntityId>>,
    /// The states being looked at may be ones that never come about.
    pub is_supposing: Cell<bool>,
    owners: FxHashMap<Flag, Vec<EntityId>>,
    quests: FxHashMap<Flag, Vec<Name>>,
}

impl Sightings {
    pub fn of(model: &Model) -> Self {
        let mut own = Self::default();
        let maps = (0..model.maps.len()).map(Aim::Map);
        own.unmet.get_mut().extend(maps.chain(model.world.data.quests.keys().cloned().map(Aim::Quest)));
        own.unmet.get_mut().extend(model.flags.of_flag(Flag::ENDED).is_written.then_some(Aim::Ending));
        *own.trodden.get_mut() = model.maps.iter().map(|map| vec![false; map.zones.zones.len()]).collect();
        for id in model.entities().filter(|&(map, index)| model.maps[map].roles[index].first == index) {
            own.owners.entry(model.entity(id).flag).or_default().push(id);
            own.unmet
                .get_mut()
                .extend((Sighting::wanted(model.entity(id)) > Sighting::Never).then_some(Aim::Object(id)));
        }
        for (id, quest) in &model.world.data.quests {
            quest.done.flags().into_iter().for_each(|flag| own.quests.entry(flag).or_default().push(id.clone()));
        }
        own
    }
}

impl Model<'_> {
    fn meet(&self, aim: &Aim) {
        self.seen.unmet.borrow_mut().remove(aim);
    }

    pub fn is_unmet(&self, aim: &Aim) -> bool {
        self.seen.unmet.borrow().contains(aim)
    }

    fn sight(&self, (map, index): EntityId, sighting: Sighting) {
        let role = &self.maps[map].roles[index];
        if sighting > role.sighting.get() {
            role.sighting.set(sighting);
            if sighting >= Sighting::wanted(self.entity((map, index))) {
                self.meet(&Aim::Object((map, role.first)));
            }
        }
    }

    /// These counts have changed. An object whose flag has been set counts as allowed.
    pub fn note_counts(&self, progress: &Progress, flags: &[Flag]) {
        for flag in flags.iter().filter(|_| !self.seen.is_supposing.get()) {
            let owners = self.seen.owners.get(flag).filter(|_| progress.peek(*flag) > 0);
            owners.into_iter().flatten().for_each(|owner| self.sight(*owner, Sighting::Allowed));
            self.seen.quests.get(flag).into_iter().flatten().for_each(|quest| self.note_quest(progress, quest));
            if *flag == Flag::ENDED {
                self.meet(&Aim::Ending);
            }
        }
    }

    pub fn note_quest(&self, progress: &Progress, quest: &Name) {
        if self.world.data.quests[quest].done.holds(progress) {
            self.meet(&Aim::Quest(quest.clone()));
        }
    }

    /// The player has been on a map, if only in passing.
    pub fn note_map(&self, map: usize) {
        if !self.seen.is_supposing.get() && self.is_unmet(&Aim::Map(map)) {
            self.meet(&Aim::Map(map));
            // Coming to the map is all the reaching that these take.
            self.maps[map]
                .level
                .wiring()
                .on_arrival
                .iter()
                .for_each(|index| self.sight((map, *index), Sighting::Refused));
        }
    }

    /// The player can stand in a zone.
    pub fn note_zone(&self, walker: &ZoneWalker, map: usize, zone: usize) {
        self.note_things(walker, map, zone, |_| true);
    }

    /// The player steps to a place, and may be sent away before they can use anything there.
    pub fn note_step(&self, walker: &ZoneWalker, map: usize, place: WorldPoint) {
        let zone = self.maps[map].zones.at(place);
        zone.into_iter().for_each(|zone| self.note_things(walker, map, zone, |it| is_near_enough(it, place)));
    }

    fn note_things(&self, walker: &ZoneWalker, map: usize, zone: usize, is_meant: impl Fn(&Entity) -> bool) {
        if self.seen.is_supposing.get() {
            return;
        }
        self.seen.trodden.borrow_mut()[map][zone] = true;
        let (own, state) = (walker.map, &walker.state);
        for &index in own.near[zone].iter().filter(|index| is_meant(&own.level.entities[**index])) {
            let (entity, known) = (&own.level.entities[index], own.roles[index].sighting.get());
            if known == Sighting::Allowed || (known == Sighting::Refused && own.roles[index].conduct.uses.is_empty()) {
                continue;
            }
            let Some(offer) = state.offer(index).filter(|_| entity.spot(state.counts) == Some(0)) else { continue };
            let handle = Handle::at(index, entity, 0);
            let is_reached =
                own.stands(index, 0).iter().any(|stand| stand.zone == zone && stand.reaches(&handle, state));
            let sighting = if offer.lack.is_some() { Sighting::Refused } else { Sighting::Allowed };
            self.sight((map, index), if is_reached { sighting } else { Sighting::OutOfReach });
        }
    }

    /// Notes which of the objects that have never been seen are there at all.
    pub fn note_presence(&self, progress: &Progress, objects: &[EntityId]) {
        for &(map, index) in objects.iter().filter(|(map, _)| self.maps[*map].level.id == progress.player.map) {
            let level: &Rc<_> = &self.maps[map].level;
            let is_unseen = self.maps[map].roles[index].sighting.get() == Sighting::Never;
            if is_unseen && crate::rules::MapState::new(level, progress).offer(index).is_some() {
                self.sight((map, index), Sighting::OutOfReach);
            }
        }
    }

    pub fn unmet_objects(&self) -> Vec<EntityId> {
        self.seen
            .unmet
            .borrow()
            .iter()
            .filter_map(|aim| if let Aim::Object(id) = aim { Some(*id) } else { None })
            .collect()
    }
}

impl Aim {
    pub fn is_possible(&self, model: &Model, sweep: &Overestimate, possible: &Possible) -> bool {
        match self {
            Self::Ending => possible.span(Flag::ENDED).high > 0,
            Self::Map(map) => possible.has(sweep.entered(*map)),
            Self::Quest(id) => possible.allows(&model.world.data.quests[id].done, true),
            Self::Object(id) => {
                let (nodes, entity) = (sweep.role(*id), model.entity(*id));
                let node =
                    if Sighting::wanted(entity) == Sighting::Allowed { nodes.is_allowed } else { nodes.is_reached };
                possible.has(node) || possible.span(entity.flag).high > 0
            }
        }
    }
}
