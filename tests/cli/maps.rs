//! `render` on the fixtures. Each `NAME.expected.png` is what Tiled 1.8.2 draws with
//! `tmxrasterizer --no-smoothing NAME.tmx NAME.expected.png`.

use crate::common::{fixture, lanternwake};
use image::{Rgba, RgbaImage};
use std::path::Path;

/// The picture, if there is one, and the messages.
fn render(map: &Path, options: &[&str]) -> (Option<RgbaImage>, String) {
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("out.png");
    let output = lanternwake().arg("render").arg(map).arg("-o").arg(&picture).args(options).output().unwrap();
    let messages = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(i32::from(!picture.exists())), "{messages}");
    (image::open(picture).ok().map(|picture| picture.into_rgba8()), messages)
}

fn drawn_pixels(picture: &RgbaImage) -> usize {
    picture.pixels().filter(|pixel| pixel[3] != 0).count()
}

#[test]
fn every_orientation_is_drawn_as_tiled_draws_it() {
    let over_black = |pixel: &Rgba<u8>| [0, 1, 2].map(|channel| u32::from(pixel[channel]) * u32::from(pixel[3]) / 255);
    let differ =
        |a: &Rgba<u8>, b: &Rgba<u8>| over_black(a).into_iter().zip(over_black(b)).any(|(a, b)| a.abs_diff(b) > 8);
    for name in [
        "isometric",
        "isometric_odd",
        "isometric_infinite",
        "orthogonal",
        "staggered_rows",
        "staggered_columns_infinite",
        "hexagonal_rows",
        "hexagonal_columns",
    ] {
        let ours = render(&fixture(&format!("tiled/{name}.tmx")), &[]).0.unwrap();
        let theirs = image::open(fixture(&format!("tiled/{name}.expected.png"))).unwrap().into_rgba8();
        assert_eq!(ours.dimensions(), theirs.dimensions(), "{name}");
        let wrong = ours.pixels().zip(theirs.pixels()).filter(|(a, b)| differ(a, b)).count();
        assert!(wrong * 1000 <= drawn_pixels(&theirs), "{name}: {wrong} pixels differ");
    }
}

#[test]
fn tileds_json_export_is_drawn_as_its_source() {
    for name in ["isometric", "staggered_columns_infinite"] {
        let [xml, json] = ["tmx", "tmj"].map(|format| render(&fixture(&format!("tiled/{name}.{format}")), &[]));
        assert!(xml.0.unwrap() == json.0.unwrap(), "{name}");
    }
}

#[test]
fn a_canvas_that_cuts_off_cells_says_how_to_see_them() {
    let map = fixture("tiled/isometric_infinite.tmx");
    let folder = tempfile::tempdir().unwrap();
    // Tiled's canvas slides sideways as the declared height grows, though the map stays the same.
    let text = std::fs::read_to_string(&map).unwrap().replacen("height=\"9\"", "height=\"90\"", 1);
    let sources = format!("=\"{}/", fixture("tiled").display());
    let text = text
        .replace(" source=\"", &format!(" source{sources}"))
        .replace(" template=\"", &format!(" template{sources}"));
    let slid = folder.path().join("slid.tmx");
    std::fs::write(&slid, text).unwrap();

    assert!(render(&slid, &[]).1.contains("--uncropped"));
    let [whole, slid] = [&map, &slid].map(|map| render(map, &["--uncropped", "--hide-layer", "poster"]));
    assert!(whole == slid && slid.1.is_empty());
    assert!(drawn_pixels(&whole.0.unwrap()) > 10_000);
}

#[test]
fn hiding_a_layer_that_is_not_there_is_warned_of() {
    let (picture, messages) = render(&fixture("tiled/orthogonal.tmx"), &["--hide-layer", "attic"]);
    assert!(
        picture.is_some() && messages.contains("orthogonal.tmx: there is no layer or group \"attic\""),
        "{messages}"
    );
}

#[test]
fn a_picture_that_would_be_too_large_suggests_a_scale() {
    let (picture, messages) = render(&fixture("tiled/orthogonal.tmx"), &["--scale", "1000"]);
    assert!(picture.is_none() && messages.contains("orthogonal.tmx") && messages.contains("--scale"), "{messages}");

    // The refusal comes before the cells are read, or their shortness would be the fault.
    let folder = tempfile::tempdir().unwrap();
    let (map, size) = (folder.path().join("vast.tmx"), r#"width="4096" height="4096" tilewidth="64" tileheight="32""#);
    std::fs::write(&map, format!(r#"<map orientation="isometric" {size}><layer><data>0</data></layer></map>"#))
        .unwrap();
    assert!(render(&map, &[]).1.contains("--scale"));
}

#[test]
fn a_flare_map_is_drawn_from_its_mods() {
    let (picture, messages) = render(&fixture("flare/tale/maps/yard.txt"), &[]);
    let picture = picture.unwrap();
    assert_eq!((picture.dimensions(), messages.lines().count()), ((224, 112), 1));
    // The dark corner of the tower, whose anchor of 30,84 lies on the centre of cell 5,2.
    assert_eq!(picture.get_pixel(128 - 30 + 60, 64 + 22 - 84).0, [30, 34, 48, 255]);
}

#[test]
fn a_small_repeated_image_keeps_its_pattern_across_the_blocks_that_it_is_drawn_in() {
    let folder = tempfile::tempdir().unwrap();
    let colour = |x: u32, y: u32| Rgba([(x % 3 * 100) as u8, (y % 5 * 50) as u8, 7, 255]);
    RgbaImage::from_fn(3, 5, colour).save(folder.path().join("dots.png")).unwrap();
    for (repeats, height) in [("repeatx='1' repeaty='1'", 160), ("repeatx='1'", 5)] {
        let map = format!(
            "<map orientation='orthogonal' width='10' height='10' tilewidth='16' tileheight='16'>
             <imagelayer {repeats}><image source='dots.png'/></imagelayer></map>"
        );
        std::fs::write(folder.path().join("a.tmx"), map).unwrap();
        let picture = render(&folder.path().join("a.tmx"), &[]).0.unwrap();
        assert!(picture.enumerate_pixels().all(|(x, y, it)| if y < height { *it == colour(x, y) } else { it[3] == 0 }));
    }
}
