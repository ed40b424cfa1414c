//! The swoop, and what a hop clears.

use super::*;
use crate::collision::flight::SHORTEST_GLIDE;
use rand::{RngExt, SeedableRng};

const MOVES: &str = "moves = [\"hop\", \"glide\"]";

/// At the top of an updraught, with a long way ahead.
fn aloft() -> Game {
    let objects = [("spawn", [1, 0], &[][..]), ("updraught", [1, 0], &[("height", "14"), ("radius", "0.5")])];
    let mut game = Game::new(sketch(&[&".".repeat(70)], &objects, MOVES));
    game.rest(400, Input { hop: true, ..Input::default() });
    game
}

fn fly(game: &mut Game, ticks: u32, hop: bool) {
    game.rest(ticks, Input { hop, ..eastwards(true) });
}

#[test]
fn a_swoop_is_faster_than_a_glide_and_wins_its_height_back() {
    let [mut plain, mut swooping] = [aloft(), aloft()];
    fly(&mut plain, 160, true);
    fly(&mut swooping, 30, true);
    fly(&mut swooping, 20, false);
    fly(&mut swooping, 8, true);
    let lowest = swooping.height();
    fly(&mut swooping, 22, true);
    assert!(swooping.height() > lowest + 0.3, "{lowest}, then {}", swooping.height());
    fly(&mut swooping, 80, true);
    assert!(swooping.position().x > plain.position().x + 3.0);
    let reach = |game: &Game| game.position().x + game.height() * SHORTEST_GLIDE;
    assert!(reach(&swooping) > 0.97 * reach(&plain), "{} and {}", reach(&swooping), reach(&plain));
}

#[test]
fn no_swooping_gets_higher_or_farther_than_a_glide() {
    let (start, mut swoops) = (aloft(), 0);
    let farthest = 2.0 + start.height() * SHORTEST_GLIDE;
    for seed in 0..60 {
        let (mut game, mut random) = (start.clone(), rand_pcg::Pcg32::seed_from_u64(seed));
        fly(&mut game, 20, true);
        while game.height() > 0.5 {
            for (hop, ticks) in [(false, random.random_range(1..30)), (true, random.random_range(1..90))] {
                for _ in 0..ticks {
                    if game.height() > 0.5 {
                        fly(&mut game, 1, hop);
                    }
                    let reach = game.position().x + game.height() * SHORTEST_GLIDE;
                    assert!(reach < farthest + 0.3, "seed {seed}: {reach} of {farthest}");
                }
                swoops += u32::from(game.walker.air.is_some_and(|air| air.swoop.is_on()));
            }
        }
    }
    assert!(swoops > 100, "{swoops}");
}

#[test]
fn a_hop_clears_a_moth() {
    let is_snuffed = |hops: bool| {
        let objects = [("spawn", [0, 0], &[][..]), ("moth", [14, 0], &[("sight", "0")])];
        let mut game = Game::new(sketch(&[&".".repeat(22)], &objects, MOVES));
        (0..260).any(|_| {
            let hop = hops && (13.2..13.6).contains(&game.position().x);
            game.tick(&Input { hop, ..eastwards(true) }).contains(&Event::Snuffed)
        })
    };
    assert_eq!([false, true].map(is_snuffed), [true, false]);
}

#[test]
fn the_camera_is_not_led_back_when_the_player_stops() {
    let mut game = Game::new(sketch(&[&".".repeat(22)], &[("spawn", [0, 0], &[])], MOVES));
    game.rest(60, eastwards(true));
    assert!(game.snapshot().framing.lead.is_some_and(|lead| lead.x > 1.0));
    game.rest(30, Input::default());
    assert_eq!(game.snapshot().framing.lead, None);
}

#[test]
fn a_glide_that_is_steered_on_to_a_post_slips_off_it() {
    let map = Map::sketch(&["........", ".....#..", "........"]);
    let objects = [("spawn", [1, 1], &[][..]), ("updraught", [1, 1], &[("height", "4"), ("radius", "0.5")])];
    let mut game = Game::new(furnish(map, &objects, MOVES));
    game.rest(200, Input { hop: true, ..Input::default() });
    let (mut pilot, mut perched) =
        (pilot::Pilot::new(&[WorldPoint::new(5.5, 1.5)], crate::collision::LeapKind::Glide), 0);
    for _ in 0..300 {
        let input = pilot.steer(&game);
        game.tick(&input);
        perched += u32::from(game.walker.air.is_some_and(|air| air.rise == 0.0));
    }
    assert!(perched > 10 && game.is_on_foot() && game.cell().x > 3, "{perched}, {:?}", game.position());
}

#[test]
fn a_glider_is_shown_where_they_would_land_and_stops_within_two_cells() {
    let mut game = aloft();
    fly(&mut game, 60, true);
    let let_go_at = game.position().x;
    game.rest(60, Input { hop: true, ..Input::default() });
    assert!((0.5..2.0).contains(&(game.position().x - let_go_at)));
    let landing = game.snapshot().landing.unwrap();
    assert!(landing.is_firm && landing.places[1] == game.position() && landing.drop == game.height());
    game.rest(200, Input::default());
    assert_eq!(game.snapshot().landing, None);
}

#[test]
fn an_updraught_draws_in_a_hop_from_beside_it_but_not_a_glider_who_has_left_it() {
    let hop_from = |cell| {
        let objects = [("spawn", [cell, 0], &[][..]), ("updraught", [1, 0], &[("height", "6"), ("radius", "0.75")])];
        let mut game = Game::new(sketch(&[&".".repeat(12)], &objects, MOVES));
        game.rest(300, Input { hop: true, ..Input::default() });
        game
    };
    assert!(hop_from(4).is_on_foot());
    let mut game = hop_from(3);
    assert!(game.height() > 5.5, "{}", game.height());
    while game.position().x < 2.4 {
        fly(&mut game, 1, true);
    }
    game.rest(600, Input { hop: true, ..Input::default() });
    assert!(game.is_on_foot() && game.position().x < 3.75, "{:?}", game.position());
}
