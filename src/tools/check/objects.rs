//! Checks each object by itself: its class, its properties and where it stands.

use super::report::{Kind, Reports, Severity, Site};
use crate::geometry::WorldPoint;
use crate::world::{CLASSES, Class, Level, MAP_PROPERTIES, Trait, World, describe_object, suggestion};

pub fn check_objects(world: &World, level: &Level, reports: &mut Reports) {
    let mut faults: Vec<_> = level.faults.iter().collect();
    for object in level.map.objects() {
        let site = Site::Object(level, object);
        if !faults.is_empty() {
            let prefix = format!("{}: ", describe_object(object));
            for fault in faults.extract_if(.., |fault| fault.cause.starts_with(&prefix)) {
                reports.fault(Kind::BadValue, site, &fault.cause[prefix.len()..]);
            }
        }
        let Some(class) = Class::named(&object.class) else {
            // A map that was made for another game has classes of its own.
            if !object.class.is_empty() {
                let hint = suggestion(&object.class, CLASSES.iter().map(|class| class.name));
                let severity = Severity::fault_if(!world.is_lone() || !hint.is_empty());
                reports.add(
                    severity,
                    Kind::UnknownClass,
                    site,
                    format_args!("there is no class {:?}{hint}", object.class),
                );
            }
            continue;
        };
        for name in object.properties.0.keys().filter(|name| class.property(name).is_none()) {
            let hint = suggestion(name, class.properties().map(|property| property.name));
            let message = format!("{} has no property {name:?}{hint}", class.name);
            reports.add(Severity::fault_if(!hint.is_empty()), Kind::UnknownProperty, site, message);
        }
        // Other spawns are checked by what leads to them, since some only mark a place for the camera.
        if class.is(Trait::Start) && object.position == level.start() && is_in_wall(level, object.position) {
            reports.fault(Kind::SpawnInWall, site, "it is on blocked ground");
        }
    }
    faults.into_iter().for_each(|fault| reports.add_error(Severity::Fault, Kind::BadValue, fault));
    level.map.warnings.iter().for_each(|warning| reports.add_error(Severity::Warning, Kind::BadFile, warning));
    let known = || MAP_PROPERTIES.iter().map(|property| property.name);
    for name in level.map.properties.0.keys().filter(|name| known().all(|known| known != *name)) {
        let hint = suggestion(name, known());
        if !hint.is_empty() {
            let message = format!("a map has no property {name:?}{hint}");
            reports.add(
                Severity::fault_if(!world.is_lone()),
                Kind::UnknownProperty,
                Site::File(&level.map.file, None),
                message,
            );
        }
    }
}

/// Whether a place is blocked, with nothing there that could open it.
pub fn is_in_wall(level: &Level, place: WorldPoint) -> bool {
    let mut openers = level.entities.iter().filter(|entity| entity.class.is(Trait::Crossing));
    level.ground().is_blocked(place) && !openers.any(|opener| opener.contains(place))
}
