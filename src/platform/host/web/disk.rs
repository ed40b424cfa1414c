//! The browser's storage, as a disk of text files. A folder is only the beginning of their names.

use super::page;
use std::collections::BTreeSet;
use std::io::{self, Cursor, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

const NOW: f64 = -1.0;

fn by_name<T>(path: &Path, call: extern "C" fn(*const u8, usize) -> T) -> T {
    let name = path.as_os_str().as_encoded_bytes();
    call(name.as_ptr(), name.len())
}

fn store(path: &Path, bytes: &[u8], time: f64) -> io::Result<()> {
    let (name, text) = (path.as_os_str().as_encoded_bytes(), str::from_utf8(bytes).map_err(io::Error::other)?);
    match page::store(name.as_ptr(), name.len(), text.as_ptr(), text.len(), time) {
        0 => Ok(()),
        1 => Err(io::Error::new(io::ErrorKind::StorageFull, "the browser's storage is full")),
        _ => Err(io::Error::other("the browser lets this page store nothing")),
    }
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    page::bytes(by_name(path, page::read_stored)).ok_or_else(|| io::ErrorKind::NotFound.into())
}

pub fn remove_file(path: impl AsRef<Path>) -> io::Result<()> {
    by_name(path.as_ref(), page::remove_stored);
    Ok(())
}

pub fn create_dir_all(_folder: impl AsRef<Path>) -> io::Result<()> {
    Ok(())
}

pub fn is_file(path: &Path) -> bool {
    modified(path).is_some()
}

pub fn modified(path: &Path) -> Option<SystemTime> {
    Some(SystemTime::UNIX_EPOCH + Duration::try_from_secs_f64(by_name(path, page::time_stored) / 1000.0).ok()?)
}

pub fn copy_time(from: &Path, to: &Path) -> io::Result<()> {
    store(to, &read(to)?, by_name(from, page::time_stored))
}

pub fn is_folder_taken(path: &Path) -> bool {
    !entries(path).is_empty()
}

pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let names: Vec<PathBuf> = page::json(page::stored_names());
    let inside = names.iter().filter_map(|name| Some(folder.join(name.strip_prefix(folder).ok()?.iter().next()?)));
    BTreeSet::from_iter(inside).into_iter().collect()
}

/// Nothing is stored until it is committed.
pub struct AtomicFile {
    path: PathBuf,
    bytes: Cursor<Vec<u8>>,
}

impl AtomicFile {
    pub fn open(path: &Path) -> io::Result<Self> {
        Ok(Self { path: path.to_owned(), bytes: Cursor::default() })
    }

    pub fn commit(self) -> io::Result<()> {
        store(&self.path, self.bytes.get_ref(), NOW)
    }
}

impl Write for AtomicFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Seek for AtomicFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.bytes.seek(to)
    }
}

/// A tab that is hidden cannot be told from one that has crashed, so the last to ask gets the lock, and the other loses it.
pub struct Lock(PathBuf);

impl Lock {
    pub fn take(path: &Path) -> Option<Self> {
        by_name(path, page::take_lock);
        Some(Self(path.to_owned()))
    }

    pub fn is_held(&self) -> bool {
        by_name(&self.0, page::holds_lock)
    }
}
