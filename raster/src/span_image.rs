//! A sprite, kept as the drawn part of each row. Half of a ground tile's box is empty, and costs neither memory nor time.

use crate::bitmap::Bitmap;
use crate::lanes::{REACH, from_rgba, make_room, to_rgba};
use euclid::default::{Box2D, Size2D};
use euclid::{point2, size2};
use std::ops::Range;
use std::sync::{Arc, OnceLock};

/// Transparent pixels between one row's and the next one's, where smooth sampling reads beyond a span.
const GAP: usize = 2;

/// Premultiplied, and transparent outside its spans.
#[derive(Debug)]
pub struct SpanImage {
    size: Size2D<i32>,
    spans: Box<[RowSpan]>,
    pixels: SpanPixels,
    /// Made when it is first drawn at an angle.
    bordered: OnceLock<Bitmap>,
}

#[derive(Clone, Copy, Debug, Default)]
struct RowSpan {
    offset: u32,
    start: u16,
    length: u16,
}

#[derive(Debug)]
enum SpanPixels {
    Direct(Box<[u32]>),
    /// A quarter of the memory, for a look-up of each pixel that is drawn.
    Indexed(Box<[u8]>, ColourTable),
}

/// The 256 colours that all the sprites of one image share.
#[derive(Clone, Debug)]
pub struct ColourTable(Arc<[u32; 256]>);

impl ColourTable {
    /// From RGBA with straight alpha.
    pub fn new(colours: &[[u8; 4]; 256]) -> Self {
        Self(Arc::new(colours.map(|colour| premultiplied(from_rgba(colour)))))
    }
}

impl SpanImage {
    /// The drawn part of an area of an image with straight alpha, and where in the image that part lies.
    pub fn cut(rgba: &[u8], image_width: usize, area: Box2D<i32>) -> Option<(Self, Box2D<i32>)> {
        let is_drawn = |pixel: [u8; 4]| pixel[3] != 0;
        let keep = |pixel| premultiplied(from_rgba(pixel));
        let (spans, pixels, bounds) = trim(rgba.as_chunks().0, image_width, area, is_drawn, keep)?;
        Some((
            Self { size: bounds.size(), spans, pixels: SpanPixels::Direct(pixels), bordered: OnceLock::new() },
            bounds,
        ))
    }

    /// The same, from an image whose pixels are places in a table.
    pub fn cut_indexed(
        indices: &[u8],
        table: &ColourTable,
        image_width: usize,
        area: Box2D<i32>,
    ) -> Option<(Self, Box2D<i32>)> {
        let is_drawn = |index: u8| table.0[usize::from(index)] != 0;
        let (spans, indices, bounds) = trim(indices, image_width, area, is_drawn, |index| index)?;
        let pixels = SpanPixels::Indexed(indices, table.clone());
        Some((Self { size: bounds.size(), spans, pixels, bordered: OnceLock::new() }, bounds))
    }

    pub fn size(&self) -> Size2D<i32> {
        self.size
    }

    /// The memory that its pixels take.
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.spans)
            + match &self.pixels {
                SpanPixels::Direct(pixels) => size_of_val(&**pixels),
                SpanPixels::Indexed(indices, _) => indices.len(),
            }
    }

    /// Changes each pixel of its spans, as premultiplied RGBA. A transparent one must stay so.
    pub fn recolour(&mut self, change: impl Fn([u8; 4]) -> [u8; 4]) {
        let colours: &mut [u32] = match &mut self.pixels {
            SpanPixels::Direct(pixels) => pixels,
            SpanPixels::Indexed(_, table) => Arc::<[u32; 256]>::make_mut(&mut table.0),
        };
        colours.iter_mut().for_each(|pixel| *pixel = from_rgba(change(to_rgba(*pixel))));
        self.bordered.take();
    }

    /// All its pixels, inside a transparent border of one.
    pub fn to_bordered_bitmap(&self) -> Bitmap {
        let (mut bitmap, mut scratch) = (Bitmap::new(self.size + size2(2, 2)), Vec::new());
        for y in 0..self.size.height {
            let (columns, pixels) = self.row(y, 0..self.size.width, &mut scratch);
            let row = &mut bitmap.row_mut(y + 1)[(columns.start + 1) as usize..];
            row[..columns.len()].copy_from_slice(&pixels[..columns.len()]);
        }
        bitmap
    }

    pub(crate) fn bordered(&self) -> &Bitmap {
        self.bordered.get_or_init(|| self.to_bordered_bitmap())
    }

    /// The columns of a row that are drawn.
    #[inline(always)]
    pub(crate) fn span(&self, y: i32) -> Range<i32> {
        let RowSpan { start, length, .. } = self.spans.get(y as usize).copied().unwrap_or_default();
        i32::from(start)..i32::from(start) + i32::from(length)
    }

    /// Some columns of a row and their pixels, which begin with a transparent one and are followed by two. They take in
    /// all that is drawn of the `wanted` columns.
    #[inline(always)]
    pub(crate) fn row<'a>(&'a self, y: i32, wanted: Range<i32>, scratch: &'a mut Vec<u32>) -> (Range<i32>, &'a [u32]) {
        let span = self.span(y);
        let (start, end) = (span.start.max(wanted.start), span.end.min(wanted.end));
        if start >= end {
            return (0..0, &[0; REACH + GAP]);
        }
        let offset = self.spans[y as usize].offset as usize;
        match &self.pixels {
            SpanPixels::Direct(pixels) => (span.start - 1..span.end, &pixels[offset - 1..]),
            SpanPixels::Indexed(indices, ColourTable(colours)) => {
                let length = (end - start) as usize;
                make_room(scratch, 1 + length + GAP);
                look_up(&indices[offset + (start - span.start) as usize..][..length], colours, &mut scratch[1..]);
                scratch[0] = 0;
                scratch[1 + length..][..GAP].fill(0);
                (start - 1..end, scratch)
            }
        }
    }
}

/// Kept out of the callers' instruction sets, in which it would become gathers: on many processors those are slower.
#[inline(never)]
fn look_up(indices: &[u8], colours: &[u32; 256], pixels: &mut [u32]) {
    pixels.iter_mut().zip(indices).for_each(|(pixel, index)| *pixel = colours[usize::from(*index)]);
}

type Trimmed<Kept> = (Box<[RowSpan]>, Box<[Kept]>, Box2D<i32>);

/// Keeps each row of an area from its first drawn pixel to its last.
fn trim<Given: Copy, Kept: Copy + Default>(
    image: &[Given],
    image_width: usize,
    area: Box2D<i32>,
    is_drawn: impl Fn(Given) -> bool,
    keep: impl Fn(Given) -> Kept,
) -> Option<Trimmed<Kept>> {
    assert!(area.width() <= u16::MAX.into(), "a span's length is 16 bits");
    let row = |y: i32, columns: Range<i32>| {
        image[y as usize * image_width..][columns.start as usize..columns.end as usize].iter()
    };
    let drawn_part = |y| {
        let first = row(y, area.x_range()).position(|pixel| is_drawn(*pixel))? as i32;
        let last = row(y, area.x_range()).rposition(|pixel| is_drawn(*pixel))? as i32;
        Some(Box2D::new(point2(area.min.x + first, y), point2(area.min.x + last + 1, y + 1)))
    };
    let parts: Vec<_> = area.y_range().filter_map(drawn_part).collect();
    let bounds = parts.iter().copied().reduce(|all, part| all.union(&part))?;
    let mut spans = vec![RowSpan::default(); bounds.height() as usize];
    let mut pixels =
        Vec::with_capacity(parts.iter().map(|part| GAP + part.width() as usize).sum::<usize>() + GAP + REACH);
    for part in parts {
        pixels.extend([Kept::default(); GAP]);
        let (start, length) = ((part.min.x - bounds.min.x) as u16, part.width() as u16);
        spans[(part.min.y - bounds.min.y) as usize] = RowSpan { offset: pixels.len() as u32, start, length };
        pixels.extend(row(part.min.y, part.x_range()).map(|pixel| keep(*pixel)));
    }
    pixels.extend([Kept::default(); GAP + REACH]);
    Some((spans.into(), pixels.into(), bounds))
}

#[inline(always)]
fn premultiplied(pixel: u32) -> u32 {
    let scaled = |pair: u32| {
        let products = (pair & 0x00ff_00ff) * (pixel >> 24) + 0x0080_0080;
        ((products + ((products >> 8) & 0x00ff_00ff)) >> 8) & 0x00ff_00ff
    };
    scaled(pixel) | (scaled((pixel >> 8) | 0x00ff_0000) << 8)
}
