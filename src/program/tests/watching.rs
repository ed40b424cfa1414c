//! Reloading while playing.

use super::rig::{Rig, fixture, open};
use crate::backend::{Backend, CpuBackend};
use crate::files::Location;
use crate::platform::{DeviceEvent, Key};
use crate::play::Game;
use crate::program::Start;
use tempfile::TempDir;

struct Workbench {
    rig: Rig,
    folder: TempDir,
}

impl Workbench {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        for entry in std::fs::read_dir(fixture()).unwrap().map(Result::unwrap) {
            std::fs::copy(entry.path(), folder.path().join(entry.file_name())).unwrap();
        }
        let map = folder.path().join("yard.tmx");
        let world = open(&map);
        let mut rig =
            Rig::with(world.clone(), Start::Game(Game::new(world)), Some(Location::Disk(map)), Rig::empty_data());
        rig.wait(1.0);
        Self { rig, folder }
    }

    fn edit(&mut self, file: &str, from: &str, to: &str) {
        let path = self.folder.path().join(file);
        let text = std::fs::read_to_string(&path).unwrap();
        assert!(text.contains(from));
        std::fs::write(path, text.replace(from, to)).unwrap();
        self.rig.wait(0.8);
    }
}

#[test]
fn a_saved_map_shows_and_keeps_the_place_and_the_flags_even_without_the_focus() {
    let mut bench = Workbench::new();
    bench.rig.visit(8, 6);
    let place = bench.rig.game().position();
    bench.rig.send(DeviceEvent::Focus(false));
    bench.edit("yard.tmx", "The Yard", "The Other Yard");
    bench.rig.sees("The Other Yard");
    assert_eq!(bench.rig.game().position(), place);
    assert!(bench.rig.game().holds(&"well_lit".parse().unwrap()));
}

#[test]
fn saved_dialogue_and_tilesets_show() {
    let mut bench = Workbench::new();
    bench.edit("world.toml", "You will be the one", "Aha, the one");
    assert!(!bench.rig.game().is_walkable([7.5, 3.5].into()));
    bench.edit("ground.tsx", "\"true\"", "\"false\"");
    assert!(bench.rig.game().is_walkable([7.5, 3.5].into()));
    bench.rig.tap(&[Key::E]);
    bench.rig.sees("Aha, the one");
}

#[test]
fn a_saved_image_shows() {
    let mut bench = Workbench::new();
    bench.rig.backend = Some(CpuBackend::new());
    image::RgbaImage::from_pixel(384, 64, [255, 0, 255, 255].into())
        .save(bench.folder.path().join("ground.png"))
        .unwrap();
    bench.rig.wait(0.6);
    let [red, green, blue, _] = bench.rig.backend.unwrap().picture().get_pixel(900, 500).0;
    assert!(red > 200 && green < 60 && blue > 200, "{red} {green} {blue}");
}

#[test]
fn a_broken_file_shows_its_error_and_the_last_good_world_stays() {
    for (file, from, to) in [
        ("yard.tmx", "</layer>", "</lay"),
        ("world.toml", "[areas.yard]", "[areas"),
        ("ground.tsx", "ground.png", "gone.png"),
    ] {
        let mut bench = Workbench::new();
        bench.edit(file, from, to);
        bench.rig.wait(30.0);
        bench.rig.sees("Not reloaded");
        bench.rig.visit(6, 7);
        assert_eq!(bench.rig.cell(), (6, 7));
        std::fs::copy(fixture().join(file), bench.folder.path().join(file)).unwrap();
        bench.rig.wait(0.8);
        assert!(!bench.rig.text().contains("Not reloaded"), "{file}");
    }
}

#[test]
fn nothing_is_reloaded_while_nothing_changes() {
    let mut bench = Workbench::new();
    let world = bench.rig.game().world().clone();
    bench.rig.visit(9, 7);
    bench.rig.visit(13, 7);
    assert_eq!(&*bench.rig.game().level().id, "shed");
    assert!(std::rc::Rc::ptr_eq(&world, bench.rig.game().world()));
}
