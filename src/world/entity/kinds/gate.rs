//! Gates and bridges, which follow a condition.

use super::prelude::*;

const OPEN: Property = Property::new("open", PropertyKind::Condition, "never", "It is open while this holds.");

pub static GATE: Class = Class {
    name: "gate",
    about: "Stops the player and beams unless it is open.",
    look: "gate_x",
    layout: Layout::EachCell,
    own_properties: &[
        OPEN,
        AXIS,
        Property::new(
            "refusal",
            PropertyKind::Text,
            phrase("It will not move by hand."),
            "What the player is told on trying it.",
        ),
    ],
    build: |fields| Ok(Box::new(Gate(opening(fields)?))),
    ..Class::PLAIN
};

pub static BRIDGE: Class = Class {
    name: "bridge",
    about: "Makes blocked ground walkable while it is open.",
    look: "bridge_x",
    layout: Layout::EachCell,
    traits: &[Trait::Crossing],
    own_properties: &[OPEN, AXIS],
    build: |fields| Ok(Box::new(Bridge(opening(fields)?))),
    ..Class::PLAIN
};

fn opening(fields: &mut Fields) -> Result<Condition, String> {
    fields.look_along_axis()?;
    Ok(fields.condition("open")?.unwrap_or_default())
}

struct Gate(Condition);

impl Behaviour for Gate {
    fn pose(&self, _: &Entity, now: &Situation) -> Option<Pose> {
        let closed = Pose::new("closed").barrier().offering(How::Use, verb("Try"), Some(Lack::Needs));
        Some(if now.holds(&self.0) { Pose::new("open") } else { closed }.sounding("gate").bursting(Burst::Dust))
    }
}

struct Bridge(Condition);

impl Behaviour for Bridge {
    fn pose(&self, _: &Entity, now: &Situation) -> Option<Pose> {
        let open = now.holds(&self.0);
        let pose = Pose::either(open, "open", "closed").sounding("gate").bursting(Burst::Ripple);
        Some(Pose { footing: open.then_some(CollisionOverride::Opens), ..pose })
    }
}
