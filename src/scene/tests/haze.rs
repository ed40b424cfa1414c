//! A map fades into its backdrop at every edge, and nowhere else.

use super::sketchpad::{Sketchpad, Viewer, isometric, square};
use crate::backend::CpuBackend;
use crate::colour::Colour;
use crate::geometry::{Orientation, Projection, RenderOrder};
use crate::map::Role;
use crate::play::Snapshot;
use crate::scene::Renderer;
use euclid::{point2, size2};

#[test]
fn haze_thickens_towards_each_edge_and_leaves_the_middle_clear() {
    for projection in [isometric(), Projection::new(Orientation::Orthogonal(RenderOrder::default()), 64, 32)] {
        let mut sketchpad = Sketchpad::new(projection, square(12));
        sketchpad.map.background_colour = Some(Colour::hex(0x0000c8));
        let floor = sketchpad.tile(64, 32, |_, _| [0, 200, 0, 255]);
        sketchpad.layer(Role::Background, |_| Some(floor.into()));
        let mut viewer = Viewer::new(&sketchpad.map, Renderer::default(), size2(900, 500));
        let snapshot = Snapshot { haze: 4.0, ..Snapshot::default() };
        let picture = viewer.picture(&mut CpuBackend::default(), &sketchpad.map, &snapshot, 0.0);
        for (x, y) in [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)] {
            let green = [1.9, 4.0, 6.1].map(|cells| {
                let at = viewer.stage.camera.world_to_screen(point2(6.0 + x * cells, 6.0 + y * cells));
                picture.get_pixel(at.x as u32, at.y as u32)[1]
            });
            assert!(
                green[0] == 200 && green[1].abs_diff(100) < 8 && green[2] == 0,
                "{projection:?} {x},{y}: {green:?}"
            );
        }
    }
}
