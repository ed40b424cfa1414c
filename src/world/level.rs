//! A map, with its objects read as entities.

use super::data::{Data, title_from_id};
use super::entity::{Distance, FOLLOWER, Fields, Mood, SCENERY, Sensor, Share, TileChange, object_id};
use super::look_areas::{LookArea, look_areas};
use super::{Class, Entity, Flag, Mention, Name, Property, PropertyKind, Trait, Wiring, seamless, walls};
use crate::collision::{Cover, Ground, Shade, Sky, Wayfinder};
use crate::files::FileError;
use crate::geometry::{Cell, WorldBox, WorldPoint, in_plan, on_sheet_of};
use crate::map::{Content, Grid, Map, Object, TileRef};
use rustc_hash::FxHashMap;
use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::rc::Rc;

pub const LANTERN_LOOK: &str = "lantern";

/// Followers have object ids from here down, which no map uses.
const FIRST_FOLLOWER: u32 = u32::MAX;

pub const MAP_PROPERTIES: &[Property] = &[
    Property::text("title", "Its name, shown on arrival. By default it is made from the file's name."),
    Property::text("area", "The id of the area that it is part of. By default it is an area by itself."),
    Property::number("haze", "0", "Over how many cells it fades into its background colour at the edges, in play."),
    Property::new(
        "level_height",
        PropertyKind::Integer,
        "",
        "The pixels in one level of height. Each layer that is offset upwards is then a level.",
    ),
    Property::number("daylight", "1", "How much of the hour it shows, from 0 for a cave to 1 for the open air."),
    Property::option("roofed", "There is no room to glide on it, or to hop over anything, as indoors or in a cave."),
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
    /// If it is joined from the maps of a Tiled world, those, in the order of its map's parts.
    pub members: Vec<Rc<Level>>,
    pub entities: Vec<Entity>,
    /// Every look that may be shown on it.
    pub looks: Vec<Name>,
    pub(super) look_areas: Vec<LookArea>,
    pub mood: Mood,
    /// In cells.
    pub haze: f64,
    pub daylight: f64,
    pub is_roofed: bool,
    /// The flags of its sensors that do not latch. One that a latching sensor shares is left to that.
    pub momentary_flags: BTreeSet<Flag>,
    /// An object with a fault is left as it is, and takes no part in the rules.
    pub faults: Vec<FileError>,
    /// For entities that are drawn as their own tile objects: the layer, and the index in it.
    own_tiles: FxHashMap<usize, (usize, usize)>,
    ground: OnceCell<Ground>,
    cover: OnceCell<Cover>,
    shade: OnceCell<Rc<Shade>>,
    wiring: OnceCell<Wiring>,
    by_name: OnceCell<FxHashMap<Name, Vec<usize>>>,
    start: OnceCell<WorldPoint>,
    footprints: OnceCell<Grid<Option<TileRef>>>,
}

impl Level {
    pub fn new(id: Name, map: Map, data: &Data) -> Self {
        Self::read(id, map, Vec::new(), data)
    }

    /// `first` is the member on which play begins.
    pub(super) fn joined(id: Name, mut map: Map, members: Vec<Rc<Self>>, first: usize, data: &Data) -> Self {
        seamless::make_arrivals_areas(&mut map, &members);
        let (own, shift) = (members[first].clone(), map.parts[first].shift);
        let title = title_from_id(&map.file.path().file_stem().unwrap_or_default().to_string_lossy()).into();
        Self {
            title,
            area: own.area.clone(),
            start: (own.start() + shift).into(),
            ..Self::read(id, map, members, data)
        }
    }

    /// Lets go of its tiles, once a joined level has them.
    pub(super) fn without_tiles(self) -> Self {
        self.start();
        Self { map: Rc::new(seamless::without_tiles(&self.map)), ground: OnceCell::new(), ..self }
    }

    fn read(id: Name, mut map: Map, members: Vec<Rc<Self>>, data: &Data) -> Self {
        let (mut entities, mut faults) = (Vec::<Entity>::new(), Vec::new());
        let (mut own_tiles, mut replaced, waters) = (FxHashMap::default(), Vec::new(), OnceCell::new());
        for (layer_index, layer) in map.layers.iter().enumerate() {
            for (index, object) in layer.objects().iter().enumerate() {
                let Some(class) = class_of(object) else { continue };
                let (map_id, file) = members.get(object.part).map_or((&id, &map.file), |it| (&it.id, &it.map.file));
                match Entity::read(Fields::new(class, map_id, &map, object, data, &waters)) {
                    Ok(read) => {
                        if read.iter().any(|entity| entity.look.is_some()) {
                            replaced.push((layer_index, index));
                        } else if object.visible && object.tile.is_some() {
                            own_tiles.insert(entities.len(), (layer_index, index));
                        }
                        entities.extend(read.into_iter().map(|entity| entity.on_level(&map.relief, layer.level)));
                    }
                    Err(cause) => faults.push(file.error(format!("{}: {cause}", describe_object(object)))),
                }
            }
        }
        for (number, (name, follower)) in (0..).zip(&data.followers) {
            let mut object = Object::point(FIRST_FOLLOWER - number, name, map.projection.cell_to_world(map.cells.min));
            object.properties.set("look", follower.look.as_deref().unwrap_or(name));
            let read = Entity::read(Fields::new(&FOLLOWER, &id, &map, &object, data, &waters)).into_iter().flatten();
            entities.extend(read.map(|entity| entity.only_when(follower.when.clone())));
        }
        for (layer, index) in replaced {
            if let Content::Objects(objects) = &mut map.layers[layer].content {
                objects[index].visible = false;
            }
        }
        let text = |name: &str| map.properties.text(name).map(Name::from);
        let ambient = map.properties.parse("ambient").map_err(|cause| faults.push(map.file.error(cause)));
        let haze = map.properties.parse("haze").map_err(|cause| faults.push(map.file.error(cause)));
        let daylight = map.properties.parse("daylight").map_err(|cause| faults.push(map.file.error(cause)));
        let roofed = map.properties.parse("roofed").map_err(|cause| faults.push(map.file.error(cause)));
        let own_looks = data.hero.looks.iter().cloned().chain([LANTERN_LOOK.into()]);
        let mentions = entities.iter().flat_map(|it| it.mentions.iter()).chain(data.mentions.iter().map(|(.., it)| it));
        let props = mentions.filter_map(|it| if let Mention::Look(look) = it { Some(look.clone()) } else { None });
        let anywhere: BTreeSet<Name> = props.chain(own_looks).collect();
        let looks: BTreeSet<Name> = entities.iter().flat_map(Entity::looks).chain(anywhere.iter().cloned()).collect();
        let is_worn = |look: &Name| data.items.values().any(|item| item.changes.values().any(|it| **it == **look));
        let anywhere = anywhere.into_iter().filter(|look| !is_worn(look)).map(|look| (look, None));
        let look_areas = look_areas(&entities).into_iter().chain(anywhere).collect();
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
            daylight: daylight.ok().flatten().map_or(1.0, |Share(share)| share),
            is_roofed: roofed.ok().flatten().unwrap_or(false),
            looks: looks.into_iter().collect(),
            look_areas,
            id,
            map: Rc::new(map),
            members,
            entities,
            faults,
            own_tiles,
            ground: OnceCell::new(),
            cover: OnceCell::new(),
            shade: OnceCell::new(),
            wiring: OnceCell::new(),
            by_name: OnceCell::new(),
            start: OnceCell::new(),
            footprints: OnceCell::new(),
        }
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.all_called(name).first().copied()
    }

    /// The entities with this name, or this id written as `#ID`.
    pub fn all_called(&self, name: &str) -> &[usize] {
        let by_name = self.by_name.get_or_init(|| {
            let mut by_name = FxHashMap::<Name, Vec<usize>>::default();
            for (index, entity) in self.entities.iter().enumerate() {
                let names = [entity.name.clone(), format!("#{}", entity.object).into()];
                names.into_iter().filter(|it| !it.is_empty()).for_each(|it| by_name.entry(it).or_default().push(index));
            }
            by_name
        });
        by_name.get(name).map_or(&[], Vec::as_slice)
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
        let inside = in_plan(point).max(bounds.min).min(bounds.max);
        if self.map.relief.is_flat() { inside } else { on_sheet_of(point, inside) }
    }

    pub fn confine_area(&self, area: WorldBox) -> WorldBox {
        WorldBox::new(self.confine(area.min), self.confine(area.max))
    }

    /// Whether a lantern on the ground here is at an entity's `lantern_spot`.
    pub fn feels_lantern(&self, entity: &Entity, lantern: WorldPoint) -> bool {
        entity.behaviour.feels_lantern(entity, lantern, self.shade())
    }

    pub fn shade(&self) -> &Rc<Shade> {
        self.shade.get_or_init(|| {
            let changes: Vec<_> = self.entities.iter().filter_map(|entity| entity.behaviour.tile_change()).collect();
            let variants = |layer, cell| {
                let covering = changes.iter().filter(|change| change.bounds.contains(cell));
                covering.map(|change| TileChange::tile_after(&[change], &self.map, layer, cell)).collect()
            };
            Rc::new(Shade::of(&self.map, (self.ground(), self.sky(&()).cover), variants))
        })
    }

    /// The collision of the map as drawn.
    pub fn ground(&self) -> &Ground {
        self.ground.get_or_init(|| Ground::new(&self.map))
    }

    /// It is flat, and nowhere on it is there room to hop over anything.
    pub fn is_cramped(&self) -> bool {
        let mut heavy = self.entities.iter().filter_map(|it| it.behaviour.fog()).filter(|fog| fog.is_heavy);
        self.map.relief.is_flat()
            && (self.is_roofed
                || heavy.any(|fog| fog.cells(&self.map).count() as i64 == self.map.cells.to_i64().area()))
    }

    /// The air over some state of its ground.
    pub fn sky<'a, F>(&'a self, floor: &'a F) -> Sky<'a, F> {
        let cover = || {
            let heavy = self.entities.iter().filter_map(|it| it.behaviour.fog()).filter(|fog| fog.is_heavy);
            Cover::of(&self.map).cramped(self.is_roofed, heavy.flat_map(|fog| fog.cells(&self.map)))
        };
        Sky { floor, map: &self.map, cover: self.cover.get_or_init(cover) }
    }

    pub fn wayfinder<'a>(&'a self, ground: &'a Ground, data: &Data) -> Wayfinder<'a> {
        Wayfinder { ground, map: &self.map, sky: data.has_hop().then(|| self.sky(ground)) }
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
