//! Everything drawable on one map: its own tiles, then the looks of its figures.

pub mod atlas;
pub mod audit;
pub mod cutout;
mod decoded;
pub mod drawing;
pub mod fixture;
pub mod image_loader;
pub mod looks;
pub mod tile_colours;

use crate::files::FileError;
use crate::map::{District, ImageBox, Map, Role, Tile, TileId};
use atlas::AtlasLayout;
use cutout::{Cutout, parts_of};
use drawing::Batch;
use euclid::size2;
use image::{Rgba, RgbaImage};
use image_loader::{ImageJob, PartList};
use looks::{LookLibrary, Looks};
use std::collections::BTreeSet;
use std::ops::Index;
use std::rc::Rc;
use std::sync::Arc;

pub use drawing::{Drawing, DrawingId};

#[derive(Clone, Debug)]
pub struct MapArt {
    pub looks: Looks,
    /// A length of a beam of light.
    pub beam: DrawingId,
    /// What was wrong with the map's tiles, and left out: other games use these names of properties too.
    pub warnings: Vec<FileError>,
    /// Its pictures have not come yet, and everything in it is invisible.
    pub is_blank: bool,
    drawings: Vec<Drawing>,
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
            let tiles: BTreeSet<TileId> = districts.clone().flat_map(|it| it.tiles[kind].iter().copied()).collect();
            tiles.into_iter().collect()
        });
        Self { on_ground, all }
    }
}

/// A map's art, whose pictures may still be on their way.
pub struct LoadingArt {
    pub art: Rc<MapArt>,
    looks: Vec<Rc<str>>,
    job: Option<ImageJob>,
}

impl LoadingArt {
    pub fn new(
        map: &Map,
        tiles: WantedTiles,
        library: &LookLibrary,
        looks: &[Rc<str>],
        in_background: bool,
    ) -> Result<Self, FileError> {
        let (mut art, lists) = MapArt::blank(map, tiles, library, looks)?;
        let job = if in_background {
            Some(library.images.start(lists))
        } else {
            art.fill(library.images.load(&lists)?);
            None
        };
        Ok(Self { art: Rc::new(art), looks: looks.to_vec(), job })
    }

    pub fn was_asked_for(&self, looks: &[Rc<str>]) -> bool {
        looks.iter().all(|look| self.looks.contains(look))
    }

    pub fn is_finished(&self) -> bool {
        self.job.as_ref().is_none_or(ImageJob::is_finished)
    }

    /// The art, which is blank if its pictures have not come and it `waits` for none.
    pub fn so_far(&mut self, waits: bool) -> Result<Rc<MapArt>, FileError> {
        if let Some(job) = self.job.take_if(|job| waits || job.is_finished()) {
            Rc::make_mut(&mut self.art).fill(job.wait()?);
        }
        Ok(self.art.clone())
    }
}

impl MapArt {
    /// Decodes and packs the map's tiles and the named looks.
    pub fn new(map: &Map, library: &LookLibrary, looks: &[Rc<str>]) -> Result<Self, FileError> {
        let (mut art, lists) = Self::blank(map, WantedTiles::of(map), library, looks)?;
        art.fill(library.images.load(&lists)?);
        Ok(art)
    }

    fn fill(&mut self, atlases: Vec<AtlasLayout>) {
        for (id, image) in self.pictured.iter().zip(atlases.into_iter().flat_map(AtlasLayout::into_images)) {
            self.drawings[id.0 as usize].image = image;
        }
        self.is_blank = false;
    }

    /// All but the pictures, and the lists to load those from.
    fn blank(
        map: &Map,
        tiles: WantedTiles,
        library: &LookLibrary,
        looks: &[Rc<str>],
    ) -> Result<(Self, Vec<PartList>), FileError> {
        let mut warnings = Vec::new();
        let mut drawings = Vec::new();
        for (_, tile) in map.palette.iter() {
            let drawing = Drawing::new(tile, DrawingId::from).or_else(|_| {
                let warn = |cause| warnings.push(map.file.error(format_args!("a tile's {cause}")));
                Drawing::new(&without_bad_properties(tile, warn), DrawingId::from)
            });
            drawings.push(drawing.map_err(|cause| map.file.error(cause))?);
        }
        let mut told = BTreeSet::new();
        warnings.retain(|warning| told.insert(warning.to_string()));

        // What is drawn together is packed together: the ground, what stands on it, and the looks.
        let WantedTiles { mut on_ground, all: mut standing } = tiles;
        on_ground.extend(standing.iter().filter_map(|tile| map.palette[*tile].shadow));
        let on_ground = map.palette.with_frames_and_shadows(on_ground.into_iter());
        standing.retain(|tile| on_ground.binary_search(tile).is_err());
        let own_batch = |tiles: Vec<TileId>| Batch {
            parts: parts_of(&map.palette, &tiles),
            ids: tiles.into_iter().map(DrawingId::from).collect(),
        };
        let mut of_looks = Batch::default();
        let looks = library.lay_out(map, looks, &mut drawings, &mut of_looks)?;
        let batches = [own_batch(on_ground), own_batch(standing), of_looks];
        let pictured = batches.iter().flat_map(|batch| batch.ids.iter().copied()).collect();

        let beam = DrawingId(drawings.len() as u32);
        drawings.push(beam_drawing().map_err(|cause| map.file.error(cause))?);
        drawings.shrink_to_fit();
        let art = Self { looks, beam, warnings, is_blank: true, drawings, pictured };
        Ok((art, batches.map(|batch| batch.parts).into()))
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

/// A bad value costs no other: a bridge with a misspelt `light` is still a bridge.
fn without_bad_properties(tile: &Tile, mut warn: impl FnMut(String)) -> Tile {
    let mut tile = tile.clone();
    tile.properties.edit().retain(|name, value| {
        let alone = Tile { properties: [(name.clone(), value.clone())].into_iter().collect(), ..Tile::default() };
        Drawing::new(&alone, DrawingId::from).map_err(&mut warn).is_ok()
    });
    tile
}

fn beam_drawing() -> Result<Drawing, String> {
    let image = beam_image();
    let size = size2(image.width(), image.height());
    let cutout = Arc::new(Cutout::new(&image.into(), ImageBox::from_size(size.to_i32())));
    let image = AtlasLayout::pack(vec![cutout]).into_images().next().unwrap_or_default();
    Ok(Drawing {
        image,
        ..Drawing::new(&Tile { size: size.to_f64().cast_unit(), ..Tile::default() }, DrawingId::from)?
    })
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{CellBox, Projection};

    #[test]
    fn a_bad_property_of_a_tile_is_told_once_and_costs_no_other() {
        let mut map = Map::empty(Projection::of_every_kind()[0], CellBox::from_size(size2(1, 1)));
        let mut tile = Tile::default();
        for (name, value) in [("deck", "true"), ("light", "#ffcc88"), ("emits", "smog"), ("sways", "much")] {
            tile.properties.set(name, value);
        }
        let [id, _] = [tile.clone(), tile].map(|tile| map.palette_mut().add(tile));
        let art = MapArt::new(&map, &LookLibrary::default(), &[]).unwrap();
        assert!(art[id.into()].is_deck && art[id.into()].fixture.light.is_some());
        let told: Vec<_> = art.warnings.iter().map(FileError::to_string).collect();
        assert!(told.len() == 2 && told[0].contains("smog") && told[1].contains("much"), "{told:?}");
    }
}
