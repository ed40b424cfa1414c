//! What each sample of a patch shows: the ground, or the side of something that stands on it.

use crate::picture::within_patch;
use crate::{Area, Picture, Place, Plane, SIDE, Way, whole};

/// Heights, normals and slack are kept as whole numbers of these parts.
pub(crate) const HEIGHT_PARTS: f32 = 16.0;
pub(crate) const PARTS: f32 = 100.0;
/// A reflection fades out over this many samples.
const MIRROR_DEPTH: f32 = 56.0;
/// A picture that ends within this many rows of its foot is mirrored from where it ends.
const MIRROR_GAP: u8 = 12;
/// How far each row of a reflection is shifted, in samples.
const WOBBLE: [f32; 8] = [0.0, 0.5, 0.1, -0.5, 0.3, 0.6, -0.2, -0.6];
/// The places round it, in samples, of which each is the mean. One texel of a coarse copy would show as a block.
const SMEAR: [[f32; 2]; 4] = [[-1.1, 0.1], [-0.35, -0.45], [0.35, 0.45], [1.1, -0.1]];

pub struct Surface {
    /// The point of the ground that is shown, or that is under what is shown, and its height.
    pub(crate) x: Plane<f32>,
    pub(crate) y: Plane<f32>,
    pub(crate) height: Plane<i16>,
    /// How far above that the sample is.
    pub(crate) rise: Plane<u8>,
    pub(crate) normal: [Plane<i8>; 2],
    pub(crate) slack: Plane<u8>,
    /// Around the points of each row.
    pub(crate) row_areas: [Area; SIDE],
    area: Area,
    pub marks: Marks,
}

/// What lies on the ground of a patch. A figure covers these, so each frame works on a copy.
#[derive(Clone)]
pub struct Marks {
    pub(crate) sun_shadow: Plane<u8>,
    /// Beyond ledges, at any hour.
    pub(crate) depth_shade: Plane<u8>,
    pub(crate) water: Plane<u8>,
    /// Premultiplied RGBA.
    pub(crate) mirrored: [Plane<u8>; 4],
    pub has_water: bool,
}

/// Where one column of a picture meets the ground.
#[derive(Clone, Copy, Debug, Default)]
pub struct Foot {
    pub place: Place,
    pub height: f32,
    /// The way that it faces. The shorter this is, the more light comes round from behind.
    pub normal: Way,
    /// What stands this near does not shade it.
    pub slack: f32,
    /// Among the rows of the patch.
    pub row: f32,
}

#[inline(always)]
fn blended(under: u8, over: u8, alpha: u8) -> u8 {
    ((u32::from(under) * u32::from(255 - alpha) + u32::from(over) * u32::from(alpha) + 127) / 255) as u8
}

impl Default for Marks {
    fn default() -> Self {
        let blank = [[0; SIDE]; SIDE];
        Self { sun_shadow: blank, depth_shade: blank, water: blank, mirrored: [blank; 4], has_water: false }
    }
}

impl Marks {
    /// Lays a tile of the ground. One that says nothing of water is dry where it is opaque.
    pub fn lay(&mut self, picture: &Picture, is_water: Option<bool>) {
        self.has_water |= is_water == Some(true);
        picture.visit(|x, y, texel| {
            if is_water.is_some() || texel.alpha > 220 {
                self.cover(x, y, texel.alpha, is_water == Some(true));
            }
        });
    }

    #[inline(always)]
    pub(crate) fn cover(&mut self, x: usize, y: usize, alpha: u8, is_water: bool) {
        self.water[y][x] = blended(self.water[y][x], 255 * u8::from(is_water), alpha);
        self.sun_shadow[y][x] = blended(self.sun_shadow[y][x], 0, alpha);
        self.depth_shade[y][x] = blended(self.depth_shade[y][x], 0, alpha);
    }

    /// Shades so many rows above a ledge, the more for a drop of more levels.
    pub fn shade_beyond_ledge(&mut self, x: usize, row: f32, rows: f32, drop: f32) {
        let strength = 255.0 * (0.42 + 0.16 * drop).min(1.0);
        for y in within_patch((row - rows).ceil() as i32)..within_patch(row.round() as i32) {
            let shade = whole(strength * crate::smooth(1.0 - (row - y as f32) / rows), 255.0) as u8;
            self.depth_shade[y][x] = self.depth_shade[y][x].max(shade);
        }
    }

    /// Takes the water from under something that floats on it.
    pub fn float(&mut self, picture: &Picture) {
        picture.visit(|x, y, texel| self.water[y][x] = blended(self.water[y][x], 0, texel.alpha));
    }

    pub fn lay_sun_shadow(&mut self, picture: &Picture) {
        picture.visit(|x, y, texel| self.sun_shadow[y][x] = blended(self.sun_shadow[y][x], 255, texel.alpha));
    }

    /// Turns each column of a picture over, about the row that `foot` gives for it.
    pub fn mirror(&mut self, picture: &Picture, foot: &dyn Fn(usize) -> f32) {
        for x in picture.patch_columns() {
            // A hull is narrower than its footprint, and its reflection must not float free of it.
            let mut rows = (0..MIRROR_GAP).map(|up| foot(x) - f32::from(up));
            let foot = rows.find(|row| picture.at(x as f32, *row).is_solid()).unwrap_or(foot(x));
            let depth = (foot - picture.samples.min.y as f32).min(MIRROR_DEPTH);
            for y in within_patch(foot as i32 + 1)..within_patch((foot + depth) as i32 + 1) {
                if self.water[y][x] > 0 {
                    let below = y as f32 - foot;
                    let column = x as f32 + WOBBLE[y % WOBBLE.len()];
                    let texels = SMEAR.map(|[across, down]| picture.at(column + across, foot - below + down));
                    let cover: u32 = texels.iter().map(|it| u32::from(it.alpha)).sum();
                    if cover == 0 {
                        continue;
                    }
                    let fading = (1.0 - (below / MIRROR_DEPTH).powi(2)) / SMEAR.len() as f32;
                    let alpha = whole(cover as f32 * fading, 255.0) as u8;
                    for (channel, plane) in self.mirrored.iter_mut().enumerate() {
                        let sum: u32 =
                            texels.iter().map(|it| u32::from(it.rgba()[channel]) * u32::from(it.alpha)).sum();
                        plane[y][x] = blended(plane[y][x], (sum / cover) as u8, alpha);
                    }
                }
            }
        }
    }

    /// From 0 to 1.
    pub fn water_at(&self, x: usize, y: usize) -> f32 {
        crate::share(self.water[y][x])
    }
}

impl Default for Surface {
    fn default() -> Self {
        Self {
            x: [[0.0; SIDE]; SIDE],
            y: [[0.0; SIDE]; SIDE],
            height: [[0; SIDE]; SIDE],
            rise: [[0; SIDE]; SIDE],
            normal: [[[0; SIDE]; SIDE]; 2],
            slack: [[0; SIDE]; SIDE],
            row_areas: [Area::zero(); SIDE],
            area: Area::zero(),
            marks: Marks::default(),
        }
    }
}

impl Surface {
    /// Makes it bare, level ground, given the first sample's place and the steps to the next column and row.
    pub fn level(&mut self, first: Place, across: Way, down: Way) {
        *self = Self::default();
        for y in 0..SIDE {
            for x in 0..SIDE {
                let place = first + across * x as f32 + down * y as f32;
                (self.x[y][x], self.y[y][x]) = place.to_tuple();
            }
        }
    }

    /// `rise` is in levels.
    #[inline]
    pub fn set(&mut self, x: usize, y: usize, foot: &Foot, rise: f32) {
        (self.x[y][x], self.y[y][x]) = foot.place.to_tuple();
        self.height[y][x] = (foot.height * HEIGHT_PARTS) as i16;
        self.rise[y][x] = whole(rise * HEIGHT_PARTS, 255.0) as u8;
        [self.normal[0][y][x], self.normal[1][y][x]] = foot.normal.to_array().map(|along| (along * PARTS) as i8);
        self.slack[y][x] = whole(foot.slack * PARTS, 255.0) as u8;
    }

    /// Puts a picture in front of all that is there. `feet` has one for each of its columns.
    pub fn stand(&mut self, picture: &Picture, feet: &[Foot; SIDE], levels_in_a_row: f32) {
        picture.visit(|x, y, texel| {
            self.marks.cover(x, y, texel.alpha, false);
            if texel.is_solid() {
                self.set(x, y, &feet[x], (feet[x].row - y as f32) * levels_in_a_row);
            }
        });
    }

    /// Call it when all has been laid and stood.
    pub fn finish(&mut self) {
        let span = |row: &[f32; SIDE]| {
            row.iter()
                .fold([f32::MAX, f32::MIN], |[low, high], it| [crate::at_most(low, *it), crate::at_least(high, *it)])
        };
        for (area, (x, y)) in self.row_areas.iter_mut().zip(self.x.iter().zip(&self.y)) {
            let ([left, right], [top, bottom]) = (span(x), span(y));
            *area = Area::new(Place::new(left, top), Place::new(right, bottom)).inflate(0.01, 0.01);
        }
        self.area = self.row_areas.iter().fold(Area::zero(), |all, row| all.union(row));
    }

    /// Around all its points of the ground.
    pub fn area(&self) -> Area {
        self.area
    }

    pub fn place(&self, x: usize, y: usize) -> Place {
        Place::new(self.x[y][x], self.y[y][x])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shade_beyond_a_ledge_fades_up_the_screen_deepens_with_the_drop_and_is_covered() {
        let mut marks = Marks::default();
        marks.shade_beyond_ledge(0, 20.0, 8.0, 1.0);
        marks.shade_beyond_ledge(1, 20.0, 8.0, 3.0);
        let [far, middle, near, ledge] = [11, 16, 19, 20].map(|y| marks.depth_shade[y][0]);
        assert!(far == 0 && 0 < middle && middle < near && ledge == 0 && marks.depth_shade[19][1] > near);
        marks.cover(0, 19, 255, false);
        assert_eq!(marks.depth_shade[19][0], 0);
    }
}
