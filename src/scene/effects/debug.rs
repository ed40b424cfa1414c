//! The debug view: the collision grid, the player's rectangle, and the walking buffers at work.

use crate::colour::Colour;
use crate::geometry::{PixelBox, Projection, ScreenBox, WorldBox, WorldPoint, corners, points_in};
use crate::map::Relief;
use crate::play::Snapshot;
use crate::scene::Frame;
use crate::scene::viewport::Viewport;
use crate::scene::walking_buffers::{SIDE, WalkingBuffers, screen_box};
use euclid::{point2, size2, vec2};

const BLOCKED: Colour = Colour { a: 90, ..Colour::hex(0xff3b30) };
const GRID: Colour = Colour { a: 36, ..Colour::WHITE };
const PLAYER: Colour = Colour::hex(0xffee33);
const ACTIVE: Colour = Colour::hex(0x37d6ff);
const POOLED: Colour = Colour::hex(0xffa640);
/// The collision grid's parts to a cell's side.
const PARTS: i32 = 4;

pub fn collision(
    frame: &mut Frame,
    view: &Viewport,
    projection: &Projection,
    relief: &Relief,
    snapshot: &Snapshot,
    is_blocked: impl Fn(WorldPoint) -> bool,
) {
    let on_screen = |area: WorldBox| {
        let lift = relief.lift(relief.height(area.center()));
        corners(area).map(|corner| view.to_screen(projection.world_to_plane(corner) + lift))
    };
    let square = |corner: WorldPoint, side: f64| WorldBox::new(corner, corner + vec2(side, side));
    let fill = |frame: &mut Frame, area: WorldBox| {
        let [a, b, _, d] = on_screen(area);
        frame.parallelogram([a, b, d], BLOCKED);
    };
    let seen = view.plane_box(PixelBox::from_size(frame.size()));
    let seen = seen.union(&seen.translate(-relief.lift(relief.highest)));
    let squares = projection.plane_box_to_world(seen).round_out().try_cast().unwrap_or_default();
    for cell in points_in(squares).map(|corner| square(corner.to_f64(), 1.0)) {
        if !projection.world_box_to_plane(cell).intersects(&seen) {
            continue;
        }
        let side = 1.0 / f64::from(PARTS);
        let parts = points_in(euclid::Box2D::from_size(size2(PARTS, PARTS)));
        let parts = parts.map(|part| square(cell.min + part.to_f64().to_vector() * side, side));
        let blocked = parts.filter(|part| is_blocked(part.center()));
        if blocked.clone().count() as i32 == PARTS * PARTS {
            fill(frame, cell);
        } else {
            blocked.for_each(|part| fill(frame, part));
        }
        let [a, b, _, d] = on_screen(cell);
        frame.line(a, b, 1.0, GRID);
        frame.line(a, d, 1.0, GRID);
    }
    if let Some(hero) = snapshot.hero.map(|index| &snapshot.figures[index]) {
        let rectangle = WorldBox::new(hero.position - hero.half_size, hero.position + hero.half_size);
        frame.outline(&on_screen(rectangle), 2.0, PLAYER);
    }
}

/// Outlines the squares, and draws them in miniature: the view among the active ones, and the pool beneath.
pub fn buffers(frame: &mut Frame, view: &Viewport, buffers: &WalkingBuffers) {
    let screen = frame.bounds();
    for square in buffers.active() {
        frame.outline(&corners(screen_box(view, square).to_f32()), 1.0, ACTIVE.faded(0.7));
    }
    if buffers.active().len() == 0 {
        return;
    }

    let around = screen.inflate(1.6 * SIDE as f32, 1.6 * SIDE as f32);
    let scale = screen.width() / 5.0 / around.width();
    let (side, margin) = (SIDE as f32 * scale, screen.height() / 60.0);
    let per_row = (around.width() / SIDE as f32) as usize;
    let pool_height = side * 3.0;
    let size = around.size() * scale + size2(0.0, pool_height);
    let panel = ScreenBox::from_origin_and_size(point2(margin, screen.max.y - margin - size.height), size);
    let small =
        |area: ScreenBox| area.translate(-around.min.to_vector()).scale(scale, scale).translate(panel.min.to_vector());

    frame.fill(panel, Colour::BLACK.faded(0.75));
    for area in
        buffers.active().map(|square| screen_box(view, square).to_f32()).filter(|area| around.contains_box(area))
    {
        frame.fill(small(area).inflate(-1.0, -1.0), ACTIVE.faded(if area.intersects(&screen) { 0.6 } else { 0.3 }));
    }
    frame.outline(&corners(small(screen)), 2.0, Colour::WHITE);
    for index in 0..buffers.pooled().min(per_row * 3) {
        let place = vec2((index % per_row) as f32, (index / per_row) as f32) * side;
        let area =
            ScreenBox::from_origin_and_size(point2(panel.min.x, panel.max.y - pool_height) + place, size2(side, side));
        frame.outline(&corners(area.inflate(-3.0, -3.0)), 1.5, POOLED);
    }
}
