//! Switches and sluices.

use super::prelude::*;

pub static CLASS: Class = Class {
    name: "switch",
    about: "Turns its flag on and off. With `look = sluice` it is a sluice wheel.",
    look: "switch",
    half_size: 0.25,
    traits: &[Trait::Visited],
    own_properties: &[
        Property::option("once", "It stays on."),
        NEEDS,
        REFUSAL,
        Property::effects("Run each time that it is turned, after the flag changes."),
        Property::flag("Set while it is on."),
    ],
    build: |fields| {
        let is_sluice = fields.text("look").as_deref() == Some("sluice");
        fields.default_label = Some(if is_sluice { phrase("Sluice") } else { phrase("Lever") }.into());
        Ok(Box::new(Switch { once: fields.is("once")?, sound: if is_sluice { "sluice" } else { "switch" } }))
    },
    ..Class::PLAIN
};

struct Switch {
    once: bool,
    sound: &'static str,
}

impl Behaviour for Switch {
    fn pose(&self, switch: &Entity, now: &Situation) -> Option<Pose> {
        let on = now.is_set(switch);
        let pose = Pose::either(on, "on", "off").solid().sounding(self.sound);
        let word = if self.sound == "sluice" { verb("Turn") } else { verb("Pull") };
        Some(if on && self.once { pose } else { pose.offering(How::Use, word, now.lack(switch)) })
    }

    fn toggles(&self) -> bool {
        !self.once
    }

    fn act(&self, switch: &Entity, action: &mut Action) {
        if self.once {
            action.achieve(switch);
        } else {
            action.counts.toggle(switch.flag);
            action.run_effects(switch);
        }
    }
}
