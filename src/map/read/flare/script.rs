//! Says what one of Flare's events asks and does, in the game's conditions and effects.

use super::changes::Changes;
use super::text::{KeyValue, Section, TextReader, number};
use crate::files::{FileError, Location};
use crate::geometry::Cell;
use crate::map::read::{
    budget::BYTES_PER_ITEM,
    input::{excerpt, read_bounded},
    warnings::Warnings,
};
use crate::map::{Map, Role, TileRef};
use std::collections::BTreeSet;

const DEEPEST_SCRIPT: usize = 8;
/// Keys that say where and when an event happens.
const SETTINGS: [&str; 11] = [
    "intermap_id",
    "show_on_minimap",
    "delay",
    "type",
    "activate",
    "location",
    "hotspot",
    "reachable_from",
    "repeat",
    "tooltip",
    "cooldown",
];

type TileLookup<'a> = dyn FnMut(Role, u32) -> Result<Option<TileRef>, FileError> + 'a;

/// A layer, a cell of it, and tiles for that cell.
type TilesAt<const N: usize> = (usize, Cell, [Option<TileRef>; N]);

pub struct Translator<'a> {
    pub map: &'a Map,
    pub reader: TextReader,
    pub changes: Changes,
    pub left_out: BTreeSet<String>,
    pub warnings: &'a mut Warnings,
    pub tile: &'a mut TileLookup<'a>,
}

#[derive(Default)]
pub struct EventAction {
    /// All must hold.
    pub conditions: Vec<String>,
    pub effects: Vec<EventEffect>,
    pub destination: Option<Teleport>,
    /// It sets a status or a tile that other events may be waiting for.
    pub changes_state: bool,
}

pub enum EventEffect {
    Plain(String),
    /// A condition, and the effect that waits on it.
    When(String, String),
    Nested(EventAction),
}

pub struct Teleport {
    pub map: Option<String>,
    pub place: Option<String>,
}

impl Translator<'_> {
    /// Gives nothing for an event that waits on what the game does not have.
    pub fn action(&mut self, event: &Section, depth: usize) -> Result<Option<EventAction>, FileError> {
        let unmet = |entry: &&KeyValue| {
            let is_first_level = entry.key == "requires_level" && number(&entry.value).is_some_and(|level| level <= 1);
            entry.key.starts_with("requires_")
                && !entry.key.starts_with("requires_not")
                && !matches!(entry.key.as_str(), "requires_status" | "requires_tile")
                && !is_first_level
        };
        if let Some(entry) = event.entries.iter().find(unmet) {
            self.left_out.insert(entry.key.clone());
            return Ok(None);
        }
        let mut action = EventAction::default();
        for entry in event.entries.iter().filter(|entry| !entry.value.is_empty()) {
            let statuses =
                |verb: &'static str| entry.words().map(move |word| format!("{verb}status.{}", as_name(word)));
            self.reader.items.spend(entry.words().count()).map_err(|cause| entry.error(cause))?;
            match entry.key.as_str() {
                "requires_status" => action.conditions.extend(statuses("")),
                "requires_not_status" | "requires_not" => action.conditions.extend(statuses("not ")),
                key @ ("set_status" | "unset_status") => {
                    action
                        .effects
                        .extend(statuses(if key == "set_status" { "set " } else { "clear " }).map(EventEffect::Plain));
                    action.changes_state = true;
                }
                "msg" => action.effects.push(EventEffect::Plain(note(&entry.value))),
                "mapmod" | "mapmod_toggle" => self.mapmod(entry, &mut action)?,
                key @ ("requires_tile" | "requires_not_tile") => {
                    let negation = if key == "requires_tile" { "" } else { "not " };
                    for place in self.tiles_in(entry, "layer,x,y,tile")? {
                        // A cell that does not exist meets neither requirement.
                        action.conditions.push(place.map_or("never".to_owned(), |(layer, cell, [tile])| {
                            format!("{negation}{}", self.changes.holds(self.map, layer, cell, tile))
                        }));
                    }
                }
                "intermap_random" if self.reader.mods.find(&entry.value).is_ok() => {
                    let list = self.reader.follow(entry)?;
                    let first = list.iter().flat_map(|section| &section.entries).find(|entry| entry.key == "map");
                    action.destination = first.map(|first| self.intermap(first)).transpose()?;
                }
                "intramap" => {
                    let [x, y] = entry.numbers("x,y")?;
                    action.destination = Some(Teleport { map: None, place: Some(format!("{x},{y}")) });
                }
                "intermap" => action.destination = Some(self.intermap(entry)?),
                "script" if self.reader.mods.find(&entry.value).is_ok() => self.script(entry, &mut action, depth)?,
                key if SETTINGS.contains(&key) => {}
                key => drop(self.left_out.insert(key.to_owned())),
            }
        }
        Ok(Some(action))
    }

    fn script(&mut self, entry: &KeyValue, action: &mut EventAction, depth: usize) -> Result<(), FileError> {
        if depth == DEEPEST_SCRIPT {
            return Err(entry.error(format_args!("the script {} runs itself", entry.value)));
        }
        for event in self.reader.follow(entry)? {
            if let Some(nested) = self.action(&event, depth + 1)?.filter(|nested| !nested.is_idle()) {
                action.changes_state |= nested.changes_state;
                action.effects.push(EventEffect::Nested(nested));
            }
        }
        Ok(())
    }

    fn mapmod(&mut self, entry: &KeyValue, action: &mut EventAction) -> Result<(), FileError> {
        if entry.key == "mapmod" {
            for (layer, cell, [tile]) in self.tiles_in(entry, "layer,x,y,tile; …")?.into_iter().flatten() {
                let effect = self.changes.write(layer, cell, tile).map_err(|cause| entry.error(cause))?;
                action.effects.push(EventEffect::Plain(effect));
            }
        } else {
            for (layer, cell, tiles) in self.tiles_in(entry, "layer,x,y,tile,tile; …")?.into_iter().flatten() {
                let steps = self.changes.toggle(self.map, layer, cell, tiles).map_err(|cause| entry.error(cause))?;
                action.effects.extend(steps.map(|(condition, effect)| EventEffect::When(condition, effect)));
            }
        }
        action.changes_state |= self.changes.is_queried;
        Ok(())
    }

    /// A list of a layer, a cell and `N` tiles, over and over. A cell that the map lacks gives a warning and nothing.
    fn tiles_in<const N: usize>(&mut self, entry: &KeyValue, form: &str) -> Result<Vec<Option<TilesAt<N>>>, FileError> {
        let mut list = Vec::new();
        for words in entry.words().collect::<Vec<_>>().chunks(3 + N) {
            let numbers: Option<Vec<i32>> = words[1..].iter().map(|word| number(word)).collect();
            let numbers = numbers.filter(|numbers| numbers.len() == 2 + N).ok_or_else(|| entry.malformed(form))?;
            let (name, cell, layers) = (words[0], Cell::new(numbers[0], numbers[1]), &self.map.layers);
            let layer =
                layers.iter().position(|layer| layer.tiles().is_some() && layer.name.eq_ignore_ascii_case(name));
            let Some(layer) = layer.filter(|_| self.map.cells.contains(cell)) else {
                let (key, Cell { x, y, .. }) = (&entry.key, cell);
                let cause = format_args!("{key}: the map has no cell {x},{y} in a layer {}", excerpt(name));
                self.warnings.add(entry.error(cause));
                list.push(None);
                continue;
            };
            // Each may need a chunk of its own.
            self.reader.items.spend(1024 / BYTES_PER_ITEM).map_err(|cause| entry.error(cause))?;
            let mut tiles = [None; N];
            for (tile, &number) in tiles.iter_mut().zip(&numbers[2..]).filter(|(_, number)| **number != 0) {
                *tile = (self.tile)(layers[layer].role, number.try_into().map_err(|_| entry.malformed(form))?)?;
            }
            list.push(Some((layer, cell, tiles)));
        }
        Ok(list)
    }

    fn intermap(&mut self, entry: &KeyValue) -> Result<Teleport, FileError> {
        let words: Vec<&str> = entry.words().collect();
        let (path, cell, id) = match words[..] {
            [path] => (path, (-1, -1), None),
            [path, x, y, ..] => {
                (path, number(x).zip(number(y)).ok_or_else(|| entry.malformed("map,x,y"))?, words.get(3))
            }
            _ => return Err(entry.malformed("map,x,y")),
        };
        let mods = &self.reader.mods;
        let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
        let found = self.source_of(name).or_else(|| mods.versions(path).next().map(|file| mods.reference_to(&file)));
        let map = found.unwrap_or_else(|| name.to_owned());
        // Where no event has the id, Flare goes to the map's own start.
        let may_have = |id: &&&str| {
            let bytes = read_bounded(&self.map.file.sibling(&map)).unwrap_or_default();
            let has = |text: &str| memchr::memmem::find(&bytes, text.as_bytes()).is_some();
            has("intermap_id") && has(id) || has("INCLUDE") || has("APPEND")
        };
        let place = match cell {
            (-1, -1) => id.filter(may_have).map(|id| arrival_name(id)),
            (x, y) => Some(format!("{x},{y}")),
        };
        Ok(Teleport { map: Some(map), place })
    }

    /// A Tiled map's events name the text maps that its neighbours are exported to.
    fn source_of(&self, exported: &str) -> Option<String> {
        let own = &self.map.file;
        let extension = own.path().extension().filter(|_| !own.has_extension("txt"))?.to_string_lossy();
        let name = format!("{}.{extension}", exported.strip_suffix(".txt")?);
        [name.clone(), format!("../{name}")].into_iter().find(|reference| Location::is_file(&own.sibling(reference)))
    }
}

impl EventAction {
    pub fn is_idle(&self) -> bool {
        self.effects.is_empty() && self.destination.is_none()
    }

    pub fn leaves_map(&self) -> bool {
        self.destination.as_ref().is_some_and(|destination| destination.map.is_some())
    }

    /// Writes its effects, to run where `guard` holds. Its own conditions are for the caller to test.
    pub fn write_effects(&self, guard: Option<&str>, depth: usize, lines: &mut Vec<String>) {
        for effect in &self.effects {
            match effect {
                EventEffect::Plain(effect) => lines.push(guarded(guard, effect)),
                EventEffect::When(condition, effect) => {
                    let both = guard.map_or_else(|| condition.clone(), |guard| format!("{guard} and {condition}"));
                    lines.push(guarded(Some(&both), effect));
                }
                EventEffect::Nested(action) => action.write(guard, depth + 1, lines),
            }
        }
    }

    /// Writes all of it. The verdict of its conditions is kept in a flag, since its effects may overturn them.
    pub fn write(&self, outer: Option<&str>, depth: usize, lines: &mut Vec<String>) {
        let verdict = format!("flare#running.{depth}");
        let guard = if self.conditions.is_empty() { outer } else { Some(verdict.as_str()) };
        if !self.conditions.is_empty() {
            let all: Vec<&str> = outer.into_iter().chain(self.conditions.iter().map(String::as_str)).collect();
            lines.extend([format!("clear {verdict}"), format!("if {} then set {verdict}", all.join(" and "))]);
        }
        self.write_effects(guard, depth, lines);
        if let Some(Teleport { map, place }) = &self.destination {
            let map = map.as_deref().map(|map| format!(" {}", quoted(map))).unwrap_or_default();
            let place = place.as_deref().map(|place| format!(" at {}", quoted(place))).unwrap_or_default();
            lines.push(guarded(guard, &format!("go{map}{place}")));
        }
    }
}

fn guarded(guard: Option<&str>, effect: &str) -> String {
    guard.map_or_else(|| effect.to_owned(), |guard| format!("if {guard} then {effect}"))
}

/// The name of the object that stands for an event's `intermap_id`.
pub fn arrival_name(id: &str) -> String {
    format!("intermap_id {id}")
}

/// Braces would be taken for a count to fill in.
pub fn note(message: &str) -> String {
    format!("note {}", quoted(&message.replace('{', "(").replace('}', ")")))
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n"))
}

/// Spells any text with what a flag's name may hold, and different texts differently.
pub fn as_name(text: &str) -> String {
    let spell = |letter: char| match letter {
        _ if letter.is_alphanumeric() || letter == '_' => letter.to_string(),
        _ => format!("-{:x}-", u32::from(letter)),
    };
    text.chars().map(spell).collect()
}
