//! Beacons: the great lights that a game is about.

use super::prelude::*;

pub static CLASS: Class = Class {
    name: "beacon",
    about: "A great light, lit for good by the lantern in hand.",
    look: "beacon",
    traits: &[Trait::Tallied(phrase("Beacons"))],
    own_properties: &[NEEDS, REFUSAL, Property::effects("Run when it is lit."), Property::flag("Set once it is lit.")],
    build: |_| Ok(Box::new(Beacon)),
    ..Class::PLAIN
};

struct Beacon;

impl Behaviour for Beacon {
    fn pose(&self, beacon: &Entity, now: &Situation) -> Option<Pose> {
        Some(if now.is_set(beacon) {
            Pose::new("lit").solid().sounding("beacon").bursting(Burst::Embers)
        } else {
            Pose::new("dark").solid().offering(How::Use, verb("Light"), now.lack_with_lantern(beacon))
        })
    }

    fn act(&self, beacon: &Entity, action: &mut Action) {
        action.achieve(beacon);
    }

    fn is_find(&self) -> bool {
        true
    }

    fn mark(&self, lit: bool) -> Option<MarkKind> {
        Some(MarkKind::Beacon { lit })
    }
}
