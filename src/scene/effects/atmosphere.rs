//! What is drawn over the map and its figures: particles, light, and all that shines by itself.

use crate::colour::Colour;
use crate::geometry::{PixelSize, PlanePoint, in_plan};
use crate::map::Map;
use crate::play::Snapshot;
use crate::scene::art::fixture::{Fixture, ParticleKind};
use crate::scene::art::looks::look_scale;
use crate::scene::effects::particles::{ParticleContext, Particles};
use crate::scene::figures::{BEAM_HEIGHT, FigureSprites, FrameContext};
use crate::scene::light::{LightPool, Lighting};
use crate::scene::shot::Shot;
use crate::scene::sprite::Sprite;
use crate::scene::tiles::TileLayers;
use crate::scene::{Frame, LightMap};
use euclid::vec2;

const BEAM_LIGHT: Colour = Colour { a: 150, ..Colour::hex(0xffe9b8) };
const BEAM_LIGHT_RADIUS: f64 = 1.5;

#[derive(Default)]
pub struct Atmosphere {
    pub particles: Particles,
    lighting: Lighting,
}

/// What the atmosphere is drawn around.
pub struct AtmosphereInput<'a> {
    pub layers: &'a TileLayers,
    pub map: &'a Map,
    pub figures: &'a FigureSprites,
    pub snapshot: &'a Snapshot,
    pub context: &'a FrameContext<'a>,
}

impl Atmosphere {
    /// Places the particles, `seconds` after the last frame, and gives the light on a screen of this size.
    pub fn advance(
        &mut self,
        around: &AtmosphereInput,
        shot: &Shot,
        screen: PixelSize,
        seconds: f64,
    ) -> Option<LightMap> {
        let AtmosphereInput { layers, map, figures, snapshot, context } = *around;
        let (art, projection) = (&layers.art, &map.projection);
        let air = ParticleContext {
            art,
            seen: context.seen,
            scale: look_scale(projection),
            seconds: context.milliseconds as f64 / 1000.0,
            reduced_motion: shot.reduced_motion,
        };
        self.lighting.set_ambient(snapshot.ambient, seconds);
        self.lighting.pools.clear();
        self.particles.begin(&air, seconds);

        layers.visit_fixtures(map, context.near, |fixture, at| self.add_fixture(&air, fixture, at, 1.0));
        figures.fixtures.iter().for_each(|(fixture, at, scale)| self.add_fixture(&air, fixture, *at, *scale));
        for light in &snapshot.lights {
            let place = in_plan(light.previous).lerp(in_plan(light.position), shot.between_ticks);
            let height = light.height.unwrap_or_else(|| map.relief.height(light.position));
            let ground = projection.world_to_plane(place) + map.relief.lift(height);
            let centre = ground - vec2(0.0, 16.0 * air.scale);
            self.lighting.pools.push(LightPool { centre, radius: light.radius, colour: light.colour });
        }
        for beam in &snapshot.beams {
            let steps = (beam.to - beam.from).length().ceil().max(1.0) as u32;
            // A mirror must show which way it faces, so only the end of the whole beam dazzles.
            let goes_on = snapshot.beams.iter().any(|next| next.from == beam.to);
            for step in 0..=steps {
                let place = beam.from.lerp(beam.to, f64::from(step) / f64::from(steps));
                let ground = projection.world_to_plane(place) + map.relief.lift(map.relief.height(beam.from));
                let centre = ground - vec2(0.0, BEAM_HEIGHT * air.scale);
                self.lighting.pools.push(LightPool {
                    centre: ground.lerp(centre, 0.7),
                    radius: BEAM_LIGHT_RADIUS,
                    colour: BEAM_LIGHT,
                });
                if step == steps && !goes_on {
                    self.particles.halo(&air, centre, 0.3, BEAM_LIGHT);
                    self.particles.emit(&air, ParticleKind::Glints, centre);
                }
            }
        }
        let weather = snapshot.weather.iter().flat_map(|names| names.split(','));
        weather.filter_map(|name| name.parse().ok()).for_each(|drift| self.particles.weather(&air, drift));

        self.lighting.shine(screen, context.view, projection, shot.brightness)
    }

    /// Draws over the lit picture. A particle that does not shine takes the light at its centre.
    pub fn draw(&self, frame: &mut Frame, around: &AtmosphereInput) {
        let (view, art) = (around.context.view, &around.layers.art);
        for sprite in &self.particles.lit {
            let tint = self.lighting.lit(sprite.tint, view.to_screen(sprite.bounds.center()));
            view.draw(frame, art, &Sprite { tint, ..*sprite });
        }
        self.particles.glowing.iter().chain(&around.figures.marks).for_each(|sprite| view.draw(frame, art, sprite));
    }

    /// A colour where no light falls.
    pub fn in_shade(&self, colour: Colour) -> Colour {
        self.lighting.in_shade(colour)
    }

    fn add_fixture(&mut self, context: &ParticleContext, fixture: &Fixture, ground: PlanePoint, scale: f64) {
        if let Some(glow) = fixture.light {
            let flame = ground + glow.at * scale;
            // Between the flame and the ground, so that both are lit.
            let centre = flame - vec2(0.0, glow.at.y * scale * 0.6);
            self.lighting.pools.push(LightPool { centre, radius: glow.radius, colour: glow.colour });
            let haze = glow.colour.faded(0.22 + 0.4 * self.lighting.darkness());
            self.particles.halo(context, flame, 0.35 + glow.radius * 0.16, haze);
        }
        if let Some((drift, at)) = fixture.emits {
            self.particles.emit(context, drift, ground + at * scale);
        }
    }
}
