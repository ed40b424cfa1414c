//! Checks that all which objects and data files refer to exists.

use super::Subject;
use super::mentions::through_dialogue;
use super::objects::is_in_wall;
use super::report::{Kind, Reports, Severity, Site};
use crate::world::{Destination, LANTERN, Level, Mention, Name, Obsolete, Target, is_start, suggestion};
use std::collections::BTreeSet;

pub fn check_references(subject: &Subject, reports: &mut Reports) {
    let world = &subject.world;
    let of_objects = subject.objects().flat_map(|(.., entity)| entity.mentions.iter());
    let mentions = of_objects.chain(world.data.mentions.iter().map(|(.., mention)| mention));
    let mut written: BTreeSet<&str> =
        mentions.filter_map(|mention| if let Mention::Writes(name) = mention { Some(&**name) } else { None }).collect();
    written.extend((!world.data.starts_without_lantern).then_some(LANTERN));
    let mut checker = Checker { subject, written, reports };
    for (file, line, mention) in &world.data.mentions {
        checker.check(Site::File(file, *line), mention);
    }
    checker.check_migrations();
    for (level, object, entity) in subject.objects() {
        let site = Site::Object(level, object);
        entity.mentions.iter().for_each(|mention| checker.check(site, mention));
        // A dialogue's places are those of the map that it is spoken on.
        checker.check_places(site, level, &[entity.mentions.to_vec(), through_dialogue(world, entity)].concat());
        entity.behaviour.mood().into_iter().for_each(|mood| checker.check_tunes(site, &mood.music, &mood.ambience));
    }
    for level in &subject.levels {
        checker.check_tunes(Site::File(&level.map.file, None), &level.mood.music, &level.mood.ambience);
    }
}

struct Checker<'a> {
    subject: &'a Subject,
    written: BTreeSet<&'a str>,
    reports: &'a mut Reports,
}

impl Checker<'_> {
    fn check(&mut self, site: Site, mention: &Mention) {
        let world = &self.subject.world;
        let data = &world.data;
        match mention {
            Mention::Reads(name) if !self.written.contains(&**name) => {
                let message =
                    format!("nothing sets or gives {name:?}{}", suggestion(name, self.written.iter().copied()));
                self.reports.add(Severity::fault_if(self.subject.is_whole), Kind::NeverSet, site, message);
            }
            Mention::Dialogue(id) if !data.dialogue.contains_key(id) => {
                let hint = suggestion(id, data.dialogue.keys().map(|id| &**id));
                self.reports.fault(Kind::MissingDialogue, site, format_args!("there is no dialogue {id:?}{hint}"));
            }
            // A lone map has no data file in which to describe its items.
            Mention::Item(id) if !world.is_lone() => {
                let known = || data.items.keys().chain(data.pages.keys()).map(|id| &**id).chain([LANTERN]);
                if !data.items.contains_key(id) && !data.pages.contains_key(id) && **id != *LANTERN {
                    let message = format!("there is no item or page {id:?}{}", suggestion(id, known()));
                    self.reports.fault(Kind::MissingItem, site, message);
                }
            }
            Mention::Target(target) => self.check_target(site, target),
            Mention::Sound(name) => self.check_sound(site, "effects", name),
            Mention::Tune(name) => self.check_sound(site, "music", name),
            _ => {}
        }
    }

    /// A migration reads counts that nothing sets any more, and must forget no others.
    fn check_migrations(&mut self) {
        let world = &self.subject.world;
        for (file, line, migration) in &world.data.migrations {
            let site = Site::File(file, Some(*line));
            for obsolete in &migration.forget {
                match obsolete {
                    Obsolete::Count(name) if self.written.contains(&**name) => {
                        let message = format!("forget: {name:?} is still in use, and would be lost at every load");
                        self.reports.fault(Kind::BadValue, site, message);
                    }
                    Obsolete::DeletedObjects(map) if world.level(map).is_err() => {
                        self.reports.fault(Kind::MissingObject, site, format_args!("forget: there is no map {map:?}"));
                    }
                    _ => {}
                }
            }
            if !migration.only_forgets() && migration.forgotten_counts().next().is_none() {
                self.reports.fault(Kind::BadValue, site, "forget: it names no count, so the rest is never done");
            }
            for map in migration.redrawn.iter().filter(|map| world.level(map).is_err()) {
                self.reports.fault(Kind::MissingObject, site, format_args!("redrawn: there is no map {map:?}"));
            }
            for it in &migration.moves {
                it.fault(world).into_iter().for_each(|cause| self.reports.fault(Kind::MissingObject, site, cause));
                for name in it.flags().into_iter().map(|flag| Name::from(flag.name())) {
                    if migration.forgotten_counts().all(|forgotten| *forgotten != name) {
                        self.check(site, &Mention::Reads(name));
                    }
                }
            }
        }
    }

    fn check_target(&mut self, site: Site, Target { map, place }: &Target) {
        let message = match (self.subject.world.level(map), place) {
            (Err(_), _) => {
                let hint = suggestion(map, self.subject.levels.iter().map(|level| &*level.id));
                format!("where: there is no map {map:?}{hint}")
            }
            (Ok(level), Some(place)) if level.place_of(place).is_none() => {
                let hint = suggestion(place, level.map.objects().map(|object| object.name.as_str()));
                format!("where: no object on {map} is named {place:?}{hint}")
            }
            _ => return,
        };
        self.reports.fault(Kind::MissingObject, site, message);
    }

    fn check_places(&mut self, site: Site, level: &Level, mentions: &[Mention]) {
        // After a `go`, the camera looks about on the new map.
        let mut visited = Vec::new();
        for mention in mentions {
            if let Mention::Destination(destination) = mention {
                self.check_destination(site, level, destination);
                visited.extend(self.subject.world.resolve(level, destination).map(|(other, _)| other));
            }
        }
        for name in mentions.iter().filter_map(|it| if let Mention::Moved(name) = it { Some(name) } else { None }) {
            let mut things = visited.iter().map(|other| &**other).chain([level]).flat_map(|level| &level.entities);
            if !things.any(|thing| thing.is_called(name) && thing.mobility.is_some()) {
                self.reports.fault(
                    Kind::MissingObject,
                    site,
                    format_args!("nothing here that moves is named {name:?}"),
                );
            }
        }
        // In a seamless world a name may mean something on any of its maps.
        let own = self.subject.world.level(&level.id).ok();
        let played: Vec<_> = visited.iter().chain(&own).map(|map| self.subject.world.played_as(map).0).collect();
        for name in mentions.iter().filter_map(|it| if let Mention::Object(name) = it { Some(name) } else { None }) {
            let has_it =
                |level: &Level| level.place_of(name).is_some() || level.entities.iter().any(|it| it.answers_to(name));
            if !has_it(level) && !played.iter().any(|it| has_it(it) || it.place_near(name, it.start()).is_some()) {
                let hint = suggestion(name, level.map.objects().map(|object| object.name.as_str()));
                self.reports.fault(Kind::MissingObject, site, format_args!("no object here is named {name:?}{hint}"));
            }
        }
    }

    fn check_destination(&mut self, site: Site, level: &Level, destination: &Destination) {
        let world = &self.subject.world;
        match world.resolve(level, destination) {
            Ok((other, place)) => {
                // Beside a door or a sign the player is put on the nearest free ground, as its author means.
                let there: Vec<_> = other.map.objects().filter(|object| object.position == place).collect();
                let is_exact = there.is_empty() || there.iter().any(|object| is_start(object));
                if is_exact && is_in_wall(&other, place) {
                    let message = format!("it leads to blocked ground, at {}", other.describe_place(place));
                    self.reports.fault(Kind::SpawnInWall, site, message);
                }
            }
            Err(cause) => {
                let hint =
                    match (world.resolve(level, &Destination { place: None, ..destination.clone() }), destination) {
                        (Ok((other, _)), Destination { place: Some(place), .. }) => {
                            suggestion(place, other.map.objects().map(|object| object.name.as_str()))
                        }
                        (_, Destination { map, .. }) => suggestion(
                            map.as_deref().unwrap_or_default(),
                            self.subject.levels.iter().map(|level| &*level.id),
                        ),
                    };
                self.reports.fault(Kind::DanglingExit, site, format_args!("it leads nowhere: {cause}{hint}"));
            }
        }
    }

    fn check_tunes(&mut self, site: Site, music: &Option<Name>, ambience: &Option<Name>) {
        for (folder, name) in [("music", music), ("ambience", ambience)] {
            name.iter().filter(|name| &***name != "none").for_each(|name| self.check_sound(site, folder, name));
        }
    }

    fn check_sound(&mut self, site: Site, folder: &str, name: &str) {
        let world = &self.subject.world;
        if !world.folder.sound_file(folder, name).is_file() {
            self.reports.add(
                Severity::fault_if(!world.is_lone()),
                Kind::MissingSound,
                site,
                format_args!("there is no sound/{folder}/{name}.ogg"),
            );
        }
    }
}
