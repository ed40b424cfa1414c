//! Gloom moths, which seek the lantern and shun lamps.

use super::prelude::*;
use crate::collision::Shade;
use crate::geometry::{WorldPoint, WorldVector};
use crate::map::Shape;
use crate::world::TICKS_PER_SECOND;
use crate::world::entity::{LampLight, Surroundings, Whereabouts};
use euclid::Angle;

const TOUCH_DISTANCE: f64 = 0.45;
/// The radius of the circle that it flies around a lantern on the ground.
const ORBIT: f64 = 0.9;
/// A swarm so near would hide the lantern, and whoever stands by it.
const SWARM_ORBIT: f64 = 1.6;
/// In cells a second, when it hurries to a lantern on the ground or back to its place.
const HURRY: f64 = 4.0;
/// How long it is harmless after circling the lantern, so that the lantern can be fetched.
const DAZZLED_TICKS: u32 = 3 * TICKS_PER_SECOND;

pub static CLASS: Class = Class {
    name: "moth",
    about: "Its touch snuffs the lantern in hand, and the player wakes at the last lamp. On a polyline or a polygon \
            it patrols; on a point it chases the lantern. It circles a lantern that is set down, and keeps out of the \
            light of lamps. A hop clears it.",
    look: "moth",
    layout: Layout::Character,
    traits: &[Trait::Harmful],
    own_properties: &[
        Property::number("sight", "4.5", "How many cells from its place or its route it notices the lantern."),
        Property::number("speed", "2", "Cells a second, on patrol or in a chase."),
        Property::option(
            "swarm",
            "It stays in its cell or area, and stops the player and beams there until drawn off.",
        ),
        Property::flag("Set while it is drawn off by the lantern, or its place is in a lamp's light."),
    ],
    build: |fields| {
        let swarm = fields.is("swarm")?;
        fields.default_label = swarm.then(|| phrase("Swarm").into());
        let route = match &fields.object.shape {
            Shape::Line(points) if !swarm => points.iter().chain(points.iter().rev().skip(1)).copied().collect(),
            Shape::Area(points) if !swarm => points.iter().chain(points.first()).copied().collect(),
            _ => Vec::new(),
        };
        Ok(Box::new(Moth { sight: fields.number("sight")?, speed: fields.number("speed")?, swarm, route }))
    },
    ..Class::PLAIN
};

struct Moth {
    sight: f64,
    speed: f64,
    swarm: bool,
    /// A closed walk, or nothing.
    route: Vec<WorldPoint>,
}

impl Moth {
    fn stretches(&self) -> impl Iterator<Item = (WorldPoint, WorldVector)> {
        self.route.windows(2).map(|ends| (ends[0], ends[1] - ends[0])).filter(|(_, way)| way.square_length() > 0.0)
    }

    fn sees(&self, moth: &Entity, light: WorldPoint, shade: &Shade) -> bool {
        let nearest = |(start, way): (WorldPoint, WorldVector)| {
            start + way * ((light - start).dot(way) / way.square_length()).clamp(0.0, 1.0)
        };
        let home = self.route.is_empty().then_some(moth.position);
        let light = LampLight { position: light, radius: self.sight };
        self.stretches().map(nearest).chain(home).any(|point| light.falls_on(point, shade))
    }

    /// Where its patrol has got to after this many seconds.
    fn patrol(&self, seconds: f64) -> Option<WorldPoint> {
        let mut left = seconds * self.speed % self.stretches().map(|(_, way)| way.length()).sum::<f64>();
        self.stretches().find_map(|(start, way)| {
            left -= way.length();
            (left <= 0.0).then(|| start + way + way.with_length(left))
        })
    }
}

/// The nearest place outside the light of these lamps, more or less.
fn out_of_light(point: WorldPoint, around: &Surroundings) -> WorldPoint {
    around.lamps.iter().fold(point, |point, lamp| {
        let away = (point - lamp.position).try_normalize().unwrap_or(WorldVector::new(1.0, 0.0));
        if lamp.falls_on(point, around.shade) { lamp.position + away * lamp.radius } else { point }
    })
}

impl Behaviour for Moth {
    fn pose(&self, moth: &Entity, now: &Situation) -> Option<Pose> {
        let drawn_off = self.senses(moth, now);
        let pose = Pose::either(drawn_off, "drawn", "idle").sounding("moth");
        Some(if self.swarm && !drawn_off {
            pose.barrier().offering(How::Use, verb("Pass"), Some(Lack::Needs))
        } else {
            pose
        })
    }

    fn animate(&self, moth: &Entity, pose: &Pose, body: &mut Whereabouts, around: &Surroundings) -> bool {
        let seconds = f64::from(body.age) / f64::from(TICKS_PER_SECOND);
        let circling = |centre: WorldPoint, radius: f64| {
            centre + WorldVector::from_angle_and_length(Angle::radians(seconds * 1.8 + f64::from(moth.object)), radius)
        };
        let hero_is_safe =
            !around.lantern_is_exposed || around.lamps.iter().any(|lamp| lamp.falls_on(around.hero, around.shade));
        body.pause = body.pause.saturating_sub(1);
        let (aim, speed) =
            if let Some(lantern) = around.lantern.filter(|lantern| self.sees(moth, *lantern, around.shade)) {
                if body.position.distance_to(lantern) < 2.0 * ORBIT {
                    body.pause = DAZZLED_TICKS;
                }
                (circling(lantern, if self.swarm { SWARM_ORBIT } else { ORBIT }), HURRY)
            } else if let Some(point) = self.patrol(seconds) {
                (point, HURRY.max(self.speed * 1.5))
            } else if !self.swarm && !hero_is_safe && body.pause == 0 && self.sees(moth, around.hero, around.shade) {
                (around.hero, self.speed)
            } else {
                (circling(moth.position, 0.2), if self.swarm { HURRY } else { self.speed })
            };
        let per_tick = |speed: f64| speed / f64::from(TICKS_PER_SECOND);
        let step = (out_of_light(aim, around) - body.position).with_max_length(per_tick(speed));
        let step = out_of_light(body.position + step, around) - body.position;
        body.move_to(body.position + step.with_max_length(per_tick(speed.max(HURRY))), around.projection);
        let distance = match (self.swarm, pose.footing) {
            (true, Some(_)) => moth.distance_to(around.hero),
            (true, None) => f64::INFINITY,
            (false, _) => body.position.distance_to(around.hero),
        };
        !hero_is_safe && body.pause == 0 && distance < TOUCH_DISTANCE
    }

    fn feels_lantern(&self, moth: &Entity, lantern: WorldPoint, shade: &Shade) -> bool {
        self.sees(moth, lantern, shade)
    }

    fn route(&self) -> &[WorldPoint] {
        &self.route
    }

    fn senses(&self, _: &Entity, now: &Situation) -> bool {
        now.feels(Stimulus::Lantern) || now.feels(Stimulus::Lamp)
    }

    fn sensor(&self) -> Option<Sensor> {
        Some(Sensor::Momentary)
    }

    fn lantern_spot(&self) -> Option<LanternSpot> {
        Some(LanternSpot::Within(self.sight))
    }

    fn refusal(&self) -> Option<&'static str> {
        Some(phrase("They are too thick to pass, even in the dark. A light nearby might draw them off."))
    }

    fn flies(&self) -> bool {
        true
    }

    fn companions(&self) -> u32 {
        if self.swarm { 4 } else { 0 }
    }
}
