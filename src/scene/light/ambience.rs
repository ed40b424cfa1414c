//! The light that is everywhere, easing from one hour or mood to the next.

use crate::colour::Colour;
use crate::play::Snapshot;
use lanternwake_light::Grade;

/// The share of the remaining way that it covers in a second is 1 - e^-rate.
const EASE_RATE: f32 = 1.0;
/// Under a light that is all blue, this share of each colour is lost.
const BLUE_GREYS: f32 = 0.6;
const MOST_GREYNESS: f32 = 0.5;

/// Nothing while the map is shown as it was drawn.
#[derive(Default)]
pub struct Ambience(Option<Grade>);

fn eased<const N: usize>(now: [f32; N], goal: [f32; N], share: f32) -> [f32; N] {
    std::array::from_fn(|channel| now[channel] + (goal[channel] - now[channel]) * share)
}

impl Ambience {
    /// The first takes hold at once.
    pub fn follow(&mut self, snapshot: &Snapshot, seconds: f64) {
        let is_lit = snapshot.ambient.is_some() || snapshot.daylight.is_some() || !snapshot.fogs.is_empty();
        let (own, hour) = (snapshot.ambient.unwrap_or(Colour::WHITE).shares(), snapshot.daylight);
        let (light, sky) = hour.map_or((Colour::CLEAR, Colour::CLEAR), |hour| (hour.light, hour.sky));
        let (light, [r, g, b, a]) = (eased([1.0; 4], light.shares(), light.shares()[3]), sky.shares());
        let ambient = [0, 1, 2].map(|channel| own[channel] * light[channel]);
        let (sky, sun) = ([r * a, g * a, b * a, a], hour.map_or(1.0, |hour| hour.sun as f32));
        let (now, share) = (self.0, 1.0 - (-EASE_RATE * seconds as f32).exp());
        self.0 = is_lit.then(|| {
            let now = now.unwrap_or(Grade { ambient, sky, sun, greyness: 0.0 });
            let ambient @ [red, _, blue] = eased(now.ambient, ambient, share);
            let greyness = (BLUE_GREYS * (blue - red) / blue.max(0.01)).clamp(0.0, MOST_GREYNESS);
            Grade { ambient, greyness, sky: eased(now.sky, sky, share), sun: eased([now.sun], [sun], share)[0] }
        });
    }

    pub fn is_lit(&self) -> bool {
        self.0.is_some()
    }

    /// From 0 in full day to 1 in full night.
    pub fn darkness(&self) -> f32 {
        self.0.map_or(0.0, |grade| 1.0 - grade.ambient.iter().sum::<f32>() / 3.0)
    }

    /// Brightness lifts the dark most, which is where it is needed.
    pub fn grade(&self, brightness: f32) -> Grade {
        let grade = self.0.unwrap_or(Grade { ambient: [1.0; 3], greyness: 0.0, sky: [0.0; 4], sun: 1.0 });
        Grade { ambient: grade.ambient.map(|channel| channel.powf(1.0 / brightness) * brightness.sqrt()), ..grade }
    }
}
