//! Plays every script in the repository.

use super::*;
use std::path::{Path, PathBuf};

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

#[test]
fn every_script_passes_and_ends_the_same_way_each_time() {
    let final_state = |path: &Path| {
        let (mut game, mut player) = open(&Location::Disk(path.to_owned()))?;
        play(&mut game, &mut player).map(|()| game.save())
    };
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
    let scripts = ["entities", "playthroughs", "replay"].map(|folder| scripts(&tests.join(folder))).concat();
    let play_all =
        || scripts.iter().map(|path| final_state(path).map_err(|error| error.to_string())).collect::<Vec<_>>();
    let (first, second) = std::thread::scope(|scope| {
        let other = scope.spawn(play_all);
        (play_all(), other.join().unwrap())
    });
    let failures = scripts.iter().zip(first).zip(second).filter_map(|((path, first), second)| {
        let differ = (first != second).then(|| format!("{}: the two plays differ", path.display()));
        first.err().or(differ)
    });
    let failures: Vec<_> = failures.collect();
    assert!(!scripts.is_empty() && failures.is_empty(), "{}", failures.join("\n"));
}
