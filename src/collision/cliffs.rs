//! Lays height on to the flat collision grid: the rim above a cliff blocks, and the ground under a bridge is copied to
//! its own sheet. So walking, reach and paths need no third dimension.

use super::bits::{Bits, Fine, FineBox, QUARTERS, node_to_world};
use super::patch::visit_cell;
use crate::geometry::{Cell, CellBox, TO_UNDERPASS, WorldPoint, WorldVector, in_plan, is_in_underpass, points_in};
use crate::map::{Column, HEADROOM, Map, Relief, STEP};
use euclid::{Vector2D, vec2};

pub const TO_UNDERPASS_IN_QUARTERS: Vector2D<i32, super::bits::FineSpace> = vec2(TO_UNDERPASS.x as i32 * QUARTERS, 0);
/// How many quarters the sheet under a bridge reaches out. Where a body fits on both sheets it can change between them,
/// and that band must be wider than a step.
const APRON: i32 = 3;

pub fn middle_of(quarter: Fine) -> WorldPoint {
    node_to_world(quarter) + WorldVector::splat(0.125)
}

/// Whether the ground drops away beside a quarter.
pub fn is_rim(relief: &Relief, quarter: Fine) -> bool {
    let height = relief.height(middle_of(quarter));
    let around = FineBox::new(quarter, quarter + vec2(1, 1)).inflate(1, 1);
    height > STEP && points_in(around).any(|beside| relief.height(middle_of(beside)) < height - STEP)
}

/// The same place on the other sheet, if it lies beside a bridge and not under or on it.
pub fn twin_of(relief: &Relief, place: WorldPoint) -> Option<WorldPoint> {
    let twin = if is_in_underpass(place) { in_plan(place) } else { place + TO_UNDERPASS };
    (!relief.is_flat() && relief.column_at(place).deck.is_none()).then_some(twin)
}

/// The cells with height that touch these, or all.
fn columns(map: &Map, cells: Option<CellBox>) -> Vec<(Cell, Column)> {
    let (grid, mut found) = (map.relief.columns(), Vec::new());
    match cells {
        Some(cells) => grid.visit(cells, |cell, column| found.push((cell, column))),
        None => found.extend(grid.iter()),
    }
    found
}

fn quarters_of(map: &Map, cell: Cell, margin: i32, part: Option<FineBox>) -> impl Iterator<Item = Fine> {
    let mut boxes = Vec::new();
    visit_cell(&map.projection, cell, |own| boxes.push(own.inflate(margin, margin)));
    boxes.into_iter().flat_map(points_in).filter(move |quarter| part.is_none_or(|part| part.contains(*quarter)))
}

/// Moves the ground under bridges to its own sheet, and leaves their decks open.
pub(super) fn lay_bridges(open: &mut Bits, map: &Map, part: Option<(FineBox, CellBox)>) {
    let (relief, (area, cells)) = (&map.relief, part.unzip());
    let mut bridges = columns(map, cells);
    bridges.retain(|(_, column)| column.deck.is_some());
    for &(cell, column) in bridges.iter().filter(|(_, column)| column.has_underpass()) {
        for quarter in quarters_of(map, cell, APRON, area) {
            let under = quarter + TO_UNDERPASS_IN_QUARTERS;
            let is_low = relief.height(middle_of(under)) <= f64::from(column.deck.unwrap_or_default()) - HEADROOM;
            open.set(under, is_low && open.get(quarter) && !is_rim(relief, under));
        }
    }
    bridges.iter().flat_map(|(cell, _)| quarters_of(map, *cell, 0, area)).for_each(|quarter| open.set(quarter, true));
}

pub(super) fn block_rims(open: &mut Bits, map: &Map, part: Option<(FineBox, CellBox)>) {
    let (relief, (area, cells)) = (&map.relief, part.unzip());
    for (cell, column) in columns(map, cells) {
        let mut around = points_in(CellBox::new(cell, cell + vec2(1, 1)).inflate(2, 2));
        if column.slope != [0.0; 2] || around.any(|other| relief.column(other) != column) {
            quarters_of(map, cell, 0, area).filter(|it| is_rim(relief, *it)).for_each(|it| open.set(it, false));
        }
    }
}
