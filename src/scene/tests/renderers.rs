//! The renderers give one picture, and the walking buffers do no needless work.

use super::sketchpad::{Sketchpad, Viewer, hero_at, isometric, square};
use crate::backend::{Backend, BackendChoice, CpuBackend, GlBackend, WindowBackend, largest_difference};
use crate::colour::Colour;
use crate::files::Location;
use crate::geometry::{Cell, CellBox, PixelSize, Projection};
use crate::map::{Map, Role, read_map};
use crate::platform::{WindowOptions, open_window};
use crate::play::LightKind;
use crate::play::{Figure, Game, Light, Snapshot};
use crate::scene::{Frame, LookLibrary, Renderer, Stage};
use crate::world::World;
use clap::ValueEnum;
use euclid::{point2, size2, vec2};

const WINDOW: PixelSize = size2(331, 283);

/// Walks across a crowded map by lantern light, and compares every renderer with `direct` at each step.
fn assert_renderers_agree(backend: &mut impl Backend, projection: Projection, zoom: f64, steps: u32, tolerance: u8) {
    let mut sketchpad = Sketchpad::crowded(projection, square(30));
    let mut viewers: Vec<_> =
        Renderer::value_variants().iter().map(|kind| (*kind, Viewer::new(&sketchpad.map, *kind, WINDOW))).collect();
    viewers.sort_by_key(|(kind, _)| *kind != Renderer::Direct);
    viewers.iter_mut().for_each(|(_, viewer)| viewer.stage.camera.set_zoom(zoom));
    let [from, to] = [(9, 10), (19, 16)].map(|cell| projection.cell_to_world(cell.into()));
    for step in 0..steps {
        let position = from.lerp(to, f64::from(step) / f64::from(steps));
        let lantern = Light::still(position, 3.0, Colour::hex(0xffd9a0), LightKind::InHand);
        let snapshot = Snapshot { ambient: Some(Colour::hex(0xc0c8ff)), lights: vec![lantern], ..hero_at(position) };
        let changed = projection.world_to_cell(position) + vec2(1, 1);
        let tile = sketchpad.map.layers[2].tiles().unwrap().iter().next().unwrap().1;
        sketchpad.map.layers[1 + step as usize % 2].tiles_mut().unwrap().set(changed, tile);

        let mut direct = None;
        for (kind, viewer) in &mut viewers {
            viewer.stage.repaint(&sketchpad.map, CellBox::new(changed, changed + vec2(1, 1)));
            let picture = viewer.picture(backend, &sketchpad.map, &snapshot, f64::from(step) * 0.09);
            let difference = largest_difference(direct.get_or_insert_with(|| picture.clone()), &picture);
            assert!(
                difference <= tolerance,
                "{kind:?} is off by {difference} at step {step}, zoom {zoom}, {projection:?}"
            );
        }
    }
}

#[test]
fn every_renderer_equals_direct_on_every_orientation() {
    for projection in Projection::of_every_kind() {
        assert_renderers_agree(&mut CpuBackend::new(), projection, 1.0, 5, 0);
    }
}

#[test]
fn every_renderer_equals_direct_on_maps_from_tiled() {
    let files = Location::Disk(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/tiled").into()).files().unwrap();
    let maps: Vec<Map> =
        files.iter().filter(|file| file.has_extension("tmx")).map(|file| read_map(file).unwrap()).collect();
    assert!(maps.len() >= 8);
    for map in &maps {
        let walk = |kind| {
            let (mut viewer, mut backend) = (Viewer::new(map, kind, WINDOW), CpuBackend::new());
            [(1, 1), (4, 4), (7, 8)].map(|(x, y)| {
                let snapshot = hero_at(map.projection.cell_to_world(point2(x, y)));
                viewer.picture(&mut backend, map, &snapshot, f64::from(x) * 0.3)
            })
        };
        let direct = walk(Renderer::Direct);
        for &kind in Renderer::value_variants() {
            let differences = direct.iter().zip(walk(kind)).map(|(direct, own)| largest_difference(direct, &own));
            assert!(differences.max() <= Some(2), "{kind:?} on {}", map.file);
        }
    }
}

#[test]
fn every_renderer_equals_direct_when_zoomed() {
    for zoom in [0.625, 1.5] {
        assert_renderers_agree(&mut CpuBackend::new(), isometric(), zoom, 4, 2);
    }
}

#[test]
fn a_step_of_zoom_is_stretched_into_place_with_no_painting_and_then_made_sharp() {
    let (map, hero) = (&Sketchpad::crowded(isometric(), square(30)).map, &hero_at(point2(12.0, 12.0)));
    let [mut baked, mut direct] = [Renderer::Baked, Renderer::Direct].map(|kind| Viewer::new(map, kind, WINDOW));
    let backend = &mut CpuBackend::new();
    baked.picture(backend, map, hero, 0.0);
    [&mut baked, &mut direct].into_iter().for_each(|viewer| viewer.stage.camera.set_zoom(1.25));
    let (sharp, stretched) = (direct.picture(backend, map, hero, 0.0), baked.picture(backend, map, hero, 0.0));
    let far_off = sharp.iter().zip(stretched.iter()).filter(|(a, b)| a.abs_diff(**b) > 64).count();
    assert!(sharp != stretched && far_off * 25 < sharp.len(), "{far_off} of {}", sharp.len());
    baked.picture(backend, map, hero, 0.0);
    assert_eq!(baked.stage.statistics().buffers_painted, 0);
    let settled = (0..5).map(|_| baked.picture(backend, map, hero, 0.0)).last().unwrap();
    assert!(largest_difference(&sharp, &settled) <= 2);
}

/// Crosses a 256×256 map from corner to corner, and gives the backend's count of textures after each frame.
fn textures_along_a_long_walk(backend: &mut impl Backend, renderer: Renderer) -> Vec<usize> {
    let map = &Sketchpad::crowded(isometric(), square(256));
    let mut viewer = Viewer::new(&map.map, renderer, size2(120, 90));
    let mut painted = 0;
    let counts = (0..60).map(|step| {
        let along = f64::from(step) * 4.2;
        backend.draw(viewer.draw(&map.map, &hero_at(point2(2.0 + along, 2.0 + along * 0.7)), f64::from(step)));
        painted += viewer.stage.statistics().buffers_painted;
        backend.texture_count()
    });
    let counts: Vec<usize> = counts.collect();
    assert!(painted > 5 * counts[0], "the walk must need far more squares than there are targets");
    counts
}

#[test]
fn no_texture_is_made_while_walking() {
    let counts = textures_along_a_long_walk(&mut CpuBackend::new(), Renderer::Buffered);
    assert!(counts.iter().all(|count| *count == counts[0]), "{counts:?}");
}

/// One frame, drawn by both backends, and by the CPU once more to read it back from the window.
fn assert_backends_agree(gl: &mut GlBackend) {
    let position = point2(12.0, 12.0);
    let lantern = Light::still(position, 3.0, Colour::hex(0xffd9a0), LightKind::InHand);
    let lit = Snapshot { ambient: Some(Colour::hex(0x8088c0)), lights: vec![lantern], haze: 11.0, ..hero_at(position) };
    let (map, cpu) =
        (&Sketchpad::crowded(isometric(), square(30)), &mut WindowBackend::new(BackendChoice::Cpu).unwrap());
    for (snapshot, zoom) in
        [&hero_at(position), &lit].into_iter().flat_map(|it| [1.0, 0.625, 1.5].map(|zoom| (it, zoom)))
    {
        let [mut on_gl, mut on_cpu] = [(); 2].map(|()| Viewer::new(&map.map, Renderer::default(), WINDOW));
        [&mut on_gl, &mut on_cpu].into_iter().for_each(|viewer| viewer.stage.camera.set_zoom(zoom));
        let expected = on_gl.picture(gl, &map.map, snapshot, 0.0);
        let actual = on_cpu.picture(cpu, &map.map, snapshot, 0.0);
        let difference = largest_difference(&expected, &actual);
        assert!(difference <= 4, "off by {difference} at zoom {zoom}");
        assert!(gl.picture() == actual, "the window must hold what the CPU drew");
    }
}

/// With the real art, light, weather and figures.
fn assert_backends_agree_on_the_island(gl: &mut GlBackend) {
    let world = World::built_in().unwrap();
    let library = &LookLibrary::of_world(&world).unwrap();
    for (level, zoom) in world.levels().into_iter().step_by(3).zip([1.0, 0.5, 2.0].into_iter().cycle()) {
        let (game, mut snapshot) = (Game::starting_on(world.clone(), level), Snapshot::default());
        game.show(&mut snapshot);
        let [mut on_gl, mut on_cpu] = [(); 2].map(|()| {
            let mut stage = Stage::new(game.map(), game.looks(), library, Renderer::default()).unwrap();
            stage.camera.set_zoom(zoom);
            Viewer { stage, frame: Frame::new(WINDOW) }
        });
        let expected = on_gl.picture(gl, game.map(), &snapshot, 0.0);
        let difference =
            largest_difference(&expected, &on_cpu.picture(&mut CpuBackend::new(), game.map(), &snapshot, 0.0));
        assert!(difference <= 4, "{} is off by {difference} at zoom {zoom}", game.level().id);
    }
}

/// A process can open one window, so this one test holds all that needs GL.
#[test]
#[ignore = "needs a display"]
fn on_gl_the_renderers_agree_no_seam_opens_and_targets_stop_growing() {
    let checks = async {
        macroquad::window::next_frame().await;
        let backend = &mut GlBackend::new()?;
        for zoom in [1.0, 0.625, 1.5] {
            assert_renderers_agree(backend, isometric(), zoom, 40, 2);
        }
        for projection in Projection::of_every_kind() {
            assert_renderers_agree(backend, projection, 1.0, 10, 2);
        }
        assert_backends_agree(backend);
        assert_backends_agree_on_the_island(backend);
        super::layers::assert_blend_modes(backend);
        super::layers::assert_blend_modes_match_the_cpu(backend);
        super::layers::assert_small_art_is_crisp(backend);
        super::tiling::assert_no_seams(backend, WINDOW);
        for renderer in [Renderer::Buffered, Renderer::Baked] {
            let counts = textures_along_a_long_walk(backend, renderer);
            assert!(counts.iter().all(|count| *count == counts[0]), "{counts:?}");
        }
        let [width, height] = super::light::WINDOW.to_f32().to_array();
        macroquad::window::request_new_screen_size(width, height);
        for _ in 0..30 {
            macroquad::window::next_frame().await;
        }
        super::light::assert_walls_stop_light(backend);
        super::light::assert_the_rules_and_the_picture_agree(backend, 0..2);
        Ok(())
    };
    open_window(WindowOptions::plain(WINDOW), checks).unwrap();
}

fn plain_floor() -> Sketchpad {
    let mut sketchpad = Sketchpad::new(isometric(), square(80));
    let floor = sketchpad.tile(64, 32, |_, _| [9, 9, 9, 255]);
    sketchpad.layer(Role::Background, |_| Some(floor.into()));
    sketchpad
}

#[test]
fn standing_still_paints_and_sorts_nothing() {
    let map = &plain_floor();
    let (mut viewer, snapshot) =
        (Viewer::new(&map.map, Renderer::Buffered, size2(1280, 720)), hero_at(point2(40.0, 40.0)));
    let mut work = |seconds| {
        viewer.draw(&map.map, &snapshot, seconds);
        (viewer.stage.statistics().buffers_painted, viewer.stage.statistics().sprites_sorted)
    };
    assert_eq!(work(0.0), (24, 1));
    assert_eq!(work(1.0), (0, 0));
}

#[test]
fn baked_repaints_around_a_figure_only_while_it_moves() {
    let map = &plain_floor();
    let mut viewer = Viewer::new(&map.map, Renderer::Baked, size2(1280, 720));
    let mut extra_pixels = |x, seconds| {
        let mut snapshot = hero_at(point2(40.0, 40.0));
        snapshot.figures.push(Figure::still(1, "hero".into(), "idle", point2(x, 43.0)));
        viewer.draw(&map.map, &snapshot, seconds).pixels_written() - 1280.0 * 720.0
    };
    extra_pixels(41.0, 0.0);
    assert_eq!(extra_pixels(41.0, 1.0), 0.0);
    assert!((2000.0..20_000.0).contains(&extra_pixels(41.1, 2.0)));
    assert_eq!(extra_pixels(41.1, 3.0), 0.0);
}

#[test]
fn a_changed_or_animated_tile_repaints_only_the_squares_that_it_touches() {
    let mut sketchpad = plain_floor();
    let [first, second] = [10, 200].map(|red| sketchpad.tile(64, 32, |_, _| [red, 0, 0, 255]));
    sketchpad.edit(first).animation =
        [first, second].map(|tile| crate::map::AnimationFrame { tile, milliseconds: 500 }).to_vec();
    // The first lies inside one square, and the second across the border of two.
    let (inside, across) = (Cell::new(45, 41), Cell::new(43, 43));
    sketchpad.layer(Role::Background, |cell| (cell == across).then_some(first.into()));
    let (mut viewer, snapshot) =
        (Viewer::new(&sketchpad.map, Renderer::Buffered, size2(1280, 720)), hero_at(point2(40.0, 40.0)));
    let painted = |viewer: &mut Viewer, map: &Map, seconds| {
        viewer.draw(map, &snapshot, seconds);
        viewer.stage.statistics().buffers_painted
    };
    painted(&mut viewer, &sketchpad.map, 0.0);
    assert_eq!([0.4, 0.6, 0.9].map(|seconds| painted(&mut viewer, &sketchpad.map, seconds)), [0, 2, 0]);

    sketchpad.map.layers[1].tiles_mut().unwrap().set(inside, Some(second.into()));
    viewer.stage.repaint(&sketchpad.map, CellBox::new(inside, inside + vec2(1, 1)));
    assert_eq!(painted(&mut viewer, &sketchpad.map, 0.95), 1);
}

#[test]
fn baked_paints_running_water_a_little_in_each_frame_and_still_equals_direct() {
    let mut sketchpad = Sketchpad::new(isometric(), square(80));
    let frames = [10, 90, 200].map(|blue| sketchpad.tile(64, 32, move |x, _| [x as u8, 0, blue, 255]));
    sketchpad.edit(frames[0]).animation =
        frames.map(|tile| crate::map::AnimationFrame { tile, milliseconds: 200 }).to_vec();
    sketchpad.layer(Role::Background, |_| Some(frames[0].into()));
    let run = |step: u32| (hero_at(point2(30.0 + f64::from(step) * 0.08, 40.0)), f64::from(step) / 60.0);

    let busiest = |renderer| {
        let mut viewer = Viewer::new(&sketchpad.map, renderer, size2(1280, 720));
        let written = (0..90)
            .map(run)
            .map(|(snapshot, seconds)| viewer.draw(&sketchpad.map, &snapshot, seconds).pixels_written());
        written.skip(1).fold(0.0, f32::max) / (1280.0 * 720.0)
    };
    assert!(busiest(Renderer::Buffered) > 4.0);
    assert!(busiest(Renderer::Baked) < 2.0, "{}", busiest(Renderer::Baked));

    let [mut baked, mut direct] =
        [Renderer::Baked, Renderer::Direct].map(|kind| Viewer::new(&sketchpad.map, kind, size2(90, 70)));
    let backend = &mut CpuBackend::new();
    for (snapshot, seconds) in (0..90).map(run) {
        let expected = direct.picture(backend, &sketchpad.map, &snapshot, seconds);
        assert!(baked.picture(backend, &sketchpad.map, &snapshot, seconds) == expected, "at {seconds} s");
    }
}

#[test]
fn the_ground_and_the_foreground_are_each_one_draw_call() {
    let mut sketchpad = Sketchpad::crowded(isometric(), square(40));
    // With its water and its roofs, this map draws the ground's tiles above the ground too.
    sketchpad.map.layers.retain(|layer| layer.role != Role::Overhead && layer.tint.a == 255);
    let mut viewer = Viewer::new(&sketchpad.map, Renderer::Direct, size2(1280, 720));
    viewer.draw(&sketchpad.map, &Snapshot::default(), 0.0);
    let frame = viewer.draw(&sketchpad.map, &Snapshot::default(), 0.0);
    assert!(frame.quads().len() > 500);
    assert_eq!(frame.draw_calls(), 3, "the backdrop, the ground and the foreground");
}

#[test]
fn whole_map_is_refused_above_its_limit() {
    let stage =
        |side| Stage::new(&Map::empty(isometric(), square(side)), &[], &LookLibrary::default(), Renderer::WholeMap);
    assert!(stage(256).is_ok());
    assert!(
        stage(264)
            .err()
            .unwrap()
            .to_string()
            .starts_with("sketch.tmx: the whole-map renderer would need more than 512 MB")
    );
}
