//! The parchment map: a page for each place that has been seen, an overview, and travel between lamps.

mod lamp_list;
mod ornaments;
mod overview;
mod page;
mod parchment;
mod sheet;

use super::{Screen, ScreenContext, Transition};
use crate::language::tr;
use crate::play::Game;
use crate::ui::input::{InputAction, Intent};
use crate::ui::paint::Rect;
use crate::ui::paint::theme::{FADED_INK, HEADING, RED_INK, SMALL};
use crate::ui::widgets::{Toast, Ui};
use overview::Overview;
use page::{Choice, MapPage};

pub struct MapScreen {
    pages: Vec<MapPage>,
    /// It follows the last page.
    overview: Option<Overview>,
    open: usize,
}

impl MapScreen {
    pub fn new(game: &Game) -> Self {
        let (here, mut levels) = (game.level(), game.world().played_levels());
        levels.retain(|level| game.has_visited(level));
        // The player's own area comes last, and so next to the overview.
        levels.sort_by_key(|level| (level.area == here.area, level.area.clone(), level.id == here.id));
        let areas = game.areas();
        let is_wanted = |page: &MapPage| {
            let level = &page.sheet.level;
            level.id == here.id || level.id == level.area || !level.members.is_empty() || page.has_stops()
        };
        let pages = levels.iter().flat_map(|level| MapPage::all_of(level, &areas, game));
        let pages: Vec<_> = pages.filter(is_wanted).collect();
        let open = pages.iter().rposition(|page| page.sheet.level.id == here.id).unwrap_or(0);
        Self { pages, overview: Overview::new(game), open }
    }

    fn title(&self, page: usize) -> &str {
        self.pages.get(page).map_or(tr("All places"), |page| &page.title)
    }

    /// The heading, with the pages before and after on either side.
    fn turn(&mut self, ui: &mut Ui, mut head: Rect) {
        let count = self.pages.len() + usize::from(self.overview.is_some());
        if count > 1 {
            let side = head.width * 0.28;
            let (left, right) = (head.cut_left(side), head.cut_right(side));
            let (before, after) = ((self.open + count - 1) % count, (self.open + 1) % count);
            let style = |ui: &Ui, area| SMALL.coloured(if ui.hovers(area) { RED_INK } else { FADED_INK });
            ui.canvas.caption(&format!("◀  {}", self.title(before)), left, style(ui, left));
            ui.canvas.caption(&format!("{}  ▶", self.title(after)), right, style(ui, right).flush_right());
            let back = ui.wants(Intent::Left) || ui.wants(Intent::PreviousTab) || ui.clicked(left);
            if back || ui.wants(Intent::Right) || ui.wants(Intent::NextTab) || ui.clicked(right) {
                ui.sounds.play("ui_move");
                self.open = if back { before } else { after };
            }
        }
        ui.canvas.label(self.title(self.open), head, HEADING.coloured(RED_INK).centred());
    }
}

impl Screen for MapScreen {
    fn show(&mut self, ui: &mut Ui, context: &mut ScreenContext) -> Transition {
        let Some(game) = context.game else { return Transition::Close };
        let can_travel = self.pages.get(self.open).is_some_and(MapPage::has_stops);
        let hints = [(Intent::Confirm, tr("Travel")), (Intent::Back, tr("Close"))];
        ui.hints(if can_travel { &hints } else { &hints[1..] });
        let mut inside = ui.parchment(ui.stage_area(1240.0, 700.0)).inset(-6.0, 0.0);
        self.turn(ui, inside.cut_top(40.0).inset(24.0, 0.0));
        ui.rule(inside.cut_top(12.0).middle(320.0, 12.0), FADED_INK);
        let chosen = match (self.pages.get_mut(self.open), &mut self.overview) {
            (Some(page), _) => page.show(ui, game, context.stages, inside),
            (None, Some(overview)) => overview.show(ui, game, context.stages, &mut self.pages, inside),
            (None, None) => Ok(None),
        };
        match chosen {
            Ok(None) => {}
            Ok(Some(Choice::Area(area))) => {
                ui.sounds.play("ui_move");
                self.open = MapPage::of_area(&self.pages, &area).unwrap_or(self.open);
            }
            Ok(Some(_)) if game.is_busy() => {
                ui.sounds.play("ui_refuse");
                context.notices.push(Toast::new("", "", tr("You can travel once this conversation or scene is over.")));
            }
            Ok(Some(Choice::Stop(stop))) => return Transition::Travel(stop),
            Err(error) => {
                context.notices.push(Toast::alarm(tr("This map cannot be shown"), error));
                return Transition::Close;
            }
        }
        let toggled = ui.pressed(InputAction::Map);
        Transition::back(ui, toggled)
    }
}
