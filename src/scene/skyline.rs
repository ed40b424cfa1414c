//! What hills hide. The ground lies in the walking buffers, under all that stands, so whatever stands behind a hill is
//! cut off along the hill's top.

use crate::geometry::{PlaneBox, PlanePoint, WorldPoint, WorldVector, corners};
use crate::map::{Column, Map, STEP};
use crate::scene::depth_sort::DepthBody;
use crate::scene::sprite::Sprite;
use euclid::point2;

/// The width of the upright strips that a sprite is cut in, in pixels: one step of an isometric edge.
const STRIP: f64 = 2.0;

/// The top of the ground that lies in front of one thing. It is kept only to be reused.
#[derive(Default)]
pub struct Skyline {
    bounds: PlaneBox,
    /// For each strip, how far down it shows. Empty if all of it does.
    limits: Vec<f64>,
    pub ceiling: Ceiling,
}

/// The height of the highest ground that can hide anything in an area. It keeps a trace short where the world's highest
/// hill is far away.
#[derive(Clone, Copy, Default)]
pub struct Ceiling {
    area: PlaneBox,
    pub height: f64,
}

impl Ceiling {
    pub fn over(map: &Map, area: PlaneBox) -> Self {
        let (projection, relief, mut height) = (&map.projection, &*map.relief, 0.0_f64);
        if relief.is_flat() {
            return Self::default();
        }
        // The square of ground in a hexagon or a staggered cell may stick out of the cell's box.
        let slack = projection.tile_size().height / relief.level_height;
        let below = PlaneBox::new(area.min - relief.lift(0.0), area.max - relief.lift(relief.highest));
        projection.visit_cells(below, map.cells, |cell| {
            let Column { ground, slope, .. } = relief.column(cell);
            let top = f64::from(ground + (slope[0].abs() + slope[1].abs()) / 2.0) + slack;
            if top > height && projection.cell_to_plane(cell).min.y + relief.lift(top).y < area.max.y {
                height = top;
            }
        });
        Self { area, height: height.min(relief.highest) }
    }
}

impl Skyline {
    pub fn trace(&mut self, map: &Map, body: &DepthBody, bounds: PlaneBox) -> &Self {
        let (projection, relief) = (&map.projection, &*map.relief);
        self.bounds = bounds;
        self.limits.clear();
        if relief.highest <= body.height + STEP || bounds.is_empty() {
            return self;
        }
        let highest = if self.ceiling.area.contains_box(&bounds) { self.ceiling.height } else { relief.highest };
        let below = PlaneBox::new(bounds.min - relief.lift(body.height), bounds.max - relief.lift(highest));
        projection.visit_cells(below, map.cells, |cell| {
            let column = relief.column(cell);
            if f64::from(column.ground) <= body.height + STEP / 2.0 {
                return;
            }
            let centre = projection.cell_to_world(cell);
            let square = crate::world::square_around(centre, 0.5);
            if body.is_behind_ground(square, projection) {
                let slope = WorldVector::from(column.slope.map(f64::from));
                let height = |corner: WorldPoint| f64::from(column.ground) + slope.dot(corner - centre);
                let top = corners(square).map(|it| projection.world_to_plane(it) + relief.lift(height(it)));
                (0..4).for_each(|side| self.cut_along(top[side], top[(side + 1) % 4]));
            }
        });
        self
    }

    fn cut_along(&mut self, one: PlanePoint, other: PlanePoint) {
        let (left, right) = if one.x < other.x { (one, other) } else { (other, one) };
        if left.y.min(right.y) >= self.bounds.max.y || left.x == right.x {
            return;
        }
        let (first, count) = (self.first_strip(), (self.bounds.width() / STRIP) as usize + 2);
        let strip_at = |x: f64| ((x / STRIP - first).round().max(0.0) as usize).min(count);
        for strip in strip_at(left.x)..strip_at(right.x) {
            let x = (first + strip as f64 + 0.5) * STRIP;
            let y = (left.y + (right.y - left.y) * (x - left.x) / (right.x - left.x)).floor().max(self.bounds.min.y);
            self.limits.resize(count, self.bounds.max.y);
            self.limits[strip] = self.limits[strip].min(y);
        }
    }

    fn first_strip(&self) -> f64 {
        (self.bounds.min.x / STRIP).floor()
    }

    /// Each run of strips that are cut alike, from the top of the picture to the cut.
    fn runs(&self) -> impl Iterator<Item = PlaneBox> {
        let mut end = self.first_strip() * STRIP;
        self.limits.chunk_by(|a, b| a == b).map(move |run| {
            let start = end;
            end += run.len() as f64 * STRIP;
            PlaneBox::new(point2(start, self.bounds.min.y), point2(end, run[0]))
        })
    }

    pub fn shown(&self) -> impl Iterator<Item = PlaneBox> {
        let whole = self.limits.is_empty().then_some(self.bounds);
        self.runs().filter_map(|run| run.intersection(&self.bounds)).chain(whole)
    }

    pub fn hidden(&self) -> impl Iterator<Item = PlaneBox> {
        let below = |run: PlaneBox| PlaneBox::new(point2(run.min.x, run.max.y), point2(run.max.x, self.bounds.max.y));
        self.runs().filter_map(move |run| below(run).intersection(&self.bounds))
    }

    /// The parts of a sprite that show.
    pub fn cut(&mut self, map: &Map, body: &DepthBody, sprite: Sprite) -> impl Iterator<Item = Sprite> {
        self.trace(map, body, sprite.bounds).shown().map(move |bounds| Sprite { bounds, ..sprite })
    }
}
