//! The command line: a small file for each subcommand, and the ways in which the process speaks to its user.

mod bench;
mod check;
mod crash;
mod export;
mod generate;
mod licences;
mod list;
mod new;
mod passes;
mod play;
mod render;
mod replay;
mod translate;
mod values;
mod window;

use crate::files::ExportedGame;
use crate::memory;
use crate::platform::host;
use crate::terminal;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use std::path::PathBuf;
use std::process::ExitCode;

/// Relight an island, or walk any Tiled or Flare map.
#[derive(Parser)]
#[command(version, propagate_version = true, args_conflicts_with_subcommands = true)]
#[cfg_attr(feature = "lean", command(about = "Play the game that this executable carries"))]
struct Arguments {
    #[command(subcommand)]
    command: Option<CliCommand>,
    #[command(flatten)]
    play: play::PlayArguments,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Walk any map, or play a world of your own
    Play(play::PlayArguments),
    Check(check::CheckArguments),
    Replay(replay::ReplayArguments),
    /// Print the licences of the game, and of all that is in it
    #[command(alias = "licenses")]
    Licences,
    #[cfg(not(feature = "lean"))]
    #[command(flatten)]
    Making(MakersCommand),
}

/// What the lean player does without.
#[derive(Subcommand)]
enum MakersCommand {
    New(new::NewArguments),
    List(list::ListArguments),
    Translate(translate::TranslateArguments),
    Export(export::ExportArguments),
    Render(render::RenderArguments),
    Generate(generate::GenerateArguments),
    Bench(bench::BenchArguments),
}

/// Does what the process's arguments ask for. The status is 1 for a fault in the input or the environment,
/// 2 for wrong usage, and 101 for a crash.
pub fn run() -> ExitCode {
    host::attach_console();
    let parser = Arguments::command().mut_subcommands(|command| command.display_name(env!("CARGO_PKG_NAME")));
    // The tools are run by scripts, which a message box would only get in the way of.
    let is_tool = host::arguments().nth(1).is_some_and(|word| word != "play" && parser.find_subcommand(word).is_some());
    let alerts = !is_tool && !host::is_console_read();
    let alert = move |message: &str| {
        if alerts {
            host::alert(message);
        }
    };

    let command = match parser
        .try_get_matches_from(host::arguments())
        .and_then(|matches| Arguments::from_arg_matches(&matches))
    {
        Ok(Arguments { command, play }) => command.unwrap_or(CliCommand::Play(play)),
        Err(usage) => {
            if usage.use_stderr() {
                alert(&usage.to_string());
            }
            usage.exit()
        }
    };
    // A search keeps no pictures, and would be slowed by asking the system for each large table.
    if !matches!(command, CliCommand::Check(_)) {
        memory::return_large_blocks();
    }
    crash::report_panics(command.data_dir(), alert);
    let Err(error) = command.run() else { return ExitCode::SUCCESS };
    terminal::say(format_args!("error: {error:#}"));
    alert(&format!("The game has had to stop.\n\n{error:#}"));
    if error.is::<check::Undecided>() { ExitCode::from(check::Undecided::STATUS) } else { ExitCode::FAILURE }
}

impl CliCommand {
    fn data_dir(&self) -> Option<PathBuf> {
        match self {
            Self::Play(arguments) => arguments.window.data_dir.clone(),
            Self::Replay(arguments) => arguments.window_flags.data_dir.clone(),
            _ => None,
        }
    }

    fn run(self) -> anyhow::Result<()> {
        ExportedGame::attach()?;
        let is_bare = cfg!(feature = "lean") && !crate::files::has_carried_files();
        anyhow::ensure!(!is_bare, "this player holds no game; `lanternwake export` makes one with it");
        match self {
            Self::Play(arguments) => play::run(arguments),
            Self::Check(arguments) => check::run(arguments),
            Self::Replay(arguments) => replay::run(arguments),
            Self::Licences => licences::run(),
            #[cfg(not(feature = "lean"))]
            Self::Making(command) => command.run(),
        }
    }
}

impl MakersCommand {
    fn run(self) -> anyhow::Result<()> {
        anyhow::ensure!(
            ExportedGame::attached().is_none(),
            "this is an exported game; use Lanternwake itself for that"
        );
        match self {
            Self::New(arguments) => new::run(arguments),
            Self::List(arguments) => list::run(arguments),
            Self::Translate(arguments) => translate::run(arguments),
            Self::Export(arguments) => export::run(arguments),
            Self::Render(arguments) => render::run(arguments),
            Self::Generate(arguments) => generate::run(arguments),
            Self::Bench(arguments) => bench::run(arguments),
        }
    }
}
