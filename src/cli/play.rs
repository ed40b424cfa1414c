//! `play`, and the game that runs when no subcommand is named.

use super::values::parse_cell;
use super::window::WindowFlags;
use crate::files::Location;
use crate::geometry::Cell;
use crate::play::Game;
use crate::program::{Start, run_in_window};
use crate::terminal::warn;
use crate::world::World;
use std::path::PathBuf;

#[derive(clap::Args)]
#[group(skip)]
pub struct PlayArguments {
    /// A map to walk at once, or a world's folder or zip to play from its title [default: the built-in world]
    #[arg(value_name = "MAP")]
    map: Option<PathBuf>,
    /// Start on this cell or the nearest free one, with no title and no saves
    #[arg(long, value_name = "X,Y", value_parser = parse_cell, allow_hyphen_values = true)]
    at: Option<Cell>,
    /// Show changes to the files as they are saved
    #[arg(long, requires = "map")]
    watch: bool,
    #[command(flatten)]
    pub window: WindowFlags,
}

pub fn run(PlayArguments { map, at, watch, window }: PlayArguments) -> anyhow::Result<()> {
    let source = map.map(Location::Disk);
    let world = source.as_ref().map_or_else(World::built_in, World::open)?;
    world.warnings().iter().for_each(warn);
    let is_whole_world = source
        .as_ref()
        .is_none_or(|source| !source.is_file() || source.has_extension("toml") || source.has_extension("zip"));
    let start = match at {
        Some(cell) => Start::Game(Game::starting_at(world.clone(), cell)),
        None if is_whole_world => Start::Title,
        None => Start::Game(Game::new(world.clone())),
    };
    run_in_window(window.program(world, start, source.filter(|_| watch))?, window.options(), |_| ())
}
