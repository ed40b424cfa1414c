//! Fades a map into its backdrop at the edges, so that a wide view shows no straight cut.

use crate::colour::Colour;
use crate::geometry::{Orientation, WorldBox, corners};
use crate::map::Map;
use crate::scene::viewport::Viewport;
use crate::scene::{Blend, Frame, Quad, Sampling, Texture};
use euclid::size2;

const RAMP_TEXELS: i32 = 64;
/// How many cells past an edge are covered too: tall scenery leans out over the far ones.
const OVERHANG: f64 = 16.0;

pub struct Haze {
    /// From opaque on the left to clear on the right.
    ramp: Texture,
}

impl Default for Haze {
    fn default() -> Self {
        let opacity = |texel: i32| {
            let share = 1.0 - f64::from(texel) / f64::from(RAMP_TEXELS - 1);
            (255.0 * share * share * (3.0 - 2.0 * share)).round() as u8
        };
        let bytes = (0..RAMP_TEXELS).flat_map(|texel| [opacity(texel); 4]).collect();
        Self { ramp: Texture::from_premultiplied(size2(RAMP_TEXELS, 1), bytes) }
    }
}

impl Haze {
    /// Covers the outermost `cells` of each edge that is in view.
    pub fn draw(&self, frame: &mut Frame, view: &Viewport, map: &Map, cells: f64, colour: Colour) {
        let projection = &map.projection;
        let world: WorldBox = map.cells.to_f64().cast_unit();
        let outline = match projection.orientation() {
            Orientation::Isometric => corners(world).map(|corner| projection.world_to_plane(corner)),
            _ => corners(projection.canvas(map.cells)),
        };
        let screen = corners(frame.bounds()).map(|corner| view.to_plane(corner));
        for side in 0..4 {
            let [start, end, opposite] = [0, 1, 3].map(|turn| outline[(side + turn) % 4]);
            let depth = if side % 2 == 0 { world.height() } else { world.width() };
            let (along, inward) = (end - start, (opposite - start) / depth);
            if screen.iter().all(|corner| along.cross(*corner - start) / along.cross(inward) >= cells) {
                continue;
            }
            let past_the_end = along.normalize() * inward.length() * OVERHANG;
            let (start, end) = (start - past_the_end, end + past_the_end);
            let band = |width: f64| [start, start + inward * width, end].map(|corner| view.to_screen(corner));
            frame.parallelogram(band(-OVERHANG), colour);
            let fade = Quad { corners: band(cells), source: self.ramp.whole(), tint: colour.premultiplied() };
            frame.quad(&self.ramp, Blend::Over, Sampling::Linear, fade);
        }
    }
}
