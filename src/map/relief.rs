//! How high the ground is. Heights are in levels, and a map with none has an empty relief.

use super::Grid;
use crate::geometry::{
    Cell, PlanePoint, PlaneVector, Projection, TO_UNDERPASS, WorldPoint, WorldVector, in_plan, is_in_underpass,
};
use euclid::vec2;

/// The most that a walker steps up or down without a hop. Stairs rise a quarter of a level in each quarter of a cell.
pub const STEP: f64 = 0.3;
/// A bridge must be this far above the ground to be passed under.
pub const HEADROOM: f64 = 1.5;
/// The parts of a level in which a line of sight is followed down to the ground.
const SIGHT_STEPS: f64 = 16.0;
const ROUGH_STEPS: f64 = 2.0;

/// What there is to stand on in a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Column {
    /// At the cell's centre.
    pub ground: f32,
    /// How much the ground rises for each cell along x and y.
    pub slope: [f32; 2],
    pub deck: Option<f32>,
}

#[derive(Clone, Debug)]
pub struct Relief {
    pub(super) projection: Projection,
    /// In pixels.
    pub level_height: f64,
    /// How many pixels above its cell the ground of level 0 is drawn, as it is where that is made of blocks.
    pub floor_lift: f64,
    pub highest: f64,
    pub(super) columns: Grid<Column>,
}

impl Column {
    pub fn has_underpass(self) -> bool {
        self.deck.is_some_and(|deck| f64::from(deck - self.ground) >= HEADROOM)
    }
}

impl Relief {
    pub fn flat(projection: Projection) -> Self {
        let level_height = projection.tile_size().height;
        Self { projection, level_height, floor_lift: 0.0, highest: 0.0, columns: Grid::default() }
    }

    #[inline]
    pub fn is_flat(&self) -> bool {
        self.highest == 0.0
    }

    #[inline]
    pub fn column(&self, cell: Cell) -> Column {
        self.columns.get(cell)
    }

    pub fn columns(&self) -> &Grid<Column> {
        &self.columns
    }

    pub(super) fn set(&mut self, cell: Cell, column: Column) {
        let top = column.ground + (column.slope[0].abs() + column.slope[1].abs()) / 2.0;
        self.highest = self.highest.max(top.max(column.deck.unwrap_or_default()).into());
        self.columns.set(cell, column);
    }

    #[inline]
    pub fn column_at(&self, point: WorldPoint) -> Column {
        if self.is_flat() { Column::default() } else { self.column(self.projection.world_to_cell(point)) }
    }

    /// Of the ground itself, whatever bridges it.
    #[inline]
    pub fn ground_height(&self, point: WorldPoint) -> f64 {
        self.ground_in(self.column_at(point), point)
    }

    /// The same, given the point's column.
    #[inline]
    pub fn ground_in(&self, Column { ground, slope, .. }: Column, point: WorldPoint) -> f64 {
        if slope == [0.0; 2] {
            return ground.into();
        }
        let centre = self.projection.cell_to_world(self.projection.world_to_cell(point));
        f64::from(ground) + (in_plan(point) - centre).dot(WorldVector::from(slope.map(f64::from)))
    }

    /// Of what someone at this place stands on.
    #[inline]
    pub fn height(&self, place: WorldPoint) -> f64 {
        self.height_in(self.column_at(place), place)
    }

    /// The same, given the place's column.
    #[inline]
    pub fn height_in(&self, column: Column, place: WorldPoint) -> f64 {
        column.deck.filter(|_| !is_in_underpass(place)).map_or_else(|| self.ground_in(column, place), f64::from)
    }

    /// The place that something at this height comes down on.
    pub fn place_below(&self, point: WorldPoint, height: f64) -> WorldPoint {
        let column = self.column_at(point);
        let is_under = column.has_underpass() && column.deck.is_some_and(|deck| height + STEP < deck.into());
        in_plan(point) + if is_under { TO_UNDERPASS } else { WorldVector::zero() }
    }

    /// From where a point lies on the plane to where it is drawn at this height.
    #[inline]
    pub fn lift(&self, height: f64) -> PlaneVector {
        vec2(0.0, -self.floor_lift - height * self.level_height)
    }

    /// Where a place is drawn.
    #[inline]
    pub fn to_plane(&self, place: WorldPoint) -> PlanePoint {
        self.projection.world_to_plane(place) + self.lift(self.height(place))
    }

    /// The place that is drawn at a point. A cliff's face gives the edge above it.
    pub fn place_seen_at(&self, point: PlanePoint) -> WorldPoint {
        let (place, height) = self.sight(point, self.highest, SIGHT_STEPS);
        self.place_below(place, height)
    }

    /// The same to within half a cell, and much sooner, where nothing is higher than `highest`.
    pub fn place_seen_near(&self, point: PlanePoint, highest: f64) -> WorldPoint {
        self.sight(point, highest, ROUGH_STEPS).0
    }

    /// The foot of the cliff whose face is drawn at a point, if one is.
    pub fn foot_seen_at(&self, point: PlanePoint) -> Option<WorldPoint> {
        let (place, height) = self.sight(point, self.highest, SIGHT_STEPS);
        let before = self.projection.plane_to_world(point - self.lift(height + 1.0 / SIGHT_STEPS));
        (self.ground_height(place) > height + STEP).then_some(before)
    }

    /// Where the line of sight through a point meets the land, and at what height.
    fn sight(&self, point: PlanePoint, highest: f64, steps: f64) -> (WorldPoint, f64) {
        let at_height = |height: f64| (self.projection.plane_to_world(point - self.lift(height)), height);
        let heights = (0..=(highest * steps).ceil() as u32).rev().map(|step| f64::from(step) / steps);
        let hit = heights.map(at_height).find(|&(place, height)| {
            let on_deck = |deck: f32| (0.0..STEP).contains(&(f64::from(deck) - height));
            let column = self.column_at(place);
            self.ground_in(column, place) >= height || column.deck.is_some_and(on_deck)
        });
        hit.unwrap_or_else(|| at_height(0.0))
    }
}
