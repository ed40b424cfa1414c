//! Gathers the lights of a frame: those of tiles, of figures, of the rules and of beams.

use crate::colour::Colour;
use crate::geometry::{PlanePoint, WorldBox, WorldPoint, WorldVector, in_plan};
use crate::play::{Light, LightKind};
use crate::rules::Beam;
use crate::scene::art::fixture::LightSource;
use crate::scene::figures::FrameContext;
use crate::scene::light::{LightId, LightPool, ROOF_RISE, face_at, is_house};
use euclid::Angle;

pub const BEAM_LIGHT: Colour = Colour { a: 130, ..Colour::hex(0xffe9b8) };
const BEAM_LIGHT_RADIUS: f64 = 1.4;
/// A window's light is this many cells out from its wall, so that the wall gets some.
const SILL: f64 = 0.45;
/// A lighthouse's beam takes this many seconds to go round, and lights the ground at these distances.
const SWEEP_SECONDS: f64 = 9.0;
const SWEPT: [f64; 3] = [4.5, 7.5, 11.0];

/// Where a tile or a figure that gives something off stands.
#[derive(Clone, Copy)]
pub struct Mount {
    pub place: WorldPoint,
    pub height: f64,
    pub ground: PlanePoint,
    /// Pixels of the map to one of its picture.
    pub scale: f64,
    pub footing: WorldBox,
    pub figure: Option<u32>,
    pub lamp_radius: Option<f64>,
}

fn plain(context: &FrameContext, place: WorldPoint, height: f64, radius: f64, colour: Colour) -> LightPool {
    LightPool {
        id: LightId::fixed(place, colour),
        place,
        height,
        ground: context.projection.world_to_plane(place) + context.relief.lift(height),
        flame: None,
        rise: 1.0,
        glow: 0.0,
        radius,
        colour,
        wick: 1.0,
        clears_fog: false,
        casts_shadows: true,
    }
}

pub fn of_fixture(context: &FrameContext, light: LightSource, mount: &Mount, windows: f32) -> LightPool {
    let flame = mount.ground + light.at * mount.scale;
    let is_on_a_house = mount.figure.is_none() && is_house(mount.footing, context.projection);
    let rise = (mount.ground.y - flame.y) / context.relief.level_height * if is_on_a_house { ROOF_RISE } else { 1.0 };
    let place = if is_on_a_house {
        let (wall, normal) = face_at(mount.footing, context.projection, flame.x);
        wall + normal * SILL
    } else {
        mount.place
    };
    let pool = plain(context, place, mount.height, mount.lamp_radius.unwrap_or(light.radius), light.colour);
    LightPool {
        id: mount.figure.map_or(pool.id, LightId::OfFigure),
        ground: mount.ground,
        flame: Some(flame),
        rise: rise.max(pool.rise),
        wick: if light.is_window { windows } else { 1.0 },
        clears_fog: mount.lamp_radius.is_some(),
        ..pool
    }
}

pub fn of_rules(context: &FrameContext, light: &Light, windows: f32) -> LightPool {
    // Unlike `lerp`, this leaves a light that keeps still exactly where it is, so that its shadows are kept.
    let place = light.position + (in_plan(light.previous) - in_plan(light.position)) * (1.0 - context.between_ticks);
    // A hop does not lift the light off the ground.
    let ground = context.relief.height(light.position);
    let height = light.height.map_or(ground, |height| (height - 1.3).max(ground));
    let pool = plain(context, place, height, light.radius, light.colour);
    LightPool {
        id: if matches!(light.kind, LightKind::InHand | LightKind::NightSight) {
            LightId::Carried(light.kind)
        } else {
            pool.id
        },
        glow: light.glow,
        wick: if light.kind == LightKind::Window { windows } else { 1.0 },
        clears_fog: matches!(light.kind, LightKind::Lamp | LightKind::InHand),
        ..pool
    }
}

pub fn along_beam(context: &FrameContext, beam: &Beam) -> impl Iterator<Item = LightPool> {
    let (steps, height) = ((beam.to - beam.from).length().ceil().max(1.0) as u32, context.relief.height(beam.from));
    let places = (0..=steps).map(move |step| beam.from.lerp(beam.to, f64::from(step) / f64::from(steps)));
    places.map(move |place| plain(context, place, height, BEAM_LIGHT_RADIUS, BEAM_LIGHT))
}

/// The way that every lighthouse's beam points.
pub fn sweep_heading(context: &FrameContext) -> WorldVector {
    let turns = context.milliseconds as f64 / 1000.0 / SWEEP_SECONDS;
    WorldVector::from_angle_and_length(Angle::radians(turns * std::f64::consts::TAU), 1.0)
}

/// `number` tells one beam from another.
pub fn under_sweep(context: &FrameContext, number: usize, (from, strength): (WorldPoint, f64)) -> [LightPool; 3] {
    std::array::from_fn(|step| {
        let place = in_plan(from) + sweep_heading(context) * SWEPT[step];
        let colour = BEAM_LIGHT.faded(strength as f32 * 0.8);
        let pool = plain(context, place, context.relief.height(place), 1.4 + 0.16 * SWEPT[step], colour);
        LightPool { id: LightId::Swept(number, step), casts_shadows: false, ..pool }
    })
}
