//! Opens the window, and turns the ways in which that can fail into errors.

use super::DeviceEvent;
use super::window_input::WindowInput;
use crate::geometry::PixelSize;
use anyhow::{anyhow, bail};
use image::RgbaImage;
use image::imageops::{FilterType, resize};
use macroquad::miniquad::conf::{Conf, Icon, LinuxBackend, Platform};
use macroquad::miniquad::window;
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

pub struct WindowOptions {
    pub title: String,
    pub size: PixelSize,
    pub vsync: bool,
    pub fullscreen: bool,
    pub icon: Option<RgbaImage>,
}

impl WindowOptions {
    /// For work that needs GL but no player.
    pub fn plain(size: PixelSize) -> Self {
        Self { title: "Lanternwake".to_owned(), size, vsync: false, fullscreen: false, icon: None }
    }
}

/// The open window, for a program that answers its player.
pub struct Window {
    input: WindowInput,
}

impl Window {
    /// Call it from the body of `open_window`. From then on, closing the window is only a request.
    pub fn attach() -> Self {
        macroquad::input::prevent_quit();
        Self { input: WindowInput::new() }
    }

    pub fn poll(&mut self, handle: impl FnMut(DeviceEvent)) {
        self.input.poll(handle);
    }

    pub fn is_asked_to_close(&self) -> bool {
        macroquad::input::is_quit_requested()
    }

    /// In physical pixels.
    pub fn size(&self) -> PixelSize {
        let (width, height) = window::screen_size();
        PixelSize::new(width as i32, height as i32)
    }

    /// Physical pixels to a logical one.
    pub fn scale(&self) -> f32 {
        window::dpi_scale()
    }

    pub fn set_fullscreen(&mut self, fullscreen: bool) {
        window::set_fullscreen(fullscreen);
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
        ..Platform::default()
    };
    let conf = Conf {
        window_title: options.title,
        window_width: options.size.width,
        window_height: options.size.height,
        fullscreen: options.fullscreen,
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
            report.set(body.await);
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
