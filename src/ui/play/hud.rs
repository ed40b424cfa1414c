//! What floats over the world in play. While nothing happens, it allocates nothing.

use super::minimap::Minimap;
use crate::colour::Colour;
use crate::game::{Game, HERO_FIGURE, LANTERN_FIGURE, Name};
use crate::geometry::WorldPoint;
use crate::scene::Stage;
use crate::ui::input::{Action, Button, Device};
use crate::ui::paint::theme::{BODY, BRASS, CREAM, DISPLAY, GOLD, MUTED, NIGHT, PLATE, SMALL};
use crate::ui::paint::{Area, Spot};
use crate::ui::widgets::{Toasts, Ui, smooth};

const MARGIN: f32 = 14.0;
const CORNER_WIDTH: f32 = 176.0;
const BANNER_SECONDS: f32 = 4.0;
const SAVED_SECONDS: f32 = 2.0;
const BUTTONS: [(Action, &str); 3] = [(Action::Journal, "journal"), (Action::Map, "map"), (Action::Pause, "pause")];

pub struct Hud {
    pub toasts: Toasts,
    minimap: Minimap,
    /// The minimap and the buttons, as last drawn.
    corner: Area,
    title: Option<Name>,
    since_arrival: f32,
    since_saved: f32,
    /// The figure that the prompt is over, and for how long it has been.
    prompted: Option<(u32, f32)>,
    /// Where play began, until the player has walked away from there.
    start: Option<WorldPoint>,
    lesson_opacity: f32,
}

impl Hud {
    pub fn new(game: &Game) -> Self {
        Self {
            toasts: Toasts::default(),
            minimap: Minimap::default(),
            corner: Area::default(),
            title: None,
            since_arrival: BANNER_SECONDS,
            since_saved: SAVED_SECONDS,
            prompted: None,
            start: (game.ticks() == 0).then(|| game.position()),
            lesson_opacity: 0.0,
        }
    }

    pub fn enter(&mut self, game: &Game) {
        self.minimap.notice_change();
        if self.title.replace(game.level().title.clone()) != self.title {
            self.since_arrival = 0.0;
        }
    }

    pub fn notice_change(&mut self) {
        self.minimap.notice_change();
    }

    pub fn show_saved(&mut self) {
        self.since_saved = 0.0;
    }

    pub fn is_under_pointer(&self, ui: &Ui) -> bool {
        ui.hovers(self.corner)
    }

    /// Gives the action of a button that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        game: &Game,
        stage: &Stage,
        recall: Option<f32>,
        toasts: &mut Area,
    ) -> Option<Action> {
        let mut foot = ui.canvas.whole().inset(MARGIN, MARGIN).cut_bottom(36.0);
        if game.line().is_none() {
            self.banner(ui);
            self.saved(ui, foot.cut_right(96.0));
            foot.cut_left(96.0);
        }
        if game.is_busy() {
            self.prompted = None;
        } else {
            self.prompt(ui, game, stage, recall);
            let is_prompted = game.prompt().is_some_and(|prompt| prompt.figure == LANTERN_FIGURE);
            match game.lantern_prompt().filter(|_| !is_prompted) {
                Some(text) => plate(ui, foot.centre(), &[(ui.button_for(Action::Lantern), text, CREAM)]),
                None => self.lesson(ui, game, foot.centre()),
            }
        }
        // Choices need the room, in a small window.
        if game.line().is_some_and(|line| !line.choices.is_empty()) {
            return None;
        }
        self.toasts.show(ui, toasts);
        self.buttons(ui, game, stage)
    }

    fn buttons(&mut self, ui: &mut Ui, game: &Game, stage: &Stage) -> Option<Action> {
        let height = if ui.settings.minimap { 172.0 } else { 50.0 };
        self.corner = ui.canvas.whole().inset(MARGIN, MARGIN).cut_right(CORNER_WIDTH).cut_top(height);
        let (mut rest, mut clicked) = (self.corner, None);
        let mut row = rest.cut_bottom(50.0).inset(8.0, 0.0);
        if ui.settings.minimap {
            rest.cut_bottom(6.0);
            self.minimap.show(ui, game, stage, rest);
            clicked = ui.clicked(rest).then_some(Action::Map);
        }
        let width = row.width / BUTTONS.len() as f32;
        for (action, icon) in BUTTONS {
            let mut place = row.cut_left(width);
            let (disc, is_hovered) = (Area { height: 40.0, ..place }.middle(40.0, 40.0), ui.hovers(place));
            ui.canvas.rounded(disc, 20.0, PLATE);
            ui.canvas.ring(disc, 20.0, 1.5, if is_hovered { GOLD } else { BRASS.faded(0.75) });
            ui.canvas.icon(icon, disc.inset(6.0, 6.0), Colour::WHITE);
            clicked = clicked.or(ui.clicked(place).then_some(action));
            if let Some(button) = ui.button_for(action).filter(|_| ui.controls.device() != Device::Mouse) {
                let style = SMALL.sized(11.5).coloured(NIGHT).centred();
                let tag = place.cut_bottom(15.0).middle(ui.canvas.width_of(button.cap(), style).max(8.0) + 9.0, 15.0);
                ui.canvas.rounded(tag, 4.0, CREAM);
                ui.canvas.label(button.cap(), tag, style);
            }
        }
        clicked
    }

    fn banner(&mut self, ui: &mut Ui) {
        self.since_arrival = (self.since_arrival + ui.seconds).min(BANNER_SECONDS);
        let Some(title) = self.title.as_ref().filter(|_| self.since_arrival < BANNER_SECONDS) else { return };
        let presence = smooth((self.since_arrival - 0.2).min(BANNER_SECONDS - self.since_arrival) / 0.7);
        let (whole, style) = (ui.canvas.whole(), DISPLAY.sized(34.0).centred());
        let width = ui.canvas.width_of(title, style).min(whole.width - 60.0);
        let words = Area::around(Spot::new(whole.centre().x, whole.bottom() - 132.0), width, 50.0);
        ui.faded(presence, |ui| {
            let ribbon = words.inset(-170.0, -9.0);
            ui.canvas.band(ribbon, 170.0, NIGHT.faded(0.78));
            ui.canvas.band(Area { height: 1.2, ..ribbon }, 190.0, BRASS);
            ui.rule(Area { y: ribbon.bottom() - 3.0, height: 6.0, ..ribbon }, GOLD);
            ui.canvas.label(title, words, style);
        });
    }

    fn saved(&mut self, ui: &mut Ui, area: Area) {
        self.since_saved = (self.since_saved + ui.seconds).min(SAVED_SECONDS);
        if self.since_saved < SAVED_SECONDS {
            ui.faded(smooth(self.since_saved.min(SAVED_SECONDS - self.since_saved) / 0.3), |ui| {
                ui.canvas.rounded(area.inset(0.0, 4.0), 14.0, PLATE);
                ui.canvas.label("✓ Saved", area, SMALL.centred());
            });
        }
    }

    fn prompt(&mut self, ui: &mut Ui, game: &Game, stage: &Stage, recall: Option<f32>) {
        let above = |ui: &Ui, figure: u32, position: WorldPoint| {
            let feet = ui.canvas.spot(stage.camera.world_to_screen(position));
            let top = stage.figure_top(figure).map_or(feet.y - 50.0, |top| ui.canvas.spot(top).y);
            Spot::new(feet.x, top - 24.0)
        };
        if let Some(progress) = recall {
            let place = above(ui, HERO_FIGURE, game.position());
            plate(ui, place, &[(None, "Back to the last lamp", CREAM)]);
            return ui.meter(Area::around(place, 150.0, 4.0).moved(0.0, 12.5), progress, GOLD);
        }
        let Some(prompt) = game.prompt() else {
            self.prompted = None;
            return;
        };
        let mut place = above(ui, prompt.figure, prompt.position);
        let age = self.prompted.filter(|(figure, _)| *figure == prompt.figure).map_or(0.0, |(_, age)| age) + ui.seconds;
        self.prompted = Some((prompt.figure, age));
        // A low thing's prompt would hide the player's head.
        place.y = place.y.min(above(ui, HERO_FIGURE, game.position()).y);
        let verb = (ui.button_for(Action::Use), prompt.verb, if prompt.refused { MUTED } else { CREAM });
        ui.faded(smooth(age / 0.12), |ui| plate(ui, place, &[verb, (None, prompt.label, GOLD)]));
    }

    /// How to walk, until the player has.
    fn lesson(&mut self, ui: &mut Ui, game: &Game, centre: Spot) {
        self.start = self.start.filter(|start| start.distance_to(game.position()) < 5.0);
        ui.ease(&mut self.lesson_opacity, f32::from(self.start.is_some()), 0.6);
        let cap = |action| (ui.button_for(action), "", CREAM);
        let ([up, left, down, right], run) = (Action::WALKING.map(cap), (ui.button_for(Action::Run), "Run", CREAM));
        let parts: &[Part] = match ui.controls.device() {
            Device::Keyboard => &[up, left, down, (right.0, "Walk  ", CREAM), run],
            Device::Mouse => &[(Some(Button::LeftClick), "Click or hold to walk", CREAM)],
            Device::Gamepad => &[(None, "Walk with the stick  ", CREAM), run],
        };
        if self.lesson_opacity > 0.0 {
            ui.faded(self.lesson_opacity, |ui| plate(ui, centre, parts));
        }
    }
}

type Part<'a> = (Option<Button>, &'a str, Colour);

/// Caps and words on a dark pill, kept inside the window.
fn plate(ui: &mut Ui, centre: Spot, parts: &[Part]) {
    const GAP: f32 = 8.0;
    let width = |ui: &Ui, (button, text, _): &Part| match ui.hint_width(*button, text, BODY) {
        width if text.is_empty() => (width - 4.0).max(0.0),
        width => width + GAP,
    };
    let room = ui.canvas.whole().inset(8.0, 8.0);
    let total = parts.iter().map(|part| width(ui, part)).sum::<f32>() - GAP;
    let pill = Area::around(centre, (total + 28.0).min(room.width), 36.0).kept_within(room);
    ui.canvas.rounded(pill, 18.0, PLATE);
    ui.canvas.ring(pill, 18.0, 1.2, BRASS.faded(0.6));
    let mut line = pill.inset(13.0, 0.0);
    for part @ (button, text, colour) in parts {
        ui.hint(*button, text, line.cut_left(width(ui, part)), BODY.coloured(*colour));
    }
}
