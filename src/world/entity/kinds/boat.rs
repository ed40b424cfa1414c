//! Boats, and the bells that call them.

use super::prelude::*;
use crate::collision::{Cover, Ground, Regions, node_to_world};
use crate::geometry::{WorldPoint, WorldVector};
use crate::map::{Map, STEP};
use crate::world::entity::mobility::Spot;
use crate::world::{Mobility, Motion};

pub static BOAT: Class = Class {
    name: "boat",
    about: "Rowed over blocked tiles whose `ground` is `water`. It lands wherever the shore is level with that, and stays \
            where it is left.",
    look: "boat",
    layout: Layout::OnCell,
    half_size: 0.2,
    traits: &[Trait::Visited],
    own_properties: &[Property::needs("It can be boarded, called and put back only while this holds."), REFUSAL],
    build: |fields| {
        fields.mobility = Some(find_moorings(fields)?);
        Ok(Box::new(Boat))
    },
};

pub static BELL: Class = Class {
    name: "bell",
    about: "Calls a boat to the shore beside it.",
    look: "jetty_bell",
    half_size: 0.15,
    traits: &[Trait::Visited, Trait::CallsBoats],
    own_properties: &[NEEDS, REFUSAL, Property::effects("Run each time that it is rung.")],
    build: |_| Ok(Box::new(Bell)),
    ..Class::PLAIN
};

/// What all the boats of a map are placed by.
pub struct Waters {
    land: Ground,
    water: Ground,
    regions: Regions,
}

impl Waters {
    fn of(map: &Map) -> Self {
        let land = Ground::new(map);
        let water = Cover::of(map).navigable(map, &land);
        Self { regions: water.regions(), land, water }
    }
}

/// Its own cell, and then each other of its water that is beside the shore.
fn find_moorings(fields: &Fields) -> Result<Mobility, String> {
    let (map, home) = (fields.map, fields.middle_of_cell(fields.object.position));
    let Waters { land, water, regions } = fields.waters.get_or_init(|| Waters::of(map));
    let own = regions.at(home).ok_or("it is not on water: a blocked tile whose `ground` is `water`")?;
    let landings = |place: WorldPoint| -> Vec<WorldPoint> {
        let beside = [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]].map(|side| place + WorldVector::from(side));
        let is_level = |shore: &WorldPoint| (map.relief.height(*shore) - map.relief.ground_height(place)).abs() <= STEP;
        beside.into_iter().filter(|shore| land.fits(*shore) && is_level(shore)).collect()
    };
    let edges = regions.edges().filter(|(region, _)| *region == own);
    let mut cells: Vec<_> = edges.map(|(_, node)| map.projection.world_to_cell(node_to_world(node))).collect();
    cells.sort_unstable_by_key(|cell| (cell.y, cell.x));
    cells.dedup();
    let others = cells.into_iter().map(|cell| map.projection.cell_to_world(cell));
    let others = others.filter(|it| *it != home && regions.at(*it) == Some(own) && !landings(*it).is_empty());
    let places: Vec<WorldPoint> = [home].into_iter().chain(others).collect();
    let landings = places.iter().map(|place| landings(*place)).collect();
    Mobility::new(
        fields,
        places.into_iter().map(Spot::cell).collect(),
        Motion::Afloat { water: water.clone(), landings },
    )
}

struct Boat;

impl Behaviour for Boat {
    fn pose(&self, boat: &Entity, now: &Situation) -> Option<Pose> {
        Some(Pose::new("idle").offering(How::Use, verb("Row"), now.lack(boat)))
    }

    fn act(&self, _: &Entity, action: &mut Action) {
        action.handle(Handling::Board(action.index));
    }
}

struct Bell;

impl Behaviour for Bell {
    fn pose(&self, bell: &Entity, now: &Situation) -> Option<Pose> {
        Some(Pose::new("idle").solid().offering(How::Use, verb("Ring"), now.lack(bell)))
    }

    fn act(&self, bell: &Entity, action: &mut Action) {
        action.sound("bell");
        action.handle(Handling::CallBoat(bell.position));
        action.run_effects(bell);
    }
}
