//! Carts, which run on a track.

use super::prelude::*;
use crate::map::Shape;
use crate::world::Heading;
use crate::world::entity::mobility::{MOVES_IF, Mobility, Motion, PRESSES, STOPS_BEAMS, Spot};

pub static CLASS: Class = Class {
    name: "cart",
    about: "Pushed as a block is, it runs along its track to the next corner, unless something solid is on the way.",
    look: "cart",
    layout: Layout::OnCell,
    traits: &[Trait::Visited],
    own_properties: &[
        Property::text("track", "The polyline or polygon that it runs on: an object's name. It begins on a corner."),
        Property::one_of("beam", &["none", "+x", "-x", "+y", "-y"], "The way that a lamp on it shines."),
        Property::option("ridden", "The player gets in, and rides it to the end of its track."),
        PRESSES,
        STOPS_BEAMS,
        MOVES_IF,
        REFUSAL,
        Property::effects("Run after each push."),
    ],
    build: |fields| {
        fields.mobility = Some(read_track(fields)?);
        let is_ridden = fields.is("ridden")?;
        let beam = fields.pick("beam", &[None, Some([1, 0]), Some([-1, 0]), Some([0, 1]), Some([0, -1])])?;
        Ok(Box::new(Cart { beam: beam.map(Heading::from), stops_beams: fields.is("stops_beams")?, is_ridden }))
    },
    ..Class::PLAIN
};

fn read_track(fields: &Fields) -> Result<Mobility, String> {
    let corners: Vec<_> = match fields.named_object("track")?.map(|track| &track.shape) {
        Some(Shape::Line(points)) => points.clone(),
        Some(Shape::Area(points)) => points.iter().chain(points.first()).copied().collect(),
        _ => return Err("track: name a polyline or a polygon".to_owned()),
    };
    let mut places = vec![fields.middle_of_cell(fields.object.position)];
    let mut number = |corner| {
        let place = fields.middle_of_cell(corner);
        places.extend((!places.contains(&place)).then_some(place));
        places.iter().position(|known| *known == place).unwrap_or_default()
    };
    let order: Vec<usize> = corners.into_iter().map(&mut number).collect();
    let mut links = vec![Vec::new(); places.len()];
    for &[one, other] in order.array_windows().filter(|[one, other]| one != other) {
        links[one].push(other);
        links[other].push(one);
    }
    if links[0].is_empty() {
        return Err("track: the cart is not on one of its corners".to_owned());
    }
    Mobility::new(fields, places.into_iter().map(Spot::cell).collect(), Motion::OnTrack { links })
}

struct Cart {
    beam: Option<Heading>,
    stops_beams: bool,
    is_ridden: bool,
}

impl Behaviour for Cart {
    fn pose(&self, cart: &Entity, now: &Situation) -> Option<Pose> {
        let unlit = if self.stops_beams { Optics::Opaque } else { Optics::Clear };
        let pose = Pose::new("idle").solid().offering(
            How::Use,
            if self.is_ridden { verb("Ride") } else { verb("Push") },
            now.lack(cart),
        );
        Some(Pose { optics: self.beam.map_or(unlit, Optics::Source), ..pose })
    }

    fn act(&self, cart: &Entity, action: &mut Action) {
        action.sound(if self.is_ridden { "cart" } else { "sluice" });
        action.handle(if self.is_ridden { Handling::Ride } else { Handling::Push }(action.index));
        action.run_effects(cart);
    }

    fn is_ridden(&self) -> bool {
        self.is_ridden
    }
}
