//! Small panels that ask one thing, or say one thing.

use super::{PANEL_CHROME, ROW, Screen, ScreenContext, Transition, choose_or_back};
use crate::language::tr;
use crate::ui::input::Intent;
use crate::ui::paint::Rect;
use crate::ui::paint::theme::{BODY, MENU};
use crate::ui::widgets::{List, Pages, Passage, Ui};
use crate::world::World;

const WIDTH: f32 = 540.0;

pub struct ConfirmDialog {
    message: MessageDialog,
    /// The harmless answer, and the other.
    answers: [&'static str; 2],
    agreed: Box<dyn Fn(&World) -> Transition>,
    list: List,
}

impl ConfirmDialog {
    pub fn new(
        title: &'static str,
        text: String,
        answers: [&'static str; 2],
        agreed: impl Fn(&World) -> Transition + 'static,
    ) -> Self {
        Self { message: MessageDialog::new(title, text), answers, agreed: Box::new(agreed), list: List::default() }
    }
}

impl Screen for ConfirmDialog {
    fn show(&mut self, ui: &mut Ui, context: &mut ScreenContext) -> Transition {
        ui.hints(&choose_or_back());
        let below = self.message.panel(ui, 2.0 * ROW);
        let mut declined = false;
        for row in self.list.rows(ui, below.middle(400.0, below.height), 2, ROW) {
            if ui.button(row, self.answers[row.index], MENU.centred()) {
                if row.index == 1 {
                    return (self.agreed)(context.world);
                }
                declined = true;
            }
        }
        if declined { Transition::Close } else { Transition::back(ui, false) }
    }
}

pub struct MessageDialog {
    title: &'static str,
    text: String,
    pages: Pages,
}

impl MessageDialog {
    pub fn new(title: &'static str, text: String) -> Self {
        Self { title, text, pages: Pages::default() }
    }

    /// Gives the room that it leaves under the text.
    fn panel(&mut self, ui: &mut Ui, below: f32) -> Rect {
        let passages = [Passage::new(&self.text, BODY.centred(), 0.0)];
        let height = Pages::height(&ui.canvas, &passages, ui.stage_area(WIDTH, 0.0).width - 80.0);
        let mut inside = ui.panel(ui.stage_area(WIDTH, PANEL_CHROME + height + below + 22.0));
        ui.heading(self.title, &mut inside);
        let below = inside.cut_bottom(below + 6.0);
        inside.cut_bottom(14.0);
        self.pages.show(ui, inside.inset(10.0, 0.0), &passages);
        below
    }
}

impl Screen for MessageDialog {
    fn show(&mut self, ui: &mut Ui, _: &mut ScreenContext) -> Transition {
        ui.hints(&[(Intent::Confirm, if self.pages.is_last() { tr("Close") } else { tr("More") })]);
        self.panel(ui, 0.0);
        let is_read = ui.goes_on() && !self.pages.turn();
        Transition::back(ui, is_read)
    }
}
