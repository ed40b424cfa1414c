//! People, and animals that have something to say.

use super::prelude::*;
use super::sign::{DIALOGUE, EFFECTS, Speaking, TEXT};
use crate::geometry::{Direction, WorldBox, WorldPoint, WorldVector, corners};
use crate::map::Shape;
use crate::world::data::title_from_id;
use crate::world::entity::{Persona, Surroundings, Whereabouts};
use crate::world::vocabulary::state_name;
use crate::world::{Mention, TICKS_PER_SECOND};

/// One who has something to say stops and turns to a player this near: at rest, and on a route.
const NOTICE_DISTANCE: [f64; 2] = [2.2, 1.5];
/// It makes way for a player who comes this near, at this many cells a second, and goes back when they have passed.
const ELBOW_ROOM: f64 = 0.75;
const SIDESTEP: f64 = 2.4;
const PASSED: f64 = 1.2;

pub static CLASS: Class = Class {
    name: "islander",
    about: "A person or an animal, labelled with the object's name. It shows a mark while its dialogue has news. On a \
            polyline it walks to and fro, and on a polygon other than a rectangle it walks round.",
    look: "islander",
    layout: Layout::Character,
    half_size: 0.25,
    traits: &[Trait::Visited],
    own_properties: &[
        TEXT,
        DIALOGUE,
        Property::number("roam", "0", "How many cells it wanders from its place."),
        Property::number("speed", "1", "Cells a second, on its route or as it wanders."),
        Property::number("pause", "2", "The seconds that it stops at each corner of its route."),
        FACING,
        Property::option("solid", "It blocks the way, and keeps to its place."),
        Property::text(
            "who",
            "Objects that share this are one character, who walks from one to the next as they come and go.",
        ),
        Property::text(
            "way",
            "The object that one with `who` comes from and leaves by. By default it is the nearest way to another map.",
        ),
        Property::text("activity", "The state of its look while it stays put, such as `work`, `sit` or `sleep`."),
        Property::number("seat", "0", "How many levels above the ground it does that."),
        Property::text("carries", "The look of something that it holds."),
        Property::text(
            "remarks",
            "What it says in a bubble as the player passes: one of these in turn, separated by `/`.",
        ),
        Property::text("answers", "Another islander. This one's remarks are then the replies to theirs, one for one."),
        Property::number("voice", "0", "The pitch of its blips, from 0.5 to 2. At 0 its label decides."),
        EFFECTS,
    ],
    build: |fields| Ok(Box::new(Islander::read(fields)?)),
};

struct Islander {
    words: Speaking,
    persona: Persona,
    roam: f64,
    speed: f64,
    /// In ticks.
    pause: u32,
    /// A closed walk, or nothing.
    route: Vec<WorldPoint>,
    activity: Option<&'static str>,
    seat: f64,
    facing: Direction,
    solid: bool,
}

fn route_of(shape: &Shape) -> Vec<WorldPoint> {
    let is_rectangle = |points: &[WorldPoint]| {
        let around = corners(WorldBox::from_points(points));
        points.iter().all(|point| around.iter().any(|corner| corner.distance_to(*point) < 1e-6)) && points.len() == 4
    };
    match shape {
        Shape::Line(points) => points.iter().chain(points.iter().rev().skip(1)).copied().collect(),
        Shape::Area(points) if !is_rectangle(points) => points.iter().chain(points.first()).copied().collect(),
        _ => Vec::new(),
    }
}

impl Islander {
    fn read(fields: &mut Fields) -> Result<Self, String> {
        let (solid, name) = (fields.is("solid")?, &fields.object.name);
        fields.default_label = (!name.is_empty()).then(|| title_from_id(name).into());
        let route = if solid { Vec::new() } else { route_of(&fields.object.shape) };
        fields.homes.extend(route.first());
        let remarks = fields.text("remarks").unwrap_or_default();
        let persona = Persona {
            who: fields.name("who")?,
            way: fields.named_object("way")?.map(|way| way.position),
            carries: fields.text("carries"),
            remarks: remarks.split('/').map(str::trim).filter(|it| !it.is_empty()).map(Name::from).collect(),
            answers: fields.named_object("answers")?.and(fields.text("answers")),
            voice: Some(fields.number("voice")?).filter(|pitch| *pitch > 0.0).map(|pitch| pitch.clamp(0.5, 2.0)),
        };
        fields.mentions.extend(persona.carries.clone().map(Mention::Look));
        Ok(Self {
            words: Speaking::read(fields),
            persona,
            roam: if solid { 0.0 } else { fields.number("roam")? },
            speed: fields.number("speed")?,
            pause: (fields.number("pause")? * f64::from(TICKS_PER_SECOND)) as u32,
            route,
            activity: fields
                .text("activity")
                .map(|it| state_name(&it).map_err(|cause| format!("activity: {cause}")))
                .transpose()?,
            seat: fields.number("seat")?,
            facing: fields.facing()?,
            solid,
        })
    }

    /// One who sits or sleeps does not get up for the player.
    fn is_settled(&self) -> bool {
        self.route.is_empty() && (self.seat > 0.0 || matches!(self.activity, Some("sit" | "sleep")))
    }

    /// Where the way is barred it goes on to the next corner, so it never stays stuck.
    fn walk_route(&self, body: &mut Whereabouts, around: &Surroundings) {
        if body.pause > 0 {
            (body.pause, body.action) = (body.pause - 1, self.activity);
        } else if !body.step_towards(self.route[body.leg], self.speed, around) {
            (body.leg, body.pause) = (body.leg % (self.route.len() - 1).max(1) + 1, self.pause);
            body.leg %= self.route.len();
        }
    }
}

/// Tells whether it has.
fn step_aside(body: &mut Whereabouts, around: &Surroundings) -> bool {
    let (away, step) = (body.position - around.hero, around.hero_step);
    let is_in_the_way = away.length() < ELBOW_ROOM && away.dot(step) > 0.0;
    let aside = WorldVector::new(-step.y, step.x) * 100.0_f64.copysign(step.cross(away));
    is_in_the_way && [aside, -aside].into_iter().any(|side| body.step_towards(body.position + side, SIDESTEP, around))
}

impl Behaviour for Islander {
    fn pose(&self, islander: &Entity, _: &Situation) -> Option<Pose> {
        let pose = Pose::new("idle").solid_if(self.solid);
        let is_silent = self.words.is_empty() && islander.effects.0.is_empty();
        Some(if is_silent { pose } else { pose.offering(How::Use, verb("Talk"), None) })
    }

    fn act(&self, islander: &Entity, action: &mut Action) {
        self.words.speak(islander, islander.look.clone(), action);
    }

    fn animate(&self, islander: &Entity, pose: &Pose, body: &mut Whereabouts, around: &Surroundings) -> bool {
        let (to_hero, has_route) = (around.hero - body.position, !self.route.is_empty());
        // An animal with only a line of text may be there to be chased.
        let waits = body.is_hailed && self.words.dialogue.is_some();
        body.action = None;
        if self.is_settled() {
            (body.action, body.facing) = (self.activity, self.facing);
            body.rise_to((self.seat > 0.0).then(|| around.relief.height(body.position) + self.seat));
        } else if !self.solid && step_aside(body, around) {
        } else if pose.offer.is_some() && (waits || to_hero.length() < NOTICE_DISTANCE[usize::from(has_route)]) {
            body.facing = around.projection.facing(to_hero);
        } else if has_route {
            self.walk_route(body, around);
        } else if self.roam > 0.0 {
            body.action = self.activity.filter(|_| body.pause > 0);
            body.wander(islander.position, (self.roam, self.speed), around);
        } else if around.hero.distance_to(islander.position) < PASSED
            || !body.step_towards(islander.position, self.speed, around)
        {
            (body.action, body.facing) = (self.activity, self.facing);
        }
        false
    }

    fn words(&self) -> &[Effect] {
        &self.words.pages
    }

    fn persona(&self) -> Option<&Persona> {
        Some(&self.persona)
    }

    fn route(&self) -> &[WorldPoint] {
        &self.route
    }

    fn news_dialogue(&self) -> Option<&Name> {
        self.words.dialogue.as_ref()
    }

    fn facing(&self) -> Option<Direction> {
        Some(self.facing)
    }
}
