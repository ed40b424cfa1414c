//! Rebinding keys and gamepad buttons.

use super::{PANEL_CHROME, Screen, ScreenContext, Transition};
use crate::language::{text, tr};
use crate::platform::Device;
use crate::ui::input::{Bindings, InputAction, Intent};
use crate::ui::paint::Rect;
use crate::ui::paint::theme::{BODY, GOLD, SMALL};
use crate::ui::widgets::{List, ListRow, Ui};
use crate::world::World;

const ROW: f32 = 36.0;
/// Every gamepad button can be bound, so with a gamepad alone only waiting can cancel.
const LISTENING_SECONDS: f32 = 5.0;

pub struct ControlsScreen {
    /// Those that the world has.
    actions: Vec<InputAction>,
    has_lantern: bool,
    list: List,
    /// The action that the next press is for, and the seconds left to make it.
    listening: Option<(InputAction, f32)>,
}

impl ControlsScreen {
    pub fn new(world: &World) -> Self {
        let actions = InputAction::ALL
            .into_iter()
            .filter(|it| *it != InputAction::Lantern || world.has_lantern() || world.data.has_hop())
            .filter(|it| *it != InputAction::Hop || world.data.has_hop());
        Self { actions: actions.collect(), has_lantern: world.has_lantern(), list: List::default(), listening: None }
    }

    fn listen(&mut self, ui: &mut Ui) {
        let Some((action, left)) = self.listening else { return };
        self.listening = Some((action, left - ui.seconds)).filter(|(_, left)| *left > 0.0);
        if let Some(button) = ui.input.button {
            let is_free = !Bindings::is_fixed(button);
            if is_free {
                ui.settings.bindings.rebind(action, button);
            }
            ui.sounds.play(if is_free { "ui_confirm" } else { "ui_back" });
            ui.controls.stop_repeating();
            self.listening = None;
        }
        ui.input = Default::default();
        ui.is_moving = true;
    }

    fn show_action(&mut self, ui: &mut Ui, row: ListRow, action: InputAction) {
        let [name, keys, pad] = columns(row.area);
        let title = if action == InputAction::Lantern && !self.has_lantern { tr("Go back") } else { action.title() };
        if ui.button(ListRow { area: name, ..row }, title, BODY) {
            self.listening = Some((action, LISTENING_SECONDS));
        }
        if let Some((_, left)) = self.listening.filter(|(listening, _)| *listening == action) {
            let both = Rect { width: keys.width + pad.width, ..keys };
            return ui.canvas.label(
                &text!("Press a key or a button… {seconds}", seconds = left.ceil()),
                both,
                BODY.coloured(GOLD),
            );
        }
        for (device, mut column) in [(Device::Keyboard, keys), (Device::Gamepad, pad)] {
            for button in ui.settings.bindings.buttons(action, device).collect::<Vec<_>>() {
                if ui.cap_width(button) <= column.width {
                    ui.cap(button, column.cut_left(ui.cap_width(button)).moved(0.0, -1.0));
                    column.cut_left(6.0);
                }
            }
        }
    }
}

fn columns(mut row: Rect) -> [Rect; 3] {
    let name = row.cut_left(160.0);
    let keys = row.cut_left(220.0);
    [name, keys, row]
}

impl Screen for ControlsScreen {
    fn show(&mut self, ui: &mut Ui, _: &mut ScreenContext) -> Transition {
        self.listen(ui);
        if self.listening.is_none() {
            ui.hints(&[(Intent::Confirm, tr("Change")), (Intent::Back, tr("Back"))]);
        }
        let count = self.actions.len() + 1;
        let mut inside = ui.panel(ui.stage_area(600.0, PANEL_CHROME + 34.0 + ROW * count as f32));
        ui.heading(tr("Keys and buttons"), &mut inside);
        let [_, keys, pad] = columns(inside.cut_top(26.0).inset(16.0, 0.0));
        ui.canvas.label(tr("Keyboard"), keys, SMALL);
        ui.canvas.label(tr("Gamepad"), pad, SMALL);
        for row in self.list.rows(ui, inside, count, ROW) {
            match self.actions.get(row.index).copied() {
                Some(action) => self.show_action(ui, row, action),
                None if ui.button(row, tr("Restore the usual ones"), BODY) => {
                    ui.settings.bindings = Bindings::default()
                }
                None => {}
            }
        }
        Transition::back(ui, false)
    }
}
