//! Flare's text files: `key=value` lines in `[sections]`, with `INCLUDE` and `APPEND`.

use super::mods::Mods;
use crate::files::{FileError, Location};
use crate::map::limits;
use crate::map::read::budget::ItemBudget;
use crate::map::read::input::{excerpt, read_bounded};
use std::collections::BTreeSet;
use std::fmt::Display;
use std::rc::Rc;

const DEEPEST_INCLUDE: usize = 16;
/// What opening a file counts as, so that files cannot include each other without bound.
const ITEMS_PER_FILE: usize = 200;
/// Half the usual limit, since the text is copied.
const MOST_BYTES: u64 = limits::FILE_BYTES / 2;

#[derive(Clone)]
pub struct KeyValue {
    pub key: String,
    pub value: String,
    pub file: Rc<Location>,
    pub line: Option<u32>,
}

pub struct Section {
    /// Its key is the section's name. Its value is the comment below, where Tiled's exporter puts an object's name.
    pub heading: KeyValue,
    pub entries: Vec<KeyValue>,
}

impl KeyValue {
    pub fn error(&self, cause: impl Display) -> FileError {
        FileError { line: self.line, ..self.file.error(cause) }
    }

    /// Flare takes a comma and a semicolon alike.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.value.split([',', ';']).map(str::trim).filter(|word| !word.is_empty())
    }

    pub fn malformed(&self, form: &str) -> FileError {
        self.error(format_args!("{} is {}, but must be {form}", self.key, excerpt(&self.value)))
    }

    /// The whole numbers with which the value starts.
    pub fn numbers<const N: usize>(&self, form: &str) -> Result<[i32; N], FileError> {
        let numbers: Option<Vec<i32>> = self.words().take(N).map(number).collect();
        numbers.and_then(|numbers| numbers.try_into().ok()).ok_or_else(|| self.malformed(form))
    }
}

/// A number that is small enough to do sums with. As in Flare, a fraction is dropped.
pub fn number(word: &str) -> Option<i32> {
    word.parse::<f64>().ok().filter(|number| number.abs() <= limits::CHUNK_DISTANCE.into()).map(|number| number as i32)
}

impl Section {
    /// The last of several wins.
    pub fn get(&self, key: &str) -> Option<&KeyValue> {
        self.entries.iter().rfind(|entry| entry.key == key)
    }

    pub fn value(&self, key: &str) -> Option<&str> {
        self.get(key).map(|entry| entry.value.as_str()).filter(|value| !value.is_empty())
    }
}

pub struct TextReader {
    pub mods: Mods,
    pub items: ItemBudget,
    pub opened: BTreeSet<Location>,
    bytes: u64,
}

impl TextReader {
    pub fn around(map: &Location) -> Self {
        Self { mods: Mods::around(map), items: ItemBudget::default(), opened: BTreeSet::new(), bytes: 0 }
    }

    pub fn map(&mut self, file: &Location, text: &str) -> Result<Vec<Section>, FileError> {
        let mut sections = Vec::new();
        self.parse(file, text, &self.mods.overridden_maps(), &mut sections, 0)?;
        Ok(sections)
    }

    /// Reads the file that an entry names.
    pub fn follow(&mut self, entry: &KeyValue) -> Result<Vec<Section>, FileError> {
        let mut sections = Vec::new();
        self.include(entry, &mut sections, 0)?;
        Ok(sections)
    }

    fn include(&mut self, entry: &KeyValue, sections: &mut Vec<Section>, depth: usize) -> Result<(), FileError> {
        if depth > DEEPEST_INCLUDE {
            return Err(entry.error(format_args!("{} includes itself", entry.value)));
        }
        self.items.spend(ITEMS_PER_FILE).map_err(|cause| entry.error(cause))?;
        self.mods.find(&entry.value).map_err(|cause| entry.error(cause))?;
        self.open(&self.mods.versions(&entry.value).collect::<Vec<_>>(), sections, depth)
    }

    /// Reads the first version of a file, which may append to the next.
    fn open(&mut self, versions: &[Location], sections: &mut Vec<Section>, depth: usize) -> Result<(), FileError> {
        let Some((file, overridden)) = versions.split_first() else { return Ok(()) };
        self.opened.insert(file.clone());
        self.parse(file, file.text_in(&read_bounded(file)?)?, overridden, sections, depth)
    }

    fn parse(
        &mut self,
        file: &Location,
        text: &str,
        overridden: &[Location],
        sections: &mut Vec<Section>,
        depth: usize,
    ) -> Result<(), FileError> {
        self.bytes += text.len() as u64;
        if self.bytes > MOST_BYTES {
            return Err(
                file.error(format_args!("more than {} MB of Flare's text, which is the limit", MOST_BYTES >> 20))
            );
        }
        let file = Rc::new(file.clone());
        for (number, line) in (1..).zip(text.lines().map(str::trim)) {
            let entry = |key: &str, value: &str| KeyValue {
                key: key.trim().to_owned(),
                value: value.trim().to_owned(),
                file: file.clone(),
                line: Some(number),
            };
            let open = sections.last_mut();
            if let Some(comment) = line.strip_prefix('#') {
                if let Some(section) = open.filter(|section| section.heading.line == Some(number - 1)) {
                    section.heading.value = comment.trim().to_owned();
                }
                continue;
            }
            let data = open.and_then(|section| section.entries.last_mut()).filter(|last| last.key == "data");
            if let Some(data) = data.filter(|_| !line.starts_with(|first: char| first == '[' || first.is_alphabetic()))
            {
                data.value.extend(["\n", line]);
            } else if line == "APPEND" {
                self.open(overridden, sections, depth)?;
            } else if let Some(path) = line.strip_prefix("INCLUDE ") {
                self.include(&entry("INCLUDE", path), sections, depth + 1)?;
            } else if let Some(name) = line.strip_prefix('[') {
                self.items.spend(2).map_err(|cause| file.error_at(number, cause))?;
                sections.push(Section { heading: entry(name.trim_end_matches(']'), ""), entries: Vec::new() });
            } else if let Some((key, value)) = line.split_once('=') {
                self.items.spend(1).map_err(|cause| file.error_at(number, cause))?;
                match sections.last_mut() {
                    Some(section) => section.entries.push(entry(key, value)),
                    None => sections.push(Section { heading: entry("", ""), entries: vec![entry(key, value)] }),
                }
            }
        }
        Ok(())
    }
}
