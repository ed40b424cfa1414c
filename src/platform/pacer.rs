//! The clock, and the cap on the frame rate.

use super::host::Instant;
use std::time::Duration;

/// The window library cannot wait for an event and a gamepad at once, so a still screen looks up this often.
const IDLE_RATE: u32 = 5;
const AWAY_RATE: u32 = 4;
/// Software drivers seldom wait for the display, and every spare frame would cost them a core's time.
const SOFTWARE_RATE: u32 = 60;
/// Above the rate of nearly any display, so that it bites only where a driver ignores vsync.
const HARDWARE_RATE: u32 = 250;
/// After a stall the game goes on from where it was, and does not race to catch up.
const LONGEST_FRAME_SECONDS: f32 = 0.25;

/// How soon the next frame is wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    Full,
    /// Nothing is moving.
    Idle,
    /// The window does not have the focus.
    Away,
    Finished,
}

pub struct Pacer {
    /// Frames a second, if they are capped.
    rate: Option<u32>,
    last_frame: Instant,
    due: Instant,
}

impl Pacer {
    pub fn new(is_capped: bool, is_software: bool) -> Self {
        let rate = is_capped.then_some(if is_software { SOFTWARE_RATE } else { HARDWARE_RATE });
        Self { rate, last_frame: Instant::now(), due: Instant::now() }
    }

    /// The seconds since the last call.
    pub fn elapsed(&mut self) -> f32 {
        let before = std::mem::replace(&mut self.last_frame, Instant::now());
        (self.last_frame - before).as_secs_f32().min(LONGEST_FRAME_SECONDS)
    }

    pub fn wait(&mut self, pace: Pace) {
        let rate = match pace {
            Pace::Idle => Some(IDLE_RATE),
            Pace::Away => Some(AWAY_RATE),
            Pace::Full | Pace::Finished => self.rate,
        };
        let now = Instant::now();
        // A wait may have been cut short.
        self.due = (self.due.min(now) + rate.map_or(Duration::ZERO, |rate| Duration::from_secs(1) / rate)).max(now);
        super::desktop::sleep(self.due - now);
    }
}
