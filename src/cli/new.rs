//! `lanternwake new`: a starter world.

use crate::terminal::{say, warn};
use crate::tools::starter::{Starter, write_world};
use std::path::PathBuf;

/// Write a small world to start from, with its tilesets and a Tiled project. No file is ever overwritten
#[derive(clap::Args)]
pub struct NewArguments {
    /// The folder to write it in
    folder: PathBuf,
    /// The world to start from
    #[arg(long, value_enum, default_value_t)]
    starter: Starter,
}

pub fn run(NewArguments { folder, starter }: NewArguments) -> anyhow::Result<()> {
    let executable = std::env::current_exe().unwrap_or_else(|_| "lanternwake".into());
    for name in write_world(starter, &folder, &executable)? {
        warn(format_args!("{}: kept as it was", folder.join(name).display()));
    }
    say(format_args!("Play it:  lanternwake play \"{}\"", folder.display()));
    say(format_args!("Edit it:  open \"{}\" in Tiled", folder.join("world.tiled-project").display()));
    Ok(())
}
