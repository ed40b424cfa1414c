//! Flare's own text maps, and its events wherever they are found.

mod changes;
mod events;
mod mods;
mod objects;
mod script;
mod text;
mod tileset;

pub use objects::adopt_objects;

use super::budget::{CellBudget, check_layers, check_sides};
use super::cells::{DataFault, Numbers};
use super::{input::Admit, roles, warnings::Warnings};
use crate::colour::Colour;
use crate::files::{FileError, Location};
use crate::geometry::{CellBox, Orientation, Projection, RenderOrder};
use crate::map::{Content, Grid, Layer, Map, Role, limits};
use euclid::size2;
use text::{KeyValue, Section, TextReader, number};
use tileset::Tileset;

/// What the header may hold that is either read or of no consequence.
const HEADER_KEYS: [&str; 9] =
    ["width", "height", "tilewidth", "tileheight", "orientation", "background_color", "hero_pos", "tileset", "title"];

pub fn read_map(file: &Location, text: &str, admit: Admit) -> Result<Map, FileError> {
    let mut reader = TextReader::around(file);
    let (headers, sections): (Vec<_>, Vec<_>) =
        reader.map(file, text)?.into_iter().partition(|section| section.heading.key == "header");
    let header = headers.into_iter().reduce(|mut header, more| {
        header.entries.extend(more.entries);
        header
    });
    let header =
        header.ok_or_else(|| file.error("not a map: it is neither XML nor JSON, and has no Flare [header]"))?;
    let (layers, sections): (Vec<_>, Vec<_>) = sections.into_iter().partition(|section| section.heading.key == "layer");

    let cells = CellBox::from_size(size2(side(&header, "width")?, side(&header, "height")?));
    check_size(cells, layers.len()).map_err(|cause| header.heading.error(cause))?;
    let projection = projection(&header, &mut reader)?;
    admit(projection.canvas(cells))?;
    let definition = header.get("tileset").map(|entry| reader.follow(entry)).transpose()?.unwrap_or_default();
    let mut tileset = Tileset::new(definition, projection.tile_size(), &reader.mods)?;
    let mut warnings = Warnings::default();
    // Fog of war is kept in layers, whose numbers are not the tileset's.
    let layers = layers.into_iter().filter(|section| !matches!(section.value("type"), Some("fow_dark" | "fow_fog")));
    let layers = layers.map(|section| layer(&section, cells, &mut tileset, &mut warnings));
    let mut layers = layers.collect::<Result<Vec<_>, _>>()?;
    roles::assign(&mut layers, &tileset.palette);

    let mut map = Map {
        origin: projection.canvas(cells).min.to_vector().ceil(),
        background_colour: header.get("background_color").map(colour).transpose()?,
        layers,
        ..Map::new(file, projection, cells)
    };
    if let Some(title) = header.value("title") {
        map.properties.set("title", title);
    }
    let (events, others): (Vec<_>, Vec<_>) = sections.into_iter().partition(|section| section.heading.key == "event");
    let unread = header.entries.iter().map(|entry| &entry.key).filter(|key| !HEADER_KEYS.contains(&key.as_str()));
    let characters = others.iter().filter_map(|section| events::rectangle(section.get("location")?).ok());
    // The list of tilesets is only there for Tiled.
    let has_enemies = others.iter().any(|section| section.heading.key == "enemy");
    let others = others.iter().map(|section| &section.heading.key).filter(|name| !["", "tilesets"].contains(&&***name));
    let found = events::FlareContent {
        characters: characters.collect(),
        start: header.get("hero_pos").cloned(),
        events,
        has_enemies,
        left_out: unread.chain(others).cloned().collect(),
    };
    events::translate(&mut map, found, reader, &mut warnings, |role, number| tileset.tile(role, number))?;
    Ok(Map { palette: tileset.palette.into(), warnings: warnings.into_vec(), ..map })
}

fn side(header: &Section, key: &str) -> Result<i32, FileError> {
    let entry = header.get(key).ok_or_else(|| header.heading.error(format_args!("the header has no {key}")))?;
    number(&entry.value).filter(|&side| side > 0).ok_or_else(|| entry.malformed("a whole number above 0"))
}

fn check_size(cells: CellBox, layers: usize) -> Result<(), String> {
    check_sides(cells.width(), cells.height())?;
    check_layers(layers)?;
    let mut budget = CellBudget::default();
    (0..layers.max(1)).try_for_each(|_| budget.spend(cells))
}

/// Flare goes by its engine's settings. The header's are there for Tiled, and serve when those are not found.
fn projection(header: &Section, reader: &mut TextReader) -> Result<Projection, FileError> {
    let settings = KeyValue { value: "engine/tileset_config.txt".to_owned(), ..header.heading.clone() };
    let settings = if reader.mods.find(&settings.value).is_ok() { reader.follow(&settings)? } else { Vec::new() };
    let setting = |key| settings.iter().rev().find_map(|section| section.get(key));
    let orientation = match setting("orientation").or(header.get("orientation")) {
        Some(entry) if entry.value == "orthogonal" => Orientation::Orthogonal(RenderOrder::default()),
        Some(entry) if entry.value != "isometric" => return Err(entry.malformed("isometric or orthogonal")),
        _ => Orientation::Isometric,
    };
    let side = |index, key, usual| {
        let Some((entry, index)) = setting("tile_size").map(|size| (size, index)).or(header.get(key).zip(Some(0)))
        else {
            return Ok(usual);
        };
        let side = entry.words().nth(index).and_then(number).map(|side| side as u32);
        side.filter(|side| (1..=limits::IMAGE_SIDE).contains(side)).ok_or_else(|| entry.malformed("a size in pixels"))
    };
    Ok(Projection::new(orientation, side(0, "tilewidth", 64)?, side(1, "tileheight", 32)?))
}

fn colour(entry: &KeyValue) -> Result<Colour, FileError> {
    let channels: Option<Vec<u8>> = entry.words().map(|word| number(word)?.try_into().ok()).collect();
    match channels.as_deref() {
        Some(&[r, g, b]) => Ok(Colour { r, g, b, a: 255 }),
        Some(&[r, g, b, a]) => Ok(Colour { r, g, b, a }),
        _ => Err(entry.malformed("red,green,blue,alpha, each from 0 to 255")),
    }
}

fn layer(
    section: &Section,
    cells: CellBox,
    tileset: &mut Tileset,
    warnings: &mut Warnings,
) -> Result<Layer, FileError> {
    let name = section.value("type").unwrap_or_default();
    let role = roles::from_name(name).unwrap_or(Role::Background);
    if let Some(format) = section.get("format").filter(|format| format.value != "dec") {
        return Err(format.malformed("dec"));
    }
    let data = section.get("data").ok_or_else(|| section.heading.error("the layer has no data"))?;
    let (mut grid, mut numbers, mut unknown) = (Grid::default(), Numbers::csv(&data.value), None);
    let filled = numbers.fill(&mut grid, cells, |number| {
        let tile = tileset.tile(role, number)?;
        if tile.is_none() && role != Role::Collision {
            unknown.get_or_insert(number);
        }
        Ok(tile)
    });
    filled.map_err(|fault| match fault {
        DataFault::Elsewhere(error) => error,
        DataFault::Here(cause) => FileError {
            line: data.line.map(|line| line + numbers.lines_read()),
            ..data.error(format_args!("layer \"{name}\": {cause}"))
        },
    })?;
    if let Some(number) = unknown {
        warnings.add(data.error(format_args!("layer \"{name}\": the tileset has no tile {number}: it is not drawn")));
    }
    Ok(Layer {
        stated_role: roles::from_name(name),
        visible: role != Role::Collision,
        ..Layer::new(name, role, Content::Tiles(grid))
    })
}
