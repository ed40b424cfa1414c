//! `lanternwake bench`: how fast a map is drawn in each way.

use super::values::{parse_cell, parse_size, parse_zoom};
use crate::backend::BackendChoice;
use crate::files::Location;
use crate::geometry::{Cell, PixelSize};
use crate::tools::bench::{Mode, Plan};
use crate::tools::{bench, replay};
use std::io::{Write, stdout};
use std::path::PathBuf;

/// Run a fixed route on a map with each renderer in turn, and report what the frames cost
#[derive(clap::Args)]
pub struct BenchArguments {
    /// A Tiled or Flare map
    map: PathBuf,
    /// The cell that the route goes round [default: where play starts]
    #[arg(long, value_name = "X,Y", value_parser = parse_cell, allow_hyphen_values = true)]
    at: Option<Cell>,
    /// Take MAP for a replay script, and play that over and over in place of the route
    #[arg(long, conflicts_with_all = ["at", "actors"])]
    script: bool,
    /// The window's size in pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = parse_size)]
    size: PixelSize,
    /// How much to magnify the map
    #[arg(long, value_name = "Z", default_value_t = 1.0, value_parser = parse_zoom)]
    zoom: f64,
    /// Frames for each mode
    #[arg(long, value_name = "N", default_value_t = 600, value_parser = clap::value_parser!(u32).range(60..))]
    frames: u32,
    /// Also measure the default renderer with this many walkers spread over the map
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u32).range(..=100_000))]
    actors: u32,
    /// Measure only these modes, separated by commas
    #[arg(long, value_enum, value_delimiter = ',', visible_alias = "renderer")]
    modes: Vec<Mode>,
    /// What draws the game; the floor is always drawn by OpenGL
    #[arg(long, value_enum, default_value_t)]
    backend: BackendChoice,
    /// Also time the change to each map of the world
    #[arg(long)]
    tour: bool,
    /// Changes nothing: the benchmark never waits for the display
    #[arg(long)]
    no_vsync: bool,
    /// Changes nothing: the benchmark plays no sound
    #[arg(long)]
    mute: bool,
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(
    BenchArguments { map, at, script, size, zoom, frames, actors, mut modes, backend, tour, json, .. }: BenchArguments,
) -> anyhow::Result<()> {
    if modes.is_empty() {
        modes.extend(Mode::USUAL.iter().filter(|mode| **mode != Mode::Crowd || actors > 0));
    }
    let map = Location::Disk(map);
    let script = script.then(|| replay::open(&map)).transpose()?;
    let plan = Plan { map, at, script, size, zoom, frames: frames as usize, actors, modes, tour, backend };
    bench::run(plan, move |report| {
        let text = if json { serde_json::to_string_pretty(&report)? + "\n" } else { report.to_string() };
        Ok(stdout().write_all(text.as_bytes())?)
    })
}
