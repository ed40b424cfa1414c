//! Quads at an angle, where each pixel has to look up its own texels.

use crate::bitmap::{Band, Bitmap};
use crate::draw::{PlacedDraw, Sampling};
use crate::lanes::{doubled, lane_numbers, lerp, load, load_pairs, make_room, nearer, seamless, store};
use crate::texels::Texels;
use euclid::default::{Point2D, Vector2D};
use euclid::{point2, vec2};
use fearless_simd::Simd;
use fearless_simd::prelude::*;
use std::ops::Range;

/// Rows that one thread reuses from quad to quad.
#[derive(Default)]
pub struct SlantedScratch {
    /// For each pixel: where its top left texel is in the bitmap, and the weights of those to the right and below.
    offsets: Vec<u32>,
    weights: [Vec<u32>; 2],
    /// The two texels above each pixel's centre, and the two below.
    pairs: [Vec<[u32; 2]>; 2],
    finished: Vec<u32>,
}

/// The texels that a row of pixels passes over.
struct TexelRun<'a> {
    bitmap: &'a Bitmap,
    start: Point2D<f64>,
    step: Vector2D<f64>,
    length: usize,
}

impl SlantedScratch {
    #[inline(always)]
    pub fn draw<S: Simd>(&mut self, simd: S, placed: &PlacedDraw, band: &mut Band, rows: Range<i32>) {
        let (bitmap, border) = match placed.texels {
            Texels::Bitmap(bitmap) => (bitmap, 0.0),
            Texels::Spans(image) => (image.bordered(), 1.0),
        };
        let (width, step) = (placed.bounds.width() as usize, vec2(placed.to_texels.m11, placed.to_texels.m12));
        self.pairs.iter_mut().for_each(|row| make_room(row, width));
        self.weights.iter_mut().chain([&mut self.offsets, &mut self.finished]).for_each(|row| make_room(row, width));
        let is_one_colour = bitmap.size().area() == 1;
        if is_one_colour {
            self.finished[..width].fill(bitmap.onward_from(0)[0]);
        }
        for y in rows {
            let in_quad = placed.to_quad.transform_point(point2(0.0, f64::from(y)));
            let columns = inside(in_quad.x, placed.to_quad.m11, placed.bounds.x_range());
            let columns = inside(in_quad.y, placed.to_quad.m12, columns);
            if columns.is_empty() {
                continue;
            }
            let start = placed.to_texels.transform_point(point2(columns.start, y).to_f64()) + vec2(border, border);
            let run = TexelRun { bitmap, start, step, length: columns.len() };
            match placed.sampling {
                _ if is_one_colour => {}
                Sampling::Nearest => self.sample_nearest(&run),
                sampling => self.sample_smoothly(simd, &run, sampling == Sampling::Seamless),
            }
            placed.lay(simd, band, columns.start, y, &self.finished, columns.len());
        }
    }

    #[inline(always)]
    fn sample_nearest(&mut self, &TexelRun { bitmap, start, step, length }: &TexelRun) {
        let (pixels, size) = (bitmap.onward_from(0), bitmap.size());
        for (column, pixel) in (0..).zip(&mut self.finished[..length]) {
            let at = start + step * f64::from(column);
            let (x, y) = ((at.x as i32).min(size.width - 1).max(0), (at.y as i32).min(size.height - 1).max(0));
            *pixel = pixels[y as usize * bitmap.stride() + x as usize];
        }
    }

    #[inline(always)]
    fn sample_smoothly<S: Simd>(&mut self, simd: S, run: &TexelRun, is_seamless: bool) {
        let TexelRun { bitmap, length, .. } = *run;
        let (size, stride, vectors) = (bitmap.size(), bitmap.stride(), (0..length).step_by(S::u32s::LEN));
        for at in vectors.clone() {
            let columns: S::f32s = (lane_numbers(simd) + at as u32).bitcast::<S::i32s>().to_float();
            let x = place::<S>(columns, run.start.x, run.step.x, size.width);
            let y = place::<S>(columns, run.start.y, run.step.y, size.height);
            store::<S>((y >> 8) * stride as u32 + (x >> 8), &mut self.offsets, at);
            store::<S>(x & 0xff, &mut self.weights[0], at);
            store::<S>(y & 0xff, &mut self.weights[1], at);
        }
        // A picture of one row, such as a gradient, needs half the work.
        let has_rows = size.height > 1;
        for (y, pairs) in (0..).zip(&mut self.pairs[..1 + usize::from(has_rows)]) {
            let pixels = bitmap.onward_from(y);
            for (pair, &offset) in pairs[..length].iter_mut().zip(&self.offsets) {
                pair.copy_from_slice(&pixels[offset as usize..offset as usize + 2]);
            }
        }
        for at in vectors {
            let across = doubled::<S>(load(simd, &self.weights[0], at));
            let (left, right) = load_pairs(simd, &self.pairs[0], at);
            let (mut smooth, mut nearest) = (lerp::<S>(left, right, across), nearer::<S>(left, right, across));
            if has_rows {
                let down = doubled::<S>(load(simd, &self.weights[1], at));
                let (left, right) = load_pairs(simd, &self.pairs[1], at);
                smooth = lerp::<S>(smooth, lerp::<S>(left, right, across), down);
                nearest = nearer::<S>(nearest, nearer::<S>(left, right, across), down);
            }
            store::<S>(if is_seamless { seamless(simd, smooth, nearest) } else { smooth }, &mut self.finished, at);
        }
    }
}

/// Along one axis, in 256ths of a texel from the centre of the first.
#[inline(always)]
fn place<S: Simd>(columns: S::f32s, start: f64, step: f64, texels: i32) -> S::u32s {
    let places = columns * (step * 256.0) as f32 + ((start - 0.5) * 256.0) as f32;
    places.to_int::<S::i32s>().max(0).min((texels - 1) * 256).bitcast()
}

/// The columns of `columns` in which `start + step * column` lies in 0..1.
#[inline(always)]
fn inside(start: f64, step: f64, columns: Range<i32>) -> Range<i32> {
    if step == 0.0 {
        return if (0.0..1.0).contains(&start) { columns } else { 0..0 };
    }
    let (a, b) = (-start / step, (1.0 - start) / step);
    (a.min(b).ceil() as i32).max(columns.start)..(a.max(b).ceil() as i32).min(columns.end)
}
