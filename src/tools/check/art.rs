//! Checks that every map can be drawn.

use super::Subject;
use super::report::{Kind, Reports, Severity, Site};
use crate::scene::{ArtAudit, LookLibrary};
use crate::world::Level;

/// Gives the images, which have yet to be decoded.
pub fn check_art(subject: &Subject, reports: &mut Reports) -> ArtAudit {
    let mut audit = ArtAudit::default();
    let library = LookLibrary::of_world(&subject.world);
    let Ok(library) = library.map_err(|error| reports.add_error(Severity::Fault, Kind::BadFile, &error)) else {
        return audit;
    };
    let (data, start) = (&subject.world.data, subject.world.start_level());
    for look in data.hero.looks.iter().filter(|look| !library.has(look) && !has_own(start, look)) {
        let file = data.file_of("\"hero\"").unwrap_or(&start.map.file);
        reports.fault(Kind::MissingLook, Site::File(file, None), format_args!("hero: there is no look {look:?}"));
    }
    for level in &subject.levels {
        check_looks(level, &library, reports);
        match audit.add(&level.map, &library, &level.looks) {
            Ok(warnings) => warnings.iter().for_each(|it| reports.add_error(Severity::Warning, Kind::BadFile, it)),
            Err(error) => reports.add_error(Severity::Fault, Kind::BadFile, &error),
        }
    }
    audit
}

fn check_looks(level: &Level, library: &LookLibrary, reports: &mut Reports) {
    let missing: Vec<_> = level.looks.iter().filter(|look| !library.has(look) && !has_own(level, look)).collect();
    for (object, entity) in super::objects_on(level) {
        if let Some(look) = entity.look.as_ref().filter(|look| missing.contains(look)) {
            reports.fault(Kind::MissingLook, Site::Object(level, object), format_args!("there is no look {look:?}"));
        }
    }
}

fn has_own(level: &Level, look: &str) -> bool {
    level.map.palette.tiles.iter().any(|tile| tile.properties.text("look") == Some(look))
}
