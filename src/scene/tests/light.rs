//! Light, fog and wind, from the rules to the pixels.

use super::sketchpad::{CLEAR, Sketchpad, Viewer, in_diamond, isometric, square};
use crate::backend::{Backend, CpuBackend};
use crate::geometry::{Cell, PixelSize, WorldPoint, points_in};
use crate::map::{Content, Layer, Object, Properties, Role, Shape};
use crate::play::{Command, Game, Input, Snapshot};
use crate::scene::{Renderer, Shot};
use crate::world::World;
use crate::world::entity::Fog;
use euclid::{point2, size2, vec2};
use image::RgbaImage;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

pub const WINDOW: PixelSize = size2(720, 480);
const SIDE: i32 = 24;
/// What the grey of the floor and the walls comes to where no light falls.
const UNLIT: u8 = 25;
const GREY: [u8; 4] = [200, 200, 200, 255];

/// A class, a cell, and properties.
type Placed<'a> = (&'a str, Cell, &'a [(&'a str, &'a str)]);

struct Room {
    game: Game,
    viewer: Viewer,
    shot: Shot,
    /// Holds the pictures.
    _sketchpad: Sketchpad,
}

impl Room {
    /// A dark grey floor, with blocks that say nothing of shadows on the cells that the collision layer blocks.
    fn new(start: Cell, is_wall: impl Fn(Cell) -> bool, objects: &[Placed]) -> Self {
        Self::of(Self::sketch(is_wall), start, objects, "")
    }

    fn sketch(is_wall: impl Fn(Cell) -> bool) -> Sketchpad {
        let mut sketchpad = Sketchpad::new(isometric(), square(SIDE));
        let floor = sketchpad.tile(64, 32, |x, y| if in_diamond(x, y) { GREY } else { CLEAR });
        let wall = sketchpad.block([1, 1], GREY);
        sketchpad.layer(Role::Background, |_| Some(floor.into()));
        sketchpad.layer(Role::Foreground, |cell| is_wall(cell).then_some(wall.into()));
        sketchpad.layer(Role::Collision, |cell| is_wall(cell).then_some(floor.into()));
        sketchpad.map.properties.set("ambient", "#202020");
        sketchpad
    }

    fn of(mut sketchpad: Sketchpad, start: Cell, objects: &[Placed], data: &str) -> Self {
        let spawn: Placed = ("spawn", start, &[]);
        let objects = (1..).zip([&spawn].into_iter().chain(objects)).map(|(id, (class, cell, values))| {
            let mut properties = Properties::default();
            values.iter().for_each(|(name, value)| properties.set(name, value));
            let (name, position) = ((*class).to_owned(), isometric().cell_to_world(*cell));
            let shape = Shape::Point;
            Object { part: 0, id, class: name.clone(), name, visible: true, position, shape, tile: None, properties }
        });
        sketchpad.map.layers.push(Layer::new("entities", Role::Foreground, Content::Objects(objects.collect())));
        let game = Game::new(World::from_map(sketchpad.map.clone(), data).unwrap());
        let viewer = Viewer::new(game.map(), Renderer::default(), WINDOW);
        let mut room = Self { game, viewer, shot: Shot::default(), _sketchpad: sketchpad };
        room.play(None, 2);
        room
    }

    fn play(&mut self, command: Option<Command>, ticks: u32) {
        for tick in 0..ticks {
            self.game.tick(&Input { command: command.filter(|_| tick == 0), ..Input::default() });
            self.shot.seconds += 1.0 / 60.0;
        }
    }

    fn use_object(&mut self, name: &str, ticks: u32) {
        self.play(Some(Command::UseFigure(self.game.level().find(name).unwrap() as u32)), ticks);
    }

    fn snapshot(&self) -> Snapshot {
        let mut snapshot = Snapshot::default();
        self.game.show(&mut snapshot);
        snapshot
    }

    fn picture(&mut self, backend: &mut impl Backend) -> RgbaImage {
        let snapshot = self.snapshot();
        let Viewer { stage, frame } = &mut self.viewer;
        frame.restart(WINDOW);
        stage.draw(frame, self.game.map(), &snapshot, &self.shot);
        backend.draw(frame);
        backend.picture()
    }

    /// This many pixels above a place.
    fn red(&self, picture: &RgbaImage, place: WorldPoint, rise: f32) -> u8 {
        let pixel = (self.viewer.stage.camera.world_to_screen(place) - vec2(0.0, rise)).to_u32();
        picture.get_pixel(pixel.x, pixel.y)[0]
    }

    fn is_hidden(&self, place: WorldPoint) -> bool {
        let (stage, around) = (&self.viewer.stage, [[-5.0, 0.0], [5.0, 0.0], [0.0, 5.0], [0.0, -5.0]]);
        around
            .into_iter()
            .any(|[x, y]| stage.scenery_at(stage.camera.world_to_screen(place) + vec2(x, y)).next().is_some())
    }
}

pub fn assert_walls_stop_light(backend: &mut impl Backend) {
    let is_wall = |cell: Cell| cell.y == 12 && cell.x != 15;
    let (ground, face) = (point2(11.5, 13.6), point2(11.5, 13.0));
    let mut behind = Room::new(point2(11, 10), is_wall, &[]);
    behind.play(Some(Command::LanternAt(point2(11.5, 11.5))), 1);
    behind.play(Some(Command::WalkTo(point2(6.5, 8.5))), 200);
    let picture = behind.picture(backend);
    assert!(behind.red(&picture, point2(11.5, 9.5), 0.0) > 120, "the lantern lights its own side");
    assert!(behind.red(&picture, ground, 0.0).abs_diff(UNLIT) <= 1, "the ground behind the wall gets none");
    assert!(behind.red(&picture, face, 20.0).abs_diff(UNLIT) <= 1, "the face that is turned away stays dark");

    let mut before = Room::new(point2(11, 14), is_wall, &[]);
    let picture = before.picture(backend);
    assert!(before.red(&picture, face, 20.0) > 120, "the face that is turned to it is lit");

    let mut at_the_door = Room::new(point2(15, 11), is_wall, &[]);
    let picture = at_the_door.picture(backend);
    let [through, beside] = [15.5, 17.6].map(|x| at_the_door.red(&picture, point2(x, 13.6), 0.0));
    assert!(through > 100 && beside.abs_diff(UNLIT) <= 1, "it spills through a door alone: {through}, {beside}");
}

pub fn assert_the_rules_and_the_picture_agree(backend: &mut impl Backend, seeds: std::ops::Range<u64>) {
    let (middle, mut tally) = (point2(12, 12), [0; 3]);
    for seed in seeds {
        let mut random = Pcg32::seed_from_u64(seed);
        let around: Vec<Cell> = points_in(square(1).translate(middle.to_vector()).inflate(5, 5)).collect();
        let walls: Vec<Cell> = around.iter().copied().filter(|it| random.random_bool(0.08) && *it != middle).collect();
        let range = if seed % 2 == 0 { "3.5" } else { "5" };
        let steady = [("light", "steady"), ("range", range)];
        let stones: Vec<Placed> =
            around.iter().filter(|it| !walls.contains(it)).map(|it| ("stones", *it, &steady[..])).collect();
        let mut room = Room::new(middle, |cell| walls.contains(&cell), &stones);
        room.play(
            Some(Command::LanternAt(point2(random.random_range(12.1..12.9), random.random_range(12.1..12.9)))),
            30,
        );
        let (mut snapshot, level) = (room.snapshot(), room.game.level().clone());
        let lantern = room.game.progress().lantern_on(&level.id).unwrap();
        snapshot.lights.retain(|light| light.height.is_none());
        let picture = room.viewer.picture(backend, room.game.map(), &snapshot, 0.0);
        for (index, stone) in level.entities.iter().enumerate().skip(1).filter(|(_, it)| !room.is_hidden(it.position)) {
            let (red, place) = (room.red(&picture, stone.position, 0.0), stone.position);
            let nearby = [[0.7, 0.0], [0.0, 0.7], [-0.7, 0.0], [0.0, -0.7]].map(|[x, y]| place + vec2(x, y));
            if room.game.state_of(index) == Some("raised") {
                assert!(red > UNLIT + 10, "seed {seed}: the stone at {place:?} is raised in the dark, at {red}");
                tally[0] += 1;
            } else if nearby.iter().all(|it| !level.shade().lets_through(lantern, *it)) {
                assert!(red <= UNLIT + 10, "seed {seed}: the stone at {place:?} is sunk in the light, at {red}");
                tally[1] += 1;
            }
            tally[2] += usize::from(room.game.state_of(index) == Some("sunk") && place.distance_to(lantern) < 3.5);
        }
    }
    assert!(tally.iter().all(|count| *count > 0), "{tally:?}");
}

#[test]
fn walls_stop_light() {
    assert_walls_stop_light(&mut CpuBackend::new());
}

#[test]
fn what_is_lit_in_the_rules_is_lit_in_the_picture() {
    assert_the_rules_and_the_picture_agree(&mut CpuBackend::new(), 0..10);
}

#[test]
fn a_player_who_pauses_is_shown_what_the_lantern_would_reach() {
    let steady = &[("light", "steady")][..];
    let stones = [[12, 10], [12, 15], [12, 20]].map(|cell| ("stones", cell.into(), steady));
    let mut room = Room::new(point2(12, 12), |cell| cell.y == 11, &stones);
    room.play(None, 30);
    assert_eq!(room.snapshot().foreseen, [point2(12.5, 15.5)]);
    room.play(Some(Command::Lantern), 30);
    assert_eq!([1, 2, 3].map(|stone| room.game.state_of(stone).unwrap()), ["sunk", "raised", "sunk"]);
    assert_eq!(room.snapshot().foreseen, []);
}

const NIGHTFALL: &str = "[[hours]]\n[[hours]]\nwhen = \"lit\"\nlight = \"#4060c0\"\nsun = 0.2";

/// A switch that lights some lights in a wave, rolls the fog back and brings the night.
fn room_with_an_event() -> Room {
    let objects: [Placed; 4] = [
        ("switch", point2(12, 13), &[("flag", "lit"), ("do", "wave switch"), ("look", "none")]),
        ("fog", point2(12, 12), &[("when", "not lit"), ("density", "1"), ("thick", "true")]),
        ("light", point2(17, 13), &[("when", "lit"), ("radius", "1.5")]),
        ("light", point2(5, 7), &[("when", "lit"), ("radius", "1.5")]),
    ];
    let mut sketchpad = Room::sketch(|_| false);
    sketchpad.map.properties.set("ambient", "#606060");
    Room::of(sketchpad, point2(12, 12), &objects, NIGHTFALL)
}

#[test]
fn an_event_comes_on_gently_and_repaints_no_buffer() {
    let (mut room, backend) = (room_with_an_event(), &mut CpuBackend::new());
    let (mut before, mut lit_at) = (room.picture(backend), [None; 2]);
    let far = point2(17.5, 19.5);
    assert!(room.red(&before, far, 0.0) > 90, "fog is paler than the ground");
    room.use_object("switch", 1);
    for frame in 0..150 {
        room.play(None, 2);
        let now = room.picture(backend);
        assert_eq!(room.viewer.stage.statistics().buffers_painted, 0);
        let leap = crate::backend::largest_difference(&before, &now);
        assert!(leap <= 56, "a pixel leaps by {leap} in frame {frame}");
        for (lit_at, place) in lit_at.iter_mut().zip([point2(17.5, 13.5), point2(5.5, 7.5)]) {
            *lit_at = lit_at.or((room.red(&now, place, 0.0) > 200).then_some(frame));
        }
        before = now;
    }
    assert!(lit_at[0].is_some() && lit_at[0].map(|frame| frame + 8) < lit_at[1], "the wave runs outwards: {lit_at:?}");
    let pixel = room.viewer.stage.camera.world_to_screen(far).to_u32();
    let [red, _, blue, _] = before.get_pixel(pixel.x, pixel.y).0;
    assert!(red < 25 && blue > 2 * red, "the fog is gone, and the night is blue: {red}, {blue}");
}

#[test]
fn the_lantern_and_a_lamp_open_the_fog_and_what_is_high_shows_above_it() {
    let mut sketchpad = Room::sketch(|cell| cell == point2(15, 8));
    sketchpad.map.properties.set("ambient", "#ffffff");
    let fog = [("density", "1"), ("thick", "true"), ("colour", "#0000ff"), ("depth", "2")];
    let objects: [Placed; 2] =
        [("fog", point2(12, 12), &fog), ("lamp", point2(9, 16), &[("lit", "true"), ("look", "none"), ("radius", "2")])];
    let mut room = Room::of(sketchpad, point2(12, 12), &objects, "");
    let picture = room.picture(&mut CpuBackend::new());
    let [here, lamp, far] = [[12.5, 12.5], [9.5, 16.5], [17.5, 19.5]].map(|it| room.red(&picture, it.into(), 0.0));
    assert!(here > 200 && lamp > 200 && far < 50, "{here}, {lamp}, {far}");
    let [foot, top] = [6.0, 66.0].map(|rise| room.red(&picture, point2(16.0, 9.0), rise));
    assert!(top > foot + 80, "{foot}, {top}");
}

#[test]
fn thin_fog_that_is_thick_stands_in_a_wall_that_looms_over_a_glider() {
    let mut sketchpad = Room::sketch(|_| false);
    sketchpad.map.properties.set("ambient", "#ffffff");
    let mut room = Room::of(sketchpad, point2(20, 20), &[("fog", point2(12, 12), &[])], "lantern = false");
    let (mut snapshot, backend) = (room.snapshot(), &mut CpuBackend::new());
    let mut red_inside_the_edge = |is_thick: bool, looming: f64| {
        let bounds = crate::geometry::WorldBox::new(point2(0.0, 0.0), point2(19.0, 40.0));
        let (outline, colour) = (crate::geometry::corners(bounds).to_vec(), crate::colour::Colour::hex(0x0000ff));
        let fog = Fog { outline, bounds, density: 0.1, colour, is_thick, ..*snapshot.fogs[0].fog };
        (snapshot.fogs[0].fog, snapshot.fogs[0].looming) = (fog.into(), looming);
        let picture = room.viewer.picture(backend, room.game.map(), &snapshot, 0.0);
        i32::from(room.red(&picture, point2(18.1, 20.0), 0.0))
    };
    let [thin, wall, looming] = [(false, 1.0), (true, 0.0), (true, 1.0)].map(|(a, b)| red_inside_the_edge(a, b));
    assert!(thin > 175 && wall < thin - 20 && looming < wall - 40, "{thin}, {wall}, {looming}");
}

#[test]
fn a_light_that_goes_out_while_the_map_is_bright_is_out_when_the_dark_returns() {
    let mut room = Room::new(point2(12, 12), |_| false, &[("light", point2(17, 13), &[("radius", "1.5")])]);
    let (mut snapshot, backend) = (room.snapshot(), &mut CpuBackend::new());
    let first = room.viewer.picture(backend, room.game.map(), &snapshot, 0.0);
    let dark = snapshot.ambient.take();
    snapshot.lights.clear();
    room.viewer.picture(backend, room.game.map(), &snapshot, 1.0);
    snapshot.ambient = dark;
    let last = room.viewer.picture(backend, room.game.map(), &snapshot, 2.0);
    let [lit, out] = [first, last].map(|picture| room.red(&picture, point2(17.5, 13.5), 0.0));
    assert!(lit > 100 && out.abs_diff(UNLIT) <= 1, "{lit}, {out}");
}

#[test]
fn fog_that_hides_nothing_is_not_drawn() {
    let mut room = Room::new(point2(12, 12), |_| false, &[("fog", point2(12, 12), &[])]);
    let mut snapshot = room.snapshot();
    let [_, thick, gone] = [1.0, 1.0, 0.0].map(|presence| {
        snapshot.fogs[0].presence = presence;
        room.viewer.draw(room.game.map(), &snapshot, 0.0).pixels_written()
    });
    assert!(thick - gone > 0.9 * WINDOW.area() as f32, "{thick}, {gone}");
}

#[test]
fn reduced_motion_stills_the_wind_and_the_fog() {
    let changes = |is_foggy: bool, reduced_motion: bool| {
        let mut sketchpad = Room::sketch(|cell| !is_foggy && cell.x % 3 == 0 && cell.y % 3 == 1);
        sketchpad.map.palette_mut().tiles.last_mut().unwrap().properties.set("sways", 3);
        sketchpad.map.palette_mut().tiles[1].image = None;
        let fog: Vec<Placed> = is_foggy.then_some(("fog", point2(12, 12), &[][..])).into_iter().collect();
        let (mut room, backend) = (Room::of(sketchpad, point2(11, 12), &fog, ""), &mut CpuBackend::new());
        room.shot.reduced_motion = reduced_motion;
        let first = room.picture(backend);
        (0..8).any(|_| {
            room.play(None, 60);
            room.picture(backend) != first
        })
    };
    assert_eq!([true, false].map(|is_foggy| [changes(is_foggy, false), changes(is_foggy, true)]), [[true, false]; 2]);
}

#[test]
fn sand_keeps_footprints_for_a_while() {
    let prints = |ground: &str| {
        let mut sketchpad = Room::sketch(|_| false);
        sketchpad.map.palette_mut().tiles[1].properties.set("ground", ground);
        sketchpad.map.properties.set("ambient", "#ffffff");
        let (mut room, backend) = (Room::of(sketchpad, point2(12, 12), &[], "lantern = false"), &mut CpuBackend::new());
        let library = crate::scene::LookLibrary::built_in().unwrap();
        room.viewer.stage = crate::scene::Stage::new(room.game.map(), &[], &library, Renderer::default()).unwrap();
        room.play(Some(Command::WalkTo(point2(14.5, 12.5))), 1);
        for _ in 0..12 {
            room.picture(backend);
            room.play(None, 6);
        }
        [0, 30].map(|seconds| {
            room.play(None, 60 * seconds);
            let picture = room.picture(backend);
            (0..20).any(|step| room.red(&picture, point2(12.6 + f64::from(step) * 0.06, 12.55), 0.0) < 185)
        })
    };
    assert_eq!([prints("sand"), prints("stone")], [[true, false], [false, false]]);
}

#[test]
fn grass_stays_under_a_large_tile_that_is_laid_over_it() {
    let greenest = |has_cloud: bool| {
        let mut sketchpad = Room::sketch(|_| false);
        sketchpad.map.properties.set("ambient", "#ffffff");
        let tuft = sketchpad.tile(16, 16, |_, _| [0, 255, 0, 255]);
        sketchpad.edit(tuft).properties.set("sways", 2);
        let cloud = sketchpad.tile(400, 300, |_, _| GREY);
        sketchpad.layer(Role::Background, |cell| (cell == point2(12, 10)).then_some(tuft.into()));
        sketchpad.layer(Role::Background, |cell| (has_cloud && cell == point2(11, 13)).then_some(cloud.into()));
        let picture = Room::of(sketchpad, point2(10, 12), &[], "lantern = false").picture(&mut CpuBackend::new());
        picture.pixels().map(|pixel| pixel[1].saturating_sub(pixel[0])).max().unwrap()
    };
    assert!(greenest(false) > 200 && greenest(true) < 100);
}
