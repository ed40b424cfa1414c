//! Packs every sprite that a map needs into a few large textures, once, when the map is entered.

use super::cutout::{Cutout, Silhouette};
use super::{TexelBox, Texture};
use crate::map::ImageBox;
use etagere::AtlasAllocator;
use euclid::{default::Size2D, size2, vec2};
use std::cmp::Reverse;

const PAGE_SIDE: i32 = 4096;
/// Transparent pixels around each sprite, so that filtering never reaches a neighbour.
const GUTTER: i32 = 1;

#[derive(Debug)]
pub struct Atlas {
    pub pages: Vec<Texture>,
    /// In the order of the cutouts that it was packed from.
    pub images: Vec<PackedImage>,
}

#[derive(Debug)]
pub struct PackedImage {
    pub pieces: Vec<Piece>,
    pub silhouette: Silhouette,
}

#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub page: usize,
    /// Where it lies in the tile's image.
    pub area: ImageBox,
    pub source: TexelBox,
}

impl Atlas {
    /// Cutouts of one `group` are drawn together, so they are kept on as few pages as can be.
    pub fn pack(cutouts: &[&Cutout], group: impl Fn(usize) -> u8) -> Self {
        let mut blocks: Vec<_> = cutouts
            .iter()
            .enumerate()
            .flat_map(|(image, cutout)| cutout.blocks.iter().map(move |block| (image, block)))
            .collect();
        blocks.sort_by_key(|(image, block)| (group(*image), Reverse(block.area.height())));

        let mut allocators: Vec<(AtlasAllocator, Size2D<i32>)> = Vec::new();
        let mut places = Vec::new();
        for (_, block) in &blocks {
            let size = block.area.size() + size2(2 * GUTTER, 2 * GUTTER);
            let mut page = 0;
            let corner = loop {
                if page == allocators.len() {
                    allocators.push((AtlasAllocator::new(etagere::size2(PAGE_SIDE, PAGE_SIDE)), Size2D::zero()));
                }
                match allocators[page].0.allocate(size) {
                    Some(allocation) => break allocation.rectangle.min,
                    None => page += 1,
                }
            };
            allocators[page].1 = allocators[page].1.max((corner + size).to_vector().to_size());
            places.push((page, ImageBox::from_origin_and_size(corner + vec2(GUTTER, GUTTER), block.area.size())));
        }

        // A page is only as large as what it holds.
        let mut pages: Vec<_> = allocators.iter().map(|(_, used)| (*used, vec![0; used.area() as usize * 4])).collect();
        let mut images: Vec<_> = cutouts
            .iter()
            .map(|cutout| PackedImage { pieces: Vec::new(), silhouette: cutout.silhouette.clone() })
            .collect();
        for ((image, block), (page, place)) in blocks.into_iter().zip(places) {
            let (size, bytes) = &mut pages[page];
            for (y, row) in place.y_range().zip(block.pixels.chunks(place.width() as usize * 4)) {
                bytes[(y * size.width + place.min.x) as usize * 4..][..row.len()].copy_from_slice(row);
            }
            images[image].pieces.push(Piece { page, area: block.area, source: place.to_f32() });
        }
        let pages = pages.into_iter().map(|(size, bytes)| Texture::from_premultiplied(size.cast_unit(), bytes));
        Self { pages: pages.collect(), images }
    }
}
