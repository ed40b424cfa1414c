//! Steers the player in straight lines from point to point.

use super::target::describe;
use crate::geometry::{WorldPoint, in_plan};
use crate::play::{Game, Input};
use crate::world::TICKS_PER_SECOND;

/// In cells. It is less than the mover's grain, since a grain to one side can catch on a corner.
const NEAR_ENOUGH: f64 = 0.0002;
/// Ground that closes at the last step puts the player back about this far.
const SET_BACK: f64 = 0.4;
const PATIENCE: u32 = TICKS_PER_SECOND / 2;

#[derive(Clone, Default)]
pub struct Waypoints {
    passed: usize,
    /// The least distance to the next point so far, and the ticks since it was that.
    best: Option<(f64, u32)>,
}

impl Waypoints {
    /// Whether the walk has got to its last stretch, where something may go off before the point itself is reached.
    pub fn is_nearly_over(&self, points: &[WorldPoint]) -> bool {
        self.passed + 1 >= points.len()
    }

    /// The next tick's input, or `None` at the last point.
    pub fn steer(&mut self, points: &[WorldPoint], run: bool, game: &Game) -> Result<Option<Input>, String> {
        let here = in_plan(game.position());
        while points.get(self.passed).is_some_and(|next| in_plan(*next).distance_to(here) < NEAR_ENOUGH) {
            (self.passed, self.best) = (self.passed + 1, None);
        }
        let Some(way) = points.get(self.passed).map(|next| in_plan(*next) - here) else { return Ok(None) };
        let (least, ticks) = self.best.filter(|(least, _)| *least <= way.length()).unwrap_or((way.length(), 0));
        self.best = Some((least, ticks + 1));
        let was_set_back = way.length() > least + NEAR_ENOUGH && least < SET_BACK && self.is_nearly_over(points);
        if was_set_back || (ticks > PATIENCE && least < SET_BACK && self.is_nearly_over(points)) {
            return Ok(None);
        } else if ticks > PATIENCE {
            return Err(format!("the way is barred at {}", describe(game, game.position())));
        }
        Ok(Some(game.input_towards(here + way, run)))
    }
}
