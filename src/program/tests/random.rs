//! A player who presses everything.

use super::rig::Rig;
use crate::platform::{Button, DeviceEvent, Key, Pace, Pad};
use crate::world::TICKS_PER_SECOND;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

const TICKS: u32 = 100_000;
/// Words that tell one screen from the others.
const LANDMARKS: [&str; 11] = [
    "New game",
    "dark all week",
    "will be lost",
    "A world for testing",
    "Paused",
    "Music",
    "Walk up",
    "Satchel",
    "All places",
    "Marl",
    "Draw calls",
];

fn any_event(random: &mut Pcg32, rig: &Rig) -> DeviceEvent {
    use Key::*;
    let usual = [W, A, S, D, Up, Down, Left, Right, Enter, Enter, E, Q, J, M, Escape, Escape, LeftShift, F3];
    let button = match random.random_range(0..10) {
        0 => Button::Key(*Key::ALL.choose(random).unwrap()),
        1 | 2 => Button::Pad(*Pad::ALL.choose(random).unwrap()),
        3 => *[Button::LeftClick, Button::LeftClick, Button::RightClick].choose(random).unwrap(),
        _ => Button::Key(*usual.choose(random).unwrap()),
    };
    let mut within = |side: i32| random.random_range(-20.0..side as f32 + 20.0);
    let pointer = [within(rig.size.width), within(rig.size.height)].into();
    match random.random_range(0..100) {
        0 => DeviceEvent::Focus(random.random_bool(0.8)),
        1 => DeviceEvent::PadUnplugged,
        2..5 => DeviceEvent::Wheel(random.random_range(-2..=2)),
        5..10 => DeviceEvent::Stick([(); 2].map(|()| random.random_range(-1.0..=1.0))),
        10..25 => DeviceEvent::Pointer(pointer),
        25..50 => DeviceEvent::Pressed(button),
        _ => DeviceEvent::Released(button),
    }
}

#[test]
fn random_input_over_play_and_every_menu_breaks_nothing() {
    let (mut random, mut rig) = (Pcg32::seed_from_u64(3), Rig::at_title());
    let (mut ticks, mut ticks_in_play, mut unseen) = (0, 0, LANDMARKS.to_vec());
    rig.size = (320, 240).into();
    // Menus would take most of the time, so only the ticks of play count.
    while ticks_in_play < TICKS || (!unseen.is_empty() && ticks_in_play < 4 * TICKS) {
        for _ in 0..random.random_range(0..3) {
            let event = any_event(&mut random, &rig);
            rig.program.handle(event);
        }
        let step = random.random_range(0..=15);
        rig.frame_of(step as f32 / TICKS_PER_SECOND as f32);
        ticks += step;
        ticks_in_play += if rig.program.is_playing() { step } else { 0 };
        let text = rig.text();
        // The landmarks are in English.
        rig.program.ui.settings.language.take_if(|_| ticks % 7 == 0);
        unseen.retain(|words| !text.contains(words));
        if let Some(session) = &rig.program.session {
            assert!(session.game.ground().fits(session.game.position()), "inside a wall at tick {ticks}");
        }
        if rig.pace == Pace::Finished {
            rig = rig.restarted();
        }
        if rig.pace == Pace::Finished || rig.size.width > 400 || random.random_ratio(1, 300) {
            rig.size = (random.random_range(0..400), random.random_range(0..300)).into();
        }
    }
    assert_eq!(unseen, [""; 0]);
}
