//! Custom properties of maps, layers, tiles and objects.

use litemap::LiteMap;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;
use std::sync::Arc;

/// Values are kept as written, so that a number typed into a string property still counts as one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Text(String),
    /// A reference to the object with this id.
    Object(u32),
    /// The members of a class, or the items of a list under their indices.
    Nested(Properties),
}

impl Value {
    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text.trim()) } else { None }
    }

    pub fn truth(&self) -> Option<bool> {
        match self.text()?.to_lowercase().as_str() {
            "true" | "t" | "yes" | "1" => Some(true),
            "false" | "f" | "no" | "0" => Some(false),
            _ => None,
        }
    }
}

/// Copies share them, since a map is copied whenever its tiles change, and most of its memory is these.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Properties(pub Arc<LiteMap<String, Value>>);

impl Properties {
    /// A property's text. An empty one, which is how Tiled writes an unset field, counts as absent.
    pub fn text(&self, name: &str) -> Option<&str> {
        match self.0.get(name)? {
            Value::Text(text) if !text.is_empty() => Some(text),
            _ => None,
        }
    }

    /// A property as a number, a truth value or a colour. The error names the property and its value.
    pub fn parse<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>, String> {
        let parse = |text: &str| text.trim().parse().map_err(|error| format!("property {name} = \"{text}\": {error}"));
        self.text(name).map(parse).transpose()
    }

    /// A property as a truth value, in any of the ways that one is typed.
    pub fn truth(&self, name: &str) -> Option<bool> {
        self.0.get(name)?.truth()
    }

    pub fn set(&mut self, name: &str, value: impl Display) {
        self.edit().insert(name.to_owned(), Value::Text(value.to_string()));
    }

    pub fn edit(&mut self) -> &mut LiteMap<String, Value> {
        Arc::make_mut(&mut self.0)
    }
}

impl FromIterator<(String, Value)> for Properties {
    fn from_iter<T: IntoIterator<Item = (String, Value)>>(items: T) -> Self {
        let mut items: Vec<_> = items.into_iter().collect::<BTreeMap<_, _>>().into_iter().collect();
        items.shrink_to_fit();
        Self(Arc::new(LiteMap::from_sorted_store_unchecked(items)))
    }
}
