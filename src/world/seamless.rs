//! The maps of a Tiled world are played as one level, and each keeps its own name, cells and object ids.
//!
//! A `Level` is either a map or a joined one. Files, saves, flags and reports speak of maps; the rules, play and the
//! scene work on the level that a map is played as.

use super::{Entity, How, Level};
use crate::geometry::{WorldBox, WorldPoint, WorldVector, corners, distance_to_box, in_plan};
use crate::map::{Content, Layer, Map, Object, Shape};
use rustc_hash::FxHashSet;
use std::rc::Rc;

impl Level {
    /// The maps that are played as this level, each with the shift from its own world to this.
    pub fn maps(self: &Rc<Self>) -> impl Iterator<Item = (&Rc<Self>, WorldVector)> {
        let members = self.members.iter().zip(self.map.parts.iter().map(|part| part.shift));
        members.chain(self.members.is_empty().then_some((self, WorldVector::zero())))
    }

    /// The map that a place is on, or is nearest to, and the place in its own world.
    pub fn locate(self: &Rc<Self>, place: WorldPoint) -> (&Rc<Self>, WorldPoint) {
        let cell = self.map.projection.world_to_cell(place).to_f64().cast_unit() + WorldVector::splat(0.5);
        let distances = self.map.parts.iter().map(|part| distance_to_box(part.cells.to_f64().cast_unit(), cell));
        // Where maps overlap, the later is drawn.
        let nearest = distances.enumerate().rev().min_by(|a, b| a.1.total_cmp(&b.1));
        nearest.map_or((self, place), |(part, _)| (&self.members[part], place - self.map.parts[part].shift))
    }

    pub fn own_map_at(self: &Rc<Self>, place: WorldPoint) -> &Rc<Self> {
        self.locate(place).0
    }

    /// The map that a name means something on, with its shift and the bare name. That is the one before a `/`, or the
    /// one at a place, or else any.
    fn map_with<'a, 'n>(
        self: &'a Rc<Self>,
        name: &'n str,
        near: WorldPoint,
    ) -> Option<(&'a Rc<Self>, WorldVector, &'n str)> {
        let here = &self.own_map_at(near).id;
        let stated =
            self.maps().filter_map(|(map, shift)| Some((map, shift, name.strip_prefix(&*map.id)?.strip_prefix('/')?)));
        let those = |is_here: bool| {
            self.maps().filter(move |(map, _)| (map.id == *here) == is_here).map(|(map, shift)| (map, shift, name))
        };
        let elsewhere = those(false).filter(|_| !name.starts_with('#'));
        those(true).chain(stated).chain(elsewhere).find(|(map, _, name)| map.place_of(name).is_some())
    }

    /// As `place_of`, for someone at a place.
    pub fn place_near(self: &Rc<Self>, name: &str, near: WorldPoint) -> Option<WorldPoint> {
        self.map_with(name, near).and_then(|(map, shift, name)| Some(map.place_of(name)? + shift))
    }

    /// The entities that a name means to someone at a place.
    pub fn named_near<'a>(self: &'a Rc<Self>, name: &'a str, near: WorldPoint) -> impl Iterator<Item = usize> {
        let meant = self.map_with(name, near);
        let is_meant =
            move |entity: &Entity| meant.is_some_and(|(map, _, name)| entity.map == map.id && entity.is_called(name));
        (0..self.entities.len()).filter(move |index| is_meant(&self.entities[*index]))
    }

    /// `MAP/NAME`, which means the same from anywhere in the level.
    pub fn full_name(self: &Rc<Self>, name: &str, near: WorldPoint) -> Option<String> {
        self.map_with(name, near).map(|(map, _, name)| format!("{}/{name}", map.id))
    }

    /// A cell and its map, in words.
    pub fn describe_place(self: &Rc<Self>, place: WorldPoint) -> String {
        let (map, own) = self.locate(in_plan(place));
        let cell = map.map.projection.world_to_cell(own);
        format!("{},{} on {}", cell.x, cell.y, map.id)
    }
}

/// To arrive on a map of a seamless world is to step into it.
pub(super) fn make_arrivals_areas(map: &mut Map, members: &[Rc<Level>]) {
    let arrivals_on = |own: &Rc<Level>| -> FxHashSet<u32> {
        own.entities.iter().filter(|it| it.abilities.set_off_by == Some(How::Arrive)).map(|it| it.object).collect()
    };
    let arrivals: Vec<_> = members.iter().map(arrivals_on).collect();
    for layer in &mut map.layers {
        let Content::Objects(objects) = &mut layer.content else { continue };
        for object in objects {
            let (own, part) = (&members[object.part], &map.parts[object.part]);
            if arrivals[object.part].contains(&object.id) {
                let projection = &own.map.projection;
                let area = match projection.orientation() {
                    crate::geometry::Orientation::Isometric => own.map.cells.to_f64().cast_unit(),
                    _ => projection.plane_box_to_world(projection.canvas(own.map.cells)),
                };
                object.shape = Shape::Area(corners(WorldBox::translate(&area, part.shift)).to_vec());
                object.properties.set("on", "enter");
            }
        }
    }
}

/// All that is needed of a map whose tiles are in a joined one: its objects.
pub(super) fn without_tiles(map: &Map) -> Map {
    let objects = map.objects().map(|object| Object { tile: None, properties: Default::default(), ..object.clone() });
    let layer = Layer::new("", crate::map::Role::Background, Content::Objects(objects.collect()));
    Map { layers: vec![layer], warnings: map.warnings.clone(), ..Map::new(&map.file, map.projection, map.cells) }
}
