//! Banks of fog.

use super::prelude::*;
use crate::colour::Colour;
use crate::geometry::{Cell, CellBox, points_in};
use crate::geometry::{Orientation, WorldBox, WorldPoint, corners, distance_to_box, in_plan, outline_contains};
use crate::map::{Map, Shape};
use crate::world::entity::Share;
use std::rc::Rc;

/// The fog of a whole map goes on this many cells beyond it, unless another map may lie there.
const OVERHANG: f64 = 40.0;

pub static CLASS: Class = Class {
    name: "fog",
    about: "Fog over its area, or on a point over its whole map. The lantern opens it, and a lit lamp clears it nearby. \
            When `when` stops holding, it rolls back in plain sight.",
    own_properties: &[
        Property::number("density", "0.6", "How much it hides, from 0 to 1."),
        Property::number("depth", "4", "How many levels deep it lies over the object's ground. What is higher shows."),
        Property::new("colour", PropertyKind::Colour, "#ffe4ecfa", "Its colour in white light."),
        Property::text("from", "The object that it rolls back from. By default that is itself."),
        Property::option(
            "thick",
            "No boat goes into it, and no glide, at any height. It can still be walked and hopped in.",
        ),
        Property::text("refusal", "What a glider is told, if it is thick."),
        Property::option(
            "heavy",
            "It is thick, no hop clears anything in it, and it never lifts. It keeps a puzzle whole.",
        ),
    ],
    build: |fields| Ok(Box::new(Bank(Rc::new(Fog::read(fields)?)))),
    ..Class::PLAIN
};

#[derive(Debug)]
pub struct Fog {
    pub outline: Vec<WorldPoint>,
    pub bounds: WorldBox,
    pub density: f64,
    /// In levels.
    pub top: f64,
    pub colour: Colour,
    pub origin: WorldPoint,
    pub is_thick: bool,
    pub is_heavy: bool,
}

struct Bank(Rc<Fog>);

impl Fog {
    fn read(fields: &Fields) -> Result<Self, String> {
        let (map, object) = (fields.map, fields.object);
        let (cells, overhang) = map.parts.get(object.part).map_or((map.cells, OVERHANG), |part| (part.cells, 0.0));
        let whole_map = match map.projection.orientation() {
            Orientation::Isometric => cells.to_f64().cast_unit(),
            _ => map.projection.plane_box_to_world(map.projection.canvas(cells)),
        };
        let outline = match &object.shape {
            Shape::Area(outline) => outline.clone(),
            _ => corners(whole_map.inflate(overhang, overhang)).to_vec(),
        };
        let is_heavy = fields.is("heavy")?;
        if is_heavy && fields.text("when").or(fields.text("hours")).is_some() {
            return Err("heavy: such fog never lifts, so it cannot have a `when` or `hours`".to_owned());
        }
        Ok(Self {
            bounds: WorldBox::from_points(&outline),
            outline,
            density: fields.parse("density")?.map_or(0.0, |Share(share)| share),
            top: map.relief.height(object.position) + fields.number("depth")?,
            colour: fields.parse("colour")?.unwrap_or(Colour::WHITE),
            origin: fields.named_object("from")?.unwrap_or(object).position,
            is_thick: fields.is("thick")? || is_heavy,
            is_heavy,
        })
    }

    /// How many cells inside its edge a point is, and no more than `most` either way. Outside, that is below zero.
    pub fn depth_at(&self, point: WorldPoint, most: f64) -> f64 {
        let point = in_plan(point);
        if distance_to_box(self.bounds, point) >= most {
            return -most;
        }
        let sides = self.outline.iter().zip(self.outline.iter().cycle().skip(1));
        let to_side = |(from, to): (&WorldPoint, &WorldPoint)| {
            let along = (point - *from).dot(*to - *from) / (*to - *from).square_length().max(f64::EPSILON);
            (point - from.lerp(*to, along.clamp(0.0, 1.0))).square_length()
        };
        let to_edge = sides.map(to_side).fold(most * most, f64::min).sqrt();
        if outline_contains(&self.outline, point) { to_edge } else { -to_edge }
    }

    /// Whether a point is in it, or within a margin of it.
    pub fn holds(&self, point: WorldPoint, margin: f64) -> bool {
        self.depth_at(point, margin + 1.0) >= -margin
    }

    pub fn cells(&self, map: &Map) -> impl Iterator<Item = Cell> {
        let around =
            CellBox::from_points(corners(self.bounds).map(|it| map.projection.world_to_cell(it))).inflate(2, 2);
        let is_inside = |cell: &Cell| outline_contains(&self.outline, map.projection.cell_to_world(*cell));
        points_in(around.intersection_unchecked(&map.cells)).filter(is_inside)
    }

    /// How far it must roll back to be gone.
    pub fn farthest(&self) -> f64 {
        self.outline.iter().map(|corner| corner.distance_to(self.origin)).fold(0.0, f64::max)
    }
}

impl Behaviour for Bank {
    fn fog(&self) -> Option<&Rc<Fog>> {
        Some(&self.0)
    }
}
