//! Which moves a survey makes, and which states it turns to first.

use super::index::{Index, MapIndex, Slot};
use super::model::Model;
use super::novelty::{Care, Novelty};
use super::state::State;
use super::survey::Scope;
use super::view::{Deed, Move};
use crate::game::Act;

pub fn is_astray(map: &MapIndex, state: &State, home: &State) -> bool {
    map.named.iter().any(|slot| state.count(*slot) != home.count(*slot))
}

/// A guess at how far home is: by what is to be undone, and then by whether any of that is on this map.
pub fn distance(index: &Index, state: &State, home: &State) -> usize {
    let differences = state.differences(home);
    let is_elsewhere = differences > 0 && index.maps.get(state.map).is_some_and(|map| !is_astray(map, state, home));
    2 * differences + usize::from(is_elsewhere)
}

pub fn is_worth_making(
    model: &mut Model,
    state: &State,
    deed: Deed,
    only_walks: bool,
    scope: &Scope,
    known: &mut Novelty,
) -> bool {
    let (Some(map), Some(&care)) = (model.index.maps.get(state.map), scope.care.get(state.map)) else { return true };
    let is_turned = |slot: &Slot| state.count(*slot) != scope.home.count(*slot);
    match deed {
        Deed::Recall => care <= Care::Quick || !map.mirrors.iter().any(is_turned),
        Deed::Arrive(_) | Deed::StepOff => true,
        Deed::Use(entity) if map.travels[entity] => true,
        // A puzzle on another map may be waiting, half done, for the lantern to be moved.
        Deed::TakeLantern if only_walks => state.has_lantern_at(&map.remote_plates),
        Deed::SetLantern(place) if only_walks => map.remote_plates.contains(&place),
        _ if only_walks => false,
        Deed::TakeLantern => true,
        Deed::StepOn(_) => care > Care::Passing,
        Deed::SetLantern(place) => {
            care > Care::Quick || (care == Care::Quick && known.note_setting(model, state, place))
        }
        Deed::Use(entity) => {
            match (care, map.involved[entity].iter().flatten().find(|slot| map.mirrors.contains(slot))) {
                (Care::Passing, _) => !map.level.entities[entity].behaviour.toggles(),
                (Care::Quick, Some(mirror)) => {
                    is_turned(mirror) || model.view(state).struck.iter().any(|(slot, _)| slot == mirror)
                }
                (Care::EachPuzzle, Some(mirror)) => known.note_turning(model, state, *mirror),
                _ => true,
            }
        }
    }
}

/// The results of a move that leave the stock alone, and whether there are others.
pub fn loose_results(model: &mut Model, state: &State, made: &Move, scope: &Scope) -> (Vec<State>, bool) {
    if let Deed::Use(entity) = made.deed {
        let (effects, loose) = (model.effects(state, Act::Use(entity)), model.index.loose);
        if effects.iter().all(|effect| effect.changes.iter().any(|(slot, _)| *slot >= loose)) {
            return (Vec::new(), !effects.is_empty());
        }
    }
    let mut reached: Vec<State> = model.apply(state, made).into_iter().map(|next| next.state).collect();
    let all = reached.len();
    reached.retain(|next| next.stock.print == state.stock.print);
    let changes_stock = reached.len() < all;
    // One who is passing through takes what is given, but pushes no cart: undoing that would take a search of its own.
    if matches!(made.deed, Deed::Use(entity) if scope.care[state.map] == Care::Passing && !model.index.maps[state.map].travels[entity])
    {
        reached.clear();
    }
    (reached, changes_stock)
}
