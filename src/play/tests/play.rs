//! How play feels, and what the screens are told.

use super::*;
use crate::colour::Colour;

#[test]
fn the_player_walks_and_runs_at_the_stated_speeds() {
    for (run, speed) in [(false, 2.8), (true, 4.6)] {
        let mut game = Game::starting_at(sketch(&["........"], &[], ""), Cell::zero());
        game.rest(TICKS_PER_SECOND, eastwards(run));
        assert!((game.position().x - 0.5 - speed).abs() < 0.02, "{:?}", game.position());
    }
}

#[test]
fn steady_walking_among_a_crowd_allocates_nothing() {
    let row = ".".repeat(60);
    let crowd = (0..1000).map(|n| ("islander", [n % 50, 5 + n / 50], &[("roam", "3"), ("text", "Hello.")][..]));
    let objects: Vec<Placed> = crowd.chain([("moth", [30, 20], &[("swarm", "true")][..])]).collect();
    let mut game = Game::starting_at(sketch(&[row.as_str(); 30], &objects, ""), Cell::zero());
    let mut snapshot = game.snapshot();
    game.rest(30, eastwards(false));
    let allocations = crate::allocations::count_allocations(|| {
        for _ in 0..300 {
            game.tick(&eastwards(true));
            game.show(&mut snapshot);
        }
    });
    assert_eq!((allocations, game.cell().x), (0, 24));
    assert!(snapshot.figures.iter().filter(|figure| figure.travelled > 0.0).count() > 500);
}

#[test]
fn a_pointer_held_on_a_place_out_of_reach_is_searched_for_once() {
    let mut game = Game::starting_at(sketch(&["....#.."], &[], ""), Cell::zero());
    let held = Command::WalkTo(WorldPoint::new(6.5, 0.5)).into();
    game.rest(120, held);
    let allocations = crate::allocations::count_allocations(|| assert_eq!(game.tick(&held), []));
    assert_eq!((allocations, game.cell().x), (0, 3));
}

#[test]
fn a_click_on_the_closed_road_beyond_an_exit_takes_the_exit() {
    let objects: [Placed; 3] = [("spawn", [0, 0], &[]), ("exit", [4, 0], &[("spawn", "9,0")]), ("spawn", [9, 0], &[])];
    let mut game = Game::new(sketch(&[".....###.."], &objects, ""));
    game.tick(&Command::WalkTo(WorldPoint::new(6.5, 0.5)).into());
    game.rest(240, Input::default());
    assert_eq!(game.cell().x, 9);
}

#[test]
fn of_two_things_in_reach_the_one_faced_is_used() {
    let objects: [Placed; 3] = [("spawn", [1, 0], &[]), ("chest", [0, 0], &[]), ("sign", [2, 0], &[])];
    let mut game = Game::new(sketch(&["..."], &objects, ""));
    for (way, label) in [(1.0, "Sign"), (-1.0, "Chest")] {
        game.tick(&Input { push: [way * 0.1; 2], ..Input::default() });
        assert_eq!(game.prompt().unwrap().label, label);
    }
}

#[test]
fn a_step_cuts_the_gesture_of_using_short() {
    let mut game = Game::new(fixture("switch.tmx"));
    let action = |game: &Game| game.snapshot().figures.last().unwrap().state;
    game.click("lever");
    assert_eq!(action(&game), "use");
    game.tick(&Input { push: [0.0, 1.0], ..Input::default() });
    assert_eq!(action(&game), "walk");
}

#[test]
fn a_gate_that_is_looked_at_opens_when_the_camera_is_there() {
    let mut game = Game::new(fixture("gate.tmx"));
    let (lever, gate) = (game.level().find("lever").unwrap() as u32, game.level().find("gate").unwrap() as u32);
    game.tick(&Command::UseFigure(lever).into());
    let mut shown = Vec::new();
    while game.is_walking() || game.is_busy() {
        let snapshot = game.snapshot();
        shown.push((snapshot.focus.is_some(), snapshot.figures.iter().find(|it| it.id == gate).unwrap().state));
        game.tick(&Input::default());
    }
    shown.dedup();
    assert_eq!(shown, [(false, "closed"), (true, "closed"), (true, "open")]);
    assert_eq!(game.snapshot().focus, None);
}

#[test]
fn a_thicket_is_seen_clearing_from_the_player_outwards() {
    let objects: [Placed; 2] = [("bramble", [1, 0], &[("flag", "fuse")]), ("bramble", [6, 0], &[("flag", "fuse")])];
    let mut game = Game::starting_at(sketch(&["......."], &objects, ""), Cell::zero());
    let states = |game: &Game| [0, 1].map(|index| game.snapshot().figures[index].state);
    game.click("bramble");
    assert_eq!(states(&game), ["clearing", "whole"]);
    game.rest(TICKS_PER_SECOND, Input::default());
    assert_eq!(states(&game), ["gone", "clearing"]);
}

#[test]
fn the_player_stands_aside_from_a_lantern_set_on_the_plate_underfoot() {
    let mut game = Game::new(fixture("plate.tmx"));
    game.click("plate");
    game.perform(Command::Lantern);
    let lantern = game.figure_position(LANTERN_FIGURE).unwrap();
    let [across, _] = game.map().projection.ground_to_screen(game.position() - lantern);
    assert!(across.abs() > 0.5 && game.cell() == Cell::new(2, 0));
}

#[test]
fn a_click_finds_a_thing_that_is_not_drawn() {
    let game = Game::new(fixture("sign.tmx"));
    let clicked = |x, y| game.undrawn_usable_at(WorldPoint::new(x, y)).map(|figure| figure as usize);
    assert_eq!([clicked(4.9, 1.1), clicked(6.5, 0.5)], [game.level().find("crack"), None]);
    // A sign that is drawn takes its own cell, and no more.
    assert_eq!([clicked(1.5, 2.5), clicked(2.1, 2.5)], [Some(2), None]);
}

#[test]
fn light_weather_and_music_follow_the_flags() {
    let mut game = Game::new(fixture("mood.tmx"));
    let by_day = game.snapshot();
    assert_eq!((by_day.ambient, by_day.weather.as_deref()), (Some(Colour::hex(0xfff0e0)), Some("leaves")));
    assert_eq!((game.music(), by_day.lights.len()), (Some("harbour"), 1));
    game.click("dusk");
    let at_dusk = game.snapshot();
    assert_eq!((at_dusk.ambient, at_dusk.weather), (Some(Colour::hex(0x404070)), None));
    assert_eq!((game.music(), game.ambience()), (Some("caves"), Some("harbour")));
    assert_eq!((at_dusk.lights[0].colour, at_dusk.lights[0].radius), (Colour::hex(0xff8000), 2.0));
}

#[test]
fn the_journal_and_the_map_follow_a_quest() {
    let mut game = Game::new(fixture("story"));
    let has_news = |game: &Game| game.marks_here().any(|mark| mark.kind == MarkKind::News);
    assert_eq!(game.journal().goal.unwrap().hints, ["It lies on the green."]);
    assert!(game.click("lantern").contains(&Event::GoalChanged) && has_news(&game));
    assert!(game.click("lamp").contains(&Event::Autosave));
    game.click("mabel");
    game.read_on();
    let line = game.line().unwrap();
    assert_eq!((line.speaker.as_deref(), line.portrait.as_deref()), (Some("Mabel"), Some("baker")));
    game.perform(Command::Choose(0));
    game.read_on();
    assert!(!has_news(&game));
    game.click("plate");
    game.perform(Command::Lantern);
    assert!(game.click("stairs").contains(&Event::Autosave));
    assert!(game.click("chest").contains(&Event::PageFound("diary".into())));

    let journal = game.journal();
    assert_eq!(
        (journal.goal.unwrap().text.as_str(), &*journal.quests[0].task.text),
        ("Help Mabel.", "Take it to Mabel.")
    );
    assert_eq!((&*journal.pages[0].title, &*journal.items[0].name), ("A diary", "Sack of flour"));
    assert_eq!((journal.share, journal.areas.len()), (Completion { found: 3, total: 4 }, 1));
    let tallies: Vec<_> = journal.areas[0].tallies.iter().map(|(kind, it)| (&**kind, it.found, it.total)).collect();
    assert_eq!(tallies, [("Favours", 0, 1), ("Lamps", 1, 1), ("Pages", 1, 1), ("Treasures", 1, 1)]);
    assert!(game.marks(game.world().start_level()).iter().any(|mark| mark.kind == MarkKind::Lantern));
    assert_eq!(&*game.stops()[0].label, "Green lamp");

    game.perform(Command::Travel(0));
    let narrow = game.snapshot().lights[0].glow;
    game.click("mabel");
    game.read_on();
    assert_eq!((game.journal().share.found, game.snapshot().lights[0].glow - narrow), (4, 1.0));
}

#[test]
fn a_save_in_the_midst_of_a_script_loses_no_gift() {
    let objects: [Placed; 1] = [("chest", [1, 0], &[("do", "say Wait for it.; give pearl")])];
    let mut game = Game::starting_at(sketch(&["..."], &objects, ""), Cell::zero());
    game.click("chest");
    let mut loaded = Game::load(game.world().clone(), &game.save());
    loaded.click("chest");
    loaded.read_on();
    assert_eq!(loaded.progress().count("pearl"), 1);
}

#[test]
fn circles_in_dialogue_and_in_circuits_come_to_an_end() {
    let objects: [Placed; 4] = [
        ("sign", [0, 1], &[("dialogue", "again")]),
        ("beam", [0, 0], &[]),
        ("gate", [1, 0], &[("open", "not lit")]),
        ("crystal", [2, 0], &[("flag", "lit")]),
    ];
    let world = sketch(&["...", "..."], &objects, "[[dialogue.again]]\ndo = \"add n\"\nnext = \"again\"");
    let mut game = Game::starting_at(world, Cell::new(1, 1));
    game.click("sign");
    assert_eq!((game.is_busy(), game.progress().count("n")), (false, 100));
}

#[test]
fn a_latch_that_is_cleared_under_the_lantern_closes_again_at_once() {
    let objects: [Placed; 3] = [
        ("spawn", [0, 0], &[]),
        ("plate", [1, 0], &[("latch", "true"), ("flag", "held"), ("by", "lantern")]),
        ("sign", [7, 0], &[("do", "clear held; set cleared")]),
    ];
    let mut game = Game::new(sketch(&["........"], &objects, ""));
    game.perform(Command::LanternAt(WorldPoint::new(1.5, 0.5)));
    game.click("sign");
    assert_eq!(["held", "cleared"].map(|flag| game.progress().count(flag)), [1, 1]);
}
