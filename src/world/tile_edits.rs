//! The squares whose ground depends on which `tiles` areas and tile objects are present.

use super::entity::TileChange;
use super::{Level, Square, Terrain, centre_of, square_of};
use crate::collision::{Fine, Floor, node_to_world};
use crate::geometry::Orientation;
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
        let (mut squares, mut probed) = (FxHashMap::<Square, Vec<usize>>::default(), Vec::new());
        for &edit in &edits {
            match reach_of(level, edit, has_beams) {
                Some(own) => own.into_iter().for_each(|square| squares.entry(square).or_default().push(edit)),
                None => probed.push(edit),
            }
        }
        let mut scratch = Terrain::new(level);
        if !probed.is_empty() {
            let mut bare = scratch.clone();
            bare.show_only(level, &[]);
            for &edit in &probed {
                scratch.show_only(level, &[edit]);
                let changed = changed_squares(level, &bare, &scratch);
                changed.into_iter().for_each(|square| squares.entry(square).or_default().push(edit));
            }
            // Two edits may clear together what neither clears alone.
            scratch.show_only(level, &probed);
            changed_squares(level, &bare, &scratch)
                .into_iter()
                .for_each(|square| _ = squares.entry(square).or_default());
        }
        // And one may undo another.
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
        if let Some(known) = self.answers.borrow().get(&(square, edits.clone())) {
            return *known;
        }
        // Making the edits is the slow part, so every square that asks the same is answered at once.
        let mut scratch = self.scratch.as_ref().expect("a square has edits").borrow_mut();
        scratch.show_only(level, &edits);
        let (changes, mut answers) = (scratch.changes(level), self.answers.borrow_mut());
        for alike in
            self.squares.iter().filter(|(_, own)| edits.iter().all(|edit| own.contains(edit))).map(|(it, _)| *it)
        {
            let corner = Fine::new(alike.x, alike.y) * 4;
            let open = (0..16).map(|bit| u16::from(scratch.ground.is_open(corner + vec2(bit % 4, bit / 4))) << bit);
            answers.insert(
                (alike, edits.clone()),
                SquareGround { open: open.sum(), is_wall: level.is_wall(&changes, alike) },
            );
        }
        answers[&(square, edits)]
    }
}

/// The squares that an edit may shape, where that is plain without making it: most change only the picture, or only
/// the marks of a collision layer.
fn reach_of(level: &Level, edit: usize, has_beams: bool) -> Option<Vec<Square>> {
    let map = &*level.map;
    let shape = |layer: &Layer, tile: Option<TileRef>| {
        let (placed, tile) = tile.map(|it| (it, &map.palette[it.id()])).filter(|(_, tile)| layer.blocks(tile))?;
        Some((layer.is_solid(tile), &tile.shapes, tile.footprint, placed.flips()))
    };
    let is_ground_drawn = map.is_ground_drawn();
    if let Some((layer, index)) = level.own_tile(edit) {
        let (layer, tile) = (&map.layers[layer], map.layers[layer].objects()[index].tile.as_ref());
        let is_marked = layer.role == Role::Collision || map.is_marked_as_wall(&layer.objects()[index]);
        return (!is_ground_drawn && !is_marked && shape(layer, tile.map(|it| it.tile)).is_none()).then(Vec::new);
    }
    let (change, mut squares) = (level.entities[edit].behaviour.tile_change()?, Vec::new());
    for (layer, cell) in change.places() {
        let [before, after] = [&[][..], &[change]].map(|changes| TileChange::tile_after(changes, map, layer, cell));
        let (layer, centre) = (&map.layers[layer], map.projection.cell_to_world(cell));
        let is_mark = layer.role == Role::Collision;
        let fills_its_square = |tile: TileRef| {
            let tile = &map.palette[tile.id()];
            tile.shapes.is_empty() && tile.footprint.is_none() && tile.size.width <= map.projection.tile_size().width
        };
        let is_square = layer.ground_offset() == Default::default() && centre == centre_of(square_of(centre));
        let is_plain = is_square && !matches!(map.projection.orientation(), Orientation::Hexagonal(_));
        if before == after {
            continue;
        } else if is_ground_drawn
            || !is_plain
            || (!is_mark && shape(layer, before) != shape(layer, after))
            || (is_mark && !before.into_iter().chain(after).all(fills_its_square))
        {
            return None;
        }
        let may_be_wall = has_beams && layer.role == Role::Foreground && before.is_some() != after.is_some();
        squares.extend((is_mark || may_be_wall).then(|| square_of(centre)));
    }
    squares.sort_unstable_by_key(|square| square.to_array());
    squares.dedup();
    Some(squares)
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
