//! The one query that all drawing is built on: the sprites of these layers that touch this rectangle, in order.

mod layer_index;

use crate::geometry::{Cell, CellBox, PlaneBox, PlanePoint, PlaneVector, WorldPoint, corners, points_in};
use crate::map::{BlendMode, CHUNK_SIDE, Content, Grid, Layer, Map, Role, TileRef};
use crate::scene::art::fixture::Fixture;
use crate::scene::art::{DrawingId, MapArt};
use crate::scene::effects::lamps::Mount;
use crate::scene::sprite::{Placement, Sprite, place_object, place_tile};
use crate::scene::viewport::Viewport;
use crate::scene::{Blend, Mix};
use euclid::{point2, vec2};
use layer_index::{LayerIndex, LayerSet};
use rustc_hash::FxHashSet;
use std::rc::Rc;

/// A map's art, and what is needed to find the part of it that touches a rectangle.
pub struct TileLayers {
    pub art: Rc<MapArt>,
    layers: Vec<LayerSummary>,
    /// The layers on each level, from the lowest.
    by_level: Vec<Vec<usize>>,
    index: LayerIndex,
    /// What is painted with the ground. The rest is left to the light and to the wind.
    pub painted: GroundParts,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GroundParts {
    /// Tiled knows nothing of them.
    pub shadows: bool,
    pub swaying: bool,
}

#[derive(Default)]
struct LayerSummary {
    /// How far its tiles' images and shadows reach from the top left of their cells.
    reach: PlaneBox,
    /// How far parallax has moved it for this frame.
    shift: PlaneVector,
    has_shadows: bool,
    has_fixtures: bool,
    has_swaying: bool,
    tiles: FxHashSet<TileRef>,
}

/// A piece of the map that the query found.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlacedTile {
    pub sprite: Sprite,
    /// The tile as placed, before animation.
    pub tile: DrawingId,
    pub id: PlacedTileId,
    /// The centre of its cell.
    pub position: WorldPoint,
    /// Ascends in the order that Tiled draws its layer in.
    pub order: [f64; 2],
}

/// A layer, and a cell of it or (as x) the index of an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlacedTileId {
    pub layer: usize,
    pub cell: Cell,
}

/// A rectangle of the plane at one moment. It notes which animations it meets.
#[derive(Clone, Copy, Debug)]
pub struct TileQuery {
    pub area: PlaneBox,
    pub milliseconds: u64,
    /// When the first of them changes its frame.
    pub expires: u64,
    /// The box around all their frames.
    pub animated: PlaneBox,
}

impl TileQuery {
    pub fn new(area: PlaneBox, milliseconds: u64) -> Self {
        Self { area, milliseconds, expires: u64::MAX, animated: PlaneBox::zero() }
    }

    #[inline]
    fn sprite(
        &mut self,
        art: &MapArt,
        tile: DrawingId,
        layer: &Layer,
        place: impl Fn(DrawingId) -> Placement,
    ) -> Option<Sprite> {
        let sprite =
            |frame| Sprite { blend: blend_of(layer.blend), ..Sprite::new(art, frame, place(frame), layer.tint) };
        let (frame, expires) = art.frame_at(tile, self.milliseconds);
        if expires != u64::MAX {
            let reach = art.all_frames(tile).fold(PlaneBox::zero(), |reach, frame| reach.union(&sprite(frame).bounds));
            if reach.intersects(&self.area) {
                self.expires = self.expires.min(expires);
                self.animated = self.animated.union(&reach);
            }
        }
        Some(sprite(frame)).filter(|sprite| !sprite.bounds.is_empty() && sprite.bounds.intersects(&self.area))
    }
}

impl TileLayers {
    pub fn new(map: &Map, art: Rc<MapArt>) -> Self {
        let layers = map.layers.iter().map(|_| LayerSummary::default()).collect();
        let highest = map.layers.iter().map(|layer| layer.level).max().unwrap_or_default();
        let on_level = |level| (0..map.layers.len()).filter(|index| map.layers[*index].level == level).collect();
        let (by_level, painted) = ((0..=highest).map(on_level).collect(), GroundParts { shadows: true, swaying: true });
        let mut layers = Self { art, layers, by_level, index: LayerIndex::default(), painted };
        for (index, layer) in map.layers.iter().enumerate().filter(|(_, layer)| layer.role != Role::Collision) {
            let objects = layer.objects().iter().filter_map(|object| Some(object.tile.as_ref()?.tile));
            layers.summarise(map, index, layer.tiles().into_iter().flat_map(Grid::values).flatten().chain(objects));
        }
        layers
    }

    pub fn renew_art(&mut self, map: &Map, art: Rc<MapArt>, sound: PlaneBox) {
        self.art = art;
        self.index.keep_within(sound);
        for layer in 0..self.layers.len() {
            let tiles = std::mem::take(&mut self.layers[layer].tiles);
            self.summarise(map, layer, tiles.into_iter());
        }
    }

    /// Moves the layers that have parallax to where a view centred on a point has them, and tells whether any moved.
    /// They move by whole pixels, as the rest of the map does, or their tiles would open seams.
    pub fn shift_for_parallax(&mut self, map: &Map, view: &Viewport, centre: PlanePoint) -> bool {
        let mut has_moved = false;
        for (layer, summary) in map.layers.iter().zip(&mut self.layers).filter(|(layer, _)| layer.has_parallax()) {
            let shift = view.snapped(map.parallax_shift(layer, centre).to_point()).to_vector();
            has_moved |= std::mem::replace(&mut summary.shift, shift) != shift;
        }
        has_moved
    }

    /// Takes in new tiles at these cells, and gives the area whose picture they may have changed.
    pub fn notice_change(&mut self, map: &Map, cells: CellBox) -> PlaneBox {
        let corners =
            points_in(cells).fold(PlaneBox::zero(), |all, cell| all.union(&map.projection.cell_to_plane(cell)));
        let mut changed = PlaneBox::zero();
        for (index, layer) in map.layers.iter().enumerate().filter(|(_, layer)| layer.role != Role::Collision) {
            let Some(tiles) = layer.tiles() else { continue };
            self.summarise(map, index, points_in(cells).filter_map(|cell| tiles.get(cell)));
            changed = changed.union(&self.reach(map, index, corners));
        }
        self.index.invalidate(Some(changed));
        changed
    }

    /// The area that a tile layer's images can cover from the cells within `corners`.
    pub fn reach(&self, map: &Map, layer: usize, corners: PlaneBox) -> PlaneBox {
        let tile = map.projection.tile_size().to_vector();
        let reach = self.layers[layer].reach.translate(map.layers[layer].offset);
        PlaneBox::new(corners.min + reach.min.to_vector(), corners.max + reach.max.to_vector() - tile)
    }

    fn summarise(&mut self, map: &Map, layer: usize, tiles: impl Iterator<Item = TileRef>) {
        let (art, summary) = (&self.art, &mut self.layers[layer]);
        let cell = PlaneBox::from_size(map.projection.tile_size());
        for tile in tiles.filter(|tile| summary.tiles.insert(*tile)) {
            let drawing = &art[tile.id().into()];
            summary.has_shadows |= drawing.shadow.is_some();
            summary.has_swaying |= drawing.sways > 0.0;
            summary.has_fixtures |= !drawing.fixture.is_idle();
            for frame in drawing.shadow.into_iter().chain([tile.id().into()]).flat_map(|id| art.all_frames(id)) {
                let placement = place_tile(art, frame, tile.flips(), &map.projection, cell);
                let bounds = Sprite::new(art, frame, placement, map.layers[layer].tint).bounds;
                for nudge in map.layers[layer].nudges {
                    summary.reach = summary.reach.union(&bounds.translate(nudge));
                }
            }
        }
    }

    /// The area that holds the cells from which a tile layer's images can touch another.
    fn cells_reaching(&self, map: &Map, layer: usize, area: PlaneBox) -> PlaneBox {
        let reach = self.layers[layer].reach.translate(map.layers[layer].offset + self.layers[layer].shift);
        let cell_size = map.projection.tile_size().to_vector();
        PlaneBox::new(area.min - reach.max.to_vector(), area.max - reach.min.to_vector() + cell_size)
    }

    /// At least the layers that draw in an area.
    fn layers_near(&self, map: &Map, area: PlaneBox) -> LayerSet {
        self.index.near(self.layers.len(), area, |index, square| match &map.layers[index].content {
            Content::Image { .. } => true,
            _ if self.layers[index].tiles.is_empty() => false,
            Content::Tiles(tiles) if !map.layers[index].has_parallax() => {
                let mut has_any = false;
                visit_tiles(map, tiles, self.cells_reaching(map, index, square), |_, _| has_any = true);
                has_any
            }
            _ => true,
        })
    }

    /// Visits the stills of the visible layers with a role, in Tiled's order.
    pub fn visit(&self, map: &Map, role: Role, query: &mut TileQuery, mut visit: impl FnMut(PlacedTile)) {
        let near = self.layers_near(map, query.area);
        for (index, _) in shown_among(map, &near, 0..self.layers.len()).filter(|(_, layer)| layer.role == role) {
            self.visit_layer(map, index, query, Some, &mut visit);
        }
    }

    /// Visits what lies under everything that stands, level by level: the background, then the shadows on it.
    /// `visit` is told which it is given.
    pub fn visit_ground(
        &self,
        map: &Map,
        parts: GroundParts,
        query: &mut TileQuery,
        mut visit: impl FnMut(PlacedTile, bool),
    ) {
        let near = self.layers_near(map, query.area);
        for level in &self.by_level {
            let own = || shown_among(map, &near, level.iter().copied());
            for (index, _) in own().filter(|(_, layer)| layer.role == Role::Background) {
                let takes_all = parts.swaying || !self.layers[index].has_swaying;
                self.visit_layer(map, index, query, Some, &mut |still| {
                    if takes_all || !self.is_in_the_wind(map, &still) {
                        visit(still, false);
                    }
                });
            }
            for (index, _) in own().filter(|(index, _)| parts.shadows && self.layers[*index].has_shadows) {
                self.visit_layer(map, index, query, |tile| self.art[tile].shadow, &mut |still| visit(still, true));
            }
        }
    }

    /// Visits the tiles of the background that are left to the wind.
    pub fn visit_grass(&self, map: &Map, query: &mut TileQuery, mut visit: impl FnMut(PlacedTile)) {
        let has_grass =
            |(index, layer): &(usize, &Layer)| layer.role == Role::Background && self.layers[*index].has_swaying;
        for (index, _) in shown_layers(map).filter(has_grass).filter(|_| !self.painted.swaying) {
            let swaying = |tile| Some(tile).filter(|tile| self.art[*tile].sways > 0.0);
            self.visit_layer(map, index, query, swaying, &mut |still| {
                if self.is_in_the_wind(map, &still) {
                    visit(still);
                }
            });
        }
    }

    /// What sways is drawn over all the ground, so it keeps still where more ground is laid over it.
    fn is_in_the_wind(&self, map: &Map, still: &PlacedTile) -> bool {
        // A cloud is one tile, and lies over many cells.
        let middle = still.sprite.bounds.center();
        let spot = PlaneBox::new(middle, middle).inflate(1.0, 1.0);
        let covers = |(index, layer): (usize, &Layer)| {
            let mut is_met = false;
            if layer.role == Role::Background {
                self.visit_layer(map, index, &mut TileQuery::new(spot, 0), Some, &mut |_| is_met = true);
            }
            is_met
        };
        let later = still.id.layer + 1..self.layers.len();
        self.art[still.tile].sways > 0.0 && !shown_among(map, &self.layers_near(map, spot), later).any(covers)
    }

    /// Visits the tiles in an area that give light or particles.
    pub fn visit_fixtures(&self, map: &Map, area: PlaneBox, visit: &mut impl FnMut(&Fixture, &Mount)) {
        for (index, layer) in shown_layers(map).filter(|(index, _)| self.layers[*index].has_fixtures) {
            let (offset, height) = (layer.offset + self.layers[index].shift, f64::from(layer.level));
            let mut offer = |tile: TileRef, ground: PlanePoint| {
                let drawing = &self.art[tile.id().into()];
                if !drawing.fixture.is_idle() && area.contains(ground) {
                    let footing = drawing
                        .ground
                        .translate(map.projection.plane_to_world(ground - map.relief.lift(height)).to_vector());
                    let mount = Mount {
                        place: footing.center(),
                        height,
                        ground,
                        scale: 1.0,
                        footing,
                        figure: None,
                        lamp_radius: None,
                    };
                    visit(&drawing.fixture, &mount);
                }
            };
            if let Some(tiles) = layer.tiles() {
                visit_tiles(map, tiles, area.translate(-offset), |cell, tile| {
                    if !self.art[tile.id().into()].fixture.is_idle() {
                        offer(tile, map.projection.cell_to_plane(cell).center() + offset);
                    }
                });
            }
            for object in layer.objects().iter().filter(|object| object.visible) {
                if let Some(placed) = &object.tile {
                    let shift = self.layers[index].shift - vec2(0.0, layer.lift);
                    offer(placed.tile, map.projection.world_to_plane(object.position) + shift);
                }
            }
        }
    }

    /// `pick` chooses what is drawn for a tile: itself, or its shadow.
    fn visit_layer(
        &self,
        map: &Map,
        index: usize,
        query: &mut TileQuery,
        pick: impl Fn(DrawingId) -> Option<DrawingId>,
        visit: &mut impl FnMut(PlacedTile),
    ) {
        let (art, layer, projection) = (&self.art, &map.layers[index], &map.projection);
        let offset = layer.offset + self.layers[index].shift;
        let id = |cell| PlacedTileId { layer: index, cell };
        match &layer.content {
            Content::Tiles(tiles) => {
                visit_tiles(map, tiles, self.cells_reaching(map, index, query.area), |cell, placed| {
                    let Some(tile) = pick(placed.id().into()) else { return };
                    let cell_box = projection
                        .cell_to_plane(cell)
                        .translate(offset + layer.nudges[((cell.x + cell.y) & 1) as usize]);
                    let place = |frame| place_tile(art, frame, placed.flips(), projection, cell_box);
                    if let Some(sprite) = query.sprite(art, tile, layer, place) {
                        let (position, order) = (projection.cell_to_world(cell), projection.drawing_order(cell));
                        visit(PlacedTile { sprite, tile, id: id(cell), position, order });
                    }
                });
            }
            Content::Objects(objects) => {
                for (number, object) in (0..).zip(objects).filter(|(_, object)| object.visible) {
                    let Some(placed) = &object.tile else { continue };
                    let Some(tile) = pick(placed.tile.id().into()) else { continue };
                    let own = &art[placed.tile.id().into()];
                    let place = |frame: DrawingId| {
                        // A shadow shares its tile's bottom left corner and scale, but not its size.
                        let sized_as = if tile == placed.tile.id().into() { frame } else { placed.tile.id().into() };
                        place_object(art, sized_as, placed, projection)
                            .pre_translate(vec2(
                                0.0,
                                if sized_as == frame {
                                    0.0
                                } else {
                                    own.image_size.height - art[frame].image_size.height
                                },
                            ))
                            .then_translate(offset)
                    };
                    if let Some(mut sprite) = query.sprite(art, tile, layer, place) {
                        sprite.tint = sprite.tint.faded(placed.opacity);
                        let order = [f64::from(number), 0.0];
                        visit(PlacedTile { sprite, tile, id: id(point2(number, 0)), position: object.position, order });
                    }
                }
            }
            Content::Image { tile, repeat_x, repeat_y } => {
                let Some(tile) = pick((*tile).into()) else { return };
                let size = art[tile].image_size.to_vector().max(PlaneVector::one());
                let copies = query.area.translate(-map.origin - offset).scale(1.0 / size.x, 1.0 / size.y).round_out();
                let span = |repeats: bool, from: f64, to: f64| if repeats { from as i32..to as i32 } else { 0..1 };
                for y in span(*repeat_y, copies.min.y, copies.max.y) {
                    for x in span(*repeat_x, copies.min.x, copies.max.x) {
                        let corner = map.origin + offset + size.component_mul(vec2(x, y).to_f64());
                        if let Some(sprite) =
                            query.sprite(art, tile, layer, |_| Placement::translation(corner.x, corner.y))
                        {
                            let position =
                                projection.plane_to_world(point2(sprite.bounds.center().x, sprite.bounds.max.y));
                            visit(PlacedTile {
                                sprite,
                                tile,
                                id: id(point2(x, y)),
                                position,
                                order: [y, x].map(f64::from),
                            });
                        }
                    }
                }
            }
        }
    }
}

fn blend_of(mode: BlendMode) -> Blend {
    Blend::Mix(match mode {
        BlendMode::Normal => return Blend::Over,
        BlendMode::Add => return Blend::Add,
        BlendMode::Multiply => Mix::Multiply,
        BlendMode::Screen => Mix::Screen,
        BlendMode::Overlay => Mix::Overlay,
        BlendMode::Darken => Mix::Darken,
        BlendMode::Lighten => Mix::Lighten,
        BlendMode::ColourDodge => Mix::ColourDodge,
        BlendMode::ColourBurn => Mix::ColourBurn,
        BlendMode::HardLight => Mix::HardLight,
        BlendMode::SoftLight => Mix::SoftLight,
        BlendMode::Difference => Mix::Difference,
        BlendMode::Exclusion => Mix::Exclusion,
    })
}

fn shown_layers(map: &Map) -> impl Iterator<Item = (usize, &Layer)> {
    shown_among(map, &LayerSet::ALL, 0..map.layers.len())
}

fn shown_among<'a>(
    map: &'a Map,
    near: &LayerSet,
    indices: impl Iterator<Item = usize>,
) -> impl Iterator<Item = (usize, &'a Layer)> {
    let layers = indices.filter(|index| near.contains(*index)).map(|index| (index, &map.layers[index]));
    layers.filter(|(_, layer)| layer.visible && layer.role != Role::Collision)
}

/// Visits, in drawing order, the tiles whose cells may touch an area.
#[inline]
fn visit_tiles(map: &Map, tiles: &Grid<Option<TileRef>>, area: PlaneBox, mut visit: impl FnMut(Cell, TileRef)) {
    let projection = &map.projection;
    let cells_in_area = area.area() / projection.tile_size().area();
    let stored_cells = tiles.chunks().len() as f64 * f64::from(CHUNK_SIDE * CHUNK_SIDE);
    if map.infinite && cells_in_area > 1e5 + 16.0 * stored_cells {
        // Far-apart chunks seen from far away: walking the empty cells between them would take for ever.
        let mut present: Vec<_> =
            tiles.iter().filter(|(cell, _)| projection.cell_to_plane(*cell).intersects(&area)).collect();
        present.sort_by(|(a, _), (b, _)| ascending(projection.drawing_order(*a), projection.drawing_order(*b)));
        present.into_iter().for_each(|(cell, tile)| tile.into_iter().for_each(|tile| visit(cell, tile)));
    } else if tiles.may_hold(
        CellBox::from_points(corners(area).map(|it| projection.world_to_cell(projection.plane_to_world(it))))
            .inflate(3, 3)
            .intersection_unchecked(&map.cells),
    ) {
        projection.visit_cells(area, map.cells, |cell| tiles.get(cell).into_iter().for_each(|tile| visit(cell, tile)));
    }
}

pub fn ascending<const N: usize>(a: [f64; N], b: [f64; N]) -> std::cmp::Ordering {
    a.partial_cmp(&b).unwrap_or(std::cmp::Ordering::Equal)
}

/// The kind of ground at a point, for footsteps: the `ground` of the topmost tile there that names one.
pub fn footstep_ground(map: &Map, point: WorldPoint) -> Option<&str> {
    let cell = map.projection.world_to_cell(point);
    let level = map.relief.height(point).ceil() as u8;
    map.layers.iter().rev().filter(|layer| layer.visible && layer.level <= level).find_map(|layer| {
        let tile = &map.palette[layer.tiles()?.get(cell)?.id()];
        tile.properties
            .text("ground")
            .filter(|_| (layer.role == Role::Background || tile.is_deck()) && !tile.is_water())
    })
}
