//! Opening worlds, and working out what acts lead to without playing them.

use super::*;
use std::fs;

#[test]
fn a_faulty_object_is_named_and_a_lone_map_plays_without_it() {
    let objects: [Placed; 4] = [
        ("gate", [0, 0], &[("open", "a b")]),
        ("exit", [1, 0], &[]),
        ("stand", [2, 0], &[("direction", "up")]),
        ("lamp", [3, 0], &[("radius", "NaN")]),
    ];
    let world = sketch(&["...."], &objects, "");
    let expected = [
        "sketch.tmx: gate \"gate\" (#1): open = \"a b\": expected \"and\" or \"or\" before \"b\"",
        "sketch.tmx: exit \"exit\" (#2): it leads nowhere: give it `to` or `spawn`",
        "sketch.tmx: stand \"stand\" (#3): direction = \"up\": expected +x, -x, +y, -y",
        "sketch.tmx: lamp \"lamp\" (#4): radius = \"NaN\": expected a number from 0 to 1000",
    ];
    assert_eq!(world.warnings().iter().map(ToString::to_string).collect::<Vec<_>>(), expected);
    assert!(world.start_level().entities.is_empty());
}

#[test]
fn every_class_builds_from_its_defaults() {
    for class in CLASSES {
        let required =
            [("spawn", "0,0"), ("into", "background"), ("takes", "peg"), ("track", "rails"), ("finish", "rails")];
        let mut map = Map::sketch(&["#.."]);
        map.palette_mut().tiles.iter_mut().for_each(|tile| tile.properties.set("ground", "water"));
        let (position, properties) = (WorldPoint::new(0.5, 0.5), Properties::default());
        let shape = Shape::Line(vec![position, WorldPoint::new(2.5, 0.5)]);
        let (name, class_name) = ("rails".to_owned(), String::new());
        let rails =
            Object { part: 0, id: 9, name, class: class_name, visible: true, position, shape, tile: None, properties };
        map.layers.push(Layer::new("tracks", Role::Background, Content::Objects(vec![rails])));
        let world = furnish(map, &[(class.name, [0, 0], &required), ("load", [2, 0], &[("fits", "peg")])], "");
        assert_eq!((world.faults(), world.start_level().entities.len()), (Vec::new(), 2), "{}", class.name);
    }
}

#[test]
fn a_world_opens_by_its_folder_its_main_file_or_any_map() {
    for (path, start, lantern) in [
        ("story", "green", false),
        ("story/world.toml", "green", false),
        ("./story/../story/green.tmx", "green", false),
        ("story/cellar.tmx", "cellar", true),
    ] {
        let world = fixture(path);
        assert_eq!((&*world.data.id, &*world.start_level().id, world.levels().len()), ("story", start, 2));
        assert_eq!(Game::new(world).progress().carries_lantern(), lantern);
    }
}

#[test]
fn a_fault_in_a_data_file_refuses_the_world_but_not_its_inspection() {
    let folder = tempfile::tempdir().unwrap();
    let map = r#"<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"/>"#;
    fs::write(folder.path().join("a.tmx"), map).unwrap();
    fs::write(folder.path().join("world.toml"), "title = \"A\"\nlantern = 3").unwrap();
    let place = Location::Disk(folder.path().to_owned());
    let fault = World::open(&place).err().unwrap();
    assert_eq!((&fault.file, fault.line), (&place.join("world.toml"), Some(2)));
    assert_eq!(World::inspect(&place).unwrap().faults(), [fault]);
}
