//! Those who go everywhere with the player. They are in a world's data and not on its maps, and each level gets one of each.

use super::prelude::*;
use crate::world::entity::Persona;

pub static CLASS: Class = Class {
    name: "follower",
    layout: Layout::Character,
    half_size: 0.25,
    traits: &[Trait::Follows],
    build: |fields| {
        Ok(Box::new(Follower(Persona { who: Some(fields.object.name.as_str().into()), ..Persona::default() })))
    },
    ..Class::PLAIN
};

struct Follower(Persona);

impl Behaviour for Follower {
    fn persona(&self) -> Option<&Persona> {
        Some(&self.0)
    }
}
