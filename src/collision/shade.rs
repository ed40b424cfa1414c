//! What stops light. The rules and the picture both go by this.

use super::bits::{Bits, FineBox};
use super::cliffs::middle_of;
use super::static_collision::layer_shift;
use super::tile_collision::{footprint, object_outlines, tile_outlines};
use super::{Cover, Fine, Floor, Ground, Patch, nearest_node, quarter_at};
use crate::geometry::{Cell, WorldPoint, in_plan, on_sheet_of, points_in};
use crate::map::{Layer, Map, Relief, Role, Tile, TileRef};
use lanternwake_light::{GREATEST_RISE, Obstacle, RAY_STEP, Ray, Site};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// In levels: what is lower than this lets light over it.
const LOWEST_TALL: f64 = 1.25;
/// Something that is set in a wall is lit through this much of the wall, in cells.
const RECESS: f64 = 0.75;

/// The quarters on which something stands.
#[derive(Debug)]
pub struct Shade {
    tall: Bits,
    low: Bits,
    relief: Arc<Relief>,
}

/// Only a tile with a `footprint` is taken to have a picture that shows how high it is.
fn obstacle_of(map: &Map, tile: &Tile) -> Obstacle {
    let (cell, anchor) = (map.projection.tile_size(), map.projection.tile_anchor());
    let drawn = tile.footprint.map(|[width, depth]| {
        let back = if tile.shapes.is_empty() { f64::from(width + depth - 1) } else { f64::from(width + depth) - 1.5 };
        (tile.size.height - anchor.y - tile.offset.y - back * cell.height / 2.0) / map.relief.level_height
    });
    let height = tile.properties.parse("height").ok().flatten().or(drawn);
    match tile.properties.truth("casts_shadow") {
        Some(false) => Obstacle::None,
        None if tile.image.is_none() || tile.is_deck() => Obstacle::None,
        None if height.is_some_and(|height| height < LOWEST_TALL) => Obstacle::Low,
        _ => Obstacle::Tall,
    }
}

impl Shade {
    /// `variants` gives what else a layer may come to hold in a cell. Only what always stands there casts a shadow.
    pub fn of(
        map: &Map,
        (ground, cover): (&Ground, &Cover),
        variants: impl Fn(usize, Cell) -> Vec<Option<TileRef>>,
    ) -> Self {
        let mut shade = Self { tall: Bits::default(), low: Bits::default(), relief: map.relief.clone() };
        let obstacles: Vec<Obstacle> = map.palette.tiles.iter().map(|tile| obstacle_of(map, tile)).collect();
        let obstacle = |tile: Option<TileRef>| tile.map_or(Obstacle::None, |tile| obstacles[tile.id().0 as usize]);
        for (index, layer) in map
            .layers
            .iter()
            .enumerate()
            .filter(|(_, it)| it.visible && matches!(it.role, Role::Background | Role::Foreground))
        {
            let mut outlines = FxHashMap::default();
            for (cell, tile) in layer.tiles().into_iter().flat_map(|tiles| tiles.iter()) {
                let stands = |tile: &TileRef| layer.role == Role::Foreground || map.palette[tile.id()].is_solid_prop();
                let lasts = || variants(index, cell).into_iter().all(|other| obstacle(other) == obstacle(tile));
                let Some(placed) = tile.filter(|it| stands(it) && obstacle(tile) != Obstacle::None && lasts()) else {
                    continue;
                };
                let centre = map.projection.cell_to_world(cell) + layer_shift(&map.projection, layer);
                let (is_own, boxes) = outlines.entry(placed).or_insert_with(|| boxes_under(map, layer, placed));
                if *is_own || !(ground.is_open_as_drawn(quarter_at(centre)) || cover.is_water(cell)) {
                    let shift = nearest_node(centre).to_vector();
                    boxes.iter().for_each(|part| shade.fill(part.translate(shift), obstacle(tile)));
                }
            }
            let scenery =
                layer.objects().iter().filter(|it| it.visible && it.class.is_empty() && layer.role == Role::Foreground);
            for object in scenery.filter(|object| object.properties.text("when").is_none()) {
                let Some(drawn) = &object.tile else { continue };
                for outline in object_outlines(map, layer, object, drawn) {
                    Patch::outline(&outline)
                        .boxes
                        .iter()
                        .for_each(|part| shade.fill(*part, obstacle(Some(drawn.tile))));
                }
            }
        }
        shade
    }

    fn fill(&mut self, area: FineBox, obstacle: Obstacle) {
        match obstacle {
            Obstacle::Tall => self.tall.fill(area, true),
            Obstacle::Low => self.low.fill(area, true),
            Obstacle::None => {}
        }
    }

    pub fn is_tall_at(&self, point: WorldPoint) -> bool {
        self.tall.get(quarter_at(point))
    }

    /// As a light that is on the sheet of `light` finds it.
    #[inline]
    fn site(&self, quarter: Fine, light: WorldPoint) -> Site {
        let obstacle = match () {
            () if self.tall.get(quarter) => Obstacle::Tall,
            () if self.low.get(quarter) => Obstacle::Low,
            () => Obstacle::None,
        };
        if self.relief.is_flat() {
            return Site { obstacle, ..Site::default() };
        }
        let middle = middle_of(quarter);
        let (ground, floor) = (self.relief.ground_height(middle), self.relief.height(on_sheet_of(light, middle)));
        Site { ground: ground as f32, floor: floor as f32, obstacle }
    }

    /// Replaces `sites` with those of an area, row by row.
    pub fn survey(&self, area: FineBox, light: WorldPoint, sites: &mut Vec<Site>) {
        sites.clear();
        sites.extend(points_in(area).map(|quarter| self.site(quarter, light)));
    }

    /// Whether a light in one place falls on another, if it is strong enough to get there.
    pub fn lets_through(&self, light: WorldPoint, place: WorldPoint) -> bool {
        let [from, to] = [light, place].map(|point| self.relief.height(point) as f32);
        if (to - from).abs() > GREATEST_RISE || (self.tall.0.is_empty() && self.relief.is_flat()) {
            return (to - from).abs() <= GREATEST_RISE;
        }
        let (start, way) = (in_plan(light), in_plan(place) - in_plan(light));
        let (length, mut ray) = (way.length(), Ray::new(from, self.site(quarter_at(start), light)));
        let open = length - if self.is_tall_at(in_plan(place)) { RECESS } else { 0.0 };
        for distance in (1..).map(|step| f64::from(step) * f64::from(RAY_STEP)).take_while(|it| *it < open) {
            ray.pass(distance as f32, self.site(quarter_at(start + way * (distance / length)), light));
        }
        open <= f64::from(RAY_STEP) || ray.reaches(length as f32, to)
    }
}

/// The quarters under a tile, around the middle of its cell, and whether it stands there whatever the collision says.
fn boxes_under(map: &Map, layer: &Layer, placed: TileRef) -> (bool, Vec<FineBox>) {
    let tile = &map.palette[placed.id()];
    let mut outlines = tile_outlines(&map.projection, layer, tile, placed.flips());
    let is_own = !outlines.is_empty() || tile.properties.truth("casts_shadow") == Some(true);
    outlines.extend(outlines.is_empty().then(|| footprint(tile.footprint.unwrap_or([1, 1]))));
    (is_own, outlines.iter().flat_map(|outline| Patch::outline(outline).boxes.to_vec()).collect())
}
