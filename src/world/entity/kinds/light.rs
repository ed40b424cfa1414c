//! Pools of light that have no part in the rules.

use super::prelude::*;
use crate::colour::Colour;

pub static CLASS: Class = Class {
    name: "light",
    about: "A glow, such as a window's. Stones and moths take no notice of it.",
    own_properties: &[
        Property::new("colour", PropertyKind::Colour, "#ffffd9a0", "Its colour, whose alpha is its strength."),
        Property::number("radius", "3", "In cells."),
    ],
    build: |fields| Ok(Box::new(Glow(fields.number("radius")?, fields.parse("colour")?.unwrap_or(Colour::WHITE)))),
    ..Class::PLAIN
};

struct Glow(f64, Colour);

impl Behaviour for Glow {
    fn glow(&self) -> Option<(f64, Colour)> {
        Some((self.0, self.1))
    }
}
