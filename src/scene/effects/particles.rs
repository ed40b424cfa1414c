//! Particles. Each is a function of the time and of where it comes from, so none is stored or simulated.

use crate::colour::Colour;
use crate::geometry::{PlaneBox, PlanePoint, PlaneVector, points_in};
use crate::scene::art::MapArt;
use crate::scene::art::fixture::ParticleKind;
use crate::scene::art::looks::PARTICLE;
use crate::scene::sprite::{Placement, Sprite};
use crate::world::Burst;
use euclid::{Angle, point2, vec2};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use std::f64::consts::{PI, TAU};

/// Weather has one source in each square of this many pixels, at the game's own tile size.
const WEATHER_SQUARE: f64 = 420.0;
/// No burst lasts longer, in seconds.
const BURST_LIFE: f64 = 1.6;

/// The rings of an updraught are this many pixels apart, and rise this many in a second.
const COLUMN_GAP: f64 = 72.0;
const COLUMN_SPEED: f64 = 110.0;
const MOST_RINGS: f64 = 40.0;
const DOT_GAP: f64 = 26.0;

const LANDING: Colour = Colour::hex(0xffc933);
const NO_LANDING: Colour = Colour::hex(0xbfe0ff);
const WARM_AIR: Colour = Colour::hex(0xfff0d2);
const FLAME: Colour = Colour::hex(0xffb84d);
const STARLIGHT: Colour = Colour::hex(0xfff3c9);

/// One particle at one moment, relative to its source and in the looks' pixels.
struct Particle {
    state: &'static str,
    at: PlaneVector,
    size: f64,
    /// How many times as long as it is drawn it is, before it is turned.
    stretch: f64,
    turn: f64,
    tint: Colour,
    /// It shines by itself, whatever the light.
    glows: bool,
}

impl Particle {
    fn lit(state: &'static str, at: PlaneVector, size: f64, colour: Colour, opacity: f64) -> Self {
        Self {
            state,
            at,
            size,
            stretch: 1.0,
            turn: 0.0,
            tint: colour.faded(opacity.clamp(0.0, 1.0) as f32),
            glows: false,
        }
    }

    fn glowing(state: &'static str, at: PlaneVector, size: f64, colour: Colour, opacity: f64) -> Self {
        Self { glows: true, ..Self::lit(state, at, size, colour, opacity) }
    }
}

/// Four numbers from 0 to 1 that a particle keeps for its life.
type Luck = [f64; 4];

fn luck(source: PlanePoint, index: u32, generation: i64) -> Luck {
    let seed = [source.x as i64, source.y as i64, index.into(), generation]
        .into_iter()
        .fold(0u64, |seed, part| (seed ^ part as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(23));
    let mut random = Pcg32::seed_from_u64(seed);
    [(); 4].map(|()| random.random())
}

/// How many particles a source keeps in the air, from a tile and as weather, and for how many seconds each lives.
fn supply(drift: ParticleKind) -> (u32, u32, f64) {
    match drift {
        ParticleKind::Smoke => (7, 1, 4.5),
        ParticleKind::Sparks => (3, 3, 1.5),
        ParticleKind::Leaves => (2, 4, 6.0),
        ParticleKind::Glints => (2, 3, 1.8),
        ParticleKind::Mist => (1, 1, 14.0),
        ParticleKind::Fireflies => (3, 4, 7.0),
        ParticleKind::Snow => (4, 22, 5.0),
        ParticleKind::Motes => (3, 5, 8.0),
    }
}

/// `age` runs from 0 to 1.
fn drifting(drift: ParticleKind, age: f64, [a, b, c, d]: Luck) -> Particle {
    let presence = ((age * PI).sin() * 3.0).min(1.0);
    let sway = |cycles: f64, phase: f64| ((age * cycles + phase) * TAU).sin();
    let scatter = vec2(a - 0.5, b - 0.5);
    match drift {
        ParticleKind::Smoke => {
            let at = vec2(age * age * 70.0 + sway(1.0, a) * 7.0 * age, -age * 120.0);
            Particle {
                turn: b * TAU + age,
                ..Particle::lit("smoke", at, 0.35 + age * (0.8 + c * 0.5), Colour::WHITE, presence * (1.0 - age) * 0.75)
            }
        }
        ParticleKind::Sparks => {
            let at = vec2(scatter.x * 16.0 + sway(1.0, c) * 9.0 * age, -age * (35.0 + b * 40.0));
            Particle::glowing("spark", at, 0.9 - age * 0.5, FLAME, presence * (1.0 - age))
        }
        ParticleKind::Leaves => {
            let at = scatter * 90.0 + vec2(age * 90.0 + sway(2.0, c) * 22.0, age * 170.0);
            let leaf = ["leaf", "leaf2", "leaf3"][(d * 3.0) as usize];
            Particle {
                turn: sway(2.0, c + 0.25) * 0.9 + a * TAU,
                ..Particle::lit(leaf, at, 0.75 + b * 0.3, Colour::WHITE, presence)
            }
        }
        ParticleKind::Glints => {
            Particle::glowing("glint", scatter * 54.0, (age * PI).sin() * (0.5 + c * 0.5), STARLIGHT, presence)
        }
        ParticleKind::Mist => Particle::lit(
            "mist",
            scatter * 80.0 + vec2((age - 0.5) * 170.0, 0.0),
            1.4 + c * 0.5,
            Colour::WHITE,
            (age * PI).sin() * 0.5,
        ),
        ParticleKind::Fireflies => {
            let at = scatter * 130.0 + vec2(sway(1.0, c) * 36.0, sway(1.5, d) * 18.0 - age * 20.0);
            Particle::glowing("firefly", at, 0.9, Colour::hex(0xe4ff8a), presence * (0.6 + 0.4 * sway(3.0, a)))
        }
        ParticleKind::Snow => {
            let at = scatter * 60.0 + vec2(sway(1.0, c) * 14.0 - age * 70.0, age * (150.0 + d * 110.0));
            Particle::glowing("snow", at, 0.45 + d * 0.55, Colour::hex(0xdfe9ff), presence * 0.75)
        }
        ParticleKind::Motes => {
            let at = scatter * 70.0 + vec2(age * 50.0 + sway(1.0, c) * 10.0, -age * 30.0);
            Particle::glowing("spark", at, 0.35 + d * 0.3, STARLIGHT, presence * 0.5)
        }
    }
}

/// How many particles a burst throws, and for how many seconds.
fn extent(burst: Burst) -> (u32, f64) {
    match burst {
        Burst::Sparks => (20, 1.0),
        Burst::Embers => (24, BURST_LIFE),
        Burst::Dust => (7, 0.6),
        Burst::Glints => (10, 1.0),
        Burst::Ripple => (2, 1.1),
        Burst::Splash => (16, 0.6),
        Burst::Smoke => (8, 1.3),
        Burst::Puff => (26, 0.7),
        Burst::Cloud => (22, BURST_LIFE),
    }
}

fn bursting(burst: Burst, age: f64, [a, b, c, _]: Luck) -> Particle {
    let (eased, left) = (1.0 - (1.0 - age).powi(3), 1.0 - age);
    let outward = vec2((a * TAU).cos(), (a * TAU).sin() * 0.5) * eased * (0.4 + b * 0.6);
    let up = |pixels: f64| vec2(0.0, -pixels);
    match burst {
        Burst::Sparks => Particle::glowing(
            "spark",
            outward * 85.0 + up(70.0 + eased * c * 70.0 - age * age * 50.0),
            0.5 + left * 0.7,
            FLAME,
            left * 1.6,
        ),
        Burst::Embers => Particle::glowing(
            "spark",
            outward * 50.0 + up(15.0 + age * (50.0 + c * 130.0)),
            0.5 + left * 0.8,
            Colour::hex(0xff8a3a),
            left * 1.6,
        ),
        Burst::Dust => Particle::lit(
            "dust",
            outward * 46.0 + up(4.0 + eased * c * 12.0),
            0.7 + age * 0.7,
            Colour::hex(0xf0e4cc),
            left * 0.8,
        ),
        Burst::Glints => Particle::glowing(
            "glint",
            outward * 60.0 + up(30.0 + eased * c * 55.0),
            (age * PI).sin() * 1.1,
            STARLIGHT,
            1.0,
        ),
        Burst::Ripple => Particle::lit("ripple", PlaneVector::zero(), eased * (0.8 + a), Colour::WHITE, left),
        Burst::Splash => Particle::lit(
            "dust",
            outward * 40.0 + up((age * PI).sin() * (30.0 + c * 70.0)),
            0.25 + c * 0.3,
            Colour::hex(0xe4f6ff),
            left * 1.8,
        ),
        Burst::Puff if c < 0.4 => Particle::glowing(
            "spark",
            outward * 40.0 + up(50.0 - eased * c * 220.0),
            0.5 + left * 0.7,
            FLAME,
            left * 1.8,
        ),
        Burst::Puff => Particle::lit(
            "dust",
            vec2((a * TAU).cos(), (a * TAU).sin() * 0.5) * eased * 70.0 + up(14.0 - eased * 22.0),
            0.6 + eased * 0.6,
            Colour::hex(0xfff2d8),
            left * 1.1,
        ),
        Burst::Cloud => Particle::lit(
            "smoke",
            outward * 70.0 + up(14.0 + eased * c * 60.0),
            0.8 + eased * 0.8,
            Colour::hex(0xffffff),
            left * 1.5,
        ),
        Burst::Smoke => Particle::lit(
            "smoke",
            outward * 30.0 + up(30.0 + age * (30.0 + c * 50.0)),
            0.4 + age * 0.8,
            Colour::hex(0xcfcad6),
            left * 0.8,
        ),
    }
}

/// The particles of one frame.
#[derive(Default)]
pub struct Particles {
    /// Those that take the light, and those that shine by themselves.
    pub lit: Vec<Sprite>,
    pub glowing: Vec<Sprite>,
    /// Each with its place and its age in seconds.
    bursts: Vec<(Burst, PlanePoint, f64)>,
}

/// What particles need to know of the frame.
pub struct ParticleContext<'a> {
    pub art: &'a MapArt,
    pub seen: PlaneBox,
    /// Pixels of the map to one of the looks.
    pub scale: f64,
    pub seconds: f64,
    pub reduced_motion: bool,
}

impl Particles {
    pub fn start_burst(&mut self, burst: Burst, at: PlanePoint) {
        self.bursts.push((burst, at, 0.0));
    }

    /// Begins a frame, `seconds` after the last, with the bursts under way.
    pub fn begin(&mut self, context: &ParticleContext, seconds: f64) {
        self.lit.clear();
        self.glowing.clear();
        self.bursts.retain_mut(|(_, _, age)| {
            *age += seconds;
            *age < BURST_LIFE
        });
        for index in 0..self.bursts.len() {
            let (burst, at, age) = self.bursts[index];
            let (count, life) = extent(burst);
            for particle in (0..context.thinned(count)).filter(|_| age < life) {
                self.add(context, at, bursting(burst, age / life, luck(at, particle, 0)));
            }
        }
    }

    pub fn emit(&mut self, context: &ParticleContext, drift: ParticleKind, source: PlanePoint) {
        self.stream(context, drift, source, supply(drift).0, 0.0);
    }

    pub fn weather(&mut self, context: &ParticleContext, drift: ParticleKind) {
        let side = WEATHER_SQUARE * context.scale;
        let squares = context.seen.inflate(side / 2.0, side / 2.0).scale(1.0 / side, 1.0 / side).round_out();
        for square in points_in(squares.try_cast().unwrap_or_default()) {
            self.stream(context, drift, (square.to_f64() + vec2(0.5, 0.5)) * side, supply(drift).1, side);
        }
    }

    /// The soft ball of light around a flame.
    pub fn halo(&mut self, context: &ParticleContext, at: PlanePoint, size: f64, colour: Colour) {
        self.add(context, at, Particle::glowing("glow", PlaneVector::zero(), size, colour, 1.0));
    }

    /// The broken streak that a flame leaves on water, around its mirror image.
    pub fn glints(
        &mut self,
        context: &ParticleContext,
        at: PlanePoint,
        colour: Colour,
        water: impl Fn(PlanePoint) -> f32,
    ) {
        for row in -3..=5 {
            let (row, swell) = (f64::from(row), (context.seconds * 1.3 + f64::from(row) * 2.1).sin());
            let offset = vec2(swell * 5.0, row * 11.0);
            let opacity = f64::from(water(at + offset * context.scale)) * (1.0 - (row - 0.5).abs() / 6.0);
            if opacity > 0.0 {
                let dash = Particle::glowing("spark", offset, 0.62, colour, opacity * 0.8);
                self.add(
                    context,
                    at,
                    Particle { stretch: 6.5 + 2.0 * swell * (row * 1.7).cos() - 0.4 * row.abs(), ..dash },
                );
            }
        }
    }

    /// A lighthouse's beam in the air.
    pub fn shaft(&mut self, context: &ParticleContext, from: PlanePoint, way: PlaneVector, colour: Colour) {
        let width = context.art.looks.get(PARTICLE).and_then(|look| look.state("glow"));
        let width = width.map_or(1.0, |glow| context.art[glow].image_size.width) * context.scale;
        for (middle, size) in [(0.13, 0.55), (0.3, 1.1), (0.55, 1.9)] {
            let (stretch, turn) = (2.0 * middle * way.length() / (width * size), way.angle_from_x_axis().radians);
            let glow = Particle::glowing("glow", PlaneVector::zero(), size, colour, 0.7);
            self.add(context, from + way * middle, Particle { stretch, turn, ..glow });
        }
    }

    /// Rings that rise from a point by this many pixels, with sparks winding round them.
    pub fn column(&mut self, context: &ParticleContext, foot: PlanePoint, height: f64) {
        if !context.seen.inflate(COLUMN_GAP, height).contains(foot) {
            return;
        }
        let height = height / context.scale;
        for ring in 0..context.thinned((height / COLUMN_GAP).ceil().min(MOST_RINGS) as u32) {
            let gap = COLUMN_GAP * if context.reduced_motion { 3.0 } else { 1.0 };
            let up = (f64::from(ring) + (context.seconds * COLUMN_SPEED / gap).fract()) * gap;
            let presence = (up.min(height - up) / 40.0).min(1.0);
            let size = 0.75 + 0.45 * up / height;
            self.add(context, foot, Particle::glowing("ripple", vec2(0.0, -up), size, WARM_AIR, presence * 0.7));
            for turn in [0.0, PI].map(|side| side + up / 45.0) {
                let at = vec2(turn.cos() * 44.0 * size, turn.sin() * 20.0 * size - up);
                self.add(context, foot, Particle::glowing("spark", at, 0.6, FLAME, presence));
            }
        }
    }

    /// Dots that hang from a glider, this many pixels down to a ring where they would land. It is pale where there is no footing.
    pub fn plumb_line(&mut self, context: &ParticleContext, foot: PlanePoint, drop: f64, is_firm: bool, opacity: f64) {
        let (drop, colour) = (drop / context.scale, if is_firm { LANDING } else { NO_LANDING });
        let presence = (drop / 60.0).min(1.0) * opacity;
        for size in [0.95, 0.9, 0.85, 0.5].into_iter().take(if is_firm { 4 } else { 2 }) {
            self.add(context, foot, Particle::glowing("ripple", PlaneVector::zero(), size, colour, presence));
        }
        for up in (0..(drop / DOT_GAP).min(MOST_RINGS) as u32).map(|dot| f64::from(dot) * DOT_GAP) {
            self.add(context, foot, Particle::glowing("spark", vec2(0.0, -up), 0.75, colour, presence));
        }
    }

    /// The mark on what the lantern would reach.
    pub fn ring(&mut self, context: &ParticleContext, at: PlanePoint, opacity: f64) {
        let breath = if context.reduced_motion { 0.0 } else { (context.seconds * 2.2).sin() };
        self.add(context, at, Particle::glowing("ripple", PlaneVector::zero(), 0.8 + 0.04 * breath, FLAME, opacity));
    }

    fn stream(&mut self, context: &ParticleContext, drift: ParticleKind, source: PlanePoint, count: u32, spread: f64) {
        let (count, life) = (context.thinned(count), supply(drift).2);
        let phase = luck(source, u32::MAX, 0)[0];
        for particle in 0..count {
            let lives = context.seconds / life + phase + f64::from(particle) / f64::from(count);
            let [x, y, ..] = luck(point2(source.y, source.x), particle + count, lives as i64);
            let start = source + vec2(x - 0.5, y - 0.5) * spread;
            self.add(context, start, drifting(drift, lives.fract(), luck(source, particle, lives as i64)));
        }
    }

    fn add(&mut self, context: &ParticleContext, source: PlanePoint, particle: Particle) {
        let Some(drawing) = context.art.looks.get(PARTICLE).and_then(|look| look.state(particle.state)) else { return };
        let (middle, size) = (context.art[drawing].image_size / 2.0, particle.size * context.scale);
        let placement = Placement::translation(-middle.width, -middle.height)
            .then_scale(size * particle.stretch, size)
            .then_rotate(Angle::radians(particle.turn))
            .then_translate((source + particle.at * context.scale).to_vector());
        let sprite = Sprite {
            glows: particle.glows,
            loose: true,
            ..Sprite::new(context.art, drawing, placement, particle.tint)
        };
        if particle.tint.a > 0 && sprite.bounds.intersects(&context.seen) {
            if particle.glows { &mut self.glowing } else { &mut self.lit }.push(sprite);
        }
    }
}

impl ParticleContext<'_> {
    fn thinned(&self, count: u32) -> u32 {
        if self.reduced_motion { count.div_ceil(3) } else { count }
    }
}
