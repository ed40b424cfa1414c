//! Turns what the search found into reports.

use super::Subject;
use super::report::{Kind, Reports, Severity, Site};
use super::search::{Aim, Findings, Sighting};
use crate::map::Object;
use crate::world::Motion;
use crate::world::{Entity, Flag, Level, Mention, Trait};
use rustc_hash::FxHashMap;

/// A block with more places than this is the likely cause of a search that runs out.
const MANY_SPOTS: usize = 200;

/// The places that reports can be about.
struct Sites<'a> {
    subject: &'a Subject,
    /// By the ids of the map and the object.
    objects: FxHashMap<(&'a str, u32), (&'a Level, &'a Object)>,
}

pub fn report_progress(subject: &Subject, findings: &Findings, reports: &mut Reports) {
    let objects = subject.objects().map(|(level, it, _)| ((&*level.id, it.id), (level, it)));
    let sites = Sites { subject, objects: objects.collect() };
    let severity = Severity::fault_if(subject.is_whole);
    let is_entered = |map: usize| !findings.impossible.contains(&Aim::Map(map));
    for aim in &findings.impossible {
        let (kind, severity, message) = match aim {
            Aim::Ending => (Kind::UnreachableEnding, severity, "the ending cannot be reached".to_owned()),
            Aim::Map(_) => (Kind::Unreachable, severity, "the player never gets to this map".to_owned()),
            Aim::Quest(id) => (Kind::Unreachable, severity, format!("the quest {id:?} is never done")),
            &Aim::Object((map, index)) => {
                let entity = &subject.played[map].entities[index];
                let Some(message) = shortfall(entity, findings.maps[map].sightings[index]).filter(|_| is_entered(map))
                else {
                    continue;
                };
                (
                    Kind::Unreachable,
                    Severity::fault_if(subject.is_whole && !entity.class.is(Trait::Unseen)),
                    message.to_owned(),
                )
            }
        };
        reports.add(severity, kind, sites.of_aim(aim), message);
    }
    for aim in &findings.undecided {
        let what = match aim {
            Aim::Ending => "the ending can be reached".to_owned(),
            Aim::Map(_) => "the player gets to this map".to_owned(),
            Aim::Object(_) => "the player can get to it with what it needs".to_owned(),
            Aim::Quest(id) => format!("the quest {id:?} can be done"),
        };
        reports.add(
            Severity::Warning,
            Kind::CutShort,
            sites.of_aim(aim),
            format_args!("the search could not decide whether {what}"),
        );
    }
    for (place, suspect) in &findings.doubts {
        let level = subject.played.iter().find(|level| level.id == place.map).unwrap_or(subject.world.start_level());
        let site = suspect.map_or(Site::File(&level.map.file, None), |suspect| sites.of_entity(suspect));
        let mut things = level.entities.iter().filter_map(|it| Some((it, it.mobility.as_ref()?)));
        let roaming = things.find(|(_, it)| matches!(it.motion, Motion::Pushed { .. }) && it.spots.len() > MANY_SPOTS);
        let advice = roaming.map(|(it, _)| format!("; give block #{} a small area to stay `within`", it.object));
        let doubt = "the search could not decide whether the player can get stuck at this puzzle";
        reports.add(Severity::Warning, Kind::CutShort, site, format_args!("{doubt}{}", advice.unwrap_or_default()));
    }
    for dead_end in &findings.dead_ends {
        let site =
            dead_end.culprit.map_or(Site::File(&subject.world.start_level().map.file, None), |it| sites.of_entity(it));
        let report = reports.add(severity, Kind::DeadEnd, site, "after these steps the ending cannot be reached:");
        (report.steps, report.replay) = (dead_end.steps.clone(), dead_end.script.clone());
    }
    for entity in &findings.endless {
        reports.fault(
            Kind::EndlessLoop,
            sites.of_entity(*entity),
            "it sets itself off again and again, until the game cuts it short",
        );
    }
}

/// What is wrong with an object of which no more than this is ever seen.
fn shortfall(entity: &Entity, seen: Sighting) -> Option<&'static str> {
    match (seen, entity.behaviour.is_find()) {
        (Sighting::OutOfReach, _) => Some("the player cannot get to it"),
        (Sighting::Refused, true) => Some("the player can get to it, but never with what it needs"),
        (Sighting::Refused, false) => Some("the player can get to it, but never with its key"),
        (Sighting::Never, true) => Some("it never appears while the player is on its map"),
        _ => None,
    }
}

impl Sites<'_> {
    fn of_entity(&self, (map, index): (usize, usize)) -> Site<'_> {
        let (level, entity) = (&self.subject.played[map], &self.subject.played[map].entities[index]);
        let own = self.objects.get(&(&*entity.map, entity.object));
        own.map_or(Site::File(&level.map.file, None), |(level, object)| Site::Object(level, object))
    }

    fn of_aim(&self, aim: &Aim) -> Site<'_> {
        let world = &self.subject.world;
        match aim {
            Aim::Map(map) => Site::File(&self.subject.played[*map].map.file, None),
            Aim::Object(entity) => self.of_entity(*entity),
            Aim::Quest(id) => Site::File(world.data.file_of(&format!("quest \"{id}\"")).unwrap_or(&world.folder), None),
            Aim::Ending => {
                let ends = Mention::Writes(Flag::ENDED.name().into());
                let object = self.subject.objects().find(|(.., entity)| entity.mentions.contains(&ends));
                let line = world.data.mentions.iter().find(|(.., mention)| *mention == ends);
                let line = line.map_or(Site::File(&world.folder, None), |(file, line, _)| Site::File(file, *line));
                object.map_or(line, |(level, object, _)| Site::Object(level, object))
            }
        }
    }
}
