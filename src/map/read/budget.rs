//! Keeps count against the limits while a map is read.

use crate::geometry::CellBox;
use crate::map::{CHUNK_SIDE, limits};

/// How much copied text counts as one item.
pub const BYTES_PER_ITEM: usize = 32;

/// Counts cells against the limit by the chunks that would hold them.
#[derive(Default)]
pub struct CellBudget(u64);

impl CellBudget {
    pub fn spend(&mut self, area: CellBox) -> Result<(), String> {
        let chunks = |min: i32, max: i32| ((max - 1).div_euclid(CHUNK_SIDE) - min.div_euclid(CHUNK_SIDE) + 1) as u64;
        self.0 += chunks(area.min.x, area.max.x) * chunks(area.min.y, area.max.y) * CHUNK_SIDE.pow(2) as u64;
        if self.0 > limits::CELLS {
            return Err(format!("the layers hold more than {} cells in all, which is the limit", limits::CELLS));
        }
        Ok(())
    }
}

/// Counts what a map and its files hold besides cells.
#[derive(Default)]
pub struct ItemBudget(usize);

impl ItemBudget {
    pub fn spend(&mut self, items: usize) -> Result<(), String> {
        self.0 += items;
        if self.0 > limits::ITEMS {
            return Err(format!("more than {} elements and attributes, which is the limit", limits::ITEMS));
        }
        Ok(())
    }
}

pub fn check_nesting(depth: usize) -> Result<(), String> {
    if depth > limits::NESTING {
        return Err(format!("nested more than {} deep, which is the limit", limits::NESTING));
    }
    Ok(())
}

pub fn check_sides(width: i32, height: i32) -> Result<(), String> {
    if width.max(height) > limits::SIDE {
        return Err(format!("{width}x{height} cells; the limit is {} a side", limits::SIDE));
    }
    Ok(())
}

pub fn check_layers(count: usize) -> Result<(), String> {
    if count > limits::LAYERS {
        return Err(format!("more than {} layers, which is the limit", limits::LAYERS));
    }
    Ok(())
}

pub fn check_tiles(count: usize) -> Result<(), String> {
    if count > limits::TILES {
        return Err(format!("more than {} different tiles, which is the limit", limits::TILES));
    }
    Ok(())
}
