//! The panel in which people speak, and the player's choices.

use crate::game::{Command, Line};
use crate::ui::input::{Action, Button, Intent};
use crate::ui::paint::Area;
use crate::ui::paint::theme::{BODY, BRASS, CREAM, GOLD, SMALL, STORY, SUBHEADING};
use crate::ui::widgets::{List, Pages, Passage, Ui, smooth};

const WIDTH: f32 = 860.0;
const HEIGHT: f32 = 184.0;
const BYTES_PER_SECOND: f32 = 90.0;

#[derive(Default)]
pub struct Dialogue {
    /// The line's text and choices, with the player's buttons filled in.
    shown: Option<(String, Vec<String>)>,
    /// The same line as the rules gave it, which tells when they go on to another.
    source: String,
    pages: Pages,
    typed: f32,
    list: List,
    age: f32,
}

impl Dialogue {
    /// The next line is a new one, even if it has the same words.
    pub fn forget_line(&mut self) {
        self.shown = None;
    }

    pub fn show(&mut self, ui: &mut Ui, line: Option<&Line>) -> Option<Command> {
        let Some(line) = line else {
            (self.shown, self.age) = (None, 0.0);
            return None;
        };
        let (text, choices) = self.shown.take().filter(|_| self.source == line.text).unwrap_or_else(|| {
            *self = Self { source: line.text.clone(), age: self.age, ..Self::default() };
            (ui.with_keys(&line.text), line.choices.iter().map(|choice| ui.with_keys(choice)).collect())
        });
        self.age += ui.seconds;
        self.typed = if ui.settings.reduced_motion { f32::MAX } else { self.typed + BYTES_PER_SECOND * ui.seconds };
        let presence = smooth(self.age / 0.15);
        let rise = if ui.settings.reduced_motion { 0.0 } else { (1.0 - presence) * 12.0 };
        let panel = ui.canvas.whole().inset(14.0, 14.0).cut_bottom(HEIGHT).middle(WIDTH, HEIGHT).moved(0.0, rise);
        let command = ui.faded(presence, |ui| self.speak(ui, panel, line, &text, &choices));
        self.shown = Some((text, choices));
        command
    }

    fn speak(&mut self, ui: &mut Ui, panel: Area, line: &Line, text: &str, choices: &[String]) -> Option<Command> {
        let mut inside = ui.panel(panel).inset(4.0, -2.0);
        if let Some(portrait) = line.portrait.as_ref().and_then(|look| ui.canvas.art.portrait(look)) {
            let frame = inside.cut_left(132.0).middle(132.0, 132.0);
            ui.canvas.picture(&portrait, frame.inset(1.0, 1.0));
            ui.canvas.ring(frame, 15.0, 2.0, BRASS);
            inside.cut_left(20.0);
        }
        match line.speaker.as_deref().filter(|name| !name.is_empty()) {
            Some(name) => ui.canvas.label(name, inside.cut_top(34.0), SUBHEADING),
            None => drop(inside.cut_top(10.0)),
        }
        let corner = inside.cut_bottom(24.0).inset(8.0, 0.0);
        let passages = [Passage::new(text, STORY, 0.0)];
        let is_typed = self.pages.show_up_to(ui, inside, &passages, self.typed as usize);
        if is_typed && self.pages.is_last() && !choices.is_empty() {
            return self.choose(ui, panel, choices).map(Command::Choose);
        }
        if is_typed {
            let (button, mut corner) = (ui.button_for_intent(Intent::Confirm), corner);
            ui.hint(button, "▼", corner.cut_right(ui.hint_width(button, "▼", SMALL)), SMALL.coloured(GOLD));
        }
        if !ui.goes_on() {
            return None;
        }
        let turns = is_typed && self.pages.turn();
        self.typed = if turns { 0.0 } else { f32::MAX };
        (is_typed && !turns).then_some(Command::Use)
    }

    fn choose(&mut self, ui: &mut Ui, panel: Area, choices: &[String]) -> Option<usize> {
        const AROUND_TEXT: f32 = 108.0;
        let widest = choices.iter().map(|choice| ui.canvas.width_of(choice, BODY)).fold(120.0, f32::max);
        let width = (widest + 1.0).min(panel.width.min(640.0) - AROUND_TEXT);
        let row = choices.iter().map(|choice| ui.canvas.height_of(choice, width, BODY)).fold(0.0, f32::max) + 14.0;
        let rows = ((panel.y - 50.0) / row).floor().clamp(1.0, choices.len() as f32);
        let mut above = Area::new(panel.x, 0.0, panel.width, panel.y - 4.0);
        let plate = above.cut_bottom(rows * row + 36.0).cut_right(width + AROUND_TEXT);
        ui.canvas.framed("button.png", plate, 26.0);

        let digit = match ui.happened.button {
            Some(Button::Key(key)) if ui.happened.action.is_none() => key.digit(),
            _ => None,
        };
        let mut chosen = digit.and_then(|digit| (digit as usize).checked_sub(1)).filter(|index| *index < choices.len());
        for mut row in self.list.rows(ui, plate.inset(18.0, 18.0), choices.len(), row) {
            ui.canvas.label(&(row.index + 1).to_string(), row.area.cut_left(22.0), SMALL);
            let (text, style) = (&choices[row.index], BODY.coloured(if row.has_focus { GOLD } else { CREAM }));
            let mut lines = Area { width, ..row.area }.middle(width, ui.canvas.height_of(text, width, style));
            ui.canvas.paragraph(text, &mut lines, style);
            chosen = chosen.or(row.chosen.then_some(row.index));
        }
        if ui.use_press_if(chosen.is_some()) {
            ui.sounds.play("ui_confirm");
        }
        // Use would answer for the player.
        ui.pressed(Action::Use);
        chosen
    }
}
