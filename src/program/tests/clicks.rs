//! Presses that must not miss, made through the devices.

use super::rig::{Rig, open};
use crate::geometry::{ScreenVector, WorldPoint};
use crate::platform::{Button, DeviceEvent, Key};
use crate::play::{Game, SaveState};
use crate::program::Start;
use crate::rules::Lantern;
use crate::world::World;
use std::path::Path;

fn playing(game: Game) -> Rig {
    let mut rig = Rig::with(game.world().clone(), Start::Game(game), None, Rig::empty_data());
    rig.wait(1.0);
    rig
}

#[test]
fn a_click_on_the_rope_or_between_the_oars_examines_them() {
    let world = World::built_in().unwrap();
    let mut rig = playing(Game::starting_on(world.clone(), world.level("harbour_boathouse").unwrap()));
    let rope = [[-34.0, 0.0], [34.0, 0.0], [0.0, 14.0]].map(|offset| ([13.5, 15.5], offset, "cat hair"));
    let oars = (0..7).map(|step| ([18.5, 11.5], [7.0 * step as f32 + 2.0, -70.0], "Every pair"));
    for (place, offset, words) in rope.into_iter().chain(oars).chain([([11.5, 14.5], [-25.0, -70.0], "Every pair")]) {
        let camera = &rig.program.session.as_ref().unwrap().stage.camera;
        let point =
            camera.world_to_screen(WorldPoint::from(place)) + ScreenVector::from(offset) * camera.scale() as f32;
        rig.click_at(point);
        rig.wait(4.0);
        assert!(rig.text().contains(words), "{offset:?}");
        while rig.game().line().is_some() {
            rig.tap(&[Key::E]);
        }
        rig.wait(1.0);
    }
}

#[test]
fn the_lanterns_key_takes_effect_when_the_camera_is_back() {
    let glide = || {
        let mut rig = playing(Game::new(open(Path::new("tests/entities/gate.tmx"))));
        let lever = rig.game().level().find("lever").unwrap() as u32;
        let camera = &rig.program.session.as_ref().unwrap().stage.camera;
        rig.click_at(camera.world_to_screen(rig.game().figure_position(lever).unwrap()));
        (0..200).for_each(|_| {
            if !rig.game().is_looking_away() {
                rig.frame()
            }
        });
        assert!(rig.game().is_looking_away());
        rig
    };
    let mut rig = glide();
    rig.tap(&[Key::Q]);
    assert!(rig.game().is_looking_away() && rig.game().progress().carries_lantern());
    rig.wait(3.0);
    assert!(matches!(rig.game().progress().lantern, Lantern::Down { .. }));

    let mut rig = glide();
    rig.send(DeviceEvent::Pressed(Button::Key(Key::Q)));
    rig.wait(3.0);
    assert!(rig.heard.iter().any(|sound| sound == "recall"));
}

fn by_the_caves() -> Rig {
    let mut file: serde_json::Value =
        serde_json::from_str(include_str!("../../../tests/saves/four-beacons.json")).unwrap();
    file["data"]["position"] = [40.5, 36.5].into();
    let save: SaveState = serde_json::from_value(file["data"].take()).unwrap();
    playing(Game::load(World::built_in().unwrap(), &save))
}

#[test]
fn a_click_on_a_mouth_in_a_cliff_goes_into_the_cave() {
    let mut rig = by_the_caves();
    let exit = rig.game().level().find("to_caves").unwrap();
    let foot = rig.game().level().entities[exit].bounds.center();
    let camera = &rig.program.session.as_ref().unwrap().stage.camera;
    rig.click_at(camera.world_to_screen(foot) + ScreenVector::new(20.0, -60.0));
    rig.wait(3.0);
    assert_eq!(&*rig.game().level().id, "caves");
}

#[test]
fn the_map_of_the_island_names_every_area_seen_and_turns_to_the_one_that_is_clicked() {
    let mut rig = by_the_caves();
    let held = rig.program.stages.loader.bytes_held();
    rig.tap(&[Key::M]);
    let texts = &rig.program.ui.canvas.audit.texts;
    let name_of =
        |area: &str| texts.iter().map(|(text, _)| text).find(|it| it.starts_with(&format!("{area}  ·"))).cloned();
    let [marsh, ..] = ["Saltmarsh", "Amberwood", "The Sunken Observatory"].map(|area| name_of(area).unwrap());
    assert!(rig.program.stages.loader.bytes_held() <= held, "the pictures of far places were kept");
    let miniatures = rig.program.stages.loader.bytes_of_miniatures();
    assert!((100_000..3_000_000).contains(&miniatures), "their scenery takes {miniatures} bytes");
    rig.click(&marsh);
    rig.sees("Odile's Stilts");
    assert!(!rig.text().contains("Quay lamp"));
}
