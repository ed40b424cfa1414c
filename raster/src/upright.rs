//! Quads whose sides run along the pixels. A row at its own size is laid as it is. A stretched one is resampled across
//! once, and serves every row of the target that needs it, so a magnified picture such as the light costs little.

use crate::bitmap::Band;
use crate::draw::{PlacedDraw, Sampling};
use crate::lanes::{SLACK, lerp, load, load_pairs, make_room, nearer, seamless, shuffled_pairs, store};
use crate::texels::Texels;
use fearless_simd::Simd;
use fearless_simd::prelude::*;
use std::ops::Range;

/// Places among the texels have this many bits below the point: enough that no error builds up along a row.
const POINT: u32 = 32;
const ONE: i64 = 1 << POINT;

/// The place of each pixel's centre among the texels, along one axis.
#[derive(Clone, Copy)]
struct Axis {
    /// That of the quad's first pixel.
    start: i64,
    step: i64,
}

impl Axis {
    fn new(start: f64, step: f64) -> Self {
        // The little extra puts a centre that lies on a border, but for rounding, always on the same side of it.
        Self { start: (start * ONE as f64) as i64 + (ONE >> 20), step: (step * ONE as f64).round() as i64 }
    }

    #[inline(always)]
    fn at(self, pixel: i32) -> i64 {
        self.start.wrapping_add(self.step.wrapping_mul(pixel.into()))
    }

    #[inline(always)]
    fn nearest(self, pixel: i32) -> i32 {
        (self.at(pixel) >> POINT) as i32
    }

    /// The texel before a pixel's centre, and how far that lies towards the next, in 256ths.
    #[inline(always)]
    fn between(self, pixel: i32) -> (i32, u16) {
        let place = self.at(pixel).wrapping_sub(ONE / 2);
        ((place >> POINT) as i32, (place >> (POINT - 8)) as u16 & 0xff)
    }

    /// Whether this many pixels lie on as many texels in a row.
    fn is_one_to_one(self, pixels: i32) -> bool {
        self.step.abs_diff(ONE) < 1 << 20 && self.nearest(pixels - 1).wrapping_sub(self.nearest(0)) == pixels - 1
    }

    fn is_on_centres(self) -> bool {
        self.step == ONE && self.between(0).1 == 0
    }
}

/// Rows that one thread reuses from quad to quad.
#[derive(Default)]
pub struct UprightScratch {
    /// For each column of the quad: its texel, and the weight of the next one in both halves of the word.
    texels: Vec<i32>,
    weights: Vec<u32>,
    /// A row of texels whose colours have been looked up.
    colours: Vec<u32>,
    /// The last even and the last odd row of texels to be resampled.
    resampled: [ResampledRow; 2],
    finished: Vec<u32>,
}

#[derive(Default)]
struct ResampledRow {
    y: Option<i32>,
    smooth: Vec<u32>,
    nearest: Vec<u32>,
}

struct Stretch<'a> {
    texels: Texels<'a>,
    across: Axis,
    pixels_per_texel: f64,
    width: usize,
}

impl UprightScratch {
    #[inline(always)]
    pub fn draw<S: Simd>(&mut self, simd: S, placed: &PlacedDraw, band: &mut Band, rows: Range<i32>) {
        let (bounds, texels, to_texels) = (placed.bounds, placed.texels, &placed.to_texels);
        let first = to_texels.transform_point(bounds.min.to_f64());
        let (across, down) = (Axis::new(first.x, to_texels.m11), Axis::new(first.y, to_texels.m22));
        let sampling = if across.is_on_centres() && down.is_on_centres() { Sampling::Nearest } else { placed.sampling };
        let wanted = across.nearest(0)..across.nearest(0).saturating_add(bounds.width());
        let needs_no_edge = match texels {
            Texels::Bitmap(bitmap) => wanted.start >= 0 && wanted.end <= bitmap.size().width,
            Texels::Spans(_) => true,
        };
        let is_plain = sampling == Sampling::Nearest && across.is_one_to_one(bounds.width()) && needs_no_edge;
        let stretch = Stretch { texels, across, pixels_per_texel: 1.0 / to_texels.m11, width: bounds.width() as usize };
        if !is_plain {
            self.prepare(&stretch, sampling);
        }
        for y in rows {
            let (columns, pixels) = if is_plain {
                let (held, pixels) = texels.row(down.nearest(y - bounds.min.y), wanted.clone(), &mut self.colours);
                let (start, end) = (held.start.max(wanted.start), held.end.min(wanted.end));
                if start >= end {
                    continue;
                }
                (
                    (start - wanted.start) as usize..(end - wanted.start) as usize,
                    &pixels[(start - held.start) as usize..],
                )
            } else if sampling == Sampling::Nearest {
                self.nearest_row(&stretch, down.nearest(y - bounds.min.y))
            } else {
                self.smooth_row(simd, &stretch, down.between(y - bounds.min.y), sampling == Sampling::Seamless)
            };
            placed.lay(simd, band, bounds.min.x + columns.start as i32, y, pixels, columns.len());
        }
    }

    #[inline(always)]
    fn prepare(&mut self, stretch: &Stretch, sampling: Sampling) {
        let Self { texels, weights, resampled: [even, odd], finished, .. } = self;
        make_room(texels, stretch.width);
        for row in [&mut *weights, finished, &mut even.smooth, &mut even.nearest, &mut odd.smooth, &mut odd.nearest] {
            make_room(row, stretch.width);
        }
        (even.y, odd.y) = (None, None);
        let (least, most) = match stretch.texels {
            Texels::Bitmap(bitmap) => (0, i64::from(bitmap.size().width - 1) << POINT),
            Texels::Spans(_) => (i64::MIN, i64::MAX),
        };
        let to_texel_before = if sampling == Sampling::Nearest { 0 } else { ONE / 2 };
        let mut place = stretch.across.start.wrapping_sub(to_texel_before);
        for (texel, weight) in texels[..stretch.width].iter_mut().zip(weights) {
            let inside = place.max(least).min(most);
            (*texel, *weight) = ((inside >> POINT) as i32, (inside as u32 >> (POINT - 8)) * 0x1_0001);
            place = place.wrapping_add(stretch.across.step);
        }
    }

    /// The columns that are drawn, and their pixels.
    #[inline(always)]
    fn nearest_row(&mut self, stretch: &Stretch, y: i32) -> (Range<usize>, &[u32]) {
        let (columns, row) = (stretch.columns_reached(y..y.saturating_add(1)), &mut self.resampled[0]);
        if row.y.replace(y) != Some(y) {
            let (held, pixels) = stretch.texels.row(y, stretch.texels_reached(), &mut self.colours);
            let pixels = &pixels[..=held.len()];
            for (pixel, texel) in row.nearest[columns.clone()].iter_mut().zip(&self.texels[columns.clone()]) {
                *pixel = pixels[(texel.wrapping_sub(held.start) as u32 as usize).min(pixels.len() - 1)];
            }
        }
        (columns.clone(), &row.nearest[columns.start..])
    }

    #[inline(always)]
    fn smooth_row<S: Simd>(
        &mut self,
        simd: S,
        stretch: &Stretch,
        (y, weight): (i32, u16),
        is_seamless: bool,
    ) -> (Range<usize>, &[u32]) {
        let y = y.clamp(i32::MIN + 1, i32::MAX - 3);
        let columns = stretch.columns_reached(y..y + 2);
        for y in y..y + 2 {
            if self.resampled[y as usize % 2].y.replace(y) != Some(y) {
                self.resample(simd, stretch, y, is_seamless);
            }
        }
        let (above, below) = (&self.resampled[y as usize % 2], &self.resampled[(y + 1) as usize % 2]);
        let nearest = if weight < 128 { &above.nearest } else { &below.nearest };
        let (lanes, weight) = (S::u32s::LEN, S::u16s::splat(simd, weight));
        let vectors = columns.start..columns.start + columns.len().next_multiple_of(lanes);
        let pairs =
            above.smooth[vectors.clone()].chunks_exact(lanes).zip(below.smooth[vectors.clone()].chunks_exact(lanes));
        for ((above, below), finished) in pairs.zip(self.finished[vectors.clone()].chunks_exact_mut(lanes)) {
            lerp::<S>(S::u32s::from_slice(simd, above), S::u32s::from_slice(simd, below), weight).store_slice(finished);
        }
        if is_seamless {
            for at in vectors.step_by(lanes) {
                store::<S>(
                    seamless(simd, load(simd, &self.finished, at), load(simd, nearest, at)),
                    &mut self.finished,
                    at,
                );
            }
        }
        (columns.clone(), &self.finished[columns.start..])
    }

    /// Stretches one row of texels across, as far as it is needed beside the row above or the row below.
    #[inline(always)]
    fn resample<S: Simd>(&mut self, simd: S, stretch: &Stretch, y: i32, is_seamless: bool) {
        let (columns, (held, pixels)) =
            (stretch.columns_reached(y - 1..y + 2), stretch.texels.row(y, stretch.texels_reached(), &mut self.colours));
        let (lanes, last, row) = (S::u32s::LEN, held.len(), &mut self.resampled[y as usize % 2]);
        // A texel before the span wraps round to one after it, where both pixels of a pair are transparent.
        let index = |texel: i32| (texel.wrapping_sub(held.start) as u32 as usize).min(last);
        let can_shuffle = lanes > 4 && stretch.across.step.unsigned_abs() <= 2 * ONE as u64;
        for at in columns.clone().step_by(lanes) {
            let texels = &self.texels[at..at + lanes];
            let (left, right) = if can_shuffle {
                let first = if stretch.across.step < 0 { texels[lanes.min(columns.end - at) - 1] } else { texels[0] };
                let first = first.saturating_sub(held.start).min(last as i32).max(0);
                let indices = (S::i32s::from_slice(simd, texels) - held.start).min(last as i32);
                let is_inside = indices.simd_ge(0);
                let (left, right) = shuffled_pairs(simd, &pixels[first as usize..], (indices - first).bitcast());
                let clear = S::u32s::splat(simd, 0);
                (is_inside.select(left, clear), is_inside.select(right, clear))
            } else {
                let mut pairs = [[0; 2]; SLACK];
                for (pair, texel) in pairs.iter_mut().zip(texels) {
                    pair.copy_from_slice(&pixels[index(*texel)..][..2]);
                }
                load_pairs(simd, &pairs, 0)
            };
            let weight = load(simd, &self.weights, at).bitcast();
            store::<S>(lerp::<S>(left, right, weight), &mut row.smooth, at);
            if is_seamless {
                store::<S>(nearer::<S>(left, right, weight), &mut row.nearest, at);
            }
        }
    }
}

impl Stretch<'_> {
    /// The columns of texels that the quad can read.
    #[inline(always)]
    fn texels_reached(&self) -> Range<i32> {
        let (a, b) = (self.across.nearest(0), self.across.nearest(self.width as i32 - 1));
        a.min(b).saturating_sub(1)..a.max(b).saturating_add(2)
    }

    /// The quad's columns in which these rows of texels can show. They start on a cache line of the scratch rows.
    #[inline(always)]
    fn columns_reached(&self, rows: Range<i32>) -> Range<usize> {
        let Texels::Spans(image) = self.texels else { return 0..self.width };
        let (mut start, mut end) = (i32::MAX, i32::MIN);
        for span in rows.map(|y| image.span(y)).filter(|span| !span.is_empty()) {
            (start, end) = (start.min(span.start - 1), end.max(span.end + 1));
        }
        if start > end {
            return 0..0;
        }
        if !self.pixels_per_texel.is_finite() {
            return 0..self.width;
        }
        let column = |texel: i32| (f64::from(texel) - self.across.start as f64 / ONE as f64) * self.pixels_per_texel;
        let (a, b) = (column(start), column(end));
        let (first, last) = if a < b { (a, b) } else { (b, a) };
        let end = ((last + 1.0) as usize).min(self.width);
        (first as usize).min(end) / SLACK * SLACK..end
    }
}
