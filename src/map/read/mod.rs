//! Opens maps and tilesets, whichever program wrote them.

mod budget;
mod cells;
mod flare;
mod roles;
#[cfg(test)]
mod tests;
mod tiled;
mod warnings;

use super::{Map, Palette, limits};
use crate::files::{FileError, Location};
use crate::geometry::PlaneBox;
use std::borrow::Cow;

type Admit<'a> = &'a dyn Fn(PlaneBox) -> Result<(), FileError>;

/// Reads a map in any of Tiled's formats or in Flare's.
pub fn read_map(file: &Location) -> Result<Map, FileError> {
    read_map_if(file, &|_| Ok(()))
}

/// Lets the caller refuse a finite map by its rectangle on the plane, before its cells are read.
pub fn read_map_if(file: &Location, admit: Admit) -> Result<Map, FileError> {
    let bytes = read_bounded(file)?;
    read_text(file, file.text_in(&bytes)?, admit)
}

/// Reads a map that is held in memory, as if it were this file.
pub fn read_map_text(file: &Location, text: &str) -> Result<Map, FileError> {
    read_text(file, text, &|_| Ok(()))
}

fn read_text(file: &Location, text: &str, admit: Admit) -> Result<Map, FileError> {
    match text.trim_start().chars().next() {
        Some('<' | '{') => tiled::read_map(file, text, admit),
        Some(_) => flare::read_map(file, text, admit),
        None => Err(file.error("the file is empty")),
    }
}

/// Reads the tiles of a tileset that have a `look`, with their frames and shadows. No pixels are decoded.
pub fn read_tileset(file: &Location) -> Result<Palette, FileError> {
    tiled::read_looks(file)
}

fn read_bounded(file: &Location) -> Result<Cow<'static, [u8]>, FileError> {
    if let Location::Disk(path) = file
        && let Ok(metadata) = path.metadata()
    {
        // A device or a pipe has no size to hold against the limit.
        if !metadata.is_file() && !metadata.is_dir() {
            return Err(file.error("not an ordinary file"));
        }
        if metadata.len() > limits::FILE_BYTES {
            let (size, most) = (metadata.len().div_ceil(1 << 20), limits::FILE_BYTES >> 20);
            return Err(file.error(format_args!("the file holds {size} MB; the limit is {most} MB")));
        }
    }
    file.read()
}

/// The start of a value, short enough to quote in a message.
fn excerpt(value: &str) -> String {
    let mut letters = value.chars();
    let start: String = letters.by_ref().take(40).collect();
    format!("{start:?}{}", if letters.next().is_some() { "…" } else { "" })
}
