//! Flies a hop or a glide through some points, with the input that a player would give.

use super::{Game, Input};
use crate::geometry::{WorldPoint, in_plan};

/// An updraught is left this many levels short of its top, which is neared ever more slowly.
const NEAR_THE_TOP: f64 = 0.05;

#[derive(Clone, Debug)]
pub struct Pilot {
    /// The next is last.
    points: Vec<WorldPoint>,
    glides: bool,
}

impl Pilot {
    pub fn new(points: &[WorldPoint], glides: bool) -> Self {
        Self { points: points.iter().rev().copied().collect(), glides }
    }

    /// For a tick in the air.
    pub fn steer(&mut self, game: &Game) -> Input {
        let (here, step) = (in_plan(game.position()), game.cells_per_tick(true));
        let is_near = |point: &WorldPoint| in_plan(*point).distance_to(here) < step;
        while self.points.len() > 1 && self.points.pop_if(|next| is_near(next)).is_some() {}
        let next = self.points.last().copied().unwrap_or(here);
        // Taking hold again would be a swoop.
        self.glides &= !(self.points.len() == 1 && is_near(&next));
        let hop = self.glides;
        let is_rising = hop && game.updraught().is_some_and(|it| game.height() < it.top - NEAR_THE_TOP);
        Input { hop, ..game.input_towards(if is_rising { here } else { next }, true) }
    }
}
