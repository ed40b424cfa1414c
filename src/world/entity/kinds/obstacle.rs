//! Brambles and ice, which light clears.

use super::prelude::*;

const LIGHT: Property = Property::one_of(
    "light",
    &["any", "steady", "beam"],
    "What clears it: also the lantern in hand; the lantern set down, or a beam; or a beam alone.",
);
const CLEARS_IF: Property = Property::needs("Light clears it only while this holds.");
const EFFECTS: Property = Property::effects("Run when it is first cleared.");
const FLAG: Property = Property::flag("Set while it is gone. All that share a flag go at once.");

pub static BRAMBLE: Class = Class {
    name: "bramble",
    about: "Stops the player and beams until it is burnt.",
    look: "bramble",
    layout: Layout::EachCell,
    own_properties: &[
        LIGHT,
        Property::number("range", "1.6", "How many cells away the lantern may be set down."),
        CLEARS_IF,
        REFUSAL,
        EFFECTS,
        FLAG,
    ],
    build: |fields| Obstacle::read(fields, verb("Burn"), "burn", Burst::Embers),
    ..Class::PLAIN
};

pub static ICE: Class = Class {
    name: "ice",
    about: "Stops the player and beams until it is melted.",
    look: "ice",
    layout: Layout::EachCell,
    own_properties: &[
        LIGHT,
        Property::number("range", "2.5", "How many cells away the lantern may be set down."),
        Property::option("regrows", "Each cell is open only while light is on it. A lit lamp counts as steady light."),
        CLEARS_IF,
        REFUSAL,
        EFFECTS,
        FLAG,
    ],
    build: |fields| Obstacle::read(fields, verb("Melt"), "melt", Burst::Smoke),
    ..Class::PLAIN
};

struct Obstacle {
    by_carried_light: bool,
    by_steady_light: bool,
    range: f64,
    regrows: bool,
    verb: &'static str,
    gone: Pose,
}

impl Obstacle {
    fn read(
        fields: &Fields,
        verb: &'static str,
        sound: &'static str,
        burst: Burst,
    ) -> Result<Box<dyn Behaviour>, String> {
        let (by_carried_light, by_steady_light) =
            fields.pick("light", &[(true, true), (false, true), (false, false)])?;
        let gone = Pose { passing: Some("clearing"), ..Pose::new("gone").sounding(sound).bursting(burst) };
        let (range, regrows) = (fields.number("range")?, fields.is("regrows")?);
        Ok(Box::new(Self { by_carried_light, by_steady_light, range, regrows, verb, gone }))
    }
}

impl Behaviour for Obstacle {
    fn pose(&self, obstacle: &Entity, now: &Situation) -> Option<Pose> {
        let is_gone = if self.regrows { self.senses(obstacle, now) } else { now.is_set(obstacle) };
        if is_gone {
            return Some(self.gone);
        }
        let lack = if self.by_carried_light { now.lack_with_lantern(obstacle) } else { Some(Lack::Needs) };
        Some(if self.regrows && lack.is_none() {
            // Wherever the player comes with the lantern it is already open, so paths may lead through it.
            Pose { state: "whole", near_lantern: Some((self.range, "gone")), ..self.gone }
        } else {
            Pose::new("whole").barrier().offering(How::Use, self.verb, lack)
        })
    }

    fn act(&self, obstacle: &Entity, action: &mut Action) {
        action.counts.set(obstacle.flag, 1);
    }

    fn senses(&self, obstacle: &Entity, now: &Situation) -> bool {
        let steady = || now.feels(Stimulus::Lantern) || (self.regrows && now.feels(Stimulus::Lamp));
        ((self.by_steady_light && steady()) || now.feels(Stimulus::Beam)) && now.allows(obstacle)
    }

    fn sensor(&self) -> Option<Sensor> {
        Some(Sensor::latching_if(!self.regrows))
    }

    fn lantern_spot(&self) -> Option<LanternSpot> {
        self.by_steady_light.then_some(LanternSpot::Within(self.range))
    }

    fn refusal(&self) -> Option<&'static str> {
        match (self.by_carried_light, self.by_steady_light) {
            (true, _) => None,
            (_, true) => Some(phrase("It would take a steady light: the lantern set down, or a beam.")),
            _ => Some(phrase("It would take a beam of light.")),
        }
    }
}
