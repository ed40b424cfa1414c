//! The part of a seamless world whose pictures are needed.

use crate::geometry::{PlaneBox, PlaneSize, WorldBox, WorldPoint, corners};
use crate::map::{District, Map};

/// In tiles, to each side and up and down: what the minimap shows, and a usual window when it is zoomed out.
const LEAST: [f64; 2] = [10.0, 12.0];
/// In tiles: how far a look may be drawn to the side of its place, and above it.
const LOOK: [f64; 2] = [2.0, 6.0];

#[derive(Clone, Copy)]
pub struct Sight {
    area: PlaneBox,
    tile: PlaneSize,
}

impl Sight {
    pub fn from(map: &Map, place: WorldPoint) -> Self {
        let tile = map.projection.tile_size();
        let area = PlaneBox::new(map.relief.to_plane(place), map.relief.to_plane(place));
        let in_plan = area.translate(-map.relief.lift(map.relief.height(place)));
        let [drawn, in_plan] = [area, in_plan].map(|it| it.inflate(LEAST[0] * tile.width, LEAST[1] * tile.height));
        Self { area: drawn.union(&in_plan), tile }
    }

    /// With what a camera shows.
    pub fn and(self, view: Option<PlaneBox>) -> Self {
        Self { area: self.area.union(&view.unwrap_or_default()), ..self }
    }

    pub fn area(self) -> PlaneBox {
        self.area
    }

    pub fn only(self, area: PlaneBox) -> Self {
        Self { area, ..self }
    }

    pub fn widened(self, tiles: f64) -> Self {
        Self { area: self.area.inflate(tiles * self.tile.width, tiles * self.tile.height), ..self }
    }

    pub fn contains(self, other: Self) -> bool {
        self.area.contains_box(&other.area)
    }

    pub fn districts(self, map: &Map) -> impl Iterator<Item = &District> + Clone {
        map.parts.iter().flat_map(|part| &part.districts).filter(move |district| district.reach.intersects(&self.area))
    }

    /// Whether a figure on this ground might be seen.
    pub fn takes_in(self, map: &Map, ground: WorldBox) -> bool {
        let places = corners(ground).into_iter().chain([ground.center()]);
        let lift = map.relief.lift(places.map(|it| map.relief.height(it)).fold(0.0, f64::max));
        let plan = map.projection.world_box_to_plane(ground).inflate(LOOK[0] * self.tile.width, self.tile.height);
        let top = plan.min + lift - euclid::vec2(0.0, LOOK[1] * self.tile.height);
        PlaneBox::new(top, plan.max).intersects(&self.area)
    }
}
