//! Pressure plates.

use super::prelude::*;

pub static CLASS: Class = Class {
    name: "plate",
    about: "Sets its flag while the player, the lantern or a thing that has been moved there is on it.",
    look: "plate",
    layout: Layout::OnCell,
    own_properties: &[
        Property::one_of("by", &["any", "lantern", "player", "thing"], "What presses it."),
        Property::option("latch", "It stays down."),
        Property::needs("It can be pressed only while this holds."),
        Property::effects("Run when it is first pressed."),
        Property::flag("Set while it is down."),
    ],
    build: |fields| {
        use Stimulus::{Lantern, Player, Thing};
        let weights = fields.pick::<&[_]>("by", &[&[Lantern, Player, Thing], &[Lantern], &[Player], &[Thing]])?;
        Ok(Box::new(Plate { weights, sensor: Sensor::latching_if(fields.is("latch")?) }))
    },
    ..Class::PLAIN
};

struct Plate {
    weights: &'static [Stimulus],
    sensor: Sensor,
}

impl Behaviour for Plate {
    fn pose(&self, plate: &Entity, now: &Situation) -> Option<Pose> {
        let down = self.senses(plate, now) || (self.sensor == Sensor::Latching && now.is_set(plate));
        let pose = Pose::either(down, "on", "off").sounding(if down { "plate_on" } else { "plate_off" });
        Some(if self.weights.contains(&Stimulus::Player) {
            pose.offering(How::Enter, verb("Step on"), None)
        } else {
            pose
        })
    }

    /// Standing there is all that it takes.
    fn act(&self, _: &Entity, _: &mut Action) {}

    fn senses(&self, plate: &Entity, now: &Situation) -> bool {
        self.weights.iter().any(|weight| now.feels(*weight)) && now.allows(plate)
    }

    fn sensor(&self) -> Option<Sensor> {
        Some(self.sensor)
    }

    fn lantern_spot(&self) -> Option<LanternSpot> {
        self.weights.contains(&Stimulus::Lantern).then_some(LanternSpot::On)
    }
}
