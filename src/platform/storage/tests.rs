//! Saves under damage, refusal and sudden death.

use super::*;
use crate::files::Location;
use crate::geometry::{Cell, Direction, WorldPoint};
use crate::play::Game;
use crate::world::{Mention, World};
use serde_json::Value;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};
use tempfile::TempDir;

const VERSION_1: &str = "tests/saves/version-1.json";

fn sample(ticks: u64) -> SaveState {
    let mut save = read_save(Path::new(VERSION_1)).unwrap();
    (save.ticks, save.format) = (ticks, SaveState::VERSION);
    save
}

fn slot_in(folder: &Path) -> (StoredFile<SaveState>, PathBuf) {
    let path = folder.join("saves/story/slot1.json");
    (StoredFile::new(path.clone()), path)
}

#[test]
fn a_save_of_version_1_still_loads() {
    let world = World::open(&Location::Disk("tests/entities/story".into())).unwrap();
    let game = Game::load(world, &read_save(Path::new(VERSION_1)).unwrap());
    assert_eq!((&*game.level().id, game.position()), ("cellar", WorldPoint::new(6.25, 1.5)));
    assert_eq!((game.facing(), game.ticks()), (Direction::NorthWest, 1800));
    assert_eq!(game.progress().lantern_on("green"), Some(WorldPoint::new(8.5, 6.5)));
    assert!(game.holds(&"has flour and trusted and weighted".parse().unwrap()));
    assert_eq!(game.state_of(game.level().find("chest").unwrap()), Some("open"));
    assert!(game.stops()[0].is_last && game.seen(game.world().start_level()).contains(Cell::new(3, 3)));
    assert_eq!(game.save().summary, sample(5).summary);
}

fn is_in_use(world: &World, name: &str) -> bool {
    let levels = world.levels();
    let mut entities = levels.iter().flat_map(|level| &level.entities);
    let is_named = |mention: &Mention| mention.count().is_some_and(|count| **count == *name);
    world.data.mentions.iter().any(|(.., mention)| is_named(mention))
        || entities.any(|it| [it.flag, it.reacted_flag].contains(&name.into()) || it.mentions.iter().any(is_named))
}

/// Later changes to the island may move things, but take away nothing that was found.
#[test]
fn each_save_of_the_first_release_loads_with_all_that_it_holds() {
    let (world, files) = (World::built_in().unwrap(), Location::Disk("tests/saves/0.1.0".into()).files().unwrap());
    assert!(files.len() >= 5);
    let is_migrated =
        |field: &str| ["maps", "counts", "places", "summary", "stops", "seen", "arriving"].contains(&field);
    let places: Value = serde_json::from_slice(&fs::read("tests/saves/0.1.0-places.json").unwrap()).unwrap();
    for file in files {
        let json = |save: &SaveState| serde_json::to_value(save).unwrap();
        let old = read_save(file.path()).unwrap();
        let game = Game::load(world.clone(), &old);
        let new = game.save();
        assert_eq!((old.format, new.format), (1, SaveState::VERSION));
        for (field, value) in json(&old).as_object().unwrap().iter().filter(|(field, _)| !is_migrated(field)) {
            assert_eq!(&json(&new)[field], value, "{file}: {field}");
        }
        // A map may have gained a note for those who arrive.
        assert!(json(&new)["arriving"] == true || json(&old)["arriving"] == false, "{file}");
        assert!(new.summary.found + 1 >= old.summary.found && new.summary.finished == old.summary.finished, "{file}");
        let stops = |save: &SaveState| json(save)["stops"].as_array().unwrap().clone();
        let is_there = |stop: &Value| {
            let lamps = &world.level(stop["map"].as_str().unwrap()).unwrap().entities;
            lamps.iter().any(|lamp| lamp.object == stop["object"])
        };
        assert!(stops(&old).iter().all(|stop| stops(&new).contains(stop) || !is_there(stop)), "{file}");
        for (map, runs) in json(&old)["seen"].as_object().unwrap().iter().filter(|(map, _)| *map != "summit") {
            let (level, shift) = world.played_as(&world.level(map).unwrap());
            let corners =
                runs.as_array().unwrap().iter().map(|run| [0, 1].map(|axis| run[axis].as_i64().unwrap() as i32));
            let own = |cell: &[i32; 2]| world.level(map).unwrap().map.cells.contains((*cell).into());
            let seen = game.seen(&level);
            assert!(
                corners
                    .filter(own)
                    .all(|cell| seen.contains(crate::geometry::Cell::from(cell) + shift.to_i32().cast_unit())),
                "{file}: {map}"
            );
        }
        // A count goes if, and only if, nothing on the island has it any more. The pass's ice is now gone for good.
        for (name, count) in json(&old)["counts"].as_object().unwrap().iter().filter(|(name, _)| *name != "summit#13") {
            let kept = json(&new)["counts"].get(name).cloned();
            assert_eq!(kept.as_ref(), is_in_use(&world, name).then_some(count), "{file}: {name}");
        }
        let name = file.path().file_stem().unwrap().to_str().unwrap();
        assert_eq!(json(&new)["places"], places[name], "{file}");
        assert_eq!(Game::load(world.clone(), &new).save(), new, "{file}");
    }
}

#[test]
fn every_field_of_version_1_is_still_written_and_an_editors_marks_do_no_harm() {
    let folder = TempDir::new().unwrap();
    let (slot, path) = slot_in(folder.path());
    let data = |path: &Path| serde_json::from_slice::<Value>(&fs::read(path).unwrap()).unwrap()["data"].take();
    slot.save(&sample(1800)).unwrap();
    for (field, value) in data(Path::new(VERSION_1)).as_object().unwrap() {
        assert_eq!(&data(&path)[field], value, "{field}");
    }
    fs::write(&path, format!("\u{feff}{}\r\n", fs::read_to_string(&path).unwrap())).unwrap();
    assert_eq!(slot.load().unwrap(), Some(Loaded { value: sample(1800), notice: None }));
}

#[test]
fn a_deleted_save_leaves_its_slot_empty() {
    let folder = TempDir::new().unwrap();
    let (slot, path) = slot_in(folder.path());
    [1, 2].into_iter().for_each(|ticks| slot.save(&sample(ticks)).unwrap());
    fs::remove_file(path).unwrap();
    assert!(slot.load().unwrap().is_none() && slot.modified().is_none());
}

#[test]
fn a_save_cut_short_anywhere_falls_back_to_the_one_before_and_says_so() {
    let folder = TempDir::new().unwrap();
    let (slot, path) = slot_in(folder.path());
    assert!(slot.load().unwrap().is_none() && slot.modified().is_none());
    slot.save(&sample(1)).unwrap();
    slot.save(&sample(2)).unwrap();
    assert_eq!(slot.load().unwrap(), Some(Loaded { value: sample(2), notice: None }));
    let whole = fs::read(&path).unwrap();
    for length in 0..whole.len() {
        fs::write(&path, &whole[..length]).unwrap();
        let loaded = slot.load().unwrap().unwrap();
        assert!(loaded.value.ticks == 1 && loaded.notice.unwrap().contains("slot1.json is damaged"));
    }
    // The next save does not keep the damaged one in place of the good one.
    slot.save(&sample(3)).unwrap();
    fs::write(&path, "").unwrap();
    assert_eq!(slot.load().unwrap().unwrap().value.ticks, 1);
    fs::write(path.with_extension("previous.json"), "").unwrap();
    assert!(matches!(slot.load(), Err(StorageError::Damaged { file, .. }) if file == path));
}

#[test]
fn a_save_from_a_newer_version_is_refused_and_left_untouched() {
    let folder = TempDir::new().unwrap();
    let (slot, path) = slot_in(folder.path());
    slot.save(&sample(1)).unwrap();
    slot.save(&sample(2)).unwrap();
    let newer = r#"{"version": 99, "shape": "unknown"}"#;
    fs::write(&path, newer).unwrap();
    assert!(matches!(slot.load(), Err(StorageError::Newer { version: 99, .. })));
    assert!(matches!(slot.save(&sample(3)), Err(StorageError::Newer { .. })));
    assert_eq!(fs::read_to_string(&path).unwrap(), newer);
}

#[test]
fn a_folder_that_cannot_be_written_is_reported() {
    let folder = TempDir::new().unwrap();
    // A file in the folder's place stops even a user whom permissions do not.
    fs::write(folder.path().join("saves"), "").unwrap();
    let (slot, path) = slot_in(folder.path());
    assert!(matches!(slot.save(&sample(1)), Err(StorageError::Unwritable { file, .. }) if file == path));
}

#[test]
fn a_backup_that_fails_does_not_stop_the_save() {
    let folder = TempDir::new().unwrap();
    let (slot, path) = slot_in(folder.path());
    slot.save(&sample(1)).unwrap();
    fs::create_dir_all(path.with_extension("previous.json").join("in the way")).unwrap();
    slot.save(&sample(2)).unwrap();
    assert_eq!(slot.load().unwrap().unwrap().value.ticks, 2);
}

#[test]
fn a_damaged_file_is_kept_when_it_is_replaced() {
    let folder = TempDir::new().unwrap();
    let (slot, path) = slot_in(folder.path());
    slot.save(&sample(1)).unwrap();
    fs::write(&path, "{torn").unwrap();
    slot.save(&sample(2)).unwrap();
    assert_eq!(fs::read_to_string(path.with_extension("damaged.json")).unwrap(), "{torn");
}

#[cfg(unix)]
#[test]
fn a_save_that_cannot_be_read_is_neither_passed_over_nor_replaced() {
    let folder = TempDir::new().unwrap();
    let (slot, path) = slot_in(folder.path());
    [1, 2].into_iter().for_each(|ticks| slot.save(&sample(ticks)).unwrap());
    fs::remove_file(&path).unwrap();
    std::os::unix::fs::symlink(&path, &path).unwrap();
    assert!(matches!(slot.load(), Err(StorageError::Unreadable { .. })));
    assert!(matches!(slot.save(&sample(3)), Err(StorageError::Unreadable { .. })) && path.is_symlink());
}

#[test]
fn a_refusal_that_may_pass_is_tried_again_and_no_other() {
    use std::io::ErrorKind::{PermissionDenied, StorageFull};
    for (kind, refusals, expected) in
        [(PermissionDenied, 3, (true, 4)), (PermissionDenied, 99, (false, 6)), (StorageFull, 3, (false, 1))]
    {
        let mut attempts = 0;
        let outcome = file::retrying(|| {
            attempts += 1;
            if attempts > refusals { Ok(()) } else { Err(kind.into()) }
        });
        assert_eq!((outcome.is_ok(), attempts), expected);
    }
}

/// The test runs itself as the process to be killed, which reports each save once it is done.
#[test]
fn two_hundred_kills_lose_no_more_than_the_save_in_progress() {
    const VICTIM: &str = "LANTERNWAKE_TEST_SAVE_FOLDER";
    let ticks_in =
        |slot: &StoredFile<SaveState>| slot.load().unwrap().map(|loaded| (loaded.value.ticks, loaded.notice));
    if let Some(folder) = env::var_os(VICTIM) {
        let (slot, _) = slot_in(Path::new(&folder));
        let mut save = sample(ticks_in(&slot).map_or(0, |(ticks, _)| ticks));
        loop {
            save.ticks += 1;
            slot.save(&save).unwrap();
            eprintln!("{}", save.ticks);
        }
    }
    let folder = TempDir::new().unwrap();
    let name = "platform::storage::tests::two_hundred_kills_lose_no_more_than_the_save_in_progress";
    for kill in 0..200 {
        let mut command = Command::new(env::current_exe().unwrap());
        command.args(["--exact", name, "--nocapture"]).env(VICTIM, folder.path());
        let mut victim = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut reports = BufReader::new(victim.stderr.take().unwrap()).lines().map(Result::unwrap);
        let first = reports.next().unwrap();
        thread::sleep(Duration::from_micros(kill * 17));
        victim.kill().unwrap();
        victim.wait().unwrap();
        let reported: u64 = reports.last().unwrap_or(first).parse().unwrap();
        let (ticks, notice) = ticks_in(&slot_in(folder.path()).0).unwrap();
        assert!((reported..=reported + 1).contains(&ticks) && notice.is_none(), "{reported} saved, {ticks} found");
    }
}
