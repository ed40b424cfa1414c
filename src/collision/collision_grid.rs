//! The collision grid: what the map blocks, and over that what its entities open or block.

use super::bits;
use super::bits::{BLOCK_SIDE, BitBlock, Bits, EMPTY, Fine, FineBox};
use super::cliffs::TO_UNDERPASS_IN_QUARTERS;
use super::floor::Floor;
use super::patch::Patch;
use super::static_collision::StaticCollision;
use crate::geometry::{CellBox, WorldBox, WorldPoint};
use crate::map::Map;
use euclid::vec2;
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// Half the side of the square that every walker stands on.
pub const HALF_BODY: f64 = 0.25;

/// What an entity does to the ground under it. Where both apply, the ground is blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CollisionOverride {
    Opens,
    Blocks,
}

/// One map's collision. Clones share the map's own part.
#[derive(Clone, Debug)]
pub struct Ground {
    pub(super) fixed: Rc<StaticCollision>,
    pub(super) overrides: FxHashMap<u32, (Patch, CollisionOverride)>,
    /// For each block, the keys of the overrides that touch it.
    overrides_by_block: FxHashMap<Fine, Vec<u32>>,
    /// Stands in for the blocks of `fixed` that overrides have touched.
    overridden: Bits,
    revision: u64,
}

impl Ground {
    pub fn new(map: &Map) -> Self {
        Self::over(StaticCollision::new(map))
    }

    pub(super) fn over(fixed: StaticCollision) -> Self {
        Self {
            fixed: Rc::new(fixed),
            overrides: FxHashMap::default(),
            overrides_by_block: FxHashMap::default(),
            overridden: Bits::default(),
            revision: 0,
        }
    }

    /// Follows a change to the tiles in these cells.
    pub fn refresh(&mut self, map: &Map, cells: CellBox) {
        let area = Rc::make_mut(&mut self.fixed).rebuild(map, cells);
        self.lay_overrides(area);
        self.lay_overrides(area.translate(TO_UNDERPASS_IN_QUARTERS));
    }

    /// Lays, replaces or lifts the override with this key, and tells whether that was a change.
    pub fn set_override(&mut self, key: u32, change: Option<(&Patch, CollisionOverride)>) -> bool {
        if self.overrides.get(&key).map(|(patch, change)| (patch, *change)) == change {
            return false;
        }
        let old = match change {
            Some((patch, change)) => self.overrides.insert(key, (patch.clone(), change)),
            None => self.overrides.remove(&key),
        };
        let (lifted, laid) = (old.map(|(patch, _)| patch.extent), change.map(|(patch, _)| patch.extent));
        for corner in lifted.into_iter().flat_map(bits::blocks_in) {
            self.overrides_by_block.entry(corner).or_default().retain(|other| *other != key);
        }
        for corner in laid.into_iter().flat_map(bits::blocks_in) {
            self.overrides_by_block.entry(corner).or_default().push(key);
        }
        lifted.into_iter().chain(laid).for_each(|extent| self.lay_overrides(extent));
        true
    }

    /// Grows with every change.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_blocked(&self, point: WorldPoint) -> bool {
        !self.is_open(bits::quarter_at(point))
    }

    /// Whether a body here overlaps nothing.
    pub fn fits(&self, position: WorldPoint) -> bool {
        self.has_room_at(position)
    }

    /// The quarters that are open in just one of two grounds of the same map.
    pub fn differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Fine> + 'a {
        let only_other = other.block_corners().filter(|corner| !self.fixed.open.0.contains_key(corner));
        self.block_corners().chain(only_other).flat_map(move |corner| {
            let rows = (0..).zip(self.block(corner).iter().zip(other.block(corner)));
            rows.flat_map(move |(y, (one, other))| bits::set_bits(one ^ other).map(move |x| corner + vec2(x as i32, y)))
        })
    }

    fn lay_overrides(&mut self, area: FineBox) {
        self.revision += 1;
        for corner in bits::blocks_in(area) {
            let touching = self.overrides_by_block.get(&corner).into_iter().flatten().map(|key| &self.overrides[key]);
            if touching.clone().next().is_none() {
                self.overridden.0.remove(&corner);
                continue;
            }
            let block = self.overridden.0.entry(corner).or_insert_with(|| Box::new(EMPTY));
            **block = *self.fixed.open.block(corner).unwrap_or(&EMPTY);
            for pass in [CollisionOverride::Opens, CollisionOverride::Blocks] {
                let parts = touching.clone().filter(|(_, change)| *change == pass).flat_map(|(patch, _)| &*patch.boxes);
                parts.for_each(|&part| bits::fill_block(block, corner, part, pass == CollisionOverride::Opens));
            }
        }
    }

    #[inline]
    pub(super) fn block(&self, corner: Fine) -> &BitBlock {
        self.overridden.block(corner).or_else(|| self.fixed.open.block(corner)).unwrap_or(&EMPTY)
    }

    /// The corners of all blocks that may hold open ground, each once.
    pub(super) fn block_corners(&self) -> impl Iterator<Item = Fine> {
        let added = self.overridden.0.keys().filter(|corner| !self.fixed.open.0.contains_key(corner));
        self.fixed.open.0.keys().chain(added).copied()
    }

    /// The nodes of a block at which a body fits.
    pub(super) fn fitting_nodes(&self, corner: Fine) -> BitBlock {
        let paired = |corner: Fine| {
            let (own, before) = (self.block(corner), self.block(corner - vec2(BLOCK_SIDE, 0)));
            move |row: usize| own[row] & (own[row] << 1 | before[row] >> (BLOCK_SIDE - 1))
        };
        let (own, above) = (paired(corner), paired(corner - vec2(0, BLOCK_SIDE)));
        std::array::from_fn(|row| own(row) & if row == 0 { above(EMPTY.len() - 1) } else { own(row - 1) })
    }
}

impl Floor for Ground {
    #[inline]
    fn is_open(&self, quarter: Fine) -> bool {
        let (corner, column, row) = bits::locate(quarter);
        self.block(corner)[row] >> column & 1 == 1
    }

    fn is_open_as_drawn(&self, quarter: Fine) -> bool {
        self.fixed.open.get(quarter)
    }

    fn height_of(&self, place: WorldPoint) -> f64 {
        self.fixed.relief.as_ref().map_or(0.0, |relief| relief.height(place))
    }

    fn blocked_by(&self, entity: u32) -> Option<FineBox> {
        let own = self.overrides.get(&entity).filter(|(_, change)| *change == CollisionOverride::Blocks);
        own.map(|(patch, _)| patch.extent)
    }
}

pub(super) fn body_at(position: WorldPoint) -> WorldBox {
    WorldBox::new(position, position).inflate(HALF_BODY, HALF_BODY)
}
