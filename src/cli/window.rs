//! What the subcommands that show a game share.

use super::values::{parse_size, parse_zoom};
use crate::backend::BackendChoice;
use crate::files::Location;
use crate::geometry::PixelSize;
use crate::platform::storage::Storage;
use crate::program::{Program, RunOptions, Setup, Start};
use crate::scene::Renderer;
use crate::world::World;
use std::path::PathBuf;
use std::rc::Rc;

/// The flags of every subcommand that shows a game.
#[derive(clap::Args)]
pub struct WindowFlags {
    /// The window's size in pixels [default: 1280x720]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<PixelSize>,
    /// How much to magnify the map, from 0.125 to 8 [default: the world's own, or 1]
    #[arg(long, value_name = "Z", value_parser = parse_zoom)]
    zoom: Option<f64>,
    /// How the map is drawn; all give the same picture
    #[arg(long, value_enum, default_value_t)]
    renderer: Renderer,
    /// What draws it
    #[arg(long, value_enum, default_value_t)]
    backend: BackendChoice,
    /// Draw as many frames as the machine can
    #[arg(long)]
    no_vsync: bool,
    /// Play no sound
    #[arg(long)]
    mute: bool,
    /// Keep saves, settings, screenshots and crash logs in this folder
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
}

impl WindowFlags {
    pub fn program(&self, world: Rc<World>, start: Start, watch: Option<Location>) -> anyhow::Result<Program> {
        let storage = Storage::new(self.data_dir.clone())?;
        let zoom = self.zoom.or(world.data.view.zoom).unwrap_or(1.0);
        Program::new(Setup { world, storage, renderer: self.renderer, zoom, start, watch })
    }

    pub fn options(&self) -> RunOptions {
        RunOptions {
            size: self.size,
            backend: self.backend,
            vsync: !self.no_vsync,
            #[cfg(feature = "audio")]
            mute: self.mute,
            frame_seconds: None,
        }
    }
}
