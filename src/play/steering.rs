//! From the push on the keys to a step, on foot or in the air.

use super::{Game, Input};
use crate::collision::flight::{RUN_SPEED, SHORTEST_GLIDE, glide_speed};
use crate::collision::twin_of;
use crate::geometry::{WorldPoint, WorldVector, in_plan, is_in_underpass};
use crate::world::TICKS_PER_SECOND;

const TICKS: f64 = TICKS_PER_SECOND as f64;
/// In cells a second. Even a hop from a walk clears a brook.
const SLOWEST_HOP: f64 = 3.6;
/// How fast the pace changes, in cells a second each second: with a push, and with none.
const ON_FOOT: [f64; 2] = [48.0, 26.0];
const IN_A_HOP: [f64; 2] = [34.0, 14.0];
const GLIDING: [f64; 2] = [22.0, 20.0];
/// One who lets go of everything comes down where the ring was.
const AFTER_A_GLIDE: [f64; 2] = [40.0, 48.0];
/// In cells a second: the drift towards ground that would otherwise just be missed.
const HOMING_SPEED: f64 = 4.0;

impl Game {
    /// With the whole push.
    pub fn cells_per_tick(&self, run: bool) -> f64 {
        match self.walker.air {
            Some(air) if air.is_gliding => {
                glide_speed(self.glide_length().unwrap_or(SHORTEST_GLIDE)) * air.swoop.pace() / TICKS
            }
            // A hop is as long in every world, since `check` plans by it.
            Some(_) => (if run { RUN_SPEED } else { SLOWEST_HOP }) / TICKS,
            None => self.stride(run),
        }
    }

    /// The cells in a tick on foot.
    pub(super) fn stride(&self, run: bool) -> f64 {
        let gained = if run { self.gain(|item| item.runs) } else { 0.0 };
        (self.world.data.hero.speeds[usize::from(run)] + gained) / TICKS
    }

    /// The input that goes straight to a point, and stops on it.
    pub fn input_towards(&self, point: WorldPoint, run: bool) -> Input {
        let way = (in_plan(point) - in_plan(self.walker.position)) / self.cells_per_tick(run);
        let push = self.map().projection.ground_to_screen(way.with_max_length(1.0));
        Input { push, run, is_exact: true, ..Input::default() }
    }

    pub(super) fn move_hero(&mut self, input: &Input) {
        let push = Some(self.map().projection.screen_to_ground(input.push)).filter(|push| push.is_finite());
        let push = push.unwrap_or_default().with_max_length(1.0);
        if push != WorldVector::zero() {
            self.walk_order = None;
        }
        if self.voyage.is_some() {
            return self.row(push);
        }
        self.hop_if_wanted();
        match self.walk_order.take() {
            Some(walk_order) => self.follow_order(walk_order, input),
            None => self.steer(push, input),
        }
    }

    pub(super) fn steer(&mut self, push: WorldVector, input: &Input) {
        self.walker.turn(push);
        let is_by_hand = self.world.data.has_hop() && !input.is_exact;
        let is_pushed = push != WorldVector::zero();
        if is_by_hand && is_pushed && input.run && self.is_on_foot() {
            self.vault_if_due(push);
        }
        let missed = self.walker.air.filter(|_| is_by_hand && !is_pushed);
        let missed = missed.and_then(|air| self.indraught(air).or_else(|| self.near_miss(air)));
        let homing =
            missed.map(|it| (in_plan(it) - in_plan(self.walker.position)).with_max_length(HOMING_SPEED / TICKS));
        let step = self.paced(homing.unwrap_or(push * self.cells_per_tick(input.run)), input.is_exact);
        if let Some(air) = self.walker.air {
            self.fly(air, step, input);
        } else if step != WorldVector::zero() && (input.is_exact || !is_pushed || !self.lean(push)) {
            let (from, to) = self.stepped(step, input.is_exact);
            self.walker.move_to(to);
            if is_by_hand && is_pushed {
                self.step_off_if_meant(push, (to - from - step).length() > step.length() / 2.0, input);
            }
        }
    }

    /// In a world that has moves, the player has a little weight.
    fn paced(&mut self, wanted: WorldVector, is_exact: bool) -> WorldVector {
        let rates = match self.walker.air {
            Some(air) if air.is_gliding => GLIDING,
            Some(air) if air.has_glided => AFTER_A_GLIDE,
            Some(_) => IN_A_HOP,
            None => ON_FOOT,
        };
        let most = rates[usize::from(wanted == WorldVector::zero())] / (TICKS * TICKS);
        let eased = self.walker.pace + (wanted - self.walker.pace).with_max_length(most);
        let is_too_fleet = self.walker.air.is_some_and(|air| !air.is_gliding) && self.stride(true) > RUN_SPEED / TICKS;
        let eased = if is_too_fleet { eased.with_max_length(RUN_SPEED / TICKS) } else { eased };
        let has_weight = self.world.data.has_hop() && !is_exact;
        self.walker.pace = if has_weight { eased } else { WorldVector::zero() };
        if has_weight { eased } else { wanted }
    }

    /// Where a step begins and ends. Beside a bridge it is taken on whichever sheet gets farther.
    fn stepped(&self, step: WorldVector, is_exact: bool) -> (WorldPoint, WorldPoint) {
        let (ground, here) = (self.ground(), self.walker.position);
        let twin = twin_of(&self.map().relief, here).filter(|twin| ground.fits(*twin));
        let ways = [here]
            .into_iter()
            .chain(twin)
            .map(|from| (from, if is_exact { ground.sweep(from, step) } else { ground.walk(from, step) }));
        let worth =
            |(from, to): &(WorldPoint, WorldPoint)| (*to - *from).dot(step) - 1e-6 * f64::from(is_in_underpass(*to));
        ways.max_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap_or((here, here))
    }
}
