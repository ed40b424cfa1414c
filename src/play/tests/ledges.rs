//! Running over ledges, and coming down where one meant to.

use super::*;

const MOVES: &str = "moves = [\"hop\", \"glide\"]";

fn hills(heights: &str, objects: &[Placed]) -> Game {
    terraces(heights, objects, MOVES)
}

fn has_sound(events: &[Event], sound: &str) -> bool {
    events.iter().any(|it| matches!(it, Event::Sound { name, .. } if &**name == sound))
}

#[test]
fn a_run_vaults_one_level_and_steps_off_it_without_slowing() {
    let reached = |heights: &str, run: bool| {
        let mut game = hills(heights, &[]);
        game.rest(150, eastwards(run));
        game.position().x
    };
    let [flat, ledge, wall] =
        ["0000000000000000", "0000111100000000", "0000222200000000"].map(|heights| reached(heights, true));
    assert!(ledge > flat - 0.3 && wall < 4.0, "{flat}, {ledge}, {wall}");
    assert!(reached("0000111100000000", false) < 4.0);
}

#[test]
fn a_run_off_a_cliff_is_a_glide_for_as_long_as_it_is_steered() {
    let heights = format!("4444{}", "0".repeat(30));
    let mut game = hills(&heights, &[]);
    assert!(has_sound(&game.rest(100, eastwards(true)), "glide") && game.height() > 2.0);
    game.rest(40, Input::default());
    assert!(game.is_on_foot());

    let mut game = hills(&heights, &[]);
    assert!(!has_sound(&game.rest(160, eastwards(false)), "glide") && game.height() == 0.0);
}

#[test]
fn a_glider_who_lets_go_just_past_a_rock_lands_on_it() {
    let landing = |past: f64| {
        let mut game = hills("9999000033000000000000", &[]);
        while game.position().x < 10.0 + past {
            game.tick(&eastwards(true));
        }
        game.rest(90, Input::default());
        game.height()
    };
    assert_eq!([0.2, 3.0].map(landing), [3.0, 0.0]);
}

#[test]
fn a_leap_glides_to_its_place_and_uses_what_is_there() {
    let chest = [("chest", [13, 2], &[("flag", "opened")][..])];
    let mut game = hills("555500000000222000000000", &chest);
    let mut leaper = game.clone();
    leaper.perform(Command::LeapTo(WorldPoint::new(13.5, 1.5)));
    assert_eq!((leaper.cell(), leaper.height()), (Cell::new(13, 1), 2.0));

    assert!(game.clone().click("chest").iter().any(|it| matches!(it, Event::Notice(it) if it.contains("Click twice"))));
    game.perform(Command::LeapFor(game.level().find("chest").unwrap() as u32));
    assert_eq!(game.progress().count("opened"), 1);
}

#[test]
fn a_leap_from_far_back_is_made_again_at_the_brink() {
    let mut game = hills("55555555555555500000222000", &[("chest", [21, 2], &[("flag", "opened")])]);
    game.perform(Command::LeapFor(game.level().find("chest").unwrap() as u32));
    assert_eq!(game.progress().count("opened"), 1);
}

#[test]
fn a_leap_is_offered_only_where_it_would_arrive() {
    let events = hills("000000555", &[("chest", [8, 2], &[])]).click("chest");
    assert!(events.iter().any(|it| matches!(it, Event::Notice(it) if it.starts_with("It is too high for a hop"))));
    assert!(!events.iter().any(|it| matches!(it, Event::Notice(it) if it.contains("Click twice"))));
}

#[test]
fn nothing_is_reached_up_or_down_a_cliff() {
    let reaches = |heights: &str| {
        let mut game = hills(heights, &[("chest", [3, 2], &[])]);
        game.walker.position = WorldPoint::new(2.5, 2.5);
        game.is_in_reach(game.level().find("chest").unwrap() as u32)
    };
    assert_eq!(["000000", "333000", "000333"].map(reaches), [true, false, false]);
}

#[test]
fn one_who_stands_in_thick_fog_is_warned() {
    assert_eq!(hills("000", &[]).fog_warning(), None);
    assert_eq!(
        hills("000", &[("fog", [0, 0], &[("thick", "true")])]).fog_warning(),
        Some("Thick fog cools the lantern: no gliding")
    );
}

#[test]
fn the_lantern_is_called_to_a_lamp_nearby_that_was_lit_from_afar() {
    let lamp = [("lamp", [12, 2], &[("lit", "true")][..])];
    let column_after = |is_set_down: bool, command: Command| {
        let mut game = hills(&"0".repeat(16), &lamp);
        game.perform(if is_set_down { Command::Lantern } else { Command::Skip });
        game.perform(Command::WalkTo(WorldPoint::new(7.5, 2.5)));
        game.perform(command);
        assert!(game.progress().carries_lantern());
        game.cell().x > 9
    };
    let calls = [(true, Command::CallLantern), (true, Command::Recall), (false, Command::CallLantern)];
    assert_eq!(calls.map(|(is_set_down, command)| column_after(is_set_down, command)), [true, false, false]);
}

#[test]
fn use_sets_the_lantern_on_a_plate() {
    let mut game = hills("000000", &[("plate", [2, 2], &[("flag", "down")])]);
    game.perform(Command::Use);
    assert!(!game.progress().carries_lantern() && game.progress().count("down") == 1);
}
