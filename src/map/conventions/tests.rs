//! Maps as other engines' users make them. Where the player can then walk is tested through the binary.

use super::table::TABLE;
use super::words::{Convention, Words};
use crate::files::Location;
use crate::geometry::Cell;
use crate::map::{Decision, Map, Role, Topic, read_map, read_map_as_drawn};
use euclid::{point2, vec2};
use image::{Rgba, RgbaImage};
use std::fs;
use tempfile::TempDir;

const PAGE: &str = "docs/conventions.md";
const MARKER: &str = "<!-- The rest is written by `UPDATE_DOCS=1 cargo test conventions`. -->\n";
const FLOOR: &str = "1111 1111 1111 1111";
const POST: &str = "0000 0200 0000 0000";
const TALL_POST: &str = "0000 0900 0000 0000";

/// A map of 4x4 cells of 16 pixels. Tiles 1 to 8 are mottled squares. 9 is a tall one, and 10 is flat in a tall frame.
fn read(body: &str) -> Map {
    read_in(&TempDir::new().unwrap(), body)
}

fn read_in(folder: &TempDir, body: &str) -> Map {
    let mottled = |x: u32, y: u32| Rgba([(x * 16) as u8, (y * 16) as u8, 0, 255]);
    RgbaImage::from_fn(128, 16, mottled).save(folder.path().join("flat.png")).unwrap();
    let tall = RgbaImage::from_fn(32, 48, |x, y| if x < 16 || y >= 32 { mottled(x, y) } else { Rgba([0; 4]) });
    tall.save(folder.path().join("tall.png")).unwrap();
    let text = format!(
        r#"<map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16">
        <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="flat.png"/></tileset>
        <tileset firstgid="9" tilewidth="16" tileheight="48"><image source="tall.png"/></tileset>{body}</map>"#
    );
    fs::write(folder.path().join("map.tmx"), text).unwrap();
    read_map(&Location::Disk(folder.path().join("map.tmx"))).unwrap()
}

/// Each cell is one hexadecimal digit.
fn layer(name: &str, cells: &str) -> String {
    let numbers: Vec<_> = cells.chars().filter_map(|digit| digit.to_digit(16)).map(|it| it.to_string()).collect();
    format!(r#"<layer name="{name}"><data encoding="csv">{}</data></layer>"#, numbers.join(","))
}

fn roles(map: &Map) -> Vec<Role> {
    map.layers.iter().filter(|layer| layer.tiles().is_some()).map(|layer| layer.role).collect()
}

fn cells(map: &Map, layer: usize) -> Vec<(i32, i32)> {
    let mut cells: Vec<_> = map.layers[layer].tiles().unwrap().iter().map(|(cell, _)| cell.to_tuple()).collect();
    cells.sort_unstable();
    cells
}

fn start(map: &Map) -> Option<Cell> {
    let spawns = map.objects().filter(|object| object.class == "spawn");
    spawns.min_by_key(|spawn| spawn.name != "start").map(|spawn| map.projection.world_to_cell(spawn.position))
}

#[test]
fn names_match_by_their_words() {
    let words = Convention("collision, spawn point, player");
    for name in ["Collisions", "MAP_COLLISION_LAYER", "collisionlayer", "Collision 2", "SpawnPoint", "mainPlayer"] {
        assert!(Words::of(name).is(words), "{name}");
    }
    assert!(Words::of("tree-collisions").includes(words) && !Words::of("tree-collisions").is(words));
    assert!(!Words::of("multiplayer").includes(words) && !Words::of("").is(words) && !Words::of("Layer 1").is(words));
}

#[test]
fn a_layers_name_gives_its_role() {
    use Role::*;
    for (name, cells, role) in [
        ("Fringe", POST, Foreground),
        ("Trees", POST, Foreground),
        ("YSort", POST, Foreground),
        ("Over1", POST, Overhead),
        ("Above Player", POST, Overhead),
        ("AlwaysFront", POST, Overhead),
        ("Tree Tops", POST, Overhead),
        ("roofs", POST, Overhead),
        ("Foreground", POST, Overhead),
        ("Foreground", TALL_POST, Foreground),
        ("Foreground", FLOOR, Background),
        ("Below Player", TALL_POST, Background),
        ("Tree shadows", POST, Background),
        ("Ground overlay", POST, Background),
        ("Groundcover", POST, Background),
        ("Tile Layer 2", POST, Background),
        ("Tile Layer 2", "0000 0a00 0000 0000", Background),
        ("Tile Layer 2", TALL_POST, Foreground),
        ("Collisions", POST, Collision),
        ("No collision", POST, Background),
        ("Collisions", "2345 0000 0000 0000", Background),
    ] {
        assert_eq!(roles(&read(&(layer("Tile Layer 1", FLOOR) + &layer(name, cells)))), [Background, role], "{name}");
    }
}

#[test]
fn in_one_layer_tall_tiles_stand_and_flat_ones_lie_unless_they_are_painted_on_a_tall_one() {
    let map = read(&(layer("a", "1111 1911 1111 1111") + &layer("b", "0000 0200 0000 0002")));
    assert_eq!(roles(&map), [Role::Background, Role::Foreground, Role::Background, Role::Foreground]);
    assert_eq!((cells(&map, 0).len(), cells(&map, 1)), (15, vec![(1, 1)]));
    assert_eq!((cells(&map, 2), cells(&map, 3)), (vec![(3, 3)], vec![(1, 1)]));
}

#[test]
fn ground_of_blocks_does_not_stand() {
    assert_eq!(roles(&read(&layer("a", "9999 9999 9999 9999"))), [Role::Background]);
}

#[test]
fn a_tree_of_square_tiles_is_sorted_by_the_cell_that_blocks() {
    let trees = layer("Trees", "0200 0300 0400 0500");
    let map = read(&(layer("Ground", FLOOR) + &trees + &layer("Collisions", "0000 0000 0100 0000")));
    let parts: Vec<_> = (1..5).map(|it| (map.layers[it].role, cells(&map, it), map.layers[it].offset)).collect();
    let standing = |rise: f64| (Role::Foreground, vec![(1, 2)], vec2(0.0, -rise));
    assert_eq!(
        parts,
        [(Role::Background, vec![(1, 3)], vec2(0.0, 0.0)), standing(0.0), standing(16.0), standing(32.0)]
    );
}

#[test]
fn a_crown_stands_on_its_lowest_tile_where_nothing_under_it_blocks() {
    for name in ["Fringe", "Trees"] {
        let map = read(
            &(layer("Ground", FLOOR)
                + &layer(name, "2000 3000 0002 0000")
                + &layer("Collisions", "0000 0000 0001 0000")),
        );
        let parts: Vec<_> = (1..3).map(|it| (map.layers[it].role, cells(&map, it), map.layers[it].offset.y)).collect();
        assert_eq!(parts, [(Role::Foreground, vec![(0, 1), (3, 2)], 0.0), (Role::Foreground, vec![(0, 1)], -16.0)]);
    }
}

#[test]
fn layers_above_the_players_own_are_overhead() {
    let body = |name: &str| {
        let marker = format!(r#"<objectgroup><object name="{name}" x="8" y="8"/></objectgroup>"#);
        layer("level 1", FLOOR) + &marker + &layer("level 3", POST)
    };
    assert_eq!(roles(&read(&body("mainPlayer"))), [Role::Background, Role::Overhead]);
    assert_eq!(roles(&read(&body("Spawn Point"))), [Role::Background, Role::Background]);
}

#[test]
fn what_a_map_states_wins() {
    use Role::*;
    let stated = layer("Roof", POST)
        .replace("<data", r#"<properties><property name="role" value="background"/></properties><data"#);
    assert_eq!(roles(&read(&(layer("a", FLOOR) + &stated))), [Background, Background]);
    let own = layer("a", FLOOR) + &layer("Trees", TALL_POST) + &layer("object", POST) + &layer("Floor", POST);
    assert_eq!(roles(&read(&own)), [Background, Background, Foreground, Overhead]);
}

#[test]
fn a_map_of_a_world_that_uses_the_games_terms_is_left_alone() {
    let folder = TempDir::new().unwrap();
    let marker = r#"<objectgroup><object name="player" x="8" y="8"/></objectgroup>"#;
    let body = layer("a", "1100 1100 0000 0000") + &layer("collision", POST) + &layer("Collision notes", POST) + marker;
    let lone = read_in(&folder, &body);
    assert!(lone.interpretation.ground_needs_tiles && start(&lone).is_some() && roles(&lone)[2] == Role::Collision);
    fs::write(folder.path().join("world.toml"), "").unwrap();
    let own = read_in(&folder, &body);
    assert!(!own.interpretation.ground_needs_tiles && start(&own).is_none() && roles(&own)[2] == Role::Background);
}

#[test]
fn a_picture_of_a_map_keeps_tileds_order() {
    let folder = TempDir::new().unwrap();
    let played = read_in(&folder, &(layer("a", FLOOR) + &layer("Roof", POST) + &layer("Collisions", POST)));
    assert_eq!(roles(&read_map_as_drawn(&played.file, &|_| Ok(())).unwrap()), [Role::Background; 3]);
}

#[test]
fn markers_give_the_start_and_creatures_do_not() {
    let with = |layer_name: &str, attributes: &str, properties: &str| {
        let object = format!(r#"<object x="36" y="20" {attributes}><properties>{properties}</properties></object>"#);
        start(&read(&format!(r#"{}<objectgroup name="{layer_name}">{object}</objectgroup>"#, layer("a", FLOOR))))
    };
    for attributes in
        ["name='Spawn Point'", "name='player-start' type='Location'", "name='PLAYER_START'", "type='player'"]
    {
        assert_eq!(with("Things", attributes, ""), Some(point2(2, 1)), "{attributes}");
    }
    assert_eq!(with("Player", "", ""), Some(point2(2, 1)));
    assert_eq!(with("Enemy spawns", "name='Player' type='spawn'", ""), Some(point2(2, 1)));
    assert_eq!(with("Things", "", r#"<property name="type" value="hero"/>"#), Some(point2(2, 1)));
    for attributes in ["name='enemy_spawn'", "name='NPC_START'", "name='Bats' type='spawn' width='40' height='40'"] {
        assert_eq!(with("Things", attributes, ""), None, "{attributes}");
    }
    assert_eq!(with("Enemies", "name='Bat' type='spawn'", ""), None);
    assert_eq!(with("Things", "name='Bat' type='spawn'", r#"<property name="max_beings" value="3"/>"#), None);

    let properties = |x, y| {
        format!(
            r#"<properties><property name="startX" value="{x}"/><property name="startY" value="{y}"/></properties>"#
        )
    };
    assert_eq!([properties(3, 2), properties(56, 40)].map(|it| start(&read(&it))), [Some(point2(3, 2)); 2]);
    assert_eq!(start(&read(&(layer("a", FLOOR) + &layer("Spawn", POST)))), Some(point2(1, 1)));
}

#[test]
fn every_door_of_a_hub_finds_its_place() {
    let room = r#"<map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16">
        <objectgroup><object id="7" name="mat" x="8" y="8"/></objectgroup></map>"#;
    let (folder, mut doors) = (TempDir::new().unwrap(), String::new());
    for number in 0..100 {
        fs::write(folder.path().join(format!("room{number}.tmx")), room).unwrap();
        let leads = format!(r#"<properties><property name="dest_map" value="room{number}.tmx#mat"/></properties>"#);
        doors += &format!(r#"<object type="warp" x="8" y="8">{leads}</object>"#);
    }
    let hub = read_in(&folder, &format!("<objectgroup>{doors}</objectgroup>"));
    assert_eq!(hub.objects().filter(|door| door.properties.text("spawn") == Some("#7")).count(), 100);
}

#[test]
fn every_decision_has_its_reason() {
    let marker = r#"<objectgroup><object name="Spawn Point" x="8" y="8"/></objectgroup>"#;
    let map = read(&(layer("Ground", FLOOR) + &layer("b", TALL_POST) + &layer("Collisions", POST) + marker));
    let expected = [
        (Topic::Walls, r#"layer "Collisions" (its name)"#),
        (Topic::Foreground, r#"layer "b" (its tall tiles)"#),
        (Topic::Start, r#"object "Spawn Point" (what it is called)"#),
    ];
    assert_eq!(
        Decision::summary(&map.interpretation.decisions),
        expected.map(|(topic, line)| (topic, line.to_owned()))
    );
    assert!(!map.interpretation.lacks_walls);
    assert!(read(&(layer("Ground", FLOOR) + &layer("collision", "0000 0000 0000 0000"))).interpretation.lacks_walls);
}

#[test]
fn the_docs_list_every_convention() {
    let mut tables = String::new();
    for (topic, rows) in TABLE {
        tables += &format!("\n### {topic}\n\n| Words | Meaning | As in |\n|---|---|---|\n");
        rows.iter().for_each(|row| tables += &format!("| {} |\n", row.join(" | ")));
    }
    let page = fs::read_to_string(PAGE).unwrap().replace("\r\n", "\n");
    let (prose, written) = page.split_once(MARKER).unwrap();
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(PAGE, format!("{prose}{MARKER}{tables}")).unwrap();
    } else {
        assert!(written == tables, "{PAGE} is out of date: run `UPDATE_DOCS=1 cargo test conventions`");
    }
}
