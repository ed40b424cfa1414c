//! The wheel's turning as whole notches, whatever the system counts in.

use super::host::Instant;
use std::time::Duration;

/// A turn that comes this long after the last is a new one.
const PAUSE: Duration = Duration::from_millis(80);
/// How far a touchpad or a spun wheel scrolls for each notch after the first.
const PIXELS_PER_NOTCH: f32 = 60.0;

#[derive(Clone, Copy)]
pub enum WheelUnits {
    #[cfg_attr(target_os = "macos", allow(dead_code))]
    PerNotch(f32),
    /// A distance to scroll by. A notch is from 1 to 15 or more, by the mouse, its speed and the desktop, and nothing
    /// tells it from a touchpad's stream.
    #[cfg_attr(windows, allow(dead_code))]
    Pixels,
}

#[derive(Default)]
pub struct Wheel {
    /// The part of a notch that has been turned so far.
    turned: f32,
    last_turn: Option<Instant>,
}

impl Wheel {
    pub fn turn(&mut self, amount: f32, units: WheelUnits, now: Instant) -> i32 {
        if amount == 0.0 {
            return 0;
        }
        let is_new = self.last_turn.replace(now).is_none_or(|last| now - last >= PAUSE);
        self.turned = match units {
            WheelUnits::PerNotch(notch) => self.turned + amount / notch,
            WheelUnits::Pixels if is_new => amount.signum(),
            WheelUnits::Pixels => self.turned + (amount / PIXELS_PER_NOTCH).clamp(-1.0, 1.0),
        };
        let notches = self.turned as i32;
        self.turned = self.turned.fract();
        notches
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn notches(units: WheelUnits, amount: f32, count: u32, milliseconds: u64) -> i32 {
        let (mut wheel, start) = (Wheel::default(), Instant::now());
        (0..count).map(|turn| wheel.turn(amount, units, start + Duration::from_millis(milliseconds) * turn)).sum()
    }

    #[test]
    fn a_notch_is_one_step_on_every_system_and_a_swipe_is_a_few() {
        assert_eq!(notches(WheelUnits::PerNotch(1.0), -1.0, 4, 5), -4);
        assert_eq!(notches(WheelUnits::PerNotch(120.0), 30.0, 8, 5), 2);
        assert_eq!([1.0, 10.0, -15.0].map(|notch| notches(WheelUnits::Pixels, notch, 4, 150)), [4, 4, -4]);
        assert_eq!(notches(WheelUnits::Pixels, 7.0, 20, 16), 3);
    }
}
