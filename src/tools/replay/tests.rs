//! Plays every script in the repository.

use super::*;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// The scripts under a folder. Those in `parts`, and those whose names begin with `_`, are only for including.
fn scripts(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let whole =
        |path: &PathBuf| !path.ends_with("parts") && !path.file_name().unwrap().to_string_lossy().starts_with('_');
    let found = paths.filter(whole).flat_map(|path| if path.is_dir() { scripts(&path) } else { vec![path] });
    let mut found: Vec<_> = found.filter(|path| path.extension().is_some_and(|extension| extension == "txt")).collect();
    found.sort();
    found
}

/// Plays each script at some paths under `tests` so many times, on two threads, and compares its final states.
fn assert_scripts_pass(paths: &[&str], times: usize) {
    let final_state = |path: &Path| {
        let (mut game, mut player) = open(&Location::Disk(path.to_owned())).map_err(|error| error.to_string())?;
        play(&mut game, &mut player).map(|()| game.save()).map_err(|error| error.to_string())
    };
    let failure = |path: PathBuf| match (0..times).map(|_| final_state(&path)).collect::<Result<Vec<_>, _>>() {
        Ok(states) => states.iter().any(|it| *it != states[0]).then(|| format!("{}: the plays differ", path.display())),
        Err(error) => Some(error),
    };
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
    let under = |path: PathBuf| if path.is_dir() { scripts(&path) } else { vec![path] };
    let scripts: Vec<_> = paths.iter().flat_map(|path| under(tests.join(path))).collect();
    assert!(!scripts.is_empty());
    let waiting = Mutex::new(scripts.into_iter());
    let play_the_rest =
        || std::iter::from_fn(|| waiting.lock().unwrap().next()).filter_map(failure).collect::<Vec<_>>();
    let failures = std::thread::scope(|scope| {
        let other = scope.spawn(play_the_rest);
        [play_the_rest(), other.join().unwrap()].concat()
    });
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn every_small_script_passes_and_ends_the_same_way_each_time() {
    assert_scripts_pass(&["entities", "replay"], 2);
}

#[test]
fn the_island_is_played_to_its_end_walked_across_and_rowed_round() {
    let scripts = ["playthroughs/shortest.txt", "playthroughs/on_foot.txt", "playthroughs/round_by_boat.txt"];
    assert_scripts_pass(&scripts, 1);
}

#[test]
#[ignore = "takes long"]
fn every_playthrough_passes_and_ends_the_same_way_each_time() {
    assert_scripts_pass(&["playthroughs"], 2);
}
