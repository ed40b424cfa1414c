//! Loads, as they are played: what can be clicked, what the prompts say, and setting them down.

use super::actions::Prompt;
use super::{Command, Game};
use crate::collision::CollisionOverride;
use crate::geometry::WorldPoint;
use crate::language::verb;
use crate::rules::{self, Deed};
use crate::world::Trait;
use crate::world::{Entity, Handle, Motion};

/// A click sets a load down on a cell whose middle is within this many cells along both axes. Farther ones are walked to.
const ARMS_LENGTH: f64 = 1.5;
pub const SET_DOWN: &str = verb("Set down");

impl Game {
    pub(super) fn carried_load(&self) -> Option<usize> {
        self.visit.level.wiring().movers.iter().copied().find(|index| self.visit.settled.spots[*index].is_none())
    }

    /// The spot of the carried load that lies just ahead. One that needs a slot has only its own first place, since
    /// the slots make their own offers.
    pub(super) fn spot_ahead(&self) -> Option<(usize, usize)> {
        let load = self.carried_load()?;
        let mobility = self.visit.level.entities[load].mobility.as_ref()?;
        let spot = mobility.spot_at(self.walker.position + Handle::way_of_push(self.walker.heading), false)?;
        (spot == 0 || matches!(mobility.motion, Motion::Carried { anywhere: true, .. })).then_some((load, spot))
    }

    /// The carried load, and its spot at a point.
    fn spot_for_load(&self, point: WorldPoint) -> Option<(&Entity, usize)> {
        let load = &self.visit.level.entities[self.carried_load()?];
        Some((load, load.mobility.as_ref()?.spot_at(point, false)?))
    }

    pub(super) fn set_load_down(&mut self, point: WorldPoint) {
        let Some(handle) = self.spot_for_load(point).map(|(load, spot)| Handle::area(load.bounds_at(spot))) else {
            return;
        };
        if handle.is_reached_from(self.walker.position, self.ground()) {
            self.walk_order = None;
            self.walker.reach_for(point);
            self.carry_out(Deed::SetDown(point));
        } else {
            self.walk_up_to(handle, Some(Command::SetDownAt(point)));
        }
    }

    /// Whether a click on the ground means to set the carried load down, and not to walk there. It does beside the
    /// player, on a plate, and where nobody can walk.
    pub fn takes_load_at(&self, point: WorldPoint) -> bool {
        let Some((load, spot)) = self.spot_for_load(point) else { return false };
        let (place, offset) = (load.position_at(spot), (load.position_at(spot) - self.walker.position).abs());
        let mut entities = self.visit.lively.iter().map(|index| &self.visit.level.entities[*index]);
        let is_meant = offset.x.max(offset.y) <= ARMS_LENGTH
            || !self.ground().fits(place)
            || entities.any(|entity| entity.behaviour.sensor().is_some() && entity.contains(place));
        let set_down = || rules::step(&self.world, &self.progress, Deed::SetDown(point)).0;
        is_meant && !load.bounds_at(spot).contains(self.walker.position) && load.spot(&set_down()).is_some()
    }

    /// The load that lies on a point of the ground.
    pub(super) fn load_at(&self, point: WorldPoint) -> Option<u32> {
        let mut movers = self.visit.level.wiring().movers.iter().copied();
        let found = movers.find(|index| {
            let entity = &self.visit.level.entities[*index];
            self.visit.settled.spots[*index]
                .is_some_and(|spot| entity.is_load() && entity.bounds_at(spot).contains(point))
                && self.is_usable(*index as u32)
        });
        found.map(|index| index as u32)
    }

    /// A load in the player's arms, or a flat one, is not clicked by its picture, whose box covers the cells around it.
    pub fn is_clicked_by_picture(&self, figure: u32) -> bool {
        let index = figure as usize;
        let is_flat = || self.visit.settled.poses[index].is_some_and(|it| it.footing == Some(CollisionOverride::Opens));
        let is_load = self.visit.level.entities.get(index).is_some_and(Entity::is_load);
        self.is_usable(figure) && !(is_load && (self.carried_load() == Some(index) || is_flat()))
    }

    pub(super) fn prompt_to_set_down(&self, point: WorldPoint) -> Option<Prompt<'_>> {
        let (load, spot) = self.spot_for_load(point)?;
        Some(Prompt {
            figure: self.carried_load()? as u32,
            position: load.position_at(spot),
            verb: SET_DOWN,
            label: &load.label,
            way: None,
            refused: false,
            has_news: false,
            moves_lantern: false,
        })
    }

    /// A slot goes by the name of what the player carries, and no second load can be lifted.
    pub(super) fn worded_for_carrying<'a>(&'a self, prompt: Prompt<'a>) -> Prompt<'a> {
        let (entities, index) = (&self.visit.level.entities, prompt.figure as usize);
        match self.carried_load().zip(entities.get(index)) {
            Some((load, _)) if load == index => Prompt { verb: SET_DOWN, ..prompt },
            Some((_, other)) if other.is_load() => Prompt { refused: true, ..prompt },
            Some((load, other)) if other.class.is(Trait::TakesLoads) && prompt.label.is_empty() => {
                Prompt { label: &entities[load].label, ..prompt }
            }
            _ => prompt,
        }
    }
}
