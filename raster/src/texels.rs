//! What a quad takes its pixels from.

use crate::bitmap::Bitmap;
use crate::span_image::SpanImage;
use std::ops::Range;

#[derive(Clone, Copy, Debug)]
pub enum Texels<'a> {
    /// Beyond its edges, they repeat.
    Bitmap(&'a Bitmap),
    /// Beyond its spans, nothing is drawn: it suits the blends in which a transparent pixel changes nothing.
    Spans(&'a SpanImage),
}

impl<'a> Texels<'a> {
    /// Columns of a row that take in all that is drawn of the `wanted` ones, and the pixels from the first of them on.
    #[inline(always)]
    pub(crate) fn row(self, y: i32, wanted: Range<i32>, scratch: &'a mut Vec<u32>) -> (Range<i32>, &'a [u32]) {
        match self {
            Self::Bitmap(bitmap) => {
                (0..bitmap.size().width, bitmap.onward_from(y.min(bitmap.size().height - 1).max(0)))
            }
            Self::Spans(image) => image.row(y, wanted, scratch),
        }
    }
}
