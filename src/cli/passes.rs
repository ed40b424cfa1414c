//! Plays a script in a window, once or several times over, and notes what the process holds after each pass.

use crate::backend::Backend;
use crate::memory::resident_memory_mb;
use crate::play::{Event, Game, Input};
use crate::tools::replay::ScriptPlayer;
use crate::tools::replay::Travels;
use serde::Serialize;

/// What the process holds at the end of a pass.
#[derive(Serialize)]
pub struct ResourceUse {
    pub textures: usize,
    pub resident_memory_mb: Option<u64>,
}

pub struct Passes {
    new_game: Game,
    /// One for each pass that has not begun.
    waiting: Vec<ScriptPlayer>,
    phase: Phase,
    /// The game as it was when the script last ended or failed.
    pub ended: Option<Game>,
    pub travels: Travels,
    pub resource_use: Vec<ResourceUse>,
}

enum Phase {
    Playing(Box<ScriptPlayer>),
    /// The rest of the frame is sat out, so that every pass starts with one and the same pictures are drawn.
    Ended,
    Between,
}

impl Passes {
    pub fn new(new_game: Game, players: Vec<ScriptPlayer>) -> Self {
        Self {
            new_game,
            waiting: players,
            phase: Phase::Between,
            ended: None,
            travels: Travels::default(),
            resource_use: Vec::new(),
        }
    }

    /// The input for the next tick, or `None` when all passes are over.
    pub fn next(&mut self, game: &mut Game, events: &[Event]) -> anyhow::Result<Option<Input>> {
        if matches!(self.phase, Phase::Between) {
            let Some(player) = self.waiting.pop() else { return Ok(None) };
            (*game, self.phase, self.ended) = (self.new_game.clone(), Phase::Playing(player.into()), None);
        }
        let Phase::Playing(player) = &mut self.phase else { return Ok(Some(Input::default())) };
        let input = player.next(game, events);
        if !matches!(input, Ok(Some(_))) {
            self.travels = player.travels.clone();
            (self.phase, self.ended) = (Phase::Ended, Some(game.clone()));
        }
        Ok(Some(input?.unwrap_or_default()))
    }

    pub fn after_frame(&mut self, backend: &dyn Backend) {
        if matches!(self.phase, Phase::Ended) {
            self.phase = Phase::Between;
            self.resource_use
                .push(ResourceUse { textures: backend.texture_count(), resident_memory_mb: resident_memory_mb() });
        }
    }
}
