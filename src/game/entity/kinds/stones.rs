//! Stepping stones, which light raises.

use super::prelude::*;
use crate::game::ground::CollisionOverride;

pub static CLASS: Class = Class {
    name: "stones",
    about: "Stepping stones, which make blocked ground walkable while light falls on them.",
    look: "stones",
    layout: Layout::EachCell,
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
        let raised_by = fields.pick("light", &[Light::Any, Light::Steady, Light::Beam, Light::None])?;
        Ok(Box::new(Stones { raised_by, range: fields.number("range")? }))
    },
    ..Class::PLAIN
};

#[derive(Clone, Copy, PartialEq)]
enum Light {
    Any,
    Steady,
    Beam,
    None,
}

struct Stones {
    raised_by: Light,
    range: f64,
}

impl Behaviour for Stones {
    fn pose(&self, stones: &Entity, now: &Situation) -> Option<Pose> {
        let place = stones.position;
        let steady = now.struck || now.lantern_is_within(self.range, place) || now.lamp_reaches(place);
        let raised = |carried_near: bool| {
            now.allows(stones)
                && match self.raised_by {
                    Light::Any => steady || carried_near,
                    Light::Steady => steady,
                    Light::Beam => now.struck,
                    Light::None => !steady && !carried_near,
                }
        };
        let state = |raised: bool| if raised { "raised" } else { "sunk" };
        // The footing is as the player would find it on getting there, so it never depends on where the player is.
        let underfoot = raised(now.progress.carries_lantern());
        Some(Pose {
            near_lantern: Some((self.range, state(underfoot))),
            footing: underfoot.then_some(CollisionOverride::Opens),
            ..Pose::new(state(raised(false))).sounding("stones").bursting(Burst::Ripple)
        })
    }

    fn why_sunk(&self) -> Option<&'static str> {
        Some(match self.raised_by {
            Light::Any => "These stones rise where the lantern's light falls.",
            Light::Steady => "These stones want a light nearby that keeps still.",
            Light::Beam => "These stones rise only under a beam.",
            Light::None => "These stones rise only in the dark.",
        })
    }

    fn lantern_spot(&self) -> Option<LanternSpot> {
        match self.raised_by {
            Light::Any | Light::Steady => Some(LanternSpot::Within(self.range)),
            Light::Beam => None,
            Light::None => Some(LanternSpot::Beyond(self.range)),
        }
    }
}
