//! Stands, which turn the lantern's light into a beam.

use super::prelude::*;
use crate::collision::Shade;
use crate::geometry::WorldPoint;
use crate::world::Heading;

pub static CLASS: Class = Class {
    name: "stand",
    about: "Sends out a beam while the lantern is on it.",
    look: "stand",
    layout: Layout::OnCell,
    half_size: 0.25,
    own_properties: &[
        DIRECTION,
        Property::effects("Run when the lantern is first set on it."),
        Property::flag("Set while the lantern is on it."),
    ],
    build: |fields| Ok(Box::new(Stand(fields.heading()?))),
    ..Class::PLAIN
};

struct Stand(Heading);

impl Behaviour for Stand {
    fn pose(&self, stand: &Entity, now: &Situation) -> Option<Pose> {
        Some(if self.senses(stand, now) {
            let lit = Pose::new("lit").solid().sounding("beam");
            Pose { optics: Optics::Source(self.0), shows_lantern: true, ..lit }
        } else {
            Pose::new("empty").solid().offering(How::Use, verb("Set lantern on"), now.lack_with_lantern(stand))
        })
    }

    fn act(&self, stand: &Entity, action: &mut Action) {
        action.handle(Handling::SetLantern(stand.position));
        action.sound("lantern_down");
    }

    fn feels_lantern(&self, stand: &Entity, lantern: WorldPoint, _: &Shade) -> bool {
        stand.position.distance_to(lantern) <= 0.1
    }

    fn senses(&self, _: &Entity, now: &Situation) -> bool {
        now.feels(Stimulus::Lantern)
    }

    fn sensor(&self) -> Option<Sensor> {
        Some(Sensor::Momentary)
    }

    fn lantern_spot(&self) -> Option<LanternSpot> {
        Some(LanternSpot::On)
    }
}
