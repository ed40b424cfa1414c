//! One quad to draw, and which texel lies under each of its pixels.

use crate::bitmap::Band;
use crate::blend::{Blend, Rows, blend_row};
use crate::lanes::from_rgba;
use crate::texels::Texels;
use euclid::default::{Box2D, Point2D, Transform2D};
use euclid::point2;
use fearless_simd::Simd;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sampling {
    Nearest,
    Linear,
    /// Smooth colour with the nearest texel's alpha, so that scaled tiles still meet without a seam.
    Seamless,
}

/// A textured parallelogram.
#[derive(Clone, Copy, Debug)]
pub struct Draw<'a> {
    pub texels: Texels<'a>,
    pub source: Box2D<f32>,
    /// Where the source's top left, top right and bottom left corners land.
    pub corners: [Point2D<f32>; 3],
    /// Premultiplied RGBA, which multiplies the texels.
    pub tint: [u8; 4],
    pub blend: Blend,
    pub sampling: Sampling,
    pub clip: Box2D<i32>,
}

/// A draw, with what all its bands need worked out once.
pub(crate) struct PlacedDraw<'a> {
    pub texels: Texels<'a>,
    pub sampling: Sampling,
    blend: Blend,
    tint: u32,
    /// The pixels that it can touch.
    pub bounds: Box2D<i32>,
    /// From a pixel's column and row to the place of its centre in the quad, from 0 to 1 along each side.
    pub to_quad: Transform2D<f64>,
    /// The same, to its place among the texels.
    pub to_texels: Transform2D<f64>,
}

impl<'a> PlacedDraw<'a> {
    /// `None` if it touches none of the target's pixels.
    pub fn new(draw: &Draw<'a>, target: Box2D<i32>) -> Option<Self> {
        let [origin, right, bottom] = draw.corners.map(|corner| corner.to_f64());
        let (across, down) = (right - origin, bottom - origin);
        let has_texels = !matches!(draw.texels, Texels::Bitmap(bitmap) if bitmap.size().is_empty());
        if !(has_texels && across.cross(down).is_normal()) {
            return None;
        }
        let around = Box2D::from_points([origin, right, bottom, right + down]);
        let first_centre = |at: Point2D<f64>| point2((at.x - 0.5).ceil() as i32, (at.y - 0.5).ceil() as i32);
        let bounds = Box2D::new(first_centre(around.min), first_centre(around.max));
        let bounds = bounds.intersection(&draw.clip)?.intersection(&target)?;
        let to_quad = Transform2D::new(across.x, across.y, down.x, down.y, origin.x - 0.5, origin.y - 0.5).inverse()?;
        let source = draw.source.to_f64();
        let to_texels = to_quad.then_scale(source.width(), source.height()).then_translate(source.min.to_vector());
        let Draw { texels, sampling, blend, tint, .. } = *draw;
        Some(Self { texels, sampling, blend, tint: from_rgba(tint), bounds, to_quad, to_texels })
    }

    pub fn is_upright(&self) -> bool {
        self.to_quad.m12 == 0.0 && self.to_quad.m21 == 0.0
    }

    /// Lays `length` pixels on a band, from column `x` of row `y`.
    #[inline(always)]
    pub fn lay<S: Simd>(&self, simd: S, band: &mut Band, x: i32, y: i32, source: &[u32], length: usize) {
        let rows = Rows { source, under: band.onward_from(x, y), length };
        blend_row(simd, self.blend, self.tint, rows);
    }
}
