//! What hills and bridges hide, against a line of sight followed through the relief.

use crate::backend::{Backend, CpuBackend};
use crate::files::Location;
use crate::geometry::{PixelBox, TO_UNDERPASS, WorldPoint, in_plan, is_in_underpass, points_in};
use crate::map::generate::RandomHills;
use crate::map::{Map, read_map};
use crate::scene::art::MapArt;
use crate::scene::depth_sort::{self, DepthBody, DepthEntry, DepthOrder};
use crate::scene::skyline::{Ceiling, Skyline};
use crate::scene::tiles::{TileLayers, TileQuery};
use crate::scene::{Frame, LookLibrary, MapPicture, Texture};
use crate::world::square_around;
use euclid::{Box2D, vec2};

fn hills(seed: u64, file: &str) -> Map {
    let folder = RandomHills::new(seed).write_world(file.ends_with("world"));
    read_map(&Location::Disk(folder.path().join(file))).unwrap()
}

/// A figure at every half cell where one fits, on bridges and under them.
fn figures(map: &Map) -> Vec<(WorldPoint, DepthBody)> {
    let ground = crate::collision::Ground::new(map);
    let places =
        points_in(map.cells * 2).map(|half| half.to_f64().cast_unit() / 2.0).flat_map(|it| [it, it + TO_UNDERPASS]);
    let body = |place| {
        let feet = map.relief.to_plane(place);
        let picture = Box2D::new(feet - vec2(14.0, 110.0), feet + vec2(14.0, 0.0));
        (place, DepthBody::new(&map.projection, square_around(in_plan(place), 0.25), picture, map.relief.height(place)))
    };
    places.filter(|place| ground.fits(*place)).map(body).collect()
}

#[test]
fn a_figure_is_hidden_just_where_higher_ground_is_in_front_of_it() {
    let (mut skyline, mut tally) = (Skyline::default(), [0; 2]);
    for map in (0..4).map(|seed| hills(seed, "m0.tmx")) {
        for (place, body) in figures(&map) {
            let hidden: Vec<_> = skyline.trace(&map, &body, body.picture).hidden().collect();
            for up in [14.0, 40.0, 70.0, 100.0] {
                // Towards the viewer, a line of sight rises a level for each cell along both axes.
                let is_met = |up: f64| {
                    let mut sight = (1..400).map(|step| f64::from(step) / 64.0);
                    sight.any(|far| {
                        map.relief.ground_height(in_plan(place) + vec2(far + 0.004, far - 0.004))
                            > body.height + up / 64.0 + far
                    })
                };
                let point = map.relief.to_plane(place) + vec2(0.5, -up);
                if is_met(up - 4.0) == is_met(up + 4.0) {
                    assert_eq!(hidden.iter().any(|part| part.contains(point)), is_met(up), "{up} above {place:?}");
                    tally[usize::from(is_met(up))] += 1;
                }
            }
        }
    }
    assert!(tally.iter().all(|count| *count > 500), "{tally:?}");
}

#[test]
fn a_ceiling_changes_nothing_that_is_hidden() {
    let (mut plain, mut confined, mut hidden_parts) = (Skyline::default(), Skyline::default(), 0);
    for map in (0..4).map(|seed| hills(seed, "m0.tmx")) {
        for (place, body) in figures(&map) {
            confined.ceiling = Ceiling::over(&map, body.picture);
            let hidden: Vec<_> = plain.trace(&map, &body, body.picture).hidden().collect();
            assert_eq!(confined.trace(&map, &body, body.picture).hidden().collect::<Vec<_>>(), hidden, "{place:?}");
            hidden_parts += hidden.len();
        }
    }
    assert!(hidden_parts > 100, "{hidden_parts}");
}

#[test]
fn a_bridge_is_under_one_who_is_on_it_and_over_one_who_is_under_it() {
    let mut tally = [0; 2];
    for map in (0..10).map(|seed| hills(seed, "m0.tmx")) {
        let layers = TileLayers::new(&map, MapArt::new(&map, &LookLibrary::default(), &[]).unwrap().into());
        let (mut stills, mut order) = (Vec::new(), DepthOrder::default());
        depth_sort::collect(
            &layers,
            &map,
            &mut TileQuery::new(map.projection.canvas(map.cells).inflate(0.0, 400.0), 0),
            &mut stills,
        );
        for (place, body) in figures(&map) {
            order.arrange(&map.projection, &stills, &[(body, 0)]);
            let rank = |entry| order.entries.iter().position(|it| *it == entry);
            let decks = stills
                .iter()
                .enumerate()
                .filter(|(_, it)| it.body.is_flat && it.body.picture.intersects(&body.picture));
            for (index, deck) in
                decks.filter(|(_, it)| it.body.height <= body.height || it.body.ground.contains(in_plan(place)))
            {
                let is_over = rank(DepthEntry::Figure(0)) > rank(DepthEntry::Tile(index));
                assert_eq!(is_over, deck.body.height <= body.height, "{place:?} and {:?}", deck.body.ground);
                tally[usize::from(is_in_underpass(place))] += 1;
            }
        }
    }
    assert!(tally.iter().all(|count| *count > 10), "{tally:?}");
}

#[test]
fn a_world_that_is_cut_into_maps_gives_the_picture_of_the_whole() {
    for seed in 0..3 {
        let [whole, cut] = ["m0.tmx", "all.world"].map(|file| {
            let map = hills(seed, file);
            let mut picture = MapPicture::new(&map, 0.5, true, false).unwrap();
            let (mut frame, mut backend, target) =
                (Frame::new(picture.size), CpuBackend::new(), Texture::new(picture.size));
            picture.paint(&mut frame, &map, PixelBox::from_size(picture.size), &target);
            backend.draw(&frame);
            backend.read(&target).to_vec()
        });
        assert!(whole == cut && whole.iter().any(|channel| *channel > 0), "seed {seed}");
    }
}
