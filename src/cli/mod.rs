//! The command line: a small file for each subcommand.

mod bench;
mod check;
mod generate;
mod memory;
mod new;
mod play;
mod render;
mod replay;

use clap::{Parser, Subcommand};
use std::process::ExitCode;

/// Relight an island, or walk any Tiled or Flare map.
#[derive(Parser)]
#[command(version, propagate_version = true, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Arguments,
}

#[derive(Subcommand)]
enum Command {
    /// Walk any map, or play a world of your own
    Play(play::Arguments),
    Render(render::Arguments),
    Check(check::Arguments),
    Replay(replay::Arguments),
    New(new::Arguments),
    Generate(generate::Arguments),
    Bench(bench::Arguments),
}

/// Does what the process's arguments ask for. The status is 1 for a fault in the input or the environment,
/// and 2 for wrong usage.
pub fn run() -> ExitCode {
    memory::return_large_blocks();
    match dispatch(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn dispatch(arguments: Arguments) -> anyhow::Result<()> {
    match arguments.command {
        Some(Command::Bench(arguments)) => bench::run(arguments),
        Some(Command::New(arguments)) => new::run(arguments),
        Some(Command::Check(arguments)) => check::run(arguments),
        Some(Command::Generate(arguments)) => generate::run(arguments),
        Some(Command::Replay(arguments)) => replay::run(arguments),
        Some(Command::Render(arguments)) => render::run(arguments),
        Some(Command::Play(arguments)) => play::run(arguments),
        None => play::run(arguments.play),
    }
}
