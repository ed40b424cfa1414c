//! Finds what a Tiled map holds for Flare: its events, characters and starting cell.

use super::events::{FlareContent, translate};
use super::text::{KeyValue, Section, TextReader};
use crate::files::{FileError, Location};
use crate::geometry::WorldBox;
use crate::map::read::warnings::Warnings;
use crate::map::{Content, Map, Object, Role, TileRef, Value};
use euclid::vec2;
use std::collections::HashMap;
use std::rc::Rc;

/// No other game is likely to have these properties.
const TELLTALES: [&str; 13] = [
    "intermap",
    "intermap_id",
    "intermap_random",
    "mapmod_toggle",
    "requires_tile",
    "procgen_filename",
    "intramap",
    "mapmod",
    "set_status",
    "unset_status",
    "requires_status",
    "requires_not_status",
    "requires_not",
];
const CHARACTERS: [&str; 3] = ["npc", "enemy", "enemygroup"];

/// Replaces Flare's objects with the game's own, and leaves any other map alone. `lines` goes by object id.
pub fn adopt_objects(
    map: &mut Map,
    lines: &HashMap<u32, u32>,
    tile: impl FnMut(Role, u32) -> Result<Option<TileRef>, FileError>,
) -> Result<Warnings, FileError> {
    let is_telltale = |object: &Object| TELLTALES.iter().any(|key| object.properties.text(key).is_some());
    let has_definition = map.properties.text("tileset").is_some_and(|name| name.ends_with(".txt"));
    let mut warnings = Warnings::default();
    if !has_definition && map.properties.text("hero_pos").is_none() && !map.objects().any(is_telltale) {
        return Ok(warnings);
    }
    let file = Rc::new(map.file.clone());
    let start = map.properties.text("hero_pos").map(|cell| entry(&file, None, "hero_pos", cell));
    let mut found = FlareContent { start, ..FlareContent::default() };
    // The game's own music has a name; Flare's is a file.
    if map.properties.text("music").is_some_and(|name| name.ends_with(".ogg")) {
        map.properties.edit().remove("music");
        found.left_out.insert("music".to_owned());
    }
    for layer in &mut map.layers {
        let Content::Objects(objects) = &mut layer.content else { continue };
        let layer_name = layer.name.to_lowercase();
        objects.retain_mut(|object| {
            // Today the class says what an object is; in 2012 its layer did.
            let is = |kind: &str| object.class == kind || layer_name == kind;
            if is("event") || is_telltale(object) && !CHARACTERS.into_iter().any(is) {
                found.events.push(event(object, &file, lines.get(&object.id).copied()));
            } else if let Some(kind) = CHARACTERS.into_iter().find(|kind| is(kind)) {
                found.left_out.insert(kind.to_owned());
                found.characters.push(object.bounds());
                found.has_enemies |= kind != "npc";
            } else {
                return true;
            }
            (object.class, object.properties) = Default::default();
            object.tile.is_some()
        });
    }
    translate(map, found, TextReader::around(&file), &mut warnings, tile)?;
    Ok(warnings)
}

fn entry(file: &Rc<Location>, line: Option<u32>, key: &str, value: &str) -> KeyValue {
    KeyValue { key: key.to_owned(), value: value.trim().to_owned(), file: file.clone(), line }
}

/// The section that Tiled would export for an object.
fn event(object: &Object, file: &Rc<Location>, line: Option<u32>) -> Section {
    let area = if object.tile.is_some() { WorldBox::new(object.position, object.position) } else { object.bounds() };
    // A corner that lies on a cell's border may have come out a hair short of it.
    let corner = (area.min + vec2(1e-6, 1e-6)).floor();
    let size = area.size().round();
    let location = format!("{:.0},{:.0},{:.0},{:.0}", corner.x, corner.y, size.width.max(1.0), size.height.max(1.0));
    let mut entries = vec![entry(file, line, "type", &object.class), entry(file, line, "location", &location)];
    for (key, value) in object.properties.0.iter() {
        if let Value::Text(value) = value {
            entries.push(entry(file, line, key, value));
        }
    }
    Section { heading: entry(file, line, "event", &object.name), entries }
}
