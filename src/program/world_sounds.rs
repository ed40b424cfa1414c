//! Sounds that have a place in the world.

use crate::geometry::WorldPoint;
use crate::geometry::in_plan;
use crate::platform::{SoundPlacement, Sounds};
use crate::play::Game;
use crate::scene::footstep_ground;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

pub fn placement(game: &Game, at: WorldPoint) -> SoundPlacement {
    SoundPlacement::at_offset(game.map().projection.ground_to_screen(in_plan(at) - in_plan(game.position())))
}

pub struct Footsteps {
    random: Pcg32,
    last: u32,
}

impl Default for Footsteps {
    fn default() -> Self {
        Self { random: Pcg32::seed_from_u64(0), last: 0 }
    }
}

impl Footsteps {
    const TAKES: u32 = 3;

    /// Never the same take twice running.
    pub fn play(&mut self, game: &Game, at: WorldPoint, sounds: &mut Sounds) {
        self.last = (self.last + self.random.random_range(1..Self::TAKES)) % Self::TAKES;
        let ground = footstep_ground(game.map(), at).unwrap_or("dirt");
        sounds.play_at(format_args!("step_{ground}_{}", self.last + 1), placement(game, at));
    }
}
