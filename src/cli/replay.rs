//! `lanternwake replay`: plays a script.

use crate::files::Location;
use crate::replay::{self, Report};
use std::io::Write;
use std::path::PathBuf;

/// Play a script of steps through the game's own input, and check what it expects
#[derive(clap::Args)]
pub struct Arguments {
    /// A text file with one step on each line
    script: PathBuf,
    /// Print how far the game got as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(Arguments { script, json }: Arguments) -> anyhow::Result<()> {
    let (mut game, mut player) = replay::open(&Location::Disk(script))?;
    game.world().warnings().iter().for_each(|warning| eprintln!("warning: {warning}"));
    let played = replay::play(&mut game, &mut player);
    let report = Report::of(&game);
    if json {
        writeln!(std::io::stdout(), "{}", serde_json::to_string(&report)?)?;
    } else if played.is_ok() {
        let Report { game_seconds, found, total, .. } = report;
        let ending = if report.finished { ", and the ending reached" } else { "" };
        writeln!(std::io::stdout(), "Passed: {game_seconds} seconds of play, {found} of {total} found{ending}.")?;
    }
    Ok(played?)
}
