//! The squares whose ground depends on which `tiles` areas and tile objects are present.

use super::entity::TileChange;
use super::ground::{Fine, Floor, node_to_world};
use super::{Level, Square, Terrain, square_of};
use crate::map::{Layer, Role, TileRef};
use euclid::vec2;
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::RefCell;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SquareGround {
    /// A bit for each quarter, row by row.
    open: u16,
    pub is_wall: bool,
}

impl SquareGround {
    pub fn is_open(self, quarter: Fine) -> bool {
        self.open >> (quarter.y.rem_euclid(4) * 4 + quarter.x.rem_euclid(4)) & 1 == 1
    }
}

/// Each answer is found by making the edits on a copy of the map, so it is always what the player walks on.
#[derive(Default)]
pub struct TileEdits {
    /// The entities that may have a say in each square.
    squares: FxHashMap<Square, Vec<usize>>,
    scratch: Option<RefCell<Terrain>>,
    answers: RefCell<FxHashMap<(Square, Vec<usize>), SquareGround>>,
}

impl TileEdits {
    pub fn of(level: &Level) -> Self {
        let edits: Vec<usize> = (0..level.entities.len()).filter(|index| level.edits_map(*index)).collect();
        let has_beams = level.entities.iter().any(|entity| entity.abilities.beam().is_some());
        let shaping: Vec<usize> = edits.iter().copied().filter(|edit| may_shape(level, *edit, has_beams)).collect();
        if shaping.is_empty() {
            return Self::default();
        }
        let (mut scratch, mut squares) = (Terrain::new(level), FxHashMap::<Square, Vec<usize>>::default());
        let mut drawn = scratch.clone();
        drawn.show_only(level, &[]);
        for &edit in &shaping {
            scratch.show_only(level, &[edit]);
            let changed = changed_squares(level, &drawn, &scratch);
            changed.into_iter().for_each(|square| squares.entry(square).or_default().push(edit));
        }
        // Two edits may clear together what neither clears alone, and one may undo another.
        scratch.show_only(level, &shaping);
        for square in changed_squares(level, &drawn, &scratch) {
            squares.entry(square).or_default();
        }
        for &edit in &edits {
            let cells = level.entities[edit].behaviour.tile_change().into_iter().flat_map(|change| change.cells());
            for square in cells.map(|cell| square_of(level.map.projection.cell_to_world(cell))) {
                squares.entry(square).and_modify(|own| own.extend((!own.contains(&edit)).then_some(edit)));
            }
        }
        let scratch = (!squares.is_empty()).then(|| RefCell::new(scratch));
        Self { squares, scratch, answers: RefCell::default() }
    }

    pub fn at(&self, square: Square) -> Option<&[usize]> {
        self.squares.get(&square).map(Vec::as_slice)
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.squares.keys().copied()
    }

    /// The entities that have a say in any square.
    pub fn editors(&self) -> FxHashSet<usize> {
        self.squares.values().flatten().copied().collect()
    }

    /// With these of the square's edits made, and no others.
    pub fn ground(&self, level: &Level, square: Square, edits: Vec<usize>) -> SquareGround {
        *self.answers.borrow_mut().entry((square, edits)).or_insert_with_key(|(_, edits)| {
            let mut scratch = self.scratch.as_ref().expect("a square has edits").borrow_mut();
            scratch.show_only(level, edits);
            let corner = Fine::new(square.x, square.y) * 4;
            let open = (0..16).map(|bit| u16::from(scratch.ground.is_open(corner + vec2(bit % 4, bit / 4))) << bit);
            SquareGround { open: open.sum(), is_wall: level.is_wall(&scratch.changes(level), square) }
        })
    }
}

/// Most edits only change the picture, and this tells so without making them.
fn may_shape(level: &Level, edit: usize, has_beams: bool) -> bool {
    let map = &*level.map;
    let blocks = |layer: &Layer, tile: Option<TileRef>| {
        layer.role == Role::Collision || tile.is_some_and(|tile| layer.blocks(&map.palette[tile.id()]))
    };
    let is_ground_drawn = map.infinite || map.interpretation.ground_needs_tiles;
    if let Some((layer, index)) = level.own_tile(edit) {
        let tile = map.layers[layer].objects()[index].tile.as_ref().map(|placed| placed.tile);
        return is_ground_drawn || !map.interpretation.blocking_objects.is_empty() || blocks(&map.layers[layer], tile);
    }
    let Some(change) = level.entities[edit].behaviour.tile_change() else { return false };
    change.places().any(|(layer, cell)| {
        let [before, after] = [&[][..], &[change]].map(|changes| TileChange::tile_after(changes, map, layer, cell));
        let layer = &map.layers[layer];
        let may_be_wall = has_beams && layer.role == Role::Foreground && before.is_some() != after.is_some();
        before != after && (is_ground_drawn || may_be_wall || blocks(layer, before) || blocks(layer, after))
    })
}

/// The squares whose ground or wall differs between the map with no edits and with some.
fn changed_squares(level: &Level, bare: &Terrain, edited: &Terrain) -> Vec<Square> {
    let mut squares: Vec<_> = edited.ground.differences(&bare.ground).map(|it| square_of(node_to_world(it))).collect();
    let changes = edited.changes(level);
    let cells = changes.iter().flat_map(|change| change.cells());
    let edited_squares = cells.map(|cell| square_of(level.map.projection.cell_to_world(cell)));
    squares.extend(edited_squares.filter(|square| level.is_wall(&changes, *square) != level.is_wall(&[], *square)));
    squares.sort_unstable_by_key(|square| square.to_array());
    squares.dedup();
    squares
}
