//! Where the goal and the quests are shown to be.

use super::*;

fn pins(game: &Game) -> Vec<(MarkKind, [i32; 2])> {
    let pins = game.marks_here().filter(|mark| mark.kind.is_pin());
    pins.map(|pin| (pin.kind, game.map().projection.world_to_cell(pin.position).to_array())).collect()
}

#[test]
fn a_pin_shows_on_unseen_ground_and_drops_with_what_is_found_or_absent() {
    let objects: [Placed; 3] = [("lamp", [1, 0], &[]), ("chest", [38, 0], &[]), ("sign", [5, 0], &[("when", "never")])];
    let data = r#"goals = [{ text = "", where = ["sketch at chest", "sketch at lamp", "sketch at sign"] }]
        quests.q = { title = "Q", done = "never", steps = [{ text = "", where = ["sketch at 7,0", "sketch at #1"] }] }"#;
    let mut game = Game::starting_at(sketch(&[&".".repeat(40)], &objects, data), Cell::zero());
    assert_eq!(pins(&game), [(MarkKind::Quest, [7, 0]), (MarkKind::Goal, [1, 0]), (MarkKind::Goal, [38, 0])]);
    game.click("lamp");
    assert_eq!(pins(&game), [(MarkKind::Quest, [7, 0]), (MarkKind::Goal, [38, 0])]);
}

#[test]
fn a_pin_on_another_map_stands_on_the_exit_that_begins_the_way_there() {
    let folder = tempfile::tempdir().unwrap();
    for (map, ways) in [
        ("a", vec![("exit", "b"), ("ring", "d"), ("exit", "c")]),
        ("b", vec![("exit", "a")]),
        ("c", vec![("exit", "a"), ("exit", "d")]),
        ("d", vec![]),
    ] {
        let object = |(id, (class, to))| {
            let to = format!(r#"<properties><property name="to" value="{to}"/></properties>"#);
            format!(r#"<object id="{id}" type="{class}" x="{}" y="4">{to}<point/></object>"#, id * 16 + 4)
        };
        let objects: String = (1..).zip(ways).map(object).collect();
        let text = r#"<map orientation="orthogonal" width="9" height="1" tilewidth="8" tileheight="8"><objectgroup>"#;
        std::fs::write(folder.path().join(format!("{map}.tmx")), format!("{text}{objects}</objectgroup></map>"))
            .unwrap();
    }
    std::fs::write(folder.path().join("world.toml"), r#"goals = [{ text = "", where = "d" }]"#).unwrap();
    let game = Game::starting_at(World::open(&Location::Disk(folder.path().to_owned())).unwrap(), Cell::zero());
    assert_eq!(pins(&game), [(MarkKind::Goal, [6, 0])], "the ring is shorter, but still a secret");
    let pins_on = |map| game.marks(&game.world().level(map).unwrap()).iter().filter(|it| it.kind.is_pin()).count();
    assert_eq!([pins_on("c"), pins_on("b")], [1, 0], "only a map on the way shows how to go on");
    let pinned: Vec<_> = game.areas().into_iter().filter(|area| !area.pins.is_empty()).map(|area| area.id).collect();
    assert_eq!(pinned, ["d".into()]);
}

#[test]
fn of_two_exits_to_the_goals_map_the_pin_takes_the_one_that_comes_out_nearer() {
    let folder = tempfile::tempdir().unwrap();
    let write = |map: &str, objects: String| {
        let text = r#"<map orientation="orthogonal" width="40" height="1" tilewidth="8" tileheight="8"><objectgroup>"#;
        std::fs::write(folder.path().join(format!("{map}.tmx")), format!("{text}{objects}</objectgroup></map>"))
            .unwrap();
    };
    let exit = |(id, spawn): (i32, &str)| {
        let to = format!(r#"<property name="to" value="b"/><property name="spawn" value="{spawn}"/>"#);
        format!(
            r#"<object id="{id}" type="exit" x="{}" y="4"><properties>{to}</properties><point/></object>"#,
            id * 16 + 4
        )
    };
    write("a", [(1, "1,0"), (3, "35,0")].map(exit).concat());
    write("b", String::new());
    std::fs::write(folder.path().join("world.toml"), r#"goals = [{ text = "", where = "b at 38,0" }]"#).unwrap();
    let game = Game::starting_at(World::open(&Location::Disk(folder.path().to_owned())).unwrap(), Cell::zero());
    assert_eq!(pins(&game), [(MarkKind::Goal, [6, 0])]);
}

#[test]
fn a_ring_is_marked_only_once_it_is_open() {
    let objects: [Placed; 2] = [("switch", [1, 0], &[("flag", "moon")]), ("ring", [3, 0], &[("needs", "moon")])];
    let mut game = Game::starting_at(sketch(&["....."], &objects, ""), Cell::zero());
    let is_marked = |game: &Game| game.marks_here().any(|mark| mark.kind == MarkKind::Ring);
    game.rest(1, Input::default());
    assert!(!is_marked(&game));
    game.click("switch");
    assert!(is_marked(&game));
}

#[test]
fn the_quest_at_hand_is_one_with_a_pin_here_unless_the_goal_has_one() {
    let data = r#"goals = [{ text = "", where = "sketch at lamp" }]
        quests.a = { title = "A", done = "never", steps = [{ text = "" }] }
        quests.b = { title = "B", done = "never", steps = [{ text = "", where = "sketch at 3,0" }] }"#;
    let mut game = Game::starting_at(sketch(&["....."], &[("lamp", [1, 0], &[])], data), Cell::zero());
    assert_eq!(game.journal().quest_at_hand, None);
    game.click("lamp");
    assert_eq!(game.journal().quest_at_hand, Some(1));
}

#[test]
fn the_mark_for_news_goes_with_one_who_walks_about() {
    let objects = [("spawn", [0, 0], &[][..]), ("islander", [5, 2], &[("dialogue", "hello"), ("roam", "2")])];
    let data = "[[dialogue.hello]]\nonce = \"met\"\nsay = [\"Hello.\"]";
    let mut game = Game::new(sketch(&["........"; 5], &objects, data));
    game.rest(900, Input::default());
    let mark = game.marks_here().find(|mark| mark.kind == MarkKind::News).unwrap();
    assert!(Some(mark.position) == game.figure_position(1) && mark.position != WorldPoint::new(5.5, 2.5));
}
