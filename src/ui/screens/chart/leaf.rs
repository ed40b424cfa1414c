//! One map's leaf of the chart: its sheet, the marks on that, and the lamps that can be travelled to.

use super::ornaments::{MARK, graticule, legend, tag};
use super::sheet::Sheet;
use crate::game::{Game, Level, Mark, MarkKind, StopNote};
use crate::geometry::{PixelSize, WorldPoint};
use crate::ui::paint::theme::{BODY, FADED_INK, INK, RED_INK, SMALL};
use crate::ui::paint::{Area, Spot};
use crate::ui::play::{Session, Squares, Survey, Workshop};
use crate::ui::widgets::{List, Ui};
use std::rc::Rc;

const ROW: f32 = 34.0;
/// A sheet shows the ground up to this many cells from the player or from its first mark.
const REACH: i32 = 160;

pub struct Leaf {
    pub level: Rc<Level>,
    marks: Vec<Mark>,
    /// Each with its index among all the game's stops.
    stops: Vec<(usize, StopNote)>,
    list: List,
    /// Painted when it is first turned to, and again for another size.
    sheet: Option<(PixelSize, Rc<Sheet>)>,
}

impl Leaf {
    pub fn new(level: Rc<Level>, game: &Game) -> Self {
        let stops: Vec<_> = game.stops().into_iter().enumerate().filter(|(_, stop)| stop.map == level.id).collect();
        let mut list = List::on_parchment();
        list.focus = stops.iter().position(|(_, stop)| stop.is_last).unwrap_or(0);
        Self { marks: game.marks(&level), level, stops, list, sheet: None }
    }

    pub fn has_stops(&self) -> bool {
        !self.stops.is_empty()
    }

    /// Gives the stop that was chosen.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        session: &Session,
        workshop: &mut Workshop,
        mut area: Area,
    ) -> anyhow::Result<Option<usize>> {
        let is_here = self.level.id == session.game.level().id;
        legend(ui, &mut area, is_here, self.marks.iter().map(|mark| mark.kind));
        let side = area.cut_right(if self.has_stops() { (area.width * 0.19).max(190.0) } else { 0.0 });
        let size = ui.canvas.pixels(area).size().to_i32();
        let sheet = match self.sheet.take().filter(|(painted, _)| *painted == size) {
            Some((_, sheet)) => sheet,
            None => Rc::new(self.paint(ui, session, workshop, size)?),
        };
        self.sheet = Some((size, sheet.clone()));
        graticule(ui, area);
        ui.canvas.picture(&sheet.texture, area);
        let place = |point: WorldPoint| {
            let [x, y] = sheet.share(point);
            Spot::new(area.x + x * area.width, area.y + y * area.height)
        };
        let clicked = self.point_at_stops(ui, place);
        self.show_marks(ui, is_here.then_some(&session.game), area, place);
        Ok(clicked.or(self.list_stops(ui, side)))
    }

    fn paint(&self, ui: &mut Ui, session: &Session, shop: &mut Workshop, size: PixelSize) -> anyhow::Result<Sheet> {
        let (game, level) = (&session.game, &self.level);
        let elsewhere;
        let (map, ground, stage, centre) = if level.id == game.level().id {
            (game.map(), game.ground(), &session.stage, game.position())
        } else {
            elsewhere = (game.terrain_of(level), shop.stage(&level.map, &[])?);
            let centre = self.marks.first().map_or_else(|| level.start(), |mark| mark.position);
            (&*elsewhere.0.map, &elsewhere.0.ground, &elsewhere.1, centre)
        };
        let whole = map.projection.plane_box_to_world(map.projection.canvas(map.cells)).round_out().to_i32();
        let around = Squares::new(centre.to_i32(), centre.to_i32()).inflate(REACH, REACH);
        let mut survey = Survey::default();
        survey.take(around.intersection(&whole).unwrap_or_default(), map, ground, |tile| stage.tile_colour(tile));
        let seen = game.seen(level);
        let pins = self.marks.iter().filter(|mark| mark.kind.is_pin()).map(|pin| pin.position);
        let sheet = Sheet::paint(&survey, map.projection, &seen, pins, size);
        let is_seen = |point| seen.contains(map.projection.world_to_cell(point));
        stage.draw_miniature(&mut ui.canvas.frame, map, sheet.shown, &sheet.texture, is_seen);
        Ok(sheet)
    }

    fn point_at_stops(&mut self, ui: &mut Ui, place: impl Fn(WorldPoint) -> Spot) -> Option<usize> {
        let target = |stop: &StopNote| Area::around(place(stop.position), MARK, MARK);
        let row = self.stops.iter().position(|(_, stop)| ui.hovers(target(stop)))?;
        if ui.happened.pointer_moved {
            self.list.focus = row;
        }
        ui.clicked(target(&self.stops[row].1)).then_some(self.stops[row].0)
    }

    /// `game` is given if the player is on this map.
    fn show_marks(&self, ui: &mut Ui, game: Option<&Game>, area: Area, place: impl Fn(WorldPoint) -> Spot) {
        if let Some((_, stop)) = self.stops.get(self.list.focus) {
            ui.canvas.ring(Area::around(place(stop.position), MARK + 10.0, MARK + 10.0), MARK, 3.0, RED_INK);
        }
        let marks = || self.marks.iter().filter(|mark| area.contains(place(mark.position)));
        let mut taken: Vec<_> = marks().map(|mark| ui.mark(mark.kind, place(mark.position), MARK)).collect();
        taken.extend(game.map(|game| ui.player_mark(place(game.position()), MARK, game.facing().angle() as f32)));
        for mark in marks().filter(|mark| matches!(mark.kind, MarkKind::Exit | MarkKind::Quest)) {
            let raised = euclid::vec2(0.0, if mark.kind.is_pin() { -0.85 * MARK } else { 0.0 });
            tag(ui, &mark.label, place(mark.position) + raised, MARK, area, &mut taken);
        }
    }

    fn list_stops(&mut self, ui: &mut Ui, mut side: Area) -> Option<usize> {
        if self.has_stops() {
            ui.canvas.fill(side.cut_left(14.0).middle(1.2, side.height - 12.0), FADED_INK.faded(0.3));
            ui.canvas.label("Travel to a lamp", side.cut_top(30.0), SMALL.coloured(FADED_INK).centred());
        }
        let mut chosen = None;
        for row in self.list.rows(ui, side, self.stops.len(), ROW) {
            let (index, StopNote { label, .. }) = &self.stops[row.index];
            let style = BODY.sized(16.0).coloured(if row.has_focus { RED_INK } else { INK });
            let numbered = format!("Lamp {}", row.index + 1);
            ui.canvas.caption(if label.is_empty() { &numbered } else { label }, row.area.inset(-4.0, 0.0), style);
            chosen = chosen.or(row.chosen.then_some(*index));
        }
        chosen
    }
}
