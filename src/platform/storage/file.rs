//! A versioned file that is replaced atomically, with the previous good one kept beside it.

use crate::language::{text, tr};
use crate::platform::host::disk::{self, AtomicFile};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::io::{self, Write};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// A value whose files name the version of their format. Every earlier version must still deserialize.
pub trait Versioned: Serialize + DeserializeOwned {
    const VERSION: u32;

    /// Tells a value that has just been read which version its file had.
    fn read_from(&mut self, _version: u32) {}
}

#[derive(Debug, thiserror::Error)]
pub enum StorageError {
    #[error("there is no home folder to keep saves in; name a folder with --data-dir")]
    NoHome,
    #[error("{}", text!("Slot {number} is open in another window. Leave the game there first, or choose another slot.", number = slot))]
    InUse { slot: usize },
    #[error("{}", tr("This slot has since been opened in another tab. Go to the title, and continue from there."))]
    TakenOver,
    #[error("{}: no such file", file.display())]
    Missing { file: PathBuf },
    #[error("{}: written by a newer version of the game (format {version}), and left as it is", file.display())]
    Newer { file: PathBuf, version: u32 },
    #[error("{}: damaged: {cause}", file.display())]
    Damaged { file: PathBuf, cause: serde_json::Error },
    #[error("{}: cannot be read: {cause}", file.display())]
    Unreadable { file: PathBuf, cause: io::Error },
    #[error("{}: cannot be written: {cause}", file.display())]
    Unwritable { file: PathBuf, cause: io::Error },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Loaded<T> {
    pub value: T,
    /// Set when the value is the previous one: the player should be told.
    pub notice: Option<String>,
}

#[derive(Clone, Debug)]
pub struct StoredFile<T> {
    path: PathBuf,
    holds: PhantomData<T>,
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

/// All that a file of any version is sure to hold.
#[derive(Deserialize)]
struct Header {
    version: u32,
}

impl<T: Versioned> StoredFile<T> {
    pub(super) fn new(path: PathBuf) -> Self {
        Self { path, holds: PhantomData }
    }

    pub fn modified(&self) -> Option<SystemTime> {
        disk::modified(&self.path)
    }

    /// `None` if nothing has been saved.
    pub fn load(&self) -> Result<Option<Loaded<T>>, StorageError> {
        let fault = match read::<T>(&self.path) {
            Ok(found) => return Ok(found.map(|(value, _)| Loaded { value, notice: None })),
            Err(damaged @ StorageError::Damaged { .. }) => damaged,
            Err(fault) => return Err(fault),
        };
        let Ok(Some((value, _))) = read::<T>(&self.previous()) else { return Err(fault) };
        let name = self.path.file_name().unwrap_or_default().display();
        Ok(Some(Loaded {
            value,
            notice: Some(text!("{file} is damaged, so the one before it was loaded.", file = name)),
        }))
    }

    /// At every moment of it, the file on disk is whole: either the old one or the new.
    pub fn save(&self, value: &T) -> Result<(), StorageError> {
        let bytes = serde_json::to_vec(&Envelope { version: T::VERSION, data: value })
            .map_err(|cause| StorageError::Unwritable { file: self.path.clone(), cause: cause.into() })?;
        // A copy that cannot be made is no reason to lose the new value as well.
        let _ = match read::<T>(&self.path) {
            Ok(Some((_, good))) => replace(&self.previous(), &good),
            // It must not take the place of the good one before it, but somebody may be able to mend it.
            Err(StorageError::Damaged { .. }) => copy(&self.path, &self.path.with_extension("damaged.json")),
            // One that is newer, or cannot be read just now, may be whole.
            Err(fault) => return Err(fault),
            Ok(None) => Ok(()),
        };
        replace(&self.path, &bytes)
    }

    /// Copies it and the one before it, as far as they exist.
    pub(super) fn copy_to(&self, other: &Self) -> Result<(), StorageError> {
        let pairs = [(self.previous(), other.previous()), (self.path.clone(), other.path.clone())];
        pairs.iter().filter(|(from, _)| disk::is_file(from)).try_for_each(|(from, to)| copy(from, to))
    }

    pub(super) fn delete(&self) -> Result<(), StorageError> {
        let _ = disk::remove_file(self.previous());
        disk::remove_file(&self.path).map_err(|cause| StorageError::Unwritable { file: self.path.clone(), cause })
    }

    fn previous(&self) -> PathBuf {
        self.path.with_extension("previous.json")
    }
}

/// The value and its bytes, or `None` if there is no such file.
pub(super) fn read<T: Versioned>(path: &Path) -> Result<Option<(T, Vec<u8>)>, StorageError> {
    let bytes = match retrying(|| disk::read(path)) {
        Ok(bytes) => bytes,
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        Err(cause) => return Err(StorageError::Unreadable { file: path.to_owned(), cause }),
    };
    let damaged = |cause| StorageError::Damaged { file: path.to_owned(), cause };
    // Settings get edited, and some editors add a byte order mark.
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    let Header { version } = serde_json::from_slice(json).map_err(damaged)?;
    if version > T::VERSION {
        return Err(StorageError::Newer { file: path.to_owned(), version });
    }
    let Envelope::<T> { mut data, .. } = serde_json::from_slice(json).map_err(damaged)?;
    data.read_from(version);
    Ok(Some((data, bytes)))
}

/// The copy keeps the time, by which Continue knows the newest slot.
fn copy(from: &Path, to: &Path) -> Result<(), StorageError> {
    replace(to, &disk::read(from).map_err(|cause| StorageError::Unreadable { file: from.to_owned(), cause })?)?;
    let _ = disk::copy_time(from, to);
    Ok(())
}

/// Windows refuses to read or replace a file while a virus scanner, the indexer or a sync client has it open.
pub(super) fn retrying<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    const SHARING_AND_LOCK_VIOLATIONS: [Option<i32>; 2] = [Some(32), Some(33)];
    let may_pass = |error: &io::Error| {
        matches!(error.kind(), io::ErrorKind::PermissionDenied | io::ErrorKind::ResourceBusy)
            || (cfg!(windows) && SHARING_AND_LOCK_VIOLATIONS.contains(&error.raw_os_error()))
    };
    for milliseconds in [5, 15, 40, 100, 200] {
        match attempt() {
            Err(error) if may_pass(&error) => std::thread::sleep(Duration::from_millis(milliseconds)),
            done => return done,
        }
    }
    attempt()
}

fn replace(path: &Path, bytes: &[u8]) -> Result<(), StorageError> {
    let write = || {
        path.parent().map_or(Ok(()), disk::create_dir_all)?;
        let mut file = AtomicFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    retrying(write).map_err(|cause| StorageError::Unwritable { file: path.to_owned(), cause })
}
