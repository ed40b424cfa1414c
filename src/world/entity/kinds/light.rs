//! Pools of light that have no part in the rules.

use super::prelude::*;
use crate::colour::Colour;

pub static CLASS: Class = Class {
    name: "light",
    about: "A glow, such as a window's. Stones and moths take no notice of it.",
    own_properties: &[
        Property::new("colour", PropertyKind::Colour, "#ffffd9a0", "Its colour, whose alpha is its strength."),
        Property::number("radius", "3", "In cells."),
        Property::option("window", "It is as strong as the hour's `windows`."),
        Property::option("sweeps", "It sends a beam round and round, as a lighthouse does."),
    ],
    build: |fields| {
        let (radius, colour) = (fields.number("radius")?, fields.parse("colour")?.unwrap_or(Colour::WHITE));
        Ok(Box::new(Glow { radius, colour, is_window: fields.is("window")?, sweeps: fields.is("sweeps")? }))
    },
    ..Class::PLAIN
};

#[derive(Clone, Copy)]
pub struct Glow {
    pub radius: f64,
    pub colour: Colour,
    pub is_window: bool,
    pub sweeps: bool,
}

impl Behaviour for Glow {
    fn glow(&self) -> Option<Glow> {
        Some(*self)
    }
}
