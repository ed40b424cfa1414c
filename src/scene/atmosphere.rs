//! What is drawn over the map and its figures: particles, light, and all that shines by itself.

use super::cast::{BEAM_HEIGHT, Cast, Setting, look_scale};
use super::fixture::{Drift, Fixture};
use super::light::{Lighting, Pool};
use super::particles::{Air, Particles};
use super::scenery::Scenery;
use super::sprite::Sprite;
use super::stage::Shot;
use super::{Frame, LightMap};
use crate::colour::Colour;
use crate::game::Tableau;
use crate::geometry::{PixelSize, PlanePoint};
use crate::map::Map;
use euclid::vec2;

const BEAM_LIGHT: Colour = Colour { a: 150, ..Colour::hex(0xffe9b8) };
const BEAM_LIGHT_RADIUS: f64 = 1.5;

#[derive(Default)]
pub struct Atmosphere {
    pub particles: Particles,
    lighting: Lighting,
}

/// What the atmosphere is drawn around.
pub struct Surroundings<'a> {
    pub scenery: &'a Scenery,
    pub map: &'a Map,
    pub cast: &'a Cast,
    pub tableau: &'a Tableau,
    pub setting: &'a Setting<'a>,
}

impl Atmosphere {
    /// Places the particles, `seconds` after the last frame, and gives the light on a screen of this size.
    pub fn advance(&mut self, around: &Surroundings, shot: &Shot, screen: PixelSize, seconds: f64) -> Option<LightMap> {
        let Surroundings { scenery, map, cast, tableau, setting } = *around;
        let (art, projection) = (&scenery.art, &map.projection);
        let air = Air {
            art,
            seen: setting.seen,
            scale: look_scale(projection),
            seconds: setting.milliseconds as f64 / 1000.0,
            reduced_motion: shot.reduced_motion,
        };
        self.lighting.set_ambient(tableau.ambient, seconds);
        self.lighting.pools.clear();
        self.particles.begin(&air, seconds);

        scenery.visit_fixtures(map, setting.near, |fixture, at| self.add_fixture(&air, fixture, at, 1.0));
        cast.fixtures.iter().for_each(|(fixture, at, scale)| self.add_fixture(&air, fixture, *at, *scale));
        for light in &tableau.lights {
            let ground = projection.world_to_plane(light.previous.lerp(light.position, shot.between_ticks));
            let centre = ground - vec2(0.0, 16.0 * air.scale);
            self.lighting.pools.push(Pool { centre, radius: light.radius, colour: light.colour });
        }
        for beam in &tableau.beams {
            let steps = (beam.to - beam.from).length().ceil().max(1.0) as u32;
            // A mirror must show which way it faces, so only the end of the whole beam dazzles.
            let goes_on = tableau.beams.iter().any(|next| next.from == beam.to);
            for step in 0..=steps {
                let ground = projection.world_to_plane(beam.from.lerp(beam.to, f64::from(step) / f64::from(steps)));
                let centre = ground - vec2(0.0, BEAM_HEIGHT * air.scale);
                self.lighting.pools.push(Pool {
                    centre: ground.lerp(centre, 0.7),
                    radius: BEAM_LIGHT_RADIUS,
                    colour: BEAM_LIGHT,
                });
                if step == steps && !goes_on {
                    self.particles.halo(&air, centre, 0.3, BEAM_LIGHT);
                    self.particles.emit(&air, Drift::Glints, centre);
                }
            }
        }
        let weather = tableau.weather.iter().flat_map(|names| names.split(','));
        weather.filter_map(|name| name.parse().ok()).for_each(|drift| self.particles.weather(&air, drift));

        self.lighting.shine(screen, setting.view, projection, shot.brightness)
    }

    /// Draws over the lit picture. A particle that does not shine takes the light at its centre.
    pub fn draw(&self, frame: &mut Frame, around: &Surroundings) {
        let (view, art) = (around.setting.view, &around.scenery.art);
        for sprite in &self.particles.lit {
            let tint = self.lighting.lit(sprite.tint, view.to_screen(sprite.bounds.center()));
            view.draw(frame, art, &Sprite { tint, ..*sprite });
        }
        self.particles.glowing.iter().chain(&around.cast.marks).for_each(|sprite| view.draw(frame, art, sprite));
    }

    /// A colour where no light falls.
    pub fn in_shade(&self, colour: Colour) -> Colour {
        self.lighting.in_shade(colour)
    }

    fn add_fixture(&mut self, air: &Air, fixture: &Fixture, ground: PlanePoint, scale: f64) {
        if let Some(glow) = fixture.light {
            let flame = ground + glow.at * scale;
            // Between the flame and the ground, so that both are lit.
            let centre = flame - vec2(0.0, glow.at.y * scale * 0.6);
            self.lighting.pools.push(Pool { centre, radius: glow.radius, colour: glow.colour });
            let haze = glow.colour.faded(0.22 + 0.4 * self.lighting.darkness());
            self.particles.halo(air, flame, 0.35 + glow.radius * 0.16, haze);
        }
        if let Some((drift, at)) = fixture.emits {
            self.particles.emit(air, drift, ground + at * scale);
        }
    }
}
