//! Cuts targets into bands and shares those among threads. A band gets all its quads while it is in the cache.

use crate::bitmap::{Band, Bitmap};
use crate::draw::{Draw, PlacedDraw};
use crate::repeats::Repeats;
use crate::slanted::SlantedScratch;
use crate::upright::UprightScratch;
use euclid::default::Box2D;
use euclid::size2;
use fearless_simd::{Level, Simd, dispatch};
use std::num::NonZero;
use std::sync::{Mutex, mpsc};
use std::thread;

/// A band of this many pixels fits in any processor's second cache, with room for what is drawn on it.
const BAND_PIXELS: i32 = 64 * 1024;
/// Less work than this is over before another thread has started.
const PIXELS_FOR_A_THREAD: i64 = 200_000;
/// More would only wait for the memory.
const MOST_THREADS: usize = 4;
/// Bands that are drawn and not yet handed on, each of which may hold memory.
const MOST_WAITING: usize = 8;

/// The quads for one target, from the back to the front.
pub struct Pass<'a> {
    pub target: &'a mut Bitmap,
    pub draws: &'a [Draw<'a>],
}

impl<'a> Pass<'a> {
    fn place(&self) -> Vec<PlacedDraw<'a>> {
        let whole = Box2D::from_size(self.target.size());
        self.draws.iter().filter_map(|draw| PlacedDraw::new(draw, whole)).collect()
    }
}

pub struct Rasterizer {
    level: Level,
    cores: usize,
    /// A thread that shared a core with other work would hold up its band, and so the frame.
    pub busy_cores: usize,
    /// One for each thread that may draw.
    scratch: Vec<RowScratch>,
    /// For the bands of passing targets.
    stand_ins: Mutex<Vec<Bitmap>>,
}

/// A band, and where it is drawn if its target has no pixels.
struct Job<'a> {
    pass: usize,
    band: Band<'a>,
    stand_in: Option<Bitmap>,
}

impl Job<'_> {
    fn with_band(&mut self, work: impl FnOnce(&mut Band)) {
        match &mut self.stand_in {
            Some(bitmap) => work(&mut bitmap.as_band(self.band.rows.clone())),
            None => work(&mut self.band),
        }
    }
}

#[derive(Default)]
struct RowScratch {
    upright: UprightScratch,
    slanted: SlantedScratch,
}

impl Default for Rasterizer {
    /// With the widest vectors and the cores that this machine has.
    fn default() -> Self {
        Self::new(Level::new(), thread::available_parallelism().map_or(1, NonZero::get))
    }
}

impl Rasterizer {
    pub(crate) fn new(level: Level, cores: usize) -> Self {
        let scratch = (0..cores.min(MOST_THREADS)).map(|_| RowScratch::default()).collect();
        Self { level, cores, busy_cores: 0, scratch, stand_ins: Mutex::default() }
    }

    /// Draws passes that do not depend on each other. `finished` is given every band of every target, with the index of
    /// its pass, on the calling thread and in any order, while other threads may still be drawing.
    // It is not generic, or it would be compiled in the caller's crate, at the caller's level of optimisation.
    pub fn draw(&mut self, passes: &mut [Pass], finished: &mut dyn FnMut(usize, &Band)) {
        let mut placed: Vec<_> = passes.iter().map(Pass::place).collect();
        let repeats = Repeats::find(&placed);
        let (mut resampled, fills): (Vec<_>, Vec<_>) = repeats
            .to_resample()
            .map(|(bitmap, draw)| (bitmap, Vec::from_iter(PlacedDraw::new(draw, draw.clip))))
            .unzip();
        self.draw_placed(resampled.iter_mut().collect(), &fills, &mut |_, _| {});
        repeats.redirect(&mut placed, &resampled);
        self.draw_placed(passes.iter_mut().map(|pass| &mut *pass.target).collect(), &placed, finished);
    }

    fn draw_placed(
        &mut self,
        targets: Vec<&mut Bitmap>,
        placed: &[Vec<PlacedDraw>],
        finished: &mut dyn FnMut(usize, &Band),
    ) {
        let pixels: i64 = placed.iter().flatten().map(|placed| placed.bounds.to_i64().area()).sum();
        let bands = targets.into_iter().enumerate().flat_map(|(pass, target)| {
            let height = (BAND_PIXELS / target.size().width.max(1)).clamp(8, 128);
            let room = target.is_passing().then(|| size2(target.size().width, height));
            target.bands(height).map(move |band| (pass, band, room))
        });
        let (level, waiting, stand_ins) = (self.level, Mutex::new(bands), &self.stand_ins);
        let stand_in = |size| {
            let spare = stand_ins.lock().ok().and_then(|mut spare| spare.pop());
            spare.filter(|it: &Bitmap| it.size() == size).unwrap_or_else(|| Bitmap::new(size))
        };
        let draw_next = |scratch: &mut RowScratch| {
            let (pass, band, room) = waiting.lock().ok()?.next()?;
            let mut job = Job { pass, band, stand_in: room.map(stand_in) };
            job.with_band(|band| scratch.draw_band(level, &placed[pass], band));
            Some(job)
        };
        let helpers = ((pixels / PIXELS_FOR_A_THREAD) as usize).min(self.cores.saturating_sub(1 + self.busy_cores));
        let (own, others) = self.scratch.split_first_mut().expect("there is at least one thread");
        thread::scope(|scope| {
            let (sender, drawn) = mpsc::sync_channel(MOST_WAITING);
            for scratch in others.iter_mut().take(helpers) {
                let (sender, draw_next) = (sender.clone(), &draw_next);
                let help =
                    move || std::iter::from_fn(|| draw_next(scratch)).try_for_each(|band| sender.send(band)).ok();
                // Without another thread, this one draws it all.
                _ = thread::Builder::new().spawn_scoped(scope, help);
            }
            drop(sender);
            while let Some(mut job) = drawn.try_recv().ok().or_else(|| draw_next(own)).or_else(|| drawn.recv().ok()) {
                let pass = job.pass;
                job.with_band(|band| finished(pass, band));
                stand_ins.lock().into_iter().for_each(|mut spare| spare.extend(job.stand_in.take()));
            }
        });
    }
}

impl RowScratch {
    /// The one place where the loops are compiled, once for each instruction set.
    #[inline(never)]
    fn draw_band(&mut self, level: Level, draws: &[PlacedDraw], band: &mut Band) {
        dispatch!(level, simd => self.draw_band_with(simd, draws, band));
    }

    #[inline(always)]
    fn draw_band_with<S: Simd>(&mut self, simd: S, draws: &[PlacedDraw], band: &mut Band) {
        for placed in draws {
            let rows = placed.bounds.min.y.max(band.rows.start)..placed.bounds.max.y.min(band.rows.end);
            if rows.is_empty() {
                continue;
            }
            if placed.is_upright() {
                self.upright.draw(simd, placed, band, rows);
            } else {
                self.slanted.draw(simd, placed, band, rows);
            }
        }
    }
}
