//! Reads an object's properties as its class declares them.

use super::kinds::Waters;
use super::{Class, Mobility, PropertyKind};
use crate::geometry::{Direction, WorldPoint};
use crate::map::{Map, Object, Properties, Value};
use crate::world::data::Data;
use crate::world::vocabulary::{Condition, Destination, Effects, Mention, parse_name};
use crate::world::{Heading, Name};
use std::cell::OnceCell;
use std::fmt::Display;
use std::str::FromStr;

/// No distance or speed needs to be larger.
const LARGEST_NUMBER: f64 = 1000.0;

/// A distance or a speed, as a property may give it.
pub struct Distance(pub f64);

impl FromStr for Distance {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number = text.parse().ok().filter(|number| (0.0..=LARGEST_NUMBER).contains(number));
        number.map(Self).ok_or_else(|| format!("expected a number from 0 to {LARGEST_NUMBER}"))
    }
}

/// A number from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
#[serde(try_from = "f64")]
pub struct Share(pub f64);

impl TryFrom<f64> for Share {
    type Error = &'static str;

    fn try_from(number: f64) -> Result<Self, Self::Error> {
        (0.0..=1.0).contains(&number).then_some(Self(number)).ok_or("expected a number from 0 to 1")
    }
}

impl FromStr for Share {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().unwrap_or(f64::NAN).try_into()
    }
}

pub struct Fields<'a> {
    pub class: &'static Class,
    pub map_id: &'a Name,
    pub map: &'a Map,
    pub object: &'a Object,
    pub data: &'a Data,
    pub waters: &'a OnceCell<Waters>,
    /// What the properties read so far refer to.
    pub mentions: Vec<Mention>,
    /// Stands in for the class's look.
    pub default_look: Option<Name>,
    /// Stands in for the class's name as a label.
    pub default_label: Option<Name>,
    pub mobility: Option<Mobility>,
    /// Where it stands, if not on its object: once, or once for each of a flock.
    pub homes: Vec<WorldPoint>,
}

impl<'a> Fields<'a> {
    pub fn new(
        class: &'static Class,
        map_id: &'a Name,
        map: &'a Map,
        object: &'a Object,
        data: &'a Data,
        waters: &'a OnceCell<Waters>,
    ) -> Self {
        let (mentions, mobility) = (Vec::new(), None);
        Self {
            class,
            map_id,
            map,
            object,
            data,
            waters,
            mentions,
            default_look: None,
            default_label: None,
            mobility,
            homes: Vec::new(),
        }
    }

    /// Those of another object on the same map.
    pub fn beside(&self, class: &'static Class, object: &'a Object) -> Self {
        Self::new(class, self.map_id, self.map, object, self.data, self.waters)
    }

    /// The objects of its own map, itself among them.
    pub fn neighbours(&self) -> impl Iterator<Item = &'a Object> + use<'a> {
        let part = self.object.part;
        self.map.objects().filter(move |object| object.part == part)
    }

    /// The object that a property names.
    pub fn named_object(&self, name: &str) -> Result<Option<&'a Object>, String> {
        self.read(name, |text| {
            let mut objects = self.neighbours();
            objects.find(|it| it.name == text || Some(it.id) == super::object_id(text)).ok_or("no object has that name")
        })
    }

    pub fn middle_of_cell(&self, point: WorldPoint) -> WorldPoint {
        self.map.projection.cell_to_world(self.map.projection.world_to_cell(point))
    }

    /// The object's value, else its tile's, else the world's default, else the class's.
    pub fn text(&self, name: &str) -> Option<Name> {
        let property = self.class.property(name)?;
        let written = |properties: &Properties| match properties.0.get(name)? {
            Value::Object(id) => Some(format!("#{id}").into()),
            _ => properties.text(name).map(Name::from),
        };
        // A tile's `light` is the colour of its glow, whatever the object's class means by the word.
        let tile = self.object.tile.as_ref().filter(|_| name != "light");
        let of_tile = || written(&self.map.palette[tile?.tile.id()].properties);
        let default = || {
            let of_world = self.data.defaults.get(&(self.class.name.to_owned(), name.to_owned()));
            Some(of_world.map_or(property.default, String::as_str)).filter(|text| !text.is_empty()).map(Name::from)
        };
        written(&self.object.properties).or_else(of_tile).or_else(default)
    }

    fn read<T, E: Display>(&self, name: &str, parse: impl Fn(&str) -> Result<T, E>) -> Result<Option<T>, String> {
        let parse = |text: Name| parse(text.trim()).map_err(|error| format!("{name} = {text:?}: {error}"));
        self.text(name).map(parse).transpose()
    }

    pub fn parse<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>, String> {
        self.read(name, str::parse)
    }

    pub fn is(&self, name: &str) -> Result<bool, String> {
        Ok(self.parse(name)?.unwrap_or_default())
    }

    pub fn number(&self, name: &str) -> Result<f64, String> {
        Ok(self.parse(name)?.map_or(0.0, |Distance(number)| number))
    }

    /// The value that stands at the place of the property's choice.
    pub fn pick<T: Copy>(&self, name: &str, values: &[T]) -> Result<T, String> {
        let choices = match self.class.property(name).map(|property| property.kind) {
            Some(PropertyKind::OneOf(choices)) => choices,
            _ => &[],
        };
        let place = |text: &str| choices.iter().position(|choice| *choice == text);
        let index = self.read(name, |text| place(text).ok_or_else(|| format!("expected {}", choices.join(", "))))?;
        Ok(values[index.unwrap_or_default()])
    }

    pub fn name(&self, name: &str) -> Result<Option<Name>, String> {
        self.read(name, parse_name)
    }

    pub fn condition(&mut self, name: &str) -> Result<Option<Condition>, String> {
        let condition: Option<Condition> = self.parse(name)?;
        condition.iter().for_each(|condition| condition.mention(&mut self.mentions));
        Ok(condition)
    }

    /// Its `when`, and its `hours`.
    pub fn presence(&mut self) -> Result<Condition, String> {
        let of_hours = |text: &str| text.split(',').map(|name| self.data.hour_condition(name.trim())).collect();
        let hours = self.read::<_, String>("hours", of_hours)?.map(Condition::Any);
        let when = self.condition("when")?.unwrap_or_default();
        Ok(if let Some(hours) = hours { Condition::All(vec![when, hours]) } else { when })
    }

    /// A sound, which `check` is told of.
    pub fn sound(&mut self, name: &str) -> Result<Option<Name>, String> {
        let sound = self.name(name)?;
        self.mentions.extend(sound.clone().map(Mention::Sound));
        Ok(sound)
    }

    pub fn effects(&mut self) -> Result<Effects, String> {
        let effects: Effects = self.parse("do")?.unwrap_or_default();
        effects.mention(&mut self.mentions);
        Ok(effects)
    }

    pub fn destination(&self) -> Option<Destination> {
        let (map, place) = (self.text("to"), self.text("spawn"));
        (map.is_some() || place.is_some()).then_some(Destination { map, place })
    }

    pub fn require_destination(&self) -> Result<(), String> {
        self.destination().map(drop).ok_or_else(|| "it leads nowhere: give it `to` or `spawn`".to_owned())
    }

    pub fn heading(&self) -> Result<Heading, String> {
        self.pick("direction", &[[1, 0], [-1, 0], [0, 1], [0, -1]]).map(Heading::from)
    }

    pub fn facing(&self) -> Result<Direction, String> {
        use Direction::*;
        self.pick("facing", &[South, SouthWest, West, NorthWest, North, NorthEast, East, SouthEast])
    }

    /// Chooses between the class's two looks by its `axis`.
    pub fn look_along_axis(&mut self) -> Result<(), String> {
        self.default_look = Some(format!("{}_{}", self.class.name, self.pick("axis", &["x", "y"])?).into());
        Ok(())
    }
}
