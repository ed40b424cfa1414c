//! Where a boat can go from where it lies, with some fog on the water.

use super::Level;
use crate::collision::{CollisionOverride, Ground, Patch, Regions};
use crate::geometry::WorldPoint;
use std::rc::Rc;

/// A boat's water, less the thick fog.
pub struct Waterway {
    pub water: Ground,
    /// Only if fog may have cut the water in parts.
    regions: Option<Regions>,
}

impl Level {
    /// `fogs` are the thick ones that are there.
    pub fn waterway(&self, boat: usize, fogs: Vec<usize>) -> Option<Rc<Waterway>> {
        let whole = self.entities[boat].water()?;
        let find = |fogs: &[usize]| {
            let mut water = whole.clone();
            for (key, fog) in (0..).zip(fogs.iter().filter_map(|fog| self.entities[*fog].behaviour.fog())) {
                water.set_override(key, Some((&Patch::outline(&fog.outline), CollisionOverride::Blocks)));
            }
            Rc::new(Waterway { regions: (!fogs.is_empty()).then(|| water.regions()), water })
        };
        let mut known = self.wiring().waterways.borrow_mut();
        Some(known.entry((boat, fogs)).or_insert_with_key(|(_, fogs)| find(fogs)).clone())
    }
}

impl Waterway {
    pub fn joins(&self, one: WorldPoint, other: WorldPoint) -> bool {
        self.regions.as_ref().is_none_or(|regions| regions.at(one).is_some() && regions.at(one) == regions.at(other))
    }
}
