//! Tiles meet without seams, never pop at the screen's edge, and look the same wherever the map lies.

use super::sketchpad::{CLEAR, Sketchpad, Viewer, hero_at, in_diamond, isometric, square};
use crate::backend::{Backend, CpuBackend};
use crate::colour::Colour;
use crate::geometry::{Cell, Orientation, PixelSize, Projection, RenderOrder};
use crate::map::{Grid, Role};
use crate::play::Snapshot;
use crate::scene::Renderer;
use euclid::{point2, size2, vec2};
use image::imageops::crop_imm;
use rand::{RngExt, SeedableRng};

const MAGENTA: [u8; 4] = [255, 0, 255, 255];
const GREEN: [u8; 4] = [0, 200, 0, 255];

/// A green floor, with magenta behind it and beside it in the atlas.
pub fn assert_no_seams(backend: &mut impl Backend, largest: PixelSize) {
    let mut random = rand_pcg::Pcg32::seed_from_u64(7);
    for projection in [isometric(), Projection::new(Orientation::Orthogonal(RenderOrder::default()), 64, 32)] {
        let mut sketchpad = Sketchpad::new(projection, square(90));
        sketchpad.map.background_colour = Some(Colour::hex(0xff00ff));
        let before = sketchpad.tile(64, 32, |_, _| MAGENTA);
        let floor =
            sketchpad.tile(64, 32, |x, y| if in_diamond(x, y) || !projection.is_diamond() { GREEN } else { CLEAR });
        let after = sketchpad.tile(64, 32, |_, _| MAGENTA);
        sketchpad.layer(Role::Background, |cell| {
            Some([before, after].get(cell.x.max(cell.y) as usize).copied().unwrap_or(floor).into())
        });
        for renderer in [Renderer::Direct, Renderer::Buffered] {
            let mut viewer = Viewer::new(&sketchpad.map, renderer, largest);
            for zoom in [0.25, 0.5, 0.625, 0.77, 1.0, 1.13, 1.25, 1.5, 2.0, 3.0] {
                viewer.stage.camera.set_zoom(zoom);
                viewer.stage.camera.jump_to(point2(random.random_range(44.0..46.0), random.random_range(44.0..46.0)));
                let picture = viewer.picture(backend, &sketchpad.map, &Snapshot::default(), 0.0);
                let stray = picture.pixels().find(|pixel| pixel[0] > 0 || pixel[1].abs_diff(200) > 3);
                assert_eq!(stray, None, "{renderer:?} at zoom {zoom}");
            }
        }
    }
}

#[test]
fn no_zoom_offset_or_odd_window_opens_a_seam() {
    for size in [size2(131, 97), size2(128, 64)] {
        assert_no_seams(&mut CpuBackend::new(), size);
    }
}

#[test]
fn a_tall_and_offset_tile_slides_over_every_edge_without_popping() {
    for (role, offset) in [(Role::Background, vec2(-150.0, 90.0)), (Role::Foreground, vec2(130.0, -70.0))] {
        let mut sketchpad = Sketchpad::new(isometric(), square(80));
        let tower = sketchpad.tile(100, 300, |x, y| [200, x as u8, y as u8, 255]);
        sketchpad.edit(tower).offset = offset;
        sketchpad.layer(role, |cell| (cell == Cell::new(40, 40)).then_some(tower.into()));
        let (map, backend) = (&sketchpad.map, &mut CpuBackend::new());
        let middle = map.projection.cell_to_plane(Cell::new(40, 40)).center() + offset + vec2(18.0, -134.0);

        // A window that holds the whole tower wherever the small one looks has nothing to cull.
        let mut whole = Viewer::new(map, Renderer::Direct, size2(500, 600));
        whole.stage.camera.jump_to(map.projection.plane_to_world(middle));
        let unculled = whole.picture(backend, map, &Snapshot::default(), 0.0);
        assert_eq!(unculled.pixels().filter(|pixel| pixel[0] == 200).count(), 100 * 300);
        for renderer in [Renderer::Direct, Renderer::Buffered, Renderer::Baked] {
            let mut small = Viewer::new(map, renderer, size2(80, 60));
            for (x, y) in (-200..200).step_by(7).flat_map(|step| [(step, 0), (0, step)]) {
                small.stage.camera.jump_to(map.projection.plane_to_world(middle + vec2(x, y).to_f64()));
                let expected = crop_imm(&unculled, (210 + x) as u32, (270 + y) as u32, 80, 60).to_image();
                assert!(small.picture(backend, map, &Snapshot::default(), 0.0) == expected, "{renderer:?} at {x},{y}");
            }
        }
    }
}

#[test]
fn a_map_shifted_into_negative_cells_looks_the_same() {
    // Staggered grids repeat only every second row and column.
    for (projection, shift) in
        Projection::of_every_kind().into_iter().zip([vec2(-37, -53); 2].into_iter().chain([vec2(-38, -54); 11]))
    {
        let sketchpad = Sketchpad::crowded(projection, square(24));
        let mut shifted = sketchpad.map.clone();
        shifted.cells = shifted.cells.translate(shift);
        for tiles in shifted.layers.iter_mut().filter_map(|layer| layer.tiles_mut()) {
            let mut moved = Grid::default();
            tiles.iter().for_each(|(cell, tile)| moved.set(cell + shift, tile));
            *tiles = moved;
        }
        let [original, moved] =
            [(&sketchpad.map, Cell::new(12, 12)), (&shifted, Cell::new(12, 12) + shift)].map(|(map, cell)| {
                let snapshot = hero_at(projection.cell_to_world(cell));
                Viewer::new(map, Renderer::Buffered, size2(200, 160)).picture(
                    &mut CpuBackend::new(),
                    map,
                    &snapshot,
                    0.0,
                )
            });
        assert!(original == moved, "{projection:?}");
    }
}
