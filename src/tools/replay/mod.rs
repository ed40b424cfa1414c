//! Plays readable scripts through the input record, as a player would.

mod expectation;
mod player;
mod route;
mod screenshot;
mod script;
mod target;
#[cfg(test)]
mod tests;
mod tokens;
mod waypoints;

pub use player::ScriptPlayer;

use crate::files::{FileError, Location};
use crate::play::{Event, Game};
use crate::world::{Flag, TICKS_PER_SECOND, World};
use script::ReplayScript;
use serde::Serialize;

/// How far a game has got.
#[derive(Debug, Default, PartialEq, Serialize)]
pub struct ReplayReport {
    /// The ending has been reached.
    pub finished: bool,
    pub game_seconds: f64,
    pub found: u32,
    pub total: u32,
}

/// Where a script has taken the player.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Travels {
    /// How many changes of place had one.
    pub fades: usize,
    /// In the order in which they were first entered.
    pub maps: Vec<String>,
}

impl Travels {
    fn note(&mut self, game: &Game, events: &[Event]) {
        self.fades += events.iter().filter(|event| **event == Event::FadeBegun).count();
        let map = &*game.own_map().id;
        if self.maps.iter().all(|known| known != map) {
            self.maps.push(map.to_owned());
        }
    }
}

impl ReplayReport {
    pub fn of(game: &Game) -> Self {
        let journal = game.journal();
        let seconds = game.ticks() as f64 / f64::from(TICKS_PER_SECOND);
        Self {
            finished: game.progress().is_set(Flag::ENDED),
            game_seconds: (seconds * 100.0).round() / 100.0,
            found: journal.share.found,
            total: journal.share.total,
        }
    }
}

/// Reads a script, and starts the game that it names.
pub fn open(file: &Location) -> Result<(Game, ScriptPlayer), FileError> {
    let script = ReplayScript::read(file)?;
    let world = script.world.as_ref().map_or_else(World::built_in, World::open)?;
    let game = match (&script.save, script.start) {
        (Some(save), _) => Game::load(world, save),
        (None, Some(cell)) => Game::starting_at(world, cell),
        (None, None) => Game::new(world),
    };
    Ok((game, ScriptPlayer::new(script.steps)))
}

/// Plays to the end of the script, or to the step that fails, as fast as it can.
pub fn play(game: &mut Game, player: &mut ScriptPlayer) -> Result<(), FileError> {
    let mut events = Vec::new();
    while let Some(input) = player.next(game, &events)? {
        game.tick(&input).clone_into(&mut events);
    }
    Ok(())
}
