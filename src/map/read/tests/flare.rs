//! Flare's text maps. How their events play is tested through `replay`.

use super::*;
use crate::colour::Colour;
use crate::map::{Object, Role};
use euclid::{point2, size2, vec2};

fn named<'a>(map: &'a Map, name: &str) -> &'a Object {
    map.objects().find(|object| object.name == name).unwrap()
}

#[test]
fn a_map_finds_its_tiles_through_the_mods_that_it_requires() {
    let map = read_fixture("flare/tale/maps/yard.txt");
    assert_eq!((map.cells.size(), map.projection.tile_size()), (size2(9, 5), size2(32.0, 16.0)));
    assert_eq!((map.properties.text("title"), map.background_colour), (Some("The Yard"), Some(Colour::hex(0x0a141e))));
    let roles: Vec<_> = map.layers[..3].iter().map(|layer| layer.role).collect();
    assert_eq!(roles, [Role::Background, Role::Foreground, Role::Collision]);
    assert_eq!(named(&map, "start").position, point2(1.5, 2.5));

    let tile = |layer: usize, x, y| &map.palette[map.layers[layer].tiles().unwrap().get(point2(x, y)).unwrap().id()];
    assert_eq!((tile(0, 0, 0).offset, tile(1, 5, 2).offset), (vec2(0.0, 0.0), vec2(-14.0, -2.0)));
    let frames = tile(0, 1, 1).animation.iter();
    let frames: Vec<_> =
        frames.map(|frame| (map.palette[frame.tile].image.unwrap().1.min, frame.milliseconds)).collect();
    assert_eq!(frames, [(point2(35, 1), 66), (point2(1, 19), 1000)]);
}

#[test]
fn collision_values_five_and_six_do_not_block() {
    let map = read_fixture("flare/tale/maps/yard.txt");
    let mut walls: Vec<_> = map.layers[2].tiles().unwrap().iter().map(|(cell, _)| cell.to_tuple()).collect();
    walls.sort_unstable();
    assert_eq!(walls, [(0, 0), (5, 0), (5, 1), (5, 2), (5, 3), (5, 4)]);
}

#[test]
fn what_depends_on_combat_or_loot_is_left_out_with_one_warning() {
    let map = read_fixture("flare/tale/maps/yard.txt");
    assert!(map.objects().all(|object| object.name != "needs loot"));
    assert_eq!(map.warnings.len(), 1);
    assert!(map.warnings[0].cause.ends_with("left out: enemy, music, requires_item, soundfx"));
    assert_eq!(named(&map, "trapdoor").properties.text("to"), Some("../../base/maps/cellar.txt"));
}

#[test]
fn events_in_a_tiled_map_lead_to_tiled_maps() {
    let map = read_fixture("flare/tale/yard.tmx");
    let exit = named(&map, "way round");
    assert_eq!((&*exit.class, exit.position), ("exit", point2(2.5, 1.0)));
    assert_eq!(["to", "spawn", "on"].map(|name| exit.properties.text(name).unwrap()), ["yard.tmx", "0,1", "enter"]);
    assert_eq!(named(&map, "flagstone").properties.text("when"), Some("not status.trodden and not yard#event.1"));
    let change = map.layers.iter().position(|layer| layer.name == "background change 1").unwrap();
    assert_eq!(columns(&map, change), [0, 0, 0, 0, 3, 0]);
    assert!(map.objects().all(|object| object.class != "ferryman"));
}

#[test]
fn a_mod_can_append_to_a_map_and_include_files() {
    let folder = Folder::new();
    folder.write("base/maps/cove.txt", "\u{feff}[header]\r\nwidth=2\r\nheight=1\r\ntitle=Old\r\n");
    folder.write("base/walls.txt", "[layer]\r\ntype=collision\r\ndata=\r\n0,1\r\n");
    folder.write("more/settings.txt", "requires = base");
    let map = read_map(&folder.write("more/maps/cove.txt", "APPEND\n[header]\ntitle=New\nINCLUDE walls.txt")).unwrap();
    assert_eq!((map.properties.text("title"), map.layers[0].tiles().unwrap().iter().count()), (Some("New"), 1));
}

#[test]
fn a_broken_map_is_refused_with_its_line_and_cause() {
    let folder = Folder::new();
    folder.write("mod/settings.txt", "requires=not_installed");
    folder.write("mod/loop.txt", "[event]\nscript=loop.txt");
    for (body, expected) in [
        ("tileset=tiles.txt", "cove.txt:4: tiles.txt: no such file; mod requires the mod not_installed"),
        ("[layer]\ntype=object\ndata=\n0,0,\n0,?", "cove.txt:8: layer \"object\": \"?\" is not a tile number"),
        ("[event]\nintramap=3", "cove.txt:5: intramap is \"3\", but must be x,y"),
        ("INCLUDE maps/cove.txt", "cove.txt:4: maps/cove.txt includes itself"),
        ("[event]\nscript=loop.txt", "loop.txt:2: the script loop.txt runs itself"),
        ("width=9 # wide", "cove.txt:4: width is \"9 # wide\", but must be a whole number above 0"),
        ("width=99999", "cove.txt:1: 99999x2 cells; the limit is 16384 a side"),
    ] {
        let file = folder.write("mod/maps/cove.txt", format!("[header]\nwidth=2\nheight=2\n{body}"));
        let refusal = folder.shorten(&read_map(&file).unwrap_err().to_string());
        assert!(refusal.ends_with(expected), "{refusal}");
    }
}
