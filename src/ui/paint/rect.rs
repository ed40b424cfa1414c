//! Rectangles in layout units, and ways to cut them up.

use euclid::default::Point2D;

/// A place in layout units, which the canvas scales to pixels.
pub type UiPoint = Point2D<f32>;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width: width.max(0.0), height: height.max(0.0) }
    }

    pub fn around(centre: UiPoint, width: f32, height: f32) -> Self {
        Self::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn centre(self) -> UiPoint {
        UiPoint::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn contains(self, spot: UiPoint) -> bool {
        (self.x..self.right()).contains(&spot.x) && (self.y..self.bottom()).contains(&spot.y)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.right() && other.x < self.right() && self.y < other.bottom() && other.y < self.bottom()
    }

    pub fn inset(self, x: f32, y: f32) -> Self {
        Self::around(self.centre(), (self.width - 2.0 * x).max(0.0), (self.height - 2.0 * y).max(0.0))
    }

    pub fn moved(self, x: f32, y: f32) -> Self {
        Self { x: self.x + x, y: self.y + y, ..self }
    }

    /// The middle part, at most this large.
    pub fn middle(self, width: f32, height: f32) -> Self {
        Self::around(self.centre(), width.min(self.width), height.min(self.height))
    }

    /// Moved as little as it takes to lie inside `bounds`.
    pub fn kept_within(self, bounds: Self) -> Self {
        let x = self.x.min(bounds.right() - self.width).max(bounds.x);
        Self { x, y: self.y.min(bounds.bottom() - self.height).max(bounds.y), ..self }
    }

    pub fn cut_top(&mut self, height: f32) -> Self {
        let strip = Self { height: height.min(self.height), ..*self };
        *self = Self { y: strip.bottom(), height: self.height - strip.height, ..*self };
        strip
    }

    pub fn cut_bottom(&mut self, height: f32) -> Self {
        let rest = self.cut_top((self.height - height).max(0.0));
        std::mem::replace(self, rest)
    }

    pub fn cut_left(&mut self, width: f32) -> Self {
        let strip = Self { width: width.min(self.width), ..*self };
        *self = Self { x: strip.right(), width: self.width - strip.width, ..*self };
        strip
    }

    pub fn cut_right(&mut self, width: f32) -> Self {
        let rest = self.cut_left((self.width - width).max(0.0));
        std::mem::replace(self, rest)
    }
}
