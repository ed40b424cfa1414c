//! Wild things, which answer the player and have no part in the rules.

use super::prelude::*;
use crate::geometry::{WorldPoint, WorldVector};
use crate::world::entity::{Surroundings, Whereabouts};
use crate::world::{Pastime, TICKS_PER_SECOND};
use euclid::Angle;
use rand::RngExt;

const LARGEST_FLOCK: f64 = 50.0;
/// The angle from one of a flock to the next, which spreads any number of them evenly.
const GOLDEN_ANGLE: f64 = 2.399_963;
/// In cells: how far beyond its range it can be led or driven, and how near it comes to the player.
const LEASH: f64 = 5.0;
const ARMS_LENGTH: f64 = 1.0;
/// A fright makes it this many times as fast.
const HASTE: f64 = 4.0;
/// In levels: how high it flies at most, how much it climbs for each cell, and how high a fish leaps.
const CRUISING: f64 = 2.4;
const CLIMB: f64 = 0.8;
const LEAP: f64 = 0.7;
const LEAP_TICKS: u32 = 40;
/// Left alone, a bird flies off about once in this many ticks.
const RESTLESS: u32 = 25 * TICKS_PER_SECOND;

pub static CLASS: Class = Class {
    name: "creature",
    about: "An animal, or a flock of them, that answers the player. It is left alone while it is far away, and has no \
            part in the rules or in saves.",
    look: "gull",
    layout: Layout::Character,
    half_size: 0.25,
    traits: &[Trait::Wild, Trait::Pastime],
    own_properties: &[
        Property::one_of(
            "habit",
            &["flies", "flees", "dives", "comes", "follows_light", "leaps"],
            "When the player is near it takes wing, runs off, goes to ground, or comes over; or it circles the lantern; \
             or it stays under water, and leaps now and then.",
        ),
        Property::number("count", "1", "How many there are, up to 50."),
        Property::number("roam", "1", "How many cells it wanders from its place."),
        Property::number("notice", "2.5", "How many cells away it minds the player."),
        Property::number("speed", "1", "Cells a second, when it is calm."),
        Property::number("perch", "0", "For one that flies: how many levels above its place it sits, and returns to."),
        Property::text("call", "The sound that it makes when it answers."),
        Property::option("pet", "It can be petted."),
    ],
    build: |fields| {
        use Habit::*;
        let (roam, count) = (fields.number("roam")?, fields.number("count")?.clamp(1.0, LARGEST_FLOCK));
        let perch = fields.number("perch")?;
        let spread = |number: f64| {
            WorldVector::from_angle_and_length(
                Angle::radians(number * GOLDEN_ANGLE),
                roam.max(0.4) * (number / count).sqrt(),
            )
        };
        fields.homes = (0..count as u32).map(|number| fields.object.position + spread(number.into())).collect();
        fields.default_label = fields.text("look").map(|look| crate::world::data::title_from_id(&look).into());
        Ok(Box::new(Creature {
            habit: fields.pick("habit", &[Flies, Flees, Dives, Comes, FollowsLight, Leaps])?,
            roam,
            perch,
            notice: fields.number("notice")?,
            speed: fields.number("speed")?,
            call: fields.sound("call")?,
            pet: fields.is("pet")?,
        }))
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Habit {
    Flies,
    Flees,
    Dives,
    Comes,
    FollowsLight,
    Leaps,
}

struct Creature {
    habit: Habit,
    roam: f64,
    perch: f64,
    notice: f64,
    speed: f64,
    call: Option<Name>,
    pet: bool,
}

/// The values of `Whereabouts::leg`.
const CALM: usize = 0;
const STIRRED: usize = 1;

impl Creature {
    fn stir(&self, body: &mut Whereabouts, is_stirred: bool) {
        if std::mem::replace(&mut body.leg, usize::from(is_stirred)) == CALM && is_stirred {
            body.sound.clone_from(&self.call);
        }
    }

    fn potter(&self, home: WorldPoint, body: &mut Whereabouts, around: &Surroundings) {
        body.wander(home, (self.roam, self.speed), around);
    }

    fn fly(&self, home: WorldPoint, body: &mut Whereabouts, around: &Surroundings, is_near: bool) {
        let rest_at = |place: WorldPoint| around.relief.height(place) + if place == home { self.perch } else { 0.0 };
        if body.leg == CALM {
            let is_restless = body.random.random_ratio(1, RESTLESS);
            if is_near || is_restless {
                self.stir(body, true);
                body.aim = self.landing(home, body, around);
                body.rise_to(Some(rest_at(body.position)));
            } else if self.perch > 0.0 && body.position == home {
                body.rise_to(Some(rest_at(home)));
            } else {
                self.potter(home, body, around);
            }
            return;
        }
        let (way, stride) = (body.aim - body.position, self.speed * HASTE / f64::from(TICKS_PER_SECOND));
        let (ground, now) = (rest_at(body.aim), body.height.map_or(0.0, |[_, now]| now));
        let wanted = (ground + way.length() * CLIMB).min(ground.max(around.relief.height(body.position)) + CRUISING);
        body.rise_to(Some(wanted.clamp(now - 2.0 * stride, now + stride)));
        body.move_to(
            if way.length() <= stride { body.aim } else { body.position + way.with_length(stride) },
            around.projection,
        );
        body.action = Some("fly");
        if body.position == body.aim && (now - ground).abs() < 0.1 {
            (body.leg, body.height, body.action, body.pause) = (CALM, None, None, TICKS_PER_SECOND);
        }
    }

    /// Its own place if that is quiet, or else free ground on the side away from the player, so that a flock keeps together.
    fn landing(&self, home: WorldPoint, body: &mut Whereabouts, around: &Surroundings) -> WorldPoint {
        let is_quiet = |place: WorldPoint| place.distance_to(around.hero) > self.notice + 1.0;
        if is_quiet(home) && body.position.distance_to(home) > self.roam + 1.0 {
            return home;
        }
        let away = (home - around.hero).try_normalize().unwrap_or(WorldVector::new(1.0, 0.0)) * LEASH;
        let mut places = (1..=8)
            .map(|spread| body.somewhere_around(home + away / f64::from(1 + spread / 4), 1.0 + f64::from(spread)));
        places.find(|place| is_quiet(*place) && around.ground.fits(*place)).unwrap_or(home)
    }

    fn flee(&self, home: WorldPoint, body: &mut Whereabouts, around: &Surroundings, is_near: bool) {
        self.stir(body, is_near);
        let away = (body.position - around.hero).try_normalize().unwrap_or(WorldVector::new(1.0, 0.0));
        let ways = [away, WorldVector::new(-away.y, away.x), WorldVector::new(away.y, -away.x)];
        let is_free = |way: &WorldVector| (body.position + *way).distance_to(home) < self.roam + LEASH;
        if is_near {
            let ways = ways.map(|way| is_free(&way).then_some(body.position + way));
            ways.into_iter().flatten().any(|place| body.step_towards(place, self.speed * HASTE, around));
            (body.aim, body.pause) = (home, 2 * TICKS_PER_SECOND);
        } else {
            self.potter(home, body, around);
        }
    }

    fn dive(&self, home: WorldPoint, body: &mut Whereabouts, around: &Surroundings, is_near: bool) {
        let was_hidden = body.is_hidden;
        self.stir(body, is_near);
        if is_near {
            (body.is_hidden, body.pause) = (true, body.random.random_range(TICKS_PER_SECOND..3 * TICKS_PER_SECOND));
        } else {
            body.is_hidden &= body.pause > 0;
            self.potter(home, body, around);
        }
        let is_afloat = !around.ground.fits(body.position);
        body.burst = (was_hidden != body.is_hidden).then_some(if is_afloat { Burst::Splash } else { Burst::Dust });
    }

    fn come(&self, home: WorldPoint, body: &mut Whereabouts, around: &Surroundings) {
        let distance = body.position.distance_to(around.hero);
        let is_drawn = distance < 2.0 * self.notice && around.hero.distance_to(home) < self.roam + LEASH;
        self.stir(body, is_drawn);
        // Each keeps a distance of its own, or a flock would end in one heap.
        let shy = ARMS_LENGTH + (home.x * 7.3).rem_euclid(0.7) * f64::from(!self.pet || body.position != home);
        if !is_drawn {
            self.potter(home, body, around);
        } else if distance <= shy || !body.step_towards(around.hero, self.speed * 2.0, around) {
            body.facing = around.projection.facing(around.hero - body.position);
        }
    }

    fn circle(&self, home: WorldPoint, body: &mut Whereabouts, around: &Surroundings) {
        let light = around.lantern.or(around.holds_lantern.then_some(around.hero));
        let is_drawn = |it: &WorldPoint| {
            it.distance_to(body.position) < 2.0 * self.notice && it.distance_to(home) < self.roam + 2.0 * LEASH
        };
        let (light, turn) = (light.filter(is_drawn), f64::from(body.age) * 0.035 + home.x * 9.0);
        self.stir(body, light.is_some());
        let aim = light.unwrap_or(home)
            + WorldVector::from_angle_and_length(Angle::radians(turn), 0.6 + (home.y * 5.0).rem_euclid(0.5));
        let step = ((aim - body.position) * 0.06).with_max_length(self.speed * HASTE / f64::from(TICKS_PER_SECOND));
        body.move_to(body.position + step, around.projection);
        body.action = Some("idle");
    }

    fn leap(&self, home: WorldPoint, body: &mut Whereabouts, around: &Surroundings, is_near: bool) {
        let was_hidden = body.is_hidden || body.age <= 1;
        if body.age <= 1 || (body.leg == STIRRED && body.pause == 0) {
            (body.leg, body.pause) = (CALM, body.random.random_range(2 * TICKS_PER_SECOND..14 * TICKS_PER_SECOND));
        } else if body.pause == 0 {
            self.stir(body, true);
            let places = [(); 2].map(|()| body.somewhere_around(home, self.roam));
            (body.position, body.previous, body.aim, body.pause) = (places[0], places[0], places[1], LEAP_TICKS);
        }
        body.pause = body.pause.saturating_sub(if is_near && body.leg == CALM { 4 } else { 1 });
        body.is_hidden = body.leg == CALM;
        body.burst = (was_hidden != body.is_hidden).then_some(if was_hidden { Burst::Ripple } else { Burst::Splash });
        let left = f64::from(body.pause) / f64::from(LEAP_TICKS);
        body.rise_to(
            (!body.is_hidden)
                .then(|| around.relief.ground_height(body.position) + 4.0 * LEAP * left * (1.0 - left) - 0.2),
        );
        if !body.is_hidden {
            body.move_to(body.position + (body.aim - body.position).with_max_length(0.02), around.projection);
            body.action = Some(if left > 0.5 { "hop" } else { "fall" });
        }
    }
}

impl Behaviour for Creature {
    fn pose(&self, _: &Entity, _: &Situation) -> Option<Pose> {
        Some(if self.pet { Pose::new("idle").offering(How::Use, verb("Pet"), None) } else { Pose::new("idle") })
    }

    fn act(&self, _: &Entity, action: &mut Action) {
        action.pass_time(Pastime::Pet);
    }

    fn animate(&self, creature: &Entity, _: &Pose, body: &mut Whereabouts, around: &Surroundings) -> bool {
        let (home, is_near) = (creature.position, body.position.distance_to(around.hero) < self.notice);
        match self.habit {
            Habit::Flies => self.fly(home, body, around, is_near),
            Habit::Flees => self.flee(home, body, around, is_near),
            Habit::Dives => self.dive(home, body, around, is_near),
            Habit::Comes => self.come(home, body, around),
            Habit::FollowsLight => self.circle(home, body, around),
            Habit::Leaps => self.leap(home, body, around, is_near),
        }
        false
    }

    fn call(&self) -> Option<&Name> {
        self.call.as_ref()
    }
}
