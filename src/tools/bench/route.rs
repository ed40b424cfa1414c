//! Where the benchmark's player runs, and the crowd that it may run through.

use crate::geometry::{Cell, Direction};
use crate::map::{Content, Layer, Map, Object, Properties, Role, Shape};
use crate::play::{Command, Game, Input, Snapshot};
use crate::program::InputSource;
use crate::tools::replay::ScriptPlayer;
use crate::world::World;
use anyhow::Context;
use rand::{RngExt, SeedableRng};
use std::rc::Rc;

/// In cells: wide enough that the view leaves every square that it started with.
const LAP_RADIUS: f64 = 9.0;
/// Gives up on a corner that is a long way round.
const LEG_TICKS: u32 = 240;
const CHARACTERS_TRIED: usize = 20;
const ACTOR_ROAM: f64 = 4.0;

/// Runs laps of an octagon around the starting point for ever, by the paths that a click would take.
pub fn laps(game: &Game) -> InputSource {
    let (centre, projection) = (game.position(), game.map().projection);
    let (mut corner, mut ticks) = (0, 0);
    Box::new(move |game, _| {
        ticks += 1;
        let command = if let Some(line) = game.line() {
            Some(if line.choices.is_empty() { Command::Use } else { Command::Choose(line.choices.len() - 1) })
        } else if !game.is_walking() || ticks > LEG_TICKS {
            (corner, ticks) = (corner + 1, 0);
            let angle = Direction::ALL[corner % 8].angle();
            Some(Command::WalkTo(centre + projection.screen_to_ground([angle.cos(), angle.sin()]) * LAP_RADIUS))
        } else {
            None
        };
        Ok(Some(Input { run: true, calm: true, command, ..Input::default() }))
    })
}

/// Plays a script, and begins again whenever it ends.
pub fn repeated(game: &Game, player: &ScriptPlayer) -> InputSource {
    let (start, mut player) = ((game.clone(), player.clone()), player.clone());
    Box::new(move |game, events| {
        if let Some(input) = player.next(game, events)? {
            return Ok(Some(input));
        }
        (*game, player) = start.clone();
        Ok(player.next(game, &[])?)
    })
}

/// The game, once its player has walked to the nearest character who will talk.
pub fn in_conversation(game: &Game) -> anyhow::Result<Game> {
    let mut seen = Snapshot::default();
    game.show(&mut seen);
    seen.figures.retain(|figure| figure.facing.is_some());
    seen.figures.sort_by_key(|figure| figure.position.distance_to(game.position()) as u32);
    let talk_to = |figure: u32| {
        let mut game = game.clone();
        for tick in 0..10 * LEG_TICKS {
            game.tick(&Input {
                run: true,
                calm: true,
                command: (tick == 1).then_some(Command::UseFigure(figure)),
                ..Input::default()
            });
            if game.line().is_some() {
                return Some(game);
            }
        }
        None
    };
    seen.figures.iter().take(CHARACTERS_TRIED).find_map(|figure| talk_to(figure.id)).context("nobody near will talk")
}

/// The world's first map alone, with walkers spread over its open ground.
pub fn crowded(world: &Rc<World>, actors: u32) -> anyhow::Result<Rc<World>> {
    let game = Game::new(world.clone());
    let mut map = Map::clone(&world.start_level().map);
    let mut random = rand_pcg::Pcg32::seed_from_u64(1);
    let mut properties = Properties::default();
    properties.set("roam", ACTOR_ROAM);
    properties.set("solid", false);
    let cells = std::iter::repeat_with(|| {
        Cell::new(random.random_range(map.cells.x_range()), random.random_range(map.cells.y_range()))
    });
    let open = cells
        .take(actors as usize * 200)
        .filter(|cell| game.is_walkable(map.projection.cell_to_world(*cell)))
        .take(actors as usize);
    let first_id = map.objects().map(|object| object.id + 1).max().unwrap_or(1);
    let walkers: Vec<_> = open
        .zip(first_id..)
        .map(|(cell, id)| Object {
            part: 0,
            id,
            name: String::new(),
            class: "islander".to_owned(),
            visible: true,
            position: map.projection.cell_to_world(cell),
            shape: Shape::Point,
            tile: None,
            properties: properties.clone(),
        })
        .collect();
    anyhow::ensure!(walkers.len() == actors as usize, "the map has too little open ground for {actors} actors");
    map.layers.push(Layer::new("crowd", Role::Overhead, Content::Objects(walkers)));
    Ok(World::from_map(map, "")?)
}
