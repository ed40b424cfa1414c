//! People and animals.

use super::prelude::*;
use super::sign::{DIALOGUE, EFFECTS, Speaking, TEXT};
use crate::geometry::{Direction, WorldVector};
use crate::world::TICKS_PER_SECOND;
use crate::world::data::title_from_id;
use crate::world::entity::{Surroundings, Whereabouts};
use euclid::Angle;
use rand::RngExt;
use std::f64::consts::TAU;

/// In cells a tick.
const STROLL: f64 = 1.0 / TICKS_PER_SECOND as f64;
/// One who has something to say stops and turns to a player this near.
const NOTICE_DISTANCE: f64 = 2.2;

pub static CLASS: Class = Class {
    name: "islander",
    about: "A person or an animal, labelled with the object's name. It shows a mark while its dialogue has news.",
    look: "islander",
    layout: Layout::Character,
    half_size: 0.25,
    traits: &[Trait::Visited],
    own_properties: &[
        TEXT,
        DIALOGUE,
        Property::number("roam", "0", "How many cells it wanders from its place."),
        FACING,
        Property::option("solid", "It blocks the way, and does not wander."),
        EFFECTS,
    ],
    build: |fields| {
        let (solid, name) = (fields.is("solid")?, &fields.object.name);
        fields.default_label = (!name.is_empty()).then(|| title_from_id(name).into());
        let roam = if solid { 0.0 } else { fields.number("roam")? };
        Ok(Box::new(Islander { words: Speaking::read(fields), roam, facing: fields.facing()?, solid }))
    },
};

struct Islander {
    words: Speaking,
    roam: f64,
    facing: Direction,
    solid: bool,
}

impl Behaviour for Islander {
    fn pose(&self, islander: &Entity, _: &Situation) -> Option<Pose> {
        let pose = Pose::new("idle").solid_if(self.solid);
        let is_silent = self.words.is_empty() && islander.effects.0.is_empty();
        Some(if is_silent { pose } else { pose.offering(How::Use, "Talk", None) })
    }

    fn act(&self, islander: &Entity, action: &mut Action) {
        self.words.speak(islander, islander.look.clone(), action);
    }

    fn animate(&self, islander: &Entity, pose: &Pose, body: &mut Whereabouts, around: &Surroundings) -> bool {
        let to_hero = around.hero - body.position;
        if pose.offer.is_some() && to_hero.square_length() < NOTICE_DISTANCE * NOTICE_DISTANCE {
            body.facing = around.projection.facing(to_hero);
        } else if self.roam == 0.0 {
            body.facing = self.facing;
        } else if body.pause > 0 {
            body.pause -= 1;
        } else {
            let next = around.ground.sweep(body.position, (body.aim - body.position).with_max_length(STROLL));
            if next.distance_to(body.position) > STROLL * 0.8 {
                body.move_to(next, around.projection);
            } else {
                let angle = Angle::radians(body.random.random_range(0.0..TAU));
                let distance = self.roam * body.random.random_range(0.3..1.0);
                body.aim = islander.position + WorldVector::from_angle_and_length(angle, distance);
                body.pause = body.random.random_range(TICKS_PER_SECOND..5 * TICKS_PER_SECOND);
            }
        }
        false
    }

    fn news_dialogue(&self) -> Option<&Name> {
        self.words.dialogue.as_ref()
    }

    fn facing(&self) -> Option<Direction> {
        Some(self.facing)
    }
}
