//! Damages the fixtures at random. The readers may refuse the result, but must not panic or give a map that would.

use super::*;
use crate::map::Content;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use std::fs;
use std::panic::catch_unwind;

/// Each file to damage, and a map that uses it.
const TARGETS: [(&str, &str); 13] = [
    ("tiled/isometric.tmx", "tiled/isometric.tmx"),
    ("tiled/isometric.tmj", "tiled/isometric.tmj"),
    ("tiled/hexagonal_rows.tmx", "tiled/hexagonal_rows.tmx"),
    ("tiled/isometric_infinite.tmx", "tiled/isometric_infinite.tmx"),
    ("tiled/staggered_columns_infinite.tmj", "tiled/staggered_columns_infinite.tmj"),
    ("tiled/ground.tsx", "tiled/orthogonal.tmx"),
    ("tiled/props.tsx", "tiled/isometric.tmx"),
    ("tiled/pebble.tx", "tiled/staggered_rows.tmx"),
    ("tiled/ground.png", "tiled/orthogonal.tmx"),
    ("flare/tale/yard.tmx", "flare/tale/yard.tmx"),
    ("flare/tale/maps/yard.txt", "flare/tale/maps/yard.txt"),
    ("flare/tale/scripts/lever.txt", "flare/tale/maps/yard.txt"),
    ("flare/base/tilesetdefs/yard.txt", "flare/tale/maps/yard.txt"),
];
const NUMBERS: [&str; 12] =
    ["", "0", "1", "-1", "0.5", "16384", "10000000", "2147483647", "-2147483648", "4294967295", "1e39", "NaN"];

fn mutate(bytes: &mut Vec<u8>, random: &mut Pcg32) {
    let at = random.random_range(0..=bytes.len());
    let run = |from: usize, inside: fn(&u8) -> bool| {
        from..from + bytes[from..].iter().take_while(|byte| inside(byte)).count()
    };
    let line_after = |from| run((run(from, |&byte| byte != b'\n').end + 1).min(bytes.len()), |&byte| byte != b'\n');
    let (range, replacement) = match random.random_range(0..10) {
        0 => (at..bytes.len(), Vec::new()),
        1 => (at..(at + 1).min(bytes.len()), vec![random.random()]),
        2 => (line_after(at), Vec::new()),
        3 => (line_after(at), bytes[line_after(random.random_range(0..=bytes.len()))].to_vec()),
        4 => (run(at, u8::is_ascii_alphabetic), b"\xc3\xa9".to_vec()),
        _ => {
            let number = run(run(at, |byte| !byte.is_ascii_digit()).end, u8::is_ascii_digit);
            (number, NUMBERS.choose(random).unwrap().as_bytes().to_vec())
        }
    };
    bytes.splice(range, replacement);
}

fn assert_sound(map: &Map) {
    let tiles = map.palette.tiles.len() as u32;
    for tile in &map.palette.tiles {
        assert!(tile.size.is_finite() && tile.offset.is_finite());
        assert!(tile.image.is_none_or(|(image, part)| image < map.palette.images.len() && !part.is_empty()));
        assert!(tile.animation.iter().map(|frame| frame.tile).chain(tile.shadow).all(|id| id.0 < tiles));
    }
    for layer in &map.layers {
        if let Content::Tiles(grid) = &layer.content {
            assert!(grid.values().flatten().all(|tile| tile.id().0 < tiles));
        }
    }
    assert!(!map.cells.is_empty() && map.objects().all(|object| object.position.is_finite()));
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

#[test]
fn no_damage_to_a_file_makes_a_reader_panic() {
    let rounds = std::env::var("LANTERNWAKE_MUTATIONS").map_or(200, |rounds| rounds.parse().unwrap());
    let folder = TempDir::new().unwrap();
    ["tiled", "flare"].into_iter().for_each(|name| copy_folder(&fixture(name), &folder.path().join(name)));
    for (target, map) in TARGETS {
        let (path, map) = (folder.path().join(target), Location::Disk(folder.path().join(map)));
        let (original, mut opened) = (fs::read(&path).unwrap(), 0);
        for seed in 0..rounds {
            let (mut random, mut bytes) = (Pcg32::seed_from_u64(seed), original.clone());
            (0..random.random_range(1..4)).for_each(|_| mutate(&mut bytes, &mut random));
            fs::write(&path, bytes).unwrap();
            let outcome = catch_unwind(|| read_map(&map).map(|map| assert_sound(&map)));
            opened += u64::from(outcome.unwrap_or_else(|_| panic!("{target}, seed {seed}")).is_ok());
        }
        assert!(0 < opened && opened < rounds, "{target}: {opened} of {rounds} opened, so half the test is idle");
        fs::write(&path, original).unwrap();
    }
}
