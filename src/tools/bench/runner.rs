//! Runs one mode's frames, and times them.

use super::plan::Mode;
use super::report::{FrameSample, ModeReport};
use super::workload::Workload;
use crate::backend::{Backend, WindowBackend, finish_drawing, largest_difference};
use crate::geometry::PixelSize;
use crate::platform::{Button, DeviceEvent, Key, Pace};
use crate::program::Program;
use crate::scene::Statistics;
use crate::world::TICKS_PER_SECOND;
use image::RgbaImage;
use macroquad::window::next_frame;
use std::time::{Duration, Instant};

/// Each mode runs this many frames before the next takes its turn.
pub const TURN_FRAMES: usize = 60;
/// The first frames paint every square and make the driver compile its shaders.
pub const WARM_UP_FRAMES: usize = 30;
/// Drawing every tile can take seconds a frame, so that mode ends its turn after this long.
const LONGEST_TURN: Duration = Duration::from_secs(3);
/// Notches of the wheel: from zoom 1 to 0.5, then to 2, and back.
const ZOOM_SWEEP: [i32; 14] = [-1, -1, -1, -1, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1];

pub struct Runner {
    mode: Mode,
    workload: Result<Workload, String>,
    samples: Vec<FrameSample>,
    frames_run: usize,
    /// The picture at the end of its last turn.
    picture: Option<RgbaImage>,
    difference_from_direct: Option<u8>,
}

/// All modes advance by the same steps, so those that have kept up must show one picture.
pub fn compare_with_direct(runners: &mut [Runner]) {
    let Some(direct) = runners.iter_mut().find(|runner| runner.mode == Mode::Direct) else { return };
    let (Some(expected), frames_run) = (direct.picture.take(), direct.frames_run) else { return };
    for runner in runners.iter_mut().filter(|runner| runner.mode.is_a_renderer()) {
        if let Some(picture) = runner.picture.take().filter(|_| runner.frames_run == frames_run) {
            runner.difference_from_direct =
                runner.difference_from_direct.max(Some(largest_difference(&expected, &picture)));
        }
    }
}

impl Runner {
    pub fn new(mode: Mode, workload: anyhow::Result<Workload>) -> Self {
        let workload = workload.map_err(|error| format!("{error:#}"));
        Self { mode, workload, samples: Vec::new(), frames_run: 0, picture: None, difference_from_direct: None }
    }

    pub async fn turn(&mut self, backend: &mut WindowBackend, size: PixelSize) {
        let started = Instant::now();
        for left in (0..TURN_FRAMES).rev() {
            // Reading the picture back is slow, so that frame is not counted, nor the one after another mode's turn.
            let wants_picture = left == 0;
            let Some(mut sample) = self.frame(backend, size, wants_picture).await else { return };
            // The black frames behind a door would flatter the figures, and put the modes out of step.
            while sample.statistics.is_blank {
                self.frames_run -= 1;
                let Some(next) = self.frame(backend, size, wants_picture).await else { return };
                sample = next;
            }
            let is_warm = self.frames_run > WARM_UP_FRAMES || (self.mode == Mode::EveryTile && self.frames_run > 2);
            if is_warm && !wants_picture && left + 1 != TURN_FRAMES {
                self.samples.push(sample);
            }
            if self.mode == Mode::EveryTile && started.elapsed() > LONGEST_TURN && !self.samples.is_empty() {
                return;
            }
        }
    }

    pub async fn frame(
        &mut self,
        backend: &mut WindowBackend,
        size: PixelSize,
        keep_picture: bool,
    ) -> Option<FrameSample> {
        let started = Instant::now();
        let (frame, statistics, backend): (_, _, &mut dyn Backend) = match self.workload.as_mut().ok()? {
            Workload::Game(program) => {
                work_the_devices(self.mode, self.frames_run, program);
                if program.frame(size, 1.0, 1.0 / TICKS_PER_SECOND as f32) == Pace::Finished {
                    return None;
                }
                (program.picture(), program.statistics(), backend)
            }
            Workload::Floor(frame, gl) => (&*frame, Default::default(), &mut **gl),
        };
        let build = started.elapsed();
        backend.draw(frame);
        self.picture = keep_picture.then(|| backend.picture());
        finish_drawing();
        next_frame().await;
        let whole = started.elapsed();
        self.frames_run += 1;
        Some(FrameSample {
            frame_ms: whole.as_secs_f64() * 1000.0,
            build_ms: build.as_secs_f64() * 1000.0,
            draw_calls: frame.draw_calls(),
            writes_per_pixel: f64::from(frame.pixels_written()) / f64::from(size.area()),
            statistics,
        })
    }

    pub fn statistics(&self) -> Statistics {
        if let Ok(Workload::Game(program)) = &self.workload { program.statistics() } else { Statistics::default() }
    }

    pub fn report(self) -> ModeReport {
        ModeReport::new(self.mode, self.workload.map(|_| self.samples), self.difference_from_direct)
    }
}

/// What the player does before a frame, beyond the route.
fn work_the_devices(mode: Mode, frame: usize, program: &mut Program) {
    let key = match mode {
        Mode::Zooming => return program.handle(DeviceEvent::Wheel(ZOOM_SWEEP[frame % ZOOM_SWEEP.len()])),
        Mode::MapScreen => Key::M,
        Mode::Journal => Key::J,
        Mode::Pause => Key::Escape,
        _ => return,
    };
    if matches!(frame % TURN_FRAMES, 3 | 57) {
        [DeviceEvent::Pressed, DeviceEvent::Released]
            .into_iter()
            .for_each(|event| program.handle(event(Button::Key(key))));
    }
}
