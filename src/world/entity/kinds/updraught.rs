//! Rising air, which lifts a glider.

use super::prelude::*;
use crate::world::entity::Updraught;

pub static CLASS: Class = Class {
    name: "updraught",
    about: "Lifts a player who glides into it.",
    look: "updraught",
    half_size: 0.1,
    own_properties: &[
        Property::number("height", "5", "How many levels above its ground it lifts."),
        Property::number("radius", "1.25", "In cells."),
    ],
    build: |fields| {
        let top = fields.map.relief.height(fields.object.position) + fields.number("height")?;
        Ok(Box::new(Updraught { centre: fields.object.position, radius: fields.number("radius")?, top }))
    },
    ..Class::PLAIN
};

impl Behaviour for Updraught {
    fn updraught(&self) -> Option<Updraught> {
        Some(*self)
    }
}
