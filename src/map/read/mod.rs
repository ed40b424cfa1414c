//! Opens maps and tilesets, whichever program wrote them.

mod budget;
mod cells;
mod flare;
mod input;
mod roles;
#[cfg(test)]
mod tests;
mod tiled;
mod warnings;
mod world_file;

use super::{Joiner, Map, Palette, conventions};
use crate::files::{FileError, Location};
use input::{Admit, read_bounded};
pub use world_file::read_world_file;

/// Reads maps one after another, and each of their tilesets once.
#[derive(Default)]
pub struct MapReader(tiled::KnownTilesets);

impl MapReader {
    pub fn read(&mut self, file: &Location) -> Result<Map, FileError> {
        self.read_as_drawn(file, &|_| Ok(())).map(interpreted)
    }

    fn read_as_drawn(&mut self, file: &Location, admit: Admit) -> Result<Map, FileError> {
        let bytes = read_bounded(file)?;
        self.read_text(file, file.text_in(&bytes)?, admit)
    }

    fn read_text(&mut self, file: &Location, text: &str, admit: Admit) -> Result<Map, FileError> {
        match text.trim_start().chars().next() {
            Some('<' | '{') => tiled::read_map(file, text, admit, &mut self.0),
            Some(_) => flare::read_map(file, text, admit),
            None => Err(file.error("the file is empty")),
        }
    }
}

/// Reads a map in any of Tiled's formats or in Flare's, to be played as its author meant.
pub fn read_map(file: &Location) -> Result<Map, FileError> {
    read_map_or_world(file, &MapReader::read)
}

/// Reads a map with its layers as the editor shows them. `admit` may refuse a finite map by its rectangle on the
/// plane, before its cells are read.
pub fn read_map_as_drawn(file: &Location, admit: Admit) -> Result<Map, FileError> {
    read_map_or_world(file, &|reader, map| reader.read_as_drawn(map, admit))
}

fn read_map_or_world(
    file: &Location,
    read: &dyn Fn(&mut MapReader, &Location) -> Result<Map, FileError>,
) -> Result<Map, FileError> {
    let mut reader = MapReader::default();
    if !file.has_extension("world") {
        return read(&mut reader, file);
    }
    let mut joiner = Joiner::new(file);
    for (map, place) in read_world_file(file)? {
        joiner.add(&read(&mut reader, &map)?, place)?;
    }
    joiner.finish()
}

/// Reads a map that is held in memory, as if it were this file.
pub fn read_map_text(file: &Location, text: &str) -> Result<Map, FileError> {
    MapReader::default().read_text(file, text, &|_| Ok(())).map(interpreted)
}

fn interpreted(mut map: Map) -> Map {
    conventions::interpret(&mut map, &|other| read_map_as_drawn(other, &|_| Ok(())));
    map
}

/// Reads the tiles of a tileset that have a `look`, with their frames and shadows. No pixels are decoded.
pub fn read_tileset(file: &Location) -> Result<Palette, FileError> {
    tiled::read_looks(file)
}
