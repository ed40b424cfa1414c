use super::*;
use crate::collision::Ground;
use crate::files::Location;
use crate::map::{Map, read_map_text};

fn text(seed: u64, width: i32, height: i32) -> String {
    let mut bytes = Vec::new();
    generate(seed, width, height, &mut |_| {}).unwrap().write_tmx(&mut bytes, "../tilesets", &mut |_| {}).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn island(seed: u64, width: i32, height: i32) -> Map {
    read_map_text(&Location::built_in("assets/wander/isle.tmx"), &text(seed, width, height)).unwrap()
}

#[test]
fn a_seed_gives_one_file_and_another_seed_another() {
    assert!(text(7, 48, 40) == text(7, 48, 40));
    assert!(text(7, 48, 40) != text(8, 48, 40));
}

#[test]
fn even_the_smallest_and_narrowest_islands_have_everything_and_are_ringed_by_sea() {
    for (seed, (width, height)) in (0..).zip([(32, 32), (32, 32), (33, 32), (32, 150), (150, 32), (100, 100)]) {
        let map = island(seed, width, height);
        let count = |class: &str| map.objects().filter(|object| object.class == class).count();
        assert_eq!((count("spawn"), count("beacon"), &map.warnings), (1, 1, &Vec::new()));
        assert!(count("lamp") > 0 && count("pickup") > 0);
        let ground = Ground::new(&map);
        assert!(map.objects().all(|object| ground.fits(object.position) != (object.class == "boat")));
        assert_eq!(count("boat"), 1);
        assert!(width < 100 || height < 100 || (map.relief.highest >= 4.0 && count("bell") > 1));
        let border = crate::geometry::points_in(map.cells).filter(|cell| !map.cells.inflate(-2, -2).contains(*cell));
        assert!(border.into_iter().all(|cell| ground.is_blocked(map.projection.cell_to_world(cell))));
    }
}

#[test]
fn every_seed_leaves_room_for_the_fewest_sites() {
    for seed in 0..300 {
        let mut random = Pcg32::seed_from_u64(seed);
        let routes = Routes::lay(&Land::raise(32, 32, &mut random), &mut random);
        for purpose in [SitePurpose::Landing, SitePurpose::Lamp, SitePurpose::Ember, SitePurpose::Beacon] {
            assert!(routes.sites.iter().any(|site| site.purpose == purpose), "seed {seed} has no {purpose:?}");
        }
    }
}

#[test]
fn a_seeds_lamps_and_embers_are_where_saves_of_the_first_release_left_them() {
    let objects = generate(7, 100, 100, &mut |_| {}).unwrap().objects;
    for (index, name, x, y) in
        [(0, "start", 70, 84), (2, "ember_2", 75, 63), (24, "beacon", 52, 20), (26, "lamp_26", 27, 31)]
    {
        assert_eq!((&*objects[index].name, objects[index].cell), (name, Cell::new(x, y)));
    }
}
