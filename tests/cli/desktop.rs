//! A display of the test's own, with the game in a real window on it. `.ci/run` installs what it needs.

use crate::common::lanternwake;
use image::RgbaImage;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// Only a test that has failed waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// A process that ends with the test.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    game: Option<Process>,
    /// A second game, and its window.
    other: (Option<Process>, String),
    _manager: Process,
    _server: Process,
    display: String,
    window: String,
    screenshots: u32,
    pub data: TempDir,
}

#[track_caller]
pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "waited in vain for {what}");
        std::thread::sleep(Duration::from_millis(100));
    }
}

impl Desktop {
    pub fn new() -> Self {
        Self::of_size("1024x768")
    }

    pub fn of_size(size: &str) -> Self {
        let arguments = ["-displayfd", "1", "-screen", "0", &format!("{size}x24"), "-nolisten", "tcp", "-noreset"];
        let mut server = Process(
            Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb"),
        );
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (display, data) = (format!(":{number}"), TempDir::new().unwrap());
        let mut manager = Command::new("openbox");
        manager.env("DISPLAY", &display).env("XDG_CACHE_HOME", data.path()).stdout(Stdio::null()).stderr(Stdio::null());
        let _manager = Process(manager.spawn().expect("openbox"));
        let desktop = Self {
            game: None,
            other: Default::default(),
            _manager,
            _server: server,
            display,
            window: String::new(),
            screenshots: 0,
            data,
        };
        wait_for("the window manager", || desktop.tool("wmctrl", &["-m"]));
        desktop
    }

    /// What it printed, if it succeeded.
    pub fn tool(&self, name: &str, arguments: &[&str]) -> Option<String> {
        let output = Command::new(name).args(arguments).env("DISPLAY", &self.display).output().expect(name);
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    pub fn play(&mut self, world: &Path, flags: &[&str]) {
        self.start(lanternwake().arg("play").arg(world).args(["--size", "640x480", "--mute"]).args(flags));
    }

    /// Turns to the other of two games on the same data folder, whether or not it has been started.
    pub fn swap_games(&mut self) {
        std::mem::swap(&mut self.game, &mut self.other.0);
        std::mem::swap(&mut self.window, &mut self.other.1);
    }

    fn windows(&self) -> Vec<String> {
        let list = self.tool("wmctrl", &["-l"]).unwrap_or_default();
        let ids = list.lines().filter_map(|line| line.split(' ').next()?.strip_prefix("0x"));
        ids.map(|id| u64::from_str_radix(id, 16).unwrap().to_string()).collect()
    }

    pub fn start(&mut self, game: &mut Command) {
        let before = self.windows();
        game.arg("--data-dir").arg(self.data.path()).env("DISPLAY", &self.display);
        self.game = Some(Process(game.spawn().unwrap()));
        self.window = wait_for("the window", || self.windows().into_iter().find(|id| !before.contains(id)));
        self.focus();
    }

    /// Returns once the game is answering keys.
    pub fn focus(&mut self) {
        self.xdotool("windowactivate WINDOW");
        wait_for("the focus", || self.tool("xdotool", &["getwindowfocus"]).filter(|id| *id == self.window));
        // A key that is pressed before the first frame is not seen.
        let count = || self.data.path().join("screenshots").read_dir().map_or(0, Iterator::count) as u32;
        wait_for("an answer", || {
            self.xdotool("key F12 sleep 0.3");
            (count() > self.screenshots).then_some(())
        });
        // More than one press may have been seen.
        std::thread::sleep(Duration::from_millis(1500));
        self.screenshots = count();
    }

    /// Runs xdotool, with `WINDOW` standing for the game's.
    pub fn xdotool(&self, commands: &str) -> String {
        let commands = commands.replace("WINDOW", &self.window);
        self.tool("xdotool", &commands.split(' ').collect::<Vec<_>>()).expect("xdotool failed")
    }

    /// Keys are answered in order, so when this returns the game has seen all that came before.
    pub fn screenshot(&mut self) -> RgbaImage {
        self.xdotool("key F12");
        self.screenshots += 1;
        let file = self.data.path().join(format!("screenshots/screenshot-{:03}.png", self.screenshots));
        wait_for("a screenshot", || image::open(&file).ok()).into_rgba8()
    }

    /// As the button on the window's frame does.
    pub fn close_window(&mut self) {
        self.screenshot();
        self.tool("wmctrl", &["-i", "-c", &self.window]).expect("wmctrl failed");
        let Process(game) = self.game.as_mut().unwrap();
        assert!(wait_for("the game to end", || game.try_wait().unwrap()).success());
        wait_for("the window to go", || (!self.windows().contains(&self.window)).then_some(()));
    }
}
