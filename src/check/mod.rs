//! Finds what is wrong with a map or a world before a player does.

mod art;
mod mentions;
mod objects;
mod progress;
mod references;
mod report;
mod search;
mod summary;

use crate::files::Location;
use crate::game::{Entity, Level, World};
use crate::map::Object;
use report::{Kind, MapSummary, Report, Reports, Severity};
use rustc_hash::FxHashMap;
use serde::Serialize;
use std::collections::BTreeSet;
use std::rc::Rc;

#[derive(Debug, Default, Serialize)]
pub struct Verdict {
    pub faults: usize,
    pub warnings: usize,
    /// How many states the search of progress explored.
    pub states: usize,
    pub cut_short: bool,
    pub reports: Vec<Report>,
    pub maps: Vec<MapSummary>,
}

/// What is being checked.
struct Subject {
    world: Rc<World>,
    levels: Vec<Rc<Level>>,
    /// If not, it is one map of some larger game, and what it lacks may be on another.
    is_whole: bool,
}

impl Subject {
    fn objects(&self) -> impl Iterator<Item = (&Level, &Object, &Entity)> {
        self.levels.iter().flat_map(|level| objects_on(level).map(|(object, entity)| (&**level, object, entity)))
    }
}

/// Each object that takes part in the rules, with its first entity.
fn objects_on(level: &Level) -> impl Iterator<Item = (&Object, &Entity)> {
    let entities: FxHashMap<u32, &Entity> = level.entities.iter().rev().map(|entity| (entity.object, entity)).collect();
    level.map.objects().filter_map(move |object| Some((object, *entities.get(&object.id)?)))
}

/// Checks each of these maps and worlds once. A map beside a `world.toml` stands for that world.
pub fn check(places: &[Location]) -> Verdict {
    let (mut verdict, mut reports, mut checked) = (Verdict::default(), Reports::default(), BTreeSet::new());
    let identity = |place: &Location| place.path().canonicalize().unwrap_or_else(|_| place.path().to_owned());
    for place in places.iter().map(whole_of).filter(|place| checked.insert(identity(place))) {
        let world = World::inspect(&place).and_then(|world| {
            // A world takes in maps with these extensions only where an exit leads to them.
            let strays = places.iter().filter(|it| it.has_extension("json") || it.has_extension("txt"));
            for stray in strays.filter(|stray| identity(&whole_of(stray)) == identity(&place)) {
                world.level(&stray.path().file_name().unwrap_or_default().to_string_lossy())?;
            }
            Ok(world)
        });
        match world {
            Ok(world) => check_world(world, search::STATE_LIMIT, &mut verdict, &mut reports),
            Err(error) => reports.add_error(Severity::Fault, Kind::BadFile, &error),
        }
    }
    verdict.with(reports)
}

/// The `world.toml` in a folder or beside a file, or else the place itself.
fn whole_of(place: &Location) -> Location {
    let folder = if place.is_file() { place.folder() } else { place.clone() };
    Some(folder.join("world.toml")).filter(Location::is_file).unwrap_or_else(|| place.clone())
}

fn check_world(world: Rc<World>, state_limit: usize, verdict: &mut Verdict, reports: &mut Reports) {
    let (levels, start) = (world.levels(), &world.start_level().clone());
    let mut destinations = start.entities.iter().flat_map(Entity::destinations);
    let is_whole = !world.is_lone() || destinations.all(|destination| world.map_of(start, destination) == start.id);
    let of_objects: Vec<_> = levels.iter().flat_map(|level| &level.faults).collect();
    for fault in world.faults().iter().filter(|fault| !of_objects.contains(fault)) {
        reports.add_error(Severity::Fault, Kind::BadFile, fault);
    }
    let subject = Subject { world, levels, is_whole };
    subject.levels.iter().for_each(|level| objects::check_objects(&subject.world, level, reports));
    references::check_references(&subject, reports);
    art::check_art(&subject, reports);
    let findings = search::search(&subject.world, &subject.levels, state_limit);
    progress::report_progress(&subject, &findings, reports);
    verdict.states += findings.states;
    verdict.cut_short |= findings.is_cut_short;
    verdict
        .maps
        .extend(subject.levels.iter().zip(&findings.maps).map(|(level, found)| summary::summarise(level, found)));
}

impl Verdict {
    fn with(self, Reports(mut reports): Reports) -> Self {
        reports.sort();
        reports.dedup();
        let faults = reports.iter().filter(|report| report.severity == Severity::Fault).count();
        Self { faults, warnings: reports.len() - faults, reports, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_that_is_cut_short_says_so_and_finds_no_fault() {
        let with_limit = |limit: usize| {
            let (mut verdict, mut reports) = (Verdict::default(), Reports::default());
            check_world(
                World::inspect(&Location::Disk("tests/replay".into())).unwrap(),
                limit,
                &mut verdict,
                &mut reports,
            );
            let verdict = verdict.with(reports);
            (verdict.cut_short, verdict.faults, verdict.reports.iter().any(|report| report.kind == Kind::CutShort))
        };
        assert_eq!([with_limit(2), with_limit(search::STATE_LIMIT)], [(true, 0, true), (false, 0, false)]);
    }
}
