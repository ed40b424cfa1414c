//! Turns Tiled's JSON, of any age, into the elements of the same document in XML.

use super::element::Element;
use super::json_tree::{self, Json, JsonNode};
use crate::files::{FileError, Location};
use crate::map::read::{budget::ItemBudget, input::excerpt};
use std::borrow::Cow;

/// A line and a cause.
type Fault = (u32, String);
type Members<'a> = Vec<(Cow<'a, str>, JsonNode<'a>)>;

pub fn parse<'a>(file: &Location, text: &'a str, budget: &mut ItemBudget) -> Result<Element<'a>, FileError> {
    let root = json_tree::parse(file, text, budget)?;
    // The oldest files do not say what they are.
    let hints = [("layers", "map"), ("object", "template"), ("tilewidth", "tileset"), ("maps", "world")];
    let hinted = hints.into_iter().find_map(|(member, kind)| root.member(member).and(Some(kind)));
    let kind = root.member("type").and_then(JsonNode::text).or(hinted).unwrap_or("other JSON").to_owned();
    if !matches!(&*kind, "map" | "tileset" | "template") {
        return Ok(Element::new(&kind, root.line));
    }
    element(&kind, root).map_err(|(line, cause)| file.error_at(line, cause))
}

fn element<'a>(name: &str, node: JsonNode<'a>) -> Result<Element<'a>, Fault> {
    let line = node.line;
    let mut own = Element::new(name, line);
    let (mut data, mut image) = (Element::new("data", line), Element::new("image", line));
    let mut members = node.into_members(name)?;
    let property_types = take(&mut members, "propertytypes");
    // Old tilesets list their tiles' properties apart from the tiles, which must come first.
    members.sort_by_key(|(key, _)| key == "tileproperties");
    for (key, node) in members.into_iter().filter(|(_, node)| node.text() != Some("")) {
        match (name, &*key) {
            (_, "editorsettings" | "wangsets" | "terrains" | "terrain" | "transformations" | "tilepropertytypes")
            | (_, "imagewidth" | "imageheight") => {}
            (_, "type") if !matches!(name, "object" | "tile") => {}
            (_, "properties") => own.children.push(properties(node, property_types.as_ref())?),
            (_, "layers") => own.children.extend(each(node, &key, layer)?),
            (_, "tilesets" | "objects") => {
                own.children.extend(each(node, &key, |item| element(key.trim_end_matches('s'), item))?);
            }
            (_, "image") => {
                image.line = node.line;
                image.set("source", node.into_text(&key)?);
            }
            (_, "transparentcolor") => image.set("trans", node.into_text(&key)?),
            ("layer", "encoding" | "compression") => data.set(&key, node.into_text(&key)?),
            ("layer", "chunks") => data.children = each(node, &key, |item| element("chunk", item))?,
            ("layer" | "chunk", "data") if matches!(&node.value, Json::List(cells) if cells.is_empty()) => {}
            ("layer" | "chunk", "data") => {
                let holder = if name == "layer" { &mut data } else { &mut own };
                holder.line = node.line;
                holder.text = node.into_text(&key).map_err(|(line, _)| (line, "data must be tile numbers".into()))?;
            }
            ("tileset", "tiles") => own.children.extend(tiles(node)?),
            ("tileset", "tileproperties") => add_tile_properties(&mut own, node)?,
            ("tile", "animation") => {
                let frames = Element::new("animation", node.line);
                own.children.push(Element { children: each(node, &key, |item| element("frame", item))?, ..frames });
            }
            ("object", "polygon" | "polyline") => own.children.push(points(&key, node)?),
            ("object", "text") => own.children.push(element("text", node)?),
            ("text", "text") => own.text = node.into_text(&key)?,
            ("object", "ellipse" | "point" | "capsule") => {
                own.children.extend((node.text() == Some("true")).then(|| Element::new(&key, node.line)));
            }
            (_, "tileoffset" | "grid" | "objectgroup" | "tileset" | "object") => {
                own.children.push(element(&key, node)?)
            }
            _ => match node.value {
                Json::Plain(value) => own.attributes.push((key.into_owned(), value.into_owned())),
                _ => own.children.push(Element::new(&key, node.line)),
            },
        }
    }
    own.children.extend((name == "layer").then_some(data));
    own.children.extend(image.get("source").is_some().then_some(image));
    Ok(own)
}

fn layer(node: JsonNode) -> Result<Element, Fault> {
    let name = match node.member("type").and_then(JsonNode::text).unwrap_or_default() {
        "tilelayer" => "layer",
        "objectgroup" => "objectgroup",
        "imagelayer" => "imagelayer",
        "group" => "group",
        other => return Err((node.line, format!("a layer has the unknown type {}", excerpt(other)))),
    };
    element(name, node)
}

/// Before Tiled 1.2, tiles were listed under their ids.
fn tiles(node: JsonNode) -> Result<Vec<Element>, Fault> {
    let Json::Members(tiles) = node.value else { return each(node, "tiles", |item| element("tile", item)) };
    let numbered = |(id, node)| {
        let mut tile = element("tile", node)?;
        tile.set("id", id);
        Ok(tile)
    };
    tiles.into_iter().map(numbered).collect()
}

fn add_tile_properties<'a>(tileset: &mut Element<'a>, node: JsonNode<'a>) -> Result<(), Fault> {
    let ids = tileset.children.iter().enumerate().filter_map(|(index, tile)| Some((tile.get("id")?.to_owned(), index)));
    let known: std::collections::HashMap<String, usize> = ids.collect();
    for (id, node) in node.into_members("tileproperties")? {
        let index = known.get(&*id).copied().unwrap_or_else(|| {
            let mut tile = Element::new("tile", node.line);
            tile.set("id", &id);
            tileset.children.push(tile);
            tileset.children.len() - 1
        });
        tileset.children[index].children.push(properties(node, None)?);
    }
    Ok(())
}

fn points<'a>(name: &str, node: JsonNode) -> Result<Element<'a>, Fault> {
    let mut shape = Element::new(name, node.line);
    let pairs = each(node, name, |point| {
        let [x, y] = ["x", "y"].map(|axis| point.member(axis).and_then(JsonNode::text).unwrap_or_default());
        Ok(format!("{x},{y}"))
    })?;
    shape.set("points", pairs.join(" "));
    Ok(shape)
}

/// A list of records; or values under their names, which is how classes and old files have them.
fn properties<'a>(node: JsonNode<'a>, types: Option<&JsonNode>) -> Result<Element<'a>, Fault> {
    let list = Element::new("properties", node.line);
    let Json::Members(members) = node.value else {
        return Ok(Element { children: each(node, "properties", |item| record("property", item))?, ..list });
    };
    let types: std::collections::HashMap<&str, &str> = match types.map(|types| &types.value) {
        Some(Json::Members(types)) => types.iter().filter_map(|(name, kind)| Some((&**name, kind.text()?))).collect(),
        _ => Default::default(),
    };
    let named = |(name, value): (Cow<str>, JsonNode<'a>)| {
        let mut property = typed("property", types.get(&*name).copied(), value)?;
        property.set("name", name);
        Ok(property)
    };
    Ok(Element { children: members.into_iter().map(named).collect::<Result<_, _>>()?, ..list })
}

fn record<'a>(tag: &str, node: JsonNode<'a>) -> Result<Element<'a>, Fault> {
    let line = node.line;
    let mut members = node.into_members(tag)?;
    let [name, kind, value] = ["name", "type", "value"].map(|key| take(&mut members, key));
    let value = value.unwrap_or(JsonNode { line, value: Json::Plain("".into()) });
    let mut property = typed(tag, kind.as_ref().and_then(JsonNode::text), value)?;
    property.set("name", name.as_ref().and_then(JsonNode::text).unwrap_or_default());
    Ok(property)
}

fn typed<'a>(tag: &str, kind: Option<&str>, node: JsonNode<'a>) -> Result<Element<'a>, Fault> {
    let mut property = Element::new(tag, node.line);
    match node.value {
        Json::Plain(value) => {
            property.set("type", kind.unwrap_or("string"));
            property.set("value", value);
        }
        Json::Members(_) => {
            property.set("type", "class");
            property.children.push(properties(node, None)?);
        }
        Json::List(_) => {
            property.set("type", "list");
            let item = |item: JsonNode<'a>| match item.member("value") {
                Some(_) => record("item", item),
                None => typed("item", None, item),
            };
            property.children = each(node, "a list", item)?;
        }
    }
    Ok(property)
}

fn each<'a, T>(
    node: JsonNode<'a>,
    what: &str,
    convert: impl FnMut(JsonNode<'a>) -> Result<T, Fault>,
) -> Result<Vec<T>, Fault> {
    let Json::List(items) = node.value else { return Err((node.line, format!("{what} must be an array"))) };
    items.into_iter().map(convert).collect()
}

fn take<'a>(members: &mut Members<'a>, key: &str) -> Option<JsonNode<'a>> {
    let index = members.iter().position(|(name, _)| name == key)?;
    Some(members.remove(index).1)
}

impl<'a> JsonNode<'a> {
    fn text(&self) -> Option<&str> {
        if let Json::Plain(text) = &self.value { Some(text) } else { None }
    }

    fn member(&self, key: &str) -> Option<&Self> {
        let Json::Members(members) = &self.value else { return None };
        members.iter().find(|(name, _)| name == key).map(|(_, node)| node)
    }

    fn into_text(self, what: &str) -> Result<Cow<'a, str>, Fault> {
        if let Json::Plain(text) = self.value { Ok(text) } else { Err((self.line, format!("{what} must be a string"))) }
    }

    fn into_members(self, what: &str) -> Result<Members<'a>, Fault> {
        match self.value {
            Json::Members(members) => Ok(members),
            _ => Err((self.line, format!("a {what} must be a JSON object"))),
        }
    }
}
