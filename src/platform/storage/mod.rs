//! Saves and settings on disk.

mod file;
mod save_folder;
#[cfg(test)]
mod tests;

pub use file::{Loaded, StorageError, StoredFile, Versioned};
pub use save_folder::ClaimedSlot;

use crate::files::ExportedGame;
use crate::play::SaveState;
use crate::world::WorldFolder;
use crate::world::data::Data;
use std::path::{Path, PathBuf};

/// How many saved games each world has.
pub const SLOTS: usize = 3;

#[derive(Clone, Debug)]
pub struct Storage {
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
pub fn read_save(path: &Path) -> Result<SaveState, StorageError> {
    file::read(path)?.map(|(save, _)| save).ok_or_else(|| StorageError::Missing { file: path.to_owned() })
}

/// An exported game has folders of its own. Without an id, its title tells it from others made in a folder of that name.
pub fn program_name(exported: Option<(&str, &Data)>) -> String {
    let Some((folder, data)) = exported else { return env!("CARGO_PKG_NAME").to_owned() };
    let own = if data.declares_id() { data.id.clone() } else { format!("{folder}-{}", data.title) };
    format!("{}-{:.96}", env!("CARGO_PKG_NAME"), save_folder::escaped(&own))
}

/// Where a world's slots are, from the data folder, when no other world has its id.
pub fn usual_save_folder(id: &str) -> String {
    format!("saves/{}", save_folder::escaped(id))
}

impl Storage {
    /// Keeps everything in this folder, or else in the platform's usual ones. Nothing is created until it is needed.
    pub fn new(folder: Option<PathBuf>) -> Result<Self, StorageError> {
        if let Some(folder) = folder {
            return Ok(Self { data_folder: folder.clone(), settings_folder: folder });
        }
        let game =
            ExportedGame::attached().and_then(|it| Some((it.world.name(), WorldFolder::read(&it.world).ok()?.data)));
        let name = program_name(game.as_ref().map(|(folder, data)| (&**folder, data)));
        let [data_folder, settings_folder] = super::host::usual_folders(name).ok_or(StorageError::NoHome)?;
        Ok(Self { data_folder, settings_folder })
    }

    pub fn folder(&self) -> &Path {
        &self.data_folder
    }

    pub fn settings<T: Versioned>(&self) -> StoredFile<T> {
        StoredFile::new(self.settings_folder.join("settings.json"))
    }
}
