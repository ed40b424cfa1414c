//! All that the player has achieved. The world is a function of the maps and of this.

use super::Name;
use crate::geometry::WorldPoint;
use std::collections::{BTreeMap, BTreeSet};

/// The name that counts 1 while the lantern is in hand.
pub const LANTERN: &str = "lantern";
/// The name that counts 1 once the ending has been reached.
pub const ENDED: &str = "ended";

const STEPS_PER_CELL: f64 = 64.0;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Progress {
    /// Flags, items and pages. Zeros are left out, so that equal states compare equal.
    pub counts: BTreeMap<Name, i32>,
    pub lantern: Lantern,
    pub stops: BTreeSet<Stop>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Lantern {
    #[default]
    Unfound,
    Carried,
    /// `at` is in whole fractions of a cell, so that it can be hashed.
    Down {
        map: Name,
        at: [i32; 2],
    },
}

/// A lit lamp that the player has stood by, and can return to.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Stop {
    pub map: Name,
    pub object: u32,
}

impl Lantern {
    pub fn down(map: &Name, position: WorldPoint) -> Self {
        Self::Down { map: map.clone(), at: position.to_array().map(|cells| (cells * STEPS_PER_CELL).round() as i32) }
    }

    pub fn place(&self) -> Option<(&Name, WorldPoint)> {
        let Self::Down { map, at } = self else { return None };
        Some((map, at.map(|steps| f64::from(steps) / STEPS_PER_CELL).into()))
    }
}

impl Progress {
    pub fn count(&self, name: &str) -> i32 {
        if name == LANTERN { self.carries_lantern().into() } else { self.counts.get(name).copied().unwrap_or(0) }
    }

    pub fn is_set(&self, name: &str) -> bool {
        self.count(name) > 0
    }

    pub fn set(&mut self, name: &Name, count: i32) {
        if &**name == LANTERN {
            self.lantern = if count > 0 { Lantern::Carried } else { Lantern::Unfound };
        } else if count == 0 {
            self.counts.remove(name);
        } else {
            self.counts.insert(name.clone(), count);
        }
    }

    pub fn add(&mut self, name: &Name, amount: i32) {
        self.set(name, self.count(name).saturating_add(amount));
    }

    pub fn toggle(&mut self, name: &Name) {
        self.set(name, (!self.is_set(name)).into());
    }

    pub fn carries_lantern(&self) -> bool {
        self.lantern == Lantern::Carried
    }

    /// Where the lantern stands, if it is on this map's ground.
    pub fn lantern_on(&self, map: &str) -> Option<WorldPoint> {
        self.lantern.place().filter(|(own, _)| ***own == *map).map(|(_, position)| position)
    }
}
