//! The ground as one colour to a square, which both maps in miniature are drawn from.

use crate::collision::Ground;
use crate::colour::Colour;
use crate::geometry::{CellBox, Orientation, WorldBox, WorldPoint, WorldSpace, corners, points_in};
use crate::map::{CHUNK_SIDE, Map, Relief, Role, TileId};
use euclid::{Box2D, Point2D, vec2};

pub const CLIFF: Colour = Colour::hex(0x5a4630);

/// Unit squares of the world. On most maps they are its cells.
pub type GroundSquares = Box2D<i32, WorldSpace>;
type GroundSquare = Point2D<i32, WorldSpace>;

#[derive(Clone, Copy)]
pub struct GroundSample {
    /// Clear where there is no tile.
    pub colour: Colour,
    /// The same, without what stands on it.
    pub ground: Colour,
    pub is_open: bool,
    /// How strongly it is marked as the edge above a drop, from 0 to 1.
    pub cliff: f32,
}

#[derive(Default)]
pub struct GroundSamples {
    pub squares: GroundSquares,
    /// Row by row.
    pub samples: Vec<GroundSample>,
    blocks: Vec<(GroundSquares, CellBox)>,
}

impl GroundSamples {
    /// The work depends on the number of squares, and not on the size of the map.
    pub fn take(&mut self, squares: GroundSquares, map: &Map, ground: &Ground, colour_of: impl Fn(TileId) -> Colour) {
        self.squares = squares;
        self.samples.clear();
        let blank = |square| GroundSample {
            colour: Colour::CLEAR,
            ground: Colour::CLEAR,
            is_open: ground.fits(Self::middle(square)),
            cliff: 0.0,
        };
        self.samples.extend(points_in(squares).map(blank));
        // A ground tile that fills its cell covers only half of its box on a diamond grid.
        let full = if map.projection.is_diamond() { 0.45 } else { 0.9 };
        self.blocks.clear();
        self.blocks.extend(blocks_of(squares, map));
        for layer in map.layers.iter().filter(|layer| layer.visible && layer.role != Role::Collision) {
            let Some(tiles) = layer.tiles() else { continue };
            // Most layers of a hilly world are empty in most places.
            let blocks = self.blocks.iter().filter(|(_, cells)| tiles.may_hold(*cells));
            for square in blocks.flat_map(|(block, _)| points_in(*block)) {
                let Some(tile) = tiles.get(map.projection.world_to_cell(Self::middle(square))) else { continue };
                let colour = colour_of(tile.id()).tinted(layer.tint);
                let cover = (f32::from(colour.a) / 255.0 / full).min(1.0);
                let [width, depth] = map.palette[tile.id()].footprint.unwrap_or([1, 1]).map(|side| side as i32);
                let footprint = GroundSquares::new(square - vec2(width - 1, depth - 1), square + vec2(1, 1));
                for covered in points_in(footprint.intersection_unchecked(&squares)) {
                    let index = index_in(squares, covered);
                    let sample = &mut self.samples[index];
                    let is_obstacle = layer.role == Role::Foreground && !sample.is_open && colour.a > 0;
                    sample.colour = over(sample.colour, colour, if is_obstacle { cover.max(0.85) } else { cover });
                    if layer.role == Role::Background {
                        sample.ground = over(sample.ground, colour, cover);
                    }
                }
            }
        }
        self.shade_by_height(&map.relief);
    }

    /// Higher ground is paler, and the edge above a drop is dark, as on a walker's map.
    fn shade_by_height(&mut self, relief: &Relief) {
        for (sample, square) in self.samples.iter_mut().zip(points_in(self.squares)).filter(|_| !relief.is_flat()) {
            let height = |step: [i32; 2]| relief.height(Self::middle(square + vec2(step[0], step[1])));
            let drop = [[1, 0], [0, 1], [-1, 0], [0, -1]]
                .map(|side| height([0, 0]) - height(side))
                .into_iter()
                .fold(0.0, f64::max);
            sample.cliff = if drop > 0.75 { 0.3 + 0.15 * drop.min(3.0) as f32 } else { 0.0 };
            let paleness = (0.4 * height([0, 0]) / relief.highest) as f32;
            let (tint, cover) = if sample.cliff > 0.0 { (CLIFF, sample.cliff) } else { (Colour::WHITE, paleness) };
            for colour in [&mut sample.colour, &mut sample.ground].into_iter().filter(|colour| colour.a > 0) {
                *colour = over(*colour, tint, cover);
            }
        }
    }

    pub fn middle(square: GroundSquare) -> WorldPoint {
        square.to_f64() + vec2(0.5, 0.5)
    }
}

fn index_in(squares: GroundSquares, square: GroundSquare) -> usize {
    let offset = square - squares.min;
    (offset.y * squares.width() + offset.x) as usize
}

/// Some squares in blocks, each with the cells that it shows.
fn blocks_of(squares: GroundSquares, map: &Map) -> impl Iterator<Item = (GroundSquares, CellBox)> {
    let on_grid = (squares.to_f64() / f64::from(CHUNK_SIDE)).round_out().to_i32();
    points_in(on_grid).filter_map(move |at| {
        let block = (GroundSquares::new(at, at + vec2(1, 1)) * CHUNK_SIDE).intersection(&squares)?;
        let middles = WorldBox::new(GroundSamples::middle(block.min), GroundSamples::middle(block.max - vec2(1, 1)));
        let cells = CellBox::from_points(corners(middles).map(|it| map.projection.world_to_cell(it)));
        // The rows of a hexagonal or a staggered grid are ragged.
        let ragged = matches!(map.projection.orientation(), Orientation::Staggered(_) | Orientation::Hexagonal(_));
        Some((block, cells.inflate(ragged.into(), ragged.into())))
    })
}

fn over(under: Colour, top: Colour, cover: f32) -> Colour {
    if cover == 0.0 {
        return under;
    }
    let cover = if under.a == 0 { 1.0 } else { cover };
    let mix = |under: u8, top: u8| (f32::from(under) + (f32::from(top) - f32::from(under)) * cover) as u8;
    Colour { r: mix(under.r, top.r), g: mix(under.g, top.g), b: mix(under.b, top.b), a: 255 }
}
