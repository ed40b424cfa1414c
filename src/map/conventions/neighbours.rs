//! The maps that a map's doors may name, and places on them.

use super::words::squeezed;
use crate::files::{FileError, Location};
use crate::geometry::{Cell, Orientation};
use crate::map::{Map, Palette};
use euclid::point2;
use std::collections::BTreeMap;
use std::rc::Rc;

const EXTENSIONS: [&str; 3] = ["tmx", "tmj", "json"];

pub type ReadMap<'a> = &'a dyn Fn(&Location) -> Result<Map, FileError>;

pub struct Neighbours<'a> {
    own: Location,
    read: ReadMap<'a>,
    /// The maps in the folder, by their squeezed names.
    listed: Option<BTreeMap<String, String>>,
    opened: BTreeMap<Location, Option<Rc<Map>>>,
}

impl<'a> Neighbours<'a> {
    pub fn new(own: &Location, read: ReadMap<'a>) -> Self {
        Self { own: own.clone(), read, listed: None, opened: BTreeMap::new() }
    }

    /// The way from the map to the one that a text names. A game's paths start at a root that is not known here.
    pub fn find(&mut self, text: &str) -> Option<String> {
        let path = without_extension(text.trim().trim_start_matches("res://")).trim_start_matches(['/', '\\']);
        let name = path.rsplit(['/', '\\']).next().filter(|name| !squeezed(name).is_empty())?;
        let own_kind = self.own.path().extension().unwrap_or_default().to_string_lossy().into_owned();
        let kinds = || [own_kind.as_str()].into_iter().chain(EXTENSIONS);
        let places = [path, name, &format!("../{path}"), &format!("../../{path}"), &format!("../{name}/{name}")]
            .map(str::to_owned);
        let mut references = places.iter().flat_map(|place| kinds().map(move |kind| format!("{place}.{kind}")));
        references.find(|reference| self.own.sibling(reference).is_file()).or_else(|| {
            let listed = self.listed.get_or_insert_with(|| {
                let files = self.own.folder().files().unwrap_or_default();
                let names = files.iter().filter_map(|file| file.path().file_name()?.to_str());
                let maps = names.filter(|name| has_extension(name));
                maps.map(|name| (squeezed(without_extension(name)), name.to_owned())).collect()
            });
            listed.get(&squeezed(name)).cloned()
        })
    }

    pub fn is_own(&self, reference: &str) -> bool {
        self.own.sibling(reference)
            == self.own.sibling(&self.own.path().file_name().unwrap_or_default().to_string_lossy())
    }

    /// One that cannot be read is reported when the player goes there.
    pub fn open(&mut self, reference: &str) -> Option<Rc<Map>> {
        let opened = self.opened.entry(self.own.sibling(reference)).or_insert_with_key(|file| {
            let mut map = (self.read)(file).ok()?;
            // Only its objects and its grid are asked about.
            map.layers.retain(|layer| layer.tiles().is_none());
            map.palette = Palette::default().into();
            Some(Rc::new(map))
        });
        opened.clone()
    }
}

pub fn has_extension(name: &str) -> bool {
    without_extension(name).len() < name.len()
}

/// Games name a map by what it is exported to, as well.
pub fn without_extension(name: &str) -> &str {
    let is_known = |kind: &str| EXTENSIONS.iter().chain(&["lua", "tscn"]).any(|known| known.eq_ignore_ascii_case(kind));
    name.rsplit_once('.').filter(|(_, kind)| is_known(kind)).map_or(name, |(stem, _)| stem)
}

/// Two numbers, with a comma or a space between them.
pub fn coordinates(text: &str) -> Option<[f64; 2]> {
    let numbers = text.split([',', ' ', ';']).filter(|word| !word.is_empty());
    let numbers = numbers.map(|word| word.parse().ok().filter(|number: &f64| number.abs() < 1e8));
    numbers.collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// The cell with these coordinates, or if the map has none, the one at these pixels.
pub fn cell_at(map: &Map, [x, y]: [f64; 2]) -> Cell {
    let (projection, tile) = (&map.projection, map.projection.tile_size());
    let cell = point2(x, y).floor().to_i32();
    match projection.orientation() {
        _ if map.cells.contains(cell) => cell,
        Orientation::Isometric => projection.world_to_cell(point2(x, y) / tile.height),
        Orientation::Orthogonal(_) => projection.world_to_cell(point2(x / tile.width, y / tile.height)),
        _ => projection.world_to_cell(projection.plane_to_world(point2(x, y))),
    }
}
