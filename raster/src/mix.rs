//! The blends of a painting program, as the W3C's Compositing and Blending defines them.

use fearless_simd::Simd;
use fearless_simd::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mix {
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColourDodge,
    ColourBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
}

/// Stands in for zero below a division.
const TINY: f32 = 1e-6;

impl Mix {
    pub const ALL: [Self; 11] = [
        Self::Multiply,
        Self::Screen,
        Self::Overlay,
        Self::Darken,
        Self::Lighten,
        Self::ColourDodge,
        Self::ColourBurn,
        Self::HardLight,
        Self::SoftLight,
        Self::Difference,
        Self::Exclusion,
    ];

    /// Where only one of the two is drawn, it stays as it is.
    #[inline(always)]
    pub(crate) fn apply<S: Simd>(self, simd: S, source: S::u32s, under: S::u32s) -> S::u32s {
        let (source_alpha, under_alpha) = (channel::<S>(source, 24), channel::<S>(under, 24));
        let both = source_alpha * under_alpha;
        let mut pixels = byte::<S>(source_alpha + under_alpha - both) << 24;
        for shift in [0, 8, 16] {
            let (top, bottom) = (channel::<S>(source, shift), channel::<S>(under, shift));
            let mixed =
                self.of(simd, (top / source_alpha.max(TINY)).min(1.0), (bottom / under_alpha.max(TINY)).min(1.0));
            pixels |= byte::<S>(top - top * under_alpha + bottom - bottom * source_alpha + both * mixed) << shift;
        }
        pixels
    }

    /// On straight colours from 0 to 1.
    #[inline(always)]
    fn of<S: Simd>(self, simd: S, top: S::f32s, bottom: S::f32s) -> S::f32s {
        let (one, product) = (S::f32s::splat(simd, 1.0), top * bottom);
        let screen = top + bottom - product;
        match self {
            Self::Multiply => product,
            Self::Screen => screen,
            Self::Overlay => bottom.simd_le(0.5).select(product * 2.0, screen * 2.0 - 1.0),
            Self::HardLight => top.simd_le(0.5).select(product * 2.0, screen * 2.0 - 1.0),
            Self::Darken => top.min(bottom),
            Self::Lighten => top.max(bottom),
            Self::ColourDodge => (bottom / (one - top).max(TINY)).min(1.0),
            Self::ColourBurn => one - ((one - bottom) / top.max(TINY)).min(1.0),
            Self::SoftLight => {
                let lifted =
                    bottom.simd_le(0.25).select(((bottom * 16.0 - 12.0) * bottom + 4.0) * bottom, bottom.sqrt());
                bottom + (top * 2.0 - 1.0) * top.simd_le(0.5).select(bottom * (one - bottom), lifted - bottom)
            }
            Self::Difference => (top - bottom).abs(),
            Self::Exclusion => screen - product,
        }
    }
}

#[inline(always)]
fn channel<S: Simd>(pixels: S::u32s, shift: u32) -> S::f32s {
    ((pixels >> shift) & 0xff).bitcast::<S::i32s>().to_float::<S::f32s>() * (1.0 / 255.0)
}

#[inline(always)]
fn byte<S: Simd>(level: S::f32s) -> S::u32s {
    (level.max(0.0).min(1.0) * 255.0 + 0.5).to_int::<S::i32s>().bitcast()
}
