//! Opens the window, and turns the ways in which that can fail into errors.

use super::desktop::{self, Desktop};
use super::host::{self, Instant};
use super::window_input::WindowInput;
use super::{Button, DeviceEvent, KeyboardLayout};
use crate::geometry::PixelSize;
use anyhow::{anyhow, bail};
use image::RgbaImage;
use image::imageops::{FilterType, resize};
use macroquad::miniquad::conf::{Conf, Icon, LinuxBackend, Platform, WebGLVersion};
use macroquad::miniquad::window;
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// In logical pixels.
pub const USUAL_SIZE: PixelSize = PixelSize::new(1280, 720);
/// Less than any screen saver waits.
const ACTIVITY_INTERVAL: Duration = Duration::from_secs(30);

pub struct WindowOptions {
    pub title: String,
    pub size: PixelSize,
    pub vsync: bool,
    pub icon: Option<RgbaImage>,
}

impl WindowOptions {
    /// For work that needs GL but no player.
    pub fn plain(size: PixelSize) -> Self {
        Self { title: "Lanternwake".to_owned(), size, vsync: false, icon: None }
    }
}

/// The open window, for a program that answers its player.
pub struct Window {
    input: WindowInput,
    desktop: Box<dyn Desktop>,
    layout: KeyboardLayout,
    last_activity: Option<Instant>,
}

impl Window {
    /// Call it from the body of `open_window`. From then on, closing the window is only a request.
    pub fn attach() -> Self {
        macroquad::input::prevent_quit();
        let desktop = desktop::attach();
        Self {
            input: WindowInput::new(desktop.wheel_units()),
            desktop,
            layout: KeyboardLayout::default(),
            last_activity: None,
        }
    }

    /// Makes a window that has just opened at `USUAL_SIZE` look as large on a scaled desktop as on any other.
    pub fn follow_desktop_scale(&mut self) {
        self.desktop.set_logical_size(USUAL_SIZE);
    }

    /// Gives the keyboard's layout too, if it is new.
    pub fn poll(&mut self, mut handle: impl FnMut(DeviceEvent)) -> Option<&KeyboardLayout> {
        self.input.gather();
        self.desktop.correct(&mut self.input.events);
        let is_new = self.desktop.new_layout().filter(|it| *it != self.layout).map(|it| self.layout = it).is_some();
        for event in self.input.events.drain(..) {
            handle(match event {
                DeviceEvent::Pressed(Button::Key(key)) => DeviceEvent::Pressed(Button::Key(self.layout.key_at(key))),
                DeviceEvent::Released(Button::Key(key)) => DeviceEvent::Released(Button::Key(self.layout.key_at(key))),
                other => other,
            });
        }
        is_new.then_some(&self.layout)
    }

    /// Call it whenever the player uses a gamepad.
    pub fn hold_off_screen_saver(&mut self) {
        if self.last_activity.is_none_or(|last| last.elapsed() >= ACTIVITY_INTERVAL) {
            self.last_activity = Some(Instant::now());
            self.desktop.report_activity();
        }
    }

    pub fn is_asked_to_close(&self) -> bool {
        macroquad::input::is_quit_requested()
    }

    /// In physical pixels.
    pub fn size(&self) -> PixelSize {
        let (width, height) = window::screen_size();
        PixelSize::new(width as i32, height as i32)
    }

    /// Physical pixels to a logical one, but never so many that the window shows less than one of the usual size.
    pub fn scale(&self) -> f32 {
        window::dpi_scale().min((self.size().height as f32 / USUAL_SIZE.height as f32).max(1.0))
    }

    pub fn set_fullscreen(&mut self, fullscreen: bool) {
        self.desktop.set_fullscreen(fullscreen);
    }

    pub fn set_playing(&mut self, is_playing: bool) {
        self.desktop.set_playing(is_playing);
    }

    /// Shows what has been drawn.
    pub async fn present(&self) {
        macroquad::window::next_frame().await;
    }
}

/// Runs `body` in a window until it ends or the window is closed. It draws one frame for each
/// `macroquad::window::next_frame().await`. A process can open one window in its life.
pub fn open_window(
    options: WindowOptions,
    body: impl Future<Output = anyhow::Result<()>> + 'static,
) -> anyhow::Result<()> {
    let platform = Platform {
        linux_backend: display_server()?,
        swap_interval: Some(options.vsync.into()),
        linux_wm_class: "lanternwake",
        webgl_version: WebGLVersion::WebGL2,
        ..Platform::default()
    };
    let conf = Conf {
        // The library panics at a zero byte.
        window_title: options.title.replace(char::is_control, " "),
        window_width: options.size.width,
        window_height: options.size.height,
        high_dpi: true,
        sample_count: 0,
        icon: options.icon.as_ref().map(icon),
        platform,
        ..Conf::default()
    };

    // The engine reports a display or a driver that it cannot use by panicking.
    let opened = Arc::new(AtomicBool::new(false));
    let (usual_hook, seen_by_hook, seen_by_body) = (panic::take_hook(), opened.clone(), opened.clone());
    panic::set_hook(Box::new(move |info| {
        if seen_by_hook.load(Ordering::Relaxed) {
            usual_hook(info);
        }
    }));
    let outcome = Rc::new(Cell::new(Ok(())));
    let report = outcome.clone();
    let ended = panic::catch_unwind(AssertUnwindSafe(|| {
        macroquad::Window::from_config(conf, async move {
            seen_by_body.store(true, Ordering::Relaxed);
            let ended = body.await;
            // In a page, the caller has long gone.
            if let Some(error) = ended.as_ref().err().filter(|_| !host::CAN_QUIT) {
                host::alert(&format!("{error:#}"));
            }
            report.set(ended);
        });
    }));
    match (ended, opened.swap(true, Ordering::Relaxed)) {
        (Ok(()), _) => outcome.replace(Ok(())),
        (Err(payload), true) => panic::resume_unwind(payload),
        (Err(payload), false) => {
            let text = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
            Err(anyhow!(
                "cannot open a window: the display or its OpenGL driver is not usable ({})",
                text.unwrap_or("no reason given")
            ))
        }
    }
}

fn display_server() -> anyhow::Result<LinuxBackend> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if !cfg!(target_os = "linux") || is_set("DISPLAY") {
        Ok(LinuxBackend::X11Only)
    } else if is_set("WAYLAND_DISPLAY") {
        Ok(LinuxBackend::WaylandOnly)
    } else {
        bail!("cannot open a window: there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set)")
    }
}

fn icon(image: &RgbaImage) -> Icon {
    fn scaled<const BYTES: usize>(image: &RgbaImage) -> [u8; BYTES] {
        let side = (BYTES / 4).isqrt() as u32;
        let pixels = resize(image, side, side, FilterType::Triangle).into_raw();
        std::array::from_fn(|index| pixels[index])
    }
    Icon { small: scaled(image), medium: scaled(image), big: scaled(image) }
}
