//! Loads, which are picked up and set down, and the slots that take them.

use super::prelude::*;
use crate::map::Object;
use crate::world::Flag;
use crate::world::entity::mobility;
use crate::world::entity::mobility::{CARRIED, MOVES_IF, Mobility, Motion, PRESSES, STOPS_BEAMS, Spot, WITHIN};

pub static LOAD: Class = Class {
    name: "load",
    about: "Picked up, one at a time, and set down on a free cell or in a slot. It does not leave its map: \
            a player who does finds it back where it began.",
    look: "crate",
    traits: &[Trait::Visited],
    own_properties: &[
        Property::text("fits", "It can be set down only where it began, and in the slots that take this word."),
        Property::option("bridges", "It is walked on, and makes blocked ground walkable. Otherwise it is solid."),
        Property::text("carried_look", "What is drawn in the player's arms. By default its look is held overhead."),
        PRESSES,
        STOPS_BEAMS,
        WITHIN,
        MOVES_IF,
        REFUSAL,
        Property::effects("Run each time that it is picked up."),
    ],
    build: |fields| {
        let (fits, bridges) = (fields.text("fits"), fields.is("bridges")?);
        let spots = match &fits {
            Some(word) => {
                let slots = kin(fields, &SLOT, "takes").filter(|(takes, _)| takes == word).map(|(_, slot)| slot);
                [fields.object].into_iter().chain(slots).map(|object| Spot::of(fields, object)).collect()
            }
            None => mobility::cells_within(fields)?,
        };
        fields.mobility = Some(Mobility::new(fields, spots, Motion::Carried { anywhere: fits.is_none(), bridges })?);
        let stops_beams = fields.is("stops_beams")? && !bridges;
        let is_crate = fields.text("look").is_none_or(|look| *look == *LOAD.look);
        let carried_look = fields.text("carried_look").or_else(|| is_crate.then(|| "carried_crate".into()));
        Ok(Box::new(Load { bridges, stops_beams, carried_look }))
    },
    ..Class::PLAIN
};

pub static SLOT: Class = Class {
    name: "slot",
    about: "A cell or a rectangle in which a load can be set down. A load that is longer than a cell is drawn on each, \
            with `_x` or `_y` after its look. The slot is there only while the player carries something.",
    look: "twinkle",
    traits: &[Trait::ClickedByArea, Trait::TakesLoads],
    own_properties: &[
        Property::text("takes", "The `fits` of the loads that it takes."),
        Property::new(
            "refusal",
            PropertyKind::Text,
            phrase("That does not fit here."),
            "What is said of any other load.",
        ),
    ],
    build: |fields| {
        let takes = fields.text("takes").ok_or("takes: give the word that its loads have as `fits`")?;
        let loads = kin(fields, &LOAD, "fits").map(|(fits, load)| (Flag::place(fields.map_id, load.id), fits == takes));
        let loads: Vec<_> = loads.collect();
        if !loads.iter().any(|(_, fits)| *fits) {
            return Err(format!("takes: no load on this map fits \"{takes}\""));
        }
        fields.default_label = Some("".into());
        Ok(Box::new(Slot { loads }))
    },
    ..Class::PLAIN
};

/// The map's objects of a class that have a word for this property.
fn kin<'a>(fields: &'a Fields, class: &'static Class, property: &'a str) -> impl Iterator<Item = (Name, &'a Object)> {
    let objects = fields.neighbours().filter(|object| object.class == class.name);
    objects.filter_map(move |object| Some((fields.beside(class, object).text(property)?, object)))
}

fn is_carried(place: Flag, now: &Situation) -> bool {
    !now.0.is_at_least(place, CARRIED + 1)
}

struct Load {
    bridges: bool,
    stops_beams: bool,
    carried_look: Option<Name>,
}

impl Behaviour for Load {
    fn pose(&self, load: &Entity, now: &Situation) -> Option<Pose> {
        let pose = Pose::new("idle");
        if load.mobility.as_ref().is_some_and(|mobility| is_carried(mobility.flag, now)) {
            return Some(pose);
        }
        let pose = match (self.bridges, self.stops_beams) {
            (true, _) => Pose { footing: Some(CollisionOverride::Opens), ..pose },
            (_, true) => pose.barrier(),
            _ => pose.solid(),
        };
        Some(pose.offering(How::Use, verb("Lift"), now.lack(load)))
    }

    fn act(&self, load: &Entity, action: &mut Action) {
        action.sound("step_wood_1");
        action.handle(Handling::Lift(action.index));
        action.run_effects(load);
    }

    fn carried_look(&self) -> Option<&Name> {
        self.carried_look.as_ref()
    }
}

struct Slot {
    /// The place of each load that needs a slot, and whether it fits this one.
    loads: Vec<(Flag, bool)>,
}

impl Behaviour for Slot {
    fn pose(&self, _: &Entity, now: &Situation) -> Option<Pose> {
        let (_, fits) = self.loads.iter().find(|(place, _)| is_carried(*place, now))?;
        Some(Pose::new("idle").offering(How::Use, verb("Set down"), (!fits).then_some(Lack::Needs)))
    }

    fn act(&self, slot: &Entity, action: &mut Action) {
        action.handle(Handling::SetDown(slot.position));
    }
}
