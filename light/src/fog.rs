//! Fog, as texels that are laid over the lit picture. There is one for each two samples, both ways.

use crate::surface::HEIGHT_PARTS;
use crate::{Glow, Grade, Rows, SIDE, Surface, at_most, smooth, unit, vectorised, whole};

/// Fog is worked out at every so many samples, and at the far edges of a patch.
pub const LATTICE_STEP: usize = 8;
pub const LATTICE: usize = SIDE / LATTICE_STEP + 1;
/// Fog thins to nothing over this many levels below its top.
const THINNING: f32 = 2.0;
const WIDTH: usize = SIDE / 2;

#[derive(Clone, Copy, Debug, Default)]
pub struct FogPoint {
    /// How much it hides, from 0 to 1.
    pub density: f32,
    pub top: f32,
}

pub struct FogLayer<'a> {
    pub lattice: &'a [[FogPoint; LATTICE]; LATTICE],
    pub colour: [f32; 3],
    /// Its ambient light is the fog's own.
    pub grade: Grade,
}

impl FogLayer<'_> {
    pub fn is_clear(&self) -> bool {
        self.lattice.as_flattened().iter().all(|point| point.density <= 0.0)
    }

    /// As premultiplied RGBA.
    pub fn write(&self, surface: &Surface, glow: &Glow, out: Rows) {
        if self.is_clear() {
            let rows = out.texels.chunks_mut(out.stride).take(glow.rows.len().div_ceil(2));
            return rows.for_each(|row| row[..WIDTH].fill([0; 4]));
        }
        let [red, green, blue, clearing] = &glow.channels;
        vectorised(
            #[inline(always)]
            || {
                for (y, row) in glow.rows.clone().step_by(2).zip(out.texels.chunks_mut(out.stride)) {
                    let [density, top] = self.along(y);
                    for (texel, x) in row[..WIDTH].iter_mut().zip(0..WIDTH) {
                        let height =
                            |x: usize, y: usize| f32::from(surface.height[y][x]) + f32::from(surface.rise[y][x]);
                        let height = (height(2 * x, y) + height(2 * x + 1, y | 1)) * (0.5 / HEIGHT_PARTS);
                        let left = 1.0 - smooth((clearing[y][2 * x] + clearing[y | 1][2 * x + 1]) * 1.3);
                        let alpha = at_most(density[x], 0.97) * unit((top[x] - height) * (1.0 / THINNING)) * left;
                        let (factors, _) = self.grade.lit([red[y][2 * x], green[y][2 * x], blue[y][2 * x]]);
                        let byte = |channel: usize| {
                            whole(unit(self.colour[channel] * factors[channel]) * alpha * 255.0, 255.0) << (8 * channel)
                        };
                        *texel = (byte(0) | byte(1) | byte(2) | whole(alpha * 255.0, 255.0) << 24).to_le_bytes();
                    }
                }
            },
        );
    }

    /// The density and the top of each texel, on the row that begins with this row of samples.
    #[inline(always)]
    fn along(&self, y: usize) -> [[f32; WIDTH]; 2] {
        let between = |sample: usize| (sample % LATTICE_STEP + 1) as f32 / LATTICE_STEP as f32;
        let mix = |from: f32, to: f32, share: f32| from + (to - from) * share;
        let (above, below) = (&self.lattice[y / LATTICE_STEP], &self.lattice[y / LATTICE_STEP + 1]);
        let (mut points, mut rows) = ([[0.0; LATTICE]; 2], [[0.0; WIDTH]; 2]);
        for x in 0..LATTICE {
            points[0][x] = mix(above[x].density, below[x].density, between(y));
            points[1][x] = mix(above[x].top, below[x].top, between(y));
        }
        for (row, points) in rows.iter_mut().zip(points) {
            for (x, value) in row.iter_mut().enumerate() {
                *value = mix(points[2 * x / LATTICE_STEP], points[2 * x / LATTICE_STEP + 1], between(2 * x));
            }
        }
        rows
    }
}

/// Soft clouds from 0 to 1, about one unit across, in two layers that drift apart.
pub fn billow(x: f64, y: f64, drift: f64) -> f32 {
    0.62 * noise(x - drift, y) + 0.38 * noise(x * 2.3 - drift * 3.4 + 17.0, y * 2.7 + drift * 0.5)
}

fn noise(x: f64, y: f64) -> f32 {
    // Far enough from zero that a cast rounds down.
    let [(column, across), (row, down)] =
        [x, y].map(|along| along + 1e7).map(|along| (along as u32, smooth((along - f64::from(along as u32)) as f32)));
    let corner = |right: u32, below: u32| {
        let mixed =
            column.wrapping_add(right).wrapping_mul(0x9e37_79b1) ^ row.wrapping_add(below).wrapping_mul(0x85eb_ca6b);
        ((mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 16) as f32 / 65_535.0
    };
    let [upper, lower] = [0, 1].map(|below| corner(0, below) + (corner(1, below) - corner(0, below)) * across);
    upper + (lower - upper) * down
}
