//! Crystals, which a beam lights.

use super::prelude::*;

pub static CLASS: Class = Class {
    name: "crystal",
    about: "Sets its flag while a beam strikes it.",
    look: "crystal",
    layout: Layout::OnCell,
    half_size: 0.25,
    own_properties: &[
        Property::option("latch", "It stays lit."),
        Property::option("passes", "The beam goes on through it."),
        Property::effects("Run when it is first lit."),
        Property::flag("Set while it is lit."),
    ],
    build: |fields| {
        Ok(Box::new(Crystal { sensor: Sensor::latching_if(fields.is("latch")?), passes: fields.is("passes")? }))
    },
    ..Class::PLAIN
};

struct Crystal {
    sensor: Sensor,
    passes: bool,
}

impl Behaviour for Crystal {
    fn pose(&self, crystal: &Entity, now: &Situation) -> Option<Pose> {
        let lit = now.feels(Stimulus::Beam) || (self.sensor == Sensor::Latching && now.is_set(crystal));
        let pose = if lit { Pose::new("on").sounding("crystal").bursting(Burst::Glints) } else { Pose::new("off") };
        Some(if self.passes { pose.solid() } else { pose.barrier() })
    }

    fn senses(&self, _: &Entity, now: &Situation) -> bool {
        now.feels(Stimulus::Beam)
    }

    fn sensor(&self) -> Option<Sensor> {
        Some(self.sensor)
    }
}
