//! `play`: its refusals, and real keys in a real window.

use crate::common::{fixture, lanternwake};
use crate::desktop::{Desktop, wait_for};
use serde_json::Value;

/// Through the title, the choice of a slot and the opening.
pub const NEW_GAME: &str = "key Return Return Return";

pub fn save(desktop: &Desktop) -> Value {
    let bytes = std::fs::read(desktop.data.path().join("saves/lane/slot1.json")).unwrap_or_default();
    serde_json::from_slice::<Value>(&bytes).unwrap_or_default()["data"].take()
}

pub fn in_new_game() -> Desktop {
    let mut desktop = Desktop::new();
    desktop.play(&fixture("lane"), &[]);
    desktop.xdotool(NEW_GAME);
    wait_for("the first save", || save(&desktop).is_object().then_some(()));
    wait_for_play(&mut desktop);
    desktop
}

/// The screen is black, and no time passes, until the map's pictures have loaded.
pub fn wait_for_play(desktop: &mut Desktop) {
    let is_lit = |pixel: &&image::Rgba<u8>| pixel[1] > 40;
    wait_for("the map", || (desktop.screenshot().pixels().filter(is_lit).count() > 20_000).then_some(()));
}

/// Each screenshot takes a frame at least, so this lets time pass for the game however slowly it runs.
pub fn let_frames_pass(desktop: &mut Desktop) {
    (0..6).for_each(|_| drop(desktop.screenshot()));
}

#[test]
fn what_cannot_be_played_gives_one_message_and_no_panic() {
    let lane = fixture("lane/lane.tmx");
    let cases: [(&[&str], i32, &str); 7] = [
        (&["play", "nowhere.tmx"], 1, "nowhere.tmx: no such file"),
        (&["nowhere.tmx"], 1, "nowhere.tmx: no such file"),
        (&["play", lane.to_str().unwrap(), "--at", "-3,900"], 1, "no display"),
        (&["--mute"], 1, "no display"),
        (&["play", "a.tmx", "--at", "3"], 2, "X,Y"),
        (&["--size", "0x0"], 2, "WxH"),
        (&["--zoom", "NaN"], 2, "from 0.125 to 8"),
    ];
    // Elsewhere there is always a display.
    for (arguments, status, words) in
        cases.into_iter().filter(|case| cfg!(target_os = "linux") || case.2 != "no display")
    {
        let (data, mut game) = (tempfile::tempdir().unwrap(), lanternwake());
        game.args(arguments).arg("--data-dir").arg(data.path()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        let output = game.output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(status), "{arguments:?}: {message}");
        assert!(message.contains(words) && message.matches("error:").count() == 1, "{arguments:?}: {message}");
    }
}

#[test]
#[ignore = "needs a display"]
fn real_keys_move_the_player() {
    let mut desktop = in_new_game();
    let start = save(&desktop)["position"][0].as_f64().unwrap();
    desktop.xdotool("keydown s keydown Right");
    let_frames_pass(&mut desktop);
    desktop.xdotool("keyup s keyup Right");
    desktop.close_window();
    assert!(save(&desktop)["position"][0].as_f64().unwrap() > start + 0.2);
}

#[test]
#[ignore = "needs a display"]
fn a_key_released_in_another_window_is_not_stuck() {
    let mut desktop = in_new_game();
    desktop.xdotool("keydown d windowminimize --sync WINDOW keyup d");
    desktop.focus();
    // The pause has come up by itself. Leaving through it saves the place where the player stopped.
    desktop.xdotool("key Up Up Return");
    desktop.screenshot();
    let stopped = save(&desktop);
    assert!(stopped["ticks"].as_u64() > Some(0) && stopped["position"][0].as_f64() < Some(12.0), "{stopped}");
    desktop.xdotool("key Return");
    wait_for_play(&mut desktop);
    let_frames_pass(&mut desktop);
    desktop.close_window();
    let later = save(&desktop);
    assert!(later["ticks"].as_u64() > stopped["ticks"].as_u64());
    assert_eq!(later["position"], stopped["position"]);
}

#[test]
#[ignore = "needs a display"]
fn a_game_goes_on_after_closing_the_window_in_the_same_state() {
    let mut desktop = in_new_game();
    let_frames_pass(&mut desktop);
    desktop.xdotool("key e keydown s keydown d");
    wait_for("the lamp", || {
        desktop.xdotool("key e");
        (save(&desktop)["counts"]["lamp_lit"] == 1).then_some(())
    });
    let_frames_pass(&mut desktop);
    desktop.xdotool("keyup d keydown a");
    wait_for("the next map", || (save(&desktop)["map"] == "green").then_some(()));
    desktop.xdotool("keyup s keyup a");
    desktop.close_window();
    let mut before = save(&desktop);
    assert_eq!((&before["counts"]["met_marl"], &before["counts"]["lamp_lit"]), (&1.into(), &1.into()));

    desktop.play(&fixture("lane"), &[]);
    desktop.xdotool("key Return");
    wait_for_play(&mut desktop);
    let_frames_pass(&mut desktop);
    desktop.close_window();
    let mut after = save(&desktop);
    assert!(after["ticks"].take().as_u64() > before["ticks"].take().as_u64());
    assert_eq!(after, before);
}

#[test]
#[ignore = "needs a display"]
fn a_watched_map_shows_its_change() {
    let (folder, mut desktop) = (tempfile::tempdir().unwrap(), Desktop::new());
    for file in ["shed.tmx", "ground.tsx", "ground.png"] {
        std::fs::copy(fixture("screens").join(file), folder.path().join(file)).unwrap();
    }
    let is_grassy = |desktop: &mut Desktop| {
        let picture = desktop.screenshot();
        let green = picture.pixels().filter(|pixel| pixel[1] > pixel[0].max(pixel[2]).saturating_add(25));
        green.count() > 20_000
    };
    let map = folder.path().join("shed.tmx");
    desktop.play(&map, &["--watch"]);
    let_frames_pass(&mut desktop);
    assert!(!is_grassy(&mut desktop));
    std::fs::write(&map, std::fs::read_to_string(&map).unwrap().replace("3,", "1,")).unwrap();
    wait_for("the grass", || is_grassy(&mut desktop).then_some(()));
    desktop.close_window();
}
