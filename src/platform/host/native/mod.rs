//! A desktop.

mod alert;
mod console;
pub mod disk;
mod job;

pub use alert::alert;
pub use console::{attach_console, is_console_read};
pub use job::{Job, cores_taken_by_jobs};
pub use std::env::args_os as arguments;
pub use std::io::{stderr, stdout};
pub use std::time::Instant;
pub use sys_locale::get_locales as languages;

use super::SiteFile;
use etcetera::{AppStrategy, AppStrategyArgs, BaseStrategy};
use std::path::PathBuf;

/// Whether the program can end, and has somewhere to go back to.
pub const CAN_QUIT: bool = true;
/// Whether the player can look into the data folder.
pub const SHOWS_FOLDERS: bool = true;

/// The system's usual folders for a program's data and for its settings.
pub fn usual_folders(app_name: String) -> Option<[PathBuf; 2]> {
    let app = AppStrategyArgs { app_name, ..AppStrategyArgs::default() };
    let folders = etcetera::app_strategy::choose_native_strategy(app).ok()?;
    Some([folders.data_dir(), folders.config_dir()])
}

/// Where programs keep their data folders.
pub fn personal_data() -> Option<PathBuf> {
    Some(etcetera::choose_base_strategy().ok()?.data_dir())
}

/// An executable comes from none.
pub enum Site {}

impl Site {
    pub fn open() -> Option<(Self, Vec<SiteFile>)> {
        None
    }

    pub fn send_for(&self, _index: usize) -> bool {
        match *self {}
    }

    pub fn read(&self, _index: usize) -> std::io::Result<Vec<u8>> {
        match *self {}
    }
}
