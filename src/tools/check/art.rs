//! Checks that every map can be drawn, by preparing it as play does.

use super::Subject;
use super::report::{Kind, Reports, Severity, Site};
use crate::scene::{LookLibrary, Renderer, Stage};
use crate::world::Level;

pub fn check_art(subject: &Subject, reports: &mut Reports) {
    let mut library = match LookLibrary::of_world(&subject.world) {
        Ok(library) => library,
        Err(error) => return reports.add_error(Severity::Fault, Kind::BadFile, &error),
    };
    for level in &subject.levels {
        check_looks(level, &library, reports);
        match Stage::new(&level.map, &level.looks, &mut library, Renderer::Direct) {
            Ok(stage) => stage.warnings.iter().for_each(|it| reports.add_error(Severity::Warning, Kind::BadFile, it)),
            Err(error) => {
                let error = error.downcast().unwrap_or_else(|other| level.map.file.error(other));
                reports.add_error(Severity::Fault, Kind::BadFile, &error);
            }
        }
    }
}

fn check_looks(level: &Level, library: &LookLibrary, reports: &mut Reports) {
    let is_own = |look: &str| level.map.palette.tiles.iter().any(|tile| tile.properties.text("look") == Some(look));
    let missing: Vec<_> = level.looks.iter().filter(|look| !library.has(look) && !is_own(look)).collect();
    for (object, entity) in super::objects_on(level) {
        if let Some(look) = entity.look.as_ref().filter(|look| missing.contains(look)) {
            reports.fault(Kind::MissingLook, Site::Object(level, object), format_args!("there is no look {look:?}"));
        }
    }
}
