//! Light as a coarse picture that multiplies the map and its figures, so that it never repaints a buffer.

use crate::colour::Colour;
use crate::geometry::{PixelBox, PixelSize, PlanePoint, Projection, ScreenBox, ScreenPoint, points_in};
use crate::scene::viewport::Viewport;
use crate::scene::{LightMap, Texture};
use euclid::{point2, size2, vec2};

/// Pixels of the map between two samples, at the game's own tile size.
const SAMPLE_SPACING: f64 = 16.0;
/// Full light overshoots the art's own colours towards gold, so that a lamp shows even by day.
const FULL_LIGHT: Rgb = [1.24, 1.14, 1.0];
/// Light fades to nothing at this multiple of its radius, which puts its visible edge at about the radius.
pub const SPILL: f64 = 1.35;
const AMBIENT_EASE_RATE: f32 = 1.5;

type Rgb = [f32; 3];

#[derive(Clone, Copy, Debug)]
pub struct LightPool {
    pub centre: PlanePoint,
    /// In cells.
    pub radius: f64,
    /// Its alpha is its strength.
    pub colour: Colour,
}

#[derive(Default)]
pub struct Lighting {
    pub pools: Vec<LightPool>,
    /// Nothing while the map is shown as it was drawn.
    ambient: Option<Rgb>,
    /// The ambient colour of the last frame at the player's brightness, if it had a light map.
    shade: Option<Rgb>,
    /// That of the last frame, if it had one.
    map: Option<LightMap>,
    /// The share of each channel that no light has filled.
    unlit: Vec<Rgb>,
    bytes: Vec<u8>,
}

fn rgb(colour: Colour) -> Rgb {
    [colour.r, colour.g, colour.b].map(|channel| f32::from(channel) / 255.0)
}

impl Lighting {
    /// Eases towards an ambient colour; the first one takes hold at once.
    pub fn set_ambient(&mut self, goal: Option<Colour>, seconds: f64) {
        let share = 1.0 - (-AMBIENT_EASE_RATE * seconds as f32).exp();
        self.ambient = goal.map(rgb).map(|goal| {
            let now = self.ambient.unwrap_or(goal);
            std::array::from_fn(|channel| now[channel] + (goal[channel] - now[channel]) * share)
        });
    }

    /// From 0 in full day to 1 in full night.
    pub fn darkness(&self) -> f32 {
        self.ambient.map_or(0.0, |[r, g, b]| 1.0 - (r + g + b) / 3.0)
    }

    /// The light of the pools on a screen, unless the map is shown as it was drawn.
    pub fn shine(
        &mut self,
        screen: PixelSize,
        view: &Viewport,
        projection: &Projection,
        brightness: f32,
    ) -> Option<LightMap> {
        let last = self.map.take();
        self.shade = None;
        if self.ambient.is_none() && brightness == 1.0 {
            return None;
        }
        // Brightness lifts the dark most, which is where it is needed.
        let ambient =
            self.ambient.unwrap_or([1.0; 3]).map(|channel| channel.powf(1.0 / brightness) * brightness.sqrt());
        self.shade = Some(ambient);
        let spacing = SAMPLE_SPACING * (f64::from(screen.height) / 1080.0).ceil().max(1.0);
        // The samples are fixed to the map, or the light would shimmer as the view moves.
        let shift = vec2(view.origin.x.rem_euclid(spacing), view.origin.y.rem_euclid(spacing)) + vec2(spacing, spacing);
        let grid = Viewport { origin: (view.origin - shift) / spacing, scale: view.scale / spacing, smooth: false };
        let size: PixelSize = screen / spacing as i32 + size2(4, 4);

        self.unlit.clear();
        self.unlit.resize(size.area() as usize, [1.0; 3]);
        for pool in self.pools.iter().filter(|_| self.ambient.is_some()) {
            add_pool(&mut self.unlit, size, &grid, projection, pool);
        }
        self.bytes.clear();
        for unlit in &self.unlit {
            let level = |i: usize| ambient[i] + (1.0 - unlit[i]) * (FULL_LIGHT[i] - ambient[i]).max(0.0);
            self.bytes.extend([0, 1, 2].map(|i| (level(i) * 127.5 + 0.5) as u8).into_iter().chain([255]));
        }

        let texture = last.map(|map| map.texture).filter(|texture| texture.size() == size);
        let texture = texture.unwrap_or_else(|| Texture::new(size));
        texture.write(PixelBox::from_size(size), &self.bytes);
        let area =
            ScreenBox::from_origin_and_size((-shift).to_f32().to_point().cast_unit(), size.to_f32() * spacing as f32);
        Some(self.map.insert(LightMap { texture, area }).clone())
    }

    pub fn in_shade(&self, colour: Colour) -> Colour {
        let shade = self.shade.unwrap_or([1.0; 3]);
        let level = |own: u8, channel: usize| (f32::from(own) * shade[channel]).round() as u8;
        Colour { r: level(colour.r, 0), g: level(colour.g, 1), b: level(colour.b, 2), ..colour }
    }

    /// A colour under the last light, at a point of the screen.
    pub fn lit(&self, colour: Colour, point: ScreenPoint) -> Colour {
        let Some(LightMap { texture, area }) = &self.map else { return colour };
        let size = texture.size();
        let sample = ((point - area.min) * (size.width as f32 / area.width())).to_point().to_i32();
        let sample = sample.clamp(point2(0, 0), point2(size.width - 1, size.height - 1));
        let light = &self.bytes[(sample.y * size.width + sample.x) as usize * 4..];
        let level = |own: u8, channel: usize| (u32::from(own) * u32::from(light[channel]) * 2 / 255).min(255) as u8;
        Colour { r: level(colour.r, 0), g: level(colour.g, 1), b: level(colour.b, 2), ..colour }
    }
}

/// How far a circle on the ground reaches across and down the plane, for each cell of its radius.
pub fn reach_of_a_cell(projection: &Projection) -> crate::geometry::PlaneVector {
    projection.tile_size().to_vector() * if projection.is_diamond() { std::f64::consts::FRAC_1_SQRT_2 } else { 1.0 }
}

fn add_pool(unlit: &mut [Rgb], size: PixelSize, grid: &Viewport, projection: &Projection, pool: &LightPool) {
    let centre = grid.to_screen(pool.centre);
    let reach = (reach_of_a_cell(projection) * pool.radius * SPILL * grid.scale).to_f32().cast_unit();
    let area = ScreenBox::new(centre - reach, centre + reach).round_out();
    let Some(area) = area.intersection(&ScreenBox::from_size(size.to_f32())) else { return };
    let colour = rgb(pool.colour).map(|channel| channel * f32::from(pool.colour.a) / 255.0);
    for sample in points_in(area.to_i32()) {
        let offset = (point2(sample.x as f32 + 0.5, sample.y as f32 + 0.5) - centre).component_div(reach);
        let strength = (1.0 - offset.square_length()).max(0.0).powi(3);
        let unlit = &mut unlit[(sample.y * size.width + sample.x) as usize];
        (0..3).for_each(|channel| unlit[channel] *= 1.0 - colour[channel] * strength);
    }
}
