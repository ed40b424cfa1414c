//! Ticks the rules at their fixed rate, and draws the moment between two ticks.

use super::steering::Steering;
use super::world_sounds::Footsteps;
use crate::colour::Colour;
use crate::geometry::{PixelBox, WorldPoint, in_plan};
use crate::platform::Device;
use crate::play::{Command, Event, Game, Input, Snapshot};
use crate::scene::{Shot, Stage, Texture};
use crate::ui::StageFactory;
use crate::ui::hud::{DebugView, Dialogue, Gesture, Hud};
use crate::ui::input::{InputAction, Intent};
use crate::ui::paint::Rect;
use crate::ui::screens::{JournalScreen, LeaveTo, MapScreen, PauseScreen, Screen, Transition};
use crate::ui::widgets::Ui;
use crate::world::{Name, TICKS_PER_SECOND, World};
use std::collections::VecDeque;
use std::rc::Rc;

pub(super) const TICK_SECONDS: f64 = 1.0 / TICKS_PER_SECOND as f64;

/// In cells. In a seamless world the camera cuts to what is farther, and the picture then fades in.
const LONGEST_SWEEP: f64 = 48.0;
const CUT_SECONDS: f32 = 0.4;

/// Gives the input for each tick, having seen the events of the one before. `None` ends the program.
pub type InputSource = Box<dyn FnMut(&mut Game, &[Event]) -> anyhow::Result<Option<Input>>>;

pub struct Session {
    pub game: Game,
    pub stage: Stage,
    pub hud: Hud,
    pub script: Option<InputSource>,
    pub wants_saving: bool,
    /// The stage was made ahead for the map whose entering the next tick will announce.
    pub(super) is_staged: bool,
    /// Screens that events have called for.
    pub(super) due: VecDeque<Box<dyn Screen>>,
    pub(super) steering: Steering,
    pub(super) footsteps: Footsteps,
    dialogue: Dialogue,
    debug: DebugView,
    events: Vec<Event>,
    snapshot: Snapshot,
    /// Time that has passed but is not yet ticked, which is less than one tick.
    lag: f64,
    clock: f64,
    /// What the camera was on in the last frame.
    pub(super) watched: WorldPoint,
    /// How much of the black after a cut is left.
    dark_of_cut: f32,
    /// The world as menus show it, and the brightness that it was drawn at.
    still: Option<(Texture, f32)>,
}

fn worn_looks(game: &Game) -> Vec<[Name; 2]> {
    game.changed_looks().map(|(old, new)| [old, new].map(|look| look.as_str().into())).collect()
}

fn warn_of_faults(stage: &Stage) {
    stage.warnings.iter().filter(|_| !stage.is_blank()).for_each(crate::terminal::warn);
}

impl Session {
    pub fn new(game: Game, stages: &mut StageFactory) -> anyhow::Result<Self> {
        Ok(Self {
            watched: game.watched(),
            stage: Self::stage_for(&game, stages)?,
            hud: Hud::new(&game),
            game,
            script: None,
            wants_saving: false,
            is_staged: true,
            due: VecDeque::new(),
            steering: Steering::default(),
            footsteps: Footsteps::default(),
            dialogue: Dialogue::default(),
            debug: DebugView::default(),
            events: Vec::new(),
            snapshot: Snapshot::default(),
            lag: TICK_SECONDS,
            clock: 0.0,
            dark_of_cut: 0.0,
            still: None,
        })
    }

    pub(super) fn stage_for(game: &Game, stages: &mut StageFactory) -> anyhow::Result<Stage> {
        stages.loader.wear(worn_looks(game));
        stages.loader.enter(game.level(), game.map(), game.watched()).inspect(warn_of_faults)
    }

    /// Keeps the place and the flags. On an error nothing has changed.
    pub fn swap_world(&mut self, world: Rc<World>, stages: &mut StageFactory) -> anyhow::Result<()> {
        let game = Game::load(world.clone(), &self.game.save());
        self.stage = stages.loader.enter_at_once(game.level(), game.map(), game.position()).inspect(warn_of_faults)?;
        self.game.swap_world(world);
        (self.is_staged, self.still) = (true, None);
        Ok(())
    }

    pub fn command(&mut self, command: Command) {
        self.steering.command(command);
    }

    /// One frame of play. Messages go down from the top of `corner`.
    pub fn play(&mut self, ui: &mut Ui, stages: &mut StageFactory, corner: &mut Rect) -> anyhow::Result<Transition> {
        (self.still, ui.is_moving) = (None, true);
        if !self.stage.is_blank() {
            self.clock += f64::from(ui.seconds);
            self.lag += f64::from(ui.seconds);
        } else if stages.loader.is_ready() {
            self.stage = Self::stage_for(&self.game, stages)?;
        }
        while self.lag >= TICK_SECONDS && !self.stage.is_blank() {
            self.lag -= TICK_SECONDS;
            if self.due.is_empty() && !self.tick(ui, stages)? {
                return Ok(Transition::Leave(LeaveTo::Desktop));
            }
        }
        ui.sounds.set_loops(self.game.music().unwrap_or_default(), self.game.ambience().unwrap_or_default());
        self.cut_if_far(stages)?;
        if self.stage.is_blank() {
            // The game stands still at the black of the fade, and the window goes on answering.
            ui.canvas.frame.clear(PixelBox::from_size(ui.canvas.frame.size()), Colour::BLACK);
            return Ok(Transition::Stay);
        }
        stages.loader.wear(worn_looks(&self.game));
        // A stage's first frame has enough to do, and a glider passes over many doors.
        if self.game.is_soaring() {
            stages.loader.forget_door();
        } else if self.stage.has_been_drawn() {
            stages.loader.look_ahead(self.game.world(), self.game.position());
        }

        if stages.loader.keep_up(&mut self.stage, self.game.map(), self.watched)? {
            self.hud.notice_change();
        }
        let aim = self.steering.aim(ui, &self.game, &self.stage).filter(|_| !self.hud.is_under_pointer(ui));
        let gesture = Gesture { recall: self.steering.recalling(), pointed_at: aim.and_then(|aim| aim.command) };
        let highlight = aim.map(|aim| (aim.place, aim.command.is_some() || self.game.is_walkable(aim.place)));
        self.draw_world(ui, stages, Shot { highlight, ..self.shot(ui) });
        self.dark_of_cut = (self.dark_of_cut - ui.seconds / CUT_SECONDS).max(0.0);
        let dark = self.game.fade().max(self.dark_of_cut);
        if dark > 0.0 {
            let window = ui.canvas.frame.bounds();
            ui.canvas.frame.fill(window, Colour::BLACK.faded(dark));
        }
        self.debug.show(ui, &self.game, &self.stage, &self.snapshot, corner);
        let clicked = self.hud.show(ui, &self.game, &self.stage, gesture, self.dialogue.is_raised, corner);
        let speakers = [Some(self.game.position()), self.game.speaker_position()].map(|place| {
            place
                .filter(|_| !self.game.is_looking_away())
                .map(|it| ui.canvas.spot(self.stage.camera.world_to_screen(it)))
        });
        let is_framed = self.game.is_watching() && (self.game.is_looking_away() || self.game.is_in_a_scene());
        let skips = is_framed && ui.controls.device() != Device::Mouse && ui.wants(Intent::Back);
        let answer = self.dialogue.show(ui, self.game.line(), speakers, self.game.voice());
        answer.or(skips.then_some(Command::Skip)).into_iter().for_each(|command| self.steering.command(command));
        self.zoom(ui, stages);
        let next = self.open_screen(ui, clicked);
        match next {
            Transition::Stay => self.steering.listen(ui, &self.game, aim),
            _ => self.steering.let_go(),
        }
        Ok(next)
    }

    /// A camera that swept a long way would show only a blur, of ground whose pictures have not come.
    fn cut_if_far(&mut self, stages: &mut StageFactory) -> anyhow::Result<()> {
        let before = std::mem::replace(&mut self.watched, self.game.watched());
        if in_plan(before).distance_to(in_plan(self.watched)) > LONGEST_SWEEP && !self.game.map().parts.is_empty() {
            if !stages.loader.shows(self.game.level(), self.watched) {
                self.stage = Self::stage_for(&self.game, stages)?;
            }
            self.stage.camera.jump_to(self.watched);
            self.dark_of_cut = 1.0;
        }
        Ok(())
    }

    /// Says whether play goes on.
    fn tick(&mut self, ui: &mut Ui, stages: &mut StageFactory) -> anyhow::Result<bool> {
        let own = self.steering.input(ui, &self.game);
        let input = match &mut self.script {
            Some(script) => script(&mut self.game, &self.events)?,
            None => Some(own),
        };
        let Some(input) = input else { return Ok(false) };
        let mut events = std::mem::take(&mut self.events);
        events.clear();
        events.extend_from_slice(self.game.tick(&input));
        if matches!(input.command, Some(Command::Use | Command::Choose(_) | Command::Skip)) {
            self.dialogue.forget_line();
        }
        events.iter().try_for_each(|event| self.react(event, ui, stages))?;
        (self.events, self.is_staged) = (events, false);
        Ok(true)
    }

    fn shot(&self, ui: &Ui) -> Shot {
        Shot {
            seconds: self.clock,
            between_ticks: (self.lag / TICK_SECONDS).min(1.0),
            brightness: ui.settings.brightness(),
            reduced_motion: ui.settings.reduced_motion,
            highlight: None,
        }
    }

    fn draw_world(&mut self, ui: &mut Ui, stages: &StageFactory, shot: Shot) {
        self.game.show(&mut self.snapshot);
        self.stage.camera.dpi = stages.dpi.into();
        self.stage.camera.set_zoom(stages.zoom);
        self.stage.draw(&mut ui.canvas.frame, self.game.map(), &self.snapshot, &shot);
    }

    /// The stopped world in one texture, so that a menu does not draw it tile by tile.
    pub fn still(&mut self, ui: &mut Ui, stages: &StageFactory) -> Texture {
        let (size, shot) = (ui.canvas.frame.size(), self.shot(ui));
        let (texture, brightness) = match self.still.take() {
            Some((texture, brightness)) if texture.size() == size => (texture, Some(brightness)),
            _ => (Texture::new(size), None),
        };
        if brightness != Some(shot.brightness) {
            ui.canvas.frame.redirect(Some(&texture));
            self.draw_world(ui, stages, shot);
            ui.canvas.frame.redirect(None);
        }
        self.still = Some((texture.clone(), shot.brightness));
        texture
    }

    fn zoom(&mut self, ui: &mut Ui, stages: &mut StageFactory) {
        let keys = i32::from(ui.pressed(InputAction::ZoomIn)) - i32::from(ui.pressed(InputAction::ZoomOut));
        self.stage.camera.step_zoom(keys + ui.input.wheel);
        stages.zoom = self.stage.camera.zoom();
    }

    fn open_screen(&mut self, ui: &mut Ui, clicked: Option<InputAction>) -> Transition {
        let pressed =
            [InputAction::Journal, InputAction::Map, InputAction::Pause].into_iter().find(|action| ui.pressed(*action));
        self.hud.minimap.shows_pins |= clicked.or(pressed).is_some_and(|it| it != InputAction::Pause);
        let next = match clicked.or(pressed) {
            Some(InputAction::Journal) => Transition::open(JournalScreen::new(&self.game)),
            Some(InputAction::Map) => Transition::open(MapScreen::new(&self.game)),
            Some(_) => Transition::open(PauseScreen::default()),
            None => return self.due.pop_front().map_or(Transition::Stay, Transition::Open),
        };
        ui.sounds.play("ui_confirm");
        next
    }
}
