//! Real windows on desktops as people have them: two at once, other layouts, scaling, and sound that comes and goes.

use crate::common::{fixture, lanternwake};
use crate::desktop::{Desktop, Process, wait_for};
use crate::play::{NEW_GAME, in_new_game, let_frames_pass, save, wait_for_play};
use image::RgbaImage;
use image::imageops::{FilterType, resize};
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};

/// X11's codes for the keys that are S, D, Q and ] on an American keyboard.
const DOWN: u8 = 39;
const RIGHT: u8 = 40;
const LANTERN: u8 = 24;
const AFTER_P: u8 = 35;

/// The mean difference of two pictures in miniature, out of 255.
fn difference(first: &RgbaImage, second: &RgbaImage) -> u32 {
    let [first, second] = [first, second].map(|picture| resize(picture, 64, 36, FilterType::Triangle));
    first.iter().zip(second.iter()).map(|(a, b)| u32::from(a.abs_diff(*b))).sum::<u32>() / (64 * 36 * 3)
}

fn walk(desktop: &mut Desktop) {
    wait_for_play(desktop);
    desktop.xdotool(&format!("keydown {DOWN} keydown {RIGHT}"));
    let_frames_pass(desktop);
    desktop.xdotool(&format!("keyup {DOWN} keyup {RIGHT}"));
}

fn column(desktop: &Desktop) -> f64 {
    save(desktop)["position"][0].as_f64().unwrap()
}

#[test]
#[ignore = "needs a display"]
fn two_windows_on_one_data_folder_lose_nothing() {
    let mut desktop = in_new_game();
    let start = column(&desktop);
    desktop.swap_games();
    desktop.play(&fixture("lane"), &[]);
    // The slot is taken, so this is refused. Had it loaded, closing the window would have saved.
    let before = save(&desktop);
    desktop.xdotool("key Return");
    desktop.close_window();
    assert_eq!(save(&desktop), before);
    desktop.play(&fixture("lane"), &[]);

    desktop.swap_games();
    desktop.focus();
    desktop.xdotool("key Escape");
    walk(&mut desktop);
    desktop.close_window();
    let (walked, ticks) = (column(&desktop), save(&desktop)["ticks"].as_u64());
    assert!(walked > start + 0.2);

    desktop.swap_games();
    desktop.focus();
    desktop.xdotool("key Return");
    wait_for_play(&mut desktop);
    let_frames_pass(&mut desktop);
    desktop.close_window();
    assert!(column(&desktop) == walked && save(&desktop)["ticks"].as_u64() > ticks);
}

#[test]
#[ignore = "needs a display"]
fn keys_go_by_their_places_on_any_layout_even_one_set_in_play() {
    for (layout, is_set_first) in [("fr", true), ("ru", false)] {
        let mut desktop = Desktop::new();
        desktop.tool("setxkbmap", &[if is_set_first { layout } else { "us" }]).unwrap();
        desktop.play(&fixture("lane"), &[]);
        desktop.xdotool(NEW_GAME);
        let start = wait_for("the first save", || save(&desktop)["position"][0].as_f64());
        desktop.tool("setxkbmap", &[layout]).unwrap();
        walk(&mut desktop);
        desktop.xdotool(&format!("key {LANTERN}"));
        let_frames_pass(&mut desktop);
        desktop.close_window();
        assert!(column(&desktop) > start + 0.2 && save(&desktop)["lantern"]["down"].is_object(), "{layout}");
    }
}

#[test]
#[ignore = "needs a display"]
fn the_german_plus_zooms_in() {
    let zoomed = |layout| {
        let mut desktop = Desktop::new();
        desktop.play(&fixture("screens/yard.tmx"), &[]);
        desktop.tool("setxkbmap", &[layout]).unwrap();
        wait_for_play(&mut desktop);
        let before = desktop.screenshot();
        desktop.xdotool(&format!("key {AFTER_P} {AFTER_P} {AFTER_P} {AFTER_P}"));
        let_frames_pass(&mut desktop);
        difference(&before, &desktop.screenshot())
    };
    let (german, american) = (zoomed("de"), zoomed("us"));
    assert!(german > american + 4, "{german} {american}");
}

#[test]
#[ignore = "needs a display"]
fn a_desktop_at_200_per_cent_shows_the_same_world() {
    let shown = |screen, dpi, flags: &[&str]| {
        let mut desktop = Desktop::of_size(screen);
        let resources = desktop.data.path().join("resources");
        std::fs::write(&resources, format!("Xft.dpi: {dpi}\n")).unwrap();
        desktop.tool("xrdb", &["-nocpp", resources.to_str().unwrap()]).unwrap();
        desktop.start(lanternwake().arg(fixture("screens/yard.tmx")).arg("--mute").args(flags));
        wait_for_play(&mut desktop);
        let_frames_pass(&mut desktop);
        desktop.screenshot()
    };
    let plain = shown("1400x900", 96, &[]);
    let sizes: [(_, &[_], _); 2] =
        [("2900x1700", &[], (2560, 1440)), ("1400x900", &["--size", "1280x720"], (1280, 720))];
    for (screen, flags, size) in sizes {
        let scaled = shown(screen, 192, flags);
        assert_eq!(scaled.dimensions(), size);
        assert!(difference(&plain, &scaled) < 4, "{screen}: {}", difference(&plain, &scaled));
    }
}

#[test]
#[ignore = "needs a display"]
fn full_screen_and_a_shortcut_of_the_desktops_do_not_pause_and_the_window_comes_back() {
    let mut desktop = in_new_game();
    let (start, place) = (column(&desktop), desktop.xdotool("getwindowgeometry WINDOW"));
    desktop.xdotool("key F11");
    wait_for("the full screen", || (desktop.screenshot().dimensions() == (1024, 768)).then_some(()));
    desktop.xdotool("key F11");
    wait_for("the window", || (desktop.xdotool("getwindowgeometry WINDOW") == place).then_some(()));
    // Openbox grabs the keyboard while its menu is open.
    desktop.xdotool("key alt+space sleep 1 key Escape sleep 0.5");
    walk(&mut desktop);
    desktop.close_window();
    assert!(column(&desktop) > start + 0.2);
}

/// A PulseAudio server of the test's own, whose one device can be listened to.
fn sound_server(folder: &Path) -> Process {
    let socket = format!("module-native-protocol-unix auth-anonymous=1 socket={}/socket", folder.display());
    let mut server = Command::new("pulseaudio");
    server.args([
        "-n",
        "--exit-idle-time=-1",
        "--use-pid-file=no",
        "--disable-shm",
        "-L",
        "module-null-sink",
        "-L",
        &socket,
    ]);
    server.env("HOME", folder).env("XDG_RUNTIME_DIR", folder).env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    Process(server.env_remove("DISPLAY").stderr(Stdio::null()).spawn().expect("pulseaudio"))
}

fn hears_sound(folder: &Path) -> Option<()> {
    let mut recorder = Command::new("parec");
    recorder.args(["-d", "null.monitor", "--latency-msec=100", "-s"]).arg(folder.join("socket")).env("HOME", folder);
    let mut recorder = Process(recorder.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("parec"));
    let mut samples = vec![0; 100_000];
    recorder.0.stdout.take()?.read_exact(&mut samples).ok()?;
    samples.as_chunks().0.iter().any(|sample| i16::from_le_bytes(*sample).unsigned_abs() > 200).then_some(())
}

#[test]
#[ignore = "needs a display"]
fn play_goes_on_while_the_sound_device_is_away_and_sound_returns_with_it() {
    let (folder, mut desktop) = (tempfile::tempdir().unwrap(), Desktop::new());
    let (alsa, socket) = (folder.path().join("alsa.conf"), folder.path().join("socket"));
    std::fs::write(&alsa, format!("pcm.default {{ type pulse server \"unix:{}\" }}", socket.display())).unwrap();
    let mut game = lanternwake();
    game.arg(fixture("screens/yard.tmx"))
        .args(["--size", "320x240"])
        .env("ALSA_CONFIG_PATH", alsa)
        .env("HOME", folder.path());
    // At first there is no device at all.
    desktop.start(&mut game);
    for _ in 0..3 {
        let server = sound_server(folder.path());
        wait_for("the music", || hears_sound(folder.path()));
        drop(server);
        desktop.xdotool("sleep 2");
        desktop.screenshot();
    }
    desktop.close_window();
}
