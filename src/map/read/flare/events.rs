//! Turns Flare's events into the game's own exits, triggers and tile changes.

use super::changes::Changes;
use super::script::{EventAction, EventEffect, Translator, arrival_name, as_name, note};
use super::text::{KeyValue, Section, TextReader};
use crate::files::FileError;
use crate::geometry::{Cell, WorldBox};
use crate::map::read::{budget::BYTES_PER_ITEM, warnings::Warnings};
use crate::map::{Map, Object, Properties, Role, StartHint, TileRef};
use euclid::{point2, size2};
use std::collections::BTreeSet;

/// What a map holds for Flare.
#[derive(Default)]
pub struct FlareContent {
    pub start: Option<KeyValue>,
    pub events: Vec<Section>,
    /// Where its enemies and other characters are.
    pub characters: Vec<WorldBox>,
    pub has_enemies: bool,
    /// The names of keys and sections that mean nothing here.
    pub left_out: BTreeSet<String>,
}

/// The events that can happen, by when they do. Flare runs them from last to first.
#[derive(Default)]
struct Timetable<'a> {
    on_load: Vec<EventAction>,
    on_exit: Vec<EventAction>,
    /// These run whenever their conditions hold.
    standing: Vec<EventAction>,
    placed: Vec<(&'a Section, EventAction)>,
    /// The events that happen on leaving their location, each with the flag that says the player has been in it.
    watched: Vec<(&'a Section, String)>,
    /// The flags that last only for a visit.
    spent: Vec<String>,
}

/// Adds a layer with the events as objects. `tile` says what a number means in a layer of some role.
pub fn translate(
    map: &mut Map,
    FlareContent { start, events, characters, has_enemies, left_out }: FlareContent,
    reader: TextReader,
    warnings: &mut Warnings,
    mut tile: impl FnMut(Role, u32) -> Result<Option<TileRef>, FileError>,
) -> Result<(), FileError> {
    if let Some(rules) = events.iter().find_map(|event| event.get("procgen_filename")) {
        let cause = format_args!("Flare generates this map as it is entered, by the rules in {}", rules.value);
        return Err(rules.error(format_args!("{cause}. That is not done here, so it has no ground to walk on")));
    }
    let prefix = as_name(&map.file.path().file_stem().unwrap_or_default().to_string_lossy());
    let changes = Changes::new(&prefix);
    let mut translator = Translator { map, reader, changes, left_out, warnings, tile: &mut tile };
    let mut timetable = Timetable::of(&events, &prefix, has_enemies, &mut translator)?;
    if translator.changes.is_queried {
        // Only now is every tile known that a cell can come to hold.
        timetable = Timetable::of(&events, &prefix, has_enemies, &mut translator)?;
    }

    let mut objects = Vec::new();
    let mut hints: Vec<_> = characters.into_iter().map(|area| (StartHint::Inhabitant, area)).collect();
    if let Some(start) = start {
        let cell = Cell::from(start.numbers("x,y")?);
        if !is_placeholder(translator.map, cell) {
            let position = translator.map.projection.cell_to_world(cell);
            objects
                .push(Object { name: "start".to_owned(), ..Object::new("spawn", WorldBox::new(position, position)) });
        }
    }
    for event in &events {
        if let Some((id, location)) = event.value("intermap_id").zip(event.get("location")) {
            let centre = rectangle(location)?.center();
            hints.push((StartHint::Arrival, WorldBox::new(centre, centre)));
            objects.push(Object { name: arrival_name(id), ..Object::new("", WorldBox::new(centre, centre)) });
        }
    }
    objects.extend(timetable.arrival(&translator.changes));
    for (event, inside) in &timetable.watched {
        let Some(location) = event.get("location") else { continue };
        let mut trigger = Object::new("trigger", rectangle(location)?);
        trigger.properties.set("once", false);
        trigger.properties.set("do", format_args!("set {inside}"));
        objects.push(trigger);
    }
    for (event, action) in timetable.placed.iter().rev() {
        let placed = timetable.place(event, action)?;
        let text = placed.iter().filter_map(|object| object.properties.text("do")).map(str::len).sum::<usize>();
        translator.reader.items.spend(text / BYTES_PER_ITEM).map_err(|cause| event.heading.error(cause))?;
        objects.extend(placed);
    }

    let Translator { changes, left_out, reader, .. } = translator;
    map.sources.extend(reader.opened);
    (map.interpretation.is_flare, map.interpretation.start_hints) = (true, hints);
    if !left_out.is_empty() {
        let names = Vec::from_iter(left_out).join(", ");
        warnings.add(
            map.file
                .error(format_args!("Flare's combat, loot, characters and sound are not played; left out: {names}")),
        );
    }
    objects.extend(changes.install(map));
    map.add_objects("Flare's events", objects);
    Ok(())
}

/// Flare wants a `hero_pos` even of a map that is only entered by its doors, and 0,0 is what such a map is given.
fn is_placeholder(map: &Map, start: Cell) -> bool {
    let has_tile = |role| {
        map.layers
            .iter()
            .filter(|layer| layer.role == role)
            .any(|it| it.tiles().is_some_and(|it| it.get(start).is_some()))
    };
    start == Cell::zero() && (has_tile(Role::Collision) || !has_tile(Role::Background))
}

impl<'a> Timetable<'a> {
    fn of(
        events: &'a [Section],
        prefix: &str,
        has_enemies: bool,
        translator: &mut Translator,
    ) -> Result<Self, FileError> {
        let mut timetable = Self::default();
        for (index, event) in events.iter().enumerate().rev() {
            let Some(mut action) = translator.action(event, 0)? else { continue };
            if action.is_idle() {
                // Using it can at least say what it is.
                let Some(tooltip) = event.value("tooltip").filter(|_| event.value("hotspot").is_some()) else {
                    continue;
                };
                action.effects.push(EventEffect::Plain(note(tooltip)));
            }
            let moment = Some(moment(event)).filter(|moment| *moment != "on_clear" || has_enemies).unwrap_or("on_load");
            let happens_once = event.value("repeat").map_or(event.value("type") == Some("run_once"), is_false);
            if happens_once && moment != "on_load" && !action.leaves_map() {
                let flag = format!("{prefix}#event.{index}");
                action.conditions.push(format!("not {flag}"));
                action.effects.push(EventEffect::Plain(format!("set {flag}")));
                timetable.spent.push(flag);
            }
            match moment {
                "on_load" => timetable.on_load.push(action),
                "on_mapexit" => timetable.on_exit.push(action),
                "static" => timetable.standing.push(action),
                "on_trigger" | "on_interact" => timetable.placed.push((event, action)),
                "on_leave" => {
                    let inside = format!("{prefix}#inside.{index}");
                    action.conditions.push(inside.clone());
                    action.effects.insert(0, EventEffect::Plain(format!("clear {inside}")));
                    timetable.spent.push(inside.clone());
                    timetable.watched.push((event, inside));
                    timetable.placed.push((event, action));
                }
                other => drop(translator.left_out.insert(other.to_owned())),
            }
        }
        Ok(timetable)
    }

    /// Flare loads a map afresh on each visit, and only statuses last.
    fn arrival(&self, changes: &Changes) -> Option<Object> {
        let mut lines: Vec<String> =
            changes.undo().chain(self.spent.iter().map(|flag| format!("clear {flag}"))).collect();
        self.on_load.iter().chain(&self.standing).for_each(|action| action.write(None, 0, &mut lines));
        let mut trigger = Object::new("trigger", WorldBox::new(point2(0.5, 0.5), point2(0.5, 0.5)));
        trigger.properties.set("on", "arrive");
        trigger.properties.set("once", false);
        trigger.properties.set("do", lines.join("\n"));
        (!lines.is_empty()).then_some(trigger)
    }

    /// An event happens on entering its location, and on using its hotspot.
    fn place(&self, event: &Section, action: &EventAction) -> Result<Vec<Object>, FileError> {
        let mut lines = Vec::new();
        action.write_effects(None, 0, &mut lines);
        // Only an event can change what the standing ones wait for, so they are tried after each that might.
        let standing = self.standing.iter().filter(|_| action.changes_state);
        standing
            .chain(self.on_exit.iter().filter(|_| action.leaves_map()))
            .for_each(|action| action.write(None, 0, &mut lines));

        let mut properties = Properties::default();
        let (when, effects) = (action.conditions.join(" and "), lines.join("\n"));
        let (to, spawn) =
            action.destination.as_ref().map_or((None, None), |to| (to.map.as_deref(), to.place.as_deref()));
        let once = action.destination.is_none().then_some("false");
        let label = event.value("tooltip");
        let all = [
            ("when", Some(&*when)),
            ("do", Some(&*effects)),
            ("to", to),
            ("spawn", spawn),
            ("once", once),
            ("label", label),
        ];
        for (name, value) in
            all.into_iter().filter_map(|(name, value)| Some((name, value.filter(|text| !text.is_empty())?)))
        {
            properties.set(name, value);
        }

        let location = event.get("location");
        let hotspot = event.get("hotspot").and_then(|own| if own.value == "location" { location } else { Some(own) });
        let hotspot = hotspot.map(|hotspot| event.get("reachable_from").unwrap_or(hotspot));
        let [location, hotspot] = [location, hotspot].map(|area| area.map(rectangle).transpose());
        let entered = match (location?, moment(event)) {
            (Some(location), "on_trigger") => vec![location],
            (Some(location), "on_leave") => surroundings(location).to_vec(),
            _ => Vec::new(),
        };
        let ways = entered.into_iter().map(|area| ("enter", area)).chain(hotspot?.map(|area| ("use", area)));
        let mut objects = Vec::new();
        for (on, area) in ways.filter(|(_, area)| !area.is_empty()) {
            let class = if action.destination.is_some() { "exit" } else { "trigger" };
            let name = if objects.is_empty() { event.heading.value.clone() } else { String::new() };
            let mut object = Object { name, properties: properties.clone(), ..Object::new(class, area) };
            object.properties.set("on", on);
            objects.push(object);
        }
        Ok(objects)
    }
}

/// The four strips of cells around an area.
fn surroundings(area: WorldBox) -> [WorldBox; 4] {
    let outer = area.inflate(1.0, 1.0);
    [
        WorldBox::new(outer.min, point2(outer.max.x, area.min.y)),
        WorldBox::new(point2(outer.min.x, area.max.y), outer.max),
        WorldBox::new(point2(outer.min.x, area.min.y), point2(area.min.x, area.max.y)),
        WorldBox::new(point2(area.max.x, area.min.y), point2(outer.max.x, area.max.y)),
    ]
}

/// Old maps say it in the event's type.
fn moment(event: &Section) -> &str {
    let by_type = event.value("type").filter(|kind| kind.starts_with("on_") || *kind == "static");
    event.value("activate").or(by_type).unwrap_or("on_trigger")
}

fn is_false(value: &str) -> bool {
    matches!(value.to_lowercase().as_str(), "false" | "no" | "0")
}

pub fn rectangle(entry: &KeyValue) -> Result<WorldBox, FileError> {
    let [x, y, width, height] = entry.numbers("x,y,width,height")?.map(f64::from);
    Ok(WorldBox::from_origin_and_size(point2(x, y), size2(width, height)))
}
