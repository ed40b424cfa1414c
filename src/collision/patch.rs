//! Shapes laid on the fine grid.

use super::bits::{Fine, FineBox, QUARTERS, nearest_node, node_to_world, quarter_at, quarters_under};
use crate::geometry::{Cell, Orientation, Projection, WorldBox, WorldPoint, points_in};
use euclid::{point2, vec2};
use std::rc::Rc;

/// A shape is cut off this many quarters from its first point, which bounds the work that one object can ask for.
/// That is twice the side of the largest map.
const WIDEST: i32 = 1 << 17;

/// A set of quarters. Cloning is cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct Patch {
    pub(super) boxes: Rc<[FineBox]>,
    pub(super) extent: FineBox,
}

impl Patch {
    pub fn rectangle(area: WorldBox) -> Self {
        Self::outline(&crate::geometry::corners(area))
    }

    /// The quarters whose centres lie inside a closed outline. A part too thin to hold a centre still takes the
    /// quarters along it, so that no fence has holes.
    pub fn outline(outline: &[WorldPoint]) -> Self {
        let mut boxes = Vec::new();
        scan(outline, |row, first, end, _| push_run(&mut boxes, row, first, end));
        let turned: Vec<WorldPoint> = outline.iter().map(|point| point.yx()).collect();
        scan(&turned, |column, first, _, thin| boxes.extend(thin.then(|| single(point2(column, first)))));
        if boxes.is_empty() && !outline.is_empty() {
            boxes.push(single(quarter_at(WorldBox::from_points(outline).center())));
        }
        Self::of(boxes)
    }

    pub fn line(points: &[WorldPoint]) -> Self {
        let stretches = points.windows(2).flat_map(|ends| Self::outline(ends).boxes.to_vec());
        Self::of(stretches.collect())
    }

    pub fn extent(&self) -> FineBox {
        self.extent
    }

    pub fn contains(&self, quarter: Fine) -> bool {
        self.extent.contains(quarter) && self.boxes.iter().any(|part| part.contains(quarter))
    }

    /// A quarter may come more than once.
    pub fn quarters(&self) -> impl Iterator<Item = Fine> {
        self.boxes.iter().flat_map(|part| points_in(*part))
    }

    fn of(boxes: Vec<FineBox>) -> Self {
        let extent = boxes.iter().fold(FineBox::zero(), |extent, part| extent.union(part));
        Self { boxes: boxes.into(), extent }
    }
}

/// Visits the quarters of a cell, as one box or, for a hexagon, as many.
#[inline]
pub(super) fn visit_cell(projection: &Projection, cell: Cell, mut visit: impl FnMut(FineBox)) {
    let centre = nearest_node(projection.cell_to_world(cell));
    let square = FineBox::new(centre, centre).inflate(QUARTERS / 2, QUARTERS / 2);
    if let Orientation::Hexagonal(_) = projection.orientation() {
        let inside = |quarter: &Fine| projection.world_to_cell(node_to_world(*quarter) + vec2(0.125, 0.125)) == cell;
        points_in(square.inflate(1, 1)).filter(inside).map(single).for_each(visit);
    } else {
        visit(square);
    }
}

fn single(quarter: Fine) -> FineBox {
    FineBox::new(quarter, quarter + vec2(1, 1))
}

/// Adds a run of one row, joined to the same run of the row before.
fn push_run(boxes: &mut Vec<FineBox>, row: i32, first: i32, end: i32) {
    match boxes.last_mut() {
        Some(last) if last.max == point2(end, row) && last.min.x == first => last.max.y += 1,
        _ => boxes.push(FineBox::new(point2(first, row), point2(end, row + 1))),
    }
}

/// Cuts an outline along the middle of each row of quarters. Gives each span's row, its first column, the column
/// after its last, and whether it was too thin to hold a centre.
fn scan(outline: &[WorldPoint], mut span: impl FnMut(i32, i32, i32, bool)) {
    let Some(&start) = outline.first() else { return };
    let origin = quarter_at(start);
    // Working from a nearby origin gives the same rounding wherever on the map the shape lies.
    let local = |point: &WorldPoint| (*point - node_to_world(origin)) * f64::from(QUARTERS);
    let points: Vec<_> = outline.iter().map(local).collect();
    let rows = quarters_under(WorldBox::from_points(outline)).translate(-origin.to_vector());
    let column = |x: f64| origin.x + (x as i32).clamp(-WIDEST, WIDEST);
    let mut crossings = Vec::new();
    for row in rows.min.y.max(-WIDEST)..rows.max.y.min(WIDEST) {
        let y = f64::from(row) + 0.5;
        let edges = points.iter().zip(points.iter().cycle().skip(1)).filter(|(a, b)| (a.y > y) != (b.y > y));
        crossings.clear();
        crossings.extend(edges.map(|(a, b)| a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x)));
        crossings.sort_by(f64::total_cmp);
        for &[left, right] in crossings.as_chunks().0 {
            let (first, end) = (column((left + 0.5).floor()), column((right + 0.5).floor()));
            if first < end {
                span(origin.y + row, first, end, false);
            } else {
                let middle = column(left.midpoint(right).floor());
                span(origin.y + row, middle, middle + 1, true);
            }
        }
    }
}
