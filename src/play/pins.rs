//! Where the goal and the open quests are, as marks on the maps.

use super::{Game, Mark};
use crate::geometry::WorldPoint;
use crate::world::{Entity, Level, MarkKind, Name, Target};
use rustc_hash::FxHashSet;
use std::cell::LazyCell;
use std::collections::BTreeMap;
use std::rc::Rc;

/// A place at which something is still to be done.
pub(super) struct Pin {
    pub kind: MarkKind,
    pub label: Name,
    pub area: Name,
    pub level: Rc<Level>,
    /// Without one, it stands for the whole map.
    position: Option<WorldPoint>,
}

impl Game {
    /// The goal's come first.
    pub(super) fn pins(&self) -> Vec<Pin> {
        let (data, progress) = (&self.world.data, &self.progress);
        let goal = data.goal(progress).map(|goal| (MarkKind::Goal, "", &goal.targets));
        let quests = data.quests.values().filter(|quest| !quest.quiet && quest.status(progress) == Some(false));
        let quests = quests.filter_map(|quest| Some((MarkKind::Quest, &*quest.title, &quest.step(progress)?.targets)));
        let pins = goal.into_iter().chain(quests).flat_map(|(kind, label, targets)| {
            let found = targets.iter().filter_map(|target| self.locate(target));
            found.map(move |(map, position)| {
                let (level, shift) = self.world.played_as(&map);
                // A map that is only a part of the level needs a place to be pointed at.
                let position =
                    position.or((level.id != map.id && map.id != self.visit.own_map.id).then(|| map.start()));
                let is_elsewhere = map.id != self.visit.own_map.id;
                Pin {
                    kind,
                    label: if label.is_empty() && is_elsewhere { map.title.clone() } else { label.into() },
                    area: map.area.clone(),
                    level,
                    position: position.map(|it| it + shift),
                }
            })
        });
        pins.collect()
    }

    /// `None` if what it names is absent, or has been found already.
    fn locate(&self, target: &Target) -> Option<(Rc<Level>, Option<WorldPoint>)> {
        let level = self.world.level(&target.map).ok()?;
        let Some(place) = &target.place else { return Some((level, None)) };
        let position = if level.find(place).is_some() {
            let is_found = |entity: &Entity| entity.behaviour.is_find() && self.progress.is_set(entity.flag);
            let mut named = level.all_called(place).iter().map(|index| &level.entities[*index]);
            named.find(|entity| entity.when.holds(&self.progress) && !is_found(entity))?.position
        } else {
            level.place_of(place)?
        };
        Some((level, Some(position)))
    }

    pub(super) fn pin_marks(&self, level: &Rc<Level>) -> Vec<Mark> {
        let (ways_in, mut onward) = (LazyCell::new(|| self.ways_in()), BTreeMap::new());
        let mut taken = FxHashSet::default();
        let marks = self.pins().into_iter().filter_map(|pin| {
            let elsewhere = || self.onward_pin(level, &pin, &crossings_to(&pin.level.id, &ways_in));
            let position = if pin.level.id == level.id {
                pin.position?
            } else {
                (*onward.entry(pin.level.id.clone()).or_insert_with(elsewhere))?
            };
            taken.insert(position.to_array().map(f64::to_bits)).then_some(Mark {
                kind: pin.kind,
                position,
                label: pin.label,
                character: None,
            })
        });
        marks.collect()
    }

    /// A pin on another map stands on the exit that leads there: on the player's map, on any that is nearer to it,
    /// and on those of its own area.
    fn onward_pin(&self, level: &Rc<Level>, goal: &Pin, crossings: &BTreeMap<Name, usize>) -> Option<WorldPoint> {
        let here = &self.visit.level.id;
        let is_nearer = crossings.get(&level.id).zip(crossings.get(here)).is_some_and(|(there, here)| there < here);
        if level.id == *here || is_nearer || level.area == goal.level.area {
            self.exit_towards(level, goal, crossings)
        } else {
            None
        }
    }

    /// Of the exits that begin a shortest way, one that is open and has been seen is preferred, and then the least detour.
    fn exit_towards(&self, from: &Rc<Level>, goal: &Pin, crossings: &BTreeMap<Name, usize>) -> Option<WorldPoint> {
        let seen = self.seen(from);
        let exits = self.exits(from).filter_map(|(exit, beyond)| {
            let is_seen = seen.contains(from.map.projection.world_to_cell(exit.position));
            let rank = (*crossings.get(&beyond)?, !exit.needs.holds(&self.progress), !is_seen);
            let destination = exit.destination.as_ref().filter(|_| beyond == goal.level.id);
            let landing = destination.and_then(|to| goal.level.place_of(to.place.as_ref()?));
            let rest = landing.zip(goal.position).map_or(0.0, |(a, b)| a.distance_to(b));
            Some((rank, exit.distance_to(self.walker.position) + rest, exit.position))
        });
        let onward = exits.filter(|((left, ..), ..)| crossings.get(&from.id).is_some_and(|own| left < own));
        onward.min_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))).map(|(.., position)| position)
    }

    /// For each map, those that have an exit to it.
    fn ways_in(&self) -> BTreeMap<Name, Vec<Name>> {
        let mut ways = BTreeMap::<Name, Vec<Name>>::new();
        for level in self.world.played_levels() {
            self.exits(&level).for_each(|(_, beyond)| ways.entry(beyond).or_default().push(level.id.clone()));
        }
        ways
    }

    fn exits<'a>(&'a self, level: &'a Level) -> impl Iterator<Item = (&'a Entity, Name)> {
        let exits = level.entities.iter().filter_map(move |entity| Some((entity, self.map_beyond(level, entity)?)));
        exits.filter(|(entity, _)| entity.when.holds(&self.progress))
    }
}

/// For each map that leads to this one, the fewest exits to take.
fn crossings_to(map: &Name, ways_in: &BTreeMap<Name, Vec<Name>>) -> BTreeMap<Name, usize> {
    let leading_to = |map: &Name| ways_in.get(map).into_iter().flatten().map(|from| (from.clone(), 1));
    pathfinding::prelude::dijkstra_reach(map, leading_to).map(|step| (step.node, step.total_cost)).collect()
}
