//! A page, as the desktop that the window is on.

use super::Desktop;
use crate::platform::host::{Instant, page, work_a_while};
use crate::platform::wheel::WheelUnits;
use std::cell::Cell;
use std::time::Duration;

/// Jobs get this much after each frame, or half of a slow frame's time.
const LEAST_WORK: Duration = Duration::from_millis(7);
const MOST_WORK: Duration = Duration::from_millis(60);
/// The browser paces frames that are nearer together than this.
const SHORTEST_REST: Duration = Duration::from_millis(40);

struct Page;

pub fn attach() -> Box<dyn Desktop> {
    Box::new(Page)
}

impl Desktop for Page {
    fn wheel_units(&self) -> WheelUnits {
        WheelUnits::Pixels
    }

    fn set_fullscreen(&mut self, fullscreen: bool) {
        page::set_full_screen(fullscreen);
    }

    fn set_playing(&mut self, is_playing: bool) {
        page::set_playing(is_playing);
    }

    fn report_activity(&mut self) {}
}

/// A page cannot sleep. It works on its jobs, and with none, draws no frame for that long unless something is pressed.
pub fn sleep(duration: Duration) {
    thread_local! {
        static LAST_END: Cell<Instant> = Cell::new(Instant::now());
    }
    if !work_a_while((LAST_END.get().elapsed() / 2).clamp(LEAST_WORK, MOST_WORK)) && duration >= SHORTEST_REST {
        page::rest_for(duration.as_secs_f64() * 1000.0);
    }
    LAST_END.set(Instant::now());
}
