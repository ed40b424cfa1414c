//! A* over the ground: first from square to square, then from node to node along the squares found.

use super::Ground;
use super::bits::{BLOCK_SIDE, BitBlock, Fine, FineBox, QUARTERS, locate, nearest_node, node_to_world, set_bits};
use crate::geometry::{WorldBox, WorldPoint, points_in};
use euclid::{Vector2D, vec2};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::Hash;

/// How many squares an ordinary search looks at: all of a map of 110 by 110 cells.
const SQUARE_LIMIT: usize = 12_000;
/// The cost of a step from node to node, along an axis and diagonally.
const STRAIGHT: u64 = 100;
const DIAGONAL: u64 = 142;
/// Entering a place to avoid costs more than any way round it.
const TOLL: u64 = 1 << 28;

/// Where a path should lead.
#[derive(Clone, Copy)]
pub struct PathGoal<'a> {
    pub(super) target: WorldPoint,
    pub(super) reach: f64,
    pub(super) avoided: &'a [WorldBox],
    pub(super) accepts: Option<&'a dyn Fn(WorldPoint) -> bool>,
    pub(super) limit: usize,
}

impl<'a> PathGoal<'a> {
    pub fn point(target: WorldPoint) -> Self {
        Self::near(target, 0.0)
    }

    /// Any place no farther than `reach` from the target.
    pub fn near(target: WorldPoint, reach: f64) -> Self {
        Self { target, reach, avoided: &[], accepts: None, limit: SQUARE_LIMIT }
    }

    /// The body's centre stays out of these areas unless there is no other way.
    pub fn avoiding(self, avoided: &'a [WorldBox]) -> Self {
        Self { avoided, ..self }
    }

    /// The place must also pass this test.
    pub fn accepting(self, accepts: &'a dyn Fn(WorldPoint) -> bool) -> Self {
        Self { accepts: Some(accepts), ..self }
    }

    /// Searches the whole map if it must, however long that takes.
    pub fn exhaustive(self) -> Self {
        Self { limit: usize::MAX, ..self }
    }

    pub(super) fn is_met_at(&self, place: WorldPoint) -> bool {
        (place - self.target).length() <= self.reach && self.allows(place)
    }

    pub(super) fn allows(&self, place: WorldPoint) -> bool {
        self.accepts.is_none_or(|accepts| accepts(place))
    }
}

/// Nodes of one square of four by four that join up inside it, as a bit each, row by row.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Piece {
    corner: Fine,
    nodes: u16,
}

const FIRST_COLUMN: u16 = 0x1111;
const LAST_COLUMN: u16 = 0x8888;

impl Piece {
    fn points(self) -> impl Iterator<Item = Fine> {
        set_bits(self.nodes.into()).map(move |bit| self.corner + vec2(bit as i32 % QUARTERS, bit as i32 / QUARTERS))
    }
}

type NodeStep = Vector2D<i32, super::bits::FineSpace>;
const SIDES: [NodeStep; 4] = [vec2(1, 0), vec2(0, 1), vec2(-1, 0), vec2(0, -1)];

struct PathSearch<'a> {
    ground: &'a Ground,
    goal: &'a PathGoal<'a>,
    /// The node that stands for the target when a body fits there.
    target_node: Option<Fine>,
    /// For each block seen: the nodes at which a body fits, and those to avoid.
    blocks: RefCell<FxHashMap<Fine, Box<[BitBlock; 2]>>>,
}

/// The nodes from `start` to the goal, and whether they get there. If not, they lead as near as was found.
pub(super) fn nodes_to(ground: &Ground, start: Fine, goal: &PathGoal) -> (Vec<Fine>, bool) {
    let target_node = (ground.fits(goal.target) && goal.allows(goal.target)).then(|| nearest_node(goal.target));
    let search = PathSearch { ground, goal, target_node, blocks: RefCell::default() };
    let (corner, bit) = square_of(start);
    let Some((first, _)) = search.pieces(corner, bit).next() else { return (Vec::new(), false) };
    let (pieces, _) = best_first(
        first,
        goal.limit,
        // A slight overestimate settles the many ties of open ground, which would otherwise all be looked at.
        |piece| search.estimate(piece.corner + vec2(2, 2), 3) * 17 / 16,
        |piece| search.piece_shortfall(piece),
        |piece, step| search.steps_from_piece(piece, step),
    );
    let around = |piece: &Piece| {
        let corner = piece.corner;
        points_in(FineBox::new(Fine::splat(-1), Fine::splat(2))).map(move |step| corner + step.to_vector() * QUARTERS)
    };
    let corridor: FxHashSet<Fine> = pieces.iter().flat_map(around).collect();
    best_first(
        start,
        usize::MAX,
        |node| search.estimate(node, 0),
        |node| search.shortfall(node),
        |node, step| search.steps_from_node(node, &corridor, step),
    )
}

impl PathSearch<'_> {
    /// The nodes of a square at which a body fits: those not to be avoided, and the others.
    fn square(&self, corner: Fine) -> [u16; 2] {
        let (block_corner, column, row) = locate(corner);
        let mut blocks = self.blocks.borrow_mut();
        let planes = blocks.entry(block_corner).or_insert_with(|| self.survey(block_corner));
        let nibbles =
            |plane: &BitBlock| (0..4).map(|line| ((plane[row + line] >> column) as u16 & 15) << (4 * line)).sum();
        let (fitting, avoided): (u16, u16) = (nibbles(&planes[0]), nibbles(&planes[1]));
        [fitting & !avoided, fitting & avoided]
    }

    fn survey(&self, corner: Fine) -> Box<[BitBlock; 2]> {
        let mut avoided = [0; BLOCK_SIDE as usize];
        for area in self.goal.avoided {
            // A step between two other nodes stays nearer to them than to these, and so outside the area.
            let nodes = FineBox::new(nearest_node(area.min - vec2(0.01, 0.01)), nearest_node(area.max) + vec2(1, 1));
            super::bits::fill_block(&mut avoided, corner, nodes, true);
        }
        Box::new([self.ground.fitting_nodes(corner), avoided])
    }

    /// The pieces of a square that hold any of the `seeds`, each with its toll.
    fn pieces(&self, corner: Fine, seeds: u16) -> impl Iterator<Item = (Piece, u64)> + use<> {
        self.square(corner).into_iter().zip([0, TOLL]).flat_map(move |(mut left, toll)| {
            std::iter::from_fn(move || {
                let mut nodes = 1_u16.checked_shl((left & seeds).trailing_zeros())?;
                while grown(nodes) & left != nodes {
                    nodes = grown(nodes) & left;
                }
                left &= !nodes;
                Some((Piece { corner, nodes }, toll))
            })
        })
    }

    fn pieces_beside(&self, piece: Piece, side: NodeStep) -> impl Iterator<Item = (Piece, u64)> + use<> {
        let seeds = match side.to_tuple() {
            (1, _) => (piece.nodes & LAST_COLUMN) >> 3,
            (-1, _) => (piece.nodes & FIRST_COLUMN) << 3,
            (_, 1) => piece.nodes >> 12,
            _ => piece.nodes << 12,
        };
        self.pieces(piece.corner + side * QUARTERS, seeds)
    }

    fn steps_from_piece(&self, piece: Piece, step: &mut dyn FnMut(Piece, u64)) {
        let quarters = QUARTERS as u64;
        for (next, toll) in self.pieces(piece.corner, grown(piece.nodes) & !piece.nodes) {
            step(next, STRAIGHT + toll);
        }
        for side in SIDES {
            for (next, toll) in self.pieces_beside(piece, side) {
                step(next, STRAIGHT * quarters + toll);
                for turn in [side.yx(), -side.yx()].into_iter().filter(|_| toll == 0) {
                    self.pieces_beside(next, turn).for_each(|(beyond, toll)| step(beyond, DIAGONAL * quarters + toll));
                }
            }
        }
    }

    fn steps_from_node(&self, node: Fine, corridor: &FxHashSet<Fine>, step: &mut dyn FnMut(Fine, u64)) {
        let toll = |node: Fine| {
            let (corner, bit) = square_of(node);
            let kind = self.square(corner).iter().position(|nodes| nodes & bit != 0)?;
            corridor.contains(&corner).then_some(kind as u64 * TOLL)
        };
        let tolls = SIDES.map(|side| toll(node + side));
        for (index, side) in SIDES.into_iter().enumerate() {
            let Some(own) = tolls[index] else { continue };
            step(node + side, STRAIGHT + own);
            let diagonal = node + side + SIDES[(index + 1) % 4];
            if let Some((other, beyond)) = tolls[(index + 1) % 4].zip(toll(diagonal)) {
                step(diagonal, DIAGONAL + beyond.max(own).max(other));
            }
        }
    }

    /// The least cost from a node to the goal, less `slack` nodes.
    fn estimate(&self, node: Fine, slack: u32) -> u64 {
        let apart = (self.goal.target - node_to_world(node)).abs() * f64::from(QUARTERS);
        let length = apart.x.max(apart.y) * STRAIGHT as f64 + apart.x.min(apart.y) * (DIAGONAL - STRAIGHT) as f64;
        (length - (self.goal.reach * f64::from(QUARTERS) + f64::from(slack)) * STRAIGHT as f64).min(1e15) as u64
    }

    /// Zero at the goal, and elsewhere more the farther a node lies from the target.
    fn shortfall(&self, node: Fine) -> f64 {
        let place = node_to_world(node);
        let arrived = Some(node) == self.target_node || self.goal.is_met_at(place);
        if arrived { 0.0 } else { (place - self.goal.target).length() + 1.0 }
    }

    fn piece_shortfall(&self, piece: Piece) -> f64 {
        let rough = (node_to_world(piece.corner + vec2(2, 2)) - self.goal.target).length();
        if rough > self.goal.reach + 3.0 {
            return rough + 1.0;
        }
        piece.points().map(|node| self.shortfall(node)).fold(f64::INFINITY, f64::min)
    }
}

fn square_of(node: Fine) -> (Fine, u16) {
    let within = vec2(node.x.rem_euclid(QUARTERS), node.y.rem_euclid(QUARTERS));
    (node - within, 1 << (within.y * QUARTERS + within.x))
}

/// Some nodes of a square together with their neighbours.
fn grown(nodes: u16) -> u16 {
    nodes | (nodes & !LAST_COLUMN) << 1 | (nodes & !FIRST_COLUMN) >> 1 | nodes << 4 | nodes >> 4
}

/// A* that ends at a place with no shortfall, or else, after `limit` places, at the one with the least.
/// A way that only comes near never pays a toll for it.
pub(super) fn best_first<Place: Copy + Eq + Hash>(
    start: Place,
    limit: usize,
    estimate: impl Fn(Place) -> u64,
    shortfall: impl Fn(Place) -> f64,
    steps: impl Fn(Place, &mut dyn FnMut(Place, u64)),
) -> (Vec<Place>, bool) {
    let mut costs = FxHashMap::from_iter([(start, 0)]);
    // Each entry holds a place, the entry it was reached from, and the cost of getting there.
    let mut trail = vec![(start, 0, 0)];
    let mut queue = BinaryHeap::from([Reverse((0, 0, 0))]);
    let (mut best, mut least, mut seen) = (0, f64::INFINITY, 0);
    while let Some(Reverse((_, _, entry))) = queue.pop() {
        let (place, _, cost) = trail[entry];
        if costs[&place] < cost {
            continue;
        }
        // No place is looked at twice.
        costs.insert(place, 0);
        let missing = shortfall(place);
        if missing == 0.0 || (missing < least && (cost < TOLL || least.is_infinite())) {
            (best, least) = (entry, missing);
        }
        seen += 1;
        if missing == 0.0 || seen >= limit {
            break;
        }
        steps(place, &mut |next, price| {
            let known = costs.entry(next).or_insert(u64::MAX);
            if cost + price < *known {
                *known = cost + price;
                let left = estimate(next);
                queue.push(Reverse((cost + price + left, left, trail.len())));
                trail.push((next, entry, cost + price));
            }
        });
    }
    let entries = std::iter::successors(Some(best), |&entry| (entry != 0).then(|| trail[entry].1));
    let mut places: Vec<Place> = entries.map(|entry| trail[entry].0).collect();
    places.reverse();
    (places, least == 0.0)
}
