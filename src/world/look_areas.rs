//! Where each look may be seen, so that a seamless world loads only those that are near.

use super::entity::{Toy, Trait};
use super::{Entity, Level, Name};
use crate::geometry::WorldBox;
use std::collections::{BTreeMap, BTreeSet};

/// With no area, it may be seen anywhere.
pub(super) type LookArea = (Name, Option<WorldBox>);

impl Level {
    /// Its looks, less those that only far things have, and with these changes from one to another.
    pub fn looks_near(&self, is_near: impl Fn(WorldBox) -> bool, changes: &[[Name; 2]]) -> Vec<Name> {
        let near = self.look_areas.iter().filter(|(_, own)| self.members.is_empty() || own.is_none_or(&is_near));
        let kept = near.map(|(look, _)| look).filter(|look| changes.iter().all(|[old, _]| old != *look));
        let looks: BTreeSet<&Name> = kept.chain(changes.iter().map(|[_, new]| new)).collect();
        looks.into_iter().cloned().collect()
    }
}

/// A figure may be anywhere between the places of all that look like it, and a follower or a rival anywhere at all.
pub(super) fn look_areas(entities: &[Entity]) -> Vec<LookArea> {
    let (mut areas, mut of_figures) = (Vec::new(), BTreeMap::<Name, WorldBox>::new());
    for (entity, look) in entities.iter().flat_map(|entity| entity.looks().into_iter().map(move |look| (entity, look)))
    {
        let area = entity.roam().inflate(1.0, 1.0);
        if entity.class.is(Trait::Follows) || entity.behaviour.toy().is_some_and(Toy::has_rival) {
            areas.push((look, None));
        } else if entity.is_character() {
            of_figures.entry(look).and_modify(|all| *all = all.union(&area)).or_insert(area);
        } else {
            areas.push((look, Some(area)));
        }
    }
    areas.into_iter().chain(of_figures.into_iter().map(|(look, area)| (look, Some(area)))).collect()
}
