//! Packs sprites into a few large textures, when a map is entered.

use crate::files::FileError;
use crate::map::ImageBox;
use crate::scene::art::cutout::{Cutout, ImagePart, Silhouette, cut_out};
use crate::scene::art::diamond::Diamond;
use crate::scene::{TexelBox, Texture};
use etagere::AtlasAllocator;
use euclid::{default::Size2D, size2, vec2};
use std::cmp::Reverse;
use std::rc::Rc;

const PAGE_SIDE: i32 = 4096;
/// Transparent pixels around each sprite, so that filtering never reaches a neighbour.
const GUTTER: i32 = 1;

/// In the order of the cutouts that it was packed from.
pub type Atlas = Vec<Rc<PackedImage>>;

#[derive(Debug, Default)]
pub struct PackedImage {
    pub pieces: Vec<AtlasPiece>,
    pub silhouette: Silhouette,
}

#[derive(Debug)]
pub struct AtlasPiece {
    pub page: Texture,
    /// Where it lies in the tile's image.
    pub area: ImageBox,
    pub diamond: Option<Diamond>,
    pub source: TexelBox,
}

/// The atlases of the last two maps. The next map wants most of their looks, and often is the one before.
#[derive(Default)]
pub struct AtlasCache {
    /// Each with what it holds, and whether the last map used it.
    atlases: Vec<(Vec<Option<ImagePart>>, Atlas, bool)>,
}

impl AtlasCache {
    /// An atlas for each list of parts. One call is for one map.
    pub fn fetch(&mut self, lists: Vec<Vec<Option<ImagePart>>>) -> Result<Vec<Atlas>, FileError> {
        self.atlases.retain_mut(|(parts, _, was_used)| {
            let is_used = lists.contains(parts);
            std::mem::replace(was_used, is_used) || is_used
        });
        let missing: Vec<_> =
            lists.iter().filter(|list| !self.atlases.iter().any(|(parts, ..)| parts == *list)).collect();
        let mut cutouts = cut_out(missing.iter().copied().flatten())?.into_iter();
        for parts in missing {
            self.atlases.push((parts.clone(), pack(cutouts.by_ref().take(parts.len()).collect()), true));
        }
        let find = |list| self.atlases.iter().find(|(parts, ..)| parts == list).map(|(_, atlas, _)| atlas.clone());
        Ok(lists.iter().filter_map(find).collect())
    }
}

pub fn pack(cutouts: Vec<Cutout>) -> Atlas {
    let (mut images, mut blocks) = (Vec::new(), Vec::new());
    for (index, Cutout { blocks: own, silhouette }) in cutouts.into_iter().enumerate() {
        images.push(PackedImage { pieces: Vec::new(), silhouette });
        blocks.extend(own.into_iter().map(|block| (index, block)));
    }
    blocks.sort_by_key(|(_, block)| Reverse(block.reach().height()));

    let mut allocators: Vec<(AtlasAllocator, Size2D<i32>)> = Vec::new();
    let mut places = Vec::new();
    for (_, block) in &blocks {
        let size = block.reach().size() + size2(2 * GUTTER, 2 * GUTTER);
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
        places.push((page, block.area.translate(corner + vec2(GUTTER, GUTTER) - block.reach().min)));
    }

    // A page is only as large as what it holds.
    let mut pages: Vec<_> = allocators.iter().map(|(_, used)| (used.cast_unit(), Vec::new())).collect();
    let mut pieces = Vec::new();
    for ((image, block), (page, place)) in blocks.into_iter().zip(places) {
        pages[page].1.push((place.cast_unit(), block.pixels));
        pieces.push((image, page, block.area, block.diamond, place.to_f32()));
    }
    let pages: Vec<_> = pages.into_iter().map(|(size, blocks)| Texture::from_blocks(size, blocks)).collect();
    for (image, page, area, diamond, source) in pieces {
        images[image].pieces.push(AtlasPiece { page: pages[page].clone(), area, diamond, source });
    }
    images.into_iter().map(Rc::new).collect()
}
