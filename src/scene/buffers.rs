//! The walking buffers: squares of the picture, painted once and shown for as long as they are near the view.

use super::scenery::Query;
use super::sprite::View;
use super::{Blend, Frame, Quad, Sampling, Texture};
use crate::colour::Colour;
use crate::geometry::{PixelBox, PixelSize, PlaneBox, PlaneVector, points_in};
use euclid::default::{Box2D, Point2D};
use euclid::{point2, size2, vec2};
use rustc_hash::FxHashMap;

/// A square's side, in screen pixels at any zoom.
pub const SIDE: i32 = 256;
/// A square stays active until it is this many pixels from the view, so that turning back repaints nothing.
const KEEP_DISTANCE: f64 = 128.0;

pub type Square = Point2D<i32>;

#[derive(Default)]
pub struct Buffers {
    active: FxHashMap<Square, Buffer>,
    pool: Vec<Texture>,
    /// The scale that the active squares were painted at.
    scale: f64,
    /// When the squares were last brought up to date.
    milliseconds: u64,
    pub painted_last_frame: usize,
}

struct Buffer {
    target: Texture,
    /// The part that must be painted again.
    stale: PixelBox,
    /// The part that holds animated tiles, and when the first of them changes.
    animated: PixelBox,
    expires: u64,
}

fn whole() -> PixelBox {
    PixelBox::from_size(size2(SIDE, SIDE))
}

/// The squares that touch an area of the scaled plane.
pub fn squares_in(area: PlaneBox) -> Box2D<i32> {
    let squares = area.scale(1.0 / f64::from(SIDE), 1.0 / f64::from(SIDE)).round_out();
    Box2D::new(point2(squares.min.x as i32, squares.min.y as i32), point2(squares.max.x as i32, squares.max.y as i32))
}

pub fn scaled_area(view: &View, size: PixelSize) -> PlaneBox {
    PlaneBox::from_origin_and_size(view.origin.to_point(), size.to_f64().cast_unit())
}

fn origin_of(square: Square) -> PlaneVector {
    vec2(square.x, square.y).to_f64() * f64::from(SIDE)
}

/// Where a square lies on the screen.
pub fn screen_box(view: &View, square: Square) -> PixelBox {
    whole().translate((origin_of(square) - view.origin).to_i32().cast_unit())
}

impl Buffers {
    pub fn active(&self) -> impl ExactSizeIterator<Item = Square> {
        self.active.keys().copied()
    }

    pub fn pooled(&self) -> usize {
        self.pool.len()
    }

    /// Marks what a changed area of the plane touches.
    pub fn invalidate(&mut self, area: PlaneBox) {
        for (square, buffer) in &mut self.active {
            let view = View { origin: origin_of(*square), scale: self.scale, smooth: false };
            buffer.stale = buffer.stale.union(&view.pixel_box(area).intersection(&whole()).unwrap_or_default());
        }
    }

    pub fn invalidate_all(&mut self) {
        self.active.values_mut().for_each(|buffer| buffer.stale = whole());
    }

    /// Brings every square in view up to date. With `keep`, those squares are painted too and never given back.
    /// `paint` draws the query's area through a view.
    pub fn update(
        &mut self,
        frame: &mut Frame,
        view: &View,
        keep: Option<Box2D<i32>>,
        milliseconds: u64,
        mut paint: impl FnMut(&mut Frame, &View, PixelBox, &mut Query),
    ) {
        let seen = scaled_area(view, frame.size());
        let (visible, near) = (squares_in(seen), squares_in(seen.inflate(KEEP_DISTANCE, KEEP_DISTANCE)));
        let outdated = self.scale != view.scale || milliseconds < self.milliseconds;
        (self.scale, self.milliseconds, self.painted_last_frame) = (view.scale, milliseconds, 0);
        let kept = keep.unwrap_or_default();
        let leaving =
            self.active.extract_if(|square, _| outdated || !(near.contains(*square) || kept.contains(*square)));
        self.pool.extend(leaving.map(|(_, buffer)| buffer.target));
        self.reserve(frame, kept.area() as usize);

        for square in points_in(visible).chain(points_in(kept)) {
            let buffer = self.active.entry(square).or_insert_with(|| Buffer {
                target: self.pool.pop().unwrap_or_else(|| Texture::new(whole().size())),
                stale: whole(),
                animated: PixelBox::zero(),
                expires: u64::MAX,
            });
            if buffer.expires <= milliseconds && visible.contains(square) {
                buffer.stale = buffer.stale.union(&buffer.animated);
                (buffer.animated, buffer.expires) = (PixelBox::zero(), u64::MAX);
            }
            if buffer.stale.is_empty() {
                continue;
            }
            let view = View { origin: origin_of(square), ..*view };
            let mut query = Query::new(view.plane_box(buffer.stale.inflate(1, 1)), milliseconds);
            frame.target(Some(&buffer.target));
            frame.clip(buffer.stale);
            paint(frame, &view, buffer.stale, &mut query);
            if query.expires != u64::MAX {
                let animated = view.pixel_box(query.animated).intersection(&whole()).unwrap_or_default();
                (buffer.animated, buffer.expires) =
                    (buffer.animated.union(&animated), buffer.expires.min(query.expires));
            }
            buffer.stale = PixelBox::zero();
            self.painted_last_frame += 1;
        }
        if self.painted_last_frame > 0 {
            frame.target(None);
        }
    }

    /// Makes, ahead of need, as many targets as a window of this size can ever have active.
    fn reserve(&mut self, frame: &mut Frame, kept: usize) {
        let span = |pixels: i32| ((f64::from(pixels) + 2.0 * KEEP_DISTANCE) / f64::from(SIDE)).ceil() as usize + 1;
        let most = span(frame.size().width) * span(frame.size().height) + kept;
        let missing = most.saturating_sub(self.active.len() + self.pool.len());
        if missing > 0 {
            // A table at most half full reuses its slots without growing.
            self.active.reserve(2 * most);
            self.pool.reserve(most);
            for target in (0..missing).map(|_| Texture::new(whole().size())) {
                frame.target(Some(&target));
                frame.clear(PixelBox::from_size(size2(1, 1)), Colour::BLACK);
                self.pool.push(target);
            }
            frame.target(None);
        }
    }

    /// Copies the squares in view to the screen.
    pub fn show(&self, frame: &mut Frame, view: &View) {
        for square in points_in(squares_in(scaled_area(view, frame.size()))) {
            if let Some(Buffer { target, .. }) = self.active.get(&square) {
                let quad = Quad::upright(screen_box(view, square).to_f32(), target.whole(), Colour::WHITE);
                frame.quad(target, Blend::Opaque, Sampling::Nearest, quad);
            }
        }
    }
}
