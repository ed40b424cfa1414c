//! Finds what each sample of a patch shows, from the map alone.

use super::grid::{PatchGrid, place};
use super::stance::{Stance, is_house};
use crate::collision::Shade;
use crate::geometry::{Cell, PlaneBox, PlanePoint, WorldPoint};
use crate::map::{Column, Map, STEP};
use crate::scene::depth_sort::{self, DepthBody, StandingTile};
use crate::scene::skyline::{Ceiling, Skyline};
use crate::scene::sprite::Sprite;
use crate::scene::tiles::{GroundParts, TileLayers, TileQuery};
use euclid::vec2;
use lanternwake_light::{Foot, LATTICE, LATTICE_STEP, SIDE, Surface};

/// How many samples above a patch a thing may stand and still be mirrored in it.
pub const MIRROR_REACH: f64 = 56.0;

/// A roof slopes away from the lights below it, so a house counts as this many times as high as it is drawn.
pub const ROOF_RISE: f64 = 1.7;

/// The ground beyond a ledge is shaded for this many levels up the screen, or a drop that faces away would not show.
const LEDGE_SHADE: f64 = 0.62;
/// In pixels: how far beyond a patch most things that stand in it reach.
const CEILING_MARGIN: f64 = 256.0;

/// The ground under each point of a patch's lattice of fog.
pub type LatticePlaces = [[WorldPoint; LATTICE]; LATTICE];

#[derive(Clone, Copy)]
pub struct Scenery<'a> {
    pub layers: &'a TileLayers,
    pub map: &'a Map,
    pub shade: Option<&'a Shade>,
}

/// It is kept only to be reused.
#[derive(Default)]
pub struct Surveyor {
    stills: Vec<StandingTile>,
    skyline: Skyline,
    feet: Feet,
    /// The edges that face away: a column, a row, and how many levels lower the ground beyond is.
    ledges: Vec<(usize, f32, f32)>,
}

/// One for each column of a patch.
struct Feet([Foot; SIDE]);

impl Default for Feet {
    fn default() -> Self {
        Self([Foot::default(); SIDE])
    }
}

impl Surveyor {
    pub fn survey(&mut self, scenery: Scenery, grid: PatchGrid, surface: &mut Surface, lattice: &mut LatticePlaces) {
        let Scenery { layers, map, .. } = scenery;
        let depth = LEDGE_SHADE * map.relief.level_height / grid.spacing;
        self.skyline.ceiling = Ceiling::over(map, grid.area.inflate(CEILING_MARGIN, CEILING_MARGIN));
        self.lay_ground(map, grid, surface);
        for (y, row) in lattice.iter_mut().enumerate() {
            for (x, point) in row.iter_mut().enumerate() {
                let [column, row] = [x, y].map(|index| (index * LATTICE_STEP) as f64 - 0.5);
                *point = map.relief.place_seen_near(grid.point(column, row), self.skyline.ceiling.height);
            }
        }
        let parts = GroundParts { shadows: !layers.painted.shadows, swaying: false };
        layers.visit_ground(map, parts, &mut TileQuery::new(grid.area, 0), |still, is_shadow| {
            match grid.picture(&layers.art, &still.sprite).filter(|_| still.sprite.tint.a > 127) {
                Some(picture) if is_shadow => surface.marks.lay_sun_shadow(&picture),
                Some(picture) if layers.art[still.tile].is_solid_prop => {
                    let ground = layers.art[still.tile].ground.translate(still.position.to_vector());
                    let body = DepthBody::new(
                        &map.projection,
                        ground,
                        still.sprite.bounds,
                        map.layers[still.id.layer].level.into(),
                    );
                    Stance::of(scenery, &still.sprite, &body).fill(scenery, grid, &picture, &mut self.feet.0);
                    surface.stand(&picture, &self.feet.0, (grid.spacing / map.relief.level_height) as f32);
                }
                Some(picture) => surface.marks.lay(&picture, layers.art[still.tile].is_water),
                None => {}
            }
        });
        self.ledges.iter().for_each(|(x, row, drop)| surface.marks.shade_beyond_ledge(*x, *row, depth as f32, *drop));
        let above = vec2(0.0, MIRROR_REACH * grid.spacing * f64::from(surface.marks.has_water));
        depth_sort::collect(
            layers,
            map,
            &mut TileQuery::new(PlaneBox::new(grid.area.min - above, grid.area.max), 0),
            &mut self.stills,
        );
        self.stand_all(scenery, grid, surface);
        surface.finish();
    }

    /// Hills are followed up each column from the front: where the ground jumps, the samples between show a cliff.
    fn lay_ground(&mut self, map: &Map, grid: PatchGrid, surface: &mut Surface) {
        let (projection, relief) = (&map.projection, &*map.relief);
        let on_floor = |point: PlanePoint| projection.plane_to_world(point - relief.lift(0.0));
        let first = on_floor(grid.point(0.0, 0.0));
        let [across, down] = [grid.point(1.0, 0.0), grid.point(0.0, 1.0)].map(|next| on_floor(next) - first);
        surface.level(place(first), across.to_f32().cast_unit(), down.to_f32().cast_unit());
        let rows_in_a_level = relief.level_height / grid.spacing;
        let nearest = SIDE as i32 + ((self.skyline.ceiling.height + LEDGE_SHADE) * rows_in_a_level).ceil() as i32;
        let cliff = place((down.normalize() * 0.8).to_point()).to_vector();
        self.ledges.clear();
        for x in (0..SIDE).filter(|_| !relief.is_flat()) {
            let (mut unfilled, mut before) = (SIDE as i32, Foot::default());
            // The highest row that ground has reached, and that ground's height.
            let (mut crest, mut known) = ((f32::MAX, 0.0), None::<(Cell, Column)>);
            for plan_row in (-1..nearest).rev() {
                let point = first + across * x as f64 + down * f64::from(plan_row);
                let cell = projection.world_to_cell(point);
                known = known.filter(|(last, _)| *last == cell).or_else(|| Some((cell, relief.column(cell))));
                let height = known.map_or(0.0, |(_, column)| relief.ground_in(column, point));
                let row = f64::from(plan_row) - height * rows_in_a_level;
                let here = Foot { place: place(point), height: height as f32, row: row as f32, ..Foot::default() };
                let is_cliff = f64::from(here.height - before.height) > STEP && plan_row < nearest - 1;
                for y in (row.round() as i32).max(0)..unfilled {
                    let rise = (before.row - y as f32) / rows_in_a_level as f32;
                    let face = Foot { normal: cliff, slack: 0.2, ..before };
                    if is_cliff {
                        surface.set(x, y as usize, &face, rise)
                    } else {
                        surface.set(x, y as usize, &here, 0.0)
                    }
                }
                if here.row < crest.0 {
                    let drop = crest.1 - here.height;
                    self.ledges.extend((f64::from(drop) > STEP).then_some((x, crest.0, drop)));
                    crest = (here.row, here.height);
                }
                (unfilled, before) = (unfilled.min(row.round() as i32), here);
                if unfilled <= 0 {
                    break;
                }
            }
        }
    }

    fn stand_all(&mut self, scenery: Scenery, grid: PatchGrid, surface: &mut Surface) {
        let (Scenery { layers, map, .. }, Feet(feet)) = (scenery, &mut self.feet);
        // A picture that moves would leave its first frame behind in the light.
        let keeps_still = |still: &&StandingTile| !still.is_animated || still.body.is_block;
        for still in self.stills.iter().filter(keeps_still) {
            let Some(whole) = grid.picture(&layers.art, &still.sprite) else { continue };
            Stance::of(scenery, &still.sprite, &still.body).fill(scenery, grid, &whole, feet);
            if surface.marks.has_water && !still.body.is_flat && is_beside_level_water(map, still) {
                surface.marks.mirror(&whole, &|x| feet[x].row);
            }
            let steepness =
                if is_house(still.body.ground, &map.projection) { ROOF_RISE } else { f64::from(!still.body.is_flat) };
            let levels_in_a_row = steepness * grid.spacing / map.relief.level_height;
            let parts = self.skyline.cut(map, &still.body, still.sprite).filter(|it| it.bounds.intersects(&grid.area));
            for picture in parts.filter_map(|part: Sprite| grid.picture(&layers.art, &part)) {
                surface.stand(&picture, feet, levels_in_a_row as f32);
            }
        }
    }
}

/// What stands above a drop would be mirrored in the wrong place.
fn is_beside_level_water(map: &Map, still: &StandingTile) -> bool {
    let in_front = still.body.ground.max + map.projection.screen_to_ground([0.0, 1.0]);
    still.body.height - map.relief.ground_height(in_front) <= STEP
}
