//! `lanternwake generate`: a seeded island as a TMX file.

use super::values::{FORCE_HINT, TIMES, parse_pair};
use crate::files::{OutputFile, OutputFormat, Overwrite};
use crate::map::export::{built_in_tileset, export_tileset};
use crate::map::generate::{SIDES, generate};
use crate::terminal::say;
use anyhow::Context;
use std::path::PathBuf;

const TILESET_FOLDER: &str = "tilesets";
/// An island of more cells than this takes long enough to be worth reporting on.
const LONG_RUN_CELLS: i32 = 400 * 400;

/// Make an island from a seed, with its tilesets in a folder beside it
#[derive(clap::Args)]
pub struct GenerateArguments {
    /// The same seed and size give the same island
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The map's size, from 32x32 to 2048x2048
    #[arg(long, value_name = "WxH", default_value = "100x100", value_parser = parse_cells)]
    cells: (i32, i32),
    /// The map to write
    #[arg(short, long, value_name = "OUT.tmx")]
    output: PathBuf,
    /// Replace that file even if it has been edited, or comes from elsewhere
    #[arg(long)]
    force: bool,
}

fn parse_cells(text: &str) -> Result<(i32, i32), String> {
    let sides = parse_pair(text, TIMES).filter(|(width, height)| SIDES.contains(width) && SIDES.contains(height));
    sides.ok_or_else(|| format!("write WxH, such as 100x100, with sides from {} to {}", SIDES.start(), SIDES.end()))
}

pub fn run(GenerateArguments { seed, cells: (width, height), output, force }: GenerateArguments) -> anyhow::Result<()> {
    let progress = &mut |stage: &str| {
        if width * height > LONG_RUN_CELLS {
            say(format_args!("{stage}..."));
        }
    };
    let cannot_write = || format!("{}: cannot write the map", output.display());
    let mut file = OutputFile::create(&output, OutputFormat::Xml, Overwrite::forced_if(force), FORCE_HINT)
        .with_context(cannot_write)?;
    let draft = generate(seed, width, height, progress)?;
    for tileset in &draft.tilesets {
        export_tileset(&built_in_tileset(&tileset.name), &output.with_file_name(TILESET_FOLDER))?;
    }
    draft.write_tmx(&mut file, TILESET_FOLDER, progress).and_then(|()| file.commit()).with_context(cannot_write)
}
