//! What a world says about saves from before it changed.

use crate::world::vocabulary::parse_name;
use crate::world::{Condition, Counts, Flag, Name, Target};
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Migration {
    pub forget: Vec<Obsolete>,
    #[serde(default)]
    pub moves: Vec<SavedMove>,
    /// Flags that the save would have had, each with the condition on which it would.
    #[serde(default)]
    pub sets: BTreeMap<String, Condition>,
    /// Maps on which no cell means what it did.
    #[serde(default)]
    pub redrawn: Vec<String>,
}

/// What a save may hold, and the world no longer uses.
#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
pub enum Obsolete {
    Count(Name),
    /// `MAP#*`: the state of the objects that this map no longer has.
    DeletedObjects(Name),
}

/// Where a thing was, going by a save's counts.
#[derive(Debug, Deserialize)]
#[serde(try_from = "WrittenMove")]
pub struct SavedMove {
    pub when: Condition,
    pub map: Name,
    pub object: Name,
    pub to: NewPlace,
}

#[derive(Debug)]
pub enum NewPlace {
    Named(Name),
    Cell([Sum; 2]),
    Carried,
}

/// Counts and numbers, joined with `+`.
#[derive(Debug, Default, Deserialize)]
#[serde(try_from = "String")]
pub struct Sum {
    flags: Vec<Flag>,
    constant: i32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenMove {
    #[serde(default)]
    when: Condition,
    object: String,
    to: Option<String>,
    cell: Option<[Sum; 2]>,
    #[serde(default)]
    carried: bool,
}

impl Migration {
    pub fn only_forgets(&self) -> bool {
        self.moves.is_empty() && self.sets.is_empty() && self.redrawn.is_empty()
    }

    pub fn forgotten_counts(&self) -> impl Iterator<Item = &Name> {
        self.forget.iter().filter_map(|it| if let Obsolete::Count(name) = it { Some(name) } else { None })
    }
}

impl SavedMove {
    /// The counts that it goes by.
    pub fn flags(&self) -> Vec<Flag> {
        let sums = if let NewPlace::Cell(sums) = &self.to { &sums[..] } else { &[] };
        self.when.flags().into_iter().chain(sums.iter().flat_map(|sum| &sum.flags).copied()).collect()
    }
}

impl Sum {
    pub fn value(&self, counts: &Counts) -> i32 {
        self.flags.iter().fold(self.constant, |sum, flag| sum.saturating_add(counts.count(*flag)))
    }
}

impl TryFrom<String> for Obsolete {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match text.strip_suffix("#*") {
            Some(map) => Ok(Self::DeletedObjects(map.into())),
            None => parse_name(&text).map(Self::Count),
        }
    }
}

impl TryFrom<String> for Sum {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut sum = Self::default();
        for term in text.split('+').map(str::trim) {
            match term.parse() {
                Ok(number) => sum.constant = sum.constant.saturating_add(number),
                Err(_) => sum.flags.push((&parse_name(term)?).into()),
            }
        }
        Ok(sum)
    }
}

impl TryFrom<WrittenMove> for SavedMove {
    type Error = String;

    fn try_from(written: WrittenMove) -> Result<Self, String> {
        let Target { map, place: Some(object) } = written.object.parse()? else {
            return Err(format!("object: expected MAP at NAME, found \"{}\"", written.object));
        };
        let to = match (written.to, written.cell, written.carried) {
            (Some(place), None, false) => NewPlace::Named(place.into()),
            (None, Some(cell), false) => NewPlace::Cell(cell),
            (None, None, true) => NewPlace::Carried,
            _ => return Err("a move takes one of `to`, `cell` and `carried`".to_owned()),
        };
        Ok(Self { when: written.when, map, object, to })
    }
}
