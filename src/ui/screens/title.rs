//! The first screen.

use super::settings::SettingsScreen;
use super::slots::{SlotPurpose, SlotsScreen};
use super::{Backdrop, LeaveTo, Screen, ScreenContext, StoryScreen, Transition, WanderScreen};
use crate::language::tr;
use crate::platform::host::CAN_QUIT;
use crate::ui::paint::theme::{DISPLAY, GOLD, MENU, SMALL};
use crate::ui::paint::{Rect, own_picture};
use crate::ui::widgets::{List, Ui};
use crate::world::World;

#[derive(Clone, Copy)]
enum TitleEntry {
    Continue,
    NewGame,
    Load,
    Wander,
    Settings,
    Credits,
    Quit,
}

pub struct TitleScreen {
    list: List,
    has_logo: bool,
    tune: String,
}

impl TitleScreen {
    pub const PICTURE: &str = "title.jpg";
    const LOGO: &str = "logo.png";

    pub fn new(world: &World) -> Self {
        // The built-in logo spells the built-in world's name.
        Self {
            list: List::default(),
            tune: world.tune_of_screen("title"),
            has_logo: world.is_island() || own_picture(&world.folder, Self::LOGO).is_some(),
        }
    }

    pub fn has_picture(world: &World) -> bool {
        world.is_island() || own_picture(&world.folder, Self::PICTURE).is_some()
    }

    /// They follow the slots, which another window may fill at any time.
    fn entries(context: &ScreenContext) -> Vec<(TitleEntry, &'static str)> {
        let used = context.slots.iter().filter(|slot| slot.is_used()).count();
        let entries = [
            (TitleEntry::Continue, tr("Continue"), used > 0),
            (TitleEntry::NewGame, tr("New game"), true),
            (TitleEntry::Load, tr("Load game"), used > 1),
            (TitleEntry::Wander, tr("Wander"), context.world.is_island()),
            (TitleEntry::Settings, tr("Settings"), true),
            (TitleEntry::Credits, tr("Credits"), true),
            (TitleEntry::Quit, tr("Quit"), CAN_QUIT),
        ];
        entries.into_iter().filter_map(|(entry, text, offered)| offered.then_some((entry, text))).collect()
    }

    fn name(&self, ui: &mut Ui, area: Rect, title: &str) {
        match self.has_logo.then(|| ui.canvas.images.picture(Self::LOGO)).flatten() {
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

impl Screen for TitleScreen {
    fn show(&mut self, ui: &mut Ui, context: &mut ScreenContext) -> Transition {
        ui.sounds.set_loops(&self.tune, "");
        let entries = Self::entries(context);
        let newest = context.slots.iter().filter(|slot| slot.is_used()).max_by_key(|slot| slot.modified);
        self.list.focus = self.list.focus.min(entries.len() - 1);
        let mut whole = ui.canvas.whole();
        let (name, count) = ((whole.height * 0.27).min(200.0), entries.len() as f32);
        let row = ((whole.height - name - 100.0) / count).min(46.0);
        let menu = row * count;
        // A world's own inks may have little contrast with its own picture.
        let is_recoloured = context.world.data.interface.colours != Default::default();
        let side = ui.scrim(context.world.data.interface.title_layout, if is_recoloured { 0.75 } else { 0.45 });
        let mut column = side.middle((side.width - 50.0).min(440.0), name + menu + 50.0).moved(0.0, -12.0);
        self.name(ui, column.cut_top(name), tr(&context.world.data.title));
        column.cut_top(12.0);

        let widest = entries.iter().map(|(_, text)| ui.canvas.width_of(text, MENU.sized(23.0))).fold(200.0, f32::max);
        let mut next = Transition::Stay;
        for row in self.list.rows(ui, column.cut_top(menu).middle(widest + 40.0, menu), entries.len(), row) {
            let (entry, text) = entries[row.index];
            if let (TitleEntry::Continue, true, Some(slot)) = (entry, row.has_focus, newest) {
                ui.canvas.label(&slot.describe(), column, SMALL.centred());
            }
            if ui.button(row, text, MENU.sized(23.0).centred()) {
                next = match entry {
                    TitleEntry::Continue => newest.map_or(Transition::Stay, |slot| Transition::Load(slot.number)),
                    TitleEntry::NewGame => Transition::open(SlotsScreen::new(SlotPurpose::NewGame, context.slots)),
                    TitleEntry::Load => Transition::open(SlotsScreen::new(SlotPurpose::Load, context.slots)),
                    TitleEntry::Wander => Transition::open(WanderScreen::new(ui)),
                    TitleEntry::Settings => Transition::open(SettingsScreen::new(context.world)),
                    TitleEntry::Credits => Transition::open(StoryScreen::credits(context.world, None)),
                    TitleEntry::Quit => Transition::Leave(LeaveTo::Desktop),
                };
            }
        }
        let own = &context.world.data.version;
        let version = if context.world.is_island() { concat!("v", env!("CARGO_PKG_VERSION")) } else { own };
        ui.canvas.label(
            version,
            Rect { x: side.x, width: side.width, ..whole.cut_bottom(30.0) }.inset(14.0, 0.0),
            SMALL.sized(12.5),
        );
        next
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop { picture: None, brightness: 1.0 }
    }
}
