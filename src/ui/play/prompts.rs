//! The words that say what a button would do now.

use crate::colour::Colour;
use crate::game::{Game, HERO_FIGURE, LANTERN_FIGURE};
use crate::geometry::WorldPoint;
use crate::scene::Stage;
use crate::ui::input::{Action, Button, Device};
use crate::ui::paint::theme::{BODY, BRASS, CREAM, GOLD, MUTED, PLATE};
use crate::ui::paint::{Area, Spot, smooth};
use crate::ui::widgets::Ui;

/// How many cells the player walks before the lesson in walking goes.
const LESSON_DISTANCE: f64 = 5.0;

pub struct Prompts {
    /// The figure that the prompt is over, and for how long it has been.
    prompted: Option<(u32, f32)>,
    /// Where play began, until the player has walked away from there.
    start: Option<WorldPoint>,
    lesson_opacity: f32,
}

impl Prompts {
    pub fn new(game: &Game) -> Self {
        Self { prompted: None, start: (game.ticks() == 0).then(|| game.position()), lesson_opacity: 0.0 }
    }

    /// The prompt over what is in reach. It keeps out of the areas that are `taken`.
    pub fn show_over_world(&mut self, ui: &mut Ui, game: &Game, stage: &Stage, recall: Option<f32>, taken: &[Area]) {
        let above = |ui: &Ui, figure: u32, position: WorldPoint| {
            let feet = ui.canvas.spot(stage.camera.world_to_screen(position));
            let top = stage.figure_top(figure).map_or(feet.y - 50.0, |top| ui.canvas.spot(top).y);
            Spot::new(feet.x, top - 24.0)
        };
        if let Some(progress) = recall {
            let place = above(ui, HERO_FIGURE, game.position());
            let pill = plate(ui, place, &[(None, "Back to the last lamp", CREAM)], taken);
            return ui.meter(pill.middle(150.0, 4.0).moved(0.0, 12.5), progress, GOLD);
        }
        let before = self.prompted.take();
        let Some(prompt) = game.prompt() else { return };
        let age = before.filter(|(figure, _)| *figure == prompt.figure).map_or(0.0, |(_, age)| age) + ui.seconds;
        self.prompted = Some((prompt.figure, age));
        let mut place = above(ui, prompt.figure, prompt.position);
        // A low thing's prompt would hide the player's head.
        place.y = place.y.min(above(ui, HERO_FIGURE, game.position()).y);
        let verb = (ui.button_for(Action::Use), prompt.verb, if prompt.refused { MUTED } else { CREAM });
        // The prompt takes the place of the mark for news, and one who has just spoken may have more.
        let parts = [verb, (None, prompt.label, GOLD), (None, "· has news", CREAM)];
        ui.faded(smooth(age / 0.12), |ui| plate(ui, place, &parts[..if prompt.has_news { 3 } else { 2 }], taken));
    }

    /// What the lantern's button would do, or else how to walk.
    pub fn show_at_foot(&mut self, ui: &mut Ui, game: &Game, centre: Spot) {
        let is_prompted = game.prompt().is_some_and(|prompt| prompt.figure == LANTERN_FIGURE);
        match game.lantern_prompt().filter(|_| !is_prompted) {
            Some((verb, label)) => {
                let parts = [(ui.button_for(Action::Lantern), verb, CREAM), (None, label, GOLD)];
                plate(ui, centre, &parts[..if label.is_empty() { 1 } else { 2 }], &[]);
            }
            None => self.lesson(ui, game, centre),
        }
    }

    fn lesson(&mut self, ui: &mut Ui, game: &Game, centre: Spot) {
        self.start = self.start.filter(|start| start.distance_to(game.position()) < LESSON_DISTANCE);
        ui.ease(&mut self.lesson_opacity, f32::from(self.start.is_some()), 0.6);
        let cap = |action| (ui.button_for(action), "", CREAM);
        let ([up, left, down, right], run) = (Action::WALKING.map(cap), (ui.button_for(Action::Run), "Run", CREAM));
        let parts: &[Part] = match ui.controls.device() {
            Device::Keyboard => &[up, left, down, (right.0, "Walk, or click  ", CREAM), run],
            Device::Mouse => &[(Some(Button::LeftClick), "Click or hold to walk. The wheel zooms", CREAM)],
            Device::Gamepad => &[(None, "Walk with the stick  ", CREAM), run],
        };
        if self.lesson_opacity > 0.0 {
            ui.faded(self.lesson_opacity, |ui| plate(ui, centre, parts, &[]));
        }
    }
}

type Part<'a> = (Option<Button>, &'a str, Colour);

/// Caps and words on a dark pill, which it gives. That is kept inside the window, and below what is taken.
fn plate(ui: &mut Ui, centre: Spot, parts: &[Part], taken: &[Area]) -> Area {
    const GAP: f32 = 8.0;
    let width = |ui: &Ui, (button, text, _): &Part| match ui.hint_width(*button, text, BODY) {
        width if text.is_empty() => (width - 4.0).max(0.0),
        width => width + GAP,
    };
    let room = ui.canvas.whole().inset(8.0, 8.0);
    let total = parts.iter().map(|part| width(ui, part)).sum::<f32>() - GAP;
    let mut pill = Area::around(centre, (total + 28.0).min(room.width), 36.0).kept_within(room);
    while let Some(other) = taken.iter().find(|other| other.overlaps(pill)) {
        pill.y = other.bottom() + 4.0;
    }
    ui.canvas.rounded(pill, 18.0, PLATE);
    ui.canvas.ring(pill, 18.0, 1.2, BRASS.faded(0.6));
    let mut line = pill.inset(13.0, 0.0);
    for part @ (button, text, colour) in parts {
        ui.hint(*button, text, line.cut_left(width(ui, part)), BODY.coloured(*colour));
    }
    pill
}
