//! A rectangle of pixels that can be drawn to and from.

use crate::lanes::{REACH, SLACK, from_rgba, to_rgba};
use euclid::default::{Box2D, Size2D};
use std::ops::Range;

/// Premultiplied pixels as `0xAARRGGBB`, which is how windows hold them. It starts transparent.
#[derive(Debug, Default)]
pub struct Bitmap {
    size: Size2D<i32>,
    /// A whole vector can be read and written back at any pixel, and the row below any row can be read.
    stride: usize,
    /// Rows start on cache lines, from here on.
    start: usize,
    pixels: Vec<u32>,
}

/// Some whole rows of a bitmap: what one thread draws at a time.
pub struct Band<'a> {
    pub rows: Range<i32>,
    /// Pixels from the start of a row to the start of the next.
    pub stride: usize,
    pub pixels: &'a mut [u32],
}

impl Bitmap {
    pub fn new(size: Size2D<i32>) -> Self {
        let stride = (size.width as usize).next_multiple_of(SLACK) + SLACK;
        let pixels = vec![0; stride * (size.height as usize + 1) + SLACK + REACH];
        let start = pixels.as_ptr().addr().wrapping_neg() / size_of::<u32>() % SLACK;
        Self { size, stride, start, pixels }
    }

    /// A target that is only shown. It has no pixels: each band is drawn in a little memory that stays in the cache.
    pub fn passing(size: Size2D<i32>) -> Self {
        Self { size, ..Self::default() }
    }

    pub fn is_passing(&self) -> bool {
        self.pixels.is_empty()
    }

    pub fn size(&self) -> Size2D<i32> {
        self.size
    }

    /// Replaces an area with rows of premultiplied RGBA.
    pub fn write(&mut self, area: Box2D<i32>, rgba: &[u8]) {
        for (y, row) in area.y_range().zip(rgba.as_chunks().0.chunks(area.width().max(1) as usize)) {
            let own = &mut self.row_mut(y)[area.min.x as usize..];
            own.iter_mut().zip(row).for_each(|(own, pixel)| *own = from_rgba(*pixel));
        }
    }

    /// Premultiplied RGBA, from the top row down.
    pub fn to_rgba(&self) -> Vec<u8> {
        let mut rgba = Vec::with_capacity(self.size.area() as usize);
        for y in 0..self.size.height {
            rgba.extend(self.onward_from(y)[..self.size.width as usize].iter().map(|pixel| to_rgba(*pixel)));
        }
        rgba.into_flattened()
    }

    pub(crate) fn stride(&self) -> usize {
        self.stride
    }

    /// All the pixels from the start of a row.
    #[inline(always)]
    pub(crate) fn onward_from(&self, y: i32) -> &[u32] {
        &self.pixels[self.start + y as usize * self.stride..]
    }

    pub(crate) fn row_mut(&mut self, y: i32) -> &mut [u32] {
        &mut self.pixels[self.start + y as usize * self.stride..][..self.size.width as usize]
    }

    /// Those of a passing one have no pixels.
    pub(crate) fn bands(&mut self, height: i32) -> impl Iterator<Item = Band<'_>> {
        let (stride, bottom) = (self.stride, self.size.height);
        let mut chunks = self.pixels[self.start..].chunks_mut((stride * height as usize).max(1));
        let tops = (0..bottom).step_by(height as usize);
        tops.map(move |top| Band {
            rows: top..bottom.min(top + height),
            stride,
            pixels: chunks.next().unwrap_or_default(),
        })
    }

    /// Its first rows, standing in for these of another.
    pub(crate) fn as_band(&mut self, rows: Range<i32>) -> Band<'_> {
        Band { pixels: &mut self.pixels[self.start..][..self.stride * rows.len()], stride: self.stride, rows }
    }
}

impl Band<'_> {
    /// The rest of a row, with its slack.
    #[inline(always)]
    pub(crate) fn onward_from(&mut self, x: i32, y: i32) -> &mut [u32] {
        &mut self.pixels[(y - self.rows.start) as usize * self.stride + x as usize..]
    }
}
