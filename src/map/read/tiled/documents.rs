//! What upgrading leaves: documents for the crate, and notes on what the crate is not shown or does not keep.
//!
//! The crate never sees a path. Files, layers and objects go by their index here.

use super::element::Element;
use crate::files::Location;
use crate::geometry::CellBox;
use crate::map::ImageSource;
use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap};
use std::io;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Documents(Vec<String>);

impl Documents {
    /// Returns the name under which the crate can ask for it.
    pub fn add(&mut self, root: &Element) -> String {
        let mut xml = String::new();
        root.write(&mut xml);
        self.0.push(xml);
        (self.0.len() - 1).to_string()
    }

    pub fn length_of(&self, key: &str) -> usize {
        index(Path::new(key)).map_or(0, |index| self.0[index].len())
    }
}

impl tiled::ResourceReader for Documents {
    type Resource = io::Cursor<String>;
    type Error = io::Error;

    /// The crate's cache sees to it that each is asked for once.
    fn read_from(&mut self, key: &Path) -> io::Result<Self::Resource> {
        let document = index(key).and_then(|index| self.0.get_mut(index)).ok_or(io::ErrorKind::NotFound)?;
        Ok(io::Cursor::new(std::mem::take(document)))
    }
}

#[derive(Default)]
pub struct Notes<'a> {
    pub sources: BTreeSet<Location>,
    pub tilesets: HashMap<PathBuf, TilesetNote>,
    /// The first tile number of each of the map's tilesets, ascending.
    pub first_gids: Vec<u32>,
    pub images: Vec<ImageNote>,
    /// What the text objects say.
    pub texts: Vec<String>,
    pub layers: Vec<LayerNote<'a>>,
    pub objects: Vec<ObjectSource>,
}

pub struct TilesetNote {
    pub file: Location,
    pub isometric_grid: Option<(u32, u32)>,
    pub tile_lines: HashMap<u32, u32>,
}

pub struct ImageNote {
    /// A fault matters only if the image is drawn.
    pub source: Result<ImageSource, String>,
    pub named_in: Location,
    pub line: u32,
}

pub struct LayerNote<'a> {
    pub line: u32,
    pub blocks: Vec<DataBlock<'a>>,
}

/// The data of a finite layer, or one chunk of an infinite one.
pub struct DataBlock<'a> {
    pub line: u32,
    pub area: CellBox,
    /// CSV has none; plain base64 has an empty one.
    pub compression: Option<String>,
    pub text: Cow<'a, str>,
}

pub struct ObjectSource {
    pub id: Option<u32>,
    pub line: u32,
}

impl Notes<'_> {
    pub fn tileset(&self, tileset: &tiled::Tileset) -> &TilesetNote {
        &self.tilesets[&tileset.source]
    }

    /// The index of the map's tileset that a tile number falls in.
    pub fn tileset_of(&self, number: u32) -> Option<usize> {
        self.first_gids.partition_point(|&first| first <= number).checked_sub(1)
    }

    pub fn image(&self, image: &tiled::Image) -> &ImageNote {
        &self.images[index(&image.source).expect("upgrading numbers every image")]
    }
}

fn index(key: &Path) -> Option<usize> {
    key.to_str()?.parse().ok()
}
