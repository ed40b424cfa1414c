//! `play`, and the game that runs when no subcommand is named.

use crate::app;
use crate::files::Location;
use crate::game::{Game, World};
use crate::geometry::{Cell, PixelSize};
use crate::scene::Renderer;
use crate::store::Store;
use crate::ui::{Program, Setup, Start};
use std::path::PathBuf;
use std::rc::Rc;

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    /// A map to walk at once, or a world's folder to play from its title [default: the island]
    #[arg(value_name = "MAP")]
    map: Option<PathBuf>,
    /// Start on this cell or the nearest free one, with no title and no saves
    #[arg(long, value_name = "X,Y", value_parser = parse_cell, allow_hyphen_values = true)]
    at: Option<Cell>,
    /// Show changes to the files as they are saved
    #[arg(long, requires = "map")]
    watch: bool,
    #[command(flatten)]
    window: WindowFlags,
}

/// The flags of every subcommand that shows a game.
#[derive(clap::Args)]
pub struct WindowFlags {
    /// The window's size in pixels [default: 1280x720]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    pub size: Option<PixelSize>,
    /// How much to magnify the map, from 0.125 to 8
    #[arg(long, value_name = "Z", default_value_t = 1.0, value_parser = parse_zoom)]
    pub zoom: f64,
    /// How the map is drawn; all give the same picture
    #[arg(long, value_enum, default_value_t)]
    pub renderer: Renderer,
    /// Draw as many frames as the machine can
    #[arg(long)]
    pub no_vsync: bool,
    /// Play no sound
    #[arg(long)]
    pub mute: bool,
    /// Keep saves, settings and screenshots in this folder
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
}

impl WindowFlags {
    /// Opens the window, and returns when the program in it has finished.
    pub fn show(self, world: Rc<World>, start: Start, watch: Option<Location>) -> anyhow::Result<()> {
        let store = Store::new(self.data_dir)?;
        let program = Program::new(Setup { world, store, renderer: self.renderer, zoom: self.zoom, start, watch })?;
        app::run(program, app::Options { size: self.size, vsync: !self.no_vsync, mute: self.mute })
    }
}

pub fn run(Arguments { map, at, watch, window }: Arguments) -> anyhow::Result<()> {
    let source = map.map(Location::Disk);
    let world = source.as_ref().map_or_else(World::built_in, World::open)?;
    world.warnings().iter().for_each(|warning| eprintln!("warning: {warning}"));
    let is_whole_world = source.as_ref().is_none_or(|source| !source.is_file() || source.has_extension("toml"));
    let start = match at {
        Some(cell) => Start::Game(Game::starting_at(world.clone(), cell)),
        None if is_whole_world => Start::Title,
        None => Start::Game(Game::new(world.clone())),
    };
    window.show(world, start, source.filter(|_| watch))
}

pub fn parse_pair(text: &str, separators: &[char]) -> Option<(i32, i32)> {
    let (first, second) = text.split_once(separators)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

pub fn parse_cell(text: &str) -> Result<Cell, &'static str> {
    parse_pair(text, &[',']).map(Cell::from).ok_or("write a cell as X,Y, such as 30,32")
}

pub fn parse_size(text: &str) -> Result<PixelSize, &'static str> {
    let size = parse_pair(text, &['x', 'X']).filter(|(w, h)| [w, h].iter().all(|side| (64..=8192).contains(*side)));
    size.map(PixelSize::from).ok_or("write a size as WxH, such as 1280x720, with sides from 64 to 8192")
}

pub fn parse_zoom(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|zoom| (0.125..=8.0).contains(zoom)).ok_or("write a number from 0.125 to 8")
}
