//! Searches the states of progress through the real rules: what can be reached, and where a player can get stuck.
//!
//! A *play* goes from stage to stage. At each it surveys all that can be undone, and collects the harmless gains.
//! Whatever else it could do starts a play of its own, which has to find the ending too.

mod footing;
mod harvest;
mod index;
mod model;
mod moves;
mod novelty;
mod play;
mod puzzles;
mod record;
mod spots;
mod state;
mod steps;
mod survey;
mod surveyor;
mod view;

pub use footing::lattice;
pub use view::Sighting;

use crate::game::ground::Region;
use crate::game::{Level, Name, World};
use crate::geometry::WorldPoint;
use footing::Footing;
use index::Index;
use play::Search;
use std::collections::BTreeSet;
use std::rc::Rc;
use steps::Step;

/// How many states are explored before the search is cut short.
pub const STATE_LIMIT: usize = 2_000_000;

pub struct Findings {
    /// In the order of the levels.
    pub maps: Vec<MapFindings>,
    pub ending_reached: bool,
    pub dead_ends: Vec<DeadEnd>,
    pub quests_done: BTreeSet<Name>,
    pub states: usize,
    pub is_cut_short: bool,
}

pub struct MapFindings {
    /// For each entity. One whose flag is known to have been set counts as allowed.
    pub sightings: Vec<Sighting>,
    trodden: Vec<(Region, Rc<Footing>)>,
}

pub struct DeadEnd {
    pub steps: Vec<String>,
    /// The level and the entity of the last step that may be to blame.
    pub culprit: Option<(usize, usize)>,
}

impl MapFindings {
    pub fn was_entered(&self) -> bool {
        !self.trodden.is_empty()
    }

    pub fn can_stand_at(&self, place: WorldPoint) -> bool {
        self.trodden.iter().any(|(region, footing)| footing.regions.at(place) == Some(*region))
    }
}

pub fn search(world: &Rc<World>, levels: &[Rc<Level>], limit: usize) -> Findings {
    let index = Index::new(world, levels);
    let search = Search::run(&index, limit);
    let dead_end = |steps: &Vec<Step>| {
        let told = &steps[..steps.iter().rposition(|step| step.is_risky).map_or(steps.len(), |last| last + 1)];
        let mut texts: Vec<String> = told.iter().map(|step| step.describe(&index)).collect();
        texts.dedup();
        DeadEnd { steps: texts, culprit: told.iter().rev().find_map(|step| step.subject(&index)) }
    };
    let maps = search.surveyor.model.maps.iter().enumerate().map(|(map, views)| MapFindings {
        sightings: search.surveyor.model.sightings(map).collect(),
        trodden: views.trodden.clone(),
    });
    Findings {
        maps: maps.collect(),
        ending_reached: search.ending_reached,
        dead_ends: search.dead_ends.iter().map(dead_end).collect(),
        quests_done: search.quests_done,
        states: limit - search.surveyor.budget,
        is_cut_short: search.surveyor.budget == 0 || search.surveyor.gave_up,
    }
}
