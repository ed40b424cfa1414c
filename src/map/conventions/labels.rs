//! What an object, a tile or a layer is called, and how to speak of it.

use super::table::BODY_PROPERTIES;
use super::words::Words;
use crate::map::{Layer, Object, Properties};

/// A class, and the properties that stand for one.
pub fn classes<'a>(class: &'a str, properties: &'a Properties) -> impl Iterator<Item = &'a str> {
    let others = BODY_PROPERTIES.among(properties).filter_map(|(_, value)| value.text());
    [class].into_iter().chain(others).filter(|class| !class.is_empty())
}

/// An object's name and classes.
pub fn labels(object: &Object) -> Vec<Words> {
    let name = Some(object.name.as_str()).filter(|name| !name.is_empty());
    name.into_iter().chain(classes(&object.class, &object.properties)).map(Words::of).collect()
}

/// A layer's name, then those of its groups from the inside out.
pub fn names(layer: &Layer) -> impl Iterator<Item = Words> {
    [&layer.name].into_iter().chain(layer.groups.iter().rev()).map(|name| Words::of(name))
}

pub fn the_layer(layer: &Layer) -> String {
    format!("layer {:?}", layer.name)
}

pub fn the_object(object: &Object) -> String {
    if object.name.is_empty() { format!("object #{}", object.id) } else { format!("object {:?}", object.name) }
}

/// How a layer came by its stated role.
pub fn stated_by(layer: &Layer) -> &'static str {
    if layer.properties.text("role").is_some() { "stated by its role" } else { "stated by its name" }
}
