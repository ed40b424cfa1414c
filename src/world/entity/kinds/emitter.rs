//! Fixed sources of a beam.

use super::prelude::*;
use crate::world::Heading;

pub static CLASS: Class = Class {
    name: "beam",
    about: "A fixed source of a beam.",
    look: "beam",
    layout: Layout::OnCell,
    half_size: 0.25,
    own_properties: &[DIRECTION, Property::needs("It shines while this holds.")],
    build: |fields| Ok(Box::new(Emitter(fields.heading()?))),
    ..Class::PLAIN
};

struct Emitter(Heading);

impl Behaviour for Emitter {
    fn pose(&self, emitter: &Entity, now: &Situation) -> Option<Pose> {
        let shining = Pose { optics: Optics::Source(self.0), ..Pose::new("on").solid().sounding("beam") };
        Some(if now.allows(emitter) { shining } else { Pose::new("off").barrier() })
    }
}
