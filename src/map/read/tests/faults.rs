//! Bad input is refused with its file, line and cause, and what is not supported is named.

use super::*;
use crate::map::{ImageSource, limits};
use base64::prelude::{BASE64_STANDARD, Engine};

#[test]
fn a_broken_map_is_refused_with_its_line_and_cause() {
    let with_sheet = |body: &str| tmx(&format!("{SHEET}\n{body}"));
    let picture = |image: &str| tmx(&format!("<imagelayer>{image}</imagelayer>"));
    let bomb = BASE64_STANDARD.encode(zstd::encode_all(&*vec![0; 4 << 20], 1).unwrap());
    let packed = |compression, text: &str| {
        with_sheet(&format!(
            r#"<layer name="a"><data encoding="base64" compression="{compression}">{text}</data></layer>"#
        ))
    };
    let json = |layer: &str| {
        format!(
            "{{\"orientation\": \"isometric\", \"width\": 2, \"height\": 2, \"tilewidth\": 2, \"tileheight\": 2,\n\"layers\": [\n{layer}]}}"
        )
    };
    for (text, expected) in [
        (" \n".to_owned(), "map.tmx: the file is empty"),
        ("Dear diary".to_owned(), "map.tmx: not a map"),
        (SHEET.to_owned(), "map.tmx:1: not a Tiled map: it holds \"tileset\""),
        (tmx("<group>\n").replace("</map>", ""), "map.tmx:3: the file ends inside the <group> of line 2"),
        (tmx("<group>\n</layer>"), "map.tmx:3: broken XML"),
        (
            tmx("").replace("\"32\"", "\"0\""),
            "map.tmx:1: <map> has tilewidth=\"0\", which must be a whole number from 1",
        ),
        (tmx("").replace("isometric", "round"), "map.tmx:1: <map> has orientation=\"round\", which must be one of"),
        (tmx(&SHEET.replace("\"32\"", "\"0\"")), "map.tmx:2: the tileset needs a tilewidth above 0"),
        (
            tmx("<objectgroup>\n<object x=\"NaN\"/></objectgroup>"),
            "map.tmx:3: <object> has x=\"NaN\", which must be a number",
        ),
        (tmx("<tileset source=\"gone.tsx\"/>"), "map.tmx:2: the tileset gone.tsx: no such file"),
        (
            with_sheet(&layer("a", "1,0,0,0")).replace("sheet.png", "gone.png"),
            "map.tmx:2: the image gone.png: no such file",
        ),
        (picture("<image/>"), "map.tmx:2: the image has neither a source nor data"),
        (picture("<image><data>?!</data></image>"), "map.tmx:2: the embedded image is damaged"),
        (picture("<image><data>AAAA</data></image>"), "map.tmx:2: the embedded image: not a PNG"),
        (picture("<image source=\"data:image/png,x\"/>"), "map.tmx:2: a data: URL must be in base64"),
        (with_sheet(&layer("a", "\n1,2,\n3")), "map.tmx:5: layer \"a\": the tile data ends in row 2 of 2"),
        (with_sheet(&layer("a", "\n1,2,\n3,4x")), "map.tmx:5: layer \"a\": \"4x\" is not a tile number"),
        (with_sheet(&layer("a", "1,2,3,4294967296")), "map.tmx:3: layer \"a\": \"4294967296\" is not a tile number"),
        (packed("zlib", "AAAAAAAA"), "map.tmx:3: layer \"a\": the tile data is damaged"),
        (packed("zstd", &bomb), "map.tmx:3: layer \"a\": the tile data holds more than 2x2 cells"),
        (packed("lzma", ""), "map.tmx:3: <data> has compression=\"lzma\""),
        (json("{\"type\": \"tilelayer\",}"), "map.tmx:3: broken JSON"),
        (json("{\"type\": \"wall\"}"), "map.tmx:3: a layer has the unknown type \"wall\""),
        (
            json("{\"type\": \"tilelayer\", \"data\": [0,\n0, -1, 0]}"),
            "map.tmx:4: layer \"\": \"-1\" is not a tile number",
        ),
    ] {
        let refusal = Folder::new().refusal(&text);
        assert!(refusal.starts_with(expected), "{refusal}");
    }
}

#[test]
fn a_fault_in_another_file_names_that_file() {
    let folder = Folder::new();
    let user = tmx(r#"<objectgroup><object template="crab.tx"/></objectgroup>"#);
    folder.write("crab.tx", "<template>\n<object template=\"./crab.tx\"/></template>");
    assert_eq!(folder.refusal(&user), "crab.tx:2: the template crab.tx leads back to itself");
    folder.write("crab.tx", "<template>\n\n<object width=\"wide\"/></template>");
    assert!(folder.refusal(&user).starts_with("crab.tx:3: <object> has width=\"wide\""));
}

#[test]
fn each_limit_admits_what_is_promised_and_names_itself() {
    let folder = Folder::new();
    let nested = |depth| tmx(&format!("{}<layer/>{}", "<group>".repeat(depth), "</group>".repeat(depth)));
    assert_eq!(folder.read(&nested(64)).layers[0].groups.len(), 64);
    assert_eq!(folder.refusal(&nested(1000)), "map.tmx:2: nested more than 200 deep, which is the limit");
    let nested_json = |depth| {
        let header =
            r#"{"orientation": "isometric", "width": 2, "height": 2, "tilewidth": 2, "tileheight": 2, "layers": ["#;
        format!(
            r#"{header}{}{{"type": "tilelayer"}}{}]}}"#,
            r#"{"type": "group", "layers": ["#.repeat(depth),
            "]}".repeat(depth)
        )
    };
    assert_eq!(folder.read(&nested_json(64)).layers[0].groups.len(), 64);
    assert!(folder.refusal(&nested_json(1000)).ends_with("nested more than 200 deep, which is the limit"));

    // The cells are counted before any data is read, so only the fourth layer's shortness is ever noticed.
    let large = |layers| tmx(&"<layer><data>0</data></layer>".repeat(layers)).replace("\"2\"", "\"4096\"");
    assert!(folder.refusal(&large(4)).ends_with("the tile data ends in row 1 of 4096"));
    assert!(folder.refusal(&large(5)).ends_with("more than 67108864 cells in all, which is the limit"));
    assert!(folder.refusal(&tmx("").replace("\"2\"", "\"16385\"")).ends_with("the limit is 16384 a side"));
    assert!(folder.refusal(&tmx(&"<layer/>".repeat(4097))).ends_with("more than 4096 layers, which is the limit"));

    let essay = "word ".repeat(200_000);
    folder.write("long.tx", format!(r#"<template><object name="{essay}"/></template>"#));
    let copies = tmx(&format!("<objectgroup>{}</objectgroup>", r#"<object template="long.tx"/>"#.repeat(100)));
    assert!(folder.refusal(&copies).ends_with("elements and attributes, which is the limit"));
}

#[test]
fn an_image_may_be_as_wide_as_the_limit_and_no_wider() {
    let folder = Folder::new();
    let source = |width| {
        let path = folder.0.path().join("wide.png");
        RgbaImage::new(width, 1).save(&path).unwrap();
        ImageSource::from(Location::Disk(path))
    };
    assert_eq!(source(limits::IMAGE_SIDE).decode().unwrap().width(), 16_384);
    assert_eq!(source(limits::IMAGE_SIDE + 1).decode().unwrap_err().cause, "16385x1 pixels; the limit is 16384 a side");
}

#[test]
fn an_image_that_is_never_drawn_may_be_missing() {
    let hidden = layer("notes", "1,0,0,0").replace("<layer", "<layer visible=\"0\"");
    let map =
        Folder::new().read(&tmx(&(SHEET.replace("sheet.png", "gone.png") + &layer("collision", "0,2,3,0") + &hidden)));
    assert_eq!((map.layers[0].tiles().unwrap().iter().count(), map.palette.images.len(), map.warnings), (2, 0, vec![]));
}

#[test]
fn what_is_not_supported_is_named() {
    let odd_tile =
        r#"<tile id="0"><properties><property name="footprint" value="wide"/></properties></tile></tileset>"#;
    for (body, expected) in [
        (r#"<group name="a" mode="smear"/>"#.to_owned(), "layer \"a\": unknown blend mode \"smear\""),
        (r#"<layer blur="2"/>"#.to_owned(), "unknown attribute blur of <layer> is ignored"),
        ("<soundlayer/>".to_owned(), "unknown element <soundlayer> in <map> is ignored"),
        (r#"<layer tintcolor="123456"/>"#.to_owned(), "tintcolor=\"123456\" is ignored"),
        (SHEET.to_owned() + &layer("a", "1,5,0,0"), "layer \"a\": no tileset has tile 5"),
        (SHEET.to_owned() + r#"<objectgroup><object gid="9"/></objectgroup>"#, "tileset \"sheet\" has no tile 8"),
        (SHEET.replace("</tileset>", odd_tile) + &layer("a", "1,0,0,0"), "tile 0: footprint \"wide\" must be like 2x3"),
    ] {
        let warnings = Folder::new().warnings(&tmx(&body));
        assert!(warnings.len() == 1 && warnings[0].starts_with(&format!("map.tmx:2: {expected}")), "{warnings:?}");
    }
}

#[test]
fn a_layer_above_the_highest_level_is_named() {
    let warnings = |offset: i32| {
        let height = r#"<properties><property name="level_height" value="16"/></properties>"#;
        let (folder, text) = (Folder::new(), tmx(&format!(r#"{height}<layer name="a" offsety="{offset}"/>"#)));
        read_map(&folder.write("map.tmx", text)).unwrap().warnings.into_iter().map(|it| it.cause).collect::<Vec<_>>()
    };
    assert_eq!(warnings(-64 * 16), [""; 0]);
    assert_eq!(warnings(-65 * 16), ["layer \"a\" is on level 65, and is played as 64, the highest"]);
}
