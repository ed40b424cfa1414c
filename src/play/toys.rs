//! Fishing, tick by tick.

use super::acting::Actor;
use super::actions::Prompt;
use super::{Event, Figure, Game, Snapshot};
use crate::geometry::{WorldPoint, WorldVector};
use crate::language::{tr, verb};
use crate::world::entity::{TACKLE, Toy};
use crate::world::vocabulary::fill_in;
use crate::world::{Burst, TICKS_PER_SECOND};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

const SECOND: u64 = TICKS_PER_SECOND as u64;
/// In ticks: the wait for a bite, how long the float stays under, and how long a catch is held up.
const PATIENCE: std::ops::Range<u64> = 2 * SECOND..9 * SECOND / 2;
const BITE: u64 = 45;
const BOASTING: u64 = 2 * SECOND;
/// In cells.
const CAST: f64 = 2.4;
/// In levels.
const OVERHEAD: f64 = 1.35;
const FIGURE: u32 = u32::MAX - 8;

#[derive(Clone, Copy)]
pub enum Toying {
    Angling { float: WorldPoint, bite_at: u64 },
    Boasting { until: u64 },
}

impl Game {
    pub(super) fn take_up_toy(&mut self, index: usize) {
        let (entity, now) = (&self.visit.level.clone().entities[index], self.ticks);
        let mut random = Pcg32::seed_from_u64(now);
        match (entity.behaviour.toy(), self.toy.take()) {
            (Some(Toy::Fishing { facing, catches }), Some(Toying::Angling { float, bite_at })) => {
                self.face(*facing);
                if now < bite_at {
                    return self.remark(Actor::Player, tr("Too soon.").into());
                }
                self.sound("reel");
                self.events.push(Event::Burst(Burst::Splash, float));
                self.events.extend(catches.choose(&mut random).map(|it| Event::Notice(fill_in(it, &self.progress))));
                self.toy = Some(Toying::Boasting { until: now + BOASTING });
            }
            (Some(Toy::Fishing { facing, .. }), _) => {
                self.face(*facing);
                self.sound("cast");
                let float = entity.position + self.walker.heading * CAST;
                self.events.push(Event::Burst(Burst::Ripple, float));
                self.toy = Some(Toying::Angling { float, bite_at: now + random.random_range(PATIENCE) });
            }
            (Some(Toy::Race(_)), _) => self.start_race(index),
            (None, _) => {}
        }
    }

    pub(super) fn play_with_toy(&mut self) {
        let (now, has_moved) = (self.ticks, self.walker.position != self.walker.previous);
        match self.toy {
            _ if self.transit.is_leaving() => self.toy = None,
            Some(Toying::Angling { .. }) if has_moved => self.toy = None,
            Some(Toying::Angling { float, bite_at }) if now == bite_at => {
                self.events.push(Event::Sound { name: "bite".into(), at: Some(float) });
            }
            Some(Toying::Angling { float, bite_at }) if now == bite_at + BITE => {
                self.remark(Actor::Player, "…".into());
                let bite_at = now + Pcg32::seed_from_u64(now).random_range(PATIENCE);
                self.toy = Some(Toying::Angling { float, bite_at });
            }
            Some(Toying::Boasting { until }) if now >= until => self.toy = None,
            _ => {}
        }
    }

    pub(super) fn worded_for_toy<'a>(&self, prompt: Prompt<'a>) -> Prompt<'a> {
        let toy = self.visit.level.entities.get(prompt.figure as usize).and_then(|it| it.behaviour.toy());
        match (toy, self.toy) {
            (Some(Toy::Fishing { .. }), Some(Toying::Angling { bite_at, .. })) if self.ticks < bite_at => {
                Prompt { verb: verb("Wait for the float to dip"), label: "", refused: true, ..prompt }
            }
            (Some(Toy::Fishing { .. }), Some(Toying::Angling { .. })) => {
                Prompt { verb: verb("Reel in!"), label: "", ..prompt }
            }
            _ => prompt,
        }
    }

    pub(super) fn show_toy(&self, snapshot: &mut Snapshot) {
        let [float_look, catch_look] = TACKLE;
        let figure = match self.toy {
            Some(Toying::Angling { float, bite_at }) => {
                Figure::still(FIGURE, float_look.into(), if self.ticks < bite_at { "idle" } else { "bite" }, float)
            }
            Some(Toying::Boasting { .. }) => Figure {
                previous: self.walker.previous,
                height: Some([self.height() + OVERHEAD; 2]),
                ..Figure::still(FIGURE, catch_look.into(), "idle", self.walker.position)
            },
            _ => return,
        };
        snapshot.figures.push(Figure { half_size: WorldVector::splat(0.1), ..figure });
    }
}
