//! Runs the program in a window, with the devices and the speakers. Nothing else in it needs a display.

use super::Program;
use crate::backend::{Backend, BackendChoice, WindowBackend};
use crate::geometry::PixelSize;
use crate::language::tr;
use crate::platform::{self, Pace, Pacer, Window, WindowOptions, open_window};

pub struct RunOptions {
    /// A size that is asked for gives a window, even if the settings say full screen.
    pub size: Option<PixelSize>,
    pub backend: BackendChoice,
    /// Without it, frames are not capped at all.
    pub vsync: bool,
    #[cfg(feature = "audio")]
    pub mute: bool,
    /// Each frame stands for this many seconds, whatever the clock says.
    pub frame_seconds: Option<f32>,
}

/// Shows the program until it finishes. `after_frame` sees the backend each time that it has drawn.
pub fn run_in_window(
    mut program: Program,
    options: RunOptions,
    after_frame: impl Fn(&dyn Backend) + 'static,
) -> anyhow::Result<()> {
    // Where frames are counted, they must not depend on how long loading takes.
    program.load_in_background(options.frame_seconds.is_none());
    program.follow_system_languages(platform::host::languages().collect());
    let mut fullscreen = program.wants_fullscreen();
    let window = WindowOptions {
        title: tr(&program.world().data.title).to_owned(),
        size: options.size.unwrap_or(platform::USUAL_SIZE),
        vsync: options.vsync,
        icon: program.window_icon(),
    };
    open_window(window, async move {
        let (mut window, mut backend) = (Window::attach(), WindowBackend::new(options.backend)?);
        if options.size.is_none() {
            window.follow_desktop_scale();
            if fullscreen {
                window.set_fullscreen(true);
            }
        }
        let mut pacer = Pacer::new(options.vsync, backend.draws_in_software());
        #[cfg(feature = "gamepad")]
        let mut gamepads = platform::Gamepads::open();
        #[cfg(feature = "audio")]
        let mut audio = (!options.mute).then(|| platform::Audio::open(program.world().folder.clone())).flatten();
        loop {
            if let Some(layout) = window.poll(|event| program.handle(event)) {
                program.set_layout(layout);
            }
            #[cfg(feature = "gamepad")]
            if let Some(gamepads) = &mut gamepads {
                gamepads.poll(|event| {
                    // A stick that has been left alone may still tremble.
                    if event.is_deliberate() {
                        window.hold_off_screen_saver();
                    }
                    program.handle(event);
                });
            }
            if window.is_asked_to_close() {
                program.close();
            }
            let seconds = options.frame_seconds.unwrap_or_else(|| pacer.elapsed());
            let pace = program.frame(window.size(), window.scale(), seconds);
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
                window.set_fullscreen(fullscreen);
            }
            window.set_playing(program.is_playing());
            pacer.wait(pace);
            window.present().await;
        }
    })
}
