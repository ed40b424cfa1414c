//! Zips, whose files are read where they lie and never unpacked, and the site that a page is on. A path inside one begins
//! with the archive's own.

use super::{FileError, Location};
use crate::platform::host::{Site, SiteFile};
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
    source: Source,
    /// The index of each file, by its path inside.
    files: BTreeMap<String, usize>,
    is_exported_game: bool,
}

enum Source {
    Zip(Mutex<ZipArchive<BufReader<File>>>),
    Site(Site, Vec<SiteFile>),
}

impl Archive {
    pub fn of_site() -> Option<Arc<Self>> {
        let (site, list) = Site::open()?;
        let files = list.iter().map(|file| file.name.clone()).zip(0..).collect();
        Some(Self { root: "/site".into(), source: Source::Site(site, list), files, is_exported_game: true }.keep_open())
    }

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
        let mut zip = ZipArchive::with_config(config, BufReader::new(file)).map_err(|error| damaged(&error))?;
        let root = path.canonicalize().map_err(|error| place.io_error(&error))?;
        let (mut files, mut bytes) = (BTreeMap::new(), 0u64);
        for index in 0..zip.len() {
            let entry = zip.by_index_raw(index).map_err(|error| damaged(&error))?;
            bytes = bytes.saturating_add(entry.size());
            if bytes > MOST_BYTES || index >= MOST_FILES {
                return Err(too_large());
            }
            // Many tools write UTF-8 without saying so.
            let name = String::from_utf8_lossy(entry.name_raw()).replace('\\', "/");
            if !name.ends_with('/') && !name.starts_with("__MACOSX/") {
                files.insert(name.trim_start_matches("./").to_owned(), index);
            }
        }
        for (name, index) in &files {
            copy(&mut zip, *index, &mut io::sink()).map_err(|error| damaged(&format_args!("{name}: {error}")))?;
        }
        Ok(Self { root, source: Source::Zip(Mutex::new(zip)), files, is_exported_game: offset.is_some() }.keep_open())
    }

    fn keep_open(self) -> Arc<Self> {
        let mut open = OPEN.lock().unwrap_or_else(PoisonError::into_inner);
        open.retain(|other| other.root != self.root);
        open.push_mut(Arc::new(self)).clone()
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
        let (index, mut bytes) = (self.index_of(name).ok_or(io::ErrorKind::NotFound)?, Vec::new());
        match &self.source {
            Source::Zip(zip) => {
                copy(&mut zip.lock().unwrap_or_else(PoisonError::into_inner), index, &mut bytes).map(|()| bytes)
            }
            Source::Site(site, _) => site.read(index),
        }
    }

    pub fn on_site(&self, name: &str) -> Option<(&Site, usize, &SiteFile)> {
        let Source::Site(site, list) = &self.source else { return None };
        self.index_of(name).map(|index| (site, index, &list[index]))
    }
}

fn copy(zip: &mut ZipArchive<BufReader<File>>, index: usize, to: &mut impl Write) -> io::Result<()> {
    let entry = zip.by_index(index)?;
    let stated = entry.size();
    let is_true = io::copy(&mut entry.take(stated + 1), to)? == stated;
    is_true.then_some(()).ok_or_else(|| io::Error::other("it is not of the size that is stated"))
}
