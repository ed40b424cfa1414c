//! Followers go where the player has been, so whatever the player can cross, they can.

use super::Game;
use crate::collision::flight::FASTEST_GLIDE;
use crate::geometry::{WorldPoint, WorldVector, in_plan};
use crate::world::{TICKS_PER_SECOND, Trait};
use std::collections::VecDeque;

/// In cells: between the places that are remembered, and between one follower and the next.
const CRUMB: f64 = 0.06;
const GAP: f64 = 0.95;
const MOST_CRUMBS: usize = 256;
/// In cells a second. One that is left farther behind than this catches up unseen.
const CATCHING_UP: f64 = 1.3 * FASTEST_GLIDE;
const LOST: f64 = 12.0;
/// It sits down when the player has stood for this many ticks.
const PATIENCE: u32 = 2 * TICKS_PER_SECOND;

/// Where the player has been, and how high, the latest first.
#[derive(Clone, Default)]
pub struct Wake(VecDeque<(WorldPoint, f64)>);

impl Wake {
    fn note(&mut self, place: WorldPoint, height: f64) {
        let moved = self.0.front().map(|(last, _)| in_plan(*last).distance_to(in_plan(place)));
        // A leap to another place leaves no way to follow.
        if moved.is_none_or(|cells| cells > 2.0 * GAP) {
            self.0.clear();
            self.0.reserve(MOST_CRUMBS);
        }
        if moved.is_none_or(|cells| cells >= CRUMB) {
            self.0.truncate(MOST_CRUMBS - 1);
            self.0.push_front((place, height));
        }
    }

    /// From the player back to a place that is this many cells behind.
    fn within(&self, cells: f64) -> impl Iterator<Item = (WorldPoint, f64)> {
        let mut walked = 0.0;
        let stretches = self.0.iter().zip(self.0.front().into_iter().chain(&self.0));
        let near = stretches.take_while(move |(crumb, before)| {
            walked += in_plan(crumb.0).distance_to(in_plan(before.0));
            walked <= cells
        });
        near.map(|(crumb, _)| *crumb)
    }
}

impl Game {
    pub(super) fn lead_followers(&mut self) {
        let (level, height, hero) = (self.visit.level.clone(), self.height(), self.walker.position);
        let (is_aboard, is_resting) = (self.voyage.is_some() || self.is_riding(), self.walker.action == "idle");
        self.visit.wake.note(hero, height);
        let (relief, mut behind) = (&level.map.relief, 0.0);
        for &index in self.visit.lively.iter().filter(|index| level.entities[**index].class.is(Trait::Follows)) {
            let thing = &mut self.visit.things[index];
            if thing.state.is_none() || thing.part.is_directed {
                continue;
            }
            behind += if is_aboard { GAP / 2.0 } else { GAP };
            // It does not hang in the air over a gap, when the player stops just beyond.
            let is_firm = |(place, height): &(WorldPoint, f64)| {
                self.visit.terrain.ground.fits(*place) && *height <= relief.height(*place) + 0.01
            };
            let crumb = self.visit.wake.within(behind).filter(|crumb| !is_resting || is_firm(crumb)).last();
            let aboard = is_aboard.then(|| (hero - self.walker.heading * behind, height + 0.1));
            // After a ride or a leap there is no way behind the player, and it must not hide in them.
            let sides = [[-1.0, 0.0], [0.0, -1.0], [1.0, 0.0], [0.0, 1.0]]
                .map(|side| (hero + WorldVector::from(side) * behind, height));
            let is_hidden =
                is_resting && crumb.is_none_or(|(place, _)| in_plan(place).distance_to(in_plan(hero)) < GAP / 3.0);
            let is_beside = |it: &(WorldPoint, f64)| is_firm(it) && is_firm(&(it.0.lerp(hero, 0.5), height));
            let beside = sides.into_iter().filter(|_| is_hidden).find(is_beside);
            let ((goal, height), body) = (aboard.or(beside).or(crumb).unwrap_or((hero, height)), &mut thing.body);
            let way = in_plan(goal) - in_plan(body.position);
            let is_lost = body.age <= 1 || way.length() > LOST;
            let step =
                way.with_max_length(CATCHING_UP * if is_aboard { 3.0 } else { 1.0 } / f64::from(TICKS_PER_SECOND));
            body.move_to(if is_lost || step == way { goal } else { body.position + step }, &level.map.projection);
            body.previous = if is_lost { goal } else { body.previous };
            body.rise_to((height > relief.height(goal) + 0.01 || is_aboard).then_some(height));
            let has_waited = is_resting && self.walker.ticks_in_action > PATIENCE;
            body.action = (is_aboard || has_waited).then_some("sit");
        }
    }
}
