//! Random input on random hills, whole and cut into maps.

use crate::collision::{Airspace, Floor, quarter_at};
use crate::files::Location;
use crate::geometry::{WorldPoint, in_plan, is_in_underpass};
use crate::map::STEP;
use crate::map::generate::RandomHills;
use crate::play::{Command, Event, Game, Input};
use crate::world::World;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use std::collections::BTreeSet;

fn game_on(hills: &RandomHills, is_cut: bool) -> Game {
    Game::new(World::open(&Location::Disk(hills.write_world(is_cut).path().to_owned())).unwrap())
}

/// Keys that are held for a while, and now and then a click or a press.
fn random_inputs(seed: u64) -> impl Iterator<Item = Input> {
    let (mut random, mut held) = (Pcg32::seed_from_u64(seed), Input::default());
    std::iter::repeat_with(move || {
        let point = WorldPoint::new(random.random_range(0.0..18.0), random.random_range(0.0..18.0));
        let command = [Command::Use, Command::Use, Command::WalkTo(point), Command::Lantern, Command::LeapTo(point)]
            .get(random.random_range(0..160))
            .copied();
        if random.random_bool(0.03) {
            let push = [(); 2].map(|()| f64::from(random.random_range(-1..=1)));
            held = Input { push, run: random.random(), ..held };
        }
        held.hop ^= random.random_bool(0.03);
        Input { command, ..held }
    })
}

#[test]
fn no_input_puts_the_player_inside_the_ground_or_off_the_world() {
    let mut seen = BTreeSet::new();
    for seed in 0..24 {
        let mut game = game_on(&RandomHills::new(seed), false);
        let mut ticks_in_air = 0;
        for (tick, input) in random_inputs(seed).take(5000).enumerate() {
            let splashed =
                game.tick(&input).iter().any(|it| matches!(it, Event::Sound { name, .. } if &**name == "splash"));
            let (place, relief, height) = (game.position(), &game.map().relief, game.height());
            let facts = format!("seed {seed}, tick {tick}: at {place:?}, {height} high");
            assert!(game.map().cells.contains(game.map().projection.world_to_cell(place)), "{facts}");
            assert!(height >= relief.ground_height(place) - STEP, "{facts}");
            match (game.water(), game.walker.air) {
                (Some(water), _) => assert!(water.fits(place), "{facts}"),
                (None, None) => assert!(game.ground().fits(place), "{facts}"),
                (None, Some(_)) => {
                    let sky = game.level().sky(game.ground());
                    let is_clear = Airspace { sky: &sky, height: height + STEP }.is_open(quarter_at(in_plan(place)));
                    assert!(is_clear || game.ground().is_open_as_drawn(quarter_at(place)), "{facts}");
                }
            }
            ticks_in_air = if game.walker.air.is_some_and(|air| !air.is_gliding) { ticks_in_air + 1 } else { 0 };
            assert!(ticks_in_air < 400, "{facts}");
            seen.extend(
                [game.walker.action]
                    .into_iter()
                    .chain(is_in_underpass(place).then_some("under"))
                    .chain(splashed.then_some("splash")),
            );
        }
    }
    assert!(["hop", "fall", "glide", "land", "row", "under", "splash"].iter().all(|it| seen.contains(it)), "{seen:?}");
}

#[test]
fn a_world_that_is_cut_into_maps_plays_as_the_whole_does_and_is_saved_by_map() {
    let mut maps = BTreeSet::new();
    for seed in 0..8 {
        let hills = RandomHills::new(seed);
        let mut games = [false, true].map(|is_cut| game_on(&hills, is_cut));
        for (tick, input) in random_inputs(seed).take(3000).enumerate() {
            let [whole, cut] = games.each_mut().map(|game| {
                game.tick(&input);
                if tick % 700 == 699 {
                    *game = Game::load(game.world().clone(), &game.save());
                }
                let counts = ["feather", "shell", "pulled"].map(|name| game.progress().count(name));
                (game.position(), game.height(), counts, game.progress().lantern.place().map(|it| it.position))
            });
            assert_eq!(whole, cut, "seed {seed}, tick {tick}");
            maps.insert(games[1].own_map().id.clone());
        }
        let (save, own) = (games[1].save(), games[1].world().level(&games[1].save().map).unwrap());
        assert!(
            own.members.is_empty() && own.map.cells.contains(own.map.projection.world_to_cell(save.position.into()))
        );
    }
    assert_eq!(maps.len(), 4);
}
