//! The one small language of conditions and effects that objects, dialogue and quests share.

mod condition;
mod effect;
mod staging;

pub use condition::Condition;
#[cfg(test)]
pub use effect::EFFECT_WORDS;
pub use effect::{Destination, Effect, Effects, Moment, Target};
pub use staging::{Gesture, PLAYER, Staging, love, state_name};

use super::{Counts, Name};

/// Something that an object or a data file refers to, and that may not exist.
#[derive(Clone, Debug, PartialEq)]
pub enum Mention {
    Reads(Name),
    /// It may raise this count.
    Writes(Name),
    /// It may lower this count.
    Undoes(Name),
    /// It uses up this item.
    Takes(Name),
    /// An item or a page that is given or taken.
    Item(Name),
    Dialogue(Name),
    /// An object on the map where the effect runs.
    Object(Name),
    /// An object that is put back, on the map where the effect runs.
    Moved(Name),
    /// One who acts in a scene, and a figure or an object that stands for a place there.
    Figure(Name),
    Spot(Name),
    /// The first is sent to the second.
    Errand(Name, Name),
    Look(Name),
    Sound(Name),
    Tune(Name),
    Destination(Destination),
    Target(Target),
}

impl Mention {
    /// The flag or item, if it is one that is read or changed.
    pub fn count(&self) -> Option<&Name> {
        match self {
            Self::Reads(name) | Self::Writes(name) | Self::Undoes(name) | Self::Takes(name) => Some(name),
            _ => None,
        }
    }
}

const RESERVED_WORDS: [&str; 10] = ["and", "or", "not", "has", "always", "never", "true", "false", "if", "then"];

fn is_name_character(character: char) -> bool {
    character.is_alphanumeric() || "_.#-".contains(character)
}

/// The name of a flag, an item or a page.
pub fn parse_name(word: &str) -> Result<Name, String> {
    if word.is_empty() {
        Err("a name is missing".to_owned())
    } else if RESERVED_WORDS.contains(&word) || word.parse::<f64>().is_ok_and(f64::is_finite) {
        Err(format!("expected a name, found \"{word}\""))
    } else if word.chars().all(is_name_character) {
        Ok(word.into())
    } else {
        Err(format!("\"{word}\" is not a name: use letters, digits and _ . # -"))
    }
}

/// The known word that a misspelt one most resembles, as the end of a message.
pub fn suggestion<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let scored = known.into_iter().map(|candidate| (strsim::damerau_levenshtein(word, candidate), candidate));
    let nearest = scored.filter(|(distance, _)| *distance <= 2).min();
    nearest.map(|(_, candidate)| format!("; did you mean \"{candidate}\"?")).unwrap_or_default()
}

/// Translates a text, and replaces each `{name}` with its count. Other braces stay as they are.
pub fn fill_in(text: &str, counts: &Counts) -> String {
    crate::language::fill(text, |name| parse_name(name).ok().map(|_| counts.peek(name.into()).to_string()))
}

/// The face that a line begins by choosing, and the rest of it.
pub fn split_face(line: &str) -> (Option<&str>, &str) {
    let chosen = line.strip_prefix("{face:").and_then(|rest| rest.split_once('}'));
    chosen.map_or((None, line), |(face, text)| (Some(face), text.trim_start()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_are_filled_in_and_other_braces_kept() {
        let mut progress = Counts::default();
        progress.set("sheep", 3);
        assert_eq!(fill_in("{sheep} of 5, {key:use} {{a b} {", &progress), "3 of 5, {key:use} {{a b} {");
    }
}
