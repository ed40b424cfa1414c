//! Every way of writing a map gives the same map.

use super::*;
use crate::map::{Role, Value, read_tileset};
use base64::prelude::{BASE64_STANDARD, Engine};
use euclid::point2;
use flate2::Compression;
use flate2::read::{GzEncoder, ZlibEncoder};
use std::io::Read;

const BYTES: &[u8] = &[1, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 2, 0, 0, 0];
const CELLS: [i32; 4] = [1, 0, 4, 2];

fn base64(mut bytes: impl Read) -> String {
    let mut all = Vec::new();
    bytes.read_to_end(&mut all).unwrap();
    BASE64_STANDARD.encode(all)
}

#[test]
fn every_encoding_gives_the_same_cells() {
    let plain = base64(BYTES);
    let packed = |compression, text| format!(r#"<data encoding="base64" compression="{compression}">{text}</data>"#);
    for data in [
        "<data encoding=\"csv\">\r\n1,0,\r\n4,2,\r\n</data>".to_owned(),
        "<data encoding=\"csv\"><![CDATA[1, 0, 4, 2]]></data>".to_owned(),
        "<data>\n<tile gid=\"1\"/><tile/>\n<tile gid=\"4\"></tile><tile gid=\"2\"/></data>".to_owned(),
        packed("", format!("\n  {}\r\n  {}\n", &plain[..10], &plain[10..])),
        packed("zlib", base64(ZlibEncoder::new(BYTES, Compression::fast()))),
        packed("gzip", base64(GzEncoder::new(BYTES, Compression::fast()))),
        packed("zstd", base64(&*zstd::encode_all(BYTES, 1).unwrap())),
    ] {
        let map = Folder::new().read(&tmx(&format!("{SHEET}<layer>{data}</layer>")));
        assert_eq!((columns(&map, 0), map.warnings), (CELLS.to_vec(), vec![]), "{data}");
    }
}

#[test]
fn a_bom_crlf_and_awkward_paths_change_nothing() {
    let folder = Folder::new();
    folder.write("tuiles d'été/a & b.tsx", format!("\u{feff}{}\r\n", SHEET.replace("sheet.png", "..\\sheet.png")));
    let body =
        format!("<tileset firstgid=\"1\" source=\"tuiles d'été\\a &amp; b.tsx\"></tileset>\n{}", layer("a", "1,0,4,2"));
    assert_eq!(columns(&folder.read(&format!("\u{feff}{}", tmx(&body).replace('\n', "\r\n"))), 0), CELLS);
}

#[test]
fn what_only_the_editor_needs_is_passed_over() {
    let extras =
        r#"<wangsets><wangset name="old"><wangtile tileid="0" wangid="0x10101010"/></wangset></wangsets></tileset>"#;
    let sheet = SHEET.replace("</tileset>", extras).replace("name=\"sheet\"", "tilecount=\"4000000000\"");
    let map = Folder::new().read(&tmx(&(sheet + &layer("a", "1,0,4,2"))));
    assert_eq!((columns(&map, 0), map.palette.tiles.len(), map.warnings), (CELLS.to_vec(), 3, vec![]));
}

#[test]
fn json_and_xml_mix_freely() {
    let folder = Folder::new();
    folder.write("sheet.tsx", SHEET);
    folder.write("sheet.tsj", r#"{"type": "tileset", "tilewidth": 32, "tileheight": 16, "image": "sheet.png"}"#);
    folder.write(
        "crab.tx",
        r#"<template><tileset firstgid="7" source="sheet.tsj"/><object type="crab" gid="9"/></template>"#,
    );
    folder.write(
        "crab.tj",
        r#"{"tileset": {"firstgid": 1, "source": "sheet.tsx"}, "object": {"type": "crab", "gid": 3}}"#,
    );
    for (tileset, template) in [("sheet.tsx", "crab.tj"), ("sheet.tsj", "crab.tx")] {
        let objects = format!(r#"<objectgroup><object template="{template}"/></objectgroup>"#);
        let xml = tmx(&format!(r#"<tileset firstgid="1" source="{tileset}"/>{}{objects}"#, layer("a", "1,0,4,2")));
        let json = format!(
            r#"{{"orientation": "isometric", "width": 2, "height": 2, "tilewidth": 32, "tileheight": 16, "layers": [
                {{"type": "tilelayer", "data": [1, 0, 4, 2]}},
                {{"type": "objectgroup", "objects": [{{"template": "{template}", "type": ""}}]}}
            ], "tilesets": [{{"firstgid": 1, "source": "{tileset}"}}]}}"#
        );
        for map in [folder.read(&xml), folder.read(&json)] {
            assert_eq!(map.sources.len(), 2);
            let crab = map.objects().next().unwrap();
            let (_, part) = map.palette[crab.tile.as_ref().unwrap().tile.id()].image.unwrap();
            assert_eq!((columns(&map, 0), &*crab.class, part.min.x), (CELLS.to_vec(), "crab", 64));
        }
    }
}

#[test]
fn json_from_before_2018_keeps_its_tiles_and_properties() {
    let map = Folder::new().read(
        r#"{"orientation": "isometric", "width": 2, "height": 2, "tilewidth": 32, "tileheight": 16, "version": 1,
            "properties": {"title": "Cove", "gate": 7}, "propertytypes": {"title": "string", "gate": "object"},
            "layers": [{"type": "tilelayer", "x": 0, "y": 0, "visible": true, "data": [1, 0, 0, 0]}],
            "tilesets": [{"firstgid": 1, "tilewidth": 32, "tileheight": 16, "image": "sheet.png",
                "tileproperties": {"0": {"solid": true}},
                "tiles": {"0": {"terrain": [0, 0, 0, 0], "animation": [{"tileid": 2, "duration": 80}]}}}]}"#,
    );
    assert_eq!(
        (map.properties.text("title"), &map.properties.0[&"gate".to_owned()]),
        (Some("Cove"), &Value::Object(7))
    );
    let tile = &map.palette.tiles[0];
    assert_eq!((tile.solid, tile.animation[0].milliseconds, map.warnings.len()), (true, 80, 0));
}

#[test]
fn properties_keep_their_text_and_unset_ones_are_absent() {
    let map = Folder::new().read(&tmx(
        "<properties><property name=\"ambient\" type=\"color\" value=\"\"/>\
         <property name=\"target\" type=\"object\" value=\"0\"/><property name=\"depth\" type=\"float\" value=\"1.50\"/>\
         <property name=\"text\">a &lt; \"b\"\r\n  c&#233;</property>\
         <property name=\"more\" type=\"list\"><item type=\"object\" value=\"4\"/></property></properties>",
    ));
    assert_eq!(Vec::from_iter(map.properties.0.keys()), ["depth", "more", "text"]);
    assert_eq!((map.properties.text("depth"), map.properties.text("text")), (Some("1.50"), Some("a < \"b\"\n  cé")));
    assert!(
        matches!(&map.properties.0[&"more".to_owned()], Value::Nested(items) if items.0[&"0".to_owned()] == Value::Object(4))
    );
}

#[test]
fn an_object_goes_before_its_template_and_that_before_its_tile() {
    let folder = Folder::new();
    let properties = r#"<property name="a" value="1"/><property name="b" value="2"/><property name="to" type="file" value="../cove.tmx"/>"#;
    folder.write(
        "kit/door.tx",
        format!(r#"<template><object type="door"><properties>{properties}</properties></object></template>"#),
    );
    let sheet = SHEET.replace("</tileset>", r#"<tile id="0" class="rock"/></tileset>"#);
    let map = folder.read(&tmx(&format!(
        r#"<objectgroup><object id="8" template="kit/door.tx" class="gate"><properties><property name="a" value=""/></properties></object>
        <object template="kit/door.tx"/><object gid="1"/></objectgroup>{sheet}"#
    )));
    let objects: Vec<_> = map.objects().map(|object| (object.id, &*object.class)).collect();
    assert_eq!(objects, [(8, "gate"), (9, "door"), (10, "rock")]);
    let gate = &map.objects().next().unwrap().properties;
    assert_eq!(["a", "b", "to"].map(|name| gate.text(name)), [None, Some("2"), Some("cove.tmx")]);
}

#[test]
fn the_hexagonal_turn_is_no_part_of_a_tile_number() {
    let map = Folder::new().read(&tmx(&(SHEET.to_owned() + &layer("a", "268435457,0,4026531844,2"))));
    assert_eq!(columns(&map, 0), CELLS);
    assert!(map.layers[0].tiles().unwrap().get(point2(0, 0)).unwrap().flips().turned_120());
}

#[test]
fn far_apart_chunks_cost_a_chunk_each() {
    let chunk = |x, y| format!(r#"<chunk x="{x}" y="{y}" width="2" height="1">1,2</chunk>"#);
    let body = format!(
        "{SHEET}<layer><data encoding=\"csv\">{}{}</data></layer>",
        chunk(-9_000_001, -16),
        chunk(32, 9_000_000)
    );
    let map = Folder::new().read(&tmx(&body).replace("<map", "<map infinite=\"1\""));
    assert_eq!((map.cells.min, map.cells.max), (point2(-9_000_016, -16), point2(48, 9_000_016)));
    let tiles = map.layers[0].tiles().unwrap();
    assert_eq!((tiles.chunks().len(), tiles.iter().count()), (3, 4));
}

#[test]
fn roles_go_by_name_by_property_and_by_place() {
    use Role::*;
    let roles = |parts: &[&str]| {
        let part = |name: &&str| match *name {
            "shapes" => r#"<objectgroup name="Objects"><object/></objectgroup>"#.to_owned(),
            "sprites" => r#"<objectgroup><object gid="1"/></objectgroup>"#.to_owned(),
            "roof" => {
                r#"<group><properties><property name="role" value="Overhead"/></properties><layer/></group>"#.to_owned()
            }
            name => layer(name, "1,1,1,1"),
        };
        let map = Folder::new().read(&tmx(&(SHEET.to_owned() + &parts.iter().map(part).collect::<String>())));
        map.layers.iter().map(|layer| layer.role).collect::<Vec<_>>()
    };
    assert_eq!(roles(&["COLLISION", "a", "Object", "b"]), [Collision, Background, Foreground, Overhead]);
    assert_eq!(roles(&["a", "sprites", "b", "sprites"]), [Background, Foreground, Overhead, Overhead]);
    assert_eq!(roles(&["a", "roof", "b"]), [Background, Overhead, Background]);
    assert_eq!(roles(&["a", "shapes", "b"]), [Background, Foreground, Overhead]);
    assert_eq!(roles(&["shapes", "a", "b"])[1..], [Background, Background]);
    assert_eq!(roles(&["object", "a", "objects"]), [Foreground; 3]);
}

#[test]
fn a_tileset_gives_its_looks_with_their_frames_and_shadows_and_decodes_nothing() {
    let folder = Folder::new();
    let header = std::fs::read(folder.0.path().join("sheet.png")).unwrap();
    folder.write("sheet.png", &header[..header.len() - 20]);
    let look = r#"<tile id="1"><properties><property name="look" value="crab"/><property name="shadow" type="int" value="3"/>
        </properties><animation><frame tileid="2" duration="50"/></animation></tile></tileset>"#;
    let palette = read_tileset(&folder.write("looks.tsx", SHEET.replace("</tileset>", look))).unwrap();
    let crab = &palette.tiles[0];
    let lefts = [crab.animation[0].tile, crab.shadow.unwrap()].map(|tile| palette[tile].image.unwrap().1.min.x);
    assert_eq!((palette.tiles.len(), lefts), (3, [64, 96]));
    assert!(palette.images[0].decode().is_err());
}

#[test]
fn images_of_every_format_are_read() {
    let folder = Folder::new();
    for name in ["a.jpg", "a.bmp", "a.gif", "a.webp"] {
        let green = image::RgbImage::from_pixel(128, 16, image::Rgb([0, 200, 0]));
        green.save(folder.0.path().join(name)).unwrap();
        let map = folder.read(&tmx(&(SHEET.replace("sheet.png", name) + &layer("a", "1,0,4,2"))));
        assert_eq!(columns(&map, 0), CELLS);
        assert!(map.palette.images[0].decode().unwrap().get_pixel(5, 5)[1].abs_diff(200) < 4, "{name}");
    }
}

#[test]
fn images_may_be_embedded_as_data_or_as_urls() {
    let letters = |red| {
        let mut png = std::io::Cursor::new(Vec::new());
        RgbaImage::from_pixel(1, 1, image::Rgba([red, 0, 0, 255])).write_to(&mut png, image::ImageFormat::Png).unwrap();
        BASE64_STANDARD.encode(png.into_inner())
    };
    let (first, second) = (letters(10), letters(20));
    let body = format!(
        "<tileset firstgid=\"1\">
         <tile id=\"0\"><image format=\"png\"><data encoding=\"base64\">\r\n  {first}\r\n</data></image></tile>
         <tile id=\"1\"><image source=\"data:image/png;base64,{second}\"/></tile></tileset>{}",
        layer("a", "1,2,0,0")
    );
    let map = Folder::new().read(&tmx(&body));
    let reds =
        map.palette.tiles.iter().map(|tile| map.palette.images[tile.image.unwrap().0].decode().unwrap()[(0, 0)][0]);
    assert_eq!((reds.collect::<Vec<_>>(), &map.warnings), (vec![10, 20], &vec![]));
}

#[test]
fn an_object_that_was_copied_with_its_id_gets_one_of_its_own() {
    let text = tmx(
        "<objectgroup><object id=\"4\"/></objectgroup><objectgroup>\n<object id=\"4\"/><object id=\"5\"/></objectgroup>",
    );
    let folder = Folder::new();
    assert_eq!(folder.read(&text).objects().map(|object| object.id).collect::<Vec<_>>(), [4, 6, 5]);
    assert_eq!(folder.warnings(&text), ["map.tmx:3: another object has the id 4: this one is given a new one"]);
}
