//! Stands, which turn the lantern's light into a beam.

use super::prelude::*;
use crate::game::Lantern;
use crate::game::beams::Heading;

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
};

struct Stand(Heading);

impl Behaviour for Stand {
    fn pose(&self, stand: &Entity, now: &Situation) -> Option<Pose> {
        Some(if now.lantern_is_within(0.1, stand.position) {
            let lit = Pose::new("lit").solid().sounding("beam").sensing(true);
            Pose { optics: Optics::Source(self.0), shows_lantern: true, ..lit }
        } else {
            Pose::new("empty").solid().offering(How::Use, "Set lantern on", now.lack_with_lantern(stand))
        })
    }

    fn act(&self, stand: &Entity, action: &mut Action) {
        action.progress.lantern = Lantern::down(action.map, stand.position);
        action.sound("lantern_down");
    }

    fn sensor(&self) -> Option<Sensor> {
        Some(Sensor::Momentary)
    }

    fn lantern_spot(&self) -> Option<LanternSpot> {
        Some(LanternSpot::On)
    }
}
