//! Ways across open country. A search of states has too much to choose from there, so these are found zone by zone.

use super::case_split::Leg;
use super::guarantee::NEAR_LAMP;
use super::model::Model;
use super::moves::{Move, Outcome};
use super::sketched_leaps::Needs;
use super::walking::ZoneWalker;
use crate::collision::node_to_world;
use crate::rules::{Deed, Place, Progress};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// Beside a step into the next zone. What may go off is the most worth going round.
const HOP_COST: u32 = 3;
const BORDER_COST: u32 = 10;
const GLIDE_COST: u32 = 200;
/// How many of a journey's last moves may be kept as they were.
const KEPT_MOVES: usize = 2;

pub fn is_far_from(one: &Place, other: &Place) -> bool {
    one.map != other.map || one.position.distance_to(other.position) > NEAR_LAMP
}

impl Leg<'_> {
    /// Where its last deed is done.
    pub fn scene(&self) -> Place {
        let before = self.witness.iter().rev().nth(1).map_or(&self.base.player, |it| &it.progress.player);
        let stand = self.witness.last().and_then(|it| it.step.stand);
        Place { position: stand.map_or(before.position, |(_, place)| place), ..before.clone() }
    }

    /// Whether it crosses open country by a glide that items have lengthened.
    pub fn has_long_glide(&self) -> bool {
        self.witness.iter().filter_map(|it| it.step.leap.as_ref()?.needs.as_ref()).any(|needs| !needs.takes_no_item())
    }

    /// How many of its first moves only bring the player near to there.
    pub fn journey(&self) -> usize {
        let (lead_in, end) = (&self.witness[..self.witness.len().saturating_sub(1)], self.scene());
        let far = lead_in.iter().rposition(|it| is_far_from(&it.progress.player, &end)).map_or(0, |last| last + 1);
        let is_travel = |it: &&Outcome| matches!(it.step.deed, Deed::Walk(_) | Deed::Land { .. } | Deed::Return(_));
        far + lead_in[far..].iter().take_while(is_travel).count()
    }
}

impl Model<'_> {
    pub fn is_open_country(&self, place: &Place) -> bool {
        self.map_number(&place.map).is_some_and(|map| self.maps[map].is_sketched())
    }

    /// A leg's moves, with a journey from a state in place of its own. They have yet to be tried.
    pub fn ways_like<'a>(&'a self, leg: &'a Leg, state: &'a Progress) -> impl Iterator<Item = Rc<[Move]>> {
        let (journey, is_here) = (leg.journey(), leg.scene().map == state.player.map);
        let skips = (journey.saturating_sub(KEPT_MOVES)..=journey).rev();
        let rests = skips.map(|skipped| &leg.witness[skipped..]).filter(move |_| is_here);
        rests.filter_map(|rest| {
            let journey = self.journey_to(state, rest.first()?.step.stand?.0)?;
            Some(journey.into_iter().chain(rest.iter().map(|it| it.step.clone())).collect())
        })
    }

    /// On foot, by hops and by the shortest glides, as things stand.
    fn journey_to(&self, state: &Progress, goal: usize) -> Option<Vec<Move>> {
        let (map, start) = self.locate(state)?;
        let (own, mut moves) = (&self.maps[map], FxHashMap::default());
        let mut walker = ZoneWalker::new(own, state);
        let onward = |&zone: &usize| {
            let mut steps = Vec::new();
            for &(other, node) in &own.zones.zones[zone].neighbours {
                let (place, is_quiet) = (node_to_world(node), walker.is_quiet(zone, other));
                moves.insert((zone, other), (!is_quiet).then(|| Move::new(Some((zone, place)), Deed::Walk(place))));
                steps.push((other, if is_quiet { 1 } else { BORDER_COST }));
            }
            let is_sure = |needs: &Needs| needs.takes_no_item() && walker.meets(needs, &self.world.data);
            for leap in walker.sketched_from(zone, |leap| leap.needs.as_ref().is_some_and(is_sure)) {
                steps.push((leap.zone, if leap.kind.glides() { GLIDE_COST } else { HOP_COST }));
                moves.entry((zone, leap.zone)).or_insert_with(|| Some(Move::leaping(zone, leap)));
            }
            steps.retain(|(other, _)| walker.is_passable(*other));
            steps
        };
        let (zones, _) = pathfinding::prelude::dijkstra(&start, onward, |zone| *zone == goal)?;
        Some(zones.array_windows().filter_map(|&[from, to]| moves.remove(&(from, to))?).collect())
    }
}
