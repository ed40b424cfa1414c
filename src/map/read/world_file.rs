//! Reads a Tiled `.world` file: which maps lie where.

use super::input::read_bounded;
use crate::files::{FileError, Location};
use crate::geometry::PlaneVector;
use crate::map::limits;
use euclid::vec2;
use regex_lite::Regex;
use serde::Deserialize;

#[derive(Deserialize)]
struct WorldFile {
    #[serde(default)]
    maps: Vec<Listed>,
    #[serde(default)]
    patterns: Vec<Pattern>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Listed {
    file_name: String,
    #[serde(default)]
    x: f64,
    #[serde(default)]
    y: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Pattern {
    regexp: String,
    multiplier_x: Option<f64>,
    multiplier_y: Option<f64>,
    #[serde(default)]
    offset_x: f64,
    #[serde(default)]
    offset_y: f64,
}

/// Each map, with where its top left corner lies in the world, in pixels. There is at least one.
pub fn read_world_file(file: &Location) -> Result<Vec<(Location, PlaneVector)>, FileError> {
    let bytes = read_bounded(file)?;
    let world: WorldFile = serde_json::from_str(file.text_in(&bytes)?).map_err(|error| file.error(error))?;
    let mut maps: Vec<_> = world.maps.iter().map(|map| (file.sibling(&map.file_name), vec2(map.x, map.y))).collect();
    for pattern in world.patterns {
        let fault =
            |cause: &dyn std::fmt::Display| file.error(format_args!("the pattern {:?}: {cause}", pattern.regexp));
        let regex = Regex::new(&pattern.regexp).map_err(|error| fault(&error))?;
        if regex.captures_len() != 3 {
            return Err(fault(&"it must capture two numbers, for x and y"));
        }
        let mut matches = Vec::new();
        for other in file.folder().files()? {
            let place = regex.captures(&other.name()).and_then(|found| {
                let number = |group| Some(f64::from(found.get(group)?.as_str().parse::<i32>().ok()?));
                let [across, down] = [pattern.multiplier_x, pattern.multiplier_y].map(|it| it.unwrap_or(1.0));
                Some(vec2(number(1)? * across + pattern.offset_x, number(2)? * down + pattern.offset_y))
            });
            // A pattern need not name the extension, and then fits an editor's backups too.
            let is_map = ["tmx", "tmj", "json"].iter().any(|extension| other.has_extension(extension));
            matches.extend(place.filter(|_| is_map).map(|place: PlaneVector| (other, place)));
        }
        matches.sort_by(|(_, a), (_, b)| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x)));
        maps.extend(matches);
    }
    let mut known = std::collections::BTreeSet::new();
    maps.retain(|(map, _)| known.insert(map.clone()));
    if let Some((map, _)) = maps.iter().find(|(map, _)| map.has_extension("world")) {
        return Err(file.error(format_args!("{} is a world, and no map", map.name())));
    }
    match maps.iter().find(|(_, place)| place.length() > limits::WORLD_PIXELS) {
        Some((map, _)) => {
            Err(file.error(format_args!("{} lies more than {} pixels out", map.name(), limits::WORLD_PIXELS)))
        }
        None if maps.is_empty() => Err(file.error("it has no maps")),
        None => Ok(maps),
    }
}
