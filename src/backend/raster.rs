//! Fills quads in software, by the same rules as GL: a pixel is drawn when its centre is inside.

use crate::colour::times;
use crate::geometry::{PixelBox, PixelSize};
use crate::scene::{Blend, Paint, Quad, Sampling};
use std::array;
use std::cmp::Ordering;
use std::ops::Range;

type Pixel = [u8; 4];

/// Premultiplied pixels, from the top row down.
#[derive(Default)]
pub struct Bitmap {
    pub size: PixelSize,
    pub pixels: Vec<Pixel>,
}

impl Bitmap {
    pub fn new(size: PixelSize) -> Self {
        Self { size, pixels: vec![[0; 4]; size.area() as usize] }
    }

    pub fn write(&mut self, area: PixelBox, bytes: &[u8]) {
        let rows = bytes.as_chunks().0.chunks(area.width().max(1) as usize);
        for (y, row) in area.y_range().zip(rows) {
            self.row_mut(y, area.x_range()).copy_from_slice(row);
        }
    }

    fn row_mut(&mut self, y: i32, columns: Range<i32>) -> &mut [Pixel] {
        let start = (y * self.size.width + columns.start) as usize;
        &mut self.pixels[start..start + columns.len()]
    }

    #[inline(always)]
    fn texel(&self, x: i32, y: i32) -> Pixel {
        self.pixels[(y.min(self.size.height - 1).max(0) * self.size.width + x.min(self.size.width - 1).max(0)) as usize]
    }

    #[inline(always)]
    fn nearest(&self, u: f64, v: f64) -> Pixel {
        self.texel(u as i32, v as i32)
    }

    #[inline(always)]
    fn linear(&self, u: f64, v: f64) -> Pixel {
        // In 256ths of a texel, from the centre of the first one.
        let (u, v) = ((u * 256.0 + 0.5) as i32 - 128, (v * 256.0 + 0.5) as i32 - 128);
        let (x, y, across, down) = (u >> 8, v >> 8, u & 255, v & 255);
        let [a, b, c, d] = [self.texel(x, y), self.texel(x + 1, y), self.texel(x, y + 1), self.texel(x + 1, y + 1)];
        array::from_fn(|channel| {
            let mix = |left: Pixel, right: Pixel| {
                i32::from(left[channel]) * (256 - across) + i32::from(right[channel]) * across
            };
            ((mix(a, b) * (256 - down) + mix(c, d) * down + 32768) >> 16) as u8
        })
    }

    #[inline(always)]
    fn seamless(&self, u: f64, v: f64) -> Pixel {
        let (smooth, nearest) = (self.linear(u, v).map(u32::from), self.nearest(u, v).map(u32::from));
        let (had, wanted) = (smooth[3], nearest[3]);
        // Missing alpha is made up from the nearest texel: scaling the colour up would magnify its rounding.
        array::from_fn(|i| match had.cmp(&wanted) {
            Ordering::Less => (smooth[i] + (nearest[i] * (wanted - had) + wanted / 2) / wanted).min(255) as u8,
            Ordering::Equal => smooth[i] as u8,
            Ordering::Greater => ((smooth[i] * wanted + had / 2) / had) as u8,
        })
    }
}

#[inline(always)]
fn blend(mode: Blend, source: Pixel, under: &mut Pixel) {
    match mode {
        Blend::Opaque => *under = source,
        Blend::Over if source == [0; 4] => {}
        Blend::Over if source[3] == 255 => *under = source,
        Blend::Over => *under = array::from_fn(|i| source[i].saturating_add(times(under[i], 255 - source[3]))),
        Blend::Light => {
            for i in 0..3 {
                under[i] = ((u32::from(source[i]) * u32::from(under[i]) * 2 + 127) / 255).min(255) as u8;
            }
        }
    }
}

/// The columns of `columns` in which `start + step * column` lies in 0..1.
fn inside(start: f64, step: f64, columns: Range<i32>) -> Range<i32> {
    if step == 0.0 {
        return if (0.0..1.0).contains(&start) { columns } else { 0..0 };
    }
    let (a, b) = (-start / step, (1.0 - start) / step);
    (a.min(b).ceil() as i32).max(columns.start)..(a.max(b).ceil() as i32).min(columns.end)
}

pub fn draw_quad(canvas: &mut Bitmap, clip: PixelBox, texture: &Bitmap, paint: &Paint, quad: &Quad) {
    let [origin, right, down] = quad.corners.map(|corner| corner.to_f64());
    let (across, down) = (right - origin, down - origin);
    let area = across.cross(down);
    if area == 0.0 || !area.is_finite() {
        return;
    }
    let heights = [origin.y, right.y, origin.y + down.y, right.y + down.y];
    let top = (heights.into_iter().fold(f64::MAX, f64::min) as i32).max(clip.min.y);
    let bottom = (heights.into_iter().fold(f64::MIN, f64::max).ceil() as i32).min(clip.max.y);
    let source = quad.source.to_f64();
    // A pixel's place in the quad, from 0 to 1 along each side, changes by these from one column to the next.
    let (s_step, t_step) = (down.y / area, -across.y / area);
    let (u_step, v_step) = (s_step * source.width(), t_step * source.height());
    let untinted = quad.tint == [255; 4];

    for y in top..bottom {
        let first = euclid::point2(0.5, f64::from(y) + 0.5) - origin;
        let (s, t) = (first.cross(down) / area, across.cross(first) / area);
        let columns = inside(t, t_step, inside(s, s_step, clip.x_range()));
        if columns.is_empty() {
            continue;
        }
        let (u, v) = (source.min.x + s * source.width(), source.min.y + t * source.height());
        for (x, under) in columns.clone().zip(canvas.row_mut(y, columns)) {
            let (u, v) = (u + u_step * f64::from(x), v + v_step * f64::from(x));
            let texel = match paint.sampling {
                Sampling::Nearest => texture.nearest(u, v),
                Sampling::Linear => texture.linear(u, v),
                Sampling::Seamless => texture.seamless(u, v),
            };
            blend(paint.blend, if untinted { texel } else { array::from_fn(|i| times(texel[i], quad.tint[i])) }, under);
        }
    }
}
