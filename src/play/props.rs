//! The player's pastimes, and the small things that fly through the air.

use super::acting::Actor;
use super::visit::Thing;
use super::{Event, Figure, Game, Snapshot};
use crate::geometry::{Direction, WorldPoint, WorldVector};
use crate::world::LANTERN;
use crate::world::entity::PEBBLE;
use crate::world::vocabulary::love;
use crate::world::{Burst, Name, Pastime};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// A stone's first hop is this many cells long, and each is this share of the one before.
const FIRST_HOP: f64 = 2.4;
const SHORTENING: f64 = 0.74;
const TICKS_FOR_A_CELL: f64 = 9.0;
const MOST_SKIPS: u32 = 9;
/// In levels.
const HAND_HEIGHT: f64 = 0.5;
/// Props have figure ids from here down.
const FIRST_PROP: u32 = u32::MAX - 16;

/// One hop of something that is handed over or thrown.
#[derive(Clone)]
pub struct Prop {
    look: Name,
    ends: [WorldPoint; 2],
    /// Above the ground, at both ends, and how much higher in between.
    heights: [f64; 3],
    ticks: std::ops::Range<u64>,
    /// The skips of a stone: those made so far, and those to come.
    skips: Option<[u32; 2]>,
}

#[derive(Clone, Copy)]
pub struct Seat {
    pub place: WorldPoint,
    pub height: f64,
}

impl Prop {
    pub const HANDING_TICKS: u32 = 45;

    pub fn handed(look: Name, ends: [WorldPoint; 2], now: u64) -> Self {
        let ticks = now..now + u64::from(Self::HANDING_TICKS);
        Self { look, ends, heights: [HAND_HEIGHT, HAND_HEIGHT, 0.35], ticks, skips: None }
    }

    fn skimming(from: WorldPoint, hop: WorldVector, skips: [u32; 2], now: u64) -> Self {
        let heights = [if skips[0] == 0 { HAND_HEIGHT } else { 0.0 }, 0.0, 0.14 * hop.length()];
        let ticks = now..now + (hop.length() * TICKS_FOR_A_CELL) as u64 + 4;
        Self { look: PEBBLE.into(), ends: [from, from + hop], heights, ticks, skips: Some(skips) }
    }
}

impl Game {
    pub(super) fn pass_time(&mut self, pastime: Pastime, index: usize) {
        let entity = &self.visit.level.clone().entities[index];
        let (place, facing) =
            (self.visit.things[index].body.position, entity.behaviour.facing().unwrap_or(Direction::South));
        match pastime {
            Pastime::Sit(height) => {
                self.seat = Some(Seat { place, height: self.map().relief.height(place) + height });
                self.face(facing);
            }
            Pastime::Toy => self.take_up_toy(index),
            Pastime::Pet => {
                self.remark(Actor::Character(index), love());
                self.events.extend(entity.behaviour.call().cloned().map(|name| Event::Sound { name, at: Some(place) }));
            }
            Pastime::Skim => {
                self.face(facing);
                let mut random = Pcg32::seed_from_u64(self.ticks);
                let (skips, hop) = (random.random_range(2..=MOST_SKIPS), self.walker.heading * FIRST_HOP);
                self.visit.props.push(Prop::skimming(place, hop, [0, skips], self.ticks));
            }
        }
    }

    /// Where a scene has the player's lantern, one tick ago and now, while it is in someone else's hands.
    pub(super) fn borrowed_lantern(&self) -> Option<[WorldPoint; 2]> {
        let holds_it = |thing: &&Thing| matches!(&thing.part.carries, Some(Some(look)) if &**look == LANTERN);
        let holder = self.visit.lively.iter().map(|index| &self.visit.things[*index]).find(holds_it);
        let handed = || self.visit.props.iter().find(|prop| &*prop.look == LANTERN).map(|prop| [prop.ends[0]; 2]);
        holder.map(|thing| [thing.body.previous, thing.body.position]).or_else(handed)
    }

    pub(super) fn move_props(&mut self) {
        while let Some(index) = self.visit.props.iter().position(|prop| prop.ticks.end <= self.ticks) {
            let Prop { ends: [from, at], skips: Some([made, left]), .. } = self.visit.props.swap_remove(index) else {
                continue;
            };
            let level = self.visit.level.clone();
            let is_water =
                level.sky(&()).cover.is_water(level.map.projection.world_to_cell(at)) && !self.ground().fits(at);
            self.events.push(Event::Burst(if is_water { Burst::Ripple } else { Burst::Dust }, at));
            self.events.extend(is_water.then(|| Event::Sound { name: "skim".into(), at: Some(at) }));
            if is_water && left > 0 {
                self.visit.props.push(Prop::skimming(at, (at - from) * SHORTENING, [made + 1, left - 1], self.ticks));
            } else if made > 0 {
                self.remark(Actor::Player, format!("{made}{}", if made == MOST_SKIPS { "!" } else { "" }).into());
            }
        }
    }

    pub(super) fn show_props(&self, snapshot: &mut Snapshot) {
        for (number, Prop { look, ends: [from, to], heights: [first, last, arc], ticks, .. }) in
            (0..).zip(&self.visit.props)
        {
            let shares = [self.ticks.saturating_sub(1), self.ticks]
                .map(|it| it.saturating_sub(ticks.start) as f64 / (ticks.end - ticks.start) as f64);
            let [previous, position] = shares.map(|share| from.lerp(*to, share));
            let rise = |share: f64| first + (last - first) * share + 4.0 * arc * share * (1.0 - share);
            let height = Some(shares.map(|share| self.map().relief.height(*from) + rise(share)));
            let still = Figure::still(FIRST_PROP - number, look.clone(), "idle", position);
            snapshot.figures.push(Figure { previous, height, half_size: WorldVector::splat(0.1), ..still });
        }
    }
}
