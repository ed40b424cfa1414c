//! Things that only stand there.

use super::prelude::*;

pub static CLASS: Class = Class {
    name: "scenery",
    about: "A look, or the object's own tile, that only stands there.",
    own_properties: &[Property::option("solid", "It blocks its cell or its area.")],
    build: |fields| Ok(Box::new(Scenery { solid: fields.is("solid")? })),
    ..Class::PLAIN
};

struct Scenery {
    solid: bool,
}

impl Behaviour for Scenery {
    fn pose(&self, _: &Entity, _: &Situation) -> Option<Pose> {
        Some(Pose::new("idle").solid_if(self.solid))
    }
}
