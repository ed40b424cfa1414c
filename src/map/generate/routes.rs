//! Places of interest, and the ways between them. Nothing solid is put on a way, so every place can be reached.

use super::field::{CellField, Noise, around};
use super::land::Land;
use crate::geometry::{Cell, CellBox, points_in};
use euclid::vec2;
use pathfinding::undirected::kruskal::kruskal_indices;
use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

/// Cells between neighbouring sites, where the island has room.
const SITE_SPACING: i32 = 9;
const FEWEST_SITES: usize = 4;
/// Of the lamps that are neighbours but not yet joined, this share gets a path, which makes loops.
const LOOP_SHARE: f64 = 0.2;
const STEPS: [(i32, i32); 8] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SitePurpose {
    Landing,
    Lamp,
    Ember,
    Beacon,
}

pub struct RouteSite {
    pub cell: Cell,
    pub purpose: SitePurpose,
}

pub struct Routes {
    pub sites: Vec<RouteSite>,
    /// Corners that a path covers.
    pub paths: CellField<bool>,
    /// Cells that must stay free: the paths, the unmarked trails to embers, and a clearing at each site.
    pub kept_clear: CellField<bool>,
}

/// The cheapest way from a cell to its nearest site.
#[derive(Clone, Copy)]
struct Homeward {
    cost: u32,
    site: u32,
    step: u8,
}

impl Routes {
    pub fn lay(land: &Land, random: &mut Pcg32) -> Self {
        let mut cells = Vec::new();
        for spacing in (1..=SITE_SPACING).rev() {
            cells = scatter_sites(land, spacing, random);
            if cells.len() >= FEWEST_SITES {
                break;
            }
        }
        // The landing is the site nearest to the viewer, with the island rising behind it.
        cells.sort_by_key(|cell| (Reverse(cell.x + cell.y), cell.x));
        let homeward = claim_ground(land, &cells, Noise { seed: random.random(), size: 3.5 });
        let borders = cheapest_borders(&homeward);
        let edges: Vec<_> = borders.iter().map(|(&(a, b), &(cost, _))| (a, b, cost)).collect();
        let tree: Vec<_> = kruskal_indices(cells.len(), &edges).collect();
        let purposes = assign_purposes(cells.len(), &tree, random);

        let mut routes =
            Self { sites: Vec::new(), paths: land.mainland.filled(false), kept_clear: land.mainland.filled(false) };
        let has_path = |a: usize, b: usize| purposes[a] != SitePurpose::Ember && purposes[b] != SitePurpose::Ember;
        let loops = edges.iter().filter(|(a, b, _)| has_path(*a, *b) && random.random_bool(LOOP_SHARE));
        for &(a, b, _) in tree.iter().chain(loops) {
            for start in borders[&(a.min(b), a.max(b))].1 {
                routes.follow(&homeward, start, has_path(a, b));
            }
        }
        for (cell, purpose) in cells.into_iter().zip(purposes) {
            routes.kept_clear.fill(around(cell, 1), true);
            routes.sites.push(RouteSite { cell, purpose });
        }
        routes
    }

    fn follow(&mut self, homeward: &CellField<Homeward>, mut cell: Cell, is_path: bool) {
        loop {
            self.kept_clear.fill(around(cell, 1), true);
            if is_path {
                self.paths.fill(CellBox::new(cell, cell + vec2(2, 2)), true);
            }
            if homeward[cell].cost == 0 {
                return;
            }
            let (x, y) = STEPS[usize::from(homeward[cell].step)];
            cell -= vec2(x, y);
        }
    }
}

fn scatter_sites(land: &Land, spacing: i32, random: &mut Pcg32) -> Vec<Cell> {
    let mut candidates: Vec<Cell> = points_in(land.mainland.area).filter(|cell| land.mainland[*cell]).collect();
    candidates.shuffle(random);
    let mut taken = land.mainland.filled(false);
    candidates.retain(|cell| {
        let is_free = !taken[*cell];
        if is_free {
            taken.fill(around(*cell, spacing), true);
        }
        is_free
    });
    candidates
}

/// Spreads from all sites at once over uneven ground, so that the ways back wind.
fn claim_ground(land: &Land, sites: &[Cell], roughness: Noise) -> CellField<Homeward> {
    let mut homeward = land.mainland.filled(Homeward { cost: u32::MAX, site: u32::MAX, step: 0 });
    let toil = CellField::from_fn(land.width + 1, land.height + 1, |cell| 2 + (roughness.at(cell) * 14.0) as u8);
    let mut frontier = BinaryHeap::new();
    for (site, &cell) in (0..).zip(sites) {
        homeward[cell] = Homeward { cost: 0, site, step: 0 };
        frontier.push(Reverse((0, cell.x, cell.y)));
    }
    while let Some(Reverse((cost, x, y))) = frontier.pop() {
        let here = homeward[Cell::new(x, y)];
        for (step, (dx, dy)) in (0..).zip(STEPS).filter(|_| cost == here.cost) {
            let next = Cell::new(x + dx, y + dy);
            let cost = cost + u32::from(toil[next]) * if dx == 0 || dy == 0 { 5 } else { 7 };
            if land.mainland[next] && cost < homeward[next].cost {
                homeward[next] = Homeward { cost, site: here.site, step };
                frontier.push(Reverse((cost, next.x, next.y)));
            }
        }
    }
    homeward
}

/// For each pair of neighbouring sites, the cost of the cheapest way and the two cells where it crosses their border.
fn cheapest_borders(homeward: &CellField<Homeward>) -> BTreeMap<(usize, usize), (u32, [Cell; 2])> {
    let mut borders = BTreeMap::new();
    for cell in points_in(homeward.area).filter(|cell| homeward[*cell].site != u32::MAX) {
        for next in [cell + vec2(1, 0), cell + vec2(0, 1)] {
            let (a, b) = (homeward[cell], homeward[next]);
            if b.site != u32::MAX && b.site != a.site {
                let crossing = (a.cost + b.cost, [cell, next]);
                let best =
                    borders.entry((a.site.min(b.site) as usize, a.site.max(b.site) as usize)).or_insert(crossing);
                if crossing.0 < best.0 {
                    *best = crossing;
                }
            }
        }
    }
    borders
}

/// The beacon stands farthest from the landing, embers lie at the ends of branches, and lamps light the rest.
fn assign_purposes(count: usize, tree: &[(usize, usize, u32)], random: &mut Pcg32) -> Vec<SitePurpose> {
    let mut neighbours = vec![Vec::new(); count];
    for &(a, b, cost) in tree {
        neighbours[a].push((b, u64::from(cost)));
        neighbours[b].push((a, u64::from(cost)));
    }
    let ways = pathfinding::directed::dijkstra::dijkstra_all(&0, |site: &usize| neighbours[*site].iter().copied());
    let mut others: Vec<usize> = (1..count).collect();
    others.sort_by_key(|site| ways[site].1);
    let mut purposes = vec![SitePurpose::Lamp; count];
    purposes[0] = SitePurpose::Landing;
    let (beacon, nearest) = (others[others.len() - 1], others[0]);
    for &site in &others[1..] {
        if neighbours[site].len() == 1 || random.random_bool(0.08) {
            purposes[site] = SitePurpose::Ember;
        }
    }
    (purposes[nearest], purposes[beacon]) = (SitePurpose::Lamp, SitePurpose::Beacon);
    if !purposes.contains(&SitePurpose::Ember) {
        purposes[others[1]] = SitePurpose::Ember;
    }
    purposes
}
