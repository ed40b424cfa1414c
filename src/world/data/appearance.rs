//! How a world looks, and how its hero moves.

use crate::collision::flight::RUN_SPEED;
use crate::colour::Colour;
use crate::world::Name;
use serde::{Deserialize, Deserializer, de};

/// In cells a second.
const WALK_SPEED: f64 = 2.8;
const LAMPLIGHTER: [&str; 2] = ["lamplighter", "lamplighter_unlit"];

#[derive(Debug, Deserialize)]
#[serde(from = "WrittenHero")]
pub struct Hero {
    /// With the lantern in hand, and without.
    pub looks: [Name; 2],
    /// Walking and running, in cells a second.
    pub speeds: [f64; 2],
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct WrittenHero {
    look: Option<String>,
    with_lantern: Option<String>,
    #[serde(deserialize_with = "within::<_, 5, 120>")]
    walk: Option<f64>,
    #[serde(deserialize_with = "within::<_, 5, 120>")]
    run: Option<f64>,
}

impl From<WrittenHero> for Hero {
    fn from(WrittenHero { look, with_lantern, walk, run }: WrittenHero) -> Self {
        let lit = with_lantern.as_deref().or(look.as_deref()).unwrap_or(LAMPLIGHTER[0]);
        let walk = walk.unwrap_or(WALK_SPEED);
        Self {
            looks: [lit, look.as_deref().unwrap_or(LAMPLIGHTER[1])].map(Name::from),
            speeds: [walk, run.unwrap_or(walk * (RUN_SPEED / WALK_SPEED)).max(walk)],
        }
    }
}

impl Default for Hero {
    fn default() -> Self {
        Self { speeds: [WALK_SPEED, RUN_SPEED], ..WrittenHero::default().into() }
    }
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct View {
    #[serde(deserialize_with = "within::<_, 2, 80>")]
    pub zoom: Option<f64>,
    /// By default, the size of a map's tiles decides.
    pub pixel_art: Option<bool>,
    shadows: Option<bool>,
    /// The world's own looks are drawn for the game's tiles, and not for the world's.
    pub scale_looks: bool,
}

impl View {
    pub fn has_shadows(&self) -> bool {
        self.shadows.unwrap_or(true)
    }
}

/// Files, from the world's folder.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Fonts {
    pub text: Option<String>,
    pub headings: Option<String>,
    pub fallback: Vec<String>,
    #[serde(deserialize_with = "within::<_, 5, 20>")]
    pub size: Option<f64>,
    /// A pixel font's own size. It is drawn only at whole multiples of that.
    pub pixels: Option<std::num::NonZero<u8>>,
}

impl Fonts {
    pub fn files(&self) -> impl Iterator<Item = &String> {
        self.text.iter().chain(&self.headings).chain(&self.fallback)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Colours {
    pub panel: Option<Colour>,
    pub shade: Option<Colour>,
    pub focus: Option<Colour>,
    pub text: Option<Colour>,
    pub faint_text: Option<Colour>,
    pub accent: Option<Colour>,
    pub trim: Option<Colour>,
    pub alarm: Option<Colour>,
    pub paper: Option<Colour>,
    pub ink: Option<Colour>,
    pub faint_ink: Option<Colour>,
    pub bright_ink: Option<Colour>,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Interface {
    pub square_corners: bool,
    pub title_layout: TitleLayout,
    pub colours: Colours,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TitleLayout {
    #[default]
    Left,
    #[serde(alias = "center")]
    Centre,
    Right,
}

/// The limits are in tenths.
fn within<'de, D: Deserializer<'de>, const LEAST: u8, const MOST: u8>(source: D) -> Result<Option<f64>, D::Error> {
    let ([least, most], number) = ([LEAST, MOST].map(|tenths| f64::from(tenths) / 10.0), f64::deserialize(source)?);
    let fault = || de::Error::custom(format_args!("expected a number from {least} to {most}"));
    (least..=most).contains(&number).then_some(Some(number)).ok_or_else(fault)
}
