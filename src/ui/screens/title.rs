//! The first screen.

use super::settings::SettingsScreen;
use super::slots::{Purpose, Slot, Slots};
use super::{Backdrop, Next, Screen, Story, Wander};
use crate::files::Location;
use crate::ui::context::Context;
use crate::ui::paint::Area;
use crate::ui::paint::theme::{DISPLAY, GOLD, MENU, SMALL};
use crate::ui::widgets::{List, Ui};

#[derive(Clone, Copy)]
enum Entry {
    Continue,
    NewGame,
    Load,
    Wander,
    Settings,
    Credits,
    Quit,
}

pub struct Title {
    entries: Vec<(Entry, &'static str)>,
    list: List,
    newest: Option<Slot>,
    has_logo: bool,
}

impl Title {
    pub const PICTURE: &str = "title.jpg";
    const LOGO: &str = "logo.png";

    pub fn new(context: &Context) -> Self {
        let used: Vec<Slot> = Slot::read_all(context).into_iter().filter(Slot::is_used).collect();
        let folder = &context.world.folder;
        let is_built_in = matches!(folder, Location::BuiltIn(_));
        let entries = [
            (Entry::Continue, "Continue", !used.is_empty()),
            (Entry::NewGame, "New game", true),
            (Entry::Load, "Load game", used.len() > 1),
            (Entry::Wander, "Wander", is_built_in),
            (Entry::Settings, "Settings", true),
            (Entry::Credits, "Credits", true),
            (Entry::Quit, "Quit", true),
        ];
        Self {
            entries: entries
                .into_iter()
                .filter_map(|(entry, text, offered)| offered.then_some((entry, text)))
                .collect(),
            list: List::default(),
            newest: used.into_iter().max_by_key(|slot| slot.modified),
            // The built-in logo spells the built-in world's name.
            has_logo: is_built_in || folder.join("ui").join(Self::LOGO).is_file(),
        }
    }

    fn name(&self, ui: &mut Ui, area: Area, title: &str) {
        match self.has_logo.then(|| ui.canvas.art.picture(Self::LOGO)).flatten() {
            Some(logo) => ui.canvas.picture(&logo, area),
            None => {
                let style = [38.0, 30.0, 22.0].map(|size| DISPLAY.sized(size).coloured(GOLD).centred());
                let fits = |style: &_| ui.canvas.height_of(title, area.width, *style) <= area.height;
                let style = style.into_iter().find(fits).unwrap_or(style[2]);
                let mut lines = area.middle(area.width, ui.canvas.height_of(title, area.width, style));
                ui.canvas.paragraph(title, &mut lines, style);
            }
        }
    }
}

impl Screen for Title {
    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Next {
        ui.sounds.set_loops("title", "");
        let mut whole = ui.canvas.whole();
        let (name, count) = ((whole.height * 0.27).min(200.0), self.entries.len() as f32);
        let row = ((whole.height - name - 100.0) / count).min(46.0);
        let menu = row * count;
        let side = ui.scrim(0.45);
        let mut column = side.middle((side.width - 50.0).min(440.0), name + menu + 50.0).moved(0.0, -12.0);
        self.name(ui, column.cut_top(name), &context.world.data.title);
        column.cut_top(12.0);

        let mut next = Next::Stay;
        for row in self.list.rows(ui, column.cut_top(menu).middle(240.0, menu), self.entries.len(), row) {
            let (entry, text) = self.entries[row.index];
            if let (Entry::Continue, true, Some(slot)) = (entry, row.has_focus, &self.newest) {
                ui.canvas.label(&slot.summary(), column, SMALL.centred());
            }
            if ui.button(row, text, MENU.sized(23.0).centred()) {
                next = match entry {
                    Entry::Continue => self.newest.as_ref().map_or(Next::Stay, |slot| slot.resume(context)),
                    Entry::NewGame => Next::open(Slots::new(Purpose::NewGame, context)),
                    Entry::Load => Next::open(Slots::new(Purpose::Load, context)),
                    Entry::Wander => Next::open(Wander::new(ui)),
                    Entry::Settings => Next::open(SettingsScreen::default()),
                    Entry::Credits => Next::open(Story::credits(&context.world, None)),
                    Entry::Quit => Next::Quit,
                };
            }
        }
        let version = concat!("v", env!("CARGO_PKG_VERSION"));
        ui.canvas.label(version, whole.cut_bottom(30.0).inset(14.0, 0.0), SMALL.sized(12.5));
        next
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop { picture: None, brightness: 1.0 }
    }
}
