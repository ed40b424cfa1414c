//! The light and the particles that a tile gives off by its properties.

use crate::colour::Colour;
use crate::geometry::PlaneVector;
use crate::map::Properties;
use crate::play::Light;
use euclid::vec2;
use std::str::FromStr;

const DEFAULT_LIGHT_RADIUS: f64 = 3.0;
/// In cells. It bounds how far outside the view a light is looked for.
pub const LARGEST_LIGHT_RADIUS: f64 = 12.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Fixture {
    pub light: Option<LightSource>,
    pub emits: Option<(ParticleKind, PlaneVector)>,
}

#[derive(Clone, Copy, Debug)]
pub struct LightSource {
    pub colour: Colour,
    pub radius: f64,
    /// From the centre of the tile's cell.
    pub at: PlaneVector,
    /// It is as strong as the hour's windows.
    pub is_window: bool,
}

impl LightSource {
    pub fn of_a_lamp(radius: f64) -> Self {
        Self { colour: Light::LAMP_COLOUR, radius, at: PlaneVector::zero(), is_window: false }
    }
}

/// A kind of particle that keeps coming, from a tile or as weather.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParticleKind {
    Smoke,
    Sparks,
    Leaves,
    Glints,
    Mist,
    Fireflies,
    Snow,
    Motes,
}

impl FromStr for ParticleKind {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Ok(match name.trim() {
            "smoke" => Self::Smoke,
            "sparks" => Self::Sparks,
            "leaves" => Self::Leaves,
            "glints" => Self::Glints,
            "mist" => Self::Mist,
            "fireflies" => Self::Fireflies,
            "snow" => Self::Snow,
            "motes" => Self::Motes,
            _ => return Err("write smoke, sparks, leaves, glints, mist, fireflies, snow or motes"),
        })
    }
}

struct PixelOffset(PlaneVector);

impl FromStr for PixelOffset {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |text: &str| text.trim().parse().ok().filter(|number: &f64| number.is_finite());
        let pair = text.split_once(',').and_then(|(x, y)| Some(vec2(number(x)?, number(y)?)));
        pair.map(Self).ok_or("write two numbers of pixels, as in 12,-80")
    }
}

impl Fixture {
    pub fn read(properties: &Properties) -> Result<Self, String> {
        let offset = |name| Ok::<_, String>(properties.parse(name)?.map_or(PlaneVector::zero(), |PixelOffset(at)| at));
        let radius = properties.parse("light_radius")?.filter(|radius| *radius > 0.0).unwrap_or(DEFAULT_LIGHT_RADIUS);
        let (radius, at, emits_at) = (radius.min(LARGEST_LIGHT_RADIUS), offset("light_at")?, offset("emits_at")?);
        let is_window = properties.parse("window")?.unwrap_or(false);
        Ok(Self {
            light: properties.parse("light")?.map(|colour| LightSource { colour, radius, at, is_window }),
            emits: properties.parse("emits")?.map(|drift| (drift, emits_at)),
        })
    }

    #[inline]
    pub fn is_idle(&self) -> bool {
        self.light.is_none() && self.emits.is_none()
    }
}
