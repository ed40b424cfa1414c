//! One frame of the program: the game, or the top of the stack of screens.

use super::context::Context;
use super::input::{Button, DeviceEvent, Key};
use super::paint::theme::NIGHT;
use super::paint::{Area, find_picture, smooth};
use super::play::{Script, Workshop};
use super::screens::{Message, Next, Pause, Question, Screen, Title};
use super::screenshot::write_screenshot;
use super::settings::Settings;
use super::sound::Sounds;
use super::watch::Watcher;
use super::widgets::{Toast, Toasts, Ui};
use crate::files::Location;
use crate::game::{Game, World};
use crate::geometry::{PixelBox, PixelSize};
use crate::scene::{Frame, Renderer, Statistics, Texture};
use crate::store::Store;
use anyhow::Context as _;
use image::RgbaImage;
use std::rc::Rc;

const SCREEN_FADE_SECONDS: f32 = 0.16;
/// How long a still screen goes on at the full rate, so that it answers at once while it is being used.
const ALERT_SECONDS: f32 = 3.0;

pub struct Setup {
    pub world: Rc<World>,
    pub store: Store,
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
    Script(Game, Script),
}

/// How soon the next frame is wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    Full,
    /// Nothing is moving.
    Idle,
    /// The window does not have the focus.
    Away,
    Finished,
}

pub struct Program {
    pub(super) ui: Ui,
    pub(super) context: Context,
    screens: Vec<Box<dyn Screen>>,
    /// For how long the top screen has been up.
    screen_age: f32,
    backdrop_brightness: f32,
    still_for: f32,
    /// A screen that has come to rest, as one texture: drawing that costs a third as much.
    resting: Option<Texture>,
    watcher: Option<Watcher>,
    stored_settings: Settings,
    wants_screenshot: bool,
    was_asked_to_close: bool,
    outcome: Option<anyhow::Result<()>>,
}

impl Program {
    pub fn new(Setup { world, store, renderer, zoom, start, watch }: Setup) -> anyhow::Result<Self> {
        let (mut ui, mut notices) = (Ui::default(), Toasts::default());
        ui.canvas.art.use_folder(world.folder.clone());
        ui.settings = Settings::load(&store, &mut notices);
        let (workshop, has_title) = (Workshop::new(&world, renderer, zoom)?, matches!(start, Start::Title));
        let mut context = Context { world, store, workshop, session: None, slot: None, has_title, notices };
        let mut screens: Vec<Box<dyn Screen>> = Vec::new();
        match start {
            Start::Title => screens.push(Box::new(Title::new(&context))),
            Start::Game(game) => context.begin(game, None)?,
            Start::Script(game, script) => {
                context.begin(game, None)?;
                context.session.as_mut().expect("it has just begun").script = Some(script);
            }
        }
        Ok(Self {
            watcher: watch.map(|source| Watcher::new(source, &context.world)),
            stored_settings: ui.settings.clone(),
            ui,
            context,
            screens,
            screen_age: 0.0,
            backdrop_brightness: 0.0,
            still_for: 0.0,
            resting: None,
            wants_screenshot: false,
            was_asked_to_close: false,
            outcome: None,
        })
    }

    pub fn handle(&mut self, event: DeviceEvent) {
        self.ui.controls.push(event);
    }

    /// Moves on by `seconds`, and fills the picture and the sounds. The size is in physical pixels.
    pub fn frame(&mut self, size: PixelSize, dpi: f32, seconds: f32) -> Pace {
        let size = size.max(PixelSize::new(1, 1));
        if self.ui.controls.has_events() || size != self.picture().size() || dpi != self.context.workshop.dpi {
            self.still_for = 0.0;
        }
        self.context.workshop.dpi = dpi;
        let rests = self.still_for >= ALERT_SECONDS && self.watcher.is_none();
        match self.resting.take().filter(|_| rests) {
            Some(texture) => {
                self.ui.canvas.frame.restart(size);
                self.resting = Some(texture);
            }
            None => {
                self.ui.start_frame(size, seconds);
                self.resting = rests.then(|| Texture::new(size));
                self.resting.iter().for_each(|texture| self.ui.canvas.frame.redirect(Some(texture)));
                self.advance();
            }
        }
        if let Some(texture) = &self.resting {
            self.ui.canvas.frame.redirect(None);
            self.ui.canvas.backdrop(texture, 1.0);
        }
        self.pace()
    }

    fn advance(&mut self) {
        self.answer_fixed_keys();
        if let Some(watcher) = &mut self.watcher {
            watcher.poll(&mut self.ui, &mut self.context);
        }
        let whole = self.ui.canvas.whole();
        let mut corner = Area::new(16.0, 16.0, (whole.width - 230.0).min(430.0), whole.height - 230.0);
        let next = if self.is_playing() { self.play(&mut corner) } else { self.show_top_screen() };
        if let Some(watcher) = &self.watcher {
            watcher.show_fault(&mut self.ui, &mut corner);
        }
        self.context.notices.show(&mut self.ui, &mut corner);
        self.go(next);
        self.store_settings();
        self.still_for = if self.ui.is_moving { 0.0 } else { self.still_for + self.ui.seconds };
    }

    fn answer_fixed_keys(&mut self) {
        let key = self.ui.happened.button;
        if self.ui.use_press_if(key == Some(Button::Key(Key::F11))) {
            self.ui.settings.fullscreen ^= true;
        }
        self.wants_screenshot |= self.ui.use_press_if(key == Some(Button::Key(Key::F12)));
    }

    fn play(&mut self, corner: &mut Area) -> Next {
        let Some(session) = &mut self.context.session else { return Next::Title };
        // A map maker's attention is in the editor, and a script needs none.
        let pauses = self.ui.happened.interrupted && self.watcher.is_none() && session.script.is_none();
        let played = session.play(&mut self.ui, &mut self.context.workshop, corner);
        self.backdrop_brightness = 1.0;
        if std::mem::take(&mut session.wants_saving) && played.is_ok() {
            self.context.save_and_tell();
        }
        match played {
            Ok(Next::Stay) if pauses => Next::open(Pause::default()),
            Ok(next) => next,
            Err(error) if self.context.has_title => {
                self.go(Next::Title);
                Next::open(Message::new("This place cannot be shown", format!("{error:#}")))
            }
            Err(error) => {
                self.outcome = Some(Err(error));
                Next::Stay
            }
        }
    }

    fn show_top_screen(&mut self) -> Next {
        let Self { ui, context, screens, .. } = self;
        let Some(screen) = screens.last_mut() else { return Next::Stay };
        let backdrop = screen.backdrop();
        ui.ease(&mut self.backdrop_brightness, backdrop.brightness, if context.session.is_some() { 0.3 } else { 0.7 });
        let picture = match (backdrop.picture, &mut context.session) {
            (Some(file), _) => ui.canvas.art.picture(file),
            (None, Some(session)) => Some(session.still(ui, &context.workshop)),
            (None, None) => ui.canvas.art.picture(Title::PICTURE),
        };
        match picture {
            Some(picture) => ui.canvas.backdrop(&picture, self.backdrop_brightness),
            None => ui.canvas.frame.clear(PixelBox::from_size(ui.canvas.frame.size()), NIGHT),
        }
        ui.controls.forget_taps();
        self.screen_age += ui.seconds;
        ui.faded(smooth(self.screen_age / SCREEN_FADE_SECONDS), |ui| screen.show(ui, context))
    }

    pub(super) fn go(&mut self, next: Next) {
        match next {
            Next::Stay => return,
            Next::Open(screen) => self.screens.push(screen),
            Next::Replace(screen) => {
                self.screens.pop();
                self.screens.push(screen);
            }
            Next::Close => drop(self.screens.pop()),
            Next::Play => self.screens.clear(),
            Next::Title => {
                self.context.session = None;
                self.screens = vec![Box::new(Title::new(&self.context))];
            }
            Next::Quit => self.outcome = Some(Ok(())),
        }
        if self.is_playing() {
            self.ui.canvas.art.forget_backdrops();
            self.was_asked_to_close = false;
        }
        (self.screen_age, self.still_for, self.ui.is_moving) = (0.0, 0.0, true);
    }

    /// Waits for the end of a drag, so that a slider writes the file once.
    fn store_settings(&mut self) {
        if self.ui.settings != self.stored_settings && !self.ui.controls.is_held(Button::LeftClick) {
            self.stored_settings.clone_from(&self.ui.settings);
            if let Err(error) = self.context.store.settings().save(&self.stored_settings) {
                self.context.notices.push(Toast::alarm("The settings were not saved", error));
            }
        }
    }

    fn pace(&self) -> Pace {
        let is_scripted = self.context.session.as_ref().is_some_and(|session| session.script.is_some());
        let is_watched = self.ui.controls.is_focused() || is_scripted;
        match self.outcome {
            Some(_) => Pace::Finished,
            None if !is_watched => Pace::Away,
            None if self.still_for < ALERT_SECONDS => Pace::Full,
            None => Pace::Idle,
        }
    }

    /// The window is being closed. If saving fails the player is asked, and a second request overrules that.
    pub fn close(&mut self) {
        match self.context.save() {
            Err(error) if !std::mem::replace(&mut self.was_asked_to_close, true) => {
                self.go(Next::open(Question::leave_unsaved(&error, || Next::Quit)));
            }
            saved => self.outcome = Some(saved.map(drop).context("the game was not saved")),
        }
    }

    pub(super) fn is_playing(&self) -> bool {
        self.screens.is_empty()
    }

    pub fn finish(self) -> anyhow::Result<()> {
        self.outcome.unwrap_or(Ok(()))
    }

    pub fn picture(&self) -> &Frame {
        &self.ui.canvas.frame
    }

    pub fn statistics(&self) -> Statistics {
        self.context.session.as_ref().map(|session| session.stage.statistics()).unwrap_or_default()
    }

    pub fn sounds(&self) -> &Sounds {
        &self.ui.sounds
    }

    pub fn volumes(&self) -> [f32; 2] {
        self.ui.settings.volumes()
    }

    pub fn wants_fullscreen(&self) -> bool {
        self.ui.settings.fullscreen
    }

    pub fn world(&self) -> &World {
        &self.context.world
    }

    pub fn window_icon(&self) -> Option<RgbaImage> {
        find_picture(Some(&self.context.world.folder), "window_icon.png")
    }

    /// Writes a screenshot if one was asked for. Call it once the frame has been drawn.
    pub fn take_screenshot(&mut self, picture: impl FnOnce() -> RgbaImage) {
        if std::mem::take(&mut self.wants_screenshot) {
            self.context.notices.push(match write_screenshot(&self.context.store, &picture()) {
                Ok(path) => Toast::new("", "Screenshot saved", &path.display().to_string()),
                Err(error) => Toast::alarm("The screenshot was not saved", error),
            });
        }
    }
}
