//! The diamond around an image's drawn pixels. Half of a ground tile's box is empty, and software GL pays for it all.

use crate::map::ImageBox;
use euclid::default::{Box2D, Point2D};
use euclid::point2;

/// Beyond the drawn pixels, along the diamond's own axes: more than smooth sampling reaches.
const MARGIN: i32 = 2;
/// Slanted edges cost more than upright ones, so a diamond must leave out at least this many pixels.
const LEAST_SAVING: i32 = 600;

/// A box on the axes x + 2y and x - 2y.
#[derive(Clone, Copy, Debug)]
pub struct Diamond(ImageBox);

impl Diamond {
    /// Around the drawn part of each row, if that saves enough over the box around them.
    pub fn around(rows: &[ImageBox], whole: ImageBox) -> Option<Self> {
        let slanted = rows.iter().map(|ImageBox { min, max }| {
            ImageBox::new(point2(min.x + 2 * min.y, min.x - 2 * max.y), point2(max.x + 2 * max.y, max.x - 2 * min.y))
        });
        let sides = slanted.reduce(|all, row| all.union(&row))?.inflate(MARGIN, MARGIN);
        (whole.area() - sides.area() / 4 >= LEAST_SAVING.max(whole.area() / 4)).then_some(Self(sides))
    }

    /// Its left corner, then the two next to that.
    pub fn corners(self) -> [Point2D<f64>; 3] {
        let Box2D { min, max } = self.0.to_f64();
        [(min.x, min.y), (max.x, min.y), (min.x, max.y)].map(|(u, v)| point2((u + v) / 2.0, (u - v) / 4.0))
    }

    pub fn bounds(self) -> ImageBox {
        let [left, bottom, top] = self.corners();
        Box2D::from_points([left, bottom, top, bottom + (top - left)]).round_out().to_i32()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn around(row: impl Fn(i32) -> (i32, i32)) -> Option<Diamond> {
        let rows: Vec<_> = (0..64).map(|y| ImageBox::new(point2(row(y).0, y), point2(row(y).1, y + 1))).collect();
        Diamond::around(&rows, ImageBox::new(point2(0, 0), point2(128, 64)))
    }

    #[test]
    fn a_ground_tile_gets_a_diamond_a_little_larger_than_itself_and_a_square_none() {
        let inset = |y: i32| (63 - 2 * y).abs();
        let corners = around(|y| (inset(y), 128 - inset(y))).unwrap().corners();
        assert_eq!(corners, [point2(-3.0, 32.0), point2(64.0, 65.5), point2(64.0, -1.5)]);
        assert!(around(|_| (0, 128)).is_none());
    }
}
