//! The crate's colours and properties, as our own.

use crate::colour::Colour;
use crate::map::{Properties, Value};
use tiled::PropertyValue;

pub fn colour(colour: tiled::Color) -> Colour {
    Colour { r: colour.red, g: colour.green, b: colour.blue, a: colour.alpha }
}

pub fn properties(source: &tiled::Properties) -> Properties {
    source.iter().filter_map(|(name, source)| Some((name.clone(), value(source)?))).collect()
}

/// Upgrading has turned every plain value into a string, which keeps it as it was written.
pub fn value(source: &PropertyValue) -> Option<Value> {
    match source {
        PropertyValue::StringValue(text) if !text.is_empty() => Some(Value::Text(text.clone())),
        PropertyValue::ObjectValue(id) if *id != 0 => Some(Value::Object(*id)),
        PropertyValue::ClassValue { properties: members, .. } => Some(Value::Nested(properties(members))),
        PropertyValue::ListValue(items) => {
            let items = items.iter().enumerate().filter_map(|(index, item)| Some((index.to_string(), value(item)?)));
            Some(Value::Nested(items.collect()))
        }
        _ => None,
    }
}

/// Keeps the empty ones too: to some engines a property means yes by being there.
pub fn properties_and_blanks(source: &tiled::Properties) -> Properties {
    let or_blank = |source| value(source).unwrap_or(Value::Text(String::new()));
    source.iter().map(|(name, source)| (name.clone(), or_blank(source))).collect()
}
