//! Games of skill. Nothing hangs on them, so they have no part in the rules.

use super::prelude::*;
use crate::geometry::{Direction, WorldPoint};
use crate::map::Shape;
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
        Property::option(
            "rival",
            "Its look is a character, who runs to the finish in the time to beat: along its polyline, if it is one.",
        ),
        Property::effects("Run before the start."),
    ],
    build: |fields| {
        let finish = fields.text("finish").ok_or("finish: name an object")?;
        fields.mentions.push(Mention::Object(finish.clone()));
        let verdicts = ["lost", "won"].map(|it| fields.text(it).unwrap_or_default());
        let (seconds, has_rival) = (fields.number("seconds")?, fields.is("rival")?);
        let way =
            if let Shape::Line(points) = &fields.object.shape { points.clone() } else { vec![fields.object.position] };
        Ok(Box::new(Toy::Race(RaceCourse { finish, seconds, verdicts, has_rival, way })))
    },
    ..Class::PLAIN
};

pub enum Toy {
    Fishing { facing: Direction, catches: Vec<Name> },
    Race(RaceCourse),
}

pub struct RaceCourse {
    pub finish: Name,
    pub seconds: f64,
    pub verdicts: [Name; 2],
    has_rival: bool,
    /// From the start, and short of the finish.
    pub way: Vec<WorldPoint>,
}

impl Toy {
    pub fn has_rival(&self) -> bool {
        matches!(self, Self::Race(course) if course.has_rival)
    }

    pub fn texts(&self) -> &[Name] {
        match self {
            Self::Fishing { catches, .. } => catches,
            Self::Race(course) => &course.verdicts,
        }
    }
}

impl Behaviour for Toy {
    fn pose(&self, _: &Entity, _: &Situation) -> Option<Pose> {
        Some(Pose::new("idle").offering(
            How::Use,
            if matches!(self, Self::Race(_)) { verb("Race") } else { verb("Fish") },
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
