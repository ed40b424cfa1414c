//! What should be heard, as data for whatever plays it.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SoundPlacement {
    /// From 0 to 1.
    pub gain: f32,
    /// From -1 at the left to 1 at the right.
    pub pan: f32,
    /// Times its own.
    pub pitch: f32,
}

impl SoundPlacement {
    pub const HERE: Self = Self { gain: 1.0, pan: 0.0, pitch: 1.0 };

    /// For a sound this many cells to the right of the listener and below, as the screen shows it.
    pub fn at_offset([x, y]: [f64; 2]) -> Self {
        const FULL_WITHIN: f64 = 2.0;
        const SILENT_BEYOND: f64 = 18.0;
        let nearness = ((SILENT_BEYOND - x.hypot(y)) / (SILENT_BEYOND - FULL_WITHIN)).clamp(0.0, 1.0);
        Self { gain: (nearness * nearness) as f32, pan: (x / 9.0).clamp(-0.7, 0.7) as f32, pitch: 1.0 }
    }
}

#[derive(Debug, Default)]
pub struct Sounds {
    /// The loops that should be playing, by name. An empty name is silence.
    pub music: String,
    pub ambience: String,
    /// This frame's effects. Their names share one string, so that a footstep allocates nothing.
    effects: Vec<(Range<usize>, SoundPlacement)>,
    names: String,
}

impl Sounds {
    pub fn play(&mut self, name: &str) {
        self.play_at(name, SoundPlacement::HERE);
    }

    pub fn play_at(&mut self, name: impl std::fmt::Display, placement: SoundPlacement) {
        use std::fmt::Write;
        let start = self.names.len();
        if placement.gain > 0.0 && write!(self.names, "{name}").is_ok() {
            self.effects.push((start..self.names.len(), placement));
        }
    }

    pub fn set_loops(&mut self, music: &str, ambience: &str) {
        music.clone_into(&mut self.music);
        ambience.clone_into(&mut self.ambience);
    }

    pub fn effects(&self) -> impl Iterator<Item = (&str, SoundPlacement)> {
        self.effects.iter().map(|(name, placement)| (&self.names[name.clone()], *placement))
    }

    pub fn forget_effects(&mut self) {
        self.effects.clear();
        self.names.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sound_comes_from_its_side_and_fades_with_distance() {
        let mut sounds = Sounds::default();
        for (name, offset) in [("near", [1.0, 0.0]), ("left", [-8.0, 0.0]), ("far", [0.0, 30.0])] {
            sounds.play_at(name, SoundPlacement::at_offset(offset));
        }
        let heard: Vec<_> = sounds.effects().map(|(name, at)| (name, at.gain == 1.0, at.pan < 0.0)).collect();
        assert_eq!(heard, [("near", true, false), ("left", false, true)]);
    }
}
