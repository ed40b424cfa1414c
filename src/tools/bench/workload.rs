//! What each mode draws.

use super::plan::{Mode, Plan};
use super::route;
use crate::backend::GlBackend;
use crate::colour::Colour;
use crate::platform::storage::Storage;
use crate::play::{Game, Input};
use crate::program::{InputSource, Program, Setup, Start};
use crate::scene::{Blend, Frame, Quad, Renderer, Sampling, Texture};
use crate::world::World;
use anyhow::ensure;
use std::rc::Rc;

/// Drawing every tile of a larger map would take gigabytes.
const EVERY_TILE_CELLS: i64 = 512 * 512;

pub enum Workload {
    Game(Box<Program>),
    /// It is drawn on GL, whatever draws the game.
    Floor(Frame, Box<GlBackend>),
}

impl Workload {
    /// The error says why the mode is skipped.
    pub fn new(plan: &Plan, world: &Rc<World>, mode: Mode) -> anyhow::Result<Self> {
        let program = match mode {
            Mode::Baked | Mode::Zooming | Mode::MapScreen | Mode::Journal | Mode::Pause => {
                on_laps(plan, world, Renderer::Baked)
            }
            Mode::Buffered => on_laps(plan, world, Renderer::Buffered),
            Mode::Direct => on_laps(plan, world, Renderer::Direct),
            Mode::WholeMap => on_laps(plan, world, Renderer::WholeMap),
            Mode::EveryTile => {
                let cells = world.start_level().map.cells.to_i64().area();
                ensure!(cells <= EVERY_TILE_CELLS, "the map has more than {EVERY_TILE_CELLS} cells");
                on_laps(plan, world, Renderer::EveryTile)
            }
            Mode::Crowd => on_laps(plan, &route::crowded(world, plan.actors)?, Renderer::default()),
            Mode::Dialogue => {
                let game = route::in_conversation(&new_game(plan, world))?;
                scripted(plan, Renderer::default(), Box::new(|_, _| Ok(Some(Input::default()))), game)
            }
            Mode::Floor => return Ok(Self::Floor(floor(plan), GlBackend::new()?.into())),
        };
        Ok(Self::Game(program?.into()))
    }
}

fn floor(plan: &Plan) -> Frame {
    let mut frame = Frame::new(plan.size);
    let texture = Texture::from_premultiplied(plan.size, [60, 120, 70, 255].repeat(plan.size.area() as usize));
    frame.quad(
        &texture,
        Blend::Opaque,
        Sampling::Nearest,
        Quad::upright(frame.bounds(), texture.whole(), Colour::WHITE),
    );
    frame
}

fn new_game(plan: &Plan, world: &Rc<World>) -> Game {
    plan.at.map_or_else(|| Game::new(world.clone()), |cell| Game::starting_at(world.clone(), cell))
}

fn on_laps(plan: &Plan, world: &Rc<World>, renderer: Renderer) -> anyhow::Result<Program> {
    if let Some((game, player)) = &plan.script {
        return scripted(plan, renderer, route::repeated(game, player), game.clone());
    }
    let game = new_game(plan, world);
    scripted(plan, renderer, route::laps(&game), game)
}

pub fn scripted(plan: &Plan, renderer: Renderer, script: InputSource, game: Game) -> anyhow::Result<Program> {
    let (world, start) = (game.world().clone(), Start::Script(game, script));
    // A folder that holds nothing, so that the player's settings change no figure.
    let storage = Storage::new(Some(std::env::temp_dir().join("lanternwake-bench")))?;
    let mut program = Program::new(Setup { world, storage, renderer, zoom: plan.zoom, start, watch: None })?;
    program.load_in_background(true);
    Ok(program)
}
