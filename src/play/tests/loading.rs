//! Going on from a save, also in a world that has been edited since.

use super::*;
use std::fmt::Write;

/// An id, a class, a name, a column and properties.
type Row<'a> = (u32, &'a str, &'a str, i32, &'a [(&'a str, &'a str)]);

const START: Row = (1, "spawn", "start", 0, &[]);
const CHEST: Row = (2, "chest", "box", 2, &[("do", "give pearl")]);
const LAMP: Row = (3, "lamp", "post", 6, &[]);

/// Each map is a strip of twelve cells. Play starts on the first.
fn world_of(maps: &[(&str, &[Row])]) -> Rc<World> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("world.toml"), format!("start = \"{}\"", maps[0].0)).unwrap();
    for (name, objects) in maps {
        let mut text =
            r#"<map orientation="orthogonal" width="12" height="3" tilewidth="8" tileheight="8"><objectgroup>"#
                .to_owned();
        for (id, class, name, x, values) in *objects {
            write!(text, r#"<object id="{id}" type="{class}" name="{name}" x="{}" y="4"><properties>"#, x * 8 + 4)
                .unwrap();
            values
                .iter()
                .for_each(|(name, value)| write!(text, r#"<property name="{name}" value="{value}"/>"#).unwrap());
            text += "</properties><point/></object>";
        }
        std::fs::write(folder.path().join(format!("{name}.tmx")), text + "</objectgroup></map>").unwrap();
    }
    World::inspect(&Location::Disk(folder.path().to_owned())).unwrap()
}

/// With the chest open and the lamp lit.
fn played() -> SaveState {
    let mut game = Game::new(world_of(&[("cove", &[START, CHEST, LAMP]), ("shed", &[START, CHEST])]));
    game.click("box");
    game.click("post");
    game.perform(Command::WalkTo([10.5, 1.5].into()));
    game.perform(Command::Lantern);
    assert_eq!(game.journal().share, Completion { found: 2, total: 3 });
    game.save()
}

/// The player comes to in the column after a lamp's.
fn column_after_recall(mut game: Game) -> i32 {
    game.perform(Command::Recall);
    game.cell().x
}

#[test]
fn a_renamed_map_keeps_its_finds_its_lamps_and_the_players_place() {
    for (new, other) in [("bay", "shed"), ("bay", "cove"), ("shed", "hut")] {
        let game = Game::load(
            world_of(&[(other, &[START, (2, "sign", "", 9, &[])]), (new, &[START, CHEST, LAMP])]),
            &played(),
        );
        assert_eq!((&*game.level().id, game.cell().x, game.journal().share.found), (new, 10, 2));
        assert!(game.progress().lantern_on(new).is_some() && !game.seen_maps.0.contains_key(other));
        assert_eq!(column_after_recall(game), 7);
    }
}

#[test]
fn a_deleted_map_is_named_and_gives_its_finds_to_no_other() {
    let mut game = Game::load(world_of(&[("shed", &[START, CHEST]), ("new", &[(2, "chest", "", 8, &[])])]), &played());
    assert!(
        game.tick(&Input::default()).contains(&Event::Notice("The map \"cove\" is no longer in this world.".into()))
    );
    assert_eq!((game.journal().share.found, game.progress().count("pearl")), (0, 1));
    let restored = Game::load(world_of(&[("cove", &[START, CHEST, LAMP])]), &game.save());
    assert_eq!(restored.journal().share.found, 2);
}

#[test]
fn recall_goes_to_the_lamp_and_not_to_whatever_has_its_id() {
    let edits: [(&[Row], i32, u32); 4] = [
        (&[START, CHEST, (3, "chest", "crate", 9, &[])], 0, 1),
        (&[START, CHEST, (3, "lamp", "other", 9, &[]), (4, "lamp", "post", 4, &[])], 5, 2),
        (&[START, CHEST, (3, "lamp", "moved and renamed", 8, &[])], 9, 2),
        (&[START, (3, "chest", "box", 2, &[]), (2, "lamp", "post", 6, &[])], 7, 2),
    ];
    for (objects, column, found) in edits {
        let game = Game::load(world_of(&[("cove", objects)]), &played());
        assert_eq!((game.journal().share.found, column_after_recall(game)), (found, column), "{objects:?}");
    }
    let format_1 = SaveState { format: 1, maps: Default::default(), ..played() };
    assert_eq!(column_after_recall(Game::load(world_of(&[("cove", edits[0].0)]), &format_1)), 0);
}

#[test]
fn a_plate_that_is_deleted_or_moved_lets_go_of_its_flag() {
    let (plate, door): (Row, Row) =
        ((2, "plate", "plate", 2, &[("flag", "down")]), (3, "exit", "door", 8, &[("to", "shed")]));
    let mut game = Game::new(world_of(&[("cove", &[START, plate, door]), ("shed", &[START])]));
    game.click("plate");
    game.perform(Command::Lantern);
    game.click("door");
    assert_eq!(&*game.level().id, "shed");
    let edits: [(&[Row], bool); 3] = [
        (&[START, plate, door], true),
        (&[START, door], false),
        (&[START, (2, "plate", "plate", 4, plate.4), door], false),
    ];
    for (objects, is_down) in edits {
        let loaded = Game::load(world_of(&[("cove", objects), ("shed", &[START])]), &game.save());
        assert_eq!(loaded.progress().is_set("down"), is_down, "{objects:?}");
    }
}

#[test]
fn an_arrival_runs_once_whenever_the_game_is_saved() {
    let trigger: Row =
        (2, "trigger", "", 5, &[("on", "arrive"), ("once", "false"), ("do", "say Welcome.; add visits")]);
    let mut game = Game::new(world_of(&[("cove", &[START, trigger])]));
    let mut saves = vec![game.save()];
    game.tick(&Input::default());
    saves.push(game.save());
    game.read_on();
    saves.push(game.save());
    let in_format_1 = saves.iter().map(|save| SaveState { format: 1, arriving: false, ..save.clone() });
    for save in saves.iter().cloned().chain(in_format_1) {
        let mut loaded = Game::load(game.world().clone(), &save);
        loaded.tick(&Input::default());
        loaded.read_on();
        assert_eq!(loaded.progress().count("visits"), 1);
    }
}

#[test]
fn there_is_no_recall_without_a_lantern() {
    let mut game = Game::starting_at(sketch(&["......"], &[], "lantern = false"), Cell::zero());
    game.perform(Command::WalkTo([5.5, 0.5].into()));
    assert_eq!(column_after_recall(game), 5);
}
