//! Saves, as the player meets them.

use super::rig::Rig;
use crate::platform::{Button, Key, Pace, Pad};
use crate::program::Start;
use crate::world::World;
use std::path::{Path, PathBuf};

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

#[test]
fn closing_the_window_saves_and_continue_resumes() {
    let mut rig = Rig::in_new_game();
    rig.visit(8, 6);
    rig.visit(9, 8);
    rig.program.close();
    let saved = rig.game().save();
    let mut again = rig.restarted();
    again.click("Continue");
    assert_eq!((again.game().progress(), again.game().position()), (rig.game().progress(), rig.game().position()));
    assert!(again.game().ticks() >= saved.ticks && again.game().holds(&"well_lit".parse().unwrap()));
}

#[test]
fn lighting_a_lamp_saves_by_itself() {
    let mut rig = Rig::in_new_game();
    rig.visit(8, 6);
    let mut again = rig.restarted();
    again.click("Continue");
    assert!(again.game().holds(&"well_lit".parse().unwrap()));
}

#[test]
fn a_new_game_asks_before_it_overwrites() {
    let mut rig = Rig::in_new_game();
    rig.visit(8, 6);
    let mut is_lit_after = |keys: &[Key]| {
        let mut again = rig.restarted();
        again.tap(&[Key::Down, Key::Enter, Key::Up, Key::Enter]);
        again.sees("will be lost");
        again.tap(keys);
        let mut later = again.restarted();
        later.click("Continue");
        later.game().holds(&"well_lit".parse().unwrap())
    };
    assert!(is_lit_after(&[Key::Enter]));
    assert!(!is_lit_after(&[Key::Down, Key::Enter, Key::Escape]));
}

#[test]
fn a_window_left_on_the_title_goes_on_from_what_another_has_saved_since() {
    let mut first = Rig::in_new_game();
    let mut second = first.second_window();
    first.visit(8, 6);
    second.click("Continue");
    second.sees("open in another window");
    second.tap(&[Key::Enter, Key::Down, Key::Enter, Key::Up, Key::Enter]);
    second.sees("open in another window");
    second.tap(&[Key::Enter, Key::Escape]);
    first.program.close();
    second.click("Continue");
    assert!(second.game().holds(&"well_lit".parse().unwrap()));
}

#[test]
fn a_slot_that_another_window_has_filled_since_is_not_taken_for_empty() {
    let mut first = Rig::at_title();
    let mut second = first.second_window();
    second.click("New game");
    first.tap(&[Key::Enter, Key::Enter, Key::Escape]);
    first.program.close();
    second.tap(&[Key::Enter]);
    second.sees("will be lost");
    // Declining lets go of the slot.
    second.tap(&[Key::Enter]);
    let mut third = first.second_window();
    third.click("Continue");
    assert!(third.program.is_playing());
}

#[test]
fn a_map_played_by_itself_writes_nothing() {
    let mut rig = Rig::walking();
    rig.visit(8, 6);
    rig.program.close();
    assert_eq!(files_under(rig.data.path()), Vec::<PathBuf>::new());
}

#[test]
fn a_failed_save_is_shown_and_closing_asks_first() {
    let mut rig = Rig::in_new_game();
    // A file in the folder's place stops even a user who may write anywhere.
    let folder = rig.data.path().join("saves");
    std::fs::remove_dir_all(&folder).unwrap();
    std::fs::write(&folder, "").unwrap();
    rig.visit(8, 6);
    rig.sees("The game was not saved");
    rig.program.close();
    rig.frame();
    rig.sees("Leave without saving");
    assert_ne!(rig.pace, Pace::Finished);
    rig.program.close();
    assert!(rig.program.finish().unwrap_err().to_string().contains("not saved"));
}

#[test]
fn a_damaged_save_falls_back_and_says_so_and_with_none_left_is_refused() {
    let mut rig = Rig::in_new_game();
    rig.visit(8, 6);
    let mut files = files_under(rig.data.path());
    files.retain(|path| path.to_string_lossy().contains("slot1") && path.extension().is_some_and(|it| it == "json"));
    files.sort_by_key(|path| path.as_os_str().len());
    for (file, words) in files.iter().zip(["An earlier save was loaded", "cannot be loaded"]) {
        std::fs::write(file, "{").unwrap();
        let mut again = rig.restarted();
        again.click("Continue");
        again.sees(words);
    }
    assert_eq!(files.len(), 2);
}

#[test]
fn screenshots_do_not_overwrite_each_other() {
    let mut rig = Rig::walking();
    for _ in 0..2 {
        rig.tap(&[Key::F12]);
        rig.program.take_screenshot(|| image::RgbaImage::new(4, 4));
        rig.program.take_screenshot(|| unreachable!("one press takes one picture"));
    }
    assert_eq!(files_under(&rig.data.path().join("screenshots")).len(), 2);
}

#[test]
fn a_random_island_keeps_its_own_save_and_leaves_the_slots_alone() {
    let mut rig = Rig::with(World::built_in().unwrap(), Start::Title, None, Rig::empty_data());
    rig.frame();
    rig.click("Wander");
    rig.tap(&[Key::Key7, Key::Key9, Key::Backspace, Key::Down]);
    [Pad::Left, Pad::South, Pad::Up, Pad::South].into_iter().for_each(|button| rig.press(Button::Pad(button)));
    rig.wait(1.0);
    rig.hold(Button::Key(Key::W), 0.6);
    rig.program.close();
    let saves = rig.data.path().join("saves");
    assert!(files_under(&saves).iter().all(|file| file.starts_with(saves.join("wander-8"))));

    let mut again = rig.restarted();
    assert!(!again.text().contains("Continue"));
    ["Wander", "Set out"].into_iter().for_each(|text| again.click(text));
    assert_eq!(again.game().position(), rig.game().position());
}
