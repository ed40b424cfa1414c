//! What a layer of Tiled's can ask for beyond its tiles: a blend mode and parallax. And small art stays crisp.

use super::sketchpad::{Sketchpad, Viewer, isometric, square};
use crate::backend::{Backend, CpuBackend, largest_difference};
use crate::geometry::{Cell, CellBox, Orientation, PixelSize, Projection, RenderOrder};
use crate::map::{BlendMode, Map, Role};
use crate::play::Snapshot;
use crate::scene::Renderer;
use clap::ValueEnum;
use euclid::{point2, size2};
use image::{Rgba, RgbaImage};

const WINDOW: PixelSize = size2(331, 283);

fn orthogonal(side: u32) -> Projection {
    Projection::new(Orientation::Orthogonal(RenderOrder::default()), side as _, side as _)
}

fn picture(backend: &mut impl Backend, sketchpad: &Sketchpad, renderer: Renderer, zoom: f64) -> RgbaImage {
    let mut viewer = Viewer::new(&sketchpad.map, renderer, WINDOW);
    viewer.stage.camera.set_zoom(zoom);
    viewer.picture(backend, &sketchpad.map, &Snapshot::default(), 0.0)
}

/// Worked by hand from the formulas, for 0.2, 0.8, 1 over 0.6, 0.2, 0, in the order of `BlendMode::ALL`.
const BLENDED: [[u8; 3]; 13] = [
    [51, 204, 255],
    [204, 255, 255],
    [31, 41, 0],
    [173, 214, 255],
    [92, 82, 0],
    [51, 51, 0],
    [153, 204, 255],
    [191, 255, 0],
    [0, 0, 0],
    [61, 173, 255],
    [116, 89, 0],
    [102, 153, 255],
    [143, 173, 255],
];

pub fn assert_blend_modes(backend: &mut impl Backend) {
    let mut sketchpad = Sketchpad::new(orthogonal(64), square(12));
    for colour in [[153, 51, 0, 255], [51, 204, 255, 255]] {
        let tile = sketchpad.tile(64, 64, |_, _| colour);
        sketchpad.layer(Role::Background, |_| Some(tile.into()));
    }
    let roles = [Role::Background, Role::Foreground, Role::Overhead].into_iter().cycle();
    for (((mode, name), blended), role) in BlendMode::ALL.into_iter().zip(BLENDED).zip(roles) {
        let layer = &mut sketchpad.map.layers[1];
        (layer.blend, layer.role) = (mode, role);
        let is_right = |pixel: &Rgba<u8>| (0..3).all(|i| pixel[i].abs_diff(blended[i]) <= 1);
        for renderer in [Renderer::Direct, Renderer::Baked] {
            assert!(picture(backend, &sketchpad, renderer, 1.0).pixels().all(is_right), "{name}, {renderer:?}");
        }
        // In the middle of a scaled tile: some modes magnify the rounding at its edges.
        assert!(is_right(picture(backend, &sketchpad, Renderer::Baked, 1.5).get_pixel(200, 180)), "{name}, zoomed");
    }
}

/// With soft tiles that overlap each other, at half opacity.
pub fn assert_blend_modes_match_the_cpu(backend: &mut impl Backend) {
    let mut sketchpad = Sketchpad::crowded(isometric(), square(20));
    for (mode, name) in BlendMode::ALL {
        sketchpad.map.layers[1].blend = mode;
        let expected = picture(&mut CpuBackend::new(), &sketchpad, Renderer::Direct, 1.0);
        let difference = largest_difference(&expected, &picture(backend, &sketchpad, Renderer::Baked, 1.0));
        assert!(difference <= 4, "{name} is off by {difference}");
    }
}

#[test]
fn a_layer_blends_by_its_mode_in_every_role_and_through_the_buffers() {
    assert_blend_modes(&mut CpuBackend::new());
    assert_blend_modes_match_the_cpu(&mut CpuBackend::new());
}

#[test]
fn a_map_of_many_layers_shows_each_of_them_and_a_tile_that_is_added() {
    let (mut sketchpad, backend) = (Sketchpad::crowded(isometric(), square(20)), &mut CpuBackend::new());
    let red = sketchpad.tile(64, 32, |_, _| [255, 0, 0, 255]);
    let (few, cell) = (sketchpad.map.clone(), Cell::new(10, 10));
    for _ in 0..40 {
        // Out of sight, so that its picture is loaded.
        sketchpad.layer(Role::Overhead, |cell| (cell == Cell::zero()).then_some(red.into()));
    }
    let look = |backend: &mut CpuBackend, viewer: &mut Viewer, map: &Map| {
        viewer.picture(backend, map, &Snapshot::default(), 0.0)
    };
    let (mut many, mut viewer) = (sketchpad.map.clone(), Viewer::new(&sketchpad.map, Renderer::Baked, WINDOW));
    let before = look(backend, &mut viewer, &many);
    assert!(before == look(&mut CpuBackend::new(), &mut Viewer::new(&few, Renderer::Baked, WINDOW), &few));

    many.layers.last_mut().unwrap().tiles_mut().unwrap().set(cell, Some(red.into()));
    viewer.stage.repaint(&many, CellBox::from_origin_and_size(cell, size2(1, 1)));
    let pixel = viewer.stage.camera.world_to_screen(isometric().cell_to_world(cell)).to_u32();
    assert_eq!(look(backend, &mut viewer, &many).get_pixel(pixel.x, pixel.y).0, [255, 0, 0, 255]);
}

#[test]
fn a_layer_with_parallax_scrolls_at_its_own_pace_in_every_role_and_renderer() {
    for role in [Role::Background, Role::Foreground, Role::Overhead] {
        let mut sketchpad = Sketchpad::new(orthogonal(64), square(40));
        let [red, blue] = [[255, 0, 0, 255], [0, 0, 255, 255]].map(|colour| sketchpad.tile(64, 64, |_, _| colour));
        sketchpad.layer(role, |cell| (cell == Cell::new(10, 5)).then_some(red.into())).parallax = [0.5, 0.25];
        sketchpad.layer(Role::Overhead, |cell| (cell == Cell::new(19, 19)).then_some(blue.into()));
        for &renderer in Renderer::value_variants() {
            let (mut viewer, mut backend) = (Viewer::new(&sketchpad.map, renderer, size2(400, 300)), CpuBackend::new());
            let corners = [0.0, 0.5].map(|step| {
                viewer.stage.camera.jump_to(point2(20.0 + step, 20.0 + step));
                let picture = viewer.picture(&mut backend, &sketchpad.map, &Snapshot::default(), 0.0);
                [0, 2].map(|channel| picture.enumerate_pixels().find(|it| it.2[channel] == 255).map(|it| (it.0, it.1)))
            });
            let expected = [[Some((200, 150)), Some((136, 86))], [Some((184, 142)), Some((104, 54))]];
            assert_eq!(corners, expected, "{role:?}, {renderer:?}");
        }
    }
}

pub fn assert_small_art_is_crisp(backend: &mut impl Backend) {
    for (side, scale) in [(16, 3.0), (16, 4.0), (32, 2.0), (32, 3.0)] {
        let mut sketchpad = Sketchpad::new(orthogonal(side), square(30));
        let chequered = sketchpad.tile(side, side, |x, y| [255 * ((x + y) % 2) as u8, 0, 0, 255]);
        sketchpad.layer(Role::Background, |_| Some(chequered.into()));
        let mut viewer = Viewer::new(&sketchpad.map, Renderer::default(), WINDOW);
        viewer.stage.camera.resize(WINDOW);
        viewer.stage.camera.set_zoom(scale / viewer.stage.camera.scale());
        let picture = viewer.picture(backend, &sketchpad.map, &Snapshot::default(), 0.0);
        assert!(picture.pixels().all(|pixel| [0, 255].contains(&pixel[0])), "{side} pixels at {scale}");
        let row: Vec<u8> = picture.rows().nth(40).unwrap().map(|pixel| pixel[0]).collect();
        let widths: Vec<usize> = row.chunk_by(u8::eq).map(<[u8]>::len).collect();
        assert!(widths[1..widths.len() - 1].iter().all(|width| *width == scale as usize), "{widths:?}");
    }
}

#[test]
fn small_art_at_a_whole_scale_has_square_pixels_of_its_own_colours() {
    assert_small_art_is_crisp(&mut CpuBackend::new());
}
