//! Cuts targets into bands and shares those among threads. A band gets all its quads while it is in the cache.

use crate::bitmap::{Band, Bitmap};
use crate::draw::{Draw, PlacedDraw};
use crate::repeats::Repeats;
use crate::slanted::SlantedScratch;
use crate::upright::UprightScratch;
use euclid::default::Box2D;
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
    /// One for each thread that may draw.
    scratch: Vec<RowScratch>,
}

#[derive(Default)]
struct RowScratch {
    upright: UprightScratch,
    slanted: SlantedScratch,
}

impl Default for Rasterizer {
    /// With the widest vectors and the cores that this machine has.
    fn default() -> Self {
        Self::new(Level::new(), thread::available_parallelism().map_or(1, NonZero::get).min(MOST_THREADS))
    }
}

impl Rasterizer {
    pub(crate) fn new(level: Level, threads: usize) -> Self {
        Self { level, scratch: (0..threads).map(|_| RowScratch::default()).collect() }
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
            target.bands(height).map(move |band| (pass, band))
        });
        let (level, waiting) = (self.level, Mutex::new(bands));
        let draw_next = |scratch: &mut RowScratch| {
            let (pass, mut band) = waiting.lock().ok()?.next()?;
            scratch.draw_band(level, &placed[pass], &mut band);
            Some((pass, band))
        };
        let (own, others) = self.scratch.split_first_mut().expect("there is at least one thread");
        thread::scope(|scope| {
            let (sender, drawn) = mpsc::channel();
            for scratch in others.iter_mut().take((pixels / PIXELS_FOR_A_THREAD) as usize) {
                let (sender, draw_next) = (sender.clone(), &draw_next);
                let help =
                    move || std::iter::from_fn(|| draw_next(scratch)).try_for_each(|band| sender.send(band)).ok();
                // Without another thread, this one draws it all.
                _ = thread::Builder::new().spawn_scoped(scope, help);
            }
            drop(sender);
            while let Some((pass, band)) =
                drawn.try_recv().ok().or_else(|| draw_next(own)).or_else(|| drawn.recv().ok())
            {
                finished(pass, &band);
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
