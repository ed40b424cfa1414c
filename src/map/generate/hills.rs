//! Terraces and cliffs. Along a route the ground never rises more than a hop, so every site can be climbed to.

use super::catalogue::Catalogue;
use super::field::{CellField, Noise, around};
use super::land::Land;
use super::routes::Routes;
use crate::files::FileError;
use crate::geometry::{Cell, CellBox, CellSpace, points_in};
use euclid::{Vector2D, vec2};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use rustc_hash::FxHashMap;

/// Height goes by squares of this many cells, which keeps a cliff's line bold.
const BLOCK: i32 = 3;
/// The cells that the main hill takes for each level.
const CELLS_PER_LEVEL: f32 = 4.0;
/// Ground nearer to water than this many thirds of a cell is level with it.
const BEACH: u8 = 6;
/// The two ways up that face the viewer, by the names of their tiles.
const AXES: [(&str, Vector2D<i32, CellSpace>); 2] = [("x", vec2(1, 0)), ("y", vec2(0, 1))];

pub struct Hills {
    pub levels: CellField<u8>,
    /// The site on the highest ground.
    pub summit: Cell,
    /// The cells of stairs and ramps, each with its tile's name and its axis.
    pub slopes: FxHashMap<Cell, (String, usize)>,
}

/// For each level, the tiles of a layer.
pub type HillTiles = Vec<Vec<(Cell, u32)>>;

impl Hills {
    pub fn raise(land: &Land, routes: &Routes, most: u8, random: &mut Pcg32) -> Self {
        // The hill lies well inland, and behind the landing.
        let worth = |cell: &Cell| 2 * i32::from(land.inland[*cell]) - (cell.x + cell.y);
        let peak = routes.sites.iter().skip(1).map(|site| site.cell).max_by_key(worth).unwrap_or_default();
        let [rolling, ragged] = [15.0, 6.0].map(|size| Noise { seed: random.random(), size });
        let cells_of = |block: Cell| CellBox::new(block * BLOCK, (block + vec2(1, 1)) * BLOCK);
        let (across, down) = (land.width / BLOCK + 1, land.height / BLOCK + 1);
        let is_route = CellField::from_fn(across, down, |it| {
            points_in(cells_of(it)).any(|cell| routes.kept_clear.get(cell) == Some(true))
        });
        let mut blocks = CellField::from_fn(across, down, |block| {
            let middle = cells_of(block).center();
            let distance = (middle - peak).to_f32().length() * (0.7 + 0.6 * ragged.at(middle));
            let level =
                (f32::from(most) + 0.9 - distance / CELLS_PER_LEVEL).max((rolling.at(middle) - 0.5) * 7.0) as u8;
            let is_dry = points_in(cells_of(block).inflate(1, 1)).all(|it| land.inland.get(it) >= Some(BEACH));
            // Away from the routes, two terraces make one cliff.
            let level = if is_route[block] || level < 2 { level } else { level | 1 };
            if is_dry { level.min(most) } else { 0 }
        });
        for _ in 0..most {
            for block in points_in(blocks.area).filter(|block| is_route[*block]) {
                let beside = points_in(around(block, 1)).filter(|other| is_route.get(*other) == Some(true));
                blocks[block] = beside.map(|other| blocks[other] + 1).fold(blocks[block], u8::min);
            }
        }
        let mut levels = CellField::from_fn(land.width, land.height, |cell| blocks[cell / BLOCK]);
        routes.sites.iter().for_each(|site| levels.fill(around(site.cell, 1), levels[site.cell]));
        let summit = routes.sites.iter().map(|site| site.cell).max_by_key(|cell| (levels[*cell], *cell == peak));
        let mut hills = Self { levels, summit: summit.unwrap_or(peak), slopes: FxHashMap::default() };
        hills.lay_slopes(land, routes);
        hills
    }

    pub fn level(&self, cell: Cell) -> u8 {
        self.levels.get(cell).unwrap_or(0)
    }

    /// Whether the ground is level for some cells around one, and nothing is built on it.
    pub fn is_level_around(&self, cell: Cell, reach: i32) -> bool {
        let level = self.level(cell);
        points_in(around(cell, reach)).all(|other| self.level(other) >= level) && !self.slopes.contains_key(&cell)
    }

    /// Stairs where a path climbs, and a ramp where a trail does.
    fn lay_slopes(&mut self, land: &Land, routes: &Routes) {
        let is_site: rustc_hash::FxHashSet<Cell> =
            routes.sites.iter().flat_map(|it| points_in(around(it.cell, 1))).collect();
        for (cell, (axis, (name, down))) in points_in(self.levels.area)
            .filter(|cell| routes.kept_clear[*cell])
            .flat_map(|cell| AXES.into_iter().enumerate().map(move |axis| (cell, axis)))
        {
            let is_free = |steps: i32| {
                let other = cell + down * steps;
                self.level(other) == self.level(cell)
                    && routes.kept_clear[other]
                    && !land.is_wet(other)
                    && !self.slopes.contains_key(&other)
            };
            let is_foot = self.level(cell - down) == self.level(cell) + 1 && routes.kept_clear[cell - down];
            if !is_foot
                || is_site.contains(&cell)
                || self.slopes.contains_key(&(cell - down))
                || !is_free(0)
                || !is_free(1)
            {
                continue;
            }
            let near_path = |reach: i32| points_in(around(cell, reach)).any(|corner| routes.paths[corner]);
            if Land::corners(cell).iter().filter(|corner| routes.paths[**corner]).count() >= 2 {
                self.slopes.insert(cell, (format!("stairs_{name}"), axis));
            } else if !near_path(2) && is_free(2) && !is_site.contains(&(cell + down)) {
                self.slopes.insert(cell, (format!("ramp_{name}_high"), axis));
                self.slopes.insert(cell + down, (format!("ramp_{name}_low"), axis));
            }
        }
    }

    /// The faces and slopes, which go under a level's ground; and the rims and the shade at the foot, which go over it.
    pub fn tiles(&self, catalogue: &Catalogue, random: &mut Pcg32) -> Result<[HillTiles; 3], FileError> {
        let top = usize::from(self.levels.values.iter().copied().max().unwrap_or(0));
        let [mut faces, mut rims, mut feet] = [(); 3].map(|()| vec![Vec::new(); top + 1]);
        let mut pick =
            |name: String| Ok::<_, FileError>(catalogue.tiles(&[name])?[0].choose(random).map_or(0, |it| it.gid));
        let sides = |x: bool, y: bool| [("x", x), ("y", y)].iter().filter(|it| it.1).map(|it| it.0).collect::<String>();
        for cell in points_in(self.levels.area) {
            let level = self.level(cell);
            let leads_up = |axis: usize| self.slopes.get(&(cell + AXES[axis].1)).is_some_and(|slope| slope.1 == axis);
            let front = [0, 1].map(|axis| self.level(cell + AXES[axis].1) + u8::from(leads_up(axis)));
            let behind = AXES.map(|(_, down)| self.level(cell - down));
            for storey in (front[0].min(front[1]) + 1)..=level {
                faces[usize::from(storey)]
                    .push((cell, pick(format!("face_{}", sides(front[0] < storey, front[1] < storey)))?));
            }
            let drops =
                (0..).zip(front.into_iter().chain(behind)).map(|(bit, other)| usize::from(other < level) << bit);
            if let mask @ 1.. = drops.sum() {
                rims[usize::from(level)].push((cell, catalogue.variant("rim", mask)?));
            }
            if let Some((name, _)) = self.slopes.get(&cell) {
                faces[usize::from(level) + 1].push((cell, pick(name.clone())?));
            } else if behind.iter().any(|other| *other > level) {
                feet[usize::from(level)]
                    .push((cell, pick(format!("foot_{}", sides(behind[0] > level, behind[1] > level)))?));
            }
        }
        Ok([faces, feet, rims])
    }
}
