//! What the player is told when a click leads nowhere.

use super::{Event, Game};
use crate::collision::flight::HOP_HEIGHT;
use crate::geometry::{WorldPoint, in_plan};
use crate::language::{phrase, tr};
use crate::map::STEP;
use crate::world::entity::Lack;

pub const NO_WAY: &str = phrase("There is no way to it from here.");

impl Game {
    pub(super) fn refuse_click(&mut self, reason: String) {
        self.last_refusal = Some(reason.clone());
        self.events.push(Event::Notice(reason));
    }

    /// The first half of a double click may have been refused already.
    pub(super) fn retract_refusal(&mut self) {
        self.events.extend(self.last_refusal.take().map(Event::Retracted));
    }

    /// The likeliest reason is the place's height, and then sunken stones that lie straight on the way.
    pub(super) fn why_no_way(&self, target: WorldPoint, otherwise: &'static str) -> String {
        let rise = self.map().relief.height(target) - self.height();
        if self.glide().is_some_and(|glide| rise > HOP_HEIGHT + glide.lift() + STEP) {
            return tr("It is too high for a hop. Find a way up, or glide to it from higher still.").into();
        }
        let (here, target) = (in_plan(self.walker.position), in_plan(target));
        let steps = (2.0 * here.distance_to(target)).ceil().max(1.0);
        let mut way = (0..=steps as u32).map(|step| target.lerp(here, f64::from(step) / steps));
        way.find_map(|point| self.why_sunk_at(point)).unwrap_or_else(|| tr(otherwise).into())
    }

    pub(super) fn why_sunk_at(&self, point: WorldPoint) -> Option<String> {
        let mut entities = self.visit.level.entities.iter().zip(&self.visit.settled.poses);
        entities.find_map(|(entity, pose)| {
            let is_sunk = pose.is_some_and(|pose| pose.footing.is_none()) && entity.contains(point);
            let reason = entity.behaviour.why_sunk().filter(|_| is_sunk)?;
            let refusal = || entity.explain(Lack::Needs, &self.progress, &self.world.data);
            Some(if entity.needs.holds(&self.progress) { tr(reason).into() } else { refusal() })
        })
    }
}
