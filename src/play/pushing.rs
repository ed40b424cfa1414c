//! Things that move, as they are played: leaning on them, choosing a side, and seeing them slide.

use super::actions::Prompt;
use super::visit::{Thing, Visit};
use super::{Command, Event, Game};
use crate::collision::HALF_BODY;
use crate::geometry::{WorldPoint, WorldVector};
use crate::language::tr;
use crate::rules::{self, Cue, Deed};
use crate::world::{Handle, TICKS_PER_SECOND};

/// How long the player walks into a thing before it moves, so that brushing past it does nothing.
const LEANING_TICKS: u32 = 9;
/// The cosine of the angle within which a walk counts as into a thing. One key on an isometric map is not.
const HEAD_ON: f64 = 0.8;
/// How many cells off a thing's middle the pointer must be to choose a side other than the player's own.
const OWN_SIDE: f64 = 0.25;
/// A slide takes this long, and this much more for each cell.
const SLIDE_SECONDS: [f64; 2] = [0.15, 0.11];

/// In cells.
const BOAT_APPROACH: f64 = 9.0;

/// A thing on its way.
#[derive(Clone)]
pub struct Slide {
    pub entity: usize,
    pub has_rider: bool,
    from: WorldPoint,
    to: WorldPoint,
    ticks: u32,
    elapsed: u32,
}

impl Slide {
    pub fn way(&self) -> WorldVector {
        self.to - self.from
    }

    /// It slows, but still has some way on when it is stopped. Tells whether it is over.
    pub fn advance(&mut self, things: &mut [Thing]) -> bool {
        let body = &mut things[self.entity].body;
        self.elapsed += 1;
        let left = 1.0 - f64::from(self.elapsed) / f64::from(self.ticks);
        (body.previous, body.position) =
            (body.position, self.to.lerp(self.from, if self.has_rider { left } else { left * (0.4 + 0.6 * left) }));
        self.elapsed == self.ticks
    }
}

impl Visit {
    /// Gives the ticks that it takes.
    pub fn slide(&mut self, entity: usize, to: WorldPoint, has_rider: bool) -> u32 {
        let (thing, mut from) = (&self.level.entities[entity], self.things[entity].body.position);
        // A boat that is called is seen only as it comes in.
        if let Some((water, (_, ashore))) = thing.water().zip(thing.landings().find(|it| thing.position_at(it.0) == to))
        {
            from = if from == to { to } else { water.sweep(to, (to - ashore) * BOAT_APPROACH) };
            self.things[entity].body.facing = self.level.map.projection.facing(ashore - to);
            self.things[entity].body.position = from;
        }
        let seconds = SLIDE_SECONDS[0] + SLIDE_SECONDS[1] * from.distance_to(to);
        let ticks = (seconds * f64::from(TICKS_PER_SECOND)) as u32;
        self.sliding = Some(Slide { entity, has_rider, from, to, ticks, elapsed: 0 });
        ticks
    }
}

impl Game {
    /// Tells whether the player, steering this way, is held up by something that can be pushed.
    pub(super) fn lean(&mut self, way: WorldVector) -> bool {
        let player = self.walker.position;
        let is_leant_on = |figure: &u32| {
            self.handle(*figure).filter(Handle::is_pushed).is_some_and(|handle| {
                handle.distance_to(player) < HALF_BODY + 0.02
                    && Handle::way_of_push(handle.bounds.center() - player).dot(way.normalize()) > HEAD_ON
                    && self.usable(*figure).is_some_and(|offer| offer.lack.is_none())
                    && self.is_in_reach(*figure)
            })
        };
        let thing = self.visit.level.wiring().movers.iter().map(|index| *index as u32).find(is_leant_on);
        self.leaning = thing.map_or(0, |_| self.leaning + 1);
        // One that will not budge is tried once, and not at every tick.
        thing.filter(|_| self.leaning == LEANING_TICKS).into_iter().for_each(|thing| self.use_figure(thing));
        if self.visit.sliding.is_some() {
            self.leaning = 0;
        }
        thing.is_some()
    }

    pub(super) fn is_riding(&self) -> bool {
        self.visit.sliding.as_ref().is_some_and(|slide| slide.has_rider)
    }

    pub(super) fn is_pushable(&self, figure: u32) -> bool {
        self.visit.level.entities.get(figure as usize).is_some_and(|it| it.is_pushed())
    }

    /// Whether a push from this place would move it.
    fn would_budge(&self, figure: u32, place: WorldPoint) -> bool {
        let mut progress = self.progress.clone();
        progress.player.position = place;
        let (_, cues) = rules::step(&self.world, &progress, Deed::Use(figure as usize));
        cues.iter().any(|cue| matches!(cue, Cue::Slide(..)))
    }

    /// Where the player would stand to push a thing, when the pointer is this far from the middle of its picture: on
    /// the side that is pointed at, or on the player's own if none clearly is.
    pub fn pushing_place(&self, figure: u32, pointer: WorldVector) -> Option<WorldPoint> {
        let middle = self.figure_position(figure).filter(|_| self.is_pushable(figure))?;
        let leaning = pointer + Handle::way_of_push(self.walker.position - middle) * OWN_SIDE;
        let mut sides = [[1.0, 0.0], [-1.0, 0.0], [0.0, 1.0], [0.0, -1.0]].map(WorldVector::from);
        sides.sort_by(|a, b| b.dot(leaning).total_cmp(&a.dot(leaning)));
        let mut places = sides.into_iter().map(|side| middle + side);
        places.find(|place| self.ground().fits(*place) && self.would_budge(figure, *place))
    }

    pub(super) fn worded_for_push<'a>(&self, prompt: Prompt<'a>, place: WorldPoint) -> Prompt<'a> {
        let way = self.map().projection.facing(Handle::way_of_push(prompt.position - place));
        let budges = self.would_budge(prompt.figure, place);
        Prompt { way: budges.then_some(way), refused: !budges, ..prompt }
    }

    /// With no way to that side the player only goes up to the thing, since a push from another was not asked for.
    pub(super) fn go_and_push(&mut self, figure: u32, place: WorldPoint) {
        let Some(handle) = self.handle(figure).filter(Handle::is_pushed) else { return };
        let way_from = |place| Handle::way_of_push(handle.bounds.center() - place);
        if self.is_in_reach(figure) && way_from(self.walker.position) == way_from(place) {
            self.use_figure(figure);
        } else if !self.walk_and_then(place, Some(Command::UseFigure(figure))) {
            self.walk_up_to(handle, None);
        }
    }

    pub(super) fn put_back(&mut self) {
        if self.can_put_back() {
            self.walk_order = None;
            self.sound("recall");
            self.events.push(Event::Notice(tr("Things are back where they began.").into()));
            self.carry_out(Deed::PutBack);
        }
    }
}
