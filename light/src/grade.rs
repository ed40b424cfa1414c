//! From the light on a patch to the texels that multiply the picture.

use crate::{Glow, Marks, SIDE, at_least, at_most, share, unit, vectorised, whole};

/// Full light overshoots the art's own colours towards gold, so that a lamp shows even by day.
const FULL_LIGHT: [f32; 3] = [1.26, 1.2, 1.08];
/// One light all but fills the dark at its middle.
const GAIN: f32 = 1.45;
/// A full light is this much whiter than a faint one, and drowns this much of an ambient colour that is not its own.
const WHITENING: f32 = 0.28;
const DAZZLING: f32 = 0.2;
/// What a full shadow of the sun takes from each channel.
const SUN_SHADE: [f32; 3] = [0.76, 0.76, 0.42];
/// The deepest shade beyond a ledge, as a share of that.
const DEPTH_SHADE: f32 = 0.62;
/// How much of the water's own colour a reflection replaces.
const MIRRORING: f32 = 0.6;

/// The light that is everywhere.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grade {
    pub ambient: [f32; 3],
    /// How much colour is lost where no light falls. Warm colours under a blue light would otherwise turn to mud.
    pub greyness: f32,
    /// What open water mirrors: premultiplied RGBA.
    pub sky: [f32; 4],
    /// The strength of the sun's shadows.
    pub sun: f32,
}

/// Where the rows of a patch go, as RGBA.
pub struct Rows<'a> {
    /// From the first texel of the first row that is worked on.
    pub texels: &'a mut [[u8; 4]],
    pub stride: usize,
}

/// Rises from 0 to 1 and falls again, once in each whole number.
#[inline(always)]
fn zigzag(phase: f32) -> f32 {
    (2.0 * (phase - phase.floor()) - 1.0).abs()
}

impl Grade {
    /// What multiplies a colour under this much light, and how much of the dark that has filled.
    #[inline(always)]
    pub(crate) fn lit(&self, light: [f32; 3]) -> ([f32; 3], f32) {
        // The channels fill up together, so that a strong light keeps its hue.
        let brightest = at_least(at_least(light[0], light[1]), at_least(light[2], 1e-6));
        let filling = at_most(brightest * GAIN, 2.0);
        let filled = filling - filling * filling * 0.25;
        let (mut factors, to_hue) = (self.ambient, 1.0 / brightest);
        for channel in 0..3 {
            let hue = light[channel] * to_hue;
            let full = FULL_LIGHT[channel] * (hue + (1.0 - hue) * WHITENING * filled);
            factors[channel] += at_least(full - factors[channel], -DAZZLING * factors[channel]) * filled;
        }
        (factors, filled)
    }

    /// Mid grey changes nothing, and alpha is the share of colour that is kept. `corner` is the patch's first sample,
    /// and with `seconds` it places the ripples.
    pub fn write(&self, glow: &Glow, marks: &Marks, corner: [i32; 2], seconds: f32, out: Rows) {
        vectorised(
            #[inline(always)]
            || {
                for (y, row) in glow.rows.clone().zip(out.texels.chunks_mut(out.stride)) {
                    let mut texels = self.row(glow, marks, y);
                    if marks.has_water && marks.water[y] != [0; SIDE] {
                        self.mirror(marks, y, [corner[0], corner[1] + y as i32], seconds, &mut texels);
                    }
                    for (x, texel) in row[..SIDE].iter_mut().enumerate() {
                        let byte = |channel: usize| whole(texels[channel][x] * 127.5, 255.0) << (8 * channel);
                        let kept = whole(255.0 - texels[3][x] * 255.0, 255.0) << 24;
                        *texel = (byte(0) | byte(1) | byte(2) | kept).to_le_bytes();
                    }
                }
            },
        );
    }

    /// The three factors, and the greyness.
    #[inline(always)]
    fn row(&self, glow: &Glow, marks: &Marks, y: usize) -> [[f32; SIDE]; 4] {
        let (mut texels, [red, green, blue, _]) = ([[0.0; SIDE]; 4], &glow.channels);
        for x in 0..SIDE {
            let (factors, filled) = self.lit([red[y][x], green[y][x], blue[y][x]]);
            let shade =
                at_least(share(marks.sun_shadow[y][x]) * self.sun, share(marks.depth_shade[y][x]) * DEPTH_SHADE);
            let shade = shade * (1.0 - 0.4 * filled);
            for channel in 0..3 {
                texels[channel][x] = factors[channel] * (1.0 - shade * SUN_SHADE[channel]);
            }
            texels[3][x] = self.greyness * (1.0 - filled);
        }
        texels
    }

    /// Water takes another colour by losing its own, and being multiplied by the new one.
    #[inline(always)]
    #[expect(clippy::needless_range_loop, reason = "one index serves many planes")]
    fn mirror(&self, marks: &Marks, y: usize, first: [i32; 2], seconds: f32, texels: &mut [[f32; SIDE]; 4]) {
        let [left, row] = first.map(|along| along.rem_euclid(4096) as f32);
        for x in 0..SIDE {
            let swell = zigzag((left + x as f32) / 64.0 + row * 0.13 + seconds * 0.125);
            let ripple = 0.65 + 0.35 * zigzag(row * 0.3 + swell * 0.9 + seconds * 0.375);
            let (water, cover) = (share(marks.water[y][x]), share(marks.mirrored[3][y][x]));
            let (of_things, of_sky) = (water * MIRRORING * ripple, water * (1.0 - cover) * (0.5 + 0.5 * ripple));
            let replaced = of_things * cover + of_sky * self.sky[3];
            for channel in 0..3 {
                let colour = of_things * share(marks.mirrored[channel][y][x]) + of_sky * self.sky[channel];
                texels[channel][x] *= 1.0 - replaced + 1.9 * colour;
            }
            texels[3][x] = unit(texels[3][x] + replaced * (1.0 - texels[3][x]));
        }
    }
}
