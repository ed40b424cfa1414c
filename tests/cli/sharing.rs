//! `export`, zips, and `list`.

use crate::common::{run, succeed};
use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

const DELIVERY: &str = "push crate -x
push crate -x
push crate -x
use garden_coin
use lane_coin
use hill_coin
talk dog
talk shopkeeper
choose 1
talk bram
expect ending
";

fn with_pixel_starter() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    succeed(folder.path(), &["new", "post", "--starter", "pixel"]);
    folder
}

fn names_in(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> =
        fs::read_dir(folder).unwrap().map(|it| it.unwrap().file_name().display().to_string()).collect();
    names.sort();
    names
}

fn zip_of(folder: &Path, extra: &[(&str, &[u8])]) -> Vec<u8> {
    let (mut zip, mut waiting) = (zip::ZipWriter::new(Cursor::new(Vec::new())), vec![folder.to_owned()]);
    let mut add = |name: &str, bytes: &[u8]| {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    };
    while let Some(path) = waiting.pop() {
        match fs::read_dir(&path) {
            Ok(entries) => waiting.extend(entries.map(|it| it.unwrap().path())),
            Err(_) => {
                let name = path.strip_prefix(folder.parent().unwrap()).unwrap().to_string_lossy();
                add(&name, &fs::read(&path).unwrap());
            }
        }
    }
    extra.iter().for_each(|(name, bytes)| add(name, bytes));
    zip.finish().unwrap().into_inner()
}

#[track_caller]
fn refusal(folder: &Path, arguments: &[&str]) -> String {
    let output = run(folder, arguments);
    assert_eq!(output.status.code(), Some(1), "{arguments:?}");
    String::from_utf8_lossy(&output.stderr).into_owned()
}

#[test]
fn an_exported_game_plays_with_its_folder_gone_and_a_damaged_one_says_so() {
    let home = with_pixel_starter();
    let (folder, name) = (home.path(), format!("game{}", std::env::consts::EXE_SUFFIX));
    assert!(!succeed(folder, &["export", "post", "-o", &name]).contains("warning"));
    fs::remove_dir_all(folder.join("post")).unwrap();
    fs::write(folder.join("quest.txt"), format!("{DELIVERY}screenshot end.png")).unwrap();
    let game = |arguments: &[&str]| {
        // Another test's child may still hold the file open for writing.
        let mut tries =
            std::iter::repeat_with(|| Command::new(folder.join(&name)).current_dir(folder).args(arguments).output());
        let output =
            tries.find(|it| !matches!(it, Err(error) if error.kind() == std::io::ErrorKind::ExecutableFileBusy));
        let output = output.unwrap().unwrap();
        (output.status.code(), String::from_utf8_lossy(&output.stderr).into_owned())
    };
    for arguments in [&["replay", "quest.txt"][..], &["check"]] {
        let (status, said) = game(arguments);
        assert!(status == Some(0) && !said.contains("warning:"), "{said}");
    }

    let whole = fs::read(folder.join(&name)).unwrap();
    let mut flipped = whole.clone();
    flipped[whole.len() - 200_000] ^= 0xff;
    for damaged in [&whole[..whole.len() - 1000], &flipped] {
        fs::write(folder.join(&name), damaged).unwrap();
        let (status, said) = game(&["check"]);
        assert!(status == Some(1) && said.contains(&name) && said.contains("this game is damaged"), "{said}");
    }
}

#[test]
fn export_refuses_a_faulty_world_a_false_player_and_anothers_file() {
    let home = with_pixel_starter();
    let folder = home.path();
    fs::write(folder.join("notes.exe"), "mine").unwrap();
    assert!(refusal(folder, &["export", "post", "-o", "notes.exe"]).contains("--force"));
    assert!(
        refusal(folder, &["export", "post", "-o", "game", "--player", "notes.exe"]).contains("notes.exe: not a player")
    );
    fs::write(folder.join("post/more.toml"), "[[dialogue.x]]\ndo = 'talk nobody'").unwrap();
    assert!(refusal(folder, &["export", "post", "-o", "game"]).contains("nobody"));
    assert_eq!(names_in(folder), ["notes.exe", "post"]);
    assert_eq!(fs::read(folder.join("notes.exe")).unwrap(), b"mine");
}

#[test]
fn a_zipped_world_plays_where_it_lies_whatever_names_it_holds() {
    let home = with_pixel_starter();
    let folder = home.path();
    fs::create_dir(folder.join("in")).unwrap();
    fs::write(folder.join("in/post.zip"), zip_of(&folder.join("post"), &[("../escaped.txt", b"out")])).unwrap();
    fs::remove_dir_all(folder.join("post")).unwrap();
    fs::write(folder.join("in/quest.txt"), format!("world post.zip\n{DELIVERY}")).unwrap();
    succeed(&folder.join("in"), &["replay", "quest.txt"]);
    assert_eq!([names_in(folder), names_in(&folder.join("in"))], [vec!["in"], vec!["post.zip", "quest.txt"]]);
}

#[test]
fn a_damaged_or_oversized_zip_is_refused_by_name() {
    let home = with_pixel_starter();
    let (folder, sound) = (home.path(), zip_of(&home.path().join("post"), &[]));
    let (mut flipped, mut swollen, mut lying) = (sound.clone(), sound.clone(), sound.clone());
    flipped[sound.len() / 2] ^= 0xff;
    // The stated size of the last file in the zip's directory.
    let size = memchr::memmem::rfind(&sound, b"PK\x01\x02").unwrap() + 24;
    swollen[size..size + 4].copy_from_slice(&3_000_000_000u32.to_le_bytes());
    lying[size..size + 4].copy_from_slice(&1u32.to_le_bytes());
    let cut = sound[..sound.len() / 2].to_vec();
    let (unsound, limit) = ("bad.zip: not a sound zip", "bad.zip: the limit is 512 MB");
    for (bytes, cause) in
        [(cut, unsound), (flipped, unsound), (lying, unsound), (Vec::new(), unsound), (swollen, limit)]
    {
        fs::write(folder.join("bad.zip"), bytes).unwrap();
        for command in ["check", "play"] {
            let said = refusal(folder, &[command, "bad.zip"]);
            assert!(said.contains(cause), "{command}: {said}");
        }
    }
    assert_eq!(names_in(folder), ["bad.zip", "post"]);
}

#[test]
fn list_names_a_worlds_own_looks_beside_the_built_in_ones_and_draws_them() {
    let home = with_pixel_starter();
    let output = run(home.path(), &["list", "post", "--sheet", "looks.png"]);
    let listed = String::from_utf8(output.stdout).unwrap();
    for words in ["  postie: ", "  lamplighter_unlit: ", "walk_*", "Music:", "pickup"] {
        assert!(listed.contains(words), "no {words:?} in {listed}");
    }
    assert!(image::open(home.path().join("looks.png")).unwrap().width() > 800);
}

#[test]
fn a_site_holds_every_file_of_the_game_and_replaces_only_its_own() {
    let home = with_pixel_starter();
    let (folder, site) = (home.path(), home.path().join("site"));
    fs::create_dir(folder.join("player")).unwrap();
    let list = format!("Lanternwake {} web player\nindex.html\nprogram.bin\n", env!("CARGO_PKG_VERSION"));
    for (name, text) in [("player.txt", &*list), ("index.html", "page"), ("program.bin", "program")] {
        fs::write(folder.join("player").join(name), text).unwrap();
    }
    let export = ["export", "post", "-o", "site", "--player", "player"];
    let packs_after_export = || {
        succeed(folder, &export);
        let manifest: serde_json::Value = serde_json::from_slice(&fs::read(site.join("site.json")).unwrap()).unwrap();
        manifest["packs"].as_array().unwrap().clone()
    };
    let (packs, picture) = (packs_after_export(), fs::read(folder.join("post/looks/people.png")).unwrap());
    let holds_picture = |pack: &&serde_json::Value| pack["files"].to_string().contains("game/post/looks/people.png");
    let pack = fs::read(site.join(packs[1..].iter().find(holds_picture).unwrap()["file"].as_str().unwrap())).unwrap();
    assert!(pack.starts_with(&picture) && packs[0]["files"].to_string().contains("game/post/village.tmx"));

    fs::write(site.join("packs/mine.bin"), "mine").unwrap();
    fs::write(folder.join("post/more.toml"), "[items.fish]\nname = 'Fish'").unwrap();
    assert_ne!(packs_after_export()[0]["file"], packs[0]["file"]);
    assert!(!site.join(packs[0]["file"].as_str().unwrap()).exists() && site.join("packs/mine.bin").exists());

    fs::write(site.join("index.html"), "edited").unwrap();
    assert!(refusal(folder, &export).contains("index.html has been edited"));
    fs::write(folder.join("player/player.txt"), list + "../post/world.toml").unwrap();
    assert!(refusal(folder, &export).contains("player: not a Lanternwake"));
}
