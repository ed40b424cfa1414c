//! The benchmark: one route through the real game loop, drawn in each way in turn.

mod report;
mod route;

pub use report::Report;

use crate::backend::{Backend, BackendChoice, GlBackend, WindowBackend, largest_difference};
use crate::backend::{driver, finish_drawing};
use crate::colour::Colour;
use crate::files::Location;
use crate::game::{Game, Input, TICKS_PER_SECOND, World};
use crate::geometry::{Cell, PixelSize};
use crate::memory::peak_memory_mb;
use crate::platform::storage::Storage;
use crate::platform::{WindowOptions, open_window};
use crate::program::{InputSource, Program, Setup, Start};
use crate::scene::{Blend, Frame, Quad, Renderer, Sampling, Texture};
use image::RgbaImage;
use macroquad::window::next_frame;
use report::{MapChange, ModeReport, Sample};
use std::rc::Rc;
use std::time::{Duration, Instant};

/// Each mode runs this many frames before the next takes its turn.
const TURN_FRAMES: usize = 60;
/// The first frames paint every square and make the driver compile its shaders.
const WARM_UP_FRAMES: usize = 30;
const FRAMES_AFTER_A_CHANGE: usize = 5;
/// Drawing every tile can take seconds a frame, so that mode ends its turn after this long.
const LONGEST_TURN: Duration = Duration::from_secs(3);
/// Drawing every tile of a larger map would take gigabytes.
const EVERY_TILE_CELLS: i64 = 512 * 512;

pub struct Plan {
    pub map: Location,
    pub at: Option<Cell>,
    pub size: PixelSize,
    pub zoom: f64,
    pub frames: usize,
    pub actors: u32,
    pub modes: Vec<Mode>,
    pub tour: bool,
    pub backend: BackendChoice,
}

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    Baked,
    Buffered,
    Direct,
    WholeMap,
    /// Every tile of the map, without culling
    EveryTile,
    /// The default renderer with --actors walking about
    Crowd,
    /// One opaque quad over the whole window
    Floor,
}

enum Subject {
    Game(Box<Program>),
    /// It is drawn on GL, whatever draws the game.
    Floor(Frame, Box<GlBackend>),
}

struct Runner {
    mode: Mode,
    subject: Result<Subject, String>,
    samples: Vec<Sample>,
    frames_run: usize,
    /// The picture at the end of its last turn.
    picture: Option<RgbaImage>,
    difference_from_direct: Option<u8>,
}

/// Opens a window, measures, and hands the report on.
pub fn run(plan: Plan, deliver: impl FnOnce(Report) -> anyhow::Result<()> + 'static) -> anyhow::Result<()> {
    let started = Instant::now();
    let world = World::open(&plan.map)?;
    let first = Ok(Subject::Game(Box::new(program(&plan, &world, Renderer::default())?)));
    let reading = started.elapsed();
    open_window(WindowOptions::plain(plan.size), async move {
        let backend = &mut WindowBackend::new(plan.backend)?;
        // Loading and memory are those of the game as it is played, before the other modes add theirs.
        let mut alone = Runner::new(Mode::Baked, first);
        let showing = alone.frame(backend, plan.size, false).await.map_or(0.0, |sample| sample.frame_ms);
        // A turn would read its picture back, which takes memory that play does not.
        for _ in 0..plan.frames.min(5 * TURN_FRAMES) {
            alone.frame(backend, plan.size, false).await;
        }
        let (load_ms, peak_memory_mb) = (reading.as_secs_f64() * 1000.0 + showing, peak_memory_mb());
        drop(alone);
        let map_changes = tour(&plan, &world, backend).await?;

        let mut runners: Vec<_> =
            plan.modes.iter().map(|mode| Runner::new(*mode, subject(&plan, &world, *mode))).collect();
        for _ in 0..plan.frames.div_ceil(TURN_FRAMES) {
            for runner in &mut runners {
                runner.turn(backend, plan.size, TURN_FRAMES).await;
            }
            compare_with_direct(&mut runners);
        }
        let modes = runners.into_iter().map(Runner::report).collect();
        let (map, size, zoom) = (plan.map.to_string(), plan.size.to_array(), plan.zoom);
        deliver(Report {
            map,
            size,
            zoom,
            driver: driver(),
            backend: backend.chosen(),
            load_ms,
            peak_memory_mb,
            map_changes,
            modes,
        })
    })
}

fn program(plan: &Plan, world: &Rc<World>, renderer: Renderer) -> anyhow::Result<Program> {
    let game = plan.at.map_or_else(|| Game::new(world.clone()), |cell| Game::starting_at(world.clone(), cell));
    scripted(plan, renderer, route::laps(&game), game)
}

fn scripted(plan: &Plan, renderer: Renderer, script: InputSource, game: Game) -> anyhow::Result<Program> {
    let (world, start) = (game.world().clone(), Start::Script(game, script));
    // A folder that holds nothing, so that the player's settings change no figure.
    let storage = Storage::new(Some(std::env::temp_dir().join("lanternwake-bench")))?;
    Program::new(Setup { world, storage, renderer, zoom: plan.zoom, start, watch: None })
}

/// Enters each of a world's maps in turn, and times the frame that stands still for it.
async fn tour(plan: &Plan, world: &Rc<World>, backend: &mut WindowBackend) -> anyhow::Result<Vec<MapChange>> {
    if !plan.tour {
        return Ok(Vec::new());
    }
    let (next, asked) = std::sync::mpsc::channel();
    let script: InputSource = Box::new(move |game, _| {
        asked.try_iter().for_each(|level| *game = Game::starting_on(game.world().clone(), level));
        Ok(Some(Input::default()))
    });
    let program = scripted(plan, Renderer::default(), script, Game::new(world.clone()))?;
    let (mut runner, mut changes) = (Runner::new(Mode::Baked, Ok(Subject::Game(Box::new(program)))), Vec::new());
    runner.turn(backend, plan.size, WARM_UP_FRAMES).await;
    // The first map comes last, when nothing of it is kept any more.
    let mut levels = world.levels();
    levels.sort_by_key(|level| level.id == world.start_level().id);
    for level in levels {
        let mut change = MapChange { map: level.id.to_string(), stall_ms: 0.0 };
        next.send(level).expect("the script outlives the tour");
        for _ in 0..FRAMES_AFTER_A_CHANGE {
            let sample = runner.frame(backend, plan.size, false).await;
            change.stall_ms = sample.map_or(0.0, |sample| sample.frame_ms).max(change.stall_ms);
        }
        changes.push(change);
    }
    Ok(changes)
}

/// The error says why the mode is skipped.
fn subject(plan: &Plan, world: &Rc<World>, mode: Mode) -> Result<Subject, String> {
    let cells = world.start_level().map.cells.to_i64().area();
    let program = match mode {
        Mode::Baked => program(plan, world, Renderer::Baked),
        Mode::Buffered => program(plan, world, Renderer::Buffered),
        Mode::Direct => program(plan, world, Renderer::Direct),
        Mode::WholeMap => program(plan, world, Renderer::WholeMap),
        Mode::EveryTile if cells > EVERY_TILE_CELLS => {
            return Err(format!("the map has more than {EVERY_TILE_CELLS} cells"));
        }
        Mode::EveryTile => program(plan, world, Renderer::EveryTile),
        Mode::Crowd => route::crowded(world, plan.actors).and_then(|world| program(plan, &world, Renderer::default())),
        Mode::Floor => {
            let mut frame = Frame::new(plan.size);
            let texture = Texture::from_premultiplied(plan.size, [60, 120, 70, 255].repeat(plan.size.area() as usize));
            frame.quad(
                &texture,
                Blend::Opaque,
                Sampling::Nearest,
                Quad::upright(frame.bounds(), texture.whole(), Colour::WHITE),
            );
            return Ok(Subject::Floor(frame, GlBackend::new().map_err(|error| error.to_string())?.into()));
        }
    };
    program.map(|program| Subject::Game(Box::new(program))).map_err(|error| format!("{error:#}"))
}

/// All modes advance by the same steps, so those that have kept up must show one picture.
fn compare_with_direct(runners: &mut [Runner]) {
    let Some(direct) = runners.iter_mut().find(|runner| runner.mode == Mode::Direct) else { return };
    let (Some(expected), frames_run) = (direct.picture.take(), direct.frames_run) else { return };
    for runner in runners.iter_mut().filter(|runner| !matches!(runner.mode, Mode::Crowd | Mode::Floor)) {
        if let Some(picture) = runner.picture.take().filter(|_| runner.frames_run == frames_run) {
            runner.difference_from_direct =
                runner.difference_from_direct.max(Some(largest_difference(&expected, &picture)));
        }
    }
}

impl Runner {
    fn new(mode: Mode, subject: Result<Subject, String>) -> Self {
        Self { mode, subject, samples: Vec::new(), frames_run: 0, picture: None, difference_from_direct: None }
    }

    async fn turn(&mut self, backend: &mut WindowBackend, size: PixelSize, frames: usize) {
        let started = Instant::now();
        for left in (0..frames).rev() {
            // Reading the picture back is slow, so that frame is not counted, nor the one after another mode's turn.
            let wants_picture = left == 0;
            let Some(sample) = self.frame(backend, size, wants_picture).await else { return };
            let is_warm = self.frames_run > WARM_UP_FRAMES || (self.mode == Mode::EveryTile && self.frames_run > 2);
            if is_warm && !wants_picture && left + 1 != frames {
                self.samples.push(sample);
            }
            if self.mode == Mode::EveryTile && started.elapsed() > LONGEST_TURN && !self.samples.is_empty() {
                return;
            }
        }
    }

    async fn frame(&mut self, backend: &mut WindowBackend, size: PixelSize, keep_picture: bool) -> Option<Sample> {
        let started = Instant::now();
        let (frame, statistics, backend): (_, _, &mut dyn Backend) = match self.subject.as_mut().ok()? {
            Subject::Game(program) => {
                program.frame(size, 1.0, 1.0 / TICKS_PER_SECOND as f32);
                (program.picture(), program.statistics(), backend)
            }
            Subject::Floor(frame, gl) => (&*frame, Default::default(), &mut **gl),
        };
        let build = started.elapsed();
        backend.draw(frame);
        self.picture = keep_picture.then(|| backend.picture());
        finish_drawing();
        next_frame().await;
        let whole = started.elapsed();
        self.frames_run += 1;
        Some(Sample {
            frame_ms: whole.as_secs_f64() * 1000.0,
            build_ms: build.as_secs_f64() * 1000.0,
            draw_calls: frame.draw_calls(),
            writes_per_pixel: f64::from(frame.pixels_written()) / f64::from(size.area()),
            statistics,
        })
    }

    fn report(self) -> ModeReport {
        ModeReport::new(self.mode, self.subject.map(|_| self.samples), self.difference_from_direct)
    }
}
