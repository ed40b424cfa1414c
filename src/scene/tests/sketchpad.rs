//! Makes tiles, maps and figures from code, and takes pictures of them.

use crate::backend::Backend;
use crate::files::Location;
use crate::geometry::{Cell, CellBox, Orientation, PixelSize, Projection, WorldPoint, WorldVector, points_in};
use crate::map::{
    AnimationFrame, Content, Flips, Grid, ImageBox, ImageSource, Layer, Map, Role, Tile, TileId, TileRef,
};
use crate::play::{Figure, Snapshot};
use crate::scene::{Frame, LookLibrary, Renderer, Shot, Stage};
use euclid::{size2, vec2};
use image::{Rgba, RgbaImage};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use tempfile::TempDir;

pub const HERO: [u8; 4] = [0, 255, 0, 255];
pub const CLEAR: [u8; 4] = [0; 4];

pub struct Sketchpad {
    pub map: Map,
    folder: TempDir,
}

pub fn isometric() -> Projection {
    Projection::new(Orientation::Isometric, 64, 32)
}

/// Whether a pixel lies in the 64×32 diamond. Neighbouring diamonds share no pixel and leave none out.
pub fn in_diamond(x: u32, y: u32) -> bool {
    (f64::from(x) - 31.5).abs() / 2.0 + (f64::from(y) - 15.5).abs() < 16.0
}

impl Sketchpad {
    /// An empty map with a hero look: a green post, a little wider than the hero's rectangle.
    pub fn new(projection: Projection, cells: CellBox) -> Self {
        let mut sketchpad = Self { map: Map::empty(projection, cells), folder: TempDir::new().unwrap() };
        let hero = sketchpad.tile(40, 66, |_, y| if y < 50 { HERO } else { CLEAR });
        sketchpad.edit(hero).properties.set("look", "hero");
        sketchpad
    }

    pub fn tile(&mut self, width: u32, height: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> TileId {
        let palette = self.map.palette_mut();
        let path = self.folder.path().join(format!("{}.png", palette.images.len()));
        RgbaImage::from_fn(width, height, |x, y| Rgba(pixel(x, y))).save(&path).unwrap();
        palette.images.push(ImageSource::from(Location::Disk(path)));
        let image = Some((palette.images.len() - 1, ImageBox::from_size(size2(width, height).to_i32())));
        palette.add(Tile { image, size: size2(width, height).to_f64(), ..Tile::default() })
    }

    pub fn edit(&mut self, tile: TileId) -> &mut Tile {
        &mut self.map.palette_mut().tiles[tile.0 as usize]
    }

    /// A box one cell high that stands on a footprint of an isometric map.
    pub fn block(&mut self, [width, depth]: [u32; 2], colour: [u8; 4]) -> TileId {
        let (left, right, height) = (32 * width, 32 * depth, 48);
        let tile = self.tile(left + right, (left + right) / 2 + height, |x, y| {
            let x = f64::from(x) + 0.5;
            let top = (x - f64::from(right)).abs() / 2.0;
            let bottom = f64::from((left + right) / 2 + height) - (x - f64::from(left)).abs() / 2.0;
            if (top..bottom).contains(&(f64::from(y) + 0.5)) { colour } else { CLEAR }
        });
        self.edit(tile).offset = vec2(32.0 - f64::from(left), 0.0);
        tile
    }

    pub fn layer(&mut self, role: Role, mut tile_at: impl FnMut(Cell) -> Option<TileRef>) -> &mut Layer {
        let mut grid = Grid::default();
        points_in(self.map.cells).for_each(|cell| grid.set(cell, tile_at(cell)));
        self.map.layers.push(Layer::new("layer", role, Content::Tiles(grid)));
        self.map.layers.last_mut().unwrap()
    }

    /// Everything that could tell the renderers apart: soft edges, half-opaque and offset layers, turned and
    /// oversized tiles, animation, shadows, footprints, a roof and a light.
    pub fn crowded(projection: Projection, cells: CellBox) -> Self {
        let mut sketchpad = Self::new(projection, cells);
        let blob = |size: u32, red: u8| {
            move |x: u32, y: u32| {
                let edge = x.min(size - 1 - x).min(y);
                [red, (x * 5) as u8, (y * 3) as u8, (edge * 50).min(255) as u8]
            }
        };
        let floor = sketchpad
            .tile(64, 32, |x, y| if in_diamond(x, y) { [90, (x * 4) as u8, (y * 8) as u8, 255] } else { CLEAR });
        let [stain, ripple, shadow] =
            [(90, 200), (40, 20), (70, 0)].map(|(size, red)| sketchpad.tile(size, 40, blob(size, red)));
        let [tree, house] =
            [(70, 150), (128, 110)].map(|(width, height)| sketchpad.tile(width, height, blob(width, 160)));
        let water = sketchpad.tile(30, 30, blob(30, 60));
        sketchpad.edit(water).animation =
            [(water, 120), (ripple, 250)].map(|(tile, milliseconds)| AnimationFrame { tile, milliseconds }).to_vec();
        sketchpad.edit(tree).offset = vec2(-9.0, 21.0);
        sketchpad.edit(tree).shadow = Some(shadow);
        sketchpad.edit(house).footprint = Some([2, 2]);
        sketchpad.edit(house).properties.set("light", "#ffcc88");

        let mut random = Pcg32::seed_from_u64(5);
        let mut sometimes = |share: f64, tiles: &[TileId]| {
            let (tile, flips) = (tiles[random.random_range(0..tiles.len())], Flips::from_gid(random.random()));
            random
                .random_bool(share)
                .then_some(TileRef::new(tile, if tile == house { Flips::default() } else { flips }))
        };
        sketchpad.layer(Role::Background, |_| Some(floor.into()));
        let stains = sketchpad.layer(Role::Background, |_| sometimes(0.15, &[stain, water]));
        (stains.tint.a, stains.offset) = (128, vec2(7.0, -13.0));
        sketchpad.layer(Role::Foreground, |_| sometimes(0.06, &[tree, house, water]));
        sketchpad.layer(Role::Overhead, |_| sometimes(0.02, &[stain]));
        sketchpad
    }
}

pub fn hero_at(position: WorldPoint) -> Snapshot {
    let hero = Figure { half_size: WorldVector::splat(0.25), ..Figure::still(0, "hero".into(), "idle", position) };
    Snapshot { figures: vec![hero], hero: Some(0), ..Snapshot::default() }
}

/// A stage with a frame to draw it in.
pub struct Viewer {
    pub stage: Stage,
    pub frame: Frame,
}

impl Viewer {
    pub fn new(map: &Map, renderer: Renderer, size: PixelSize) -> Self {
        let stage = Stage::new(map, &["hero".into()], &LookLibrary::default(), renderer).unwrap();
        Self { stage, frame: Frame::new(size) }
    }

    pub fn draw(&mut self, map: &Map, snapshot: &Snapshot, seconds: f64) -> &Frame {
        self.frame.restart(self.frame.size());
        self.stage.draw(&mut self.frame, map, snapshot, &Shot { seconds, ..Shot::default() });
        &self.frame
    }

    pub fn picture(&mut self, backend: &mut impl Backend, map: &Map, snapshot: &Snapshot, seconds: f64) -> RgbaImage {
        backend.draw(self.draw(map, snapshot, seconds));
        backend.picture()
    }
}

pub fn square(side: i32) -> CellBox {
    CellBox::from_size(size2(side, side))
}
