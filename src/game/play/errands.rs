//! Walking: steered, or along a path to a place or a thing that was clicked.

use super::Game;
use super::actions::distance;
use super::walker::cells_per_tick;
use crate::game::ground::{Goal, Path};
use crate::game::{How, Input};
use crate::geometry::{WorldBox, WorldPoint};

/// How near a path brings the player to the edge of what is to be used.
const APPROACH: f64 = 0.5;
/// A pointer that is held down leads to a new path once it has moved this many cells.
const POINTER_SLACK: f64 = 0.25;
/// How many cells past an exit a click still leads through it.
const BEYOND_AN_EXIT: f64 = 8.0;
/// How often the player goes after something that has moved on.
const MOST_PURSUITS: u32 = 8;

#[derive(Clone)]
pub struct Errand {
    target: WorldPoint,
    /// What to use on getting there.
    figure: Option<u32>,
    path: Path,
    /// The revision of the ground that the path was found on.
    planned_on: u64,
    pursuits: u32,
}

/// The last place that the player asked to walk to, and when.
#[derive(Clone, Copy)]
pub struct Click {
    target: WorldPoint,
    tick: u64,
    reachable: bool,
}

impl Game {
    pub fn is_walking(&self) -> bool {
        self.errand.is_some()
    }

    /// The areas that would take the player elsewhere, and that a path to this point should keep out of.
    pub fn areas_to_avoid(&self, target: WorldPoint) -> Vec<WorldBox> {
        let entities = self.visit.level.entities.iter().enumerate();
        let traps = entities.filter(|(index, entity)| {
            self.visit.settled.offer(*index).is_some_and(|offer| offer.how == How::Enter)
                && entity.destinations().next().is_some()
                && !entity.bounds.contains(target)
        });
        traps.map(|(_, entity)| entity.bounds).collect()
    }

    pub(super) fn walk_to(&mut self, point: WorldPoint) {
        // A pointer that is held still needs no new search while its path lasts, nor at all if it is out of reach.
        let is_held = |click: &Click| click.tick + 1 == self.ticks && click.target.distance_to(point) < POINTER_SLACK;
        if let Some(click) = self.last_click.filter(|click| is_held(click) && (self.is_walking() || !click.reachable)) {
            self.last_click = Some(Click { tick: self.ticks, ..click });
        } else if point.is_finite() {
            self.errand = self.plan(self.visit.level.confine(point), None, 0);
            let reachable = self.errand.as_ref().is_some_and(|errand| errand.path.arrives);
            self.last_click = Some(Click { target: point, tick: self.ticks, reachable });
        }
    }

    pub(super) fn go_and_use(&mut self, figure: u32) {
        let figure = self.stand_in_for(figure);
        let Some(place) = self.figure_position(figure) else { return };
        match self.usable(figure) {
            None => self.walk_to(place),
            Some(_) if self.is_in_reach(figure) => self.use_figure(figure),
            Some(_) => self.errand = self.plan(place, Some(figure), 0),
        }
    }

    fn plan(&self, target: WorldPoint, figure: Option<u32>, pursuits: u32) -> Option<Errand> {
        let (ground, from, avoided) = (self.ground(), self.walker.position, self.areas_to_avoid(target));
        let path = match figure {
            None => match ground.path(from, &Goal::point(target).avoiding(&avoided)) {
                // A click on the road beyond an exit, where nobody can stand, means the exit.
                path if !path.arrives && avoided.iter().any(|exit| distance(*exit, target) <= BEYOND_AN_EXIT) => {
                    let others: Vec<_> =
                        avoided.iter().copied().filter(|exit| distance(*exit, target) > BEYOND_AN_EXIT).collect();
                    ground.path(from, &Goal::point(target).avoiding(&others))
                }
                path => path,
            },
            Some(figure) => {
                let bounds = self.figure_bounds(figure)?;
                let around = bounds.center().distance_to(bounds.max) + APPROACH;
                let is_near = |place| distance(bounds, place) <= APPROACH;
                ground.path(from, &Goal::near(bounds.center(), around).accepting(&is_near).avoiding(&avoided))
            }
        };
        Some(Errand { target, figure, path, planned_on: ground.revision(), pursuits })
    }

    pub(super) fn move_hero(&mut self, input: &Input) {
        let push = self.map().projection.screen_to_ground(input.push);
        if push.is_finite() && push.square_length() > 0.0 {
            self.errand = None;
            let step = push.with_max_length(1.0) * cells_per_tick(input.run);
            self.walker.turn(push);
            self.walker.move_to(self.ground().walk(self.walker.position, step));
        } else if let Some(errand) = self.errand.take() {
            self.follow_path(errand, cells_per_tick(input.run));
        }
    }

    fn follow_path(&mut self, mut errand: Errand, distance: f64) {
        if errand.planned_on != self.ground().revision() {
            let Some(replanned) = self.plan(errand.target, errand.figure, errand.pursuits) else { return };
            errand = replanned;
        }
        let next = errand.path.advance(self.ground(), self.walker.position, distance);
        self.walker.turn(next - self.walker.position);
        self.walker.move_to(next);
        match errand.figure {
            _ if !errand.path.is_finished() => self.errand = Some(errand),
            Some(figure) if self.is_in_reach(figure) => self.use_figure(figure),
            Some(figure) if errand.path.arrives && errand.pursuits < MOST_PURSUITS => {
                self.errand = self.plan(errand.target, Some(figure), errand.pursuits + 1);
            }
            _ => {}
        }
    }
}
