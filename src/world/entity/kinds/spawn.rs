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
    ],
    build: |fields| Ok(Box::new(Spawn(fields.facing()?, fields.named_object("afloat")?.map(|it| it.position)))),
    ..Class::PLAIN
};

struct Spawn(Direction, Option<WorldPoint>);

impl Behaviour for Spawn {
    fn facing(&self) -> Option<Direction> {
        Some(self.0)
    }

    fn offing(&self) -> Option<WorldPoint> {
        self.1
    }
}
