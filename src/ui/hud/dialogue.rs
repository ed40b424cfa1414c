//! The panel in which people speak, and the player's choices.

use crate::language::tr;
use crate::platform::{Button, Device, SoundPlacement};
use crate::play::Command;
use crate::scene::Texture;
use crate::ui::input::{InputAction, Intent};
use crate::ui::paint::theme::{BODY, BRASS, CREAM, GOLD, SMALL, STORY, SUBHEADING};
use crate::ui::paint::{Rect, UiPoint, smooth};
use crate::ui::widgets::{List, Pages, Passage, Ui};
use crate::world::Line;

const WIDTH: f32 = 860.0;
/// The panel is as small as its words allow, between these and `WIDTH`.
const NARROWEST: f32 = 420.0;
const HEIGHT: f32 = 184.0;
const PORTRAIT: f32 = 132.0;
/// What the panel spends on its margins, across and down, and on a name.
const MARGINS: [f32; 2] = [72.0, 86.0];
const NAME: f32 = 24.0;
/// A voice blips once for so many bytes.
const BLIP: f32 = 7.0;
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
    /// The rules have been told to go on from this line, and have yet to.
    is_answered: bool,
    /// The panel is at the top of the window, since at the bottom it would hide a speaker.
    pub is_raised: bool,
}

impl Dialogue {
    /// The next line is a new one, even if it has the same words.
    pub fn forget_line(&mut self) {
        self.shown = None;
    }

    /// `speakers` are the feet of both sides, unless the camera is showing something else. `voice` is a pitch.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        line: Option<&Line>,
        speakers: [Option<UiPoint>; 2],
        voice: Option<f32>,
    ) -> Option<Command> {
        let Some(line) = line else {
            (self.shown, self.age) = (None, 0.0);
            return None;
        };
        let is_new = self.shown.is_none() || self.source != line.text;
        let (text, choices) = self.shown.take().filter(|_| !is_new).unwrap_or_else(|| {
            *self = Self { source: line.text.clone(), age: self.age, ..Self::default() };
            (ui.with_keys(&line.text), line.choices.iter().map(|choice| ui.with_keys(choice)).collect())
        });
        let (room, (width, height)) = (ui.canvas.whole().inset(14.0, 14.0), size_for(ui, line, &text));
        let [top, bottom] =
            [Rect::cut_top, Rect::cut_bottom].map(|cut| cut(&mut { room }, height).middle(width, height));
        let hides = |feet: UiPoint| bottom.inset(-20.0, -20.0).moved(0.0, 40.0).contains(feet);
        self.is_raised |= is_new && choices.is_empty() && speakers.into_iter().flatten().any(hides);
        self.age += ui.seconds;
        // A right click is too easily made by mistake.
        let skips = choices.is_empty() && ui.controls.device() != Device::Mouse && ui.wants(Intent::Back);
        self.type_on(ui, text.len(), voice);
        let presence = smooth(self.age / 0.15);
        let rise = if ui.settings.reduced_motion { 0.0 } else { (1.0 - presence) * 12.0 };
        let panel = if self.is_raised { top } else { bottom }.moved(0.0, rise);
        let command = ui.faded(presence, |ui| self.speak(ui, panel, line, &text, &choices));
        self.shown = Some((text, choices));
        let command = command.or(skips.then_some(Command::Skip)).filter(|_| !self.is_answered);
        self.is_answered |= command.is_some();
        command
    }

    fn type_on(&mut self, ui: &mut Ui, length: usize, voice: Option<f32>) {
        let before = self.typed;
        self.typed = if ui.settings.reduced_motion { f32::MAX } else { before + BYTES_PER_SECOND * ui.seconds };
        let (blip, is_due) =
            ((before / BLIP).ceil(), (before / BLIP).ceil() < self.typed / BLIP && before < length as f32);
        if let Some(pitch) = voice.filter(|_| is_due && ui.settings.voices) {
            let lilt = 1.0 + 0.09 * (blip * 2.4).sin();
            ui.sounds.play_at("voice", SoundPlacement { pitch: pitch * lilt, ..SoundPlacement::HERE });
        }
    }

    fn speak(&mut self, ui: &mut Ui, panel: Rect, line: &Line, text: &str, choices: &[String]) -> Option<Command> {
        let mut inside = ui.panel(panel).inset(4.0, -2.0);
        if let Some(portrait) = portrait_of(ui, line) {
            let frame = inside.cut_left(PORTRAIT).middle(PORTRAIT, PORTRAIT);
            ui.canvas.picture(&portrait, frame.inset(1.0, 1.0));
            ui.canvas.ring(frame, 15.0, 2.0, BRASS);
            inside.cut_left(20.0);
        }
        match line.speaker.as_deref().map(tr).filter(|name| !name.is_empty()) {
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
            if choices.is_empty() && ui.controls.device() != Device::Mouse {
                let back = ui.button_for_intent(Intent::Back);
                ui.hint(back, tr("Skip"), corner.cut_right(ui.hint_width(back, tr("Skip"), SMALL) + 18.0), SMALL);
            }
        }
        if !ui.goes_on() {
            return None;
        }
        let turns = is_typed && self.pages.turn();
        self.typed = if turns { 0.0 } else { f32::MAX };
        (is_typed && !turns).then_some(Command::Use)
    }

    fn choose(&mut self, ui: &mut Ui, panel: Rect, choices: &[String]) -> Option<usize> {
        const AROUND_TEXT: f32 = 108.0;
        let widest = choices.iter().map(|choice| ui.canvas.width_of(choice, BODY)).fold(120.0, f32::max);
        let width = (widest + 1.0).min(panel.width.min(640.0) - AROUND_TEXT);
        let row = choices.iter().map(|choice| ui.canvas.height_of(choice, width, BODY)).fold(0.0, f32::max) + 14.0;
        let rows = ((panel.y - 50.0) / row).floor().clamp(1.0, choices.len() as f32);
        let mut above = Rect::new(panel.x, 0.0, panel.width, panel.y - 4.0);
        let plate = above.cut_bottom(rows * row + 36.0).cut_right(width + AROUND_TEXT);
        ui.canvas.framed("button.png", plate, 26.0);

        let digit = match ui.input.button {
            Some(Button::Key(key)) if ui.input.action.is_none() => key.digit(),
            _ => None,
        };
        let mut chosen = digit.and_then(|digit| (digit as usize).checked_sub(1)).filter(|index| *index < choices.len());
        for mut row in self.list.rows(ui, plate.inset(18.0, 18.0), choices.len(), row) {
            ui.canvas.label(&(row.index + 1).to_string(), row.area.cut_left(22.0), SMALL);
            let (text, style) = (&choices[row.index], BODY.coloured(if row.has_focus { GOLD } else { CREAM }));
            let mut lines = Rect { width, ..row.area }.middle(width, ui.canvas.height_of(text, width, style));
            ui.canvas.paragraph(text, &mut lines, style);
            chosen = chosen.or(row.chosen.then_some(row.index));
        }
        if ui.use_press_if(chosen.is_some()) {
            ui.sounds.play("ui_confirm");
        }
        // Use would answer for the player.
        ui.pressed(InputAction::Use);
        ui.pressed(InputAction::Hop);
        chosen
    }
}

/// A face that has not been drawn is the usual one.
fn portrait_of(ui: &mut Ui, line: &Line) -> Option<Texture> {
    let (look, images) = (line.portrait.as_ref()?, &mut ui.canvas.images);
    line.face.as_ref().and_then(|face| images.portrait(&format!("{look}_{face}"))).or_else(|| images.portrait(look))
}

fn size_for(ui: &mut Ui, line: &Line, text: &str) -> (f32, f32) {
    let beside = portrait_of(ui, line).map_or(0.0, |_| PORTRAIT + 20.0);
    let name = line.speaker.as_deref().map(tr).filter(|name| !name.is_empty());
    let longest = text.lines().map(|it| ui.canvas.width_of(it, STORY)).fold(NARROWEST - MARGINS[0], f32::max);
    let longest = longest.max(name.map_or(0.0, |name| ui.canvas.width_of(name, SUBHEADING)));
    let width = (longest + beside + MARGINS[0]).min(WIDTH).min(ui.canvas.whole().width - 28.0);
    let height =
        ui.canvas.height_of(text, width - beside - MARGINS[0] + 2.0, STORY) + MARGINS[1] + name.map_or(0.0, |_| NAME);
    (width, height.max(beside + 14.0).min(HEIGHT))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_panel_moves_to_the_top_when_it_would_hide_a_speaker() {
        let line = Line {
            speaker: Some("Speaker".into()),
            portrait: None,
            face: None,
            text: "Hm.".into(),
            choices: Vec::new(),
        };
        for (feet, is_at_top) in [(Some(400.0), false), (Some(640.0), true), (None, false)] {
            let mut ui = Ui::default();
            ui.start_frame((1280, 720).into(), 1.0);
            Dialogue::default().show(&mut ui, Some(&line), [None, feet.map(|y| UiPoint::new(640.0, y))], None);
            let (_, speaker) = ui.canvas.audit.texts[0];
            assert_eq!(speaker.y < 200.0, is_at_top);
        }
    }
}
