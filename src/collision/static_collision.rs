//! Works out from a map's tiles and objects which quarters are open.

use super::bits::{Bits, FineBox, block_box, blocks_in, nearest_node, node_to_world, quarters_under};
use super::patch::visit_cell;
use super::tile_collision::{object_base, object_outlines, tile_outlines};
use super::{Patch, cliffs};
use crate::geometry::{Cell, CellBox, PlaneBox, Projection, WorldBox, WorldVector, corners};
use crate::map::Relief;
use crate::map::{Blocking, Grid, Layer, Map, Object, Role, Shape, TileRef};
use euclid::vec2;
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// The ground of a map as drawn.
#[derive(Clone, Debug, Default)]
pub struct StaticCollision {
    pub open: Bits,
    pub relief: Option<Arc<Relief>>,
    /// How many cells from its own any tile has been seen to block.
    reach: f64,
}

impl StaticCollision {
    pub fn new(map: &Map) -> Self {
        let mut collision = Self { relief: Some(map.relief.clone()), ..Self::default() };
        Builder { map, collision: &mut collision, part: None, on_decks: false }.run();
        collision
    }

    /// Follows a change to these cells, and returns the area that may have changed.
    pub fn rebuild(&mut self, map: &Map, cells: CellBox) -> FineBox {
        loop {
            let (reach, everything) = (self.reach, world_box(&map.projection, map.cells));
            let changed = world_box(&map.projection, cells).inflate(reach, reach);
            let area = quarters_under(changed.intersection(&everything).unwrap_or_default());
            self.open.fill(area, false);
            Builder { map, collision: self, part: Some((area, changed.inflate(reach, reach))), on_decks: false }.run();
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
    /// Whether it is laying what stands on bridges, or all else.
    on_decks: bool,
}

impl Builder<'_> {
    fn run(&mut self) {
        let map = self.map;
        if map.infinite {
            for tiles in map.layers.iter().filter_map(Layer::tiles) {
                self.each_tile(tiles, |builder, cell, _| builder.fill_cell(cell, true));
            }
        } else if map.is_ground_drawn() {
            map.layers.iter().filter(|layer| layer.is_underfoot()).for_each(|layer| self.open_under(layer));
        } else if map.parts.is_empty() {
            self.open_all(map.cells);
        }
        map.parts.iter().filter(|part| part.is_floored).for_each(|part| self.open_all(part.cells));
        self.block_all();
        if !map.relief.is_flat() {
            let part = self.part.map(|(area, around)| (area, cells_around(map, around)));
            cliffs::lay_bridges(&mut self.collision.open, map, part);
            self.on_decks = true;
            self.block_all();
            cliffs::block_rims(&mut self.collision.open, map, part);
        }
    }

    /// Whether what a layer has in a cell belongs to this pass.
    fn is_laying(&self, layer: &Layer, cell: Cell) -> bool {
        let is_on_deck = |deck: f32| f32::from(layer.level) >= deck;
        self.on_decks == (layer.level > 0 && self.map.relief.column(cell).deck.is_some_and(is_on_deck))
    }

    fn block_all(&mut self) {
        let map = self.map;
        let is_marked = |object: &Object| map.is_marked_as_wall(object);
        let lowest = u8::from(self.on_decks);
        for layer in map.layers.iter().filter(|it| it.level >= lowest && (it.visible || it.role == Role::Collision)) {
            match layer.tiles() {
                Some(tiles) if layer.role == Role::Collision => self.block_under_marks(layer, tiles),
                Some(tiles) => self.block_under_tiles(layer, tiles),
                // An object with a class is an entity, and the rules decide when it blocks.
                None => (layer.objects().iter().filter(|object| object.class.is_empty() && !is_marked(object)))
                    .for_each(|object| self.block_under_object(layer, object, false)),
            }
        }
        for layer in &map.layers {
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
                open_picture(self, placed.area.translate(layer.ground_offset()));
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
                open_picture(
                    builder,
                    PlaneBox::from_origin_and_size(corner + tile.offset + layer.ground_offset(), tile.size),
                );
            }
        });
    }

    fn block_under_marks(&mut self, layer: &Layer, tiles: &Grid<Option<TileRef>>) {
        let Map { projection, palette, .. } = self.map;
        let (shift, heeds_shapes) = (layer_shift(projection, layer), layer.blocking == Blocking::All);
        self.each_tile(tiles, |builder, cell, tile| {
            if (!heeds_shapes || palette[tile.id()].shapes.is_empty()) && builder.is_laying(layer, cell) {
                builder.fill_shifted_cell(cell, shift, false);
            }
        });
        if heeds_shapes {
            self.block_under_tiles(layer, tiles);
        }
    }

    /// Opens whole blocks at once, and goes cell by cell only along the map's edge.
    fn open_all(&mut self, cells: CellBox) {
        let (projection, whole) = (&self.map.projection, quarters_under(world_box(&self.map.projection, cells)));
        let area = self.part.map_or(whole, |(area, _)| area.intersection_unchecked(&whole));
        let inner = cells.inflate(-2, -2);
        for block in blocks_in(area).map(block_box) {
            let block = block.intersection_unchecked(&area);
            let world = WorldBox::new(node_to_world(block.min), node_to_world(block.max));
            if corners(world).iter().all(|&corner| inner.contains(projection.world_to_cell(corner))) {
                self.fill(block, true);
            } else {
                projection.visit_cells(projection.world_box_to_plane(world), cells, |cell| self.fill_cell(cell, true));
            }
        }
    }

    fn block_under_tiles(&mut self, layer: &Layer, tiles: &Grid<Option<TileRef>>) {
        let Map { projection, palette, .. } = self.map;
        if self.part.is_some_and(|(_, around)| !tiles.may_hold(cells_around(self.map, around))) {
            return;
        }
        // A part has far fewer cells than a world has kinds of tile.
        if self.part.is_none() && !palette.tiles.iter().any(|tile| layer.blocks(tile)) {
            return;
        }
        let mut blocks = vec![None; palette.tiles.len()];
        let shift = layer_shift(projection, layer);
        let mut stamps: FxHashMap<TileRef, Vec<FineBox>> = FxHashMap::default();
        self.each_tile(tiles, |builder, cell, tile| {
            let blocks = *blocks[tile.id().0 as usize].get_or_insert_with(|| layer.blocks(&palette[tile.id()]));
            if !blocks || !builder.is_laying(layer, cell) {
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
            _ if !self.is_laying(layer, self.map.projection.world_to_cell(object.position)) => Vec::new(),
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
        let (map @ Map { cells, .. }, part) = (self.map, self.part);
        let mut visit = |cell: Cell, tile: Option<TileRef>| {
            if let Some(tile) = tile.filter(|_| cells.contains(cell)) {
                visit(self, cell, tile);
            }
        };
        match part {
            None => tiles.iter().for_each(|(cell, tile)| visit(cell, tile)),
            Some((_, around)) => tiles.visit(cells_around(map, around), visit),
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

fn cells_around(map: &Map, area: WorldBox) -> CellBox {
    let near = corners(area).map(|corner| map.projection.world_to_cell(corner));
    CellBox::from_points(near).inflate(2, 2).intersection_unchecked(&map.cells)
}

/// What stands on a shifted layer blocks where it is drawn.
pub(super) fn layer_shift(projection: &Projection, layer: &Layer) -> WorldVector {
    projection.plane_to_world(layer.ground_offset().to_point()) - projection.plane_to_world(Default::default())
}

/// A box that holds all of these cells.
fn world_box(projection: &Projection, cells: CellBox) -> WorldBox {
    let last = CellBox::new(cells.min, cells.max - vec2(1, 1));
    WorldBox::from_points(corners(last).map(|cell| projection.cell_to_world(cell))).inflate(2.0, 2.0)
}
