//! Lamps: the places to return to.

use super::prelude::*;
use crate::world::Flag;

pub static CLASS: Class = Class {
    name: "lamp",
    about: "Lit for good by the lantern in hand, by a beam or by its flag. Its label names it on the map. Passing a lit lamp saves the game, and \
            makes it the place to return to and a stop for fast travel.",
    look: "lamp",
    half_size: 0.25,
    traits: &[Trait::Tallied(phrase("Lamps"))],
    own_properties: &[
        Property::option("lit", "It is lit from the start."),
        Property::number("radius", "3.5", "How many cells its light raises stones and keeps moths off."),
        NEEDS,
        REFUSAL,
        Property::effects("Run when it is first lit."),
        Property::flag("Set once it has been lit."),
    ],
    build: |fields| {
        let stop = Flag::stop(fields.map_id, fields.object.id);
        Ok(Box::new(Lamp { always_lit: fields.is("lit")?, radius: fields.number("radius")?, stop }))
    },
    ..Class::PLAIN
};

struct Lamp {
    always_lit: bool,
    radius: f64,
    stop: Flag,
}

impl Behaviour for Lamp {
    fn pose(&self, lamp: &Entity, now: &Situation) -> Option<Pose> {
        let pose = if self.always_lit || now.is_set(lamp) {
            let lit = Pose::new("lit").sounding("lamp").bursting(Burst::Sparks).offering(How::Near, verb("Rest"), None);
            Pose { lamp_radius: Some(self.radius), ..lit }
        } else {
            Pose::new("dark").offering(How::Use, verb("Light"), now.lack_with_lantern(lamp))
        };
        Some(pose.solid())
    }

    fn act(&self, lamp: &Entity, action: &mut Action) {
        if !self.always_lit && !action.is_set(lamp) {
            action.counts.set(lamp.flag, 1);
        }
        action.rest_at(self.stop);
    }

    fn senses(&self, lamp: &Entity, now: &Situation) -> bool {
        now.feels(Stimulus::Beam) && now.allows(lamp)
    }

    fn sensor(&self) -> Option<Sensor> {
        Some(Sensor::Latching)
    }

    fn is_find(&self) -> bool {
        !self.always_lit
    }

    fn is_stop(&self) -> bool {
        true
    }

    fn refusal(&self) -> Option<&'static str> {
        Some(phrase("It needs a light: the lantern in your hand, or one that reaches it some other way."))
    }

    fn noun(&self) -> Option<&'static str> {
        Some(phrase("Lamp"))
    }

    fn mark(&self, lit: bool) -> Option<MarkKind> {
        Some(MarkKind::Lamp { lit })
    }
}
