//! A sprite, as coarse as the light is.

use crate::SIDE;
use euclid::default::{Box2D, Transform2D};
use euclid::point2;

/// How opaque a few pixels are, and their colour in one byte.
#[derive(Clone, Copy, Debug, Default)]
pub struct CoarseTexel {
    pub alpha: u8,
    colour: u8,
}

pub struct Picture<'a> {
    pub texels: &'a [CoarseTexel],
    pub columns: usize,
    /// From a sample's column and row in its patch.
    pub to_texels: Transform2D<f32>,
    /// The samples that it lies on, which may be outside the patch.
    pub samples: Box2D<i32>,
}

impl CoarseTexel {
    /// From straight RGBA.
    pub fn new([r, g, b, alpha]: [u8; 4]) -> Self {
        Self { alpha, colour: (r & 0xe0) | (g >> 3 & 0x1c) | b >> 6 }
    }

    #[inline]
    pub(crate) fn rgba(self) -> [u8; 4] {
        [self.colour & 0xe0 | 16, self.colour << 3 & 0xe0 | 16, self.colour << 6 | 32, 255]
    }

    #[inline]
    pub(crate) fn is_solid(self) -> bool {
        self.alpha >= 190
    }
}

impl Picture<'_> {
    #[inline(always)]
    pub(crate) fn at(&self, x: f32, y: f32) -> CoarseTexel {
        let texel = self.to_texels.transform_point(point2(x, y));
        let [column, row] = [texel.x, texel.y].map(texel_index);
        let texel = (column < self.columns).then(|| self.texels.get(row * self.columns + column)).flatten();
        texel.copied().unwrap_or_default()
    }

    /// The columns of the patch that it lies on.
    pub fn patch_columns(&self) -> std::ops::Range<usize> {
        within_patch(self.samples.min.x)..within_patch(self.samples.max.x)
    }

    /// Visits the samples of the patch on which it is drawn at all.
    #[inline(always)]
    pub(crate) fn visit(&self, mut visit: impl FnMut(usize, usize, CoarseTexel)) {
        let Transform2D { m11, m12, m21, m22, m31, m32, .. } = self.to_texels;
        // Most pictures are upright, and then every row takes the same columns.
        let mut upright = (m12 == 0.0 && m21 == 0.0).then_some([0; SIDE]);
        if let Some(columns) = &mut upright {
            self.patch_columns().for_each(|x| columns[x] = texel_index(x as f32 * m11 + m31));
        }
        for y in within_patch(self.samples.min.y)..within_patch(self.samples.max.y) {
            let start = texel_index(y as f32 * m22 + m32) * self.columns;
            let row = self.texels.get(start..start + self.columns).unwrap_or_default();
            for x in self.patch_columns() {
                let texel = match &upright {
                    Some(columns) => row.get(columns[x]).copied().unwrap_or_default(),
                    None => self.at(x as f32, y as f32),
                };
                if texel.alpha > 0 {
                    visit(x, y, texel);
                }
            }
        }
    }
}

/// Shifted so that what lies just before the first texel is not rounded on to it.
#[inline(always)]
fn texel_index(along: f32) -> usize {
    ((along + 1.0) as i32 - 1) as u32 as usize
}

#[inline(always)]
pub(crate) fn within_patch(along: i32) -> usize {
    along.clamp(0, SIDE as i32) as usize
}
