//! The player's preferences, as they are kept between runs.

use super::input::Bindings;
use crate::language::phrase;
use crate::platform::KeyboardLayout;
use serde::{Deserialize, Serialize};

pub const VOLUME_RANGE: [u8; 2] = [0, 100];
pub const BRIGHTNESS_RANGE: [u8; 2] = [70, 150];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// This and the next two are percentages.
    pub music_volume: u8,
    pub effects_volume: u8,
    pub brightness: u8,
    pub text_size: TextSize,
    pub reduced_motion: bool,
    pub calm: bool,
    pub fullscreen: bool,
    pub minimap: bool,
    pub voices: bool,
    /// With none, the system's.
    pub language: Option<String>,
    pub run: RunMode,
    pub keys_follow_grid: bool,
    pub bindings: Bindings,
    /// Not so in a file from 0.1.0, until `adopt_layout`.
    #[serde(default)]
    pub keys_by_position: bool,
    /// The random island that was played last.
    pub wander_seed: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TextSize {
    Small,
    Normal,
    Large,
    Largest,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RunMode {
    Hold,
    Toggle,
    /// Holding the button walks.
    Always,
}

impl TextSize {
    pub const NAMED: [(Self, &str); 4] = [
        (Self::Small, phrase("Small")),
        (Self::Normal, phrase("Normal")),
        (Self::Large, phrase("Large")),
        (Self::Largest, phrase("Largest")),
    ];
}

impl RunMode {
    pub const NAMED: [(Self, &str); 3] =
        [(Self::Hold, phrase("While held")), (Self::Toggle, phrase("Toggle")), (Self::Always, phrase("Always"))];
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music_volume: 80,
            effects_volume: 80,
            brightness: 100,
            text_size: TextSize::Normal,
            reduced_motion: false,
            calm: false,
            fullscreen: false,
            minimap: true,
            voices: true,
            language: None,
            run: RunMode::Hold,
            keys_follow_grid: false,
            bindings: Bindings::default(),
            keys_by_position: true,
            wander_seed: None,
        }
    }
}

impl Settings {
    /// Keys that the player chose in 0.1.0 stay under the same fingers. The usual ones move to their usual places.
    pub fn adopt_layout(&mut self, layout: &KeyboardLayout) {
        if !std::mem::replace(&mut self.keys_by_position, true) && self.bindings != Bindings::default() {
            self.bindings.translate_keys(|key| layout.key_stored_as(key));
        }
    }

    /// The whole interface grows with its text.
    pub fn magnification(&self) -> f32 {
        match self.text_size {
            TextSize::Small => 0.85,
            TextSize::Normal => 1.0,
            TextSize::Large => 1.25,
            TextSize::Largest => 1.5,
        }
    }

    pub fn brightness(&self) -> f32 {
        share(self.brightness, BRIGHTNESS_RANGE)
    }

    /// Music and effects, each from 0 to 1.
    pub fn volumes(&self) -> [f32; 2] {
        [self.music_volume, self.effects_volume].map(|volume| share(volume, VOLUME_RANGE))
    }
}

fn share(percentage: u8, [least, most]: [u8; 2]) -> f32 {
    f32::from(percentage.clamp(least, most)) / 100.0
}
