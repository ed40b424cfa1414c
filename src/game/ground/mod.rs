//! Where a body can stand and how it gets about: collision, the mover, paths and regions.
//!
//! The ground is a grid of quarters, four to a cell's side. A body is two quarters wide, so it fits at a *node*, a
//! corner of that grid, when the four quarters around the node are open. It can go exactly where such nodes join up.

mod bedrock;
mod bits;
mod line;
mod mover;
mod patch;
mod path;
mod regions;
mod search;
mod start;
#[cfg(test)]
mod tests;
mod tile_shapes;

pub use patch::Patch;
pub use path::Path;
pub use regions::{Region, Regions};
pub use search::Goal;

use crate::geometry::{CellBox, WorldBox, WorldPoint, points_in};
use crate::map::Map;
use bedrock::Bedrock;
use bits::{BLOCK_SIDE, Bits, Block, EMPTY, Fine, FineBox};
use euclid::vec2;
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// Half the side of the square that every walker stands on.
pub const HALF_BODY: f64 = 0.25;

/// What an entity does to the ground under it. Where both apply, the ground is blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    Opens,
    Blocks,
}

/// One map's collision. Clones share the map's own part.
#[derive(Clone, Debug)]
pub struct Ground {
    bedrock: Rc<Bedrock>,
    covers: FxHashMap<u32, (Patch, Cover)>,
    /// For each block, the keys of the covers that touch it.
    covers_by_block: FxHashMap<Fine, Vec<u32>>,
    /// Stands in for the blocks of `bedrock` that covers have touched.
    covered: Bits,
    revision: u64,
}

impl Ground {
    pub fn new(map: &Map) -> Self {
        Self {
            bedrock: Rc::new(Bedrock::new(map)),
            covers: FxHashMap::default(),
            covers_by_block: FxHashMap::default(),
            covered: Bits::default(),
            revision: 0,
        }
    }

    /// Follows a change to the tiles in these cells.
    pub fn refresh(&mut self, map: &Map, cells: CellBox) {
        let area = Rc::make_mut(&mut self.bedrock).rebuild(map, cells);
        self.lay_covers(area);
    }

    /// Lays, replaces or lifts the cover with this key, and tells whether that was a change.
    pub fn cover(&mut self, key: u32, cover: Option<(&Patch, Cover)>) -> bool {
        if self.covers.get(&key).map(|(patch, cover)| (patch, *cover)) == cover {
            return false;
        }
        let old = match cover {
            Some((patch, cover)) => self.covers.insert(key, (patch.clone(), cover)),
            None => self.covers.remove(&key),
        };
        let (lifted, laid) = (old.map(|(patch, _)| patch.extent), cover.map(|(patch, _)| patch.extent));
        for corner in lifted.into_iter().flat_map(bits::blocks_in) {
            self.covers_by_block.entry(corner).or_default().retain(|other| *other != key);
        }
        for corner in laid.into_iter().flat_map(bits::blocks_in) {
            self.covers_by_block.entry(corner).or_default().push(key);
        }
        lifted.into_iter().chain(laid).for_each(|extent| self.lay_covers(extent));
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
        let quarters = bits::quarters_under(body_at(position));
        !quarters.is_empty() && points_in(quarters).all(|quarter| self.is_open(quarter))
    }

    fn lay_covers(&mut self, area: FineBox) {
        self.revision += 1;
        for corner in bits::blocks_in(area) {
            let touching = self.covers_by_block.get(&corner).into_iter().flatten().map(|key| &self.covers[key]);
            if touching.clone().next().is_none() {
                self.covered.0.remove(&corner);
                continue;
            }
            let block = self.covered.0.entry(corner).or_insert_with(|| Box::new(EMPTY));
            **block = *self.bedrock.open.block(corner).unwrap_or(&EMPTY);
            for pass in [Cover::Opens, Cover::Blocks] {
                let parts = touching.clone().filter(|(_, cover)| *cover == pass).flat_map(|(patch, _)| &*patch.boxes);
                parts.for_each(|&part| bits::fill_block(block, corner, part, pass == Cover::Opens));
            }
        }
    }

    #[inline]
    fn block(&self, corner: Fine) -> &Block {
        self.covered.block(corner).or_else(|| self.bedrock.open.block(corner)).unwrap_or(&EMPTY)
    }

    /// The corners of all blocks that may hold open ground, each once.
    fn block_corners(&self) -> impl Iterator<Item = Fine> {
        let added = self.covered.0.keys().filter(|corner| !self.bedrock.open.0.contains_key(corner));
        self.bedrock.open.0.keys().chain(added).copied()
    }

    #[inline]
    fn is_open(&self, quarter: Fine) -> bool {
        let (corner, column, row) = bits::locate(quarter);
        self.block(corner)[row] >> column & 1 == 1
    }

    #[inline]
    fn fits_at_node(&self, node: Fine) -> bool {
        [vec2(0, 0), vec2(1, 0), vec2(0, 1), vec2(1, 1)].into_iter().all(|back| self.is_open(node - back))
    }

    /// The nodes of a block at which a body fits.
    fn fitting_nodes(&self, corner: Fine) -> Block {
        let paired = |corner: Fine| {
            let (own, before) = (self.block(corner), self.block(corner - vec2(BLOCK_SIDE, 0)));
            move |row: usize| own[row] & (own[row] << 1 | before[row] >> (BLOCK_SIDE - 1))
        };
        let (own, above) = (paired(corner), paired(corner - vec2(0, BLOCK_SIDE)));
        std::array::from_fn(|row| own(row) & if row == 0 { above(EMPTY.len() - 1) } else { own(row - 1) })
    }
}

fn body_at(position: WorldPoint) -> WorldBox {
    WorldBox::new(position, position).inflate(HALF_BODY, HALF_BODY)
}
