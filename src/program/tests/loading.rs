//! Pictures load in the background: no frame waits for one, and only what is near is kept.

use super::rig::{Rig, fixture, open};
use crate::allocations::count_allocations;
use crate::backend::{Backend, CpuBackend};
use crate::geometry::Cell;
use crate::platform::{Key, Pace};
use crate::play::Game;
use crate::program::Start;
use image::{Rgba, RgbaImage};
use std::fs;
use std::path::Path;
use tempfile::TempDir;

const ROOM_BYTES: usize = 512 * 512 * 4;

/// A long hall with a door to a room at each of the cells 0, 40 and 80 along it. Each room has a large picture of its own.
fn hall() -> TempDir {
    let folder = TempDir::new().unwrap();
    let write_map = |name: &str, width: usize, objects: &str| {
        let map = format!(
            r#"<map orientation="isometric" width="{width}" height="9" tilewidth="128" tileheight="64">
            <tileset firstgid="1" name="{name}" tilewidth="512" tileheight="512" tilecount="1" columns="1">
            <image source="{name}.png" width="512" height="512"/></tileset>
            <layer name="background" width="{width}" height="9"><data encoding="csv">{}</data></layer>
            <objectgroup name="entities">{objects}</objectgroup></map>"#,
            vec!["1"; width * 9].join(","),
        );
        fs::write(folder.path().join(format!("{name}.tmx")), map).unwrap();
        let colour = Rgba([200, name.len() as u8, 0, 255]);
        RgbaImage::from_pixel(512, 512, colour).save(folder.path().join(format!("{name}.png"))).unwrap();
    };
    let door = |id: u32, x: u32, to: &str| {
        format!(
            r#"<object id="{id}" type="exit" x="{}" y="0" width="64" height="64">
            <properties><property name="to" value="{to}"/></properties></object>"#,
            x * 64
        )
    };
    write_map("hall", 90, &[door(1, 0, "west"), door(2, 40, "middle"), door(3, 80, "east")].concat());
    ["west", "middle", "east"].into_iter().for_each(|room| write_map(room, 9, &door(1, 0, "hall")));
    fs::write(folder.path().join("world.toml"), "start = \"hall\"").unwrap();
    folder
}

fn in_hall(folder: &Path, x: i32) -> Rig {
    let world = open(folder);
    let mut rig =
        Rig::with(world.clone(), Start::Game(Game::starting_at(world, Cell::new(x, 4))), None, Rig::empty_data());
    rig.program.load_in_background(true);
    rig.size = (320, 240).into();
    finish_loading(&mut rig);
    rig
}

fn finish_loading(rig: &mut Rig) {
    // The second frame looks ahead.
    rig.frame();
    rig.frame();
    while rig.program.statistics().is_loading {
        std::thread::yield_now();
    }
    rig.frame();
}

fn leap(rig: &mut Rig, map: &str) {
    let session = rig.program.session.as_mut().unwrap();
    let world = session.game.world().clone();
    session.game = Game::starting_on(world.clone(), world.level(map).unwrap());
    rig.frame_of(1.0 / 59.0);
}

#[test]
fn the_map_behind_the_nearest_door_is_ready_and_so_is_the_way_back() {
    let folder = hall();
    let mut rig = in_hall(folder.path(), 37);
    // Whatever is read from here on is an error.
    ["hall", "middle"].into_iter().for_each(|map| fs::remove_file(folder.path().join(format!("{map}.png"))).unwrap());
    for map in ["middle", "hall"] {
        leap(&mut rig, map);
        assert_eq!((rig.pace, rig.program.statistics().is_blank), (Pace::Full, false), "{map}");
    }
}

#[test]
fn standing_near_a_door_costs_nothing_once_its_map_is_ready() {
    let folder = hall();
    let mut rig = in_hall(folder.path(), 37);
    let (world, loader) = (rig.program.world.clone(), &mut rig.program.stages.loader);
    // Listing this look would allocate.
    loader.wear(vec![["hero".into(), "cloak".into()]]);
    loader.look_ahead(&world, (40.0, 4.0).into());
    assert_eq!(count_allocations(|| loader.look_ahead(&world, (40.0, 4.0).into())), 0);
}

#[test]
fn only_the_map_that_is_shown_and_one_more_are_held() {
    let folder = hall();
    let mut rig = in_hall(folder.path(), 20);
    let alone = rig.program.stages.loader.bytes_held();
    for x in [2, 40, 80, 40, 2] {
        let (world, player) = (rig.program.world.clone(), (f64::from(x), 4.0).into());
        rig.program.stages.loader.look_ahead(&world, player);
        finish_loading(&mut rig);
        let more = rig.program.stages.loader.bytes_held() - alone;
        assert!((ROOM_BYTES..ROOM_BYTES * 11 / 10).contains(&more), "{more} bytes at {x}");
    }
}

#[test]
fn a_door_that_is_left_behind_gives_its_memory_back() {
    let folder = hall();
    let mut rig = in_hall(folder.path(), 20);
    let (world, alone) = (rig.program.world.clone(), rig.program.stages.loader.bytes_held());
    rig.program.stages.loader.look_ahead(&world, (40.0, 4.0).into());
    finish_loading(&mut rig);
    assert!(rig.program.stages.loader.bytes_held() > alone);
    rig.program.stages.loader.forget_door();
    rig.frame();
    assert_eq!(rig.program.stages.loader.bytes_held(), alone);
}

#[test]
fn behind_an_unforeseen_door_the_game_stands_still_in_black_and_then_goes_on() {
    let folder = hall();
    let mut rig = in_hall(folder.path(), 20);
    rig.backend = Some(CpuBackend::new());
    leap(&mut rig, "east");
    let middle = |rig: &mut Rig| rig.backend.as_mut().unwrap().picture().get_pixel(40, 120).0;
    let ticks = rig.game().ticks();
    assert!(rig.program.statistics().is_blank);
    while rig.program.statistics().is_blank {
        assert_eq!((middle(&mut rig), rig.game().ticks()), ([0, 0, 0, 255], ticks));
        rig.frame_of(0.2);
    }
    assert_eq!(rig.game().ticks(), ticks, "the wait is not made up for");
    rig.wait(1.0);
    assert_eq!(middle(&mut rig), [200, 4, 0, 255]);
}

#[test]
fn a_picture_that_is_broken_troubles_only_whoever_goes_through_its_door() {
    let folder = hall();
    let mut rig = in_hall(folder.path(), 20);
    fs::write(folder.path().join("middle.png"), "not a picture").unwrap();
    let world = rig.program.world.clone();
    rig.program.stages.loader.look_ahead(&world, (40.0, 4.0).into());
    finish_loading(&mut rig);
    assert_eq!(rig.pace, Pace::Full);
    leap(&mut rig, "middle");
    let error = format!("{:#}", rig.program.finish().unwrap_err());
    assert!(error.contains("middle.png: not a PNG"), "{error}");
}

#[test]
fn the_title_and_the_map_screen_come_to_the_same_picture_as_when_frames_wait() {
    let [waited, background] = [false, true].map(|in_background| {
        let mut rig = Rig::with(open(&fixture()), Start::Title, None, Rig::empty_data());
        rig.program.load_in_background(in_background);
        // The world behind the title then comes to rest.
        rig.program.ui.settings.reduced_motion = true;
        (rig.size, rig.backend) = ((480, 360).into(), Some(CpuBackend::new()));
        let at_rest = |rig: &mut Rig| {
            while rig.pace != Pace::Idle {
                rig.frame_of(0.2);
            }
            rig.backend.as_mut().unwrap().picture()
        };
        rig.frame();
        let title = at_rest(&mut rig);
        rig.tap(&[Key::Enter, Key::Enter, Key::Escape]);
        finish_loading(&mut rig);
        rig.wait(1.0);
        rig.tap(&[Key::M]);
        // The paper alone: the world behind it has stopped at another moment.
        (title, image::imageops::crop_imm(&at_rest(&mut rig), 80, 100, 320, 160).to_image())
    });
    assert!(waited == background);
}
