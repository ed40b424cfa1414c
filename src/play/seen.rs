//! The part of a map that the player has seen.

use crate::geometry::{Cell, CellBox, CellSpace, points_in};
use crate::world::{Level, Name};
use euclid::{Vector2D, size2, vec2};
use std::collections::BTreeMap;
use std::rc::Rc;

/// How many cells the player sees in each direction.
pub const SIGHT: i32 = 11;
/// A larger map is remembered more coarsely.
const MOST_PATCHES: i64 = 1 << 20;

/// A row of seen cells as a save holds it: x, y, width and height.
pub type SeenRun = [i32; 4];

/// Remembered in square patches of cells. All its memory is taken at the start.
#[derive(Clone, Debug)]
pub struct Seen {
    origin: Cell,
    patch_side: i32,
    /// The box of all patches, from zero.
    patches: CellBox,
    seen: Vec<bool>,
    revision: u32,
}

impl Seen {
    pub fn new(cells: CellBox, runs: &[SeenRun]) -> Self {
        let count = |cells: i32, side: i32| cells.max(0) / side + 1;
        let area = |side: i32| i64::from(count(cells.width(), side)) * i64::from(count(cells.height(), side));
        let patch_side = (1..31).map(|power| 1 << power).find(|side| area(*side) <= MOST_PATCHES).unwrap_or(i32::MAX);
        let patches = CellBox::from_size(size2(count(cells.width(), patch_side), count(cells.height(), patch_side)));
        let mut seen =
            Self { origin: cells.min, patch_side, patches, seen: vec![false; patches.area() as usize], revision: 0 };
        for &[x, y, width, height] in runs {
            let last = Cell::new(x.saturating_add(width.max(1) - 1), y.saturating_add(height.max(1) - 1));
            let [first, last] = [Cell::new(x, y), last].map(|cell| seen.patch_at(cell.clamp(cells.min, cells.max)));
            points_in(CellBox::new(first, last + vec2(1, 1))).for_each(|patch| seen.mark(patch));
        }
        seen
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.index(self.patch_at(cell)).is_some_and(|index| self.seen[index])
    }

    /// All of it, in rows.
    pub fn rows(&self) -> impl Iterator<Item = CellBox> {
        self.runs().into_iter().map(cells_of_run)
    }

    /// Changes whenever more is seen.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub(super) fn look_around(&mut self, from: Cell, cells: i32) {
        let (centre, radius) = (self.patch_at(from), cells / self.patch_side + 1);
        let around = points_in(CellBox::new(centre, centre + vec2(1, 1)).inflate(radius, radius));
        around
            .filter(|patch| (*patch - centre).square_length() <= radius * radius + 1)
            .for_each(|patch| self.mark(patch));
    }

    pub(super) fn runs(&self) -> Vec<SeenRun> {
        let (mut runs, side) = (Vec::new(), self.patch_side);
        for (y, row) in (0..).zip(self.seen.chunks(self.patches.width() as usize)) {
            let mut x = 0;
            for run in row.chunk_by(PartialEq::eq) {
                let length = run.len() as i32;
                runs.extend(run[0].then(|| [self.origin.x + x * side, self.origin.y + y * side, length * side, side]));
                x += length;
            }
        }
        runs
    }

    fn patch_at(&self, cell: Cell) -> Cell {
        let along = |own: i32, origin: i32| own.saturating_sub(origin).div_euclid(self.patch_side);
        Cell::new(along(cell.x, self.origin.x), along(cell.y, self.origin.y))
    }

    fn index(&self, patch: Cell) -> Option<usize> {
        self.patches.contains(patch).then(|| (patch.y * self.patches.width() + patch.x) as usize)
    }

    fn mark(&mut self, patch: Cell) {
        if let Some(index) = self.index(patch).filter(|index| !self.seen[*index]) {
            self.seen[index] = true;
            self.revision += 1;
        }
    }
}

/// What has been seen, by map and in the map's own cells. A map that has been entered has an entry.
#[derive(Clone, Default)]
pub struct SeenMaps(pub BTreeMap<Name, Vec<SeenRun>>);

impl SeenMaps {
    /// In the level's cells.
    pub fn of_level(&self, level: &Rc<Level>) -> Vec<SeenRun> {
        let runs = cells_of_maps(level).flat_map(|(map, _, shift)| {
            let own = self.0.get(map).into_iter().flatten();
            own.map(move |&[x, y, width, height]| [x.saturating_add(shift.x), y.saturating_add(shift.y), width, height])
        });
        runs.collect()
    }

    /// Takes in what has been seen of those of a level's maps that have been entered.
    pub fn note(&mut self, level: &Rc<Level>, seen: &Seen) {
        let boxes: Vec<CellBox> = seen.rows().collect();
        for (map, cells, shift) in cells_of_maps(level) {
            let inside = boxes
                .iter()
                .filter_map(|run| if level.members.is_empty() { Some(*run) } else { run.intersection(&cells) });
            let runs = inside.map(|run| [run.min.x - shift.x, run.min.y - shift.y, run.width(), run.height()]);
            self.0.get_mut(map).into_iter().zip([runs]).for_each(|(own, runs)| *own = runs.collect());
        }
    }

    pub fn enter(&mut self, map: &Name) {
        if !self.0.contains_key(map) {
            self.0.insert(map.clone(), Vec::new());
        }
    }
}

fn cells_of_run([x, y, width, height]: SeenRun) -> CellBox {
    CellBox::from_origin_and_size(Cell::new(x, y), size2(width, height))
}

/// Each of a level's maps, with its cells in the level and the shift to those from its own.
fn cells_of_maps(level: &Rc<Level>) -> impl Iterator<Item = (&Name, CellBox, Vector2D<i32, CellSpace>)> {
    level.maps().enumerate().map(|(index, (map, _))| {
        let cells = level.map.parts.get(index).map_or(map.map.cells, |part| part.cells);
        (&map.id, cells, cells.min - map.map.cells.min)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_was_seen_survives_a_map_that_grows() {
        let mut seen = Seen::new(CellBox::new(Cell::new(-40, -40), Cell::new(40, 40)), &[]);
        seen.look_around(Cell::new(-20, 5), SIGHT);
        let restored = Seen::new(CellBox::new(Cell::new(-60, -50), Cell::new(90, 40)), &seen.runs());
        for seen in [&seen, &restored] {
            assert!(seen.contains(Cell::new(-20, 15)) && seen.contains(Cell::new(-30, 5)));
            assert!(!seen.contains(Cell::new(-5, 5)) && !seen.contains(Cell::new(-31, 16)));
        }
        assert_eq!(restored.runs(), seen.runs());
    }
}
