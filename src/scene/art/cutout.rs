//! Tiles' pixels, cut out of their images and trimmed to what is drawn.

use crate::colour::{Colour, times};
use crate::files::FileError;
use crate::map::{ImageBox, ImageSource, Palette, Tile, TileId};
use crate::scene::art::diamond::Diamond;
use crate::scene::frame::texture::premultiply;
use euclid::{default::Point2D, point2, size2, vec2};
use image::{Rgba, RgbaImage};
use rustc_hash::FxHashMap;
use std::num::NonZero;
use std::sync::Mutex;
use std::thread;

/// Larger images are cut into blocks, so that any of them fits an atlas page.
const BLOCK_SIDE: i32 = 1000;
/// A silhouette is sampled once in this many pixels each way.
const SILHOUETTE_STEP: i32 = 4;

#[derive(Debug, Default)]
pub struct Cutout {
    pub blocks: Vec<CutBlock>,
    pub silhouette: Silhouette,
}

#[derive(Debug)]
pub struct CutBlock {
    /// Where it lies in the tile's image.
    pub area: ImageBox,
    pub diamond: Option<Diamond>,
    /// Premultiplied.
    pub pixels: Vec<u8>,
}

/// What is remembered of a tile's pixels once they are in the atlas.
#[derive(Clone, Debug, Default)]
pub struct Silhouette {
    /// The drawn part of the tile's image.
    pub bounds: ImageBox,
    opaque: Vec<bool>,
    /// The mean colour; its alpha is the share of `bounds` that is covered.
    pub colour: Option<Colour>,
}

impl CutBlock {
    /// The part of the tile's image that drawing it can read.
    pub fn reach(&self) -> ImageBox {
        self.diamond.map_or(self.area, |diamond| diamond.bounds().union(&self.area))
    }
}

impl Silhouette {
    fn of(image: &RgbaImage, part: ImageBox, bounds: ImageBox) -> Self {
        let (mut opaque, mut sums) = (Vec::new(), [0u64; 4]);
        for y in bounds.y_range().step_by(SILHOUETTE_STEP as usize) {
            for x in bounds.x_range().step_by(SILHOUETTE_STEP as usize) {
                let [r, g, b, a] = image.get_pixel((part.min.x + x) as u32, (part.min.y + y) as u32).0.map(u64::from);
                opaque.push(a > 160);
                sums = [sums[0] + r * a, sums[1] + g * a, sums[2] + b * a, sums[3] + a];
            }
        }
        let colour = (sums[3] > 0).then(|| {
            let [r, g, b, _] = sums.map(|sum| (sum / sums[3]) as u8);
            Colour { r, g, b, a: (sums[3] / opaque.len() as u64) as u8 }
        });
        Self { bounds, opaque, colour }
    }

    pub fn hides(&self, point: Point2D<i32>) -> bool {
        let columns = (self.bounds.width() + SILHOUETTE_STEP - 1) / SILHOUETTE_STEP;
        let sample = (point - self.bounds.min) / SILHOUETTE_STEP;
        self.bounds.contains(point) && self.opaque[(sample.y * columns + sample.x) as usize]
    }
}

impl Cutout {
    pub fn new(image: &RgbaImage, part: ImageBox) -> Self {
        let whole = ImageBox::new(point2(0, 0), point2(image.width() as i32, image.height() as i32));
        let Some(present) = part.intersection(&whole) else { return Self::default() };
        let mut blocks = Vec::new();
        for y in present.y_range().step_by(BLOCK_SIDE as usize) {
            for x in present.x_range().step_by(BLOCK_SIDE as usize) {
                let block = ImageBox::new(point2(x, y), point2(x + BLOCK_SIDE, y + BLOCK_SIDE).min(present.max));
                let rows: Vec<_> = drawn_rows(image, block).map(|row| row.translate(-part.min.to_vector())).collect();
                let Some(area) = rows.iter().copied().reduce(|all, row| all.union(&row)) else { continue };
                let drawn = area.translate(part.min.to_vector());
                let mut pixels = Vec::with_capacity(drawn.area() as usize * 4);
                drawn.y_range().for_each(|y| pixels.extend_from_slice(row(image, drawn, y).as_flattened()));
                premultiply(&mut pixels);
                blocks.push(CutBlock { area, diamond: Diamond::around(&rows, area), pixels });
            }
        }
        let bounds = blocks.iter().fold(ImageBox::zero(), |bounds, block| bounds.union(&block.area));
        Self { blocks, silhouette: Silhouette::of(image, part, bounds) }
    }

    fn at_half_size(image: &RgbaImage, part: ImageBox) -> Self {
        let size = (part.size() + size2(1, 1)) / 2;
        let half = RgbaImage::from_fn(size.width as u32, size.height as u32, |x, y| {
            let mut sums = [0; 4];
            for step in [vec2(0, 0), vec2(1, 0), vec2(0, 1), vec2(1, 1)] {
                let at = part.min + vec2(x as i32, y as i32) * 2 + step;
                if let Some(pixel) = image.get_pixel_checked(at.x as u32, at.y as u32).filter(|_| part.contains(at)) {
                    let [r, g, b, a] = pixel.0.map(u32::from);
                    sums = [sums[0] + r * a, sums[1] + g * a, sums[2] + b * a, sums[3] + a];
                }
            }
            let [r, g, b, _] = sums.map(|sum| (sum / sums[3].max(1)) as u8);
            Rgba([r, g, b, (sums[3] / 4) as u8])
        });
        Self::new(&half, ImageBox::from_size(size))
    }

    /// Lays each pixel over white, and gives it back its alpha.
    fn lightened(mut self) -> Self {
        for [r, g, b, a] in self.blocks.iter_mut().flat_map(|block| block.pixels.as_chunks_mut().0) {
            [*r, *g, *b] = [*r, *g, *b].map(|channel| times(channel + (255 - *a), *a));
        }
        self
    }
}

fn row(image: &RgbaImage, area: ImageBox, y: i32) -> &[[u8; 4]] {
    let start = y as usize * image.width() as usize + area.min.x as usize;
    &image.as_raw().as_chunks().0[start..start + area.width() as usize]
}

/// From the first drawn pixel of each row to its last.
fn drawn_rows(image: &RgbaImage, area: ImageBox) -> impl Iterator<Item = ImageBox> {
    area.y_range().filter_map(move |y| {
        let (pixels, is_drawn) = (row(image, area, y), |pixel: &[u8; 4]| pixel[3] != 0);
        let (first, last) = (pixels.iter().position(is_drawn)? as i32, pixels.iter().rposition(is_drawn)? as i32);
        Some(ImageBox::new(point2(first, y), point2(last + 1, y + 1)).translate(vec2(area.min.x, 0)))
    })
}

/// A tile's part of an image.
#[derive(Clone, PartialEq)]
pub struct ImagePart {
    image: ImageSource,
    area: ImageBox,
    lightened: bool,
    /// It is kept at half its size.
    pub halved: bool,
}

/// The parts of these tiles; a tile without an image has none.
pub fn parts_of(palette: &Palette, tiles: &[TileId]) -> Vec<Option<ImagePart>> {
    let part = |tile: &TileId| {
        let Tile { image, lightened, .. } = palette[*tile];
        image.map(|(image, area)| ImagePart { image: palette.images[image].clone(), area, lightened, halved: false })
    };
    tiles.iter().map(part).collect()
}

/// Cuts out parts, in their order. Each image is decoded once, and several at a time.
pub fn cut_out<'a>(parts: impl Iterator<Item = &'a Option<ImagePart>>) -> Result<Vec<Cutout>, FileError> {
    let (mut by_image, mut cutouts) = (FxHashMap::<_, Vec<_>>::default(), Vec::new());
    for (index, part) in parts.enumerate() {
        cutouts.push(Cutout::default());
        if let Some(part) = part {
            by_image.entry(&part.image).or_default().push((index, part));
        }
    }
    let workers = thread::available_parallelism().map_or(1, NonZero::get).min(4).min(by_image.len());
    let queue = Mutex::new(by_image.into_iter());
    let work = || {
        let (mut done, mut memory) = (Vec::new(), Vec::new());
        while let Some((image, parts)) = queue.lock().ok().and_then(|mut queue| queue.next()) {
            let image = image.decode_into(memory)?;
            done.extend(parts.into_iter().map(|(index, part)| {
                let cutout =
                    if part.halved { Cutout::at_half_size(&image, part.area) } else { Cutout::new(&image, part.area) };
                (index, if part.lightened { cutout.lightened() } else { cutout })
            }));
            memory = image.into_raw();
        }
        Ok::<_, FileError>(done)
    };
    thread::scope(|scope| {
        for worker in (0..workers).map(|_| scope.spawn(work)).collect::<Vec<_>>() {
            let done = worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
            done.into_iter().for_each(|(index, cutout)| cutouts[index] = cutout);
        }
        Ok(cutouts)
    })
}
