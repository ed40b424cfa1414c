//! Areas that run effects.

use super::prelude::*;

pub static CLASS: Class = Class {
    name: "trigger",
    about: "An area that runs effects.",
    traits: &[Trait::ClickedByArea, Trait::Visited, Trait::Unseen],
    own_properties: &[
        Property::one_of("on", &["enter", "use", "arrive"], "Stepping into it, using it, or coming to its map."),
        Property::new("once", PropertyKind::Bool, "true", "It runs only the first time."),
        Property::option("secret", "Until it has run, a click finds no way through it unless the player is beside it."),
        NEEDS,
        REFUSAL,
        Property::effects("What it runs."),
        Property::flag("Set once it has run."),
    ],
    build: |fields| {
        fields.default_label = Some("".into());
        Ok(Box::new(Trigger {
            how: fields.pick("on", &[How::Enter, How::Use, How::Arrive])?,
            once: fields.is("once")?,
            is_secret: fields.is("secret")?,
        }))
    },
    ..Class::PLAIN
};

struct Trigger {
    how: How,
    once: bool,
    is_secret: bool,
}

impl Behaviour for Trigger {
    fn pose(&self, trigger: &Entity, now: &Situation) -> Option<Pose> {
        let pose = Pose::new("idle");
        Some(if self.once && now.is_set(trigger) {
            pose
        } else {
            pose.offering(self.how, verb("Use"), now.lack(trigger))
        })
    }

    fn is_secret(&self) -> bool {
        self.is_secret
    }

    fn act(&self, trigger: &Entity, action: &mut Action) {
        action.counts.set(trigger.flag, 1);
        action.run_effects(trigger);
    }
}
