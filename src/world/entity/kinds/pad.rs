//! Teleport pads.

use super::prelude::*;

pub static CLASS: Class = Class {
    name: "pad",
    about: "A teleport pad. It shines while it can be used.",
    look: "pad",
    traits: &[Trait::Visited],
    own_properties: &[TO, SPAWN, NEEDS, REFUSAL, Property::effects("Run before leaving.")],
    build: |fields| fields.require_destination().map(|()| Box::new(Pad) as _),
    ..Class::PLAIN
};

struct Pad;

impl Behaviour for Pad {
    fn pose(&self, pad: &Entity, now: &Situation) -> Option<Pose> {
        Some(Pose::either(now.allows(pad), "on", "off").offering(How::Use, verb("Travel"), now.lack(pad)))
    }

    fn act(&self, pad: &Entity, action: &mut Action) {
        action.run_effects(pad);
        action.sound("teleport");
        action.travel(pad);
    }
}
