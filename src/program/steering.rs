//! From the devices to the input record of the rules.

use crate::geometry::{ScreenVector, WorldPoint, on_sheet_of};
use crate::platform::Button;
use crate::play::{Command, Game, Input};
use crate::rules::can_recall;
use crate::scene::Stage;
use crate::ui::input::InputAction;
use crate::ui::paint::UiPoint;
use crate::ui::settings::RunMode;
use crate::ui::widgets::Ui;
use crate::world::TICKS_PER_SECOND;
use std::collections::VecDeque;
use std::f32::consts::FRAC_1_SQRT_2;

/// A press that lasts longer than this is a hold.
const TAP_SECONDS: f32 = 0.25;
const DOUBLE_CLICK_SECONDS: f32 = 0.4;
/// How far the pointer may move between its two clicks.
const DOUBLE_CLICK_SLACK: f32 = 16.0;
/// In open country, a walk that lasts this long becomes a run.
const GATHERING_SECONDS: f64 = 0.6;
const RECALL_SECONDS: f32 = 0.9;
/// How far from the ground to its top the middle of a thing that fills a cell is.
const PICTURE_MIDDLE: f32 = 0.3;

/// What the pointer is on.
#[derive(Clone, Copy)]
pub struct Pointed {
    /// The middle of its cell.
    pub place: WorldPoint,
    /// What a click would do, other than walk there.
    pub command: Option<Command>,
}

#[derive(Clone, Copy)]
struct Click {
    seconds_ago: f32,
    pointer: UiPoint,
    aim: Pointed,
}

#[derive(Default)]
pub struct Steering {
    /// A tick takes one.
    commands: VecDeque<Command>,
    /// The button that is down for the lantern, and for how long.
    lantern: Option<(Button, f32)>,
    /// While the mouse button is down: the cell last walked to, and for how long.
    leading: Option<(WorldPoint, f32)>,
    /// While a second would make it a double one.
    last_click: Option<Click>,
    /// A button that is held in the air glides.
    hops_by_mouse: bool,
    is_run_toggled: bool,
    ticks_on_the_move: u32,
}

impl Steering {
    pub fn command(&mut self, command: Command) {
        self.commands.push_back(command);
    }

    /// Ends any hold without acting on it.
    pub fn let_go(&mut self) {
        (self.lantern, self.leading, self.hops_by_mouse) = (None, None, false);
    }

    /// How far a hold has got towards calling the lantern back, from 0 to 1.
    pub fn recalling(&self) -> Option<f32> {
        let (_, held) = self.lantern.filter(|(_, held)| *held > TAP_SECONDS)?;
        Some(((held - TAP_SECONDS) / (RECALL_SECONDS - TAP_SECONDS)).min(1.0))
    }

    pub fn aim(&self, ui: &Ui, game: &Game, stage: &Stage) -> Option<Pointed> {
        let pointer = ui.pointer().and(ui.controls.pointer()).filter(|_| game.takes_aim())?;
        let mouth = stage.camera.foot_of_cliff_at(pointer).and_then(|foot| game.way_into_cliff(foot));
        let ground = mouth.unwrap_or_else(|| stage.camera.screen_to_world(pointer));
        let figure = stage.figure_at(pointer, |figure| game.is_clicked_by_picture(figure));
        let figure = figure.or_else(|| stage.scenery_at(pointer).find_map(|it| game.usable_on_scenery(it, ground)));
        let figure = figure.or_else(|| game.undrawn_usable_at(ground)).filter(|_| self.leading.is_none());
        let sets_down = || self.leading.is_none() && !game.is_busy() && game.takes_load_at(ground);
        let (point, command) = match figure.zip(figure.and_then(|figure| game.figure_position(figure))) {
            Some((figure, position)) => {
                let feet = stage.camera.world_to_screen(position);
                let middle = stage.figure_top(figure).map_or(feet, |top| feet.lerp(top, PICTURE_MIDDLE));
                match game.pushing_place(figure, ground - stage.camera.screen_to_world(middle)) {
                    Some(place) => (place, Some(Command::PushFrom(figure, place))),
                    None => (position, Some(Command::UseFigure(figure))),
                }
            }
            None => (ground, sets_down().then_some(Command::SetDownAt(ground))),
        };
        let projection = &game.map().projection;
        let place = on_sheet_of(point, projection.cell_to_world(projection.world_to_cell(point)));
        (command.is_some() || !game.is_busy()).then_some(Pointed { place, command })
    }

    /// Takes whatever press the interface has left.
    pub fn listen(&mut self, ui: &mut Ui, game: &Game, aim: Option<Pointed>) {
        if ui.input.interrupted {
            self.let_go();
        }
        // The hop's button reads on, and where there is no hop it is one more for using things.
        let hop_uses = game.line().is_some() || !game.world().data.has_hop();
        if ui.pressed(InputAction::Use) || (hop_uses && ui.pressed(InputAction::Hop)) {
            self.command(Command::Use);
        }
        self.is_run_toggled ^= ui.pressed(InputAction::Run);
        self.time_lantern(ui, game, aim);
        self.follow_pointer(ui, game, aim);
    }

    fn time_lantern(&mut self, ui: &mut Ui, game: &Game, aim: Option<Pointed>) {
        let pressed = ui.input.button.filter(|_| ui.input.action == Some(InputAction::Lantern));
        if let Some((button, held)) = self.lantern.take().filter(|_| game.takes_aim()) {
            if !ui.controls.is_held(button) || pressed.is_some() {
                // A hold that is given up halfway does nothing.
                let holder = aim.filter(|_| button == Button::RightClick).and_then(|aim| game.holder_at(aim.place));
                self.commands
                    .extend((held < 2.0 * TAP_SECONDS).then_some(holder.map_or(Command::Lantern, Command::LanternOn)));
            } else if held >= RECALL_SECONDS && !game.is_busy() {
                self.command(Command::CallLantern);
            } else {
                self.lantern = Some((button, held + ui.seconds));
            }
        }
        if let Some(button) = pressed.filter(|_| game.takes_aim() && can_recall(game.progress())) {
            self.lantern = Some((button, 0.0));
        }
    }

    fn follow_pointer(&mut self, ui: &mut Ui, game: &Game, aim: Option<Pointed>) {
        self.leading = self.leading.filter(|_| ui.controls.is_held(Button::LeftClick));
        self.hops_by_mouse &= self.leading.is_some();
        self.last_click.iter_mut().for_each(|click| click.seconds_ago += ui.seconds);
        self.last_click.take_if(|click| click.seconds_ago >= DOUBLE_CLICK_SECONDS);
        let Some((aim, pointer)) = aim.zip(ui.pointer()) else { return };
        if ui.clicked(ui.canvas.whole()) {
            let first = self.last_click.replace(Click { seconds_ago: 0.0, pointer, aim });
            let first = first.filter(|it| it.pointer.distance_to(pointer) < DOUBLE_CLICK_SLACK);
            // The camera has moved on since the first.
            let Pointed { place, command } = first.map_or(aim, |it| it.aim);
            let leaps = first.is_some() || game.is_in_the_air();
            self.command(match command {
                None if leaps => Command::LeapTo(place),
                Some(Command::UseFigure(figure)) if leaps => Command::LeapFor(figure),
                _ => command.unwrap_or(Command::WalkTo(place)),
            });
            self.leading = command.is_none().then_some((place, 0.0));
            self.hops_by_mouse = self.leading.is_some() && leaps;
        } else if let Some((last, held)) = &mut self.leading {
            *held += ui.seconds;
            if *held > TAP_SECONDS && *last != aim.place && self.commands.is_empty() {
                *last = aim.place;
                self.command(Command::WalkTo(aim.place));
            }
        }
    }

    pub fn input(&mut self, ui: &mut Ui, game: &Game) -> Input {
        let Ui { controls, settings, .. } = ui;
        let mut keys = controls.keys_push(&settings.bindings).try_normalize().unwrap_or_default();
        if settings.keys_follow_grid && game.map().projection.is_diamond() {
            keys = ScreenVector::new(keys.x - keys.y, keys.x + keys.y) * FRAC_1_SQRT_2;
        }
        let push = (keys + controls.stick_push()).to_f64().with_max_length(1.0).to_array();
        let is_held = controls.is_active(InputAction::Run, &settings.bindings);
        let is_on_the_move = (push != [0.0; 2] || game.is_walking()) && !game.is_busy();
        self.ticks_on_the_move = if is_on_the_move { self.ticks_on_the_move.saturating_add(1) } else { 0 };
        let is_under_way = f64::from(self.ticks_on_the_move) > GATHERING_SECONDS * f64::from(TICKS_PER_SECOND);
        let run = match settings.run {
            RunMode::Hold => is_held || (is_under_way && game.world().data.has_hop()),
            RunMode::Toggle => self.is_run_toggled,
            RunMode::Always => !is_held,
        };
        let hop = controls.is_active(InputAction::Hop, &settings.bindings) || self.hops_by_mouse;
        controls.forget_taps();
        Input { push, run, hop, is_exact: false, calm: settings.calm, command: self.commands.pop_front() }
    }
}
