//! The objects of a map that take part in the rules.

mod abilities;
mod behaviour;
mod class;
mod fields;
mod kinds;
mod marks;
mod mobility;
mod pose;
#[cfg(test)]
mod reference;
mod whereabouts;

pub use abilities::{Abilities, Case, Query, deciding_flags};
pub use behaviour::{Action, Behaviour, LanternSpot, Persona, Sensor, Updraught};
pub use class::{Class, Layout, Property, PropertyKind, Trait};
pub use fields::{Distance, Fields, Share};
pub use kinds::{CLASSES, FOLLOWER, Fog, Glow, Mood, PEBBLE, RaceCourse, SCENERY, TACKLE, TileChange, Toy};
pub use marks::{Burst, MarkKind};
pub use mobility::{CARRIED, Mobility, Motion};
pub use pose::{How, Lack, LampLight, Offer, Optics, Perception, Pose, STATES, Situation, Stimulus};
pub use whereabouts::{LEAST_HEADWAY, Surroundings, Whereabouts};

use super::data::{Data, title_from_id};
use super::effect_runner::Voice;
use super::vocabulary::{Condition, Destination, Effects, Mention, fill_in};
use super::{Counts, Flag, Name};
use crate::collision::{Patch, quarter_at};
use crate::geometry::{Cell, TO_UNDERPASS, WorldBox, WorldPoint, distance_to_box, outline_contains};
use crate::language::{text, tr};
use crate::map::{Map, Object, Relief, Shape};
use behaviour::Inert;
use std::rc::Rc;

/// How many cells across an area may be that is filled with things or with tiles.
const WIDEST_AREA: f64 = 512.0;

#[derive(Clone)]
pub struct Entity {
    /// The id of the map that its object is in.
    pub map: Name,
    /// Its object's id in Tiled. The cells of one area share it.
    pub object: u32,
    pub name: Name,
    pub class: &'static Class,
    pub position: WorldPoint,
    /// The box around its area, or else a cell around its position.
    pub bounds: WorldBox,
    outline: Option<Rc<[WorldPoint]>>,
    /// The ground that it blocks or opens.
    pub patch: Patch,
    pub look: Option<Name>,
    pub label: Name,
    /// Stands in for the verb of its offer.
    pub verb: Option<Name>,
    /// Holds its state.
    pub flag: Flag,
    /// Set once a sensor's effects have run.
    pub reacted_flag: Flag,
    pub when: Condition,
    pub needs: Condition,
    pub refusal: Option<Name>,
    pub key: Option<Flag>,
    keeps_key: bool,
    pub effects: Rc<Effects>,
    pub destination: Option<Destination>,
    pub mentions: Rc<[Mention]>,
    pub mobility: Option<Rc<Mobility>>,
    pub abilities: Rc<Abilities>,
    pub behaviour: Rc<dyn Behaviour>,
}

impl Entity {
    /// The entities that an object stands for: one, or one for each cell of its area.
    pub fn read(mut fields: Fields) -> Result<Vec<Self>, String> {
        let Fields { class, map_id, map, object, .. } = fields;
        let behaviour: Rc<dyn Behaviour> = (class.build)(&mut fields)?.into();
        let own_flag = format!("{map_id}#{}", object.id);
        let flag = fields.name("flag")?.unwrap_or_else(|| own_flag.as_str().into());
        if Flag::from(&flag) == Flag::LANTERN {
            return Err(format!("flag: \"{flag}\" is the lantern itself; choose another name"));
        }
        let (key, destination) = (fields.name("key")?, fields.destination());
        fields.mentions.extend(class.property("flag").map(|_| Mention::Writes(flag.clone())));
        fields.mentions.extend(key.iter().flat_map(|key| [Mention::Item(key.clone()), Mention::Reads(key.clone())]));
        let keeps_key = fields.is("keeps_key")?;
        fields.mentions.extend(key.clone().filter(|_| !keeps_key).map(Mention::Takes));
        let can_go_off = behaviour.toggles() || behaviour.sensor() == Some(Sensor::Momentary);
        fields.mentions.extend(can_go_off.then(|| Mention::Undoes(flag.clone())));
        fields.mentions.extend(destination.clone().map(Mention::Destination));
        let look = fields.text("look").or(fields.default_look.take()).unwrap_or_else(|| class.look.into());
        let label = fields.text("label").or(fields.default_label.take());
        let mut entity = Self {
            map: map_id.clone(),
            object: object.id,
            name: object.name.as_str().into(),
            class,
            position: object.position,
            bounds: WorldBox::zero(),
            outline: None,
            patch: Patch::outline(&[]),
            look: Some(look).filter(|look| !matches!(&**look, "" | "none")),
            label: label.unwrap_or_else(|| title_from_id(class.name).into()),
            verb: fields.text("verb"),
            flag: (&flag).into(),
            reacted_flag: format!("{own_flag}.done").as_str().into(),
            when: fields.presence()?,
            needs: fields.condition("needs")?.unwrap_or_default(),
            refusal: fields.text("refusal"),
            key: key.as_ref().map(Flag::from),
            keeps_key,
            effects: fields.effects()?.into(),
            destination,
            mentions: fields.mentions.into(),
            mobility: fields.mobility.map(Rc::new),
            abilities: Rc::default(),
            behaviour,
        };
        entity.abilities = Abilities::of(&entity).into();
        if let Some(home) = entity.mobility.as_ref().map(|mobility| mobility.spots[0].clone()) {
            return Ok(vec![Self { position: home.position, bounds: home.bounds, ..entity }]);
        }
        if !fields.homes.is_empty() {
            return Ok(fields.homes.iter().map(|home| entity.at(*home)).collect());
        }
        let centre = |cell| map.projection.cell_to_world(cell);
        Ok(match (class.layout, &object.shape) {
            (Layout::EachCell, _) => cells_of(map, object)?.into_iter().map(|cell| entity.at(centre(cell))).collect(),
            (Layout::OnCell, _) => vec![entity.at(centre(map.projection.world_to_cell(object.position)))],
            (_, Shape::Area(outline)) if entity.abilities.shapes_ground && dwarfs(outline, map) => {
                return Err(format!("its area is more than {WIDEST_AREA} cells wider than the map"));
            }
            (_, Shape::Area(outline)) => vec![entity.filling(outline)],
            _ => vec![entity.at(object.position)],
        })
    }

    fn at(&self, position: WorldPoint) -> Self {
        let square = |half: f64| square_around(position, half);
        Self { position, bounds: square(0.5), patch: Patch::rectangle(square(self.class.half_size)), ..self.clone() }
    }

    /// Goes under the bridge that it is in the cell of, if its layer is below that.
    pub(super) fn on_level(self, relief: &Relief, level: u8) -> Self {
        let place = relief.place_below(self.position, level.into());
        match &self.outline {
            _ if place == self.position || self.mobility.is_some() => self,
            None => self.at(place),
            // A larger area is meant for the open ground that it also covers.
            Some(outline)
                if outline.iter().all(|it| relief.column_at(it.lerp(self.position, 0.01)).has_underpass()) =>
            {
                let outline: Vec<_> = outline.iter().map(|point| *point + TO_UNDERPASS).collect();
                Self { position: place, ..self }.filling(&outline)
            }
            Some(_) => self,
        }
    }

    pub(super) fn only_when(self, when: Condition) -> Self {
        let entity = Self { when, ..self };
        Self { abilities: Abilities::of(&entity).into(), ..entity }
    }

    fn filling(self, outline: &[WorldPoint]) -> Self {
        let bounds = WorldBox::from_points(outline);
        Self { bounds, outline: Some(outline.into()), patch: Patch::outline(outline), ..self }
    }

    /// By its object's name, or by its id as `#12`.
    pub fn is_called(&self, name: &str) -> bool {
        (!name.is_empty() && *self.name == *name) || object_id(name) == Some(self.object)
    }

    /// As `is_called`, and also by the name that all of one character's objects share.
    pub fn answers_to(&self, name: &str) -> bool {
        self.is_called(name) || self.who().is_some_and(|who| **who == *name)
    }

    pub fn who(&self) -> Option<&Name> {
        self.behaviour.persona()?.who.as_ref()
    }

    pub fn distance_to(&self, point: WorldPoint) -> f64 {
        distance_to_box(self.bounds, point)
    }

    pub fn contains(&self, point: WorldPoint) -> bool {
        self.bounds.contains(point) && self.outline.as_ref().is_none_or(|outline| outline_contains(outline, point))
    }

    /// An area that is too thin to hold a node is stood on in the quarters along it.
    pub fn is_stood_on_at(&self, node: WorldPoint) -> bool {
        self.contains(node) || (self.outline.is_some() && self.patch.contains(quarter_at(node)))
    }

    pub fn is_pushed(&self) -> bool {
        self.mobility.is_some() && !self.is_load() && self.water().is_none() && !self.behaviour.is_ridden()
    }

    pub fn is_character(&self) -> bool {
        self.class.layout == Layout::Character
    }

    pub fn wants_lantern(&self) -> Option<LanternSpot> {
        self.behaviour.lantern_spot()
    }

    /// Where using it may take the player.
    pub fn destinations(&self) -> impl Iterator<Item = &Destination> {
        self.mentions.iter().filter_map(|mention| match mention {
            Mention::Destination(destination) => Some(destination),
            _ => None,
        })
    }

    /// `None` if it is absent.
    pub fn pose(&self, now: &Situation) -> Option<Pose> {
        now.holds(&self.when).then(|| self.behaviour.pose(self, now))?
    }

    pub fn senses(&self, now: &Situation) -> bool {
        self.behaviour.senses(self, now) && now.holds(&self.when)
    }

    /// Around all the places at which the lantern makes a difference to it.
    pub fn lantern_area(&self) -> Option<WorldBox> {
        Some(match self.wants_lantern()? {
            LanternSpot::On => self.bounds,
            LanternSpot::Within(range) | LanternSpot::Beyond(range) => {
                WorldBox::from_points(self.behaviour.route().iter().chain([&self.position])).inflate(range, range)
            }
        })
    }

    /// Whether taking up this offer in passing would take the player elsewhere.
    pub fn is_way_out(&self, offer: &Offer) -> bool {
        offer.how == How::Enter && self.destinations().next().is_some()
    }

    pub fn act(&self, action: &mut Action) {
        action.script.speak_as(Voice::default());
        self.behaviour.act(self, action);
    }

    /// Whether it is a sensor whose flag is set and whose effects have yet to run.
    pub fn is_due(&self, counts: &Counts) -> bool {
        counts.is_set(self.flag) && !counts.is_set(self.reacted_flag) && self.when.holds(counts)
    }

    pub fn react(&self, action: &mut Action) {
        action.counts.set(self.reacted_flag, 1);
        action.script.speak_as(Voice::default());
        action.run_effects(self);
    }

    pub fn explain(&self, lack: Lack, counts: &Counts, data: &Data) -> String {
        if let Some(own) = self.behaviour.refusal().filter(|_| self.needs.holds(counts)) {
            return tr(own).to_owned();
        }
        match (lack, &self.refusal, self.key) {
            (Lack::Lantern, ..) => tr("You need the lantern in your hand.").to_owned(),
            (_, Some(refusal), _) => fill_in(refusal, counts),
            (Lack::Key, _, Some(key)) => text!("Locked. You need: {key}.", key = data.item_name(key.name())),
            _ => tr("Nothing happens.").to_owned(),
        }
    }
}

pub fn square_around(point: WorldPoint, half_side: f64) -> WorldBox {
    WorldBox::new(point, point).inflate(half_side, half_side)
}

pub fn object_id(name: &str) -> Option<u32> {
    name.strip_prefix('#')?.parse().ok()
}

fn dwarfs(outline: &[WorldPoint], map: &Map) -> bool {
    let whole = map.projection.plane_box_to_world(map.projection.canvas(map.cells));
    let surplus = WorldBox::from_points(outline).size() - whole.size();
    surplus.width.max(surplus.height) > WIDEST_AREA
}

/// The cells whose centres lie in an object's area, or else the one that it stands in.
fn cells_of(map: &Map, object: &Object) -> Result<Vec<Cell>, String> {
    let (projection, mut cells) = (&map.projection, Vec::new());
    if let Shape::Area(outline) = &object.shape {
        let bounds = WorldBox::from_points(outline);
        if bounds.width().max(bounds.height()) > WIDEST_AREA {
            return Err(format!("its area is more than {WIDEST_AREA} cells across"));
        }
        projection.visit_cells(projection.world_box_to_plane(bounds), map.cells, |cell| {
            cells.extend(outline_contains(outline, projection.cell_to_world(cell)).then_some(cell));
        });
    }
    if cells.is_empty() {
        cells.push(projection.world_to_cell(object.position));
    }
    Ok(cells)
}
