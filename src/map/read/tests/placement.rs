//! Objects, collision shapes and tiles land where Tiled shows them.

use super::*;
use crate::geometry::{PlaneBox, WorldBox, WorldPoint};
use crate::map::Shape;
use euclid::{point2, size2, vec2};

fn outline_box(points: &[WorldPoint]) -> [f64; 4] {
    let area = WorldBox::from_points(points);
    [area.min.x, area.min.y, area.max.x, area.max.y].map(|side| (side * 20.0).round() / 20.0)
}

fn objects(objects: &str) -> String {
    tmx(&format!("{SHEET}<objectgroup draworder=\"index\">{objects}</objectgroup>"))
        .replace("width=\"2\"", "width=\"9\"")
}

#[test]
fn isometric_shapes_count_in_tile_heights() {
    let map = Folder::new().read(&objects(
        r#"<object x="88" y="24"><point/></object><object x="32" y="16" width="48" height="16"/>
        <object x="16" y="0"><polyline points="8,8 40,24"/></object><object x="0" y="0" width="32" height="16"><ellipse/></object>
        <object gid="1" x="96" y="32"/><object x="8" y="8"/>"#,
    ));
    let all: Vec<_> = map.objects().collect();
    let positions: Vec<_> = all.iter().map(|object| (object.position * 2.0).round().to_i32().to_tuple()).collect();
    assert_eq!(positions, [(11, 3), (7, 3), (3, 1), (2, 1), (11, 3), (1, 1)]);
    assert!(matches!(&all[1].shape, Shape::Area(points) if outline_box(points) == [2.0, 1.0, 5.0, 2.0]));
    assert_eq!(all[2].shape, Shape::Line(vec![point2(1.5, 0.5), point2(3.5, 1.5)]));
    assert!(matches!(&all[3].shape, Shape::Area(points) if outline_box(points) == [0.0, 0.0, 2.0, 1.0]));
    assert_eq!([&all[0].shape, &all[4].shape, &all[5].shape], [&Shape::Point; 3]);
    assert_eq!(all[4].tile.as_ref().unwrap().area, map.projection.cell_to_plane(point2(5, 1)));
}

#[test]
fn elsewhere_objects_count_in_pixels_and_follow_their_layer() {
    for (orientation, x, y) in
        [("orthogonal", 32, 32), ("staggered", 48, 24), ("hexagonal\" hexsidelength=\"8", 48, 28)]
    {
        let text = objects(&format!(r#"<object gid="1" x="{}" y="{y}"/>"#, x - 32));
        let map = Folder::new()
            .read(&text.replace("isometric", orientation).replace("draworder", "offsetx=\"32\" draworder"));
        assert_eq!(map.objects().next().unwrap().position, map.projection.cell_to_world(point2(1, 1)), "{orientation}");
    }
}

#[test]
fn a_shape_turns_about_its_position() {
    let text =
        objects(r#"<object x="64" y="0" width="32" height="32" rotation="90"/>"#).replace("isometric", "orthogonal");
    let map = Folder::new().read(&text);
    assert!(
        matches!(&map.objects().next().unwrap().shape, Shape::Area(points) if outline_box(points) == [1.0, 0.0, 2.0, 2.0])
    );
}

#[test]
fn collision_shapes_follow_the_image_on_either_grid() {
    let shapes = |header: &str, shape: &str| {
        let tile = format!(r#"{header}<tile id="0"><objectgroup>{shape}</objectgroup></tile></tileset>"#);
        let map = Folder::new().read(&tmx(&(SHEET.replace("</tileset>", &tile) + &layer("a", "1,0,0,0"))));
        outline_box(&map.palette.tiles[0].shapes[0])
    };
    let grid = r#"<grid orientation="isometric" width="32" height="16"/>"#;
    let half = r#"<object x="0" y="8" width="16" height="8"/>"#;
    assert_eq!(shapes(grid, half), [-0.5, 0.0, 0.5, 0.5]);
    assert_eq!(shapes(&format!(r#"{grid}<tileoffset x="16" y="8"/>"#), half), [0.5, 0.0, 1.5, 0.5]);
    assert_eq!(
        shapes("", r#"<object x="16" y="0"><polygon points="0,0 16,8 0,16 -16,8"/></object>"#),
        [-0.5, -0.5, 0.5, 0.5]
    );
}

#[test]
fn a_tile_drawn_at_the_grids_size_can_keep_its_proportions() {
    let tile = |options: &str| {
        let tileset = format!(
            r#"<tileset firstgid="1" tilerendersize="grid" {options}><tile id="0" x="64" y="4" width="8" height="8"><image source="sheet.png"/></tile></tileset>"#
        );
        let tile = Folder::new().read(&tmx(&(tileset + &layer("a", "1,0,0,0")))).palette.tiles[0].clone();
        assert_eq!(tile.image.unwrap().1.to_f64().cast_unit(), PlaneBox::new(point2(64.0, 4.0), point2(72.0, 12.0)));
        (tile.size, tile.offset)
    };
    assert_eq!(tile(""), (size2(32.0, 16.0), vec2(0.0, 0.0)));
    assert_eq!(tile(r#"fillmode="preserve-aspect-fit""#), (size2(16.0, 16.0), vec2(8.0, 0.0)));
}
