//! Copies the game's own tilesets out of the executable, so that Tiled can open the maps that use them.

use crate::files::{FileError, Location};
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Cursor, Write};
use std::path::Path;

pub fn built_in_tileset(name: &str) -> Location {
    Location::built_in("assets/tilesets").join(&format!("{name}.tsx"))
}

/// One of the game's own tilesets, whole: they need none of the upgrading that others' files get.
pub fn open_tileset(file: &Location) -> Result<tiled::Tileset, FileError> {
    let bytes = file.read()?;
    let mut loader = tiled::Loader::with_reader(|_: &Path| io::Result::Ok(Cursor::new(bytes.clone())));
    loader.load_tsx_tileset("tileset.tsx").map_err(|error| file.error(error))
}

/// Writes a built-in tileset and its images into a folder.
pub fn export_tileset(file: &Location, folder: &Path) -> Result<(), FileError> {
    let tileset = open_tileset(file)?;
    let mut names: BTreeSet<_> =
        tileset.tiles().filter_map(|(_, tile)| Some(tile.image.as_ref()?.source.clone())).collect();
    names.extend(tileset.image.map(|image| image.source));
    names.extend(file.path().file_name().map(Into::into));
    for name in names {
        write_new(&folder.join(&name), &file.sibling(&name.to_string_lossy()).read()?)?;
    }
    Ok(())
}

/// Writes a file unless there is one already, which may hold somebody's changes. Tells whether it wrote.
pub fn write_new(path: &Path, bytes: &[u8]) -> Result<bool, FileError> {
    let write = || {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        match File::create_new(path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
            // Half a file would be kept for good, as if it were whole.
            file => file?.write_all(bytes).inspect_err(|_| _ = fs::remove_file(path)).map(|()| true),
        }
    };
    write().map_err(|error| Location::Disk(path.to_owned()).error(format_args!("cannot be written: {error}")))
}
