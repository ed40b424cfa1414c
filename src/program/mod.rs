//! The application, as a machine with no window: device events and elapsed time go in; a frame, sounds and requests
//! come out. It decides which screen is up, which save is in use and what is heard.

mod living_title;
mod presentation;
mod reactions;
mod saving;
mod screenshot;
mod session;
mod settings_file;
mod steering;
#[cfg(test)]
mod tests;
mod transitions;
mod watch;
mod window_loop;
mod world_sounds;

pub use session::InputSource;
pub use window_loop::{RunOptions, run_in_window};

use crate::files::Location;
use crate::geometry::PixelSize;
use crate::language::tr;
use crate::platform::host;
use crate::platform::storage::{ClaimedSlot, Storage};
use crate::platform::{Button, DeviceEvent, Key, KeyboardLayout, Pace, Sounds};
use crate::play::Game;
use crate::scene::{Frame, Renderer, Statistics};
use crate::ui::StageFactory;
use crate::ui::paint::{Rect, find_picture, smooth};
use crate::ui::screens::{
    LeaveTo, MessageDialog, PauseScreen, Screen, ScreenContext, SlotSummary, TitleScreen, Transition,
};
use crate::ui::widgets::{Toast, Toasts, Ui};
use crate::world::World;
use image::RgbaImage;
use living_title::LivingTitle;
use presentation::LanguageWishes;
use screenshot::write_screenshot;
use session::Session;
use settings_file::SettingsFile;
use std::rc::Rc;
use watch::Watcher;

const SCREEN_FADE_SECONDS: f32 = 0.16;
/// How long a still screen goes on at the full rate, so that it answers at once while it is being used.
const ALERT_SECONDS: f32 = 3.0;

pub struct Setup {
    pub world: Rc<World>,
    pub storage: Storage,
    pub renderer: Renderer,
    pub zoom: f64,
    pub start: Start,
    /// Reload the world from here whenever one of its files changes.
    pub watch: Option<Location>,
}

pub enum Start {
    Title,
    /// Straight into this game, with no title and no saves.
    Game(Game),
    /// The same, played by a script and not by the devices.
    Script(Game, InputSource),
}

pub struct Program {
    ui: Ui,
    world: Rc<World>,
    storage: Storage,
    stages: StageFactory,
    session: Option<Session>,
    /// Where the session is saved. A map played by itself has no saves.
    slot: Option<ClaimedSlot>,
    /// The world's slots, as the title screen shows them.
    slots: Vec<SlotSummary>,
    has_title: bool,
    living_title: Option<LivingTitle>,
    notices: Toasts,
    screens: Vec<Box<dyn Screen>>,
    /// For how long the top screen has been up.
    screen_age: f32,
    backdrop_brightness: f32,
    still_for: f32,
    watcher: Option<Watcher>,
    settings_file: SettingsFile,
    wishes: LanguageWishes,
    wants_screenshot: bool,
    was_asked_to_close: bool,
    outcome: Option<anyhow::Result<()>>,
}

impl Program {
    pub fn new(Setup { world, storage, renderer, zoom, start, watch }: Setup) -> anyhow::Result<Self> {
        let (mut ui, mut notices) = (Ui::default(), Toasts::default());
        let settings_file = SettingsFile::load(&storage, &mut ui.settings, &mut notices);
        let mut program = Self {
            watcher: watch.map(|source| Watcher::new(source, &world)),
            stages: StageFactory::new(&world, renderer, zoom)?,
            has_title: matches!(start, Start::Title),
            settings_file,
            wishes: LanguageWishes::default(),
            ui,
            world,
            storage,
            notices,
            session: None,
            living_title: None,
            slot: None,
            slots: Vec::new(),
            screens: Vec::new(),
            screen_age: 0.0,
            backdrop_brightness: 0.0,
            still_for: 0.0,
            wants_screenshot: false,
            was_asked_to_close: false,
            outcome: None,
        };
        program.wishes.is_scripted = matches!(start, Start::Script(..));
        program.present(&program.world.clone())?;
        match start {
            Start::Title => program.show_title(),
            Start::Game(game) => program.begin(game)?,
            Start::Script(game, script) => {
                program.begin(game)?;
                program.session.as_mut().expect("it has just begun").script = Some(script);
            }
        }
        Ok(program)
    }

    /// Without it, a frame waits for the pictures that it needs, and is the same however fast the machine.
    pub fn load_in_background(&mut self, in_background: bool) {
        self.stages.loader.in_background = in_background;
        self.ui.canvas.images.in_background = in_background;
    }

    pub fn handle(&mut self, event: DeviceEvent) {
        self.ui.controls.push(event);
    }

    pub fn set_layout(&mut self, layout: &KeyboardLayout) {
        self.ui.settings.adopt_layout(layout);
        (self.ui.layout, self.still_for) = (layout.clone(), 0.0);
    }

    /// Moves on by `seconds`, and fills the picture and the sounds. The size is in physical pixels.
    pub fn frame(&mut self, size: PixelSize, dpi: f32, seconds: f32) -> Pace {
        let size = size.max(PixelSize::new(1, 1));
        if self.ui.controls.has_events() || size != self.picture().size() || dpi != self.stages.dpi {
            self.still_for = 0.0;
        }
        self.stages.dpi = dpi;
        self.ui.start_frame(size, seconds);
        self.advance();
        self.pace()
    }

    fn advance(&mut self) {
        self.follow_language_setting();
        self.answer_fixed_keys();
        if self.watcher.as_mut().is_some_and(|watcher| watcher.sees_change(&self.world, self.ui.seconds)) {
            self.reload_world();
        }
        // A page that has lost the focus may be closed with no more warning.
        if self.ui.input.interrupted && !host::CAN_QUIT {
            self.save_and_tell();
        }
        // Another window may have saved meanwhile. It had the focus then, and a gamepad needs none.
        if self.session.is_none() && (self.ui.input.button.is_some() || self.ui.input.focus_gained) {
            self.list_slots();
        }
        let whole = self.ui.canvas.whole();
        let mut corner = Rect::new(16.0, 16.0, (whole.width - 230.0).min(430.0), whole.height - 230.0);
        let next = if self.is_playing() { self.play(&mut corner) } else { self.show_top_screen() };
        if let Some(watcher) = &self.watcher {
            watcher.show_fault(&mut self.ui, &mut corner);
        }
        self.notices.show(&mut self.ui, &mut corner);
        self.go(next);
        self.store_settings();
        self.still_for = if self.ui.is_moving { 0.0 } else { self.still_for + self.ui.seconds };
    }

    fn answer_fixed_keys(&mut self) {
        let key = self.ui.input.button;
        if self.ui.use_press_if(key == Some(Button::Key(Key::F11))) {
            self.ui.settings.fullscreen ^= true;
        }
        self.wants_screenshot |= self.ui.use_press_if(host::SHOWS_FOLDERS && key == Some(Button::Key(Key::F12)));
    }

    fn play(&mut self, corner: &mut Rect) -> Transition {
        let Some(session) = &mut self.session else { return Transition::Leave(LeaveTo::Title) };
        // A map maker's attention is in the editor, and a script needs none.
        let pauses = self.ui.input.interrupted && self.watcher.is_none() && session.script.is_none();
        let played = session.play(&mut self.ui, &mut self.stages, corner);
        self.backdrop_brightness = 1.0;
        if std::mem::take(&mut session.wants_saving) && played.is_ok() {
            self.save_and_tell();
        }
        match played {
            Ok(Transition::Stay) if pauses => Transition::open(PauseScreen::default()),
            Ok(next) => next,
            Err(error) if self.has_title => {
                self.show_title();
                Transition::open(MessageDialog::new(tr("This place cannot be shown"), format!("{error:#}")))
            }
            Err(error) => {
                self.outcome = Some(Err(error));
                Transition::Stay
            }
        }
    }

    fn show_top_screen(&mut self) -> Transition {
        let Self { ui, session, stages, screens, .. } = self;
        let Some(screen) = screens.last_mut() else { return Transition::Stay };
        let mut backdrop = screen.backdrop();
        // The built-in pictures are of the island.
        backdrop.picture.take_if(|file| !self.world.is_island() && !ui.canvas.images.is_own(file));
        ui.ease(&mut self.backdrop_brightness, backdrop.brightness, if session.is_some() { 0.3 } else { 0.7 });
        let living = self.living_title.as_mut().filter(|_| backdrop.picture.is_none());
        let drawn = living.map(|title| title.draw(ui, stages, self.backdrop_brightness));
        if let Some(Err(error)) = &drawn {
            self.notices.push(Toast::alarm(tr("The title's scene cannot be shown"), error));
            self.living_title = None;
        }
        let picture = match (backdrop.picture, &mut *session) {
            _ if matches!(drawn, Some(Ok(()))) => None,
            (Some(file), _) => ui.canvas.images.backdrop(file),
            (None, Some(session)) => Some(session.still(ui, stages)),
            (None, None) if TitleScreen::has_picture(&self.world) => ui.canvas.images.backdrop(TitleScreen::PICTURE),
            (None, None) => None,
        };
        ui.is_moving |= ui.canvas.images.is_loading();
        match picture {
            Some(picture) => ui.canvas.backdrop(&picture, self.backdrop_brightness),
            None if matches!(drawn, Some(Ok(()))) => {}
            None => ui.canvas.clear(),
        }
        ui.controls.forget_taps();
        self.screen_age += ui.seconds;
        let context = &mut ScreenContext {
            world: &self.world,
            game: session.as_ref().map(|session| &session.game),
            stages,
            slots: &self.slots,
            is_saved: self.slot.is_some(),
            has_title: self.has_title,
            notices: &mut self.notices,
        };
        ui.faded(smooth(self.screen_age / SCREEN_FADE_SECONDS), |ui| screen.show(ui, context))
    }

    /// Waits for the end of a drag, so that a slider writes the file once.
    fn store_settings(&mut self) {
        if !self.ui.controls.is_held(Button::LeftClick)
            && let Err(error) = self.settings_file.store_changes(&self.ui.settings)
        {
            self.notices.push(Toast::alarm(tr("The settings were not saved"), error));
        }
    }

    fn pace(&self) -> Pace {
        let is_scripted = self.session.as_ref().is_some_and(|session| session.script.is_some());
        let is_watched = self.ui.controls.is_focused() || is_scripted;
        match self.outcome {
            Some(_) => Pace::Finished,
            None if !is_watched => Pace::Away,
            None if self.still_for < ALERT_SECONDS => Pace::Full,
            None => Pace::Idle,
        }
    }

    fn is_playing(&self) -> bool {
        self.screens.is_empty()
    }

    pub fn finish(self) -> anyhow::Result<()> {
        self.outcome.unwrap_or(Ok(()))
    }

    pub fn picture(&self) -> &Frame {
        &self.ui.canvas.frame
    }

    pub fn statistics(&self) -> Statistics {
        let of_stage = self.session.as_ref().map(|session| session.stage.statistics()).unwrap_or_default();
        Statistics { is_loading: self.stages.loader.is_busy(), ..of_stage }
    }

    #[cfg_attr(not(feature = "audio"), allow(dead_code))]
    pub fn sounds(&self) -> &Sounds {
        &self.ui.sounds
    }

    #[cfg_attr(not(feature = "audio"), allow(dead_code))]
    pub fn volumes(&self) -> [f32; 2] {
        self.ui.settings.volumes()
    }

    pub fn wants_fullscreen(&self) -> bool {
        self.ui.settings.fullscreen
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn window_icon(&self) -> Option<RgbaImage> {
        find_picture(Some(&self.world.folder), "window_icon.png")
    }

    /// Writes a screenshot if one was asked for. Call it once the frame has been drawn.
    pub fn take_screenshot(&mut self, picture: impl FnOnce() -> RgbaImage) {
        if std::mem::take(&mut self.wants_screenshot) {
            self.notices.push(match write_screenshot(&self.storage, &picture()) {
                Ok(path) => Toast::new("", tr("Screenshot saved"), &path.display().to_string()),
                Err(error) => Toast::alarm(tr("The screenshot was not saved"), error),
            });
        }
    }
}
