//! Everything drawable on one map: its own tiles, then the looks of its figures.

pub mod atlas;
pub mod cutout;
pub mod diamond;
pub mod drawing;
pub mod fixture;
pub mod looks;

use crate::colour::Colour;
use crate::files::FileError;
use crate::geometry::ScreenBox;
use crate::map::{Content, ImageBox, Layer, Map, Role, Tile, TileId};
use crate::scene::Frame;
use crate::scene::art::atlas::pack;
use crate::scene::art::cutout::{Cutout, parts_of};
use crate::scene::art::looks::{LookLibrary, Looks};
use euclid::size2;
use image::{Rgba, RgbaImage};
use std::collections::BTreeMap;
use std::ops::Index;
use std::rc::Rc;

pub use drawing::{Batch, Drawing, DrawingId};

#[derive(Debug)]
pub struct MapArt {
    pub looks: Looks,
    /// A length of a beam of light.
    pub beam: DrawingId,
    drawings: Vec<Drawing>,
}

impl MapArt {
    /// Tiles' properties that make no sense are left out, with a warning: other games use these names too.
    pub fn new(
        map: &Map,
        library: &mut LookLibrary,
        looks: &[Rc<str>],
        warnings: &mut Vec<FileError>,
    ) -> Result<Self, FileError> {
        let mut drawings = Vec::new();
        for (_, tile) in map.palette.iter() {
            let plain = || Drawing::new(&Tile { properties: Default::default(), ..tile.clone() }, DrawingId::from);
            let drawing = Drawing::new(tile, DrawingId::from).or_else(|cause| {
                warnings.push(map.file.error(format_args!("a tile's {cause}")));
                plain()
            });
            drawings.push(drawing.map_err(|cause| map.file.error(cause))?);
        }
        warnings.dedup();

        // What is drawn together is packed together: the ground, what stands on it, and each look.
        let mut standing = drawn_tiles(map);
        let mut on_ground = tiles_of(map, |role| role == Role::Background);
        on_ground.extend(standing.iter().filter_map(|tile| map.palette[*tile].shadow));
        let on_ground = map.palette.with_frames_and_shadows(on_ground.into_iter());
        standing.retain(|tile| on_ground.binary_search(tile).is_err());
        let own_batch = |tiles: Vec<TileId>| Batch {
            parts: parts_of(&map.palette, &tiles),
            ids: tiles.into_iter().map(DrawingId::from).collect(),
        };
        let mut batches = vec![own_batch(on_ground), own_batch(standing)];
        let looks = library.lay_out(map, looks, &mut drawings, &mut batches)?;
        let (lists, ids): (Vec<_>, Vec<_>) = batches.into_iter().map(|batch| (batch.parts, batch.ids)).unzip();
        for (id, image) in ids.into_iter().flatten().zip(library.atlases.fetch(lists)?.into_iter().flatten()) {
            drawings[id.0 as usize].image = image;
        }

        let (beam, image) = (DrawingId(drawings.len() as u32), beam_image());
        let size = size2(image.width(), image.height());
        let tile = Tile { size: size.to_f64().cast_unit(), ..Tile::default() };
        let image = pack(vec![Cutout::new(&image, ImageBox::from_size(size.to_i32()))]).remove(0);
        drawings
            .push(Drawing { image, ..Drawing::new(&tile, DrawingId::from).map_err(|cause| map.file.error(cause))? });
        Ok(Self { looks, beam, drawings })
    }

    /// Makes the backend take every page now, and not when something on it first walks into view.
    pub fn preload(&self, frame: &mut Frame) {
        let pieces = self.drawings.iter().flat_map(|drawing| &drawing.image.pieces);
        let pages: BTreeMap<_, _> = pieces.map(|piece| (piece.page.id(), &piece.page)).collect();
        pages.into_values().for_each(|page| frame.image(page, page.whole(), ScreenBox::zero(), Colour::WHITE));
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
        &self.drawings[id.0 as usize]
    }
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

/// The tiles that a layer holds, each perhaps many times.
fn placed_tiles(layer: &Layer, mut visit: impl FnMut(TileId)) {
    match &layer.content {
        Content::Tiles(tiles) => tiles.values().flatten().for_each(|tile| visit(tile.id())),
        Content::Objects(objects) => {
            objects.iter().filter_map(|object| object.tile.as_ref()).for_each(|placed| visit(placed.tile.id()));
        }
        Content::Image { tile, .. } => visit(*tile),
    }
}

/// Hidden layers count, since the rules may copy from them; collision layers are never seen.
fn drawn_tiles(map: &Map) -> Vec<TileId> {
    tiles_of(map, |role| role != Role::Collision)
}

fn tiles_of(map: &Map, has_role: impl Fn(Role) -> bool) -> Vec<TileId> {
    let mut placed = vec![false; map.palette.tiles.len()];
    for layer in map.layers.iter().filter(|layer| has_role(layer.role)) {
        placed_tiles(layer, |tile| placed[tile.0 as usize] = true);
    }
    map.palette.with_frames_and_shadows(map.palette.iter().map(|(id, _)| id).filter(|id| placed[id.0 as usize]))
}
