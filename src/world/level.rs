//! A map, with its objects read as entities.

use super::data::{Data, title_from_id};
use super::entity::{Distance, Fields, Mood, SCENERY, Sensor, object_id};
use super::{Class, Entity, Flag, Name, Property, Trait, Wiring, walls};
use crate::collision::Ground;
use crate::files::FileError;
use crate::geometry::{Cell, WorldPoint};
use crate::map::{Content, Grid, Map, Object, TileRef};
use rustc_hash::FxHashMap;
use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::rc::Rc;

pub const HERO_LOOK: &str = "lamplighter";
pub const UNLIT_HERO_LOOK: &str = "lamplighter_unlit";
pub const LANTERN_LOOK: &str = "lantern";

pub const MAP_PROPERTIES: &[Property] = &[
    Property::text("title", "Its name, shown on arrival. By default it is made from the file's name."),
    Property::text("area", "The id of the area that it is part of. By default it is an area by itself."),
    Property::number("haze", "0", "Over how many cells it fades into its background colour at the edges, in play."),
    Mood::AMBIENT,
    Mood::WEATHER,
    Mood::MUSIC,
    Mood::AMBIENCE,
];

pub struct Level {
    /// Its path from the world's folder, without the extension.
    pub id: Name,
    pub title: Name,
    pub area: Name,
    /// As drawn, except that objects which entities stand in for are hidden.
    pub map: Rc<Map>,
    pub entities: Vec<Entity>,
    /// Every look that may be shown on it.
    pub looks: Vec<Name>,
    pub mood: Mood,
    /// In cells.
    pub haze: f64,
    /// The flags of its sensors that do not latch. One that a latching sensor shares is left to that.
    pub momentary_flags: BTreeSet<Flag>,
    /// An object with a fault is left as it is, and takes no part in the rules.
    pub faults: Vec<FileError>,
    /// For entities that are drawn as their own tile objects: the layer, and the index in it.
    own_tiles: FxHashMap<usize, (usize, usize)>,
    ground: OnceCell<Ground>,
    wiring: OnceCell<Wiring>,
    start: OnceCell<WorldPoint>,
    footprints: OnceCell<Grid<Option<TileRef>>>,
}

impl Level {
    pub fn new(id: Name, mut map: Map, data: &Data) -> Self {
        let (mut entities, mut faults) = (Vec::<Entity>::new(), Vec::new());
        let (mut own_tiles, mut replaced) = (FxHashMap::default(), Vec::new());
        for (layer_index, layer) in map.layers.iter().enumerate() {
            for (index, object) in layer.objects().iter().enumerate() {
                let Some(class) = class_of(object) else { continue };
                match Entity::read(Fields::new(class, &id, &map, object, data)) {
                    Ok(read) => {
                        if read.iter().any(|entity| entity.look.is_some()) {
                            replaced.push((layer_index, index));
                        } else if object.visible && object.tile.is_some() {
                            own_tiles.insert(entities.len(), (layer_index, index));
                        }
                        entities.extend(read);
                    }
                    Err(cause) => faults.push(map.file.error(format!("{}: {cause}", describe_object(object)))),
                }
            }
        }
        for (layer, index) in replaced {
            if let Content::Objects(objects) = &mut map.layers[layer].content {
                objects[index].visible = false;
            }
        }
        let text = |name: &str| map.properties.text(name).map(Name::from);
        let ambient = map.properties.parse("ambient").map_err(|cause| faults.push(map.file.error(cause)));
        let haze = map.properties.parse("haze").map_err(|cause| faults.push(map.file.error(cause)));
        let own_looks = [HERO_LOOK, UNLIT_HERO_LOOK, LANTERN_LOOK].map(Name::from);
        let looks: BTreeSet<Name> = entities.iter().flat_map(Entity::looks).chain(own_looks).collect();
        let flags_of = |kind| -> BTreeSet<Flag> {
            let sensors = entities.iter().filter(|entity| entity.behaviour.sensor() == Some(kind));
            sensors.map(|sensor| sensor.flag).collect()
        };
        Self {
            momentary_flags: &flags_of(Sensor::Momentary) - &flags_of(Sensor::Latching),
            title: text("title").unwrap_or_else(|| title_from_id(id.rsplit('/').next().unwrap_or_default()).into()),
            area: text("area").unwrap_or_else(|| id.clone()),
            mood: Mood::default().overridden_by(&Mood::new(ambient.ok().flatten(), text)),
            haze: haze.ok().flatten().map_or(0.0, |Distance(cells)| cells),
            looks: looks.into_iter().collect(),
            id,
            map: Rc::new(map),
            entities,
            faults,
            own_tiles,
            ground: OnceCell::new(),
            wiring: OnceCell::new(),
            start: OnceCell::new(),
            footprints: OnceCell::new(),
        }
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.entities.iter().position(|entity| entity.is_called(name))
    }

    /// The place of any object by its name or id, a spawn before others; or of a cell written as `X,Y`.
    pub fn place_of(&self, name: &str) -> Option<WorldPoint> {
        let named = self.map.objects().filter(|object| object.name == name || Some(object.id) == object_id(name));
        let cell = || {
            let (x, y) = name.split_once(',')?;
            Some(self.map.projection.cell_to_world(Cell::new(x.trim().parse().ok()?, y.trim().parse().ok()?)))
        };
        named.min_by_key(|object| !is_start(object)).map(|object| object.position).or_else(cell)
    }

    /// Where play begins on this map, unless something says otherwise.
    pub fn start(&self) -> WorldPoint {
        *self.start.get_or_init(|| {
            let spawns = self.entities.iter().filter(|entity| entity.class.is(Trait::Start));
            let spawn = spawns.min_by_key(|spawn| &*spawn.name != "start").map(|spawn| spawn.position);
            let middle = || self.map.projection.cell_to_world(self.map.cells.center());
            spawn.or_else(|| self.ground().default_start(&self.map)).unwrap_or_else(middle)
        })
    }

    /// The nearest point that is on or beside the map.
    pub fn confine(&self, point: WorldPoint) -> WorldPoint {
        let projection = &self.map.projection;
        let bounds = projection.plane_box_to_world(projection.canvas(self.map.cells));
        point.max(bounds.min).min(bounds.max)
    }

    /// The collision of the map as drawn.
    pub fn ground(&self) -> &Ground {
        self.ground.get_or_init(|| Ground::new(&self.map))
    }

    pub fn wiring(&self) -> &Wiring {
        self.wiring.get_or_init(|| Wiring::of(self))
    }

    /// Whether the map's tiles or tile objects depend on this entity's being there.
    pub fn edits_map(&self, entity: usize) -> bool {
        self.entities[entity].behaviour.tile_change().is_some() || self.own_tiles.contains_key(&entity)
    }

    pub fn own_tile(&self, entity: usize) -> Option<(usize, usize)> {
        self.own_tiles.get(&entity).copied()
    }

    pub fn footprints(&self) -> &Grid<Option<TileRef>> {
        self.footprints.get_or_init(|| walls::footprints(&self.map))
    }
}

pub fn is_start(object: &Object) -> bool {
    Class::named(&object.class).is_some_and(|class| class.is(Trait::Start))
}

fn class_of(object: &Object) -> Option<&'static Class> {
    Class::named(&object.class).or_else(|| object.properties.text("when").map(|_| &SCENERY))
}

/// An object in the words of a fault.
pub fn describe_object(object: &Object) -> String {
    let class = if object.class.is_empty() { "object" } else { &object.class };
    match object.name.as_str() {
        "" => format!("{class} #{}", object.id),
        name => format!("{class} \"{name}\" (#{})", object.id),
    }
}
