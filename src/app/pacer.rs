//! The clock, and the cap on the frame rate.

use crate::ui::Pace;
use macroquad::miniquad::gl;
use std::ffi::CStr;
use std::time::{Duration, Instant};

/// The window library cannot wait for an event and a gamepad at once, so a still screen looks up this often.
const IDLE_RATE: u32 = 6;
const AWAY_RATE: u32 = 4;
/// Software drivers seldom wait for the display, and every spare frame would cost them a core's time.
const SOFTWARE_RATE: u32 = 60;
/// Above the rate of nearly any display, so that it bites only where a driver ignores vsync.
const HARDWARE_RATE: u32 = 250;
const GL_RENDERER: u32 = 0x1F01;

pub struct Pacer {
    /// Frames a second, if they are capped.
    rate: Option<u32>,
    last_frame: Instant,
    due: Instant,
}

impl Pacer {
    /// Call it inside the window's loop.
    pub fn new(is_capped: bool) -> Self {
        let rate = is_capped.then(|| if is_software() { SOFTWARE_RATE } else { HARDWARE_RATE });
        Self { rate, last_frame: Instant::now(), due: Instant::now() }
    }

    /// The seconds since the last call.
    pub fn elapsed(&mut self) -> f32 {
        let before = std::mem::replace(&mut self.last_frame, Instant::now());
        (self.last_frame - before).as_secs_f32()
    }

    pub fn wait(&mut self, pace: Pace) {
        let rate = match pace {
            Pace::Idle => Some(IDLE_RATE),
            Pace::Away => Some(AWAY_RATE),
            Pace::Full | Pace::Finished => self.rate,
        };
        let now = Instant::now();
        self.due = (self.due + rate.map_or(Duration::ZERO, |rate| Duration::from_secs(1) / rate)).max(now);
        std::thread::sleep(self.due - now);
    }
}

fn is_software() -> bool {
    // SAFETY: the window's GL context is current, and GL gives either null or a string that it keeps.
    let name =
        unsafe { gl::glGetString(GL_RENDERER).as_ref().map(|text| CStr::from_ptr(std::ptr::from_ref(text).cast())) };
    let name = name.map(CStr::to_string_lossy).unwrap_or_default();
    ["llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"].iter().any(|mark| name.contains(mark))
}
