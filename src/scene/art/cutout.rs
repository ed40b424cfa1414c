//! Tiles' pixels, cut out of their images and trimmed to what is drawn.

use super::decoded::DecodedImage;
use crate::colour::{Colour, times};
use crate::geometry::points_in;
use crate::map::{ImageBox, ImageSource, Palette, Tile, TileId};
use euclid::{default::Point2D, point2, size2, vec2};
use image::{Rgba, RgbaImage};
use lanternwake_light::CoarseTexel;
use lanternwake_raster::SpanImage;
use std::sync::Arc;

/// Larger images are cut into blocks, so that any of them fits an atlas page.
const BLOCK_SIDE: i32 = 1000;
/// A silhouette is sampled once in this many pixels each way.
pub const SILHOUETTE_STEP: i32 = 4;

#[derive(Debug, Default)]
pub struct Cutout {
    pub blocks: Vec<CutBlock>,
    pub silhouette: Silhouette,
}

#[derive(Debug)]
pub struct CutBlock {
    /// Where it lies in the tile's image.
    pub area: ImageBox,
    pub image: Arc<SpanImage>,
}

/// A coarse summary of a tile's pixels.
#[derive(Clone, Debug, Default)]
pub struct Silhouette {
    /// The drawn part of the tile's image.
    pub bounds: ImageBox,
    pub texels: Vec<CoarseTexel>,
    /// The mean colour; its alpha is the share of `bounds` that is covered.
    pub colour: Option<Colour>,
}

impl Silhouette {
    fn of(image: &DecodedImage, part: ImageBox, bounds: ImageBox) -> Self {
        let (mut texels, mut sums) = (Vec::new(), [0u64; 4]);
        for y in bounds.y_range().step_by(SILHOUETTE_STEP as usize) {
            for x in bounds.x_range().step_by(SILHOUETTE_STEP as usize) {
                let pixel = |step: i32| image.pixel(part.min + vec2(x + step, y + step).min(bounds.max - point2(1, 1)));
                let (one, other) = (pixel(1), pixel(2));
                let [r, g, b, _] = if one[3] > other[3] { one } else { other };
                texels.push(CoarseTexel::new([r, g, b, one[3].midpoint(other[3])]));
                let [r, g, b, a] = one.map(u64::from);
                sums = [sums[0] + r * a, sums[1] + g * a, sums[2] + b * a, sums[3] + a];
            }
        }
        texels.shrink_to_fit();
        let colour = (sums[3] > 0).then(|| {
            let [r, g, b, _] = sums.map(|sum| (sum / sums[3]) as u8);
            Colour { r, g, b, a: (sums[3] / texels.len() as u64) as u8 }
        });
        Self { bounds, texels, colour }
    }

    pub fn columns(&self) -> i32 {
        (self.bounds.width() + SILHOUETTE_STEP - 1) / SILHOUETTE_STEP
    }

    pub fn hides(&self, point: Point2D<i32>) -> bool {
        let sample = (point - self.bounds.min) / SILHOUETTE_STEP;
        self.bounds.contains(point) && self.texels[(sample.y * self.columns() + sample.x) as usize].alpha > 160
    }
}

impl Cutout {
    pub fn new(image: &DecodedImage, part: ImageBox) -> Self {
        let Some(present) = part.intersection(&image.whole()) else { return Self::default() };
        let mut blocks = Vec::new();
        for y in present.y_range().step_by(BLOCK_SIDE as usize) {
            for x in present.x_range().step_by(BLOCK_SIDE as usize) {
                let block = ImageBox::new(point2(x, y), point2(x + BLOCK_SIDE, y + BLOCK_SIDE).min(present.max));
                blocks.extend(image.cut(block).map(|(image, drawn)| CutBlock {
                    area: drawn.translate(-part.min.to_vector()),
                    image: Arc::new(image),
                }));
            }
        }
        blocks.shrink_to_fit();
        let bounds = blocks.iter().fold(ImageBox::zero(), |bounds, block| bounds.union(&block.area));
        Self { blocks, silhouette: Silhouette::of(image, part, bounds) }
    }

    #[cfg(test)]
    pub fn bytes(&self) -> usize {
        self.blocks.iter().map(|block| block.image.bytes()).sum()
    }

    fn shrunken(image: &DecodedImage, part: ImageBox, by: i32) -> Self {
        let (size, present) = ((part.size() + size2(by - 1, by - 1)) / by, part.intersection_unchecked(&image.whole()));
        let small = RgbaImage::from_fn(size.width as u32, size.height as u32, |x, y| {
            let mut sums = [0; 4];
            let block = ImageBox::from_origin_and_size(part.min + vec2(x as i32, y as i32) * by, size2(by, by));
            for at in points_in(block.intersection_unchecked(&present)) {
                let [r, g, b, a] = image.pixel(at).map(u32::from);
                sums = [sums[0] + r * a, sums[1] + g * a, sums[2] + b * a, sums[3] + a];
            }
            let [r, g, b, _] = sums.map(|sum| (sum / sums[3].max(1)) as u8);
            Rgba([r, g, b, (sums[3] / (by * by) as u32) as u8])
        });
        Self::new(&small.into(), ImageBox::from_size(size))
    }

    fn of_copies(image: &DecodedImage, part: ImageBox) -> Self {
        let own = image.whole().size();
        let pixel = |x, y| Rgba(image.pixel(point2(x as i32 % own.width, y as i32 % own.height)));
        Self::new(&RgbaImage::from_fn(part.width() as u32, part.height() as u32, pixel).into(), part)
    }

    /// Lays each pixel over white, and gives it back its alpha.
    fn lightened(mut self) -> Self {
        for image in self.blocks.iter_mut().filter_map(|block| Arc::get_mut(&mut block.image)) {
            image.recolour(|[r, g, b, a]| {
                let [r, g, b] = [r, g, b].map(|channel| times(channel + (255 - a), a));
                [r, g, b, a]
            });
        }
        self
    }
}

/// A tile's part of an image.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ImagePart {
    pub image: Arc<ImageSource>,
    area: ImageBox,
    lightened: bool,
    wraps: bool,
    /// How many times smaller it is kept, each way.
    pub shrunk: i32,
}

impl ImagePart {
    /// `image` is its own, decoded.
    pub fn cut_from(&self, image: &DecodedImage) -> Cutout {
        let cutout = match self {
            Self { shrunk: 2.., .. } => Cutout::shrunken(image, self.area, self.shrunk),
            Self { wraps: true, .. } => Cutout::of_copies(image, self.area),
            _ => Cutout::new(image, self.area),
        };
        if self.lightened { cutout.lightened() } else { cutout }
    }
}

/// The parts of these tiles; a tile without an image has none.
pub fn parts_of(palette: &Palette, tiles: &[TileId]) -> Vec<Option<ImagePart>> {
    let mut shared = vec![None; palette.images.len()];
    let part = |tile: &TileId| {
        let ((index, area), Tile { lightened, wraps, .. }) = (palette[*tile].image?, &palette[*tile]);
        let image = shared[index].get_or_insert_with(|| Arc::new(palette.images[index].clone())).clone();
        Some(ImagePart { image, area, lightened: *lightened, wraps: *wraps, shrunk: 1 })
    };
    tiles.iter().map(part).collect()
}
