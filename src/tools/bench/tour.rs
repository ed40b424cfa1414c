//! Times the change to each map of a world.

use super::plan::{Mode, Plan};
use super::report::MapChange;
use super::runner::{Runner, WARM_UP_FRAMES};
use super::workload::{Workload, scripted};
use crate::backend::WindowBackend;
use crate::play::{Game, Input};
use crate::program::InputSource;
use crate::scene::Renderer;
use crate::world::World;
use std::rc::Rc;
use std::time::Instant;

/// Those in which the map behind the nearest door is loaded count too.
const FRAMES_AFTER_A_CHANGE: usize = 5;

/// It leaps to each map as fast travel does, with no door to tell which will be next: the worst case.
pub async fn tour(plan: &Plan, world: &Rc<World>, backend: &mut WindowBackend) -> anyhow::Result<Vec<MapChange>> {
    let (next, asked) = std::sync::mpsc::channel();
    let script: InputSource = Box::new(move |game, _| {
        asked.try_iter().for_each(|level| *game = Game::starting_on(game.world().clone(), level));
        Ok(Some(Input::default()))
    });
    let program = scripted(plan, Renderer::default(), script, Game::new(world.clone()))?;
    let (mut runner, mut changes) = (Runner::new(Mode::Baked, Ok(Workload::Game(program.into()))), Vec::new());
    for _ in 0..WARM_UP_FRAMES {
        runner.frame(backend, plan.size, false).await;
    }
    // The first map comes last, when nothing of it is kept any more.
    let mut levels = world.played_levels();
    levels.sort_by_key(|level| level.id == world.start_level().id);
    for level in levels {
        let (mut change, started) =
            (MapChange { map: level.id.to_string(), stall_ms: 0.0, wait_ms: 0.0 }, Instant::now());
        next.send(level).expect("the script outlives the tour");
        let mut frames_left = FRAMES_AFTER_A_CHANGE;
        while frames_left > 0 {
            let sample = runner.frame(backend, plan.size, false).await;
            change.stall_ms = sample.map_or(0.0, |sample| sample.frame_ms).max(change.stall_ms);
            let statistics = runner.statistics();
            if change.wait_ms == 0.0 && !statistics.is_blank {
                change.wait_ms = started.elapsed().as_secs_f64() * 1000.0;
            }
            frames_left -= usize::from(!statistics.is_blank && !statistics.is_loading);
        }
        changes.push(change);
    }
    Ok(changes)
}
