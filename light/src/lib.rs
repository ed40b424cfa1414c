//! Works out light and fog on square patches of samples. Places are in cells of the flat world, and heights in levels.
//!
//! This is a crate of its own so that every profile builds it fully optimised. The loops over a row are plain, and the
//! compiler turns them into vector instructions inside `vectorised`.

mod fog;
mod glow;
mod grade;
mod picture;
mod ray;
mod shadows;
mod source;
mod surface;

pub use fog::{FogLayer, FogPoint, LATTICE, LATTICE_STEP, billow};
pub use glow::{Glow, KeptGlow};
pub use grade::{Grade, Rows};
pub use picture::{CoarseTexel, Picture};
pub use ray::{GREATEST_RISE, Obstacle, RAY_STEP, Ray, Site};
pub use shadows::{SITES_IN_A_CELL, Shadows};
pub use source::{FigureShadow, Source};
pub use surface::{Foot, Marks, Surface};

use fearless_simd::{Level, dispatch};

/// The samples along a side of a patch.
pub const SIDE: usize = 64;

pub type Place = euclid::default::Point2D<f32>;
pub type Way = euclid::default::Vector2D<f32>;
pub type Area = euclid::default::Box2D<f32>;

type Plane<T> = [[T; SIDE]; SIDE];

/// Compiles an `inline(always)` closure for each instruction set, and runs the best.
#[inline(always)]
fn vectorised(work: impl FnOnce()) {
    dispatch!(Level::new(), _simd => work());
}

/// Unlike `f32::max`, these two are single instructions.
#[inline(always)]
fn at_least(value: f32, least: f32) -> f32 {
    if value > least { value } else { least }
}

#[inline(always)]
fn at_most(value: f32, most: f32) -> f32 {
    if value < most { value } else { most }
}

#[inline(always)]
fn unit(value: f32) -> f32 {
    at_most(at_least(value, 0.0), 1.0)
}

/// From 0 to 1, level at both ends.
#[inline(always)]
pub fn smooth(share: f32) -> f32 {
    let share = unit(share);
    share * share * (3.0 - 2.0 * share)
}

/// The nearest whole number, from 0 to `most`. A cast would not be vectorised.
#[inline(always)]
fn whole(value: f32, most: f32) -> u32 {
    (at_most(at_least(value, 0.0), most) + 8_388_608.0).to_bits() & 0x7f_ffff
}

#[inline(always)]
fn share(byte: u8) -> f32 {
    f32::from(byte) * (1.0 / 255.0)
}
