//! Lays a row of pixels over another.

use crate::lanes::{ALPHA, doubled, lane_numbers, load, saturating_sum, split, store, times};
use crate::mix::Mix;
use fearless_simd::Simd;
use fearless_simd::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blend {
    /// Replaces what is there.
    Opaque,
    Over,
    /// Multiplies what is there by twice the texture, so that mid grey changes nothing. Before that, it greys what is
    /// there as far as the texture's alpha falls short of full.
    Light,
    /// Adds every channel, alpha too.
    Add,
    Mix(Mix),
}

/// A row to draw. Both slices go on for a vector's length beyond it.
pub struct Rows<'a> {
    pub source: &'a [u32],
    pub under: &'a mut [u32],
    pub length: usize,
}

#[inline(always)]
pub fn blend_row<S: Simd>(simd: S, blend: Blend, tint: u32, rows: Rows) {
    // Each blend gets a loop of its own, and the common ones a second that does not tint.
    let factors = split::<S>(S::u32s::splat(simd, tint));
    macro_rules! each {
        (|$source:ident, $under:tt| $result:expr) => {
            each_vector(
                simd,
                rows,
                #[inline(always)]
                |$source, $under| $result,
            )
        };
    }
    match (blend, tint == u32::MAX) {
        (Blend::Opaque, true) => rows.under[..rows.length].copy_from_slice(&rows.source[..rows.length]),
        (Blend::Opaque, false) => each!(|source, _| times::<S>(source, factors)),
        (Blend::Over, true) => each!(|source, under| over::<S>(source, under)),
        (Blend::Over, false) => each!(|source, under| over::<S>(times::<S>(source, factors), under)),
        (Blend::Light, true) => each!(|source, under| light::<S>(source, under)),
        (Blend::Light, false) => each!(|source, under| light::<S>(times::<S>(source, factors), under)),
        (Blend::Add, _) => each!(|source, under| saturating_sum::<S>(times::<S>(source, factors), under)),
        (Blend::Mix(mix), _) => each!(|source, under| mix.apply(simd, times::<S>(source, factors), under)),
    }
}

#[inline(always)]
fn each_vector<S: Simd>(simd: S, Rows { source, under, length }: Rows, blend: impl Fn(S::u32s, S::u32s) -> S::u32s) {
    let (lanes, whole) = (S::u32s::LEN, length - length % S::u32s::LEN);
    for (source, under) in source[..whole].chunks_exact(lanes).zip(under[..whole].chunks_exact_mut(lanes)) {
        blend(S::u32s::from_slice(simd, source), S::u32s::from_slice(simd, under)).store_slice(under);
    }
    if whole < length {
        let (before, is_inside) = (load(simd, under, whole), lane_numbers(simd).simd_lt((length - whole) as u32));
        store::<S>(is_inside.select(blend(load(simd, source, whole), before), before), under, whole);
    }
}

#[inline(always)]
fn over<S: Simd>(source: S::u32s, under: S::u32s) -> S::u32s {
    saturating_sum::<S>(source, times::<S>(under, [doubled::<S>(!source >> 24); 2]))
}

#[inline(always)]
fn light<S: Simd>(light: S::u32s, under: S::u32s) -> S::u32s {
    let ([light_low, light_high], [mut low, mut high]) = (split::<S>(light), split::<S>(under));
    if !light.simd_ge(ALPHA).all_true() {
        let sum = low.bitcast::<S::u32s>();
        let grey = doubled::<S>(((sum >> 16) + (sum & 0xff) + ((under >> 7) & 0x1fe) + 2) >> 2);
        let lost = doubled::<S>((!light >> 24) + (!light >> 31));
        (low, high) = (((low << 8) + (grey - low) * lost + 128) >> 8, ((high << 8) + (grey - high) * lost + 128) >> 8);
    }
    let (low, high) = (low * light_low, high * light_high);
    let (low, high) = (((low + (low >> 8) + 64) >> 7).min(255), ((high + (high >> 8) + 64) >> 7).min(255));
    ((low | (high << 8)).bitcast::<S::u32s>() & !ALPHA) | (under & ALPHA)
}
