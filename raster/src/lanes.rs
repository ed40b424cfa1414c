//! Arithmetic on a vector of pixels. Channels are multiplied two to a pixel, in 16 bits each.

use fearless_simd::Simd;
use fearless_simd::prelude::*;

/// The pixels in the widest vector. Every row has this many after it, so that no loop needs a scalar tail.
pub const SLACK: usize = 16;
/// What can be read from any texel on: a shuffle takes two vectors.
pub const REACH: usize = 2 * SLACK;
pub const ALPHA: u32 = 0xff00_0000;
const LANE_NUMBERS: [u32; SLACK] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

#[inline(always)]
pub fn from_rgba(rgba: [u8; 4]) -> u32 {
    // Written with masks, a row of these becomes vector instructions.
    let pixel = u32::from_le_bytes(rgba);
    (pixel & 0xff00_ff00) | (pixel & 0xff) << 16 | (pixel >> 16) & 0xff
}

#[inline(always)]
pub fn to_rgba(pixel: u32) -> [u8; 4] {
    let [b, g, r, a] = pixel.to_le_bytes();
    [r, g, b, a]
}

/// Makes a scratch row long enough for whole vectors to cover this many items.
#[inline(always)]
pub fn make_room<T: Clone + Default>(row: &mut Vec<T>, length: usize) {
    if row.len() < length + REACH {
        row.resize(length + REACH, T::default());
    }
}

#[inline(always)]
pub fn load<S: Simd>(simd: S, pixels: &[u32], at: usize) -> S::u32s {
    S::u32s::from_slice(simd, &pixels[at..at + S::u32s::LEN])
}

#[inline(always)]
pub fn store<S: Simd>(vector: S::u32s, pixels: &mut [u32], at: usize) {
    vector.store_slice(&mut pixels[at..at + S::u32s::LEN]);
}

/// The left and the right pixels of some pairs.
#[inline(always)]
pub fn load_pairs<S: Simd>(simd: S, pairs: &[[u32; 2]], at: usize) -> (S::u32s, S::u32s) {
    let pixels = pairs.as_flattened();
    load(simd, pixels, 2 * at).deinterleave(load(simd, pixels, 2 * at + S::u32s::LEN))
}

/// The pixels at some indices, and those after them. The indices are less than twice the lanes, less one.
#[inline(always)]
pub fn shuffled_pairs<S: Simd>(simd: S, pixels: &[u32], indices: S::u32s) -> (S::u32s, S::u32s) {
    let (low, high): (S::u8s, S::u8s) = (load(simd, pixels, 0).bitcast(), load(simd, pixels, S::u32s::LEN).bitcast());
    let bytes: S::u8s = (indices * 0x0404_0404 + 0x0302_0100).bitcast();
    (low.concat_swizzle_dyn(high, bytes).bitcast(), low.concat_swizzle_dyn(high, bytes + 4).bitcast())
}

#[inline(always)]
pub fn lane_numbers<S: Simd>(simd: S) -> S::u32s {
    load(simd, &LANE_NUMBERS, 0)
}

/// Blue and red, then green and alpha.
#[inline(always)]
pub fn split<S: Simd>(pixels: S::u32s) -> [S::u16s; 2] {
    let halves: S::u16s = pixels.bitcast();
    [halves & 0xff, halves >> 8]
}

/// The reverse of `split`, from channels that are 256 times too large.
#[inline(always)]
pub fn join<S: Simd>(blue_red: S::u16s, green_alpha: S::u16s) -> S::u32s {
    ((blue_red >> 8) | (green_alpha & 0xff00)).bitcast()
}

/// A number for each pixel, as the factor of both its halves.
#[inline(always)]
pub fn doubled<S: Simd>(numbers: S::u32s) -> S::u16s {
    (numbers | (numbers << 16)).bitcast()
}

/// The rounded product of each channel and its factor, with 255 as one.
#[inline(always)]
pub fn times<S: Simd>(pixels: S::u32s, factors: [S::u16s; 2]) -> S::u32s {
    let [low, high] = split::<S>(pixels);
    let (low, high) = (low * factors[0] + 128, high * factors[1] + 128);
    join::<S>(low + (low >> 8), high + (high >> 8))
}

#[inline(always)]
pub fn saturating_sum<S: Simd>(first: S::u32s, second: S::u32s) -> S::u32s {
    first.bitcast::<S::u8s>().saturating_add(second.bitcast::<S::u8s>()).bitcast()
}

/// `weight` is in 256ths. The sums wrap on the way, and end in range.
#[inline(always)]
pub fn lerp<S: Simd>(from: S::u32s, to: S::u32s, weight: S::u16s) -> S::u32s {
    let ([from_low, from_high], [to_low, to_high]) = (split::<S>(from), split::<S>(to));
    join::<S>(
        (from_low << 8) + (to_low - from_low) * weight + 128,
        (from_high << 8) + (to_high - from_high) * weight + 128,
    )
}

/// The one that is nearer, for the same weight.
#[inline(always)]
pub fn nearer<S: Simd>(from: S::u32s, to: S::u32s, weight: S::u16s) -> S::u32s {
    weight.bitcast::<S::i32s>().simd_gt(0x007f_ffff).select(to, from)
}

/// The smooth colour at the nearest texel's alpha.
#[inline(always)]
pub fn seamless<S: Simd>(simd: S, smooth: S::u32s, nearest: S::u32s) -> S::u32s {
    if ((smooth ^ nearest) & ALPHA).simd_eq(0).all_true() {
        return smooth;
    }
    let (had, wanted): (S::i32s, S::i32s) = ((smooth >> 24).bitcast(), (nearest >> 24).bitcast());
    let (least, most): (S::f32s, S::f32s) = (had.min(wanted).to_float(), had.max(wanted).max(1).to_float());
    let share = (least * 255.0 / most + 0.5).to_int::<S::i32s>().bitcast::<S::u32s>();
    // Missing alpha is made up from the nearest texel: scaling the colour up would magnify its rounding.
    let made_up =
        saturating_sum::<S>(smooth, times::<S>(nearest, [doubled::<S>(S::u32s::splat(simd, 255) - share); 2]));
    let colour = had.simd_lt(wanted).select(made_up, times::<S>(smooth, [doubled::<S>(share); 2]));
    (colour & !ALPHA) | (nearest & ALPHA)
}
