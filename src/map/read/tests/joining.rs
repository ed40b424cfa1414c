//! Maps that are read together.

use super::*;
use crate::map::MapReader;

/// A Tiled world of these maps in a row.
fn joined(maps: &[String]) -> Result<Map, String> {
    let (folder, mut entries) = (Folder::new(), Vec::new());
    for (index, map) in maps.iter().enumerate() {
        folder.write(&format!("{index}.tmx"), map);
        entries.push(format!(r#"{{"fileName": "{index}.tmx", "x": {}, "y": {}}}"#, index * 32, index * 16));
    }
    let world = folder.write("all.world", format!(r#"{{"maps": [{}]}}"#, entries.join(",")));
    read_map(&world).map_err(|error| error.cause)
}

#[test]
fn an_infinite_map_that_is_too_wide_for_a_world_is_refused_at_once() {
    let chunk = |at| format!(r#"<chunk x="{at}" y="{at}" width="1" height="1">1</chunk>"#);
    let body = format!("{SHEET}<layer><data>{}{}</data></layer>", chunk(0), chunk(9_000_000));
    let refusal = joined(&[tmx(&body).replace("<map", "<map infinite=\"1\"")]).unwrap_err();
    assert!(refusal.starts_with("with 0.tmx it has more than 16384 cells a side"), "{refusal}");
}

#[test]
fn maps_whose_cells_differ_in_shape_are_not_joined() {
    let map = |orientation: &str| tmx("").replace("isometric", orientation);
    for pair in [
        ["staggered\" staggeraxis=\"x", "staggered\" staggeraxis=\"y"],
        ["hexagonal\" hexsidelength=\"4", "hexagonal\" hexsidelength=\"8"],
        ["orthogonal", "oblique\" skewx=\"8"],
        ["isometric", "staggered"],
    ] {
        assert_eq!(joined(&[map(pair[1]), map(pair[1])]).unwrap().parts.len(), 2);
        assert_eq!(
            joined(&pair.map(map)).unwrap_err(),
            "1.tmx has another orientation or tile size than the first map"
        );
    }
}

#[test]
fn tiles_of_one_picture_keep_their_own_frames() {
    let map = |frame: u32| {
        let tile = format!(r#"<tile id="0"><animation><frame tileid="{frame}" duration="50"/></animation></tile>"#);
        tmx(&(SHEET.replace("</tileset>", &(tile + "</tileset>")) + &layer("a", "1,0,0,0")))
    };
    let palette = joined(&[1, 2, 1].map(map)).unwrap().palette;
    let frames = palette.tiles.iter().flat_map(|tile| &tile.animation);
    assert_eq!(frames.map(|frame| palette[frame.tile].image.unwrap().1.min.x).collect::<Vec<_>>(), [32, 64]);
}

#[test]
fn a_template_is_one_source_however_many_maps_have_read_it() {
    let (folder, mut reader) = (Folder::new(), MapReader::default());
    folder.write("crab.tx", "<template><object/></template>");
    let file = folder.write("map.tmx", tmx(r#"<objectgroup><object template="crab.tx"/></objectgroup>"#));
    assert_eq!([(); 3].map(|()| reader.read(&file).unwrap().sources.len()), [1; 3]);
}
