//! The shell around the program: a window, the devices and the speakers.

#[cfg(feature = "audio")]
mod audio;
mod desk;
#[cfg(feature = "gamepad")]
mod gamepad;
mod pacer;

use crate::backend::{Backend, GlBackend, WindowOptions, open_window};
use crate::geometry::PixelSize;
use crate::ui::{Pace, Program};
use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::miniquad::window;
use pacer::Pacer;

pub struct Options {
    /// A size that is asked for gives a window, even if the settings say full screen.
    pub size: Option<PixelSize>,
    /// Without it, frames are not capped at all.
    pub vsync: bool,
    #[cfg(feature = "audio")]
    pub mute: bool,
    /// Each frame stands for this many seconds, whatever the clock says.
    pub frame_seconds: Option<f32>,
}

/// Shows the program until it finishes. `after_frame` sees the backend each time that it has drawn.
pub fn run(mut program: Program, options: Options, after_frame: impl Fn(&dyn Backend) + 'static) -> anyhow::Result<()> {
    let mut fullscreen = program.wants_fullscreen();
    let window = WindowOptions {
        title: program.world().data.title.clone(),
        size: options.size.unwrap_or(PixelSize::new(1280, 720)),
        vsync: options.vsync,
        fullscreen: fullscreen && options.size.is_none(),
        icon: program.window_icon(),
    };
    open_window(window, async move {
        prevent_quit();
        let (mut backend, mut desk) = (GlBackend::new()?, desk::Desk::new());
        let mut pacer = Pacer::new(options.vsync, &backend.driver());
        #[cfg(feature = "gamepad")]
        let mut gamepads = gamepad::Gamepads::open();
        #[cfg(feature = "audio")]
        let mut audio = (!options.mute).then(|| audio::Audio::open(program.world().folder.clone())).flatten();
        loop {
            desk.poll(|event| program.handle(event));
            #[cfg(feature = "gamepad")]
            if let Some(gamepads) = &mut gamepads {
                gamepads.poll(|event| program.handle(event));
            }
            if is_quit_requested() {
                program.close();
            }
            let (width, height) = window::screen_size();
            let seconds = options.frame_seconds.unwrap_or_else(|| pacer.elapsed());
            let pace = program.frame(PixelSize::new(width as i32, height as i32), window::dpi_scale(), seconds);
            if pace == Pace::Finished {
                return program.finish();
            }
            backend.draw(program.picture());
            program.take_screenshot(|| backend.picture());
            after_frame(&backend);
            #[cfg(feature = "audio")]
            if let Some(audio) = &mut audio {
                audio.play(program.sounds(), program.volumes());
            }
            if std::mem::replace(&mut fullscreen, program.wants_fullscreen()) != fullscreen {
                window::set_fullscreen(fullscreen);
            }
            pacer.wait(pace);
            macroquad::window::next_frame().await;
        }
    })
}
