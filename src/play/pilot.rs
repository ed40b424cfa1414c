//! Flies a hop or a glide through some points, with the input that a player would give.

use super::{Game, Input};
use crate::collision::LeapKind;
use crate::geometry::{WorldPoint, in_plan};

/// An updraught is left this many levels short of its top, which is neared ever more slowly.
const NEAR_THE_TOP: f64 = 0.05;

#[derive(Clone, Debug)]
pub struct Pilot {
    /// The next is last.
    points: Vec<WorldPoint>,
    kind: LeapKind,
    /// The middle of the last updraught that a soar rode to its top.
    ridden: Option<WorldPoint>,
}

impl Pilot {
    pub fn new(points: &[WorldPoint], kind: LeapKind) -> Self {
        Self { points: points.iter().rev().copied().collect(), kind, ridden: None }
    }

    /// For a tick in the air.
    pub fn steer(&mut self, game: &Game) -> Input {
        let (here, step) = (in_plan(game.position()), game.cells_per_tick(true));
        let is_near = |point: &WorldPoint| in_plan(*point).distance_to(here) < step;
        while self.points.len() > 1 && self.points.pop_if(|next| is_near(next)).is_some() {}
        let next = self.points.last().copied().unwrap_or(here);
        // Taking hold again would be a swoop.
        if self.points.len() == 1 && is_near(&next) {
            self.kind = LeapKind::Hop;
        }
        if let Some(hop) = (self.kind == LeapKind::Soar).then(|| self.climb(game)).flatten() {
            return Input { hop, ..game.input_towards(here, true) };
        }
        let hop = self.kind.glides();
        let is_rising = hop && game.updraught().is_some_and(|it| game.height() < it.top - NEAR_THE_TOP);
        Input { hop, ..game.input_towards(if is_rising { here } else { next }, true) }
    }

    /// Whether to hold the hop, while there is height to be gained on the spot.
    fn climb(&mut self, game: &Game) -> Option<bool> {
        let (Some(air), Some(glide)) = (game.walker.air, game.glide()) else { return Some(true) };
        let is_new = |centre| self.ridden != Some(centre);
        // It gives the puffs back, so it is worth sinking into from a little above.
        if let Some(lift) = game.updraught().filter(|it| is_new(it.centre) && air.height < it.top + glide.lift()) {
            self.ridden = (air.is_lifted && air.height >= lift.top - NEAR_THE_TOP).then_some(lift.centre);
            return Some(true);
        }
        (game.puffs_left() > 0).then_some(!game.hop.was_held).or(game.is_puffing().then_some(true))
    }
}
