//! Doors, which the player opens.

use super::prelude::*;

pub static CLASS: Class = Class {
    name: "door",
    about: "Opens for good when used. With `to` or `spawn` it leads there, and is never walked through.",
    look: "door_x",
    layout: Layout::EachCell,
    traits: &[Trait::PartOfScenery, Trait::Visited],
    own_properties: &[
        AXIS,
        KEY,
        KEEPS_KEY,
        TO,
        SPAWN,
        NEEDS,
        REFUSAL,
        Property::effects("Run when it is first opened."),
        Property::flag("Set once it is open."),
    ],
    build: |fields| fields.look_along_axis().map(|()| Box::new(Door) as _),
    ..Class::PLAIN
};

struct Door;

impl Behaviour for Door {
    fn pose(&self, door: &Entity, now: &Situation) -> Option<Pose> {
        let (open, leads_on) = (now.is_set(door), door.destination.is_some());
        Some(match (open, leads_on) {
            (true, false) => Pose::new("open").sounding("door"),
            (false, false) => Pose::new("closed").barrier().offering(How::Use, verb("Open"), now.lack(door)),
            (true, true) => Pose::new("open").barrier().offering(
                How::Use,
                verb("Enter"),
                (!now.allows(door)).then_some(Lack::Needs),
            ),
            (false, true) => Pose::new("closed").barrier().offering(How::Use, verb("Enter"), now.lack(door)),
        })
    }

    fn act(&self, door: &Entity, action: &mut Action) {
        if door.destination.is_some() {
            action.sound("door");
        }
        action.achieve(door);
        action.travel(door);
    }
}
