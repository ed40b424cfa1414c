//! Worlds in folders as people keep them, and files that must not be written over.

use crate::common::lanternwake;
use serde_json::Value;
use std::fs;
use std::path::PathBuf;
use std::process::Output;
use tempfile::TempDir;

const VISIT: &str = "use cottage\nexpect map cottage\nwalk to way_out\nexpect map meadow";

/// The starter world, in `isle` under the working folder.
struct Starter(TempDir);

impl Starter {
    fn new() -> Self {
        let starter = Self(TempDir::new().unwrap());
        assert!(starter.run("new isle").status.success());
        starter
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("isle").join(name)
    }

    fn edit(&self, name: &str, old: &str, new: &str) {
        let text = fs::read_to_string(self.path(name)).unwrap();
        assert!(text.contains(old), "{name} has no {old}");
        fs::write(self.path(name), text.replace(old, new)).unwrap();
    }

    fn run(&self, arguments: &str) -> Output {
        lanternwake().current_dir(&self.0).args(arguments.split(' ')).output().unwrap()
    }

    fn replay(&self, steps: &str) -> Output {
        fs::write(self.0.path().join("script.txt"), format!("world isle\n{steps}")).unwrap();
        self.run("replay script.txt --json")
    }

    /// The journal's total, after a visit to each map.
    #[track_caller]
    fn total(&self) -> Value {
        let output = self.replay(VISIT);
        assert!(output.status.success(), "{}", said(&output));
        serde_json::from_slice::<Value>(&output.stdout).unwrap()["total"].take()
    }

    #[track_caller]
    fn passes_check(&self) {
        let output = self.run("check isle");
        assert!(output.status.success() && String::from_utf8_lossy(&output.stdout).contains("in 2 maps"), "{output:?}");
    }
}

fn said(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into_owned()
}

#[test]
fn what_other_programs_leave_in_the_folder_changes_nothing() {
    let starter = Starter::new();
    let total = starter.total();
    for hidden in ["._meadow.tmx", "._world.toml", ".itch.toml"] {
        fs::write(starter.path(hidden), b"\0\x05\x16\x07\xff").unwrap();
    }
    for copy in ["meadow - Copy.tmx", "meadow (1).tmx", "cottage copy.tmx", "Copy of cottage.tmx", "world - Kopie.toml"]
    {
        let original =
            ["meadow.tmx", "cottage.tmx", "world.toml"].into_iter().find(|it| copy.contains(&it[..5])).unwrap();
        fs::copy(starter.path(original), starter.path(copy)).unwrap();
    }
    let layers = ["input_ground", "output_ground"]
        .map(|name| format!(r#"<layer name="{name}" width="1" height="1"><data encoding="csv">0</data></layer>"#));
    let rules = format!(
        r#"<map orientation="isometric" width="1" height="1" tilewidth="8" tileheight="4">{}</map>"#,
        layers.concat()
    );
    fs::write(starter.path("a_rules.tmx"), rules).unwrap();
    assert_eq!(starter.total(), total);
    starter.passes_check();
    assert!(said(&starter.replay("wait 1")).contains("world - Kopie.toml: left out, as a copy of world.toml"));

    // A map that is not joined up yet is for `check` to speak of, even if it is broken.
    fs::copy(starter.path("meadow.tmx"), starter.path("draft.tmx")).unwrap();
    fs::write(starter.path("torn.tmx"), "<map").unwrap();
    assert_eq!(starter.total(), total);
    assert!(["draft.tmx", "torn.tmx"].iter().all(|name| said(&starter.run("check isle")).contains(name)));
}

#[test]
fn a_file_that_is_only_named_like_a_copy_is_read() {
    let starter = Starter::new();
    fs::write(starter.path("world - quests.toml"), "[quests.more]\ntitle = 'More'\ndone = 'met_tansy'\nsteps = []")
        .unwrap();
    assert_eq!(starter.total().as_u64(), Starter::new().total().as_u64().map(|total| total + 1));
}

#[test]
fn the_case_of_a_name_does_not_matter() {
    let starter = Starter::new();
    let total = starter.total();
    starter.edit("meadow.tmx", "source=\"tilesets/", "source=\"Tilesets/");
    for (old, new) in [("meadow.tmx", "meadow.TMX"), ("cottage.tmx", "Cottage.tmx"), ("world.toml", "World.toml")] {
        fs::rename(starter.path(old), starter.path(new)).unwrap();
    }
    assert_eq!(starter.total(), total);
    starter.passes_check();
    starter.edit("Cottage.tmx", "value=\"meadow\"", "value=\"MEADOW\"");
    assert_eq!(starter.total(), total);
}

#[test]
fn a_worlds_control_characters_never_reach_the_terminal() {
    let starter = Starter::new();
    starter.edit("world.toml", "start = \"meadow\"", "start = \"\\u001b[2J\\u009b\\r\"");
    for output in [starter.run("check isle"), starter.run("check isle --json"), starter.replay("wait 1")] {
        let text = said(&output) + &String::from_utf8_lossy(&output.stdout);
        assert!(text.contains("\\u001b[2J") && !text.contains(|it: char| it.is_control() && it != '\n'), "{text:?}");
    }
    serde_json::from_slice::<Value>(&starter.run("check isle --json").stdout).unwrap();
}

#[test]
fn each_new_world_has_an_id_of_its_own() {
    let id = || {
        fs::read_to_string(Starter::new().path("world.toml"))
            .unwrap()
            .lines()
            .find(|it| it.starts_with("id = \"isle-"))
            .unwrap()
            .to_owned()
    };
    assert_ne!(id(), id());
}

#[test]
fn generate_and_render_replace_their_own_output_and_nobodys_work() {
    let starter = Starter::new();
    for command in ["generate --cells 32x32 -o isle/new.tmx", "render isle/cottage.tmx --scale 0.1 -o isle/new.png"] {
        assert!((0..2).all(|_| starter.run(command).status.success()), "{command}");
    }
    starter.edit("new.tmx", "name=\"entities\"", "name=\"entitiez\"");
    fs::copy(starter.path("tilesets/things/fisher.png"), starter.path("art.png")).unwrap();
    let generate = "generate --cells 32x32";
    let render = "render isle/cottage.tmx --scale 0.1";
    for (command, name) in
        [(generate, "new.tmx"), (generate, "meadow.tmx"), (render, "art.png"), (render, "cottage.tmx")]
    {
        let (before, command) = (fs::read(starter.path(name)).unwrap(), format!("{command} -o isle/{name}"));
        let refused = starter.run(&command);
        assert!(
            refused.status.code() == Some(1) && said(&refused).contains(name) && said(&refused).contains("--force")
        );
        assert_eq!(fs::read(starter.path(name)).unwrap(), before);
        assert!(starter.run(&format!("{command} --force")).status.success());
        assert_ne!(fs::read(starter.path(name)).unwrap(), before);
    }
}

#[test]
fn a_script_writes_only_its_own_pictures_under_the_working_folder() {
    let (starter, outside) = (Starter::new(), TempDir::new().unwrap());
    assert!(starter.replay("screenshot isle/a.png 8x8\nscreenshot isle/../isle/a.png 9x9").status.success());
    let mut refusals = vec![
        ("isle/meadow.tmx".to_owned(), "must end in .png"),
        ("isle/tilesets/things/fisher.png".to_owned(), "comes from elsewhere"),
        (format!("{}/a.png", outside.path().display()), "under the working folder"),
        (format!("../{}/a.png", outside.path().file_name().unwrap().display()), "under the working folder"),
    ];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(outside.path(), starter.path("link")).unwrap();
        refusals.push(("isle/link/a.png".to_owned(), "under the working folder"));
    }
    for (file, cause) in refusals {
        let output = starter.replay(&format!("screenshot \"{file}\" 8x8"));
        assert!(output.status.code() == Some(1) && said(&output).contains(cause), "{file}: {}", said(&output));
    }
    assert_eq!(outside.path().read_dir().unwrap().count(), 0);
    starter.passes_check();
}
