//! A map's light, weather and sound, as the flags change them.

use super::prelude::*;
use crate::colour::Colour;

pub static CLASS: Class = Class {
    name: "mood",
    about: "Overrides the map's properties of the same names while `when` holds. Of several, the later wins.",
    own_properties: &[Mood::AMBIENT, Mood::WEATHER, Mood::MUSIC, Mood::AMBIENCE],
    build: |fields| Ok(Box::new(Mood::new(fields.parse("ambient")?, |name| fields.text(name)))),
    ..Class::PLAIN
};

#[derive(Clone, Debug, Default)]
pub struct Mood {
    pub ambient: Option<Colour>,
    pub weather: Option<Name>,
    pub music: Option<Name>,
    pub ambience: Option<Name>,
}

impl Mood {
    pub const AMBIENT: Property =
        Property::new("ambient", PropertyKind::Colour, "", "The colour that multiplies the picture. Lights add to it.");
    pub const WEATHER: Property = Property::text(
        "weather",
        "Any of leaves, mist, fireflies, snow, glints and motes, separated by commas; or none.",
    );
    pub const MUSIC: Property = Property::text("music", "The name of a tune, or none.");
    pub const AMBIENCE: Property = Property::text("ambience", "The name of a background sound, or none.");

    pub fn new(ambient: Option<Colour>, text: impl Fn(&str) -> Option<Name>) -> Self {
        Self { ambient, weather: text("weather"), music: text("music"), ambience: text("ambience") }
    }

    pub fn overridden_by(self, other: &Self) -> Self {
        let pick = |new: &Option<Name>, old: Option<Name>| new.clone().or(old).filter(|name| &**name != "none");
        Self {
            ambient: other.ambient.or(self.ambient),
            weather: pick(&other.weather, self.weather),
            music: pick(&other.music, self.music),
            ambience: pick(&other.ambience, self.ambience),
        }
    }
}

impl Behaviour for Mood {
    fn mood(&self) -> Option<&Mood> {
        Some(self)
    }
}
