//! The parchment map: a sheet for each place that has been seen, an overview, and travel between lamps.

use super::ornaments::{SLIP, graticule, road, tag, you_are_here};
use super::sheet::Sheet;
use super::{Next, Screen};
use crate::game::ground::Ground;
use crate::game::{AreaNote, Command, Game, Level, Mark, MarkKind, StopNote};
use crate::geometry::{PixelSize, WorldPoint};
use crate::ui::context::Context;
use crate::ui::input::{Action, Intent};
use crate::ui::paint::theme::{BODY, FADED_INK, GOLD, HEADING, INK, RED_INK, SMALL};
use crate::ui::paint::{Area, Spot};
use crate::ui::play::{Session, Squares, Survey, Workshop};
use crate::ui::widgets::{List, Toast, Ui};
use std::rc::Rc;

const ROW: f32 = 38.0;
/// A sheet shows the ground up to this many cells from the player or from its first lamp.
const REACH: i32 = 160;

struct Leaf {
    level: Rc<Level>,
    marks: Vec<Mark>,
    /// Indices into the chart's stops.
    stops: Vec<usize>,
    /// Painted when it is first turned to, and again for another size.
    sheet: Option<(PixelSize, Sheet)>,
}

impl Leaf {
    fn paint(&mut self, ui: &mut Ui, session: &Session, workshop: &mut Workshop, mut area: Area) -> anyhow::Result<()> {
        area.cut_right(side_width(self, area));
        let (size, game, map) = (ui.canvas.pixels(area).size().to_i32(), &session.game, &self.level.map);
        let is_painted = self.sheet.as_ref().is_some_and(|(painted, _)| *painted == size);
        let Some(seen) = (!is_painted).then(|| game.seen(&self.level.id)).flatten() else { return Ok(()) };
        let whole = map.projection.plane_box_to_world(map.projection.canvas(map.cells)).round_out().to_i32();
        let around = |centre: WorldPoint| {
            Squares::new(centre.to_i32(), centre.to_i32())
                .inflate(REACH, REACH)
                .intersection(&whole)
                .unwrap_or_default()
        };
        let elsewhere;
        let (map, ground, stage, centre) = if self.level.id == game.level().id {
            (game.map(), game.ground(), &session.stage, game.position())
        } else {
            elsewhere = (Ground::new(map), workshop.stage(map, game.looks())?);
            (
                &**map,
                &elsewhere.0,
                &elsewhere.1,
                self.marks.first().map_or_else(|| self.level.start(), |mark| mark.position),
            )
        };
        let mut survey = Survey::default();
        survey.take(around(centre), map, ground, |tile| stage.tile_colour(tile));
        let sheet = Sheet::paint(&survey, map.projection, &seen, size);
        let is_seen = |point| seen.contains(map.projection.world_to_cell(point));
        stage.draw_miniature(&mut ui.canvas.frame, map, sheet.shown, &sheet.texture, is_seen);
        self.sheet = Some((size, sheet));
        Ok(())
    }
}

pub struct Chart {
    leaves: Vec<Leaf>,
    /// Those with a place on the overview, which follows the last leaf if there are two or more.
    areas: Vec<AreaNote>,
    stops: Vec<StopNote>,
    open: usize,
    list: List,
}

impl Chart {
    pub fn new(game: &Game) -> Self {
        let (stops, mut areas, here) = (game.stops(), game.journal().areas, game.level());
        let mut leaves: Vec<Leaf> = Vec::new();
        for level in game.world().levels() {
            let own: Vec<usize> = (0..stops.len()).filter(|index| stops[*index].map == level.id).collect();
            if level.id == here.id || (game.seen(&level.id).is_some() && (level.id == level.area || !own.is_empty())) {
                leaves.push(Leaf { marks: game.marks(&level.id), level, stops: own, sheet: None });
            }
        }
        leaves.sort_by_key(|leaf| areas.iter().position(|area| area.id == leaf.level.area));
        areas.retain(|area| area.at.is_some());
        let open = leaves.iter().position(|leaf| leaf.level.id == here.id).unwrap_or(0);
        Self { leaves, areas, stops, open, list: List::on_parchment() }
    }

    fn turn(&mut self, ui: &mut Ui, mut head: Area) {
        let count = self.leaves.len() + usize::from(self.areas.len() > 1);
        if count > 1 {
            let (left, right) = (head.cut_left(44.0), head.cut_right(44.0));
            for (arrow, area) in [("◀", left), ("▶", right)] {
                ui.canvas.label(
                    arrow,
                    area,
                    BODY.coloured(if ui.hovers(area) { RED_INK } else { FADED_INK }).centred(),
                );
            }
            let back = ui.wants(Intent::Left) || ui.wants(Intent::PreviousTab) || ui.clicked(left);
            if back || ui.wants(Intent::Right) || ui.wants(Intent::NextTab) || ui.clicked(right) {
                ui.sounds.play("ui_move");
                (self.open, self.list) = ((self.open + if back { count - 1 } else { 1 }) % count, List::on_parchment());
            }
        }
        let title = self.leaves.get(self.open).map_or("All places", |leaf| &leaf.level.title);
        ui.canvas.label(title, head, HEADING.coloured(RED_INK).centred());
    }

    /// Gives the stop that was chosen.
    fn show_leaf(&mut self, ui: &mut Ui, game: &Game, mut area: Area) -> Option<usize> {
        let leaf = &self.leaves[self.open];
        let mut side = area.cut_right(side_width(leaf, area));
        let (_, sheet) = leaf.sheet.as_ref()?;
        graticule(ui, area);
        ui.canvas.picture(&sheet.texture, area);
        let place = |point: WorldPoint| {
            let [x, y] = sheet.share(point);
            Spot::new(area.x + x * area.width, area.y + y * area.height)
        };
        let mut chosen = None;
        for (row, stop) in leaf.stops.iter().enumerate() {
            let target = Area::around(place(self.stops[*stop].position), 28.0, 28.0);
            if ui.hovers(target) && ui.happened.pointer_moved {
                self.list.focus = row;
            }
            chosen = chosen.or(ui.clicked(target).then_some(*stop));
        }
        for mark in leaf.marks.iter().filter(|mark| area.contains(place(mark.position))) {
            ui.mark(mark, Area::around(place(mark.position), 26.0, 26.0));
        }
        let mut taken = Vec::new();
        if let Some(stop) = leaf.stops.get(self.list.focus) {
            let ring = Area::around(place(self.stops[*stop].position), 30.0, 30.0);
            ui.canvas.ring(ring, 15.0, 2.5, RED_INK);
            taken.push(ring);
        }
        if leaf.level.id == game.level().id {
            taken.push(you_are_here(ui, place(game.position())));
        }
        for mark in leaf.marks.iter().filter(|mark| mark.kind == MarkKind::Exit && area.contains(place(mark.position)))
        {
            tag(ui, &mark.label, place(mark.position), 22.0, area, &mut taken);
        }
        if !leaf.stops.is_empty() {
            ui.canvas.fill(side.cut_left(14.0).middle(1.2, side.height - 12.0), FADED_INK.faded(0.3));
            legend(ui, &mut side);
            ui.canvas.label("Travel to a lamp", side.cut_top(30.0), SMALL.coloured(FADED_INK).centred());
        }
        for row in self.list.rows(ui, side, leaf.stops.len(), ROW) {
            let stop = leaf.stops[row.index];
            let (label, style) = (&self.stops[stop].label, BODY.coloured(if row.has_focus { RED_INK } else { INK }));
            let numbered = format!("Lamp {}", row.index + 1);
            ui.canvas.caption(if label.is_empty() { &numbered } else { label }, row.area.inset(-4.0, 0.0), style);
            chosen = chosen.or(row.chosen.then_some(stop));
        }
        chosen
    }

    /// The areas as towns on a road map. One that is not yet visited shows only if a visited one leads to it.
    fn show_overview(&mut self, ui: &mut Ui, game: &Game, area: Area) {
        graticule(ui, area);
        let inside = area.inset(70.0, 44.0).moved(0.0, -10.0);
        let place = |note: &AreaNote| {
            let [x, y] = note.at.unwrap_or_default().map(|share| share.clamp(0.0, 1.0));
            Spot::new(inside.x + x * inside.width, inside.y + y * inside.height)
        };
        let are_joined = |a: &AreaNote, b: &AreaNote| a.visited && a.joins.contains(&b.id);
        let is_known = |note: &&AreaNote| note.visited || self.areas.iter().any(|other| are_joined(other, note));
        for (a, b) in self.areas.iter().flat_map(|a| self.areas.iter().map(move |b| (a, b))) {
            if are_joined(a, b) && (a.id < b.id || !are_joined(b, a)) {
                road(ui, place(a), place(b));
            }
        }
        let mut taken = Vec::new();
        for note in self.areas.iter().filter(is_known) {
            let town = Area::around(place(note), 46.0, 46.0);
            ui.canvas.rounded(town, 23.0, if note.visited { GOLD } else { SLIP });
            ui.canvas.ring(town, 23.0, 2.0, if note.visited && ui.hovers(town) { RED_INK } else { FADED_INK });
            let share = (note.found * 100).checked_div(note.total).map(|share| format!("{share}%"));
            let text = if note.visited { share.unwrap_or_default() } else { "?".to_owned() };
            ui.canvas.label(&text, town.inset(4.0, 0.0), SMALL.coloured(INK).centred());
            if note.id == game.level().area {
                you_are_here(ui, place(note) + euclid::vec2(0.0, -22.0));
            }
            taken.push(town);
            let leaf = self.leaves.iter().position(|leaf| leaf.level.area == note.id);
            if let Some(leaf) = leaf.filter(|_| ui.clicked(town)) {
                ui.sounds.play("ui_move");
                self.open = leaf;
            }
        }
        for note in self.areas.iter().filter(|note| note.visited) {
            tag(ui, &note.name, place(note), 38.0, area, &mut taken);
        }
    }
}

impl Screen for Chart {
    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Next {
        let Some(session) = &mut context.session else { return Next::Close };
        let can_travel = self.leaves.get(self.open).is_some_and(|leaf| !leaf.stops.is_empty());
        let hints = [(Intent::Confirm, "Travel"), (Intent::Back, "Close")];
        ui.hints(if can_travel { &hints } else { &hints[1..] });
        let mut inside = ui.parchment(ui.stage_area(1180.0, 700.0)).inset(-6.0, 0.0);
        self.turn(ui, inside.cut_top(44.0).middle(520.0, 44.0));
        ui.rule(inside.cut_top(12.0).middle(320.0, 12.0), FADED_INK);
        if self.open == self.leaves.len() {
            self.show_overview(ui, &session.game, inside);
        } else if let Err(error) = self.leaves[self.open].paint(ui, session, &mut context.workshop, inside) {
            context.notices.push(Toast::alarm("This map cannot be shown", format!("{error:#}")));
            return Next::Close;
        } else if let Some(stop) = self.show_leaf(ui, &session.game, inside) {
            if !session.game.is_busy() {
                session.command(Command::Travel(stop));
                return Next::Play;
            }
            ui.sounds.play("ui_refuse");
            context.notices.push(Toast::new("", "", "You cannot travel just now."));
        }
        let toggled = ui.pressed(Action::Map);
        Next::back(ui, toggled)
    }
}

/// Takes its room from the bottom of `side`.
fn legend(ui: &mut Ui, side: &mut Area) {
    let entries = [(MarkKind::News, "Has news"), (MarkKind::Exit, "A way out"), (MarkKind::Lamp, "Unlit lamp")];
    for (kind, meaning) in entries {
        let mut row = side.cut_bottom(28.0);
        let mark = Mark { kind, position: WorldPoint::zero(), lit: false, label: "".into() };
        ui.mark(&mark, row.cut_left(36.0).middle(22.0, 22.0));
        ui.canvas.label(meaning, row, SMALL.coloured(FADED_INK));
    }
}

fn side_width(leaf: &Leaf, area: Area) -> f32 {
    if leaf.stops.is_empty() { 0.0 } else { (area.width * 0.24).max(190.0) }
}
