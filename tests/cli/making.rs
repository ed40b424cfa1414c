//! `new` and `generate`, and the tutorial's quest on top of them.

use crate::common::lanternwake;
use std::fs;
use std::path::Path;
use std::process::Output;

fn run(folder: &Path, arguments: &[&str]) -> Output {
    lanternwake().current_dir(folder).args(arguments).output().unwrap()
}

/// What it said on standard error.
fn succeed(folder: &Path, arguments: &[&str]) -> String {
    let output = run(folder, arguments);
    let said = String::from_utf8_lossy(&output.stderr).into_owned();
    assert!(output.status.success(), "{arguments:?}: {said}{}", String::from_utf8_lossy(&output.stdout));
    said
}

const STARTER_QUEST: &str = "world \"my isle\"
talk Tansy
expect unreachable pantry_key
expect unreachable garden_latch
walk to plate
lantern down
use pantry_key
use garden_latch
lantern up
use cottage
use pantry
walk to way_out
talk Tansy
expect ending
";

#[test]
fn the_starter_world_has_no_fault_and_its_quest_can_be_finished() {
    let folder = tempfile::tempdir().unwrap();
    succeed(folder.path(), &["new", "my isle"]);
    assert!(!succeed(folder.path(), &["check", "my isle"]).contains("warning:"));
    fs::write(folder.path().join("quest.txt"), STARTER_QUEST).unwrap();
    succeed(folder.path(), &["replay", "quest.txt"]);
}

#[test]
fn the_tutorials_quest_can_be_finished() {
    let folder = tempfile::tempdir().unwrap();
    succeed(folder.path(), &["new", "my isle"]);
    let world = folder.path().join("my isle");
    let tutorial = include_str!("../../docs/tutorial.md");
    fs::write(world.join("bell.toml"), tutorial.split("```toml").nth(1).unwrap().split("```").next().unwrap()).unwrap();
    // What Tiled writes when the two templates are placed on the map.
    let objects = r#"<object id="90" template="templates/islander.tx" name="Corrin" x="1216" y="1664">
        <properties><property name="dialogue" value="corrin"/></properties></object>
        <object id="91" template="templates/pickup.tx" x="1888" y="1696">
        <properties><property name="item" value="bell"/></properties></object></objectgroup>"#;
    let map = fs::read_to_string(world.join("meadow.tmx")).unwrap();
    fs::write(world.join("meadow.tmx"), map.replace("</objectgroup>", objects)).unwrap();
    succeed(folder.path(), &["check", "my isle"]);
    let script = "world \"my isle\"\ntalk Corrin\nuse #91\ntalk Corrin\nexpect bell_returned";
    fs::write(folder.path().join("quest.txt"), script).unwrap();
    succeed(folder.path(), &["replay", "quest.txt"]);
}

#[test]
fn a_generated_island_can_be_added_to_the_starter_world() {
    let folder = tempfile::tempdir().unwrap();
    succeed(folder.path(), &["new", "."]);
    succeed(folder.path(), &["generate", "--cells", "32x32", "-o", "isle.tmx"]);
    let said = String::from_utf8(run(folder.path(), &["check", "."]).stderr).unwrap();
    assert!(said.starts_with("fault: isle.tmx: the player never gets to this map\nerror: 1 fault "), "{said}");
}

#[test]
fn new_keeps_every_file_that_is_there_and_adds_the_missing_ones() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    succeed(folder.path(), &["new", "."]);
    let mine = ["world.toml", "tilesets/collision.tsx", "templates/lamp.tx", "world.tiled-project"];
    mine.iter().for_each(|name| fs::write(path(name), "mine").unwrap());
    fs::remove_file(path("cottage.tmx")).unwrap();
    assert!(succeed(folder.path(), &["new", "."]).contains("world.toml: kept as it was"));
    assert!(mine.iter().all(|name| fs::read_to_string(path(name)).unwrap() == "mine"));
    assert!(path("cottage.tmx").is_file());
}

#[test]
fn a_generated_island_stands_alone_and_passes_check() {
    let folder = tempfile::tempdir().unwrap();
    for (seed, cells) in [("1", "32x32"), ("2", "100x100"), ("18446744073709551615", "40x90")] {
        succeed(folder.path(), &["generate", "--seed", seed, "--cells", cells, "-o", "isle.tmx"]);
        succeed(folder.path(), &["check", "isle.tmx"]);
    }
    succeed(folder.path(), &["render", "isle.tmx", "-o", "isle.png", "--scale", "0.05"]);
}

#[test]
fn generate_refuses_a_wrong_size_and_names_a_file_that_it_cannot_write() {
    let folder = tempfile::tempdir().unwrap();
    for cells in ["31x40", "40x2049", "100"] {
        assert_eq!(run(folder.path(), &["generate", "--cells", cells, "-o", "a.tmx"]).status.code(), Some(2));
    }
    fs::write(folder.path().join("file"), "").unwrap();
    let output = run(folder.path(), &["generate", "-o", "file/a.tmx"]);
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("a.tmx: cannot write the map"));
}
