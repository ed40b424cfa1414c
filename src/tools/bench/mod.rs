//! The benchmark: one route through the real game loop, drawn in each way in turn.

mod plan;
mod report;
mod route;
mod runner;
mod tour;
mod workload;

pub use plan::{Mode, Plan};
pub use report::BenchReport;

use crate::backend::{WindowBackend, driver};
use crate::memory::peak_memory_mb;
use crate::platform::{WindowOptions, open_window};
use crate::world::World;
use runner::{Runner, TURN_FRAMES, compare_with_direct};
use std::time::Instant;
use workload::Workload;

/// Opens a window, measures, and hands the report on.
pub fn run(plan: Plan, deliver: impl FnOnce(BenchReport) -> anyhow::Result<()> + 'static) -> anyhow::Result<()> {
    let started = Instant::now();
    let world = plan.script.as_ref().map_or_else(|| World::open(&plan.map), |(game, _)| Ok(game.world().clone()))?;
    let first = Workload::new(&plan, &world, Mode::Baked)?;
    let reading = started.elapsed();
    open_window(WindowOptions::plain(plan.size), async move {
        let backend = &mut WindowBackend::new(plan.backend)?;
        // Loading and memory are those of the game as it is played, before the other modes add theirs.
        let mut alone = Runner::new(Mode::Baked, Ok(first));
        let showing = alone.frame(backend, plan.size, false).await.map_or(0.0, |sample| sample.frame_ms);
        // A turn would read its picture back, which takes memory that play does not.
        for _ in 0..if plan.script.is_some() { plan.frames } else { plan.frames.min(5 * TURN_FRAMES) } {
            alone.frame(backend, plan.size, false).await;
        }
        drop(alone);
        let map_changes = if plan.tour { tour::tour(&plan, &world, backend).await? } else { Vec::new() };
        let (load_ms, peak_memory_mb) = (reading.as_secs_f64() * 1000.0 + showing, peak_memory_mb());

        let mut runners: Vec<_> =
            plan.modes.iter().map(|mode| Runner::new(*mode, Workload::new(&plan, &world, *mode))).collect();
        for _ in 0..plan.frames.div_ceil(TURN_FRAMES) {
            for runner in &mut runners {
                runner.turn(backend, plan.size).await;
            }
            compare_with_direct(&mut runners);
        }
        let modes = runners.into_iter().map(Runner::report).collect();
        let (map, size, zoom) = (plan.map.to_string(), plan.size.to_array(), plan.zoom);
        let (driver, backend) = (driver(), backend.chosen());
        deliver(BenchReport { map, size, zoom, driver, backend, load_ms, peak_memory_mb, map_changes, modes })
    })
}
