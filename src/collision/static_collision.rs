//! Works out from a map's tiles and objects which quarters are open.

use super::Patch;
use super::bits::{Bits, FineBox, block_box, blocks_in, nearest_node, node_to_world, quarters_under};
use super::patch::visit_cell;
use super::tile_collision::{object_base, object_outlines, tile_outlines};
use crate::geometry::{Cell, CellBox, PlaneBox, Projection, WorldBox, WorldVector, corners};
use crate::map::{Blocking, Grid, Layer, Map, Object, Role, Shape, TileRef};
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
        } else if map.interpretation.ground_needs_tiles {
            map.layers.iter().filter(|layer| layer.is_underfoot()).for_each(|layer| self.open_under(layer));
        } else {
            self.open_all_cells();
        }
        let marked = &map.interpretation.blocking_objects;
        let is_marked = |object: &Object| marked.contains(&object.id);
        for layer in map.layers.iter().filter(|layer| layer.visible || layer.role == Role::Collision) {
            match layer.tiles() {
                Some(tiles) if layer.role == Role::Collision => self.block_under_marks(layer, tiles),
                Some(tiles) => self.block_under_tiles(layer, tiles),
                // An object with a class is an entity, and the rules decide when it blocks.
                None => (layer.objects().iter().filter(|object| object.class.is_empty() && !is_marked(object)))
                    .for_each(|object| self.block_under_object(layer, object, false)),
            }
        }
        for layer in map.layers.iter().filter(|_| !marked.is_empty()) {
            let walls = layer.objects().iter().filter(|object| is_marked(object));
            walls.for_each(|object| self.block_under_object(layer, object, true));
        }
    }

    /// Opens the ground under a layer's tiles, all of it under those that are larger than a cell.
    fn open_under(&mut self, layer: &Layer) {
        let Map { projection, palette, cells, .. } = self.map;
        if layer.role == Role::Overhead {
            return;
        }
        let open_picture = |builder: &mut Self, picture: PlaneBox| {
            projection.visit_cells(picture, *cells, |cell| {
                if picture.contains(projection.cell_to_plane(cell).center()) {
                    builder.fill_cell(cell, true);
                }
            });
        };
        for placed in layer.objects().iter().filter_map(|object| object.tile.as_ref()) {
            if layer.role == Role::Background && !palette[placed.tile.id()].is_text {
                open_picture(self, placed.area.translate(layer.offset));
            }
        }
        let Some(tiles) = layer.tiles() else { return };
        let (shift, cell_size) = (layer_shift(projection, layer), projection.tile_size());
        self.each_tile(tiles, |builder, cell, tile| {
            let tile = &palette[tile.id()];
            builder.fill_shifted_cell(cell, shift, true);
            if layer.role == Role::Background && tile.size.width > 1.5 * cell_size.width {
                let corner = projection.cell_to_plane(cell).min + vec2(0.0, cell_size.height - tile.size.height);
                let span = (tile.size.to_vector() + tile.offset.abs()).component_div(cell_size.to_vector());
                builder.collision.reach = builder.collision.reach.max(span.x + span.y + shift.length());
                open_picture(builder, PlaneBox::from_origin_and_size(corner + tile.offset + layer.offset, tile.size));
            }
        });
    }

    fn block_under_marks(&mut self, layer: &Layer, tiles: &Grid<Option<TileRef>>) {
        let Map { projection, palette, .. } = self.map;
        let (shift, heeds_shapes) = (layer_shift(projection, layer), layer.blocking == Blocking::All);
        self.each_tile(tiles, |builder, cell, tile| {
            if !heeds_shapes || palette[tile.id()].shapes.is_empty() {
                builder.fill_shifted_cell(cell, shift, false);
            }
        });
        if heeds_shapes {
            self.block_under_tiles(layer, tiles);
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
        let blocks: Vec<bool> = palette.tiles.iter().map(|tile| layer.blocks(tile)).collect();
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
                let outlines = tile_outlines(projection, layer, &palette[tile.id()], tile.flips());
                let extent = outlines.iter().flatten().map(|point| (point.to_vector() + shift).length());
                builder.collision.reach = extent.fold(builder.collision.reach, f64::max);
                outlines.iter().flat_map(|outline| Patch::outline(outline).boxes.to_vec()).collect()
            });
            let centre = nearest_node(projection.cell_to_world(cell) + shift).to_vector();
            stamp.iter().for_each(|part| builder.fill(part.translate(centre), false));
            if layer.is_solid(&palette[tile.id()]) && !projection.is_diamond() && shift == WorldVector::zero() {
                // A hexagon reaches a little beyond the square that stands for it.
                builder.fill_cell(cell, false);
            }
        });
    }

    /// An object that `is_marked` blocks even where neither its layer nor its tile would.
    fn block_under_object(&mut self, layer: &Layer, object: &Object, is_marked: bool) {
        let is_wall = is_marked || layer.role == Role::Collision;
        let patches = match (&object.shape, &object.tile) {
            (_, Some(_)) if layer.role == Role::Collision && !is_marked => vec![Patch::rectangle(object.bounds())],
            (_, Some(tile)) if object.visible && layer.visible || layer.role == Role::Collision => {
                let mut outlines = object_outlines(self.map, layer, object, tile);
                if is_marked && outlines.is_empty() {
                    outlines.push(object_base(self.map, layer, object, tile));
                }
                outlines.iter().map(|outline| Patch::outline(outline)).collect()
            }
            (Shape::Area(outline), None) if is_wall => vec![Patch::outline(outline)],
            (Shape::Line(points), None) if is_wall => vec![Patch::line(points)],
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
    fn fill_shifted_cell(&mut self, cell: Cell, shift: WorldVector, open: bool) {
        if shift == WorldVector::zero() {
            return self.fill_cell(cell, open);
        }
        let (map, quarters) = (self.map, nearest_node(shift.to_point()).to_vector());
        self.collision.reach = self.collision.reach.max(shift.length() + 1.0);
        visit_cell(&map.projection, cell, |part| self.fill(part.translate(quarters), open));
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
