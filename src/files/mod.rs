//! Where maps and assets come from: the disk, or the executable itself.

mod output;

pub use output::{OutputFile, OutputFormat, Overwrite, write_png};

use flate2::bufread::DeflateDecoder;
use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt;
use std::io::{self, Read};
use std::ops::Range;
use std::path::{Component, Path, PathBuf};
use std::sync::LazyLock;

#[derive(rust_embed::Embed)]
#[folder = "assets/"]
#[prefix = "assets/"]
#[exclude = "source/*"]
#[exclude = "fonts/*"]
#[cfg_attr(deflated, exclude = "*.tsx")]
struct Assets;

#[derive(rust_embed::Embed)]
#[folder = "maps/"]
#[prefix = "maps/"]
#[cfg_attr(deflated, exclude = "*.tmx", exclude = "*.toml")]
struct Maps;

/// What a release leaves out of those two, by path: the build script has compressed it.
static DEFLATED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/deflated.rs"));

/// A file or a folder.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Location {
    Disk(PathBuf),
    /// A path from the project's root, such as `assets/ui/logo.png`.
    BuiltIn(String),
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
            Self::Disk(path) => path,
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
            Self::Disk(path) => std::fs::read(path).map(Cow::Owned).map_err(|error| self.io_error(&error)),
            Self::BuiltIn(path) => Assets::get(path)
                .or_else(|| Maps::get(path))
                .map(|file| file.data)
                .or_else(|| inflated(path).map(Cow::Owned))
                .ok_or_else(|| self.error("no such file")),
        }
    }

    /// The file as UTF-8 text, without a byte order mark.
    pub fn read_text(&self) -> Result<String, FileError> {
        self.text_in(&self.read()?).map(str::to_owned)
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
            Self::Disk(path) => path.is_file(),
            Self::BuiltIn(path) => BUILT_IN_PATHS.contains(path.as_str()),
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
            Self::BuiltIn(_) => {
                BUILT_IN_PATHS.iter().map(|name| Self::built_in(name)).filter(|file| file.folder() == *self).collect()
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
            Self::BuiltIn(_) => self.with_path(&path),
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

pub fn line_ends(bytes: &[u8]) -> u32 {
    memchr::memchr_iter(b'\n', bytes).count() as u32
}

fn inflated(path: &str) -> Option<Vec<u8>> {
    let (_, deflated) = DEFLATED.iter().find(|(own, _)| *own == path)?;
    let mut bytes = Vec::new();
    DeflateDecoder::new(*deflated).read_to_end(&mut bytes).expect("the build script wrote it");
    Some(bytes)
}

/// Gives back the memory of the built-in files that have been read, as closing files on the disk would.
pub fn release_built_in() {
    static ADDRESSES: LazyLock<Range<usize>> = LazyLock::new(|| {
        let embedded = Assets::iter().take_while(|_| !cfg!(debug_assertions)).filter_map(|path| Assets::get(&path));
        let borrowed =
            embedded.filter_map(|file| if let Cow::Borrowed(bytes) = file.data { Some(bytes) } else { None });
        let spans = borrowed.filter(|it| !it.is_empty()).map(|it| it.as_ptr().addr()..it.as_ptr().addr() + it.len());
        spans.reduce(|all, one| all.start.min(one.start)..all.end.max(one.end)).unwrap_or_default()
    });
    // SAFETY: plain bytes are all linked into the one read-only section.
    unsafe { crate::memory::release_constants(ADDRESSES.clone()) }
}

/// Listed once, since a debug build walks the checkout to list them.
static BUILT_IN_PATHS: LazyLock<BTreeSet<Cow<'static, str>>> = LazyLock::new(|| {
    Assets::iter().chain(Maps::iter()).chain(DEFLATED.iter().map(|(path, _)| (*path).into())).collect()
});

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
        let bytes: usize = BUILT_IN_PATHS.iter().map(|path| Location::built_in(path).read().unwrap().len()).sum();
        assert!((1..50_000_000).contains(&bytes), "they hold {bytes} bytes");
    }

    #[test]
    fn an_error_names_the_file_the_line_and_the_cause() {
        let file = Location::Disk("nowhere.tmx".into());
        assert_eq!(file.read().unwrap_err().to_string(), "nowhere.tmx: no such file");
        assert_eq!(file.error_at(3, "torn").to_string(), "nowhere.tmx:3: torn");
        assert_eq!(file.text_in(b"Tea\nCaf\xe9").unwrap_err().to_string(), "nowhere.tmx:2: not UTF-8 text");
        assert_eq!(Location::Disk("src".into()).read_text().unwrap_err().to_string(), "src: a folder, not a file");
    }
}
