//! Compares names by their words, whatever their case, punctuation, numbers and plurals.

use crate::map::{Properties, Value};

/// Words that say nothing about what a layer or a marker is for.
pub const FILLERS: Convention = Convention(
    "layer, tile, map, object, obj, entity, level, main, default, the, point, position, pos, location, marker",
);

/// Phrases, separated by commas.
#[derive(Clone, Copy)]
pub struct Convention(pub &'static str);

/// The words of a name, in lower case: `MAP_spawnsLayer2` has `map`, `spawns` and `layer`.
pub struct Words(Vec<String>);

impl Words {
    pub fn of(name: &str) -> Self {
        let (mut words, mut previous) = (Vec::<String>::new(), ' ');
        for letter in name.chars() {
            if letter.is_alphabetic() {
                if !previous.is_alphabetic() || previous.is_lowercase() && letter.is_uppercase() {
                    words.push(String::new());
                }
                words.iter_mut().next_back().into_iter().for_each(|word| word.extend(letter.to_lowercase()));
            }
            previous = letter;
        }
        for word in words.iter_mut().filter(|word| word.len() > "layer".len() && word.ends_with("layer")) {
            if !word.ends_with("player") || word.starts_with("top") {
                word.truncate(word.len() - "layer".len());
            }
        }
        Self(words)
    }

    /// Whether it says this and nothing else.
    pub fn is(&self, convention: Convention) -> bool {
        let telling = self.0.iter().filter(|word| !FILLERS.has(word));
        convention.has(&self.0.concat()) || convention.has(&telling.map(String::as_str).collect::<String>())
    }

    pub fn includes(&self, convention: Convention) -> bool {
        (1..=3).any(|length| self.0.windows(length).any(|run| convention.has(&run.concat())))
    }
}

impl Convention {
    pub fn phrases(self) -> impl Iterator<Item = &'static str> {
        self.0.split(", ")
    }

    /// Whether these letters spell one of its phrases, or the plural of one.
    pub fn has(self, letters: &str) -> bool {
        let spells = |phrase: &str, letters: &str| phrase.bytes().filter(|&byte| byte != b' ').eq(letters.bytes());
        let singular = letters.strip_suffix('s').unwrap_or(letters);
        self.phrases().any(|phrase| spells(phrase, letters) || spells(phrase, singular))
    }

    /// The properties that it names, with or without `is` or `has` in front.
    pub fn among(self, properties: &Properties) -> impl Iterator<Item = (&str, &Value)> {
        properties.0.iter().map(|(name, value)| (name.as_str(), value)).filter(move |(name, _)| {
            let name = squeezed(name);
            ["", "is", "has"].iter().any(|prefix| name.strip_prefix(prefix).is_some_and(|rest| self.has(rest)))
        })
    }

    /// The name of a property of its that is true.
    pub fn set_in(self, properties: &Properties) -> Option<&str> {
        self.among(properties).find(|(_, value)| value.truth() == Some(true)).map(|(name, _)| name)
    }
}

/// Only the letters and digits, in lower case.
pub fn squeezed(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
