//! Beams of light along the grid.

use super::entity::{Pose, TileChange};
use super::{Beam, Level};
use crate::geometry::{Cell, WorldPoint, WorldSpace, WorldVector, points_in};
use crate::map::{Grid, Map, Role, TileRef};
use euclid::{Box2D, Point2D, Vector2D, size2};
use rustc_hash::{FxHashMap, FxHashSet};

/// How many cells a beam runs without meeting anything.
const LONGEST_STRETCH: u32 = 64;
/// Larger footprints stop beams only in the part nearest their anchor.
const LARGEST_FOOTPRINT: u32 = 32;

/// One step along an axis of the world.
pub type Heading = Vector2D<i32, WorldSpace>;
/// A unit square of the world.
type Square = Point2D<i32, WorldSpace>;

/// What an entity does to a beam.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Optics {
    #[default]
    Clear,
    Opaque,
    Source(Heading),
    Mirror {
        upright: bool,
        splits: bool,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Beams {
    pub stretches: Vec<Beam>,
    reached: FxHashSet<Square>,
}

fn square_at(point: WorldPoint) -> Square {
    Square::new(point.x.floor() as i32, point.y.floor() as i32)
}

fn centre(square: Square) -> WorldPoint {
    square.to_f64() + WorldVector::splat(0.5)
}

impl Beams {
    pub fn reach(&self, point: WorldPoint) -> bool {
        self.reached.contains(&square_at(point))
    }

    pub fn trace(level: &Level, poses: &[Option<Pose>]) -> Self {
        let present = || level.entities.iter().zip(poses).filter_map(|(entity, pose)| Some((entity, pose.as_ref()?)));
        let sources = present().filter_map(|(entity, pose)| match pose.optics {
            Optics::Source(heading) => Some((square_at(entity.position), heading)),
            _ => None,
        });
        let (mut beams, mut waiting) = (Self::default(), sources.collect::<Vec<_>>());
        if waiting.is_empty() {
            return beams;
        }
        let mut optics = FxHashMap::default();
        for (entity, pose) in present().filter(|(_, pose)| pose.optics != Optics::Clear) {
            let inner = entity.bounds.inflate(-0.49, -0.49);
            let squares = Box2D::new(square_at(inner.min), square_at(inner.max) + Heading::one());
            optics.extend(points_in(squares).map(|square| (square, pose.optics)));
        }
        let changes: Vec<_> = present().filter_map(|(entity, _)| entity.behaviour.tile_change()).collect();
        let mut traced = FxHashSet::default();
        while let Some((start, heading)) = waiting.pop() {
            if traced.insert((start, heading)) {
                let (end, met) = beams.run(level, &changes, &optics, start, heading);
                if let Some(Optics::Mirror { upright, splits }) = met {
                    waiting.push((end, if upright { heading.yx() } else { -heading.yx() }));
                    waiting.extend(splits.then_some((end, heading)));
                }
            }
        }
        beams
    }

    /// Follows one stretch, to the square in which it ends and the entity's optics there.
    fn run(
        &mut self,
        level: &Level,
        changes: &[&TileChange],
        optics: &FxHashMap<Square, Optics>,
        start: Square,
        heading: Heading,
    ) -> (Square, Option<Optics>) {
        let (mut square, mut met) = (start, None);
        for _ in 0..LONGEST_STRETCH {
            let next = square + heading;
            met = optics.get(&next).copied();
            let cell = level.map.projection.world_to_cell(centre(next));
            if met.is_none() && (!level.map.cells.contains(cell) || is_wall(level, changes, cell)) {
                break;
            }
            square = next;
            self.reached.insert(square);
            if met.is_some() {
                break;
            }
        }
        let overshoot = if met.is_some() { WorldVector::zero() } else { heading.to_f64() / 2.0 };
        self.stretches.push(Beam { from: centre(start), to: centre(square) + overshoot });
        (square, met)
    }
}

impl Level {
    /// Each mirror, with the mirrors that a beam from it could strike next if every gate were open.
    pub fn mirror_links(&self) -> Vec<(usize, Vec<usize>)> {
        let mirrors = || self.entities.iter().enumerate().filter(|(_, entity)| entity.class.name == "mirror");
        let at: FxHashMap<Square, usize> =
            mirrors().map(|(index, mirror)| (square_at(mirror.position), index)).collect();
        let optics = at.keys().map(|square| (*square, Optics::Opaque)).collect();
        let next_from = |place: WorldPoint| {
            let headings = [[1, 0], [-1, 0], [0, 1], [0, -1]].map(Heading::from);
            let ends = headings.map(|heading| Beams::default().run(self, &[], &optics, square_at(place), heading).0);
            ends.iter().filter_map(|end| at.get(end).copied()).collect()
        };
        mirrors().map(|(index, mirror)| (index, next_from(mirror.position))).collect()
    }
}

/// Whether something stands on blocked ground here. Water blocks too, but nothing stands on it.
fn is_wall(level: &Level, changes: &[&TileChange], cell: Cell) -> bool {
    let map = &*level.map;
    let tiles = |role: Role| {
        let layers = map.layers.iter().enumerate();
        let shown = layers.filter(move |(_, layer)| layer.role == role && (layer.visible || role == Role::Collision));
        shown.filter_map(move |(index, _)| TileChange::tile_after(changes, map, index, cell))
    };
    let standing = tiles(Role::Foreground).chain(level.footprints().get(cell));
    let blocks = |tile: TileRef| map.palette[tile.id()].solid || !map.palette[tile.id()].shapes.is_empty();
    standing.into_iter().any(|tile| blocks(tile) || tiles(Role::Collision).next().is_some())
}

/// For each cell under a prop of several cells, that prop.
pub fn footprints(map: &Map) -> Grid<Option<TileRef>> {
    let mut covered = Grid::default();
    let layers = map.layers.iter().filter(|layer| layer.visible && layer.role == Role::Foreground);
    for (anchor, tile) in layers.filter_map(|layer| layer.tiles()).flat_map(Grid::iter) {
        let footprint = tile.and_then(|tile| map.palette[tile.id()].footprint).filter(|sides| *sides != [1, 1]);
        let [width, depth] = footprint.unwrap_or_default().map(|side| side.min(LARGEST_FOOTPRINT) as i32);
        for back in points_in(Box2D::from_size(size2(width, depth))) {
            covered.set(anchor - back.to_vector(), tile);
        }
    }
    covered
}
