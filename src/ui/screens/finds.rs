//! A page or a great find, held up as it is found.

use super::journal::{page_number, reading};
use super::{Screen, ScreenContext, Transition};
use crate::colour::Colour;
use crate::language::{text, tr};
use crate::ui::input::Intent;
use crate::ui::paint::theme::{DISPLAY, GOLD, SMALL, STORY};
use crate::ui::paint::{Rect, smooth};
use crate::ui::widgets::{Pages, Passage, Ui};
use crate::world::Name;

const WIDTH: f32 = 600.0;
/// A card ignores presses for this long, since the one that found it is often pressed twice.
const UNVEILING_SECONDS: f32 = 0.8;

pub struct FoundItem {
    icon: Name,
    name: String,
    about: String,
    pages: Pages,
    age: f32,
}

impl FoundItem {
    pub fn new(icon: Name, name: String, about: String) -> Self {
        Self { icon, name, about, pages: Pages::default(), age: 0.0 }
    }

    fn show_icon(&self, ui: &mut Ui, area: Rect) {
        let (side, risen) = (area.height, smooth(self.age / UNVEILING_SECONDS));
        let square = |share: f32| Rect::around(area.centre(), side * share, side * share);
        ui.canvas.glow(square(1.35), side, GOLD.faded(0.55 * risen));
        ui.canvas.star(square(1.15), GOLD.faded(0.5 * risen));
        let lift = if ui.settings.reduced_motion { 0.0 } else { (1.0 - risen) * 18.0 };
        ui.canvas.icon(&self.icon, square(0.72).moved(0.0, lift), Colour::WHITE.faded(risen));
    }
}

impl Screen for FoundItem {
    fn show(&mut self, ui: &mut Ui, _: &mut ScreenContext) -> Transition {
        self.age += ui.seconds;
        let is_unveiled = self.age >= UNVEILING_SECONDS;
        ui.is_moving |= !is_unveiled;
        if is_unveiled {
            ui.hints(&[(Intent::Confirm, if self.pages.is_last() { tr("Go on") } else { tr("More") })]);
        }
        let passages = [
            Passage::new(tr("You have found"), SMALL.centred(), 0.0),
            Passage::new(&self.name, DISPLAY.coloured(GOLD).centred(), 8.0),
            Passage::new(&self.about, STORY.centred(), 0.0),
        ];
        let height = Pages::height(&ui.canvas, &passages, ui.stage_area(WIDTH, 0.0).width - 100.0);
        let mut inside = ui.panel(ui.stage_area(WIDTH, height + 270.0)).inset(20.0, 10.0);
        self.show_icon(ui, inside.cut_top((inside.height - height - 1.0).max(80.0)).inset(0.0, 14.0));
        self.pages.show(ui, inside, &passages);
        if !is_unveiled {
            return Transition::Stay;
        }
        let is_read = ui.goes_on() && !self.pages.turn();
        Transition::back(ui, is_read)
    }
}

pub struct FoundPage {
    kind: String,
    title: String,
    text: String,
    pages: Pages,
}

impl FoundPage {
    pub fn new(number: u32, title: &str, text: String) -> Self {
        Self { kind: text!("Page {number}", number = number), title: title.to_owned(), text, pages: Pages::default() }
    }
}

impl Screen for FoundPage {
    fn show(&mut self, ui: &mut Ui, _: &mut ScreenContext) -> Transition {
        ui.hints(&[(Intent::Confirm, if self.pages.is_last() { tr("Put away") } else { tr("Turn the page") })]);
        let mut passages = reading(&self.kind, &self.title, &self.text);
        passages[..2].iter_mut().for_each(|passage| passage.style = passage.style.centred());
        let height = Pages::height(&ui.canvas, &passages, ui.stage_area(WIDTH, 0.0).width - 108.0);
        let mut inside = ui.parchment(ui.stage_area(WIDTH, (height + 92.0).clamp(260.0, 640.0))).inset(20.0, 0.0);
        inside.cut_top(16.0);
        let footer = inside.cut_bottom(28.0);
        self.pages.show(ui, inside, &passages);
        page_number(ui, &self.pages, footer);
        let is_read = ui.goes_on() && !self.pages.turn();
        Transition::back(ui, is_read)
    }
}
