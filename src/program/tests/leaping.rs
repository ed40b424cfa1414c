//! The hop and the glide, through each device.

use super::rig::{Rig, open};
use crate::geometry::Cell;
use crate::map::Map;
use crate::platform::{Button, DeviceEvent, Key, Pad};
use crate::play::Game;
use crate::program::Start;
use crate::ui::settings::RunMode;
use std::path::Path;

fn on_the_bank() -> Rig {
    let world = open(Path::new("tests/entities/updraught.tmx"));
    let mut rig = Rig::with(world.clone(), Start::Game(Game::new(world)), None, Rig::empty_data());
    rig.wait(1.0);
    rig
}

/// Whether a hop and a glide are heard in the next second.
fn moves(mut rig: Rig) -> [bool; 2] {
    rig.wait(1.0);
    ["hop", "glide"].map(|sound| rig.heard.iter().any(|heard| heard == sound))
}

#[test]
fn a_tap_hops_and_a_hold_glides() {
    for button in [Button::Key(Key::Space), Button::Pad(Pad::East)] {
        let (mut tapped, mut held) = (on_the_bank(), on_the_bank());
        tapped.press(button);
        held.send(DeviceEvent::Pressed(button));
        assert_eq!([moves(tapped), moves(held)], [[true, false], [true, true]], "{button:?}");
    }
}

#[test]
fn a_second_click_hops_if_it_comes_soon_and_glides_if_it_is_held() {
    for (pause, is_held, expected) in
        [(0.6, false, [false, false]), (0.2, false, [true, false]), (0.2, true, [true, true])]
    {
        let mut rig = on_the_bank();
        rig.click_at(rig.point_of(Cell::from(rig.cell())));
        rig.wait(pause);
        if is_held {
            rig.send(DeviceEvent::Pressed(Button::LeftClick))
        } else {
            rig.press(Button::LeftClick)
        }
        assert_eq!(moves(rig), expected, "{pause} {is_held}");
    }
}

#[test]
fn a_walk_becomes_a_run_unless_running_is_a_toggle() {
    let covered = |run| {
        let world = crate::world::World::from_map(Map::sketch(&[&".".repeat(60)]), "moves = [\"hop\"]").unwrap();
        let mut rig = Rig::with(world.clone(), Start::Game(Game::new(world)), None, Rig::empty_data());
        (rig.program.ui.settings.run, rig.program.ui.settings.keys_follow_grid) = (run, false);
        rig.wait(1.0);
        let from = rig.game().position();
        rig.send(DeviceEvent::Pressed(Button::Key(Key::S)));
        rig.hold(Button::Key(Key::D), 3.0);
        rig.game().position().distance_to(from)
    };
    let [gathering, strolling] = [RunMode::Hold, RunMode::Toggle].map(covered);
    assert!(gathering > 1.3 * strolling, "{gathering} {strolling}");
}
