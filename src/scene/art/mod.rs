//! Everything drawable on one map: its own tiles, then the looks of its figures.

pub mod atlas;
pub mod audit;
pub mod cutout;
mod decoded;
pub mod drawing;
pub mod fixture;
pub mod image_loader;
pub mod loading;
pub mod looks;
pub mod tile_colours;
pub mod tile_drawings;

use crate::files::FileError;
use crate::map::{District, ImageBox, Map, Palette, Role, Tile, TileId};
use atlas::{AtlasLayout, PackedImage};
use cutout::{Cutout, parts_of};
use drawing::Batch;
use euclid::size2;
use image::{Rgba, RgbaImage};
use image_loader::PartList;
use looks::{LookLibrary, Looks};
use rustc_hash::FxHashSet;
use std::ops::Index;
use std::rc::Rc;
use std::sync::Arc;
use tile_drawings::TileDrawings;

pub use drawing::{Drawing, DrawingId};

#[derive(Clone, Debug)]
pub struct MapArt {
    pub looks: Looks,
    /// A length of a beam of light.
    pub beam: DrawingId,
    pub tiles: Rc<TileDrawings>,
    /// Its pictures have not come yet, and everything in it is invisible.
    pub is_blank: bool,
    /// Their ids follow those of the tiles.
    of_looks: Vec<Drawing>,
    /// One for each drawing.
    images: Vec<PackedImage>,
    /// The drawings whose pictures are loaded, in the order of the lists that those are loaded from.
    pictured: Vec<DrawingId>,
}

/// The tiles whose pictures are to be loaded, in ascending order.
pub struct WantedTiles {
    on_ground: Vec<TileId>,
    pub all: Vec<TileId>,
}

impl WantedTiles {
    /// Hidden layers count, since the rules may copy from them; collision layers are never seen.
    pub fn of(map: &Map) -> Self {
        Self {
            on_ground: map.tiles_in(|role| role == Role::Background),
            all: map.tiles_in(|role| role != Role::Collision),
        }
    }

    pub fn of_districts<'a>(districts: impl Iterator<Item = &'a District> + Clone) -> Self {
        let [on_ground, all] = [0, 1].map(|kind| {
            let tiles: FxHashSet<TileId> = districts.clone().flat_map(|it| it.tiles[kind].iter().copied()).collect();
            let mut tiles = Vec::from_iter(tiles);
            tiles.sort_unstable();
            tiles
        });
        Self { on_ground, all }
    }

    /// Those that are neither ground nor the shadow of another. A house that the rules will copy in may wait on any layer.
    pub fn standing(&self, palette: &Palette) -> Vec<TileId> {
        let shadows: FxHashSet<_> = self.all.iter().filter_map(|tile| palette[*tile].shadow).collect();
        let is_ground =
            |tile: &TileId| self.on_ground.binary_search(tile).is_ok() && palette[*tile].footprint.is_none();
        let stands = |tile: &TileId| !is_ground(tile) && !shadows.contains(tile);
        self.all.iter().copied().filter(stands).collect()
    }
}

impl MapArt {
    /// Decodes and packs the map's tiles and the named looks.
    pub fn new(map: &Map, library: &LookLibrary, looks: &[Rc<str>]) -> Result<Self, FileError> {
        let (mut art, lists) = Self::blank(map, TileDrawings::of(map)?.into(), WantedTiles::of(map), library, looks)?;
        art.fill(library.images.load(&lists)?);
        Ok(art)
    }

    fn fill(&mut self, atlases: Vec<AtlasLayout>) {
        for (id, image) in self.pictured.iter().zip(atlases.into_iter().flat_map(AtlasLayout::into_images)) {
            self.images[id.0 as usize] = image;
        }
        (self.is_blank, self.pictured) = (false, Vec::new());
    }

    /// All but the pictures, and the lists to load those from.
    fn blank(
        map: &Map,
        drawings: Rc<TileDrawings>,
        tiles: WantedTiles,
        library: &LookLibrary,
        looks: &[Rc<str>],
    ) -> Result<(Self, Vec<PartList>), FileError> {
        // What is drawn together is packed together: the ground, what stands on it, and the looks.
        let WantedTiles { mut on_ground, all: mut standing } = tiles;
        on_ground.extend(standing.iter().filter_map(|tile| map.palette[*tile].shadow));
        let on_ground = map.palette.with_frames_and_shadows(on_ground.into_iter());
        standing.retain(|tile| on_ground.binary_search(tile).is_err());
        let own_batch = |tiles: Vec<TileId>| Batch {
            parts: parts_of(&map.palette, &tiles),
            ids: tiles.into_iter().map(DrawingId::from).collect(),
        };
        let (mut of_looks, mut look_batch) = (Vec::new(), Batch::default());
        let looks = library.lay_out(map, &drawings, looks, &mut of_looks, &mut look_batch)?;
        let batches = [own_batch(on_ground), own_batch(standing), look_batch];
        let pictured = batches.iter().flat_map(|batch| batch.ids.iter().copied()).collect();

        let beam = drawings.all.len() + of_looks.len();
        let (drawing, image) = beam_drawing().map_err(|cause| map.file.error(cause))?;
        of_looks.push(drawing);
        of_looks.shrink_to_fit();
        let images = std::iter::repeat_n(PackedImage::default(), beam).chain([image]).collect();
        let art =
            Self { looks, beam: DrawingId(beam as u32), tiles: drawings, is_blank: true, of_looks, images, pictured };
        Ok((art, batches.map(|batch| batch.parts).into()))
    }

    /// The same for a miniature of some tiles, which has no figures.
    fn blank_miniature(map: &Map, own: &TileDrawings, tiles: &[TileId], shrunk: i32) -> (Self, Vec<PartList>) {
        let mut parts = parts_of(&map.palette, tiles);
        parts.iter_mut().flatten().for_each(|part| part.shrunk = shrunk);
        let all = own.all.iter().map(|drawing| drawing.clone().shrunken(shrunk)).collect();
        let art = Self {
            looks: Looks::default(),
            beam: DrawingId(0),
            tiles: Rc::new(TileDrawings { all, looks: FxHashSet::default(), warnings: Vec::new() }),
            is_blank: true,
            of_looks: Vec::new(),
            images: vec![PackedImage::default(); own.all.len()],
            pictured: tiles.iter().copied().map(DrawingId::from).collect(),
        };
        (art, vec![parts])
    }

    #[inline]
    pub fn image(&self, id: DrawingId) -> &PackedImage {
        &self.images[id.0 as usize]
    }

    /// The frame shown at a time, and the time at which it gives way to another.
    #[inline]
    pub fn frame_at(&self, id: DrawingId, milliseconds: u64) -> (DrawingId, u64) {
        let drawing = &self[id];
        let cycle = drawing.cycle();
        match drawing.frames[..] {
            [] => (id, u64::MAX),
            [(only, _), ..] if cycle == 0 || drawing.frames.len() == 1 => (only, u64::MAX),
            [.., (last, _)] if drawing.plays_once && milliseconds >= cycle => (last, u64::MAX),
            _ => {
                let phase = milliseconds % cycle;
                let (frame, end) = drawing.frames[drawing.frames.partition_point(|(_, end)| *end <= phase)];
                (frame, milliseconds - phase + end)
            }
        }
    }

    /// A drawing's frames, or the drawing itself.
    pub fn all_frames(&self, id: DrawingId) -> impl Iterator<Item = DrawingId> {
        let frames = &self[id].frames;
        frames.iter().map(|(frame, _)| *frame).chain(frames.is_empty().then_some(id))
    }
}

impl Index<DrawingId> for MapArt {
    type Output = Drawing;

    #[inline]
    fn index(&self, id: DrawingId) -> &Drawing {
        let (index, tiles) = (id.0 as usize, &self.tiles.all);
        tiles.get(index).unwrap_or_else(|| &self.of_looks[index - tiles.len()])
    }
}

fn beam_drawing() -> Result<(Drawing, PackedImage), String> {
    let image = beam_image();
    let size = size2(image.width(), image.height());
    let cutout = Arc::new(Cutout::new(&image.into(), ImageBox::from_size(size.to_i32())));
    let image = AtlasLayout::pack(vec![cutout]).into_images().next().unwrap_or_default();
    Ok((Drawing::new(&Tile { size: size.to_f64().cast_unit(), ..Tile::default() }, DrawingId::from)?, image))
}

/// A white core in a golden haze, the same all along, so that pieces of it join.
fn beam_image() -> RgbaImage {
    RgbaImage::from_fn(16, 31, |_, y| {
        let bell = |width: f32| (-((y as f32 - 15.0) / width).powi(2)).exp();
        let (core, haze) = (bell(2.6), bell(8.0));
        Rgba(
            [1.0, 0.8 + 0.2 * core, 0.42 + 0.5 * core, 0.55 * core + 0.45 * haze]
                .map(|channel| (channel * 255.0) as u8),
        )
    })
}
