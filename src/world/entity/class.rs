//! Classes and their properties, as data.

use super::{Behaviour, CLASSES, Fields};

/// Reads what is particular to a class. The error names the property.
pub type Build = fn(&mut Fields) -> Result<Box<dyn Behaviour>, String>;

pub struct Class {
    pub name: &'static str,
    pub about: &'static str,
    /// Empty if it is not drawn.
    pub look: &'static str,
    pub layout: Layout,
    /// Half the side of the square that it stands on.
    pub half_size: f64,
    pub traits: &'static [Trait],
    pub(super) own_properties: &'static [Property],
    pub(super) build: Build,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// It stands where it was put.
    Free,
    /// It moves to the middle of its cell.
    OnCell,
    /// As `OnCell`, and an area stands for one in each of its cells.
    EachCell,
    /// It faces a way, and may move about.
    Character,
}

/// What the rest of the game needs to know of a class, so that nothing tests its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trait {
    /// Play may begin there.
    Start,
    /// It may make blocked ground walkable.
    Crossing,
    /// Its look only marks its area, and a click anywhere in that uses it.
    ClickedByArea,
    /// Its look may be a mere glint, so a click on its cell uses it.
    ClickedByCell,
    /// A click on the scenery that it is part of uses it.
    PartOfScenery,
    /// The player is meant to get to it.
    Visited,
    /// The player is not meant to know of it.
    Unseen,
    /// Using it may move any boat.
    CallsBoats,
    /// Using it only passes the time, so anything else in reach comes first.
    Pastime,
    /// It has no part in the rules, and is left alone while it is out of sight.
    Wild,
    /// It may put the lantern out, unless the player has chosen calm.
    Harmful,
    /// It goes where the player goes.
    Follows,
    /// A load is set down in it, and gives it a name meanwhile.
    TakesLoads,
    /// The journal counts its finds under this heading.
    Tallied(&'static str),
}

#[derive(Clone, Copy, Debug)]
pub struct Property {
    pub name: &'static str,
    pub kind: PropertyKind,
    /// As it would be typed. Empty if there is none.
    pub default: &'static str,
    pub about: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PropertyKind {
    Text,
    Bool,
    Integer,
    Number,
    Colour,
    Condition,
    Effects,
    OneOf(&'static [&'static str]),
}

impl Property {
    pub const fn new(name: &'static str, kind: PropertyKind, default: &'static str, about: &'static str) -> Self {
        Self { name, kind, default, about }
    }

    pub const fn text(name: &'static str, about: &'static str) -> Self {
        Self::new(name, PropertyKind::Text, "", about)
    }

    /// A truth value that is false unless set.
    pub const fn option(name: &'static str, about: &'static str) -> Self {
        Self::new(name, PropertyKind::Bool, "false", about)
    }

    pub const fn number(name: &'static str, default: &'static str, about: &'static str) -> Self {
        Self::new(name, PropertyKind::Number, default, about)
    }

    /// The first choice is the default.
    pub const fn one_of(name: &'static str, choices: &'static [&'static str], about: &'static str) -> Self {
        Self::new(name, PropertyKind::OneOf(choices), choices[0], about)
    }

    pub const fn needs(about: &'static str) -> Self {
        Self::new("needs", PropertyKind::Condition, "", about)
    }

    pub const fn effects(about: &'static str) -> Self {
        Self::new("do", PropertyKind::Effects, "", about)
    }

    pub const fn flag(about: &'static str) -> Self {
        Self::text("flag", about)
    }
}

pub const COMMON_PROPERTIES: &[Property] = &[
    Property::new("when", PropertyKind::Condition, "", "The object exists only while this holds."),
    Property::text("hours", "And only in the hours of these names, separated by commas."),
    Property::text("look", "What is drawn: by default its tile's look, else its class's. `none` keeps its own tile."),
    Property::text("label", "Its name in prompts and on the map."),
    Property::text("verb", "The word in its prompt, in place of its class's, such as `Read` or `Talk`."),
];

pub const NEEDS: Property = Property::needs("It can be used only while this holds.");
pub const REFUSAL: Property = Property::text("refusal", "What the player is told when it cannot be used.");
pub const TO: Property = Property::text("to", "The map that it leads to. Empty means this one.");
pub const SPAWN: Property = Property::text("spawn", "Where the player arrives: an object's name, or a cell as `X,Y`.");
pub const KEY: Property = Property::text("key", "The item that unlocks it.");
pub const KEEPS_KEY: Property = Property::option("keeps_key", "The key is not used up.");
pub const AXIS: Property = Property::one_of("axis", &["x", "y"], "The map axis that it spans.");
pub const DIRECTION: Property =
    Property::one_of("direction", &["+x", "-x", "+y", "-y"], "The way that the beam leaves, along the map's axes.");
pub const FACING: Property = Property::one_of(
    "facing",
    &["s", "sw", "w", "nw", "n", "ne", "e", "se"],
    "The way to face, with north up on the screen.",
);

impl Class {
    /// What a class is unless it says otherwise.
    pub(super) const PLAIN: Self = Self {
        name: "",
        about: "",
        look: "",
        layout: Layout::Free,
        half_size: 0.5,
        traits: &[],
        own_properties: &[],
        build: |_| Ok(Box::new(super::Inert)),
    };

    pub fn named(name: &str) -> Option<&'static Self> {
        CLASSES.iter().copied().find(|class| class.name == name)
    }

    pub fn is(&self, wanted: Trait) -> bool {
        self.traits.contains(&wanted)
    }

    /// Whether its name may be the label that a player sees.
    #[cfg(test)]
    pub fn is_named_in_prompts(&self) -> bool {
        !["spawn", "light", "mood", "fog", "tiles", "scenery", "updraught"].contains(&self.name)
    }

    pub fn properties(&self) -> impl Iterator<Item = &'static Property> + use<> {
        self.own_properties.iter().chain(COMMON_PROPERTIES)
    }

    pub fn property(&self, name: &str) -> Option<&'static Property> {
        self.properties().find(|property| property.name == name)
    }
}
