//! Things that only stand there.

use super::prelude::*;

pub static CLASS: Class = Class {
    name: "scenery",
    about: "A look, or the object's own tile, that only stands there.",
    own_properties: &[
        Property::option("solid", "It blocks its cell or its area."),
        Property::option("carried", "Its look goes along in the player's arms. Use it with `when`."),
    ],
    build: |fields| Ok(Box::new(Scenery { solid: fields.is("solid")?, carried: fields.is("carried")? })),
    ..Class::PLAIN
};

struct Scenery {
    solid: bool,
    carried: bool,
}

impl Behaviour for Scenery {
    fn pose(&self, _: &Entity, _: &Situation) -> Option<Pose> {
        Some(Pose::new("idle").solid_if(self.solid))
    }

    fn is_carried(&self) -> bool {
        self.carried
    }
}
