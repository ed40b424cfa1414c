//! Ledges, which should not break a run: a low one is vaulted, and a high one is the start of a glide.

use super::leaping::Air;
use super::{Game, Input};
use crate::collision::{Airspace, Mover};
use crate::geometry::{WorldPoint, WorldVector, in_plan};

/// In levels: the least that is a ledge, the most that is vaulted, and the least that is sailed off.
const LEDGE: f64 = 0.6;
const VAULT: f64 = 1.1;
const CLIFF: f64 = 1.9;
/// In cells: how far before a ledge a vault begins, and the places beyond one at which ground is looked for.
const RUN_UP: f64 = 0.6;
const BEYOND: [f64; 3] = [1.2, 1.7, 0.9];
/// For how many ticks a rim holds a walker, and anyone above water.
const HESITATION: u32 = 7;

impl Game {
    /// Each place ahead that could be got to at this many levels above the player, and how much higher its ground is.
    fn ground_ahead(&self, push: WorldVector, lift: f64) -> impl Iterator<Item = (WorldPoint, f64)> {
        let (place, relief) = (self.walker.position, &self.map().relief);
        let (own, sky) = (relief.height(place), self.visit.level.sky(self.ground()));
        let has_ledges = !relief.is_flat() && relief.column_at(place).deck.is_none();
        BEYOND.into_iter().filter(move |_| has_ledges).map(move |cells| {
            let height = own + lift;
            let beyond = Mover(&Airspace { sky: &sky, height }).sweep(in_plan(place), push.with_length(cells));
            let below = relief.place_below(beyond, height);
            (below, relief.height(below) - own)
        })
    }

    pub(super) fn vault_if_due(&mut self, push: WorldVector) {
        let (place, run_up) = (self.walker.position, push.with_length(RUN_UP));
        let is_barred = self.ground().sweep(place, run_up).distance_to(place) < 0.9 * RUN_UP;
        let is_a_step = |(ahead, rise): (_, f64)| (LEDGE..VAULT).contains(&rise) && self.ground().fits(ahead);
        if is_barred && self.ground_ahead(push, VAULT).any(is_a_step) {
            self.take_off();
        }
    }

    /// The rim of a cliff holds a walker, unless they keep on and there is ground to land on or height to glide from.
    pub(super) fn step_off_if_meant(&mut self, push: WorldVector, was_held_back: bool, input: &Input) {
        let (mut drop, mut has_ground) = (0.0, false);
        for (below, rise) in was_held_back.then(|| self.ground_ahead(push, 0.0)).into_iter().flatten() {
            drop = f64::max(drop, -rise);
            has_ground |= -rise > LEDGE && self.ground().fits(below);
        }
        let place = self.walker.position;
        let sails = drop > CLIFF && input.run && self.glide_length().is_some() && !self.is_in_thick_fog(place);
        self.hop.at_ledge = if has_ground || sails { self.hop.at_ledge + 1 } else { 0 };
        if self.hop.at_ledge >= HESITATION || (has_ground && input.run) {
            self.hop.at_ledge = 0;
            self.walker.air = Some(Air::stepping_off(place, self.height(), sails));
        }
    }
}
