//! Stepping stones, which light raises.

use super::prelude::*;

pub static CLASS: Class = Class {
    name: "stones",
    about: "Stepping stones, which make blocked ground walkable while light falls on them.",
    look: "stones",
    layout: Layout::EachCell,
    traits: &[Trait::Crossing],
    own_properties: &[
        Property::one_of(
            "light",
            &["any", "steady", "beam", "none"],
            "What raises them: also the lantern in hand; the lantern set down, a lit lamp or a beam; a beam alone; \
             or darkness.",
        ),
        Property::number("range", "3.5", "How many cells the lantern's light reaches."),
        Property::needs("They rise only while this holds."),
        Property::text("refusal", "What the player is told on clicking them while `needs` fails."),
    ],
    build: |fields| {
        let raised_by = fields.pick("light", &[RaisedBy::Any, RaisedBy::Steady, RaisedBy::Beam, RaisedBy::None])?;
        Ok(Box::new(Stones { raised_by, range: fields.number("range")? }))
    },
    ..Class::PLAIN
};

#[derive(Clone, Copy, PartialEq)]
enum RaisedBy {
    Any,
    Steady,
    Beam,
    None,
}

struct Stones {
    raised_by: RaisedBy,
    range: f64,
}

impl Behaviour for Stones {
    fn pose(&self, stones: &Entity, now: &Situation) -> Option<Pose> {
        let steady = || [Stimulus::Lantern, Stimulus::Beam, Stimulus::Lamp].into_iter().any(|light| now.feels(light));
        let raised = |carried_near: bool| {
            now.allows(stones)
                && match self.raised_by {
                    RaisedBy::Any => carried_near || steady(),
                    RaisedBy::Steady => steady(),
                    RaisedBy::Beam => now.feels(Stimulus::Beam),
                    RaisedBy::None => !carried_near && !steady(),
                }
        };
        let state = |raised: bool| if raised { "raised" } else { "sunk" };
        // The footing is as the player would find it on getting there, so it never depends on where the player is.
        let underfoot = raised(now.carries_lantern());
        Some(Pose {
            near_lantern: Some((self.range, state(underfoot))),
            footing: underfoot.then_some(CollisionOverride::Opens),
            ..Pose::new(state(raised(false))).sounding("stones").bursting(Burst::Ripple)
        })
    }

    fn why_sunk(&self) -> Option<&'static str> {
        Some(match self.raised_by {
            RaisedBy::Any => phrase("These stones rise where the lantern's light falls."),
            RaisedBy::Steady => phrase("These stones want a light nearby that keeps still."),
            RaisedBy::Beam => phrase("These stones rise only under a beam."),
            RaisedBy::None => phrase("These stones rise only in the dark."),
        })
    }

    fn lantern_spot(&self) -> Option<LanternSpot> {
        match self.raised_by {
            RaisedBy::Any | RaisedBy::Steady => Some(LanternSpot::Within(self.range)),
            RaisedBy::Beam => None,
            RaisedBy::None => Some(LanternSpot::Beyond(self.range)),
        }
    }
}
