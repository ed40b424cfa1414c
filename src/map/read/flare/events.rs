//! Turns Flare's events into the game's own exits, triggers and tile changes.

use super::changes::Changes;
use super::script::{EventAction, EventEffect, Translator, as_name, note};
use super::text::{KeyValue, Section, TextReader};
use crate::files::FileError;
use crate::geometry::WorldBox;
use crate::map::read::{budget::BYTES_PER_ITEM, warnings::Warnings};
use crate::map::{Content, Layer, Map, Object, Properties, Role, TileRef};
use euclid::{point2, size2};
use std::collections::BTreeSet;

/// What a map holds for Flare.
#[derive(Default)]
pub struct FlareContent {
    pub start: Option<KeyValue>,
    pub events: Vec<Section>,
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
    /// The flags of events that happen once in a visit.
    spent: Vec<String>,
}

/// Adds a layer with the events as objects. `tile` says what a number means in a layer of some role.
pub fn translate(
    map: &mut Map,
    FlareContent { start, events, left_out }: FlareContent,
    reader: TextReader,
    warnings: &mut Warnings,
    mut tile: impl FnMut(Role, u32) -> Result<Option<TileRef>, FileError>,
) -> Result<(), FileError> {
    let prefix = as_name(&map.file.path().file_stem().unwrap_or_default().to_string_lossy());
    let changes = Changes::new(&prefix);
    let mut translator = Translator { map, reader, changes, left_out, warnings, tile: &mut tile };
    let timetable = Timetable::of(&events, &prefix, &mut translator)?;

    let mut objects = Vec::new();
    if let Some(start) = start {
        let [x, y] = start.numbers("x,y")?;
        let position = translator.map.projection.cell_to_world(point2(x, y));
        let spawn = Object::new("spawn", WorldBox::new(position, position));
        objects.push(Object { name: "start".to_owned(), ..spawn });
    }
    objects.extend(timetable.arrival(&translator.changes));
    for (event, action) in timetable.placed.iter().rev() {
        let placed = timetable.place(event, action)?;
        let text = placed.iter().filter_map(|object| object.properties.text("do")).map(str::len).sum::<usize>();
        translator.reader.items.spend(text / BYTES_PER_ITEM).map_err(|cause| event.heading.error(cause))?;
        objects.extend(placed);
    }

    let Translator { changes, left_out, reader, .. } = translator;
    map.sources.extend(reader.opened);
    if !left_out.is_empty() {
        let names = Vec::from_iter(left_out).join(", ");
        warnings.add(
            map.file
                .error(format_args!("Flare's combat, loot, characters and sound are not played; left out: {names}")),
        );
    }
    objects.extend(changes.install(map));
    let last_id = map.objects().map(|object| object.id).max().unwrap_or(0);
    (1..).zip(&mut objects).for_each(|(number, object)| object.id = last_id.wrapping_add(number));
    map.layers.push(Layer::new("Flare's events", Role::Background, Content::Objects(objects)));
    Ok(())
}

impl<'a> Timetable<'a> {
    fn of(events: &'a [Section], prefix: &str, translator: &mut Translator) -> Result<Self, FileError> {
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
            let moment = moment(event);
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
        let standing = self.standing.iter().filter(|_| action.changes_statuses);
        standing
            .chain(self.on_exit.iter().filter(|_| action.leaves_map()))
            .for_each(|action| action.write(None, 0, &mut lines));

        let mut properties = Properties::default();
        let (when, effects) = (action.conditions.join(" and "), lines.join("\n"));
        let (to, spawn) =
            action.destination.as_ref().map_or((None, None), |to| (to.map.as_deref(), to.cell.as_deref()));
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
        let ways = [("enter", location.filter(|_| moment(event) == "on_trigger")), ("use", hotspot)];
        let mut objects = Vec::new();
        for (on, area) in ways {
            let Some(area) = area.map(rectangle).transpose()?.filter(|area| !area.is_empty()) else { continue };
            let class = if action.destination.is_some() { "exit" } else { "trigger" };
            let name = if objects.is_empty() { event.heading.value.clone() } else { String::new() };
            let mut object = Object { name, properties: properties.clone(), ..Object::new(class, area) };
            object.properties.set("on", on);
            objects.push(object);
        }
        Ok(objects)
    }
}

/// Old maps say it in the event's type.
fn moment(event: &Section) -> &str {
    let by_type = event.value("type").filter(|kind| kind.starts_with("on_") || *kind == "static");
    event.value("activate").or(by_type).unwrap_or("on_trigger")
}

fn is_false(value: &str) -> bool {
    matches!(value.to_lowercase().as_str(), "false" | "no" | "0")
}

fn rectangle(entry: &KeyValue) -> Result<WorldBox, FileError> {
    let [x, y, width, height] = entry.numbers("x,y,width,height")?.map(f64::from);
    Ok(WorldBox::from_origin_and_size(point2(x, y), size2(width, height)))
}
