//! The parchment map: a leaf for each place that has been seen, an overview, and travel between lamps.

mod leaf;
mod ornaments;
mod overview;
mod sheet;

use super::{Next, Screen};
use crate::game::{Command, Game};
use crate::ui::context::Context;
use crate::ui::input::{Action, Intent};
use crate::ui::paint::Area;
use crate::ui::paint::theme::{FADED_INK, HEADING, RED_INK, SMALL};
use crate::ui::widgets::{Toast, Ui};
use leaf::Leaf;
use overview::Overview;

pub struct Chart {
    leaves: Vec<Leaf>,
    /// It follows the last leaf.
    overview: Option<Overview>,
    open: usize,
}

impl Chart {
    pub fn new(game: &Game) -> Self {
        let (here, mut levels) = (game.level(), game.world().levels());
        levels.retain(|level| game.has_visited(&level.id));
        // The player's own area comes last, and so next to the overview.
        levels.sort_by_key(|level| (level.area == here.area, level.area.clone(), level.id == here.id));
        let leaves = levels.into_iter().map(|level| Leaf::new(level, game));
        let is_wanted = |leaf: &Leaf| leaf.level.id == here.id || leaf.level.id == leaf.level.area || leaf.has_stops();
        let leaves: Vec<_> = leaves.filter(is_wanted).collect();
        let open = leaves.iter().position(|leaf| leaf.level.id == here.id).unwrap_or(0);
        Self { leaves, overview: Overview::new(game), open }
    }

    fn title(&self, page: usize) -> &str {
        self.leaves.get(page).map_or("All places", |leaf| &leaf.level.title)
    }

    /// The heading, with the pages before and after on either side.
    fn turn(&mut self, ui: &mut Ui, mut head: Area) {
        let count = self.leaves.len() + usize::from(self.overview.is_some());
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

impl Screen for Chart {
    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Next {
        let Some(session) = &mut context.session else { return Next::Close };
        let can_travel = self.leaves.get(self.open).is_some_and(Leaf::has_stops);
        let hints = [(Intent::Confirm, "Travel"), (Intent::Back, "Close")];
        ui.hints(if can_travel { &hints } else { &hints[1..] });
        let mut inside = ui.parchment(ui.stage_area(1240.0, 700.0)).inset(-6.0, 0.0);
        self.turn(ui, inside.cut_top(40.0).inset(24.0, 0.0));
        ui.rule(inside.cut_top(12.0).middle(320.0, 12.0), FADED_INK);
        let chosen = match (self.leaves.get_mut(self.open), &mut self.overview) {
            (Some(leaf), _) => leaf.show(ui, session, &mut context.workshop, inside),
            (None, Some(overview)) => overview.show(ui, session, &mut context.workshop, &self.leaves, inside),
            (None, None) => Ok(None),
        };
        match chosen {
            Ok(None) => {}
            Ok(Some(leaf)) if self.open == self.leaves.len() => {
                ui.sounds.play("ui_move");
                self.open = leaf;
            }
            Ok(Some(_)) if session.game.is_busy() => {
                ui.sounds.play("ui_refuse");
                context.notices.push(Toast::new("", "", "You can travel once this conversation or scene is over."));
            }
            Ok(Some(stop)) => {
                session.command(Command::Travel(stop));
                return Next::Play;
            }
            Err(error) => {
                context.notices.push(Toast::alarm("This map cannot be shown", error));
                return Next::Close;
            }
        }
        let toggled = ui.pressed(Action::Map);
        Next::back(ui, toggled)
    }
}
