//! Brings documents of any age into the one form that the crate reads correctly, within the limits.

use super::documents::{Documents, ImageNote, Notes, ObjectSource, TilesetNote};
use super::element::Element;
use super::lifting::{area_of, lift_layers};
use super::{json, schema, xml};
use crate::files::{FileError, Location};
use crate::map::read::budget::{BYTES_PER_ITEM, CellBudget, ItemBudget};
use crate::map::read::{
    cells::base64_bytes,
    input::{excerpt, read_bounded},
    warnings::Warnings,
};
use crate::map::{Flips, ImageSource};
use std::collections::HashMap;
use std::io::Read;
use std::path::Path;

/// A map names a template, which names a tileset, whose collision shapes may name a template.
const LONGEST_CHAIN: usize = 8;

#[derive(Default)]
pub struct Upgrader<'a> {
    pub documents: Documents,
    pub notes: Notes<'a>,
    pub warnings: Warnings,
    /// Of each file that has been read: its name among the documents, and the highest id of an object in it.
    keys: HashMap<(Location, &'static str), (String, Option<u32>)>,
    /// The files being read, each named by the one before.
    chain: Vec<Location>,
    items: ItemBudget,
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
        // The crate must know the tilesets before it meets an object.
        let first_gid = |child: &Element| child.parsed("firstgid").or((child.name == "tileset").then_some(1u32));
        map.children.sort_by_key(|child| first_gid(child).unwrap_or(u32::MAX));
        self.notes.first_gids = map.children.iter().filter_map(first_gid).collect();
        self.notes.layers = lift_layers(&mut map, file)?;
        self.members(&mut map, file, "")?;
        Ok(self.documents.add(&map))
    }

    /// Keeps the tilesets, for another map in the same folder.
    pub fn for_next_map(self) -> Upgrader<'static> {
        let Self { documents, mut keys, notes: Notes { sources, tilesets, images, texts, mut objects, .. }, .. } = self;
        keys.retain(|(_, kind), _| *kind == "tileset");
        objects.iter_mut().for_each(|object| object.id = None);
        let notes = Notes { sources, tilesets, images, texts, objects, ..Notes::default() };
        Upgrader { documents, keys, notes, ..Upgrader::default() }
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
                "text" => {
                    // A font that is sized in points has -1.
                    element.attributes.retain(|(name, value)| name != "pixelsize" || value != "-1");
                    let index = self.notes.texts.len().to_string();
                    self.notes.texts.push(std::mem::replace(&mut element.text, index.into()).into_owned());
                }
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
        if let Some((key, id)) = self.keys.get(&(file.clone(), kind)) {
            // Objects with no id are numbered from the highest, whether or not another map has read this file first.
            self.notes.objects.extend((kind == "tileset").then_some(ObjectSource { id: *id, line }));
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
        let first_object = self.notes.objects.len();
        let key = self.external(&file, kind, &folder)?;
        let id = self.notes.objects[first_object..].iter().filter_map(|object| object.id).max();
        self.chain.pop();
        self.keys.insert((file, kind), (key.clone(), id));
        Ok(key)
    }

    fn external(&mut self, file: &Location, kind: &str, folder: &str) -> Result<String, FileError> {
        let bytes = read_bounded(file)?;
        self.notes.sources.insert(file.clone());
        let root = self.parse(file, file.text_in(&bytes)?, kind)?;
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
        let source = image_source(image, file);
        image.set("source", self.notes.images.len());
        image.set("width", 0);
        image.set("height", 0);
        self.notes.images.push(ImageNote { source, named_in: file.clone(), line: image.line });
    }

    fn object(&mut self, object: &mut Element, file: &Location, folder: &str) -> Result<(), FileError> {
        let line = object.line;
        self.notes.objects.push(ObjectSource { id: object.parsed("id").filter(|&id| id != 0), line });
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

/// An image is embedded either as a `<data>` element or as a `data:` URL.
fn image_source(image: &mut Element, file: &Location) -> Result<ImageSource, String> {
    let data = image.take_child("data");
    let letters = match image.get("source") {
        Some(url) if url.starts_with("data:") => url.split_once(";base64,").ok_or("a data: URL must be in base64")?.1,
        Some(reference) => return Ok(file.sibling(reference).into()),
        None => &data.as_ref().ok_or("the image has neither a source nor data")?.text,
    };
    let mut bytes = Vec::new();
    base64_bytes(letters).read_to_end(&mut bytes).map_err(|error| format!("the embedded image is damaged: {error}"))?;
    Ok(ImageSource { embedded: Some(bytes.into()), ..file.clone().into() })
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
