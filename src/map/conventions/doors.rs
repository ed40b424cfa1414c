//! Turns other games' warps into exits.

use super::blocked_cells::BlockedCells;
use super::floor::has_tile;
use super::labels::{labels, names};
use super::neighbours::{Neighbours, cell_at, coordinates, has_extension, without_extension};
use super::table::*;
use super::words::{Words, squeezed};
use crate::geometry::{Cell, WorldBox, corners};
use crate::map::{Content, Map, Object, Properties, Shape, Topic, Value};
use crate::terminal::counted;
use std::collections::BTreeSet;

/// In cells: a little more than the player's centre must keep from a wall.
const REACH: f64 = 0.3;
/// In cells: a door that is thinner is a line to be touched.
const THIN: f64 = 0.6;

/// Where an object says that it leads, in its own words.
#[derive(Default)]
struct Warp {
    map: Option<String>,
    place: Option<Landing>,
    on_use: bool,
}

enum Landing {
    Cell([f64; 2]),
    CellOrPixels([f64; 2]),
    Named(String),
    Object(u32),
}

/// Returns the ids of the exits that it made.
pub fn convert(map: &mut Map, neighbours: &mut Neighbours) -> BTreeSet<u32> {
    add_listed_warps(map);
    let mut exits = Vec::new();
    for (layer_index, layer) in map.layers.iter().enumerate().filter(|(_, layer)| !layer.objects().is_empty()) {
        let is_door_layer = names(layer).any(|name| name.includes(DOORS));
        for (index, object) in layer.objects().iter().enumerate().filter(|(_, object)| !is_stated(object)) {
            let warp = scripted(&object.properties).or_else(|| described(object, is_door_layer, neighbours));
            exits.extend(warp.and_then(|warp| exit(map, warp, neighbours)).map(|exit| (layer_index, index, exit)));
        }
    }
    let mut ids = BTreeSet::new();
    for (layer, index, properties) in exits {
        if let Content::Objects(objects) = &mut map.layers[layer].content {
            (objects[index].class, objects[index].properties) = ("exit".to_owned(), properties);
            ids.insert(objects[index].id);
        }
    }
    if !ids.is_empty() {
        map.interpretation.record(Topic::Doors, counted(ids.len(), "object"), "they name a map or a place");
    }
    ids
}

/// An exit works under the player's centre. Other games ask only for a touch, so their doors may lie in a wall.
pub fn bring_into_reach(map: &mut Map, doors: &BTreeSet<u32>, blocked: &BlockedCells) {
    let is_out_of_reach = |door: &&Object| {
        let (bounds, cell) = (door.bounds(), map.projection.world_to_cell(door.position));
        let is_void = !map.cells.contains(cell) || map.interpretation.ground_needs_tiles && !has_tile(map, cell);
        is_void || bounds.width().min(bounds.height()) < THIN || blocked.contains(map, cell)
    };
    let remote: BTreeSet<u32> =
        map.objects().filter(|object| doors.contains(&object.id)).filter(is_out_of_reach).map(|door| door.id).collect();
    for layer in &mut map.layers {
        let Content::Objects(objects) = &mut layer.content else { continue };
        for door in objects.iter_mut().filter(|object| remote.contains(&object.id)) {
            door.shape = Shape::Area(corners(door.bounds().inflate(REACH, REACH)).to_vec());
        }
    }
}

/// Whether it leads somewhere in the game's own terms.
fn is_stated(object: &Object) -> bool {
    let has = |name: &str| object.properties.0.contains_key(name);
    let is_foreign = |key: &String| {
        let says_where = |(is_destination, ending): (bool, String)| {
            MAP_KEYS.has(&ending) || COORDINATE_KEYS.has(&ending) || is_destination && PLACE_KEYS.has(&ending)
        };
        endings(key).into_iter().any(says_where)
            || has_extension(object.properties.text(key).unwrap_or_default()) && key != "to"
    };
    let is_own_class = matches!(&*object.class, "exit" | "door" | "pad" | "ring");
    has("do") || is_own_class && (has("to") || has("spawn")) && !object.properties.0.keys().any(is_foreign)
}

/// Each way to read a property's name: whether it begins with a word for a destination, and the rest.
fn endings(key: &str) -> Vec<(bool, String)> {
    let key = squeezed(key);
    let after = DESTINATIONS.phrases().filter_map(|phrase| key.strip_prefix(&squeezed(phrase)));
    after.map(|rest| (true, rest.to_owned())).chain([(false, key.clone())]).collect()
}

fn described(object: &Object, is_door_layer: bool, neighbours: &mut Neighbours) -> Option<Warp> {
    let is_door = is_door_layer || labels(object).iter().any(|label| label.includes(DOORS));
    let (mut warp, mut missing, mut axes, mut is_cell) = (Warp::default(), None, [None; 2], false);
    for (key, value) in object.properties.0.iter() {
        let text = value.text().unwrap_or_default();
        for (is_destination, ending) in endings(key) {
            let (is_bare, is_map_key) = (is_destination && ending.is_empty(), MAP_KEYS.has(&ending));
            if (is_bare || is_map_key) && (is_door || is_destination && is_map_key || has_extension(text)) {
                let (name, place) = split_place(text);
                if let Some(found) = neighbours.find(name) {
                    (warp.map, warp.place) = (Some(found), place.or(warp.place));
                    break;
                } else if is_map_key && (is_destination || ending.starts_with("map")) || has_extension(name) {
                    missing = Some(name.to_owned()).filter(|name| !name.is_empty());
                    break;
                }
            }
            if COORDINATE_KEYS.has(&ending) {
                axes[usize::from(ending.ends_with('y'))] = text.parse().ok().filter(|number: &f64| number.abs() < 1e8);
                is_cell |= ending.len() > 1;
            } else if is_bare || PLACE_KEYS.has(&ending) && (is_destination || STARTS.has(&ending)) {
                let place = if let Value::Object(id) = value { Some(Landing::Object(*id)) } else { place_in(text) };
                warp.place = warp.place.or(place);
            }
        }
    }
    if let [Some(x), Some(y)] = axes {
        warp.place = Some(if is_cell { Landing::Cell([x, y]) } else { Landing::CellOrPixels([x, y]) });
    }
    let by_name = || {
        let name = object.name.trim();
        let after_to = name.get(..2).filter(|to| to.eq_ignore_ascii_case("to")).map(|_| &name[2..]);
        [Some(name), after_to].into_iter().flatten().filter(|_| is_door).find_map(|name| neighbours.find(name))
    };
    warp.map = warp.map.or(missing).or_else(by_name);
    (warp.map.is_some() || is_door && warp.place.is_some()).then_some(warp)
}

/// A map and a place in one value: `cave,3,4` or `cave#stairs`.
fn split_place(text: &str) -> (&str, Option<Landing>) {
    let parts = text.trim_start_matches("res://").split_once([',', '#', ':', '@']);
    parts.map_or((text, None), |(map, place)| (map.trim(), place_in(place)))
}

fn place_in(text: &str) -> Option<Landing> {
    let named = || Some(text.trim()).filter(|name| !name.is_empty()).map(|name| Landing::Named(name.to_owned()));
    coordinates(text).map(Landing::CellOrPixels).or_else(named)
}

/// Tuxemon's events have properties `act1`, `cond1` and so on, such as `teleport player,cave.tmx,3,4` and `is char_at`.
fn scripted(properties: &Properties) -> Option<Warp> {
    let texts = || properties.0.values().filter_map(Value::text);
    let mut commands = texts().filter_map(|text| text.split_once(' '));
    let (_, arguments) = commands.find(|(verb, _)| TELEPORT_ACTIONS.has(&squeezed(verb)))?;
    let mut arguments = arguments.split(',').map(str::trim).skip_while(|argument| !has_extension(argument));
    let (map, x, y) = (arguments.next()?, arguments.next()?, arguments.next()?);
    let required: Vec<&str> = texts().filter_map(|text| text.strip_prefix("is ")?.split(' ').next()).collect();
    let is_about_walking =
        |test: &&str| ["_at", "_facing", "_facing_tile", "_moved", "_pressed"].iter().any(|it| test.ends_with(it));
    (!required.is_empty() && required.iter().all(is_about_walking)).then_some(Warp {
        map: Some(map.to_owned()),
        place: Some(Landing::Cell(coordinates(&format!("{x},{y}"))?)),
        on_use: required.contains(&"button_pressed"),
    })
}

/// Makes an object of each door in the map's own list, to be converted with the rest.
fn add_listed_warps(map: &mut Map) {
    let lists = WARP_LISTS.among(&map.properties).filter_map(|(_, list)| list.text());
    let words: Vec<&str> = lists.flat_map(str::split_whitespace).collect();
    let warp = |&[x, y, to, to_x, to_y]: &[&str; 5]| {
        let centre =
            map.projection.cell_to_world(Cell::new(x.parse::<i16>().ok()?.into(), y.parse::<i16>().ok()?.into()));
        let mut object = Object::new("warp", WorldBox::new(centre, centre).inflate(0.5, 0.5));
        [("dest_map", to), ("tile_x", to_x), ("tile_y", to_y)]
            .iter()
            .for_each(|(key, it)| object.properties.set(key, it));
        Some(object)
    };
    let warps: Vec<Object> = words.as_chunks().0.iter().filter_map(warp).collect();
    if !warps.is_empty() {
        map.add_objects("the warps", warps);
    }
}

/// The properties of an exit that goes the same way. A door within the map needs a place that exists.
fn exit(own: &Map, warp: Warp, neighbours: &mut Neighbours) -> Option<Properties> {
    let to = warp.map.map(|name| neighbours.find(&name).unwrap_or(name)).filter(|to| !neighbours.is_own(to));
    let spell = |cell: Cell| format!("{},{}", cell.x, cell.y);
    let place = if let Some(Landing::Cell([x, y])) = warp.place {
        Some(spell(Cell::new(x as i32, y as i32)))
    } else {
        let other = to.as_ref().and_then(|to| neighbours.open(to));
        let there = if to.is_some() { other.as_deref() } else { Some(own) };
        let object = match &warp.place {
            Some(Landing::Named(name)) => there.and_then(|there| called(there, name)),
            Some(Landing::Object(id)) => there.and_then(|there| there.objects().find(|object| object.id == *id)),
            _ => None,
        };
        match warp.place {
            Some(Landing::CellOrPixels(place)) => there.map(|there| spell(cell_at(there, place))),
            _ => object.or_else(|| way_back(other.as_deref()?, own)).map(|object| format!("#{}", object.id)),
        }
    };
    let mut properties = Properties::default();
    let label = to.as_deref().map(|to| without_extension(to.rsplit('/').next().unwrap_or(to)).replace('_', " "));
    let on = warp.on_use.then(|| "use".to_owned());
    let leads_somewhere = to.is_some() || place.is_some();
    for (name, value) in [("to", to), ("spawn", place), ("label", label), ("on", on)] {
        value.into_iter().for_each(|value| properties.set(name, value));
    }
    leads_somewhere.then_some(properties)
}

/// By its name, else by a property such as `id` or `door_id`, else by Tiled's id.
fn called<'a>(map: &'a Map, name: &str) -> Option<&'a Object> {
    let wanted = squeezed(name);
    let has_id = |object: &&Object| {
        object.properties.0.iter().any(|(key, value)| {
            let is_own_id =
                PLACE_KEYS.has(&squeezed(key)) || ["doorid", "portalid", "warpid"].contains(&&*squeezed(key));
            is_own_id && value.text() == Some(name)
        })
    };
    (map.objects().find(|object| object.name == name))
        .or_else(|| map.objects().find(|object| !wanted.is_empty() && squeezed(&object.name) == wanted))
        .or_else(|| map.objects().find(has_id))
        .or_else(|| map.objects().find(|object| name.parse() == Ok(object.id)))
}

/// A marker such as `from_town`, or else the door that leads back.
fn way_back<'a>(there: &'a Map, from: &Map) -> Option<&'a Object> {
    let stem = squeezed(&from.file.path().file_stem()?.to_string_lossy());
    let names_it = |text: &str| {
        squeezed(without_extension(split_place(text).0.rsplit(['/', '\\']).next().unwrap_or_default())) == stem
    };
    let is_marker = |object: &&Object| {
        let rest = squeezed(&object.name).replacen(&stem, " ", 1);
        rest.contains(' ') && (rest.contains("from") || Words::of(&rest).is(STARTS))
    };
    let leads_back = |object: &&Object| {
        let mut texts = object.properties.0.values().filter_map(Value::text);
        names_it(&object.name) || squeezed(&object.name) == format!("to{stem}") || texts.any(names_it)
    };
    there.objects().find(is_marker).or_else(|| there.objects().find(leads_back))
}
