//! What must hold whatever the player does, on every fixture.

use super::*;
use crate::geometry::points_in;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

const TICKS: u32 = 4000;

fn every_fixture() -> Vec<Rc<World>> {
    let files = Location::Disk("tests/entities".into()).files().unwrap();
    let maps = files.iter().filter(|file| file.has_extension("tmx")).map(|file| World::open(file).unwrap());
    maps.chain([fixture("story")]).collect()
}

fn random_input(game: &Game, held: Input, random: &mut Pcg32) -> Input {
    let point = WorldPoint::new(random.random_range(-2.0..20.0), random.random_range(-2.0..8.0));
    let command = match random.random_range(0..900) {
        0..10 => return Input { push: [0; 2].map(|_| random.random_range(-1.0..1.0)), run: random.random(), ..held },
        10..30 => Command::Use,
        30..38 => Command::Lantern,
        38..40 => Command::WalkTo(point),
        40..54 => Command::UseFigure(random.random_range(0..=game.level().entities.len() as u32)),
        54..57 => Command::UseFigure(LANTERN_FIGURE),
        57..65 => Command::Choose(random.random_range(0..4)),
        65 => Command::Recall,
        66 => Command::Travel(random.random_range(0..3)),
        67 => Command::CallLantern,
        68 => Command::LeapTo(point),
        _ => return held,
    };
    Input { run: true, ..command.into() }
}

fn play(world: &Rc<World>, mut check: impl FnMut(&Game)) -> SaveState {
    let (mut game, mut input, mut random) = (Game::new(world.clone()), Input::default(), Pcg32::seed_from_u64(7));
    for _ in 0..TICKS {
        input = random_input(&game, Input { command: None, ..input }, &mut random);
        game.tick(&input);
        check(&game);
    }
    game.save()
}

/// Every entity's state, and every cell's tiles and collision.
fn picture(game: &Game) -> impl PartialEq + std::fmt::Debug + use<> {
    let states: Vec<_> = (0..game.level().entities.len()).map(|index| game.state_of(index)).collect();
    let tiles = |cell| game.map().layers.iter().filter_map(|layer| layer.tiles()?.get(cell)).collect::<Vec<_>>();
    let cells: Vec<_> = points_in(game.map().cells)
        .map(|cell| (game.is_walkable(game.map().projection.cell_to_world(cell)), tiles(cell)))
        .collect();
    (states, cells, game.progress().clone(), game.snapshot().beams, game.music().map(str::to_owned))
}

#[test]
fn the_player_is_never_in_a_wall_and_the_same_input_gives_the_same_game() {
    for world in every_fixture() {
        assert_eq!(world.faults(), []);
        // What is clear in the air is the matter of the tests on hills.
        let is_off_foot = |game: &Game| game.walker.air.is_some() || game.is_riding() || game.transit.is_leaving();
        let is_clear = |game: &Game| is_off_foot(game) || game.water().unwrap_or(game.ground()).fits(game.position());
        let first = play(&world, |game| {
            assert!(is_clear(game), "{}: {:?} at tick {}", world.start_level().id, game.position(), game.ticks)
        });
        assert_eq!(play(&world, |_| {}), first);
    }
}

#[test]
fn after_each_change_of_flags_the_live_world_equals_a_freshly_loaded_one() {
    let mut comparisons = 0;
    for world in every_fixture() {
        let mut compared = Game::new(world.clone()).progress().clone();
        play(&world, |game| {
            if *game.progress() != compared && !game.is_busy() {
                compared = game.progress().clone();
                comparisons += 1;
                assert_eq!(
                    picture(game),
                    picture(&Game::load(world.clone(), &game.save())),
                    "{}",
                    world.start_level().id
                );
            }
        });
    }
    assert!(comparisons > 200, "only {comparisons} changes came about");
}
