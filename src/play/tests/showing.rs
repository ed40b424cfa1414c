//! What the rules ask to have drawn, and what they tell a player who tries the wrong thing.

use super::*;

fn figure(game: &Game, look: &str) -> Option<Figure> {
    game.snapshot().figures.into_iter().find(|figure| &*figure.look == look)
}

#[test]
fn carried_scenery_goes_with_the_player_however_far() {
    let plank = [("look", "plank"), ("carried", "true"), ("when", "lifted")];
    let objects: [Placed; 2] = [("switch", [1, 0], &[("flag", "lifted")]), ("scenery", [0, 1], &plank)];
    let row = ".".repeat(140);
    let mut game = Game::starting_at(sketch(&[&row, &row], &objects, ""), Cell::new(0, 1));
    assert_eq!(figure(&game, "plank"), None);
    game.click("switch");
    game.perform(Command::WalkTo(WorldPoint::new(138.5, 1.5)));
    assert_eq!(game.cell(), Cell::new(138, 1));
    assert!(figure(&game, "plank").unwrap().position.distance_to(game.position()) < 0.1);
}

#[test]
fn a_mirror_that_splits_looks_it() {
    let game = Game::starting_at(sketch(&["..."], &[("mirror", [2, 0], &[("splits", "true")])], ""), Cell::zero());
    assert!(figure(&game, "splitter").is_some() && figure(&game, "mirror").is_none());
}

#[test]
fn a_click_on_sunken_stones_says_what_they_want() {
    let told = |properties: &[(&str, &str)]| {
        let mut game = Game::starting_at(sketch(&["..#.."], &[("stones", [2, 0], properties)], ""), Cell::zero());
        let events = game.perform(Command::WalkTo(WorldPoint::new(2.5, 0.5)));
        events.into_iter().find_map(|event| if let Event::Notice(text) = event { Some(text) } else { None })
    };
    assert_eq!(told(&[]), None, "these are raised");
    assert_eq!(told(&[("light", "beam")]).unwrap(), "These stones rise only under a beam.");
    assert_eq!(told(&[("needs", "never"), ("refusal", "Not yet.")]).unwrap(), "Not yet.");
}

#[test]
fn a_click_beyond_sunken_stones_says_what_they_want() {
    let stones = [("stones", [2, 0], &[("light", "beam")][..])];
    let mut game = Game::starting_at(sketch(&["..#.."], &stones, ""), Cell::zero());
    let events = game.perform(Command::WalkTo(WorldPoint::new(4.5, 0.5)));
    assert!(events.contains(&Event::Notice("These stones rise only under a beam.".into())));
}

#[test]
fn no_sign_on_the_island_shows_an_escape() {
    for level in World::built_in().unwrap().levels() {
        let texts = level.map.objects().filter_map(|object| object.properties.text("text"));
        assert_eq!(texts.filter(|text| text.contains('\\')).collect::<Vec<_>>(), [""; 0], "{}", level.id);
    }
}

#[test]
fn a_ride_carries_the_player_over_blocked_ground_in_plain_sight() {
    let sign = [("do", "set aboard; ride to 7,0; clear aboard")];
    let world = sketch(&["..####.."], &[("sign", [1, 0], &sign)], "");
    let game = Game::new(world.clone());
    assert_eq!(rules::step(&world, game.progress(), rules::Deed::Use(0)).0.player.position, WorldPoint::new(7.5, 0.5));

    let mut game = Game::starting_at(world, Cell::zero());
    game.tick(&Command::UseFigure(0).into());
    let mut cells = vec![game.cell().x];
    while game.is_busy() {
        game.tick(&Input::default());
        assert_eq!(game.fade(), 0.0);
        cells.push(game.cell().x);
    }
    cells.dedup();
    assert_eq!(cells, [0, 1, 2, 3, 4, 5, 6, 7]);
}

#[test]
fn a_ride_to_another_level_is_a_throw_that_clears_the_cliff() {
    let mut game = terraces("00000333", &[("sign", [2, 2], &[("do", "ride to 7,2")])], "");
    game.tick(&Command::UseFigure(1).into());
    let mut heights = vec![game.height()];
    while game.is_busy() || game.cell().x < 7 {
        game.tick(&Input::default());
        heights.push(game.height());
        assert!(heights.len() < 600);
    }
    assert!(heights.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.5), "{heights:?}");
    assert!(heights.iter().any(|height| *height > 4.0));
    assert_eq!(game.height(), 3.0);
}

#[test]
fn a_lantern_that_is_minded_from_afar_casts_long_shadows() {
    let reach = |range: &str| {
        let stones = [("light", "steady"), ("range", range)];
        let mut game = Game::starting_at(sketch(&["..........#"], &[("stones", [10, 0], &stones)], ""), Cell::zero());
        game.perform(Command::Lantern);
        game.snapshot().lights.iter().map(|light| light.radius).fold(0.0, f64::max)
    };
    assert_eq!(["4", "14"].map(reach), [3.5, 16.5]);
}

#[test]
fn a_lantern_set_down_straight_up_the_screen_is_not_hidden_behind_the_player() {
    let mut game = Game::starting_at(sketch(&["......"; 6], &[], ""), Cell::new(4, 4));
    game.rest(10, Input { push: [0.0, -1.0], ..Input::default() });
    game.perform(Command::Lantern);
    let way = figure(&game, "lantern").unwrap().position - game.position();
    assert!((way.x - way.y).abs() > 0.5, "{way:?}");
}

#[test]
fn a_click_on_any_of_a_triggers_area_uses_it() {
    let objects: [Placed; 1] = [("trigger", [2, 0], &[("on", "use"), ("look", "twinkle")])];
    let game = Game::starting_at(sketch(&["...."], &objects, ""), Cell::zero());
    assert_eq!([2.9, 3.9].map(|x| game.undrawn_usable_at(WorldPoint::new(x, 0.9))), [Some(0), None]);
}

#[test]
fn a_small_map_is_framed_as_a_room_unless_a_crossing_leads_out_of_it() {
    let room = |objects: &[Placed]| Game::starting_at(sketch(&["..#.."], objects, ""), Cell::zero()).snapshot().room;
    assert!(room(&[("gate", [1, 0], &[])]).is_some());
    assert_eq!((room(&[("bridge", [2, 0], &[])]), room(&[("stones", [2, 0], &[])])), (None, None));
}

#[test]
fn any_usable_thing_takes_a_verb_and_keeps_its_own_without_one() {
    for (class, own) in [("mirror", "Turn"), ("sign", "Read"), ("chest", "Open")] {
        let objects: [Placed; 2] = [(class, [1, 0], &[("verb", "Examine")]), (class, [3, 0], &[])];
        let game = Game::starting_at(sketch(&["....."], &objects, ""), Cell::zero());
        assert_eq!([0, 1].map(|figure| game.prompt_for(figure).unwrap().verb), ["Examine", own]);
    }
}
