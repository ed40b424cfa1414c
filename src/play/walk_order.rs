//! Walking along a path to a place or a thing that was clicked.

use super::Pilot;
use super::no_way::NO_WAY;
use super::{Command, Event, Game, Input};
use crate::collision::{Crossing, LeapKind, Path, PathGoal, Wayfinder};
use crate::geometry::{WorldBox, WorldPoint, distance_to_box, in_plan};
use crate::language::tr;
use crate::world::entity::Layout;
use crate::world::{Handle, REACH};

/// How near a path brings the player to the edge of what is to be used.
const APPROACH: f64 = 0.5;
/// How far to the side, on the screen, the player must stand so as not to hide someone.
const FACE_WIDTH: f64 = 0.8;
/// How near to someone's centre the player may stop.
const PERSONAL_SPACE: f64 = 0.6;
/// A pointer that is held down leads to a new path once it has moved this many cells.
const POINTER_SLACK: f64 = 0.25;
/// How many cells past an exit a click still leads through it.
const BEYOND_AN_EXIT: f64 = 8.0;
/// In cells: from here, a secret way is plain to see.
const BESIDE_A_SECRET: f64 = 2.0;
/// How often the player goes after something that has moved on.
const MOST_PURSUITS: u32 = 8;
/// A path is a detour from this many times the straight way, and this many cells more.
const DETOUR: (f64, f64) = (1.2, 4.0);
/// In cells: from here, a glide to a place ends in a drop.
const OVERHEAD: f64 = 0.2;

#[derive(Clone)]
pub struct WalkOrder {
    /// Where the player was at the click.
    from: WorldPoint,
    pub(super) target: WorldPoint,
    /// What to use on getting there.
    pub(super) figure: Option<u32>,
    /// Or else, what to do there.
    then: Option<Command>,
    pub(super) path: Path,
    /// Flies a hop that is part of the way.
    pub(super) pilot: Option<Pilot>,
    /// The glide is held open until the player is over the target.
    pub(super) glides: bool,
    /// It was asked for as a leap, so another is made from the brink if the first falls short of that.
    pub(super) leaps: bool,
    /// The revision of the ground that the path was found on, if the player is still on it.
    planned_on: Option<u64>,
    pursuits: u32,
}

impl WalkOrder {
    pub fn figure(&self) -> Option<u32> {
        self.figure
    }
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
        self.walk_order.is_some() || self.has_course()
    }

    fn wayfinder(&self) -> Wayfinder<'_> {
        self.visit.level.wayfinder(self.ground(), &self.world.data)
    }

    /// What a path to this point keeps out of: areas that would take the player elsewhere, and ways yet to be found.
    pub fn areas_to_avoid(&self, target: WorldPoint) -> Vec<WorldBox> {
        let entities = self.visit.level.entities.iter().enumerate();
        let traps = entities.filter(|(index, entity)| self.is_way_out(*index) && !entity.bounds.contains(target));
        traps.map(|(_, entity)| entity.bounds).chain(self.secret_ways(self.walker.position)).collect()
    }

    fn secret_ways(&self, seen_from: WorldPoint) -> impl Iterator<Item = WorldBox> {
        let unfound =
            self.visit.level.entities.iter().filter(|it| it.behaviour.is_secret() && !self.progress.is_set(it.flag));
        unfound
            .filter(move |it| it.distance_to(seen_from) > BESIDE_A_SECRET)
            .map(|it| it.bounds.inflate(APPROACH, APPROACH))
    }

    pub(super) fn walk_to(&mut self, point: WorldPoint) {
        // A pointer that is held still needs no new search while its path lasts, nor at all if it is out of reach.
        let is_held = |click: &Click| click.tick + 1 == self.ticks && click.target.distance_to(point) < POINTER_SLACK;
        if let Some(click) = self.last_click.filter(|click| is_held(click) && (self.is_walking() || !click.reachable)) {
            self.last_click = Some(Click { tick: self.ticks, ..click });
        } else if let Some(walk_order) =
            self.walk_order.as_mut().filter(|_| self.walker.air.is_some() && point.is_finite())
        {
            (walk_order.target, walk_order.figure, walk_order.then) = (self.visit.level.confine(point), None, None);
            (walk_order.glides, walk_order.leaps) = (false, false);
        } else if point.is_finite() {
            self.walk_order = self.plan(self.visit.level.confine(point), None, 0);
            let reachable = self.walk_order.as_ref().is_some_and(|walk_order| walk_order.path.arrives);
            self.last_click = Some(Click { target: point, tick: self.ticks, reachable });
        }
    }

    /// While the camera is away, the walk order waits for it to come back.
    pub(super) fn go_and_use(&mut self, figure: u32) {
        let figure = self.stand_in_for(figure);
        let Some(place) = self.figure_position(figure).filter(|_| self.takes_aim()) else { return };
        match self.usable(figure) {
            None => self.walk_to(place),
            Some(_)
                if self.is_in_reach(figure)
                    && !self.is_busy()
                    && !self.is_in_the_air()
                    && !self.crowds(figure, self.walker.position) =>
            {
                self.use_figure(figure)
            }
            Some(_) => self.walk_order = self.plan(place, Some(figure), 0),
        }
    }

    /// Tells whether there is a way.
    pub(super) fn walk_and_then(&mut self, place: WorldPoint, then: Option<Command>) -> bool {
        let walk_order = self.plan(place, None, 0).filter(|walk_order| walk_order.path.arrives);
        self.walk_order = walk_order.map(|walk_order| WalkOrder { then, ..walk_order });
        self.is_walking()
    }

    /// To the nearest place from which something is reached.
    pub(super) fn path_up_to(&self, handle: Handle) -> Path {
        let (centre, avoided) = (handle.bounds.center(), self.areas_to_avoid(handle.bounds.center()));
        let accepts = |place| {
            (0.25..=APPROACH).contains(&handle.distance_to(place)) && handle.is_reached_from(place, self.ground())
        };
        let goal = PathGoal::near(centre, centre.distance_to(handle.bounds.max) + APPROACH);
        self.wayfinder().path(self.walker.position, &goal.accepting(&accepts).avoiding(&avoided))
    }

    pub(super) fn walk_up_to(&mut self, handle: Handle, then: Option<Command>) {
        let path = self.path_up_to(handle);
        if !(path.arrives && self.walk_and_then(path.end().unwrap_or(self.walker.position), then)) {
            self.events.push(Event::Notice(tr(NO_WAY).into()));
        }
    }

    pub(super) fn plan(&self, target: WorldPoint, figure: Option<u32>, pursuits: u32) -> Option<WalkOrder> {
        let avoided = self.areas_to_avoid(target);
        let path = match figure {
            None => self.path_to_point(target, avoided),
            Some(figure) => self.path_to_figure(figure, &avoided)?,
        };
        Some(WalkOrder {
            from: self.walker.position,
            target,
            figure,
            then: None,
            path,
            pilot: None,
            glides: false,
            leaps: false,
            planned_on: Some(self.ground().revision()),
            pursuits,
        })
    }

    fn path_to_point(&self, target: WorldPoint, mut avoided: Vec<WorldBox>) -> Path {
        let search =
            |avoided: &[_]| self.wayfinder().path(self.walker.position, &PathGoal::point(target).avoiding(avoided));
        let (path, exits) = (search(&avoided), avoided.len());
        // A click on the road beyond an exit, where nobody can stand, means the exit.
        avoided.retain(|exit| distance_to_box(*exit, target) > BEYOND_AN_EXIT);
        if path.arrives || avoided.len() == exits { path } else { search(&avoided) }
    }

    /// Whether a player in this place would be standing on someone.
    fn crowds(&self, figure: u32, place: WorldPoint) -> bool {
        self.visit.level.entities.get(figure as usize).is_some_and(|it| it.class.layout == Layout::Character)
            && self.figure_position(figure).is_some_and(|it| it.distance_to(place) < PERSONAL_SPACE)
    }

    /// To close beside it, where the player hides nobody's face; or failing that, to anywhere within reach.
    fn path_to_figure(&self, figure: u32, avoided: &[WorldBox]) -> Option<Path> {
        let (handle, ground) = (self.handle(figure)?, self.ground());
        let centre = handle.bounds.center();
        let entity = self.visit.level.entities.get(figure as usize);
        let hides_face = |place: WorldPoint| {
            let [across, down] = self.map().projection.ground_to_screen(place - centre);
            entity.is_some_and(|it| it.class.layout == Layout::Character) && down >= 0.0 && across.abs() < FACE_WIDTH
        };
        let search = |gap: f64, is_good: &dyn Fn(WorldPoint) -> bool| {
            let accepts =
                |place| handle.distance_to(place) <= gap && is_good(place) && handle.is_reached_from(place, ground);
            let goal = PathGoal::near(centre, centre.distance_to(handle.bounds.max) + gap);
            self.wayfinder().path(self.walker.position, &goal.accepting(&accepts).avoiding(avoided))
        };
        let close = search(APPROACH, &|place| !hides_face(place) && !self.crowds(figure, place));
        Some(if close.arrives { close } else { search(REACH, &|_| true) })
    }

    pub(super) fn follow_order(&mut self, mut walk_order: WalkOrder, input: &Input) {
        if self.is_in_the_air() {
            // A hop of the player's own is steered at the place that was clicked, and held, glides there.
            let is_over = in_plan(walk_order.target).distance_to(in_plan(self.walker.position)) < OVERHEAD;
            walk_order.glides &= !is_over || self.updraught().is_some();
            if walk_order.glides && !is_over {
                self.puff_towards(walk_order.target);
            }
            let (hop, run) = (input.hop || walk_order.glides, input.run || walk_order.glides);
            let own = || Input { hop, ..self.input_towards(walk_order.target, run) };
            let input = walk_order.pilot.as_mut().map(|pilot| pilot.steer(self)).unwrap_or_else(own);
            walk_order.planned_on = None;
            self.walk_order = Some(walk_order);
            return self.steer(self.map().projection.screen_to_ground(input.push), &input);
        }
        self.walker.pace = Default::default();
        self.follow_path(walk_order, self.stride(input.run));
    }

    /// Hops, or goes under a bridge. The rest of the way is planned from the other side.
    fn cross(&mut self, walk_order: WalkOrder, crossing: Crossing) {
        let pilot = match crossing {
            Crossing::Hop(landing) => Some(Pilot::new(&[landing], LeapKind::Hop)),
            Crossing::Underpass(twin) => {
                self.walker.position = twin;
                None
            }
        };
        pilot.iter().for_each(|_| self.take_off());
        self.walk_order = Some(WalkOrder { pilot, planned_on: None, ..walk_order });
    }

    fn follow_path(&mut self, mut walk_order: WalkOrder, distance: f64) {
        if walk_order.planned_on != Some(self.ground().revision()) {
            let Some(replanned) = self.plan(walk_order.target, walk_order.figure, walk_order.pursuits) else { return };
            walk_order =
                WalkOrder { from: walk_order.from, then: walk_order.then, leaps: walk_order.leaps, ..replanned };
        }
        if self.is_a_vain_detour(&walk_order) {
            return self.refuse_click(self.why_no_way(walk_order.target, NO_WAY));
        }
        let next = walk_order.path.advance(self.ground(), self.walker.position, distance);
        if self.secret_ways(walk_order.from).any(|way| way.contains(next)) {
            return;
        }
        self.walker.turn(next - self.walker.position);
        self.walker.move_to(next);
        if let Some((crossing, _)) = walk_order.path.then.filter(|_| walk_order.path.is_finished()) {
            return self.cross(walk_order, crossing);
        }
        match walk_order.figure {
            _ if !walk_order.path.is_finished() => self.walk_order = Some(walk_order),
            // The rules hear of the last step first.
            Some(_) if next != self.progress.player.position => self.walk_order = Some(walk_order),
            None if walk_order.then.is_some() && next != self.progress.player.position => {
                self.walk_order = Some(walk_order)
            }
            None if walk_order.path.arrives => walk_order.then.into_iter().for_each(|command| self.obey(command)),
            // Someone who roams may have strolled on to the end of the path.
            Some(figure) if self.crowds(figure, next) && walk_order.pursuits < MOST_PURSUITS => {
                self.walk_order = self.plan(walk_order.target, Some(figure), walk_order.pursuits + 1);
            }
            Some(figure) if self.is_in_reach(figure) => self.use_figure(figure),
            Some(figure) if walk_order.path.arrives && walk_order.pursuits < MOST_PURSUITS => {
                self.walk_order = self.plan(walk_order.target, Some(figure), walk_order.pursuits + 1);
            }
            Some(_) if !walk_order.path.arrives => self.stop_short(walk_order),
            // The pointer's mark promised a way, since there is room to stand there.
            None if !walk_order.path.arrives && self.ground().fits(walk_order.target) => self.stop_short(walk_order),
            None if !walk_order.path.arrives => {
                self.why_sunk_at(walk_order.target).into_iter().for_each(|it| self.refuse_click(it))
            }
            _ => {}
        }
    }

    /// Going the long way round, only to be told that it leads nowhere, would be worse than being told at once.
    fn is_a_vain_detour(&self, WalkOrder { path, target, figure, leaps, .. }: &WalkOrder) -> bool {
        let here = self.walker.position;
        !path.arrives
            && !leaps
            && (figure.is_some() || self.ground().fits(*target) || self.why_sunk_at(*target).is_some())
            && path.length_from(here) > in_plan(here).distance_to(in_plan(*target)) * DETOUR.0 + DETOUR.1
    }
}
