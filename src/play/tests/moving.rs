//! Things that move, under the keys and the pointer.

use super::*;
use crate::geometry::{Direction, WorldVector};

const FLOOR: [&str; 5] = ["........"; 5];

fn beside(class: &str) -> Game {
    Game::new(sketch(&FLOOR, &[("spawn", [1, 2], &[]), (class, [3, 2], &[]), ("plate", [7, 4], &[])], ""))
}

/// Of the second object.
fn thing_at(game: &Game) -> [i32; 2] {
    game.map().projection.world_to_cell(game.figure_position(1).unwrap()).to_array()
}

#[test]
fn held_keys_push_a_block_cell_by_cell_to_the_wall_and_are_refused_once() {
    let mut game = beside("block");
    // It takes 27 ticks to get there, and a touch is not yet a push.
    game.rest(33, eastwards(false));
    assert!(game.position().x > 2.7);
    assert_eq!(game.figure_position(1), Some(WorldPoint::new(3.5, 2.5)));
    let events = game.rest(600, eastwards(false));
    assert_eq!((thing_at(&game), game.cell().to_array()), ([7, 2], [6, 2]));
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Notice(_))).count(), 1);
}

#[test]
fn a_slanting_walk_slips_past_a_block() {
    let mut game = Game::new(sketch(&FLOOR, &[("spawn", [2, 1], &[]), ("block", [3, 2], &[])], ""));
    game.rest(240, Input { push: [0.0, 1.0], ..Input::default() });
    assert_eq!(thing_at(&game), [3, 2]);
    assert_eq!(game.cell().y, 4);
}

#[test]
fn the_pointer_chooses_the_side_and_the_prompt_shows_the_way() {
    for (pointer, way, end) in [
        ([0.1, 0.1], Direction::SouthEast, [4, 2]),
        ([0.5, 0.0], Direction::NorthWest, [2, 2]),
        ([0.0, 0.5], Direction::NorthEast, [3, 1]),
        ([0.0, -0.5], Direction::SouthWest, [3, 3]),
    ] {
        let mut game = beside("block");
        game.rest(1, Input::default());
        let command = Command::PushFrom(1, game.pushing_place(1, WorldVector::from(pointer)).unwrap());
        assert_eq!(game.prompt_of(command).unwrap().way, Some(way));
        game.perform(command);
        assert_eq!(thing_at(&game), end);
    }
}

#[test]
fn a_side_that_cannot_be_got_to_is_not_swapped_for_another() {
    let mut game = Game::new(sketch(&["......"], &[("spawn", [0, 0], &[]), ("block", [3, 0], &[])], ""));
    game.perform(Command::PushFrom(1, WorldPoint::new(4.5, 0.5)));
    assert_eq!((thing_at(&game), game.cell().x), ([3, 0], 2));
}

#[test]
fn a_click_sets_a_load_down_beside_the_player_or_on_a_plate() {
    let mut game = beside("load");
    game.click("load");
    let takes = |cell: [f64; 2]| game.takes_load_at(cell.into());
    assert_eq!([[2.5, 3.5], [7.5, 4.5], [2.5, 2.5], [6.5, 1.5]].map(takes), [true, true, false, false]);
    assert!(game.snapshot().figures.iter().any(|figure| &*figure.look == "carried_crate"));
    game.perform(Command::SetDownAt(WorldPoint::new(7.5, 4.5)));
    assert_eq!((thing_at(&game), game.state_of(2)), ([7, 4], Some("on")));
}
