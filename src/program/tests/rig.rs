//! A program in a window that does not exist, with a player to work it.

use crate::backend::{Backend, CpuBackend};
use crate::files::Location;
use crate::geometry::{Cell, PixelSize, ScreenPoint};
use crate::platform::storage::Storage;
use crate::platform::{Button, DeviceEvent, Key, Pace};
use crate::play::Game;
use crate::program::{Program, Setup, Start};
use crate::scene::Renderer;
use crate::world::World;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use tempfile::TempDir;

const FRAME_SECONDS: f32 = 1.0 / 30.0;

pub struct Rig {
    pub program: Program,
    pub size: PixelSize,
    pub dpi: f32,
    pub pace: Pace,
    pub data: Rc<TempDir>,
    /// Drawing is slow, so only tests that look at pixels have a backend.
    pub backend: Option<CpuBackend>,
    pub heard: Vec<String>,
}

pub fn fixture() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/screens")
}

pub fn open(folder: &Path) -> Rc<World> {
    World::open(&Location::Disk(folder.to_owned())).unwrap()
}

impl Rig {
    pub fn with(world: Rc<World>, start: Start, watch: Option<Location>, data: Rc<TempDir>) -> Self {
        let storage = Storage::new(Some(data.path().to_owned())).unwrap();
        let program = Program::new(Setup { world, storage, renderer: Renderer::default(), zoom: 1.0, start, watch });
        let (program, size) = (program.unwrap(), PixelSize::new(1280, 720));
        Self { program, size, dpi: 1.0, pace: Pace::Full, data, backend: None, heard: Vec::new() }
    }

    pub fn empty_data() -> Rc<TempDir> {
        Rc::new(TempDir::new().unwrap())
    }

    pub fn at_title() -> Self {
        let mut rig = Self::with(open(&fixture()), Start::Title, None, Self::empty_data());
        rig.frame();
        rig
    }

    /// As after `play MAP`.
    pub fn walking() -> Self {
        let world = open(&fixture());
        let mut rig = Self::with(world.clone(), Start::Game(Game::new(world)), None, Self::empty_data());
        rig.wait(1.0);
        rig
    }

    /// In the first slot.
    pub fn in_new_game() -> Self {
        let mut rig = Self::at_title();
        rig.tap(&[Key::Enter, Key::Enter, Key::Escape]);
        rig.wait(1.0);
        rig
    }

    /// Another run of the program, after this one has ended without warning.
    pub fn restarted(&mut self) -> Self {
        self.program.slot = None;
        self.second_window()
    }

    /// With the same saves and settings.
    pub fn second_window(&self) -> Self {
        let mut rig = Self::with(self.program.world.clone(), Start::Title, None, self.data.clone());
        rig.frame();
        rig
    }

    pub fn frame(&mut self) {
        self.frame_of(FRAME_SECONDS);
    }

    pub fn frame_of(&mut self, seconds: f32) {
        self.pace = self.program.frame(self.size, self.dpi, seconds);
        self.heard.extend(self.program.sounds().effects().map(|(name, _)| name.to_owned()));
        if let Some(backend) = &mut self.backend {
            backend.draw(self.program.picture());
        }
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..(seconds / 0.2).ceil() as u32).for_each(|_| self.frame_of(0.2));
    }

    pub fn send(&mut self, event: DeviceEvent) {
        self.program.handle(event);
        self.frame();
    }

    /// Down and up again within one frame.
    pub fn press(&mut self, button: Button) {
        self.program.handle(DeviceEvent::Pressed(button));
        self.send(DeviceEvent::Released(button));
        self.frame();
        self.frame();
    }

    pub fn tap(&mut self, keys: &[Key]) {
        keys.iter().for_each(|key| self.press(Button::Key(*key)));
    }

    pub fn hold(&mut self, button: Button, seconds: f32) {
        self.send(DeviceEvent::Pressed(button));
        self.wait(seconds);
        self.send(DeviceEvent::Released(button));
    }

    pub fn click_at(&mut self, point: ScreenPoint) {
        self.program.handle(DeviceEvent::Pointer(point));
        self.press(Button::LeftClick);
    }

    pub fn click(&mut self, text: &str) {
        let canvas = &self.program.ui.canvas;
        let found = canvas.audit.texts.iter().rfind(|(shown, _)| shown == text);
        let (_, area) = found.unwrap_or_else(|| panic!("no {text:?} in {:?}", self.text()));
        self.click_at(canvas.point(area.centre()));
    }

    pub fn point_of(&self, cell: Cell) -> ScreenPoint {
        let session = self.program.session.as_ref().unwrap();
        session.stage.camera.world_to_screen(session.game.map().projection.cell_to_world(cell))
    }

    /// Clicks on a cell, and waits until the player has got there or has used what stands on it.
    pub fn visit(&mut self, x: i32, y: i32) {
        self.click_at(self.point_of(Cell::new(x, y)));
        while self.game().is_walking() && self.program.is_playing() {
            self.wait(0.2);
        }
        self.wait(1.2);
    }

    pub fn game(&self) -> &Game {
        &self.program.session.as_ref().expect("no game is in progress").game
    }

    pub fn cell(&self) -> (i32, i32) {
        self.game().map().projection.world_to_cell(self.game().position()).to_tuple()
    }

    /// Everything written on the screen.
    pub fn text(&self) -> String {
        let texts = self.program.ui.canvas.audit.texts.iter().map(|(text, _)| text.as_str());
        texts.collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn sees(&self, words: &str) {
        assert!(self.text().contains(words), "no {words:?} in {:?}", self.text());
    }
}
