//! What the player sets off by being somewhere.

use super::{MapState, Progress};
use crate::collision::{node_to_world, quarter_at};
use crate::geometry::WorldPoint;
use crate::world::{Entity, How, Level, Offer, REACH};

/// How near the player's centre must come to take a pickup in passing.
const TOUCH_DISTANCE: f64 = 0.6;

/// A player whose ground closes is merely nudged on to free ground that is this near.
pub const NUDGE: f64 = 0.3;

/// An entity, and whether it refuses. It is set off anew when that changes.
pub type Contact = (usize, bool);

/// Where the rules take the player to be. All that changes between two nodes then changes at once, as in a search.
pub(super) fn node_under(place: WorldPoint) -> WorldPoint {
    node_to_world(quarter_at(place))
}

/// Whether a player here would set an entity off, with nothing in the way.
pub fn is_near_enough(entity: &Entity, place: WorldPoint) -> bool {
    let place = node_under(place);
    match entity.abilities.set_off_by {
        Some(How::Enter) => entity.is_stood_on_at(place),
        Some(How::Touch) => entity.position.distance_to(place) <= TOUCH_DISTANCE,
        Some(How::Near) => entity.distance_to(place) <= REACH,
        _ => false,
    }
}

/// The offers that a player in this place is in touch with.
pub fn contacts<'a>(state: &'a MapState, place: WorldPoint) -> impl Iterator<Item = (usize, Offer)> + 'a {
    state.level.wiring().touchable_at(place).filter_map(move |index| {
        let entity = &state.level.entities[index];
        let how = entity.abilities.set_off_by.filter(|_| is_near_enough(entity, place))?;
        let offer = state.offer(index).filter(|offer| offer.how == how)?;
        (how == How::Enter || state.handle(index)?.is_reached_from(node_under(place), state)).then_some((index, offer))
    })
}

impl Progress {
    /// Moves the player, unless that sets something off and so takes `Deed::Walk`. It allocates nothing.
    pub fn walk_quietly(&mut self, level: &Level, place: WorldPoint) -> bool {
        let state = MapState::with_player(level, self, Some(place));
        let mut known = 0;
        let is_same = contacts(&state, place).all(|(index, offer)| {
            known += 1;
            self.touching.contains(&(index, offer.lack.is_some()))
        });
        let is_quiet = is_same && known == self.touching.len();
        if is_quiet {
            self.player.position = place;
        }
        is_quiet
    }
}
