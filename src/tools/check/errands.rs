//! Checks that figures exist, and can get where their routes, their places and their scenes send them.

use super::Subject;
use super::mentions::through_dialogue;
use super::report::{Kind, Reports, Site};
use crate::collision::{CollisionOverride, Ground, Mover, Regions};
use crate::geometry::WorldPoint;
use crate::play::LAST_STRETCH;
use crate::world::LANTERN;
use crate::world::entity::LEAST_HEADWAY;
use crate::world::vocabulary::PLAYER;
use crate::world::{Entity, Level, Mention, Trait, suggestion};
use rustc_hash::FxHashMap;
use std::cell::OnceCell;
use std::rc::Rc;

/// A level with everything open that can be.
struct Land {
    level: Rc<Level>,
    open: OnceCell<(Ground, Regions)>,
}

impl Land {
    fn open(&self) -> &(Ground, Regions) {
        self.open.get_or_init(|| {
            let mut ground = self.level.ground().clone();
            for (key, opener) in (0..).zip(&self.level.entities).filter(|(_, it)| it.class.is(Trait::Crossing)) {
                ground.set_override(key, Some((&opener.patch, CollisionOverride::Opens)));
            }
            let regions = ground.regions();
            (ground, regions)
        })
    }

    fn joins(&self, from: WorldPoint, to: WorldPoint) -> bool {
        let (ground, regions) = self.open();
        let region = |place| {
            ground.nearest_free(place).filter(|it| it.distance_to(place) <= LAST_STRETCH).and_then(|it| regions.at(it))
        };
        from.distance_to(to) <= LAST_STRETCH || region(from).is_some_and(|own| region(to) == Some(own))
    }

    fn figures<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Entity> {
        self.level.entities.iter().filter(move |entity| entity.is_character() && entity.answers_to(name))
    }

    fn cannot(&self, who: &str, to: WorldPoint) -> String {
        format!("{who} cannot get to {}", self.level.describe_place(to))
    }

    /// `own` is on this level.
    fn faults_of_figure(&self, own: &Entity) -> Option<String> {
        let is_barred = |[from, to]: &&[WorldPoint; 2]| {
            let (mover, steps) = (Mover(&self.open().0), (from.distance_to(*to) * 20.0) as u32 + 1);
            let end = (0..=steps).try_fold(*from, |at, _| {
                let step = (*to - at).with_max_length(0.05);
                Some(mover.sweep(at, step))
                    .filter(|next| next.distance_to(at) > LEAST_HEADWAY * 0.05 || at.distance_to(*to) < 0.1)
            });
            end.is_none_or(|end| end.distance_to(*to) > 0.1)
        };
        let route = own.behaviour.persona().map_or(&[][..], |_| own.behaviour.route());
        let barred = route.array_windows().find(is_barred).map(|[_, to]| self.cannot("on its route, it", *to));
        let others = own.who().into_iter().flat_map(|who| self.figures(who)).filter(|it| !it.class.is(Trait::Follows));
        let places = others.map(|other| other.position).chain(own.behaviour.persona().and_then(|it| it.way));
        barred.or_else(|| {
            places.into_iter().find(|place| !self.joins(own.position, *place)).map(|to| self.cannot("it", to))
        })
    }

    fn fault_in_scene(&self, mention: &Mention, near: WorldPoint) -> Option<(Kind, String)> {
        let is_figure = |name: &str| name == PLAYER || self.figures(name).next().is_some();
        match mention {
            Mention::Figure(name) if !is_figure(name) => {
                let known = self
                    .level
                    .entities
                    .iter()
                    .filter(|it| it.is_character())
                    .flat_map(|it| it.who().into_iter().chain([&it.name]));
                Some((
                    Kind::MissingObject,
                    format!("no character here is named {name:?}{}", suggestion(name, known.map(|it| &**it))),
                ))
            }
            Mention::Spot(name)
                if !is_figure(name) && &**name != LANTERN && self.level.place_near(name, near).is_none() =>
            {
                let hint = suggestion(name, self.level.map.objects().map(|object| object.name.as_str()));
                Some((Kind::MissingObject, format!("no object here is named {name:?}{hint}")))
            }
            Mention::Errand(who, to) => {
                let to = if &**to == PLAYER {
                    near
                } else {
                    self.level.place_near(to, near).or(self.figures(to).next().map(|it| it.position))?
                };
                let can = |it: &Entity| {
                    it.behaviour.flies() || self.joins(if it.class.is(Trait::Follows) { near } else { it.position }, to)
                };
                (is_figure(who) && !self.figures(who).any(can)).then(|| (Kind::CannotGetThere, self.cannot(who, to)))
            }
            _ => None,
        }
    }
}

pub fn check_errands(subject: &Subject, reports: &mut Reports) {
    let land_of = |level: &Rc<Level>| (level.id.clone(), Land { level: level.clone(), open: OnceCell::new() });
    let lands: FxHashMap<_, _> = subject.played.iter().map(land_of).collect();
    let figures = subject.played.iter().flat_map(|level| &level.entities).filter(|it| it.behaviour.persona().is_some());
    let figures: FxHashMap<_, _> = figures.rev().map(|it| ((&*it.map, it.object), it)).collect();
    for map in &subject.levels {
        let (played, shift) = subject.world.played_as(map);
        let Some(land) = lands.get(&played.id) else { continue };
        for (object, entity) in super::objects_on(map) {
            let site = Site::Object(map, object);
            figures
                .get(&(&*map.id, object.id))
                .and_then(|own| land.faults_of_figure(own))
                .into_iter()
                .for_each(|it| reports.fault(Kind::CannotGetThere, site, it));
            // After a `go`, a scene goes on in the new place.
            let mentions = [entity.mentions.to_vec(), through_dialogue(&subject.world, entity)].concat();
            let goes = mentions.iter().filter_map(|it| {
                if let Mention::Destination(to) = it { subject.world.resolve(map, to).ok() } else { None }
            });
            let stages: Vec<_> = goes.filter_map(|(level, place)| Some((lands.get(&level.id)?, place))).collect();
            for mention in &mentions {
                let is_right_elsewhere =
                    || stages.iter().any(|(land, place)| land.fault_in_scene(mention, *place).is_none());
                let fault = land.fault_in_scene(mention, entity.position + shift).filter(|_| !is_right_elsewhere());
                fault.into_iter().for_each(|(kind, message)| reports.fault(kind, site, message));
            }
        }
    }
}
