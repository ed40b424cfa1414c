//! What an open world is made with: heavy fog, secret ways, toys, tunes and things that items change.

use super::*;

const MOVES: &str = "moves = [\"hop\", \"glide\"]\n";

/// Each `#` is water.
fn shore(rows: &[&str], objects: &[Placed], data: &str, is_roofed: bool) -> Game {
    let mut map = Map::sketch(rows);
    map.palette_mut().tiles.iter_mut().for_each(|tile| tile.properties.set("ground", "water"));
    map.properties.set("roofed", if is_roofed { "true" } else { "false" });
    Game::new(furnish(map, objects, data))
}

fn notices(events: Vec<Event>) -> Vec<String> {
    events.into_iter().filter_map(|it| if let Event::Notice(text) = it { Some(text) } else { None }).collect()
}

#[test]
fn no_hop_clears_a_brook_in_heavy_fog_or_under_a_roof() {
    let crosses = |fog: &str, is_roofed: bool| {
        let objects = [("spawn", [0, 0], &[][..]), ("fog", [0, 0], &[(fog, "true")])];
        let mut game = shore(&["..#.."], &objects, MOVES, is_roofed);
        game.rest(30, eastwards(true));
        game.rest(60, Input { hop: true, ..eastwards(true) });
        game.rest(90, Input::default());
        game.position().x > 3.0
    };
    assert_eq!([crosses("thick", false), crosses("heavy", false), crosses("thick", true)], [true, false, false]);
}

#[test]
fn a_click_goes_through_a_secret_way_only_from_beside_it_or_once_it_is_found() {
    let objects = [("spawn", [0, 0], &[][..]), ("trigger", [6, 0], &[("secret", "true")])];
    let mut game = Game::new(sketch(&["........."], &objects, ""));
    let mut click = |x: f64| {
        game.perform(Command::WalkTo(WorldPoint::new(x, 0.5)));
        game.cell().x
    };
    assert!(click(8.5) < 7);
    assert_eq!([5.5, 8.5, 0.5, 8.5].map(click), [5, 8, 0, 8]);
}

#[test]
fn a_fish_is_caught_only_while_the_float_is_under() {
    let objects = [("spawn", [0, 0], &[][..]), ("fishing", [1, 0], &[("catches", "A boot.")])];
    let mut game = shore(&["..###"], &objects, "", false);
    game.click("fishing");
    assert!(notices(game.click("fishing")).is_empty());
    game.click("fishing");
    let bites = |game: &mut Game| {
        game.rest(1, Input::default()).iter().any(|it| matches!(it, Event::Sound { name, .. } if &**name == "bite"))
    };
    assert!(game.prompt().is_some_and(|it| it.refused && it.verb.starts_with("Wait")));
    assert!((0..400).any(|_| bites(&mut game)));
    assert!(game.prompt().is_some_and(|it| !it.refused && it.verb == "Reel in!"));
    assert_eq!(notices(game.click("fishing")), ["A boot."]);
}

#[test]
fn a_race_is_won_by_getting_to_its_finish_in_time() {
    let verdict = |dawdling: u32| {
        let race = [("finish", "scenery"), ("seconds", "4"), ("won", "Won."), ("lost", "Lost."), ("do", "wait 3")];
        let objects = [("spawn", [0, 0], &[][..]), ("race", [1, 1], &race), ("scenery", [11, 1], &[])];
        let mut game = Game::new(sketch(&["............"; 2], &objects, ""));
        game.click("race");
        game.rest(dawdling, Input::default());
        assert!(game.stopwatch().is_some());
        let told = notices(game.rest(180, eastwards(true)));
        assert!(game.stopwatch().is_none());
        told.concat()
    };
    assert!(verdict(0).ends_with("seconds. Won.") && verdict(240).ends_with("seconds. Lost."));
}

#[test]
fn a_rival_runs_to_the_finish_in_the_time_to_beat_and_then_goes_home() {
    let race = [("finish", "scenery"), ("seconds", "2"), ("rival", "true"), ("look", "hare")];
    let objects = [("spawn", [0, 0], &[][..]), ("race", [1, 1], &race), ("scenery", [11, 1], &[])];
    let mut game = Game::new(sketch(&["............"; 2], &objects, ""));
    game.click("race");
    let places = [60, 60, 60, 360].map(|ticks| {
        game.rest(ticks, Input::default());
        game.snapshot().figures.iter().find(|it| &*it.look == "hare").unwrap().position.x.floor()
    });
    assert_eq!(places, [6.0, 11.0, 11.0, 1.0]);
}

#[test]
fn a_game_begins_afloat_to_its_own_tune_and_a_sail_changes_the_boat() {
    let data = "[[tunes]]\nname = \"sea\"\nwhile = \"rowing\"\n[items.sail]\nname = \"Sail\"\nrows = 2\nchanges = { boat = \"sailing_boat\" }";
    let rowed = |sails: i32| {
        let objects = [("spawn", [0, 0], &[("afloat", "light")][..]), ("boat", [1, 0], &[]), ("light", [3, 0], &[])];
        let mut game = shore(&[&format!(".{}", "#".repeat(40))], &objects, data, false);
        game.progress.counts.set("sail", sails);
        assert!(game.water().is_some() && game.cell().x == 3 && game.music() == Some("sea"));
        game.rest(180, eastwards(false));
        (game.position().x, game.snapshot().figures.iter().any(|it| &*it.look == "sailing_boat"))
    };
    let [(by_oar, has_sail), (by_sail, shows_sail)] = [0, 1].map(rowed);
    assert!(by_sail > by_oar + 2.0 && shows_sail && !has_sail, "{by_oar} {by_sail}");
}

#[test]
fn an_empty_boat_lies_clear_of_the_shore_even_in_a_corner() {
    for cell in [[1, 1], [2, 1], [4, 1], [1, 3], [4, 2], [4, 4]] {
        let rows = ["......", ".####.", ".####.", ".####.", ".####.", "......"];
        let game = shore(&rows, &[("spawn", [0, 0], &[]), ("boat", cell, &[])], "", false);
        let boat = game.snapshot().figures.iter().find(|it| &*it.look == "boat").cloned().unwrap();
        let (sine, cosine) = boat.facing.unwrap().angle().sin_cos();
        let half = game.map().projection.screen_to_ground([cosine, sine]) * 0.85;
        for end in [boat.position + half, boat.position - half] {
            assert!([end.x, end.y].iter().all(|it| (1.0..5.0).contains(it)), "{cell:?}: {end:?}");
        }
    }
}

#[test]
fn a_glide_straight_across_an_updraught_rides_it_most_of_the_way_up() {
    let objects = [("spawn", [0, 0], &[][..]), ("updraught", [4, 0], &[("height", "8"), ("radius", "1.8")])];
    let mut game = shore(&["............"], &objects, MOVES, false);
    game.rest(10, eastwards(true));
    let heights = (0..240).map(|_| {
        game.tick(&Input { hop: true, ..eastwards(true) });
        game.height()
    });
    assert!(heights.fold(0.0, f64::max) > 7.0);
}

#[test]
fn someone_with_a_dialogue_waits_for_a_player_who_has_clicked_on_them() {
    let roamer = [("roam", "9"), ("speed", "5"), ("dialogue", "hello")];
    let objects = [("spawn", [0, 0], &[][..]), ("islander", [20, 0], &roamer)];
    let mut game = Game::new(sketch(&[&".".repeat(30)], &objects, "[[dialogue.hello]]\nsay = [\"Hello.\"]"));
    let figure = game.level().find("islander").unwrap();
    game.visit.things[figure].body.aim = WorldPoint::new(29.0, 0.5);
    game.click("islander");
    assert!(game.line().is_some() && game.figure_position(figure as u32).unwrap().x < 21.0);
}

#[test]
fn nowhere_on_the_island_is_the_open_sea_stood_on() {
    let world = World::built_in().unwrap();
    let (level, _) = world.played_as(&world.level("harbour").unwrap());
    let is_all_water = |cell| {
        let shown = level.map.layers.iter().filter(|layer| layer.visible && layer.role == Role::Background);
        let mut tiles = shown.rev().filter_map(|layer| Some(&level.map.palette[layer.tiles()?.get(cell)?.id()]));
        let top = tiles.find(|tile| tile.properties.text("ground").is_some());
        let name = top.and_then(|tile| tile.properties.text("name")).unwrap_or_default();
        ["shore_15_", "sea_15_", "deep_sea_15_"].iter().any(|kind| name.starts_with(kind))
    };
    let places = crate::geometry::points_in(level.map.cells).map(|it| (it, level.map.projection.cell_to_world(it)));
    let wet = places.filter(|(cell, place)| level.ground().fits(*place) && is_all_water(*cell));
    assert_eq!(wet.map(|(_, place)| level.describe_place(place)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn one_who_falls_in_wades_only_to_a_shore_that_a_lamp_of_theirs_is_on() {
    let lands_at = |lamp: i32| {
        let objects = [("spawn", [0, 0], &[][..]), ("lamp", [lamp, 0], &[])];
        let mut game = shore(&["...####..."], &objects, "moves = [\"hop\"]", false);
        let lamp = &game.level().entities[game.level().find("lamp").unwrap()];
        let stop = crate::rules::Stop { map: lamp.map.clone(), object: lamp.object }.flag();
        game.progress.counts.set(stop, 1);
        game.rest(60, eastwards(true));
        game.rest(36, Input { hop: true, ..eastwards(true) });
        game.rest(90, Input::default());
        game.cell().x
    };
    assert_eq!([lands_at(1), lands_at(9)], [2, 7]);
}

#[test]
fn one_who_falls_in_swims_to_the_last_land_that_they_crossed_unless_it_is_a_rock() {
    let lands_at = |land: &str| {
        let objects = [("spawn", [0, 0], &[][..]), ("updraught", [0, 0], &[("height", "8")])];
        let mut game = shore(&[&format!("...###{land:#<60}")], &objects, MOVES, false);
        game.rest(240, Input { hop: true, ..Input::default() });
        game.rest(200, Input { hop: true, ..eastwards(true) });
        game.rest(180, Input::default());
        game.cell().x
    };
    assert_eq!(["......", ".."].map(lands_at), [11, 0]);
}

#[test]
fn one_who_falls_in_far_out_is_told_why_they_are_back() {
    let objects = [("spawn", [0, 0], &[][..]), ("updraught", [0, 0], &[("height", "4")])];
    let mut game = shore(&[&format!("...{}", "#".repeat(40))], &objects, MOVES, false);
    game.rest(180, Input { hop: true, ..Input::default() });
    game.rest(100, Input { hop: true, ..eastwards(true) });
    let events: Vec<_> = (0..180).flat_map(|_| game.tick(&Input::default()).to_vec()).collect();
    assert!(events.iter().any(|it| matches!(it, Event::Notice(it) if it.starts_with("Short of the shore"))));
    assert!(game.cell().x < 3);
}

#[test]
fn a_leap_for_land_is_made_from_each_brink_or_not_at_all() {
    let leap = |row: &str| {
        let mut game = shore(&[row], &[("spawn", [0, 0], &[])], MOVES, false);
        let events = game.perform(Command::LeapTo(WorldPoint::new(row.len() as f64 - 0.5, 0.5)));
        assert!(!events.iter().any(|it| matches!(it, Event::Burst(crate::world::Burst::Splash, _))), "{row}");
        (game.cell().x, events.contains(&Event::Notice("It is too far to leap from here.".into())))
    };
    assert_eq!(leap("....####.."), (9, false));
    assert_eq!(leap("....####...####.."), (16, false));
    assert_eq!(leap("....############.."), (3, true));
}

#[test]
fn a_leap_takes_back_what_its_first_click_was_told() {
    let (mut game, beyond) = (shore(&[".####.."], &[("spawn", [0, 0], &[])], MOVES, false), WorldPoint::new(6.5, 0.5));
    let told = "There is no way to it on foot. Click twice to leap for it.";
    assert!(game.perform(Command::WalkTo(beyond)).contains(&Event::Notice(told.into())));
    assert!(game.perform(Command::LeapTo(beyond)).contains(&Event::Retracted(told.into())));
    assert_eq!(game.cell().x, 6);
}

#[test]
fn items_quicken_a_run_and_a_glide_but_not_a_walk() {
    let data = format!("{MOVES}[items.laces]\nname = \"Laces\"\nruns = 1\nglides = 3");
    let covered = |laces: i32, input: Input| {
        let objects = [("spawn", [0, 0], &[][..]), ("updraught", [0, 0], &[("height", "8")])];
        let mut game = shore(&[&".".repeat(40)], &objects, &data, false);
        game.progress.counts.set("laces", laces);
        game.rest(180, Input { hop: input.hop, ..Input::default() });
        game.rest(120, input);
        game.position().x
    };
    let gain = |input: Input| covered(1, input) - covered(0, input);
    assert!(gain(eastwards(true)) > 1.5 && gain(Input { hop: true, ..eastwards(true) }) > 1.5);
    assert_eq!(gain(eastwards(false)), 0.0);
}

#[test]
fn thick_fog_turns_a_glider_back_in_its_own_words() {
    let objects = [("spawn", [0, 0], &[][..]), ("fog", [0, 0], &[("thick", "true"), ("refusal", "Not yet.")])];
    let mut game = shore(&["....."], &objects, MOVES, false);
    let events = (0..40).flat_map(|_| game.tick(&Input { hop: true, ..Input::default() }).to_vec());
    assert_eq!(notices(events.collect()), ["Not yet."]);
}

#[test]
fn a_glider_who_meets_a_bank_of_fog_head_on_goes_round_it() {
    let mut map = Map::sketch(&[&*".".repeat(30); 13]);
    (0..13).for_each(|y| map.raise(Cell::new(0, y), Column { ground: 8.0, ..Column::default() }));
    let corners = [[6.0, 3.0], [9.0, 3.0], [9.0, 10.0], [6.0, 10.0]].map(WorldPoint::from);
    let mut properties = Properties::default();
    properties.set("thick", "true");
    let (class, position, shape) = ("fog".to_owned(), corners[0], Shape::Area(corners.into()));
    let fog =
        Object { part: 0, id: 9, name: class.clone(), class, visible: true, position, shape, tile: None, properties };
    map.layers.push(Layer::new("fog", Role::Foreground, Content::Objects(vec![fog])));
    let mut game = Game::new(furnish(map, &[("spawn", [0, 6], &[])], MOVES));
    for _ in 0..200 {
        game.tick(&Input { hop: true, ..eastwards(true) });
        assert!(!game.is_in_thick_fog(game.position()));
    }
    assert!(game.is_gliding() && game.position().x > 9.0, "{:?}", game.position());
}

#[test]
fn a_quiet_quest_is_in_the_journal_and_is_not_announced() {
    let told = |quiet: bool| {
        let data = format!("[quests.a]\ntitle = \"A\"\nquiet = {quiet}\nwhen = \"begun\"\ndone = \"over\"\n");
        let objects = [("spawn", [0, 0], &[][..]), ("sign", [1, 0], &[("do", "set begun")])];
        let mut game = shore(&["..."], &objects, &data, false);
        let is_announced = game.click("sign").iter().any(|it| matches!(it, Event::QuestStarted(_)));
        (is_announced, game.journal().quests.len())
    };
    assert_eq!([told(false), told(true)], [(true, 1), (false, 1)]);
}

#[test]
fn a_quest_that_was_never_given_is_done_in_silence() {
    let is_announced = |when: &str| {
        let data = format!("[quests.a]\ntitle = \"A\"\nwhen = \"{when}\"\ndone = \"over\"\n");
        let objects = [("spawn", [0, 0], &[][..]), ("sign", [1, 0], &[("do", "set over")])];
        let mut game = shore(&["..."], &objects, &data, false);
        let is_announced = game.click("sign").iter().any(|it| matches!(it, Event::QuestDone(_)));
        assert!(game.journal().quests[0].done);
        is_announced
    };
    assert_eq!(["always", "over"].map(is_announced), [true, false]);
}

#[test]
fn one_who_tries_to_glide_under_a_roof_is_told_why_not_once() {
    let told = |is_roofed: bool| {
        let mut game = shore(&["....."], &[("spawn", [0, 0], &[])], MOVES, is_roofed);
        let hops = [true, false, true, false].map(|hop| notices(game.rest(90, Input { hop, ..Input::default() })));
        hops.concat()
    };
    assert!(told(false).is_empty());
    assert_eq!(told(true), ["The lantern needs open sky to glide."]);
}
