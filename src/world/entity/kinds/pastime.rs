//! Small things to do, which change nothing.

use super::prelude::*;
use crate::geometry::Direction;
use crate::world::{Mention, Pastime};

/// The look of a stone in the air.
pub const PEBBLE: &str = "pebble";

pub static SEAT: Class = Class {
    name: "seat",
    about: "The player sits on it, until they move. Put it on a bench, a log or a wall.",
    half_size: 0.25,
    traits: &[Trait::Pastime, Trait::PartOfScenery],
    own_properties: &[
        FACING,
        Property::number("height", "0.35", "How many levels above the ground it is."),
        Property::effects("Run on sitting down, each time."),
    ],
    build: |fields| Ok(Box::new(Idling(Pastime::Sit(fields.number("height")?), verb("Sit"), Some(fields.facing()?)))),
    ..Class::PLAIN
};

pub static PEBBLES: Class = Class {
    name: "pebbles",
    about: "Flat stones, one of which the player skims the way that it faces. Put it beside water.",
    look: "pebbles",
    half_size: 0.2,
    traits: &[Trait::Pastime],
    own_properties: &[FACING, Property::effects("Run after each throw.")],
    build: |fields| {
        fields.mentions.push(Mention::Look(PEBBLE.into()));
        Ok(Box::new(Idling(Pastime::Skim, verb("Skim"), Some(fields.facing()?))))
    },
    ..Class::PLAIN
};

/// With its verb, and the way that it faces.
struct Idling(Pastime, &'static str, Option<Direction>);

impl Behaviour for Idling {
    fn pose(&self, _: &Entity, _: &Situation) -> Option<Pose> {
        Some(Pose::new("idle").offering(How::Use, self.1, None))
    }

    fn act(&self, entity: &Entity, action: &mut Action) {
        action.pass_time(self.0);
        action.run_effects(entity);
    }

    fn facing(&self) -> Option<Direction> {
        self.2
    }
}
