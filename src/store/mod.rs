//! Saves and settings on disk.

mod file;
#[cfg(test)]
mod tests;

pub use file::{Loaded, StoreError, StoredFile, Versioned};

use crate::game::SaveState;
use etcetera::{AppStrategy, AppStrategyArgs};
use std::path::{Path, PathBuf};

/// How many saved games each world has.
pub const SLOTS: usize = 3;

#[derive(Clone, Debug)]
pub struct Store {
    data_folder: PathBuf,
    settings_folder: PathBuf,
}

impl Versioned for SaveState {
    const VERSION: u32 = Self::newest_format();

    fn read_from(&mut self, version: u32) {
        self.format = version;
    }
}

/// The save in exactly this file, for `Game::load`.
pub fn read_save(path: &Path) -> Result<SaveState, StoreError> {
    file::read(path)?.map(|(save, _)| save).ok_or_else(|| StoreError::Missing { file: path.to_owned() })
}

impl Store {
    /// Keeps everything in this folder, or else in the platform's usual ones. Nothing is created until it is needed.
    pub fn new(folder: Option<PathBuf>) -> Result<Self, StoreError> {
        if let Some(folder) = folder {
            return Ok(Self { data_folder: folder.clone(), settings_folder: folder });
        }
        let app = AppStrategyArgs { app_name: env!("CARGO_PKG_NAME").to_owned(), ..AppStrategyArgs::default() };
        let folders = etcetera::app_strategy::choose_native_strategy(app).map_err(|_| StoreError::NoHome)?;
        Ok(Self { data_folder: folders.data_dir(), settings_folder: folders.config_dir() })
    }

    pub fn folder(&self) -> &Path {
        &self.data_folder
    }

    /// Slots are numbered from 1.
    pub fn slot(&self, world_id: &str, slot: usize) -> StoredFile<SaveState> {
        StoredFile::new(self.data_folder.join("saves").join(folder_name(world_id)).join(format!("slot{slot}.json")))
    }

    pub fn settings<T: Versioned>(&self) -> StoredFile<T> {
        StoredFile::new(self.settings_folder.join("settings.json"))
    }
}

/// An id is any text, so all that a file system might read as more than a name is escaped.
fn folder_name(id: &str) -> String {
    let escape = |byte: u8| match byte {
        b'a'..=b'z' | b'0'..=b'9' | b'_' | b'-' => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    id.bytes().map(escape).collect()
}
