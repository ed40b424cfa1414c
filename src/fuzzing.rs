//! The parsers, as the fuzzer in `.ci/fuzzer/` calls them. Each may refuse its input, but must not panic, hang or fill the memory.

use crate::files::{ExportedGame, Location};
use crate::language::PoFile;
use crate::map::{read_map, read_map_text};
use crate::platform::storage::read_save;
use crate::play::Game;
use crate::tools::replay;
use crate::world::vocabulary::Effects;
use crate::world::{Condition, Counts, World};
use std::path::Path;
use std::rc::Rc;

/// Takes an input and a folder to write in. Gives `Some` if it accepts the input.
pub type Parser = fn(&[u8], &Path) -> Option<()>;

pub const PARSERS: [(&str, Parser); 11] = [
    ("condition", condition),
    ("effects", effects),
    ("script", script),
    ("flare", flare),
    ("tmj", tmj),
    ("tmx", tmx),
    ("world", world),
    ("save", save),
    ("zip", zip),
    ("executable", executable),
    ("gettext", gettext),
];

const BARE_MAP: &[u8] = br#"<map orientation="isometric" width="4" height="4" tilewidth="64" tileheight="32"/>"#;

fn text(bytes: &[u8]) -> Option<&str> {
    str::from_utf8(bytes).ok()
}

fn written(folder: &Path, name: &str, bytes: &[u8]) -> Location {
    std::fs::write(folder.join(name), bytes).expect("the folder can be written in");
    Location::Disk(folder.join(name))
}

fn condition(bytes: &[u8], _: &Path) -> Option<()> {
    let condition: Condition = text(bytes)?.parse().ok()?;
    condition.holds(&Counts::default());
    Some(())
}

fn effects(bytes: &[u8], _: &Path) -> Option<()> {
    text(bytes)?.parse::<Effects>().ok().map(|effects| effects.mention(&mut Vec::new()))
}

/// It is given a world that opens quickly. It is not played, since a step can write a file.
fn script(bytes: &[u8], folder: &Path) -> Option<()> {
    written(folder, "bare.tmx", BARE_MAP);
    replay::open(&written(folder, "script.txt", &[b"map bare.tmx\n", bytes].concat())).ok().map(drop)
}

/// Reads a map in the place of a fixture, so that it finds tilesets, templates and scripts.
fn map_as(fixture: &str, bytes: &[u8]) -> Option<()> {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(fixture);
    read_map_text(&Location::Disk(file), text(bytes)?).ok().map(drop)
}

fn flare(bytes: &[u8], _: &Path) -> Option<()> {
    map_as("flare/tale/maps/yard.txt", bytes)
}

fn tmj(bytes: &[u8], _: &Path) -> Option<()> {
    map_as("tiled/isometric.tmj", bytes)
}

fn tmx(bytes: &[u8], _: &Path) -> Option<()> {
    map_as("tiled/isometric.tmx", bytes)
}

/// The maps have the names that `tests/entities/seamless/shore.world` asks for.
fn world(bytes: &[u8], folder: &Path) -> Option<()> {
    for name in ["shore_0_0.tmx", "shore_1_0.tmx"] {
        written(folder, name, BARE_MAP);
    }
    read_map(&written(folder, "shore.world", bytes)).ok().map(drop)
}

/// Loading it also migrates it, and fits it to the island.
fn save(bytes: &[u8], folder: &Path) -> Option<()> {
    thread_local! {
        static ISLAND: Rc<World> = World::built_in().expect("the island opens");
    }
    let save = read_save(written(folder, "save.json", bytes).path()).ok()?;
    Game::load(ISLAND.with(Rc::clone), &save).save();
    Some(())
}

fn zip(bytes: &[u8], folder: &Path) -> Option<()> {
    for file in written(folder, "game.zip", bytes).zip_contents().ok()? {
        file.read().expect("a zip's files are tested as it is opened");
    }
    Some(())
}

fn executable(bytes: &[u8], folder: &Path) -> Option<()> {
    ExportedGame::marked_player(&written(folder, "player", bytes)).ok().map(drop)
}

fn gettext(bytes: &[u8], _: &Path) -> Option<()> {
    let file = Location::built_in("fr.po");
    let po = PoFile::parse(&file, text(bytes)?).ok()?;
    assert!(po.rule.as_ref().is_none_or(|rule| (0..30).all(|count| rule.form(count) < rule.forms)));
    let again = PoFile::parse(&file, &po.to_string()).expect("what is written can be read");
    assert_eq!(again.entries.len(), po.entries.len());
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::{Cursor, Write};

    fn seed(parser: &str) -> Vec<u8> {
        let file = |path: &str| std::fs::read(path).unwrap();
        match parser {
            "condition" => b"lit and not (ember + key >= 3)".into(),
            "effects" => b"if lit then set open".into(),
            "script" => b"walk to 2,2\nexpect at 2,2".into(),
            "flare" => file("tests/fixtures/flare/tale/maps/yard.txt"),
            "tmj" => file("tests/fixtures/tiled/isometric.tmj"),
            "tmx" => file("tests/fixtures/tiled/isometric.tmx"),
            "world" => file("tests/entities/seamless/shore.world"),
            "save" => file("tests/saves/0.1.0/harbour-opening.json"),
            "zip" => {
                let mut zip = ::zip::ZipWriter::new(Cursor::new(Vec::new()));
                zip.start_file("world.toml", ::zip::write::SimpleFileOptions::default()).unwrap();
                zip.write_all(b"title = 'Cove'").unwrap();
                zip.finish().unwrap().into_inner()
            }
            "executable" => format!(
                "The game of this Lanternwake {} player begins at {}",
                env!("CARGO_PKG_VERSION"),
                "\0".repeat(8)
            )
            .into(),
            "gettext" => file("assets/languages/fr.po"),
            other => panic!("{other} has no seed"),
        }
    }

    #[test]
    fn each_parser_accepts_a_seed_and_refuses_nonsense() {
        let (folder, runner) = (tempfile::tempdir().unwrap(), std::fs::read_to_string(".ci/fuzz").unwrap());
        for (name, parse) in PARSERS {
            assert_eq!([parse(&seed(name), folder.path()), parse(b"?!", folder.path())], [Some(()), None], "{name}");
            assert!(runner.contains(&format!("seeds_{name}()")), ".ci/fuzz gathers no seeds for {name}");
        }
    }
}
