//! Named places to arrive at.

use super::prelude::*;
use crate::geometry::{Direction, WorldPoint};

pub static CLASS: Class = Class {
    name: "spawn",
    about: "A named place to arrive at. Play begins at the one named `start`, else at the first.",
    traits: &[Trait::Start],
    own_properties: &[
        FACING,
        Property::text("afloat", "An object on the water. A game that begins here begins there, in the nearest boat."),
        Property::number("catches", "0", "One who comes down in water within this many cells is fished out here."),
    ],
    build: |fields| {
        let offing = fields.named_object("afloat")?.map(|it| it.position);
        Ok(Box::new(Spawn { facing: fields.facing()?, offing, catches: fields.number("catches")? }))
    },
    ..Class::PLAIN
};

struct Spawn {
    facing: Direction,
    offing: Option<WorldPoint>,
    catches: f64,
}

impl Behaviour for Spawn {
    fn facing(&self) -> Option<Direction> {
        Some(self.facing)
    }

    fn offing(&self) -> Option<WorldPoint> {
        self.offing
    }

    fn catches(&self) -> f64 {
        self.catches
    }
}
