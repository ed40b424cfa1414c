//! Hidden ways, marked by rings of flowers.

use super::prelude::*;

pub static CLASS: Class = Class {
    name: "ring",
    about: "A ring of flowers that marks a hidden way. It shows on the map once it is open.",
    look: "ring",
    traits: &[Trait::Tallied(phrase("Secrets"))],
    own_properties: &[
        TO,
        SPAWN,
        Property::needs("The way is open while this holds."),
        REFUSAL,
        Property::effects("Run when it is first used."),
        Property::flag("Set when it is first used."),
    ],
    build: |fields| {
        fields.default_label = Some(phrase("Flower ring").into());
        Ok(Box::new(Ring))
    },
    ..Class::PLAIN
};

struct Ring;

impl Behaviour for Ring {
    fn pose(&self, ring: &Entity, now: &Situation) -> Option<Pose> {
        let open = Pose::new("open").bursting(Burst::Glints);
        Some(match now.lack(ring) {
            Some(lack) => Pose::new("closed").offering(How::Use, verb("Examine"), Some(lack)),
            None if ring.destination.is_none() && now.is_set(ring) => open,
            None => open.offering(How::Use, verb("Enter"), None),
        })
    }

    fn act(&self, ring: &Entity, action: &mut Action) {
        action.sound("ring");
        action.achieve(ring);
        action.travel(ring);
    }

    fn mark(&self, shines: bool) -> Option<MarkKind> {
        shines.then_some(MarkKind::Ring)
    }

    fn is_find(&self) -> bool {
        true
    }
}
