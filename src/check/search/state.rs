//! A state of the search: where the player and the lantern are, and what is counted.

use super::index::{Counted, Index, Slot};
use crate::game::ground::Region;
use crate::game::{LANTERN, Lantern, Progress};
use crate::geometry::WorldPoint;
use std::rc::Rc;

/// Stands for the map of a player who is on the way to a lamp, and may arrive at any.
pub const TRAVELLING: usize = usize::MAX;

/// A 64-bit digest. States are told apart by these alone, and two of a million share one about once in 10^7 searches.
pub type Print = u64;

/// What only changes for good. Many states share one.
#[derive(Clone)]
pub struct Stock {
    counts: Vec<i32>,
    pub print: Print,
    /// For each map, the print of what settling it reads.
    pub map_prints: Vec<Print>,
}

#[derive(Clone)]
pub struct State {
    pub stock: Rc<Stock>,
    loose: Vec<i32>,
    /// The map and the place where the lantern has been set down.
    pub lantern: Option<(usize, WorldPoint)>,
    pub map: usize,
    pub position: WorldPoint,
    pub region: Region,
    /// The plate that the player stands on.
    pub plate: Option<usize>,
}

/// Folds a value into a print, with the finishing steps of SplitMix64.
#[inline]
pub fn mix(print: Print, value: u64) -> Print {
    let mut bits = print.rotate_left(23).wrapping_add(value).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

pub fn mix_point(print: Print, point: WorldPoint) -> Print {
    mix(mix(print, point.x.to_bits()), point.y.to_bits())
}

/// Prints of counts are combined by exclusive or, so that one count can be swapped for another.
#[inline]
fn print_of_count(slot: Slot, count: i32) -> Print {
    if count == 0 { 0 } else { mix(slot as u64 + 1, count as u64) }
}

impl State {
    /// Nothing counted, and the player nowhere yet.
    pub fn blank(index: &Index) -> Self {
        let stock = Stock { counts: vec![0; index.counts.len()], print: 0, map_prints: vec![0; index.maps.len()] };
        Self {
            stock: Rc::new(stock),
            loose: vec![0; index.loose],
            lantern: None,
            map: TRAVELLING,
            position: WorldPoint::zero(),
            region: Region(0),
            plate: None,
        }
    }

    #[inline]
    pub fn count(&self, slot: Slot) -> i32 {
        *self.loose.get(slot).unwrap_or_else(|| &self.stock.counts[slot])
    }

    pub fn set(&mut self, index: &Index, slot: Slot, count: i32) {
        let before = self.count(slot);
        if let Some(loose) = self.loose.get_mut(slot) {
            *loose = count;
        } else if count != before {
            let (stock, change) =
                (Rc::make_mut(&mut self.stock), print_of_count(slot, before) ^ print_of_count(slot, count));
            stock.counts[slot] = count;
            stock.print ^= change;
            index.counts[slot].settles.iter().for_each(|map| stock.map_prints[*map] ^= change);
        }
    }

    /// The slots whose stock differs in another state.
    pub fn stock_changes<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Slot> + 'a {
        (self.loose.len()..self.stock.counts.len()).filter(|slot| self.count(*slot) != other.count(*slot))
    }

    /// How many loose flags are otherwise in another state.
    pub fn differences(&self, other: &Self) -> usize {
        self.loose.iter().zip(&other.loose).filter(|(own, other)| own != other).count()
    }

    #[inline]
    pub fn print_of(&self, slots: &[Slot]) -> Print {
        slots.iter().fold(0, |print, slot| print ^ print_of_count(*slot, self.count(*slot)))
    }

    pub fn place_print(&self) -> Print {
        mix(mix(self.map as u64, self.region.0.into()), self.plate.map_or(0, |plate| plate as u64 + 1))
    }

    pub fn has_lantern_at(&self, places: &[WorldPoint]) -> bool {
        self.lantern.is_some_and(|(_, place)| places.contains(&place))
    }

    /// The lantern as this map knows of it: in hand, at a place on it, or elsewhere.
    pub fn lantern_print(&self, map: usize) -> Print {
        self.lantern.map_or(0, |(own, place)| if own == map { mix_point(1, place) } else { 1 })
    }

    /// Tells this state from all others.
    pub fn print(&self) -> Print {
        let loose = (0..).zip(&self.loose).fold(0, |print, (slot, count)| print ^ print_of_count(slot, *count));
        let lantern = self.lantern.map_or(0, |(map, place)| mix_point(map as u64, place));
        mix(mix(self.place_print(), lantern), self.stock.print ^ loose)
    }

    /// The rules' own record, holding these slots and the lantern. `found` is the slot of `LANTERN`.
    pub fn progress(&self, index: &Index, slots: impl IntoIterator<Item = Slot>, found: Slot) -> Progress {
        let mut progress = Progress::default();
        for slot in slots.into_iter().chain([found]).filter(|slot| self.count(*slot) != 0) {
            match &index.counts[slot].of {
                Counted::Name(name) => progress.set(name, self.count(slot)),
                Counted::Stop(stop) => drop(progress.stops.insert(stop.clone())),
            }
        }
        if let Some((map, place)) = self.lantern {
            progress.lantern = Lantern::down(&index.maps[map].level.id, place);
        }
        progress
    }
}

/// What the rules' record says of a slot.
pub fn count_in(progress: &Progress, counted: &Counted) -> i32 {
    match counted {
        Counted::Name(name) if **name == *LANTERN => (progress.lantern != Lantern::Unfound).into(),
        Counted::Name(name) => progress.count(name),
        Counted::Stop(stop) => progress.stops.contains(stop).into(),
    }
}
