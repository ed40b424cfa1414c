//! Characters on their way somewhere: sent by a scene, or from one of their places to the next.

use super::visit::{Thing, Visit};
use crate::collision::{Ground, Path, PathGoal};
use crate::geometry::{Projection, WorldPoint, on_sheet_of};
use crate::world::entity::Whereabouts;
use crate::world::{Entity, TICKS_PER_SECOND, Trait};

/// In cells a second.
pub const ERRAND_SPEEDS: [f64; 2] = [2.0, 4.4];
/// The last stretch may cross this many cells of blocked ground, as into a doorway or on to a seat.
pub const LAST_STRETCH: f64 = 1.5;

#[derive(Clone)]
pub struct Errand {
    path: Path,
    goal: WorldPoint,
    /// In cells a tick.
    stride: f64,
}

impl Errand {
    pub fn new(entity: &Entity, ground: &Ground, [from, goal]: [WorldPoint; 2], runs: bool) -> Self {
        let stride = ERRAND_SPEEDS[usize::from(runs)] / f64::from(TICKS_PER_SECOND);
        let ends = ground.nearest_free(from).zip(ground.nearest_free(goal)).filter(|_| !entity.behaviour.flies());
        let path = ends.map(|(from, to)| ground.path(from, &PathGoal::point(to).exhaustive()).starting_at(from));
        Self { path: path.unwrap_or_default(), goal, stride }
    }

    /// Tells whether it is over. One that has no way there is suddenly there, once it has gone as far as it can.
    fn advance(&mut self, body: &mut Whereabouts, projection: &Projection) -> bool {
        let is_lost = !self.path.arrives && self.path.end().is_some();
        let next = self.path.advance_freely(body.position, self.stride);
        let way = on_sheet_of(next, self.goal) - next;
        let is_last = self.path.is_finished() && next == body.position;
        if self.path.is_finished() && is_lost && way.length() > LAST_STRETCH {
            (body.position, body.previous, body.burst) = (self.goal, self.goal, Some(crate::world::Burst::Dust));
        } else if is_last && way.length() <= self.stride {
            body.move_to(self.goal, projection);
        } else {
            body.move_to(if is_last { next + way.with_length(self.stride) } else { next }, projection);
        }
        body.position == self.goal
    }
}

impl Visit {
    pub fn send(&mut self, index: usize, goal: WorldPoint, runs: bool) {
        let (entity, thing) = (&self.level.entities[index], &mut self.things[index]);
        thing.part.errand = Some(Errand::new(entity, &self.terrain.ground, [thing.body.position, goal], runs));
        (thing.body.action, thing.body.height, thing.body.is_hidden, thing.part.act) = (None, None, false, None);
        self.enliven(index);
    }

    /// Lets each character whose objects have just come or gone be seen walking between them, or in and out by a door.
    pub fn change_places(&mut self) {
        let level = self.level.clone();
        let changed = |is_there: bool| -> Vec<usize> {
            let has = |index: &usize| {
                self.things[*index].has_just_changed() && self.things[*index].state.is_some() == is_there
            };
            (0..self.things.len()).filter(|index| level.entities[*index].who().is_some()).filter(has).collect()
        };
        let (mut gone, come) = (changed(false), changed(true));
        for index in come {
            let entity = &level.entities[index];
            let before = gone
                .iter()
                .position(|other| level.entities[*other].who() == entity.who())
                .map(|it| gone.swap_remove(it));
            let from = before.map(|other| self.things[other].body.clone());
            before.into_iter().for_each(|other| self.things[other].hand_over());
            let door = self.way_of(entity, entity.position);
            let thing = &mut self.things[index];
            thing.body = Whereabouts::new(entity);
            if let Some(position) = from.as_ref().map(|from| from.position).or(door) {
                (thing.body.position, thing.body.previous) = (position, position);
                thing.body.facing = from.as_ref().map_or(thing.body.facing, |from| from.facing);
            }
            if !entity.class.is(Trait::Follows) {
                self.send(index, entity.position, false);
            }
            // A follower who comes from nowhere starts at the player's heels.
            self.things[index].body.age = u32::from(from.is_some());
        }
        for index in gone.into_iter().filter(|index| !level.entities[*index].class.is(Trait::Follows)) {
            if let Some(door) = self.way_of(&level.entities[index], self.things[index].body.position) {
                self.send(index, door, false);
            }
        }
    }

    fn way_of(&self, entity: &Entity, near: WorldPoint) -> Option<WorldPoint> {
        let ways = self.level.entities.iter().filter(|it| it.destination.as_ref().is_some_and(|to| to.map.is_some()));
        let nearest =
            || ways.map(|way| way.position).min_by(|a, b| a.distance_to(near).total_cmp(&b.distance_to(near)));
        entity.behaviour.persona()?.way.or_else(nearest)
    }

    /// Brings every errand to its end at once.
    pub fn finish_errands(&mut self) {
        for thing in &mut self.things {
            if let Some(Errand { goal, .. }) = thing.part.errand.take() {
                (thing.body.position, thing.body.previous) = (goal, goal);
            }
        }
    }
}

impl Thing {
    /// Tells whether it is on one.
    pub fn run_errand(&mut self, projection: &Projection) -> bool {
        let is_on_one = self.part.errand.is_some();
        self.part.errand.take_if(|errand| errand.advance(&mut self.body, projection));
        is_on_one
    }
}
