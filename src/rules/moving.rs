//! Where things go when they are pushed, lifted, set down and put back.

use super::{MapState, Progress};
use crate::collision::{CollisionOverride, Floor, quarter_at};
use crate::geometry::WorldPoint;
use crate::world::{CARRIED, Entity, Handle, Level, Mobility, Motion, square_of};

/// How many cells from a bell a boat may come in.
const EARSHOT: f64 = 4.0;

/// The load in the player's arms.
pub fn carried_load(state: &MapState) -> Option<usize> {
    let mut loads = movers(state.level).filter(|(_, entity, _)| entity.is_load());
    loads.find(|(.., mobility)| !state.counts.is_at_least(mobility.flag, CARRIED + 1)).map(|(index, ..)| index)
}

/// Whether anything on the player's map would move if things were put back.
pub fn can_put_back(level: &Level, progress: &Progress) -> bool {
    returnable(level, progress).any(|mobility| progress.peek(mobility.flag) != 0)
}

/// What can no longer be moved, such as a stone that has won its game, stays where it is.
pub(super) fn returnable<'a>(level: &'a Level, progress: &'a Progress) -> impl Iterator<Item = &'a Mobility> {
    movers(level).filter(|(_, entity, _)| entity.needs.holds(progress)).map(|(.., mobility)| mobility)
}

fn movers(level: &Level) -> impl Iterator<Item = (usize, &Entity, &Mobility)> {
    let entities = level.wiring().movers.iter().map(|index| (*index, &level.entities[*index]));
    entities.filter_map(|(index, entity)| Some((index, entity, entity.mobility.as_deref()?)))
}

/// The spot at which a thing comes to rest when a player in this place pushes it. `None` if it will not budge.
pub(super) fn pushed_to(state: &MapState, index: usize, player: WorldPoint) -> Option<usize> {
    let entity = &state.level.entities[index];
    let (mobility, start) = (entity.mobility.as_ref()?, entity.spot(state.counts)?);
    let from = mobility.spots[start].position;
    let way = Handle::way_of_push(from - player);
    match &mobility.motion {
        Motion::Pushed { slides } => {
            let mut rest = None;
            for cells in 1.. {
                let place = from + way * f64::from(cells);
                let relief = &state.level.map.relief;
                match mobility.spot_at(place, false) {
                    _ if relief.height(place) != relief.height(from) => break,
                    Some(spot) if state.has_room_at(place) => rest = Some(spot),
                    _ => return mobility.spot_at(place, true).filter(|_| is_gap(state, place)).or(rest),
                }
                if !slides {
                    break;
                }
            }
            rest
        }
        Motion::OnTrack { links } => {
            let along = |spot: &usize| (mobility.spots[*spot].position - from).normalize().dot(way);
            let next = links[start].iter().filter(|it| along(it) > 0.5).max_by(|a, b| along(a).total_cmp(&along(b)))?;
            is_track_clear(state, from, mobility.spots[*next].position).then_some(*next)
        }
        Motion::Carried { .. } | Motion::Afloat { .. } => None,
    }
}

fn is_track_clear(state: &MapState, from: WorldPoint, to: WorldPoint) -> bool {
    let cells = (to.x - from.x).abs().max((to.y - from.y).abs()).round();
    !(1..=cells as u32).any(|cell| is_taken(state, from.lerp(to, f64::from(cell) / cells)))
}

/// The corners that a ridden cart passes, as far as its track is clear and does not come round again.
pub(super) fn ridden_through(state: &MapState, index: usize) -> Vec<usize> {
    let cart = &state.level.entities[index];
    let mut spots = Vec::from_iter(cart.spot(state.counts));
    while let (Some(Motion::OnTrack { links }), Some(&at)) = (cart.mobility.as_ref().map(|it| &it.motion), spots.last())
    {
        let is_onward = |next: &&usize| {
            !spots.contains(next) && is_track_clear(state, cart.position_at(at), cart.position_at(**next))
        };
        let Some(&next) = links[at].iter().rev().find(is_onward) else { break };
        spots.push(next);
    }
    spots.split_off(spots.len().min(1))
}

/// The boat that can come nearest to a bell, and its spot there.
pub(super) fn mooring_near(state: &MapState, bell: WorldPoint) -> Option<(usize, usize)> {
    let boats =
        state.level.wiring().boats.iter().filter(|boat| state.offer(**boat).is_some_and(|it| it.lack.is_none()));
    let spots = boats.flat_map(|&boat| state.level.entities[boat].spots().map(move |spot| (boat, spot)));
    let distance = |(boat, spot): &(usize, usize)| state.level.entities[*boat].position_at(*spot).distance_to(bell);
    spots.filter(|it| distance(it) <= EARSHOT).min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

/// The spot at a point where the carried load could be set down.
pub(super) fn resting_place(state: &MapState, load: usize, point: WorldPoint, player: WorldPoint) -> Option<usize> {
    let entity = &state.level.entities[load];
    let mobility = entity.mobility.as_ref()?;
    let Motion::Carried { anywhere, bridges } = mobility.motion else { return None };
    let spot = mobility.spot_at(point, false)?;
    let (place, bounds) = (mobility.spots[spot].position, mobility.spots[spot].bounds);
    let is_occupied = movers(state.level).any(|(other, entity, its)| {
        its.extent.contains(place)
            && entity.spot(state.counts).is_some_and(|spot| entity.covers(spot, quarter_at(place)))
            && state.pose(other).is_some()
    });
    let is_underfoot = !bridges && bounds.contains(player);
    let has_room = !anywhere || state.has_room_at(place) || (bridges && is_gap(state, place));
    (!is_occupied && !is_underfoot && has_room).then_some(spot)
}

/// Blocked ground on which nothing stands, such as water.
fn is_gap(state: &MapState, place: WorldPoint) -> bool {
    let map = &state.level.map;
    map.cells.contains(map.projection.world_to_cell(place))
        && !state.is_open_as_drawn(quarter_at(place))
        && !state.is_wall(square_of(place))
        && !is_taken(state, place)
}

fn is_taken(state: &MapState, place: WorldPoint) -> bool {
    state.overrides_at(quarter_at(place)).any(|change| change == CollisionOverride::Blocks)
}
