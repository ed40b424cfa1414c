//! Pressure plates.

use super::prelude::*;

pub static CLASS: Class = Class {
    name: "plate",
    about: "Sets its flag while the player or the lantern is on it.",
    look: "plate",
    layout: Layout::OnCell,
    own_properties: &[
        Property::one_of("by", &["any", "lantern", "player"], "What presses it."),
        Property::option("latch", "It stays down."),
        Property::needs("It can be pressed only while this holds."),
        Property::effects("Run when it is first pressed."),
        Property::flag("Set while it is down."),
    ],
    build: |fields| {
        let (by_lantern, by_hero) = fields.pick("by", &[(true, true), (true, false), (false, true)])?;
        Ok(Box::new(Plate { by_lantern, by_hero, sensor: Sensor::latching_if(fields.is("latch")?) }))
    },
    ..Class::PLAIN
};

struct Plate {
    by_lantern: bool,
    by_hero: bool,
    sensor: Sensor,
}

impl Behaviour for Plate {
    fn pose(&self, plate: &Entity, now: &Situation) -> Option<Pose> {
        let weights = [now.lantern.filter(|_| self.by_lantern), now.hero.filter(|_| self.by_hero)];
        let pressed = now.allows(plate) && weights.into_iter().flatten().any(|weight| plate.contains(weight));
        let down = pressed || (self.sensor == Sensor::Latching && now.is_set(plate));
        let pose =
            Pose::either(down, "on", "off").sounding(if down { "plate_on" } else { "plate_off" }).sensing(pressed);
        Some(if self.by_hero { pose.offering(How::Enter, "Step on", None) } else { pose })
    }

    /// Standing there is all that it takes.
    fn act(&self, _: &Entity, _: &mut Action) {}

    fn sensor(&self) -> Option<Sensor> {
        Some(self.sensor)
    }

    fn lantern_spot(&self) -> Option<LanternSpot> {
        self.by_lantern.then_some(LanternSpot::On)
    }
}
