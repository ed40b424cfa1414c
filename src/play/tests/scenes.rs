//! Scenes, and the life of the island.

use super::*;
use rand::{RngExt, SeedableRng};
use std::collections::BTreeSet;

const MINUTE: u32 = 60 * TICKS_PER_SECOND;

/// Reads on, as a patient player does. Tells whether the scene was over before the time was.
fn watch(game: &mut Game, ticks: u32) -> bool {
    (0..ticks).any(|_| {
        game.tick(&if game.line().is_some() { Command::Use.into() } else { Input::default() });
        !game.is_busy() && !game.is_walking() && game.progress().count("sent") == 1
    })
}

#[test]
fn a_scene_ends_alike_if_it_is_skipped_or_saved_and_loaded_at_any_tick() {
    let world = fixture("village");
    let begin = |mut game: Game| {
        game.tick(&Command::UseFigure(game.level().find("ada").unwrap() as u32).into());
        while !game.is_in_a_scene() {
            game.tick(&Input::default());
        }
        game
    };
    let outcome = |game: &Game| (["loaf", "baked", "sent"].map(|it| game.progress().count(it)), game.cell().to_array());
    let mut whole = begin(Game::new(world.clone()));
    assert!(watch(&mut whole, MINUTE));
    assert_eq!(outcome(&whole), ([1; 3], [2, 3]));
    let length = (whole.ticks() - begin(Game::new(world.clone())).ticks()) as u32;
    assert!(length > 3 * TICKS_PER_SECOND);
    for tick in 0..length {
        let mut game = begin(Game::new(world.clone()));
        watch(&mut game, tick);
        let save = serde_json::from_str(&serde_json::to_string(&game.save()).unwrap()).unwrap();
        let mut loaded = Game::load(world.clone(), &save);
        // A save holds all of a scene or none of it.
        if loaded.progress().count("sent") == 0 {
            assert_eq!(outcome(&loaded).0, [0; 3], "saved at tick {tick}");
            loaded = begin(loaded);
        }
        assert!(watch(&mut loaded, MINUTE), "saved at tick {tick}");
        assert_eq!(outcome(&loaded), outcome(&whole), "saved at tick {tick}");
        game.tick(&Command::Skip.into());
        assert!(watch(&mut game, 5), "skipped at tick {tick}");
        assert_eq!(outcome(&game), outcome(&whole), "skipped at tick {tick}");
    }
}

#[test]
fn an_islander_steps_aside_and_goes_back() {
    let mut game = Game::new(sketch(&["........"; 5], &[("spawn", [0, 2], &[]), ("islander", [3, 2], &[])], ""));
    let home = game.figure_position(1).unwrap();
    let gaps = (0..150).map(|_| {
        game.rest(1, eastwards(false));
        game.figure_position(1).unwrap().distance_to(game.position())
    });
    assert!(gaps.fold(f64::MAX, f64::min) > 0.35);
    game.rest(180, Input::default());
    assert!(game.position().x > 5.0 && game.figure_position(1).unwrap().distance_to(home) < 0.05);
}

fn on_the_island(map: &str, place: &str) -> Game {
    let world = World::built_in().unwrap();
    let level = world.level(map).unwrap();
    let mut save = Game::starting_on(world.clone(), level.clone()).save();
    (save.position, save.afloat, save.arriving) = (level.place_of(place).unwrap().to_array(), None, false);
    Game::load(world, &save)
}

#[test]
fn five_kinds_of_thing_happen_in_a_minute_of_standing_in_the_square() {
    let (mut game, mut seen) = (on_the_island("harbour", "lamp_square"), BTreeSet::new());
    for _ in 0..MINUTE / 10 {
        game.rest(10, Input::default());
        let is_astir = |it: &Figure| it.position != it.previous && it.position.distance_to(game.position()) < 6.0;
        seen.extend(game.snapshot().figures.into_iter().filter(is_astir).map(|figure| figure.look));
    }
    assert!(seen.len() >= 5, "{seen:?}");
}

#[test]
fn five_things_answer_in_a_minute_of_running_about_any_area() {
    let mut quiet = Vec::new();
    let starts = ["amberwood", "saltmarsh", "observatory", "pasture"].map(|area| (area, "start"));
    for (area, place) in
        starts.into_iter().chain([("harbour", "lamp_square"), ("caves", "from_harbour"), ("summit", "lamp_hut")])
    {
        let arrive = || on_the_island(area, place);
        let mut game = arrive();
        let (mut random, mut answered) = (rand_pcg::Pcg32::seed_from_u64(1), BTreeSet::new());
        let (level, mut aim) = (game.level().clone(), None);
        for _ in 0..MINUTE {
            let command = if game.line().is_some() { Some(Command::Use) } else { aim.take().map(Command::WalkTo) };
            game.tick(&Input { command, run: true, calm: true, ..Input::default() });
            let place =
                game.position() + euclid::vec2(random.random_range(-12.0..12.0), random.random_range(-12.0..12.0));
            if game.level().id != level.id {
                game = arrive();
            }
            aim = (!game.is_walking() && game.is_walkable(place)).then_some(place);
            let near = (0..level.entities.len()).filter(|index| {
                let (body, is_wild) = (&game.visit.things[*index].body, level.entities[*index].class.is(Trait::Wild));
                is_wild && body.leg != 0 && body.position.distance_to(game.position()) < 3.0
            });
            // A flock counts once.
            answered.extend(
                near.chain(game.bubbles().map(|(it, _)| it.figure as usize))
                    .map(|it| (level.entities[it].map.clone(), level.entities[it].object)),
            );
        }
        quiet.extend((answered.len() < 5).then_some((area, answered)));
    }
    assert_eq!(quiet, []);
}

#[test]
fn one_who_answers_another_replies_to_each_remark_and_never_begins() {
    for other in ["islander", "#2"] {
        let objects = [
            ("spawn", [0, 0], &[][..]),
            ("islander", [6, 0], &[("remarks", "One? / Two?")]),
            ("islander", [3, 0], &[("remarks", "One. / Two."), ("answers", other)]),
        ];
        let (mut game, mut said) = (Game::new(sketch(&["........"], &objects, "")), Vec::new());
        // Having said it all, they are quiet for a good while.
        for _ in 0..60 * TICKS_PER_SECOND {
            let events = game.tick(&Input::default()).iter();
            said.extend(
                events.filter_map(|it| if let Event::Remark(text) = it { Some(text.to_string()) } else { None }),
            );
        }
        assert_eq!(said, ["One?", "One.", "Two?", "Two."]);
    }
}
