//! Zips, whose files are read where they lie and never unpacked. A path inside one begins with the zip's own.

use super::{FileError, Location};
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use zip::ZipArchive;
use zip::read::{ArchiveOffset, Config};

/// For the zip, and for all that it holds once unpacked.
pub const MOST_BYTES: u64 = 512 << 20;
pub const MOST_FILES: usize = 50_000;
/// An exported game's own files are under this, and the built-in ones that it uses under `assets`.
pub const GAME_FOLDER: &str = "game";

static OPEN: Mutex<Vec<Arc<Archive>>> = Mutex::new(Vec::new());

pub struct Archive {
    pub root: PathBuf,
    zip: Mutex<ZipArchive<BufReader<File>>>,
    /// The index of each file, by its path inside.
    files: BTreeMap<String, usize>,
    is_exported_game: bool,
}

impl Archive {
    /// `offset` is where an exported game begins in its executable. Every file is tested, so none fails in play.
    pub fn open(path: &Path, offset: Option<u64>) -> Result<Arc<Self>, FileError> {
        let place = Location::Disk(path.to_owned());
        let damaged = |cause: &dyn std::fmt::Display| match offset {
            Some(_) => place.error(format_args!("this game is damaged; get it again ({cause})")),
            None => place.error(format_args!("not a sound zip ({cause})")),
        };
        let too_large =
            || place.error(format_args!("the limit is {} MB unpacked, in {MOST_FILES} files", MOST_BYTES >> 20));
        let file = File::open(path).map_err(|error| place.io_error(&error))?;
        if file.metadata().is_ok_and(|it| it.len().saturating_sub(offset.unwrap_or(0)) > MOST_BYTES) {
            return Err(too_large());
        }
        let config = Config { archive_offset: offset.map_or(ArchiveOffset::Detect, ArchiveOffset::Known) };
        let zip = ZipArchive::with_config(config, BufReader::new(file)).map_err(|error| damaged(&error))?;
        let root = path.canonicalize().map_err(|error| place.io_error(&error))?;
        let mut archive =
            Self { root, zip: Mutex::new(zip), files: BTreeMap::new(), is_exported_game: offset.is_some() };
        let (zip, mut bytes) = (archive.zip.get_mut().unwrap_or_else(PoisonError::into_inner), 0u64);
        for index in 0..zip.len() {
            let entry = zip.by_index_raw(index).map_err(|error| damaged(&error))?;
            bytes = bytes.saturating_add(entry.size());
            if bytes > MOST_BYTES || index >= MOST_FILES {
                return Err(too_large());
            }
            // Many tools write UTF-8 without saying so.
            let name = String::from_utf8_lossy(entry.name_raw()).replace('\\', "/");
            if !name.ends_with('/') && !name.starts_with("__MACOSX/") {
                archive.files.insert(name.trim_start_matches("./").to_owned(), index);
            }
        }
        for (name, index) in &archive.files {
            archive.copy(*index, &mut io::sink()).map_err(|error| damaged(&format_args!("{name}: {error}")))?;
        }
        let (archive, mut open) = (Arc::new(archive), OPEN.lock().unwrap_or_else(PoisonError::into_inner));
        open.retain(|other| other.root != archive.root);
        Ok(open.push_mut(archive).clone())
    }

    /// The archive that a path is in, and the path inside it.
    pub fn holding(path: &Path) -> Option<(Arc<Self>, String)> {
        let open = OPEN.lock().unwrap_or_else(PoisonError::into_inner);
        let spelt = |path: &Path| path.to_string_lossy().replace('\\', "/");
        let inside = open.iter().find_map(|it| Some((it.clone(), spelt(path.strip_prefix(&it.root).ok()?))));
        // A map may name a file by its whole path on the maker's disk, whose end is the file's path in the game.
        inside.or_else(|| {
            let (game, whole) = (open.iter().rfind(|it| it.is_exported_game)?, spelt(path));
            let mut ends = whole.match_indices('/').map(|(at, _)| format!("{GAME_FOLDER}{}", &whole[at..]));
            Some((game.clone(), ends.find(|name| game.index_of(name).is_some())?))
        })
    }

    /// As on Windows and macOS, case does not matter, unless two files differ by nothing else.
    fn index_of(&self, name: &str) -> Option<usize> {
        let alike = || {
            let lower = name.to_lowercase();
            self.files
                .iter()
                .find(|(own, _)| own.len() == name.len() && own.to_lowercase() == lower)
                .map(|(_, index)| index)
        };
        self.files.get(name).or_else(alike).copied()
    }

    pub fn has(&self, name: &str) -> bool {
        self.index_of(name).is_some()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    /// The names of the files directly inside a folder.
    pub fn names_in<'a>(&'a self, folder: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        let folder = folder.trim_end_matches('/').to_lowercase();
        let parts = self.names().map(|name| name.rsplit_once('/').unwrap_or(("", name)));
        parts.filter(move |(own, _)| own.len() == folder.len() && own.to_lowercase() == folder).map(|(_, name)| name)
    }

    pub fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.copy(self.index_of(name).ok_or(io::ErrorKind::NotFound)?, &mut bytes).map(|()| bytes)
    }

    fn copy(&self, index: usize, to: &mut impl Write) -> io::Result<()> {
        let mut zip = self.zip.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = zip.by_index(index)?;
        let stated = entry.size();
        let is_true = io::copy(&mut entry.take(stated + 1), to)? == stated;
        is_true.then_some(()).ok_or_else(|| io::Error::other("it is not of the size that is stated"))
    }
}
