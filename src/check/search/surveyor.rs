//! Chooses how much care each map gets, so that effort goes only where something has changed or is still to be won.

use super::model::Model;
use super::novelty::Care;
use super::state::{Print, State, mix};
use super::survey::{Node, Scope, Survey};
use rustc_hash::FxHashMap;

/// How many states one attempt to try puzzles together may take.
const TOGETHER_LIMIT: usize = 100_000;
/// A map with fewer states than this is quickly explored again.
const SMALL_MAP: usize = 1000;

/// The maps that an attempt is about.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    Small,
    /// Those on which the next gain is likeliest.
    Likely,
    /// Those that have not had this much care as they now stand.
    Untried,
    All,
}

/// What is tried when there seems to be nothing to gain, from the cheapest on.
pub const ATTEMPTS: [(Care, Reach); 6] = [
    (Care::Quick, Reach::Small),
    (Care::EachPuzzle, Reach::Likely),
    (Care::Quick, Reach::All),
    (Care::EachPuzzle, Reach::Untried),
    (Care::EachPuzzle, Reach::All),
    (Care::Together, Reach::All),
];

pub struct Surveyor<'a> {
    pub model: Model<'a>,
    /// How many more states may be explored.
    pub budget: usize,
    /// Some puzzles were too many to try together.
    pub gave_up: bool,
    /// For each map with each stock that it has been seen with, the most care that it has had.
    care_taken: FxHashMap<Print, Care>,
    /// For each map, how many states it had when last explored quickly.
    sizes: Vec<usize>,
}

/// What a play knows of where to look.
pub struct Hunch<'a> {
    pub likely: &'a [usize],
    /// Without an ending, even maps on which all has been won may hold the way on.
    pub seeks_ending: bool,
    /// There are other things to try before the most costly attempts.
    pub may_wait: bool,
}

fn map_print(state: &State, map: usize) -> Print {
    mix(map as u64, state.stock.map_prints[map])
}

impl<'a> Surveyor<'a> {
    pub fn new(model: Model<'a>, budget: usize) -> Self {
        Self { sizes: vec![0; model.maps.len()], model, budget, gave_up: false, care_taken: FxHashMap::default() }
    }

    /// Only passes through the maps that are as they were when last explored.
    pub fn first_look(&mut self, state: &State, is_wanted: impl Fn(Print) -> bool) -> Survey {
        let care_for =
            |map: usize| if self.taken(state, map) > Some(Care::Passing) { Care::Passing } else { Care::Quick };
        let care: Vec<Care> = (0..self.sizes.len()).map(care_for).collect();
        self.survey(state, &care, is_wanted)
    }

    pub fn look_everywhere(&mut self, state: &State) -> Vec<Node> {
        let care = vec![Care::Quick; self.sizes.len()];
        Survey::outward(&mut self.model, state, &mut Scope { care: &care, home: state, budget: &mut self.budget })
    }

    /// `None` if the attempt could find nothing new, can wait, or proves too large.
    pub fn look_closer(
        &mut self,
        state: &State,
        (most, reach): (Care, Reach),
        hunch: &Hunch,
        is_wanted: impl Fn(Print) -> bool,
    ) -> Option<Survey> {
        let is_small = |map: usize| self.sizes[map] < SMALL_MAP;
        let is_in_doubt = |map: usize| match reach {
            Reach::Small => is_small(map) && (hunch.seeks_ending || self.has_unwon(map)),
            Reach::Likely => hunch.likely.contains(&map),
            Reach::Untried => self.taken(state, map).is_some_and(|taken| taken < most) && self.has_unwon(map),
            Reach::All => !(hunch.may_wait && most > Care::Quick) && (hunch.seeks_ending || self.has_unwon(map)),
        };
        let least = |map: usize| if is_small(map) || reach == Reach::All { Care::Quick } else { Care::Passing };
        let in_doubt: Vec<bool> = (0..self.sizes.len()).map(is_in_doubt).collect();
        let care: Vec<Care> =
            in_doubt.iter().enumerate().map(|(map, doubt)| if *doubt { most } else { least(map) }).collect();
        if !in_doubt.contains(&true) {
            return None;
        }
        let spare = if most == Care::Together { self.budget.saturating_sub(TOGETHER_LIMIT) } else { 0 };
        self.budget -= spare;
        let survey = Some(self.survey(state, &care, is_wanted)).filter(|_| self.budget > 0);
        self.gave_up |= survey.is_none();
        self.budget += spare;
        survey
    }

    pub fn has_unwon(&self, map: usize) -> bool {
        let entities = self.model.index.maps[map].level.entities.iter();
        entities.zip(self.model.sightings(map)).any(|(entity, seen)| seen.shortfall(entity).is_some())
    }

    fn taken(&self, state: &State, map: usize) -> Option<Care> {
        self.care_taken.get(&map_print(state, map)).copied()
    }

    fn survey(&mut self, state: &State, care: &[Care], is_wanted: impl Fn(Print) -> bool) -> Survey {
        let survey =
            Survey::of(&mut self.model, state, &mut Scope { care, home: state, budget: &mut self.budget }, is_wanted);
        for (map, &care) in care.iter().enumerate().filter(|_| !survey.has_met) {
            let size = survey.nodes.iter().filter(|node| node.state.map == map).count();
            if size > 0 {
                self.care_taken
                    .entry(map_print(state, map))
                    .and_modify(|taken| *taken = care.max(*taken))
                    .or_insert(care);
            }
            if care == Care::Quick {
                self.sizes[map] = size;
            }
        }
        survey
    }
}
