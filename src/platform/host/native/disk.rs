//! The disk, as far as saves and settings need it.

pub use atomic_write_file::AtomicWriteFile as AtomicFile;
pub use std::fs::{create_dir_all, read, remove_file};

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

pub fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}

pub fn copy_time(from: &Path, to: &Path) -> io::Result<()> {
    File::options().write(true).open(to)?.set_modified(from.metadata()?.modified()?)
}

/// Makes a folder, and says whether somebody else had made it before.
pub fn is_folder_taken(path: &Path) -> bool {
    fs::create_dir(path).is_err() && path.exists()
}

pub fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

/// Keeps other windows out while it lives. Where nothing can be locked, it is given all the same.
pub struct Lock {
    _file: Option<File>,
}

impl Lock {
    pub fn take(path: &Path) -> Option<Self> {
        let file = File::options().create(true).append(true).read(true).open(path).ok();
        let is_refused = matches!(file.as_ref().map(File::try_lock), Some(Err(TryLockError::WouldBlock)));
        (!is_refused).then_some(Self { _file: file })
    }

    pub fn is_held(&self) -> bool {
        true
    }
}
