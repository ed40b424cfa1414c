//! The stretches of ground that a body can get about in.

use super::Ground;
use super::bits::{
    BLOCK_SIDE, BitBlock, Bits, Fine, FineBox, block_box, blocks_in, locate, nearest_node, node_to_world, quarter_at,
    set_bits,
};
use crate::geometry::{WorldBox, WorldPoint};
use euclid::vec2;
use rustc_hash::FxHashMap;

/// Regions are numbered from 0, and the same ground always gets the same numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Region(pub u32);

/// The regions as they were when this was made. It labels runs of nodes, so open ground costs next to nothing.
#[derive(Debug, Default)]
pub struct Regions {
    blocks: FxHashMap<Fine, Box<Runs>>,
    /// For each run, its region.
    labels: Vec<u32>,
    count: u32,
}

#[derive(Debug)]
struct Runs {
    nodes: BitBlock,
    /// For each row, the number of its first run.
    first: [u32; BLOCK_SIDE as usize],
}

impl Runs {
    /// The number of the run that holds a node.
    #[inline]
    fn at(&self, column: u32, row: usize) -> Option<u32> {
        let nodes = self.nodes[row];
        (nodes >> column & 1 == 1).then(|| self.first[row] + (starts(nodes) << (63 - column)).count_ones() - 1)
    }
}

#[inline]
fn starts(nodes: u64) -> u64 {
    nodes & !(nodes << 1)
}

impl Ground {
    pub fn regions(&self) -> Regions {
        self.regions_without([])
    }

    /// As they would be if no body could stand at these nodes.
    pub fn regions_without(&self, left_out: impl IntoIterator<Item = Fine>) -> Regions {
        let mut holes = Bits::default();
        left_out.into_iter().for_each(|node| holes.set(node, true));
        const LAST: usize = BLOCK_SIDE as usize - 1;
        let mut corners: Vec<Fine> = self.block_corners().collect();
        corners.sort_by_key(|corner| (corner.y, corner.x));
        let mut blocks: FxHashMap<Fine, Box<Runs>> = FxHashMap::default();
        let mut parents: Vec<u32> = Vec::new();
        for corner in corners {
            let mut nodes = self.fitting_nodes(corner);
            nodes.iter_mut().zip(holes.block(corner).into_iter().flatten()).for_each(|(row, holes)| *row &= !holes);
            let first = nodes.map(|row| {
                let first = parents.len() as u32;
                parents.extend(first..first + starts(row).count_ones());
                first
            });
            let runs = Runs { nodes, first };
            let [left, above] = [vec2(BLOCK_SIDE, 0), vec2(0, BLOCK_SIDE)].map(|back| blocks.get(&(corner - back)));
            for (row, &own) in nodes.iter().enumerate() {
                join(&mut parents, runs.at(0, row), left.and_then(|left| left.at(LAST as u32, row)));
                let upper = if row == 0 { above.map(|above| (&**above, LAST)) } else { Some((&runs, row - 1)) };
                let Some((upper, upper_row)) = upper else { continue };
                for column in set_bits(starts(own & upper.nodes[upper_row])) {
                    join(&mut parents, runs.at(column, row), upper.at(column, upper_row));
                }
            }
            blocks.insert(corner, Box::new(runs));
        }
        // A run's parent always comes before it, so one pass turns parents into labels.
        let mut count = 0;
        for run in 0..parents.len() {
            let parent = parents[run] as usize;
            parents[run] = if parent == run { count } else { parents[parent] };
            count += u32::from(parent == run);
        }
        Regions { blocks, labels: parents, count }
    }
}

#[inline]
fn join(parents: &mut [u32], one: Option<u32>, other: Option<u32>) {
    let (Some(one), Some(other)) = (one, other) else { return };
    let [one, other] = [one, other].map(|mut run| {
        while parents[run as usize] != run {
            parents[run as usize] = parents[parents[run as usize] as usize];
            run = parents[run as usize];
        }
        run
    });
    parents[one.max(other) as usize] = one.min(other);
}

impl Regions {
    pub fn count(&self) -> usize {
        self.count as usize
    }

    /// A node of each region, in their order.
    pub fn first_nodes(&self) -> Vec<Fine> {
        let mut firsts = vec![Fine::splat(i32::MAX); self.count()];
        for (corner, runs) in &self.blocks {
            for (row, nodes) in runs.nodes.iter().enumerate() {
                for (run, column) in (runs.first[row]..).zip(set_bits(starts(*nodes))) {
                    let (first, node) =
                        (&mut firsts[self.labels[run as usize] as usize], *corner + vec2(column as i32, row as i32));
                    *first = std::cmp::min_by_key(*first, node, |it| (it.y, it.x));
                }
            }
        }
        firsts
    }

    /// The nodes that are beside one of no region, and a few more.
    pub fn edges(&self) -> impl Iterator<Item = (Region, Fine)> {
        self.blocks.iter().flat_map(move |(corner, runs)| {
            (0..runs.nodes.len()).flat_map(move |row| {
                let beside = |row: Option<usize>| row.and_then(|row| runs.nodes.get(row)).map_or(0, |nodes| *nodes);
                let nodes = runs.nodes[row];
                let inner = nodes << 1 & nodes >> 1 & beside(row.checked_sub(1)) & beside(Some(row + 1));
                set_bits(nodes & !inner).filter_map(move |column| {
                    Some((
                        Region(self.labels[runs.at(column, row)? as usize]),
                        *corner + vec2(column as i32, row as i32),
                    ))
                })
            })
        })
    }

    /// The nodes in an area that belong to a region, row by row.
    pub fn places_in(&self, region: Region, area: WorldBox) -> impl Iterator<Item = WorldPoint> {
        let nodes = FineBox::new(-quarter_at(-area.min), quarter_at(area.max) + vec2(1, 1));
        let blocks = blocks_in(nodes).filter_map(|corner| Some((corner, self.blocks.get(&corner)?)));
        blocks.flat_map(move |(corner, runs)| {
            let part = nodes.intersection_unchecked(&block_box(corner)).translate(-corner.to_vector());
            let columns = (u64::MAX >> (BLOCK_SIDE - part.width())) << part.min.x;
            part.y_range().flat_map(move |row| {
                let fitting = runs.nodes[row as usize] & columns;
                let is_wanted = |first: &u32| {
                    runs.at(*first, row as usize).is_some_and(|run| self.labels[run as usize] == region.0)
                };
                // Adding its lowest bit clears a run.
                let run_from = |first: u32| fitting & !fitting.wrapping_add(1 << first);
                let wanted = set_bits(starts(fitting)).filter(is_wanted).fold(0, |all, first| all | run_from(first));
                set_bits(wanted).map(move |column| node_to_world(corner + vec2(column as i32, row)))
            })
        })
    }

    /// The region of a body that stands here. A place within an eighth of a cell of free ground counts as on it.
    #[inline]
    pub fn at(&self, position: WorldPoint) -> Option<Region> {
        let (corner, column, row) = locate(nearest_node(position));
        self.blocks.get(&corner)?.at(column, row).map(|run| Region(self.labels[run as usize]))
    }
}
