//! However the player comes to a place, it is on free ground.

use super::*;

const OPEN: [&str; 3] = [".......", ".......", "......."];
const WALLED: [&str; 3] = ["..###..", "..###..", "..###.."];

fn stands_free(game: &Game) -> bool {
    game.ground().fits(game.position())
}

#[test]
fn a_start_in_a_wall_or_off_the_map_moves_to_free_ground() {
    for cell in [[3, 1], [-40, 2], [i32::MAX, i32::MIN]] {
        assert!(stands_free(&Game::starting_at(sketch(&WALLED, &[], ""), cell.into())), "{cell:?}");
    }
    let on_a_chest = Game::new(sketch(&OPEN, &[("spawn", [3, 1], &[]), ("chest", [3, 1], &[])], ""));
    assert!(stands_free(&on_a_chest));
}

#[test]
fn a_wall_built_where_the_player_stood_is_left_on_loading_and_reloading() {
    let objects: [Placed; 2] = [("spawn", [3, 1], &[]), ("switch", [3, 0], &[("flag", "on")])];
    let mut game = Game::new(sketch(&OPEN, &objects, ""));
    game.click("switch");
    let loaded = Game::load(sketch(&WALLED, &objects, ""), &game.save());
    game.swap_world(sketch(&WALLED, &objects, ""));
    assert!(game.tick(&Input::default()).contains(&Event::MapEntered));
    for game in [game, loaded] {
        assert!(stands_free(&game) && game.progress().is_set("on"));
    }
}

#[test]
fn a_save_on_a_map_that_has_gone_resumes_at_the_start_with_the_lantern() {
    let mut game = Game::new(fixture("plate.tmx"));
    game.perform(Command::Lantern);
    let loaded = Game::load(fixture("story"), &game.save());
    assert_eq!((&*loaded.level().id, loaded.cell()), ("green", Cell::new(1, 3)));
    assert!(loaded.progress().carries_lantern());
}

#[test]
fn taking_the_lantern_up_from_inside_what_it_holds_open_never_brings_it_across() {
    let swarm: &[Placed] = &[("moth", [3, 0], &[("swarm", "true")])];
    let stones: &[Placed] = &[("stones", [3, 0], &[("light", "steady")])];
    let gate: &[Placed] = &[("plate", [2, 0], &[("flag", "down")]), ("gate", [3, 0], &[("open", "down")])];
    for (row, objects) in [("......", swarm), ("...#..", stones), ("......", gate)] {
        let mut game = Game::starting_at(sketch(&[row], objects, ""), Cell::new(2, 0));
        game.perform(Command::Lantern);
        game.perform(Command::WalkTo(WorldPoint::new(5.5, 0.5)));
        assert_eq!(game.cell().x, 5);
        while !game.progress().carries_lantern() {
            game.tick(&Input { push: [-0.2; 2], ..Command::Lantern.into() });
        }
        assert!(stands_free(&game) && game.cell().x < 3, "{objects:?}: {:?}", game.position());
    }
}

#[test]
fn a_runner_cannot_skip_a_trigger_of_one_cell() {
    let objects: [Placed; 2] = [("spawn", [0, 0], &[]), ("trigger", [3, 0], &[("once", "false"), ("do", "add n")])];
    let mut game = Game::new(sketch(&["......."], &objects, ""));
    game.rest(120, eastwards(true));
    assert_eq!((game.cell().x, game.progress().count("n")), (6, 1));
}

#[test]
fn a_moth_on_the_start_spares_a_player_who_has_not_moved_yet() {
    let mut game = Game::new(sketch(&OPEN, &[("spawn", [0, 1], &[]), ("moth", [0, 1], &[("sight", "9")])], ""));
    assert!(!game.rest(600, Input::default()).contains(&Event::Snuffed));
    game.rest(5, eastwards(false));
    assert!(!game.rest(600, Input { calm: true, ..Input::default() }).contains(&Event::Snuffed));
    let snuffings = game.rest(1200, Input::default()).into_iter().filter(|event| *event == Event::Snuffed);
    assert_eq!(snuffings.count(), 1);
}
