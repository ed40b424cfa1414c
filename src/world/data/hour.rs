//! The time of day, which follows the story and not a clock.

use crate::colour::Colour;
use crate::world::Condition;
use crate::world::entity::Share;
use serde::Deserialize;

#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Hour {
    pub name: String,
    pub when: Condition,
    /// Multiplies each map's own ambient colour.
    pub light: Colour,
    /// What water mirrors. Its alpha is how strongly.
    pub sky: Colour,
    /// How dark the sun's shadows are.
    pub sun: Share,
    /// How bright windows are.
    pub windows: Share,
}

impl Default for Hour {
    fn default() -> Self {
        let (name, when, full) = (String::new(), Condition::default(), Share(1.0));
        Self { name, when, light: Colour::WHITE, sky: Colour::CLEAR, sun: full, windows: full }
    }
}
