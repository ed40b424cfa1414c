//! A glider who lets go dives. Taking hold again turns the fall into speed, and wins most of the height back.

/// In levels a second, the least fall that makes a swoop: out of a glide, and otherwise. A hop on the flat ends slower.
const LEAST_FALL: [f64; 2] = [9.0, 4.5];
/// This fall gives the whole surge, which adds this share to the speed and is spent in this many seconds.
const FULL_FALL: f64 = 11.0;
const FASTER: f64 = 0.9;
const SECONDS: f64 = 1.9;
/// The share of the dive's height that is won back, at no more than this many levels a second.
const WON_BACK: f64 = 0.92;
const CLIMB: f64 = 5.5;
const CLOSING_RATE: f64 = 4.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Swoop {
    /// The height of a glide that had never been broken. A swoop stays under it, so it reaches nothing that a plan does not.
    line: f64,
    /// From 1, as it begins, to 0.
    surge: f64,
}

impl Swoop {
    /// As a glide opens. Tells whether the fall was enough.
    pub fn begin(&mut self, height: f64, fall: f64, has_glided: bool) -> bool {
        let is_enough = fall >= LEAST_FALL[usize::from(has_glided)];
        if is_enough {
            (self.line, self.surge) = (height + (self.line - height) * WON_BACK, (fall / FULL_FALL).min(1.0));
        }
        is_enough
    }

    pub fn line(self) -> f64 {
        self.line
    }

    pub fn is_on(self) -> bool {
        self.surge > 0.0
    }

    /// How many times as fast as a plain glide it goes.
    pub fn pace(self) -> f64 {
        1.0 + FASTER * self.surge
    }

    /// In levels a second, where a plain glide would sink at this rate.
    pub fn rise(self, height: f64, sink: f64) -> f64 {
        ((self.line - height) * CLOSING_RATE).min(CLIMB) - sink * self.pace()
    }

    /// After some seconds, in which the way that was covered would have cost a plain glide this many levels.
    pub fn follow(&mut self, height: f64, cost: f64, seconds: f64) {
        self.line = (self.line - cost).max(height);
        self.surge = (self.surge - seconds / SECONDS).max(0.0);
    }
}
