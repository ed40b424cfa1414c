//! Turns what the search found into reports.

use super::report::{Kind, Reports, Severity, Site};
use super::search::{Findings, Sighting};
use super::{Subject, objects_on};
use crate::game::{ENDED, Mention};
use std::collections::{BTreeMap, BTreeSet};

pub fn report_progress(subject: &Subject, findings: &Findings, reports: &mut Reports) {
    let world = &subject.world;
    let start = Site::File(&world.start_level().map.file, None);
    if findings.is_cut_short {
        let message = format!(
            "the search was cut short after {} states, so what it did not reach may be reachable",
            findings.states
        );
        reports.add(Severity::Warning, Kind::CutShort, start, message);
    }
    let severity = Severity::fault_if(subject.is_whole && !findings.is_cut_short);
    report_unreached(subject, findings, severity, reports);
    let ends = Mention::Writes(ENDED.into());
    let object = subject.objects().find(|(.., entity)| entity.mentions.contains(&ends));
    let line = world.data.mentions.iter().find(|(.., mention)| *mention == ends);
    let ending = object.map(|(level, object, _)| Site::Object(level, object));
    let Some(ending) = ending.or(line.map(|(file, line, _)| Site::File(file, *line))) else { return };
    if !findings.ending_reached {
        reports.add(severity, Kind::UnreachableEnding, ending, "the ending cannot be reached");
        return;
    }
    let mut blamed = BTreeSet::new();
    for dead_end in findings.dead_ends.iter().filter(|dead_end| blamed.insert(dead_end.culprit)) {
        let site = dead_end.culprit.and_then(|(map, entity)| {
            let level = &subject.levels[map];
            level
                .map
                .objects()
                .find(|object| object.id == level.entities[entity].object)
                .map(|it| Site::Object(level, it))
        });
        let message = "after these steps the ending cannot be reached:";
        reports.add(severity, Kind::DeadEnd, site.unwrap_or(start), message).steps = dead_end.steps.clone();
    }
}

fn report_unreached(subject: &Subject, findings: &Findings, severity: Severity, reports: &mut Reports) {
    for (level, found) in subject.levels.iter().zip(&findings.maps) {
        if !found.was_entered() {
            reports.add(
                severity,
                Kind::Unreachable,
                Site::File(&level.map.file, None),
                "the player never gets to this map",
            );
            continue;
        }
        let mut best = BTreeMap::new();
        for (entity, sighting) in level.entities.iter().zip(&found.sightings) {
            best.entry(entity.object)
                .and_modify(|best: &mut Sighting| *best = (*best).max(*sighting))
                .or_insert(*sighting);
        }
        for (object, entity) in objects_on(level) {
            if let Some(message) = best[&entity.object].shortfall(entity) {
                let severity = if entity.class.name == "trigger" { Severity::Warning } else { severity };
                reports.add(severity, Kind::Unreachable, Site::Object(level, object), message);
            }
        }
    }
    for id in subject.world.data.quests.keys().filter(|id| !findings.quests_done.contains(*id)) {
        let site = Site::File(subject.world.data.file_of_quest(id).unwrap_or(&subject.world.folder), None);
        reports.add(severity, Kind::Unreachable, site, format_args!("the quest {id:?} is never done"));
    }
}
