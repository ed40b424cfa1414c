//! What can be reached, and walk orders that are held up.

use super::*;

/// Two rows of cells, with a fence between the second column and the third that has a gap in the last row.
fn fenced(objects: &[Placed], gap: bool) -> Game {
    let mut map = Map::sketch(&["...."; 4]);
    let line = Shape::Line([[2.1, 0.0], [2.1, if gap { 3.0 } else { 4.0 }]].map(WorldPoint::from).into());
    let (name, class, properties) = Default::default();
    let fence = Object {
        part: 0,
        id: 99,
        name,
        class,
        visible: true,
        position: [2.1, 0.0].into(),
        shape: line,
        tile: None,
        properties,
    };
    map.layers.push(Layer::new("collision", Role::Collision, Content::Objects(vec![fence])));
    let mut game = Game::starting_at(furnish(map, objects, ""), Cell::new(1, 0));
    game.perform(Command::WalkTo([1.75, 0.5].into()));
    game
}

#[test]
fn nothing_is_used_through_a_fence() {
    for class in ["switch", "chest", "lamp", "pickup", "sign", "mirror", "stand", "pad"] {
        let objects: [Placed; 1] = [(class, [2, 0], &[("spawn", "0,0"), ("text", "Hello."), ("flag", "used")])];
        let mut game = fenced(&objects, false);
        assert!(game.prompt().is_none() && game.lantern_prompt().is_none(), "{class}");
        assert!(game.click(class).contains(&Event::Notice("There is no way to it from here.".into())), "{class}");
        assert!(!game.progress().is_set("used") && game.line().is_none() && game.cell().x == 1, "{class}");

        let mut game = fenced(&objects, true);
        game.click(class);
        assert!(game.progress().is_set("used") || game.line().is_some() || game.cell() == Cell::zero(), "{class}");
    }
}

#[test]
fn a_lit_lamp_beyond_a_fence_is_no_place_to_return_to() {
    assert_eq!(fenced(&[("lamp", [2, 0], &[("lit", "true")])], false).stops(), []);
}

#[test]
fn the_lantern_is_not_passed_through_a_fence() {
    let mut game = fenced(&[("plate", [2, 0], &[("flag", "down")])], true);
    game.perform(Command::Lantern);
    assert!(!game.progress().is_set("down"));
    game.perform(Command::WalkTo([2.5, 0.5].into()));
    game.perform(Command::Lantern);
    assert!(!game.progress().carries_lantern());
    game.perform(Command::UseFigure(LANTERN_FIGURE));
    assert!(game.progress().carries_lantern() && game.position().x < 2.0);
}

#[test]
fn a_thing_in_a_wall_is_in_reach_but_none_between_two_corners() {
    let prompt = |cell| {
        let mut game = Game::starting_at(sketch(&[".#", "#."], &[("switch", cell, &[])], ""), Cell::zero());
        game.tick(&Input::default());
        game.prompt().is_some()
    };
    assert_eq!([prompt([1, 0]), prompt([0, 1]), prompt([1, 1])], [true, true, false]);
}

#[test]
fn a_click_on_a_thing_outlasts_a_glide_of_the_camera_that_begins_before_or_after_it() {
    for trigger in [[0, 0], [3, 0]] {
        let objects: [Placed; 2] = [("trigger", trigger, &[("do", "look 9,0")]), ("lamp", [7, 0], &[("flag", "lit")])];
        let mut game = Game::starting_at(sketch(&[".........."], &objects, ""), Cell::zero());
        game.rest(5, Input::default());
        assert_eq!(game.is_looking_away(), trigger == [0, 0]);
        game.click("lamp");
        assert!(game.progress().is_set("lit"));
    }
}

#[test]
fn the_lanterns_button_outlasts_a_glide_of_the_camera_but_not_a_speech() {
    for (effects, is_set_down) in [("look 9,0", true), ("look 9,0; say Look!", false)] {
        let objects: [Placed; 1] = [("trigger", [0, 0], &[("do", effects)])];
        let mut game = Game::starting_at(sketch(&[".........."], &objects, ""), Cell::zero());
        game.rest(5, Input::default());
        for _ in 0..2 {
            game.tick(&Command::Lantern.into());
        }
        assert!(game.is_looking_away() && game.progress().carries_lantern());
        game.rest(300, Input::default());
        if game.line().is_some() {
            game.tick(&Command::Use.into());
            game.rest(300, Input::default());
        }
        assert_eq!(game.progress().carries_lantern(), !is_set_down);
    }
}

#[test]
fn the_player_does_not_stop_in_front_of_a_face() {
    let objects: [Placed; 1] = [("islander", [2, 2], &[("text", "Hello.")])];
    let mut game = Game::starting_at(sketch(&["........"; 8], &objects, ""), Cell::new(7, 7));
    game.click("islander");
    let [across, _] = game.map().projection.ground_to_screen(game.position() - WorldPoint::new(2.5, 2.5));
    assert!(game.line().is_some() && across.abs() > 0.7, "{across}");
}

#[test]
fn the_player_does_not_stop_on_someone_who_roams() {
    let objects: [Placed; 1] = [("islander", [4, 4], &[("text", "Hello."), ("roam", "1.5")])];
    let world = sketch(&["............"; 12], &objects, "");
    for (wait, start) in (0..60).flat_map(|wait| [[11, 11], [0, 11], [11, 0], [4, 4]].map(|start| (wait * 17, start))) {
        let mut game = Game::starting_at(world.clone(), start.into());
        game.rest(wait, Input::default());
        game.click("islander");
        let gap = game.position().distance_to(game.figure_position(0).unwrap());
        assert!(game.line().is_some() && gap >= 0.6, "{gap} from {start:?} after {wait}");
    }
}

#[test]
fn what_bars_the_way_without_seeming_to_says_so() {
    let mut game = Game::starting_at(
        sketch(&["........"], &[("moth", [4, 0], &[("swarm", "true")])], "lantern = false"),
        Cell::zero(),
    );
    let told =
        |events: Vec<Event>, words| events.iter().any(|it| matches!(it, Event::Notice(text) if text.contains(words)));
    assert!(told(game.perform(Command::WalkTo([7.5, 0.5].into())), "no way"));
    assert!(told(game.perform(Command::Use), "too thick"));
}

#[test]
fn the_lantern_is_carried_to_a_far_plate_and_set_on_it() {
    let objects = [("spawn", [0, 1], &[][..]), ("plate", [7, 1], &[("flag", "down")])];
    let mut game = Game::new(sketch(&[".........."; 3], &objects, ""));
    assert_eq!(game.holder_at([5.5, 1.5].into()), None);
    let plate = game.holder_at([7.5, 1.5].into()).unwrap();
    game.perform(Command::LanternOn(plate));
    assert_eq!((game.holder_of_lantern(), game.progress().count("down")), (Some(1), 1));
}

#[test]
fn a_click_on_what_is_shut_in_is_refused_before_a_long_way_round() {
    let mut rows = vec!["...#......"; 12];
    (rows[0], rows[1], rows[11]) = ("...####.#.", "...#..###.", "..........");
    let mut game = Game::new(sketch(&rows, &[("spawn", [0, 0], &[]), ("chest", [7, 0], &[])], ""));
    assert!(game.click("chest").contains(&Event::Notice("There is no way to it from here.".into())));
    assert_eq!(game.cell(), Cell::zero());
}

#[test]
fn the_lanterns_button_fetches_it_from_a_step_away_and_no_farther() {
    let is_fetched = |x: f64| {
        let mut game = Game::new(sketch(&["........"], &[("spawn", [0, 0], &[])], ""));
        for command in [Command::LanternAt([0.5, 0.5].into()), Command::WalkTo([x, 0.5].into())] {
            game.perform(command);
        }
        assert!(!game.is_in_reach(LANTERN_FIGURE));
        game.perform(Command::Lantern);
        game.progress().carries_lantern()
    };
    assert_eq!([2.7, 6.0].map(is_fetched), [true, false]);
}
