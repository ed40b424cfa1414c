//! The words that say what a button would do now.

use crate::colour::Colour;
use crate::geometry::WorldPoint;
use crate::language::{tr, tr_verb};
use crate::platform::{Button, Device};
use crate::play::{Command, Game, HERO_FIGURE, LANTERN_FIGURE};
use crate::scene::Stage;
use crate::ui::input::InputAction;
use crate::ui::paint::theme::{BODY, BRASS, CREAM, GOLD, MUTED, PLATE};
use crate::ui::paint::{Rect, UiPoint, smooth};
use crate::ui::widgets::Ui;

/// How many cells the player walks before the lesson in walking goes.
const LESSON_DISTANCE: f64 = 5.0;
/// The heights of a prompt's pill, and of a button by itself.
const PILL: f32 = 32.0;
const CAP: f32 = 22.0;
/// For how long the player is reminded that a lantern left behind can be called back.
const REMINDER_SECONDS: f32 = 6.0;
/// For each `Direction`.
const ARROWS: [&str; 8] = ["→", "↘", "↓", "↙", "←", "↖", "↑", "↗"];

/// What the player is in the midst of doing.
#[derive(Clone, Copy)]
pub struct Gesture {
    /// How far a hold has got towards calling the lantern back, from 0 to 1.
    pub recall: Option<f32>,
    /// What a click would do to the thing under the pointer.
    pub pointed_at: Option<Command>,
}

pub struct Prompts {
    /// The figure that the prompt is over, and for how long it has been.
    prompted: Option<(u32, f32)>,
    /// Where play began, until the player has walked away from there.
    start: Option<WorldPoint>,
    lesson_opacity: f32,
    /// For how many seconds more the hop is explained, once walking has been.
    hop_lesson: f32,
    /// For how many seconds more in the air the puff is explained.
    puff_lesson: f32,
    reminded_for: f32,
}

impl Prompts {
    pub fn new(game: &Game) -> Self {
        Self {
            prompted: None,
            start: (game.ticks() == 0).then(|| game.position()),
            lesson_opacity: 0.0,
            hop_lesson: if game.ticks() == 0 && game.world().data.has_hop() { REMINDER_SECONDS * 2.0 } else { 0.0 },
            puff_lesson: REMINDER_SECONDS,
            reminded_for: 0.0,
        }
    }

    /// The prompt for what the pointer is on, or else for what is in reach: its button over it, and its words above the
    /// `foot`, where they hide nothing. The button keeps out of what is `taken`.
    pub fn show_over_world(
        &mut self,
        ui: &mut Ui,
        game: &Game,
        stage: &Stage,
        gesture: Gesture,
        foot: UiPoint,
        taken: &[Rect],
    ) {
        let above = |ui: &Ui, figure: u32, position: WorldPoint| {
            let feet = ui.canvas.spot(stage.camera.world_to_screen(position));
            let top = stage.figure_top(figure).map_or(feet.y - 50.0, |top| ui.canvas.spot(top).y);
            UiPoint::new(feet.x, top - 24.0)
        };
        if let Some(progress) = gesture.recall {
            let place = above(ui, HERO_FIGURE, game.position());
            let words = if game.progress().stops().is_empty() { tr("Go back") } else { tr("Back to the last lamp") };
            let lamp = game.lamp_to_return_to().unwrap_or_default();
            let pill = plate(ui, place, &[(None, words, CREAM), (None, tr(&lamp), GOLD)]);
            return ui.meter(pill.middle(150.0, 4.0).moved(0.0, 11.0), progress, GOLD);
        }
        let before = self.prompted.take();
        let pointed_at = gesture.pointed_at.filter(|_| ui.controls.device() == Device::Mouse);
        let Some(prompt) = pointed_at.and_then(|command| game.prompt_of(command)).or_else(|| game.prompt()) else {
            return;
        };
        let age = before.filter(|(figure, _)| *figure == prompt.figure).map(|(_, age)| age);
        let age = age.unwrap_or(0.0) + ui.seconds;
        self.prompted = Some((prompt.figure, age));
        let label = tr(prompt.label);
        let is_by_lantern = prompt.moves_lantern && ui.controls.device() != Device::Mouse;
        let button = ui.button_for(if is_by_lantern { InputAction::Lantern } else { InputAction::Use });
        let verb = (button, tr_verb(prompt.verb), if prompt.refused { MUTED } else { CREAM });
        // The prompt takes the place of the mark for news, and one who has just spoken may have more.
        let arrow = (None, prompt.way.map_or("", |way| ARROWS[way as usize]), CREAM);
        let mut parts =
            [verb, arrow, (None, label, GOLD), (None, if prompt.has_news { tr("· has news") } else { "" }, CREAM)];
        if tr("{verb} {thing}").starts_with("{thing}") && !label.is_empty() {
            parts.swap(0, 2);
            (parts[0].0, parts[2].0) = (verb.0, None);
        }
        ui.faded(smooth(age / 0.12), |ui| {
            let width = ui.hint_width(button, "", BODY);
            let over = Rect::around(above(ui, prompt.figure, prompt.position), width, CAP).moved(3.0, 10.0);
            let under = Rect::around(ui.canvas.spot(stage.camera.world_to_screen(prompt.position)), width, CAP);
            let is_clear = |place: &Rect| !taken.iter().any(|other| other.overlaps(*place));
            if let Some(place) = [over, under.moved(3.0, CAP)].into_iter().find(is_clear) {
                ui.hint(button, "", place, BODY);
            }
            plate(ui, UiPoint::new(foot.x, foot.y - PILL - 8.0), &parts)
        });
    }

    /// What the lantern's button would do, or else how to walk.
    pub fn show_at_foot(&mut self, ui: &mut Ui, game: &Game, centre: UiPoint) {
        let is_prompted = |verb| game.prompt().is_some_and(|it| it.figure == LANTERN_FIGURE || it.verb == verb);
        let prompt = game.lantern_prompt().filter(|(verb, _)| !is_prompted(*verb));
        let is_reminder = prompt.is_some_and(|(_, label)| label.is_empty());
        self.reminded_for = if is_reminder { self.reminded_for + ui.seconds } else { 0.0 };
        match prompt {
            Some(_) if self.reminded_for >= REMINDER_SECONDS => {}
            Some((verb, label)) => {
                let parts = [(ui.button_for(InputAction::Lantern), tr_verb(verb), CREAM), (None, tr(label), GOLD)];
                ui.faded(smooth(REMINDER_SECONDS - self.reminded_for), |ui| plate(ui, centre, &parts));
            }
            None => self.lesson(ui, game, centre),
        }
    }

    fn lesson(&mut self, ui: &mut Ui, game: &Game, centre: UiPoint) {
        self.start = self.start.filter(|start| start.distance_to(game.position()) < LESSON_DISTANCE);
        ui.ease(&mut self.lesson_opacity, f32::from(self.start.is_some()), 0.6);
        let cap = |action| (ui.button_for(action), "", CREAM);
        let ([up, left, down, right], run) =
            (InputAction::WALKING.map(cap), (ui.button_for(InputAction::Run), tr("Run"), CREAM));
        let parts: &[PromptPart] = match ui.controls.device() {
            Device::Keyboard if game.water().is_some() => &[up, left, down, (right.0, tr("Row, or click"), CREAM)],
            Device::Keyboard => &[up, left, down, (right.0, tr("Walk, or click"), CREAM), run],
            Device::Mouse if game.water().is_some() => &[(Some(Button::LeftClick), tr("Click or hold to row"), CREAM)],
            Device::Mouse => &[(Some(Button::LeftClick), tr("Click or hold to walk. The wheel zooms"), CREAM)],
            Device::Gamepad => &[(None, tr("Walk with the stick"), CREAM), run],
        };
        if self.lesson_opacity > 0.0 {
            ui.faded(self.lesson_opacity, |ui| plate(ui, centre, parts));
        }
        if self.lesson_opacity < 0.01 && self.start.is_none() && self.hop_lesson > 0.0 && game.water().is_none() {
            self.hop_lesson -= ui.seconds * if game.is_in_the_air() { 3.0 } else { 1.0 };
            let hop = match ui.controls.device() {
                Device::Mouse => (Some(Button::LeftClick), tr("Twice to leap to a place"), CREAM),
                _ => (ui.button_for(InputAction::Hop), tr("Hop"), CREAM),
            };
            let is_by_hold = game.glide_length().is_some() && ui.controls.device() != Device::Mouse;
            let glide = (None, if is_by_hold { tr("· hold to glide") } else { "" }, GOLD);
            ui.faded(smooth(self.hop_lesson), |ui| plate(ui, centre, &[hop, glide]));
        } else if self.puff_lesson > 0.0 && game.is_in_the_air() && game.puffs_left() > 0 {
            self.puff_lesson -= ui.seconds;
            let again = (ui.button_for(InputAction::Hop), tr("Again in the air, to puff higher"), CREAM);
            if ui.controls.device() != Device::Mouse {
                ui.faded(smooth(self.puff_lesson), |ui| plate(ui, centre, &[again]));
            }
        }
    }
}

type PromptPart<'a> = (Option<Button>, &'a str, Colour);

/// Caps and words on a dark pill, which it gives. That is kept inside the window.
fn plate(ui: &mut Ui, centre: UiPoint, parts: &[PromptPart]) -> Rect {
    const GAP: f32 = 8.0;
    let width = |ui: &Ui, (button, text, _): &PromptPart| match ui.hint_width(*button, text, BODY) {
        width if text.is_empty() => (width - 4.0).max(0.0),
        width => width + GAP,
    };
    let parts = parts.iter().filter(|(button, text, _)| button.is_some() || !text.is_empty());
    let room = ui.canvas.whole().inset(8.0, 8.0);
    let total = parts.clone().map(|part| width(ui, part)).sum::<f32>() - GAP;
    let pill = Rect::around(centre, (total + 28.0).min(room.width), PILL).kept_within(room);
    ui.canvas.rounded(pill, PILL / 2.0, PLATE);
    ui.canvas.ring(pill, PILL / 2.0, 1.2, BRASS.faded(0.6));
    let mut line = pill.inset(13.0, 0.0);
    let squeeze = ((pill.width - 28.0) / total).min(1.0);
    for part @ (button, text, colour) in parts {
        ui.hint(*button, text, line.cut_left(width(ui, part) * squeeze), BODY.coloured(*colour));
    }
    pill
}
