//! Works out from a map's tiles and objects which quarters are open.

use super::Patch;
use super::bits::{Bits, FineBox, block_box, blocks_in, nearest_node, node_to_world, quarters_under};
use super::patch::visit_cell;
use super::tile_collision::{object_outlines, tile_outlines};
use crate::geometry::{Cell, CellBox, Projection, WorldBox, WorldVector, corners};
use crate::map::{Grid, Layer, Map, Object, Role, Shape, TileRef};
use euclid::vec2;
use rustc_hash::FxHashMap;

/// The ground of a map as drawn.
#[derive(Clone, Debug)]
pub struct StaticCollision {
    pub open: Bits,
    /// How many cells from its own any tile has been seen to block.
    reach: f64,
}

impl StaticCollision {
    pub fn new(map: &Map) -> Self {
        let mut collision = Self { open: Bits::default(), reach: 0.0 };
        Builder { map, collision: &mut collision, part: None }.run();
        collision
    }

    /// Follows a change to these cells, and returns the area that may have changed.
    pub fn rebuild(&mut self, map: &Map, cells: CellBox) -> FineBox {
        loop {
            let (reach, everything) = (self.reach, world_box(&map.projection, map.cells));
            let changed = world_box(&map.projection, cells).inflate(reach, reach);
            let area = quarters_under(changed.intersection(&everything).unwrap_or_default());
            self.open.fill(area, false);
            Builder { map, collision: self, part: Some((area, changed.inflate(reach, reach))) }.run();
            // A new tile may reach farther than any before it.
            if self.reach == reach {
                return area;
            }
        }
    }
}

struct Builder<'a> {
    map: &'a Map,
    collision: &'a mut StaticCollision,
    /// When only a part is built: its quarters, and where the tiles stand that can affect them.
    part: Option<(FineBox, WorldBox)>,
}

impl Builder<'_> {
    fn run(&mut self) {
        let map = self.map;
        if map.infinite {
            for tiles in map.layers.iter().filter_map(Layer::tiles) {
                self.each_tile(tiles, |builder, cell, _| builder.fill_cell(cell, true));
            }
        } else {
            self.open_all_cells();
        }
        for layer in map.layers.iter().filter(|layer| layer.visible || layer.role == Role::Collision) {
            match layer.tiles() {
                Some(tiles) if layer.role == Role::Collision => {
                    self.each_tile(tiles, |builder, cell, _| builder.fill_cell(cell, false));
                }
                Some(tiles) => self.block_under_tiles(layer, tiles),
                // An object with a class is an entity, and the rules decide when it blocks.
                None => (layer.objects().iter().filter(|object| object.class.is_empty()))
                    .for_each(|object| self.block_under_object(layer, object)),
            }
        }
    }

    /// Opens whole blocks at once, and goes cell by cell only along the map's edge.
    fn open_all_cells(&mut self) {
        let Map { projection, cells, .. } = self.map;
        let area = self.part.map_or_else(|| quarters_under(world_box(projection, *cells)), |(area, _)| area);
        let inner = cells.inflate(-2, -2);
        for block in blocks_in(area).map(block_box) {
            let block = block.intersection_unchecked(&area);
            let world = WorldBox::new(node_to_world(block.min), node_to_world(block.max));
            if corners(world).iter().all(|&corner| inner.contains(projection.world_to_cell(corner))) {
                self.fill(block, true);
            } else {
                projection.visit_cells(projection.world_box_to_plane(world), *cells, |cell| self.fill_cell(cell, true));
            }
        }
    }

    fn block_under_tiles(&mut self, layer: &Layer, tiles: &Grid<Option<TileRef>>) {
        let Map { projection, palette, .. } = self.map;
        let blocks: Vec<bool> = palette.tiles.iter().map(|tile| tile.solid || !tile.shapes.is_empty()).collect();
        if !blocks.contains(&true) {
            return;
        }
        let shift = layer_shift(projection, layer);
        let mut stamps: FxHashMap<TileRef, Vec<FineBox>> = FxHashMap::default();
        self.each_tile(tiles, |builder, cell, tile| {
            if !blocks[tile.id().0 as usize] {
                return;
            }
            let stamp = stamps.entry(tile).or_insert_with(|| {
                let outlines = tile_outlines(projection, &palette[tile.id()], tile.flips());
                let extent = outlines.iter().flatten().map(|point| (point.to_vector() + shift).length());
                builder.collision.reach = extent.fold(builder.collision.reach, f64::max);
                outlines.iter().flat_map(|outline| Patch::outline(outline).boxes.to_vec()).collect()
            });
            let centre = nearest_node(projection.cell_to_world(cell) + shift).to_vector();
            stamp.iter().for_each(|part| builder.fill(part.translate(centre), false));
            if palette[tile.id()].solid && !projection.is_diamond() && shift == WorldVector::zero() {
                // A hexagon reaches a little beyond the square that stands for it.
                builder.fill_cell(cell, false);
            }
        });
    }

    fn block_under_object(&mut self, layer: &Layer, object: &Object) {
        let patches = match (&object.shape, &object.tile) {
            (_, Some(_)) if layer.role == Role::Collision => {
                vec![Patch::rectangle(WorldBox::new(object.position, object.position).inflate(0.5, 0.5))]
            }
            (_, Some(tile)) if object.visible => {
                object_outlines(self.map, layer, object, tile).iter().map(|outline| Patch::outline(outline)).collect()
            }
            (Shape::Area(outline), None) if layer.role == Role::Collision => vec![Patch::outline(outline)],
            (Shape::Line(points), None) if layer.role == Role::Collision => vec![Patch::line(points)],
            _ => Vec::new(),
        };
        patches.iter().flat_map(|patch| patch.boxes.iter()).for_each(|&part| self.fill(part, false));
    }

    fn each_tile(&mut self, tiles: &Grid<Option<TileRef>>, mut visit: impl FnMut(&mut Self, Cell, TileRef)) {
        let Map { projection, cells, .. } = self.map;
        let part = self.part;
        let mut visit = |cell: Cell, tile: Option<TileRef>| {
            if let Some(tile) = tile.filter(|_| cells.contains(cell)) {
                visit(self, cell, tile);
            }
        };
        match part {
            None => tiles.iter().for_each(|(cell, tile)| visit(cell, tile)),
            Some((_, around)) => {
                let near = corners(around).map(|corner| projection.world_to_cell(corner));
                tiles.visit(CellBox::from_points(near).inflate(2, 2).intersection_unchecked(cells), visit);
            }
        }
    }

    #[inline]
    fn fill_cell(&mut self, cell: Cell, open: bool) {
        let map = self.map;
        visit_cell(&map.projection, cell, |part| self.fill(part, open));
    }

    #[inline]
    fn fill(&mut self, area: FineBox, open: bool) {
        self.collision.open.fill(self.part.map_or(area, |(part, _)| area.intersection_unchecked(&part)), open);
    }
}

/// What stands on a shifted layer blocks where it is drawn.
fn layer_shift(projection: &Projection, layer: &Layer) -> WorldVector {
    projection.plane_to_world(layer.offset.to_point()) - projection.plane_to_world(Default::default())
}

/// A box that holds all of these cells.
fn world_box(projection: &Projection, cells: CellBox) -> WorldBox {
    let last = CellBox::new(cells.min, cells.max - vec2(1, 1));
    WorldBox::from_points(corners(last).map(|cell| projection.cell_to_world(cell))).inflate(2.0, 2.0)
}
