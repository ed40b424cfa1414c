//! The lights around the view, followed from frame to frame. Each fades in and out, so that nothing flashes.

use super::grid::place;
use crate::collision::{FineBox, Shade, node_to_world, quarter_at};
use crate::colour::Colour;
use crate::geometry::{PlaneBox, PlanePoint, WorldPoint, in_plan};
use crate::play::LightKind;
use indexmap::IndexMap;
use lanternwake_light::{Area, SITES_IN_A_CELL, Shadows, Site, Source};
use rustc_hash::FxBuildHasher;

/// Light fades to nothing at this multiple of its radius, which puts its visible edge at about the radius.
pub const SPILL: f64 = 1.35;
/// In cells. A light that goes farther is a wash over everything, and casts no shadows.
const LONGEST_SHADOW: f32 = 24.0;
/// A creature's glow drags its shadows along for this many cells before they are cast again, since a cave has dozens.
const DRAG: f64 = 0.2;
/// In seconds: to fade, and to keep still before a light is summed with the others that do.
const FADE: f64 = 0.35;
const SETTLING: f64 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LightId {
    Carried(LightKind),
    OfFigure(u32),
    /// Under a lighthouse's beam: which, and how far along.
    Swept(usize, usize),
    /// By its place, in hundredths of a cell, and its colour.
    Fixed([i64; 2], Colour),
}

/// A light as one frame has it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LightPool {
    pub id: LightId,
    pub place: WorldPoint,
    /// Of the ground that it stands on.
    pub height: f64,
    /// Where that ground is drawn, and the flame, if it shows one.
    pub ground: PlanePoint,
    pub flame: Option<PlanePoint>,
    /// In levels: up to here, what stands is lit as well as the ground is.
    pub rise: f64,
    /// In cells.
    pub radius: f64,
    /// The width of the faint ring round that.
    pub glow: f64,
    /// Its alpha is its strength.
    pub colour: Colour,
    /// From 0 to 1: how far it is turned up.
    pub wick: f32,
    pub clears_fog: bool,
    pub casts_shadows: bool,
}

pub struct ActiveLight {
    pub pool: LightPool,
    pub source: Source,
    pub shadows: Shadows,
    /// How far it has faded in.
    pub strength: f32,
    /// It is in the sums that the patches keep.
    pub is_kept: bool,
    /// Where it stood when its shadows were cast, while they hold.
    cast_from: Option<WorldPoint>,
    is_offered: bool,
    seconds_still: f64,
}

#[derive(Default)]
pub struct Sources {
    lights: IndexMap<LightId, ActiveLight, FxBuildHasher>,
    /// Where the lights that keep still have changed in this frame.
    pub changed: Vec<Area>,
    /// A light that turns up here has just been lit. Any other has only come near.
    watched: PlaneBox,
    spare: Vec<Shadows>,
    sites: Vec<Site>,
}

impl LightId {
    pub fn fixed(place: WorldPoint, colour: Colour) -> Self {
        Self::Fixed(place.to_array().map(|along| (along * 100.0) as i64), colour)
    }
}

impl LightPool {
    fn source(&self, strength: f32) -> Source {
        let [r, g, b, a] = self.colour.shares();
        let colour = [r, g, b, f32::from(self.clears_fog)].map(|channel| channel * a * strength);
        let [core, reach] = [self.radius, self.radius + self.glow].map(|radius| (radius * SPILL).max(0.01) as f32);
        Source {
            place: place(in_plan(self.place)),
            height: self.height as f32,
            flame: self.rise as f32,
            reach,
            core,
            colour,
        }
    }
}

impl Sources {
    pub fn all(&self) -> impl Iterator<Item = &ActiveLight> + Clone {
        self.lights.values()
    }

    /// Call it for each light in each frame.
    pub fn offer(&mut self, pool: LightPool) {
        let light = self.lights.entry(pool.id).or_insert_with(|| {
            let strength = if self.watched.contains(pool.ground) { 0.0 } else { pool.wick };
            ActiveLight {
                pool,
                source: pool.source(strength),
                shadows: self.spare.pop().unwrap_or_default(),
                strength,
                is_kept: false,
                cast_from: None,
                is_offered: true,
                seconds_still: SETTLING,
            }
        });
        let slack = if matches!(pool.id, LightId::OfFigure(_)) { DRAG } else { 0.0 };
        let is_alike = LightPool { place: pool.place, ..light.pool }.source(0.0) == pool.source(0.0);
        light.cast_from.take_if(|from| !is_alike || from.distance_to(pool.place) > slack);
        (light.pool, light.is_offered) = (pool, true);
    }

    /// Ends the offers of a frame, which were of all that is `near`. A new light waits until a wave has got to it.
    pub fn advance(&mut self, seconds: f64, near: PlaneBox, wave: Option<(WorldPoint, f64)>) {
        self.changed.clear();
        self.watched = near;
        self.lights.retain(|_, light| {
            let (pool, is_offered) = (light.pool, std::mem::take(&mut light.is_offered));
            let waits = light.strength == 0.0 && wave.is_some_and(|(at, cells)| at.distance_to(pool.place) > cells);
            let (goal, step) = (if is_offered && !waits { pool.wick } else { 0.0 }, (seconds / FADE) as f32);
            light.strength = goal.clamp(light.strength - step, light.strength + step);
            let before = std::mem::replace(&mut light.source, pool.source(light.strength));
            light.seconds_still = if before == light.source { light.seconds_still + seconds } else { 0.0 };
            let stays = is_offered || (light.strength > 0.0 && near.contains(pool.ground));
            let keeps_still = stays && light.seconds_still >= SETTLING && !matches!(pool.id, LightId::Carried(_));
            if std::mem::replace(&mut light.is_kept, keeps_still) != keeps_still {
                self.changed.push(before.area());
            }
            self.spare.extend((!stays).then(|| std::mem::take(&mut light.shadows)));
            stays
        });
    }

    /// For those that reach some ground, and have none yet.
    pub fn cast_shadows(&mut self, shade: Option<&Shade>, ground: Area) {
        for light in
            self.lights.values_mut().filter(|it| it.cast_from.is_none() && it.source.area().intersects(&ground))
        {
            let (Source { reach, height, .. }, at) = (light.source, light.pool.place);
            light.cast_from = Some(at);
            light.shadows.clear();
            let Some(shade) = shade.filter(|_| light.pool.casts_shadows && reach <= LONGEST_SHADOW) else { continue };
            let (middle, quarters) = (quarter_at(in_plan(at)), (reach * SITES_IN_A_CELL as f32) as i32 + 2);
            let area = FineBox::new(middle, middle).inflate(quarters, quarters);
            shade.survey(area, at, &mut self.sites);
            light.shadows.cast(&self.sites, place((in_plan(at) - node_to_world(area.min)).to_point()), height, reach);
        }
    }
}
