//! Joins the maps of a Tiled world into one, in the cells of the first. So a border is nothing to whatever crosses it.

use super::{
    CHUNK_SIDE, Content, ImageBox, ImageSource, Layer, Map, Object, Palette, Role, Shape, Tile, TileId, TileRef, limits,
};
use crate::files::{FileError, Location};
use crate::geometry::{Cell, CellBox, PlaneBox, PlaneVector, Projection, WorldVector, corners};
use euclid::vec2;
use indexmap::IndexSet;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// One of the maps that a joined map was made of.
#[derive(Clone, Debug)]
pub struct MapPart {
    pub cells: CellBox,
    /// From its own world to the joined one.
    pub shift: WorldVector,
    /// Every one of its cells is ground, with a tile or without.
    pub is_floored: bool,
    pub blocking_objects: BTreeSet<u32>,
    pub districts: Vec<District>,
}

/// Cells whose pictures are loaded together.
#[derive(Clone, Debug)]
pub struct District {
    pub cells: CellBox,
    /// All of the plane that its cells lie on or draw in.
    pub reach: PlaneBox,
    /// Those of its background, and all that it draws.
    pub tiles: [Vec<TileId>; 2],
}

pub struct Joiner {
    file: Location,
    /// With where its plane's origin lies in the world's pixels.
    joined: Option<(Map, PlaneVector)>,
    images: IndexSet<ImageSource>,
    sources: BTreeSet<Location>,
    alike: TilesByPictures,
}

/// The tiles of a district, as it lists them, and how far they spill from the bottom left of their cells.
type Placed = ([FxHashSet<TileId>; 2], PlaneBox);

/// Each tile under its own picture, and those of its frames and its shadow.
type TilesByPictures = FxHashMap<Vec<Option<(usize, ImageBox)>>, Vec<TileId>>;

/// How one map's contents are moved.
struct Placing {
    from: Projection,
    to: Projection,
    shift: WorldVector,
    on_plane: PlaneVector,
    tiles: Vec<TileId>,
    part: usize,
}

impl Joiner {
    pub fn new(file: &Location) -> Self {
        Self {
            file: file.clone(),
            joined: None,
            images: IndexSet::new(),
            sources: BTreeSet::new(),
            alike: FxHashMap::default(),
        }
    }

    /// `place` is that of its top left corner, in the world's pixels.
    pub fn add(&mut self, map: &Map, place: PlaneVector) -> Result<(), FileError> {
        let (joined, origin) = self.joined.get_or_insert_with(|| {
            let first = Map {
                origin: map.origin,
                parallax_origin: map.parallax_origin,
                background_colour: map.background_colour,
                ..Map::new(&self.file, map.projection, map.cells)
            };
            (first, place - map.origin)
        });
        let (from, to, name) = (map.projection, joined.projection, map.file.name());
        let are_levels_alike =
            [&joined.relief, &map.relief].map(|it| (!it.is_flat()).then_some((it.level_height, it.floor_lift)));
        if !from.has_cells_like(&to) {
            return Err(self
                .file
                .error(format_args!("{name} has another orientation or tile size than the first map")));
        } else if matches!(are_levels_alike, [Some(one), Some(other)] if one != other) {
            return Err(self.file.error(format_args!("{name} has levels of another height than the maps before it")));
        }
        let wanted = from.cell_to_plane(map.cells.min).center() + place - map.origin - *origin;
        let corner = to.world_to_cell(to.plane_to_world(wanted));
        let on_plane = to.cell_to_plane(corner).min - from.cell_to_plane(map.cells.min).min;
        let off_grid = to.cell_to_plane(corner).center() - wanted;
        if off_grid.length() > 1.0 {
            let cause =
                format_args!("{name} is off the first map's grid, and is moved by {},{}", off_grid.x, off_grid.y);
            joined.warnings.push(self.file.error(cause));
        }
        let shift = to.cell_to_world(corner) - from.cell_to_world(map.cells.min);
        let tiles = add_tiles(joined.palette_mut(), &mut self.images, &mut self.alike, &map.palette);
        let placing = Placing { from, to, shift, on_plane, tiles, part: joined.parts.len() };
        placing.add_layers(joined, map);
        // Adding the part takes time by its area, which has no bound on an infinite map.
        let cells = joined.cells.union(&placing.cells(map.cells));
        let is_too_large = cells.width().max(cells.height()) > limits::SIDE;
        if is_too_large || joined.layers.len() > limits::LAYERS || joined.palette.tiles.len() > limits::TILES {
            let limits =
                format_args!("{} cells a side, {} layers or {} tiles", limits::SIDE, limits::LAYERS, limits::TILES);
            return Err(self.file.error(format_args!("with {name} it has more than {limits}")));
        }
        placing.add_part(joined, map);
        self.sources.extend(map.sources.iter().chain([&map.file]).cloned());
        Ok(())
    }

    pub fn finish(self) -> Result<Map, FileError> {
        let (mut map, _) = self.joined.ok_or_else(|| self.file.error("it has no maps"))?;
        map.palette_mut().images = self.images.into_iter().collect();
        map.sources = self.sources.into_iter().collect();
        Ok(map)
    }
}

/// Gives the joined id of each of a palette's tiles.
fn add_tiles(
    joined: &mut Palette,
    images: &mut IndexSet<ImageSource>,
    alike: &mut TilesByPictures,
    own: &Palette,
) -> Vec<TileId> {
    let first_new = joined.tiles.len();
    let images: Vec<usize> = own.images.iter().map(|image| images.insert_full(image.clone()).0).collect();
    let picture = |tile: &Tile| tile.image.map(|(index, area)| (images[index], area));
    let id_of = |tile: &Tile| {
        let linked = tile.animation.iter().map(|frame| frame.tile).chain(tile.shadow).map(|id| &own[id]);
        let alike = alike.entry([tile].into_iter().chain(linked).map(picture).collect()).or_default();
        alike.iter().copied().find(|known| is_same(&joined[*known], tile)).unwrap_or_else(|| {
            alike.push(joined.add(Tile { image: picture(tile), ..tile.clone() }));
            alike[alike.len() - 1]
        })
    };
    let ids: Vec<TileId> = own.tiles.iter().map(id_of).collect();
    for tile in &mut joined.tiles[first_new..] {
        let linked = tile.animation.iter_mut().map(|frame| &mut frame.tile).chain(&mut tile.shadow);
        linked.for_each(|id| *id = ids[id.0 as usize]);
    }
    ids
}

/// Of two tiles with the same pictures.
fn is_same(one: &Tile, other: &Tile) -> bool {
    let timing = |tile: &Tile| tile.animation.iter().map(|frame| frame.milliseconds).collect::<Vec<_>>();
    let plain =
        |it: &Tile| (it.size, it.offset, it.lightened, it.footprint, it.solid, it.passable, it.shadow.is_some());
    plain(one) == plain(other)
        && (&one.shapes, &one.class, &one.properties, timing(one))
            == (&other.shapes, &other.class, &other.properties, timing(other))
}

impl Placing {
    fn cell(&self, cell: Cell) -> Cell {
        self.to.world_to_cell(self.from.cell_to_world(cell) + self.shift)
    }

    fn tile(&self, tile: TileRef) -> TileRef {
        TileRef::new(self.tiles[tile.id().0 as usize], tile.flips())
    }

    fn object(&self, object: &Object) -> Object {
        let mut object = Object { part: self.part, position: object.position + self.shift, ..object.clone() };
        if let Shape::Area(points) | Shape::Line(points) = &mut object.shape {
            points.iter_mut().for_each(|point| *point += self.shift);
        }
        if let Some(placed) = &mut object.tile {
            placed.tile = self.tile(placed.tile);
            (placed.area, placed.pivot) = (placed.area.translate(self.on_plane), placed.pivot + self.on_plane);
        }
        object
    }

    /// A layer goes into one of the same name and kind, if that keeps its map's order.
    fn add_layers(&self, joined: &mut Map, map: &Map) {
        let first_standing =
            |layers: &[Layer]| layers.iter().position(|it| it.role == Role::Foreground && it.tiles().is_some());
        let names_matter = map.objects().any(|object| object.class == "tiles");
        let mut next = 0;
        for (own, layer) in map.layers.iter().enumerate() {
            // What stands in these two is sorted together, whatever they are called.
            let main =
                first_standing(&joined.layers).filter(|_| first_standing(&map.layers) == Some(own) && !names_matter);
            let fits = |index: &usize| {
                let other = &joined.layers[*index];
                (other.name == layer.name || Some(*index) == main) && other.is_drawn_like(layer)
            };
            let index = (next..joined.layers.len()).find(fits).unwrap_or_else(|| {
                let content = match layer.content {
                    Content::Tiles(_) => Content::Tiles(Default::default()),
                    _ => Content::Objects(Vec::new()),
                };
                joined.layers.insert(next, Layer { content, ..layer.clone() });
                next
            });
            next = index + 1;
            let into = &mut joined.layers[index];
            into.parts.push(self.part);
            match (&layer.content, &mut into.content) {
                (Content::Tiles(tiles), Content::Tiles(all)) => {
                    tiles.iter().for_each(|(cell, tile)| all.set(self.cell(cell), tile.map(|it| self.tile(it))));
                }
                (Content::Objects(objects), Content::Objects(all)) => {
                    all.extend(objects.iter().map(|it| self.object(it)))
                }
                (&Content::Image { tile, repeat_x, repeat_y }, content) => {
                    *content = Content::Image { tile: self.tiles[tile.0 as usize], repeat_x, repeat_y };
                    into.offset += map.origin + self.on_plane - joined.origin;
                }
                _ => {}
            }
        }
    }

    fn cells(&self, area: CellBox) -> CellBox {
        let own = corners(CellBox::new(area.min, area.max - vec2(1, 1))).map(|cell| self.cell(cell));
        CellBox::from_points(own.into_iter().flat_map(|cell| [cell, cell + vec2(1, 1)]))
    }

    /// Tile objects and image layers count for the whole map.
    fn districts(&self, map: &Map, projection: &Projection) -> Vec<District> {
        let mut placed = BTreeMap::<Option<[i32; 2]>, Placed>::new();
        for layer in map.layers.iter().filter(|layer| layer.role != Role::Collision) {
            let mut note = |district: Option<[i32; 2]>, tiles: &[TileId]| {
                let (kinds, spill) = placed.entry(district).or_default();
                kinds[usize::from(layer.role != Role::Background)..].iter_mut().for_each(|kind| kind.extend(tiles));
                for Tile { size, offset, .. } in tiles.iter().map(|tile| &map.palette[*tile]) {
                    let corner = (layer.offset + *offset).to_point();
                    *spill =
                        spill.union(&PlaneBox::new(corner - vec2(0.0, size.height), corner + vec2(size.width, 0.0)));
                }
            };
            let Some(grid) = layer.tiles() else {
                layer.visit_placed(|tile| note(None, &[tile]));
                continue;
            };
            for chunk in grid.chunks() {
                let mut tiles = Vec::new();
                grid.visit(chunk, |_, tile| tiles.extend(tile.map(TileRef::id)));
                note(Some(chunk.min.to_array()), &tiles);
            }
        }
        let district = |(corner, (kinds, spill)): (Option<[i32; 2]>, Placed)| {
            let square = |corner: [i32; 2]| CellBox::from_origin_and_size(corner.into(), [CHUNK_SIDE; 2].into());
            let joined = |own: FxHashSet<TileId>| {
                map.palette
                    .with_frames_and_shadows(own.into_iter())
                    .iter()
                    .map(|it| self.tiles[it.0 as usize])
                    .collect()
            };
            let cells = corner.and_then(|it| square(it).intersection(&map.cells)).unwrap_or(map.cells);
            let (cells, plan) = (self.cells(cells), projection.canvas(self.cells(cells)));
            let reach = plan.union(&PlaneBox::new(plan.min + spill.min.to_vector(), plan.max + spill.max.to_vector()));
            District { cells, reach, tiles: kinds.map(joined) }
        };
        placed.into_iter().map(district).collect()
    }

    fn add_part(&self, joined: &mut Map, map: &Map) {
        let cells = self.cells(map.cells);
        map.properties.text("level_height").into_iter().for_each(|it| joined.properties.set("level_height", it));
        joined.cells = joined.cells.union(&cells);
        joined.layers.iter_mut().filter_map(Layer::tiles_mut).for_each(|tiles| tiles.pack(cells));
        joined.interpretation.lacks_walls =
            map.interpretation.lacks_walls && (self.part == 0 || joined.interpretation.lacks_walls);
        joined.parts.push(MapPart {
            cells,
            shift: self.shift,
            is_floored: !map.infinite && !map.interpretation.ground_needs_tiles,
            blocking_objects: map.interpretation.blocking_objects.clone(),
            districts: self.districts(map, &joined.projection),
        });
        if !map.relief.is_flat() {
            let relief = Arc::make_mut(&mut joined.relief);
            (relief.level_height, relief.floor_lift) = (map.relief.level_height, map.relief.floor_lift);
            map.relief.columns().iter().for_each(|(cell, column)| relief.set(self.cell(cell), column));
            relief.columns.pack(cells);
        }
    }
}
