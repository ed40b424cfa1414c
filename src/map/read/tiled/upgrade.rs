//! Brings documents of any age into the one form that the crate reads correctly, within the limits.

use super::documents::{Block, Documents, ImageNote, LayerNote, Notes, ObjectNote, TilesetNote};
use super::element::Element;
use super::{json, schema, xml};
use crate::files::{FileError, Location};
use crate::geometry::{Cell, CellBox};
use crate::map::Flips;
use crate::map::read::budget::{BYTES_PER_ITEM, CellBudget, ItemBudget, check_layers, check_sides};
use crate::map::read::{as_text, excerpt, read_bounded, warnings::Warnings};
use euclid::size2;
use std::collections::HashMap;
use std::path::Path;

/// A map names a template, which names a tileset, whose collision shapes may name a template.
const LONGEST_CHAIN: usize = 8;

#[derive(Default)]
pub struct Upgrader<'a> {
    pub documents: Documents,
    pub notes: Notes<'a>,
    pub warnings: Warnings,
    keys: HashMap<(Location, &'static str), String>,
    /// The files being read, each named by the one before.
    chain: Vec<Location>,
    items: ItemBudget,
    cells: CellBudget,
}

impl<'a> Upgrader<'a> {
    /// Returns the map's name among the documents.
    pub fn map(&mut self, file: &Location, text: &'a str) -> Result<String, FileError> {
        let mut map = self.parse(file, text, "map")?;
        let line = map.line;
        map.set("version", "1.10");
        if map.get("infinite") == Some("1") {
            map.set_if_absent("width", 0);
            map.set_if_absent("height", 0);
        } else {
            let area = area_of(&map).map_err(|cause| file.error_at(line, cause))?;
            if area.is_empty() {
                return Err(file.error_at(line, "the map has no cells: its width or its height is 0"));
            }
            CellBudget::default().spend(area).map_err(|cause| file.error_at(line, cause))?;
        }
        if map.get("orientation") == Some("oblique") {
            self.warnings.add(file.error_at(line, "the oblique orientation is not supported: it is drawn orthogonal"));
        }
        // The crate must know the tilesets before it meets an object.
        let first_gid = |child: &Element| child.parsed("firstgid").or((child.name == "tileset").then_some(1u32));
        map.children.sort_by_key(|child| first_gid(child).unwrap_or(u32::MAX));
        self.notes.first_gids = map.children.iter().filter_map(first_gid).collect();
        let size = ["width", "height"].map(|side| map.parsed(side).unwrap_or(0));
        self.layers(&mut map, file, size)?;
        self.members(&mut map, file, "")?;
        Ok(self.documents.add(&map))
    }

    pub fn external_tileset(&mut self, file: &Location) -> Result<String, FileError> {
        self.external(file, "tileset", "")
    }

    fn parse<'t>(&mut self, file: &Location, text: &'t str, kind: &str) -> Result<Element<'t>, FileError> {
        let mut root = if text.trim_start().starts_with('{') {
            json::parse(file, text, &mut self.items)?
        } else {
            xml::parse(file, text, &mut self.items)?
        };
        if root.name != kind {
            return Err(file.error_at(root.line, format_args!("not a Tiled {kind}: it holds {}", excerpt(&root.name))));
        }
        schema::check(&mut root, file, &mut self.warnings)?;
        Ok(root)
    }

    /// Notes each layer, and lifts out its data.
    fn layers(&mut self, parent: &mut Element<'a>, file: &Location, map_size: [i32; 2]) -> Result<(), FileError> {
        for layer in parent.children.iter_mut().filter(|child| !matches!(&*child.name, "tileset" | "properties")) {
            check_layers(self.notes.layers.len() + 1).map_err(|cause| file.error_at(layer.line, cause))?;
            layer.set("id", self.notes.layers.len());
            let blocks = if layer.name == "layer" { self.blocks(layer, file, map_size)? } else { Vec::new() };
            self.notes.layers.push(LayerNote { line: layer.line, blocks });
            if layer.name == "group" {
                self.layers(layer, file, map_size)?;
            } else if layer.name == "imagelayer" && layer.get("offsetx").is_none() {
                // Before Tiled 0.15, an image layer had a position in place of an offset.
                for (old, new) in [("x", "offsetx"), ("y", "offsety")] {
                    layer.take(old).into_iter().for_each(|pixels| layer.set_if_absent(new, pixels));
                }
            }
        }
        Ok(())
    }

    fn blocks(
        &mut self,
        layer: &mut Element<'a>,
        file: &Location,
        [width, height]: [i32; 2],
    ) -> Result<Vec<Block<'a>>, FileError> {
        layer.set_if_absent("width", width);
        layer.set_if_absent("height", height);
        let Some(mut data) = layer.take_child("data") else { return Ok(Vec::new()) };
        if let Some(second) = layer.take_child("data") {
            return Err(file.error_at(second.line, "the layer has a second <data>"));
        }
        let compression =
            (data.get("encoding") == Some("base64")).then(|| data.take("compression").unwrap_or_default());
        let position = Cell::new(layer.parsed("x").unwrap_or(0), layer.parsed("y").unwrap_or(0)).to_vector();
        let mut blocks = Vec::new();
        let mut add = |area: Result<CellBox, String>, line, text| {
            let area = area.and_then(|area| self.cells.spend(area).map(|()| area));
            let area = area.map_err(|cause| file.error_at(line, cause))?;
            blocks.push(Block { line, area, compression: compression.clone(), text });
            Ok(())
        };
        if !data.text.trim().is_empty() {
            add(area_of(layer), data.line, data.text)?;
        }
        for chunk in data.children.into_iter().filter(|child| child.name == "chunk") {
            add(area_of(&chunk).map(|area| area.translate(position)), chunk.line, chunk.text)?;
        }
        Ok(blocks)
    }

    /// Upgrades all that lies within an element. `folder` leads from the map to the element's file.
    fn members(&mut self, parent: &mut Element, file: &Location, folder: &str) -> Result<(), FileError> {
        let is_template = parent.name == "template";
        for element in &mut parent.children {
            match element.name.as_str() {
                "tileset" => {
                    self.tileset_reference(element, file, folder, is_template)?;
                    continue;
                }
                "image" => self.image(element, file),
                "object" => self.object(element, file, folder)?,
                "property" | "item" => property(element, folder),
                "tileoffset" => ["x", "y"].into_iter().for_each(|axis| element.set_if_absent(axis, 0)),
                "frame" => element.set_if_absent("duration", 0),
                "polygon" | "polyline" => {
                    let points = element.take("points").filter(|points| !points.is_empty());
                    let points = points.unwrap_or_else(|| "0,0".to_owned());
                    self.items.spend(points.len() / 8).map_err(|cause| file.error_at(element.line, cause))?;
                    element.set("points", points);
                }
                _ => {}
            }
            self.members(element, file, folder)?;
        }
        Ok(())
    }

    /// Embedded tilesets move into documents of their own, so that each has a name.
    fn tileset_reference(
        &mut self,
        element: &mut Element,
        file: &Location,
        folder: &str,
        in_template: bool,
    ) -> Result<(), FileError> {
        let mut tileset = std::mem::replace(element, Element::new("tileset", 0));
        let first_gid = tileset.parsed("firstgid").filter(|_| !in_template).unwrap_or(1u32);
        let key = match tileset.take("source") {
            Some(source) => self.follow(file, tileset.line, &source, "tileset", folder)?,
            None => self.tileset(tileset, file, folder)?,
        };
        element.set("firstgid", first_gid);
        element.set("source", key);
        Ok(())
    }

    fn follow(
        &mut self,
        from: &Location,
        line: u32,
        reference: &str,
        kind: &'static str,
        folder: &str,
    ) -> Result<String, FileError> {
        let file = from.sibling(reference);
        if let Some(key) = self.keys.get(&(file.clone(), kind)) {
            return Ok(key.clone());
        }
        if self.chain.contains(&file) || self.chain.len() > LONGEST_CHAIN {
            return Err(from.error_at(line, format_args!("the {kind} {file} leads back to itself")));
        }
        if !file.is_file() {
            return Err(from.error_at(line, format_args!("the {kind} {file}: no such file")));
        }
        let folder = Location::Disk(folder.into()).join(reference).folder().to_string();
        self.chain.push(file.clone());
        let key = self.external(&file, kind, &folder)?;
        self.chain.pop();
        self.keys.insert((file, kind), key.clone());
        Ok(key)
    }

    fn external(&mut self, file: &Location, kind: &str, folder: &str) -> Result<String, FileError> {
        let bytes = read_bounded(file)?;
        self.notes.sources.push(file.clone());
        let root = self.parse(file, as_text(file, &bytes)?, kind)?;
        if kind == "tileset" { self.tileset(root, file, folder) } else { self.template(root, file, folder) }
    }

    fn tileset(&mut self, mut tileset: Element, file: &Location, folder: &str) -> Result<String, FileError> {
        let is_sheet = tileset.children.iter().any(|child| child.name == "image");
        for side in ["tilewidth", "tileheight"] {
            tileset.set_if_absent(side, 0);
            if is_sheet && tileset.get(side) == Some("0") {
                return Err(file.error_at(tileset.line, format_args!("the tileset needs a {side} above 0")));
            }
        }
        // As in Tiled, both follow from the image's true size. The crate would reserve memory for each tile.
        tileset.set("tilecount", 0);
        tileset.set("columns", 0);
        let grid = tileset.take_child("grid").filter(|grid| grid.get("orientation") == Some("isometric"));
        let isometric_grid = grid.and_then(|grid| grid.parsed("width").zip(grid.parsed("height")));
        let tiles = tileset.children.iter().filter(|child| child.name == "tile");
        let note = TilesetNote {
            file: file.clone(),
            isometric_grid: isometric_grid.filter(|&(width, height)| width > 0 && height > 0),
            tile_lines: tiles.filter_map(|tile| Some((tile.parsed("id")?, tile.line))).collect(),
        };
        self.members(&mut tileset, file, folder)?;
        let key = self.documents.add(&tileset);
        self.notes.tilesets.insert(key.clone().into(), note);
        Ok(key)
    }

    fn template(&mut self, mut template: Element, file: &Location, folder: &str) -> Result<String, FileError> {
        let Some(mut object) = template.take_child("object") else {
            return Err(file.error_at(template.line, "the template has no object"));
        };
        let tileset = template.take_child("tileset");
        // The crate takes a template's tileset to start at 1.
        if let Some(gid) = object.parsed::<u32>("gid").filter(|&gid| gid != 0) {
            let first = tileset.as_ref().map(|tileset| tileset.parsed("firstgid").unwrap_or(1u32));
            let first = first.filter(|&first| first <= gid & !Flips::MASK);
            let first = first.ok_or_else(|| file.error_at(object.line, format_args!("no tileset has tile {gid}")))?;
            object.set("gid", (gid - first).wrapping_add(1));
        }
        template.children = tileset.into_iter().chain([object]).collect();
        self.members(&mut template, file, folder)?;
        Ok(self.documents.add(&template))
    }

    /// The size is a stand-in: the true one is read from the file when a tile needs it.
    fn image(&mut self, image: &mut Element, file: &Location) {
        let source = image.get("source").filter(|source| !source.starts_with("data:"));
        let source = source.map(|source| file.sibling(source));
        image.set("source", self.notes.images.len());
        image.set("width", 0);
        image.set("height", 0);
        self.notes.images.push(ImageNote { file: source, named_in: file.clone(), line: image.line });
    }

    fn object(&mut self, object: &mut Element, file: &Location, folder: &str) -> Result<(), FileError> {
        let line = object.line;
        self.notes.objects.push(ObjectNote { id: object.parsed("id").filter(|&id| id != 0), line });
        object.set("id", self.notes.objects.len() - 1);
        // Under its Tiled 1.9 name, the class would lose to the template's.
        if let Some(class) = object.take("class") {
            object.set("type", class);
        }
        if let Some(gid) = object.parsed::<u32>("gid") {
            // Objects have no use for the hexagonal turn, which the crate would take for part of the number.
            object.set("gid", gid & !(1 << 28));
            let (number, first) = (gid & !Flips::MASK, self.notes.first_gids.first());
            if self.chain.is_empty() && number != 0 && first.is_none_or(|&first| number < first) {
                self.warnings.add(file.error_at(line, format_args!("no tileset has tile {number}: it is not drawn")));
            }
        }
        if let Some(reference) = object.take("template") {
            let key = self.follow(file, line, &reference, "template", folder)?;
            let copied = self.documents.length_of(&key) / BYTES_PER_ITEM;
            self.items.spend(copied).map_err(|cause| file.error_at(line, cause))?;
            object.set("template", key);
        }
        Ok(())
    }
}

/// Leaves every plain value a string, so that an unset or odd one is a matter for whoever uses it.
fn property(property: &mut Element, folder: &str) {
    let mut value = property.take("value").unwrap_or_else(|| std::mem::take(&mut property.text).into_owned());
    match property.take("type").as_deref() {
        Some(kind @ ("class" | "list")) => property.set("type", kind),
        Some("object") if value.parse::<u32>().is_ok() => property.set("type", "object"),
        Some("file") if !value.is_empty() && !folder.is_empty() && Path::new(&value).is_relative() => {
            value = Location::built_in(folder).join(&value).to_string();
        }
        _ => {}
    }
    property.set_if_absent("name", "");
    property.set("value", value);
}

fn area_of(element: &Element) -> Result<CellBox, String> {
    let side = |name| element.parsed::<i32>(name).ok_or_else(|| format!("<{}> has no {name}", element.name));
    let (width, height) = (side("width")?, side("height")?);
    check_sides(width, height)?;
    let origin = Cell::new(element.parsed("x").unwrap_or(0), element.parsed("y").unwrap_or(0));
    Ok(CellBox::from_origin_and_size(origin, size2(width, height)))
}
