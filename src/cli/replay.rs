//! `lanternwake replay`: plays a script.

use super::passes::{Passes, ResourceUse};
use super::window::WindowFlags;
use crate::files::{Location, checksum};
use crate::platform::host;
use crate::play::Game;
use crate::program::{RunOptions, Start, run_in_window};
use crate::terminal::warn;
use crate::tools::replay;
use crate::tools::replay::Travels;
use crate::tools::replay::{ReplayReport, ScriptPlayer};
use crate::world::TICKS_PER_SECOND;
use clap::value_parser;
use std::cell::RefCell;
use std::io::{self, Write};
use std::path::PathBuf;
use std::rc::Rc;

/// Play a script of steps through the game's own input, and check what it expects
#[derive(clap::Args)]
#[group(skip)]
pub struct ReplayArguments {
    /// A text file with one step on each line
    script: PathBuf,
    /// Print how far the game got as JSON
    #[arg(long)]
    json: bool,
    /// Show the play in a window, at its true speed
    #[arg(long)]
    window: bool,
    /// Play this many ticks in each frame of the window, whatever the clock says; a second has 60
    #[arg(long, value_name = "N", requires = "window", value_parser = value_parser!(u16).range(1..=600))]
    ticks_per_frame: Option<u16>,
    /// Play it this many times in the one window, and report the memory and textures held after each
    #[arg(long, value_name = "N", requires = "window", value_parser = value_parser!(u16).range(1..=100))]
    repeat: Option<u16>,
    #[command(flatten)]
    pub window_flags: WindowFlags,
}

#[derive(serde::Serialize)]
struct ReplayOutput {
    #[serde(flatten)]
    report: ReplayReport,
    #[serde(flatten)]
    travels: Travels,
    /// A checksum of the save that it ends with.
    state: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    passes: Option<Vec<ResourceUse>>,
}

pub fn run(arguments: ReplayArguments) -> anyhow::Result<()> {
    let (mut game, mut player) = replay::open(&Location::Disk(arguments.script.clone()))?;
    game.world().warnings().iter().for_each(warn);
    let mut resource_use = Vec::new();
    let played = if arguments.window {
        show(&arguments, &mut game, &mut player, &mut resource_use)
    } else {
        replay::play(&mut game, &mut player).map_err(anyhow::Error::from)
    };
    let outcome = ReplayOutput {
        report: ReplayReport::of(&game),
        travels: player.travels,
        state: format!("{:08x}", checksum(&serde_json::to_vec(&game.save())?)),
        passes: arguments.repeat.and(Some(resource_use)),
    };
    if arguments.json {
        writeln!(host::stdout(), "{}", serde_json::to_string(&outcome)?)?;
    } else if played.is_ok() {
        print_success(outcome)?;
    }
    played
}

/// Leaves `game` as it was when the script last ended or failed.
fn show(
    arguments: &ReplayArguments,
    game: &mut Game,
    player: &mut ScriptPlayer,
    resource_use: &mut Vec<ResourceUse>,
) -> anyhow::Result<()> {
    let count = usize::from(arguments.repeat.unwrap_or(1));
    let passes = Rc::new(RefCell::new(Passes::new(game.clone(), vec![player.clone(); count])));
    let (for_ticks, for_frames) = (passes.clone(), passes.clone());
    let start = Start::Script(game.clone(), Box::new(move |game, events| for_ticks.borrow_mut().next(game, events)));
    let program = arguments.window_flags.program(game.world().clone(), start, None)?;
    let frame_seconds = arguments.ticks_per_frame.map(|ticks| f32::from(ticks) / TICKS_PER_SECOND as f32);
    let options = RunOptions { frame_seconds, ..arguments.window_flags.options() };
    let shown = run_in_window(program, options, move |backend| for_frames.borrow_mut().after_frame(backend));

    let mut passes = passes.borrow_mut();
    resource_use.append(&mut passes.resource_use);
    if let Some(ended) = passes.ended.take() {
        *game = ended;
    }
    player.travels = std::mem::take(&mut passes.travels);
    shown?;
    anyhow::ensure!(resource_use.len() == count, "the window was closed before the script had ended");
    Ok(())
}

fn print_success(ReplayOutput { report, passes, .. }: ReplayOutput) -> io::Result<()> {
    let mut out = host::stdout();
    for (pass, ResourceUse { textures, resident_memory_mb }) in (1..).zip(passes.unwrap_or_default()) {
        let memory = resident_memory_mb.map(|megabytes| format!(", {megabytes} MB of memory")).unwrap_or_default();
        writeln!(out, "After pass {pass}: {textures} textures{memory}.")?;
    }
    let ReplayReport { game_seconds, found, total, .. } = report;
    let ending = if report.finished { ", and the ending reached" } else { "" };
    writeln!(out, "Passed: {game_seconds} seconds of play, {found} of {total} found{ending}.")
}
