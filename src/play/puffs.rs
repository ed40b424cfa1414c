//! A press of the hop in the air: the lantern puffs, and the player rises a level.

use super::leaping::{Air, TICK};
use super::{Event, Game};
use crate::collision::flight::{GRAVITY, PUFF_HEIGHT};
use crate::geometry::{WorldPoint, in_plan};
use crate::world::Burst;

/// In levels: a press after a deeper dive is a swoop, and one nearer to firm ground waits to be a hop.
const DEEPEST_DIVE: f64 = 2.5;
const ABOUT_TO_LAND: f64 = 0.35;
/// A leap that gets less than this share of its step has met something.
const HELD_BACK: f64 = 0.5;

#[derive(Clone, Copy, Debug, Default)]
pub struct Puffing {
    spent: u8,
    /// The height that the last is still rising to.
    peak: Option<f64>,
}

impl Puffing {
    pub fn is_on(self) -> bool {
        self.peak.is_some()
    }

    /// In levels a second, as of a body that is thrown. `None` once the peak is reached.
    pub fn rise(&mut self, height: f64) -> Option<f64> {
        self.peak.take_if(|peak| *peak - height < 1e-6);
        self.peak.map(|peak| (2.0 * GRAVITY * (peak - height)).sqrt().min((peak - height) / TICK))
    }

    pub fn stop(&mut self) {
        self.peak = None;
    }
}

impl Game {
    /// How many one flight can take, here and now.
    pub fn puffs(&self) -> u8 {
        self.glide().map_or(0, |glide| glide.puffs)
    }

    pub fn puffs_left(&self) -> u8 {
        match self.walker.air {
            Some(air) if air.is_fogbound => 0,
            Some(air) => self.puffs().saturating_sub(air.puffing.spent),
            None => self.puffs(),
        }
    }

    pub(super) fn is_puffing(&self) -> bool {
        self.walker.air.is_some_and(|air| air.puffing.is_on())
    }

    pub(super) fn can_puff(&self, air: Air) -> bool {
        let place = self.walker.position;
        let is_low = air.height - self.map().relief.height(place) < ABOUT_TO_LAND;
        let is_landing = is_low && air.rise < 0.0 && self.ground().fits(place);
        let is_clear = self.puffs_left() > 0 && !self.is_in_thick_fog(place);
        is_clear && !is_landing && air.swoop.line() - air.height < DEEPEST_DIVE
    }

    /// It adds to the most that the flight would have had, so neither an early press nor a late one is wasted.
    pub(super) fn puff(&mut self, mut air: Air) {
        air.swoop.begin(air.height, -air.rise, air.has_glided);
        let coasting = air.puffing.peak.unwrap_or(air.height + air.rise.max(0.0).powi(2) / (2.0 * GRAVITY));
        air.puffing =
            Puffing { spent: air.puffing.spent + 1, peak: Some(coasting.max(air.swoop.line()) + PUFF_HEIGHT) };
        (air.is_gliding, air.perched) = (true, 0);
        self.walker.air = Some(air);
        self.events.push(Event::BurstAloft(Burst::Puff, self.walker.position, air.height));
        self.sound("puff");
    }

    /// A leap for a clicked place puffs when it would fall short, or has met something.
    pub(super) fn puff_towards(&mut self, target: WorldPoint) {
        let Some((air, length)) = self.walker.air.zip(self.glide_length()) else { return };
        let left = in_plan(target).distance_to(in_plan(self.walker.position));
        let falls_short = air.height - left / length < self.map().relief.height(target);
        let step = self.cells_per_tick(true);
        let is_held_back = left > step && air.last_step < HELD_BACK * step;
        if air.rise <= 0.0 && !air.is_lifted && (falls_short || is_held_back) && self.can_puff(air) {
            self.puff(air);
        }
    }
}
