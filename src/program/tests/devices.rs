//! Each device alone, and the ways in which input goes astray.

use super::rig::Rig;
use crate::backend::{Backend, CpuBackend};
use crate::geometry::{Cell, PixelSize};
use crate::platform::{Button, DeviceEvent, Key, KeyboardLayout, Pace, Pad};
use crate::rules::Lantern;
use crate::scene::FrameCommand;
use crate::ui::settings::RunMode;

const D: Button = Button::Key(Key::D);

fn distance_walked(rig: &mut Rig, walk: impl FnOnce(&mut Rig)) -> f64 {
    let before = rig.game().position();
    walk(rig);
    rig.game().position().distance_to(before)
}

#[test]
fn the_mouse_alone_plays_from_the_title_to_the_exit() {
    let mut rig = Rig::at_title();
    ["New game", "Empty", "Skip"].into_iter().for_each(|text| rig.click(text));
    rig.wait(1.0);
    rig.visit(4, 6);
    while !rig.text().contains("Of course.") {
        rig.click("Marl");
    }
    rig.click("Of course.");
    rig.visit(8, 6);
    assert!(rig.game().holds(&"marl_asked and well_lit".parse().unwrap()));
    rig.visit(6, 7);
    rig.press(Button::RightClick);
    assert!(matches!(rig.game().progress().lantern, Lantern::Down { .. }));

    rig.visit(5, 7);
    rig.click_at([1200.0, 26.0].into());
    rig.click("The old well");
    rig.wait(2.0);
    assert!(rig.game().position().distance_to([8.5, 6.5].into()) < 2.0);
    rig.click_at([1244.0, 26.0].into());
    ["Settings", "Reduced motion", "Back", "Save and quit"].into_iter().for_each(|text| rig.click(text));
    assert_eq!(rig.pace, Pace::Finished);
    assert!(rig.restarted().program.ui.settings.reduced_motion);
}

#[test]
fn a_gamepad_alone_plays_and_its_buttons_are_the_ones_shown() {
    let mut rig = Rig::at_title();
    let press = |rig: &mut Rig, buttons: &[Pad]| buttons.iter().for_each(|button| rig.press(Button::Pad(*button)));
    press(&mut rig, &[Pad::South, Pad::South, Pad::East]);
    rig.wait(1.0);
    rig.sees("A Talk");
    press(&mut rig, &[Pad::North]);
    rig.sees("press A.");
    press(&mut rig, &[Pad::RightShoulder]);
    rig.sees("No pages");
    press(&mut rig, &[Pad::East]);

    let mut lean = |push| {
        distance_walked(&mut rig, |rig| {
            rig.send(DeviceEvent::Stick(push));
            rig.wait(0.6);
            rig.send(DeviceEvent::Stick([0.05, 0.1]));
            rig.wait(0.4);
        })
    };
    let (gently, fully) = (lean([0.4, 0.4]), lean([0.7, 0.7]));
    assert!(gently > 0.3 && fully > gently * 1.4, "{gently} {fully}");
    rig.send(DeviceEvent::PadUnplugged);
    rig.frame();
    rig.sees("Paused");
    press(&mut rig, &[Pad::Up, Pad::South]);
    assert_eq!(rig.pace, Pace::Finished);
}

#[test]
fn a_click_walks_to_the_cell_under_the_pointer_at_any_density() {
    for dpi in [1.0, 1.5, 2.0] {
        let mut rig = Rig::walking();
        (rig.size, rig.dpi) = ((PixelSize::new(1280, 720).to_f32() * dpi).to_i32(), dpi);
        rig.wait(3.0);
        // Two cells along x are a tile's width to the right and its height down, in logical pixels.
        rig.click_at(rig.point_of(Cell::new(4, 7)) + euclid::vec2(128.0, 64.0) * dpi);
        rig.wait(2.0);
        assert_eq!(rig.cell(), (6, 7), "at {dpi}");
    }
}

#[test]
fn holding_the_button_leads_the_player_on() {
    let mut rig = Rig::walking();
    rig.send(DeviceEvent::Pointer(rig.point_of(Cell::new(6, 7))));
    rig.hold(Button::LeftClick, 2.0);
    assert!(rig.cell().0 >= 8, "{:?}", rig.cell());
}

#[test]
fn a_tap_shorter_than_a_tick_takes_a_step() {
    let mut rig = Rig::walking();
    let walked = distance_walked(&mut rig, |rig| {
        rig.program.handle(DeviceEvent::Pressed(D));
        rig.program.handle(DeviceEvent::Released(D));
        (0..40).for_each(|_| rig.frame_of(0.002));
    });
    assert!(walked > 0.0 && walked < 0.1, "{walked}");
}

#[test]
fn losing_the_focus_pauses_and_leaves_no_key_held() {
    let mut rig = Rig::walking();
    rig.send(DeviceEvent::Pressed(D));
    rig.send(DeviceEvent::Focus(false));
    rig.frame();
    rig.sees("Paused");
    assert_eq!(rig.pace, Pace::Away);
    rig.send(DeviceEvent::Focus(true));
    rig.tap(&[Key::Escape]);
    assert_eq!(distance_walked(&mut rig, |rig| rig.wait(1.0)), 0.0);
    assert!(rig.program.is_playing());
}

#[test]
fn a_press_in_the_frame_that_lost_the_focus_reaches_the_pause_menu() {
    let mut rig = Rig::walking();
    [DeviceEvent::Focus(false), DeviceEvent::Focus(true)].into_iter().for_each(|event| rig.program.handle(event));
    rig.tap(&[Key::Down, Key::Enter]);
    rig.sees("Satchel");
}

#[test]
fn a_tap_sets_the_lantern_down_and_a_hold_calls_it_back() {
    let mut rig = Rig::walking();
    rig.hold(Button::Key(Key::S), 0.6);
    rig.tap(&[Key::Q]);
    rig.hold(D, 1.0);
    assert!(matches!(rig.game().progress().lantern, Lantern::Down { .. }));
    rig.hold(Button::Key(Key::Q), 1.2);
    rig.wait(2.0);
    assert_eq!((&rig.game().progress().lantern, rig.cell()), (&Lantern::Carried, (4, 7)));
}

#[test]
fn running_follows_its_setting() {
    let distance = |mode, taps: &[Key]| {
        let mut rig = Rig::walking();
        rig.program.ui.settings.run = mode;
        rig.tap(taps);
        distance_walked(&mut rig, |rig| rig.hold(Button::Key(Key::S), 0.6))
    };
    let walk = distance(RunMode::Hold, &[Key::LeftShift]);
    assert!(distance(RunMode::Toggle, &[Key::LeftShift]) > walk * 1.3);
    assert!(distance(RunMode::Always, &[]) > walk * 1.3);
    assert_eq!(distance(RunMode::Toggle, &[Key::LeftShift; 2]), walk);
}

#[test]
fn keys_can_follow_the_grid() {
    let mut rig = Rig::walking();
    rig.program.ui.settings.keys_follow_grid = true;
    rig.hold(D, 1.0);
    assert_eq!(rig.cell(), (7, 7));
}

#[test]
fn a_rebound_key_works_shows_in_prompts_and_is_kept() {
    use Key::*;
    let mut rig = Rig::walking();
    rig.tap(&[
        Escape, Down, Down, Down, Enter, Up, Enter, Down, Down, Down, Down, Down, Enter, F, Escape, Escape, Escape,
    ]);
    rig.sees("F Talk");
    rig.tap(&[E]);
    assert!(rig.game().line().is_none());
    rig.tap(&[F]);
    assert!(rig.game().line().is_some());
    assert_eq!(rig.restarted().program.ui.settings, rig.program.ui.settings);
}

#[test]
fn a_menu_draws_the_world_once_and_then_rests() {
    let mut rig = Rig::walking();
    (rig.size, rig.backend) = ((400, 300).into(), Some(CpuBackend::new()));
    rig.tap(&[Key::Escape]);
    rig.wait(1.0);
    assert!(!rig.program.picture().commands().iter().any(|command| matches!(command, FrameCommand::Target(_))));
    assert!(rig.program.picture().draw_calls() <= 4);
    let awake = rig.backend.as_mut().unwrap().picture();
    rig.wait(4.0);
    assert!(rig.backend.as_mut().unwrap().picture() == awake);
    assert_eq!(rig.pace, Pace::Idle);
    rig.send(DeviceEvent::Pressed(Button::Key(Key::Down)));
    assert_eq!(rig.pace, Pace::Full);
}

#[test]
fn play_is_heard() {
    let mut rig = Rig::at_title();
    assert_eq!(rig.program.sounds().music, "harbour", "it has no title tune of its own");
    rig.tap(&[Key::Enter, Key::Enter, Key::Escape]);
    rig.wait(1.0);
    rig.visit(8, 6);
    assert_eq!(rig.program.sounds().music, "harbour");
    let steps: Vec<_> = rig.heard.iter().filter(|name| name.starts_with("step_")).collect();
    assert!(steps.len() > 1 && steps.windows(2).all(|pair| pair[0] != pair[1]), "{steps:?}");
    assert!(rig.heard.iter().any(|name| name == "lamp"));
    for name in &rig.heard {
        assert!(crate::files::Location::built_in(&format!("assets/sound/effects/{name}.ogg")).is_file(), "{name}");
    }
}

#[test]
fn prompts_name_keys_by_the_layout() {
    let mut rig = Rig::at_title();
    rig.program.set_layout(&KeyboardLayout::french());
    assert_eq!(rig.program.ui.with_keys("{key:walk}, {key:lantern}"), "Z Q S D, A");
    rig.tap(&[Key::Down, Key::Enter, Key::Up, Key::Enter]);
    rig.sees("Walk up Z");
}

#[test]
#[cfg(target_os = "linux")]
fn keys_that_were_chosen_by_their_letters_stay_under_the_same_fingers() {
    for bindings in [r#"{"up": [{"key": "Z"}], "left": [{"key": "Q"}], "lantern": [{"key": "A"}]}"#, "{}"] {
        let mut rig = Rig::at_title();
        let file = format!(r#"{{"version": 1, "data": {{"bindings": {bindings}}}}}"#);
        std::fs::write(rig.data.path().join("settings.json"), file).unwrap();
        for _ in 0..2 {
            rig = rig.restarted();
            rig.program.set_layout(&KeyboardLayout::french());
            rig.frame();
            assert_eq!(rig.program.ui.with_keys("{key:walk}, {key:lantern}"), "Z Q S D, A");
        }
    }
}

#[test]
fn the_island_has_its_own_tunes_for_the_title_and_the_ending() {
    let island = crate::world::World::built_in().unwrap();
    assert_eq!(["title", "ending"].map(|name| island.tune_of_screen(name)), ["title", "ending"]);
}
