//! Turns the land and its routes into layers of tiles.

use super::catalogue::{Catalogue, TileChoice, WangTable};
use super::field::{CellField, Noise, around};
use super::hills::{HillTiles, Hills};
use super::land::Land;
use super::recipe::{Biome, Recipe, Scatter};
use super::routes::{Routes, SitePurpose};
use crate::files::FileError;
use crate::geometry::{Cell, CellBox, points_in};
use crate::map::write::DraftLayer;
use euclid::{size2, vec2};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

const FOREGROUND: &str = "object";
/// A tall prop hides this many cells straight up the screen from it.
const TALL_REACH: i32 = 2;
const HOME_SHARE: f64 = 0.25;

pub fn dress(
    recipe: &Recipe,
    catalogue: &Catalogue,
    land: &Land,
    routes: &Routes,
    hills: &Hills,
    random: &mut Pcg32,
) -> Result<Vec<DraftLayer>, FileError> {
    let blank = CellField::from_fn(land.width, land.height, |_| 0);
    let mut dresser =
        Dresser { land, routes, hills, zones: zones(land, routes), occupied: routes.kept_clear.clone(), random };
    let mut layers: Vec<(&str, CellField<u32>)> = Vec::new();
    for layer in &recipe.layers {
        let mut tiles = blank.clone();
        if let Some(terrain) = &layer.terrain {
            dresser.paint(&mut tiles, catalogue.terrain(&terrain.name)?, terrain.zone);
            for cell in
                points_in(tiles.area).filter(|cell| terrain.opaque && dresser.corners_in(terrain.zone, *cell) == 15)
            {
                layers.iter_mut().for_each(|(_, under)| under[cell] = 0);
            }
        }
        if layer.name == FOREGROUND {
            dresser.furnish_sites(&mut tiles, recipe, catalogue)?;
        }
        for scatter in &layer.scatter {
            dresser.scatter(&mut tiles, &catalogue.tiles(&scatter.tiles)?, scatter, layer.name == FOREGROUND);
        }
        layers.push((&layer.name, tiles));
    }
    let [faces, feet, rims] = hills.tiles(catalogue, dresser.random)?;
    let mut drafts = Vec::new();
    for level in (0..).take(faces.len()) {
        let own = |tiles: &CellField<u32>| {
            let placed = points_in(tiles.area).filter(|cell| tiles[*cell] != 0 && hills.level(*cell) == level);
            placed.map(|cell| (cell, tiles[cell])).collect()
        };
        let of_hills = |name, tiles: &HillTiles| (name, tiles[usize::from(level)].clone());
        let mut all: Vec<(&str, Vec<_>)> = layers.iter().map(|(name, tiles)| (*name, own(tiles))).collect();
        let standing = all.iter().position(|(name, _)| *name == FOREGROUND).unwrap_or(all.len());
        all.splice(standing..standing, [of_hills("feet", &feet), of_hills("rims", &rims)]);
        all.insert(0, of_hills("faces", &faces));
        all.retain(|(_, tiles)| !tiles.is_empty());
        drafts.extend(all.into_iter().map(|(name, tiles)| {
            DraftLayer::new(if name == FOREGROUND { FOREGROUND } else { "background" }, name, level, blank.area, &tiles)
        }));
    }
    let water: Vec<_> =
        points_in(blank.area).filter(|cell| land.is_wet(*cell)).map(|cell| (cell, catalogue.blocker())).collect();
    drafts.push(DraftLayer::new("collision", "water", 0, blank.area, &water));
    Ok(drafts)
}

/// For each corner, a bit for each zone that it lies in. Distances are in thirds of a cell.
fn zones(land: &Land, routes: &Routes) -> CellField<u16> {
    let from_routes = routes.kept_clear.distances_to(true);
    CellField::from_fn(land.width + 1, land.height + 1, |corner| {
        // The sea deepens towards the map's edge, where it meets the background's colour.
        let from_edge =
            [corner.x, corner.y, land.width - corner.x, land.height - corner.y].into_iter().fold(i32::MAX, i32::min);
        let deepening = (25.0 - 8.0 * from_edge as f32).max(0.0) * f32::from(land.offshore[corner] > 3);
        let (inland, offshore, dunes) =
            (f32::from(land.inland[corner]), f32::from(land.offshore[corner]).max(deepening), land.dunes.at(corner));
        let beach = inland < 2.0 + dunes * dunes * 18.0;
        let forest = land.forest.at(corner) - (6.0 - f32::from(from_routes[corner])).max(0.0) * 0.06;
        let woods = forest > 0.36 && inland > 8.0 && !routes.kept_clear[corner];
        let lawn = !beach && !woods && !routes.paths[corner];
        let membership = [
            (Biome::Everywhere, true),
            (Biome::Woods, woods && !beach),
            (Biome::Lawn, lawn),
            (Biome::Verge, lawn && forest > 0.24),
            (Biome::Paths, routes.paths[corner]),
            (Biome::Beach, beach),
            (Biome::Water, offshore > 0.0),
            (Biome::Shallows, (3.5..13.0).contains(&offshore)),
            (Biome::Sea, offshore > 6.0 + dunes * 4.0),
            (Biome::Deep, offshore > 15.0 + dunes * 9.0),
        ];
        membership.into_iter().map(|(zone, inside)| u16::from(inside) << zone as u16).sum()
    })
}

struct Dresser<'a> {
    land: &'a Land,
    routes: &'a Routes,
    hills: &'a Hills,
    zones: CellField<u16>,
    /// Where nothing more may stand.
    occupied: CellField<bool>,
    random: &'a mut Pcg32,
}

impl Dresser<'_> {
    fn corners_in(&self, zone: Biome, cell: Cell) -> usize {
        let corners = Land::corners(cell).into_iter().enumerate();
        corners.map(|(index, corner)| usize::from(self.zones[corner] >> zone as u16 & 1) << index).sum()
    }

    fn pick(&mut self, choices: &[TileChoice]) -> Option<TileChoice> {
        let mut left = self.random.random::<f32>() * choices.iter().map(|choice| choice.weight).sum::<f32>();
        let chosen = choices.iter().find(|choice| {
            left -= choice.weight;
            left < 0.0
        });
        chosen.or(choices.last()).copied()
    }

    fn pick_any(&mut self, kinds: &[&[TileChoice]]) -> Option<TileChoice> {
        let kind = kinds.choose(self.random)?;
        self.pick(kind)
    }

    fn paint(&mut self, tiles: &mut CellField<u32>, table: &WangTable, zone: Biome) {
        for cell in points_in(tiles.area) {
            let covered = self.corners_in(zone, cell);
            if covered != 0 {
                tiles[cell] = self.pick(&table[covered]).map_or(0, |choice| choice.gid);
            }
        }
    }

    fn scatter(&mut self, tiles: &mut CellField<u32>, kinds: &[&[TileChoice]], scatter: &Scatter, stands: bool) {
        let (spacing, patches) = (
            scatter.spacing.unwrap_or(1).max(1),
            Noise { seed: self.random.random(), size: if scatter.tall { 11.0 } else { 3.5 } },
        );
        for square in points_in(CellBox::from_size(tiles.area.size() / spacing)) {
            let cell =
                square * spacing + vec2(self.random.random_range(0..spacing), self.random.random_range(0..spacing));
            // The beach goes on under the water, where nothing of it is wanted.
            let is_drowned = scatter.zone == Biome::Beach && self.corners_in(Biome::Water, cell) != 0;
            if tiles[cell] != 0
                || self.corners_in(scatter.zone, cell) != 15
                || is_drowned
                || !self.random.random_bool(scatter.share.clamp(0.0, 1.0))
                || scatter.patches.is_some_and(|share| patches.at(cell) > 0.24 + share * 0.52)
                || !self.hills.is_level_around(cell, if stands { 1 } else { spacing - 1 })
                || (scatter.tall && self.hides_a_route(cell))
            {
                continue;
            }
            match self.pick_any(kinds) {
                Some(choice) if stands => _ = self.stand(tiles, choice, cell),
                choice => tiles[cell] = choice.map_or(0, |choice| choice.gid),
            }
        }
    }

    fn hides_a_route(&self, cell: Cell) -> bool {
        (1..=TALL_REACH).any(|step| self.routes.paths.get(cell - vec2(step, step)) == Some(true))
    }

    /// Stands a prop with its front on a cell, if its footprint is free, and keeps a cell around it free.
    fn stand(&mut self, tiles: &mut CellField<u32>, choice: TileChoice, cell: Cell) -> bool {
        let footprint = CellBox::from_size(size2(choice.footprint[0], choice.footprint[1]));
        let footprint = footprint.translate(cell + vec2(1, 1) - footprint.max);
        let fits = tiles.area.contains_box(&footprint)
            && points_in(footprint).all(|it| !self.occupied[it] && self.hills.level(it) == self.hills.level(cell));
        if fits {
            tiles[cell] = choice.gid;
            self.occupied.fill(footprint.inflate(1, 1), true);
        }
        fits
    }

    /// Puts something worth seeing behind each site.
    fn furnish_sites(
        &mut self,
        tiles: &mut CellField<u32>,
        recipe: &Recipe,
        catalogue: &Catalogue,
    ) -> Result<(), FileError> {
        let (sights, homes, hiding_places) = (
            catalogue.tiles(&recipe.sights)?,
            catalogue.tiles(&recipe.homes)?,
            catalogue.tiles(&recipe.hiding_places)?,
        );
        for site in &self.routes.sites {
            let kinds = match site.purpose {
                SitePurpose::Ember => &hiding_places,
                SitePurpose::Landing => &homes,
                SitePurpose::Lamp if self.random.random_bool(HOME_SHARE) => &homes,
                SitePurpose::Lamp | SitePurpose::Beacon => &sights,
            };
            let Some(choice) = self.pick_any(kinds) else { continue };
            let is_dry = |cell: &Cell| {
                self.land
                    .inland
                    .get(*cell - vec2(1, 1))
                    .is_some_and(|thirds| i32::from(thirds) > 3 * (choice.footprint[0] + 2))
            };
            let behind = [(-2, -2), (0, -2), (-2, 0), (1, -2), (-2, 1), (-3, -3), (0, -3), (-3, 0)];
            let spots: Vec<Cell> = behind.into_iter().map(|(x, y)| site.cell + vec2(x, y)).filter(is_dry).collect();
            spots.into_iter().find(|cell| self.stand(tiles, choice, *cell));
            // No tree may grow where it would hide the site.
            self.occupied.fill(around(site.cell + vec2(2, 2), 1), true);
        }
        Ok(())
    }
}
