//! What is in front is drawn in front.

use super::sketchpad::{CLEAR, HERO, Sketchpad, Viewer, hero_at, isometric, square};
use crate::backend::CpuBackend;
use crate::files::Location;
use crate::geometry::{Cell, PlaneBox, WorldBox, WorldPoint, corners};
use crate::map::{Map, Role, TileId, read_map};
use crate::play::{Figure, LANTERN_FIGURE, Snapshot};
use crate::scene::art::MapArt;
use crate::scene::depth_sort::{self, DepthBody, DepthEntry, DepthOrder, StandingTile};
use crate::scene::tiles::{TileLayers, TileQuery};
use crate::scene::{Renderer, Stage};
use euclid::{point2, size2, vec2};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use std::fmt::Write;

const RED: [u8; 4] = [255, 0, 0, 255];

/// Points round a rectangle, a tenth of a cell apart, at which the hero's own rectangle is `gap` away from it.
fn walk_round(area: WorldBox, gap: f64) -> impl Iterator<Item = WorldPoint> {
    let ring = corners(area.inflate(0.25 + gap, 0.25 + gap));
    (0..4).flat_map(move |side| {
        let (from, to) = (ring[side], ring[(side + 1) % 4]);
        let steps = ((to - from).length() * 10.0) as u32;
        (0..steps).map(move |step| from.lerp(to, f64::from(step) / f64::from(steps)))
    })
}

/// The slow way to tell: follow lines of sight over the ground, and see which rectangle they meet last.
/// Nothing, where no line meets both.
fn hero_is_nearer(hero: WorldPoint, prop: WorldBox) -> Option<bool> {
    let sight =
        |start: WorldPoint| (-400..400).find(|step| prop.contains(start + vec2(1.0, 1.0) * (f64::from(*step) / 50.0)));
    [-0.2, 0.0, 0.2].into_iter().find_map(|side| sight(hero + vec2(side, -side))).map(|step| step < 0)
}

fn hero_pixels(map: &Map, position: WorldPoint) -> usize {
    let mut viewer = Viewer::new(map, Renderer::Direct, size2(60, 70));
    // As nobody's hero, so that nothing fades for it.
    let snapshot = Snapshot { hero: None, ..hero_at(position) };
    viewer.stage.camera.jump_to(position + vec2(-0.8, -0.8));
    viewer.picture(&mut CpuBackend::new(), map, &snapshot, 0.0).pixels().filter(|pixel| pixel.0 == HERO).count()
}

fn everything_standing(map: &Map) -> Vec<StandingTile> {
    let (layers, mut stills) =
        (TileLayers::new(map, MapArt::new(map, &Default::default(), &[]).unwrap().into()), Vec::new());
    depth_sort::collect(
        &layers,
        map,
        &mut TileQuery::new(map.projection.canvas(map.cells).inflate(2e3, 2e3), 0),
        &mut stills,
    );
    stills
}

/// Walks round the props of a map's foreground, and gives how many comparisons were decided.
fn assert_order_round(map: &Map, stills: &[StandingTile], prop: &StandingTile) -> usize {
    let (projection, mut depth_order, mut decided) = (&map.projection, DepthOrder::default(), 0);
    let tile = projection.tile_size();
    for position in [0.0, 0.3].into_iter().flat_map(|gap| walk_round(prop.body.ground, gap)) {
        let Some(expected) = hero_is_nearer(position, prop.body.ground) else { continue };
        let feet = projection.world_to_plane(position);
        let picture =
            PlaneBox::new(feet - vec2(tile.width * 0.3, tile.height * 1.7), feet + vec2(tile.width * 0.3, 0.0));
        depth_order.arrange(
            projection,
            stills,
            &[(DepthBody::new(projection, WorldBox::new(position, position).inflate(0.25, 0.25), picture, 0.0), 0)],
        );
        let hero = depth_order.entries.iter().position(|entry| *entry == DepthEntry::Figure(0)).unwrap();
        for (place, entry) in depth_order.entries.iter().enumerate() {
            if let DepthEntry::Tile(index) = *entry
                && stills[index].id == prop.id
                && stills[index].sprite.bounds.intersects(&picture)
            {
                assert_eq!(place < hero, expected, "{}: the prop at {:?}, from {position:?}", map.file, prop.id.cell);
                decided += 1;
            }
        }
    }
    decided
}

#[test]
fn walking_round_a_prop_of_many_cells_gives_the_order_of_a_slow_comparison() {
    for footprint in [[1, 1], [2, 2], [4, 2], [2, 4]] {
        let mut sketchpad = Sketchpad::new(isometric(), square(20));
        let prop = sketchpad.block(footprint, RED);
        sketchpad.edit(prop).footprint = Some(footprint);
        sketchpad.layer(Role::Foreground, |cell| (cell == Cell::new(10, 10)).then_some(prop.into()));
        let stills = everything_standing(&sketchpad.map);
        assert_eq!(stills[0].body.ground.max, point2(11.0, 11.0));
        assert_eq!(stills[0].body.ground.size().to_array(), footprint.map(f64::from));
        assert!(assert_order_round(&sketchpad.map, &stills, &stills[0]) > 40);
    }
}

/// A map with every tile of a tileset in its foreground, far apart.
fn showroom(tileset: &Location, folder: &std::path::Path) -> Map {
    let text = tileset.read_text().unwrap();
    let ids = text.split("<tile id=\"").skip(1).map(|rest| rest.split('"').next().unwrap().parse::<u32>().unwrap());
    let row = ids.fold(String::from("0"), |mut row, id| {
        write!(row, ",{}{}", id + 1, ",0".repeat(15)).unwrap();
        row
    });
    let (width, source) =
        (row.split(',').count(), std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(tileset.path()));
    let file = folder.join(tileset.path().with_extension("tmx").file_name().unwrap());
    let map = format!(
        r#"<map orientation="isometric" width="{width}" height="1" tilewidth="128" tileheight="64">
        <tileset firstgid="1" source="{}"/>
        <layer name="object" width="{width}" height="1"><data encoding="csv">{row}</data></layer></map>"#,
        source.display()
    );
    std::fs::write(&file, map).unwrap();
    read_map(&Location::Disk(file)).unwrap()
}

#[test]
fn every_solid_prop_of_the_game_sorts_right_from_every_side() {
    let (folder, mut props) = (tempfile::tempdir().unwrap(), 0);
    let mut tilesets = Location::built_in("assets/tilesets").files().unwrap();
    tilesets.retain(|file| file.has_extension("tsx") && file.read_text().unwrap().contains("\"footprint\""));
    for tileset in tilesets {
        let map = showroom(&tileset, folder.path());
        let stills = everything_standing(&map);
        for (cell, placed) in map.layers[0].tiles().unwrap().iter() {
            let tile = &map.palette[placed.unwrap().id()];
            if tile.solid || !tile.shapes.is_empty() {
                let strips: Vec<StandingTile> = stills.iter().filter(|still| still.id.cell == cell).copied().collect();
                assert!(
                    assert_order_round(&map, &strips, &strips[0]) > 0,
                    "{tileset}: {:?}",
                    tile.properties.text("name")
                );
                props += 1;
            }
        }
    }
    assert!(props >= 20, "only {props} solid props were found");
}

#[test]
fn small_props_along_a_long_one_are_in_front_on_its_near_sides_and_behind_on_its_far_sides() {
    for footprint in [[4, 2], [2, 4]] {
        let mut sketchpad = Sketchpad::new(isometric(), square(20));
        let (house, barrel) = (sketchpad.block(footprint, RED), sketchpad.block([1, 1], HERO));
        sketchpad.edit(house).footprint = Some(footprint);
        let ground =
            crate::geometry::CellBox::new(point2(11 - footprint[0] as i32, 11 - footprint[1] as i32), point2(11, 11));
        sketchpad.layer(Role::Foreground, |cell| match cell.to_tuple() {
            (10, 10) => Some(house.into()),
            _ => (ground.inflate(1, 1).contains(cell) && !ground.contains(cell)).then_some(barrel.into()),
        });
        let stills = everything_standing(&sketchpad.map);
        let strips = || stills.iter().enumerate().filter(|(_, still)| still.id.cell == Cell::new(10, 10));
        for (place, barrel) in stills.iter().enumerate().filter(|(_, still)| still.id.cell != Cell::new(10, 10)) {
            for (strip, _) in
                strips().filter(|(_, strip)| strip.sprite.bounds.intersects(&barrel.sprite.bounds.inflate(-1.0, 0.0)))
            {
                assert_eq!(strip < place, barrel.id.cell.x == 11 || barrel.id.cell.y == 11, "{:?}", barrel.id.cell);
            }
        }
    }
}

fn walled(is_wall: impl Fn(Cell) -> bool) -> Sketchpad {
    let mut sketchpad = Sketchpad::new(isometric(), square(20));
    let wall: TileId = sketchpad.block([1, 1], RED);
    sketchpad.layer(Role::Foreground, |cell| is_wall(cell).then_some(wall.into()));
    sketchpad
}

#[test]
fn pressed_against_a_wall_the_hero_is_whole_in_front_and_hidden_behind() {
    let whole = 40 * 50;
    for along_x in [true, false] {
        let place = |along: f64, across: f64| if along_x { point2(along, across) } else { point2(across, along) };
        let sketchpad = walled(|cell| (if along_x { cell.y } else { cell.x }) == 10);
        let mut hidden = Vec::new();
        for step in 0..16 {
            let along = 9.0 + f64::from(step) / 8.0;
            assert_eq!(hero_pixels(&sketchpad.map, place(along, 11.25)), whole);
            hidden.push(hero_pixels(&sketchpad.map, place(along, 9.75)));
        }
        assert!(hidden.iter().all(|seen| *seen == hidden[0] && *seen < whole / 4), "{hidden:?}");
    }
}

#[test]
fn in_a_corner_of_walls_no_pixel_of_the_hero_is_covered() {
    let sketchpad = walled(|cell| cell.x == 8 || cell.y == 8);
    for position in [(9.25, 9.25), (9.75, 9.25), (9.25, 9.9), (10.0, 9.25)] {
        assert_eq!(hero_pixels(&sketchpad.map, position.into()), 40 * 50);
    }
}

#[test]
fn equal_depths_keep_their_order_whatever_the_insertion_order_and_the_camera() {
    let mut sketchpad = Sketchpad::new(isometric(), square(40));
    let mut figures: Vec<Figure> = (0..6)
        .map(|id| {
            let (tile, look) = (sketchpad.tile(60, 60, |_, _| [id as u8 * 40, 0, 0, 255]), format!("guest{id}"));
            sketchpad.edit(tile).properties.set("look", &look);
            Figure::still(id, look.into(), "idle", point2(20.0, 20.0) + vec2(0.25, -0.25) * f64::from(id / 2))
        })
        .collect();
    let looks: Vec<_> = figures.iter().map(|figure| figure.look.clone()).collect();
    let stage = crate::scene::Stage::new(&sketchpad.map, &looks, &Default::default(), Renderer::Direct).unwrap();
    let mut viewer = Viewer { stage, frame: crate::scene::Frame::new(size2(400, 300)) };
    let mut random = rand_pcg::Pcg32::seed_from_u64(9);
    let orders = (0..20).map(|step| {
        figures.shuffle(&mut random);
        viewer.stage.camera.jump_to(point2(19.0 + f64::from(step) * 0.13, 20.0));
        let frame = viewer.draw(&sketchpad.map, &Snapshot { figures: figures.clone(), ..Snapshot::default() }, 0.0);
        // The backdrop, and then each look by its place in the atlas.
        frame.slots().to_vec()
    });
    let orders: Vec<_> = orders.collect();
    assert_eq!(orders[0][1..].iter().collect::<std::collections::BTreeSet<_>>().len(), 6);
    assert_eq!(orders[0].len(), 7);
    assert!(orders.iter().all(|order| *order == orders[0]));
}

#[test]
fn only_what_hides_the_player_fades() {
    let sketchpad = walled(|cell| cell == Cell::new(10, 10));
    let reds = |position: WorldPoint| {
        let mut viewer = Viewer::new(&sketchpad.map, Renderer::Baked, size2(200, 200));
        let backend = &mut CpuBackend::new();
        viewer.picture(backend, &sketchpad.map, &hero_at(position), 0.0);
        let picture = viewer.picture(backend, &sketchpad.map, &hero_at(position), 1.0);
        picture.pixels().map(|pixel| pixel[0]).max().unwrap()
    };
    assert_eq!(reds(point2(11.3, 11.3)), 255);
    assert!((140..165).contains(&reds(point2(9.7, 9.7))));
}

#[test]
fn the_lantern_shows_through_the_player_and_nothing_else_does() {
    let mut sketchpad = walled(|_| false);
    let lantern = sketchpad.tile(10, 30, |_, y| if y < 10 { RED } else { CLEAR });
    sketchpad.edit(lantern).properties.set("look", "lantern");
    let red_pixels = |id: u32| {
        let mut snapshot = hero_at(point2(10.0, 10.0));
        snapshot.figures.push(Figure::still(id, "lantern".into(), "lit", point2(9.7, 9.7)));
        let looks = ["hero".into(), "lantern".into()];
        let stage = Stage::new(&sketchpad.map, &looks, &Default::default(), Renderer::Baked).unwrap();
        let mut viewer = Viewer { stage, ..Viewer::new(&sketchpad.map, Renderer::Baked, size2(200, 200)) };
        let picture = viewer.picture(&mut CpuBackend::new(), &sketchpad.map, &snapshot, 0.0);
        picture.pixels().filter(|pixel| pixel[0] > 180).count()
    };
    assert_eq!([red_pixels(LANTERN_FIGURE), red_pixels(7)], [100, 0]);
}
