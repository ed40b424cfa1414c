//! Where maps and assets come from: the disk, a zip, or the executable itself.

mod archive;
mod built_in;
mod checkout;
mod exported;
mod fetching;
mod output;

pub use archive::{GAME_FOLDER, MOST_BYTES as MOST_ZIPPED_BYTES, MOST_FILES as MOST_ZIPPED_FILES};
pub use built_in::{has_carried_files, release_built_in};
pub use exported::{ExportedGame, WORLD_POINTER};
pub use output::{OutputFile, OutputFormat, Overwrite, write_png};

use crate::platform::host::disk;
use archive::Archive;
use std::borrow::Cow;
use std::fmt;
use std::io;
use std::path::{Component, Path, PathBuf};

/// The most that a script, a data file or a translation may hold.
const TEXT_BYTES: u64 = 32 << 20;

/// A file or a folder.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Location {
    Disk(PathBuf),
    /// A path from the project's root, such as `assets/ui/logo.png`.
    BuiltIn(String),
    /// The path of a zip that has been opened, and on from there.
    Zipped(PathBuf),
}

/// What is wrong with a file, in the form that every reader reports it.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{file}{}: {cause}", line.map(|line| format!(":{line}")).unwrap_or_default())]
pub struct FileError {
    pub file: Location,
    pub line: Option<u32>,
    pub cause: String,
}

impl Location {
    pub fn built_in(path: &str) -> Self {
        Self::BuiltIn(path.to_owned())
    }

    pub fn all_built_in() -> impl Iterator<Item = Self> {
        built_in::PATHS.iter().map(|path| Self::built_in(path))
    }

    /// Opens a zip, and gives every file in it.
    pub fn zip_contents(&self) -> Result<Vec<Self>, FileError> {
        let archive = Archive::open(self.path(), None)?;
        Ok(archive.names().map(|name| Self::Zipped(archive.root.clone()).join(name)).filter(Self::is_file).collect())
    }

    /// The zip that it is in.
    pub fn zip(&self) -> Option<PathBuf> {
        let Self::Zipped(path) = self else { return None };
        Archive::holding(path).map(|(archive, _)| archive.root.clone())
    }

    /// A file in this folder, unless only the built-in assets have one at that path.
    pub fn own_or_built_in(&self, path: &str) -> Self {
        let (own, built_in) = (self.join(path), Self::built_in("assets").join(path));
        if !own.is_file() && built_in.is_file() { built_in } else { own }
    }

    /// Where a world in this folder has a sound. `kind` is `effects`, `music` or `ambience`.
    pub fn sound_file(&self, kind: &str, name: &str) -> Self {
        self.own_or_built_in(&format!("sound/{kind}/{name}.ogg"))
    }

    pub fn path(&self) -> &Path {
        match self {
            Self::Disk(path) | Self::Zipped(path) => path,
            Self::BuiltIn(path) => Path::new(path),
        }
    }

    pub fn error(&self, cause: impl fmt::Display) -> FileError {
        FileError { file: self.clone(), line: None, cause: cause.to_string() }
    }

    pub fn error_at(&self, line: u32, cause: impl fmt::Display) -> FileError {
        FileError { line: Some(line), ..self.error(cause) }
    }

    pub fn read(&self) -> Result<Cow<'static, [u8]>, FileError> {
        match self {
            Self::Disk(path) if path.is_dir() => Err(self.error("a folder, not a file")),
            Self::Disk(path) => disk::read(path).map(Cow::Owned).map_err(|error| self.io_error(&error)),
            Self::BuiltIn(path) => built_in::read(path).ok_or_else(|| self.error("no such file")),
            Self::Zipped(path) => {
                let (archive, name) = Archive::holding(path).ok_or_else(|| self.error("no such file"))?;
                archive.read(&name).map(Cow::Owned).map_err(|error| self.io_error(&error))
            }
        }
    }

    /// The file as UTF-8 text, without a byte order mark.
    pub fn read_text(&self) -> Result<String, FileError> {
        self.text_in(&self.read_at_most(TEXT_BYTES)?).map(str::to_owned)
    }

    /// A file on the disk that is larger is refused unread.
    pub fn read_at_most(&self, bytes: u64) -> Result<Cow<'static, [u8]>, FileError> {
        if let Self::Disk(path) = self
            && let Ok(metadata) = path.metadata()
            && metadata.len() > bytes
        {
            let (size, most) = (metadata.len().div_ceil(1 << 20), bytes >> 20);
            return Err(self.error(format_args!("the file holds {size} MB; the limit is {most} MB")));
        }
        self.read()
    }

    /// As `read_text`, for bytes that are too many to copy.
    pub fn text_in<'a>(&self, bytes: &'a [u8]) -> Result<&'a str, FileError> {
        match str::from_utf8(bytes) {
            Ok(text) => Ok(text.trim_start_matches('\u{feff}')),
            Err(error) => Err(self.error_at(1 + line_ends(&bytes[..error.valid_up_to()]), "not UTF-8 text")),
        }
    }

    pub fn is_file(&self) -> bool {
        match self {
            Self::Disk(path) => disk::is_file(path),
            Self::BuiltIn(path) => built_in::PATHS.contains(path.as_str()),
            Self::Zipped(path) => Archive::holding(path).is_some_and(|(archive, name)| archive.has(&name)),
        }
    }

    /// The files directly inside this folder, in order of name. Hidden ones belong to the system or to other tools.
    pub fn files(&self) -> Result<Vec<Self>, FileError> {
        let mut files: Vec<Self> = match self {
            Self::Disk(path) => {
                let path = spelt_as_on_disk(path).unwrap_or_else(|| path.clone());
                std::fs::read_dir(Path::new(".").join(&path))
                    .and_then(|entries| entries.map(|entry| Ok(Self::Disk(path.join(entry?.file_name())))).collect())
                    .map_err(|error| self.io_error(&error))?
            }
            Self::BuiltIn(_) => Self::all_built_in().filter(|file| file.folder() == *self).collect(),
            Self::Zipped(path) => {
                let (archive, folder) = Archive::holding(path).ok_or_else(|| self.error("no such file"))?;
                archive.names_in(&folder).map(|name| self.join(name)).collect()
            }
        };
        files.retain(|file| file.is_file() && !file.name().starts_with('.'));
        files.sort();
        Ok(files)
    }

    /// Without its folder.
    pub fn name(&self) -> Cow<'_, str> {
        self.path().file_name().unwrap_or_default().to_string_lossy()
    }

    pub fn folder(&self) -> Self {
        self.with_path(self.path().parent().unwrap_or(Path::new("")))
    }

    /// Follows a reference from this folder. As in Tiled, `..` is resolved by name and either slash separates.
    /// As on Windows and macOS, case does not matter, unless two files differ by nothing else.
    pub fn join(&self, reference: &str) -> Self {
        let mut path = PathBuf::new();
        for part in self.path().join(reference.replace('\\', "/")).components() {
            match (part, path.components().next_back()) {
                (Component::CurDir, _) => {}
                (Component::ParentDir, Some(Component::Normal(_))) => drop(path.pop()),
                _ => path.push(part),
            }
        }
        match self {
            Self::Disk(_) => Self::Disk(spelt_as_on_disk(&path).filter(|it| it.is_file()).unwrap_or(path)),
            Self::BuiltIn(_) | Self::Zipped(_) => self.with_path(&path),
        }
    }

    /// Follows a reference written inside this file.
    pub fn sibling(&self, reference: &str) -> Self {
        self.folder().join(reference)
    }

    pub fn has_extension(&self, extension: &str) -> bool {
        self.path().extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
    }

    fn with_path(&self, path: &Path) -> Self {
        match self {
            Self::Disk(_) => Self::Disk(path.to_owned()),
            Self::Zipped(_) => Self::Zipped(path.to_owned()),
            Self::BuiltIn(_) => Self::BuiltIn(path.to_string_lossy().replace('\\', "/")),
        }
    }

    fn io_error(&self, error: &io::Error) -> FileError {
        match error.kind() {
            io::ErrorKind::NotFound => self.error("no such file"),
            _ => self.error(error),
        }
    }
}

/// The path as the disk spells it. Worlds are made on systems that ignore case, and must open on those that do not.
fn spelt_as_on_disk(path: &Path) -> Option<PathBuf> {
    if path.as_os_str().is_empty() || path.exists() {
        return Some(path.to_owned());
    }
    let (folder, name) = (spelt_as_on_disk(path.parent()?)?, path.file_name()?.to_str()?.to_lowercase());
    let exact = Some(folder.join(path.file_name()?)).filter(|path| path.exists());
    exact.or_else(|| {
        let names = std::fs::read_dir(Path::new(".").join(&folder)).ok()?.flatten().map(|entry| entry.file_name());
        Some(folder.join(names.filter(|own| own.to_str().is_some_and(|own| own.to_lowercase() == name)).min()?))
    })
}

pub fn checksum(bytes: &[u8]) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum()
}

pub fn line_ends(bytes: &[u8]) -> u32 {
    memchr::memchr_iter(b'\n', bytes).count() as u32
}

impl fmt::Display for Location {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.path().display().fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn references_resolve_by_name_with_either_slash() {
        let map = Location::built_in("maps/cove.tmx");
        assert_eq!(map.sibling("..\\assets/./a b.tsx"), Location::built_in("assets/a b.tsx"));
        assert_eq!(Location::Disk("cove.tmx".into()).sibling("../../x.png"), Location::Disk("../../x.png".into()));
    }

    #[test]
    fn a_reference_in_the_wrong_case_finds_its_file_and_hidden_files_are_not_listed() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("tilesets")).unwrap();
        for name in ["Äpfel.TSX", "._Äpfel.TSX", ".itch.toml"] {
            std::fs::write(folder.path().join("tilesets").join(name), name).unwrap();
        }
        let place = Location::Disk(folder.path().to_owned());
        assert_eq!(place.join("Tilesets/äpfel.tsx").read_text().unwrap(), "Äpfel.TSX");
        assert_eq!(place.join("TILESETS").files().unwrap().len(), 1);
        assert_eq!(place.join("Tilesets/None.tsx").path(), folder.path().join("Tilesets/None.tsx"));
    }

    #[test]
    fn the_built_in_files_stay_under_50_megabytes() {
        let bytes: usize = built_in::PATHS.iter().map(|path| Location::built_in(path).read().unwrap().len()).sum();
        assert!((1..50_000_000).contains(&bytes), "they hold {bytes} bytes");
    }

    #[test]
    fn an_error_names_the_file_the_line_and_the_cause() {
        let file = Location::Disk("nowhere.tmx".into());
        assert_eq!(file.read().unwrap_err().to_string(), "nowhere.tmx: no such file");
        assert_eq!(file.error_at(3, "torn").to_string(), "nowhere.tmx:3: torn");
        assert_eq!(file.text_in(b"Tea\nCaf\xe9").unwrap_err().to_string(), "nowhere.tmx:2: not UTF-8 text");
        let huge = tempfile::NamedTempFile::new().unwrap();
        huge.as_file().set_len(TEXT_BYTES + 1).unwrap();
        assert_eq!(
            Location::Disk(huge.path().into()).read_text().unwrap_err().cause,
            "the file holds 33 MB; the limit is 32 MB"
        );
        assert_eq!(Location::Disk("src".into()).read_text().unwrap_err().to_string(), "src: a folder, not a file");
    }

    #[test]
    fn only_the_maps_and_the_finished_assets_are_built_in() {
        let is_read = |path: &str| Location::built_in(path).read().is_ok();
        assert!(is_read("maps/harbour.tmx") && is_read("assets/languages/interface.pot"));
        assert!(!is_read("Cargo.toml") && !is_read("maps/../Cargo.toml") && !is_read("assets/fonts/OFL.txt"));
        assert!(Location::all_built_in().all(|file| !file.path().starts_with("assets/source")));
    }
}
