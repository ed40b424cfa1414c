//! What was taken for a map's walls, order, start and doors, and why.

use crate::geometry::WorldBox;
use std::collections::BTreeSet;
use std::fmt::Display;

#[derive(Clone, Debug, Default)]
pub struct Interpretation {
    pub decisions: Vec<Decision>,
    /// It follows Flare's rules, which leave nothing but the start to be guessed.
    pub is_flare: bool,
    /// There is ground only where a tile is drawn.
    pub ground_needs_tiles: bool,
    /// The ids of objects that block although they have a class, or lie outside a collision layer.
    pub blocking_objects: BTreeSet<u32>,
    /// It was made for some other game, and nothing in it was found to block.
    pub lacks_walls: bool,
    /// On a map with no start, where the player is evidently meant to be.
    pub start_hints: Vec<(StartHint, WorldBox)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartHint {
    /// A door leads here.
    Arrival,
    Exit,
    /// A character, a monster or some other thing is placed here.
    Inhabitant,
}

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Decision {
    pub topic: Topic,
    pub what: String,
    pub why: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Walls,
    Ground,
    Height,
    Foreground,
    Overhead,
    Start,
    Doors,
}

impl Topic {
    const ALL: [Self; 7] =
        [Self::Walls, Self::Ground, Self::Height, Self::Foreground, Self::Overhead, Self::Start, Self::Doors];

    pub fn heading(self) -> &'static str {
        ["Walls", "Ground", "Height", "Foreground", "Overhead", "Start", "Doors"][self as usize]
    }
}

impl Interpretation {
    pub fn record(&mut self, topic: Topic, what: impl Display, why: impl Display) {
        self.decisions.push(Decision { topic, what: what.to_string(), why: why.to_string() });
    }

    pub fn on(&self, topic: Topic) -> impl Iterator<Item = &Decision> {
        self.decisions.iter().filter(move |decision| decision.topic == topic)
    }
}

impl Decision {
    /// A line for each topic on which something was decided.
    pub fn summary(all: &[Self]) -> Vec<(Topic, String)> {
        let line = |topic| {
            let decisions: Vec<_> = all.iter().filter(|decision| decision.topic == topic).collect();
            let clauses = decisions.chunk_by(|one, next| one.why == next.why).map(|alike| {
                let mut things: Vec<_> = alike.iter().map(|decision| decision.what.as_str()).collect();
                things.dedup();
                format!("{} ({})", things.join(", "), alike[0].why)
            });
            clauses.collect::<Vec<_>>().join("; ")
        };
        Topic::ALL.into_iter().map(|topic| (topic, line(topic))).filter(|(_, line)| !line.is_empty()).collect()
    }
}
