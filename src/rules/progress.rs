//! All that the player has done. The world is a function of its maps and of this.

use super::contact::Contact;
use super::step::Unfinished;
use crate::geometry::{WorldPoint, WorldVector};
use crate::world::{Counts, Entity, Flag, Level, Name, Question, World};
use std::ops::Deref;
use std::rc::Rc;

/// The lantern's place is rounded to this, so that it is the same after saving and loading.
const STEPS_PER_CELL: f64 = 64.0;

#[derive(Clone, Debug)]
pub struct Progress {
    /// Also holds the lamps to return to, and the place of each thing that moves.
    pub counts: Counts,
    pub lantern: Lantern,
    pub player: Place,
    pub(super) can_hop: bool,
    /// What the player is in touch with, and has already set off.
    pub(super) touching: Vec<Contact>,
    /// What is left to run once a question has been answered.
    pub(super) unfinished: Option<Rc<Unfinished>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub map: Name,
    pub position: WorldPoint,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Lantern {
    Unfound,
    Carried,
    Down(Place),
}

/// A lit lamp that the player has stood by, and can return to.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Stop {
    pub map: Name,
    pub object: u32,
}

impl Place {
    pub fn on(level: &Level, position: WorldPoint) -> Self {
        Self { map: level.id.clone(), position }
    }

    /// A place of a map, in the level that it is played as.
    pub fn on_map(world: &World, map: &Rc<Level>, position: WorldPoint) -> Self {
        let (level, shift) = world.played_as(map);
        Self::on(&level, position + shift)
    }

    /// The inverse of `on_map`.
    pub fn on_own_map(&self, world: &World) -> Self {
        let Ok(level) = world.level(&self.map) else { return self.clone() };
        let (map, position) = level.locate(self.position);
        Self::on(map, position)
    }

    /// Where play begins.
    pub fn start(world: &World) -> Self {
        Self::on(world.start_level(), world.start_level().start())
    }
}

impl Lantern {
    pub fn down(map: &Name, position: WorldPoint) -> Self {
        Self::Down(Place { map: map.clone(), position: (position * STEPS_PER_CELL).round() / STEPS_PER_CELL })
    }

    pub fn place(&self) -> Option<&Place> {
        if let Self::Down(place) = self { Some(place) } else { None }
    }
}

impl Stop {
    pub fn flag(&self) -> Flag {
        Flag::stop(&self.map, self.object)
    }

    /// Where the player comes to: just in front of the lamp, if the world still has it.
    pub fn place(&self, world: &World) -> Option<Place> {
        let level = world.level(&self.map).ok()?;
        let lamp = level.entities.iter().find(|entity| entity.object == self.object && entity.behaviour.is_stop())?;
        Some(Place::on_map(world, &level, Self::place_at(&level, lamp).position))
    }

    pub fn place_at(level: &Level, lamp: &Entity) -> Place {
        Place::on(level, lamp.position + WorldVector::splat(0.3))
    }
}

impl Progress {
    /// Nothing done yet. `Deed::Begin` then puts the player on the map.
    pub fn new(world: &World, player: Place) -> Self {
        let mut progress = Self {
            counts: Counts::default(),
            lantern: Lantern::Unfound,
            player,
            can_hop: world.data.has_hop(),
            touching: Vec::new(),
            unfinished: None,
        };
        progress.put_lantern(if world.data.starts_without_lantern { Lantern::Unfound } else { Lantern::Carried });
        progress
    }

    pub fn put_lantern(&mut self, lantern: Lantern) {
        self.counts.set(Flag::LANTERN, (lantern == Lantern::Carried).into());
        self.lantern = lantern;
    }

    /// Where the lantern stands, if it is on this map's ground.
    pub fn lantern_on(&self, map: &str) -> Option<WorldPoint> {
        self.lantern.place().filter(|place| *place.map == *map).map(|place| place.position)
    }

    /// In order.
    pub fn stops(&self) -> Vec<Stop> {
        let owners = self.counts.iter().filter_map(|(flag, _)| flag.stop_owner());
        let mut stops: Vec<Stop> = owners.map(|(map, object)| Stop { map: map.into(), object }).collect();
        stops.sort();
        stops
    }

    /// How many answers the player must choose between before anything else can be done.
    pub fn answers(&self) -> usize {
        self.question().map_or(0, |question| question.answers())
    }

    /// How many effects wait behind the question.
    pub fn effects_left(&self) -> usize {
        self.unfinished.as_ref().map_or(0, |left| left.script.effects().count())
    }

    pub fn question(&self) -> Option<&Question> {
        self.unfinished.as_ref()?.script.question()
    }
}

impl Deref for Progress {
    type Target = Counts;

    fn deref(&self) -> &Counts {
        &self.counts
    }
}

/// Where the player stands is no achievement, and is left out.
impl PartialEq for Progress {
    fn eq(&self, other: &Self) -> bool {
        self.counts == other.counts && self.lantern == other.lantern
    }
}
