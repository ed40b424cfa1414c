//! What is drawn over the map and its figures: light, fog, particles, and all that shines by itself.

use crate::colour::Colour;
use crate::geometry::{PixelSize, PlaneBox, PlanePoint, in_plan};
use crate::map::STEP;
use crate::play::Landing;
use crate::scene::art::fixture::{Fixture, ParticleKind};
use crate::scene::art::looks::look_scale;
use crate::scene::effects::lamps::{self, BEAM_LIGHT, Mount};
use crate::scene::effects::particles::{ParticleContext, Particles};
use crate::scene::figures::BEAM_HEIGHT;
use crate::scene::light::{LightPool, Lighting, Subject};
use crate::scene::shot::Shot;
use crate::scene::sprite::Sprite;
use crate::scene::{Blend, Frame};
use euclid::vec2;

/// In cells: how long a lighthouse's beam is, and how near its place a flame must be to be its source.
const SWEEP_LENGTH: f64 = 14.0;
const SWEEP_SOURCE: f64 = 2.5;
/// In pixels.
const FIXTURE_MARGIN: f64 = 256.0;
/// The marks of what the lantern would reach fade in and out over this many seconds.
const FORESIGHT_FADE: f64 = 0.3;
const HIDDEN_RING: f64 = 0.15;

#[derive(Default)]
pub struct Atmosphere {
    pub particles: Particles,
    lighting: Lighting,
    /// The tiles that give light or particles, in an area that is wider than any frame needs.
    fixtures: Vec<(Fixture, Mount)>,
    gathered: PlaneBox,
    /// How far the marks of what the lantern would reach have faded in.
    foresight: f64,
}

impl Atmosphere {
    pub fn invalidate(&mut self, area: Option<PlaneBox>) {
        self.lighting.invalidate(area);
        self.gathered = PlaneBox::zero();
    }

    pub fn notice_parallax(&mut self) {
        self.gathered = PlaneBox::zero();
    }

    /// Places the particles and works out the light on a screen of this size, `seconds` after the last frame.
    pub fn advance(&mut self, subject: Subject, shot: &Shot, screen: PixelSize, seconds: f64) {
        let Subject { snapshot, context, .. } = subject;
        let air = ParticleContext {
            art: context.art,
            seen: context.seen,
            scale: look_scale(context.projection),
            seconds: context.milliseconds as f64 / 1000.0,
            reduced_motion: shot.reduced_motion,
        };
        self.lighting.ambience.follow(snapshot, seconds);
        self.particles.begin(&air, seconds);
        self.gather(subject, &air);
        self.lighting.sources.advance(seconds, context.near, snapshot.wave);
        self.lighting.shine(subject, shot, screen);
        self.add_flames(&air);
        self.add_beams(subject, &air);
        for &(place, top) in &snapshot.updraughts {
            let levels = top - context.relief.height(place);
            self.particles.column(&air, context.relief.to_plane(place), levels * context.relief.level_height);
        }
        if let Some(Landing { places: [before, now], height, drop, is_firm }) = snapshot.landing {
            let place = in_plan(before).lerp(in_plan(now), context.between_ticks);
            let foot = context.projection.world_to_plane(place) + context.relief.lift(height);
            // A bright ring behind a rock would seem to lie on top of it.
            let is_hidden = context.relief.height(context.relief.place_seen_at(foot)) > height + STEP;
            let opacity = if is_hidden { HIDDEN_RING } else { 1.0 };
            self.particles.plumb_line(&air, foot, drop * context.relief.level_height, is_firm, opacity);
        }
        let weather = snapshot.weather.iter().flat_map(|names| names.split(','));
        weather.filter_map(|name| name.parse().ok()).for_each(|drift| self.particles.weather(&air, drift));
        self.foresight =
            if snapshot.foreseen.is_empty() { 0.0 } else { (self.foresight + seconds / FORESIGHT_FADE).min(1.0) };
        for place in &snapshot.foreseen {
            self.particles.ring(&air, context.relief.to_plane(*place), self.foresight);
        }
    }

    fn gather(&mut self, Subject { scenery, figures, snapshot, context }: Subject, air: &ParticleContext) {
        if !self.gathered.contains_box(&context.near) {
            self.gathered = context.near.inflate(FIXTURE_MARGIN, FIXTURE_MARGIN);
            self.fixtures.clear();
            scenery
                .layers
                .visit_fixtures(scenery.map, self.gathered, &mut |it, mount| self.fixtures.push((*it, *mount)));
        }
        let (sources, windows) =
            (&mut self.lighting.sources, snapshot.daylight.map_or(1.0, |hour| hour.windows as f32));
        let mut add = |fixture: &Fixture, mount: &Mount| {
            fixture
                .light
                .into_iter()
                .for_each(|light| sources.offer(lamps::of_fixture(context, light, mount, windows)));
            if let Some((drift, at)) = fixture.emits {
                self.particles.emit(air, drift, mount.ground + at * mount.scale);
            }
        };
        let of_tiles = self.fixtures.iter().filter(|(_, mount)| context.near.contains(mount.ground));
        of_tiles.chain(&figures.fixtures).for_each(|(fixture, mount)| add(fixture, mount));
        let own = snapshot.lights.iter().map(|light| lamps::of_rules(context, light, windows));
        let of_beams = snapshot.beams.iter().flat_map(|beam| lamps::along_beam(context, beam));
        let swept = snapshot.sweeps.iter().enumerate().flat_map(|(it, sweep)| lamps::under_sweep(context, it, *sweep));
        own.chain(of_beams).chain(swept).for_each(|pool| sources.offer(pool));
    }

    /// The haze round each flame, and each light's glints on the water in front of it.
    fn add_flames(&mut self, air: &ParticleContext) {
        let (lighting, darkness) = (&self.lighting, self.lighting.ambience.darkness());
        let reach = air.seen.inflate(300.0 * air.scale, 300.0 * air.scale);
        for light in lighting.sources.all().filter(|it| it.strength > 0.0 && reach.contains(it.pool.ground)) {
            let LightPool { flame, ground, radius, colour, clears_fog, .. } = light.pool;
            if let Some(flame) = flame {
                let haze = colour.faded((0.22 + 0.4 * darkness) * light.strength);
                self.particles.halo(air, flame, 0.35 + radius * 0.16, haze);
            }
            if (flame.is_some() || clears_fog) && lighting.ambience.is_lit() {
                let rise = flame.map_or(40.0 * air.scale, |flame| ground.y - flame.y);
                let (at, glint) = (
                    euclid::point2(flame.unwrap_or(ground).x, ground.y + rise),
                    colour.faded((0.35 + 0.65 * darkness) * light.strength),
                );
                self.particles.glints(air, at, glint, |point| lighting.water_at(point));
            }
        }
    }

    fn add_beams(&mut self, Subject { snapshot, context, .. }: Subject, air: &ParticleContext) {
        let on_plane = |place, height| context.projection.world_to_plane(place) + context.relief.lift(height);
        // A mirror must show which way it faces, so only the end of the whole beam dazzles.
        for beam in snapshot.beams.iter().filter(|beam| snapshot.beams.iter().all(|next| next.from != beam.to)) {
            let end = on_plane(beam.to, context.relief.height(beam.from)) - vec2(0.0, BEAM_HEIGHT * air.scale);
            self.particles.halo(air, end, 0.3, BEAM_LIGHT);
            self.particles.emit(air, ParticleKind::Glints, end);
        }
        for &(place, strength) in &snapshot.sweeps {
            let near = self.lighting.sources.all().filter(|it| it.pool.place.distance_to(place) < SWEEP_SOURCE);
            let highest = near.filter_map(|light| light.pool.flame).min_by(|a, b| a.y.total_cmp(&b.y));
            let from: PlanePoint = highest.unwrap_or_else(|| on_plane(place, context.relief.height(place) + 3.0));
            let way =
                on_plane(in_plan(place) + lamps::sweep_heading(context) * SWEEP_LENGTH, 0.0) - on_plane(place, 0.0);
            self.particles.shaft(air, from, way, BEAM_LIGHT.faded(strength as f32));
        }
    }

    /// Lights the picture. A particle that does not shine takes the light at its centre.
    pub fn draw_light(&self, frame: &mut Frame, Subject { context, .. }: Subject) {
        self.lighting.light().iter().for_each(|light| frame.wash(light, Blend::Light));
        for sprite in &self.particles.lit {
            let tint = self.lighting.lit(sprite.tint, context.view.to_screen(sprite.bounds.center()));
            context.view.draw(frame, context.art, &Sprite { tint, ..*sprite });
        }
    }

    /// The fog, and what shines through it.
    pub fn draw_air(&self, frame: &mut Frame, Subject { figures, context, .. }: Subject) {
        if let Some((fog, pixels)) = self.lighting.fog() {
            frame.clip(pixels);
            frame.wash(&fog, Blend::Over);
            frame.unclip();
        }
        self.particles.glowing.iter().chain(&figures.marks).for_each(|it| context.view.draw(frame, context.art, it));
    }

    /// A colour where no light falls.
    pub fn in_shade(&self, colour: Colour) -> Colour {
        self.lighting.in_shade(colour)
    }
}
