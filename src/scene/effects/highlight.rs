//! The mark on the cell under the pointer.

use crate::colour::Colour;
use crate::geometry::{WorldPoint, on_sheet_of};
use crate::map::Map;
use crate::scene::Frame;
use crate::scene::viewport::Viewport;

const WALKABLE: Colour = Colour::hex(0xfff1c4);
const BLOCKED: Colour = Colour::hex(0xff9a86);

/// A cell that can be walked on is filled and outlined; a blocked one is crossed out.
pub fn draw(frame: &mut Frame, view: &Viewport, map: &Map, place: WorldPoint, walkable: bool) {
    let (projection, relief) = (&map.projection, &map.relief);
    let outline = projection.cell_outline(projection.world_to_cell(place)).map(|corner| {
        let inside = on_sheet_of(place, projection.plane_to_world(corner)).lerp(place, 0.001);
        view.to_screen(corner + relief.lift(relief.height(inside)))
    });
    let centre = outline[0].lerp(outline[3], 0.5);
    let width = (frame.size().height as f32 / 400.0).max(1.5);
    if walkable {
        // Three parallelograms from the centre tile any hexagon whose opposite sides are parallel.
        for corner in [0, 2, 4] {
            let (a, b) = (outline[corner + 1], outline[(corner + 2) % 6]);
            frame.parallelogram([a, outline[corner], b], WALKABLE.faded(0.16));
        }
        frame.outline(&outline, width, WALKABLE.faded(0.85));
    } else {
        frame.outline(&outline, width, BLOCKED.faded(0.6));
        let arm = (view.scale * projection.tile_size().height / 8.0) as f32;
        for slant in [-arm, arm] {
            let reach = euclid::vec2(slant * 1.5, arm);
            frame.line(centre - reach, centre + reach, width, BLOCKED.faded(0.8));
        }
    }
}
