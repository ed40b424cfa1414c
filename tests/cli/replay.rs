//! `replay`: its report, its failures, its screenshots and its window.

use crate::common::lanternwake;
use serde_json::{Value, json};
use std::process::Output;
use tempfile::TempDir;

const WORLD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/replay");

/// Plays these steps in the test world, from a folder of their own.
fn replay(steps: &str, flags: &[&str]) -> (TempDir, Output) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.txt"), format!("world \"{WORLD}\"\n{steps}")).unwrap();
    let output = lanternwake().current_dir(&folder).args(["replay", "a.txt"]).args(flags).output().unwrap();
    (folder, output)
}

fn report(output: &Output) -> Value {
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
}

#[test]
fn the_report_counts_time_and_finds() {
    let (_, output) = replay("wait 2", &["--json"]);
    let [same, state] = ["wait 2", "wait 3"].map(|script| report(&replay(script, &["--json"]).1)["state"].take());
    assert_ne!(same, state);
    assert_eq!(
        report(&output),
        json!({"finished": false, "game_seconds": 2.02, "found": 0, "total": 2, "fades": 0, "maps": ["yard"], "state": same})
    );
    let (_, output) = replay("talk porter\nchoose 2\nuse bell", &["--json"]);
    assert!(output.status.success());
    assert_eq!((&report(&output)["finished"], &report(&output)["found"]), (&json!(true), &json!(1)));
}

#[test]
fn a_failed_step_is_named_with_how_things_stood() {
    for (steps, line, cause) in [
        ("expect state gate open", 2, "its state is closed"),
        ("expect everything found", 2, "0 of 2 are found"),
        ("expect has bell", 2, "bell is 0"),
        ("expect not gate_opn", 2, "nothing in this world uses \"gate_opn\"; did you mean \"gate_open\"?"),
        ("expect not state gate opne", 2, "\"opne\" is not a state; did you mean \"open\"?"),
        ("expect not heard gaet", 2, "there is no sound \"gaet\""),
        ("expect unreachable bel", 2, "there is no \"bel\" on the map yard; did you mean \"bell\"?"),
        ("use bell", 2, "there is no way from 0,0 on yard to 0,5 on yard; the nearest that one can get is 0,3 on yard"),
        ("use plate", 2, "it cannot be used"),
        ("wait until gate_open within 1", 2, "the time ran out: gate_open is 0"),
        ("lantern down\nlantern down", 3, "the lantern is not in hand"),
        ("talk porter\nwalk to plate", 3, "a question is waiting for one of [\"Not yet\", \"Yes, please\"]"),
        ("talk porter\nchoose 3", 3, "the choices are [\"Not yet\", \"Yes, please\"]"),
        ("talk porter\nchoose \"2\"", 3, "the choices are"),
        ("talk porter\nchoose e", 3, "it fits several of"),
        ("talk porter\nchoose 2\nwalk to 11,5", 4, "a moth snuffed the lantern at"),
        ("travel \"well lamp\"", 2, "the player has not stood by a lit lamp of that name"),
    ] {
        let (_, output) = replay(steps, &[]);
        let expected = format!("error: a.txt:{line}: {}: {cause}", steps.lines().last().unwrap());
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && message.starts_with(&expected), "{message} is not {expected}");
    }
}

#[test]
fn a_script_that_could_show_nothing_is_refused() {
    let (folder, empty) = replay("# To be written.", &[]);
    std::fs::write(folder.path().join("a.txt"), "\nworld yrad\nread").unwrap();
    let astray = lanternwake().current_dir(&folder).args(["replay", "a.txt"]).output().unwrap();
    assert_eq!(
        [empty, astray].map(|output| String::from_utf8(output.stderr).unwrap()),
        ["error: a.txt: the script has no steps\n", "error: a.txt:2: world yrad: yrad: no such file or folder\n"]
    );
}

#[test]
fn screenshots_need_no_display_and_follow_the_play() {
    let (folder, output) = replay("screenshot a.png 320x200\nrun to porter\nscreenshot b.png 320x200", &[]);
    assert!(output.status.success(), "{output:?}");
    let [first, second] = ["a.png", "b.png"].map(|name| image::open(folder.path().join(name)).unwrap());
    assert!((first.width(), first.height()) == (320, 200) && first != second);
}

#[test]
#[ignore = "needs a display"]
fn a_play_in_a_window_ends_as_it_does_without_one() {
    let steps = "run to plate\nlantern down\nsave and reload\nexpect weight";
    let (_, shown) = replay(steps, &["--json", "--window", "--mute", "--size", "640x480", "--data-dir", "data"]);
    assert!(shown.status.success(), "{shown:?}");
    assert_eq!(report(&shown), report(&replay(steps, &["--json"]).1));
}

#[test]
#[ignore = "needs a display"]
fn each_pass_starts_afresh_and_reports_what_is_held() {
    let steps = "expect not has bell\ntalk porter\nchoose 2\nuse bell";
    let flags =
        ["--json", "--window", "--repeat", "3", "--ticks-per-frame", "40", "--size", "320x200", "--data-dir", "data"];
    let (_, shown) = replay(steps, &flags);
    // Sound is on, and a machine with no card must say nothing of that.
    assert!(shown.status.success() && shown.stderr.is_empty(), "{shown:?}");
    let mut repeated = report(&shown);
    let passes = repeated.as_object_mut().unwrap().remove("passes").unwrap();
    assert_eq!(repeated, report(&replay(steps, &["--json"]).1));
    let textures: Vec<_> = passes.as_array().unwrap().iter().map(|pass| pass["textures"].as_u64().unwrap()).collect();
    assert!(textures[0] > 0 && textures == [textures[0]; 3], "{passes}");
}

#[test]
fn a_script_goes_on_from_a_save_file() {
    let (folder, tests) = (tempfile::tempdir().unwrap(), concat!(env!("CARGO_MANIFEST_DIR"), "/tests"));
    std::fs::copy(format!("{tests}/saves/version-1.json"), folder.path().join("slot.json")).unwrap();
    std::fs::write(folder.path().join("torn.json"), "{").unwrap();
    let play = |steps: &str| {
        std::fs::write(folder.path().join("a.txt"), format!("world \"{tests}/entities/story\"{steps}")).unwrap();
        let output = lanternwake().arg("replay").arg(folder.path().join("a.txt")).output().unwrap();
        (output.status.code(), String::from_utf8_lossy(&output.stderr).into_owned())
    };
    assert_eq!(play("\nload slot.json\nexpect map cellar\nexpect has flour"), (Some(0), String::new()));
    for (steps, cause) in [
        ("\nload none.json", "none.json: no such file"),
        ("\nload torn.json", "torn.json: damaged"),
        (" at 1,1\nload slot.json", "takes no `at`"),
        ("\nlantern recall", "there is no lantern to call back"),
    ] {
        let (status, said) = play(steps);
        assert!(status == Some(1) && said.contains("a.txt:2") && said.contains(cause), "{said}");
    }
}
