//! Decides the part that each layer plays.

use crate::map::{Content, Layer, Palette, Role};

/// The role that a layer or a group asks for with its `role` property.
pub fn from_property(value: &str) -> Result<Role, String> {
    match value.trim().to_lowercase().as_str() {
        "background" => Ok(Role::Background),
        "foreground" => Ok(Role::Foreground),
        "overhead" => Ok(Role::Overhead),
        name => from_name(name).ok_or_else(|| {
            format!(
                "unknown role {}: write background, foreground, overhead or collision",
                super::input::excerpt(value)
            )
        }),
    }
}

pub fn from_name(name: &str) -> Option<Role> {
    match name.trim().to_lowercase().as_str() {
        "object" | "objects" => Some(Role::Foreground),
        "collision" => Some(Role::Collision),
        _ => None,
    }
}

/// Gives each layer the role that it declares, and the others theirs by where they lie from the foreground.
pub fn assign(layers: &mut [Layer], palette: &Palette) {
    let declared: Vec<_> = layers.iter().map(|layer| layer.stated_role).collect();
    let indices = || 0..layers.len();
    let draws = |index: usize| {
        declared[index] != Some(Role::Collision)
            && match &layers[index].content {
                Content::Objects(objects) => objects
                    .iter()
                    .filter_map(|object| object.tile.as_ref())
                    .any(|placed| !palette[placed.tile.id()].is_text),
                _ => true,
            }
    };
    let named = || indices().filter(|&index| declared[index] == Some(Role::Foreground));
    let mut drawn = named().filter(|&index| draws(index));
    // Actors need ground under them, so a layer of bare shapes at the very bottom does not mark their place.
    let ground = indices().find(|&index| draws(index)).unwrap_or(0);
    let first = drawn.next().or_else(|| named().find(|&index| index > ground)).or_else(|| {
        indices().find(|&index| declared[index].is_none() && draws(index) && !layers[index].objects().is_empty())
    });
    let last = drawn.next_back().or(first);
    for (index, layer) in layers.iter_mut().enumerate() {
        layer.role = declared[index].unwrap_or(match first.zip(last) {
            Some((_, last)) if index > last => Role::Overhead,
            Some((first, _)) if index >= first => Role::Foreground,
            _ => Role::Background,
        });
    }
}
