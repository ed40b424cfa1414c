//! `lanternwake replay`: plays a script.

use super::play::WindowFlags;
use crate::files::Location;
use crate::game::{Event, Game};
use crate::replay::{self, Player, Report};
use crate::ui::Start;
use std::cell::RefCell;
use std::io::Write;
use std::path::PathBuf;
use std::rc::Rc;

/// Play a script of steps through the game's own input, and check what it expects
#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    /// A text file with one step on each line
    script: PathBuf,
    /// Print how far the game got as JSON
    #[arg(long)]
    json: bool,
    /// Show the play in a window, at its true speed
    #[arg(long)]
    window: bool,
    #[command(flatten)]
    window_flags: WindowFlags,
}

pub fn run(Arguments { script, json, window, window_flags }: Arguments) -> anyhow::Result<()> {
    let (mut game, mut player) = replay::open(&Location::Disk(script))?;
    game.world().warnings().iter().for_each(|warning| eprintln!("warning: {warning}"));
    let played = if window {
        show(&mut game, player, window_flags)
    } else {
        replay::play(&mut game, &mut player).map_err(anyhow::Error::from)
    };
    let report = Report::of(&game);
    if json {
        writeln!(std::io::stdout(), "{}", serde_json::to_string(&report)?)?;
    } else if played.is_ok() {
        let Report { game_seconds, found, total, .. } = report;
        let ending = if report.finished { ", and the ending reached" } else { "" };
        writeln!(std::io::stdout(), "Passed: {game_seconds} seconds of play, {found} of {total} found{ending}.")?;
    }
    played
}

/// Leaves `game` as it was when the script ended or failed.
fn show(game: &mut Game, mut player: Player, flags: WindowFlags) -> anyhow::Result<()> {
    let last = Rc::new(RefCell::new(None));
    let keep = last.clone();
    let script = move |game: &mut Game, events: &[Event]| {
        let input = player.next(game, events);
        if !matches!(input, Ok(Some(_))) {
            keep.replace(Some(game.clone()));
        }
        Ok(input?)
    };
    let shown = flags.show(game.world().clone(), Start::Script(game.clone(), Box::new(script)), None);
    match last.take() {
        Some(ended) => *game = ended,
        None if shown.is_ok() => anyhow::bail!("the window was closed before the script had ended"),
        None => {}
    }
    shown
}
