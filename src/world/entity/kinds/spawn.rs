//! Named places to arrive at.

use super::prelude::*;
use crate::geometry::Direction;

pub static CLASS: Class = Class {
    name: "spawn",
    about: "A named place to arrive at. Play begins at the one named `start`, else at the first.",
    traits: &[Trait::Start],
    own_properties: &[FACING],
    build: |fields| Ok(Box::new(Spawn(fields.facing()?))),
    ..Class::PLAIN
};

struct Spawn(Direction);

impl Behaviour for Spawn {
    fn facing(&self) -> Option<Direction> {
        Some(self.0)
    }
}
