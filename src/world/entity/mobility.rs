//! The places that a thing can be moved to. Which of them it is at is one count, so it is saved and searched as any is.

use super::{Entity, Fields, Property, square_around};
use crate::collision::{Fine, FineBox, Ground, Patch, node_to_world, quarters_under};
use crate::geometry::{WorldBox, WorldPoint, WorldVector, outline_contains, points_in};
use crate::map::{Object, Shape};
use crate::world::{Counts, Flag, Name, Square, centre_of};
use std::collections::BTreeSet;

/// The count of a thing that is in the player's arms. Otherwise it is the index of a spot, and 0 is where it began.
pub const CARRIED: i32 = -1;
/// How many cells a thing can be moved from where it began, along either axis, when it has no area.
const RANGE: f64 = 16.0;
/// And how many cells across its area may be.
const WIDEST_AREA: f64 = 128.0;

pub const WITHIN: Property =
    Property::text("within", "The area that it stays in: an object's name. By default it stays within 16 cells.");
pub const PRESSES: Property = Property::new("presses", super::PropertyKind::Bool, "true", "It holds plates down.");
pub const STOPS_BEAMS: Property =
    Property::new("stops_beams", super::PropertyKind::Bool, "true", "Beams cannot pass it.");
pub const MOVES_IF: Property = Property::needs("It can be moved, and put back, only while this holds.");

pub struct Mobility {
    pub flag: Flag,
    pub spots: Vec<Spot>,
    /// Around all of its spots.
    pub extent: WorldBox,
    pub motion: Motion,
    pub presses: bool,
}

#[derive(Clone)]
pub struct Spot {
    pub position: WorldPoint,
    pub bounds: WorldBox,
    /// It has been pushed into a gap, and fills it.
    pub is_sunk: bool,
    /// Stands in for the thing's look.
    pub look: Option<Name>,
}

pub enum Motion {
    Pushed {
        slides: bool,
    },
    Carried {
        anywhere: bool,
        bridges: bool,
    },
    /// For each spot, those that the track leads to.
    OnTrack {
        links: Vec<Vec<usize>>,
    },
    /// With the places ashore that can be stepped to from each spot.
    Afloat {
        water: Ground,
        landings: Vec<Vec<WorldPoint>>,
    },
}

impl Spot {
    pub fn cell(position: WorldPoint) -> Self {
        Self { position, bounds: square_around(position, 0.5), is_sunk: false, look: None }
    }

    /// An object's area, or else the cell that it stands in.
    pub fn of(fields: &Fields, object: &Object) -> Self {
        match &object.shape {
            Shape::Area(outline) => {
                let bounds = WorldBox::from_points(outline);
                let axis = if bounds.width() > bounds.height() { "x" } else { "y" };
                let look = fields.text("look").filter(|_| bounds.area() > 1.5).map(|it| format!("{it}_{axis}").into());
                Self { position: object.position, bounds, is_sunk: false, look }
            }
            _ => Self::cell(fields.middle_of_cell(object.position)),
        }
    }
}

impl Mobility {
    pub fn new(fields: &Fields, spots: Vec<Spot>, motion: Motion) -> Result<Self, String> {
        let snapped =
            |bounds: WorldBox| WorldBox::new((bounds.min * 4.0).round() / 4.0, (bounds.max * 4.0).round() / 4.0);
        let spots: Vec<_> = spots.into_iter().map(|spot| Spot { bounds: snapped(spot.bounds), ..spot }).collect();
        Ok(Self {
            flag: Flag::place(fields.map_id, fields.object.id),
            extent: WorldBox::from_points(spots.iter().flat_map(|spot| [spot.bounds.min, spot.bounds.max])),
            presses: fields.is("presses")?,
            spots,
            motion,
        })
    }

    /// Whether it can make blocked ground walkable.
    pub fn bridges(&self) -> bool {
        matches!(self.motion, Motion::Carried { bridges: true, .. }) || self.spots.iter().any(|spot| spot.is_sunk)
    }

    pub fn spot_at(&self, point: WorldPoint, is_sunk: bool) -> Option<usize> {
        self.spots.iter().position(|spot| spot.is_sunk == is_sunk && spot.bounds.contains(point))
    }
}

/// Where an entity is. One that does not move has the one spot 0.
impl Entity {
    /// `None` while it is being carried.
    pub fn spot(&self, counts: &Counts) -> Option<usize> {
        let Some(mobility) = &self.mobility else { return Some(0) };
        let spot = usize::try_from(counts.count(mobility.flag)).ok()?;
        Some(spot.min(mobility.spots.len() - 1))
    }

    pub fn spots(&self) -> std::ops::Range<usize> {
        0..self.mobility.as_ref().map_or(1, |mobility| mobility.spots.len())
    }

    pub fn position_at(&self, spot: usize) -> WorldPoint {
        self.mobility.as_ref().map_or(self.position, |mobility| mobility.spots[spot].position)
    }

    pub fn bounds_at(&self, spot: usize) -> WorldBox {
        self.mobility.as_ref().map_or(self.bounds, |mobility| mobility.spots[spot].bounds)
    }

    pub fn look_at(&self, spot: usize) -> Option<Name> {
        self.mobility.as_ref().and_then(|mobility| mobility.spots[spot].look.clone()).or_else(|| self.look.clone())
    }

    /// All that it may be drawn as.
    pub fn looks(&self) -> BTreeSet<Name> {
        let carried = self.behaviour.carried_look().or(self.look.as_ref().filter(|_| self.is_load())).cloned();
        self.spots().filter_map(|spot| self.look_at(spot)).chain(carried).collect()
    }

    /// What a boat can be rowed over.
    pub fn water(&self) -> Option<&Ground> {
        if let Motion::Afloat { water, .. } = &self.mobility.as_ref()?.motion { Some(water) } else { None }
    }

    /// Each of a boat's spots, with each place ashore that can be stepped to from it.
    pub fn landings(&self) -> impl Iterator<Item = (usize, WorldPoint)> {
        let all = match self.mobility.as_ref().map(|mobility| &mobility.motion) {
            Some(Motion::Afloat { landings, .. }) => &landings[..],
            _ => &[],
        };
        all.iter().enumerate().flat_map(|(spot, places)| places.iter().map(move |place| (spot, *place)))
    }

    pub fn is_load(&self) -> bool {
        self.mobility.as_ref().is_some_and(|mobility| matches!(mobility.motion, Motion::Carried { .. }))
    }

    /// Around all of its spots.
    pub fn roam(&self) -> WorldBox {
        self.mobility.as_ref().map_or(self.bounds, |mobility| mobility.extent)
    }

    /// The ground that it blocks or opens.
    pub fn patch_at(&self, spot: usize) -> Patch {
        if self.mobility.is_some() { Patch::rectangle(self.bounds_at(spot)) } else { self.patch.clone() }
    }

    pub fn extent_at(&self, spot: usize) -> FineBox {
        if self.mobility.is_some() { quarters_under(self.bounds_at(spot)) } else { self.patch.extent() }
    }

    pub fn covers(&self, spot: usize, quarter: Fine) -> bool {
        match self.mobility {
            Some(_) => self.bounds_at(spot).contains(node_to_world(quarter) + WorldVector::splat(0.125)),
            None => self.patch.contains(quarter),
        }
    }

    /// Whether it is in the way of a beam that crosses a square.
    pub fn fills(&self, spot: usize, square: Square) -> bool {
        let (inner, centre) = (self.bounds_at(spot).inflate(-0.49, -0.49), centre_of(square));
        WorldBox::new(inner.min.floor(), inner.max.floor() + WorldVector::one()).contains(centre)
    }
}

/// The object's own cell, and then every other of the area that it stays `within`.
pub fn cells_within(fields: &Fields) -> Result<Vec<Spot>, String> {
    let (home, map) = (fields.middle_of_cell(fields.object.position), fields.map);
    let outline = match fields.named_object("within")?.map(|area| &area.shape) {
        None => crate::geometry::corners(square_around(home, RANGE + 0.5)).to_vec(),
        Some(Shape::Area(outline)) if outline_contains(outline, home) => outline.clone(),
        Some(_) => return Err("within: that is not an area around it".to_owned()),
    };
    let bounds = WorldBox::from_points(&outline).translate(-home.to_vector());
    if bounds.width().max(bounds.height()) > WIDEST_AREA {
        return Err(format!("within: the area is more than {WIDEST_AREA} cells across"));
    }
    let steps = points_in(bounds.round_out().to_i32()).map(|step| step.to_f64().to_vector());
    let places = steps.filter(|step| *step != WorldVector::zero()).map(|step| home + step);
    let inside =
        places.filter(|it| outline_contains(&outline, *it) && map.cells.contains(map.projection.world_to_cell(*it)));
    Ok([home].into_iter().chain(inside).map(Spot::cell).collect())
}
