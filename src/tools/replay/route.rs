//! Plans a walk, and leads the player along it as a held mouse button would.

use super::target::{ResolvedTarget, describe};
use crate::collision::{Ground, Path, PathGoal};
use crate::geometry::{WorldPoint, in_plan};
use crate::map::STEP;
use crate::play::{Command, Game};
use crate::rules::Settled;
use crate::world::{REACH, TICKS_PER_SECOND};

/// How many cells ahead of the player the pointer is held, at least.
const LEAD: f64 = 2.0;
/// Ticks of standing still after which the way is planned anew, and after which the walk has failed.
const REPLAN_AFTER: u32 = TICKS_PER_SECOND / 4;
const GIVE_UP_AFTER: u32 = 3 * TICKS_PER_SECOND;

#[derive(Clone, Copy, PartialEq)]
pub enum Approach {
    /// On to the target, or beside it if nobody can stand there.
    Onto,
    WithinReach,
}

#[derive(Clone)]
pub struct Route {
    ground: Ground,
    path: Path,
    pointer: WorldPoint,
    approach: Approach,
    last_position: WorldPoint,
    ticks_still: u32,
    /// Whether the target lies where the player is taken elsewhere.
    pub leads_away: bool,
}

impl Route {
    /// Plans on the ground as it will be when the player gets there: a gate that is open only while the player stands
    /// on a plate is shut.
    pub fn plan(game: &Game, target: &ResolvedTarget, approach: Approach) -> Result<Self, String> {
        let level = game.level();
        let settled = Settled::without_player(level, game.progress());
        let mut terrain = game.terrain().clone();
        terrain.follow(level, &settled.poses, &settled.spots);
        let ground = terrain.ground;
        let avoided = game.areas_to_avoid(target.position);
        let from = ground.nearest_free(game.position()).unwrap_or(game.position());
        let wayfinder = level.wayfinder(&ground, &game.world().data);
        let path_to = |goal: PathGoal| wayfinder.path(from, &goal.avoiding(&avoided).exhaustive());
        let inside = |place| target.entity.is_some_and(|(_, entity)| entity.contains(place));
        let mut path = Path::default();
        if approach == Approach::Onto && ground.fits(target.position) {
            path = path_to(PathGoal::point(target.position));
        }
        if approach == Approach::Onto && !path.arrives && target.entity.is_some() {
            path = path_to(PathGoal::near(target.position, target.radius()).accepting(&inside));
        }
        if !path.arrives
            && (approach == Approach::WithinReach || target.entity.is_some() && !ground.fits(target.position))
        {
            let handle = target.handle();
            let reaches = |place| target.distance_to(place) <= REACH && handle.is_reached_from(place, &ground);
            path = path_to(PathGoal::near(target.position, target.radius() + REACH).accepting(&reaches));
        }
        if !path.arrives {
            let on_it = |place| target.distance_to(place) == 0.0;
            let nearest =
                path_to(PathGoal::near(target.position, target.radius()).accepting(&on_it)).end().unwrap_or(from);
            let [from, to, nearest] = [from, target.position, nearest].map(|place| describe(game, place));
            return Err(format!("there is no way from {from} to {to}; the nearest that one can get is {nearest}"));
        }
        let mut ways_out = level.entities.iter().filter(|entity| entity.destinations().next().is_some());
        let leads_away = ways_out.any(|entity| entity.bounds.contains(target.position));
        // The game finds the hops itself, as it does after a click.
        let (pointer, path) = path.then.map_or((from, path), |(_, end)| (end, Path::default()));
        Ok(Self { ground, path, pointer, approach, last_position: from, ticks_still: 0, leads_away })
    }

    /// The next tick's command, or `None` on arrival.
    pub fn lead(&mut self, game: &Game, target: &ResolvedTarget) -> Result<Option<Command>, String> {
        let position = game.position();
        self.ticks_still = if position == self.last_position { self.ticks_still + 1 } else { 0 };
        self.last_position = position;
        if self.ticks_still > GIVE_UP_AFTER {
            return Err(format!("the way is barred at {}", describe(game, position)));
        }
        if self.ticks_still % REPLAN_AFTER == REPLAN_AFTER - 1 {
            *self = Self {
                ticks_still: self.ticks_still,
                last_position: position,
                ..Self::plan(game, target, self.approach)?
            };
        }
        while !self.path.is_finished() && (self.pointer - position).length() < LEAD {
            self.pointer = self.path.advance(&self.ground, self.pointer, LEAD);
        }
        let is_level = (game.map().relief.height(self.pointer) - game.height()).abs() <= STEP;
        let arrived = self.path.is_finished()
            && game.is_on_foot()
            && is_level
            && (in_plan(self.pointer) - in_plan(position)).length() < 0.001;
        Ok((!arrived).then_some(Command::WalkTo(self.pointer)))
    }
}
