//! The lantern's puffs.

use super::*;
use crate::collision::flight::{HOP_HEIGHT, MOST_PUFFS};
use rand::{RngExt, SeedableRng};

const DATA: &str = "moves = [\"hop\", \"glide\"]\n[items.ember]\nname = \"Ember\"\npuffs = 0.33";

fn with_embers(embers: u32, heights: &str, objects: &[Placed]) -> Game {
    let gift = [("on", "arrive"), ("do", &*"give ember; ".repeat(embers as usize))];
    let mut game = terraces(heights, &[&[("trigger", [1, 2], &gift[..])], objects].concat(), DATA);
    game.rest(5, Input::default());
    game
}

/// Taps the hop so many ticks apart, and gives the greatest height that is reached.
fn tap(game: &mut Game, taps: u32, apart: u32) -> f64 {
    let heights = (0..taps * apart + 40).map(|tick| {
        game.tick(&Input { hop: tick % apart == 0 && tick < taps * apart, ..Input::default() });
        game.height()
    });
    heights.fold(0.0, f64::max)
}

#[test]
fn items_add_up_to_whole_puffs_and_no_more_than_the_lantern_holds() {
    assert_eq!([2, 3, 5, 6, 40].map(|embers| with_embers(embers, "000", &[]).puffs()), [0, 1, 1, 2, MOST_PUFFS]);
}

#[test]
fn each_puff_adds_a_level_whether_it_is_pressed_early_or_late() {
    for apart in [4, 12, 18, 26] {
        for puffs in 0..3 {
            let top = tap(&mut with_embers(3 * puffs, "000", &[]), 4, apart);
            let wanted = HOP_HEIGHT + f64::from(puffs);
            assert!((wanted - 0.15..wanted + 0.01).contains(&top), "{puffs} puffs, {apart} ticks apart: {top}");
        }
    }
}

#[test]
fn no_tapping_gets_higher_than_the_puffs_allow() {
    let mut highest: f64 = 0.0;
    for seed in 0..40 {
        let (mut game, mut random) = (with_embers(6, "000", &[]), rand_pcg::Pcg32::seed_from_u64(seed));
        for press in 0..30 {
            for _ in 0..random.random_range(1..30) {
                game.tick(&Input { hop: press % 2 == 0, ..Input::default() });
                highest = highest.max(game.height());
            }
        }
    }
    assert!((3.2..3.31).contains(&highest), "{highest}");
}

#[test]
fn the_ground_and_an_updraught_give_the_puffs_back() {
    let mut game = with_embers(3, "000", &[]);
    tap(&mut game, 2, 2);
    assert_eq!(game.puffs_left(), 0);
    game.rest(60, Input::default());
    assert_eq!(game.puffs_left(), 1);

    let mut game = with_embers(3, "000", &[("updraught", [1, 2], &[("height", "6")])]);
    tap(&mut game, 2, 2);
    game.rest(200, Input { hop: true, ..Input::default() });
    game.tick(&Input::default());
    let top = tap(&mut game, 1, 2);
    assert!((6.9..7.1).contains(&top), "{top}");
}

#[test]
fn there_is_no_puff_without_the_lantern_or_in_thick_fog() {
    let mut game = with_embers(6, "000", &[]);
    game.perform(Command::Lantern);
    assert!(tap(&mut game, 3, 10) <= HOP_HEIGHT);
    assert!(tap(&mut with_embers(6, "000", &[("fog", [1, 2], &[("thick", "true")])]), 3, 10) <= HOP_HEIGHT);
}

#[test]
fn a_double_click_puffs_up_a_cliff_and_over_a_ridge() {
    let reached = |embers, heights: &str| {
        let mut game = with_embers(embers, heights, &[]);
        game.tick(&Command::LeapTo(WorldPoint::new(9.5, 2.5)).into());
        game.rest(400, Input::default());
        game.cell().x == 9
    };
    assert_eq!([3, 6].map(|embers| reached(embers, "000033333333")), [false, true]);
    assert_eq!([0, 3].map(|embers| reached(embers, "000200000000")), [false, true]);
}
