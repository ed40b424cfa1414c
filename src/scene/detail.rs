//! The scale that the picture is painted at. While the zoom changes it lags, and the picture is stretched, because
//! painting all of it anew takes several frames' time.

/// Scales are whole sixteenths, which drawing without seams relies on.
pub const SCALE_STEP: f64 = 1.0 / 16.0;
/// The picture is sharp again when the scale has held for this many frames.
const SETTLING_FRAMES: u32 = 5;
/// The most that it is stretched: between steps of the player's, which last a moment, and as the camera eases.
const MOST_STRETCH: [f64; 2] = [2.0, 1.25];

#[derive(Default)]
pub struct Detail {
    painted: f64,
    shown: f64,
    steady_frames: u32,
}

impl Detail {
    /// Gives the scale to paint this frame at. The camera is at `scale`, and easing towards `goal`.
    pub fn follow(&mut self, scale: f64, goal: f64) -> f64 {
        let is_spinning_out = scale < self.shown && scale == goal && self.steady_frames < SETTLING_FRAMES;
        self.steady_frames = if scale == self.shown { self.steady_frames.saturating_add(1) } else { 0 };
        self.shown = scale;
        let coarsest = scale / MOST_STRETCH[usize::from(goal != scale)];
        if self.steady_frames >= SETTLING_FRAMES || !(coarsest..=scale).contains(&self.painted) {
            let sharpest = (scale / SCALE_STEP).floor() * SCALE_STEP;
            // One step out on the heels of another will have more behind it.
            let goal = if is_spinning_out { coarsest } else { goal };
            self.painted = ((goal.max(coarsest) / SCALE_STEP).ceil() * SCALE_STEP).min(sharpest);
        }
        self.painted
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_in_is_stretched_for_a_moment_and_a_step_out_is_painted_at_once() {
        let mut detail = Detail::default();
        let painted = [1.0, 1.5, 1.5, 1.5, 1.5, 1.5, 1.5, 0.75, 2.0].map(|scale| detail.follow(scale, scale));
        assert_eq!(painted, [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.5, 0.75, 2.0]);
    }

    #[test]
    fn a_spin_of_the_wheel_outwards_paints_seldom_and_ends_sharp() {
        let mut detail = Detail::default();
        let scales = [[2.0; 6], [1.5, 1.25, 1.0, 0.875, 0.75, 0.75], [0.75; 6]].concat();
        let mut painted: Vec<_> = scales.into_iter().map(|scale| detail.follow(scale, scale)).collect();
        painted.dedup();
        assert_eq!(painted, [2.0, 1.5, 0.625, 0.75]);
    }

    #[test]
    fn drawing_back_and_returning_paints_a_few_times_and_stretches_little() {
        for (from, to) in [(1.0, 0.625), (0.625, 1.0)] {
            let (mut detail, mut scales) = (Detail::default(), Vec::new());
            for frame in 0..=60 {
                let scale = from + (to - from) * (f64::from(frame) / 54.0).min(1.0);
                let painted = detail.follow(scale, to);
                assert!((1.0..=1.25).contains(&(scale / painted)) && (painted / SCALE_STEP).fract() == 0.0);
                scales.push(painted);
            }
            scales.dedup();
            assert!(scales.len() <= 4 && scales.last() == Some(&to), "{scales:?}");
        }
    }
}
