//! Gives sprites places on a few large pages, so that GL can draw many in one call. No pixel is copied here: a page
//! only lists its sprites.

use super::cutout::Cutout;
use crate::geometry::PixelSize;
use crate::map::ImageBox;
use crate::scene::frame::texture::{GUTTER, PageSprite, Texture};
use etagere::AtlasAllocator;
use euclid::default::Point2D;
use euclid::{size2, vec2};
use std::cmp::Reverse;
use std::sync::{Arc, LazyLock};

const PAGE_SIDE: i32 = 4096;

/// A tile's image, ready to be drawn.
#[derive(Clone, Debug)]
pub struct PackedImage {
    pub pieces: Vec<AtlasPiece>,
    pub cutout: Arc<Cutout>,
}

/// Most tiles of a seamless world have no picture at any one time, so they share their nothing.
impl Default for PackedImage {
    fn default() -> Self {
        static NOTHING: LazyLock<Arc<Cutout>> = LazyLock::new(Arc::default);
        Self { pieces: Vec::new(), cutout: NOTHING.clone() }
    }
}

#[derive(Clone, Debug)]
pub struct AtlasPiece {
    pub page: Texture,
    /// Which of the page's sprites it is.
    pub slot: u32,
    pub corner: Point2D<i32>,
    /// Where it lies in the tile's image.
    pub area: ImageBox,
}

type PageAndSlot = (usize, usize);

/// Packed sprites that have no textures yet, and so can come from another thread.
pub struct AtlasLayout {
    /// Each with the place of each of its blocks.
    cutouts: Vec<(Arc<Cutout>, Vec<PageAndSlot>)>,
    /// A page is only as large as what it holds.
    pages: Vec<(PixelSize, Vec<PageSprite>)>,
}

impl AtlasLayout {
    pub fn pack(cutouts: Vec<Arc<Cutout>>) -> Self {
        let mut blocks: Vec<_> = (0..cutouts.len())
            .flat_map(|cutout| (0..cutouts[cutout].blocks.len()).map(move |block| (cutout, block)))
            .collect();
        blocks.sort_by_key(|&(cutout, block)| Reverse(cutouts[cutout].blocks[block].area.height()));
        let mut places: Vec<_> = cutouts.iter().map(|cutout| vec![(0, 0); cutout.blocks.len()]).collect();
        let (mut allocators, mut pages) = (Vec::new(), Vec::<(PixelSize, Vec<_>)>::new());
        for (cutout, block) in blocks {
            let image = cutouts[cutout].blocks[block].image.clone();
            let size = image.size() + size2(2 * GUTTER, 2 * GUTTER);
            let mut page = 0;
            let corner = loop {
                if page == pages.len() {
                    allocators.push(AtlasAllocator::new(size2(PAGE_SIDE, PAGE_SIDE)));
                    pages.push(Default::default());
                }
                match allocators[page].allocate(size) {
                    Some(allocation) => break allocation.rectangle.min,
                    None => page += 1,
                }
            };
            let (used, sprites) = &mut pages[page];
            *used = used.max((corner + size).to_vector().to_size().cast_unit());
            places[cutout][block] = (page, sprites.len());
            sprites.push(PageSprite { corner: corner + vec2(GUTTER, GUTTER), image });
        }
        Self { cutouts: cutouts.into_iter().zip(places).collect(), pages }
    }

    /// In the order of the cutouts that it was packed from.
    pub fn into_images(self) -> impl Iterator<Item = PackedImage> {
        let pages: Vec<_> = self.pages.into_iter().map(|(size, sprites)| Texture::page(size, sprites)).collect();
        self.cutouts.into_iter().map(move |(cutout, places)| {
            let pieces = cutout.blocks.iter().zip(places).map(|(block, (page, slot))| AtlasPiece {
                page: pages[page].clone(),
                slot: slot as u32,
                corner: pages[page].sprites()[slot].corner,
                area: block.area,
            });
            PackedImage { pieces: pieces.collect(), cutout }
        })
    }
}
