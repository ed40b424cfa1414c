//! Divides a map's loose flags into puzzles, whose states are explored side by side and not in every combination.

use super::index::Slot;
use crate::game::Level;
use crate::geometry::{WorldBox, WorldPoint};
use std::collections::BTreeSet;

/// Mechanisms within this many cells of one another are tried in every combination, and so is a lantern this near.
const NEAR: f64 = 6.0;
/// Mirrors have so many settings that only their closest neighbours are.
const NEAR_MIRROR: f64 = 2.0;

pub struct Puzzle {
    /// Its own flags, and those of the mechanisms beside it.
    pub slots: Vec<Slot>,
    /// The surroundings of its parts.
    around: Vec<WorldBox>,
    pub has_mirrors: bool,
}

/// Flags that belong together, and the entities of this map that involve them.
#[derive(Clone, Default)]
pub struct Group {
    pub slots: BTreeSet<Slot>,
    pub entities: BTreeSet<usize>,
}

impl Puzzle {
    pub fn is_near(&self, place: WorldPoint) -> bool {
        self.around.iter().any(|area| area.contains(place))
    }
}

/// Joins the groups that share a flag or an entity.
pub fn merged(parts: impl IntoIterator<Item = Group>) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    for mut part in parts {
        let meets =
            |known: &mut Group| !known.slots.is_disjoint(&part.slots) || !known.entities.is_disjoint(&part.entities);
        for joined in groups.extract_if(.., meets).collect::<Vec<_>>() {
            part.slots.extend(joined.slots);
            part.entities.extend(joined.entities);
        }
        groups.push(part);
    }
    groups.retain(|group| !group.slots.is_empty());
    groups
}

/// One puzzle for each group. Mirrors act only through the sensors that they light, so they are nobody's neighbours.
pub fn puzzles(level: &Level, mechanisms: &[Group], mirrors: &[Group]) -> Vec<Puzzle> {
    let bounds = |group: &Group| group.entities.iter().map(|entity| level.entities[*entity].bounds).collect::<Vec<_>>();
    let puzzle = |group: &Group, has_mirrors: bool| {
        let mut around: Vec<WorldBox> = bounds(group).iter().map(|part| part.inflate(NEAR, NEAR)).collect();
        let slack = if has_mirrors { NEAR_MIRROR - NEAR } else { 0.0 };
        let is_beside = |other: &&Group| {
            bounds(other).iter().any(|part| around.iter().any(|area| area.inflate(slack, slack).intersects(part)))
        };
        let slots: BTreeSet<Slot> =
            mechanisms.iter().filter(is_beside).chain([group]).flat_map(|it| it.slots.clone()).collect();
        // A stand can send its beam to a mirror from afar.
        let stands = level.entities.iter().filter(|entity| has_mirrors && entity.class.name == "stand");
        let in_line = |stand: &WorldBox| {
            bounds(group).iter().any(|mirror| mirror.min.x == stand.min.x || mirror.min.y == stand.min.y)
        };
        around.extend(stands.map(|stand| stand.bounds).filter(in_line));
        Puzzle { slots: slots.into_iter().collect(), around, has_mirrors }
    };
    mechanisms.iter().map(|group| puzzle(group, false)).chain(mirrors.iter().map(|group| puzzle(group, true))).collect()
}
