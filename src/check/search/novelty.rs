//! Decides which states are worth exploring. Puzzles would multiply one another's states, so a state counts as new
//! only if it takes the player somewhere new with some one puzzle, or the lantern, as it now stands.

use super::footing::add_landmarks;
use super::index::{MapIndex, Slot};
use super::model::Model;
use super::state::{Print, State, mix, mix_point};
use crate::geometry::WorldPoint;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeSet;

/// How much is tried on a map.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Care {
    /// The player only walks, and uses what is on the way.
    Passing,
    /// Mirrors are turned only while a beam strikes them, and the lantern is tried only with the puzzles near it.
    Quick,
    /// Every setting of each puzzle is tried with every place for the lantern.
    EachPuzzle,
    /// The map's puzzles and the lantern are tried in every combination.
    Together,
}

#[derive(Default)]
pub struct Novelty {
    /// For each setting of a puzzle, the landmarks that have been reached with it.
    reached: FxHashMap<Print, Vec<u64>>,
    exact: FxHashSet<Print>,
    /// For each place of the lantern, the flags of the puzzles that it bears on.
    near: FxHashMap<Print, Vec<Slot>>,
}

/// Stands for any setting at all.
fn whole_map(map: usize) -> Print {
    mix(u64::MAX, map as u64)
}

impl Novelty {
    /// Takes note of a state on a map, and tells whether any of it is new.
    pub fn note(&mut self, model: &mut Model, state: &State, care: Care, home: &State) -> bool {
        let (map, view) = (&model.index.maps[state.map], model.view(state));
        let (here, lantern) =
            (mix(state.map as u64, state.plate.map_or(0, |it| it as u64 + 1)), state.lantern_print(state.map));
        let mut is_new = false;
        if map.is_worked_from_afar && care > Care::Passing {
            is_new |= self.exact.insert(mix(mix(state.place_print(), lantern), state.print_of(&map.named)));
        }
        if care == Care::Together {
            let setting = mix(mix(state.place_print(), lantern), state.print_of(&map.context));
            let of_mirrors =
                map.puzzles.iter().filter(|it| it.has_mirrors).map(|it| mix(setting, state.print_of(&it.slots)));
            of_mirrors.chain([setting]).for_each(|print| is_new |= self.exact.insert(print));
            return is_new;
        }
        let settings = (0..).zip(&map.puzzles).zip(&view.lantern_bears).filter_map(|((number, puzzle), bears)| {
            let lantern = if *bears { lantern } else { state.lantern.is_some().into() };
            let counts = care > Care::Quick || (!puzzle.has_mirrors && (*bears || state.lantern.is_none()));
            counts.then(|| mix(mix(mix(here, number), lantern), state.print_of(&puzzle.slots)))
        });
        let landmarks = view.footing.landmarks_in(state.region, &model.maps[state.map].landmarks);
        let beams = view
            .struck
            .iter()
            .fold(mix(!here, lantern), |print, (slot, count)| mix(mix(print, *slot as u64), *count as u64));
        // Without this, turning back mirrors that no beam strikes would never get anywhere new.
        let astray = map.mirrors.iter().filter(|slot| state.count(**slot) != home.count(**slot)).count();
        let homeward = mix(mix(here, u64::MAX - astray as u64), state.lantern.is_some().into());
        settings
            .chain([beams, homeward, whole_map(state.map)])
            .for_each(|setting| is_new |= add_landmarks(self.reached.entry(setting).or_default(), &landmarks));
        is_new
    }

    /// Tells whether it is new to set the lantern at a place, from this state.
    pub fn note_setting(&mut self, model: &Model, state: &State, place: WorldPoint) -> bool {
        let near = self.near.entry(mix_point(state.map as u64, place)).or_insert_with(|| {
            let map = &model.index.maps[state.map];
            let near = map
                .puzzles
                .iter()
                .filter(|puzzle| puzzle.is_near(place))
                .flat_map(|puzzle| puzzle.slots.iter().copied());
            near.collect::<BTreeSet<_>>().into_iter().collect()
        });
        self.exact
            .insert(mix_point(mix(mix(state.map as u64, state.plate.is_some().into()), state.print_of(near)), place))
    }

    /// Tells whether it is new to turn a mirror, with the mirrors and mechanisms around it as they are.
    pub fn note_turning(&mut self, model: &mut Model, state: &State, mirror: Slot) -> bool {
        let (puzzles, view) = (&model.index.maps[state.map].puzzles, model.view(state));
        let own = puzzles.iter().zip(&view.lantern_bears).find(|(puzzle, _)| puzzle.slots.contains(&mirror));
        own.is_none_or(|(puzzle, bears)| {
            let lantern = if *bears { state.lantern_print(state.map) } else { state.lantern.is_some().into() };
            self.exact.insert(mix(
                mix(mix(!(mirror as u64), lantern), state.plate.is_some().into()),
                state.print_of(&puzzle.slots),
            ))
        })
    }

    /// Whether the player has got to every landmark of a map that was got to in another survey.
    pub fn covers(&self, other: &Self, map: usize) -> bool {
        let [own, others] = [self, other].map(|novelty| novelty.reached.get(&whole_map(map)));
        others.is_none_or(|others| own.is_some_and(|own| own.iter().zip(others).all(|(own, other)| other & !own == 0)))
    }

    /// Tells whether the player is at this place for the first time since leaving another map with this ground.
    pub fn note_passing(&mut self, map: Option<&MapIndex>, state: &State, ground_left: Print) -> bool {
        let is_remote = map.is_some_and(|map| state.has_lantern_at(&map.remote_plates));
        let lantern = if is_remote { state.lantern_print(state.map) } else { state.lantern.is_some().into() };
        self.exact.insert(mix(mix(!state.place_print(), ground_left), lantern))
    }
}
