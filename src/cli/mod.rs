//! The command line: a small file for each subcommand.

mod generate;
mod render;

use clap::{Parser, Subcommand};
use std::process::ExitCode;

/// Relight an island, or walk any Tiled or Flare map.
#[derive(Parser)]
#[command(version, propagate_version = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Render(render::Arguments),
    Generate(generate::Arguments),
}

/// Does what the process's arguments ask for. The status is 1 for a fault in the input or the environment,
/// and 2 for wrong usage.
pub fn run() -> ExitCode {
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
        Some(Command::Generate(arguments)) => generate::run(arguments),
        Some(Command::Render(arguments)) => render::run(arguments),
        None => anyhow::bail!("name a subcommand; --help lists them"),
    }
}
