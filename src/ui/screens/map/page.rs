//! One map's page of the map screen: its parchment, the marks on that, and the lamps that can be travelled to.

use super::ornaments::{MARK, SMALL_TAG, TAG, graticule, legend, spread, tag};
use super::parchment::Parchment;
use crate::geometry::in_plan;
use crate::geometry::{PixelSize, WorldPoint};
use crate::play::{Game, Mark, StopNote};
use crate::ui::StageFactory;
use crate::ui::ground_samples::{GroundSamples, GroundSquares};
use crate::ui::paint::theme::{BODY, FADED_INK, INK, RED_INK, SMALL};
use crate::ui::paint::{Rect, UiPoint};
use crate::ui::screens::PlayView;
use crate::ui::widgets::{List, Ui};
use crate::world::{Level, MarkKind};
use euclid::vec2;
use std::rc::Rc;

const ROW: f32 = 34.0;
/// A sheet shows the ground up to this many cells from the player or from its first mark.
const REACH: i32 = 160;

pub struct MapPage {
    pub level: Rc<Level>,
    marks: Vec<Mark>,
    /// Each with its index among all the game's stops.
    stops: Vec<(usize, StopNote)>,
    list: List,
    /// Painted when it is first turned to, and again for another size.
    parchment: Option<(PixelSize, Parchment)>,
}

impl MapPage {
    pub fn new(level: Rc<Level>, game: &Game) -> Self {
        let stops: Vec<_> = game.stops().into_iter().enumerate().filter(|(_, stop)| stop.level == level.id).collect();
        let mut list = List::on_parchment();
        list.focus = stops.iter().position(|(_, stop)| stop.is_last).unwrap_or(0);
        Self { marks: game.marks(&level), level, stops, list, parchment: None }
    }

    pub fn has_stops(&self) -> bool {
        !self.stops.is_empty()
    }

    /// Gives the stop that was chosen.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        play: PlayView,
        stages: &mut StageFactory,
        mut area: Rect,
    ) -> anyhow::Result<Option<usize>> {
        let is_here = self.level.id == play.game.level().id;
        legend(ui, &mut area, is_here, self.marks.iter().map(|mark| mark.kind));
        let side = area.cut_right(if self.has_stops() { (area.width * 0.19).max(190.0) } else { 0.0 });
        let size = ui.canvas.pixels(area).size().to_i32();
        let parchment = match self.parchment.take().filter(|(painted, _)| *painted == size) {
            Some((_, parchment)) => Some(parchment),
            None => self.paint(ui, play, stages, size)?,
        };
        graticule(ui, area);
        let Some(mut parchment) = parchment else { return Ok(self.list_stops(ui, side)) };
        parchment.show(ui, area);
        let place = |point: WorldPoint| {
            let [x, y] = parchment.share(point);
            UiPoint::new(area.x + x * area.width, area.y + y * area.height)
        };
        let player = is_here.then(|| (place(play.game.position()), play.game.facing().angle() as f32));
        let spots = self.spots(player.map(|(spot, _)| spot), place);
        self.parchment = Some((size, parchment));
        let clicked = self.point_at_stops(ui, &spots);
        self.show_marks(ui, &spots, player, area);
        Ok(clicked.or(self.list_stops(ui, side)))
    }

    /// Where each mark is drawn. A pin stands above the other marks, and goes where the one that it points to goes.
    fn spots(&self, player: Option<UiPoint>, place: impl Fn(WorldPoint) -> UiPoint) -> Vec<UiPoint> {
        let flat = || self.marks.iter().filter(|mark| !mark.kind.is_pin());
        let mut spots: Vec<UiPoint> = flat().map(|mark| place(mark.position)).chain(player).collect();
        spread(&mut spots);
        let spot_of = |mark: &Mark| match flat().position(|other| other.position == mark.position) {
            Some(under) if mark.kind.is_pin() => spots[under] - vec2(0.0, MARK * 0.3),
            Some(own) => spots[own],
            None => place(mark.position),
        };
        self.marks.iter().map(spot_of).collect()
    }

    /// `None` while its map's pictures are on their way.
    pub fn paint(
        &self,
        ui: &mut Ui,
        play: PlayView,
        stages: &mut StageFactory,
        size: PixelSize,
    ) -> anyhow::Result<Option<Parchment>> {
        let (game, level) = (play.game, &self.level);
        let elsewhere;
        // The stage of a seamless world has only the pictures of what is near.
        let (map, ground, stage, centre) = if level.id == game.level().id && level.members.is_empty() {
            (game.map(), game.ground(), play.stage, in_plan(game.position()))
        } else {
            let terrain = game.terrain_of(level);
            let Some(stage) = stages.loader.glimpse(level, &terrain.map)? else {
                ui.is_moving = true;
                return Ok(None);
            };
            elsewhere = (terrain, stage);
            let here = (level.id == game.level().id).then(|| game.position());
            let centre =
                in_plan(here.or(self.marks.first().map(|mark| mark.position)).unwrap_or_else(|| level.start()));
            (&*elsewhere.0.map, &elsewhere.0.ground, &elsewhere.1, centre)
        };
        let whole = map.projection.plane_box_to_world(map.projection.canvas(map.cells)).round_out().to_i32();
        let around = GroundSquares::new(centre.to_i32(), centre.to_i32()).inflate(REACH, REACH);
        let mut samples = GroundSamples::default();
        samples.take(around.intersection(&whole).unwrap_or_default(), map, ground, |tile| stage.tile_colour(tile));
        let seen = game.seen(level);
        let pins = self.marks.iter().filter(|mark| mark.kind.is_pin()).map(|pin| pin.position);
        let parchment = Parchment::paint(&samples, map.projection, &seen, pins, size);
        let is_seen = |point| seen.contains(map.projection.world_to_cell(point));
        if parchment.has_room_for_scenery {
            stage.draw_miniature(&mut ui.canvas.frame, map, parchment.shown, &parchment.scenery, is_seen);
        }
        Ok(Some(parchment))
    }

    fn spot_of_stop(&self, row: usize, spots: &[UiPoint]) -> Option<UiPoint> {
        let (_, stop) = self.stops.get(row)?;
        self.marks.iter().position(|mark| mark.position == stop.position).map(|index| spots[index])
    }

    fn point_at_stops(&mut self, ui: &mut Ui, spots: &[UiPoint]) -> Option<usize> {
        let target = |row: usize| Some((row, Rect::around(self.spot_of_stop(row, spots)?, MARK, MARK)));
        let (row, target) = (0..self.stops.len()).filter_map(target).find(|(_, target)| ui.hovers(*target))?;
        if ui.input.pointer_moved {
            self.list.focus = row;
        }
        ui.clicked(target).then_some(self.stops[row].0)
    }

    /// What is pointed at is named first; then the ways out, the quests and the lamps, as far as there is room.
    fn show_marks(&self, ui: &mut Ui, spots: &[UiPoint], player: Option<(UiPoint, f32)>, area: Rect) {
        if let Some(spot) = self.spot_of_stop(self.list.focus, spots) {
            ui.canvas.ring(Rect::around(spot, MARK + 10.0, MARK + 10.0), MARK, 3.0, RED_INK);
        }
        let marks = self.marks.iter().zip(spots).filter(|(_, spot)| area.contains(**spot));
        let marks: Vec<_> = marks.map(|(mark, spot)| (mark, ui.mark(mark.kind, *spot, MARK))).collect();
        let mut taken: Vec<_> = marks.iter().map(|(_, room)| room.inset(2.0, 2.0)).collect();
        taken.extend(player.map(|(spot, angle)| ui.player_mark(spot, MARK, angle)));
        let pointed = marks.iter().rposition(|(mark, room)| ui.hovers(*room) && !mark.label.is_empty());
        let mut slips = Vec::new();
        if let Some((mark, room)) = pointed.map(|index| marks[index]) {
            tag(ui, &mark.label, TAG, room, area, &mut slips);
        }
        taken.extend(slips);
        let rank = |mark: &Mark| match mark.kind {
            MarkKind::Exit => Some(0),
            MarkKind::Quest => Some(1),
            MarkKind::Lamp { .. } if &*mark.label != "Lamp" => Some(2),
            _ => None,
        };
        let others = marks.into_iter().enumerate().filter(|(index, _)| pointed != Some(*index));
        let mut named: Vec<_> = others.filter_map(|(_, (mark, room))| Some((rank(mark)?, mark, room))).collect();
        named.sort_by_key(|(rank, ..)| *rank);
        for (rank, mark, room) in named {
            tag(ui, &mark.label, if rank == 0 { TAG } else { SMALL_TAG }, room, area, &mut taken);
        }
    }

    fn list_stops(&mut self, ui: &mut Ui, mut side: Rect) -> Option<usize> {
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
