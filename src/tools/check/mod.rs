//! Finds what is wrong with a map or a world before a player does.

mod art;
mod errands;
mod mentions;
mod objects;
mod progress;
mod references;
mod report;
mod search;
mod summary;
#[cfg(test)]
mod tests;
mod wording;

use crate::files::Location;
use crate::map::Object;
use crate::play::{Game, SaveState};
use crate::world::{Entity, Level, World};
use report::{Kind, MapSummary, Report, Reports, Severity};
use rustc_hash::FxHashMap;
use search::{Limits, Search};
use serde::Serialize;
use std::collections::BTreeSet;
use std::path::PathBuf;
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
    /// The steps of a replay script that reaches the ending.
    #[serde(skip)]
    pub route: Option<String>,
    /// The file or folder that those steps are to be played on. `None` for the island.
    #[serde(skip)]
    pub world: Option<PathBuf>,
}

#[derive(Clone, Copy, Default)]
pub struct CheckOptions<'a> {
    /// What to go on from, in place of a new game.
    pub save: Option<&'a SaveState>,
    /// Whether to work out replay scripts for the ending and for each dead end.
    pub writes_scripts: bool,
    /// Whether to measure how far the player can be from anything of interest, which on a large map takes a while.
    pub measures_walks: bool,
}

/// What is being checked.
struct Subject {
    world: Rc<World>,
    levels: Vec<Rc<Level>>,
    /// The levels that those maps are played as.
    played: Vec<Rc<Level>>,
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
pub fn check(places: &[Location], options: CheckOptions) -> Verdict {
    let (mut verdict, mut reports, mut checked) = (Verdict::default(), Reports::default(), BTreeSet::new());
    let identity = |place: &Location| place.path().canonicalize().unwrap_or_else(|_| place.path().to_owned());
    for place in places.iter().map(whole_of).filter(|place| checked.insert(identity(place))) {
        verdict.world = if let Location::Disk(path) = &place { Some(path.clone()) } else { None };
        let world = World::inspect(&place).and_then(|world| {
            // A world takes in maps with these extensions only where an exit leads to them.
            let strays = places.iter().filter(|it| it.has_extension("json") || it.has_extension("txt"));
            for stray in strays.filter(|stray| identity(&whole_of(stray)) == identity(&place)) {
                world.level(&stray.path().file_name().unwrap_or_default().to_string_lossy())?;
            }
            Ok(world)
        });
        match world {
            Ok(world) => check_world(world, options, &mut verdict, &mut reports),
            Err(error) => reports.add_error(Severity::Fault, Kind::BadFile, &error),
        }
    }
    verdict.with(reports)
}

/// The `world.toml` in a folder or beside a file, or else the place itself.
fn whole_of(place: &Location) -> Location {
    let folder = if place.is_file() && !place.has_extension("zip") { place.folder() } else { place.clone() };
    Some(folder.join("world.toml")).filter(Location::is_file).unwrap_or_else(|| place.clone())
}

fn check_world(world: Rc<World>, options: CheckOptions, verdict: &mut Verdict, reports: &mut Reports) {
    let (levels, start) = (world.levels(), &world.start_level().clone());
    let stays = |entity: &Entity| {
        entity.destinations().all(|it| world.level_beyond(entity, it).is_some_and(|to| to.id == start.id))
    };
    let is_whole = !world.is_lone() || start.entities.iter().all(stays);
    let of_objects: Vec<_> = levels.iter().flat_map(|level| &level.faults).collect();
    for fault in world.faults().iter().filter(|fault| !of_objects.contains(fault)) {
        reports.add_error(Severity::Fault, Kind::BadFile, fault);
    }
    let of_data = world
        .warnings()
        .into_iter()
        .filter(|warning| warning.file.has_extension("toml") || warning.file.has_extension("world"));
    of_data.for_each(|warning| reports.add_error(Severity::Warning, Kind::BadFile, &warning));
    let subject = Subject { played: world.played_levels(), world, levels, is_whole };
    subject.levels.iter().for_each(|level| objects::check_objects(&subject.world, level, reports));
    references::check_references(&subject, reports);
    errands::check_errands(&subject, reports);
    wording::check_wording(&subject.world, reports);
    let images = art::check_art(&subject, reports);
    let decoding = std::thread::spawn(|| images.faults());
    let world = &subject.world;
    let game = options.save.map_or_else(|| Game::new(world.clone()), |save| Game::load(world.clone(), save));
    let (start, opening) = game.opening();
    let (limits, writes_scripts) = (Limits::default(), options.writes_scripts);
    let (is_new_game, is_afloat) = (options.save.is_none(), game.water().is_some());
    let findings =
        Search { world, levels: &subject.played, start, opening, is_new_game, is_afloat, limits, writes_scripts }.run();
    for fault in decoding.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)) {
        reports.add_error(Severity::Fault, Kind::BadFile, &fault);
    }
    progress::report_progress(&subject, &findings, reports);
    verdict.states += findings.states;
    verdict.cut_short |= !findings.undecided.is_empty() || !findings.doubts.is_empty();
    verdict.route.clone_from(&findings.route);
    for (level, found) in subject.played.iter().zip(&findings.maps) {
        verdict.maps.extend(summary::summarise(level, options.measures_walks.then_some(found), &subject.world.data));
    }
}

impl Verdict {
    fn with(self, Reports(mut reports): Reports) -> Self {
        reports.sort();
        reports.dedup();
        let faults = reports.iter().filter(|report| report.severity == Severity::Fault).count();
        Self { faults, warnings: reports.len() - faults, reports, ..self }
    }
}
