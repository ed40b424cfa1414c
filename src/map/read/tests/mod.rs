mod appearance;
mod faults;
mod flare;
mod formats;
mod joining;
mod mutation;
mod placement;

use super::{read_map, read_map_as_drawn};
use crate::files::Location;
use crate::geometry::points_in;
use crate::map::Map;
use image::RgbaImage;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// Four tiles of 32x16 in a row, as files of 2012 have it: no count, and no size for the image.
const SHEET: &str =
    r#"<tileset firstgid="1" name="sheet" tilewidth="32" tileheight="16"><image source="sheet.png"/></tileset>"#;

/// A folder with `sheet.png` in it.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        RgbaImage::new(128, 16).save(folder.path().join("sheet.png")).unwrap();
        Self(folder)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Location {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, contents).unwrap();
        Location::Disk(path)
    }

    fn read(&self, text: &str) -> Map {
        read_map_as_drawn(&self.write("map.tmx", text), &|_| Ok(())).unwrap_or_else(|error| panic!("{error}"))
    }

    fn refusal(&self, text: &str) -> String {
        self.shorten(&read_map(&self.write("map.tmx", text)).expect_err("the map was read").to_string())
    }

    fn warnings(&self, text: &str) -> Vec<String> {
        self.read(text).warnings.iter().map(|warning| self.shorten(&warning.to_string())).collect()
    }

    fn shorten(&self, message: &str) -> String {
        message.replace(&format!("{}{}", self.0.path().display(), std::path::MAIN_SEPARATOR), "")
    }
}

/// An isometric map of 2x2 cells, whose body starts on line 2.
fn tmx(body: &str) -> String {
    format!("<map orientation=\"isometric\" width=\"2\" height=\"2\" tilewidth=\"32\" tileheight=\"16\">\n{body}</map>")
}

fn layer(name: &str, csv: &str) -> String {
    format!(r#"<layer name="{name}" width="2" height="2"><data encoding="csv">{csv}</data></layer>"#)
}

/// For each cell of a layer, which tile of the sheet's top row it shows, from 1; 0 if none.
fn columns(map: &Map, layer: usize) -> Vec<i32> {
    let tiles = map.layers[layer].tiles().unwrap();
    let column = |cell| Some(map.palette[tiles.get(cell)?.id()].image?.1.min.x / 32 + 1);
    points_in(map.cells).map(|cell| column(cell).unwrap_or(0)).collect()
}

fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(path)
}

fn read_fixture(path: &str) -> Map {
    read_map(&Location::Disk(fixture(path))).unwrap()
}
