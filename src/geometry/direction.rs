//! The eight ways that a character can face.

use serde::{Deserialize, Serialize};
use std::f64::consts::FRAC_PI_4;

/// A direction as the player sees it: north is up on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    East,
    SouthEast,
    #[default]
    South,
    SouthWest,
    West,
    NorthWest,
    North,
    NorthEast,
}

impl Direction {
    /// Clockwise from east.
    pub const ALL: [Self; 8] = {
        use Direction::*;
        [East, SouthEast, South, SouthWest, West, NorthWest, North, NorthEast]
    };

    /// The direction nearest to an angle, in radians clockwise from east.
    pub fn nearest(angle: f64) -> Self {
        Self::ALL[((angle / FRAC_PI_4).round() as i32).rem_euclid(8) as usize]
    }

    pub fn angle(self) -> f64 {
        f64::from(self as u8) * FRAC_PI_4
    }

    pub fn abbreviation(self) -> &'static str {
        ["e", "se", "s", "sw", "w", "nw", "n", "ne"][self as usize]
    }
}
