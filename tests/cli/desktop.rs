//! A display of the test's own, with the game in a real window on it. It needs Xvfb, openbox, xdotool and wmctrl.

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
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    game: Option<Process>,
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
        let arguments = ["-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten", "tcp", "-noreset"];
        let mut server = Process(
            Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb"),
        );
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (display, data) = (format!(":{number}"), TempDir::new().unwrap());
        let mut manager = Command::new("openbox");
        manager.env("DISPLAY", &display).env("XDG_CACHE_HOME", data.path()).stdout(Stdio::null()).stderr(Stdio::null());
        let _manager = Process(manager.spawn().expect("openbox"));
        let desktop =
            Self { game: None, _manager, _server: server, display, window: String::new(), screenshots: 0, data };
        wait_for("the window manager", || desktop.tool("wmctrl", &["-m"]));
        desktop
    }

    /// What it printed, if it succeeded.
    fn tool(&self, name: &str, arguments: &[&str]) -> Option<String> {
        let output = Command::new(name).args(arguments).env("DISPLAY", &self.display).output().expect(name);
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    pub fn play(&mut self, world: &Path, flags: &[&str]) {
        let mut game = lanternwake();
        game.arg("play").arg(world).args(["--size", "640x480", "--mute"]).args(flags);
        game.arg("--data-dir").arg(self.data.path()).env("DISPLAY", &self.display);
        self.game = Some(Process(game.spawn().unwrap()));
        let listed = || self.tool("wmctrl", &["-l"])?.split_whitespace().next().map(str::to_owned);
        let id = wait_for("the window", listed);
        self.window = u64::from_str_radix(id.trim_start_matches("0x"), 16).unwrap().to_string();
        self.focus();
    }

    /// Returns once the game is answering keys.
    pub fn focus(&mut self) {
        self.xdotool("windowactivate WINDOW");
        wait_for("the focus", || self.tool("xdotool", &["getwindowfocus"]).filter(|id| *id == self.window));
        self.screenshot();
    }

    /// Runs xdotool, with `WINDOW` standing for the game's.
    pub fn xdotool(&self, commands: &str) {
        let commands = commands.replace("WINDOW", &self.window);
        self.tool("xdotool", &commands.split(' ').collect::<Vec<_>>()).expect("xdotool failed");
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
        wait_for("the window to go", || self.tool("wmctrl", &["-l"]).filter(String::is_empty));
    }
}
