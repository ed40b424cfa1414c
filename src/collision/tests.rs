//! Properties of collision, the mover, paths and regions, on every projection.

use super::bits::FineBox;
use super::{bits, *};
use crate::geometry::{
    Cell, CellBox, Direction, Orientation, PlaneBox, Projection, WorldBox, WorldPoint, WorldVector, points_in,
};
use crate::map::{
    Content, Flips, Grid, Layer, Map, Object, ObjectTile, Properties, Role, Shape, Tile, TileId, TileRef,
};
use euclid::{point2, size2, vec2};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

const WALK: f64 = 2.8 / 60.0;
const RUN: f64 = 4.6 / 60.0;

fn area(left: f64, top: f64, right: f64, bottom: f64) -> WorldBox {
    WorldBox::new(point2(left, top), point2(right, bottom))
}

fn shaped(shape: WorldBox) -> Tile {
    Tile { shapes: vec![crate::geometry::corners(shape).to_vec()], ..Tile::default() }
}

fn place(map: &mut Map, layer: usize, cell: Cell, tile: Option<TileRef>) {
    map.layers[layer].tiles_mut().unwrap().set(cell, tile);
}

/// Scattered walls, trunks, fences and huts. The same seed gives the same layout wherever `corner` is.
fn scattered(projection: Projection, seed: u64, corner: Cell) -> Map {
    let mut random = Pcg32::seed_from_u64(seed);
    let mut map = Map::sketch(&["."]);
    (map.projection, map.cells) = (projection, CellBox::from_origin_and_size(corner, size2(22, 22)));
    place(&mut map, 0, point2(0, 0), None);
    let hut = Tile { solid: true, footprint: Some([2, 1]), ..Tile::default() };
    let props = [shaped(area(-0.25, -0.25, 0.25, 0.25)), shaped(area(-0.5, 0.1, 0.5, 0.2)), hut];
    let props = props.map(|tile| map.palette_mut().add(tile));
    for cell in points_in(map.cells) {
        let roll = random.random_range(0..24);
        place(&mut map, 0, cell, Some(props.get(roll).copied().unwrap_or(TileId(0)).into()));
        place(&mut map, 1, cell, (roll >= 20).then_some(TileId(0).into()));
    }
    map
}

fn every_scattered_map() -> impl Iterator<Item = (Map, Ground, Pcg32)> {
    (0..).zip(Projection::of_every_kind()).map(|(seed, projection)| {
        let map = scattered(projection, seed, point2(-9, -12));
        let ground = Ground::new(&map);
        (map, ground, Pcg32::seed_from_u64(seed))
    })
}

fn anywhere(map: &Map, random: &mut Pcg32) -> WorldPoint {
    let cell = point2(random.random_range(map.cells.x_range()), random.random_range(map.cells.y_range()));
    let jitter = vec2(random.random_range(-32..32), random.random_range(-32..32)).to_f64() / 64.0;
    map.projection.cell_to_world(cell) + jitter
}

fn heading(angle: f64) -> WorldVector {
    vec2(angle.cos(), angle.sin())
}

fn hold(ground: &Ground, from: WorldPoint, step: WorldVector, ticks: usize) -> WorldPoint {
    (0..ticks).fold(from, |at, _| ground.walk(at, step))
}

/// Every position on the way.
fn follow(ground: &Ground, from: WorldPoint, mut path: Path, speed: f64) -> Vec<WorldPoint> {
    let mut trail = vec![from];
    while !path.is_finished() {
        trail.push(path.advance(ground, trail[trail.len() - 1], speed));
        assert!(trail.len() < 100_000);
    }
    trail
}

/// An open field with a wall wherever `is_wall` says, given a cell's centre.
fn field(is_wall: impl Fn(WorldVector) -> bool) -> Ground {
    let mut map = Map::sketch(&["."]);
    map.cells = CellBox::new(point2(-30, -30), point2(30, 30));
    for cell in points_in(map.cells) {
        let wall = is_wall(map.projection.cell_to_world(cell).to_vector());
        place(&mut map, 1, cell, wall.then_some(TileId(0).into()));
    }
    Ground::new(&map)
}

const AXES: [WorldVector; 4] = [vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0), vec2(0.0, -1.0)];

#[test]
fn a_cell_is_blocked_when_it_has_a_collision_tile_or_lies_outside() {
    for (mut map, _, _) in every_scattered_map() {
        map.layers[0].visible = false;
        map.layers[1].visible = false;
        let ground = Ground::new(&map);
        for cell in points_in(map.cells.inflate(3, 3)) {
            let blocked = !map.cells.contains(cell) || map.layers[1].tiles().unwrap().get(cell).is_some();
            let centre = map.projection.cell_to_world(cell);
            assert_eq!((ground.is_blocked(centre), ground.fits(centre)), (blocked, !blocked), "{:?}", map.projection);
        }
    }
}

#[test]
fn an_empty_map_of_any_kind_is_one_region() {
    for projection in Projection::of_every_kind() {
        let map = Map::empty(projection, CellBox::new(point2(-40, -45), point2(50, 60)));
        let ground = Ground::new(&map);
        assert!(points_in(map.cells).all(|cell| ground.fits(projection.cell_to_world(cell))));
        assert_eq!(ground.regions().count(), 1, "{projection:?}");
        assert!(ground.default_start(&map).is_some_and(|start| ground.fits(start)));
    }
}

#[test]
fn an_infinite_map_has_ground_only_under_tiles() {
    let mut map = Map::sketch(&[". ."]);
    assert!(Ground::new(&map).fits(point2(1.5, 0.5)));
    map.infinite = true;
    let ground = Ground::new(&map);
    assert_eq!([0.5, 1.5, 2.5].map(|x| ground.fits(point2(x, 0.5))), [true, false, true]);
}

#[test]
fn footprints_and_shapes_follow_their_flips() {
    let blocked = |orientation: Orientation, tile: Tile, gid: u32| {
        let mut map = Map::sketch(&["....."; 5]);
        map.projection = Projection::new(orientation, 32, 32);
        let tile = map.palette_mut().add(tile);
        place(&mut map, 0, point2(2, 2), Some(TileRef::new(tile, Flips::from_gid(gid))));
        let ground = Ground::new(&map);
        let quarters = points_in(FineBox::from_size(size2(20, 20))).filter(|quarter| !ground.is_open(*quarter));
        let quarters = FineBox::from_points(quarters);
        [quarters.min.x, quarters.min.y, quarters.max.x + 1, quarters.max.y + 1]
    };
    let (square, diamond) = (Orientation::Orthogonal(Default::default()), Orientation::Isometric);
    let hut = || Tile { solid: true, footprint: Some([3, 2]), ..Tile::default() };
    assert_eq!(blocked(diamond, hut(), 0), [0, 4, 12, 12]);
    assert_eq!(blocked(diamond, hut(), 1 << 31), [4, 0, 12, 12]);
    let post = || shaped(area(-0.5, -0.5, 0.0, -0.25));
    assert_eq!(blocked(square, post(), 0), [8, 8, 10, 9]);
    assert_eq!(blocked(square, post(), 1 << 31), [10, 8, 12, 9]);
    assert_eq!(blocked(square, post(), 1 << 30), [8, 11, 10, 12]);
    assert_eq!(blocked(square, post(), 1 << 29), [8, 8, 9, 10]);
    assert_eq!(blocked(square, post(), 1 << 31 | 1 << 29), [11, 8, 12, 10]);
}

#[test]
fn objects_block_only_without_a_class() {
    let mut map = Map::sketch(&["........"; 8]);
    map.projection = Projection::new(Orientation::Orthogonal(Default::default()), 32, 32);
    let tile = map.palette_mut().add(shaped(area(-0.5, -0.5, 0.0, 0.5))).into();
    let object = |class: &str, shape: Shape, left: Option<f64>| Object {
        part: 0,
        id: 1,
        name: String::new(),
        class: class.to_owned(),
        visible: true,
        position: point2(0.0, 0.0),
        shape,
        tile: left.map(|left| {
            let area = PlaneBox::from_origin_and_size(point2(left, 32.0), size2(64.0, 64.0));
            ObjectTile { tile, area, rotation: 0.0, pivot: area.min, opacity: 1.0 }
        }),
        properties: Properties::default(),
    };
    let pond = || Shape::Area(crate::geometry::corners(area(1.0, 5.0, 3.0, 7.0)).to_vec());
    let things = vec![object("", Shape::Point, Some(32.0)), object("chest", Shape::Point, Some(160.0))];
    map.layers.push(Layer::new("things", Role::Foreground, Content::Objects(things)));
    map.layers.push(Layer::new("notes", Role::Foreground, Content::Objects(vec![object("", pond(), None)])));
    let probes = [point2(1.9, 2.9), point2(2.1, 2.9), point2(5.5, 1.5), point2(2.0, 6.0)];
    assert_eq!(probes.map(|probe| Ground::new(&map).is_blocked(probe)), [true, false, false, false]);
    map.layers[3].role = Role::Collision;
    assert!(Ground::new(&map).is_blocked(probes[3]));
}

#[test]
fn a_thin_fence_at_any_angle_has_no_hole() {
    let mut random = Pcg32::seed_from_u64(3);
    for _ in 0..60 {
        let (middle, along) = (point2(random.random(), random.random()), heading(random.random_range(0.0..7.0)));
        let mut ground = field(|_| false);
        ground.set_override(
            0,
            Some((&Patch::line(&[middle - along * 50.0, middle + along * 50.0]), CollisionOverride::Blocks)),
        );
        let (regions, across) = (ground.regions(), vec2(along.y, -along.x));
        assert_ne!(regions.at(middle + across).unwrap(), regions.at(middle - across).unwrap());
    }
}

#[test]
fn refreshing_equals_building_anew() {
    for (mut map, mut ground, mut random) in every_scattered_map() {
        let bridge = Patch::rectangle(area(-2.0, -1.0, 3.0, 1.0));
        ground.set_override(7, Some((&bridge, CollisionOverride::Opens)));
        for _ in 0..20 {
            let cell = map.projection.world_to_cell(anywhere(&map, &mut random));
            let tile = TileRef::new(TileId(random.random_range(0..4)), Flips::from_gid(random.random()));
            place(&mut map, random.random_range(0..2), cell, random.random_bool(0.6).then_some(tile));
            ground.refresh(&map, CellBox::from_origin_and_size(cell, size2(1, 1)));
        }
        let mut fresh = Ground::new(&map);
        fresh.set_override(7, Some((&bridge, CollisionOverride::Opens)));
        assert!(ground.block_corners().chain(fresh.block_corners()).all(|at| ground.block(at) == fresh.block(at)));
    }
}

#[test]
fn covers_open_and_block_and_leave_nothing_behind() {
    let mut ground = Ground::new(&Map::sketch(&[".##."]));
    let (bridge, gate) = (Patch::rectangle(area(1.0, 0.0, 3.0, 1.0)), Patch::rectangle(area(2.0, 0.0, 3.0, 1.0)));
    let reached = |ground: &Ground| ground.sweep(point2(0.5, 0.5), vec2(9.0, 0.0)).x;
    assert!(
        ground.set_override(2, Some((&bridge, CollisionOverride::Opens)))
            && !ground.set_override(2, Some((&bridge, CollisionOverride::Opens)))
    );
    assert_eq!(reached(&ground), 3.75);
    ground.set_override(1, Some((&gate, CollisionOverride::Blocks)));
    assert_eq!(reached(&ground), 1.75);
    assert!(ground.set_override(1, None) && ground.set_override(2, None) && !ground.set_override(2, None));
    assert_eq!(reached(&ground), 0.75);
}

#[test]
fn a_body_never_overlaps_a_wall_leaves_its_region_or_gains_speed() {
    for (map, ground, mut random) in every_scattered_map() {
        let regions = ground.regions();
        for _ in 0..40 {
            let mut at = ground.nearest_free(anywhere(&map, &mut random)).unwrap();
            let region = regions.at(at).unwrap();
            for _ in 0..8 {
                let angle = [random.random_range(0.0..7.0), Direction::ALL[random.random_range(0..8)].angle()];
                let step = heading(angle[random.random_range(0..2)]) * [WALK, RUN, 0.3, 9.0][random.random_range(0..4)];
                for _ in 0..if step.length() > 1.0 { 1 } else { 25 } {
                    let next = ground.walk(at, step);
                    assert!(ground.fits(next) && regions.at(next) == Some(region), "{at:?} + {step:?}");
                    assert!((next - at).length() <= step.length() * 1.01);
                    at = next;
                }
            }
        }
    }
}

#[test]
fn no_step_is_long_enough_to_pass_a_wall() {
    for axis in AXES {
        let ground = field(|cell| cell.dot(axis) == 3.5);
        for length in [2.8, 3.0, 4.0, 17.3, 1e6] {
            assert_eq!(ground.walk(point2(0.0, 0.0), axis * length), (axis * 2.75).to_point());
            assert_eq!(ground.sweep(point2(0.0, 0.0), axis * length), (axis * 2.75).to_point());
        }
    }
}

#[test]
fn a_slanting_push_slides_along_a_wall_at_full_speed() {
    for (axis, side) in AXES.into_iter().flat_map(|axis| [(axis, axis.yx()), (axis, -axis.yx())]) {
        let ground = field(|cell| cell.dot(axis) > 0.0);
        let start = (axis * -0.25).to_point();
        let end = hold(&ground, start, (axis + side).normalize() * WALK, 100);
        assert!((end - start - side * WALK * 100.0).length() < 0.05, "{end:?}");
        assert_eq!(hold(&ground, start, axis * WALK, 100), start);
    }
}

#[test]
fn a_body_that_overlaps_a_doorway_at_all_gets_through() {
    for (axis, side) in AXES.into_iter().flat_map(|axis| [(axis, axis.yx()), (axis, -axis.yx())]) {
        let ground = field(|cell| cell.dot(axis) == 0.5 && cell.dot(side) != 0.5);
        for offset in (-23..=23).map(|part| 0.5 + f64::from(part) / 32.0) {
            let start = (axis * -0.25 + side * offset).to_point();
            let towards = if offset < 0.5 { side } else { -side };
            for lean in [-0.2, 0.0, 0.2, 1.0] {
                let end = hold(&ground, start, (axis + towards * lean).normalize() * RUN, 40);
                assert!(end.to_vector().dot(axis) > 1.25, "{start:?} leaning {lean} ends at {end:?}");
            }
        }
    }
}

#[test]
fn a_staircase_coast_is_walked_as_a_straight_line() {
    for (axis, side) in AXES.into_iter().flat_map(|axis| [(axis, axis.yx()), (axis, -axis.yx())]) {
        let ground = field(|cell| cell.dot(axis + side) > 0.0);
        for offset in (0..16).map(|part| f64::from(part) / 16.0) {
            let mut at = hold(&ground, (axis * -3.0 + side * offset).to_point(), axis * WALK, 90);
            for _ in 0..200 {
                let next = ground.walk(at, axis * WALK);
                assert!((next - at - (axis - side).normalize() * WALK).length() < 0.002, "{at:?} to {next:?}");
                at = next;
            }
        }
    }
}

#[test]
fn ragged_coasts_of_any_slope_never_hold_a_body_that_pushes_along_them() {
    for slope in [0.2, 0.5, 0.7, 1.0] {
        for (axis, side) in AXES.into_iter().flat_map(|axis| [(axis, axis.yx()), (axis, -axis.yx())]) {
            let ground = field(|cell| cell.dot(axis * slope + side) > 0.0);
            let end = hold(&ground, (side * -1.3).to_point(), axis * RUN, 250);
            assert!(end.to_vector().dot(axis) > 8.0, "slope {slope}: {end:?}");
        }
    }
}

#[test]
fn the_mover_finishes_every_path_and_paths_agree_with_regions() {
    let mut arrivals = 0;
    for (map, ground, mut random) in every_scattered_map() {
        let regions = ground.regions();
        for _ in 0..60 {
            let [from, to] = [(); 2].map(|()| ground.nearest_free(anywhere(&map, &mut random)).unwrap());
            let path = ground.path(from, &PathGoal::point(to));
            assert_eq!(path.arrives, regions.at(from) == regions.at(to), "{from:?} to {to:?}");
            let end = if path.arrives { to } else { path.end().unwrap_or(from) };
            arrivals += usize::from(path.arrives);
            let trail = follow(&ground, from, path, [1.0 / 60.0, WALK, RUN, 0.7][random.random_range(0..4)]);
            assert_eq!(trail.last(), Some(&end), "from {from:?} on {:?}", map.projection);
            assert!(trail.iter().all(|at| ground.fits(*at)));
        }
    }
    assert!(arrivals > 400);
}

#[test]
fn a_region_lists_exactly_its_places_in_an_area() {
    for (map, ground, mut random) in every_scattered_map() {
        let (regions, middle) = (ground.regions(), ground.nearest_free(anywhere(&map, &mut random)).unwrap());
        let (region, around) = (regions.at(middle).unwrap(), WorldBox::new(middle, middle).inflate(9.1, 3.1));
        let nodes = points_in(bits::quarters_under(around).inflate(1, 1)).map(bits::node_to_world);
        let expected = nodes.filter(|node| around.contains(*node) && regions.at(*node) == Some(region));
        let mut listed: Vec<WorldPoint> = regions.places_in(region, around).collect();
        listed.sort_by(|a, b| a.yx().to_array().partial_cmp(&b.yx().to_array()).unwrap());
        assert_eq!(listed, expected.collect::<Vec<_>>());
    }
}

#[test]
fn paths_are_straight_in_the_open_and_stop_within_reach() {
    let ground = field(|cell| cell == vec2(20.5, 7.5));
    let (from, to) = (point2(-9.3, -2.0), point2(11.0, 6.5));
    let ticks = follow(&ground, from, ground.path(from, &PathGoal::point(to)), 0.125).len() - 1;
    assert_eq!(ticks, ((to - from).length() / 0.125).ceil() as usize);
    let rock = point2(20.5, 7.5);
    let path = ground.path(from, &PathGoal::near(rock, 1.2));
    assert!(path.arrives && (0.9..=1.2).contains(&(path.end().unwrap() - rock).length()));
    let behind = |place: WorldPoint| place.x > 21.0;
    assert!(ground.path(from, &PathGoal::near(rock, 1.2).accepting(&behind)).end().is_some_and(behind));
    let path = ground.path(from, &PathGoal::point(rock));
    assert!(!path.arrives && (path.end().unwrap() - rock).length() == 0.75);
}

#[test]
fn a_path_goes_far_round_what_it_should_avoid_and_through_it_only_if_it_must() {
    let pad = [area(1.0, 2.0, 2.0, 3.0)];
    let (from, to) = (point2(1.5, 0.5), point2(1.5, 4.5));
    for (wall, crosses) in [("#.#######.", false), ("#.########", true)] {
        let ground = Ground::new(&Map::sketch(&["..........", "..........", wall, "..........", ".........."]));
        let trail = follow(&ground, from, ground.path(from, &PathGoal::point(to).avoiding(&pad)), RUN);
        assert_eq!((trail.last(), trail.iter().any(|at| pad[0].contains(*at))), (Some(&to), crosses));
    }
}

#[test]
fn a_search_on_a_huge_map_is_bounded_and_still_comes_near() {
    let map = Map::empty(Projection::new(Orientation::Isometric, 64, 32), CellBox::from_size(size2(2048, 2048)));
    let ground = Ground::new(&map);
    let looked = std::cell::Cell::new(0);
    let nowhere = |_| {
        looked.set(looked.get() + 1);
        false
    };
    let path = ground.path(point2(900.0, 900.0), &PathGoal::near(point2(910.0, 900.0), 1e4).accepting(&nowhere));
    assert!(!path.arrives && path.end() == Some(point2(910.0, 900.0)) && looked.get() < 250_000);
    assert!(ground.path(point2(1.0, 1.0), &PathGoal::point(point2(2040.0, 1500.0))).arrives);
}

#[test]
fn a_barred_path_is_given_up() {
    let mut ground = Ground::new(&Map::sketch(&["......"]));
    let path = ground.path(point2(0.5, 0.5), &PathGoal::point(point2(5.5, 0.5)));
    ground.set_override(0, Some((&Patch::rectangle(area(3.0, 0.0, 4.0, 1.0)), CollisionOverride::Blocks)));
    assert_eq!(follow(&ground, point2(0.5, 0.5), path, RUN).last(), Some(&point2(2.75, 0.5)));
}

#[test]
fn shifting_a_map_changes_nothing() {
    for (seed, projection) in (0..).zip(Projection::of_every_kind()) {
        // Staggered rows repeat every second cell, and these hexagons meet the fine grid as often.
        let staggered = matches!(projection.orientation(), Orientation::Staggered(_) | Orientation::Hexagonal(_));
        let corner = if staggered { point2(-40, -56) } else { point2(-37, -53) };
        let maps = [point2(0, 0), corner].map(|corner| scattered(projection, seed, corner));
        let shift = projection.cell_to_world(corner) - projection.cell_to_world(point2(0, 0));
        let [here, there] = maps.each_ref().map(Ground::new);
        assert_eq!(here.default_start(&maps[0]).map(|at| at + shift), there.default_start(&maps[1]));
        let mut random = Pcg32::seed_from_u64(seed);
        for _ in 0..20 {
            let [wanted, to] = [(); 2].map(|()| anywhere(&maps[0], &mut random));
            let from = here.nearest_free(wanted).unwrap();
            assert_eq!(there.nearest_free(wanted + shift), Some(from + shift));
            let step = heading(random.random_range(0.0..7.0)) * RUN;
            assert_eq!(hold(&here, from, step, 90) + shift, hold(&there, from + shift, step, 90));
            let trail = follow(&here, from, here.path(from, &PathGoal::point(to)), RUN);
            let shifted = follow(&there, from + shift, there.path(from + shift, &PathGoal::point(to + shift)), RUN);
            assert!(trail.iter().map(|at| *at + shift).eq(shifted), "{projection:?}");
        }
    }
}

#[test]
fn the_nearest_free_place_is_the_nearest() {
    for (map, ground, mut random) in every_scattered_map() {
        for _ in 0..20 {
            let wanted = anywhere(&map, &mut random);
            let found = ground.nearest_free(wanted).unwrap();
            let node = bits::nearest_node(wanted);
            let others = points_in(FineBox::new(node, node).inflate(12, 12)).map(bits::node_to_world);
            let mut nearer = others.filter(|other| (*other - wanted).length() < (found - wanted).length());
            assert!(ground.fits(found) && nearer.all(|other| !ground.fits(other)));
        }
        assert!(ground.nearest_free(point2(1e30, -1e30)).is_some_and(|found| ground.fits(found)));
    }
    assert_eq!(Ground::new(&Map::sketch(&["##"])).nearest_free(point2(0.5, 0.5)), None);
}

#[test]
fn the_default_start_is_in_the_largest_room_and_never_in_the_void() {
    let mut map = Map::sketch(&[
        "                    ",
        " ##########         ",
        " #..#.....#         ",
        " #..#.....#         ",
        " #..#.....#         ",
        " ##########         ",
        "                    ",
    ]);
    assert_eq!(Ground::new(&map).default_start(&map), Some(point2(7.5, 3.5)));
    map.layers[0].content = Content::Tiles(Grid::default());
    assert!(Ground::new(&map).default_start(&map).is_some_and(|start| start.x > 11.0));
}

#[test]
fn a_wide_thing_is_as_high_as_its_picture_less_the_ground_that_it_stands_on() {
    let mut map = Map::empty(Projection::new(Orientation::Isometric, 128, 64), CellBox::from_size(size2(9, 9)));
    let picture = size2(704.0, 352.0 + 5.0 * map.relief.level_height);
    let tile = Tile { size: picture, footprint: Some([8, 3]), solid: true, ..Tile::default() };
    let mut tiles = Grid::default();
    tiles.set(Cell::new(8, 8), Some(TileRef::new(map.palette_mut().add(tile), Flips::default())));
    map.layers.push(Layer::new("object", Role::Foreground, Content::Tiles(tiles)));
    assert_eq!(Cover::of(&map).height(Cell::new(2, 7)), 5.0);
}
