//! Ways from one map to another.

use super::prelude::*;

pub static CLASS: Class = Class {
    name: "exit",
    about: "An area that leads to another place.",
    traits: &[Trait::ClickedByArea, Trait::PartOfScenery, Trait::Visited],
    own_properties: &[
        TO,
        SPAWN,
        Property::one_of("on", &["enter", "use"], "Whether it is stepped into or used."),
        NEEDS,
        REFUSAL,
        Property::effects("Run before leaving."),
    ],
    build: |fields| {
        fields.require_destination()?;
        Ok(Box::new(Exit(fields.pick("on", &[How::Enter, How::Use])?)))
    },
    ..Class::PLAIN
};

struct Exit(How);

impl Behaviour for Exit {
    fn pose(&self, exit: &Entity, now: &Situation) -> Option<Pose> {
        Some(Pose::new("idle").offering(self.0, verb("Go to"), now.lack(exit)))
    }

    fn act(&self, exit: &Entity, action: &mut Action) {
        action.run_effects(exit);
        action.travel(exit);
    }
}
