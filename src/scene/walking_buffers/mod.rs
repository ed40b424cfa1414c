//! The walking buffers: squares of the picture, painted once and shown for as long as they are near the view.

pub mod sprite_diff;
pub mod target;

use crate::colour::Colour;
use crate::geometry::{PixelBox, PixelSize, PlaneBox, PlaneVector, ScreenBox, points_in};
use crate::scene::viewport::Viewport;
use crate::scene::walking_buffers::target::{BufferTarget, PaintArea};
use crate::scene::{Blend, Frame, Quad, Sampling, Texture};
use euclid::default::{Box2D, Point2D};
use euclid::{point2, size2, vec2};
use rustc_hash::FxHashMap;

/// A square's side, in screen pixels at any zoom.
pub const SIDE: i32 = 256;
/// A square stays active until it is this many pixels from the view, so that turning back repaints nothing.
const KEEP_DISTANCE: f64 = 64.0;
/// When work is spread, a square is painted in strips this wide as they come into view.
pub const STRIP: i32 = 32;
/// With slower frames than this, what is painted ahead is often out of date before it is shown.
const SLOWEST_FRAME_MS: u64 = 50;

/// A square in which fewer pixels than this are animated is not worth a second target.
const LEAST_PAINTED_AHEAD: i32 = SIDE * SIDE / 4;

pub type BufferSquare = Point2D<i32>;

#[derive(Default)]
pub struct WalkingBuffers {
    active: FxHashMap<BufferSquare, Buffer>,
    pool: Vec<Texture>,
    targets_made: usize,
    /// The scale that the active squares were painted at.
    scale: f64,
    /// When the squares were last brought up to date.
    milliseconds: u64,
    pub painted_last_frame: usize,
}

struct Buffer {
    shown: BufferTarget,
    /// Where the next frame of the square's animations is painted before it is due.
    ahead: Option<BufferTarget>,
}

/// What one frame asks of the buffers.
#[derive(Clone, Copy)]
pub struct BufferRequest {
    pub view: Viewport,
    /// How much of the view is shown.
    pub size: PixelSize,
    pub milliseconds: u64,
    /// These squares are painted too, and never given back.
    pub kept: Box2D<i32>,
    /// Spreads the painting evenly over the frames, for pictures that cost too much to paint a row of at once.
    pub spread: bool,
    pub has_animations: bool,
}

fn whole() -> PixelBox {
    PixelBox::from_size(size2(SIDE, SIDE))
}

/// The squares that touch an area of the scaled plane.
pub fn squares_in(area: PlaneBox) -> Box2D<i32> {
    let squares = area.scale(1.0 / f64::from(SIDE), 1.0 / f64::from(SIDE)).round_out();
    Box2D::new(point2(squares.min.x as i32, squares.min.y as i32), point2(squares.max.x as i32, squares.max.y as i32))
}

fn scaled_area(view: &Viewport, size: PixelSize) -> PlaneBox {
    PlaneBox::from_origin_and_size(view.origin.to_point(), size.to_f64().cast_unit())
}

fn origin_of(square: BufferSquare) -> PlaneVector {
    vec2(square.x, square.y).to_f64() * f64::from(SIDE)
}

/// Where a square lies on the screen.
pub fn screen_box(view: &Viewport, square: BufferSquare) -> PixelBox {
    whole().translate((origin_of(square) - view.origin).to_i32().cast_unit())
}

/// The strips of a square that are on the screen.
fn strips_in_view(view: &Viewport, screen: PixelSize, square: BufferSquare) -> PixelBox {
    let seen = PixelBox::from_size(screen)
        .translate(-screen_box(view, square).min.to_vector())
        .intersection_unchecked(&whole());
    PixelBox::new(seen.min / STRIP * STRIP, (seen.max + vec2(STRIP - 1, STRIP - 1)) / STRIP * STRIP)
}

impl WalkingBuffers {
    pub fn active(&self) -> impl ExactSizeIterator<Item = BufferSquare> {
        self.active.keys().copied()
    }

    pub fn pooled(&self) -> usize {
        self.pool.len()
    }

    /// Marks what a changed area of the plane touches, or everything.
    pub fn invalidate(&mut self, area: Option<PlaneBox>) {
        let touched = area.map(|area| squares_in(area.scale(self.scale, self.scale).inflate(2.0, 2.0)));
        for (square, buffer) in self.active.iter_mut().filter(|(it, _)| touched.is_none_or(|all| all.contains(**it))) {
            let view = Viewport { origin: origin_of(*square), scale: self.scale, smooth: false };
            let pixels = area.map_or(whole(), |area| view.pixel_box(area));
            buffer.ahead.iter_mut().chain([&mut buffer.shown]).for_each(|it| it.invalidate(pixels));
        }
    }

    /// Brings every square in view up to date.
    pub fn update(&mut self, frame: &mut Frame, demand: &BufferRequest, mut paint: impl PaintArea) {
        let BufferRequest { view, size, milliseconds, kept, spread, .. } = *demand;
        let seen = scaled_area(&view, size);
        let (visible, near) = (squares_in(seen), squares_in(seen.inflate(KEEP_DISTANCE, KEEP_DISTANCE)));
        let (rescaled, frame_length) = (self.scale != view.scale, milliseconds.saturating_sub(self.milliseconds));
        (self.scale, self.milliseconds, self.painted_last_frame) = (view.scale, milliseconds, 0);
        let leaving =
            self.active.extract_if(|square, _| rescaled || !(near.contains(*square) || kept.contains(*square)));
        self.pool
            .extend(leaving.flat_map(|(_, buffer)| buffer.ahead.into_iter().chain([buffer.shown])).map(|it| it.target));
        let unseen = self.active.iter_mut().filter(|(square, _)| !visible.contains(**square));
        self.pool.extend(unseen.filter_map(|(_, buffer)| buffer.ahead.take()).map(|it| it.target));
        self.reserve(frame, demand);

        for square in points_in(visible).chain(points_in(kept)) {
            let is_visible = visible.contains(square);
            if !is_visible && self.active.contains_key(&square) {
                continue;
            }
            let Buffer { shown, ahead } =
                self.active.entry(square).or_insert_with(|| Buffer { shown: take_target(&mut self.pool), ahead: None });
            if let Some(ahead) = ahead.as_mut().filter(|ahead| !shown.shows(milliseconds) && ahead.shows(milliseconds))
            {
                std::mem::swap(shown, ahead);
            }
            let needed = if spread && is_visible { strips_in_view(&view, size, square) } else { whole() };
            let square_view = Viewport { origin: origin_of(square), ..view };
            self.painted_last_frame +=
                usize::from(shown.bring_up(frame, &square_view, needed, milliseconds, &mut paint));
        }
        if spread && (1..=SLOWEST_FRAME_MS).contains(&frame_length) {
            self.paint_ahead(frame, demand, visible, frame_length, &mut paint);
        }
        if self.painted_last_frame > 0 {
            frame.target(None);
        }
    }

    /// All the water on the screen changes in one frame. This paints a share of that change in each frame before it.
    fn paint_ahead(
        &mut self,
        frame: &mut Frame,
        demand: &BufferRequest,
        visible: Box2D<i32>,
        frame_length: u64,
        paint: &mut impl PaintArea,
    ) {
        let is_waiting = |Buffer { shown, ahead }: &Buffer| {
            shown.animated_pixels() >= LEAST_PAINTED_AHEAD
                && !ahead.as_ref().is_some_and(|ahead| ahead.shows(shown.expires))
        };
        let frames_left = |buffer: &Buffer| (buffer.shown.expires - demand.milliseconds).div_ceil(frame_length);
        let waiting = self.active.iter().filter(|(square, buffer)| visible.contains(**square) && is_waiting(buffer));
        let share: f64 = waiting.map(|(_, buffer)| 1.0 / frames_left(buffer) as f64).sum();
        for _ in 0..share.round() as usize {
            let waiting =
                self.active.iter_mut().filter(|(square, buffer)| visible.contains(**square) && is_waiting(buffer));
            let Some((&square, buffer)) =
                waiting.min_by_key(|(square, buffer)| (buffer.shown.expires, square.to_tuple()))
            else {
                return;
            };
            let (view, needed) = (
                Viewport { origin: origin_of(square), ..demand.view },
                strips_in_view(&demand.view, demand.size, square),
            );
            let ahead = buffer.ahead.get_or_insert_with(|| take_target(&mut self.pool));
            self.painted_last_frame += usize::from(ahead.bring_up(frame, &view, needed, buffer.shown.expires, paint));
        }
    }

    /// Makes, ahead of need, as many targets as a window of this size can ever use.
    fn reserve(&mut self, frame: &mut Frame, demand: &BufferRequest) {
        let span = |pixels: i32| ((f64::from(pixels) + 2.0 * KEEP_DISTANCE) / f64::from(SIDE)).ceil() as usize + 1;
        let targets_each = if demand.spread && demand.has_animations { 2 } else { 1 };
        let most = span(frame.size().width) * span(frame.size().height) * targets_each + demand.kept.area() as usize;
        if self.targets_made < most {
            // A table at most half full reuses its slots without growing.
            self.active.reserve(2 * most);
            self.pool.reserve(most);
            for target in (self.targets_made..most).map(|_| Texture::new(whole().size())) {
                // A backend makes a target when a frame first names it.
                frame.target(Some(&target));
                self.pool.push(target);
            }
            frame.target(None);
            self.targets_made = most;
        }
    }

    /// Copies the squares in view to the screen, stretched if that has another scale than they.
    pub fn show(&self, frame: &mut Frame, demand: &BufferRequest, screen: &Viewport) {
        let stretch = screen.scale / self.scale;
        let sampling = if stretch == 1.0 { Sampling::Nearest } else { Sampling::Linear };
        let corner = |square| (origin_of(square) * stretch - screen.origin).round().to_point().to_f32().cast_unit();
        for square in points_in(squares_in(scaled_area(&demand.view, demand.size))) {
            if let Some(Buffer { shown: BufferTarget { target, .. }, .. }) = self.active.get(&square) {
                let area = ScreenBox::new(corner(square), corner(square + vec2(1, 1)));
                frame.quad(target, Blend::Opaque, sampling, Quad::upright(area, target.whole(), Colour::WHITE));
            }
        }
    }
}

fn take_target(pool: &mut Vec<Texture>) -> BufferTarget {
    BufferTarget::blank(pool.pop().unwrap_or_else(|| Texture::new(whole().size())))
}
