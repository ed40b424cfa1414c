//! One render target, and which part of it holds the picture of which moment.

use crate::geometry::PixelBox;
use crate::scene::tiles::TileQuery;
use crate::scene::viewport::Viewport;
use crate::scene::{Frame, Texture};
use euclid::point2;

/// Painting one more box costs about as much as painting this many more pixels.
const BOX_COST: i32 = 1500;

/// Draws the query's area, through a view, into some pixels of the frame's target.
pub trait PaintArea: FnMut(&mut Frame, &Viewport, PixelBox, &mut TileQuery) {}
impl<T: FnMut(&mut Frame, &Viewport, PixelBox, &mut TileQuery)> PaintArea for T {}

pub struct BufferTarget {
    pub target: Texture,
    painted: PixelBox,
    /// The parts of that which have changed since.
    stale: DirtyBoxes,
    /// The part of it that holds animated tiles.
    animated: PixelBox,
    /// The picture is right from this millisecond until `expires`, when the first animated tile changes.
    since: u64,
    pub expires: u64,
}

impl BufferTarget {
    pub fn blank(target: Texture) -> Self {
        let nothing = PixelBox::zero();
        Self { target, painted: nothing, stale: DirtyBoxes::default(), animated: nothing, since: 0, expires: u64::MAX }
    }

    pub fn invalidate(&mut self, pixels: PixelBox) {
        self.stale.add(pixels.intersection_unchecked(&self.painted));
    }

    pub fn animated_pixels(&self) -> i32 {
        if self.expires == u64::MAX { 0 } else { self.animated.area() }
    }

    pub fn shows(&self, milliseconds: u64) -> bool {
        !self.painted.is_empty() && (self.since..self.expires).contains(&milliseconds)
    }

    /// Paints whatever it lacks to show these pixels at this time, and tells whether that was anything.
    pub fn bring_up(
        &mut self,
        frame: &mut Frame,
        view: &Viewport,
        needed: PixelBox,
        milliseconds: u64,
        paint: &mut impl PaintArea,
    ) -> bool {
        if !self.shows(milliseconds) {
            self.stale.add(self.animated);
            (self.animated, self.since, self.expires) = (PixelBox::zero(), milliseconds, u64::MAX);
        }
        let mut stale = std::mem::take(&mut self.stale).0;
        if stale.iter().any(|pixels| !needed.contains_box(pixels)) {
            // What is out of date and out of view is forgotten, not painted.
            for pixels in stale.iter_mut().chain([&mut self.painted, &mut self.animated]) {
                *pixels = pixels.intersection(&needed).unwrap_or_default();
            }
        }
        let (old, new) = (self.painted, self.painted.union(&needed));
        let additions = if old.is_empty() { [new, old, old, old] } else { margins(old, new) };
        let mut has_painted = false;
        for pixels in additions.into_iter().chain(stale).filter(|pixels| !pixels.is_empty()) {
            if !std::mem::replace(&mut has_painted, true) {
                frame.target(Some(&self.target));
            }
            let mut query = TileQuery::new(view.plane_box(pixels.inflate(1, 1)), milliseconds);
            frame.clip(pixels);
            paint(frame, view, pixels, &mut query);
            if query.expires != u64::MAX {
                let animated = view.pixel_box(query.animated).intersection(&pixels).unwrap_or_default();
                self.animated = self.animated.union(&animated);
                (self.since, self.expires) = (milliseconds, self.expires.min(query.expires));
            }
        }
        self.painted = new;
        has_painted
    }
}

/// A few boxes that cover all that were added. Those not in use are empty.
#[derive(Default)]
struct DirtyBoxes([PixelBox; 6]);

impl DirtyBoxes {
    fn add(&mut self, mut added: PixelBox) {
        while !added.is_empty() {
            let waste = |other: &PixelBox| {
                if other.is_empty() { BOX_COST } else { other.union(&added).area() - other.area() - added.area() }
            };
            let best = self.0.iter_mut().min_by_key(|other| waste(other)).expect("there are six");
            if best.is_empty() {
                return *best = added;
            }
            // The larger box may now be worth joining to another.
            added = added.union(&std::mem::take(best));
        }
    }
}

/// What lies between a box and a larger one: above, below, left and right.
fn margins(inner: PixelBox, outer: PixelBox) -> [PixelBox; 4] {
    [
        PixelBox::new(outer.min, point2(outer.max.x, inner.min.y)),
        PixelBox::new(point2(outer.min.x, inner.max.y), outer.max),
        PixelBox::new(point2(outer.min.x, inner.min.y), point2(inner.min.x, inner.max.y)),
        PixelBox::new(point2(inner.max.x, inner.min.y), point2(outer.max.x, inner.max.y)),
    ]
}
