//! Games of skill. Nothing hangs on them, so they have no part in the rules.

use super::prelude::*;
use crate::geometry::Direction;
use crate::world::{Mention, Pastime};

/// The looks of the float, and of what is caught.
pub const TACKLE: [&str; 2] = ["float", "caught_fish"];

pub static FISHING: Class = Class {
    name: "fishing",
    about: "Using it casts a line the way that it faces. Using it again while the float is under lands a catch.",
    half_size: 0.2,
    traits: &[Trait::Pastime, Trait::PartOfScenery],
    own_properties: &[
        FACING,
        Property::new(
            "catches",
            PropertyKind::Text,
            "A fish.",
            "What the player is told of each catch, separated by `/`.",
        ),
    ],
    build: |fields| {
        fields.mentions.extend(TACKLE.map(|look| Mention::Look(look.into())));
        let catches = fields.text("catches").unwrap_or_default();
        let catches = catches.split('/').map(|it| it.trim().into()).collect();
        Ok(Box::new(Toy::Fishing { facing: fields.facing()?, catches }))
    },
    ..Class::PLAIN
};

pub static RACE: Class = Class {
    name: "race",
    about: "Using it starts a stopwatch, which runs until the player stands at the finish.",
    half_size: 0.2,
    traits: &[Trait::PartOfScenery],
    own_properties: &[
        Property::text("finish", "The object to get to: its name, or `MAP/NAME` in a seamless world."),
        Property::number("seconds", "30", "The time to beat."),
        Property::text("won", "What is said after the time, if it was beaten."),
        Property::text("lost", "And if not."),
        Property::effects("Run before the start."),
    ],
    build: |fields| {
        let finish = fields.text("finish").ok_or("finish: name an object")?;
        fields.mentions.push(Mention::Object(finish.clone()));
        let verdicts = ["lost", "won"].map(|it| fields.text(it).unwrap_or_default());
        Ok(Box::new(Toy::Race { finish, seconds: fields.number("seconds")?, verdicts }))
    },
    ..Class::PLAIN
};

pub enum Toy {
    Fishing { facing: Direction, catches: Vec<Name> },
    Race { finish: Name, seconds: f64, verdicts: [Name; 2] },
}

impl Toy {
    pub fn texts(&self) -> &[Name] {
        match self {
            Self::Fishing { catches, .. } => catches,
            Self::Race { verdicts, .. } => verdicts,
        }
    }
}

impl Behaviour for Toy {
    fn pose(&self, _: &Entity, _: &Situation) -> Option<Pose> {
        Some(Pose::new("idle").offering(
            How::Use,
            if matches!(self, Self::Race { .. }) { verb("Race") } else { verb("Fish") },
            None,
        ))
    }

    fn act(&self, entity: &Entity, action: &mut Action) {
        action.run_effects(entity);
        action.pass_time(Pastime::Toy);
    }

    fn toy(&self) -> Option<&Toy> {
        Some(self)
    }
}
