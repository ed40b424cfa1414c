//! Gathers the tiles in use from their tilesets.

use super::documents::Notes;
use super::lettering::Lettering;
use super::outlines;
use super::values::{colour, properties, properties_and_blanks, value};
use crate::files::{FileError, Location};
use crate::geometry::{PlanePoint, PlaneSize, PlaneVector, Projection, WorldPoint};
use crate::map::read::{budget::check_tiles, input::excerpt, warnings::Warnings};
use crate::map::{AnimationFrame, ImageBox, ImageSource, Palette, Tile, TileId, limits};
use euclid::{point2, size2, vec2};
use image::codecs::png::PngEncoder;
use rustc_hash::{FxHashMap, FxHashSet};
use tiled::{FillMode, TileRenderSize, Tileset};

/// In pixels. Each copy of a repeated image costs a quad, and the image may be one pixel.
const REPEATED_BLOCK: i32 = 64;

/// How a layer shows its tiles.
#[derive(Clone, Copy, Default)]
pub struct TileUsage {
    pub drawn: bool,
    pub tinted: bool,
}

pub struct PaletteBuilder<'a> {
    pub projection: Projection,
    pub warnings: &'a mut Warnings,
    pub palette: Palette,
    file: &'a Location,
    notes: &'a Notes<'a>,
    /// By the address of the tileset, the id within it, and whether it is lightened.
    known: FxHashMap<(*const Tileset, u32, bool), TileId>,
    /// Each image's index and extent.
    images: FxHashMap<ImageSource, Result<(usize, ImageBox), FileError>>,
    /// Tiles whose image cannot be read, which is a fault only if they are drawn.
    unreadable: FxHashMap<TileId, FileError>,
    /// Tiles that have their place, but not yet their frames and shadow.
    unlinked: Vec<(u32, TileId)>,
    marker: Option<TileId>,
    /// The addresses of the tilesets whose looks have been added.
    with_looks: FxHashSet<*const Tileset>,
    text_pixels: f64,
}

impl<'a> PaletteBuilder<'a> {
    pub fn new(file: &'a Location, projection: Projection, notes: &'a Notes<'a>, warnings: &'a mut Warnings) -> Self {
        let (palette, known, images, unreadable, unlinked, marker, with_looks, text_pixels) = Default::default();
        Self {
            projection,
            warnings,
            palette,
            file,
            notes,
            known,
            images,
            unreadable,
            unlinked,
            marker,
            with_looks,
            text_pixels,
        }
    }

    pub fn finish(mut self) -> Palette {
        // Whole tilesets have the same properties, and each copy takes a block of memory.
        let mut known = indexmap::IndexSet::new();
        for tile in &mut self.palette.tiles {
            let (index, _) = known.insert_full(tile.properties.clone());
            tile.properties = known[index].clone();
        }
        self.palette.tiles.shrink_to_fit();
        self.palette
    }

    pub fn add_looks(&mut self, tileset: &Tileset) -> Result<(), FileError> {
        if !self.with_looks.insert(tileset) {
            return Ok(());
        }
        let looks = tileset.tiles().filter(|(_, tile)| tile.properties.get("look").and_then(value).is_some());
        let mut ids: Vec<u32> = looks.map(|(id, _)| id).collect();
        ids.sort_unstable();
        ids.into_iter().try_for_each(|id| self.tile(tileset, id, TileUsage { drawn: true, tinted: false }).map(drop))
    }

    /// Stands in for a tile that does not exist: it draws nothing, but still blocks in a collision layer.
    pub fn marker(&mut self) -> TileId {
        *self.marker.get_or_insert_with(|| self.palette.add(Tile::default()))
    }

    /// Adds the tile that has this number in the map, if there is one.
    pub fn numbered(&mut self, map: &tiled::Map, number: u32, usage: TileUsage) -> Result<Option<TileId>, FileError> {
        let Some(index) = self.notes.tileset_of(number) else { return Ok(None) };
        self.tile(&map.tilesets()[index], number - self.notes.first_gids[index], usage)
    }

    /// Adds a tile with its frames and its shadow, if the tileset has it.
    pub fn tile(&mut self, tileset: &Tileset, id: u32, usage: TileUsage) -> Result<Option<TileId>, FileError> {
        let Some(tile) = self.place(tileset, id, usage.tinted)? else { return Ok(None) };
        while let Some((id, tile)) = self.unlinked.pop() {
            self.link(tileset, id, tile)?;
        }
        if usage.drawn && !self.unreadable.is_empty() {
            let Tile { animation, shadow, .. } = &self.palette[tile];
            let mut shown = animation.iter().map(|frame| frame.tile).chain(*shadow).chain([tile]);
            if let Some(error) = shown.find_map(|tile| self.unreadable.get(&tile)) {
                return Err(error.clone());
            }
        }
        Ok(Some(tile))
    }

    /// A whole image as one tile. A small one that `repeats` across or down comes as a block of copies.
    pub fn picture(&mut self, image: &tiled::Image, repeats: [bool; 2], lightened: bool) -> Result<TileId, FileError> {
        let (index, whole) = self.image(image)?;
        let copies = |repeats: bool, side: i32| if repeats { (REPEATED_BLOCK / side.max(1)).max(1) } else { 1 };
        let area = whole.scale(copies(repeats[0], whole.width()), copies(repeats[1], whole.height()));
        let (size, wraps) = (area.size().to_f64().cast_unit(), area != whole);
        Ok(self.palette.add(Tile { image: Some((index, area)), size, lightened, wraps, ..Tile::default() }))
    }

    /// Draws a text into a tile of its own.
    pub fn text(&mut self, text: Lettering) -> Result<TileId, String> {
        check_tiles(self.palette.tiles.len() + 1)?;
        self.text_pixels += text.cost();
        if self.text_pixels > limits::TEXT_PIXELS {
            return Err(format!("the texts cover more than {} pixels, which is the limit", limits::TEXT_PIXELS));
        }
        let (picture, mut bytes) = (text.draw(), Vec::new());
        picture.write_with_encoder(PngEncoder::new(&mut bytes)).map_err(|error| error.to_string())?;
        self.palette.images.push(ImageSource { embedded: Some(bytes.into()), ..self.file.clone().into() });
        let area = ImageBox::from_size(size2(picture.width(), picture.height()).to_i32());
        let (image, size) = (Some((self.palette.images.len() - 1, area)), area.size().to_f64().cast_unit());
        Ok(self.palette.add(Tile { image, size, is_text: true, ..Tile::default() }))
    }

    fn image(&mut self, image: &tiled::Image) -> Result<(usize, ImageBox), FileError> {
        let note = self.notes.image(image);
        let fault = |cause| note.named_in.error_at(note.line, cause);
        let source =
            ImageSource { colour_key: image.transparent_colour.map(colour), ..note.source.clone().map_err(fault)? };
        let sized = self.images.entry(source).or_insert_with_key(|source| {
            let (width, height) = source.size().map_err(|error| match source.embedded {
                Some(_) => fault(format!("the embedded image: {}", error.cause)),
                None => fault(format!("the image {error}")),
            })?;
            self.palette.images.push(source.clone());
            Ok((self.palette.images.len() - 1, ImageBox::from_size(size2(width, height).to_i32())))
        });
        sized.clone()
    }

    /// The part of an image that a tile shows, or nothing if the tileset has no such tile.
    fn cut(&mut self, tileset: &Tileset, id: u32) -> Result<Option<(usize, ImageBox)>, FileError> {
        if let Some(data) = tileset.get_tile(id)
            && let Some(image) = &data.image
        {
            let (index, whole) = self.image(image)?;
            let tiled::ImageRect { x, y, width, height } = data.image_rect.unwrap_or_default();
            let size = if width > 0 && height > 0 { size2(width, height) } else { whole.size() };
            return Ok(ImageBox::from_origin_and_size(point2(x, y), size)
                .intersection(&whole)
                .map(|area| (index, area)));
        }
        let Some(image) = &tileset.image else { return Ok(None) };
        let (index, whole) = self.image(image)?;
        let (size, margin) = (size2(tileset.tile_width, tileset.tile_height).to_i32(), tileset.margin as i32);
        let spacing = tileset.spacing as i32;
        let fitting = |length: i32, side: i32| ((length - margin + spacing) / (side + spacing)).max(0) as u32;
        let (columns, rows) = (fitting(whole.width(), size.width), fitting(whole.height(), size.height));
        Ok((id < columns * rows).then(|| {
            let (column, row) = ((id % columns) as i32, (id / columns) as i32);
            let origin = point2(margin + column * (size.width + spacing), margin + row * (size.height + spacing));
            (index, ImageBox::from_origin_and_size(origin, size))
        }))
    }

    fn place(&mut self, tileset: &Tileset, id: u32, lightened: bool) -> Result<Option<TileId>, FileError> {
        let key = (std::ptr::from_ref(tileset), id, lightened);
        if let Some(&tile) = self.known.get(&key) {
            return Ok(Some(tile));
        }
        check_tiles(self.palette.tiles.len() + 1).map_err(|cause| self.file.error(cause))?;
        let (image, fault) = match self.cut(tileset, id) {
            Ok(None) => return Ok(None),
            Ok(image) => (image, None),
            Err(fault) => (None, Some(fault)),
        };
        let natural = image.map_or(size2(tileset.tile_width, tileset.tile_height).to_f64(), |(_, area)| {
            area.size().to_f64().cast_unit()
        });
        let natural = natural.max(size2(1.0, 1.0));
        let room = if tileset.tile_render_size == TileRenderSize::Grid { self.projection.tile_size() } else { natural };
        let (size, shift) = fit(tileset, natural, room);
        let mut tile =
            Tile { image, size, lightened, offset: shift - vec2(0.0, room.height - size.height), ..Tile::default() };
        if let Some(data) = tileset.get_tile(id) {
            (tile.class, tile.properties) = (data.user_type.clone(), properties_and_blanks(&data.properties));
            let shapes = data.collision.iter().flat_map(|layer| layer.object_data());
            let label = |shape: &tiled::ObjectData| (shape.user_type.clone(), properties(&shape.properties));
            (tile.shapes, tile.shape_labels) =
                shapes.filter_map(|shape| Some((self.outline(tileset, &tile, natural, shape)?, label(shape)))).unzip();
        }
        let tile = self.palette.add(tile);
        self.known.insert(key, tile);
        self.unlinked.push((id, tile));
        self.unreadable.extend(fault.map(|fault| (tile, fault)));
        Ok(Some(tile))
    }

    fn outline(
        &self,
        tileset: &Tileset,
        tile: &Tile,
        natural: PlaneSize,
        shape: &tiled::ObjectData,
    ) -> Option<Vec<WorldPoint>> {
        let grid =
            self.notes.tileset(tileset).isometric_grid.map(|(width, height)| (f64::from(width), f64::from(height)));
        // An isometric grid's cell lies in the bottom left corner of the image.
        let on_image = |x: f64, y: f64| match grid {
            Some((width, height)) => {
                point2(((x - y) / height + 1.0) * width / 2.0, natural.height - height + (x + y) / 2.0)
            }
            None => point2(x, y),
        };
        let zero = self.projection.world_to_plane(WorldPoint::zero());
        let top_left = zero + self.projection.tile_anchor() - vec2(0.0, tile.size.height) + tile.offset;
        let (scale_x, scale_y) = (tile.size.width / natural.width, tile.size.height / natural.height);
        let in_world =
            |point: PlanePoint| self.projection.plane_to_world(top_left + vec2(point.x * scale_x, point.y * scale_y));
        let (points, closed) = outlines::outline(shape, on_image)?;
        let mut points: Vec<WorldPoint> = points.into_iter().map(in_world).collect();
        if !closed {
            // A line is an outline that goes there and back.
            points.extend(points.clone().iter().rev().skip(1));
        }
        Some(points)
    }

    /// Fills in what refers to other tiles, and what the game reads from the tile's properties.
    fn link(&mut self, tileset: &Tileset, id: u32, tile: TileId) -> Result<(), FileError> {
        let Some(data) = tileset.get_tile(id) else { return Ok(()) };
        let mut faults = Vec::new();
        let mut animation = Vec::new();
        for frame in data.animation.iter().flatten() {
            let shown = self.place(tileset, frame.tile_id, self.palette[tile].lightened)?.unwrap_or_else(|| {
                faults.push(format!("its animation shows tile {}, which does not exist", frame.tile_id));
                tile
            });
            animation.push(AnimationFrame { tile: shown, milliseconds: frame.duration });
        }
        let own = &self.palette[tile].properties;
        let solid =
            own.truth("solid").or_else(|| own.parse("solid").map_err(|fault| faults.push(fault)).ok().flatten());
        let footprint = own.text("footprint").and_then(|text| footprint(text).map_err(|fault| faults.push(fault)).ok());
        let shadow_id = own.parse("shadow").map_err(|fault| faults.push(fault)).ok().flatten();
        let shadow = shadow_id.map(|id| self.place(tileset, id, false)).transpose()?.flatten();
        if let (Some(id), None) = (shadow_id, shadow) {
            faults.push(format!("its shadow is tile {id}, which does not exist"));
        }
        let note = self.notes.tileset(tileset);
        for fault in faults {
            let line = note.tile_lines.get(&id).copied();
            self.warnings.add(FileError { line, ..note.file.error(format_args!("tile {id}: {fault}")) });
        }
        let tile = &mut self.palette.tiles[tile.0 as usize];
        (tile.animation, tile.solid, tile.footprint, tile.shadow) = (animation, solid == Some(true), footprint, shadow);
        Ok(())
    }
}

/// The size at which an image is drawn in `room`, and the way from the room's top left corner to the image's.
pub fn fit(tileset: &Tileset, natural: PlaneSize, room: PlaneSize) -> (PlaneSize, PlaneVector) {
    let mut scale: PlaneVector = vec2(room.width / natural.width, room.height / natural.height);
    let mut size = room;
    if tileset.fill_mode == FillMode::PreserveAspectFit {
        scale = PlaneVector::splat(scale.x.min(scale.y));
        size = natural * scale.x;
    }
    let offset = vec2(tileset.offset_x, tileset.offset_y).to_f64().component_mul(scale);
    (size, offset + (room - size).to_vector() / 2.0)
}

fn footprint(text: &str) -> Result<[u32; 2], String> {
    let side = |side: &str| side.trim().parse().ok().filter(|side| (1..=limits::FOOTPRINT).contains(side));
    let sides = text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some([side(width)?, side(height)?]));
    sides.ok_or_else(|| format!("footprint {} must be like 2x3, up to {} a side", excerpt(text), limits::FOOTPRINT))
}
