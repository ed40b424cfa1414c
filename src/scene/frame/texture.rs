//! Textures as handles. The backend that first draws one takes over its pixels, and frees it after its last handle.

use crate::colour::times;
use crate::geometry::{PixelBox, PixelSize};
use euclid::default::Point2D;
use image::RgbaImage;
use lanternwake_raster::SpanImage;
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

/// A part of a texture, in its pixels.
pub type TexelBox = euclid::default::Box2D<f32>;

/// Transparent pixels around each sprite of a page, so that filtering never reaches a neighbour.
pub const GUTTER: i32 = 1;
/// Staging buffers up to this size are kept, so that a texture rewritten every frame allocates nothing.
const KEPT_STAGING_BYTES: usize = 2 << 20;

/// Premultiplied RGBA, transparent until written or drawn to.
#[derive(Clone, Debug)]
pub struct Texture(Rc<Shared>);

#[derive(Debug)]
struct Shared {
    id: u64,
    size: PixelSize,
    sprites: Vec<PageSprite>,
    staged: RefCell<Staged>,
}

/// The CPU draws it from where it is, and GL from a copy at its place on the page.
#[derive(Debug)]
pub struct PageSprite {
    pub corner: Point2D<i32>,
    pub image: Arc<SpanImage>,
}

impl PageSprite {
    /// Its area of the page and the pixels there, the gutter included.
    pub fn with_gutter(&self) -> (PixelBox, Vec<u8>) {
        let area = PixelBox::from_origin_and_size(self.corner.cast_unit(), self.image.size().cast_unit());
        (area.inflate(GUTTER, GUTTER), self.image.to_bordered_bitmap().to_rgba())
    }
}

#[derive(Debug, Default)]
struct Staged {
    areas: Vec<PixelBox>,
    bytes: Vec<u8>,
}

/// Tells a backend whether anything can still draw a texture.
pub struct TextureWatch(Weak<Shared>);

impl TextureWatch {
    pub fn is_alive(&self) -> bool {
        self.0.strong_count() > 0
    }
}

impl Texture {
    pub fn new(size: PixelSize) -> Self {
        Self::page(size, Vec::new())
    }

    /// A page of an atlas. It is drawn from with `Frame::sprite`, and never written or drawn to.
    pub fn page(size: PixelSize, sprites: Vec<PageSprite>) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        Self(Rc::new(Shared { id: NEXT_ID.fetch_add(1, Ordering::Relaxed), size, sprites, staged: RefCell::default() }))
    }

    pub fn from_premultiplied(size: PixelSize, bytes: Vec<u8>) -> Self {
        let texture = Self::new(size);
        *texture.0.staged.borrow_mut() = Staged { areas: vec![PixelBox::from_size(size)], bytes };
        texture
    }

    /// From an image with straight alpha.
    pub fn from_image(image: RgbaImage) -> Self {
        let size = PixelSize::new(image.width() as i32, image.height() as i32);
        let mut bytes = image.into_raw();
        premultiply(&mut bytes);
        Self::from_premultiplied(size, bytes)
    }

    pub fn id(&self) -> u64 {
        self.0.id
    }

    pub fn size(&self) -> PixelSize {
        self.0.size
    }

    pub fn sprites(&self) -> &[PageSprite] {
        &self.0.sprites
    }

    pub fn is_page(&self) -> bool {
        !self.0.sprites.is_empty()
    }

    pub fn whole(&self) -> TexelBox {
        TexelBox::from_size(self.size().to_f32().cast_unit())
    }

    /// Replaces an area with rows of premultiplied pixels. Every draw of the coming frame sees the change.
    pub fn write(&self, area: PixelBox, pixels: &[u8]) {
        assert_eq!(pixels.len(), area.area() as usize * 4, "the pixels must fill the area");
        let mut staged = self.0.staged.borrow_mut();
        staged.areas.push(area);
        staged.bytes.extend_from_slice(pixels);
    }

    /// Hands the writes made since the last call to a backend.
    pub fn drain_writes(&self, mut apply: impl FnMut(PixelBox, &[u8])) {
        let Staged { areas, bytes } = &mut *self.0.staged.borrow_mut();
        let mut rest = bytes.as_slice();
        for area in areas.drain(..) {
            let (pixels, after) = rest.split_at(area.area() as usize * 4);
            apply(area, pixels);
            rest = after;
        }
        bytes.clear();
        if bytes.capacity() > KEPT_STAGING_BYTES {
            *bytes = Vec::new();
        }
    }

    pub fn watch(&self) -> TextureWatch {
        TextureWatch(Rc::downgrade(&self.0))
    }
}

impl PartialEq for Texture {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

pub fn premultiply(bytes: &mut [u8]) {
    for [r, g, b, a] in bytes.as_chunks_mut().0 {
        if *a != 255 {
            (*r, *g, *b) = (times(*r, *a), times(*g, *a), times(*b, *a));
        }
    }
}
