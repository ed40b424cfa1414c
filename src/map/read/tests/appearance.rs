//! Parallax, blend modes, text objects and oblique grids.

use super::*;
use crate::map::{BlendMode, ImageBox};
use euclid::{point2, vec2};

fn orthogonal(attributes: &str, body: &str) -> String {
    tmx(body).replace("orientation=\"isometric\"", &format!("orientation=\"orthogonal\" {attributes}"))
}

/// The picture of a text object of 120x60 pixels, and the box around its ink.
fn lettered(attributes: &str, text: &str) -> (RgbaImage, ImageBox) {
    let object = format!(r#"<object x="8" y="4" width="120" height="60"><text {attributes}>{text}</text></object>"#);
    let map = Folder::new().read(&orthogonal("", &format!("<objectgroup>{object}</objectgroup>")));
    let placed = map.objects().next().unwrap().tile.as_ref().unwrap();
    assert_eq!((placed.area.min, placed.area.max, &map.warnings), (point2(8.0, 4.0), point2(128.0, 64.0), &vec![]));
    let picture = map.palette.images[0].decode().unwrap();
    let inked = picture.enumerate_pixels().filter(|(.., pixel)| pixel[3] > 40);
    let ink = ImageBox::from_points(inked.map(|(x, y, _)| point2(x as i32, y as i32)));
    (picture, ink)
}

#[test]
fn parallax_multiplies_through_groups_and_vanishes_at_its_origin() {
    let body =
        r#"<group parallaxx="0.5" mode="screen"><layer parallaxx="0.5" parallaxy="2"/><layer mode="add"/></group>"#;
    let map = Folder::new().read(&orthogonal(r#"parallaxoriginx="100" parallaxoriginy="10""#, body));
    let shift = |x, y| map.parallax_shift(&map.layers[0], point2(x, y));
    assert_eq!((shift(100.0, 10.0), shift(140.0, 30.0)), (vec2(0.0, 0.0), vec2(30.0, -20.0)));
    assert_eq!((map.layers[0].blend, map.layers[1].blend, map.warnings), (BlendMode::Screen, BlendMode::Add, vec![]));
}

#[test]
fn text_is_aligned_wrapped_and_coloured_in_its_box() {
    let (picture, ink) = lettered(r##"color="#ff8000""##, "Inn");
    assert!(ink.min.x < 4 && ink.max.x < 30 && ink.max.y < 18 && picture.pixels().any(|it| it.0 == [255, 128, 0, 255]));
    let ink = lettered(r#"halign="right" valign="bottom""#, "Inn").1;
    assert!(ink.min.x > 90 && ink.min.y > 40);
    let ink = lettered(r#"halign="center" valign="center""#, "Inn").1;
    assert!((ink.center() - point2(60, 30)).square_length() < 9);
    assert!(lettered(r#"wrap="1""#, "Fish &amp; chips sold here").1.max.y > 28);
    assert!(lettered("", "Fish &amp; chips sold here").1.max.y < 20);
    assert!(lettered("", "Two&#10;lines").1.max.y > 28);
    let plain = lettered("", "AVenue").0;
    for style in ["bold='1'", "italic='1'", "underline='1'", "strikeout='1'", "kerning='0'", "fontfamily='Times'"] {
        assert!(lettered(style, "AVenue").0 != plain, "{style}");
    }
}

#[test]
fn text_is_the_same_from_json_and_has_a_limit() {
    let json = r#"{"orientation":"orthogonal","width":2,"height":2,"tilewidth":32,"tileheight":16,"layers":[{"type":
        "objectgroup","objects":[{"width":120,"height":60,"text":{"text":"a < b","bold":true,"pixelsize":20}}]}]}"#;
    let picture = Folder::new().read(json).palette.images[0].decode().unwrap();
    assert!(picture == lettered(r#"bold="1" pixelsize="20""#, "a &lt; b").0);
    let huge = r#"<objectgroup><object width="16000" height="16000"><text>a</text></object></objectgroup>"#;
    assert!(Folder::new().refusal(&tmx(huge)).starts_with("map.tmx:2: the texts cover more than"));
}

#[test]
fn objects_on_an_oblique_map_count_unsheared_pixels() {
    let oblique = |skew: &str| {
        orthogonal(skew, r#"<objectgroup><object x="48" y="8"><point/></object></objectgroup>"#)
            .replace("orthogonal", "oblique")
    };
    let map = Folder::new().read(&oblique(r#"skewx="16" skewy="4""#));
    let position = map.objects().next().unwrap().position;
    assert_eq!((position, map.projection.world_to_plane(position)), (point2(1.5, 0.5), point2(56.0, 14.0)));
    assert_eq!(map.warnings, []);
    let refusal = Folder::new().refusal(&oblique(r#"skewx="32" skewy="16""#));
    assert_eq!(refusal, "map.tmx: a skew of 32 and 16 leaves the cells no area");
}
