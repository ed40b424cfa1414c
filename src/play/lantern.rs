//! Setting the lantern down and taking it up.

use super::{Command, Event, Game, LANTERN_FIGURE};
use crate::geometry::{WorldPoint, on_sheet_of};
use crate::language::{phrase, tr, verb};
use crate::rules::{Deed, Lantern, MapState};
use crate::world::{Burst, Name};

/// How far ahead of the player the lantern is set down.
const ARM: f64 = 0.45;
/// How far the player stands aside from a lantern set down underfoot. It is less than the way out of a plate's cell.
const ELBOW_ROOM: f64 = 0.6;
/// In cells: a click this near to a plate or a stand is meant for it.
const NEAR_MISS: f64 = 1.5;
/// How far from the lantern the player is reminded that it can be called back.
const LEFT_BEHIND: f64 = 8.0;
/// In cells: the longest walk to a lamp before the lantern is called.
const STROLL: f64 = 16.0;
/// And the longest to the lantern, when its button is pressed a little early.
const A_STEP_OR_TWO: f64 = 2.5;

impl Game {
    /// What the lantern's button would do, and to what, where that is worth pointing out.
    pub fn lantern_prompt(&self) -> Option<(&'static str, &str)> {
        match self.progress.lantern {
            _ if self.is_busy() || !self.is_on_foot() => None,
            Lantern::Carried => {
                Some((verb("Set lantern on"), &self.visit.level.entities[self.holder_in_reach()? as usize].label))
            }
            Lantern::Unfound => None,
            _ if self.is_in_reach(LANTERN_FIGURE) => Some((verb("Take up"), phrase("Lantern"))),
            _ if self.lantern_here().is_some_and(|it| it.distance_to(self.walker.position) < LEFT_BEHIND) => None,
            _ => Some((verb("Hold: back to the last lamp, with the lantern"), "")),
        }
    }

    pub(super) fn lantern_here(&self) -> Option<WorldPoint> {
        self.progress.lantern_on(&self.visit.level.id)
    }

    /// The lantern, for the plate or stand that it is on.
    pub(super) fn stand_in_for(&self, figure: u32) -> u32 {
        if self.holder_of_lantern().is_some_and(|holder| holder == figure as usize) { LANTERN_FIGURE } else { figure }
    }

    fn state(&self) -> MapState<'_> {
        MapState::new(&self.visit.level, &self.progress)
    }

    pub(super) fn holder_of_lantern(&self) -> Option<usize> {
        self.state().holder_of_lantern()
    }

    /// The plate or stand that the lantern would be set on.
    pub(super) fn holder_in_reach(&self) -> Option<u32> {
        let holder = self.handiest(self.state().holders_in_reach(self.walker.position).map(|index| index as u32));
        holder.filter(|_| self.progress.carries_lantern())
    }

    /// The plate or stand at a place or beside it, if the lantern is in hand to be set on it.
    pub fn holder_at(&self, place: WorldPoint) -> Option<u32> {
        let (level, poses) = (&self.visit.level, &self.visit.settled.poses);
        let gap = |index: &usize| level.entities[*index].position.distance_to(place);
        let near = level.wiring().holders_near(place).filter(|index| poses[*index].is_some() && gap(index) < NEAR_MISS);
        let holder = near.min_by(|a, b| gap(a).total_cmp(&gap(b)));
        holder.filter(|_| self.progress.carries_lantern()).map(|index| index as u32)
    }

    pub(super) fn carry_lantern_to(&mut self, holder: u32) {
        let Some(handle) = self.state().handle(holder as usize) else { return };
        self.walk_up_to(handle, Some(Command::LanternAt(handle.bounds.center())));
    }

    /// The label of the lamp that calling the lantern would lead to.
    pub fn lamp_to_return_to(&self) -> Option<Name> {
        let new = self.lamp_lit_from_afar().map(|(lamp, _)| self.visit.level.entities[lamp].label.clone());
        new.or_else(|| Some(self.stops().into_iter().find(|stop| stop.is_last)?.label))
    }

    pub(super) fn call_lantern(&mut self) {
        if !self.lamp_lit_from_afar().is_some_and(|(_, place)| self.walk_and_then(place, Some(Command::Recall))) {
            self.obey(Command::Recall);
        }
    }

    /// Whoever has just lit a lamp from afar means that one, though it is not theirs until they have passed it.
    /// It comes with the place to stand by it.
    fn lamp_lit_from_afar(&self) -> Option<(usize, WorldPoint)> {
        let (level, here, stops) = (self.visit.level.clone(), self.walker.position, self.stops());
        let is_new_lamp = |index: &usize| {
            let lamp = &level.entities[*index];
            lamp.behaviour.is_stop()
                && lamp.position.distance_to(here) < STROLL
                && self.state_of(*index) == Some("lit")
                && !stops.iter().any(|stop| stop.level == level.id && stop.position.distance_to(lamp.position) < ARM)
        };
        let walk_to = |lamp: usize| {
            let path = Some(self.path_up_to(self.handle(lamp as u32)?)).filter(|path| path.arrives)?;
            Some((path.length_from(here), (lamp, path.end().unwrap_or(here))))
        };
        let walks = self.visit.lively.iter().copied().filter(is_new_lamp).filter_map(walk_to);
        let nearest = walks.filter(|(length, _)| *length < STROLL).min_by(|a, b| a.0.total_cmp(&b.0));
        nearest.map(|(_, lamp)| lamp).filter(|_| !self.progress.carries_lantern() && self.is_on_foot())
    }

    fn is_lantern_a_step_away(&self) -> bool {
        let here = self.walker.position;
        let near = self.handle(LANTERN_FIGURE).filter(|it| it.distance_to(here) < A_STEP_OR_TWO);
        near.map(|it| self.path_up_to(it)).is_some_and(|path| path.arrives && path.length_from(here) < A_STEP_OR_TWO)
    }

    pub(super) fn handle_lantern(&mut self) {
        match self.progress.lantern {
            Lantern::Unfound => {}
            Lantern::Carried => self.set_lantern_down(),
            _ if self.is_in_reach(LANTERN_FIGURE) => self.use_figure(LANTERN_FIGURE),
            _ if self.is_lantern_a_step_away() => self.go_and_use(LANTERN_FIGURE),
            _ => self.events.push(Event::Notice(
                tr("The lantern is out of reach. Hold {key:lantern} to go back to the last lamp with it.").into(),
            )),
        }
    }

    pub(super) fn set_lantern_towards(&mut self, point: WorldPoint) {
        let (player, entities) = (self.walker.position, &self.visit.level.entities);
        let point = on_sheet_of(player, point);
        let holders: Vec<_> = self.state().holders_in_reach(player).map(|index| entities[index].position).collect();
        let holder = holders.into_iter().min_by(|a, b| a.distance_to(point).total_cmp(&b.distance_to(point)));
        if self.progress.carries_lantern() && point.is_finite() {
            self.put_lantern(
                holder.unwrap_or_else(|| self.ground().sweep(player, (point - player).with_max_length(ARM))),
            );
        }
    }

    fn put_lantern(&mut self, place: WorldPoint) {
        self.walk_order = None;
        self.walker.reach_for(place);
        self.events.push(Event::Burst(Burst::Dust, place));
        self.sound("lantern_down");
        self.carry_out(Deed::SetLantern(place));
    }

    /// Where the lantern would be set down now, and whether that is on a plate or a stand.
    pub(super) fn place_for_lantern(&self) -> (WorldPoint, bool) {
        let (projection, heading) = (&self.map().projection, self.walker.heading);
        let [across, down] = projection.ground_to_screen(heading);
        // Straight up the screen, the player would hide it.
        let is_hidden = projection.is_diamond() && across.abs() < -down / 2.0;
        let way = if is_hidden { projection.screen_to_ground([0.9, -0.45]).normalize() } else { heading };
        let ahead = || self.ground().sweep(self.walker.position, way * ARM);
        let holder = self.holder_in_reach().and_then(|holder| self.figure_position(holder));
        (holder.unwrap_or_else(ahead), holder.is_some())
    }

    fn set_lantern_down(&mut self) {
        let (place, is_held) = self.place_for_lantern();
        self.put_lantern(place);
        if is_held && !self.transit.is_leaving() && place.distance_to(self.walker.position) < ARM {
            self.stand_aside(place);
        }
    }

    /// Steps to the screen's left or right of the lantern, which the player would otherwise hide.
    fn stand_aside(&mut self, lantern: WorldPoint) {
        let projection = &self.map().projection;
        let room = if projection.is_diamond() { ELBOW_ROOM } else { ARM };
        let sides = [1.0, -1.0].map(|side| lantern + projection.screen_to_ground([side, 0.0]) * room);
        let free = sides.into_iter().filter(|side| self.ground().fits(*side));
        let gap = |side: &WorldPoint| side.distance_to(self.walker.position);
        if let Some(side) = free.min_by(|a, b| gap(a).total_cmp(&gap(b))) {
            self.walk_to(side);
        }
    }
}
